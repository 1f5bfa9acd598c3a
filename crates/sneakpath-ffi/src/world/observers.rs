//! Adding, moving and questioning observers.

use std::ffi::c_char;

use sneakpath::{Alertness, Observer, Posture};

use super::*;

/// How wound up an observer is, whatever the cause.
#[repr(u32)]
pub enum SneakpathAlertness {
    /// At ease.
    Idle = 0,
    /// On edge.
    Wary = 1,
    /// Looking for someone.
    Searching = 2,
    /// Fighting.
    Combat = 3,
}

/// How a flashlight is switched.
#[repr(u32)]
pub enum SneakpathFlashlight {
    /// Dark.
    Off = 0,
    /// Lit.
    On = 1,
    /// By the observer's alertness, as at first.
    Automatic = 2,
}

/// How an observer stands.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathPosture {
    /// Its feet.
    pub at: SneakpathVec3,
    /// Where the body faces, in degrees counter-clockwise from east.
    pub heading: f64,
    /// Degrees that the head is turned to the left of the body.
    pub head_turn: f64,
    /// Degrees that the head is tilted up, from -90 to 90.
    pub head_pitch: f64,
}

/// Something with senses. Begin with sneakpath_observer_default.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathObserver {
    /// How it stands at first.
    pub posture: SneakpathPosture,
    /// The name of its profile. "guard" by default.
    pub profile: *const c_char,
    /// From 0 to 255, and 1 by default. It heeds targets of other teams, and learns from observers of its
    /// own.
    pub team: u32,
    /// Zeros.
    pub reserved: [u32; 5],
}

/// How an observer will stand when the next step ends.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathObserverMove {
    /// Who.
    pub observer: SneakpathObserverId,
    /// How.
    pub posture: SneakpathPosture,
}

/// An observer as it is now.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathObserverState {
    /// Who.
    pub observer: SneakpathObserverId,
    /// How it stands.
    pub posture: SneakpathPosture,
    /// A SneakpathAlertness.
    pub alertness: u32,
    /// Whether its flashlight is lit.
    pub flashlight: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

impl From<SneakpathPosture> for Posture {
    fn from(posture: SneakpathPosture) -> Self {
        Self::new(posture.at.into(), posture.heading).with_head(posture.head_turn, posture.head_pitch)
    }
}

impl From<Posture> for SneakpathPosture {
    fn from(Posture { at, heading, head_turn, head_pitch, .. }: Posture) -> Self {
        Self { at: at.into(), heading, head_turn, head_pitch }
    }
}

fn state(world: &World, id: ObserverId) -> Option<SneakpathObserverState> {
    Some(SneakpathObserverState {
        observer: id.into(),
        posture: world.posture(id)?.into(),
        alertness: world.alertness(id)? as u32,
        flashlight: world.flashlight(id)?.into(),
        reserved: [0; 4],
    })
}

/// Changes one observer.
pub(super) fn change(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    work: impl FnOnce(&mut World, ObserverId) -> Result,
) -> SneakpathStatus {
    call(|| world.change(|world| work(world, observer.within(world)?)))
}

/// A guard at the origin, facing east.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_observer_default(observer: *mut SneakpathObserver) -> SneakpathStatus {
    call(|| {
        let Observer { posture, team, .. } = Observer::new("", [0.0; 3], 0.0);
        let (posture, profile, team) = (posture.into(), c"guard".as_ptr(), team.into());
        Out::new(observer, "observer")?.set(SneakpathObserver { posture, profile, team, reserved: [0; 5] })
    })
}

/// Adds an observer that the game moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_add_observer(
    world: SneakpathWorld,
    observer: *const SneakpathObserver,
    id: *mut SneakpathObserverId,
) -> SneakpathStatus {
    call(|| {
        let (given, out) = (raw::read(observer, "observer")?, Out::new(id, "id")?);
        unused(&given.reserved)?;
        let mut observer = Observer::new(raw::string(given.profile, "profile")?, [0.0; 3], 0.0);
        (observer.posture, observer.team) = (given.posture.into(), byte(given.team, "a team")?);
        world.change(|world| out.set(world.add_observer(observer)?.into()))
    })
}

