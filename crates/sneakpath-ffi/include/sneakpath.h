// Sneakpath: senses, guards, navigation and level analysis for stealth games.
//
// Generated from the crate sneakpath-ffi. To renew it: SNEAKPATH_RENEW=1 cargo test -p sneakpath-ffi
//
// Units      Metres, seconds and degrees. x is east, y north and z up. Heading 0 is east, and 90 north.
// Status     Every function returns one. After a failure, sneakpath_last_error says what is wrong and how to
//            put it right. A call that fails changes nothing and writes no output, unless it says otherwise.
// Handles    Numbers, not pointers. One that is freed, made up or of another kind gives a status. All zeros
//            is no handle, and freeing that does nothing. Handles may be freed in any order.
// Threads    Any thread may use any handle. Calls that only read one may overlap. A call that changes or
//            frees one needs it alone, and whichever comes second gets SNEAKPATH_STATUS_BUSY. None waits.
// Callbacks  They run on the calling thread, before the call returns, and count as a part of it. They must
//            return: no exception or longjmp may leave one.
// Pointers   None is kept after a call. Each must be valid for its type and count, and an output may overlap
//            no other argument. NULL is refused, except with a count of 0 or where a comment allows it.
// Strings    UTF-8. A name or a path ends with a 0 byte. The text of a file has a length instead.
// Lists      A function that takes `capacity` and `count` writes as many items as fit, and sets `count` to
//            how many there are. If that is more, it gives SNEAKPATH_STATUS_SHORT_BUFFER, and can be called
//            again. For text, both include the final 0 byte, which is written even if the text is cut short.
// Flags      A uint32_t is false at 0 and true otherwise. The library writes 0 or 1.
// Enums      Fields and arguments hold them as uint32_t. Later releases may add values, so expect others.
// Growth     No struct changes its size or layout while SNEAKPATH_ABI_VERSION stays the same. New fields take
//            the place of `reserved`, where 0 will mean what happens today. So begin each struct with its
//            _default function or with zeros: a `reserved` that is not 0 is refused.

#ifndef SNEAKPATH_H
#define SNEAKPATH_H

#include <stdint.h>

// Changes whenever a program built with an older header could go wrong with the library.
#define SNEAKPATH_ABI_VERSION 1

// In place of an index or an enum: there is none.
#define SNEAKPATH_NONE 4294967295

// In place of the index of a route: the fastest that was found.
#define SNEAKPATH_FASTEST 4294967294

// How a call ended.
enum SneakpathStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It worked.
    SNEAKPATH_STATUS_OK = 0,
    // A pointer or a callback that is needed was NULL.
    SNEAKPATH_STATUS_NULL_POINTER = 1,
    // A handle was freed, never made, or of another kind.
    SNEAKPATH_STATUS_STALE_HANDLE = 2,
    // An observer, a target or a ray is not in the world.
    SNEAKPATH_STATUS_STALE_ID = 3,
    // A list or a text did not fit. `count` says what would.
    SNEAKPATH_STATUS_SHORT_BUFFER = 4,
    // A string was not UTF-8.
    SNEAKPATH_STATUS_BAD_UTF8 = 5,
    // A number, an enum, a name, a file or a snapshot was refused, or the call makes no sense now.
    SNEAKPATH_STATUS_INVALID = 6,
    // A handle is in use by another thread, or by the call that this callback belongs to.
    SNEAKPATH_STATUS_BUSY = 7,
    // A fault in the library. A handle that was being changed gives this from then on, and can only be
    // freed.
    SNEAKPATH_STATUS_PANICKED = 8,
    // A progress callback asked to stop.
    SNEAKPATH_STATUS_CANCELLED = 9,
    // The library was built without analysis.
    SNEAKPATH_STATUS_UNSUPPORTED = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathStatus SneakpathStatus;
#else
typedef uint32_t SneakpathStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One of the enums in this header.
enum SneakpathEnum
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // SneakpathStatus.
    SNEAKPATH_ENUM_STATUS = 0,
    // SneakpathAwareness.
    SNEAKPATH_ENUM_AWARENESS = 1,
    // SneakpathAlertness.
    SNEAKPATH_ENUM_ALERTNESS = 2,
    // SneakpathDifficulty.
    SNEAKPATH_ENUM_DIFFICULTY = 3,
    // SneakpathSense.
    SNEAKPATH_ENUM_SENSE = 4,
    // SneakpathSoundKind.
    SNEAKPATH_ENUM_SOUND_KIND = 5,
    // SneakpathTargetKind.
    SNEAKPATH_ENUM_TARGET_KIND = 6,
    // SneakpathEventKind.
    SNEAKPATH_ENUM_EVENT_KIND = 7,
    // SneakpathReason.
    SNEAKPATH_ENUM_REASON = 8,
    // SneakpathObstruction.
    SNEAKPATH_ENUM_OBSTRUCTION = 9,
    // SneakpathDebugKind.
    SNEAKPATH_ENUM_DEBUG_KIND = 10,
    // SneakpathFlashlight.
    SNEAKPATH_ENUM_FLASHLIGHT = 11,
    // SneakpathStage.
    SNEAKPATH_ENUM_STAGE = 12,
    // SneakpathCause.
    SNEAKPATH_ENUM_CAUSE = 13,
    // SneakpathTask.
    SNEAKPATH_ENUM_TASK = 14,
    // SneakpathAct.
    SNEAKPATH_ENUM_ACT = 15,
    // SneakpathCall.
    SNEAKPATH_ENUM_CALL = 16,
    // SneakpathBehaviour.
    SNEAKPATH_ENUM_BEHAVIOUR = 17,
    // SneakpathChat.
    SNEAKPATH_ENUM_CHAT = 18,
    // SneakpathChangedKind.
    SNEAKPATH_ENUM_CHANGED_KIND = 19,
    // SneakpathGuardEventKind.
    SNEAKPATH_ENUM_GUARD_EVENT_KIND = 20,
    // SneakpathGuardLineKind.
    SNEAKPATH_ENUM_GUARD_LINE_KIND = 21,
    // SneakpathWalker.
    SNEAKPATH_ENUM_WALKER = 22,
    // SneakpathDoorState.
    SNEAKPATH_ENUM_DOOR_STATE = 23,
    // SneakpathStyleKind.
    SNEAKPATH_ENUM_STYLE_KIND = 24,
    // SneakpathVerdict.
    SNEAKPATH_ENUM_VERDICT = 25,
    // SneakpathImpossible.
    SNEAKPATH_ENUM_IMPOSSIBLE = 26,
    // SneakpathSampler.
    SNEAKPATH_ENUM_SAMPLER = 27,
    // SneakpathMapKind.
    SNEAKPATH_ENUM_MAP_KIND = 28,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathEnum SneakpathEnum;
#else
typedef uint32_t SneakpathEnum;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How sure an observer is of one subject.
enum SneakpathAwareness
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Has noticed nothing, though the meter may be part full.
    SNEAKPATH_AWARENESS_UNAWARE = 0,
    // Something may be there.
    SNEAKPATH_AWARENESS_SUSPICIOUS = 1,
    // Something is there.
    SNEAKPATH_AWARENESS_CONVINCED = 2,
    // Knows what and where it is.
    SNEAKPATH_AWARENESS_CERTAIN = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathAwareness SneakpathAwareness;
#else
typedef uint32_t SneakpathAwareness;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How wound up an observer is, whatever the cause.
enum SneakpathAlertness
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // At ease.
    SNEAKPATH_ALERTNESS_IDLE = 0,
    // On edge.
    SNEAKPATH_ALERTNESS_WARY = 1,
    // Looking for someone.
    SNEAKPATH_ALERTNESS_SEARCHING = 2,
    // Fighting.
    SNEAKPATH_ALERTNESS_COMBAT = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathAlertness SneakpathAlertness;
#else
typedef uint32_t SneakpathAlertness;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which version of each profile is in force.
enum SneakpathDifficulty
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The gentlest.
    SNEAKPATH_DIFFICULTY_EASY = 0,
    // The usual.
    SNEAKPATH_DIFFICULTY_NORMAL = 1,
    // The sharpest.
    SNEAKPATH_DIFFICULTY_HARD = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathDifficulty SneakpathDifficulty;
#else
typedef uint32_t SneakpathDifficulty;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How an observer came by what it knows.
enum SneakpathSense
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It saw it.
    SNEAKPATH_SENSE_SIGHT = 0,
    // It heard it.
    SNEAKPATH_SENSE_HEARING = 1,
    // It smelt it.
    SNEAKPATH_SENSE_SMELL = 2,
    // It lost sight of it a moment ago, and is allowed to guess right.
    SNEAKPATH_SENSE_FREE_KNOWLEDGE = 3,
    // An ally said so.
    SNEAKPATH_SENSE_SPEECH = 4,
    // It saw an ally react.
    SNEAKPATH_SENSE_OBSERVATION = 5,
    // The game said so.
    SNEAKPATH_SENSE_GAME = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathSense SneakpathSense;
#else
typedef uint32_t SneakpathSense;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a sound means.
enum SneakpathSoundKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Not a sound, but it spreads like one.
    SNEAKPATH_SOUND_KIND_SMELL = 0,
    // Made by the world for every target that walks.
    SNEAKPATH_SOUND_KIND_FOOTSTEP = 1,
    // A door opened or shut.
    SNEAKPATH_SOUND_KIND_DOOR = 2,
    // Something thrown, dropped or broken.
    SNEAKPATH_SOUND_KIND_IMPACT = 3,
    // A voice.
    SNEAKPATH_SOUND_KIND_SPEECH = 4,
    // A shot.
    SNEAKPATH_SOUND_KIND_GUNFIRE = 5,
    // A meaning of the game's own, with a number to tell which.
    SNEAKPATH_SOUND_KIND_OTHER = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathSoundKind SneakpathSoundKind;
#else
typedef uint32_t SneakpathSoundKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How closely a target is examined.
enum SneakpathTargetKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Has a stance and footsteps, gets a ray to each body point, and is what fairness protects.
    SNEAKPATH_TARGET_KIND_PLAYER = 0,
    // Has a stance and footsteps, and gets one ray.
    SNEAKPATH_TARGET_KIND_CHARACTER = 1,
    // A body or a dropped thing. It gets one ray, and leads to a search at most.
    SNEAKPATH_TARGET_KIND_OBJECT = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathTargetKind SneakpathTargetKind;
