//! What a designer wants to know beyond the verdict: the ways through, how hard they are, and what each guard does.
//!
//! Set [`Options::answers`], and find them in [`Analysis::answers`].

pub(crate) mod bots;
pub(crate) mod effects;
pub(crate) mod families;
mod ground;
pub(crate) mod places;
pub(crate) mod risk;
pub(crate) mod slack;
mod turns;
pub(crate) mod warnings;

use serde::Serialize;
use sneakpath::{Level, Route};

pub use self::bots::{BotCatch, BotSkill, Bots};

pub use self::effects::{Effect, GuardEffect};

pub use self::families::{Family, Wait};

pub use self::places::{Crossing, Patch, Places};

pub use self::risk::{Risk, Risks};

pub use self::slack::{Slack, SlackLimit, TightestMoment};

pub use self::warnings::{Warning, WarningKind};
use crate::task::Watcher;
use crate::{Analysis, Error, Options};

/// The answers for one analysis, and so for its start, start time, difficulty and avoided zones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answers {
    /// Likely mistakes in the level.
    pub warnings: Vec<Warning>,
    /// The really different ways through, the most used first. Empty unless it is sneakable.
    pub families: Vec<Family>,
    /// For each of [`Analysis::routes`], the index of its family.
    pub route_families: Vec<usize>,
    /// How late or slow a player can be. `None` unless it is sneakable.
    pub slack: Option<Slack>,
    /// How close each route comes to being caught, and the safest. `None` unless it is sneakable.
    pub risk: Option<Risks>,
    /// What changes without each guard, in the level's order.
    pub guards: Vec<GuardEffect>,
    /// Where no route can go, and where every route must. `None` unless it is sneakable.
    pub places: Option<Places>,
    /// How simulated players fare. `None` unless it is sneakable and some were asked for.
    pub bots: Option<Bots>,
}

/// An analysis to ask more of.
#[derive(Clone, Copy)]
pub(crate) struct Asking<'a> {
    /// As it was analysed: see [`Analysis::level`].
    pub level: &'a Level,
    /// It has no routes and no zones if only the verdict was asked for.
    pub analysis: &'a Analysis,
    pub options: &'a Options,
    pub watcher: Watcher<'a>,
}

/// What came of a search for a route with some quality.
pub(crate) enum Showing {
    /// A replayed route that has it.
    Route(Route),
    /// It is proved that none has.
    None,
    /// Neither.
    Open,
}

impl Asking<'_> {
    /// The options for a verdict alone on a changed copy of the level: from the analysis's start only, and with its
    /// horizon, avoided zones and strictness.
    pub(crate) fn aside(&self) -> Options {
        let mut options =
            Options { verdict_only: true, answers: false, threads: None, ..self.options.clone() };
        (options.outset, options.is_aside, options.precise) = (Default::default(), true, false);
        options.outset.start = Some(self.analysis.start.clone());
        options
    }
}

pub(crate) fn answer(asking: Asking) -> Result<Answers, Error> {
    let turns = turns::Turns::new(asking.watcher);
    macro_rules! part {
        ($number:literal, $find:path $(, $more:expr)*) => {
            turns.take($number, |watcher| $find(Asking { watcher, ..asking } $(, $more)*))
        };
    }
    let ways = || {
        let (slack, families) = rayon::join(|| part!(0, slack::find), || part!(1, families::find));
        let (families, slack) = (families?, slack?);
        let bots = part!(2, bots::find, &families, slack.as_ref())?;
        Ok::<_, Error>((families, slack, bots))
    };
    // The parts that share their own work out best come last, to fill in for the others.
    let ((ways, guards), (places, (warnings, risk))) = rayon::join(
        || rayon::join(ways, || part!(3, effects::find)),
        || rayon::join(|| part!(4, places::find), || (part!(5, warnings::find), part!(6, risk::find))),
    );
    let (families, slack, bots) = ways?;
    Ok(Answers {
        warnings: warnings?,
        risk: risk?,
        guards: guards?,
        places: places?,
        route_families: families::of_routes(&families),
        families,
        slack,
        bots,
    })
}
