//! What a route can go one way or another at: large obstacles, standing guards, doors and alcoves.

use sneakpath::Level;
use sneakpath::bulk::{Rect, Segment, V};

use super::alcoves::Alcoves;
use crate::answers::ground::{Deck, Ground, Stop, middle, pieces};
use crate::grid::{Bits, Grid};

/// An obstacle that is shorter than this, in metres, is a crate or a pillar, and either side of it is the same way.
const LEAST_LENGTH: f64 = 2.5;
/// Only so many obstacles count, the largest first.
const MOST_OBSTACLES: usize = 256;
/// Keeps an obstacle's pivot off the straight lines between round numbers.
const ASKEW: V = V::new(0.000_731, 0.000_457);

/// Something that routes may pass on either side.
pub(super) struct Obstacle {
    pub deck: usize,
    /// A point in it, which no route crosses.
    pub pivot: V,
    /// The sides of the box round it, in metres.
    pub size: V,
    /// Points just beyond its east, north, west and south ends. A guard has none.
    pub tips: Vec<V>,
    /// If it is a guard who never walks, which.
    pub guard: Option<usize>,
}

pub(super) struct Landmarks<'a> {
    pub level: &'a Level,
    pub obstacles: Vec<Obstacle>,
    /// For each door, its deck and a line from one side of its frame to the other.
    pub thresholds: Vec<(usize, Segment)>,
    pub alcoves: Alcoves,
}

impl<'a> Landmarks<'a> {
    pub(super) fn new(level: &'a Level, ground: &Ground) -> Self {
        let def = level.def();
        let mut obstacles: Vec<Obstacle> =
            ground.decks.iter().flat_map(|deck| islands(&ground.grid, deck, def.player.radius)).collect();
        for guard in level.guards() {
            let stops = &guard.def().route;
            let Some(post) = stops.first().filter(|post| stops.iter().all(|stop| stop.at == post.at)) else {
                continue;
            };
            let (deck, pivot) = (level.deck_named(&post.floor), V::from(post.at) + ASKEW);
            // One on a wall is passed as the wall is.
            if ground.deck(deck).is_some_and(|deck| deck.floor.has(ground.grid.holding(pivot))) {
                obstacles.push(Obstacle {
                    deck,
                    pivot,
                    size: V::splat(LEAST_LENGTH),
                    tips: Vec::new(),
                    guard: Some(guard.index()),
                });
            }
        }
        obstacles.sort_by(|a, b| b.size.max_element().total_cmp(&a.size.max_element()));
        obstacles.truncate(MOST_OBSTACLES);
        let threshold = |door: &sneakpath::DoorDef| {
            let corners: Vec<V> = door.shape.corners().into_iter().map(V::from).collect();
            let furthest = |from: V| {
                corners
                    .iter()
                    .copied()
                    .max_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
                    .unwrap_or(from)
            };
            let end = furthest(corners[0]);
            (level.deck_named(&door.floor), Segment::new(end, furthest(end)))
        };
        let thresholds = def.doors.iter().map(threshold).collect();
        Self { level, obstacles, thresholds, alcoves: Alcoves::new(level, ground) }
    }

    /// One point for a stop, the same for every route.
    pub(super) fn place(&self, stop: Stop) -> V {
        let def = self.level.def();
        match stop {
            Stop::Start => def.player.start.into(),
            Stop::Objective(index) => middle(&self.level.mission().objectives[index].outline),
            Stop::Link(index, false) => def.links[index].from.at.into(),
            Stop::Link(index, true) => def.links[index].to.at.into(),
            Stop::Goal => middle(&self.level.mission().goal.outline),
        }
    }
}

/// The large obstacles that have floor all round them. Walls too close together to pass between are one.
fn islands(grid: &Grid, deck: &Deck, radius: f64) -> Vec<Obstacle> {
    let mut solid = Bits::of(grid, &grid.window(grid.rect()));
    solid.remove(&deck.floor);
    let inland = grid.rect().grown(-grid.cell);
    let island = |cells: Vec<usize>| {
        let area = Rect::around(cells.iter().map(|&cell| grid.centre(cell)));
        let (sides, centre) = (area.max - area.min + grid.cell - 2.0 * radius, area.min.midpoint(area.max));
        if sides.max_element() < LEAST_LENGTH || !inland.contains(area.min) || !inland.contains(area.max) {
            return None;
        }
        let inner = cells.iter().filter(|&&cell| deck.core.has(cell)).map(|&cell| grid.centre(cell));
        let pivot =
            inner.min_by(|a, b| a.distance_squared(centre).total_cmp(&b.distance_squared(centre)))? + ASKEW;
        let tip = |way: V| {
            let outwards = |at: &V| 1e3 * at.dot(way) - (*at - centre).perp_dot(way).abs();
            let end = cells
                .iter()
                .map(|&cell| grid.centre(cell))
                .max_by(|a, b| outwards(a).total_cmp(&outwards(b)));
            end.map(|end| end + way * grid.cell)
        };
        let tips = [V::X, V::Y, V::NEG_X, V::NEG_Y].into_iter().filter_map(tip).collect();
        Some(Obstacle { deck: deck.index, pivot, size: sides, tips, guard: None })
    };
    pieces(grid, &solid, true).into_iter().filter_map(island).collect()
}
