//! What guards did. An event's words are fetched apart, so that its struct stays flat.

use std::ffi::c_char;

use sneakpath::guards::{GuardEvent, GuardEventKind};

use super::*;

/// What set a guard off.
#[repr(u32)]
pub enum SneakpathCause {
    /// It saw something.
    Sight = 0,
    /// It heard steps.
    Footsteps = 1,
    /// It heard something else, such as a thrown bottle or a door.
    Noise = 2,
    /// It heard a voice.
    Voice = 3,
    /// It smelt something.
    Smell = 4,
    /// It heard a shot.
    Gunfire = 5,
    /// A door was not as it should be.
    Door = 6,
    /// A window was not.
    Window = 7,
    /// A light was not.
    Light = 8,
    /// It found a body.
    Body = 9,
    /// Its partner is not where they should be.
    Missing = 10,
    /// It was told, or saw another react.
    Ally = 11,
}

/// How a guard passes on what it knows.
#[repr(u32)]
pub enum SneakpathCall {
    /// To those in earshot.
    Shout = 0,
    /// To those who carry one.
    Radio = 1,
}

/// Something that guards do together.
#[repr(u32)]
pub enum SneakpathBehaviour {
    /// They have no way to the enemy, so they watch it and cover the exits.
    Unreachable = 0,
    /// They are being picked off, so one suppresses while the rest fall back.
    Retreat = 1,
    /// Some hold the front while others go round.
    Flank = 2,
    /// The enemy is in a dead end, so they hold the only way out.
    Cornered = 3,
    /// They gather by a doorway, go in together and fan out.
    RoomEntry = 4,
}

/// A turn in a conversation.
#[repr(u32)]
pub enum SneakpathChat {
    /// The two began to talk.
    Began = 0,
    /// Their routines took them apart.
    Paused = 1,
    /// Something caught the attention of one of them.
    BrokenOff = 2,
    /// They took it up where they had left off.
    Rejoined = 3,
    /// It was finished, or never will be.
    Ended = 4,
}

/// What a guard did, and so which fields of a SneakpathGuardEvent count.
#[repr(u32)]
pub enum SneakpathGuardEventKind {
    /// It went `from` one SneakpathStage `to` another, for a `cause`.
    Stage = 0,
    /// It went `from` one SneakpathTask `to` another.
    Task = 1,
    /// It passed on what it knows, by a `call`.
    Called = 2,
    /// It was the first to notice `what` has changed `at` a point.
    Claimed = 3,
    /// It began to say the event's text, which takes `seconds`. The line may have a key, and a `tier`.
    Said = 4,
    /// The line that it was saying stopped short. The guard may have been removed.
    CutOff = 5,
    /// Its conversation with a `partner` came to a `turn`. The event's text is the conversation's name.
    Conversation = 6,
    /// It leads a group in a `behaviour` that begins now, with a `variation` and `is_again`. The event's text
    /// is the tag of the area where the enemy is.
    GroupBegan = 7,
    /// It has taken over as the leader of a `behaviour`.
    GroupLed = 8,
    /// The `behaviour` that it led is over. The guard may have been removed.
    GroupEnded = 9,
    /// It has put `what` back as it should be: a door open or a light on if `to` is 1, and shut or off if 0.
    Restored = 10,
}

/// Something that a guard did. Fields that its kind does not name are 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathGuardEvent {
    /// When, in the world's seconds.
    pub time: f64,
    /// Who.
    pub guard: SneakpathObserverId,
    /// The other in a conversation. Either may have been removed.
    pub partner: SneakpathObserverId,
    /// What was noticed or put back.
    pub what: SneakpathChanged,
    /// Where.
    pub at: SneakpathVec3,
    /// How long a line takes.
    pub seconds: f64,
    /// A SneakpathGuardEventKind.
    pub kind: u32,
    /// The stage or task before.
    pub from: u32,
    /// The stage, task or state after.
    pub to: u32,
    /// A SneakpathCause, or SNEAKPATH_NONE if it is following nothing up.
    pub cause: u32,
    /// A SneakpathCall.
    pub call: u32,
    /// For a bark, from 1 for the most specific to 3. 0 for other lines.
    pub tier: u32,
    /// A SneakpathChat.
    pub turn: u32,
    /// A SneakpathBehaviour.
    pub behaviour: u32,
    /// Which way the behaviour is played: 0 or 1.
    pub variation: u32,
    /// Whether its team has done so before.
    pub is_again: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

