//! Opening doors, holding them, and shutting them again.

use super::*;
use crate::nav::DoorState;
use crate::nav::map::ground::Ground;
use crate::world::geometry::plane::Segment;

/// A guard shuts a door from this many metres beyond it, unless another is within the second of it.
const THROUGH: [f64; 2] = [0.7, 1.5];
/// A body whose centre is this close to a door, in metres, keeps it from shutting.
const IN_THE_WAY: f64 = 0.2;
/// The metres that a guard stands back from a shut door, for each one who will be there before it.
const STANDS_BACK: f64 = 2.5;
/// Seconds to open a door of the game's own.
const USUAL_TIME: f64 = 1.0;

/// A leg names one door, and may cross another beside it. That one gets a leg of its own, with no length.
pub(super) fn name_every_leaf(ground: &Ground, stride: &mut Stride) {
    for index in (0..stride.legs.len()).rev() {
        let Leg { to, door: Some(named), .. } = stride.legs[index] else { continue };
        let from = stride.legs.get(index + 1).map_or(stride.rail, |before| before.to);
        let line = Segment::new(flat(from), flat(to));
        ground.doors_near(ground.deck_at(from), &line, 0.0, |door, prism| {
            if door as usize != named && prism.outline.touches(&line) {
                stride.legs.insert(index + 1, Leg { to: from, link: None, door: Some(door as usize) });
            }
        });
    }
}

/// A way that begins or ends with the body against a door has no need to open it, unless it goes through.
pub(super) fn spare_those_beside_the_ends(ground: &Ground, stride: &mut Stride) {
    let (rail, legs) = (stride.rail, &mut stride.legs);
    for door in [legs.first(), legs.last()].map(|leg| leg?.door).into_iter().flatten() {
        let outline = &ground.level.0.walls.doors[door].outline;
        let line = |index: usize| {
            Segment::new(flat(legs.get(index + 1).map_or(rail, |before| before.to)), flat(legs[index].to))
        };
        if !(0..legs.len()).any(|index| outline.touches(&line(index))) {
            legs.iter_mut().filter(|leg| leg.door == Some(door)).for_each(|leg| leg.door = None);
        }
    }
}

impl Guards {
    pub(super) fn is_shut(&self, door: usize) -> bool {
        self.world.doors_as_set().get(door) == Some(&false)
    }

    /// Whether the level has a door standing open, so that nobody shuts it behind them.
    fn stands_open(&self, door: usize) -> bool {
        self.world.level().and_then(|level| level.def().doors.get(door)).is_some_and(|door| door.open)
    }

    fn open_door(&mut self, stride: &mut Stride, door: usize) {
        if self.use_door(door, true).is_ok() && !self.stands_open(door) && !stride.opened.contains(&door) {
            stride.opened.push(door);
        }
        // One that was locked on a guard must not be a wall to the way that is planned next.
        if self.map.door(door) == Some(DoorState::Locked) {
            self.sync_doors();
        }
    }

    /// One that a patrol is holding takes no time.
    pub(super) fn work_door(&mut self, stride: &mut Stride, door: usize, seconds: f64) {
        let def = self.world.level().and_then(|level| level.def().doors.get(door));
        let time = def.map_or(USUAL_TIME, |def| def.time);
        stride.worked = if self.is_shut(door) { stride.worked + seconds } else { 0.0 };
        if self.is_shut(door) && (stride.worked >= time || self.world.door(door) == Some(true)) {
            stride.worked = 0.0;
            self.open_door(stride, door);
        }
    }

    /// Whether a guard hangs back from a shut door that others are about to open. A room entry has its own order,
    /// and nobody dawdles in a fight.
    pub(super) fn waits_for_door(&self, who: usize, stride: &Stride) -> bool {
        let next_door = |stride: &Stride| stride.legs.iter().rev().find_map(|leg| leg.door);
        let member = &self.crew.members[who];
        let is_free = member.task != Task::Enter && member.stage != Stage::Combat;
        let Some(door) = next_door(stride).filter(|&door| is_free && self.is_shut(door)) else {
            return false;
        };
        let Some(middle) = self.place_of(Changed::Door(door)) else { return false };
        let own = apart(member.at(), middle);
        let is_before = |&(other, them): &(usize, &Member)| {
            next_door(&them.stride) == Some(door) && (apart(them.at(), middle), other) < (own, who)
        };
        own < STANDS_BACK * self.crew.members.iter().enumerate().filter(is_before).count() as f64
    }

