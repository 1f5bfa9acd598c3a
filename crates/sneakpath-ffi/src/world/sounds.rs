//! Sounds and speech.

use sneakpath::{Sound, SoundKind};

use super::*;

/// What a sound means.
#[repr(u32)]
pub enum SneakpathSoundKind {
    /// Not a sound, but it spreads like one.
    Smell = 0,
    /// Made by the world for every target that walks.
    Footstep = 1,
    /// A door opened or shut.
    Door = 2,
    /// Something thrown, dropped or broken.
    Impact = 3,
    /// A voice.
    Speech = 4,
    /// A shot.
    Gunfire = 5,
    /// A meaning of the game's own, with a number to tell which.
    Other = 6,
}

/// One sound. Begin with sneakpath_sound_default.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathSound {
    /// Where it is made.
    pub at: SneakpathVec3,
    /// How far it carries in the open for ordinary hearing, in metres.
    pub range: f64,
    /// Whom it gives away. With none, as for a thrown bottle, guards become aware of the place.
    pub source: SneakpathTargetId,
    /// A SneakpathSoundKind.
    pub kind: u32,
    /// For SNEAKPATH_SOUND_KIND_OTHER, the game's own number.
    pub other: u32,
    /// From 0 to 255. Of the sounds that reach a guard at one tick, it heeds only those of the highest.
    pub priority: u32,
    /// Zeros.
    pub reserved: [u32; 5],
}

/// In the order of `SneakpathSoundKind`.
fn kinds(other: u32) -> [SoundKind; 7] {
    use SoundKind::*;
    [Smell, Footstep, Door, Impact, Speech, Gunfire, Other(other)]
}

/// A `SneakpathSoundKind`, and the game's own number.
pub(crate) fn numbers(kind: SoundKind) -> (u32, u32) {
    let other = if let SoundKind::Other(other) = kind { other } else { 0 };
    (index(kinds(other).iter().position(|&known| known == kind)), other)
}

/// A sound of a SneakpathSoundKind with that kind's usual priority. Give it a place and a range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_sound_default(kind: u32, sound: *mut SneakpathSound) -> SneakpathStatus {
    call(|| {
        let priority =
            Sound::new(choose(&kinds(0), kind, "SneakpathSoundKind")?, [0.0; 3], 0.0).priority.into();
        Out::new(sound, "sound")?.set(SneakpathSound { kind, priority, ..Default::default() })
    })
}

/// Makes a sound, which guards hear at the senses' next tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_make_sound(
    world: SneakpathWorld,
    sound: *const SneakpathSound,
) -> SneakpathStatus {
    call(|| {
        let given = raw::read(sound, "sound")?;
        unused(&given.reserved)?;
        let kind = choose(&kinds(given.other), given.kind, "SneakpathSoundKind")?;
        let mut sound = Sound::new(kind, given.at.into(), given.range);
        sound.priority = byte(given.priority, "a sound's priority")?;
        world.change(|world| {
            sound.source = given.source.optional(world)?;
            Ok(world.make_sound(sound)?)
        })
    })
}

/// Has an observer say what it knows of a subject, in a voice that carries `range` metres. Those of its team
/// who hear become as sure as it is.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_speak(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    subject: SneakpathSubject,
    range: f64,
) -> SneakpathStatus {
    observers::change(world, observer, |world, id| Ok(world.speak(id, subject.within(world)?, range)?))
}
