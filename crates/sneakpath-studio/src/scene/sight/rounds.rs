//! A guard's patrol at even ticks, and what it makes of one spot at each of them.

use sneakpath::bulk::{Probe, Rect, V};
use sneakpath::{Guard, Obstruction, Reason};

use super::doors::Doors;
use super::site::{Site, posed};
use crate::scene::cast;

/// Between two marks a guard walks no more metres than this, and turns no more degrees.
const PACE: f64 = 0.6;
const TURN: f64 = 20.0;
/// Times to detect are told apart when one is this many times another, from `QUICKEST` seconds up.
pub(super) const RATIO: f64 = 1.25;
pub(super) const QUICKEST: f64 = 0.1;

/// What a guard makes of a walking player. `web/viewer/sight/spots.js` has the same order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    TooFar,
    OutOfView,
    BehindWall,
    BehindDoor,
    BehindFloor,
    TooFaint {
        shape: u8,
    },
    /// `delay` is 0 for at once, and otherwise counts steps of `RATIO` from 1 for `QUICKEST`.
    Seen {
        shape: u8,
        delay: u8,
        crouching_too: bool,
    },
}

pub(super) struct Round<'a> {
    pub guard: Guard<'a>,
    /// The lap that repeats, if the doors and flashlights near it let its findings repeat too.
    pub lap: Option<[f64; 2]>,
    /// All that it ever reaches.
    pub area: Rect,
    /// The guard and the state of the doors, at each tick.
    ticks: Vec<(Probe<'a>, usize)>,
    /// The ticks that are always asked about. Those between are asked only where two of these differ.
    pub marks: Vec<usize>,
    /// The rounds whose flashlights shine into its area.
    beams: Vec<usize>,
}

/// Each guard's round with no ticks yet.
pub(super) fn plan<'a>(site: &Site<'a>, doors: &Doors) -> Vec<Round<'a>> {
    let area = |guard: Guard, probe: Probe| guard.timeline().rect().grown(probe.reach());
    let lit = site.guards().enumerate().filter(|(_, (_, probe))| probe.is_lit() && site.has_darkness());
    let lit: Vec<(usize, Rect)> = lit.map(|(index, (guard, probe))| (index, area(guard, probe))).collect();
    let lamp_reach = if site.has_darkness() { site.lamp_reach() } else { 0.0 };
    let round = |(guard, probe): (Guard<'a>, Probe<'a>)| {
        let (area, needs_light) = (area(guard, probe), guard.def().view.is_none());
        let beams: Vec<usize> =
            lit.iter().filter(|lit| needs_light && lit.1.overlaps(&area)).map(|lit| lit.0).collect();
        let is_steady = beams.is_empty() && doors.moving_in(area.grown(lamp_reach)).next().is_none();
        let lap = cast::lap(guard, doors.span.high).filter(|_| is_steady);
        Round { guard, lap, area, ticks: Vec::new(), marks: Vec::new(), beams }
    };
    site.guards().map(round).collect()
}

impl<'a> Round<'a> {
    /// The seconds that its ticks must cover.
    pub fn length(&self, horizon: f64) -> f64 {
        self.lap.map_or(horizon, |lap| lap[0] + lap[1])
    }

    pub fn walk(&mut self, probe: Probe<'a>, doors: &Doors, tick: f64) {
        let times =
            (0..=(self.length(doors.span.high) / tick).ceil() as usize).map(|count| count as f64 * tick);
        let timeline = self.guard.timeline();
        self.ticks =
            times.map(|time| (posed(probe, &timeline.at(time), time), doors.from(time)[0].1)).collect();
        let narrowest =
            self.guard.def().view.map_or(TURN, |view| TURN.min(0.5 * view.angle)).to_radians().cos();
        let (mut last, end) = (0, self.ticks.len() - 1);
        self.marks = vec![0];
        for count in 1..=end {
            let ((then, doors_then), (next, doors_next)) =
                (&self.ticks[last], &self.ticks[end.min(count + 1)]);
            let walked = V::from_slice(&then.feet()).distance(V::from_slice(&next.feet()))
                + (then.feet()[2] - next.feet()[2]).abs();
            let has_moved = walked > PACE || then.forward().dot(next.forward()) < narrowest;
            if has_moved
                || doors_then != doors_next
                || count == end
                || (!self.beams.is_empty() && count - last >= 3)
            {
                self.marks.push(count);
                last = count;
            }
        }
    }
}