    /// Keeps open the doors that a guard's patrol has it holding, as it leaves that patrol.
    pub(super) fn take_over_doors(&mut self, who: usize) {
        let (member, mut held) = (&mut self.crew.members[who], Vec::new());
        if let Some((level, guard)) = self.world.level().zip(self.world.level_guard(member.id)) {
            level.patrol_holds_open(guard.index(), self.world.time(), |door| held.push(door));
        }
        let mut stride = std::mem::take(&mut member.stride);
        held.retain(|&door| self.is_shut(door));
        held.into_iter().for_each(|door| self.open_door(&mut stride, door));
        self.crew.members[who].stride = stride;
    }

    /// Pushes back a door that has been shut on a guard, or across a patrol that counts on its being open.
    pub(super) fn keep_doors_open(&mut self, who: usize) {
        let mut stride = std::mem::take(&mut self.crew.members[who].stride);
        let is_on_patrol = self.crew.members[who].act == Act::Patrol;
        if is_on_patrol {
            stride.astride.clear();
        }
        if is_on_patrol && stride.is_moving {
            self.doors_round(stride.rail, |door| {
                stride.astride.extend(self.stands_open(door).then_some(door))
            });
        }
        while let Some(door) = stride.astride.pop() {
            if self.is_shut(door) {
                self.open_door(&mut stride, door);
            }
        }
        self.crew.members[who].stride = stride;
    }

    /// Calls `visit` with each door of the level that a body at a point is in.
    fn doors_round(&self, at: [f64; 3], mut visit: impl FnMut(usize)) {
        let Some(ground) = self.map.graph.ground.as_ref().filter(|_| self.map.door(0).is_some()) else {
            return;
        };
        ground.doors_near(
            ground.deck_at(at),
            &Segment::new(flat(at), flat(at)),
            IN_THE_WAY,
            |door, prism| {
                if prism.outline.is_within(flat(at), IN_THE_WAY) {
                    visit(door as usize);
                }
            },
        );
    }

    fn is_near_door(&self, door: usize, at: [f64; 3], metres: f64) -> bool {
        match self.world.level().and_then(|level| level.0.walls.doors.get(door)) {
            Some(prism) => {
                (at[2] - prism.heights.low).abs() < 1.5 && prism.outline.is_within(flat(at), metres)
            }
            None => self.place_of(Changed::Door(door)).is_some_and(|middle| apart(middle, at) < metres),
        }
    }

    /// Shuts the doors that a guard is through, or leaves them to whoever is following. In an alarm it leaves them open.
    pub(super) fn shut_behind(&mut self, who: usize, stride: &mut Stride) {
        let Member { act, stage, posture: Posture { at, .. }, .. } = self.crew.members[who];
        if act != Act::Patrol && !stride.is_climbing {
            // It must be able to get back to its rail too.
            for at in [at].into_iter().chain((stride.aside != [0.0; 2]).then_some(stride.rail)) {
                self.doors_round(at, |door| stride.astride.extend((!self.is_shut(door)).then_some(door)));
            }
        }
        let Stride { opened, legs, .. } = stride;
        opened.retain(|&door| {
            if stage >= Stage::Sure || self.is_shut(door) {
                return false;
            }
            let is_ahead = legs.iter().rev().take(3).any(|leg| leg.door == Some(door));
            if is_ahead || act != Act::Patrol && self.is_near_door(door, at, THROUGH[0]) {
                return true;
            }
            let follows = |&other: &usize| {
                let member = &self.crew.members[other];
                let metres = if matches!(member.act, Act::Go { .. }) { THROUGH[1] } else { THROUGH[0] };
                other != who && member.act != Act::Patrol && self.is_near_door(door, member.at(), metres)
            };
            match (0..self.crew.members.len()).find(follows) {
                Some(other) if self.crew.members[other].stride.opened.contains(&door) => {}
                Some(other) => self.crew.members[other].stride.opened.push(door),
                None => drop(self.use_door(door, false)),
            }
            false
        });
    }

    /// Puts a door or a light as the guards expect it, but shuts no door on a guard.
    pub(super) fn put_back(&mut self, what: Changed) {
        match (what, self.crew.changes.usual(what)) {
            (Changed::Door(door), Some(open)) => {
                let is_in_it = |member: &Member| self.is_near_door(door, member.at(), IN_THE_WAY);
                let is_blocked = !open && self.crew.members.iter().any(is_in_it);
                if !is_blocked {
                    self.world.set_door(door, open, None).ok();
                }
            }
            (Changed::Light(light), Some(on)) => drop(self.world.set_light(light, on)),
            _ => {}
        }
    }
}
