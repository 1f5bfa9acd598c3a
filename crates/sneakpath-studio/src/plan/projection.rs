//! How large the plan is drawn, and where a place in the level falls on it.

use super::MARGIN;
use crate::paint::area::{Area, Point};
use crate::paint::canvas::Figure;

/// The sizes that a plan may take, in pixels.
pub(crate) struct Format {
    /// The width and height that an ordinary level is fitted into.
    usual: [f64; 2],
    /// The longest side, for a level that is large or thin.
    longest: f64,
    /// The width and height that the plans of several storeys share.
    shared: [f64; 2],
}

impl Format {
    pub const STILL: Self = Self { usual: [1200.0, 900.0], longest: 2000.0, shared: [1536.0, 1200.0] };
    pub const MOVING: Self = Self { usual: [840.0, 630.0], longest: 1100.0, shared: [1120.0, 840.0] };
}

/// A plan grows past its usual size to reach this many pixels a metre, and this many across.
const LEAST_SCALE: f64 = 8.0;
const LEAST_ACROSS: f64 = 120.0;
/// The title and legend need this width, however narrow the level.
const LEAST_WIDTH: f64 = 720.0;
const LEAST_PANEL: f64 = 440.0;

/// North is up. The south-west corner of the bounds falls on a whole pixel, so map cells line up with pixels.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    south_west: [f64; 2],
    /// Pixels a metre.
    pub scale: f64,
    /// The bounds.
    pub area: Area,
    /// The bounds with their margins.
    pub canvas: Area,
}

impl Projection {
    pub const LEAST_PAGE: f64 = LEAST_WIDTH + 2.0 * MARGIN;

    pub fn new([x0, y0, x1, y1]: [f64; 4], format: &Format) -> Self {
        let (width, height) = (x1 - x0, y1 - y0);
        let scale = (format.usual[0] / width)
            .min(format.usual[1] / height)
            .max(LEAST_SCALE)
            .max(LEAST_ACROSS / width.min(height))
            .min(format.longest / width.max(height));
        let size = [width, height].map(|side| (side * scale).round().max(1.0));
        let page = size[0].max(LEAST_WIDTH) + 2.0 * MARGIN;
        Self {
            south_west: [x0, y0],
            scale,
            area: Area::new([((page - size[0]) / 2.0).floor(), MARGIN], size),
            canvas: Area::new([0.0; 2], [page, size[1] + 2.0 * MARGIN]),
        }
    }

    /// One of several small plans on a page, fitted into `room` and wide enough for a line of figures.
    pub fn panel([x0, y0, x1, y1]: [f64; 4], room: [f64; 2]) -> Self {
        let scale = (room[0] / (x1 - x0)).min(room[1] / (y1 - y0));
        let size = [x1 - x0, y1 - y0].map(|side| (side * scale + 1e-6).floor().max(1.0));
        let canvas = Area::new([0.0; 2], [size[0].max(LEAST_PANEL) + 2.0 * MARGIN, size[1] + 2.0 * MARGIN]);
        Self { south_west: [x0, y0], scale, area: Area::new([MARGIN; 2], size), canvas }
    }

    /// One of `count` plans that share a page, and how many of them go side by side. Side by side suits a screen, so
    /// rows win only if they make the plans much larger.
    pub fn tiled(bounds: [f64; 4], format: &Format, count: usize) -> (Self, usize) {
        let tile = |columns: usize| {
            let rows = count.div_ceil(columns);
            let room = [format.shared[0] / columns as f64, format.shared[1] / rows as f64];
            (Self::panel(bounds, [0, 1].map(|i| room[i].min(format.usual[i]))), columns)
        };
        let worth = |(view, columns): &(Self, usize)| view.scale * if *columns > 1 { 1.4 } else { 1.0 };
        let best = (1..=count.min(3)).map(tile).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        best.filter(|_| count > 1).unwrap_or_else(|| (Self::new(bounds, format), 1))
    }

    /// The same scale on another canvas.
    pub fn across(self, canvas: Area) -> Self {
        Self { canvas, ..self }
    }

    pub fn point(&self, [x, y]: [f64; 2]) -> Point {
        [
            self.area.min[0] + (x - self.south_west[0]) * self.scale,
            self.area.max[1] - (y - self.south_west[1]) * self.scale,
        ]
    }

    /// The place in the level under a point of the plan.
    pub fn place(&self, [x, y]: Point) -> [f64; 2] {
        [
            self.south_west[0] + (x - self.area.min[0]) / self.scale,
            self.south_west[1] + (self.area.max[1] - y) / self.scale,
        ]
    }

    /// The part of a polygon that is within the bounds.
    pub fn polygon(&self, corners: &[[f64; 2]]) -> Vec<Point> {
        self.area.cut_polygon(corners.iter().map(|&corner| self.point(corner)).collect())
    }

    /// The parts of a line that are within the bounds.
    pub fn line(&self, places: impl IntoIterator<Item = [f64; 2]>) -> Figure {
        let points: Vec<Point> = places.into_iter().map(|place| self.point(place)).collect();
        let (mut figure, mut run) = (Figure::default(), Vec::new());
        for [a, b] in points.windows(2).filter_map(|leg| self.area.grown(0.5).cut_line([leg[0], leg[1]])) {
            if run.last() != Some(&a) {
                figure.add_line(run.iter());
                run = vec![a];
            }
            run.push(b);
        }
        figure.add_line(run.iter());
        figure
    }

    /// The radius to draw a body with: its own, unless that is too small to see or hides the plan.
    pub fn body(&self, radius: f64) -> f64 {
        (radius * self.scale).clamp(if self.scale < LEAST_SCALE { 3.5 } else { 6.0 }, 16.0)
    }
}

/// The largest of 1, 2, 5, 10, 20 and so on, in any decade, that is at most `limit`.
pub(crate) fn round_step(limit: f64) -> f64 {
    let decade = 10f64.powf(limit.log10().floor());
    [5.0, 2.0].into_iter().map(|step| step * decade).find(|&step| step <= limit).unwrap_or(decade)
}
