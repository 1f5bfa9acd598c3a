//! Things that are not as they should be. Each can be noticed for a while, and belongs to its first witness.

use serde::{Deserialize, Serialize};

use super::step::Sight;
use super::talk::Moment;
use super::*;
use crate::{Subject, TargetId};

/// Seconds between a guard's looks for changes, and the metres that they reach.
const LOOK: f64 = 0.25;
const REACH: f64 = 10.0;
/// The most changes that are remembered. The oldest go first.
const MOST: usize = 4096;

/// Something that has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Changed {
    /// The door with this index.
    Door(usize),
    /// The window with this index.
    Window(usize),
    /// The light with this index.
    Light(usize),
    /// This target, which is a body.
    Body(TargetId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Change {
    pub what: Changed,
    /// On the floor under it.
    pub at: [f64; 3],
    pub expires: f64,
    pub witness: Option<ObserverId>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Changes {
    pub open: Vec<Change>,
    /// Each door and light as it was at the last step, and as the guards last left it.
    doors: Vec<[bool; 2]>,
    lights: Vec<[bool; 2]>,
}

impl Changes {
    pub(super) fn new(world: &World) -> Self {
        let both = |states: &[bool]| states.iter().map(|&state| [state; 2]).collect();
        Self { open: Vec::new(), doors: both(world.doors_as_set()), lights: both(world.lights_as_set()) }
    }

    pub(super) fn is_body(&self, subject: Subject) -> bool {
        self.open.iter().any(|change| matches!(change.what, Changed::Body(body) if subject == body.into()))
    }

    /// Whether this is a body that a guard has found.
    pub(super) fn is_found(&self, subject: Subject) -> bool {
        let mut found = self.open.iter().filter(|change| change.witness.is_some());
        found.any(|change| matches!(change.what, Changed::Body(body) if subject == body.into()))
    }

    /// A door or a light by this point that a guard has noticed, and that has not been put back.
    pub(super) fn claimed_near(&self, at: [f64; 3]) -> Option<(Changed, [f64; 3])> {
        let fits = |change: &&Change| {
            matches!(change.what, Changed::Door(_) | Changed::Light(_)) && change.witness.is_some()
        };
        self.open
            .iter()
            .filter(fits)
            .find(|change| apart(change.at, at) < 1.0)
            .map(|change| (change.what, change.at))
    }

    /// How the guards expect a door or a light to be.
    pub(super) fn usual(&self, what: Changed) -> Option<bool> {
        match what {
            Changed::Door(door) => self.doors.get(door).map(|states| states[1]),
            Changed::Light(light) => self.lights.get(light).map(|states| states[1]),
            _ => None,
        }
    }

    /// Takes a door or a light to be as it should be.
    pub(super) fn accept(&mut self, what: Changed, state: bool) {
        match what {
            Changed::Door(door) => self.doors.get_mut(door).into_iter().for_each(|states| states[1] = state),
            Changed::Light(light) => {
                self.lights.get_mut(light).into_iter().for_each(|states| states[1] = state)
            }
            _ => {}
        }
        self.open.retain(|change| change.what != what);
    }
}

impl Guards {
    pub(super) fn raise(&mut self, what: Changed, at: [f64; 3]) {
        let tuning = self.playbook.tuning();
        let lifetime = match what {
            Changed::Door(_) => tuning.door_lasts,
            Changed::Window(_) => tuning.window_lasts,
            Changed::Light(_) => tuning.light_lasts,
            Changed::Body(_) => tuning.body_lasts,
        };
        let (expires, open) = (self.world.time() + lifetime, &mut self.crew.changes.open);
        open.retain(|change| change.what != what);
        open.drain(..(open.len() + 1).saturating_sub(MOST));
        open.push(Change { what, at, expires, witness: None });
    }

    /// Raises a change for each door and light that somebody else has worked, and drops it if they put it back.
    pub(super) fn note_changes(&mut self) {
        let count = self.world.doors_as_set().len();
        self.crew.changes.doors.resize(count, [false; 2]);
        self.crew.changes.lights.resize(self.world.lights_as_set().len(), [false; 2]);
        let mut doors_moved = false;
        for index in 0..count + self.crew.changes.lights.len() {
            let Changes { doors, lights, .. } = &mut self.crew.changes;
            let (what, states, state) = match index.checked_sub(count) {
                None => (Changed::Door(index), &mut doors[index], self.world.doors_as_set()[index]),
                Some(light) => (Changed::Light(light), &mut lights[light], self.world.lights_as_set()[light]),
            };
            if std::mem::replace(&mut states[0], state) != state {
                doors_moved |= index < count;
                match (state != states[1]).then(|| self.place_of(what)).flatten() {
                    Some(at) => self.raise(what, at),
                    None => self.crew.changes.open.retain(|change| change.what != what),
                }
            }
        }
        if doors_moved {
            self.sync_doors();
        }
    }

    /// The floor under one of the level's doors or lights, or under a door in the game's own areas.
    pub(super) fn place_of(&self, what: Changed) -> Option<[f64; 3]> {
        let level = self.world.level();
        match what {
            Changed::Door(door) if level.is_some_and(|level| door < level.def().doors.len()) => {
                level.map(|level| level.door_position(door)).map(|[x, y, z]| [x, y, z - 1.0])
            }
            Changed::Door(door) => {
                let choke = self.world.areas()?.chokes().iter().find(|choke| choke.door == Some(door))?;
                let [[x0, y0], [x1, y1]] = choke.ends;
                Some([0.5 * (x0 + x1), 0.5 * (y0 + y1), choke.heights[0]])
            }
            Changed::Light(light) => {
                let def = &level?.def().lights[light];
                Some([def.at[0], def.at[1], level?.elevation(def.floor.as_deref())?])
            }
            _ => None,
        }
    }

    pub(super) fn witness_changes(&mut self, seconds: f64, sight: Sight) {
        let mut index = 0;
        while let Some(&change) = self.crew.changes.open.get(index) {
            let witness = change.witness.and_then(|id| self.index(id).ok());
            let is_gone = matches!(change.what, Changed::Body(body) if self.world.target(body).is_none());
            let is_dealt_with = witness.is_some_and(|who| {
                let member = &self.crew.members[who];
                member.case.is_none() && member.lead.is_none()
                    || member.stage == Stage::Combat && !member.calls.is_pending()
            });
            if is_gone || is_dealt_with || witness.is_none() && self.now() > change.expires {
                self.close(change.what);
                continue;
            }
            if witness.is_none() {
                self.crew.changes.open[index].witness = None;
                let sees =
                    |who: &usize| self.is_due(*who, LOOK, seconds) && self.notices(*who, &change, sight);
                if let Some(who) = (0..self.crew.members.len()).find(sees) {
                    self.claim(who, index);
                }
            }
            index += 1;
        }
    }

    /// Has the guards take no more notice of something.
    pub(super) fn close(&mut self, what: Changed) {
        let state = match what {
            Changed::Door(door) => self.world.doors_as_set().get(door) == Some(&true),
            Changed::Light(light) => self.world.light(light) == Some(true),
            _ => false,
        };
        self.crew.changes.accept(what, state);
        if let Changed::Body(body) = what {
            // It may have been removed, which is as good.
            self.world.change_target(body, |body| (body.exposure, body.smell) = (0.0, 0.0)).ok();
        }
    }

    /// Bodies are found by the senses, like any target. The rest take one look.
    fn notices(&self, who: usize, change: &Change, sight: Sight) -> bool {
        let member = &self.crew.members[who];
        if apart(member.at(), change.at) > REACH || member.stage == Stage::Combat || !member.archetype.talks {
            return false;
        }
        self.world.glance(member.id).is_some_and(|glance| match change.what {
            Changed::Body(_) => false,
            Changed::Light(light) => {
                let def = self.world.level().and_then(|level| level.def().lights.get(light));
                // Nobody has to be facing a lamp to know that its light has gone from round them.
                let is_bathed = def.is_some_and(|def| apart(member.at(), change.at) < def.range);
                glance.at_lamp(change.at, def.map_or(2.5, |def| def.height), is_bathed, sight)
            }
            _ => glance.at_fitting(change.at, sight),
        })
    }

    pub(super) fn claim_body(&mut self, who: usize, subject: Subject) {
        let is_it = |change: &Change| matches!(change.what, Changed::Body(body) if subject == body.into());
        if let Some(change) =
            self.crew.changes.open.iter_mut().find(|change| is_it(change) && change.witness.is_none())
        {
            change.witness = Some(self.crew.members[who].id);
            let Change { what, at, .. } = *change;
            self.tell(who, GuardEventKind::Claimed { what, at });
        }
    }

    /// A guard at its routine goes to look. One who has been alarmed takes it as proof, and a search moves there.
    /// One who is busy with another suspicion, or cannot move, only remarks on it.
    fn claim(&mut self, who: usize, index: usize) {
        let Member { id, lead, worst, archetype, .. } = self.crew.members[who];
        let Change { what, at, .. } = self.crew.changes.open[index];
        self.crew.changes.open[index].witness = Some(id);
        self.tell(who, GuardEventKind::Claimed { what, at });
        let cause = match what {
            Changed::Door(_) => Cause::Door,
            Changed::Window(_) => Cause::Window,
            _ => Cause::Light,
        };
        if !archetype.moves
            || lead.is_some_and(|lead| lead.stage == Stage::Suspicious && apart(lead.at, at) > 4.0)
        {
            self.cue(who, Moment::Remark, cause);
        } else {
            self.suspect(who, cause, if worst >= Stage::Sure { Stage::Sure } else { Stage::Suspicious }, at);
        }
    }
}
