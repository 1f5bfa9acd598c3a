//! A level's guards with a `view`. On patrol they catch exactly as replay says, at any instant and not only at ticks.

use super::mind::{MOMENT, Voice};
use super::slots::Key;
use super::state::{State, Watcher, between};
use super::step::{Instant, STILL};
use super::*;
use crate::senses::awareness::{AT_ONCE, Pulse};
use crate::senses::sight::Senses;
use crate::world::geometry::plane::V;
use crate::{Alertness, Awareness, Form, ProfileDef, SightShape, View};

/// A `view` as a profile, for a guard whom the game moves or casts rays for. It is deaf and learns from nobody.
pub(super) fn profile(view: View) -> ProfileDef {
    let mut shape = SightShape::new(
        "view",
        Form::Cone { angle: view.angle, vertical: 180.0 },
        view.range.max(1e-9),
        [0.0; 2],
    );
    shape.light = 0.0;
    ProfileDef {
        shapes: vec![shape],
        hearing: 0.0,
        faintest: 0.0,
        cascade: 0,
        floor: Alertness::Idle,
        ..ProfileDef::new("view")
    }
}

impl Watcher {
    pub(super) fn has_exact_cone(&self, level_answers: bool) -> bool {
        level_answers && self.on_patrol && self.profile.is_none()
    }
}

/// Where a target goes between two instants.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passing {
    key: Key,
    from: V,
    to: [f64; 3],
    length: f64,
}

impl World {
    pub(super) fn watch_cones(&mut self, last: Instant, now: Instant) {
        let Self { state, scratch, level: Some(level), profiles, senses, .. } = self else { return };
        let State { observers, targets, relations, untold, settings, ticks, .. } = state;
        // Sight ends only at a tick, so that when a target is lost does not depend on the frame rate.
        let from_tick = last.time - (*ticks as f64 - 1.0) * TICK <= MOMENT;
        let (end, seconds) = (now.time.max(last.time), (now.time - last.time).max(0.0));
        scratch.passings.clear();
        scratch.passings.extend(targets.iter().map(|(key, target)| {
            let ([x, y, _], to) =
                (between(target.was, target.def.at, last.part), between(target.was, target.def.at, now.part));
            Passing { key, from: V::new(x, y), to, length: V::new(to[0] - x, to[1] - y).length() }
        }));
        for (key, watcher) in
            observers.iter_mut().filter(|(_, watcher)| watcher.has_exact_cone(scratch.cones_are_exact))
        {
            let Some(guard) = watcher.guard.map(|index| crate::Guard::new(level, index)) else { continue };
            let Senses { def: profile, reach, .. } = &senses[watcher.senses];
            let motion = watcher.bookmark.at(guard.timeline(), last.time);
            // Across a change of motion the guard's speed is not known, so nobody is ruled out.
            let step =
                if end < motion.end { motion.velocity.abs().element_sum() * seconds } else { f64::INFINITY };
            let (eye, reach) = (motion.position(last.time), reach.max(watcher.contact) + step + 1e-6);
            watcher.is_walking = motion.velocity.length_squared() > STILL * STILL;
            scratch.catches.clear();
            let mut voice = Voice { observer: ObserverId(key), profile, events: untold };
            for &Passing { key, from, to, length } in &scratch.passings {
                let is_near = eye.distance_squared(from) <= (reach + length) * (reach + length);
                if !is_near && watcher.mind.memories.is_empty() {
                    continue;
                }
                let (subject, Some(target)) = (Subject::Target(TargetId(key)), targets.get(key)) else {
                    continue;
                };
                let is_spared = watcher.mercy(target, &profiles.def().stances, &settings.fairness).is_some();
                let caught = (is_near
                    && !is_spared
                    && State::heeds(relations, watcher.team, target.def.team))
                .then(|| {
                    let head = to[2] + target.figure(&profiles.def().stances).height;
                    guard.catches_at_height(
                        [from.x, from.y, last.time],
                        [to[0], to[1], end],
                        to[2],
                        head,
                        &scratch.open,
                    )
                });
                let was_seen = watcher.mind.find(subject).is_some_and(|memory| memory.meter.is_fed());
                match caught.flatten() {
                    Some(time) if was_seen => {
                        watcher.mind.of(subject, target.ceiling(), time).learn(to, time, Sense::Sight, 0)
                    }
                    Some(time) => scratch.catches.push((time, key, target.ceiling(), to)),
                    None if was_seen && from_tick => {
                        watcher.mind.of(subject, target.ceiling(), last.time).see(
                            profile,
                            last.time,
                            Pulse::default(),
                        );
                        watcher.mind.settle(&mut voice, last.time);
                    }
                    None => {}
                }
            }
            // A mind takes its changes in order of time.
            scratch.catches.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            for &(time, key, ceiling, at) in &scratch.catches {
                watcher.mind.advance(&mut voice, time);
                let memory = watcher.mind.of(TargetId(key).into(), ceiling, time);
                memory.see(profile, time, Pulse { rate: AT_ONCE, level: Awareness::Certain });
                memory.learn(at, time, Sense::Sight, 0);
                watcher.mind.settle(&mut voice, time);
            }
        }
    }
}
