//! Opens each shut door where the body comes to touch it, and shuts it once the body is clear, as a replay does.

use super::Move;
use super::trial::{Body, Trial};
use crate::walk::ROUNDING;
use crate::world::geometry::plane::{Segment, V};
use crate::{Sound, SoundKind};

pub(super) const NO_DOOR: u32 = u32::MAX;
/// The metres by which the body stops short of a door, and passes it before shutting it.
const HAIR: f64 = 1e-5;
/// The metres that it may have gone since a wait for that to count. A replay allows 1.
const LEAF: f64 = 0.9;

impl Trial<'_> {
    fn door_reach(&self, deck: u32) -> f64 {
        self.ground.room(deck as usize).radius() - ROUNDING
    }

    /// The next door to open or shut on a straight walk, after the share of the walk that comes first.
    pub(super) fn next_door(&self, body: &Body, to: V) -> Option<(f64, u32)> {
        let (path, reach, mut next) = (Segment::new(body.flat(), to), self.door_reach(body.deck), None);
        let hair = HAIR / path.along().length().max(1e-12);
        self.ground.doors_near(body.deck as usize, &path, reach + 0.01, |door, prism| {
            let span = prism.outline.passed(&path, reach);
            let part = match body.held.contains(&door) {
                true if span.is_empty() || span.low > 10.0 * hair => 0.0,
                true if span.high < 1.0 => (span.high + hair).min(1.0),
                false if !span.is_empty() && !self.forecast.stands_open(door) => (span.low - hair).max(0.0),
                _ => return,
            };
            if next.is_none_or(|(least, _)| part < least) {
                next = Some((part, door));
            }
        });
        // A walk of no length would open and shut a door for ever.
        next.filter(|&(_, door)| hair < 1.0 || body.held.contains(&door))
    }

    pub(super) fn touches_shut_door(&self, deck: u32, at: V) -> bool {
        let (spot, reach, mut touches) = (Segment::new(at, at), self.door_reach(deck), false);
        self.ground.doors_near(deck as usize, &spot, reach + 0.01, |door, prism| {
            touches |= !self.forecast.stands_open(door) && !prism.outline.passed(&spot, reach).is_empty();
        });
        touches
    }

    /// Shuts a door that the body holds, or else opens it.
    pub(super) fn work(&mut self, body: &mut Body, door: u32) -> Option<()> {
        let (level, index, opens) = (&self.ground.level, door as usize, !body.held.contains(&door));
        let def = &level.def().doors[index];
        if opens {
            self.map.toll(door, 1.0).is_finite().then_some(())?;
            // Any wait at the door counts, so one serves both leaves of a double door.
            let (place, seconds) = body.knocked;
            let is_other_leaf =
                body.held != [NO_DOOR; 2] && seconds >= def.time && place.distance(body.flat()) < LEAF;
            if !is_other_leaf {
                if body.rested < def.time {
                    self.wait(body, body.time + def.time - body.rested + 1e-5)?;
                }
                body.knocked = (body.flat(), body.rested);
            }
        }
        let [old, new] = if opens { [NO_DOOR, door] } else { [door, NO_DOOR] };
        *body.held.iter_mut().find(|held| **held == old)? = new;
        if let Some(moves) = &mut self.moves {
            if moves.last().is_none_or(|last| last.opens.or(last.shuts).is_some()) {
                let stance = moves.last().map_or("walk", |last| &last.stance);
                moves.push(Move::to(body, stance.to_owned(), None));
            }
            let last = moves.last_mut()?;
            *(if opens { &mut last.opens } else { &mut last.shuts }) = Some(index);
        }
        self.make(body, body.time, Sound::new(SoundKind::Door, level.door_position(index), def.noise))
    }
}