#else
typedef uint32_t SneakpathTargetKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happened to an observer, and so which fields of a SneakpathEvent count.
enum SneakpathEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Its SneakpathAwareness of `subject` went `from` one level `to` another. `sense` gave it the place
    // `at`.
    SNEAKPATH_EVENT_KIND_AWARENESS = 0,
    // It is certain of `subject`, a target, and sees it. One Lost always follows before the next.
    SNEAKPATH_EVENT_KIND_SPOTTED = 1,
    // A spotted `subject` has been out of sight too long, or is gone. It was last known to be `at` a place.
    SNEAKPATH_EVENT_KIND_LOST = 2,
    // It is unaware again of a `subject` that it had noticed.
    SNEAKPATH_EVENT_KIND_FORGOTTEN = 3,
    // It heard or smelt a `sound` of `subject` with some `strength`. `at` is the source, or the last opening
    // on the way from it.
    SNEAKPATH_EVENT_KIND_HEARD = 4,
    // Its SneakpathAlertness went `from` one level `to` another.
    SNEAKPATH_EVENT_KIND_ALERTNESS = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathEventKind SneakpathEventKind;
#else
typedef uint32_t SneakpathEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The first test of sight that a target failed, or that it is seen.
enum SneakpathReason
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The observer does not heed the target's team.
    SNEAKPATH_REASON_IGNORED = 0,
    // One of the two is new since the senses' last tick, or its first rays are not answered yet.
    SNEAKPATH_REASON_WAITING = 1,
    // No shape reaches that far.
    SNEAKPATH_REASON_TOO_FAR = 2,
    // Near enough, but in no shape.
    SNEAKPATH_REASON_OUT_OF_VIEW = 3,
    // In a shape, but too dark, still or small for it.
    SNEAKPATH_REASON_TOO_FAINT = 4,
    // Spared by the setting `seen_first`.
    SNEAKPATH_REASON_NOT_SEEN_YET = 5,
    // Spared by the setting `walk_past_cover`.
    SNEAKPATH_REASON_WALKING_PAST = 6,
    // Only `clear` points of the `needed` have a clear line.
    SNEAKPATH_REASON_BLOCKED = 7,
    // Seen, and filling the meter at `rate` each second.
    SNEAKPATH_REASON_SEEN = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathReason SneakpathReason;
#else
typedef uint32_t SneakpathReason;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What kind of thing in the level is in the way.
enum SneakpathObstruction
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // A wall.
    SNEAKPATH_OBSTRUCTION_WALL = 0,
    // A shut door.
    SNEAKPATH_OBSTRUCTION_DOOR = 1,
    // A floor's slab or edge.
    SNEAKPATH_OBSTRUCTION_FLOOR = 2,
    // The wall below or above a window's pane.
    SNEAKPATH_OBSTRUCTION_WINDOW = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathObstruction SneakpathObstruction;
#else
typedef uint32_t SneakpathObstruction;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a SneakpathDebugLine shows.
enum SneakpathDebugKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // An edge of a shape of sight. `detail` is the shape's index in the profile.
    SNEAKPATH_DEBUG_KIND_SHAPE = 0,
    // An edge of the flashlight's beam.
    SNEAKPATH_DEBUG_KIND_FLASHLIGHT = 1,
    // A line to a body point that was last found clear.
    SNEAKPATH_DEBUG_KIND_CLEAR_RAY = 2,
    // One that was not.
    SNEAKPATH_DEBUG_KIND_BLOCKED_RAY = 3,
    // From the eye to where the observer believes a subject is. `detail` is a SneakpathAwareness.
    SNEAKPATH_DEBUG_KIND_LINK = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathDebugKind SneakpathDebugKind;
#else
typedef uint32_t SneakpathDebugKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a flashlight is switched.
enum SneakpathFlashlight
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Dark.
    SNEAKPATH_FLASHLIGHT_OFF = 0,
    // Lit.
    SNEAKPATH_FLASHLIGHT_ON = 1,
    // By the observer's alertness, as at first.
    SNEAKPATH_FLASHLIGHT_AUTOMATIC = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathFlashlight SneakpathFlashlight;
#else
typedef uint32_t SneakpathFlashlight;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A rung of the ladder, from calm to alarmed.
enum SneakpathStage
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Nothing has happened.
    SNEAKPATH_STAGE_UNAWARE = 0,
    // Back at its routine after an alarm. It is never unaware again.
    SNEAKPATH_STAGE_ON_EDGE = 1,
    // There may be something.
    SNEAKPATH_STAGE_SUSPICIOUS = 2,
    // Someone is here.
    SNEAKPATH_STAGE_SURE = 3,
    // An enemy is here, and it does not know where.
    SNEAKPATH_STAGE_HUNTING = 4,
    // An enemy is here, and it knows where.
    SNEAKPATH_STAGE_COMBAT = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathStage SneakpathStage;
#else
typedef uint32_t SneakpathStage;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What set a guard off.
enum SneakpathCause
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It saw something.
    SNEAKPATH_CAUSE_SIGHT = 0,
    // It heard steps.
    SNEAKPATH_CAUSE_FOOTSTEPS = 1,
    // It heard something else, such as a thrown bottle or a door.
    SNEAKPATH_CAUSE_NOISE = 2,
    // It heard a voice.
    SNEAKPATH_CAUSE_VOICE = 3,
    // It smelt something.
    SNEAKPATH_CAUSE_SMELL = 4,
    // It heard a shot.
    SNEAKPATH_CAUSE_GUNFIRE = 5,
    // A door was not as it should be.
    SNEAKPATH_CAUSE_DOOR = 6,
    // A window was not.
    SNEAKPATH_CAUSE_WINDOW = 7,
    // A light was not.
    SNEAKPATH_CAUSE_LIGHT = 8,
    // It found a body.
    SNEAKPATH_CAUSE_BODY = 9,
    // Its partner is not where they should be.
    SNEAKPATH_CAUSE_MISSING = 10,
    // It was told, or saw another react.
    SNEAKPATH_CAUSE_ALLY = 11,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathCause SneakpathCause;
#else
typedef uint32_t SneakpathCause;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A guard's part in what is going on.
enum SneakpathTask
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Its routine.
    SNEAKPATH_TASK_PATROL = 0,
    // Going back to its routine.
    SNEAKPATH_TASK_RETURN = 1,
    // Looking towards something from where it is.
    SNEAKPATH_TASK_WATCH = 2,
    // Going to a noise, a changed object or a last known place, and looking about there.
    SNEAKPATH_TASK_INVESTIGATE = 3,
    // Going from one likely place to the next.
    SNEAKPATH_TASK_SEARCH = 4,
    // Guarding a choke.
    SNEAKPATH_TASK_HOLD_EXIT = 5,
    // Fighting an enemy whose place it knows, or closing in to.
    SNEAKPATH_TASK_ENGAGE = 6,
    // Going round to an enemy's side.
    SNEAKPATH_TASK_FLANK = 7,
    // Waiting by a doorway for the others, and going in with them.
    SNEAKPATH_TASK_ENTER = 8,
    // Covering the others.
    SNEAKPATH_TASK_SUPPRESS = 9,
    // Getting out of an enemy's sight.
    SNEAKPATH_TASK_FALL_BACK = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathTask SneakpathTask;
#else
typedef uint32_t SneakpathTask;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What to do with a body, and so which fields of a SneakpathIntent count. Points are on the floor.
enum SneakpathAct
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Keep to its routine. The world moves a level's guard, unless the game does.
    SNEAKPATH_ACT_PATROL = 0,
    // Go to `at` at `speed`, with the head towards `look` if it `has_look`.
    SNEAKPATH_ACT_GO = 1,
    // Stand, and turn to look `at` a point.
    SNEAKPATH_ACT_LOOK = 2,
    // Keep this position for a long time, facing `at`. It is `in_cover` if it may crouch or lean there.
    SNEAKPATH_ACT_HOLD = 3,
    // Stand, and fire `at` a point to keep a head down.
    SNEAKPATH_ACT_SUPPRESS = 4,
    // Put back `what` was changed, which is `at` a point within reach.
    SNEAKPATH_ACT_RESTORE = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathAct SneakpathAct;
#else
typedef uint32_t SneakpathAct;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a guard passes on what it knows.
enum SneakpathCall
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // To those in earshot.
    SNEAKPATH_CALL_SHOUT = 0,
    // To those who carry one.
    SNEAKPATH_CALL_RADIO = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathCall SneakpathCall;
#else
typedef uint32_t SneakpathCall;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Something that guards do together.
enum SneakpathBehaviour
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // They have no way to the enemy, so they watch it and cover the exits.
    SNEAKPATH_BEHAVIOUR_UNREACHABLE = 0,
    // They are being picked off, so one suppresses while the rest fall back.
    SNEAKPATH_BEHAVIOUR_RETREAT = 1,
    // Some hold the front while others go round.
    SNEAKPATH_BEHAVIOUR_FLANK = 2,
    // The enemy is in a dead end, so they hold the only way out.
    SNEAKPATH_BEHAVIOUR_CORNERED = 3,
    // They gather by a doorway, go in together and fan out.
    SNEAKPATH_BEHAVIOUR_ROOM_ENTRY = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathBehaviour SneakpathBehaviour;
#else
typedef uint32_t SneakpathBehaviour;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A turn in a conversation.
enum SneakpathChat
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The two began to talk.
    SNEAKPATH_CHAT_BEGAN = 0,
    // Their routines took them apart.
    SNEAKPATH_CHAT_PAUSED = 1,
    // Something caught the attention of one of them.
    SNEAKPATH_CHAT_BROKEN_OFF = 2,
    // They took it up where they had left off.
    SNEAKPATH_CHAT_REJOINED = 3,
    // It was finished, or never will be.
    SNEAKPATH_CHAT_ENDED = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathChat SneakpathChat;
#else
typedef uint32_t SneakpathChat;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What kind of thing has changed.
enum SneakpathChangedKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // A door.
    SNEAKPATH_CHANGED_KIND_DOOR = 0,
    // A window.
    SNEAKPATH_CHANGED_KIND_WINDOW = 1,
    // A light.
    SNEAKPATH_CHANGED_KIND_LIGHT = 2,
    // A body.
    SNEAKPATH_CHANGED_KIND_BODY = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathChangedKind SneakpathChangedKind;
