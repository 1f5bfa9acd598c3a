//! Covers cells and outlines with few polygons of the kind that a level takes: no holes, and no side that crosses or
//! touches another.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::simplify::Simplify;
use i_overlay::i_float::int::point::IntPoint;

/// Far below a level's limit, as asking whether a point is in a wall looks at every side.
const MAX_CORNERS: usize = 512;

/// Polygons that cover exactly the `(column, row)` cells, with no overlap. A cell reaches from its own numbers to
/// the next, so those in the very last column or row, whose far side has no number, are left out.
pub(crate) fn merged(cells: &[(i32, i32)]) -> Vec<Vec<[i32; 2]>> {
    let mut stacks: Vec<Vec<Block>> = Vec::new();
    let (mut above, mut here): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
    for row in runs(cells).chunk_by(|a, b| a.top == b.top) {
        let mut next = 0;
        for &run in row {
            let last = |at: usize| above.get(at).and_then(|&stack| stacks[stack].last().copied());
            while last(next).is_some_and(|block| block.right <= run.left) {
                next += 1;
            }
            // A run carries on one stack and a stack takes one run, so no hole can form.
            let meets = last(next).is_some_and(|block| block.bottom == run.top && block.left < run.right);
            if meets && stacks[above[next]].len() < MAX_CORNERS / 4 {
                let stack = &mut stacks[above[next]];
                match stack.last_mut() {
                    Some(last) if (last.left, last.right) == (run.left, run.right) => {
                        last.bottom = run.bottom
                    }
                    _ => stack.push(run),
                }
                here.push(above[next]);
                next += 1;
            } else {
                here.push(stacks.len());
                stacks.push(vec![run]);
            }
        }
        std::mem::swap(&mut above, &mut here);
        here.clear();
    }
    stacks.iter().map(|stack| outline(stack)).collect()
}

#[derive(Clone, Copy)]
struct Block {
    left: i32,
    right: i32,
    top: i32,
    bottom: i32,
}

/// The unbroken stretches of each row, in order.
fn runs(cells: &[(i32, i32)]) -> Vec<Block> {
    let mut cells: Vec<_> = cells.iter().copied().filter(|&(x, y)| x.max(y) < i32::MAX).collect();
    cells.sort_unstable_by_key(|&(x, y)| (y, x));
    (cells.chunk_by(|a, b| a.1 == b.1 && b.0 <= a.0 + 1))
        .map(|run| (run[0], run[run.len() - 1]))
        .map(|((left, top), (last, _))| Block { left, right: last + 1, top, bottom: top + 1 })
        .collect()
}

fn outline(stack: &[Block]) -> Vec<[i32; 2]> {
    let side = |x: fn(&Block) -> i32| {
        (stack.chunk_by(move |a, b| x(a) == x(b)))
            .flat_map(move |even| [[x(&even[0]), even[0].top], [x(&even[0]), even[even.len() - 1].bottom]])
    };
    side(|block| block.right).chain(side(|block| block.left).rev()).collect()
}

/// Steps in one unit. Corners are rounded to these.
const STEPS: f64 = 1e6;
/// Coordinates are held to this, which is far outside any level, so that steps are exact as `f64`.
const FARTHEST: f64 = 1e9;
/// A hole or a piece thinner than this many steps is an accident of rounding.
const THINNEST: f64 = 4.0;
/// Each cut halves the holes or the longer side, so this is only reached if rounding undoes a cut.
const MAX_CUTS: usize = 160;

type Ring = Vec<IntPoint<i64>>;