/// One spot, with its lamplight for each state of the doors once that is known.
pub(super) struct Spot<'a> {
    pub site: &'a Site<'a>,
    pub doors: &'a Doors,
    pub rounds: &'a [Round<'a>],
    pub feet: [f64; 3],
    pub lamplight: Vec<Option<f64>>,
}

impl Spot<'_> {
    /// Each finding of a round, with the tick at which it begins.
    pub fn runs(&mut self, round: &Round) -> Vec<(usize, Finding)> {
        let mut last = (0, self.finding(round, 0));
        let mut runs = vec![last];
        for &mark in &round.marks[1..] {
            let next = (mark, self.finding(round, mark));
            self.find_changes(round, last, next, &mut runs);
            last = next;
        }
        runs
    }

    fn find_changes(
        &mut self,
        round: &Round,
        from: (usize, Finding),
        to: (usize, Finding),
        runs: &mut Vec<(usize, Finding)>,
    ) {
        if from.1 != to.1 && to.0 - from.0 == 1 {
            runs.push(to);
        } else if from.1 != to.1 {
            let tick = from.0.midpoint(to.0);
            let middle = (tick, self.finding(round, tick));
            self.find_changes(round, from, middle, runs);
            self.find_changes(round, middle, to, runs);
        }
    }

    fn finding(&mut self, round: &Round, tick: usize) -> Finding {
        let (Self { site, feet, .. }, (probe, state)) = (&*self, &round.ticks[tick]);
        let (site, feet, open) = (*site, *feet, &self.doors.states[*state]);
        let in_full_light = probe.look(feet, site.walk, 1.0);
        match in_full_light.0 {
            Reason::TooFar => return Finding::TooFar,
            Reason::OutOfView => return Finding::OutOfView,
            _ => {}
        }
        // A wall is told of before darkness, as no lamp would change it.
        match probe.blocker(feet, site.walk, open) {
            Some(Obstruction::Door(_)) => return Finding::BehindDoor,
            Some(Obstruction::Floor(_)) => return Finding::BehindFloor,
            Some(_) => return Finding::BehindWall,
            None => {}
        }
        let (reason, shape) = probe.look(feet, site.walk, self.light(round, tick, site.walk));
        let shape = shape.map_or(u8::MAX, |shape| shape as u8);
        let Reason::Seen { rate } = reason else { return Finding::TooFaint { shape } };
        let steps = (1.0 / (rate * QUICKEST)).log(RATIO).round();
        let low = probe.look(feet, site.crouch, self.light(round, tick, site.crouch)).0;
        let crouching_too =
            matches!(low, Reason::Seen { .. }) && probe.blocker(feet, site.crouch, open).is_none();
        Finding::Seen { shape, delay: (steps + 1.0) as u8, crouching_too }
    }

    fn light(&mut self, round: &Round, tick: usize, stance: usize) -> f64 {
        let (state, feet) = (round.ticks[tick].1, self.feet);
        let open = &self.doors.states[state];
        let beam = |&lit: &usize| {
            let probe = &self.rounds[lit].ticks[tick].0;
            probe.beam(feet, stance).filter(|_| probe.blocker_of_head(feet, stance, open).is_none())
        };
        let beams: f64 = round.beams.iter().filter_map(beam).sum();
        (*self.lamplight[state].get_or_insert_with(|| self.site.lamplight(feet, open)) + beams).min(1.0)
    }
}
