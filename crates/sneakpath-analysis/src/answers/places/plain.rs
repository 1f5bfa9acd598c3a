//! Both kinds of place on a plain level, from its sweeps.

use std::sync::OnceLock;

use sneakpath::bulk::{Rect, V, direction};
use sneakpath::{Level, LevelDef, Route, Shape, ZoneDef};

use super::unentered::{Reach, paint};
use super::{Crossing, crossings};
use crate::answers::Showing;
use crate::answers::ground::Ground;
use crate::decide::{Finding, Unguarded, Wanted, decide};
use crate::grid::{Bits, Grid};
use crate::ladder::{Size, rungs};
use crate::sweep::alive::Alive;
use crate::sweep::cautious::Cautious;
use crate::sweep::{generous, terrain};
use crate::task::Task;
use crate::{Error, Options};

/// The most verdicts on discs, on a usual level and on a very large one.
const QUESTIONS: [usize; 2] = [10, 2];
/// The most bytes of the generous sweep's history. Past it the cells are larger, up to this many metres.
const HISTORY: f64 = 128e6;
const COARSEST: f64 = 2.0;
/// The sides of the polygon that stands for a disc.
const SIDES: u32 = 24;

pub(super) fn survey(
    task: &Task,
    options: &Options,
    ground: &Ground,
    routes: &[&Route],
) -> Result<(Reach, Vec<Crossing>), Error> {
    let (possible, rest) =
        rayon::join(|| possible(task, ground), || found_and_crossed(task, options, ground, routes));
    let (possible, (found, crossings)) = (possible?, rest?);
    let is_limited = possible.is_none();
    Ok((
        Reach {
            possible: possible.map(|cells| vec![cells]),
            found: found.map(|cells| vec![cells]),
            is_limited,
        },
        crossings,
    ))
}

/// The cells of `onto` that overlap those of `set`, once these are grown by `margin` cells.
fn carried(grid: &Grid, set: &Bits, margin: f64, onto: &Grid) -> Bits {
    let mut carried = Bits::empty(onto);
    for cell in set.cells() {
        paint(onto, &mut carried, Rect::around([grid.centre(cell)]).grown((0.5 + margin) * grid.cell));
    }
    carried
}

/// Every cell that a successful route may enter. `None` if that is too much work.
fn possible(task: &Task, ground: &Ground) -> Result<Option<Bits>, Error> {
    let cells = std::iter::successors(Some(ground.grid.cell), |cell| Some(2.0 * cell));
    let grids = cells.take_while(|&cell| cell <= COARSEST).map(|cell| terrain::grid(task.level, cell));
    let fits = |grid: &Grid| {
        let bytes = 8.0 * grid.words() as f64 * task.horizon * task.speed() / grid.cell;
        bytes <= HISTORY && Size::new(task.level, grid.cell, task.horizon).is_modest()
    };
    let Some(grid) = { grids }.find(fits) else { return Ok(None) };
    let living = generous::there_and_back(task, &mut generous::exposure(task.level, grid, 2, 0))?;
    // Between two ticks a player is within half a cell of where they are at one of them.
    Ok(Some(carried(&grid, &living, 0.501, &ground.grid)))
}

/// The cells by which the cautious player gets to the goal, and the crossings.
fn found_and_crossed(
    task: &Task,
    options: &Options,
    ground: &Ground,
    routes: &[&Route],
) -> Result<(Option<Bits>, Vec<Crossing>), Error> {
    // The sweeps keep their masks from one question to the next, so each disc has to outlive them.
    let discs: [OnceLock<Option<Level>>; QUESTIONS[0]] = Default::default();
    let mut rungs = rungs(task.level, options.cell, task.horizon, true)?;
    let (rung, unguarded) = (&mut rungs[0], Unguarded::new(task));
    let (is_usual, grid) = (rung.suits_zones(task), rung.touched.grid);
    let drawing = Task { horizon: rung.drawing_horizon(task, routes[0].duration()), ..task.clone() };
    let alive = Alive::new(Cautious::new(&drawing, &mut rung.touched, rung.gait))?;
    let found = alive.map(|alive| carried(&grid, &alive.ever, 0.0, &ground.grid));
    let mut discs = discs.iter();
    let mut without = |_, at: V, radius: f64| {
        let disc =
            discs.next().and_then(|disc| disc.get_or_init(|| holding_disc(task.level, at, radius)).as_ref());
        let Some(disc) = disc else { return Ok(Showing::Open) };
        let avoiding = Task { avoid: [&task.avoid[..], &[&disc.zones()[0]]].concat(), ..task.clone() };
        Ok(match decide(&avoiding, unguarded.as_ref(), &mut rungs[..1], Wanted::Any)?.finding {
            Finding::Route { route, .. } => Showing::Route(route),
            Finding::Open { .. } => Showing::Open,
            Finding::FalseStart | Finding::WalledOff | Finding::TooFar(_) | Finding::Closed(..) => {
                Showing::None
            }
        })
    };
    let questions = QUESTIONS[usize::from(!is_usual)];
    Ok((found, crossings::find(task, ground, routes, questions, &mut without)?))
}

/// An empty level whose one zone lies just inside a disc. Only a level can make a zone.
fn holding_disc(level: &Level, at: V, radius: f64) -> Option<Level> {
    let def = level.def();
    let mut empty = LevelDef::new(def.bounds, def.player.start, def.goal.at);
    (empty.player, empty.goal) = (def.player.clone(), def.goal.clone());
    let corner = |index: u32| {
        (at + radius * direction(std::f64::consts::TAU * f64::from(index) / f64::from(SIDES))).into()
    };
    empty.zones.push(ZoneDef::new("disc", Shape::Polygon((0..SIDES).map(corner).collect())));
    Level::new(empty).ok()
}
