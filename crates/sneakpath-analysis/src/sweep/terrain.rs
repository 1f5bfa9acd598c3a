//! The cells that walls, bounds, avoided zones and the goal give each side.

use sneakpath::Level;
use sneakpath::bulk::{Rect, V};

use crate::grid::{Bits, Fit, Grid};
use crate::task::Task;

/// What replay forgives at walls, bounds and the goal, and a little more. The generous side allows it too.
const FORGIVEN: f64 = 2e-4;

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
        Self::new(grid, Rect { min: V::MIN, max: V::MAX }, &closed, goal)
    }

    fn new(grid: &Grid, area: Rect, closed: &Bits, mut goal: Bits) -> Self {
        let mut floor = Bits::of(grid, &grid.window(area));
        floor.remove(closed);
        goal.keep(&floor);
        Self { floor, goal }
    }
}
