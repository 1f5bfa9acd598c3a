//! The places at one height to which an eye has a clear line, as polygons.
//!
//! A line meets a prism's heights over one part of its length, wherever it is aimed. So the prism's shadow is
//! its outline, enlarged about the eye by every factor in a range.

use sneakpath::Obstruction;
use sneakpath::bulk::{Polygon, Prism, Rect, Scenery, Segment, Span, V};

/// Stands for an endless factor.
const FAR: f64 = 1e6;
/// An outline with more corners than this hides a body by its upper height alone.
const MOST_CROSSED: usize = 32;

/// The first ring is the outline, and the others are holes in it, which may overlap. Empty if nothing shows.
pub(super) type Region = Vec<Vec<V>>;

/// What shows in `area` from `eye`, of a body that is hidden when both of its `heights` in the level are.
pub(super) fn clear(scenery: Scenery, eye: [f64; 3], heights: [f64; 2], area: Rect, open: &[bool]) -> Region {
    let (apex, across) = (V::from_slice(&eye), area.min.distance(area.max));
    let (mut faces, mut holes, mut is_blind) = (Vec::new(), Vec::new(), false);
    scenery.each_bounded(area, |prism| {
        let is_open = matches!(Obstruction::from_id(prism.id), Obstruction::Door(door) if open[door]);
        let [Some(upper), Some(lower)] = heights.map(|height| factors(prism, eye[2], height)) else { return };
        if is_open {
            return;
        }
        let holds = |a: Span, b: Span| a.low <= b.low && b.high <= a.high;
        let (one, outline) = (if holds(upper, lower) { lower } else { upper }, &*prism.outline);
        let is_over = outline.encloses(apex);
        let gap =
            || outline.sides().map(|side| side.distance_squared(apex)).fold(f64::INFINITY, f64::min).sqrt();
        let shadows =
            |factors| convex_pieces(outline).into_iter().map(move |piece| swept(&piece, apex, factors));
        if !holds(lower, one) && outline.corners().len() <= MOST_CROSSED {
            holes.extend(
                shadows(upper)
                    .flat_map(|first| shadows(lower).map(move |second| cropped(first.clone(), &second))),
            );
        } else if is_over && one.high == FAR {
            is_blind = true;
        } else if !is_over && gap() * one.high > across {
            let grown = |corner: V| apex.lerp(corner, one.low);
            faces.extend(outline.sides().map(|side| Segment::new(grown(side.a), grown(side.b))));
        } else {
            holes.extend(shadows(one));
        }
    });
    let walls = scenery.surroundings(apex, area, &faces).into_iter().filter_map(|slice| slice.wall());
    let outline = straightened(walls.flat_map(|wall| [wall.a, wall.b]).collect());
    if is_blind || outline.is_empty() || holes.iter().any(|hole| covers(hole, &outline)) {
        return Vec::new();
    }
    // Each hole takes time to draw, so those that change nothing are left out.
    let mut kept: Region = Vec::new();
    for hole in holes.into_iter().map(|hole| straightened(cropped(hole, &area.corners()))) {
        let is_apart = hole.len() < 3 || cropped(outline.clone(), &hole).is_empty();
        if !is_apart && !kept.iter().any(|other| covers(other, &hole)) {
            kept.retain(|other| !covers(&hole, other));
            kept.push(hole);
        }
    }
    [outline].into_iter().chain(kept).collect()
}

/// Whether all of `other` is in `ring`, which is convex and runs anticlockwise.
fn covers(ring: &[V], other: &[V]) -> bool {
    ring.len() > 2 && sides(ring).all(|side| other.iter().all(|&at| side.side(at) > -1e-6))
}

/// By how much a prism's outline is enlarged in its shadow, on a line between two heights.
fn factors(prism: &Prism, eye: f64, target: f64) -> Option<Span> {
    let Span { low, high } = prism.heights;
    let part = Span::new(0.0, 1.0).keep(eye - low, target - eye).keep(high.min(FAR) - eye, eye - target);
    (!part.is_empty() && part.high > 0.0).then(|| Span::new(1.0 / part.high, (1.0 / part.low.abs()).min(FAR)))
}

/// The outline itself, or the trapeziums between the heights of its corners.
fn convex_pieces(outline: &Polygon) -> Region {
    const INSIDE: f64 = 1e-7;
    if outline.is_convex() {
        return vec![outline.corners().to_vec()];
    }
    let mut cuts: Vec<f64> = outline.corners().iter().map(|corner| corner.y).collect();
    cuts.sort_by(f64::total_cmp);
    let bands = cuts.windows(2).map(|pair| (pair[0], pair[1])).filter(|band| band.1 - band.0 > 1e-3);
    let pieces = bands.flat_map(|(south, north)| {
        let ends = outline.stretches(south + INSIDE).into_iter().zip(outline.stretches(north - INSIDE));
        ends.map(move |(a, b)| {
            [(a.low, south), (a.high, south), (b.high, north), (b.low, north)].map(V::from)
        })
    });
    pieces.map(|piece| straightened(piece.to_vec())).filter(|piece| piece.len() > 2).collect()
}

/// The shadow of a convex outline: the sides that face the eye at the least factor, and the rest at the greatest.
fn swept(ring: &[V], apex: V, factors: Span) -> Vec<V> {
    let ends = |side: Segment| {
        let factor = if side.side(apex) < 0.0 { factors.low } else { factors.high };
        [side.a, side.b].map(|corner| apex.lerp(corner, factor))
    };
    straightened(sides(ring).flat_map(ends).collect())
}

/// The part of `ring` in a convex `window` that runs anticlockwise, by Sutherland and Hodgman's method.
fn cropped(ring: Vec<V>, window: &[V]) -> Vec<V> {
    sides(window).fold(ring, |ring, edge| {
        let kept = |Segment { a, b }| {
            let (from, to) = (edge.side(a), edge.side(b));
            [(from >= 0.0).then_some(a), (from * to < 0.0).then(|| a.lerp(b, from / (from - to)))]
        };
        sides(&ring).flat_map(kept).flatten().collect()
    })
}

pub(super) fn sides(ring: &[V]) -> impl Iterator<Item = Segment> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| Segment::new(a, b))
}

/// Without repeated corners, or those at which it does not turn.
fn straightened(mut ring: Vec<V>) -> Vec<V> {
    const SAME: f64 = 1e-10;
    ring.dedup_by(|a, b| a.distance_squared(*b) < SAME);
    if ring.len() > 1 && ring[0].distance_squared(ring[ring.len() - 1]) < SAME {
        ring.pop();
    }
    let count = ring.len();
    let turns = |&at: &usize| {
        Segment::new(ring[(at + count - 1) % count], ring[(at + 1) % count]).distance_squared(ring[at])
            > 0.01 * SAME
    };
    (0..count).filter(turns).map(|at| ring[at]).collect()
}