#else
typedef uint32_t SneakpathChangedKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a guard did, and so which fields of a SneakpathGuardEvent count.
enum SneakpathGuardEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It went `from` one SneakpathStage `to` another, for a `cause`.
    SNEAKPATH_GUARD_EVENT_KIND_STAGE = 0,
    // It went `from` one SneakpathTask `to` another.
    SNEAKPATH_GUARD_EVENT_KIND_TASK = 1,
    // It passed on what it knows, by a `call`.
    SNEAKPATH_GUARD_EVENT_KIND_CALLED = 2,
    // It was the first to notice `what` has changed `at` a point.
    SNEAKPATH_GUARD_EVENT_KIND_CLAIMED = 3,
    // It began to say the event's text, which takes `seconds`. The line may have a key, and a `tier`.
    SNEAKPATH_GUARD_EVENT_KIND_SAID = 4,
    // The line that it was saying stopped short. The guard may have been removed.
    SNEAKPATH_GUARD_EVENT_KIND_CUT_OFF = 5,
    // Its conversation with a `partner` came to a `turn`. The event's text is the conversation's name.
    SNEAKPATH_GUARD_EVENT_KIND_CONVERSATION = 6,
    // It leads a group in a `behaviour` that begins now, with a `variation` and `is_again`. The event's text
    // is the tag of the area where the enemy is.
    SNEAKPATH_GUARD_EVENT_KIND_GROUP_BEGAN = 7,
    // It has taken over as the leader of a `behaviour`.
    SNEAKPATH_GUARD_EVENT_KIND_GROUP_LED = 8,
    // The `behaviour` that it led is over. The guard may have been removed.
    SNEAKPATH_GUARD_EVENT_KIND_GROUP_ENDED = 9,
    // It has put `what` back as it should be: a door open or a light on if `to` is 1, and shut or off if 0.
    SNEAKPATH_GUARD_EVENT_KIND_RESTORED = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathGuardEventKind SneakpathGuardEventKind;
#else
typedef uint32_t SneakpathGuardEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a line from sneakpath_guards_debug_lines shows.
enum SneakpathGuardLineKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // From a guard to where it has been sent.
    SNEAKPATH_GUARD_LINE_KIND_GOAL = 0,
    // A leg of the way that the built-in mover is taking there.
    SNEAKPATH_GUARD_LINE_KIND_PATH = 1,
    // From a guard to what it should look at.
    SNEAKPATH_GUARD_LINE_KIND_LOOK = 2,
    // From a guard to what it should fire at.
    SNEAKPATH_GUARD_LINE_KIND_FIRE = 3,
    // From a position that a guard holds, or is going to, to what it watches from there.
    SNEAKPATH_GUARD_LINE_KIND_POST = 4,
    // From a guard to the place that it is following up.
    SNEAKPATH_GUARD_LINE_KIND_LEAD = 5,
    // From a guard to a change that it was the first to notice.
    SNEAKPATH_GUARD_LINE_KIND_CLAIM = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathGuardLineKind SneakpathGuardLineKind;
#else
typedef uint32_t SneakpathGuardLineKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Whose rights apply at doors and links.
enum SneakpathWalker
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Those of the guards.
    SNEAKPATH_WALKER_GUARD = 0,
    // Those of the player.
    SNEAKPATH_WALKER_PLAYER = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathWalker SneakpathWalker;
#else
typedef uint32_t SneakpathWalker;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a door is to the body that a map is for.
enum SneakpathDoorState
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It costs nothing.
    SNEAKPATH_DOOR_STATE_OPEN = 0,
    // It costs the time of opening it.
    SNEAKPATH_DOOR_STATE_SHUT = 1,
    // It is a wall.
    SNEAKPATH_DOOR_STATE_LOCKED = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathDoorState SneakpathDoorState;
#else
typedef uint32_t SneakpathDoorState;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a path cares about besides its length.
enum SneakpathStyleKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Nothing: the shortest path.
    SNEAKPATH_STYLE_KIND_STANDARD = 0,
    // Long straight legs, well clear of walls.
    SNEAKPATH_STYLE_KIND_AESTHETIC = 1,
    // Along walls or away from them, by `gamma`.
    SNEAKPATH_STYLE_KIND_STEALTHY = 2,
    // In the dark and out of the sight of `watch`.
    SNEAKPATH_STYLE_KIND_COVERT = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathStyleKind SneakpathStyleKind;
#else
typedef uint32_t SneakpathStyleKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Whether the level can be crossed unseen within the horizon.
enum SneakpathVerdict
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // There is a route, and it has been replayed.
    SNEAKPATH_VERDICT_SNEAKABLE = 0,
    // It is proved that there is none.
    SNEAKPATH_VERDICT_IMPOSSIBLE = 1,
    // No route was found, and none was ruled out.
    SNEAKPATH_VERDICT_UNDECIDED = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathVerdict SneakpathVerdict;
#else
typedef uint32_t SneakpathVerdict;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why a level is impossible.
enum SneakpathImpossible
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // There is no way even with no guards.
    SNEAKPATH_IMPOSSIBLE_WALLED_OFF = 0,
    // The horizon is too short.
    SNEAKPATH_IMPOSSIBLE_OUT_OF_TIME = 1,
    // The guards close every way.
    SNEAKPATH_IMPOSSIBLE_GUARDED = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathImpossible SneakpathImpossible;
#else
typedef uint32_t SneakpathImpossible;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How the many routes are found.
enum SneakpathSampler
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Only from states that can still reach the goal, so every draw gives a route.
    SNEAKPATH_SAMPLER_GUIDED = 0,
    // By a rapidly exploring random tree. A run may fail.
    SNEAKPATH_SAMPLER_RRT = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathSampler SneakpathSampler;
#else
typedef uint32_t SneakpathSampler;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a map shows.
enum SneakpathMapKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The share of the routes drawn that cover each cell at some time.
    SNEAKPATH_MAP_KIND_HEAT = 0,
    // The share that cover it at the time `start`.
    SNEAKPATH_MAP_KIND_HEAT_AT = 1,
    // 1 for each cell that may be seen at any instant from `start` to `end`, and otherwise 0.
    SNEAKPATH_MAP_KIND_SEEN_DURING = 2,
    // The share of the time up to the horizon for which each cell's centre is seen. 0 is a safe spot.
    SNEAKPATH_MAP_KIND_WATCHED = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SneakpathMapKind SneakpathMapKind;
#else
typedef uint32_t SneakpathMapKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A thread's last failure. Its strings are never NULL, and last until that thread's next failure or its end.
typedef struct SneakpathError {
    // All of it, for a log: any file and line, what is wrong, and the fix. It may have several lines.
    const char *text;
    // What is wrong.
    const char *message;
    // What to change.
    const char *fix;
    // A SneakpathStatus. It is SNEAKPATH_STATUS_OK, with empty strings, if nothing has failed yet.
    uint32_t status;
    // The line of a text that is at fault, from 1. Otherwise 0.
    uint32_t line;
    // The column, likewise.
    uint32_t column;
    // Zeros.
    uint32_t reserved[3];
} SneakpathError;

// Which library this is.
typedef struct SneakpathVersion {
    // Its SNEAKPATH_ABI_VERSION. Use the library only if this is the same as the header's.
    uint32_t abi;
    // The release's first number.
    uint32_t major;
    // Its second.
    uint32_t minor;
    // Its third.
    uint32_t patch;
    // Whether it can analyse levels.
    uint32_t has_analysis;
    // Zeros.
    uint32_t reserved[3];
} SneakpathVersion;

// A handle to stances, and to profiles of what each kind of guard can sense.
typedef struct SneakpathProfiles {
    // 0 for none.
    uint64_t bits;
} SneakpathProfiles;

// A handle to a checked level: its walls, doors, lights and patrols.
typedef struct SneakpathLevel {
    // 0 for none.
    uint64_t bits;
} SneakpathLevel;

// A handle to how guards behave and what they say.
typedef struct SneakpathPlaybook {
    // 0 for none.
    uint64_t bits;
} SneakpathPlaybook;

// A point seen from above, in metres.
typedef struct SneakpathVec2 {
    // East.
    double x;
    // North.
    double y;
} SneakpathVec2;

// A point, in metres.
typedef struct SneakpathVec3 {
    // East.
    double x;
    // North.
    double y;
    // Up.
    double z;
} SneakpathVec3;

// An opening between two areas: a doorway, a window or a vent. Begin with sneakpath_choke_def_default.
typedef struct SneakpathChokeDef {
    // One end, within 2 m of both areas.
    struct SneakpathVec2 from;
    // The other, which may be the same.
    struct SneakpathVec2 to;
    // The height of its bottom.
    double bottom;
    // The height of its top.
    double top;
    // With `has_exit`, for a stair or duct: where it comes out in the second area.
    struct SneakpathVec3 exit;
    // What its door costs while shut, from 0 to 200 dB. 10 by default.
    double shut_loss;
    // Any further loss, from 0 to 200 dB. A pane of glass is about 6.
    double loss;
    // The index of the area on one side.
    uint32_t first_area;
    // That of the area on the other.
    uint32_t second_area;
    // Whether `exit` counts.
    uint32_t has_exit;
    // Whether a guard can pass, as by default. Sound passes either way.
    uint32_t walkable;
    // The index of the door in it. SNEAKPATH_NONE by default.
    uint32_t door;
    // The index of the level's link that it stands for. SNEAKPATH_NONE by default.
    uint32_t link;
    // Zeros.
    uint32_t reserved[4];
} SneakpathChokeDef;

// An outline seen from above, in either winding. It may be concave, but must not cross or touch itself.
typedef struct SneakpathPolygon {
    // Its corners.
    const struct SneakpathVec2 *corners;
    // How many.
    uint32_t corner_count;
    // Zero.
    uint32_t reserved[1];
} SneakpathPolygon;

// A room, corridor, yard or rooftop. Its outline and its holes are walls, except where a choke lies.
typedef struct SneakpathAreaDef {
    // The height of its floor.
    double floor;
    // The height of its ceiling.
    double ceiling;
    // Its shape.
    struct SneakpathPolygon outline;
    // Different from every other area's.
    const char *name;
    // What kind of place it is, such as "rooftop", or NULL.
    const char *tag;
    // Pillars and the like inside the outline.
    const struct SneakpathPolygon *holes;
    // How many.
    uint32_t hole_count;
    // Zeros.
    uint32_t reserved[5];
} SneakpathAreaDef;

// A handle to checked areas and chokes, which sound travels through and guards plan over.
typedef struct SneakpathAreas {
    // 0 for none.
    uint64_t bits;
} SneakpathAreas;

// A handle to observers who see, hear and become aware, the things that they sense, and any guards'
// behaviour.
typedef struct SneakpathWorld {
    // 0 for none.
    uint64_t bits;
} SneakpathWorld;

// Names a guard, a camera or anything else with senses, in one world. A snapshot keeps it.
typedef struct SneakpathObserverId {
    // 0 for none.
    uint64_t bits;
} SneakpathObserverId;

