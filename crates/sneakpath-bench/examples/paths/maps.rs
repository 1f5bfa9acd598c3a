//! The maps and the queries on them.

use std::error::Error;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::nav::Tiles;

pub struct Map {
    pub name: String,
    pub tiles: Tiles,
    pub queries: Vec<[[usize; 2]; 2]>,
    /// The length of each query, if there is a file to state it.
    pub stated: Vec<f64>,
}

/// Every `NAME.map` that has a `NAME.map.scen` beside it, the smallest first.
pub fn in_folder(folder: &Path) -> Result<Vec<Map>, Box<dyn Error>> {
    let mut maps = Vec::new();
    for entry in folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))? {
        let file = entry?.path();
        if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("scen")) {
            let map = file.with_extension("");
            let tiles = Tiles::load(&map)?;
            let scenarios = tiles.load_scenarios(&file)?;
            let (queries, stated) = scenarios.iter().map(|s| ([s.start, s.goal], s.length)).unzip();
            let name = map.file_stem().unwrap_or_default().display().to_string();
            maps.push(Map { name, tiles, queries, stated });
        }
    }
    maps.retain(|map| !map.queries.is_empty());
    if maps.is_empty() {
        return Err(format!("{} holds no NAME.map with a NAME.map.scen", folder.display()).into());
    }
    maps.sort_by_key(|map| (map.tiles.size().iter().product::<usize>(), map.name.clone()));
    Ok(maps)
}

/// Rooms, blocks, and noise, which has a corner at nearly every cell and so is the worst case.
pub fn generated() -> Result<Vec<Map>, sneakpath::Error> {
    const SIDE: usize = 512;
    let mut rng = Pcg64::seed_from_u64(0);
    let dice: Vec<usize> = (0..SIDE * SIDE).map(|_| rng.random_range(0..120)).collect();
    let of_square = |x: usize, y: usize| dice[y / 16 * SIDE + x / 16];
    let rooms = |[x, y]: [usize; 2]| match [x % 16, y % 16] {
        [0, along] | [along, 0] => along == 1 + of_square(x, y) % 15,
        _ => true,
    };
    let grids = [
        ("rooms", Tiles::new([SIDE; 2], rooms)?),
        ("blocks", Tiles::new([SIDE; 2], |[x, y]| of_square(x, y) >= 24)?),
        ("noise", Tiles::new([SIDE; 2], |[x, y]| dice[y * SIDE + x] >= 12)?),
    ];
    let maps = grids.map(|(name, tiles)| {
        let cells = std::iter::repeat_with(|| [(); 2].map(|()| rng.random_range(0..SIDE)));
        let free: Vec<_> = cells.filter(|&cell| tiles.is_free(cell)).take(600).collect();
        Map { name: name.to_owned(), tiles, queries: free.as_chunks().0.to_vec(), stated: Vec::new() }
    });
    Ok(maps.into())
}
