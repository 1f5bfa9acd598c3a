//! The `pathfinding` crate's A* on tiles, written for speed.

use std::f64::consts::SQRT_2;

use sneakpath::nav::Tiles;

const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (STRAIGHT as f64 * SQRT_2) as u64;
const STEPS: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

/// A node is one number, the row above the column, so it hashes quickly and unpacks with no division.
pub struct Grid {
    columns: u32,
    /// For each cell, a bit for each of `STEPS` that is allowed.
    exits: Vec<u8>,
}

impl Grid {
    pub fn new(tiles: &Tiles) -> Self {
        let [columns, rows] = tiles.size();
        let exits = (0..columns * rows).map(|index| {
            let (x, y) = (index % columns, index / columns);
            let free = |dx: i32, dy: i32| {
                tiles.is_free([x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize)])
            };
            (0..)
                .zip(STEPS)
                .map(|(bit, [x, y])| u8::from(free(x, y) && free(x, 0) && free(0, y)) << bit)
                .sum()
        });
        Self { columns: columns as u32, exits: exits.collect() }
    }

    pub fn length(&self, from: [usize; 2], to: [usize; 2]) -> Option<f64> {
        let [start, goal] = [from, to].map(|[x, y]| (y << 16 | x) as u32);
        let successors = |&node: &u32| {
            let mut exits = self.exits[((node >> 16) * self.columns + (node & 0xFFFF)) as usize];
            std::iter::from_fn(move || {
                let bit = exits.trailing_zeros() as usize;
                let [x, y] = *STEPS.get(bit)?;
                exits &= exits - 1;
                Some((node.wrapping_add_signed((y << 16) + x), if bit < 4 { STRAIGHT } else { DIAGONAL }))
            })
        };
        let octile = |&node: &u32| {
            let (x, y) = ((node & 0xFFFF).abs_diff(goal & 0xFFFF), (node >> 16).abs_diff(goal >> 16));
            u64::from(x.min(y)) * DIAGONAL + u64::from(x.abs_diff(y)) * STRAIGHT
        };
        let (_, cost) = pathfinding::prelude::astar(&start, successors, octile, |&node| node == goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}