impl From<&GuardEvent> for SneakpathGuardEvent {
    fn from(event: &GuardEvent) -> Self {
        use GuardEventKind::*;
        use SneakpathGuardEventKind as Kind;
        let base = Self { time: event.time, guard: event.guard.into(), ..Self::default() };
        let of = |kind: Kind| Self { kind: kind as u32, ..base };
        match event.kind {
            Stage { from, to, cause } => {
                let cause = cause.map_or(SNEAKPATH_NONE, |cause| cause as u32);
                Self { from: from as u32, to: to as u32, cause, ..of(Kind::Stage) }
            }
            Task { from, to } => Self { from: from as u32, to: to as u32, ..of(Kind::Task) },
            Called { by } => Self { call: by as u32, ..of(Kind::Called) },
            Claimed { what, at } => Self { what: what.into(), at: at.into(), ..of(Kind::Claimed) },
            Said { tier, seconds, .. } => {
                Self { tier: tier.map_or(0, Into::into), seconds, ..of(Kind::Said) }
            }
            CutOff => of(Kind::CutOff),
            Conversation { with, turn, .. } => {
                Self { partner: with.into(), turn: turn as u32, ..of(Kind::Conversation) }
            }
            GroupBegan { behaviour, variation, is_again, .. } => {
                let (variation, is_again) = (variation.into(), is_again.into());
                Self { behaviour: behaviour as u32, variation, is_again, ..of(Kind::GroupBegan) }
            }
            GroupLed { behaviour } => Self { behaviour: behaviour as u32, ..of(Kind::GroupLed) },
            GroupEnded { behaviour } => Self { behaviour: behaviour as u32, ..of(Kind::GroupEnded) },
            Restored { what, to } => Self { what: what.into(), to: to.into(), ..of(Kind::Restored) },
            _ => Self { kind: SNEAKPATH_NONE, ..base },
        }
    }
}

fn words(
    world: SneakpathWorld,
    index: u32,
    list: List<c_char>,
    pick: impl FnOnce(&GuardEventKind) -> Option<&str>,
) -> Result {
    read(world, |guards| {
        let event = guards.events().get(index as usize).ok_or_else(|| no_such("event", index))?;
        list.write(pick(&event.kind).unwrap_or_default())
    })
}

/// What the guards did in the last step, in order. They stay until the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_events(
    world: SneakpathWorld,
    events: *mut SneakpathGuardEvent,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(events, capacity, count, "events")?;
        read(world, |guards| list.fill(guards.events().iter().map(Into::into)))
    })
}

/// The text of the event at this index among the last step's. It is empty if the event has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_event_text(
    world: SneakpathWorld,
    index: u32,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        words(world, index, List::new(text, capacity, count, "text")?, |kind| match kind {
            GuardEventKind::Said { text, .. } | GuardEventKind::Conversation { name: text, .. } => Some(text),
            GuardEventKind::GroupBegan { place, .. } => place.as_deref(),
            _ => None,
        })
    })
}

/// The playbook's key for the line said in the event at this index, for finding a recording. It is empty if
/// there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_event_key(
    world: SneakpathWorld,
    index: u32,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        words(world, index, List::new(text, capacity, count, "text")?, |kind| match kind {
            GuardEventKind::Said { key, .. } => key.as_deref(),
            _ => None,
        })
    })
}