/// Polygons that cover what any of `shapes` winds round, with no overlap. Give metres: corners come back in whole
/// millionths, and rounding them further may make sides touch.
pub(crate) fn united(shapes: &[Vec<[f64; 2]>]) -> Vec<Vec<[f64; 2]>> {
    let steps = |value: f64| (value.clamp(-FARTHEST, FARTHEST) * STEPS).round() as i64;
    let mut rings: Vec<Ring> = Vec::new();
    for shape in shapes.iter().filter(|shape| shape.len() > 2) {
        let ring: Ring = shape.iter().map(|&[x, y]| IntPoint::new(steps(x), steps(y))).collect();
        // One by one first, or shapes that wind opposite ways would cancel out.
        rings.extend(ring.simplify(FillRule::NonZero, IntOverlayOptions::default()).into_iter().flatten());
    }
    let whole = overlay(&rings, &[], OverlayRule::Subject);
    let mut waiting: Vec<_> = whole.into_iter().rev().map(|piece| (piece, 0)).collect();
    let mut polygons = Vec::new();
    while let Some((mut piece, cuts)) = waiting.pop() {
        if piece.first().is_none_or(|outer| is_sliver(outer)) {
            continue;
        }
        piece.retain(|ring| !is_sliver(ring));
        match half(&piece).filter(|_| cuts < MAX_CUTS) {
            // Both rules see the same sides, so they round the cut's ends alike.
            Some(half) => waiting.extend(
                [OverlayRule::Difference, OverlayRule::Intersect]
                    .into_iter()
                    .flat_map(|rule| overlay(&piece, &half, rule))
                    .map(|part| (part, cuts + 1)),
            ),
            None => {
                polygons.push(piece[0].iter().map(|p| [p.x as f64 / STEPS, p.y as f64 / STEPS]).collect())
            }
        }
    }
    polygons
}

/// Pieces, each as its outline and then its holes. No one ring touches itself.
fn overlay(rings: &[Ring], clip: &[IntPoint<i64>], rule: OverlayRule) -> Vec<Vec<Ring>> {
    let sides = rings.iter().map(Vec::len).sum::<usize>() + clip.len();
    let mut overlay = Overlay::new_custom(sides, IntOverlayOptions::ogc(), Default::default());
    overlay.add_contours(rings, ShapeType::Subject);
    if !clip.is_empty() {
        overlay.add_contour(clip, ShapeType::Clip);
    }
    overlay.overlay(rule, FillRule::NonZero)
}

fn bounds(ring: &[IntPoint<i64>]) -> [i64; 4] {
    let none = [i64::MAX, i64::MAX, i64::MIN, i64::MIN];
    ring.iter().fold(none, |[x0, y0, x1, y1], p| [x0.min(p.x), y0.min(p.y), x1.max(p.x), y1.max(p.y)])
}

fn is_sliver(ring: &[IntPoint<i64>]) -> bool {
    if ring.len() < 3 {
        return true;
    }
    let from_first = |p: IntPoint<i64>| (i128::from(p.x - ring[0].x), i128::from(p.y - ring[0].y));
    let sides = ring.windows(2).map(|side| (from_first(side[0]), from_first(side[1])));
    let twice_area: i128 = sides.map(|(a, b)| a.0 * b.1 - a.1 * b.0).sum();
    let [x0, y0, x1, y1] = bounds(ring);
    (twice_area.abs() as f64) < 2.0 * THINNEST * (x1 - x0).max(y1 - y0) as f64
}

/// A box over part of a piece that has to be cut: up to its middle hole, or to its own middle.
fn half(piece: &[Ring]) -> Option<Ring> {
    let [x0, y0, x1, y1] = bounds(&piece[0]);
    let is_wide = x1 - x0 >= y1 - y0;
    let middle = |[x0, y0, x1, y1]: [i64; 4]| if is_wide { (x0 + x1) / 2 } else { (y0 + y1) / 2 };
    let mut holes: Vec<i64> = piece[1..].iter().map(|hole| middle(bounds(hole))).collect();
    holes.sort_unstable();
    let cut = match holes.get(holes.len() / 2) {
        Some(&hole) => hole,
        None if piece[0].len() > MAX_CORNERS => middle([x0, y0, x1, y1]),
        None => return None,
    };
    // Well clear, so that rounding snaps no corner to the box's other sides.
    let margin = STEPS as i64;
    let (x0, y0) = (x0 - margin, y0 - margin);
    let (x1, y1) = if is_wide { (cut, y1 + margin) } else { (x1 + margin, cut) };
    Some([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(|(x, y)| IntPoint::new(x, y)).to_vec())
}

#[cfg(test)]
mod tests;