// Names a player, a body or anything else to be sensed, in one world. A snapshot keeps it.
typedef struct SneakpathTargetId {
    // 0 for none.
    uint64_t bits;
} SneakpathTargetId;

// A question for the game: is the line between two points clear?
typedef struct SneakpathRay {
    // For a SneakpathRayAnswer.
    uint64_t id;
    // Who is looking. Its own body should not block the ray.
    struct SneakpathObserverId observer;
    // At whom, or none for another observer or a place. Its body should not block the ray either.
    struct SneakpathTargetId target;
    // The eye.
    struct SneakpathVec3 from;
    // The point looked at.
    struct SneakpathVec3 to;
    // Zeros.
    uint32_t reserved[2];
} SneakpathRay;

// A game that answers for its own geometry during a step. Any call on that world from here gives
// SNEAKPATH_STATUS_BUSY.
typedef struct SneakpathHost {
    // Passed to both callbacks.
    void *user;
    // Whether nothing blocks sight along `ray`. It is needed.
    uint32_t (*is_clear)(void *user, const struct SneakpathRay *ray);
    // The light at a target's feet, from 0 to 1. NULL, a negative answer or NaN leaves it to the level.
    double (*light)(void *user, struct SneakpathTargetId target, const struct SneakpathVec3 *feet);
    // Zeros.
    uint32_t reserved[8];
} SneakpathHost;

// What an observer may be aware of. One of the two is 0.
typedef struct SneakpathSubject {
    // Somebody or something.
    struct SneakpathTargetId target;
    // A place where something happened, by a number that no other place in this world has had.
    uint64_t place;
} SneakpathSubject;

// Something that happened to an observer. Fields that its kind does not name are 0.
typedef struct SneakpathEvent {
    // When, in the world's seconds. It may fall between steps.
    double time;
    // To whom.
    struct SneakpathObserverId observer;
    // About what.
    struct SneakpathSubject subject;
    // Where.
    struct SneakpathVec3 at;
    // From 1 at a sound's source to 0 at the end of its range.
    double strength;
    // A SneakpathEventKind.
    uint32_t kind;
    // The level before.
    uint32_t from;
    // The level after.
    uint32_t to;
    // A SneakpathSense.
    uint32_t sense;
    // A SneakpathSoundKind.
    uint32_t sound;
    // For SNEAKPATH_SOUND_KIND_OTHER, the game's own number.
    uint32_t other;
    // Zeros.
    uint32_t reserved[4];
} SneakpathEvent;

// What one observer knows of one subject.
typedef struct SneakpathSenseLink {
    // Of what.
    struct SneakpathSubject subject;
    // Where it believes the subject is.
    struct SneakpathVec3 at;
    // When that was so.
    double time;
    // From 0 to 1, for a detection arc.
    double meter;
    // A SneakpathAwareness.
    uint32_t awareness;
    // A SneakpathSense.
    uint32_t sense;
    // Whether it sees the subject now.
    uint32_t in_sight;
    // How many other observers the knowledge passed through.
    uint32_t hops;
    // Zeros.
    uint32_t reserved[4];
} SneakpathSenseLink;

// How much of a target shows. Each part is from 0 to 1.
typedef struct SneakpathVisibility {
    // The light at its feet, flashlights included.
    double light;
    // Its speed, as a share of the fastest stance's.
    double motion;
    // Its stance's visibility times its own.
    double exposure;
    // The three as one value, for a light gem.
    double value;
} SneakpathVisibility;

// What an observer makes of a target.
typedef struct SneakpathExplanation {
    // What it knows of it by any sense. All 0 if nothing.
    struct SneakpathSenseLink link;
    // How much of the target shows.
    struct SneakpathVisibility visibility;
    // Metres between the two, seen from above.
    double distance;
    // How strongly it shows in the shape that holds it.
    double stimulus;
    // When seen, how much of the meter fills each second.
    double rate;
    // A SneakpathReason.
    uint32_t reason;
    // When blocked, how many body points have a clear line.
    uint32_t clear;
    // When blocked, how many would have to.
    uint32_t needed;
    // When blocked by the level, a SneakpathObstruction. Otherwise SNEAKPATH_NONE.
    uint32_t obstruction;
    // Its index in the level, or SNEAKPATH_NONE.
    uint32_t obstruction_index;
    // Zeros.
    uint32_t reserved[5];
} SneakpathExplanation;

// One straight line to draw. It says what it means, and the game picks the colour.
typedef struct SneakpathDebugLine {
    // Whose it is.
    struct SneakpathObserverId observer;
    // One end.
    struct SneakpathVec3 from;
    // The other.
    struct SneakpathVec3 to;
    // A SneakpathDebugKind, or from sneakpath_guards_debug_lines a SneakpathGuardLineKind.
    uint32_t kind;
    // What its kind says, or 0.
    uint32_t detail;
} SneakpathDebugLine;

// The game's answer to a pending ray.
typedef struct SneakpathRayAnswer {
    // The ray's.
    uint64_t id;
    // Whether nothing blocks sight along it.
    uint32_t is_clear;
    // Zero.
    uint32_t reserved[1];
} SneakpathRayAnswer;

// How an observer stands.
typedef struct SneakpathPosture {
    // Its feet.
    struct SneakpathVec3 at;
    // Where the body faces, in degrees counter-clockwise from east.
    double heading;
    // Degrees that the head is turned to the left of the body.
    double head_turn;
    // Degrees that the head is tilted up, from -90 to 90.
    double head_pitch;
} SneakpathPosture;

// Something with senses. Begin with sneakpath_observer_default.
typedef struct SneakpathObserver {
    // How it stands at first.
    struct SneakpathPosture posture;
    // The name of its profile. "guard" by default.
    const char *profile;
    // From 0 to 255, and 1 by default. It heeds targets of other teams, and learns from observers of its
    // own.
    uint32_t team;
    // Zeros.
    uint32_t reserved[5];
} SneakpathObserver;

// An observer as it is now.
typedef struct SneakpathObserverState {
    // Who.
    struct SneakpathObserverId observer;
    // How it stands.
    struct SneakpathPosture posture;
    // A SneakpathAlertness.
    uint32_t alertness;
    // Whether its flashlight is lit.
    uint32_t flashlight;
    // Zeros.
    uint32_t reserved[4];
} SneakpathObserverState;

// How an observer will stand when the next step ends.
typedef struct SneakpathObserverMove {
    // Who.
    struct SneakpathObserverId observer;
    // How.
    struct SneakpathPosture posture;
} SneakpathObserverMove;

// How a world does its work. Begin with sneakpath_world_settings.
typedef struct SneakpathSettings {
    // A guard further than this many metres from every player, and unable to see that far, looks about only
    // ten times a second. 40 by default, and it may be infinite. Guards who are attached turn it off.
    double relax_beyond;
    // With `has_off_screen_beyond`, a guard who is off screen and further than this many metres from every
    // player has half the range for most sounds, and for seeing objects and allies.
    double off_screen_beyond;
    // A SneakpathDifficulty.
    uint32_t difficulty;
    // The most rays in one step. 0, the default, is no limit.
    uint32_t ray_budget;
    // Whether rays wait in sneakpath_world_pending_rays for the game to answer.
    uint32_t batch_rays;
    // Whether `off_screen_beyond` counts.
    uint32_t has_off_screen_beyond;
    // Whether a guard sees no player until it has been on screen once.
    uint32_t seen_first;
    // Whether a walking guard who is not yet searching overlooks a player in cover.
    uint32_t walk_past_cover;
    // Zeros.
    uint32_t reserved[8];
} SneakpathSettings;

// One sound. Begin with sneakpath_sound_default.
typedef struct SneakpathSound {
    // Where it is made.
    struct SneakpathVec3 at;
    // How far it carries in the open for ordinary hearing, in metres.
    double range;
    // Whom it gives away. With none, as for a thrown bottle, guards become aware of the place.
    struct SneakpathTargetId source;
    // A SneakpathSoundKind.
    uint32_t kind;
    // For SNEAKPATH_SOUND_KIND_OTHER, the game's own number.
    uint32_t other;
    // From 0 to 255. Of the sounds that reach a guard at one tick, it heeds only those of the highest.
    uint32_t priority;
    // Zeros.
    uint32_t reserved[5];
} SneakpathSound;

// Something to be sensed. Begin with sneakpath_target_default.
typedef struct SneakpathTarget {
    // Its feet.
    struct SneakpathVec3 at;
    // Multiplies how much it shows, from 0 to 1: for size, or a disguise. 1 by default.
    double exposure;
    // How far its smell carries, in metres. 0 by default.
    double smell;
    // The height of an object, in metres. Others take theirs from their stance. 0.3 by default.
    double height;
    // With `has_light`, the light on it from 0 to 1, in place of the level's. Flashlights add to it.
    double light;
    // With `has_footing`, what multiplies the range of its footsteps, in place of the level's surfaces.
    double footing;
    // A SneakpathTargetKind. A player by default.
    uint32_t kind;
    // From 0 to 255, and 0 by default.
    uint32_t team;
    // Whether `light` counts.
    uint32_t has_light;
    // Whether `footing` counts.
    uint32_t has_footing;
    // Zeros.
    uint32_t reserved[8];
} SneakpathTarget;

// Where a target will be when the next step ends.
typedef struct SneakpathTargetMove {
    // Who.
    struct SneakpathTargetId target;
    // Its feet.
    struct SneakpathVec3 at;
} SneakpathTargetMove;

// A handle to the places where one kind of body can stand, the steps between them, and the state of the
// doors.
typedef struct SneakpathNavMap {
    // 0 for none.
    uint64_t bits;
} SneakpathNavMap;

// Something that has changed, which a guard may notice.
typedef struct SneakpathChanged {
    // A SneakpathChangedKind.
    uint32_t kind;
    // The index of the door, window or light.
    uint32_t index;
    // The target that is the body.
    struct SneakpathTargetId body;
} SneakpathChanged;

