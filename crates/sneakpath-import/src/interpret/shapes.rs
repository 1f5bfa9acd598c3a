//! Outlines in the level's coordinates, made fit for a level.

use sneakpath::Shape;
use sneakpath::bulk::{Rect, V, is_outline};

use super::{Draft, tiles};
use crate::mapping::Node;
use crate::scene::{Figure, Point};

/// The thickness of a wall that is drawn as a line, in metres.
const THIN: f64 = 0.1;

/// To a tenth of a millimetre, which keeps a written level readable.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4 + 0.0
}

pub(super) fn around(points: &[Point]) -> Rect {
    Rect::around(points.iter().map(|&at| V::from(at)))
}

pub(super) fn middle(points: &[Point]) -> Point {
    let rect = around(points);
    rect.min.midpoint(rect.max).into()
}

pub(super) fn edges(rect: Rect) -> [f64; 4] {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(rounded)
}

pub(super) fn distance(a: Point, b: Point) -> f64 {
    V::from(a).distance(b.into())
}

pub(super) fn heading(way: V) -> f64 {
    rounded(libm::atan2(way.y, way.x).to_degrees())
}

fn area(corners: &[Point]) -> f64 {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(&a, &b)| V::from(a).perp_dot(b.into())).sum::<f64>().abs() / 2.0
}

fn shape(corners: Vec<Point>) -> Shape {
    let [x0, y0, x1, y1] = edges(around(&corners));
    let is_rect = corners.len() == 4
        && [[x0, y0], [x1, y0], [x1, y1], [x0, y1]].iter().all(|corner| corners.contains(corner))
        && corners.windows(2).all(|side| side[0][0] == side[1][0] || side[0][1] == side[1][1]);
    if is_rect { Shape::Rect([x0, y0, x1, y1]) } else { Shape::Polygon(corners) }
}

fn united(outlines: &[Vec<Point>]) -> Vec<Shape> {
    tiles::united(outlines).into_iter().map(shape).filter(is_outline).collect()
}

/// A strip along each leg, which runs on past both ends so that corners are closed.
fn strips(line: &[Point]) -> Vec<Shape> {
    let strip = |leg: &[Point]| {
        let (a, b) = (V::from(leg[0]), V::from(leg[1]));
        let along = (b - a).try_normalize()? * THIN / 2.0;
        let (a, b, aside) = (a - along, b + along, along.perp());
        Some(shape(
            [a - aside, b - aside, b + aside, a + aside].map(|at| at.to_array().map(rounded)).to_vec(),
        ))
    };
    line.windows(2).filter_map(strip).filter(is_outline).collect()
}

/// Gives a table its `rect` or `polygon`, unless it has one.
pub(super) fn fill_shape(table: &mut Node, shape: &Shape) {
    match shape {
        _ if table.has("rect") || table.has("polygon") => {}
        Shape::Rect(rect) => table.fill("rect", *rect),
        _ => table.fill("polygon", shape.corners().into_iter().collect::<Node>()),
    }
}

impl Draft<'_> {
    pub(super) fn place(&self, at: Point) -> Point {
        self.frame.to_level(at).map(rounded)
    }

    pub(super) fn places(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&at| self.place(at)).collect()
    }

    /// What a piece covers, as outlines that a level accepts. A wall uses a tile's collision shapes.
    pub(super) fn shapes(&mut self, piece: usize, is_wall: bool) -> Vec<Shape> {
        let pieces = self.pieces;
        let drawn = match &pieces[piece].thing.figure {
            Figure::Point => &[][..],
            Figure::Body { solid, .. } if is_wall && !solid.is_empty() => solid,
            Figure::Body { outline, .. } | Figure::Polygon(outline) => std::slice::from_ref(outline),
            Figure::Line(line) => {
                self.remark(&format!("a line was made {THIN} m thick"), piece);
                return strips(&self.places(line));
            }
            Figure::Mesh(triangles) => {
                let flat = triangles.iter().map(|corners| self.places(&corners.map(|[x, y, _]| [x, y])));
                let flat: Vec<Vec<Point>> = flat.collect();
                let covered = united(&flat);
                if !covered.is_empty() {
                    return covered;
                }
                // An upright pane covers nothing, so it is taken from end to end.
                let (corners, order) = (flat.concat(), |a: &&Point, b: &&Point| {
                    a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1]))
                });
                let ends = [corners.iter().min_by(order), corners.iter().max_by(order)];
                return strips(&ends.into_iter().flatten().copied().collect::<Vec<_>>());
            }
        };
        let mut shapes = Vec::new();
        for outline in drawn {
            let whole = shape(self.places(outline));
            if is_outline(&whole) {
                shapes.push(whole);
                continue;
            }
            let parts = united(&[whole.corners()]);
            if !parts.is_empty() {
                self.remark("an outline that crosses or touches itself was split", piece);
            }
            shapes.extend(parts);
        }
        shapes
    }

    /// The one outline of a piece: the largest, if it falls into several.
    pub(super) fn outline(&mut self, piece: usize) -> Option<Shape> {
        let shapes = self.shapes(piece, false);
        if shapes.len() > 1 {
            self.remark("only the largest part of an outline was kept", piece);
        }
        shapes.into_iter().max_by(|a, b| area(&a.corners()).total_cmp(&area(&b.corners())))
    }
}
