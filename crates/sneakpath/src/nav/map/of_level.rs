//! Lays places and steps over a level.

use super::def::{NavOptions, Walker};
use super::graph::{Draft, Gate, Graph};
use super::ground::Ground;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::{Level, Spot};

/// The cell is doubled until a deck has no more places than this.
const USUAL_PLACES: f64 = 300_000.0;

pub(super) fn graph(level: &Level, options: NavOptions) -> Graph {
    let ground = Ground::new(level, options);
    let bounds = Rect::from_array(level.def().bounds);
    let size = bounds.max - bounds.min;
    let cell = options.cell.unwrap_or_else(|| {
        let fits = |cell: &f64| (size / cell).ceil().element_product() <= USUAL_PLACES;
        std::iter::successors(Some(0.5), |cell| Some(cell * 2.0)).find(fits).unwrap_or(0.5)
    });
    let [columns, rows] = (size / cell).ceil().to_array().map(|count| count as usize);
    let mut draft = Draft::default();
    for deck in ground.decks() {
        let (room, mut grid) = (ground.room(deck), vec![None; columns * rows]);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let middle = bounds.min + V::new(column as f64 + 0.5, row as f64 + 0.5) * cell;
            let Some(at) = room.nearest_fit(middle, 0.49 * cell) else { continue };
            let Some(top) = level.0.floors.top(deck, at) else { continue };
            let walled = |way: V| !room.passes(&Segment::new(at, at + way * cell));
            let place =
                draft.add([at.x, at.y, top], deck, [V::X, V::Y, V::NEG_X, V::NEG_Y].into_iter().any(walled));
            grid[row * columns + column] = Some(place);
            for (dx, dy) in [(-1, 0), (-1, -1), (0, -1), (1, -1)] {
                let other =
                    column.checked_add_signed(dx).filter(|&x| x < columns).zip(row.checked_add_signed(dy));
                if let Some(other) = other.and_then(|(x, y)| grid[y * columns + x]) {
                    walk(&mut draft, &ground, other, place);
                }
            }
        }
    }
    for (index, link) in level.def().links.iter().enumerate() {
        let may = if options.walker == Walker::Player { link.used_by.player } else { link.used_by.guards };
        let mut end = |spot: &Spot| {
            let deck = level.0.floors.named(&spot.floor).deck;
            let at = ground.room(deck).nearest_fit(spot.at.into(), 4.0 * options.radius)?;
            let place = draft.add([at.x, at.y, level.0.floors.top(deck, at)?], deck, false);
            for other in 0..place {
                let near = V::from_slice(&draft.places[other as usize]).distance(at) <= 1.5 * cell;
                if near && draft.decks[other as usize] == deck as u32 {
                    walk(&mut draft, &ground, other, place);
                }
            }
            Some(place)
        };
        if may && let (Some(from), Some(to)) = (end(&link.from), end(&link.to)) {
            let gate = Gate { link: Some(index as u32), ..Gate::default() };
            draft.join(from, to, link.duration * options.speed, link.one_way, gate);
        }
    }
    let tolls = level.def().doors.iter().map(|door| (door.time * options.speed) as f32).collect();
    draft.finish(cell, tolls, Some(ground))
}

/// Joins two places of one deck, if the body can walk straight between them.
fn walk(draft: &mut Draft, ground: &Ground, from: u32, to: u32) {
    let [a, b] = [from, to].map(|place| V::from_slice(&draft.places[place as usize]));
    let (deck, path, mut gate) = (draft.decks[to as usize] as usize, Segment::new(a, b), Gate::default());
    if ground.room(deck).passes(&path) {
        ground.doors_on(deck, &path, |door, share| gate.doors.push((door, share)));
        draft.join(from, to, a.distance(b), false, gate);
    }
}