// Something that a guard did. Fields that its kind does not name are 0.
typedef struct SneakpathGuardEvent {
    // When, in the world's seconds.
    double time;
    // Who.
    struct SneakpathObserverId guard;
    // The other in a conversation. Either may have been removed.
    struct SneakpathObserverId partner;
    // What was noticed or put back.
    struct SneakpathChanged what;
    // Where.
    struct SneakpathVec3 at;
    // How long a line takes.
    double seconds;
    // A SneakpathGuardEventKind.
    uint32_t kind;
    // The stage or task before.
    uint32_t from;
    // The stage, task or state after.
    uint32_t to;
    // A SneakpathCause, or SNEAKPATH_NONE if it is following nothing up.
    uint32_t cause;
    // A SneakpathCall.
    uint32_t call;
    // For a bark, from 1 for the most specific to 3. 0 for other lines.
    uint32_t tier;
    // A SneakpathChat.
    uint32_t turn;
    // A SneakpathBehaviour.
    uint32_t behaviour;
    // Which way the behaviour is played: 0 or 1.
    uint32_t variation;
    // Whether its team has done so before.
    uint32_t is_again;
    // Zeros.
    uint32_t reserved[4];
} SneakpathGuardEvent;

// A guard's state of mind.
typedef struct SneakpathAccount {
    // What it is following up, if it has a `cause`.
    struct SneakpathSubject subject;
    // Where it believes that was.
    struct SneakpathVec3 at;
    // When, in the world's seconds.
    double time;
    // When it took up its task.
    double since;
    // The seconds that are left to silence it before it shouts, or -1 if it is not about to.
    double shouts_in;
    // The same for its radio.
    double radios_in;
    // Who leads its group's `behaviour`, or none.
    struct SneakpathObserverId leader;
    // With whom it has begun a conversation and not ended it, or none.
    struct SneakpathObserverId partner;
    // A SneakpathStage.
    uint32_t stage;
    // A SneakpathTask.
    uint32_t task;
    // A SneakpathCause, or SNEAKPATH_NONE if it is following nothing up.
    uint32_t cause;
    // Whether it sees the subject now.
    uint32_t in_sight;
    // A SneakpathBehaviour, or SNEAKPATH_NONE.
    uint32_t behaviour;
    // How many others are following up the same thing.
    uint32_t others;
    // Zeros.
    uint32_t reserved[8];
} SneakpathAccount;

// One place of a search's probability map.
typedef struct SneakpathChance {
    // Tells one search from another. It stays the same while the search lasts.
    uint64_t search;
    // The place.
    struct SneakpathVec3 at;
    // How likely it is. Those of one search add up to 1.
    double chance;
} SneakpathChance;

// A guard's advice, until the next step. Fields that its act does not name are 0.
typedef struct SneakpathIntent {
    // Whose.
    struct SneakpathObserverId guard;
    // The point to go to, face, fire at or put right.
    struct SneakpathVec3 at;
    // Where to turn the head on the way.
    struct SneakpathVec3 look;
    // In m/s.
    double speed;
    // What to put back.
    struct SneakpathChanged what;
    // A SneakpathAct.
    uint32_t act;
    // A SneakpathTask, to choose an animation by.
    uint32_t task;
    // A SneakpathStage.
    uint32_t stage;
    // Whether `look` counts.
    uint32_t has_look;
    // Whether there is cover where it holds.
    uint32_t in_cover;
    // Whether it is saying a line meanwhile, which sneakpath_guards_saying gives.
    uint32_t is_saying;
    // Zeros.
    uint32_t reserved[4];
} SneakpathIntent;

// The body that a map of a level is for. Begin with sneakpath_nav_options_default.
typedef struct SneakpathNavOptions {
    // Its radius in metres, from 0 to 100. 0.3 by default.
    double radius;
    // Its speed in m/s, which turns the seconds of a door or a link into metres. 1.5 by default.
    double speed;
    // The distance between places in metres. With 0, the default, it is 0.5, or more on a large level.
    double cell;
    // A SneakpathWalker. A guard by default.
    uint32_t walker;
    // Zeros.
    uint32_t reserved[7];
} SneakpathNavOptions;

// A way between two places of a SneakpathGraphDef. With all else 0, it is straight and leads both ways.
typedef struct SneakpathStepDef {
    // With `has_length`, the walking distance in metres.
    double length;
    // The index of one place.
    uint32_t from;
    // That of the other.
    uint32_t to;
    // With `has_door`, the index of the door on it.
    uint32_t door;
    // Whether `length` counts.
    uint32_t has_length;
    // Whether `door` counts.
    uint32_t has_door;
    // Whether it leads only from the first place to the second.
    uint32_t one_way;
    // Zeros.
    uint32_t reserved[2];
} SneakpathStepDef;

// A game's own places and the ways between them, such as the polygons of its navigation mesh.
typedef struct SneakpathGraphDef {
    // The rooms that the places are in, or none.
    struct SneakpathAreas areas;
    // Where a body can stand.
    const struct SneakpathVec3 *places;
    // The ways between neighbours.
    const struct SneakpathStepDef *steps;
    // For each door, the metres that opening it is worth. All of them begin shut.
    const double *doors;
    // How many places.
    uint32_t place_count;
    // How many steps.
    uint32_t step_count;
    // How many doors.
    uint32_t door_count;
    // Zeros.
    uint32_t reserved[7];
} SneakpathGraphDef;

// A handle to the memory for finding paths, which also holds the last one. Use one for each thread.
typedef struct SneakpathPathfinder {
    // 0 for none.
    uint64_t bits;
} SneakpathPathfinder;

// What a search found. sneakpath_pathfinder_points has its corners.
typedef struct SneakpathPath {
    // Metres walked.
    double length;
    // The metres that the body could walk in the same time, with doors and links.
    double cost;
    // Whether there is a way. If not, the rest is 0.
    uint32_t found;
    // How many corners it has, with both ends.
    uint32_t point_count;
    // Zeros.
    uint32_t reserved[4];
} SneakpathPath;

// The light and the observers that someone wants to keep away from, as a world has them now. With all but
// `world` 0, it is every observer, watching for a body that walks. The world is only read meanwhile.
typedef struct SneakpathWatch {
    // Whose senses are asked.
    struct SneakpathWorld world;
    // The observers who are known, or NULL for all. The flashlights of the others still shed light.
    const struct SneakpathObserverId *observers;
    // The name of the body's stance, or NULL for "walk".
    const char *stance;
    // Passed to both callbacks.
    void *user;
    // Whether the line from an eye to a point is clear. NULL leaves it to the level.
    uint32_t (*is_clear)(void *user, const struct SneakpathVec3 *from, const struct SneakpathVec3 *to);
    // The light at a place, from 0 to 1. An answer of NaN fails the call. NULL leaves it to the level.
    double (*light)(void *user, const struct SneakpathVec3 *at);
    // How many `observers` there are.
    uint32_t observer_count;
    // Whether each may turn on the spot, so that only cover, distance and darkness hide.
    uint32_t turning;
    // Zeros.
    uint32_t reserved[8];
} SneakpathWatch;

// The character of a path.
typedef struct SneakpathStyle {
    // For the stealthy style, from -0.9 to 0.9. Above 0 it hugs walls, and below 0 it shuns them.
    double gamma;
    // For the covert style, who is watching. It may be NULL for the others.
    const struct SneakpathWatch *watch;
    // A SneakpathStyleKind.
    uint32_t kind;
    // Zeros.
    uint32_t reserved[5];
} SneakpathStyle;

// A corner of a path.
typedef struct SneakpathWaypoint {
    // Where the feet are.
    struct SneakpathVec3 at;
    // The index of the level's link that leads here from the corner before, or SNEAKPATH_NONE.
    uint32_t link;
    // That of the door on the way here, open or shut, or SNEAKPATH_NONE. Open it at the start of its first
    // leg.
    uint32_t door;
} SneakpathWaypoint;

// What a path is like.
typedef struct SneakpathMeasures {
    // In metres.
    double length;
    // The share of it within half a metre of a wall, from 0 to 1.
    double along_walls;
    // The share that a known observer sees.
    double exposure;
    // The mean light on it.
    double light;
    // Zeros.
    uint32_t reserved[4];
} SneakpathMeasures;

// What an unseen route has to do. Begin with sneakpath_unseen_options_default.
typedef struct SneakpathUnseenOptions {
    // Metres from the goal that count as there. 0.5 by default.
    double near_goal;
    // The seconds in which to arrive, up to 600. 20 by default.
    double within;
    // The seconds for which the body must then be able to stay unnoticed, up to 600. 3 by default.
    double stay;
    // Whether to allow no glimpse at all.
    uint32_t strict;
    // The most hops from place to place that are put before the senses. 3,000 by default.
    uint32_t budget;
    // Zeros.
    uint32_t reserved[8];
} SneakpathUnseenOptions;

// A handle to a timed route for one target. It holds only if it is followed on time.
typedef struct SneakpathUnseenRoute {
    // 0 for none.
    uint64_t bits;
} SneakpathUnseenRoute;

// An unseen route at one time.
typedef struct SneakpathUnseenState {
    // Where the feet are. Before the route and after it, they are at its ends.
    struct SneakpathVec3 feet;
    // Whether the body is on a link or at a door. Do not ask for a new route while it is.
    uint32_t is_busy;
    // Whether the route ends at the goal, and not at somewhere to wait meanwhile.
    uint32_t arrives;
    // Zeros.
    uint32_t reserved[4];
} SneakpathUnseenState;

// The end of one straight leg of an unseen route. A leg that ends where it began is a wait.
typedef struct SneakpathMove {
    // Where the feet are then.
    struct SneakpathVec3 at;
    // The world's time then.
    double time;
    // The index of the link that the leg takes, or SNEAKPATH_NONE.
    uint32_t link;
    // That of the door to open then, or SNEAKPATH_NONE.
    uint32_t opens;
    // That of the door to shut then, or SNEAKPATH_NONE.
    uint32_t shuts;
    // Zeros.
    uint32_t reserved[3];
} SneakpathMove;

// What to work out. Begin with sneakpath_analysis_options_default.
typedef struct SneakpathAnalysisOptions {
    // Seconds in which to arrive. With 0, the default, it is the level's own.
    double horizon;
    // A fixed cell size in metres. With 0, the default, the analyser chooses, and refines while undecided.
    double cell;
    // With `has_start_time`, the seconds that the patrols have already run at time 0.
    double start_time;
    // Decides which routes are drawn.
    uint64_t seed;
    // The name of one of the level's starts. With NULL, the default, each is tried.
    const char *start;
    // The names of zones that the player may not enter.
    const char *const *avoid;
    // How many.
    uint32_t avoid_count;
    // Whether `start_time` counts.
    uint32_t has_start_time;
    // A SneakpathDifficulty. With SNEAKPATH_NONE, the default, it is the level's own.
    uint32_t difficulty;
    // Whether to stop at the verdict, the fastest route and the lower bound.
    uint32_t verdict_only;
    // Whether to allow no glimpse at all. By default a guard may see the player, so long as it does not
    // notice.
    uint32_t strict;
    // How many routes to draw. 200 by default, 100,000 at most.
    uint32_t routes;
    // A SneakpathSampler.
    uint32_t sampler;
    // The samples that one run of the random tree may take. 30,000 by default.
    uint32_t attempts;
    // Whether to go on to the designer's answers, which are in the JSON. They take far longer than the rest.
    uint32_t answers;
    // How many simulated players of each skill the answers use. 40 by default.
    uint32_t bots;
    // Zeros.
    uint32_t reserved[12];
} SneakpathAnalysisOptions;

