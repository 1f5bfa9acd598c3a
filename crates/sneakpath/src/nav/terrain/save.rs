//! A character's state as bytes: `SNEAKSKR`, a 32-bit version, a CRC-32 of the rest, and the rest in postcard's
//! encoding. Needs and objects go by name, so the terrain may be rebuilt in another order, or patched.

use serde::{Deserialize, Serialize};

use super::seeker::{Memory, Seeker, check_time};
use super::{Terrain, check};
use crate::Error;

const MAGIC: &[u8; 8] = b"SNEAKSKR";
const VERSION: u32 = 1;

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
    pub fn save(&self, seeker: &Seeker) -> Result<Vec<u8>, Error> {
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
        let body = postcard::to_stdvec(&saved).expect("plain data always encodes");
        Ok([&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat())
    }

    /// The character that [`save`](Self::save) stored. Add the objects first: needs and objects are matched by
    /// name, and what it knew of any that are gone is dropped.
    pub fn restore(&self, bytes: &[u8]) -> Result<Seeker, Error> {
        let saved = unpack(bytes)?;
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

fn unpack(bytes: &[u8]) -> Result<Saved, Error> {
    let damaged = || Error::new("this is not a whole saved seeker", "pass the bytes that `save` gave");
    let (version, rest) =
        bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or_else(damaged)?;
    let version = u32::from_le_bytes(*version);
    if version != VERSION {
        let message = format!("the saved seeker is version {version}, and this Sneakpath reads {VERSION}");
        return Err(Error::new(message, "use the release that saved it, or a later one"));
    }
    let is_whole = |(sum, body): &(&[u8; 4], &[u8])| u32::from_le_bytes(**sum) == crc32fast::hash(body);
    let is_sound = |saved: &Saved| {
        saved.urgencies.len() <= u64::BITS as usize
            && saved.urgencies.iter().all(|(_, urgency)| check::URGENCY.contains(urgency))
            && saved.memories.iter().all(|(_, memory)| check_time(memory.when).is_ok())
            && saved.commitment.as_ref().is_none_or(|(_, far)| far.is_finite())
    };
    let (_, body) = rest.split_first_chunk().filter(is_whole).ok_or_else(damaged)?;
    postcard::from_bytes(body).ok().filter(is_sound).ok_or_else(damaged)
}
