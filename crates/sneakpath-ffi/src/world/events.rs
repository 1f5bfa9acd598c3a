//! What observers know, and the events in which that changes.

use sneakpath::{Awareness, Event, EventKind, SenseLink};

use super::*;

/// How sure an observer is of one subject.
#[repr(u32)]
pub enum SneakpathAwareness {
    /// Has noticed nothing, though the meter may be part full.
    Unaware = 0,
    /// Something may be there.
    Suspicious = 1,
    /// Something is there.
    Convinced = 2,
    /// Knows what and where it is.
    Certain = 3,
}

/// How an observer came by what it knows.
#[repr(u32)]
pub enum SneakpathSense {
    /// It saw it.
    Sight = 0,
    /// It heard it.
    Hearing = 1,
    /// It smelt it.
    Smell = 2,
    /// It lost sight of it a moment ago, and is allowed to guess right.
    FreeKnowledge = 3,
    /// An ally said so.
    Speech = 4,
    /// It saw an ally react.
    Observation = 5,
    /// The game said so.
    Game = 6,
}

/// What happened to an observer, and so which fields of a SneakpathEvent count.
#[repr(u32)]
pub enum SneakpathEventKind {
    /// Its SneakpathAwareness of `subject` went `from` one level `to` another. `sense` gave it the place
    /// `at`.
    Awareness = 0,
    /// It is certain of `subject`, a target, and sees it. One Lost always follows before the next.
    Spotted = 1,
    /// A spotted `subject` has been out of sight too long, or is gone. It was last known to be `at` a place.
    Lost = 2,
    /// It is unaware again of a `subject` that it had noticed.
    Forgotten = 3,
    /// It heard or smelt a `sound` of `subject` with some `strength`. `at` is the source, or the last opening
    /// on the way from it.
    Heard = 4,
    /// Its SneakpathAlertness went `from` one level `to` another.
    Alertness = 5,
}

/// Something that happened to an observer. Fields that its kind does not name are 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathEvent {
    /// When, in the world's seconds. It may fall between steps.
    pub time: f64,
    /// To whom.
    pub observer: SneakpathObserverId,
    /// About what.
    pub subject: SneakpathSubject,
    /// Where.
    pub at: SneakpathVec3,
    /// From 1 at a sound's source to 0 at the end of its range.
    pub strength: f64,
    /// A SneakpathEventKind.
    pub kind: u32,
    /// The level before.
    pub from: u32,
    /// The level after.
    pub to: u32,
    /// A SneakpathSense.
    pub sense: u32,
    /// A SneakpathSoundKind.
    pub sound: u32,
    /// For SNEAKPATH_SOUND_KIND_OTHER, the game's own number.
    pub other: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

/// What one observer knows of one subject.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathSenseLink {
    /// Of what.
    pub subject: SneakpathSubject,
    /// Where it believes the subject is.
    pub at: SneakpathVec3,
    /// When that was so.
    pub time: f64,
    /// From 0 to 1, for a detection arc.
    pub meter: f64,
    /// A SneakpathAwareness.
    pub awareness: u32,
    /// A SneakpathSense.
    pub sense: u32,
    /// Whether it sees the subject now.
    pub in_sight: u32,
    /// How many other observers the knowledge passed through.
    pub hops: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

impl From<&Event> for SneakpathEvent {
    fn from(event: &Event) -> Self {
        use SneakpathEventKind as Kind;
        let of = |kind: Kind| Self { kind: kind as u32, ..Self::default() };
        let about = |kind, subject: Subject, at: [f64; 3]| Self {
            subject: subject.into(),
            at: at.into(),
            ..of(kind)
        };
        let fields = match event.kind {
            EventKind::Awareness { subject, from, to, sense, at, .. } => Self {
                from: from as u32,
                to: to as u32,
                sense: sense as u32,
                ..about(Kind::Awareness, subject, at)
            },
            EventKind::Spotted { target } => about(Kind::Spotted, target.into(), [0.0; 3]),
            EventKind::Lost { target, at } => about(Kind::Lost, target.into(), at),
            EventKind::Forgotten { subject } => about(Kind::Forgotten, subject, [0.0; 3]),
            EventKind::Heard { sound, subject, at, strength, .. } => {
                let (sound, other) = sounds::numbers(sound);
                Self { sound, other, strength, ..about(Kind::Heard, subject, at) }
            }
            EventKind::Alertness { from, to } => {
                Self { from: from as u32, to: to as u32, ..of(Kind::Alertness) }
            }
            _ => Self { kind: SNEAKPATH_NONE, ..Self::default() },
        };
        Self { time: event.time, observer: event.observer.into(), ..fields }
    }
}

impl From<SenseLink> for SneakpathSenseLink {
    fn from(link: SenseLink) -> Self {
        Self {
            subject: link.subject.into(),
            at: link.at.into(),
            time: link.time,
            meter: link.meter,
            awareness: link.awareness as u32,
            sense: link.sense as u32,
            in_sight: link.in_sight.into(),
            hops: link.hops.into(),
            reserved: [0; 4],
        }
    }
}

/// What the senses took in during the last step, in order of time. They stay until the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_events(
    world: SneakpathWorld,
    events: *mut SneakpathEvent,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(events, capacity, count, "events")?;
        world.read(|world| list.fill(world.events().iter().map(Into::into)))
    })
}

/// Everything that an observer has on its meters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_links(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    links: *mut SneakpathSenseLink,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(links, capacity, count, "links")?;
        world.read(|world| list.fill(world.links(observer.within(world)?).map(Into::into)))
    })
}

/// What an observer knows of one subject. While its meter is empty, all of `link` is 0, its subject too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_link(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    subject: SneakpathSubject,
    link: *mut SneakpathSenseLink,
) -> SneakpathStatus {
    call(|| {
        let found = world.read(|world| Ok(world.link(observer.within(world)?, subject.within(world)?)))?;
        Out::new(link, "link")?.set(found.map(Into::into).unwrap_or_default())
    })
}

/// A new place for sneakpath_world_set_link to make observers aware of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_new_place(
    world: SneakpathWorld,
    subject: *mut SneakpathSubject,
) -> SneakpathStatus {
    call(|| world.change(|world| Out::new(subject, "subject")?.set(world.new_place().into())))
}

/// Gives an observer this SneakpathAwareness of a subject `at` a place, with no delay. It then decays as
/// usual. SNEAKPATH_AWARENESS_UNAWARE wipes the link.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_link(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    subject: SneakpathSubject,
    awareness: u32,
    at: SneakpathVec3,
) -> SneakpathStatus {
    observers::change(world, observer, |world, id| {
        let awareness = choose(&Awareness::ALL, awareness, "SneakpathAwareness")?;
        Ok(world.set_link(id, subject.within(world)?, awareness, at.into())?)
    })
}
