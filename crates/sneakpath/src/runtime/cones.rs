//! A level's guards with a `view`. On patrol they catch exactly as replay says, at any instant and not only at ticks.

use super::mind::Voice;
use super::state::{State, Watcher, between};
use super::step::Instant;
use super::*;
use crate::senses::awareness::Pulse;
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

impl World {
    pub(super) fn watch_cones(&mut self, last: Instant, now: Instant) {
        let Self { state, scratch, level: Some(level), profiles, senses, .. } = self else { return };
        let State { observers, targets, relations, untold, settings, .. } = state;
        for (key, watcher) in
            observers.iter_mut().filter(|(_, watcher)| watcher.has_exact_cone(scratch.cones_are_exact))
        {
            let Some(guard) = watcher.guard.map(|index| crate::Guard::new(level, index)) else { continue };
            let profile = &senses[watcher.senses].def;
            let mut voice = Voice { observer: ObserverId(key), profile, events: untold };
            for (target_key, target) in targets.iter() {
                let (from, to) = (
                    between(target.was, target.def.at, last.part),
                    between(target.was, target.def.at, now.part),
                );
                let subject = Subject::Target(TargetId(target_key));
                let is_spared = settings.fairness.seen_first
                    && !watcher.has_been_on_screen
                    && target.def.kind == TargetKind::Player;
                let caught =
                    (State::heeds(relations, watcher.team, target.def.team) && !is_spared).then(|| {
                        let head = to[2] + target.figure(&profiles.def().stances).height;
                        guard.catches_at_height(
                            [from[0], from[1], last.time],
                            [to[0], to[1], now.time.max(last.time)],
                            to[2],
                            head,
                            &scratch.open,
                        )
                    });
                if let Some(time) = caught.flatten() {
                    watcher.mind.advance(&mut voice, time);
                    let memory = watcher.mind.of(subject, target.ceiling(), time);
                    memory.see(profile, time, Pulse { rate: 1.0, level: Awareness::Certain });
                    memory.meter.set(profile, time, Awareness::Certain);
                    memory.learn(to, time, Sense::Sight, 0);
                    watcher.mind.settle(&mut voice, time);
                } else if watcher.mind.find(subject).is_some_and(|memory| memory.meter.is_fed()) {
                    watcher.mind.of(subject, target.ceiling(), last.time).see(
                        profile,
                        last.time,
                        Pulse::default(),
                    );
                    watcher.mind.settle(&mut voice, last.time);
                }
            }
        }
    }
}
