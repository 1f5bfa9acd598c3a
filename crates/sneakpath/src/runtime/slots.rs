//! Ids that go stale when what they name is removed, and the lists that hand them out.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Key {
    pub index: u32,
    generation: u32,
}

/// Names a guard, a camera or anything else with senses in one [`World`](super::World).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObserverId(pub(super) Key);

/// Names a player, a body or anything else to be sensed in one [`World`](super::World).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TargetId(pub(super) Key);

macro_rules! bits {
    ($($id:ident),*) => {$(
        impl $id {
            /// As a number, for another language or an engine's own storage. It is never 0.
            pub fn to_bits(self) -> u64 {
                u64::from(self.0.generation) << 32 | u64::from(self.0.index)
            }

            /// From [`to_bits`](Self::to_bits). A number that names nothing gives a stale id.
            pub fn from_bits(bits: u64) -> Self {
                Self(Key { index: bits as u32, generation: (bits >> 32) as u32 })
            }
        }
    )*};
}

bits!(ObserverId, TargetId);

/// A new item takes the lowest free slot, so ids depend on nothing that a snapshot leaves out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Slots<T>(Vec<(u32, Option<T>)>);

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Slots<T> {
    pub(super) fn add(&mut self, item: T) -> Key {
        let index = self.0.iter().position(|(_, item)| item.is_none()).unwrap_or_else(|| {
            self.0.push((0, None));
            self.0.len() - 1
        });
        let slot = &mut self.0[index];
        *slot = (slot.0.wrapping_add(1).max(1), Some(item));
        Key { index: index as u32, generation: slot.0 }
    }

    pub(super) fn remove(&mut self, key: Key) -> Option<T> {
        self.0.get_mut(key.index as usize).filter(|slot| slot.0 == key.generation)?.1.take()
    }

    pub(super) fn get(&self, key: Key) -> Option<&T> {
        self.0.get(key.index as usize).filter(|slot| slot.0 == key.generation)?.1.as_ref()
    }

    pub(super) fn get_mut(&mut self, key: Key) -> Option<&mut T> {
        self.0.get_mut(key.index as usize).filter(|slot| slot.0 == key.generation)?.1.as_mut()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Key, &T)> + Clone + Clone {
        (0..).zip(&self.0).filter_map(|(index, (generation, item))| {
            Some((Key { index, generation: *generation }, item.as_ref()?))
        })
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (Key, &mut T)> {
        (0..).zip(&mut self.0).filter_map(|(index, (generation, item))| {
            Some((Key { index, generation: *generation }, item.as_mut()?))
        })
    }
}
