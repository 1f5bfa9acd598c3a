//! Grids to test on.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::nav::Tiles;

/// `.` is free.
pub fn drawn(rows: &[&str]) -> Tiles {
    Tiles::new([rows[0].len(), rows.len()], |[x, y]| rows[y].as_bytes()[x] == b'.').unwrap()
}

pub fn cells(tiles: &Tiles) -> impl Iterator<Item = [usize; 2]> + use<> {
    let [columns, rows] = tiles.size();
    (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]))
}

pub fn free_cells(tiles: &Tiles) -> Vec<[usize; 2]> {
    cells(tiles).filter(|&cell| tiles.is_free(cell)).collect()
}

/// By turns: sparse and dense noise, blocks, a maze, and a single row or column. None has a wall round it.
pub fn random(seed: u64) -> (Tiles, Pcg64) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let [a, b] = [(); 2].map(|()| rng.random_range(2..40));
    let tiles = match seed % 6 {
        0 => Tiles::new([a, b], |_| rng.random_bool(0.93)),
        1 => Tiles::new([a, b], |_| rng.random_bool(0.8)),
        2 => Tiles::new([a, b], |_| rng.random_bool(0.62)),
        3 => {
            let mut span = |side: usize| (rng.random_range(0..side), rng.random_range(1..=side.div_ceil(4)));
            let blocks: Vec<_> = (0..12).map(|_| [span(a), span(b)]).collect();
            let within = |(low, length), at| (low..low + length).contains(&at);
            Tiles::new([a, b], |[x, y]| !blocks.iter().any(|&[xs, ys]| within(xs, x) && within(ys, y)))
        }
        4 => {
            // Posts at the odd crossings, and most of the walls between them.
            let wide = rng.random_range(1..4);
            let walls: Vec<bool> = (0..a * b).map(|_| rng.random_bool(0.42)).collect();
            Tiles::new([a, b], |[x, y]| match [x / wide, y / wide] {
                [x, y] if x % 2 == y % 2 => x % 2 == 0,
                [x, y] => !walls[y * a + x],
            })
        }
        _ => Tiles::new(if a % 2 == 0 { [1, b] } else { [b, 1] }, |_| rng.random_bool(0.95)),
    };
    (tiles.unwrap(), rng)
}
