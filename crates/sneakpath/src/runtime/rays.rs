//! Lines of sight: who needs one, whose turn it is, and who answers.

use serde::{Deserialize, Serialize};

use super::slots::Key;
use super::state::{State, Watcher};
use super::*;
use crate::{Error, Obstruction, StanceDef};

/// Names a ray that waits for the game's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RayId(u64);

impl RayId {
    /// For a ray that is answered at once and belongs to no gaze. Those of gazes are counted from 1.
    pub(super) const ASIDE: Self = Self(0);

    /// As a number, for another language or an engine's own storage.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// From [`to_bits`](Self::to_bits).
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

/// A question for the game: is the line between two points clear?
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ray {
    /// For [`World::answer_ray`].
    pub id: RayId,
    /// Who is looking. Its own body should not block the ray.
    pub observer: ObserverId,
    /// At whom, or `None` for another observer or a place. Its body should not block the ray either.
    pub target: Option<TargetId>,
    /// The eye.
    pub from: [f64; 3],
    /// The point looked at.
    pub to: [f64; 3],
}

/// A game that answers for its own geometry during [`World::step_with`].
pub trait Host {
    /// Whether nothing blocks sight along `ray`.
    fn is_clear(&mut self, ray: &Ray) -> bool;

    /// The light at a target's feet, from 0 to 1. `None`, or not a number, leaves it to the level.
    fn light(&mut self, target: TargetId, feet: [f64; 3]) -> Option<f64> {
        let _ = (target, feet);
        None
    }
}

/// What a line of sight is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Aim {
    /// A target that shows in a shape.
    Target(Key),
    /// A target in the flashlight's cone.
    Beam(Key),
    /// An ally who has been alarmed.
    Ally(Key),
}

/// An observer's attention on one thing, for as long as the cheap tests pass.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Gaze {
    pub aim: Aim,
    pub serial: u64,
    /// The tick at which the cheap tests last passed.
    pub tick: u64,
    /// The meter's rate if enough is clear, or the light that a beam adds.
    pub rate: f64,
    pub stimulus: f64,
    /// How many points there are, and how many must be clear.
    pub points: u8,
    pub needed: u8,
    /// One bit for each point: last found clear, ever answered, and being asked now.
    pub clear: u8,
    answered: u8,
    asked: u8,
    next: u8,
    /// When it began, until the first answers have settled whether it sees.
    pub fresh_since: Option<f64>,
    /// What last blocked a ray, where the level answered.
    #[serde(skip)]
    pub blocker: Option<Obstruction>,
}

impl Gaze {
    pub(super) fn new(aim: Aim, serial: u64, since: f64) -> Self {
        let (rate, stimulus, fresh_since) = (0.0, 0.0, Some(since));
        Self {
            aim,
            serial,
            tick: 0,
            rate,
            stimulus,
            points: 1,
            needed: 1,
            clear: 0,
            answered: 0,
            asked: 0,
            next: 0,
            fresh_since,
            blocker: None,
        }
    }

    fn all(&self) -> u8 {
        ((1u16 << self.points.clamp(1, 8)) - 1) as u8
    }

    pub(super) fn clear_points(&self) -> u8 {
        (self.clear & self.all()).count_ones() as u8
    }

    pub(super) fn sees(&self) -> bool {
        self.clear_points() >= self.needed
    }

    /// Whether it has had enough answers to say that it sees, or that it does not.
    pub(super) fn is_settled(&self) -> bool {
        self.sees() || self.answered & self.all() == self.all()
    }

    fn record(&mut self, point: u8, clear: bool) {
        let bit = 1 << (point % 8);
        self.clear = if clear { self.clear | bit } else { self.clear & !bit };
        (self.answered, self.asked) = (self.answered | bit, self.asked & !bit);
    }
}

/// A ray that the game has been asked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Waiting {
    ray: Ray,
    gaze: u64,
    point: u8,
    is_answered: bool,
}

/// The point that ray number `point` of a gaze from `eye` goes to.
pub(super) fn aim_point(
    state: &State,
    stances: &[StanceDef],
    eye: [f64; 3],
    aim: Aim,
    point: u8,
) -> Option<[f64; 3]> {
    let key = match aim {
        Aim::Target(key) | Aim::Beam(key) => key,
        Aim::Ally(key) => return Some(state.observers.get(key)?.eye.at),
    };
    let target = state.targets.get(key)?;
    let [x, y, z] = target.feet;
    if target.def.kind != TargetKind::Player || aim == Aim::Beam(key) {
        return Some([x, y, z + target.figure(stances).height]);
    }
    let points = &stances[target.stance].points;
    Some(body_point(eye, target.feet, points[usize::from(point) % points.len()]))
}

