//! The analyses that a level's rules ask for, each made once however many rules need it.

use std::collections::HashMap;
use std::rc::Rc;

use sneakpath::{Difficulty, Level, Outset, Route};

use crate::answers::Asking;
use crate::explain::obstacle;
use crate::ladder::light_rungs;
use crate::plain::is_plain;
use crate::task::Watcher;
use crate::{Analysis, Error, Options, Verdict, analyze_with};

/// The shortest horizon that an analysis takes, in seconds.
const LEAST_HORIZON: f64 = 0.001;

/// How the level is played.
#[derive(Clone)]
pub(super) struct Terms {
    pub start: String,
    pub time: f64,
    pub difficulty: Difficulty,
    pub strict: bool,
}

impl Terms {
    pub(super) fn at(&self, time: f64) -> Self {
        Self { time, ..self.clone() }
    }

    pub(super) fn outset(&self) -> Outset {
        let mut outset = Outset::default();
        (outset.start, outset.start_time, outset.difficulty) =
            (Some(self.start.clone()), Some(self.time), Some(self.difficulty));
        outset
    }

    fn options(&self) -> Options {
        Options { strict: self.strict, outset: self.outset(), skips_zones: true, ..Options::default() }
    }

    fn verdict_options(&self, avoid: &[String], within: f64) -> Options {
        Options { verdict_only: true, avoid: avoid.to_vec(), horizon: Some(within), ..self.options() }
    }
}

/// All that differs between the options of two analyses here. Times are held as their bits.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    terms: (String, u64, &'static str, bool),
    avoid: Vec<String>,
    horizon: Option<u64>,
    most_rungs: usize,
}

