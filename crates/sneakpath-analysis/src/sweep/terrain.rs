//! The cells that walls, bounds, avoided zones and the goal give each side.

use sneakpath::bulk::{Rect, V};
use sneakpath::{Level, Zone};

use crate::grid::{Bits, Fit, Grid};
use crate::task::Task;

/// What replay forgives at walls, bounds and the goal, and a little more. The generous side allows it too.
const FORGIVEN: f64 = 2e-4;

/// The most avoided rectangles among which seams are looked for, since every pair is tried.
const MOST_JOINED: usize = 32;

/// A grid over everywhere that the player's centre can be. A cell is centred on the goal, so that
/// even the smallest goal holds one.
pub(crate) fn grid(level: &Level, cell: f64) -> Grid {
    Grid::covering(level.player_room().limits().grown(FORGIVEN), level.def().goal.at.into(), cell)
}

/// Where one side may go, and where it has arrived.
#[derive(Clone)]
pub(crate) struct Terrain {
    pub floor: Bits,
    pub goal: Bits,
}

impl Terrain {
    /// The centres between which every straight and diagonal move keeps the body clear.
    pub(crate) fn cautious(task: &Task, grid: &Grid) -> Self {
        let (room, (centre, reach)) = (task.level.player_room(), task.goal());
        // A move comes nearest to a wall at one of its own ends, or as it passes a corner.
        let half_move = grid.cell * std::f64::consts::FRAC_1_SQRT_2 + 1e-4;
        let from_faces = (room.radius() - 1e-7).max(half_move);
        let from_corners = (room.radius() * room.radius() + half_move * half_move).sqrt();
        let mut closed = Bits::empty(grid);
        for prism in room.walls().prisms() {
            grid.paint_polygon(&mut closed, &prism.outline, from_faces, Fit::Centre);
        }
        let area = grid.rect().grown(from_corners);
        room.walls()
            .each_corner(area, |corner| grid.paint_disc(&mut closed, corner, from_corners, Fit::Centre));
        task.avoid.iter().for_each(|zone| grid.paint_polygon_touching(&mut closed, zone.outline(), 0.0));
        let mut goal = Bits::empty(grid);
        grid.paint_disc(&mut goal, centre, reach + 1e-7, Fit::Centre);
        Self::new(grid, room.limits().grown(1e-7), &closed, goal)
    }

    /// Every cell that might hold the player's centre.
    pub(crate) fn generous(task: &Task, grid: &Grid) -> Self {
        let (room, (centre, reach)) = (task.level.player_room(), task.goal());
        let mut closed = Bits::empty(grid);
        for prism in room.walls().prisms() {
            grid.paint_polygon(&mut closed, &prism.outline, room.radius() - FORGIVEN, Fit::Whole);
        }
        task.avoid.iter().for_each(|zone| grid.paint_polygon(&mut closed, zone.outline(), 0.0, Fit::Whole));
        let mut goal = Bits::empty(grid);
        grid.paint_disc_touching(&mut goal, centre, reach + FORGIVEN);
        let mut terrain = Self::new(grid, Rect { min: V::MIN, max: V::MAX }, &closed, goal);
        for centres in seams(&task.avoid).map(|seam| seam.grown(-0.5 * grid.cell - 1e-9)) {
            if centres.min.cmple(centres.max).all() {
                terrain.floor.remove(&Bits::of(grid, &grid.window(centres)));
            }
        }
        terrain.goal.keep(&terrain.floor);
        terrain
    }

    fn new(grid: &Grid, area: Rect, closed: &Bits, mut goal: Bits) -> Self {
        let mut floor = Bits::of(grid, &grid.window(area));
        floor.remove(closed);
        goal.keep(&floor);
        Self { floor, goal }
    }
}

/// Rectangles that lie within two rectangular zones together. Neither zone alone covers the cells where they meet.
fn seams(zones: &[&Zone]) -> impl Iterator<Item = Rect> {
    let is_upright = |zone: &&&Zone| {
        let outline = zone.outline();
        outline.corners().len() == 4
            && outline.sides().all(|side| side.a.x == side.b.x || side.a.y == side.b.y)
    };
    let rects: Vec<Rect> =
        zones.iter().filter(is_upright).take(MOST_JOINED).map(|zone| zone.outline().rect()).collect();
    let mut seams = Vec::new();
    for (index, a) in rects.iter().enumerate() {
        for b in &rects[..index] {
            let (shared, both) = ([a.min.max(b.min), a.max.min(b.max)], [a.min.min(b.min), a.max.max(b.max)]);
            if shared[0].cmple(shared[1]).all() {
                let rect =
                    |x: [V; 2], y: [V; 2]| Rect { min: V::new(x[0].x, y[0].y), max: V::new(x[1].x, y[1].y) };
                seams.extend([rect(shared, both), rect(both, shared)]);
            }
        }
    }
    seams.into_iter()
}
