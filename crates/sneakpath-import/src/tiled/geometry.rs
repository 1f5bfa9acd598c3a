//! Where Tiled draws each shape and tile, in pixels with y down.

use std::f64::consts::FRAC_PI_2;

use glam::DVec2;

use super::object::{Object, Shape};
use super::tileset::Stamp;
use crate::scene::{Figure, Point};

/// The sides in a quarter of an ellipse. They stay within 1% of its radius.
const QUARTER: usize = 6;

/// An object's figure, and the point at which a body would stand, on a layer moved by `offset`.
/// `cell` is the size of a tile whose tileset gives none.
pub(super) fn figure(object: &Object, offset: Point, cell: [f64; 2]) -> (Point, Figure) {
    let (origin, turn) = (DVec2::from(object.position) + DVec2::from(offset), turn(object.rotation));
    let place = |point: DVec2| (origin + turn.rotate(point)).to_array();
    let all = |points: &[Point]| points.iter().map(|&point| place(point.into())).collect::<Vec<_>>();
    let size = DVec2::from(object.size);
    let body =
        |outline: &[Point]| (place(size / 2.0), Figure::Body { outline: all(outline), solid: Vec::new() });
    match &object.shape {
        Shape::Tile(stamp) => {
            let image = stamp.size().unwrap_or(cell).into();
            let size = DVec2::select(size.cmpeq(DVec2::ZERO), image, size);
            let corner = (DVec2::Y - DVec2::from(stamp.set.anchor)) * size;
            let drawn = Drawn::new(stamp, image, corner, size);
            let solid = drawn.solid().iter().map(|outline| all(outline)).collect();
            (place(drawn.middle), Figure::Body { outline: all(&drawn.outline()), solid })
        }
        Shape::Polygon(points) if points.len() > 2 => {
            let points = all(points);
            let [left, top, right, bottom] = bounds(points.iter().copied()).unwrap_or_default();
            ([left.midpoint(right), top.midpoint(bottom)], Figure::Polygon(points))
        }
        Shape::Polygon(points) | Shape::Polyline(points) => match points[..] {
            [] => (origin.to_array(), Figure::Point),
            [only] => (place(only.into()), Figure::Point),
            [first, ..] => (place(first.into()), Figure::Line(all(points))),
        },
        Shape::Point => (origin.to_array(), Figure::Point),
        // Before Tiled had points, a click made a rectangle of no size.
        _ if size == DVec2::ZERO => (origin.to_array(), Figure::Point),
        _ if size.x == 0.0 || size.y == 0.0 => {
            (origin.to_array(), Figure::Line(all(&[[0.0; 2], object.size])))
        }
        Shape::Rectangle | Shape::Text => body(&rectangle(DVec2::ZERO, size)),
        Shape::Ellipse => body(&rounded(size, size.abs() / 2.0)),
        Shape::Capsule => body(&rounded(size, DVec2::splat(size.abs().min_element() / 2.0))),
    }
}

/// The outlines that one of a tile's collision shapes blocks. An open line is a pixel thick.
pub(super) fn collision(object: &Object) -> Vec<Vec<Point>> {
    // A tile among the shapes would bring its own shapes along, without limit.
    if matches!(object.shape, Shape::Text | Shape::Tile(_)) {
        return Vec::new();
    }
    match figure(object, [0.0; 2], [1.0; 2]).1 {
        Figure::Body { outline, .. } | Figure::Polygon(outline) => vec![outline],
        Figure::Line(points) if points.len() > 3 && !object.shape.is_open() => vec![points[1..].to_vec()],
        Figure::Line(points) => {
            points.windows(2).filter_map(|ends| strip(ends[0].into(), ends[1].into())).collect()
        }
        _ => Vec::new(),
    }
}

fn strip(from: DVec2, to: DVec2) -> Option<Vec<Point>> {
    let side = (to - from).try_normalize()?.perp() / 2.0;
    Some([from - side, to - side, to + side, from + side].map(Point::from).to_vec())
}