/// Removes an observer. The next step's events end whatever it was aware of.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_remove_observer(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
) -> SneakpathStatus {
    change(world, observer, |world, id| Ok(world.remove_observer(id)?))
}

/// Every observer as it is now. A level's guards come first, in the level's order, until some are removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_observers(
    world: SneakpathWorld,
    states: *mut SneakpathObserverState,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(states, capacity, count, "states")?;
        world.read(|world| list.fill(world.observers().filter_map(|id| state(world, id))))
    })
}

/// One observer as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_observer(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    state: *mut SneakpathObserverState,
) -> SneakpathStatus {
    call(|| {
        let found = world.read(|world| Ok(self::state(world, ObserverId::from_bits(observer.bits))))?;
        Out::new(state, "state")?.set(found.ok_or_else(|| Fault::stale("observer"))?)
    })
}

/// The level's guard of this name. It is refused if there is none, or it has been removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_guard(
    world: SneakpathWorld,
    name: *const c_char,
    id: *mut SneakpathObserverId,
) -> SneakpathStatus {
    call(|| {
        let (name, out) = (raw::string(name, "name")?, Out::new(id, "id")?);
        let fix = "use the name of one of the level's guards that has not been removed";
        let missing = || Fault::invalid(format_args!("the world has no guard named {name:?}"), fix);
        world.read(|world| out.set(world.guard(name).ok_or_else(missing)?.into()))
    })
}

/// The name of an observer that is one of the level's guards. For any other it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_guard_name(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(text, capacity, count, "text")?;
        world.read(|world| list.write(world.guard_name(observer.within(world)?).unwrap_or_default()))
    })
}

/// Says how an observer will stand when the next step ends. A level's guard leaves its patrol.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_move_observer(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    posture: *const SneakpathPosture,
) -> SneakpathStatus {
    change(world, observer, |world, id| Ok(world.move_observer(id, raw::read(posture, "posture")?.into())?))
}

/// The same for many at once. Each good move is made, and the status is the first bad one's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_move_observers(
    world: SneakpathWorld,
    moves: *const SneakpathObserverMove,
    count: u32,
) -> SneakpathStatus {
    call(|| {
        let moves = raw::slice(moves, count, "moves")?;
        world.change(|world| {
            each(moves, |item| {
                let moved =
                    world.move_observer(ObserverId::from_bits(item.observer.bits), item.posture.into());
                moved.map_err(|error| item.observer.within(world).err().unwrap_or_else(|| error.into()))
            })
        })
    })
}

/// Puts a level's guard back where its patrol has got to.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_resume_patrol(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
) -> SneakpathStatus {
    change(world, observer, |world, id| Ok(world.resume_patrol(id)?))
}

/// Sets an observer's SneakpathAlertness. It then calms as usual.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_alertness(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    alertness: u32,
) -> SneakpathStatus {
    change(world, observer, |world, id| {
        Ok(world.set_alertness(id, choose(&Alertness::ALL, alertness, "SneakpathAlertness")?)?)
    })
}

/// Switches the flashlight of an observer whose profile has one, by a SneakpathFlashlight.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_flashlight(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    flashlight: u32,
) -> SneakpathStatus {
    change(world, observer, |world, id| {
        Ok(world.set_flashlight(
            id,
            choose(&[Some(false), Some(true), None], flashlight, "SneakpathFlashlight")?,
        )?)
    })
}

/// Says whether the player can see an observer, for the settings of fairness. Until told, they cannot.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_on_screen(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    on_screen: u32,
) -> SneakpathStatus {
    change(world, observer, |world, id| Ok(world.set_on_screen(id, on_screen != 0)?))
}

/// Sets the share of a sound's range that noise round an observer takes. Without `has_masking` it is the
/// level's.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_masking(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    has_masking: u32,
    masking: f64,
) -> SneakpathStatus {
    change(world, observer, |world, id| Ok(world.set_masking(id, flagged(has_masking, masking))?))
}
