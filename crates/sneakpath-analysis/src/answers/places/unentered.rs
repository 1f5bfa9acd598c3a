//! The floor that is left once all that routes may enter is taken away, as a few patches.

use sneakpath::bulk::{Outline, Rect, V};
use sneakpath::{Level, Route};

use super::Patch;
use crate::answers::ground::{Deck, Ground, floor_name, grown, middle, pieces, rounded, trails};
use crate::grid::{Bits, Cell, Grid};

/// The most patches that are proved, and again the most that are not.
const MOST: usize = 12;
/// The least area of a proved patch and of another, in square metres.
const LEAST_AREA: [f64; 2] = [1.0, 4.0];
/// Metres from a drawn route within which floor is not reported as unvisited, as routes are only a sample.
const BESIDE: f64 = 2.0;

/// What is known of where routes go, with a set for each deck of the ground.
pub(super) struct Reach {
    /// No route enters any other cell.
    pub possible: Option<Vec<Bits>>,
    /// Cells that a sweep found a way by, besides those of the drawn routes.
    pub found: Option<Vec<Bits>>,
    pub is_limited: bool,
}

impl Reach {
    pub(super) fn of_boxes(ground: &Ground, reach: Option<crate::graded::Reach>) -> Self {
        let cells = |boxes: &[(usize, Rect)], deck: &Deck| {
            let mut cells = Bits::empty(&ground.grid);
            boxes.iter().filter(|it| it.0 == deck.index).for_each(|it| paint(&ground.grid, &mut cells, it.1));
            cells
        };
        Self {
            is_limited: reach.as_ref().is_none_or(|reach| reach.is_limited),
            possible: reach.map(|reach| ground.decks.iter().map(|deck| cells(&reach.boxes, deck)).collect()),
            found: None,
        }
    }
}

/// Adds the cells that overlap `area`.
pub(super) fn paint(grid: &Grid, cells: &mut Bits, area: Rect) {
    let window = grid.window(area.grown(0.5 * grid.cell - 1e-9));
    window.rows.for_each(|y| cells.paint::<true>(grid.row(y), window.columns.clone()));
}

/// The patches, and how many more there were.
pub(super) fn patches(
    level: &Level,
    ground: &Ground,
    reach: &Reach,
    routes: &[&Route],
) -> (Vec<Patch>, usize) {
    let (grid, mut kinds) = (&ground.grid, [Vec::new(), Vec::new()]);
    let everywhere = Bits::of(grid, &grid.window(grid.rect()));
    for (index, deck) in ground.decks.iter().enumerate() {
        let mut closed = standing_room(level, grid, deck);
        closed.remove(reach.possible.as_ref().map_or(&everywhere, |possible| &possible[index]));
        let mut visited =
            grown(grid, &trails(level, grid, deck.index, routes), (BESIDE / grid.cell) as usize, &deck.floor);
        if let Some(found) = &reach.found {
            visited.add(&grown(grid, &found[index], 1, &deck.floor));
        }
        visited.add(&closed);
        // The thin rim between what is found and what is proved is only the cells' error.
        let mut unvisited = deck.floor.clone();
        unvisited.remove(&visited);
        let mut inner = unvisited.clone();
        inner.remove(&grown(grid, &visited, 2, &deck.floor));
        for (kind, set) in [closed, grown(grid, &inner, 2, &unvisited)].iter().enumerate() {
            let large =
                pieces(grid, set, false).into_iter().filter(|cells| area(grid, cells) >= LEAST_AREA[kind]);
            kinds[kind].extend(
                large.map(|cells| (!cells.iter().any(|&cell| deck.floor.has(cell)), deck.index, cells)),
            );
        }
    }
    let (mut patches, mut omitted) = (Vec::new(), 0);
    for (kind, mut found) in kinds.into_iter().enumerate() {
        found.sort_by_key(|(walled_off, _, cells)| (*walled_off, usize::MAX - cells.len()));
        omitted += found.len().saturating_sub(MOST);
        let described = |(walled_off, deck, cells)| Patch {
            proved: kind == 0,
            walled_off,
            ..patch(level, grid, deck, cells)
        };
        patches.extend(found.into_iter().take(MOST).map(described));
    }
    (patches, omitted)
}

/// Where the body fits on a deck and has a floor under it, whether or not it can get there.
fn standing_room(level: &Level, grid: &Grid, deck: &Deck) -> Bits {
    let floors =
        level.def().floors.iter().filter(|floor| level.deck_named(&Some(floor.name.clone())) == deck.index);
    let heights: Vec<f64> =
        floors.map(|floor| floor.elevation).chain((deck.index == 0).then_some(0.0)).collect();
    let mut room = deck.floor.clone();
    for cell in deck.clear.cells().filter(|&cell| !deck.floor.has(cell)) {
        let V { x, y } = grid.centre(cell);
        if heights.iter().any(|&height| (level.height_under([x, y, height + 0.01]) - height).abs() < 1e-6) {
            room.insert(cell);
        }
    }
    room
}

fn area(grid: &Grid, cells: &[Cell]) -> f64 {
    cells.len() as f64 * grid.cell * grid.cell
}

fn patch(level: &Level, grid: &Grid, deck: usize, mut cells: Vec<Cell>) -> Patch {
    cells.sort_unstable();
    let centres = || cells.iter().map(|&cell| grid.centre(cell));
    let mean = centres().sum::<V>() / cells.len() as f64;
    let at = centres()
        .min_by(|a, b| a.distance_squared(mean).total_cmp(&b.distance_squared(mean)))
        .unwrap_or(mean);
    let zones = level.zones().iter().filter(|zone| {
        let own = middle(&Outline::Polygon(zone.outline().clone()));
        let is_in = |point: V| level.zone_region(zone).holds(deck, point);
        is_in(at) || is_in(own) && cells.binary_search(&grid.holding(own)).is_ok()
    });
    let strip = |run: &[Cell]| {
        let Rect { min, max } =
            Rect::around([run[0], run[run.len() - 1]].map(|cell| grid.centre(cell))).grown(0.5 * grid.cell);
        [min.x, min.y, max.x, max.y]
    };
    Patch {
        at: at.to_array().map(rounded),
        floor: floor_name(level, deck),
        area: rounded(area(grid, &cells)),
        zones: zones.map(|zone| zone.name().to_owned()).collect(),
        proved: false,
        walled_off: false,
        boxes: cells.chunk_by(|a, b| a + 1 == *b).map(strip).collect(),
    }
}
