//! Seeing why guards do what they do.

use std::ffi::c_char;

use sneakpath::guards::{Account, Call, Chance, GuardLine};

use super::*;
use crate::world::explain::SneakpathDebugLine;

/// What a line from sneakpath_guards_debug_lines shows.
#[repr(u32)]
pub enum SneakpathGuardLineKind {
    /// From a guard to where it has been sent.
    Goal = 0,
    /// A leg of the way that the built-in mover is taking there.
    Path = 1,
    /// From a guard to what it should look at.
    Look = 2,
    /// From a guard to what it should fire at.
    Fire = 3,
    /// From a position that a guard holds, or is going to, to what it watches from there.
    Post = 4,
    /// From a guard to the place that it is following up.
    Lead = 5,
    /// From a guard to a change that it was the first to notice.
    Claim = 6,
}

/// A guard's state of mind.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathAccount {
    /// What it is following up, if it has a `cause`.
    pub subject: SneakpathSubject,
    /// Where it believes that was.
    pub at: SneakpathVec3,
    /// When, in the world's seconds.
    pub time: f64,
    /// When it took up its task.
    pub since: f64,
    /// The seconds that are left to silence it before it shouts, or -1 if it is not about to.
    pub shouts_in: f64,
    /// The same for its radio.
    pub radios_in: f64,
    /// Who leads its group's `behaviour`, or none.
    pub leader: SneakpathObserverId,
    /// With whom it has begun a conversation and not ended it, or none.
    pub partner: SneakpathObserverId,
    /// A SneakpathStage.
    pub stage: u32,
    /// A SneakpathTask.
    pub task: u32,
    /// A SneakpathCause, or SNEAKPATH_NONE if it is following nothing up.
    pub cause: u32,
    /// Whether it sees the subject now.
    pub in_sight: u32,
    /// A SneakpathBehaviour, or SNEAKPATH_NONE.
    pub behaviour: u32,
    /// How many others are following up the same thing.
    pub others: u32,
    /// Zeros.
    pub reserved: [u32; 8],
}

/// One place of a search's probability map.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathChance {
    /// Tells one search from another. It stays the same while the search lasts.
    pub search: u64,
    /// The place.
    pub at: SneakpathVec3,
    /// How likely it is. Those of one search add up to 1.
    pub chance: f64,
}

impl From<Account> for SneakpathAccount {
    fn from(account: Account) -> Self {
        let wait =
            |by| account.calls.iter().find(|(call, _)| *call == by).map_or(-1.0, |&(_, seconds)| seconds);
        let mut out = Self {
            since: account.since,
            shouts_in: wait(Call::Shout),
            radios_in: wait(Call::Radio),
            partner: account.conversation.as_ref().map(|&(_, partner, _)| partner.into()).unwrap_or_default(),
            stage: account.stage as u32,
            task: account.task as u32,
            cause: SNEAKPATH_NONE,
            behaviour: SNEAKPATH_NONE,
            others: account.with.len() as u32,
            ..Self::default()
        };
        if let Some(belief) = &account.belief {
            (out.subject, out.at, out.time) = (belief.subject.into(), belief.at.into(), belief.time);
            (out.cause, out.in_sight) = (belief.cause as u32, belief.in_sight.into());
        }
        if let Some((behaviour, leader)) = account.group {
            (out.behaviour, out.leader) = (behaviour as u32, leader.into());
        }
        out
    }
}

fn explain(world: SneakpathWorld, guard: SneakpathObserverId) -> Result<Account> {
    read(world, |guards| Ok(guards.explain(guard.within(guards.world())?)?))
}

/// What a guard believes, what it is doing about that, and with whom.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_explain(
    world: SneakpathWorld,
    guard: SneakpathObserverId,
    account: *mut SneakpathAccount,
) -> SneakpathStatus {
    call(|| Out::new(account, "account")?.set(explain(world, guard)?.into()))
}

/// The same as sentences, whose words may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_explain_text(
    world: SneakpathWorld,
    guard: SneakpathObserverId,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| List::new(text, capacity, count, "text")?.write(&explain(world, guard)?.to_string()))
}

/// Lines for every guard's orders and leads, with both ends at the height of the feet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_debug_lines(
    world: SneakpathWorld,
    lines: *mut SneakpathDebugLine,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let mut list = List::new(lines, capacity, count, "lines")?;
        read(world, |guards| {
            guards.debug_lines(|GuardLine { kind, guard, from, to, .. }| {
                let (observer, from, to) = (guard.into(), from.into(), to.into());
                list.push(SneakpathDebugLine { observer, from, to, kind: kind as u32, detail: 0 });
            });
            list.finish()
        })
    })
}

/// Each place that a search has not ruled out, one search after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_debug_chances(
    world: SneakpathWorld,
    chances: *mut SneakpathChance,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let mut list = List::new(chances, capacity, count, "chances")?;
        read(world, |guards| {
            guards.debug_chances(|Chance { search, at, chance, .. }| {
                list.push(SneakpathChance { search, at: at.into(), chance });
            });
            list.finish()
        })
    })
}
