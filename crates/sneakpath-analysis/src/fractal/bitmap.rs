//! Pictures in black and white, and their box-counting dimension.

use sneakpath::bulk::V;

/// The side of a tile and the width of a step's disc, in pixels.
pub(super) const TILE: usize = 10;

/// The sides of Coleman's boxes, in pixels.
const BOXES: [usize; 10] = [2, 3, 4, 6, 8, 12, 16, 32, 64, 128];

/// A picture in which each pixel is inked or blank. x runs right and y runs down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    width: usize,
    height: usize,
    ink: Vec<bool>,
}

impl Bitmap {
    /// A picture that is inked wherever `inked(x, y)` holds. It takes a byte for each pixel.
    pub fn from_fn(width: usize, height: usize, mut inked: impl FnMut(usize, usize) -> bool) -> Self {
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, ink: pixels.map(|(x, y)| inked(x, y)).collect() }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// Whether a pixel is inked. Those outside the picture are blank.
    pub fn is_inked(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.ink[y * self.width + x]
    }

    /// Its box-counting dimension with Coleman's boxes: 2, 3, 4, 6, 8, 12, 16, 32, 64 and 128 pixels.
    /// `None` if it is blank.
    pub fn dimension(&self) -> Option<f64> {
        self.dimension_with(&BOXES)
    }

    /// Its box-counting dimension with boxes of the given sides, in pixels.
    ///
    /// Each size of box is laid as a grid from the top left corner of the ink. The dimension is minus the
    /// least-squares slope of the logarithm of the number of inked boxes on that of their side.
    ///
    /// `None` if the picture is blank, a side is 0, or there are not two different sides.
    pub fn dimension_with(&self, sides: &[usize]) -> Option<f64> {
        if sides.contains(&0) || sides.iter().all(|&side| side == sides[0]) {
            return None;
        }
        let runs = self.runs();
        let corner = [runs.iter().map(|run| run.first).min()?, runs.first()?.y];
        let log = |value: usize| libm::log(value as f64);
        let mean = sides.iter().map(|&side| log(side)).sum::<f64>() / sides.len() as f64;
        let (mut fall, mut spread) = (0.0, 0.0);
        for &side in sides {
            fall += (mean - log(side)) * log(self.inked_boxes(&runs, corner, side));
            spread += (mean - log(side)) * (mean - log(side));
        }
        (spread > 0.0).then(|| fall / spread)
    }

    /// The ink, from the top down.
    pub(super) fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (y, row) in self.ink.chunks(self.width.max(1)).enumerate() {
            let mut first = 0;
            for alike in row.chunk_by(|a, b| a == b) {
                runs.extend(alike[0].then_some(Run { y, first, last: first + alike.len() - 1 }));
                first += alike.len();
            }
        }
        runs
    }

    fn inked_boxes(&self, runs: &[Run], [left, top]: [usize; 2], side: usize) -> usize {
        // For each column of boxes, the last row of boxes in which it was counted.
        let (mut counted, mut count) = (vec![None; self.width.div_ceil(side)], 0);
        for run in runs {
            let row = Some((run.y - top) / side);
            for column in &mut counted[(run.first - left) / side..=(run.last - left) / side] {
                count += usize::from(std::mem::replace(column, row) != row);
            }
        }
        count
    }

    /// With each pixel as a square of `side` pixels.
    pub(super) fn enlarged(&self, side: usize) -> Self {
        let (width, height) = (self.width * side, self.height * side);
        let mut ink = vec![false; width * height];
        for run in self.runs() {
            for row in ink.chunks_mut(width).skip(run.y * side).take(side) {
                row[run.first * side..(run.last + 1) * side].fill(true);
            }
        }
        Self { width, height, ink }
    }

    /// Inks a pixel, if it is in the picture.
    pub(super) fn ink(&mut self, x: i64, y: i64) {
        if (0..self.width as i64).contains(&x) && (0..self.height as i64).contains(&y) {
            self.ink[y as usize * self.width + x as usize] = true;
        }
    }

    /// Inks a disc for each step of a path, whose corners are in pixels.
    pub(super) fn ink_path(&mut self, corners: &[V]) {
        for step in steps(corners) {
            self.ink_step(step.round().to_array().map(|along| along as i64));
        }
    }

    /// Inks the disc of one step. As in Coleman's pictures, it leaves its tile's top row and left column blank.
    fn ink_step(&mut self, [x, y]: [i64; 2]) {
        let radius = TILE as i64 / 2;
        for (dx, dy) in (-radius..radius).flat_map(|dx| (-radius..radius).map(move |dy| (dx, dy))) {
            if dx * dx + dy * dy < radius * radius {
                self.ink(x + dx, y + dy);
            }
        }
    }
}

/// Inked pixels side by side.
pub(super) struct Run {
    pub y: usize,
    pub first: usize,
    pub last: usize,
}

/// Both ends of a path, and points a tile apart between them. A diagonal counts as one tile, as Coleman's does.
fn steps(corners: &[V]) -> Vec<V> {
    let (mut steps, mut next) = (Vec::new(), 0.0);
    for leg in corners.windows(2) {
        let length = (leg[1] - leg[0]).abs().max_element();
        while next < length {
            steps.push(leg[0].lerp(leg[1], next / length));
            next += TILE as f64;
        }
        next -= length;
    }
    steps.extend(corners.last());
    steps
}
