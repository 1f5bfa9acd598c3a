//! Light and sight over one storey, asked cell by cell of a running [`World`].

use std::cell::Cell;
use std::ops::ControlFlow;

use rayon::prelude::*;
use sneakpath::nav::Watch;
use sneakpath::{DoorUse, Level, World};

use super::{Map, check_times, grid};
use crate::task::report;
use crate::{Error, Progress};

/// The longest step that a world takes, in seconds.
const LONGEST_STEP: f64 = 10.0;
/// Sight is first judged at every so many cells, each way.
const STRIDE: usize = 3;

/// A level's guards on their patrols, and the places of one storey that they may see.
#[derive(Debug)]
pub struct Vantage {
    world: World,
    /// The same doors with no guards, and so with no flashlights.
    empty: World,
    /// Where feet stand in each cell, if it has a floor.
    feet: Vec<Option<[f64; 3]>>,
    /// The ambient light and the lamps', with the doors as they are. It is 1 where there is no floor.
    lamps: Map,
}

/// How a storey stands at one moment.
#[derive(Clone, Debug)]
pub struct Glance {
    /// The light from 0 to 1, flashlights included.
    pub light: Map,
    /// The part of it that comes from flashlights.
    pub beams: Map,
    /// 1 where a walking player would be seen, and otherwise 0.
    pub seen: Map,
}

/// What is seen of a storey over a stretch of time.
#[derive(Clone, Debug)]
pub struct Exposure {
    /// The share of the instants at which a walking player would be seen.
    pub upright: Map,
    /// 1 where a crouching player would be seen at any of them, and otherwise 0.
    pub crouching: Map,
}

impl Vantage {
    /// At time 0. `feet` gives where a body stands at a place.
    pub fn new(level: &Level, cell: f64, feet: impl Fn([f64; 2]) -> Option<[f64; 3]>) -> Result<Self, Error> {
        let (lamps, mut empty) = (Map::new(&grid(level, cell)?, |_, _| 1.0), World::new(level)?);
        empty.observers().collect::<Vec<_>>().into_iter().try_for_each(|id| empty.remove_observer(id))?;
        let middle = |axis: usize, index: usize| lamps.origin[axis] + (index as f64 + 0.5) * cell;
        let place = |index: usize| [middle(0, index % lamps.width), middle(1, index / lamps.width)];
        let feet = (0..lamps.values.len()).map(place).map(feet).collect();
        let mut vantage = Self { world: World::new(level)?, empty, feet, lamps };
        vantage.follow_doors()?;
        vantage.relight();
        Ok(vantage)
    }

    /// The world as it has been stepped.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Steps on to `time`, if that is later, with a player who holds `doors` open.
    pub fn go_to(&mut self, time: f64, doors: &[DoorUse]) -> Result<(), Error> {
        while self.world.time() < time - 1e-6 {
            self.world.step((time - self.world.time()).min(LONGEST_STEP))?;
        }
        for &DoorUse { door, .. } in doors {
            let holds = |used: &DoorUse| used.door == door && (used.opens..=used.shuts).contains(&time);
            self.world.set_door(door, doors.iter().any(holds), None)?;
        }
        if self.follow_doors()? {
            self.relight();
        }
        Ok(())
    }

    /// Light and sight now.
    pub fn glance(&self) -> Glance {
        let answers = self.ask("walk", 0, |_| true);
        let map = |value: &dyn Fn(f32, (f32, bool)) -> f32| Map {
            values: self.lamps.values.iter().zip(&answers).map(|(&lamps, &now)| value(lamps, now)).collect(),
            ..self.lamps
        };
        Glance {
            light: map(&|_, (light, _)| light),
            beams: map(&|lamps, (light, _)| light - lamps),
            seen: map(&|_, (_, is_seen)| f32::from(is_seen)),
        }
    }