// How long work is run and watched. With all of it 0, it takes every core and reports nothing. The work has
// threads of its own, which have ended when the call returns.
typedef struct SneakpathWork {
    // Passed to `progress`.
    void *user;
    // Called on the calling thread at the start and then now and again, with a few words for the stage and
    // how much of it is done, from 0 to 1. It returns whether to carry on. It may be NULL.
    uint32_t (*progress)(void *user, const char *stage, double done);
    // How many threads to use, 1,024 at most, or 0 for one to each core. The result does not depend on it.
    uint32_t threads;
    // Zeros.
    uint32_t reserved[5];
} SneakpathWork;

// A handle to the answer for one level.
typedef struct SneakpathAnalysis {
    // 0 for none.
    uint64_t bits;
} SneakpathAnalysis;

// The gist of an analysis. sneakpath_analysis_json has all of it.
typedef struct SneakpathSummary {
    // When sneakable, the seconds that the fastest route takes. Otherwise 0.
    double fastest;
    // No route can arrive sooner, in seconds. 0 when impossible.
    double lower_bound;
    // The seconds in which the player had to arrive.
    double horizon;
    // The finest cell that the verdict took, in metres.
    double cell;
    // With `has_obstacle`, about as far as the player gets, or where they might squeeze through.
    struct SneakpathVec2 obstacle;
    // A SneakpathVerdict.
    uint32_t verdict;
    // When impossible, a SneakpathImpossible. Otherwise SNEAKPATH_NONE.
    uint32_t reason;
    // Whether `obstacle` counts.
    uint32_t has_obstacle;
    // How many routes were drawn, besides the fastest.
    uint32_t route_count;
    // Zeros.
    uint32_t reserved[8];
} SneakpathSummary;

// A point of a route. The player goes straight from each to the next, and two in one place are a wait.
typedef struct SneakpathRoutePoint {
    // Where. z is the elevation of the floor that the route names.
    struct SneakpathVec3 at;
    // When, in seconds.
    double time;
} SneakpathRoutePoint;

// Which map to make.
typedef struct SneakpathMapOptions {
    // The side of a cell, in metres. A map may have 16,000,000 cells.
    double cell;
    // In seconds, for the kinds that name it.
    double start;
    // Likewise.
    double end;
    // A SneakpathMapKind.
    uint32_t kind;
    // Zeros.
    uint32_t reserved[7];
} SneakpathMapOptions;

// A handle to a value from 0 to 1 for each cell of a level's bounds.
typedef struct SneakpathMap {
    // 0 for none.
    uint64_t bits;
} SneakpathMap;

// Where a map's cells lie.
typedef struct SneakpathGrid {
    // The south-west corner of the first cell.
    struct SneakpathVec2 origin;
    // The side of a cell, in metres.
    double cell;
    // Cells from west to east.
    uint32_t width;
    // Cells from south to north.
    uint32_t height;
    // Zeros.
    uint32_t reserved[4];
} SneakpathGrid;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Says why the last call that failed on this thread did so. Calls that work, and this one, leave that as it
// is.
SneakpathStatus sneakpath_last_error(struct SneakpathError *error);

// Says which library this is.
SneakpathStatus sneakpath_version(struct SneakpathVersion *version);

// The word for a `value` of the SneakpathEnum `which`, such as "on-edge". It is the one in files and JSON,
// where they have one. The string lasts as long as the library is loaded.
SneakpathStatus sneakpath_name(uint32_t which, uint32_t value, const char **name);

// Reads `length` bytes of a level file. `file` is its name for messages, or NULL. If the level names a file
// of profiles, `profiles` stands for that file. Otherwise it is not used, and may be none.
SneakpathStatus sneakpath_level_from_toml(const char *text,
                                          uint32_t length,
                                          const char *file,
                                          struct SneakpathProfiles profiles,
                                          struct SneakpathLevel *level);

// Reads a level file in UTF-8, UTF-16 or Windows-1252, and the file of profiles that it names.
SneakpathStatus sneakpath_level_load(const char *path, struct SneakpathLevel *level);

// The index of the door of this name.
SneakpathStatus sneakpath_level_door(struct SneakpathLevel level, const char *name, uint32_t *door);

// The index of the light of this name.
SneakpathStatus sneakpath_level_light(struct SneakpathLevel level, const char *name, uint32_t *light);

// Frees a level. Whatever was made from it carries on.
SneakpathStatus sneakpath_level_free(struct SneakpathLevel level);

// The built-in profiles, with what `length` bytes of a profile file add and change. `file` is its name for
// messages, or NULL.
SneakpathStatus sneakpath_profiles_from_toml(const char *text,
                                             uint32_t length,
                                             const char *file,
                                             struct SneakpathProfiles *profiles);

// The same from a file in UTF-8, UTF-16 or Windows-1252.
SneakpathStatus sneakpath_profiles_load(const char *path, struct SneakpathProfiles *profiles);

// Frees profiles. Whatever uses them carries on.
SneakpathStatus sneakpath_profiles_free(struct SneakpathProfiles profiles);

// The built-in playbook, with what `length` bytes of a playbook file add and change. `file` is its name for
// messages, or NULL.
SneakpathStatus sneakpath_playbook_from_toml(const char *text,
                                             uint32_t length,
                                             const char *file,
                                             struct SneakpathPlaybook *playbook);

// The same from a file in UTF-8, UTF-16 or Windows-1252.
SneakpathStatus sneakpath_playbook_load(const char *path, struct SneakpathPlaybook *playbook);

// Frees a playbook. Guards who use it carry on.
SneakpathStatus sneakpath_playbook_free(struct SneakpathPlaybook playbook);

// A walkable opening with no door and no loss.
SneakpathStatus sneakpath_choke_def_default(struct SneakpathChokeDef *choke);

// Checks a game's own areas and chokes, for sneakpath_world_set_areas or a SneakpathGraphDef.
SneakpathStatus sneakpath_areas_new(const struct SneakpathAreaDef *defs,
                                    uint32_t def_count,
                                    const struct SneakpathChokeDef *chokes,
                                    uint32_t choke_count,
                                    struct SneakpathAreas *areas);

// Frees areas. Whatever uses them carries on.
SneakpathStatus sneakpath_areas_free(struct SneakpathAreas areas);

// A world with a level's walls, doors, lights and profiles, and its guards on their patrols.
SneakpathStatus sneakpath_world_new(struct SneakpathLevel level, struct SneakpathWorld *world);

// A world of open air in full light, to which the game may give its own rays, light and areas. With no
// `profiles` it has the built-in ones: guard, heavy, dog and camera.
SneakpathStatus sneakpath_world_without_level(struct SneakpathProfiles profiles,
                                              struct SneakpathWorld *world);

// Frees a world, and its guards.
SneakpathStatus sneakpath_world_free(struct SneakpathWorld world);

// Moves the world on by `seconds`, more than 0 and at most 10, and has any guards think once. Whatever was
// moved since the last step travels there steadily during this one. With a NULL `host`, the level answers
// rays and light.
SneakpathStatus sneakpath_world_step(struct SneakpathWorld world,
                                     double seconds,
                                     const struct SneakpathHost *host);

// The seconds stepped so far.
SneakpathStatus sneakpath_world_time(struct SneakpathWorld world, double *seconds);

// Whether the door at this index is open, by the game's doing or a patrol's.
SneakpathStatus sneakpath_world_door(struct SneakpathWorld world, uint32_t door, uint32_t *is_open);

// Opens or shuts a door. Moved `by` a target, it makes its noise and gives them away. `by` may be none.
SneakpathStatus sneakpath_world_set_door(struct SneakpathWorld world,
                                         uint32_t door,
                                         uint32_t is_open,
                                         struct SneakpathTargetId by);

// Whether the level's light at this index is on.
SneakpathStatus sneakpath_world_light(struct SneakpathWorld world, uint32_t light, uint32_t *is_on);

// Switches the level's light at this index.
SneakpathStatus sneakpath_world_set_light(struct SneakpathWorld world, uint32_t light, uint32_t is_on);

// The whole state of the world and of any guards, for sneakpath_world_restore.
SneakpathStatus sneakpath_world_snapshot(struct SneakpathWorld world,
                                         uint8_t *bytes,
                                         uint32_t capacity,
                                         uint32_t *count);

// Carries on from a snapshot, with the same ids and the same events. First make the world from the same
// level, profiles and areas, and attach guards if it had them. Bytes that are cut off, damaged or foreign
// are refused.
SneakpathStatus sneakpath_world_restore(struct SneakpathWorld world, const uint8_t *bytes, uint32_t length);

// What the senses took in during the last step, in order of time. They stay until the next.
SneakpathStatus sneakpath_world_events(struct SneakpathWorld world,
                                       struct SneakpathEvent *events,
                                       uint32_t capacity,
                                       uint32_t *count);

// Everything that an observer has on its meters.
SneakpathStatus sneakpath_world_links(struct SneakpathWorld world,
                                      struct SneakpathObserverId observer,
                                      struct SneakpathSenseLink *links,
                                      uint32_t capacity,
                                      uint32_t *count);

// What an observer knows of one subject. While its meter is empty, all of `link` is 0, its subject too.
SneakpathStatus sneakpath_world_link(struct SneakpathWorld world,
                                     struct SneakpathObserverId observer,
                                     struct SneakpathSubject subject,
                                     struct SneakpathSenseLink *link);

// A new place for sneakpath_world_set_link to make observers aware of.
SneakpathStatus sneakpath_world_new_place(struct SneakpathWorld world, struct SneakpathSubject *subject);

// Gives an observer this SneakpathAwareness of a subject `at` a place, with no delay. It then decays as
// usual. SNEAKPATH_AWARENESS_UNAWARE wipes the link.
SneakpathStatus sneakpath_world_set_link(struct SneakpathWorld world,
                                         struct SneakpathObserverId observer,
                                         struct SneakpathSubject subject,
                                         uint32_t awareness,
                                         struct SneakpathVec3 at);

