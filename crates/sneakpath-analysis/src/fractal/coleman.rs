//! Coleman's searches, faults included, since his results rest on them.
//!
//! They are A* over eight neighbours with the Manhattan distance as its estimate. Every step costs 1 and may cut
//! a corner. A tile keeps the first way that reached it, and its penalty or discount is not handed on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::experiment::PathStyle;
use super::world::{Tile, TileWorld};

type Step = [isize; 2];

/// Clockwise from the west. Among equal scores the tile found first wins, so this order shapes the paths.
const STEPS: [Step; 8] = [[-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1]];
/// An aesthetic path that has kept its heading for this many steps pays no penalty.
const MOMENTUM: usize = 8;
/// The most steps of an aesthetic path that one straight line replaces.
const BULGE: usize = 8;

/// How a tile was reached.
struct Visit {
    tile: Tile,
    /// The index of the visit before, and the step from there.
    from: Option<(usize, Step)>,
    steps: usize,
    /// Steps since the last turn.
    straight: usize,
}

/// Every tile from the start to the goal. `None` if there is no way.
pub(super) fn path(world: &TileWorld, style: PathStyle) -> Option<Vec<Tile>> {
    let [width, height] = world.size();
    let mut is_found = vec![false; width * height];
    is_found[world.start[1] * width + world.start[0]] = true;
    let mut visits = vec![Visit { tile: world.start, from: None, steps: 0, straight: 0 }];
    // Scores are never negative, so their bits are in the same order as they are.
    let mut open = BinaryHeap::from([Reverse((0, 0))]);
    let last = loop {
        let Reverse((_, index)) = open.pop()?;
        let Visit { tile, from, steps, straight } = visits[index];
        if tile == world.goal {
            break index;
        }
        for step in STEPS {
            let Some(tile) = beside(world, tile, step).filter(|&tile| !world.is_wall(tile)) else { continue };
            if std::mem::replace(&mut is_found[tile[1] * width + tile[0]], true) {
                continue;
            }
            let straight = if from.is_some_and(|(_, last)| last == step) { straight + 1 } else { 0 };
            let visit = Visit { tile, from: Some((index, step)), steps: steps + 1, straight };
            open.push(Reverse((score(world, style, &visit).to_bits(), visits.len())));
            visits.push(visit);
        }
    };
    let back = std::iter::successors(Some(last), |&index| Some(visits[index].from?.0));
    let mut tiles: Vec<Tile> = back.map(|index| visits[index].tile).collect();
    // From the goal, as his does.
    if style == PathStyle::Aesthetic {
        straighten(world, &mut tiles);
    }
    tiles.reverse();
    Some(tiles)
}

fn score(world: &TileWorld, style: PathStyle, visit: &Visit) -> f64 {
    let estimate = (visit.tile[0].abs_diff(world.goal[0]) + visit.tile[1].abs_diff(world.goal[1])) as f64;
    let (plain, hugs) = (visit.steps as f64 + estimate, hugs_wall(world, visit.tile));
    match style {
        _ if visit.steps == 1 => plain,
        PathStyle::Aesthetic if visit.straight < MOMENTUM => match (hugs, visit.straight == 0) {
            (true, true) => plain + 13.0,
            (true, false) => plain + 10.0,
            (false, true) => plain + 2.0,
            (false, false) => plain,
        },
        _ if hugs => plain - estimate * style.gamma(),
        _ => plain,
    }
}

/// Replaces each bulge by a row, column or diagonal of tiles, where that keeps off the walls.
fn straighten(world: &TileWorld, tiles: &mut Vec<Tile>) {
    let mut first = 0;
    while first < tiles.len() {
        let mut ends = (first + 2..tiles.len().min(first + BULGE + 1)).rev();
        if let Some((last, line)) =
            ends.find_map(|last| Some((last, between(world, tiles[first], tiles[last])?)))
        {
            tiles.splice(first + 1..last, line);
        }
        first += 1;
    }
}

/// The tiles between two, if they are in line and none of them touches a wall.
fn between(world: &TileWorld, from: Tile, to: Tile) -> Option<Vec<Tile>> {
    let [dx, dy] = [0, 1].map(|axis| to[axis] as isize - from[axis] as isize);
    if dx != 0 && dy != 0 && dx.abs() != dy.abs() {
        return None;
    }
    (1..dx.abs().max(dy.abs()))
        .map(|count| beside(world, from, [dx.signum() * count, dy.signum() * count]))
        .map(|tile| tile.filter(|&tile| !world.is_wall(tile) && !hugs_wall(world, tile)))
        .collect()
}

fn beside(world: &TileWorld, tile: Tile, step: Step) -> Option<Tile> {
    let moved = |axis: usize| tile[axis].checked_add_signed(step[axis]).filter(|&at| at < world.size()[axis]);
    Some([moved(0)?, moved(1)?])
}

/// Whether one of its four neighbours is a wall.
fn hugs_wall(world: &TileWorld, tile: Tile) -> bool {
    STEPS.into_iter().step_by(2).filter_map(|step| beside(world, tile, step)).any(|tile| world.is_wall(tile))
}
