//! The cells of a tile layer, from every encoding and compression.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use serde_json::Value;
use sneakpath::Error;

use super::budget::Budget;
use super::node::{self, AGAIN, Node, Raw};
use super::tileset::NUMBER_BITS;
use crate::scene::MAX_CELLS;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The column, row and global tile id of each cell that is not empty, in order of rows and then columns.
/// `map_size` is for a layer that gives none, and `room` is how many more cells the map may have.
pub(super) fn cells(
    layer: Node,
    map_size: [i32; 2],
    room: usize,
    budget: &mut Budget,
) -> Result<Vec<(i32, i32, u32)>, Error> {
    let data = match layer.raw {
        Raw::Xml(_) => layer.child("data"),
        Raw::Json(_) => Some(layer),
    };
    let Some(data) = data else { return Ok(Vec::new()) };
    let (encoding, compression) = (data.word("encoding"), data.word("compression"));
    let packing = Packing { layer, encoding: encoding.as_deref(), compression: compression.as_deref() };

    // Each piece is the node with its place and size, and the node with its tiles.
    let mut pieces: Vec<_> = data.children(&["chunk"], "chunks")?.into_iter().map(|it| (it, it)).collect();
    if pieces.is_empty() && !is_blank(data) {
        pieces.push((layer, data));
    }
    let mut cells = Vec::new();
    for (piece, data) in pieces {
        let (left, top) = (piece.whole("x")?.unwrap_or(0), piece.whole("y")?.unwrap_or(0));
        let width = piece.whole("width")?.unwrap_or(map_size[0]).max(0) as usize;
        let height = piece.whole("height")?.unwrap_or(map_size[1]).max(0) as usize;
        let count = width.saturating_mul(height);
        budget.unpack(count.saturating_mul(4))?;
        let gids = packing.gids(data, count)?;
        if gids.len() != count {
            let found = if gids.len() > count { "more".into() } else { gids.len().to_string() };
            let fault = format!("should have {width} by {height} tiles, but its data holds {found}");
            return Err(layer.error(&fault, AGAIN));
        }
        let filled = gids.into_iter().enumerate().filter(|(_, gid)| gid & NUMBER_BITS != 0);
        let placed = filled.map(|(i, gid)| (left + (i % width) as i32, top + (i / width) as i32, gid));
        cells.extend(placed.take(room + 1 - cells.len()));
        if cells.len() > room {
            let fault = format!("takes the map past the limit of {MAX_CELLS} tiles");
            return Err(layer.error(&fault, "split the map, or remove the layers that are only decoration"));
        }
    }
    // Where chunks overlap, the last counts.
    cells.reverse();
    cells.sort_by_key(|&(column, row, _)| (row, column));
    cells.dedup_by_key(|&mut (column, row, _)| (row, column));
    Ok(cells)
}

/// An empty layer of an infinite map has a size but no data.
fn is_blank(data: Node) -> bool {
    match data.raw {
        Raw::Xml(element) => {
            element.first_element_child().is_none() && node::content(element).trim().is_empty()
        }
        Raw::Json(_) => data.value("data").is_none(),
    }
}

/// Some exporters write the flip bits as a sign.
pub(super) fn gid(text: &str) -> Option<u32> {
    text.parse().ok().or_else(|| text.parse().ok().map(i32::cast_unsigned))
}

struct Packing<'a> {
    layer: Node<'a>,
    encoding: Option<&'a str>,
    compression: Option<&'a str>,
}

impl Packing<'_> {
    fn gids(&self, data: Node, count: usize) -> Result<Vec<u32>, Error> {
        let one = |text: &str| {
            let fault = || format!("has `{}` in its data, which is not a tile's number", node::short(text));
            gid(text).ok_or_else(|| self.layer.error(&fault(), AGAIN))
        };
        let text = match (data.raw, data.value("data")) {
            (Raw::Xml(_), _) if self.encoding.is_none() => {
                let tiles = data.children(&["tile"], "")?;
                return tiles.iter().map(|tile| tile.text("gid").map_or(Ok(0), |it| one(&it))).collect();
            }
            (Raw::Xml(element), _) => node::content(element),
            (_, Some(Value::Array(items))) => {
                let quick = |item: &Value| u32::try_from(item.as_u64()?).ok();
                return items.iter().map(|it| quick(it).map_or_else(|| one(&it.to_string()), Ok)).collect();
            }
            _ => data.word("data").unwrap_or_default(),
        };
        match self.encoding.unwrap_or("base64") {
            "csv" => {
                let words = text.split(|c: char| c == ',' || c.is_whitespace());
                words.filter(|word| !word.is_empty()).take(count + 1).map(one).collect()
            }
            "base64" => self.unpack(text, count),
            other => Err(self.unknown("encoding", other)),
        }
    }

    /// Stops one tile past `count`, however much more there is.
    fn unpack(&self, mut text: String, count: usize) -> Result<Vec<u32>, Error> {
        let damaged =
            |why: &dyn std::fmt::Display| self.layer.error(&format!("has damaged data: {why}"), AGAIN);
        text.retain(|c| !c.is_whitespace());
        let packed = BASE64.decode(text).map_err(|_| damaged(&"it is not Base64"))?;
        let mut bytes = Vec::new();
        let mut drain = |from: &mut dyn Read| from.take(4 * (count as u64 + 1)).read_to_end(&mut bytes);
        match self.compression {
            None => drain(&mut &packed[..]),
            Some("zlib") => drain(&mut flate2::bufread::ZlibDecoder::new(&packed[..])),
            Some("gzip") => drain(&mut flate2::bufread::GzDecoder::new(&packed[..])),
            Some("zstd") => ruzstd::decoding::StreamingDecoder::new(&packed[..])
                .map_err(|error| io::Error::other(error.to_string()))
                .and_then(|mut decoder| drain(&mut decoder)),
            Some(other) => return Err(self.unknown("compression", other)),
        }
        .map_err(|error| damaged(&error))?;
        match bytes.as_chunks() {
            (gids, []) => Ok(gids.iter().copied().map(u32::from_le_bytes).collect()),
            _ => Err(damaged(&"it ends in the middle of a tile")),
        }
    }

    fn unknown(&self, key: &str, value: &str) -> Error {
        let fault = format!("has the unknown {key} `{}`", node::short(value));
        self.layer.error(&fault, "set the map's Tile Layer Format to CSV")
    }
}