    /// What is seen from `start` to `end`, from 200 to 400 instants.
    pub fn exposure(
        mut self,
        start: f64,
        end: f64,
        progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    ) -> Result<Exposure, Error> {
        check_times(start, end)?;
        let instants = if end > start { ((end - start) * 3.0).clamp(200.0, 400.0) as usize } else { 1 };
        let blank = Map { values: vec![0.0; self.feet.len()], ..self.lamps };
        let (mut upright, mut crouching) = (blank.clone(), blank);
        for instant in 0..instants {
            report(progress, "Finding safe spots", instant as f64 / instants as f64)?;
            self.go_to(start + super::scattered(instant, instants) * (end - start), &[])?;
            let walking = self.ask("walk", instant, |_| true);
            upright.values.iter_mut().zip(walking).for_each(|(count, now)| *count += f32::from(now.1));
            let low = self.ask("crouch", instant, |cell| crouching.values[cell] == 0.0);
            crouching.values.iter_mut().zip(low).for_each(|(ever, now)| *ever += f32::from(now.1));
        }
        upright.values.iter_mut().for_each(|count| *count /= instants as f32);
        Ok(Exposure { upright, crouching })
    }

    /// For each cell, the light and whether a body is seen, though cells that are not `wanted` may be wrong.
    ///
    /// A coarse lattice is asked first, and the cells between its nodes only where those differ. Each `turn`
    /// shifts the lattice, so that a view too thin for one is met by another.
    fn ask(&self, stance: &str, turn: usize, wanted: impl Fn(usize) -> bool + Sync) -> Vec<(f32, bool)> {
        let Map { width, height, values: ref lamps, .. } = self.lamps;
        let shift = [turn % STRIDE, turn / STRIDE % STRIDE];
        let node = |axis: usize, index: usize| {
            (index * STRIDE).saturating_sub(shift[axis]).min([width, height][axis] - 1)
        };
        let [across, up] = [width, height].map(|cells| cells / STRIDE + 3);
        // Whether a body is seen there. `None` in a beam, whose light varies, and off the floor.
        let mut nodes = vec![None; across * up];
        nodes.par_chunks_mut(across).enumerate().for_each(|(row, nodes)| {
            self.with_senses(stance, |ask| {
                for (column, is_seen) in nodes.iter_mut().enumerate() {
                    let cell = node(1, row) * width + node(0, column);
                    *is_seen = ask(cell).filter(|answer| answer.0 == lamps[cell]).map(|answer| answer.1);
                }
            });
        });
        let mut answers: Vec<(f32, bool)> = lamps.iter().map(|&light| (light, false)).collect();
        answers.par_chunks_mut(width).enumerate().for_each(|(y, answers)| {
            self.with_senses(stance, |ask| {
                for (x, answer) in answers.iter_mut().enumerate() {
                    let (cell, first) =
                        (y * width + x, (y + shift[1]) / STRIDE * across + (x + shift[0]) / STRIDE);
                    let is_even =
                        || [1, across, across + 1].iter().all(|step| nodes[first + step] == nodes[first]);
                    if self.feet[cell].is_some() && wanted(cell) {
                        let known = nodes[first].filter(|_| is_even()).map(|is_seen| (answer.0, is_seen));
                        *answer = known.or_else(|| ask(cell)).unwrap_or(*answer);
                    }
                }
            });
        });
        answers
    }

    /// Lends `work` a way to ask for the light on a cell that has a floor, and whether a body is seen there.
    fn with_senses(&self, stance: &str, work: impl FnOnce(&dyn Fn(usize) -> Option<(f32, bool)>)) {
        let known = Cell::new(0.0);
        let lamps = |_| known.get();
        let watch = Watch::new(&self.world).with_light(&lamps);
        // Profiles made in code need not have the usual stances.
        let watch = watch.in_stance(stance).unwrap_or(watch);
        let ask = watch.in_bulk();
        work(&|cell| {
            known.set(f64::from(self.lamps.values[cell]));
            self.feet[cell].map(&ask).map(|(light, is_seen)| (light as f32, is_seen))
        });
    }

    /// Gives the empty world the doors of the other, and says whether any has moved.
    fn follow_doors(&mut self) -> Result<bool, Error> {
        let mut has_moved = false;
        for (door, is_open) in (0..).map_while(|door| self.world.door(door)).enumerate() {
            has_moved |= self.empty.door(door) != Some(is_open);
            self.empty.set_door(door, is_open, None)?;
        }
        Ok(has_moved)
    }

    fn relight(&mut self) {
        let light = |feet: [f64; 3]| Watch::new(&self.empty).light(feet) as f32;
        self.lamps.values = self.feet.par_iter().map(|feet| feet.map_or(1.0, light)).collect();
    }
}