/// What a tile on a layer blocks, from its cell's top left corner: its collision shapes, or else its image if
/// that reaches out of the cell, or else nothing, which stands for the whole cell.
pub(super) fn tile_solid(stamp: &Stamp, cell: [f64; 2]) -> Vec<Vec<Point>> {
    let image = stamp.size().unwrap_or(cell).into();
    let size = if stamp.set.fits_grid { cell.into() } else { image };
    let drawn = Drawn::new(stamp, image, DVec2::new(0.0, cell[1]), size);
    let (solid, outline) = (drawn.solid(), drawn.outline());
    let is_in_cell = |corner: &Point| (0..2).all(|axis| (-1e-6..cell[axis] + 1e-6).contains(&corner[axis]));
    if solid.is_empty() && !outline.iter().all(is_in_cell) { vec![outline] } else { solid }
}

/// A tile's image, scaled and flipped.
struct Drawn<'a> {
    stamp: &'a Stamp,
    image: DVec2,
    scale: DVec2,
    middle: DVec2,
}

impl<'a> Drawn<'a> {
    /// In a box of `size` whose bottom left is `corner`, which stays put when x and y are swapped.
    fn new(stamp: &'a Stamp, image: DVec2, corner: DVec2, size: DVec2) -> Self {
        let scale = size / image;
        let scale = if stamp.set.keeps_aspect { DVec2::splat(scale.min_element()) } else { scale };
        let half =
            if stamp.is_transposed { DVec2::new(size.y, -size.x) } else { DVec2::new(size.x, -size.y) } / 2.0;
        Self { stamp, image, scale, middle: corner + half + DVec2::from(stamp.set.offset) * scale }
    }

    fn place(&self, point: Point) -> Point {
        let [x, y] = ((DVec2::from(point) - self.image / 2.0) * self.scale).to_array();
        let swapped = if self.stamp.is_transposed { DVec2::new(y, x) } else { DVec2::new(x, y) };
        let signs = self.stamp.mirrored.map(|is_mirrored| if is_mirrored { -1.0 } else { 1.0 });
        (self.middle + swapped * DVec2::from(signs)).to_array()
    }

    fn outline(&self) -> Vec<Point> {
        let (one, other) = (DVec2::from(self.place([0.0; 2])), DVec2::from(self.place(self.image.into())));
        rectangle(one.min(other), one.max(other))
    }

    fn solid(&self) -> Vec<Vec<Point>> {
        let outlines = self.stamp.tile().into_iter().flat_map(|tile| &tile.solid);
        outlines.map(|outline| outline.iter().map(|&point| self.place(point)).collect()).collect()
    }
}

/// The cosine and sine, exact at right angles so that turned walls still meet.
fn turn(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos((degrees % 360.0).to_radians());
    if degrees % 90.0 == 0.0 { DVec2::new(cos, sin).round() } else { DVec2::new(cos, sin) }
}

fn rectangle(min: DVec2, max: DVec2) -> Vec<Point> {
    vec![[min.x, min.y], [max.x, min.y], [max.x, max.y], [min.x, max.y]]
}

/// A box from 0 to `size`, with quarters of an ellipse of `radii` for corners.
fn rounded(size: DVec2, radii: DVec2) -> Vec<Point> {
    let (middle, inner) = (size / 2.0, size.abs() / 2.0 - radii);
    let mut outline = Vec::new();
    for quarter in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        let centre = middle + inner * quarter.rotate(DVec2::ONE);
        // Where no straight side follows, the next quarter begins at this one's end.
        let is_joined = inner.dot(quarter) == 0.0;
        for step in 0..QUARTER + usize::from(!is_joined) {
            let (sin, cos) = libm::sincos(FRAC_PI_2 * step as f64 / QUARTER as f64);
            outline.push((centre + radii * quarter.rotate(DVec2::new(cos, sin))).to_array());
        }
    }
    outline
}

pub(super) fn bounds(points: impl Iterator<Item = Point>) -> Option<[f64; 4]> {
    let boxes = points.map(|[x, y]| [x, y, x, y]);
    boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}
