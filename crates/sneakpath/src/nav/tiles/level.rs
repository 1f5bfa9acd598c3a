//! Tiles as a level, so that everything which works on a level works on them.

use super::Tiles;
use crate::{Error, LevelDef, Shape, WallDef};

impl Tiles {
    /// The middle of a cell in [`to_level`](Self::to_level)'s level, in metres.
    pub fn centre(&self, [column, row]: [usize; 2]) -> [f64; 2] {
        [column as f64 + 0.5, self.size[1] as f64 - row as f64 - 0.5]
    }

    /// A level with a metre to each cell and the first row to the north, so that its picture looks like the
    /// map's file. Blocked cells are merged into rectangular walls. `start` and `goal` are free cells.
    pub fn to_level(&self, start: [usize; 2], goal: [usize; 2]) -> Result<LevelDef, Error> {
        self.check_free("the start", start)?;
        self.check_free("the goal", goal)?;
        let [columns, rows] = self.size;
        let bounds = [0.0, 0.0, columns as f64, rows as f64];
        let mut level = LevelDef::new(bounds, self.centre(start), self.centre(goal));
        let mut done = self.free.clone();
        for (left, top) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let width = (left..columns).take_while(|&column| !done[self.index([column, top])]).count();
            if width == 0 {
                continue;
            }
            let mut bottom = top;
            while bottom < rows {
                let run = &mut done[self.index([left, bottom])..][..width];
                if run.contains(&true) {
                    break;
                }
                run.fill(true);
                bottom += 1;
            }
            let rect = [left, rows - bottom, left + width, rows - top].map(|edge| edge as f64);
            level.walls.push(WallDef::new(Shape::Rect(rect)));
        }
        Ok(level)
    }
}