/// Where one of a stance's points is, on a body that is turned to face `eye`.
pub(super) fn body_point(eye: [f64; 3], [x, y, z]: [f64; 3], [right, up]: [f64; 2]) -> [f64; 3] {
    let along = glam::DVec2::new(x - eye[0], y - eye[1]).normalize_or_zero();
    [x + along.y * right, y - along.x * right, z + up]
}

impl World {
    /// Gives each gaze that wants it one ray, in turn from after the last one served, while the budget lasts.
    pub(super) fn serve_rays(&mut self, host: &mut Option<&mut dyn Host>, budget: &mut usize) {
        let Self { state, scratch, level, profiles, .. } = self;
        let (stances, unlimited) = (&profiles.def().stances, state.settings.ray_budget.is_none());
        let first = scratch.wanted.partition_point(|&(key, _, serial)| (key.index, serial) <= state.served);
        for &(key, index, serial) in scratch.wanted[first..].iter().chain(&scratch.wanted[..first]) {
            let Some(watcher) = state.observers.get(key) else { continue };
            let (mut gaze, from) = (watcher.gazes[index], watcher.eye.at);
            // With no budget a new gaze takes all its points at once, so that it starts with no lag.
            let turns = if unlimited && !gaze.is_settled() { gaze.points } else { 1 };
            for _ in 0..turns {
                let point = gaze.next % gaze.points;
                if *budget == 0 || gaze.asked >> point & 1 != 0 {
                    break;
                }
                let Some(to) = aim_point(state, stances, from, gaze.aim, point) else { break };
                (*budget, state.served, state.serial, gaze.next) =
                    (*budget - 1, (key.index, serial), state.serial + 1, point + 1);
                let target =
                    if let Aim::Target(key) | Aim::Beam(key) = gaze.aim { Some(TargetId(key)) } else { None };
                let ray = Ray { id: RayId(state.serial), observer: ObserverId(key), target, from, to };
                if state.settings.batch_rays {
                    gaze.asked |= 1 << point;
                    state.waiting.push(Waiting { ray, gaze: serial, point, is_answered: false });
                } else if let Some(host) = host {
                    gaze.record(point, host.is_clear(&ray));
                } else {
                    let blocker = level.as_ref().and_then(|level| level.obstruction(from, to, &scratch.open));
                    gaze.blocker = blocker.or(gaze.blocker);
                    gaze.record(point, blocker.is_none());
                }
            }
            if let Some(watcher) = state.observers.get_mut(key) {
                watcher.gazes[index] = gaze;
            }
        }
    }

    /// Drops the rays that have been answered, or that nobody waits for any more.
    pub(super) fn drop_stale_rays(&mut self) {
        let State { waiting, observers, .. } = &mut self.state;
        let has = |watcher: &Watcher, serial: u64| watcher.gazes.iter().any(|gaze| gaze.serial == serial);
        waiting.retain(|ray| {
            !ray.is_answered
                && observers.get(ray.ray.observer.0).is_some_and(|watcher| has(watcher, ray.gaze))
        });
    }

    /// Takes back every ray that the game has been asked.
    pub(super) fn withdraw_rays(&mut self) {
        self.state.waiting.clear();
        self.state
            .observers
            .iter_mut()
            .flat_map(|(_, watcher)| &mut watcher.gazes)
            .for_each(|gaze| gaze.asked = 0);
    }

    /// With [`Settings::batch_rays`], the rays that wait for an answer, oldest first. Their ids rise.
    pub fn pending_rays(&self) -> impl Iterator<Item = Ray> + '_ {
        self.state.waiting.iter().filter(|waiting| !waiting.is_answered).map(|waiting| waiting.ray)
    }

    /// Answers a pending ray, in this step or any later one. It counts from the senses' next tick.
    ///
    /// A ray goes stale when its target leaves the view or the world, so a game that answers late may ignore the error.
    pub fn answer_ray(&mut self, ray: RayId, clear: bool) -> Result<(), Error> {
        let State { waiting, observers, .. } = &mut self.state;
        let found = waiting
            .binary_search_by_key(&ray, |waiting| waiting.ray.id)
            .ok()
            .map(|index| &mut waiting[index]);
        let waiting = found.filter(|waiting| !waiting.is_answered).ok_or_else(|| checks::stale("ray"))?;
        let gazes =
            observers.get_mut(waiting.ray.observer.0).into_iter().flat_map(|watcher| &mut watcher.gazes);
        gazes.filter(|gaze| gaze.serial == waiting.gaze).for_each(|gaze| gaze.record(waiting.point, clear));
        waiting.is_answered = true;
        Ok(())
    }
}
