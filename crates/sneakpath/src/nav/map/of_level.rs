//! Lays places and steps over a level.

use super::corners::Corners;
use super::def::NavOptions;
use super::gaps::Mender;
use super::graph::{Draft, Graph};
use super::ground::Ground;
use super::lattice::{Frame, Lattice};
use crate::world::way::Room;
use crate::{Error, Level};

/// The default cell is doubled until there are no more than this many.
const USUAL_CELLS: usize = 300_000;
const MAX_CELLS: usize = 2_000_000;

pub(super) fn graph(level: &Level, options: NavOptions, has_corners: bool) -> Result<Graph, Error> {
    let ground = Ground::new(level, options);
    let (cell, hops) = (cell(&ground)?, ground.hops());
    let (mut draft, mut ends) = (Draft::default(), vec![[0; 2]; hops.len()]);
    for deck in ground.decks() {
        let mut lattice = Lattice::lay(&mut draft, &ground, deck, cell);
        for (hop, ends) in hops.iter().zip(&mut ends) {
            for (&(_, at), end) in hop.ends.iter().zip(ends).filter(|(end, _)| end.0 == deck) {
                *end = Mender::new(&mut lattice, ground.room(deck), false).place(at);
            }
        }
        let (room, shut) = (ground.room(deck), ground.with_doors_locked(deck));
        Mender::new(&mut lattice, room, false).mend();
        if let Some(walls) = &shut {
            Mender::new(&mut lattice, Room::new(walls, room.limits(), room.radius()), true).mend();
            Mender::new(&mut lattice, room, false).ring_doors();
        }
    }
    for (hop, [from, to]) in hops.iter().zip(ends) {
        draft.join(from, to, hop.length, hop.one_way, hop.gate.clone());
    }
    let corners = has_corners.then(|| Corners::new(&ground, &hops, &mut draft.gates)).flatten();
    let tolls = level.def().doors.iter().map(|door| (door.time * options.speed) as f32).collect();
    let mut graph = draft.finish(cell, tolls, Some(ground));
    graph.corners = corners;
    Ok(graph)
}

fn cell(ground: &Ground) -> Result<f64, Error> {
    let count = |cell: f64| ground.decks().map(|deck| Frame::new(ground, deck, cell).len()).sum::<usize>();
    let grown = |from: f64, by: f64, most: usize| {
        std::iter::successors(Some(from), |cell| Some(cell * by))
            .find(|&cell| count(cell) <= most)
            .unwrap_or(from)
    };
    match ground.options.cell {
        None => Ok(grown(0.5, 2.0, USUAL_CELLS)),
        Some(cell) if count(cell) <= MAX_CELLS => Ok(cell),
        Some(cell) => Err(Error::new(
            format!(
                "a cell of {cell} m makes {} cells on this level, and the limit is {MAX_CELLS}",
                count(cell)
            ),
            format!("use a cell of {:.2} m or more", grown(cell, 1.02, MAX_CELLS) + 0.01),
        )),
    }
}
