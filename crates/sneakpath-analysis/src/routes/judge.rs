//! Asks the runtime whether legs and routes hold. Points are rounded first, so what is printed is
//! exactly what was checked.

use sneakpath::bulk::{Segment, Span, V};
use sneakpath::{Guard, Route};

use super::haunts::Haunts;
use super::memo::Memo;
use crate::task::Task;

/// The metres and seconds to which routes are rounded.
pub(crate) const QUANTUM: f64 = 1e-5;
const PER_UNIT: f64 = 1e5;

/// A leg must stay unseen when moved this far either way. Touching a corner counts as cover, and round
/// numbers do line up so, but no route should rest on a tie that another program may round the other way.
const NUDGE: V = V::new(0.827e-6, 0.561e-6);

/// A judge who allows for lateness tries delays this many seconds apart, or this many of them if that is fewer.
const DELAY_STEP: f64 = 0.1;
const MOST_DELAYS: f64 = 200.0;

fn rounded(value: f64) -> f64 {
    // Adding zero folds -0 into 0.
    (value * PER_UNIT).round() / PER_UNIT + 0.0
}

/// A place at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub at: V,
    pub time: f64,
}

impl Point {
    pub(crate) fn new(at: V, time: f64) -> Self {
        Self { at: V::new(rounded(at.x), rounded(at.y)), time: rounded(time) }
    }

    /// The same place at another time.
    pub(crate) fn when(self, time: f64) -> Self {
        Self { time: rounded(time), ..self }
    }

    fn moved(self, by: V) -> [f64; 3] {
        Self { at: self.at + by, ..self }.array()
    }

    fn array(self) -> [f64; 3] {
        [self.at.x, self.at.y, self.time]
    }
}

/// A corner of a route, where the player may wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Waypoint {
    pub at: V,
    pub arrive: f64,
    pub leave: f64,
}

impl Waypoint {
    pub(crate) fn passing(point: Point) -> Self {
        Self { at: point.at, arrive: point.time, leave: point.time }
    }

    pub(crate) fn arrival(&self) -> Point {
        Point { at: self.at, time: self.arrive }
    }

    pub(crate) fn departure(&self) -> Point {
        Point { at: self.at, time: self.leave }
    }
}

