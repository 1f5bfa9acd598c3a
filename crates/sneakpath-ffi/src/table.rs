//! The values behind handles. A handle is a kind, a generation and a slot, so a wrong one is only ever a
//! number that matches nothing. Slots never move or go, so finding one takes no lock that other handles
//! share.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError, RwLock, TryLockError};

use crate::status::{Fault, Result, SneakpathStatus};

/// The low bits of a handle are its slot. The next 32 are the generation, and the top 8 the kind.
const SLOT_BITS: u32 = 24;
const SLOT_MASK: u64 = (1 << SLOT_BITS) - 1;

/// What a table holds. The numbers are far from 0 and -1, which are the likeliest wrong handles.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Level = 0x51,
    Profiles,
    Playbook,
    Areas,
    World,
    NavMap,
    Pathfinder,
    UnseenRoute,
    Analysis,
    Map,
}

/// Each has its own cache line, so that threads with different worlds do not slow each other.
#[repr(align(64))]
struct Slot<T> {
    /// The handle that it answers to, or 0. It changes only under the write lock.
    handle: AtomicU64,
    value: RwLock<Option<Box<T>>>,
}

struct Spare {
    /// The next handle of each slot that has been freed.
    freed: Vec<u64>,
    used: u64,
}

pub(crate) struct Table<T> {
    kind: Kind,
    name: &'static str,
    /// Block `n` has 2ⁿ slots, numbered from 2ⁿ.
    blocks: [OnceLock<Box<[Slot<T>]>>; SLOT_BITS as usize],
    spare: Mutex<Spare>,
}

/// The block of a handle's slot, and its place there.
fn locate(handle: u64) -> Option<(usize, usize)> {
    let number = (handle & SLOT_MASK) as usize;
    number.checked_ilog2().map(|block| (block as usize, number - (1 << block)))
}

impl<T> Table<T> {
    pub(crate) const fn new(kind: Kind, name: &'static str) -> Self {
        let spare = Mutex::new(Spare { freed: Vec::new(), used: 0 });
        Self { kind, name, blocks: [const { OnceLock::new() }; SLOT_BITS as usize], spare }
    }

    pub(crate) fn add(&self, value: T) -> Result<u64> {
        let mut spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let handle = spare.freed.pop().or_else(|| {
            spare.used += 1;
            (spare.used <= SLOT_MASK).then_some((self.kind as u64) << 56 | spare.used)
        });
        drop(spare);
        let full =
            || Fault::invalid(format_args!("there are {SLOT_MASK} {} handles", self.name), "free some");
        let (handle, (block, place)) = handle.zip(handle.and_then(locate)).ok_or_else(full)?;
        let empty = |_| Slot { handle: AtomicU64::new(0), value: RwLock::new(None) };
        let slot = &self.blocks[block].get_or_init(|| (0..1 << block).map(empty).collect())[place];
        // Only a thread that is about to find its handle stale can hold this, so the wait is a moment.
        let mut held = slot.value.write().unwrap_or_else(PoisonError::into_inner);
        *held = Some(Box::new(value));
        slot.handle.store(handle, Ordering::Release);
        Ok(handle)
    }

    /// Checked before the lock is taken, so that a stale handle does not make the slot's new owner busy, and
    /// again after, in case it was freed in between.
    #[inline]
    fn lock<'a, G>(
        &'a self,
        handle: u64,
        take: impl FnOnce(&'a RwLock<Option<Box<T>>>) -> Result<G, TryLockError<G>>,
    ) -> Result<(&'a Slot<T>, G)> {
        let is_current = |slot: &Slot<T>| slot.handle.load(Ordering::Acquire) == handle;
        let slot = locate(handle).and_then(|(block, place)| self.blocks[block].get()?.get(place));
        let slot = slot.filter(|slot| is_current(slot)).ok_or_else(|| self.stale(handle))?;
        match take(&slot.value) {
            _ if !is_current(slot) => Err(self.stale(handle)),
            Ok(held) => Ok((slot, held)),
            Err(TryLockError::WouldBlock) => Err(Fault::new(
                SneakpathStatus::Busy,
                format_args!("this {} is in use by another call", self.name),
                "use it from one thread at a time, and not from its own callbacks",
            )),
            Err(TryLockError::Poisoned(_)) => Err(Fault::new(
                SneakpathStatus::Panicked,
                format_args!("the library failed earlier while changing this {}", self.name),
                "free it and make another",
            )),
        }
    }

    #[cold]
    fn stale(&self, handle: u64) -> Fault {
        let why = match handle >> 56 {
            _ if handle == 0 => "is 0",
            kind if kind == self.kind as u64 => "has been freed",
            _ => "is of another kind, or was never made",
        };
        let message = format_args!("the {} handle {why}", self.name);
        Fault::new(SneakpathStatus::StaleHandle, message, "pass one that was made and has not been freed")
    }

    #[inline]
    pub(crate) fn read<R>(&self, handle: u64, work: impl FnOnce(&T) -> Result<R>) -> Result<R> {
        let (_, held) = self.lock(handle, RwLock::try_read)?;
        work(held.as_deref().ok_or_else(|| self.stale(handle))?)
    }

    #[inline]
    pub(crate) fn change<R>(&self, handle: u64, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        let (_, mut held) = self.lock(handle, RwLock::try_write)?;
        work(held.as_deref_mut().ok_or_else(|| self.stale(handle))?)
    }

    pub(crate) fn free(&self, handle: u64) -> Result {
        if handle == 0 {
            return Ok(());
        }
        let (slot, mut held) = self.lock(handle, |value| match value.try_write() {
            Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
            other => other,
        })?;
        slot.handle.store(0, Ordering::Release);
        slot.value.clear_poison();
        let value = held.take();
        drop(held);
        // A slot whose generations have run out is not used again.
        let next = Some(handle + (1 << SLOT_BITS)).filter(|next| next >> 56 == handle >> 56);
        self.spare.lock().unwrap_or_else(PoisonError::into_inner).freed.extend(next);
        drop(value);
        Ok(())
    }
}

impl<T: Clone> Table<T> {
    /// A copy, which for the runtime's shared data costs a count.
    pub(crate) fn get(&self, handle: u64) -> Result<T> {
        self.read(handle, |value| Ok(value.clone()))
    }

    /// The same where 0 means none.
    pub(crate) fn optional(&self, handle: u64) -> Result<Option<T>> {
        (handle != 0).then(|| self.get(handle)).transpose()
    }
}
