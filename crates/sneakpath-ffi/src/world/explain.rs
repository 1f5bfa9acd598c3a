//! Seeing what the senses are doing.

use std::ffi::c_char;

use sneakpath::{DebugKind, DebugLine, Explanation, Mercy, Obstruction, Reason};

use super::events::SneakpathSenseLink;
use super::targets::SneakpathVisibility;
use super::*;

/// The first test of sight that a target failed, or that it is seen.
#[repr(u32)]
pub enum SneakpathReason {
    /// The observer does not heed the target's team.
    Ignored = 0,
    /// One of the two is new since the senses' last tick, or its first rays are not answered yet.
    Waiting = 1,
    /// No shape reaches that far.
    TooFar = 2,
    /// Near enough, but in no shape.
    OutOfView = 3,
    /// In a shape, but too dark, still or small for it.
    TooFaint = 4,
    /// Spared by the setting `seen_first`.
    NotSeenYet = 5,
    /// Spared by the setting `walk_past_cover`.
    WalkingPast = 6,
    /// Only `clear` points of the `needed` have a clear line.
    Blocked = 7,
    /// Seen, and filling the meter at `rate` each second.
    Seen = 8,
}

/// What kind of thing in the level is in the way.
#[repr(u32)]
pub enum SneakpathObstruction {
    /// A wall.
    Wall = 0,
    /// A shut door.
    Door = 1,
    /// A floor's slab or edge.
    Floor = 2,
    /// The wall below or above a window's pane.
    Window = 3,
}

/// What an observer makes of a target.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathExplanation {
    /// What it knows of it by any sense. All 0 if nothing.
    pub link: SneakpathSenseLink,
    /// How much of the target shows.
    pub visibility: SneakpathVisibility,
    /// Metres between the two, seen from above.
    pub distance: f64,
    /// How strongly it shows in the shape that holds it.
    pub stimulus: f64,
    /// When seen, how much of the meter fills each second.
    pub rate: f64,
    /// A SneakpathReason.
    pub reason: u32,
    /// When blocked, how many body points have a clear line.
    pub clear: u32,
    /// When blocked, how many would have to.
    pub needed: u32,
    /// When blocked by the level, a SneakpathObstruction. Otherwise SNEAKPATH_NONE.
    pub obstruction: u32,
    /// Its index in the level, or SNEAKPATH_NONE.
    pub obstruction_index: u32,
    /// Zeros.
    pub reserved: [u32; 5],
}

/// What a SneakpathDebugLine shows.
#[repr(u32)]
pub enum SneakpathDebugKind {
    /// An edge of a shape of sight. `detail` is the shape's index in the profile.
    Shape = 0,
    /// An edge of the flashlight's beam.
    Flashlight = 1,
    /// A line to a body point that was last found clear.
    ClearRay = 2,
    /// One that was not.
    BlockedRay = 3,
    /// From the eye to where the observer believes a subject is. `detail` is a SneakpathAwareness.
    Link = 4,
}

/// One straight line to draw. It says what it means, and the game picks the colour.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathDebugLine {
    /// Whose it is.
    pub observer: SneakpathObserverId,
    /// One end.
    pub from: SneakpathVec3,
    /// The other.
    pub to: SneakpathVec3,
    /// A SneakpathDebugKind, or from sneakpath_guards_debug_lines a SneakpathGuardLineKind.
    pub kind: u32,
    /// What its kind says, or 0.
    pub detail: u32,
}

fn obstruction(by: Obstruction) -> Option<(u32, u32)> {
    let (kind, index) = match by {
        Obstruction::Wall(index) => (SneakpathObstruction::Wall, index),
        Obstruction::Door(index) => (SneakpathObstruction::Door, index),
        Obstruction::Floor(index) => (SneakpathObstruction::Floor, index),
        Obstruction::Window(index) => (SneakpathObstruction::Window, index),
        _ => return None,
    };
    Some((kind as u32, index as u32))
}

impl From<Explanation> for SneakpathExplanation {
    fn from(explanation: Explanation) -> Self {
        let mut out = Self {
            link: explanation.link.map(Into::into).unwrap_or_default(),
            visibility: explanation.visibility.into(),
            distance: explanation.distance,
            stimulus: explanation.stimulus,
            obstruction: SNEAKPATH_NONE,
            obstruction_index: SNEAKPATH_NONE,
            ..Self::default()
        };
        out.reason = match explanation.reason {
            Reason::Ignored => SneakpathReason::Ignored as u32,
            Reason::Waiting => SneakpathReason::Waiting as u32,
            Reason::TooFar => SneakpathReason::TooFar as u32,
            Reason::OutOfView => SneakpathReason::OutOfView as u32,
            Reason::TooFaint => SneakpathReason::TooFaint as u32,
            Reason::Spared(Mercy::NotSeenYet) => SneakpathReason::NotSeenYet as u32,
            Reason::Spared(Mercy::WalkingPast) => SneakpathReason::WalkingPast as u32,
            Reason::Blocked { clear, needed, by } => {
                (out.clear, out.needed) = (clear.into(), needed.into());
                if let Some(by) = by.and_then(obstruction) {
                    (out.obstruction, out.obstruction_index) = by;
                }
                SneakpathReason::Blocked as u32
            }
            Reason::Seen { rate } => {
                out.rate = rate;
                SneakpathReason::Seen as u32
            }
            _ => SNEAKPATH_NONE,
        };
        out
    }
}

impl From<DebugLine> for SneakpathDebugLine {
    fn from(line: DebugLine) -> Self {
        let (kind, detail) = match line.kind {
            DebugKind::Shape(shape) => (SneakpathDebugKind::Shape as u32, shape as u32),
            DebugKind::Flashlight => (SneakpathDebugKind::Flashlight as u32, 0),
            DebugKind::ClearRay => (SneakpathDebugKind::ClearRay as u32, 0),
            DebugKind::BlockedRay => (SneakpathDebugKind::BlockedRay as u32, 0),
            DebugKind::Link(awareness) => (SneakpathDebugKind::Link as u32, awareness as u32),
            _ => (SNEAKPATH_NONE, 0),
        };
        Self { observer: line.observer.into(), from: line.from.into(), to: line.to.into(), kind, detail }
    }
}

fn explain(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    target: SneakpathTargetId,
) -> Result<Explanation> {
    world.read(|world| Ok(world.explain(observer.within(world)?, target.within(world)?)?))
}

/// Why an observer sees a target or does not, as of the senses' last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_explain(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    target: SneakpathTargetId,
    explanation: *mut SneakpathExplanation,
) -> SneakpathStatus {
    call(|| Out::new(explanation, "explanation")?.set(explain(world, observer, target)?.into()))
}

/// The same as sentences, whose words may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_explain_text(
    world: SneakpathWorld,
    observer: SneakpathObserverId,
    target: SneakpathTargetId,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| List::new(text, capacity, count, "text")?.write(&explain(world, observer, target)?.to_string()))
}

/// Lines for every observer's shapes, flashlight, rays and links.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_debug_lines(
    world: SneakpathWorld,
    lines: *mut SneakpathDebugLine,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let mut list = List::new(lines, capacity, count, "lines")?;
        world.read(|world| {
            world.debug_lines(|line| list.push(line.into()));
            list.finish()
        })
    })
}