pub(crate) struct Judge<'a> {
    pub task: &'a Task<'a>,
    memo: Option<Memo>,
    haunts: Option<&'a Haunts>,
    /// The seconds by which the player may be late on any leg.
    lateness: f64,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(task: &'a Task<'a>) -> Self {
        Self { task, memo: None, haunts: None, lateness: 0.0 }
    }

    /// A judge who passes a leg only if it is also unseen up to `seconds` later. Replay is still on time.
    pub(crate) fn allowing(task: &'a Task<'a>, seconds: f64) -> Self {
        Self { lateness: seconds, ..Self::new(task) }
    }

    /// A judge for many routes, who remembers legs. Replay is never remembered.
    pub(super) fn remembering(task: &'a Task<'a>, haunts: &'a Haunts) -> Self {
        Self { memo: Some(Memo::new()), haunts: Some(haunts), ..Self::new(task) }
    }

    /// The guards who may see a player on a leg.
    fn near(&self, from: Point, to: Point) -> impl Iterator<Item = Guard<'a>> {
        let (haunts, span) = (self.haunts, Span::new(from.time, to.time));
        let may_see =
            move |guard: &Guard| haunts.is_none_or(|all| all.may_see(guard.index(), from.at, to.at, span));
        self.task.level.guards().filter(may_see)
    }

    fn ask(&self, leg: [f64; 6], answer: impl FnOnce() -> bool) -> bool {
        match &self.memo {
            Some(memo) => memo.ask(leg, answer),
            None => answer(),
        }
    }

    /// The seconds that it takes to cover `from` to `to` at top speed, rounded up.
    pub(crate) fn seconds(&self, from: V, to: V) -> f64 {
        (from.distance(to) / self.task.speed() * PER_UNIT + 1e-3).ceil() / PER_UNIT
    }

    /// Where and when a run at top speed from `from` to `to` ends.
    pub(crate) fn run(&self, from: Point, to: V) -> Point {
        let to = Point::new(to, 0.0);
        to.when(from.time + self.seconds(from.at, to.at))
    }

    /// Whether walls, bounds and avoided zones let the player go straight from one place to the other.
    pub(crate) fn is_open(&self, from: V, to: V) -> bool {
        let path = Segment::new(from, to);
        // No leg has a negative time, so these keys are not those of `is_unseen`.
        self.ask([from.x, from.y, -1.0, to.x, to.y, -1.0], || {
            self.task.level.check_move([from.x, from.y, 0.0], [to.x, to.y, f64::MAX]).is_ok()
                && !self.task.avoid.iter().any(|zone| zone.outline().touches(&path))
        })
    }

    pub(crate) fn is_unseen(&self, from: Point, to: Point) -> bool {
        self.ask([from.at.x, from.at.y, from.time, to.at.x, to.at.y, to.time], || {
            self.near(from, to).all(|guard| {
                self.nudges(from).all(|by| guard.catches(from.moved(by), to.moved(by)).is_none())
            }) && (self.lateness == 0.0 || self.is_unseen_late(from, to))
        })
    }

    /// The ends and the longest delay are judged exactly, and the delays between them in steps.
    fn is_unseen_late(&self, from: Point, to: Point) -> bool {
        let later = |point: Point, by: f64| [point.at.x, point.at.y, point.time + by];
        let area = Segment::new(from.at, to.at).rect();
        let is_near = |guard: &Guard| guard.timeline().rect().grown(guard.reach()).overlaps(&area);
        let near: Vec<Guard> = self.task.level.guards().filter(is_near).collect();
        let holds = |from, to| near.iter().all(|guard| guard.catches(from, to).is_none());
        let steps = if from.at == to.at { 0.0 } else { (self.lateness / DELAY_STEP).ceil().min(MOST_DELAYS) };
        let mut delays = (1..=steps as usize).rev().map(|step| self.lateness * step as f64 / steps);
        [to, from].into_iter().all(|end| holds(end.array(), later(end, self.lateness)))
            && delays.all(|delay| holds(later(from, delay), later(to, delay)))
    }

    pub(crate) fn allows(&self, from: Point, to: Point) -> bool {
        self.is_open(from.at, to.at) && self.is_unseen(from, to)
    }

    /// When a player who stands still from `from` on is caught, if by `until`.
    pub(crate) fn caught_waiting(&self, from: Point, until: f64) -> Option<f64> {
        let near = self.near(from, Point { time: until + self.lateness, ..from });
        let checks = near.flat_map(|guard| self.nudges(from).map(move |by| (by, guard)));
        let caught = checks.fold(None, |soonest, (by, guard)| {
            let end = Point { time: soonest.unwrap_or(until + self.lateness), ..from };
            guard.catches(from.moved(by), end.moved(by)).or(soonest)
        });
        caught.map(|time| time - self.lateness)
    }

    /// The ways to move a leg that leaves `from`. The start is the designer's choice, tie or not.
    fn nudges(&self, from: Point) -> impl Iterator<Item = V> {
        let at_start = from.at.distance_squared(self.task.start()) < QUANTUM * QUANTUM;
        if at_start { [V::ZERO; 2].into_iter().take(1) } else { [NUDGE, -NUDGE].into_iter().take(2) }
    }

    /// The place at which a run from `from` towards the goal's centre is just inside it.
    pub(crate) fn goal_from(&self, from: V) -> V {
        let (centre, radius) = self.task.goal();
        centre + (from - centre).clamp_length_max((radius - QUANTUM).max(0.0))
    }

    /// The route through `way`, ended where it first enters the goal, if it survives replay.
    pub(crate) fn route(&self, way: &[Waypoint]) -> Option<Route> {
        let mut points: Vec<Point> = way.iter().flat_map(|stop| [stop.arrival(), stop.departure()]).collect();
        points.dedup_by_key(|point| point.time);
        let (centre, radius) = self.task.goal();
        let entry = points.windows(2).enumerate().find_map(|(index, leg)| {
            let inside =
                Span::new(0.0, 1.0).within(leg[0].at - centre, leg[1].at - leg[0].at, radius + QUANTUM);
            (!inside.is_empty()).then_some((index, inside.low))
        });
        if let Some((index, part)) = entry {
            let (from, to) = (points[index], points[index + 1]);
            // A hair further, so that the end is inside the goal once rounded.
            let part = (part + 4.0 * QUANTUM / from.at.distance(to.at)).min(1.0);
            let end = self.run(from, from.at.lerp(to.at, part));
            let end = end.when(end.time.max(from.time + (to.time - from.time) * part));
            let short = self.replayed(points[..=index].iter().copied().chain([end]));
            if short.is_some() {
                return short;
            }
        }
        self.replayed(points.into_iter())
    }

    fn replayed(&self, points: impl Iterator<Item = Point>) -> Option<Route> {
        let route = Route::new(points.map(Point::array).collect());
        let holds = route.duration() <= self.task.horizon
            && self.task.level.replay(&route).is_ok()
            && !self.task.avoid.iter().any(|zone| zone.is_entered_by(&route));
        holds.then_some(route)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use sneakpath::Level;

    use super::*;

    #[test]
    fn a_wait_hidden_only_by_touching_a_corner_is_not_planned() {
        // The line from the guard at (0, 0) through the wall's corner at (4, 2) goes on to (8, 4).
        let text = "version = 1\nbounds = [0, 0, 12, 8]\nplayer.start = [11, 1]\ngoal.at = [11, 2]
            wall = [{ rect = [4, 0, 5, 2] }]
            guard = [{ name = 'g', view = { angle = 360, range = 10 }, route = [{ at = [0, 0] }] }]";
        let level = Level::from_toml(text).unwrap();
        let task = Task {
            level: &level,
            horizon: 9.0,
            avoid: Vec::new(),
            watcher: &|_| ControlFlow::Continue(()),
            memory: 0,
        };
        let (judge, guard) = (Judge::new(&task), level.guard("g").unwrap());
        for (y, is_planned) in [(4.0, false), (3.999, true)] {
            let spot = Point::new(V::new(8.0, y), 1.0);
            assert!(!guard.sight([8.0, y], 1.0).is_caught());
            assert_eq!(judge.is_unseen(spot, spot.when(2.0)), is_planned);
            assert_eq!(judge.caught_waiting(spot, 2.0).is_none(), is_planned);
        }
    }
}
