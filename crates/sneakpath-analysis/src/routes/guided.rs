//! Draws routes from the states that can still reach the goal, so that no draw fails.
//!
//! Each draw picks one living state to go by, then walks from it to the start and to the goal as
//! directly as the guards allow. Picking that state from all over the level is what covers every way.

use rand::RngExt;
use rayon::prelude::*;
use sneakpath::Route;
use sneakpath::bulk::V;

use super::dice;
use super::haunts::Haunts;
use super::judge::{Judge, Waypoint};
use super::retime::along;
use super::straighten::tidy;
use super::walker::Walker;
use crate::Error;
use crate::grid::{Cell, Field};
use crate::sweep::alive::Alive;
use crate::task::Task;

/// Routes walked together. It bounds the memory of their trails.
const BATCH: usize = 4096;
/// The beats that all walkers cover before any goes on, so that the frames which they read stay in the cache.
const STRIDE: usize = 48;

/// A cell to go by, and the beat from which on to look for it alive.
#[derive(Clone, Copy)]
pub(crate) struct Via {
    pub cell: Cell,
    pub beat: usize,
    pub liking: usize,
}

pub(crate) struct Guide<'a, 'l> {
    pub alive: Alive<'a, 'l>,
    to_start: Field,
    to_goal: Field,
}

impl<'a, 'l> Guide<'a, 'l> {
    pub(crate) fn new(alive: Alive<'a, 'l>) -> Self {
        let (sweep, ever) = (&alive.forward, &alive.ever);
        let (to_start, to_goal) = rayon::join(
            || {
                Field::new(
                    &sweep.grid,
                    ever,
                    sweep.seeds.iter().map(|seed| seed.1).filter(|&cell| ever.has(cell)),
                )
            },
            || Field::new(&sweep.grid, ever, sweep.terrain.goal.cells().filter(|&cell| ever.has(cell))),
        );
        Self { alive, to_start, to_goal }
    }

    /// `count` routes, a tenth of them by way of the `fastest`, however narrow its way is.
    pub(crate) fn draw(&mut self, count: usize, seed: u64, fastest: &Route) -> Result<Vec<Route>, Error> {
        let (task, (cells, totals)) = (self.alive.forward.task(), self.appeal());
        let (beat, cell_size) = (self.alive.forward.beat, self.alive.forward.grid.cell);
        let via = |draw: usize| {
            let mut dice = dice(seed, draw);
            let (time, sweep) = (dice.random::<f64>() * fastest.duration(), &self.alive.forward);
            let on_fastest = fastest.position(time).map(|at| sweep.grid.holding(at.into()));
            if let Some(cell) = on_fastest.filter(|&cell| draw % 10 == 9 && self.alive.ever.has(cell)) {
                return Via { cell, beat: (time / beat) as usize, liking: dice.random_range(0..16) };
            }
            // Evenly spaced picks miss no way that has its share of the appeal.
            let pick = (draw as f64 + dice.random::<f64>()) / count as f64 * totals[totals.len() - 1];
            let cell = cells[totals.partition_point(|&total| total < pick).min(cells.len() - 1)];
            // Most players get there about as soon as they can, and some hang back a long while.
            let patience = if dice.random_bool(0.75) { 0.25 } else { 1.5 };
            let delay = -libm::log(1.0 - dice.random::<f64>()) * patience * fastest.duration();
            let time = f64::from(self.to_start.at(cell)) / 5.0 * cell_size / task.speed() + delay;
            Via { cell, beat: (time / beat) as usize, liking: dice.random_range(0..16) }
        };
        let mut vias: Vec<(u64, Via)> =
            (0..count).map(|draw| (dice(!seed, draw).random(), via(draw))).collect();
        // Shuffled, so that the first few routes are a fair sample too.
        vias.sort_by_key(|(order, _)| *order);
        let (mut routes, haunts) = (Vec::with_capacity(count), Haunts::new(task.level));
        for (batch, vias) in vias.chunks(BATCH).enumerate() {
            let ways = self.ways(&vias.iter().map(|(_, via)| *via).collect::<Vec<_>>())?;
            let finish = |ways: &[Vec<Waypoint>]| -> Result<Vec<Route>, Error> {
                let (judge, mut routes) = (Judge::remembering(task, &haunts), Vec::new());
                for (index, way) in ways.iter().enumerate() {
                    if index % 64 == 0 {
                        let done = (batch * BATCH + index * vias.len() / ways.len()) as f64 / count as f64;
                        task.report("Drawing routes", done)?;
                    }
                    routes.extend(judge.route(&tidy(&judge, way)).or_else(|| judge.route(way)));
                }
                Ok(routes)
            };
            let share = ways.len().div_ceil(rayon::current_num_threads());
            routes.extend(
                ways.par_chunks(share).map(finish).collect::<Result<Vec<_>, _>>()?.into_iter().flatten(),
            );
        }
        Ok(routes)
    }

