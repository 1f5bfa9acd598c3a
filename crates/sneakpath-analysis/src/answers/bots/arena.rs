//! One bot's try against the guards, up to the goal or the moment that it is caught.

use std::sync::{Mutex, PoisonError};

use sneakpath::guards::{GuardEventKind, Guards, Playbook, Stage};
use sneakpath::{EventKind, Fault, Level, Route, Target, Walk, World};

use super::{BotCatch, STAGE};
use crate::Error;
use crate::plain::is_plain;
use crate::task::{Watcher, report};

/// The longest step of live guards, in seconds. Their senses tick 60 times a second whatever it is.
const STEP: f64 = 0.1;
/// No step is shorter, in seconds.
const SLIVER: f64 = 1e-6;
/// The player and the world cost about as much as this many guards.
const OVERHEAD: f64 = 5.0;
/// The work of an exact replay, as a part of that of a live run.
const REPLAY: f64 = 0.05;

pub(super) enum Ending {
    Unnoticed,
    /// It got through, though a guard was at least suspicious.
    Noticed,
    /// `part` is how much of its time had passed, from 0 to 1.
    Caught {
        catch: BotCatch,
        part: f64,
    },
}

pub(super) struct Arena<'a> {
    pub level: &'a Level,
    watcher: Watcher<'a>,
    /// One-cone guards on a flat plan keep to their patrols until they catch, so a replay is exact.
    is_replayed: bool,
    /// Guards that are not in use, each with its snapshot of time 0. Restoring saves making their map again.
    idle: Mutex<Vec<(Guards, Vec<u8>)>>,
}

impl<'a> Arena<'a> {
    pub fn new(level: &'a Level, watcher: Watcher<'a>) -> Self {
        Self { level, watcher, is_replayed: is_plain(level), idle: Mutex::default() }
    }

    /// About what a try at `route` costs, in seconds of one live guard.
    pub fn work(&self, route: &Route) -> f64 {
        let guards = self.level.guards().len() as f64 + OVERHEAD;
        route.duration().max(1.0) * guards * if self.is_replayed { REPLAY } else { 1.0 }
    }

    /// `done` is the progress to report meanwhile.
    pub fn play(&self, (route, walk): &(Route, Walk), done: f64) -> Result<Ending, Error> {
        report(self.watcher, STAGE, done)?;
        if self.is_replayed {
            return match self.level.replay(route) {
                Ok(()) => Ok(Ending::Unnoticed),
                Err(Fault::Caught { guard, time }) => {
                    Ok(caught(route, walk, &self.level.def().guards[guard].name, time))
                }
                Err(fault) => Err(Error::refused(format!("a bot lost its way: {fault}"), "ask for 0 bots")),
            };
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let (mut guards, outset) = spare.map_or_else(|| self.muster(), Ok)?;
        guards.restore(&outset)?;
        let ending = self.live(&mut guards, route, walk, done);
        idle().push((guards, outset));
        ending
    }

    fn muster(&self) -> Result<(Guards, Vec<u8>), Error> {
        let mut guards = Guards::new(World::new(self.level)?, Playbook::default())?;
        guards.set_mover(true);
        let outset = guards.snapshot();
        Ok((guards, outset))
    }

    fn live(&self, guards: &mut Guards, route: &Route, walk: &Walk, done: f64) -> Result<Ending, Error> {
        let player = guards.world_mut().add_target(Target::at(feet(route, walk, 0.0)))?;
        let moves = walk.doors().iter();
        let mut doors: Vec<_> =
            moves.flat_map(|used| [(used.opens, true, used.door), (used.shuts, false, used.door)]).collect();
        doors.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut doors, mut now, mut ending) = (doors.into_iter().peekable(), 0.0, Ending::Unnoticed);
        for (leg, &[.., end]) in route.points[1..].iter().enumerate() {
            report(self.watcher, STAGE, done)?;
            if let Some(stance) = route.stances.get(leg) {
                guards.world_mut().set_stance(player, stance)?;
            }
            while now < end - SLIVER {
                while let Some((_, open, door)) = doors.next_if(|change| change.0 <= now + SLIVER) {
                    guards.world_mut().set_door(door, open, Some(player))?;
                }
                // A target moves straight within a step, so none may span a corner or a door's moving.
                let next = (now + STEP).min(doors.peek().map_or(end, |change| change.0.min(end)));
                guards.world_mut().move_target(player, feet(route, walk, next))?;
                guards.step(next - now)?;
                now = next;
                let world = guards.world();
                let spotted =
                    world.events().iter().filter(|e| e.kind == EventKind::Spotted { target: player });
                if let Some(first) = spotted.min_by(|a, b| a.time.total_cmp(&b.time)) {
                    let guard = world.guard_name(first.observer).unwrap_or_default();
                    return Ok(caught(route, walk, guard, first.time));
                }
                let stirs =
                    |kind: &_| matches!(kind, GuardEventKind::Stage { to, .. } if *to > Stage::Unaware);
                if guards.events().iter().any(|event| stirs(&event.kind)) {
                    ending = Ending::Noticed;
                }
            }
        }
        Ok(ending)
    }
}

fn feet(route: &Route, walk: &Walk, time: f64) -> [f64; 3] {
    walk.feet(time.clamp(0.0, route.duration())).expect("a walk covers the whole of its route")
}

fn caught(route: &Route, walk: &Walk, guard: &str, time: f64) -> Ending {
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let catch =
        BotCatch { at: feet(route, walk, time).map(rounded), time: rounded(time), guard: guard.to_owned() };
    Ending::Caught { catch, part: (time / route.duration().max(SLIVER)).min(1.0) }
}
