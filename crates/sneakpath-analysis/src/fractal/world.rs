//! A world of square tiles with a start and a goal, and its picture.

use sneakpath::bulk::V;
use sneakpath::{Level, LevelDef, Shape, WallDef};

use super::bitmap::{Bitmap, TILE};
use crate::Error;

/// The most tiles along one side.
pub(super) const MAX_SIDE: usize = 256;

/// A column and a row.
pub(super) type Tile = [usize; 2];

/// Walls on a grid of up to 256 by 256 tiles. A tile is `[column, row]`, counted from 0 at the top left.
///
/// A path in it is a list of points in the same units, with whole numbers at the middles of tiles. It may list
/// every step, or only its corners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileWorld {
    /// One pixel for each tile.
    pub(super) walls: Bitmap,
    pub(super) start: Tile,
    pub(super) goal: Tile,
}

impl TileWorld {
    /// A world from rows of equal length, the top one first, with `#` for a wall and `.` for none.
    pub fn from_rows(rows: &[impl AsRef<str>], start: [usize; 2], goal: [usize; 2]) -> Result<Self, Error> {
        let (width, height) = (rows.first().map_or(0, |row| row.as_ref().chars().count()), rows.len());
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            let fix = format!("give it from 1 to {MAX_SIDE} each way");
            return Err(Error::refused(format!("the world is {width} by {height} tiles"), fix));
        }
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            if let Some((x, other)) = row.chars().enumerate().find(|(_, tile)| !"#.".contains(*tile)) {
                let message = format!("the tile at [{x}, {y}] is {other:?}");
                return Err(Error::refused(message, "write '#' for a wall and '.' for none"));
            }
            if row.len() != width {
                let message = format!("row {y} has {} tiles, and row 0 has {width}", row.len());
                return Err(Error::refused(message, "make the rows equally long"));
            }
        }
        let walls = Bitmap::from_fn(width, height, |x, y| rows[y].as_ref().as_bytes()[x] == b'#');
        for (name, [x, y]) in [("start", start), ("goal", goal)] {
            if x >= width || y >= height || walls.is_inked(x, y) {
                let place = if walls.is_inked(x, y) { "in a wall" } else { "outside the world" };
                let fix = "give the [column, row] of a '.', counted from 0 at the top left";
                return Err(Error::refused(format!("the {name}, [{x}, {y}], is {place}"), fix));
            }
        }
        Ok(Self { walls, start, goal })
    }

    /// Its columns and rows.
    pub fn size(&self) -> [usize; 2] {
        self.walls.size()
    }

    /// Whether a tile is a wall. Those outside the world are not.
    pub fn is_wall(&self, [x, y]: [usize; 2]) -> bool {
        self.walls.is_inked(x, y)
    }

    /// Where paths begin.
    pub fn start(&self) -> [usize; 2] {
        self.start
    }

    /// Where they end.
    pub fn goal(&self) -> [usize; 2] {
        self.goal
    }

    /// The walls and a path as Coleman draws them: squares of 10 pixels, and a disc as wide for each step.
    /// `None` if a point is outside the world.
    pub fn picture(&self, path: &[[f64; 2]]) -> Option<Bitmap> {
        let corner = |&point: &[f64; 2]| self.holds(point).then(|| (V::from(point) + 0.5) * TILE as f64);
        let corners: Vec<V> = path.iter().map(corner).collect::<Option<_>>()?;
        let mut picture = self.walls.enlarged(TILE);
        picture.ink_path(&corners);
        Some(picture)
    }

    /// Coleman's G: the dimension of `path`'s picture less that of `reference`'s. Above 0, `path` has what he
    /// calls more fractal beauty. `None` if a point is outside the world, or a picture is blank.
    pub fn beauty(&self, path: &[[f64; 2]], reference: &[[f64; 2]]) -> Option<f64> {
        Some(self.picture(path)?.dimension()? - self.picture(reference)?.dimension()?)
    }

    /// The same world as a level with no guards. A tile is 1 m wide, and the top row is the northernmost.
    pub fn to_level(&self) -> Result<Level, Error> {
        let [width, height] = self.size().map(|side| side as f64);
        let middle = |[x, y]: Tile| [x as f64 + 0.5, height - y as f64 - 0.5];
        let mut def = LevelDef::new([0.0, 0.0, width, height], middle(self.start), middle(self.goal));
        for run in self.walls.runs() {
            let north = height - run.y as f64;
            let rect = [run.first as f64, north - 1.0, run.last as f64 + 1.0, north];
            def.walls.push(WallDef::new(Shape::Rect(rect)));
        }
        Ok(Level::new(def)?)
    }

    pub(super) fn holds(&self, point: [f64; 2]) -> bool {
        point.into_iter().zip(self.size()).all(|(along, side)| (-0.5..=side as f64 - 0.5).contains(&along))
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let [width, height] = self.size();
        let row = |y| (0..width).map(|x| if self.is_wall([x, y]) { '#' } else { '.' }).collect();
        (0..height).map(row).collect()
    }
}