pub(super) struct Inquiry<'a> {
    pub level: &'a Level,
    watcher: Watcher<'a>,
    made: HashMap<Key, Rc<Analysis>>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(level: &'a Level, watcher: Watcher<'a>) -> Self {
        Self { level, watcher, made: HashMap::new() }
    }

    pub(super) fn horizon(&self) -> f64 {
        self.level.def().horizon
    }

    fn analysis(&mut self, terms: &Terms, options: &Options) -> Result<Rc<Analysis>, Error> {
        let key = Key {
            terms: (terms.start.clone(), terms.time.to_bits(), terms.difficulty.name(), terms.strict),
            avoid: options.avoid.clone(),
            horizon: options.horizon.map(f64::to_bits),
            most_rungs: options.most_rungs,
        };
        if let Some(analysis) = self.made.get(&key) {
            return Ok(analysis.clone());
        }
        let analysis = Rc::new(analyze_with(self.level, options, self.watcher).map_err(without_cell)?);
        self.made.insert(key, analysis.clone());
        Ok(analysis)
    }

    /// A verdict from the first cell alone if that gives one, since finer cells would only hurry its route.
    fn any_verdict(&mut self, terms: &Terms, avoid: &[String], within: f64) -> Result<Rc<Analysis>, Error> {
        let mut options = terms.verdict_options(avoid, within);
        if is_plain(self.level) {
            let coarse = self.analysis(terms, &Options { most_rungs: 1, ..options.clone() })?;
            if coarse.verdict != Verdict::Undecided {
                return Ok(coarse);
            }
            // A side question gets the work that `analyze` gives a zone, so the two agree.
            if !avoid.is_empty() || within != self.horizon() {
                options.most_rungs = light_rungs(self.level, within)?;
            }
        }
        self.analysis(terms, &options)
    }

    /// The level's own verdict.
    pub(super) fn verdict(&mut self, terms: &Terms) -> Result<Rc<Analysis>, Error> {
        self.any_verdict(terms, &[], self.horizon())
    }

    /// The same, with the fastest route and the bound that `analyze` gives.
    pub(super) fn timed_verdict(&mut self, terms: &Terms) -> Result<Rc<Analysis>, Error> {
        self.analysis(terms, &terms.verdict_options(&[], self.horizon()))
    }

    /// Whether a route keeps out of `avoid` and takes at most `within` seconds, with the analysis that tells.
    ///
    /// The level's own verdict often settles that. Otherwise the question gets a verdict of its own, which
    /// refines until it is settled or its budget is spent.
    pub(super) fn ask(
        &mut self,
        terms: &Terms,
        avoid: &[String],
        within: f64,
    ) -> Result<(Verdict, Rc<Analysis>), Error> {
        let zones = self.level.zones().iter().filter(|zone| avoid.iter().any(|name| name == zone.name()));
        let suits = |route: &Route| {
            route.duration() <= within && !zones.clone().any(|zone| zone.is_entered_by(route))
        };
        let read = |analysis: &Analysis| {
            if analysis.fastest.as_ref().is_some_and(suits) {
                Verdict::Sneakable
            } else if within <= analysis.horizon && analysis.lower_bound.is_none_or(|bound| bound > within) {
                Verdict::Impossible
            } else {
                Verdict::Undecided
            }
        };
        let mut analysis = self.verdict(terms)?;
        if read(&analysis) == Verdict::Undecided && avoid.is_empty() && analysis.fastest.is_some() {
            analysis = self.timed_verdict(terms)?;
        }
        if read(&analysis) == Verdict::Undecided {
            analysis = self.any_verdict(terms, avoid, within)?;
        }
        Ok((read(&analysis), analysis))
    }

    /// An analysis that shows why no route keeps out of `avoid` and takes at most `within` seconds. One that is
    /// undecided may prove that by its bound, but its words and its picture are about its own horizon.
    pub(super) fn as_proof(
        &mut self,
        terms: &Terms,
        avoid: &[String],
        within: f64,
        analysis: Rc<Analysis>,
    ) -> Result<Rc<Analysis>, Error> {
        if analysis.verdict != Verdict::Undecided {
            return Ok(analysis);
        }
        let shorter = self.any_verdict(terms, avoid, within.max(LEAST_HORIZON))?;
        if shorter.verdict == Verdict::Impossible {
            return Ok(shorter);
        }
        let bound = (analysis.lower_bound.unwrap_or(within) * 100.0).floor() / 100.0;
        let obstacle =
            obstacle(format!("None can beat {bound} s."), analysis.level(self.level)?.def().goal.at.into());
        let (verdict, obstacle) = (Verdict::Impossible, Some(obstacle));
        Ok(Rc::new(Analysis { verdict, obstacle, horizon: within, ..Analysis::clone(&analysis) }))
    }

    /// Whether walls and distance alone rule out such a route, and so whenever the player sets off.
    pub(super) fn is_closed_without_guards(
        &self,
        terms: &Terms,
        avoid: &[String],
        within: f64,
    ) -> Result<bool, Error> {
        let mut def = self.level.def().clone();
        def.guards.clear();
        let Ok(empty) = Level::with_profiles(def, self.level.profiles()) else { return Ok(false) };
        let analysis = analyze_with(&empty, &terms.verdict_options(avoid, within), self.watcher)
            .map_err(without_cell)?;
        Ok(analysis.verdict == Verdict::Impossible)
    }

    /// Puts `question` to the level's verdict or, `with_routes`, to a whole analysis, which is returned too.
    pub(super) fn answer<T>(
        &mut self,
        terms: &Terms,
        with_routes: bool,
        question: impl FnOnce(Asking) -> Result<T, Error>,
    ) -> Result<(T, Rc<Analysis>), Error> {
        let options = &if with_routes { terms.options() } else { terms.verdict_options(&[], self.horizon()) };
        let analysis = self.analysis(terms, options)?;
        let level = &analysis.level(self.level)?;
        Ok((question(Asking { level, analysis: &analysis, options, watcher: self.watcher })?, analysis))
    }
}

/// A rule chooses its own cells, so advice to choose another is of no use.
fn without_cell(error: Error) -> Error {
    match error {
        Error::Refused { message, fix } if fix.contains("--cell") => {
            Error::refused(message, "use a shorter horizon or smaller bounds")
        }
        other => other,
    }
}
