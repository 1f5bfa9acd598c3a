//! What a guard is advised to do, and why.

use serde::{Deserialize, Serialize};

use super::Changed;

/// A guard's advice, until the next step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Intent<'a> {
    /// What to do with its body.
    pub act: Act,
    /// What that is for, to choose an animation by.
    pub task: Task,
    /// How alarmed it is.
    pub stage: Stage,
    /// What it is saying meanwhile.
    pub say: Option<&'a str>,
}

/// What to do with a body. Points are on the floor: to look at one is to look at someone standing there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Act {
    /// Keep to its routine. The world moves a level's guard, unless the game does.
    Patrol,
    /// Go `to` a point at `speed` m/s, with the head towards `look` if there is one.
    Go { to: [f64; 3], speed: f64, look: Option<[f64; 3]> },
    /// Stand, and turn to look `at` a point.
    Look { at: [f64; 3] },
    /// Keep this position, `facing` a point, for a long time. It is `in_cover` if it may crouch or lean there.
    Hold { facing: [f64; 3], in_cover: bool },
    /// Stand, and fire `at` a point to keep a head down.
    Suppress { at: [f64; 3] },
    /// Put back `what` was changed, which is `at` a point within reach.
    Restore { what: Changed, at: [f64; 3] },
}

/// Defines an enum of plain variants, each with its word in files and JSON.
macro_rules! words {
    ($(#[$doc:meta])* $visibility:vis $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        $visibility enum $name { $($(#[$about])* $variant,)* }

        #[allow(dead_code, reason = "not every such enum is both read and written")]
        impl $name {
            pub(crate) const WORDS: &'static [(&'static str, Self)] = &[$(($word, Self::$variant),)*];

            /// Its word in files and JSON.
            $visibility fn name(self) -> &'static str {
                Self::WORDS[self as usize].0
            }
        }
    };
}
pub(super) use words;

words! {
    /// A rung of the ladder, from calm to alarmed.
    pub Stage {
        /// Nothing has happened.
        Unaware = "unaware",
        /// Back at its routine after an alarm. It is never unaware again.
        OnEdge = "on-edge",
        /// There may be something.
        Suspicious = "suspicious",
        /// Someone is here.
        Sure = "sure",
        /// An enemy is here, and it does not know where.
        Hunting = "hunting",
        /// An enemy is here, and it knows where.
        Combat = "combat",
    }
}

words! {
    /// What set a guard off.
    pub Cause {
        /// It saw something.
        Sight = "sight",
        /// It heard steps.
        Footsteps = "footsteps",
        /// It heard something else, such as a thrown bottle or a door.
        Noise = "noise",
        /// It heard a voice.
        Voice = "voice",
        /// It smelt something.
        Smell = "smell",
        /// It heard a shot.
        Gunfire = "gunfire",
        /// A door was not as it should be.
        Door = "door",
        /// A window was not.
        Window = "window",
        /// A light was not.
        Light = "light",
        /// It found a body.
        Body = "body",
        /// Its partner is not where they should be.
        Missing = "missing",
        /// It was told, or saw another react.
        Ally = "ally",
    }
}

words! {
    /// A guard's part in what is going on.
    pub Task {
        /// Its routine.
        Patrol = "patrol",
        /// Going back to its routine.
        Return = "return",
        /// Looking towards something from where it is.
        Watch = "watch",
        /// Going to a noise, a changed object or a last known place, and looking about there.
        Investigate = "investigate",
        /// Going from one likely place to the next.
        Search = "search",
        /// Guarding a choke.
        HoldExit = "hold-exit",
        /// Fighting an enemy whose place it knows, or closing in to.
        Engage = "engage",
        /// Going round to an enemy's side.
        Flank = "flank",
        /// Waiting by a doorway for the others, and going in with them.
        Enter = "enter",
        /// Covering the others.
        Suppress = "suppress",
        /// Getting out of an enemy's sight.
        FallBack = "fall-back",
    }
}
