//! What a game tells the guards besides poses.

use super::member::Going;
use super::*;
use crate::nav::DoorState;
use crate::runtime::checks;
use crate::{Sound, SoundKind, Target, TargetId, TargetKind};

/// How far a body's smell carries, in metres, for a guard whose `smell` is 1.
const BODY_SMELL: f64 = 2.0;

impl Guards {
    /// Says that a guard cannot get to where it was sent. Its group plans round that.
    pub fn cannot_reach(&mut self, guard: ObserverId) -> Result<(), Error> {
        let (who, now) = (self.index(guard)?, self.now());
        if let Some((_, going @ Going::UnderWay(..))) = &mut self.crew.members[who].goal {
            *going = Going::Failed(now);
        }
        Ok(())
    }

    /// Removes a guard, cutting off any alarm that it has not yet raised, and leaves its body as a target that
    /// the game may move or remove. To leave none, use [`World::remove_observer`].
    pub fn take_down(&mut self, guard: ObserverId) -> Result<TargetId, Error> {
        let at = self.world.posture(guard).ok_or_else(|| checks::stale("guard"))?.at;
        let team = self.world.team(guard).unwrap_or(1).wrapping_sub(1);
        let body = self.world.add_target(Target {
            team,
            smell: BODY_SMELL,
            ..Target::new(TargetKind::Object, at)
        })?;
        let case = self.index(guard).ok().and_then(|who| self.crew.members[who].case);
        self.crew
            .cases
            .iter_mut()
            .filter(|own| Some(own.facts.number) == case)
            .for_each(|case| case.facts.losses = case.facts.losses.saturating_add(1));
        let is_fighting = |member: &&Member| member.case == case && member.stage == Stage::Combat;
        let is_known = self
            .crew
            .members
            .iter()
            .filter(is_fighting)
            .any(|member| member.id != guard && self.index(member.id).is_ok());
        self.world.remove_observer(guard)?;
        self.raise(Changed::Body(body), at);
        // Those who fought beside it know already, and would look foolish finding it later.
        if is_known {
            self.close(Changed::Body(body));
        }
        Ok(body)
    }

    /// Says that a guard has fired. Its allies in earshot learn what it knows.
    pub fn fire(&mut self, guard: ObserverId) -> Result<(), Error> {
        let Member { lead, posture, .. } = self.crew.members[self.index(guard)?];
        let (range, [x, y, z]) = (self.playbook.tuning().gunfire_range, posture.at);
        match lead.map(|lead| self.world.call(guard, lead.subject, SoundKind::Gunfire, range)) {
            Some(Ok(())) => Ok(()),
            _ => self.world.make_sound(Sound::new(SoundKind::Gunfire, [x, y, z + 1.0], range)),
        }
    }

    /// Says that something standing on the floor `at` a point has changed. Doors and lights that are worked through
    /// the world, and the bodies that [`take_down`](Self::take_down) leaves, need no such call.
    pub fn report(&mut self, what: Changed, at: [f64; 3]) -> Result<(), Error> {
        checks::point(at)?;
        if let Changed::Body(body) = what {
            self.world.target(body).ok_or_else(|| checks::stale("target"))?;
        }
        self.raise(what, at);
        Ok(())
    }

    /// Opens or shuts a door as a guard's doing, so that no guard wonders at it.
    pub fn use_door(&mut self, door: usize, open: bool) -> Result<(), Error> {
        self.world.set_door(door, open, None)?;
        self.crew.changes.accept(Changed::Door(door), open);
        Ok(())
    }

    /// Locks a door against the guards for whenever it is shut, or unlocks it. Patrols take no notice.
    pub fn lock_door(&mut self, door: usize, is_locked: bool) -> Result<(), Error> {
        self.map.set_door(door, if is_locked { DoorState::Locked } else { DoorState::Shut })?;
        let locks = &mut self.crew.locks;
        locks.resize(locks.len().max(door + 1), None);
        locks[door] = Some(is_locked);
        self.sync_doors();
        Ok(())
    }

    /// Keeps the locks that a game put on its map before handing it over.
    pub(super) fn adopt_locks(&mut self) {
        self.crew.locks = self.map.locks().to_vec();
        self.sync_doors();
    }

    /// Has the map's doors as the world and the locks have them. A patrol holds a door for too short a time to count.
    pub(super) fn sync_doors(&mut self) {
        for door in 0.. {
            let Some(was) = self.map.door(door) else { break };
            let is_open = self.world.doors_as_set().get(door).copied().unwrap_or(was == DoorState::Open);
            let state = match self.crew.locks.get(door) {
                _ if is_open => DoorState::Open,
                Some(Some(true)) => DoorState::Locked,
                Some(Some(false)) => DoorState::Shut,
                _ => self.map.closed(door),
            };
            self.map.set_door(door, state).ok();
        }
    }
}