    /// The living cells, and a running total of how likely a player is to go by each.
    fn appeal(&self) -> (Vec<Cell>, Vec<f64>) {
        let cells: Vec<Cell> = self.alive.ever.cells().collect();
        let length = |cell: Cell| f64::from(self.to_start.at(cell) + self.to_goal.at(cell)) + 1.0;
        let shortest = cells.iter().map(|&cell| length(cell)).fold(f64::MAX, f64::min);
        let appeal = |cell: Cell| {
            let detour = (length(cell) / shortest - 1.0) / 0.5;
            // On a way through, a step towards the start is a step away from the goal. In a dead end it is not.
            let through = self.to_start.downhill(cell).map_or(0.0, |back| {
                let away = f64::from(self.to_goal.at(back)) - f64::from(self.to_goal.at(cell));
                (away / f64::from(self.to_start.at(cell) - self.to_start.at(back))).clamp(-1.0, 1.0)
            });
            (0.03 + (through + 0.5).max(0.0).powi(2)) / (1.0 + detour * detour)
        };
        let totals = cells.iter().scan(0.0, |total, &cell| {
            *total += appeal(cell);
            Some(*total)
        });
        let totals = totals.collect();
        (cells, totals)
    }

    /// The way by each of `vias`, whose cells must be alive at some beat, as the grid has it.
    pub(crate) fn ways(&mut self, vias: &[Via]) -> Result<Vec<Vec<Waypoint>>, Error> {
        let (task, count) = (self.alive.forward.task(), self.alive.forward.stretches());
        let visit = |alive: &mut Alive, stretch: usize, passed: usize| {
            task.report("Walking routes", passed as f64 / (3 * count) as f64)?;
            alive.load(stretch);
            Ok::<_, Error>(alive.forward.beats_of(stretch))
        };
        // The first living beat from the one wanted on, or else the last before it.
        let mut found: Vec<Option<usize>> = vec![None; vias.len()];
        for stretch in (0..count).rev() {
            let beats = visit(&mut self.alive, stretch, count - 1 - stretch)?;
            let reel = &self.alive.reel;
            found.par_iter_mut().zip(vias).for_each(|(found, via)| {
                let (split, lives) = (via.beat.clamp(beats.start, beats.end), |&beat: &usize| {
                    reel.has(beat as isize, via.cell)
                });
                *found =
                    (split..beats.end).find(lives).or(*found).or_else(|| (beats.start..split).rfind(lives));
            });
        }
        let walker = |(via, beat): (&Via, &Option<usize>)| {
            Walker::new(&self.alive.forward, (beat.unwrap_or(0), via.cell), via.liking)
        };
        let mut onwards: Vec<Walker> = vias.iter().zip(&found).map(walker).collect();
        let mut backwards: Vec<Walker> = vias.iter().zip(&found).map(walker).collect();
        let share = vias.len().div_ceil(rayon::current_num_threads()).max(1);
        for stretch in 0..count {
            let beats = visit(&mut self.alive, stretch, count + stretch)?;
            onwards.par_chunks_mut(share).for_each(|walkers| {
                for end in beats.clone().step_by(STRIDE).map(|first| (first + STRIDE).min(beats.end)) {
                    walkers.iter_mut().for_each(|walker| walker.proceed(&self.alive, end, &self.to_goal));
                }
            });
        }
        for stretch in (0..count).rev() {
            task.report("Walking routes", 1.0 - (stretch + 1) as f64 / (3 * count) as f64)?;
            self.alive.forward.load(stretch, 0);
            let sweep = &self.alive.forward;
            backwards.par_chunks_mut(share).for_each(|walkers| {
                for first in sweep.beats_of(stretch).step_by(STRIDE).rev() {
                    walkers.iter_mut().for_each(|walker| walker.retreat(sweep, first, &self.to_start));
                }
            });
        }
        Ok(backwards
            .par_iter()
            .zip(&onwards)
            .map(|(back, on)| back.way(&self.alive.forward, Some(on)))
            .collect())
    }
}

/// Routes for a level whose only known way is too tight for the grid: `fastest`, set out on at other times.
pub(crate) fn vary(task: &Task, fastest: &Route, count: usize, seed: u64) -> Result<Vec<Route>, Error> {
    let mut path: Vec<V> = fastest.points.iter().map(|&[x, y, _]| V::new(x, y)).collect();
    path.dedup();
    let draw = |draw: usize| {
        task.report("Drawing routes", draw as f64 / count as f64)?;
        let delay =
            dice(seed, draw).random::<f64>() * fastest.duration().min(task.horizon - fastest.duration());
        let judge = Judge::new(task);
        let route = along(&judge, &path, delay).and_then(|way| judge.route(&tidy(&judge, &way)));
        Ok(route.unwrap_or_else(|| fastest.clone()))
    };
    (0..count).into_par_iter().map(draw).collect()
}
