//! Lengths that no walk on one deck can beat, from the exact shortest ways. Infinite means that there is none.

use sneakpath::Level;
use sneakpath::bulk::{Outline, Polygon, Rect, Region, Room, Segment, V};

/// Metres taken off each length and added to each reach, for the rounding that a replay forgives.
const SLACK: f64 = 5e-4;
/// The most times that the box round an outline is halved in search of its nearest part.
const SPLITS: usize = 24;

/// A place where the player's body fits.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub deck: usize,
    pub at: V,
}

fn way(room: &Room, from: V, to: V, reach: f64) -> f64 {
    room.shortest_way(from, to, reach).map_or(f64::INFINITY, |way| (way.length - SLACK).max(0.0))
}

/// The centre and radius of a disc that holds a box.
fn disc_round(rect: Rect) -> (V, f64) {
    (rect.min.midpoint(rect.max), 0.5 * rect.min.distance(rect.max) + SLACK)
}

/// The centre and radius of a disc that holds a region.
pub(super) fn disc(region: &Region) -> (V, f64) {
    match region.outline {
        Outline::Disc(centre, radius) => (centre, radius + SLACK),
        Outline::Polygon(_) => disc_round(region.rect()),
    }
}

/// Unless `is_exact`, walls are left out.
pub(super) fn between(level: &Level, from: Point, to: Point, is_exact: bool) -> f64 {
    if from.deck != to.deck {
        f64::INFINITY
    } else if is_exact {
        way(&level.forgiving_room(from.deck), from.at, to.at, 0.0)
    } else {
        (from.at.distance(to.at) - SLACK).max(0.0)
    }
}

/// Unless `is_exact`, walls are left out.
pub(super) fn to_region(level: &Level, from: Point, region: &Region, is_exact: bool) -> f64 {
    if region.deck.is_some_and(|deck| deck != from.deck) {
        return f64::INFINITY;
    }
    let (room, straight) =
        (level.forgiving_room(from.deck), Segment::new(from.at, region.nearest(from.at, 0.0)));
    let least = (straight.along().length() - SLACK).max(0.0);
    if !is_exact || room.passes(&straight) {
        return least;
    }
    match &region.outline {
        Outline::Disc(centre, radius) => way(&room, from.at, *centre, radius + SLACK),
        Outline::Polygon(outline) => to_outline(&room, from.at, outline).max(least),
    }
}

/// Keeps the outline covered by boxes, and halves whichever is the shortest walk away.
fn to_outline(room: &Room, from: V, outline: &Polygon) -> f64 {
    let measured = |rect: Rect| {
        let (centre, radius) = disc_round(rect);
        (way(room, from, centre, radius), rect)
    };
    let overlaps = |rect: &Rect| {
        let corners = rect.corners();
        rect.contains(outline.corners()[0])
            || (0..4).any(|side| outline.touches(&Segment::new(corners[side], corners[(side + 1) % 4])))
    };
    let mut boxes = vec![measured(outline.rect())];
    for _ in 0..SPLITS {
        let Some((_, rect)) = boxes.pop_if(|nearest| nearest.0.is_finite()) else { break };
        let size = rect.max - rect.min;
        let half = 0.5 * size * if size.x > size.y { V::X } else { V::Y };
        let halves = [Rect { max: rect.max - half, ..rect }, Rect { min: rect.min + half, ..rect }];
        boxes.extend(halves.into_iter().filter(overlaps).map(measured));
        boxes.sort_by(|a, b| b.0.total_cmp(&a.0));
    }
    boxes.last().map_or(0.0, |nearest| nearest.0)
}

/// From anywhere in one region to the other. Walls count only where one of the two has none in it.
pub(super) fn between_regions(level: &Level, deck: usize, a: &Region, b: &Region) -> f64 {
    let room = level.forgiving_room(deck);
    let from = |one: &Region, other: &Region| {
        let (at, radius) = disc(one);
        // Then the centre is a straight walk of no more than the radius from any of it.
        let is_clear =
            room.fits(at) && room.walls().near(&Segment::new(at, at), radius + room.radius()).is_none();
        to_region(level, Point { deck, at }, other, is_clear) - radius
    };
    from(a, b).max(from(b, a)).max(0.0)
}
