//! Keeps the most forgiving of the routes put forward.

use sneakpath::Route;

use super::STAGE;
use super::measure::{Gauge, Held, Hundredths};
use crate::Error;

/// The most drawn routes that are entered on a plain level, and on any other.
const MOST_DRAWN: [usize; 2] = [200, 24];
/// A route has to promise this much more slack than the leader to be measured.
const GAIN: Hundredths = 5;

pub(super) struct Contest<'a> {
    pub gauge: &'a Gauge<'a>,
    /// No more slack than this is wanted.
    pub cap: Hundredths,
    /// The fastest route and then each that took the lead, with its estimate.
    leaders: Vec<(Route, Held)>,
}

impl<'a> Contest<'a> {
    pub(super) fn new(gauge: &'a Gauge<'a>, fastest: &Route, cap: Hundredths) -> Result<Self, Error> {
        Ok(Self { gauge, cap, leaders: vec![(fastest.clone(), gauge.estimate(fastest, cap)?)] })
    }

    /// The leading route, and about how much slack it has.
    pub(super) fn leader(&self) -> (&Route, Hundredths) {
        let (route, held) = &self.leaders[self.leaders.len() - 1];
        (route, held.delay)
    }

    /// The most slack that any route is likely to have: the cap, or what the horizon leaves the fastest.
    pub(super) fn ceiling(&self) -> Hundredths {
        self.cap.min(self.gauge.spare(&self.leaders[0].0))
    }

    /// `route` must hold when on time.
    pub(super) fn enter(&mut self, route: &Route) -> Result<(), Error> {
        let best = self.leader().1;
        if best < self.cap && self.gauge.may_hold(route, self.cap.min(best + GAIN))? {
            let held = self.gauge.estimate(route, self.cap)?;
            self.leaders.extend((held.delay > best).then(|| (route.clone(), held)));
        }
        Ok(())
    }

    /// Enters the first of `routes`, as many as are worth the work.
    pub(super) fn enter_some(&mut self, routes: &[Route]) -> Result<(), Error> {
        let most = MOST_DRAWN[usize::from(!self.gauge.is_plain)].min(self.gauge.replays(self.leader().0) / 2);
        routes.iter().take(most).enumerate().try_for_each(|(index, route)| {
            self.gauge.task.report(STAGE, index as f64 / most as f64)?;
            self.enter(route)
        })
    }

    /// The route that measures best. An estimate may have stepped over a delay that fails.
    pub(super) fn winner(mut self) -> Result<(Route, Held), Error> {
        let mut best: Option<(Route, Held)> = None;
        while let Some((route, estimate)) = self.leaders.pop() {
            let known = best.as_ref().map(|(_, held)| held.delay);
            // The first is the fastest route, whose own figure is reported beside the winner's.
            if known.is_some_and(|known| known > estimate.delay) && !self.leaders.is_empty() {
                continue;
            }
            let held = if self.gauge.is_plain { estimate } else { self.gauge.measure(&route, self.cap)? };
            if known.is_none_or(|known| held.delay >= known) {
                best = Some((route, held));
            }
        }
        Ok(best.expect("the fastest route is always entered"))
    }
}
