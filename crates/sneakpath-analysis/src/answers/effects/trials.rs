//! Plays routes against all the guards, on time and late, and counts whom each catches.

use rayon::prelude::*;
use sneakpath::Route;

use super::STAGE;
use crate::Error;
use crate::answers::Asking;
use crate::answers::slack::catchers;
use crate::answers::slack::timing::delayed;
use crate::plain::is_plain;
use crate::task::report;

/// The most routes taken from one set, and the times at which each sets out: on a plain level, and on any other.
const TRIALS: [(usize, usize); 2] = [(100, 4), (16, 2)];
/// With graded senses, the most guards times seconds simulated for one set.
const MOST_WATCHING: f64 = 2e5;
/// The latest that a route sets out, in seconds: one that takes no heed of the guards, and one that is timed to pass
/// them. A little late, that one most often falls foul of just one.
pub(super) const ANY_TIME: f64 = 60.0;
pub(super) const SOON: f64 = 4.0;
/// Multiples of this, less their whole parts, spread evenly and fall into step with no patrol.
pub(super) const GOLDEN: f64 = 0.618_033_988_749_895;

/// For each guard, the trials in which it noticed the player, and those in which no other did.
pub(super) struct Tally {
    pub caught: Vec<usize>,
    pub alone: Vec<usize>,
    pub trials: usize,
}

impl Tally {
    pub(super) fn new(asking: Asking, routes: &[Route]) -> Result<Self, Error> {
        let guards = asking.level.guards().len();
        let mut tally = Self { caught: vec![0; guards], alone: vec![0; guards], trials: 0 };
        tally.add(asking, routes, ANY_TIME).map(|()| tally)
    }

    /// The part of the trials so far in which a guard noticed the player, to three decimals, and 0 only for none.
    pub(super) fn share(&self, guard: usize) -> Option<f64> {
        (self.trials > 0).then(|| (self.caught[guard] as f64 * 1000.0 / self.trials as f64).ceil() / 1000.0)
    }

    /// `routes` must do the mission within the horizon. Who is in the way depends on when, so each is also tried late.
    pub(super) fn add(&mut self, asking: Asking, routes: &[Route], latest: f64) -> Result<(), Error> {
        let Asking { level, analysis, watcher, .. } = asking;
        let (mut most, times) = TRIALS[usize::from(!is_plain(level))];
        if !is_plain(level) {
            let watching = (level.guards().len() * times) as f64 * analysis.horizon;
            most = most.min((MOST_WATCHING / watching) as usize + 1);
        }
        let count = routes.len().min(most) * times;
        let trial = |index: usize| {
            report(watcher, STAGE, index as f64 / count as f64)?;
            let route = &routes[index / times];
            let spare = (analysis.horizon - route.duration()).min(latest);
            // Short delays are tried more often than long ones.
            let part =
                if index.is_multiple_of(times) { 0.0 } else { (index as f64 * GOLDEN).fract().powi(2) };
            catchers(level, &delayed(level, route, (spare * part * 100.0).floor() / 100.0), analysis.strict)
        };
        for catchers in (0..count).into_par_iter().map(trial).collect::<Result<Vec<_>, Error>>()? {
            for &(guard, _) in &catchers {
                self.caught[guard] += 1;
                self.alone[guard] += usize::from(catchers.len() == 1);
            }
        }
        self.trials += count;
        Ok(())
    }
}
