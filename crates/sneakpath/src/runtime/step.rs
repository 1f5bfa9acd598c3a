//! One step of the game: as many ticks of the senses' own clock as fall in it.

use super::mind::{MOMENT, Voice};
use super::rays::Aim;
use super::state::{Noise, between, distance, jumps};
use super::*;
use crate::{Error, SoundKind, Visibility};

/// Slower than this, in metres a second, a target makes no footsteps and a guard is not walking.
pub(super) const STILL: f64 = 0.1;

/// Ticks between whiffs of a smell.
const WHIFF: u64 = 60;

/// One instant of a step.
#[derive(Clone, Copy)]
pub(super) struct Instant {
    pub time: f64,
    /// How far through the step it is, from 0 to 1.
    pub part: f64,
}

impl World {
    /// Moves the world on by `seconds`, more than 0 and at most 10. The level answers rays and light.
    ///
    /// Whatever has been moved since the last step is taken to travel there steadily during this one.
    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        self.run(seconds, None)
    }

    /// The same, with `host` answering rays and light.
    pub fn step_with(&mut self, seconds: f64, host: &mut dyn Host) -> Result<(), Error> {
        self.run(seconds, Some(host))
    }

    /// What happened in the last step, and between it and the one before, in order of time.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    fn run(&mut self, seconds: f64, mut host: Option<&mut dyn Host>) -> Result<(), Error> {
        checks::step(seconds)?;
        let (start, end) = (self.state.time, self.state.time + seconds);
        self.scratch.cones_are_exact = host.is_none() && !self.state.settings.batch_rays;
        let exact = self.scratch.cones_are_exact;
        self.scratch.has_graded =
            self.state.observers.iter().any(|(_, watcher)| !watcher.has_exact_cone(exact));
        self.take_jumps(seconds);
        let (mut budget, mut last) =
            (self.state.settings.ray_budget.unwrap_or(usize::MAX), Instant { time: start, part: 0.0 });
        while self.state.ticks as f64 * TICK <= end + MOMENT {
            let time = self.state.ticks as f64 * TICK;
            let now = Instant {
                time,
                part: if end - time <= MOMENT { 1.0 } else { ((time - start) / seconds).max(0.0) },
            };
            self.update_doors(time);
            self.pass_time(last, now);
            self.update_targets(now, &mut host);
            self.look_about(now);
            self.state.targets.iter_mut().for_each(|(_, target)| target.placed = None);
            self.serve_rays(&mut host, &mut budget);
            self.take_in_sights(time);
            self.take_in_sounds(time);
            self.drop_stale_rays();
            (self.state.ticks, last) = (self.state.ticks + 1, now);
        }
        if last.part < 1.0 {
            self.update_doors(end);
            self.pass_time(last, Instant { time: end, part: 1.0 });
        }
        self.state.time = end;
        self.state.observers.iter_mut().for_each(|(_, watcher)| watcher.postures[0] = watcher.postures[1]);
        self.state.targets.iter_mut().for_each(|(_, target)| target.was = target.def.at);
        self.tell_events();
        Ok(())
    }

    /// Whatever went too far to have travelled is there from the start of the step. Sight of it, or by it,
    /// ends then and begins afresh, since the rays that were clear say nothing of the new place.
    fn take_jumps(&mut self, seconds: f64) {
        let state::State { observers, targets, untold, time, .. } = &mut self.state;
        let (now, mut any_target) = (*time, false);
        for (_, target) in targets.iter_mut().filter(|(_, target)| jumps(target.was, target.def.at, seconds))
        {
            (target.was, target.feet, target.placed) = (target.def.at, target.def.at, Some(now));
            (target.lamplight, target.beams, any_target) = (None, 0.0, true);
        }
        for (key, watcher) in observers.iter_mut() {
            if !watcher.on_patrol && jumps(watcher.postures[0].at, watcher.postures[1].at, seconds) {
                watcher.postures[0] = watcher.postures[1];
                (watcher.placed, watcher.has_looked, watcher.is_walking) = (Some(now), false, false);
            }
            let has_jumped = watcher.placed == Some(now);
            if !has_jumped && !any_target {
                continue;
            }
            let is_cut =
                |key| has_jumped || targets.get(key).is_some_and(|target| target.placed == Some(now));
            watcher.gazes.retain(|gaze| match gaze.aim {
                Aim::Target(key) | Aim::Beam(key) => !is_cut(key),
                Aim::Ally(_) => !has_jumped,
            });
            let mut voice = Voice {
                observer: ObserverId(key),
                profile: &self.senses[watcher.senses].def,
                events: untold,
            };
            watcher.mind.look_away(&mut voice, now, |target| is_cut(target.0));
        }
        self.drop_stale_rays();
    }

    /// Lets every meter and timer run up to `now`.
    fn pass_time(&mut self, last: Instant, now: Instant) {
        self.watch_cones(last, now);
        let state::State { observers, untold, .. } = &mut self.state;
        for (key, watcher) in observers.iter_mut() {
            let mut voice = Voice {
                observer: ObserverId(key),
                profile: &self.senses[watcher.senses].def,
                events: untold,
            };
            watcher.mind.advance(&mut voice, now.time);
        }
    }

    pub(super) fn update_doors(&mut self, time: f64) {
        let Self { state, scratch, level, .. } = self;
        std::mem::swap(&mut scratch.open, &mut scratch.was_open);
        scratch.open.clone_from(&state.doors);
        if let Some(level) = level.as_ref().filter(|level| !level.def().doors.is_empty()) {
            for guard in
                state.observers.iter().filter_map(|(_, watcher)| watcher.guard.filter(|_| watcher.on_patrol))
            {
                level.patrol_holds_open(guard, time, |door| scratch.open[door] = true);
            }
        }
        if scratch.open != scratch.was_open {
            state.targets.iter_mut().for_each(|(_, target)| target.lamplight = None);
        }
    }

    /// Works out where each target is and how much it shows, and makes its footsteps and smell.
    fn update_targets(&mut self, now: Instant, host: &mut Option<&mut dyn Host>) {
        let Self { state, scratch, level, profiles, .. } = self;
        let stances = &profiles.def().stances;
        let fastest = stances.iter().map(|stance| stance.speed).fold(0.0, f64::max);
        scratch.targets.clear();
        for (key, target) in state.targets.iter_mut() {
            let feet = between(target.was, target.def.at, now.part);
            let speed = distance(std::mem::replace(&mut target.feet, feet), feet) / TICK;
            if speed > 0.0 {
                target.lamplight = None;
            }
            let given = target
                .def
                .light
                .or_else(|| host.as_mut()?.light(TargetId(key), feet).filter(|light| !light.is_nan()));
            let lamplight =
                || level.as_ref().map_or(1.0, |level| level.light(feet, &state.lights, &scratch.open));
            let light = given.unwrap_or_else(|| *target.lamplight.get_or_insert_with(lamplight));
            let (stance, has_legs) = (&stances[target.stance], target.def.kind != TargetKind::Object);
            target.is_flashlit = target.beams > 0.0;
            target.visibility = Visibility {
                light: (light.max(0.0) + std::mem::take(&mut target.beams)).min(1.0),
                motion: (speed / fastest).min(1.0),
                exposure: target.def.exposure * if has_legs { stance.visibility } else { 1.0 },
            };
            // Sounds start a little above the floor, so that they belong to it and not to the room below.
            let mut make = |kind, range: f64| {
                let sound = Sound::new(kind, [feet[0], feet[1], feet[2] + 0.1], range).by(TargetId(key));
                state.sounds.extend((range > 0.0).then_some(Noise { sound, word: None }));
            };
            let is_walking = has_legs && speed > STILL;
            target.strides = target.strides.saturating_add(is_walking.into());
            if is_walking && f64::from(target.strides) * TICK >= stance.stride - MOMENT {
                target.strides = 0;
                make(SoundKind::Footstep, target.footstep(stances, level.as_ref(), feet));
            }
            if state.ticks % WHIFF == u64::from(key.index) % WHIFF {
                make(SoundKind::Smell, target.def.smell);
            }
            scratch.targets.push((key, target.figure(stances), target.def.kind == TargetKind::Player));
        }
    }

    /// Moves the step's events to where the game reads them, by time, then observer, then as they happened.
    fn tell_events(&mut self) {
        let (untold, order) = (&mut self.state.untold, &mut self.scratch.order);
        order.clear();
        order.extend(0..untold.len());
        order.sort_unstable_by(|&a, &b| {
            untold[a]
                .time
                .total_cmp(&untold[b].time)
                .then((untold[a].observer, a).cmp(&(untold[b].observer, b)))
        });
        self.events.clear();
        self.events.extend(order.iter().map(|&index| untold[index]));
        untold.clear();
    }
}
