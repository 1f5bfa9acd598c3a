//! A straight move of the player's body, which slides along whatever it meets.

use super::floor_under;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::way::Room;
use crate::{Level, Obstruction};

/// How far the body may press into a wall, in metres, which lets it along a gap of exactly its own width.
const GIVE: f64 = 1e-6;
/// A slide leads this far away from its wall, in metres, so that rounding never leads into it.
const HAIR: f64 = 1e-9;
/// The most walls that one move turns along, and the halvings that find where it meets each.
const TURNS: usize = 4;
const HALVINGS: usize = 32;

/// The deck that some feet stand on.
pub fn deck_under(level: &Level, feet: [f64; 3]) -> usize {
    level.deck_named(&floor_under(level, feet).map(str::to_owned))
}

/// The point at `at` on the floor that a thing falls to from the height of `feet`.
pub fn landing(level: &Level, feet: [f64; 3], at: V) -> [f64; 3] {
    let deck = deck_under(level, at.extend(feet[2]).into());
    at.extend(level.0.floors.top(deck, at).unwrap_or(0.0)).into()
}

/// Where the player's feet end after a move `by` so many metres. A door that has shut on them lets them out.
pub fn slide(level: &Level, feet: [f64; 3], by: V, is_shut: impl Fn(usize) -> bool) -> [f64; 3] {
    let (deck, mut at, mut left) = (deck_under(level, feet), V::from_slice(&feet), by);
    let room = level.0.player_room(deck);
    let (radius, sides) = (room.radius(), sides_near(level, deck, &room, at, by.length(), is_shut));
    for _ in 0..TURNS {
        // How much of the move is clear of a side, if not all.
        let meets = |side: &Segment| {
            let is_within = |share: f64, gap| Segment::new(at, at + left * share).closer_than(side, gap);
            let now = side.distance_squared(at).sqrt();
            is_within(1.0, (radius - GIVE).min(now - HAIR)).then(|| {
                let (mut clear, mut blocked) = (0.0, 1.0);
                for _ in 0..HALVINGS {
                    let middle = 0.5 * (clear + blocked);
                    *(if is_within(middle, radius) { &mut blocked } else { &mut clear }) = middle;
                }
                (clear, *side)
            })
        };
        let Some((share, side)) = sides.iter().filter_map(meets).min_by(|a, b| a.0.total_cmp(&b.0)) else {
            at += left;
            break;
        };
        (at, left) = (at + left * share, left * (1.0 - share));
        let away = (at - side.nearest(at)).normalize_or_zero();
        left += away * (HAIR - left.dot(away).min(0.0));
        // In a corner the next wall would turn it back.
        if left.dot(by) <= GIVE * by.length() {
            break;
        }
    }
    at.extend(level.0.floors.top(deck, at).unwrap_or(feet[2])).into()
}

/// The sides of the bounds, the walls, the ledges and the shut doors that a body may touch within `metres` of `at`.
fn sides_near(
    level: &Level,
    deck: usize,
    room: &Room,
    at: V,
    metres: f64,
    is_shut: impl Fn(usize) -> bool,
) -> Vec<Segment> {
    let (reach, corners) = (room.radius() + metres, Rect::from_array(level.def().bounds).corners());
    let area = Rect::around([at]).grown(reach);
    let mut sides: Vec<Segment> = (0..4).map(|i| Segment::new(corners[i], corners[(i + 1) % 4])).collect();
    // The room holds locked doors as they are at time 0, and guards may have opened them since.
    room.walls().bodies.each(area, |prism| {
        if !matches!(Obstruction::from_id(prism.id), Obstruction::Door(_)) {
            sides.extend(prism.outline.sides());
        }
    });
    for (door, prism) in level.0.walls.doors.iter().enumerate() {
        if prism.outline.rect().overlaps(&area)
            && level.0.floors.is_barred(deck, prism)
            && is_shut(door)
            && !prism.outline.is_within(at, 0.9 * room.radius())
        {
            sides.extend(prism.outline.sides());
        }
    }
    sides.retain(|side| side.distance_squared(at) <= reach * reach);
    sides
}
