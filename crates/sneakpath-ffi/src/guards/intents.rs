//! What each guard is advised to do.

use std::ffi::c_char;

use sneakpath::guards::{Act, Intent};

use super::*;

/// A rung of the ladder, from calm to alarmed.
#[repr(u32)]
pub enum SneakpathStage {
    /// Nothing has happened.
    Unaware = 0,
    /// Back at its routine after an alarm. It is never unaware again.
    OnEdge = 1,
    /// There may be something.
    Suspicious = 2,
    /// Someone is here.
    Sure = 3,
    /// An enemy is here, and it does not know where.
    Hunting = 4,
    /// An enemy is here, and it knows where.
    Combat = 5,
}

/// A guard's part in what is going on.
#[repr(u32)]
pub enum SneakpathTask {
    /// Its routine.
    Patrol = 0,
    /// Going back to its routine.
    Return = 1,
    /// Looking towards something from where it is.
    Watch = 2,
    /// Going to a noise, a changed object or a last known place, and looking about there.
    Investigate = 3,
    /// Going from one likely place to the next.
    Search = 4,
    /// Guarding a choke.
    HoldExit = 5,
    /// Fighting an enemy whose place it knows, or closing in to.
    Engage = 6,
    /// Going round to an enemy's side.
    Flank = 7,
    /// Waiting by a doorway for the others, and going in with them.
    Enter = 8,
    /// Covering the others.
    Suppress = 9,
    /// Getting out of an enemy's sight.
    FallBack = 10,
}

/// What to do with a body, and so which fields of a SneakpathIntent count. Points are on the floor.
#[repr(u32)]
pub enum SneakpathAct {
    /// Keep to its routine. The world moves a level's guard, unless the game does.
    Patrol = 0,
    /// Go to `at` at `speed`, with the head towards `look` if it `has_look`.
    Go = 1,
    /// Stand, and turn to look `at` a point.
    Look = 2,
    /// Keep this position for a long time, facing `at`. It is `in_cover` if it may crouch or lean there.
    Hold = 3,
    /// Stand, and fire `at` a point to keep a head down.
    Suppress = 4,
    /// Put back `what` was changed, which is `at` a point within reach.
    Restore = 5,
}

/// A guard's advice, until the next step. Fields that its act does not name are 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathIntent {
    /// Whose.
    pub guard: SneakpathObserverId,
    /// The point to go to, face, fire at or put right.
    pub at: SneakpathVec3,
    /// Where to turn the head on the way.
    pub look: SneakpathVec3,
    /// In m/s.
    pub speed: f64,
    /// What to put back.
    pub what: SneakpathChanged,
    /// A SneakpathAct.
    pub act: u32,
    /// A SneakpathTask, to choose an animation by.
    pub task: u32,
    /// A SneakpathStage.
    pub stage: u32,
    /// Whether `look` counts.
    pub has_look: u32,
    /// Whether there is cover where it holds.
    pub in_cover: u32,
    /// Whether it is saying a line meanwhile, which sneakpath_guards_saying gives.
    pub is_saying: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

fn flatten(guard: ObserverId, intent: Intent) -> SneakpathIntent {
    let base = SneakpathIntent {
        guard: guard.into(),
        task: intent.task as u32,
        stage: intent.stage as u32,
        is_saying: intent.say.is_some().into(),
        ..Default::default()
    };
    let with = |act: SneakpathAct, at: [f64; 3]| SneakpathIntent { act: act as u32, at: at.into(), ..base };
    match intent.act {
        Act::Patrol => with(SneakpathAct::Patrol, [0.0; 3]),
        Act::Go { to, speed, look } => {
            let (has_look, look) = (look.is_some().into(), look.unwrap_or_default().into());
            SneakpathIntent { speed, look, has_look, ..with(SneakpathAct::Go, to) }
        }
        Act::Look { at } => with(SneakpathAct::Look, at),
        Act::Hold { facing, in_cover } => {
            SneakpathIntent { in_cover: in_cover.into(), ..with(SneakpathAct::Hold, facing) }
        }
        Act::Suppress { at } => with(SneakpathAct::Suppress, at),
        Act::Restore { what, at } => SneakpathIntent { what: what.into(), ..with(SneakpathAct::Restore, at) },
        _ => SneakpathIntent { act: SNEAKPATH_NONE, ..base },
    }
}

/// What every guard should be doing. One that has been added since the last step is left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_intents(
    world: SneakpathWorld,
    intents: *mut SneakpathIntent,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(intents, capacity, count, "intents")?;
        read(world, |guards| {
            list.fill(guards.world().observers().filter_map(|id| Some(flatten(id, guards.intent(id)?))))
        })
    })
}

/// What one guard should be doing. For one that has been added since the last step all of `intent` is 0, its
/// guard too, which reads as an unaware patrol.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_intent(
    world: SneakpathWorld,
    guard: SneakpathObserverId,
    intent: *mut SneakpathIntent,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(intent, "intent")?;
        read(world, |guards| {
            let id = guard.within(guards.world())?;
            out.set(guards.intent(id).map(|intent| flatten(id, intent)).unwrap_or_default())
        })
    })
}

/// The line that a guard is saying. It is empty if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_saying(
    world: SneakpathWorld,
    guard: SneakpathObserverId,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(text, capacity, count, "text")?;
        read(world, |guards| {
            let intent = guards.intent(guard.within(guards.world())?);
            list.write(intent.and_then(|intent| intent.say).unwrap_or_default())
        })
    })
}
