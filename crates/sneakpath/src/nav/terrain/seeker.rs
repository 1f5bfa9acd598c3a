//! What one character wants and believes, and how that changes.

use serde::{Deserialize, Serialize};

use super::def::{ObjectId, Signal};
use super::{Placed, Terrain, check};
use crate::Error;
use crate::runtime::checks::number;

/// How often an object may disappoint in one search. Without a limit, two that restock could hold a
/// character for ever.
const MOST_TRIES: u8 = 2;

/// One character's urgencies, beliefs and commitment. [`Terrain::seeker`] makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Seeker {
    /// For each need.
    pub(super) urgencies: Vec<f64>,
    /// For each of the terrain's slots.
    pub(super) memories: Vec<Memory>,
    /// The object that it is making for, and how far away that was when it chose.
    pub(super) commitment: Option<(ObjectId, f32)>,
    /// Where its last decision left it. It tells apart places that lie on one point.
    pub(super) place: Option<u32>,
}

/// What a character knows of one object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    /// That of the object, once it has been heard. With any other, the rest means nothing.
    #[serde(skip)]
    pub serial: u32,
    pub looked: bool,
    /// Its looks in this search.
    pub tries: u8,
    /// When it last looked, and a bit for each need that was met then.
    pub when: f64,
    pub met: u64,
}

impl Memory {
    /// How far what was learnt has drifted back, from 0 to 1.
    fn drift(&self, placed: &Placed, time: f64) -> f64 {
        placed.object.restock.map_or(0.0, |restock| ((time - self.when) / restock).clamp(0.0, 1.0))
    }

    fn belief(&self, placed: &Placed, need: usize, time: f64) -> f64 {
        let advertised = placed.chances[need];
        if !self.looked {
            return advertised;
        }
        let (learnt, drift) = (f64::from(u8::from(self.met >> need & 1 == 1)), self.drift(placed, time));
        learnt * (1.0 - drift) + advertised * drift
    }

    /// The belief, or 0 while it is too soon to look again at what was empty.
    pub(super) fn hope(&self, placed: &Placed, need: usize, time: f64) -> f64 {
        let was_empty = self.looked && self.met >> need & 1 == 0;
        if was_empty && (self.tries >= MOST_TRIES || self.drift(placed, time) < 0.5) {
            return 0.0;
        }
        self.belief(placed, need, time)
    }
}

impl Seeker {
    /// `None` if it has never heard the object.
    pub(super) fn memory(&self, id: ObjectId) -> Option<&Memory> {
        self.memories.get(usize::from(id.slot)).filter(|memory| memory.serial == id.serial)
    }

    /// From now on it has heard the object.
    pub(super) fn hear(&mut self, id: ObjectId) -> &mut Memory {
        let slot = usize::from(id.slot);
        if self.memories.len() <= slot {
            self.memories.resize(slot + 1, Memory::default());
        }
        if self.memories[slot].serial != id.serial {
            self.memories[slot] = Memory { serial: id.serial, ..Memory::default() };
        }
        &mut self.memories[slot]
    }

    pub(super) fn look(&mut self, id: ObjectId, met: u64, time: f64) {
        let memory = self.hear(id);
        *memory = Memory { looked: true, tries: memory.tries.saturating_add(1), when: time, met, ..*memory };
        self.commitment = None;
    }

    pub(super) fn end_search(&mut self) {
        self.memories.iter_mut().for_each(|memory| memory.tries = 0);
        self.commitment = None;
    }

    /// The needs that it feels, each with its urgency.
    pub(super) fn felt(&self) -> impl Iterator<Item = (usize, f64)> {
        self.urgencies.iter().copied().enumerate().filter(|&(_, urgency)| urgency > 0.0)
    }

    pub(super) fn most_urgent(&self) -> Option<usize> {
        self.felt().min_by(|a, b| b.1.total_cmp(&a.1)).map(|(need, _)| need)
    }
}

pub(super) fn check_time(time: f64) -> Result<(), Error> {
    number("a time", time, -1e12..=1e12)
}

impl Terrain {
    /// A character that believes what the objects advertise, and has each need's own urgency.
    pub fn seeker(&self) -> Seeker {
        let urgencies = self.needs.iter().map(|need| need.urgency).collect();
        Seeker {
            urgencies,
            memories: vec![Memory::default(); self.slots.len()],
            commitment: None,
            place: None,
        }
    }

    /// Sets the weight of one of a character's needs, from 0 to 1,000,000. Set it to 0 when the need is met.
    pub fn set_urgency(&self, seeker: &mut Seeker, need: &str, urgency: f64) -> Result<(), Error> {
        self.check_seeker(seeker)?;
        number("an urgency", urgency, check::URGENCY)?;
        let (need, first) = (check::need(&self.needs, need)?, seeker.most_urgent());
        let before = std::mem::replace(&mut seeker.urgencies[need], urgency);
        // A need that merely grows, frame by frame, must not shake a commitment.
        if (before > 0.0) != (urgency > 0.0) {
            seeker.end_search();
        } else if seeker.most_urgent() != first {
            seeker.commitment = None;
        }
        Ok(())
    }

    /// Tells one character that at `time`, in seconds, an object met the needs named in `met` and no others.
    pub fn learn(&self, seeker: &mut Seeker, object: ObjectId, met: &[&str], time: f64) -> Result<(), Error> {
        self.check_seeker(seeker)?;
        check_time(time)?;
        let placed = self.placed(object)?;
        if placed.object.signal == Signal::Entrances && !met.is_empty() {
            let message =
                format!("\"{}\" is an area attractor, which meets no need itself", placed.object.name);
            return Err(Error::new(message, "name the object in its area that does"));
        }
        let met =
            met.iter().try_fold(0, |bits, name| check::need(&self.needs, name).map(|i| bits | 1 << i))?;
        seeker.look(object, met, time);
        Ok(())
    }

    /// The probability that a character gives, at `time`, to an object meeting a need.
    pub fn belief(&self, seeker: &Seeker, object: ObjectId, need: &str, time: f64) -> Result<f64, Error> {
        self.check_seeker(seeker)?;
        check_time(time)?;
        let memory = seeker.memory(object).copied().unwrap_or_default();
        Ok(memory.belief(self.placed(object)?, check::need(&self.needs, need)?, time))
    }

    pub(super) fn check_seeker(&self, seeker: &Seeker) -> Result<(), Error> {
        if seeker.urgencies.len() == self.needs.len() {
            return Ok(());
        }
        Err(Error::new(
            "this seeker is of a terrain with other needs",
            "carry it over with `snapshot` and `restore`",
        ))
    }
}