// Why an observer sees a target or does not, as of the senses' last tick.
SneakpathStatus sneakpath_world_explain(struct SneakpathWorld world,
                                        struct SneakpathObserverId observer,
                                        struct SneakpathTargetId target,
                                        struct SneakpathExplanation *explanation);

// The same as sentences, whose words may change.
SneakpathStatus sneakpath_world_explain_text(struct SneakpathWorld world,
                                             struct SneakpathObserverId observer,
                                             struct SneakpathTargetId target,
                                             char *text,
                                             uint32_t capacity,
                                             uint32_t *count);

// Lines for every observer's shapes, flashlight, rays and links.
SneakpathStatus sneakpath_world_debug_lines(struct SneakpathWorld world,
                                            struct SneakpathDebugLine *lines,
                                            uint32_t capacity,
                                            uint32_t *count);

// With the setting `batch_rays`, the rays that wait for an answer, oldest first.
SneakpathStatus sneakpath_world_pending_rays(struct SneakpathWorld world,
                                             struct SneakpathRay *rays,
                                             uint32_t capacity,
                                             uint32_t *count);

// Answers pending rays, in this step or a later one. Each good answer is taken, and the status is the first
// bad one's. A ray goes stale when its target leaves the view, so a game that answers late may ignore
// SNEAKPATH_STATUS_STALE_ID.
SneakpathStatus sneakpath_world_answer_rays(struct SneakpathWorld world,
                                            const struct SneakpathRayAnswer *answers,
                                            uint32_t count);

// A guard at the origin, facing east.
SneakpathStatus sneakpath_observer_default(struct SneakpathObserver *observer);

// Adds an observer that the game moves.
SneakpathStatus sneakpath_world_add_observer(struct SneakpathWorld world,
                                             const struct SneakpathObserver *observer,
                                             struct SneakpathObserverId *id);

// Removes an observer. The next step's events end whatever it was aware of.
SneakpathStatus sneakpath_world_remove_observer(struct SneakpathWorld world,
                                                struct SneakpathObserverId observer);

// Every observer as it is now. A level's guards come first, in the level's order, until some are removed.
SneakpathStatus sneakpath_world_observers(struct SneakpathWorld world,
                                          struct SneakpathObserverState *states,
                                          uint32_t capacity,
                                          uint32_t *count);

// One observer as it is now.
SneakpathStatus sneakpath_world_observer(struct SneakpathWorld world,
                                         struct SneakpathObserverId observer,
                                         struct SneakpathObserverState *state);

// The level's guard of this name. It is refused if there is none, or it has been removed.
SneakpathStatus sneakpath_world_guard(struct SneakpathWorld world,
                                      const char *name,
                                      struct SneakpathObserverId *id);

// The name of an observer that is one of the level's guards. For any other it is empty.
SneakpathStatus sneakpath_world_guard_name(struct SneakpathWorld world,
                                           struct SneakpathObserverId observer,
                                           char *text,
                                           uint32_t capacity,
                                           uint32_t *count);

// Says how an observer will stand when the next step ends. A level's guard leaves its patrol.
SneakpathStatus sneakpath_world_move_observer(struct SneakpathWorld world,
                                              struct SneakpathObserverId observer,
                                              const struct SneakpathPosture *posture);

// The same for many at once. Each good move is made, and the status is the first bad one's.
SneakpathStatus sneakpath_world_move_observers(struct SneakpathWorld world,
                                               const struct SneakpathObserverMove *moves,
                                               uint32_t count);

// Puts a level's guard back where its patrol has got to.
SneakpathStatus sneakpath_world_resume_patrol(struct SneakpathWorld world,
                                              struct SneakpathObserverId observer);

// Sets an observer's SneakpathAlertness. It then calms as usual.
SneakpathStatus sneakpath_world_set_alertness(struct SneakpathWorld world,
                                              struct SneakpathObserverId observer,
                                              uint32_t alertness);

// Switches the flashlight of an observer whose profile has one, by a SneakpathFlashlight.
SneakpathStatus sneakpath_world_set_flashlight(struct SneakpathWorld world,
                                               struct SneakpathObserverId observer,
                                               uint32_t flashlight);

// Says whether the player can see an observer, for the settings of fairness. Until told, they cannot.
SneakpathStatus sneakpath_world_set_on_screen(struct SneakpathWorld world,
                                              struct SneakpathObserverId observer,
                                              uint32_t on_screen);

// Sets the share of a sound's range that noise round an observer takes. Without `has_masking` it is the
// level's.
SneakpathStatus sneakpath_world_set_masking(struct SneakpathWorld world,
                                            struct SneakpathObserverId observer,
                                            uint32_t has_masking,
                                            double masking);

// The settings in use.
SneakpathStatus sneakpath_world_settings(struct SneakpathWorld world, struct SneakpathSettings *settings);

// Changes the settings, at any time.
SneakpathStatus sneakpath_world_change_settings(struct SneakpathWorld world,
                                                const struct SneakpathSettings *settings);

// Swaps the profiles, as after their file was edited. Meters and alertness carry on. Every profile and
// stance in use must still be there.
SneakpathStatus sneakpath_world_set_profiles(struct SneakpathWorld world, struct SneakpathProfiles profiles);

// Gives sounds the game's own areas to travel through, in place of the level's or of open air. Guards plan
// over the areas that the world had when they were attached, so it is refused after that.
SneakpathStatus sneakpath_world_set_areas(struct SneakpathWorld world, struct SneakpathAreas areas);

// Says whether observers of one team heed targets of another. By default they heed all but their own.
SneakpathStatus sneakpath_world_set_relation(struct SneakpathWorld world,
                                             uint32_t observers,
                                             uint32_t targets,
                                             uint32_t heeds);

// A sound of a SneakpathSoundKind with that kind's usual priority. Give it a place and a range.
SneakpathStatus sneakpath_sound_default(uint32_t kind, struct SneakpathSound *sound);

// Makes a sound, which guards hear at the senses' next tick.
SneakpathStatus sneakpath_world_make_sound(struct SneakpathWorld world, const struct SneakpathSound *sound);

// Has an observer say what it knows of a subject, in a voice that carries `range` metres. Those of its team
// who hear become as sure as it is.
SneakpathStatus sneakpath_world_speak(struct SneakpathWorld world,
                                      struct SneakpathObserverId observer,
                                      struct SneakpathSubject subject,
                                      double range);

// A player at the origin.
SneakpathStatus sneakpath_target_default(struct SneakpathTarget *target);

// Adds something to be sensed, in the stance "walk".
SneakpathStatus sneakpath_world_add_target(struct SneakpathWorld world,
                                           const struct SneakpathTarget *target,
                                           struct SneakpathTargetId *id);

// Removes a target. The next step's events end every observer's awareness of it.
SneakpathStatus sneakpath_world_remove_target(struct SneakpathWorld world, struct SneakpathTargetId target);

// Every target.
SneakpathStatus sneakpath_world_targets(struct SneakpathWorld world,
                                        struct SneakpathTargetId *ids,
                                        uint32_t capacity,
                                        uint32_t *count);

// A target as it was added or last changed.
SneakpathStatus sneakpath_world_target(struct SneakpathWorld world,
                                       struct SneakpathTargetId id,
                                       struct SneakpathTarget *target);

// Changes everything about a target but its stance. Read it with sneakpath_world_target first.
SneakpathStatus sneakpath_world_change_target(struct SneakpathWorld world,
                                              struct SneakpathTargetId id,
                                              const struct SneakpathTarget *target);

// Says where a target's feet will be when the next step ends. At over 100 m/s it is put there at once.
SneakpathStatus sneakpath_world_move_target(struct SneakpathWorld world,
                                            struct SneakpathTargetId target,
                                            struct SneakpathVec3 at);

// The same for many at once. Each good move is made, and the status is the first bad one's.
SneakpathStatus sneakpath_world_move_targets(struct SneakpathWorld world,
                                             const struct SneakpathTargetMove *moves,
                                             uint32_t count);

// The name of a target's stance.
SneakpathStatus sneakpath_world_stance(struct SneakpathWorld world,
                                       struct SneakpathTargetId target,
                                       char *text,
                                       uint32_t capacity,
                                       uint32_t *count);

// Changes a target's stance, by name. The built-in ones are walk, run, crouch and cover.
SneakpathStatus sneakpath_world_set_stance(struct SneakpathWorld world,
                                           struct SneakpathTargetId target,
                                           const char *stance);

// How much of a target showed at the senses' last tick.
SneakpathStatus sneakpath_world_visibility(struct SneakpathWorld world,
                                           struct SneakpathTargetId target,
                                           struct SneakpathVisibility *visibility);

// Has a world's observers investigate, search, talk and work together from now on. Its steps and snapshots
// then cover that too. With no `playbook` they use the built-in one. They find their way on a copy of `map`,
// which may be none if the world has a level.
SneakpathStatus sneakpath_guards_attach(struct SneakpathWorld world,
                                        struct SneakpathPlaybook playbook,
                                        struct SneakpathNavMap map);

// Has the built-in mover carry out every intent, or leaves that to the game, which is the default.
SneakpathStatus sneakpath_guards_set_mover(struct SneakpathWorld world, uint32_t is_on);

// Swaps the playbook, as after its file was edited. Everyone carries on with what they were doing.
SneakpathStatus sneakpath_guards_set_playbook(struct SneakpathWorld world, struct SneakpathPlaybook playbook);

// Says that a guard cannot get to where it was sent. Its group plans round that.
SneakpathStatus sneakpath_guards_cannot_reach(struct SneakpathWorld world, struct SneakpathObserverId guard);

// Removes a guard, cutting off any alarm that it has not yet raised, and leaves its `body` as a target. To
// leave none, use sneakpath_world_remove_observer.
SneakpathStatus sneakpath_guards_take_down(struct SneakpathWorld world,
                                           struct SneakpathObserverId guard,
                                           struct SneakpathTargetId *body);

// Says that a guard has fired. Its allies in earshot learn what it knows.
SneakpathStatus sneakpath_guards_fire(struct SneakpathWorld world, struct SneakpathObserverId guard);

// Says that something standing on the floor `at` a point has changed. Doors and lights that are worked
// through the world, and the bodies that sneakpath_guards_take_down leaves, need no such call.
SneakpathStatus sneakpath_guards_report(struct SneakpathWorld world,
                                        struct SneakpathChanged what,
                                        struct SneakpathVec3 at);

// Opens or shuts a door as a guard's doing, so that no guard wonders at it.
SneakpathStatus sneakpath_guards_use_door(struct SneakpathWorld world, uint32_t door, uint32_t is_open);

