//! The word for each value of each enum, for logs and editors.

use std::ffi::{CStr, c_char};

use crate::basics::choose;
use crate::raw::Out;
use crate::status::{SneakpathStatus, call};

/// One of the enums in this header.
#[repr(u32)]
pub enum SneakpathEnum {
    /// SneakpathStatus.
    Status = 0,
    /// SneakpathAwareness.
    Awareness = 1,
    /// SneakpathAlertness.
    Alertness = 2,
    /// SneakpathDifficulty.
    Difficulty = 3,
    /// SneakpathSense.
    Sense = 4,
    /// SneakpathSoundKind.
    SoundKind = 5,
    /// SneakpathTargetKind.
    TargetKind = 6,
    /// SneakpathEventKind.
    EventKind = 7,
    /// SneakpathReason.
    Reason = 8,
    /// SneakpathObstruction.
    Obstruction = 9,
    /// SneakpathDebugKind.
    DebugKind = 10,
    /// SneakpathFlashlight.
    Flashlight = 11,
    /// SneakpathStage.
    Stage = 12,
    /// SneakpathCause.
    Cause = 13,
    /// SneakpathTask.
    Task = 14,
    /// SneakpathAct.
    Act = 15,
    /// SneakpathCall.
    Call = 16,
    /// SneakpathBehaviour.
    Behaviour = 17,
    /// SneakpathChat.
    Chat = 18,
    /// SneakpathChangedKind.
    ChangedKind = 19,
    /// SneakpathGuardEventKind.
    GuardEventKind = 20,
    /// SneakpathGuardLineKind.
    GuardLineKind = 21,
    /// SneakpathWalker.
    Walker = 22,
    /// SneakpathDoorState.
    DoorState = 23,
    /// SneakpathStyleKind.
    StyleKind = 24,
    /// SneakpathVerdict.
    Verdict = 25,
    /// SneakpathImpossible.
    Impossible = 26,
    /// SneakpathSampler.
    Sampler = 27,
    /// SneakpathMapKind.
    MapKind = 28,
}

/// In the order of `SneakpathEnum`. The tests hold them to the header and to the runtime.
#[rustfmt::skip]
const NAMES: &[&[&CStr]] = &[
    &[c"ok", c"null-pointer", c"stale-handle", c"stale-id", c"short-buffer", c"bad-utf8", c"invalid", c"busy",
      c"panicked", c"cancelled", c"unsupported"],
    &[c"unaware", c"suspicious", c"convinced", c"certain"],
    &[c"idle", c"wary", c"searching", c"combat"],
    &[c"easy", c"normal", c"hard"],
    &[c"sight", c"hearing", c"smell", c"free-knowledge", c"speech", c"observation", c"game"],
    &[c"smell", c"footstep", c"door", c"impact", c"speech", c"gunfire", c"other"],
    &[c"player", c"character", c"object"],
    &[c"awareness", c"spotted", c"lost", c"forgotten", c"heard", c"alertness"],
    &[c"ignored", c"waiting", c"too-far", c"out-of-view", c"too-faint", c"not-seen-yet", c"walking-past",
      c"blocked", c"seen"],
    &[c"wall", c"door", c"floor", c"window"],
    &[c"shape", c"flashlight", c"clear-ray", c"blocked-ray", c"link"],
    &[c"off", c"on", c"automatic"],
    &[c"unaware", c"on-edge", c"suspicious", c"sure", c"hunting", c"combat"],
    &[c"sight", c"footsteps", c"noise", c"voice", c"smell", c"gunfire", c"door", c"window", c"light", c"body",
      c"missing", c"ally"],
    &[c"patrol", c"return", c"watch", c"investigate", c"search", c"hold-exit", c"engage", c"flank", c"enter",
      c"suppress", c"fall-back"],
    &[c"patrol", c"go", c"look", c"hold", c"suppress", c"restore"],
    &[c"shout", c"radio"],
    &[c"unreachable", c"retreat", c"flank", c"cornered", c"room-entry"],
    &[c"began", c"paused", c"broken-off", c"rejoined", c"ended"],
    &[c"door", c"window", c"light", c"body"],
    &[c"stage", c"task", c"called", c"claimed", c"said", c"cut-off", c"conversation", c"group-began",
      c"group-led", c"group-ended", c"restored"],
    &[c"goal", c"path", c"look", c"fire", c"post", c"lead", c"claim"],
    &[c"guard", c"player"],
    &[c"open", c"shut", c"locked"],
    &[c"standard", c"aesthetic", c"stealthy", c"covert"],
    &[c"sneakable", c"impossible", c"undecided"],
    &[c"walled-off", c"out-of-time", c"guarded"],
    &[c"guided", c"rrt"],
    &[c"heat", c"heat-at", c"seen-during", c"watched"],
];

/// The word for a `value` of the SneakpathEnum `which`, such as "on-edge". It is the one in files and JSON,
/// where they have one. The string lasts as long as the library is loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_name(which: u32, value: u32, name: *mut *const c_char) -> SneakpathStatus {
    call(|| {
        let words = choose(NAMES, which, "SneakpathEnum")?;
        Out::new(name, "name")?.set(choose(words, value, "value of that enum")?.as_ptr())
    })
}
