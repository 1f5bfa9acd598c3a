//! Times the opening of large Tiled maps. `docs/benchmarks.md` gives the method.

#[path = "bench/table.rs"]
#[allow(dead_code, reason = "it is shared with other benchmarks")]
mod table;

use std::error::Error;
use std::io::{self, Write};
use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath_import::{Options, import};

use self::table::{Table, figure, median};

const TILE: usize = 16;
const ROOM: usize = 10;

/// Square rooms, with a doorway of two tiles in the middle of three walls in four.
fn rooms(side: usize) -> Vec<u32> {
    let (mut random, across) = (Pcg64::seed_from_u64(1), side.div_ceil(ROOM));
    let doors: Vec<[bool; 2]> =
        (0..across * across).map(|_| [(); 2].map(|()| random.random_bool(0.75))).collect();
    let is_wall = |x: usize, y: usize| {
        let [west, north] = doors[y / ROOM * across + x / ROOM];
        let is_shut = |has_door: bool, along: usize| !(has_door && matches!(along % ROOM, 4 | 5));
        x.is_multiple_of(ROOM) && is_shut(west, y) || y.is_multiple_of(ROOM) && is_shut(north, x)
    };
    (0..side * side).map(|cell| u32::from(is_wall(cell % side, cell / side))).collect()
}

/// Three tiles in ten at random, which merge badly. The first room's floor is left clear.
fn noise(side: usize) -> Vec<u32> {
    let mut random = Pcg64::seed_from_u64(2);
    (0..side * side)
        .map(|cell| u32::from((cell % side).max(cell / side) >= ROOM && random.random_bool(0.3)))
        .collect()
}

fn data(tiles: &[u32], is_packed: bool) -> io::Result<String> {
    if !is_packed {
        let numbers: Vec<String> = tiles.iter().map(u32::to_string).collect();
        return Ok(format!(r#"<data encoding="csv">{}</data>"#, numbers.join(",")));
    }
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect::<Vec<_>>())?;
    Ok(format!(
        r#"<data encoding="base64" compression="zlib">{}</data>"#,
        BASE64_STANDARD.encode(packer.finish()?)
    ))
}

fn map(side: usize, walls: &[u32], is_packed: bool) -> io::Result<String> {
    let (size, tile) =
        (format!(r#"width="{side}" height="{side}""#), format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#));
    let (floor, walls) = (data(&vec![2; side * side], is_packed)?, data(walls, is_packed)?);
    let (start, goal) = (3 * TILE, 7 * TILE);
    Ok(format!(
        r#"<map version="1.10" orientation="orthogonal" {size} {tile}>
<tileset firstgid="1" name="tiles" {tile} tilecount="2" columns="2"/>
<layer id="1" name="grass" {size}>{floor}</layer>
<layer id="2" name="walls" {size}>{walls}</layer>
<objectgroup id="3" name="things">
<object id="1" type="player" x="{start}" y="{start}"><point/></object>
<object id="2" type="goal" x="{goal}" y="{goal}"><point/></object>
</objectgroup>
</map>"#
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    let number =
        |argument: clap::Arg, least: i64| argument.value_parser(clap::value_parser!(u16).range(least..));
    let arguments = clap::Command::new("import")
        .arg(number(clap::arg!(--side <N> "The tiles along each side"), ROOM as i64).default_value("500"))
        .arg(number(clap::arg!(--runs <N> "How many times to open each map"), 1).default_value("5"))
        .get_matches();
    let [side, runs] =
        ["side", "runs"].map(|name| usize::from(arguments.get_one(name).copied().unwrap_or(1u16)));
    let (folder, mut table) = (tempfile::tempdir()?, Table::default());
    let file = folder.path().join("map.tmx");
    for (layout, walls) in [("Rooms", rooms(side)), ("Noise", noise(side))] {
        for (encoding, is_packed) in [("CSV", false), ("zlib", true)] {
            std::fs::write(&file, map(side, &walls, is_packed)?)?;
            let (mut times, mut polygons) = (Vec::new(), 0);
            for _ in 0..runs {
                let began = Instant::now();
                let level = import(&file, &Options::default())?.level;
                times.push(began.elapsed().as_secs_f64() * 1000.0);
                polygons = level.def().walls.len();
            }
            let tiles: u32 = walls.iter().sum();
            table.row(
                format!("{layout}, {side} by {side}, {encoding}"),
                format!("{} ms; {tiles} wall tiles make {polygons} walls", figure(median(times))),
            );
        }
    }
    Ok(table.print()?)
}
