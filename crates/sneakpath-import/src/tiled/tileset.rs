//! Tilesets: each tile's size, class, properties and collision shapes. Images are never opened.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;
use sneakpath::Error;

use super::geometry;
use super::library::Library;
use super::node::{AGAIN, Node, Raw};
use super::object::Object;
use super::property;
use crate::scene::{Point, Properties};

/// The part of a global tile id that is not flags. The lowest flag only turns hexagons.
pub(super) const NUMBER_BITS: u32 = 0x0fff_ffff;

pub(super) struct Tileset {
    size: Option<[f64; 2]>,
    count: Option<u32>,
    pub offset: Point,
    /// Where in a tile object its position lies, from `[0, 0]` at the top left to `[1, 1]`.
    pub anchor: Point,
    /// Whether a tile on a layer is scaled to the map's grid, and whether a scaled tile keeps its proportions.
    pub fits_grid: bool,
    pub keeps_aspect: bool,
    /// Only those about which the file says something.
    tiles: HashMap<u32, Tile>,
}

#[derive(Default)]
pub(super) struct Tile {
    size: Option<[f64; 2]>,
    pub class: Option<String>,
    pub properties: Properties,
    /// From the top left corner of its image.
    pub solid: Vec<Vec<Point>>,
    /// Whether `solid` stands in for curves or lines.
    pub is_approximate: bool,
}

impl Tileset {
    pub(super) fn read(node: Node, library: &mut Library) -> Result<Self, Error> {
        let mut tiles = HashMap::new();
        // Before version 1.2, JSON held maps from a tile's number to the tile, and to its properties.
        let numbered = |key: &str| {
            let entries = node.value(key).and_then(Value::as_object).into_iter().flatten();
            entries.filter_map(|(name, value)| Some((name.parse::<u32>().ok()?, name, value)))
        };
        for (number, _, value) in numbered("tiles") {
            tiles.insert(number, Tile::read(Node { raw: Raw::Json(value), what: "tile" }, library)?);
        }
        if !node.value("tiles").is_some_and(Value::is_object) {
            for tile in node.children(&["tile"], "tiles")? {
                tiles.insert(tile.unsigned("id")?.unwrap_or(0), Tile::read(tile, library)?);
            }
        }
        for (number, name, values) in numbered("tileproperties") {
            let types = node.value("tilepropertytypes").and_then(|types| types.get(name));
            tiles.entry(number).or_default().properties = property::old_table(node, values, types)?;
        }
        Ok(Self {
            size: node.size(["tilewidth", "tileheight"])?,
            count: node.unsigned("tilecount").ok().flatten().filter(|&count| count > 0),
            offset: node.child("tileoffset").map_or(Ok([0.0; 2]), |offset| offset.pair(["x", "y"]))?,
            anchor: node.parsed("objectalignment", "an alignment", anchor)?.unwrap_or([0.0, 1.0]),
            fits_grid: node.text("tilerendersize").is_some_and(|size| size == "grid"),
            keeps_aspect: node.text("fillmode").is_some_and(|mode| mode == "preserve-aspect-fit"),
            tiles,
        })
    }
}

fn anchor(alignment: &str) -> Option<Point> {
    Some(match alignment {
        "topleft" => [0.0, 0.0],
        "top" => [0.5, 0.0],
        "topright" => [1.0, 0.0],
        "left" => [0.0, 0.5],
        "center" => [0.5, 0.5],
        "right" => [1.0, 0.5],
        "bottomleft" | "unspecified" | "" => [0.0, 1.0],
        "bottom" => [0.5, 1.0],
        "bottomright" => [1.0, 1.0],
        _ => return None,
    })
}

impl Tile {
    fn read(node: Node, library: &mut Library) -> Result<Self, Error> {
        let image = match (node.raw, node.child("image")) {
            (Raw::Xml(_), Some(image)) => image.size(["width", "height"])?,
            _ => node.size(["imagewidth", "imageheight"])?,
        };
        let mut tile = Self {
            size: node.size(["width", "height"])?.or(image),
            class: node.class(),
            properties: property::properties(node)?,
            ..Self::default()
        };
        let Some(group) = node.child("objectgroup") else { return Ok(tile) };
        for shape in group.children(&["object"], "objects")? {
            let object = Object::read(shape, &Tilesets::default(), library)?;
            let outlines = geometry::collision(&object);
            library.budget.outlines(&outlines)?;
            tile.solid.extend(outlines);
            tile.is_approximate |= object.shape.is_curved() || object.shape.is_open();
        }
        Ok(tile)
    }
}

/// Those of a map or a template, in order of their first global ids.
#[derive(Default)]
pub(super) struct Tilesets(Vec<(u32, Rc<Tileset>)>);

impl Tilesets {
    pub(super) fn read(nodes: Vec<Node>, library: &mut Library) -> Result<Self, Error> {
        let one = |node: Node| Ok((node.unsigned("firstgid")?.unwrap_or(1), library.tileset(node)?));
        let mut sets = nodes.into_iter().map(one).collect::<Result<Vec<_>, Error>>()?;
        sets.sort_by_key(|set| set.0);
        Ok(Self(sets))
    }

    /// The tile count plays no part: old files have none, and a collection of images may have gaps.
    pub(super) fn find(&self, gid: u32, user: Node) -> Result<Stamp, Error> {
        let id = gid & NUMBER_BITS;
        let Some((first, set)) = self.0[..self.0.partition_point(|set| set.0 <= id)].last() else {
            return Err(user.error(&format!("uses the tile {id}, which is in no tileset"), AGAIN));
        };
        let bit = |index: u32| (gid >> index) & 1 == 1;
        Ok(Stamp {
            set: set.clone(),
            number: id - first,
            mirrored: [bit(31), bit(30)],
            is_transposed: bit(29),
        })
    }
}

/// A tile as a cell or an object uses it.
#[derive(Clone)]
pub(super) struct Stamp {
    pub set: Rc<Tileset>,
    pub number: u32,
    /// Whether x and y are swapped, which comes first, and whether each is then reversed.
    pub is_transposed: bool,
    pub mirrored: [bool; 2],
}

impl Stamp {
    pub(super) fn tile(&self) -> Option<&Tile> {
        self.set.tiles.get(&self.number)
    }

    /// A collection of images may number its tiles past its count, but lists each of them.
    pub(super) fn is_past_the_end(&self) -> bool {
        self.tile().is_none() && self.set.count.is_some_and(|count| self.number >= count)
    }

    /// The size of its image, if the tileset gives one.
    pub(super) fn size(&self) -> Option<[f64; 2]> {
        self.tile().and_then(|tile| tile.size).or(self.set.size)
    }
}
