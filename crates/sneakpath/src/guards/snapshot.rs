//! Saving the guards with their world, and carrying on from that.
//!
//! The frame is a world's, with the tag `SNEAKGRD`. It holds no level, map or playbook, only checksums of them, so
//! that whatever points into one is dropped if that has been patched since.

use crc32fast::Hasher;
use serde::{Deserialize, Serialize};

use super::cases::Work;
use super::*;
use crate::nav::DoorState;
use crate::runtime::frame::{Frame, damaged};
use crate::runtime::sanity::HIGHEST_COUNT;

const DOOR_STATES: [DoorState; 3] = [DoorState::Open, DoorState::Shut, DoorState::Locked];

#[derive(Serialize, Deserialize)]
struct Saved {
    world: Vec<u8>,
    crew: Crew,
    /// For each of the map's doors, an index into [`DOOR_STATES`].
    doors: Vec<u8>,
    ground: u32,
}

/// Whether what outlasts a patch keeps the rules that a step relies on.
fn is_whole(crew: &Crew) -> bool {
    crew.serial <= HIGHEST_COUNT
        && crew.members.is_sorted_by(|a, b| a.id < b.id)
        && crew.members.iter().all(|member| member.stride.is_sound())
}

impl Guards {
    /// The whole state of the guards and their world, for [`restore`](Self::restore).
    pub fn snapshot(&self) -> Vec<u8> {
        let states = (0..).map_while(|door| self.map.door(door));
        let doors = states.map(|state| DOOR_STATES.iter().take_while(|&&other| other != state).count() as u8);
        Frame::GUARDS.seal(&Saved {
            world: self.world.snapshot(),
            crew: self.crew.clone(),
            doors: doors.collect(),
            ground: self.ground_checksum(),
        })
    }

    /// Carries on from a snapshot, with the same ids. Make the guards from the same level or map, profiles and
    /// playbook first. If those have been patched, plans that may no longer fit are made again. On an error the
    /// guards are as they were.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), Error> {
        let Saved { world, crew, doors, ground } = Frame::GUARDS.open(snapshot)?;
        if !is_whole(&crew) {
            return Err(damaged());
        }
        self.world.restore(&world)?;
        self.crew = crew;
        self.events.clear();
        for who in 0..self.crew.members.len() {
            self.crew.members[who].archetype = self.archetype(self.crew.members[who].id);
        }
        if ground == self.ground_checksum() && self.has_sound_plans() {
            for (door, state) in doors.into_iter().enumerate() {
                DOOR_STATES.get(usize::from(state)).map(|&state| self.map.set_door(door, state));
            }
        } else {
            self.sync_doors();
            self.drop_plans();
        }
        Ok(())
    }

    /// Whether the plans keep the rules that a step relies on, and point only at what the map has.
    fn has_sound_plans(&self) -> bool {
        let crew = &self.crew;
        let is_sound = |case: &Case| match &case.work {
            Work::Inquiry(_) => true,
            Work::Search(search) => {
                search.doorstep.is_sound() && self.whereabouts.suits(&search.chances, search.from.is_some())
            }
            Work::Fight(fight) => fight.is_sound(),
        };
        let mut places = crew.members.iter().filter_map(|member| member.beat.place);
        crew.cases.iter().all(is_sound) && places.all(|(place, _)| (place as usize) < self.map.places().len())
    }

    /// Of everything that the crew's places, chokes, posts and ways were worked out from.
    fn ground_checksum(&self) -> u32 {
        let add = |sum: &mut Hasher, numbers: &[f64]| {
            numbers.iter().for_each(|number| sum.update(&number.to_le_bytes()))
        };
        let [map, level] = self.checksums.get_or_init(|| {
            let (graph, [mut map, mut level]) = (&*self.map.graph, <[Hasher; 2]>::default());
            for (place, at) in (0..).zip(&graph.places) {
                add(&mut map, at);
                for step in graph.steps(place) {
                    add(&mut map, &[step.to.into(), step.gate.into(), step.out.into()]);
                }
            }
            self.world.level().into_iter().for_each(|own| level.update(own.def().to_toml().as_bytes()));
            [map, level]
        });
        let mut sum = map.clone();
        for choke in self.world.areas().map_or(&[][..], |areas| areas.chokes()) {
            add(&mut sum, choke.ends.as_flattened());
            add(&mut sum, &[choke.areas[0] as f64, choke.areas[1] as f64, choke.walkable.into()]);
        }
        sum.combine(level);
        sum.finalize()
    }

    /// Leaves each guard what it knows, and has it work out afresh what to do about that.
    fn drop_plans(&mut self) {
        for member in &mut self.crew.members {
            (member.goal, member.beat) = Default::default();
            member.stride.forget_way();
            member.home.iter_mut().for_each(|home| home.meeting = None);
        }
        for case in &mut self.crew.cases {
            if let Some((behaviour, guard)) = case.behaviour() {
                let (time, kind) = (self.world.time(), GuardEventKind::GroupEnded { behaviour });
                self.crew.untold.push(GuardEvent { time, guard, kind });
            }
            match &mut case.work {
                Work::Inquiry(inquiry) => *inquiry = Default::default(),
                Work::Search(search) => **search = Default::default(),
                Work::Fight(fight) => **fight = Default::default(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, the layout has changed: see "Changing a format" in docs/stability.md.
    #[test]
    fn every_byte_of_a_stored_snapshot_is_read() {
        let folder =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/guards/fixtures")).unwrap();
        let paths = folder.map(|entry| entry.unwrap().path());
        let stored: Vec<_> = paths.filter(|path| path.to_string_lossy().ends_with("-v1.bin")).collect();
        assert!(stored.len() >= 9);
        for path in stored {
            let bytes = std::fs::read(&path).unwrap();
            let saved: Saved = Frame::GUARDS.open(&bytes).unwrap();
            assert!(Frame::GUARDS.seal(&saved) == bytes, "{}", path.display());
        }
    }
}