// Locks a door against the guards for whenever it is shut, or unlocks it. Patrols take no notice.
SneakpathStatus sneakpath_guards_lock_door(struct SneakpathWorld world, uint32_t door, uint32_t is_locked);

// What the guards did in the last step, in order. They stay until the next.
SneakpathStatus sneakpath_guards_events(struct SneakpathWorld world,
                                        struct SneakpathGuardEvent *events,
                                        uint32_t capacity,
                                        uint32_t *count);

// The text of the event at this index among the last step's. It is empty if the event has none.
SneakpathStatus sneakpath_guards_event_text(struct SneakpathWorld world,
                                            uint32_t index,
                                            char *text,
                                            uint32_t capacity,
                                            uint32_t *count);

// The playbook's key for the line said in the event at this index, for finding a recording. It is empty if
// there is none.
SneakpathStatus sneakpath_guards_event_key(struct SneakpathWorld world,
                                           uint32_t index,
                                           char *text,
                                           uint32_t capacity,
                                           uint32_t *count);

// What a guard believes, what it is doing about that, and with whom.
SneakpathStatus sneakpath_guards_explain(struct SneakpathWorld world,
                                         struct SneakpathObserverId guard,
                                         struct SneakpathAccount *account);

// The same as sentences, whose words may change.
SneakpathStatus sneakpath_guards_explain_text(struct SneakpathWorld world,
                                              struct SneakpathObserverId guard,
                                              char *text,
                                              uint32_t capacity,
                                              uint32_t *count);

// Lines for every guard's orders and leads, with both ends at the height of the feet.
SneakpathStatus sneakpath_guards_debug_lines(struct SneakpathWorld world,
                                             struct SneakpathDebugLine *lines,
                                             uint32_t capacity,
                                             uint32_t *count);

// Each place that a search has not ruled out, one search after another.
SneakpathStatus sneakpath_guards_debug_chances(struct SneakpathWorld world,
                                               struct SneakpathChance *chances,
                                               uint32_t capacity,
                                               uint32_t *count);

// What every guard should be doing. One that has been added since the last step is left out.
SneakpathStatus sneakpath_guards_intents(struct SneakpathWorld world,
                                         struct SneakpathIntent *intents,
                                         uint32_t capacity,
                                         uint32_t *count);

// What one guard should be doing. For one that has been added since the last step all of `intent` is 0, its
// guard too, which reads as an unaware patrol.
SneakpathStatus sneakpath_guards_intent(struct SneakpathWorld world,
                                        struct SneakpathObserverId guard,
                                        struct SneakpathIntent *intent);

// The line that a guard is saying. It is empty if there is none.
SneakpathStatus sneakpath_guards_saying(struct SneakpathWorld world,
                                        struct SneakpathObserverId guard,
                                        char *text,
                                        uint32_t capacity,
                                        uint32_t *count);

// A guard's body.
SneakpathStatus sneakpath_nav_options_default(struct SneakpathNavOptions *options);

// A map of a level, with its doors as they are at time 0. Make it while loading. `options` may be NULL.
SneakpathStatus sneakpath_nav_map_new(struct SneakpathLevel level,
                                      const struct SneakpathNavOptions *options,
                                      struct SneakpathNavMap *map);

// A map of a game's own places and steps.
SneakpathStatus sneakpath_nav_map_from_graph(const struct SneakpathGraphDef *graph,
                                             struct SneakpathNavMap *map);

// Frees a map. Guards who were given it carry on.
SneakpathStatus sneakpath_nav_map_free(struct SneakpathNavMap map);

// A door's SneakpathDoorState.
SneakpathStatus sneakpath_nav_map_door(struct SneakpathNavMap map, uint32_t door, uint32_t *state);

// Gives a door a SneakpathDoorState. Locked or shut is also what it goes back to whenever
// sneakpath_nav_map_follow shuts it.
SneakpathStatus sneakpath_nav_map_set_door(struct SneakpathNavMap map, uint32_t door, uint32_t state);

// Opens and shuts a map's doors to match a world's. Call it after each step.
SneakpathStatus sneakpath_nav_map_follow(struct SneakpathNavMap map, struct SneakpathWorld world);

// Makes a pathfinder. It takes its memory on its first search, and reuses it.
SneakpathStatus sneakpath_pathfinder_new(struct SneakpathPathfinder *finder);

// Frees a pathfinder.
SneakpathStatus sneakpath_pathfinder_free(struct SneakpathPathfinder finder);

// Finds the quickest way between two points. It is refused if either is in a wall or off the map. That there
// is no way is not a failure: see `found`.
SneakpathStatus sneakpath_pathfinder_shortest(struct SneakpathPathfinder finder,
                                              struct SneakpathNavMap map,
                                              struct SneakpathVec3 from,
                                              struct SneakpathVec3 to,
                                              struct SneakpathPath *path);

// The same in a style. A style never closes a way.
SneakpathStatus sneakpath_pathfinder_styled(struct SneakpathPathfinder finder,
                                            struct SneakpathNavMap map,
                                            struct SneakpathVec3 from,
                                            struct SneakpathVec3 to,
                                            const struct SneakpathStyle *style,
                                            struct SneakpathPath *path);

// Finds the shortest path to the nearest place that `watch` does not see, within `reach` metres of cost. A
// path of one point means that `from` is unseen already.
SneakpathStatus sneakpath_pathfinder_hiding_place(struct SneakpathPathfinder finder,
                                                  struct SneakpathNavMap map,
                                                  struct SneakpathVec3 from,
                                                  const struct SneakpathWatch *watch,
                                                  double reach,
                                                  struct SneakpathPath *path);

// The corners of the path from a pathfinder's last search, from the start to the goal.
SneakpathStatus sneakpath_pathfinder_points(struct SneakpathPathfinder finder,
                                            struct SneakpathWaypoint *points,
                                            uint32_t capacity,
                                            uint32_t *count);

// Measures the path through `points`, whoever made it. With a NULL `watch`, exposure and light are 0.
SneakpathStatus sneakpath_nav_map_measure(struct SneakpathNavMap map,
                                          const struct SneakpathWaypoint *points,
                                          uint32_t count,
                                          const struct SneakpathWatch *watch,
                                          struct SneakpathMeasures *measures);

// A short trip.
SneakpathStatus sneakpath_unseen_options_default(struct SneakpathUnseenOptions *options);

// Finds a way for a target, from where it is now, on which no observer notices it, or else to somewhere safe
// to wait. `route` is none if not even that was found. `map` must be of the world's level. `options` may be
// NULL.
SneakpathStatus sneakpath_pathfinder_unseen(struct SneakpathPathfinder finder,
                                            struct SneakpathNavMap map,
                                            struct SneakpathWorld world,
                                            struct SneakpathTargetId target,
                                            struct SneakpathVec3 to,
                                            const struct SneakpathUnseenOptions *options,
                                            struct SneakpathUnseenRoute *route);

// Frees a route.
SneakpathStatus sneakpath_unseen_route_free(struct SneakpathUnseenRoute route);

// Gives the target its place and stance for the world's next step, of `seconds`, and moves the doors that
// are due.
SneakpathStatus sneakpath_unseen_route_follow(struct SneakpathUnseenRoute route,
                                              struct SneakpathWorld world,
                                              double seconds);

// How a route stands at a time of the world's.
SneakpathStatus sneakpath_unseen_route_state(struct SneakpathUnseenRoute route,
                                             double time,
                                             struct SneakpathUnseenState *state);

// A route's legs, for a game that moves the body itself. The last is the stay at the end.
SneakpathStatus sneakpath_unseen_route_moves(struct SneakpathUnseenRoute route,
                                             struct SneakpathMove *moves,
                                             uint32_t capacity,
                                             uint32_t *count);

// The name of the stance on the leg at this index.
SneakpathStatus sneakpath_unseen_route_stance(struct SneakpathUnseenRoute route,
                                              uint32_t index,
                                              char *text,
                                              uint32_t capacity,
                                              uint32_t *count);

// Whether a known observer would see a body with its feet `at` a place, and the light there from 0 to 1.
SneakpathStatus sneakpath_watch_sees(const struct SneakpathWatch *watch,
                                     struct SneakpathVec3 at,
                                     uint32_t *sees,
                                     double *light);

// The options of `sneakpath analyze` with no flags.
SneakpathStatus sneakpath_analysis_options_default(struct SneakpathAnalysisOptions *options);

// Works out whether a level can be crossed unseen, how, and where players will go. It returns when that is
// done, which may take many seconds. `options` and `work` may be NULL.
SneakpathStatus sneakpath_analyze(struct SneakpathLevel level,
                                  const struct SneakpathAnalysisOptions *options,
                                  const struct SneakpathWork *work,
                                  struct SneakpathAnalysis *analysis);

// Frees an analysis.
SneakpathStatus sneakpath_analysis_free(struct SneakpathAnalysis analysis);

// The verdict and its figures.
SneakpathStatus sneakpath_analysis_summary(struct SneakpathAnalysis analysis,
                                           struct SneakpathSummary *summary);

// What stops the player, in a designer's words. It is empty if the level is sneakable.
SneakpathStatus sneakpath_analysis_obstacle(struct SneakpathAnalysis analysis,
                                            char *text,
                                            uint32_t capacity,
                                            uint32_t *count);

// The points of the route at this index, or of SNEAKPATH_FASTEST. It is refused if there is no such route.
SneakpathStatus sneakpath_analysis_route(struct SneakpathAnalysis analysis,
                                         uint32_t index,
                                         struct SneakpathRoutePoint *points,
                                         uint32_t capacity,
                                         uint32_t *count);

// The whole result, as `sneakpath analyze --json` prints it.
SneakpathStatus sneakpath_analysis_json(struct SneakpathAnalysis analysis,
                                        char *text,
                                        uint32_t capacity,
                                        uint32_t *count);

// Makes a map of the level as it was analysed. `work` may be NULL.
SneakpathStatus sneakpath_map_new(struct SneakpathAnalysis analysis,
                                  const struct SneakpathMapOptions *options,
                                  const struct SneakpathWork *work,
                                  struct SneakpathMap *map);

// Frees a map.
SneakpathStatus sneakpath_map_free(struct SneakpathMap map);

// Where a map's cells lie.
SneakpathStatus sneakpath_map_grid(struct SneakpathMap map, struct SneakpathGrid *grid);

// A map's `width` times `height` values, row by row from the south.
SneakpathStatus sneakpath_map_values(struct SneakpathMap map,
                                     float *values,
                                     uint32_t capacity,
                                     uint32_t *count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNEAKPATH_H */
