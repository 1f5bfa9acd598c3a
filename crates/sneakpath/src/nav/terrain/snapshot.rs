//! A character's state as bytes. Needs and objects go by name, so the terrain may be rebuilt in another order,
//! or patched.

use serde::{Deserialize, Serialize};

use super::seeker::{Memory, Seeker, check_time};
use super::{Terrain, check};
use crate::Error;
use crate::runtime::frame::{Frame, damaged};

#[derive(Serialize, Deserialize)]
struct Saved {
    urgencies: Vec<(String, f64)>,
    /// The bits of each `met` follow `urgencies`.
    memories: Vec<(String, Memory)>,
    commitment: Option<(String, f32)>,
    place: Option<u32>,
}

impl Terrain {
    /// A character's whole state, for [`restore`](Self::restore).
    pub fn snapshot(&self, seeker: &Seeker) -> Result<Vec<u8>, Error> {
        self.check_seeker(seeker)?;
        let saved = Saved {
            urgencies: self
                .needs
                .iter()
                .map(|need| need.name.clone())
                .zip(seeker.urgencies.clone())
                .collect(),
            memories: self
                .objects()
                .filter_map(|(id, object)| Some((object.name.clone(), *seeker.memory(id)?)))
                .collect(),
            commitment: seeker.commitment.and_then(|(id, far)| Some((self.object(id)?.name.clone(), far))),
            place: seeker.place,
        };
        Ok(Frame::SEEKER.seal(&saved))
    }

    /// The character that [`snapshot`](Self::snapshot) stored. Add the objects first: needs and objects are matched by
    /// name, and what it knew of any that are gone is dropped.
    pub fn restore(&self, snapshot: &[u8]) -> Result<Seeker, Error> {
        let saved = Some(Frame::SEEKER.open(snapshot)?).filter(is_sound).ok_or_else(damaged)?;
        let mut seeker = self.seeker();
        let needs: Vec<_> =
            saved.urgencies.iter().map(|(name, _)| check::need(&self.needs, name).ok()).collect();
        let kept = || needs.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?)));
        kept().for_each(|(old, new)| seeker.urgencies[new] = saved.urgencies[old].1);
        let find = |name: &str| self.objects().find(|(_, object)| object.name == name).map(|(id, _)| id);
        for (name, memory) in &saved.memories {
            if let Some(id) = find(name) {
                let met = kept().fold(0, |bits, (old, new)| bits | (memory.met >> old & 1) << new);
                *seeker.hear(id) = Memory { serial: id.serial, met, ..*memory };
            }
        }
        seeker.commitment = saved.commitment.and_then(|(name, far)| Some((find(&name)?, far)));
        seeker.place = saved.place;
        Ok(seeker)
    }
}

fn is_sound(saved: &Saved) -> bool {
    saved.urgencies.len() <= u64::BITS as usize
        && saved.urgencies.iter().all(|(_, urgency)| check::URGENCY.contains(urgency))
        && saved.memories.iter().all(|(_, memory)| check_time(memory.when).is_ok())
        && saved.commitment.as_ref().is_none_or(|(_, far)| far.is_finite())
}
