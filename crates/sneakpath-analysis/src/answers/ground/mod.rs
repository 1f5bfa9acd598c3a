//! The floors that the player can walk, as cells, for describing routes and places. No proof rests on it.

mod sets;
mod trips;

use std::collections::BTreeSet;

use sneakpath::bulk::{Outline, Segment, V};
use sneakpath::{Level, Route, Spot};

pub(super) use self::sets::{flood, grown, pieces};
pub(super) use self::trips::{Stop, Trip, deck_of_leg, trips};
use super::Asking;
use crate::analyze::MEMORY;
use crate::grid::{Bits, Fit, Grid};
use crate::sweep::terrain;
use crate::task::Task;

/// The most cells on all decks together. Past it they are larger.
const MOST_CELLS: f64 = 2e6;

/// Floors that join without a link.
pub(super) struct Deck {
    pub index: usize,
    /// Where the body fits, whether or not there is a floor or a way there.
    pub clear: Bits,
    /// What can be walked to from the start or from the end of a link, with no guards.
    pub floor: Bits,
    /// Cells so far inside a wall that no route passes between them.
    pub core: Bits,
}

pub(super) struct Ground {
    pub grid: Grid,
    /// Those that hold the start or an end of one of the player's links.
    pub decks: Vec<Deck>,
}

impl Ground {
    /// `routes` keep open the gaps that are too tight for the cells.
    pub(super) fn new(asking: Asking, routes: &[&Route]) -> Self {
        let (level, def) = (asking.level, asking.level.def());
        let links = def.links.iter().filter(|link| link.used_by.player);
        let seeds: Vec<(usize, V)> = (links.flat_map(|link| [&link.from, &link.to]))
            .map(|Spot { at, floor, .. }| (level.deck_named(floor), V::from(*at)))
            .chain([(level.deck_named(&def.player.floor), def.player.start.into())])
            .collect();
        let indices: BTreeSet<usize> = seeds.iter().map(|seed| seed.0).collect();
        let ([x0, y0, x1, y1], mut cell) = (def.bounds, 0.25);
        while (x1 - x0).max(y1 - y0) < 48.0 * cell && cell > 0.004 {
            cell /= 2.0;
        }
        let cells = |cell: f64| ((x1 - x0) / cell).max(64.0) * ((y1 - y0) / cell + 4.0);
        while cells(cell) > (MOST_CELLS / indices.len() as f64).max(1e4) {
            cell *= 2.0;
        }
        let grid = terrain::grid(level, cell);
        let deck = |index: usize| {
            let (room, mut closed, mut core) =
                (level.forgiving_room(index), Bits::empty(&grid), Bits::empty(&grid));
            for prism in room.walls().prisms() {
                grid.paint_polygon(&mut closed, &prism.outline, room.radius(), Fit::Centre);
                grid.paint_polygon(&mut core, &prism.outline, 0.5 * cell + 1e-6, Fit::Centre);
            }
            let avoided = task(asking).avoid.into_iter();
            for zone in avoided.filter(|zone| level.zone_region(zone).deck.is_none_or(|deck| deck == index)) {
                grid.paint_polygon(&mut core, zone.outline(), 0.0, Fit::Centre);
            }
            let mut clear = Bits::of(&grid, &grid.window(room.limits()));
            clear.remove(&closed);
            let trodden = trails(level, &grid, index, routes);
            clear.add(&trodden);
            clear.remove(&core);
            let seeds = seeds.iter().filter(|seed| seed.0 == index).filter_map(|&(_, at)| {
                // A spot against a wall may be in a cell that is not clear, and then a neighbour stands in for it.
                let near = [
                    V::ZERO,
                    V::X,
                    V::Y,
                    V::NEG_X,
                    V::NEG_Y,
                    V::ONE,
                    V::NEG_ONE,
                    V::ONE.perp(),
                    -V::ONE.perp(),
                ];
                near.into_iter().map(|step| grid.holding(at + step * cell)).find(|&near| {
                    clear.has(near) && room.walls().near(&Segment::new(at, grid.centre(near)), 1e-6).is_none()
                })
            });
            let floor = flood(&grid, &clear, seeds.chain(trodden.cells()));
            Deck { index, clear, floor, core }
        };
        Self { decks: indices.into_iter().map(deck).collect(), grid }
    }

    pub(super) fn deck(&self, index: usize) -> Option<&Deck> {
        self.decks.iter().find(|deck| deck.index == index)
    }
}

/// The question that the analysis answered.
pub(super) fn task(Asking { level, analysis, watcher, .. }: Asking<'_>) -> Task<'_> {
    let avoid = level.zones().iter().filter(|zone| analysis.avoid.iter().any(|name| name == zone.name()));
    Task { level, horizon: analysis.horizon, avoid: avoid.collect(), watcher, memory: MEMORY }
}

/// The cells that `routes` walk through on one deck, with no step that is only diagonal.
pub(super) fn trails(level: &Level, grid: &Grid, deck: usize, routes: &[&Route]) -> Bits {
    let mut trodden = Bits::empty(grid);
    for trip in routes.iter().flat_map(|route| trips(level, route)).filter(|trip| trip.deck == deck) {
        let mut last = V::from_slice(&trip.points[0]);
        for (at, _) in trip.samples(0.7 * grid.cell) {
            trodden.insert(grid.holding(at));
            trodden.insert(grid.holding(V::new(at.x, last.y)));
            last = at;
        }
    }
    trodden
}

/// The names of the zones that hold a point, the smallest first.
pub(super) fn zones_at(level: &Level, deck: usize, at: V) -> Vec<String> {
    let mut zones: Vec<_> =
        level.zones().iter().filter(|zone| level.zone_region(zone).holds(deck, at)).collect();
    let size =
        |zone: &sneakpath::Zone| (zone.outline().rect().max - zone.outline().rect().min).element_product();
    zones.sort_by(|a, b| size(a).total_cmp(&size(b)));
    zones.into_iter().map(|zone| zone.name().to_owned()).collect()
}

/// The name of a deck, on a level that has floors.
pub(super) fn floor_name(level: &Level, deck: usize) -> Option<String> {
    (!level.def().floors.is_empty()).then(|| level.deck_name(deck).to_owned())
}

/// The middle of a disc, or of the box round a polygon.
pub(super) fn middle(outline: &Outline) -> V {
    match outline {
        Outline::Disc(centre, _) => *centre,
        Outline::Polygon(polygon) => polygon.rect().min.midpoint(polygon.rect().max),
    }
}

/// To two decimals, and never -0.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
