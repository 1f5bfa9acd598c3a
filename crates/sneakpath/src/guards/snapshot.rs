//! Saving the guards with their world, and carrying on from that.
//!
//! The frame is a world's, with the tag `SNEAKGRD`. It holds no level, map or playbook, only checksums of them, so
//! that whatever points into one is dropped if that has been patched since.

use serde::{Deserialize, Serialize};

use super::cases::Work;
use super::*;
use crate::nav::DoorState;
use crate::runtime::frame::Frame;

const DOOR_STATES: [DoorState; 3] = [DoorState::Open, DoorState::Shut, DoorState::Locked];

#[derive(Serialize, Deserialize)]
struct Saved {
    world: Vec<u8>,
    crew: Crew,
    /// For each of the map's doors, an index into [`DOOR_STATES`].
    doors: Vec<u8>,
    ground: u32,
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
        self.world.restore(&world)?;
        self.crew = crew;
        self.events.clear();
        for who in 0..self.crew.members.len() {
            self.crew.members[who].archetype = self.archetype(self.crew.members[who].id);
        }
        if ground == self.ground_checksum() {
            for (door, state) in doors.into_iter().enumerate() {
                DOOR_STATES.get(usize::from(state)).map(|&state| self.map.set_door(door, state));
            }
        } else {
            self.sync_doors();
            self.drop_plans();
        }
        Ok(())
    }

    /// Of everything that the crew's places, chokes, posts and ways were worked out from.
    fn ground_checksum(&self) -> u32 {
        let (graph, mut sum) = (&*self.map.graph, crc32fast::Hasher::new());
        let mut add = |numbers: &[f64]| numbers.iter().for_each(|number| sum.update(&number.to_le_bytes()));
        for (place, at) in (0..).zip(&graph.places) {
            add(at);
            graph
                .steps(place)
                .iter()
                .for_each(|step| add(&[step.to.into(), step.gate.into(), step.out.into()]));
        }
        for choke in self.world.areas().map_or(&[][..], |areas| areas.chokes()) {
            add(choke.ends.as_flattened());
            add(&[choke.areas[0] as f64, choke.areas[1] as f64, choke.walkable.into()]);
        }
        self.world.level().into_iter().for_each(|level| sum.update(level.def().to_toml().as_bytes()));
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
