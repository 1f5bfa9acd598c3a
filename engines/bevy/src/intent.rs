//! What a guard is advised to do, in Bevy's axes.

use bevy::prelude::*;
use sneakpath::guards::{self, Intent, Stage, Task};

use crate::{Point, SneakChanged, Sneakpath};

/// A guard's advice. The plugin keeps it on every observer, unless the [`Conduct`](crate::Conduct) is
/// `Senses`.
#[derive(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SneakIntent {
    /// What to do with its body.
    pub act: Act,
    /// What that is for, to choose an animation by.
    pub task: Task,
    /// How alarmed it is.
    pub stage: Stage,
    /// What it is saying meanwhile.
    pub say: Option<String>,
}

/// What to do with a body. Points are on the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Act {
    /// Keep to its routine. The plugin moves a level's guard, unless the game does.
    Patrol,
    /// Go `to` a point at `speed`, in Bevy's units a second, with the head towards `look` if there is one.
    Go { to: Point, speed: f32, look: Option<Point> },
    /// Stand, and turn to look `at` a point.
    Look { at: Point },
    /// Keep this position, `facing` a point. It is `in_cover` if it may crouch or lean there.
    Hold { facing: Point, in_cover: bool },
    /// Stand, and fire `at` a point.
    Suppress { at: Point },
    /// Put back `what` was changed, which is `at` a point within reach.
    Restore { what: SneakChanged, at: Point },
}

impl Sneakpath {
    pub(crate) fn intent(&self, intent: Intent) -> Option<SneakIntent> {
        let point = |at| self.axes.to_bevy(at);
        let act = match intent.act {
            guards::Act::Patrol => Act::Patrol,
            guards::Act::Go { to, speed, look } => Act::Go {
                to: point(to),
                speed: speed as f32 * self.axes.units_per_metre(),
                look: look.map(point),
            },
            guards::Act::Look { at } => Act::Look { at: point(at) },
            guards::Act::Hold { facing, in_cover } => Act::Hold { facing: point(facing), in_cover },
            guards::Act::Suppress { at } => Act::Suppress { at: point(at) },
            guards::Act::Restore { what, at } => Act::Restore { what: self.changed(what)?, at: point(at) },
            _ => return None,
        };
        Some(SneakIntent { act, task: intent.task, stage: intent.stage, say: intent.say.map(Into::into) })
    }
}
