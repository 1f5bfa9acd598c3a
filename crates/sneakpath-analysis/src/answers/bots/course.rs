//! A route as a bot follows it: late or early from each wait, slower, and off the line where there is room.

use std::f64::consts::TAU;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use sneakpath::bulk::{Segment, V};
use sneakpath::{DeedKind, FloorDef, Level, Route, Walk};

use crate::Error;

/// The most metres between two points at which a bot may stray, unless that makes over `MOST_PIECES` of a leg.
const STRIDE: f64 = 2.0;
const MOST_PIECES: f64 = 500.0;
/// The correlation of the drift at one such point with that at the next.
const STEADINESS: f64 = 0.7;
/// No error is more than this many standard deviations.
const WILDEST: f64 = 2.5;
/// The shortest leg, in seconds. A route's times must rise.
const INSTANT: f64 = 1e-4;
/// Metres that turn the forgiving room into one a little stricter than a replay.
const STRICTER: f64 = 1.5e-4;

/// The size of a bot's errors, as [`BotSkill`](super::BotSkill) describes them.
#[derive(Clone, Copy)]
pub(super) struct Errors {
    pub timing: f64,
    pub pace: f64,
    pub drift: f64,
}

#[derive(Clone, Copy)]
enum Doing {
    /// Standing until a time of the route, and for at `least` the seconds that a door needs.
    Wait {
        until: f64,
        least: f64,
    },
    Link {
        seconds: f64,
    },
    Walk {
        speed: f64,
    },
}

#[derive(Clone, Copy)]
struct Leg {
    to: V,
    doing: Doing,
    deck: usize,
    /// Whether a bot may stray at its ends. It keeps to the line at waits, links, doors, objectives and in cover.
    is_loose: bool,
}

/// A route cut into short legs. The first is a wait at the start, if only of no time.
pub(super) struct Course<'a> {
    level: &'a Level,
    legs: Vec<Leg>,
    /// The start, and the floors and stances of the legs.
    blank: Route,
}

impl<'a> Course<'a> {
    pub fn new(level: &'a Level, route: &Route) -> Result<Self, Error> {
        let (walk, player) = (walk(level, route)?, &level.def().player);
        let mut blank = Route::new(route.points[..1].to_vec());
        let mut deck = level.deck_named(&player.floor);
        if route.points.len() == 1 {
            return Ok(Self { level, legs: Vec::new(), blank });
        }
        let doing = Doing::Wait { until: 0.0, least: 0.0 };
        let mut legs = vec![Leg { to: V::from_slice(&route.points[0]), doing, deck, is_loose: false }];
        let start_floor = player.floor.as_deref().unwrap_or(FloorDef::GROUND);
        blank.floors.extend(route.floors.first().map(|_| start_floor.to_owned()));
        blank.stances.extend(route.stances.first().cloned());

        let (profiles, door_times) = (level.profiles(), door_times(level, route, &walk));
        for (index, ends) in route.points.windows(2).enumerate() {
            let (path, start, end) =
                (Segment::new(V::from_slice(&ends[0]), V::from_slice(&ends[1])), ends[0][2], ends[1][2]);
            let (floor, stance) = (route.floors.get(index), route.stances.get(index));
            deck = floor.map_or(deck, |name| level.deck_named(&Some(name.clone())));
            let length = path.along().length();
            let (doing, pieces) = if takes_link(&walk, start) {
                (Doing::Link { seconds: end - start }, 1.0)
            } else if path.a == path.b {
                (Doing::Wait { until: end, least: door_times[index] }, 1.0)
            } else {
                let speed = (length / (end - start)).min(player.speed);
                (Doing::Walk { speed }, (length / STRIDE).ceil().clamp(1.0, MOST_PIECES))
            };
            let hugs = stance.is_some_and(|name| profiles.stance(name).is_ok_and(|stance| stance.in_cover));
            for piece in 1..=pieces as usize {
                let [before, part] = [piece - 1, piece].map(|count| count as f64 / pieces);
                let [from, until] = [before, part].map(|part| start + (end - start) * part);
                let is_loose = matches!(doing, Doing::Walk { .. }) && !hugs && !is_busy(&walk, from, until);
                let to = if part < 1.0 { path.a + path.along() * part } else { path.b };
                legs.push(Leg { to, doing, deck, is_loose });
                blank.floors.extend(floor.cloned());
                blank.stances.extend(stance.cloned());
            }
        }
        Ok(Self { level, legs, blank })
    }

    /// One try by a bot who means to be `delay` seconds behind the route. The player's body can follow it, and it
    /// does the whole mission. What is drawn from `dice` does not depend on `errors`.
    pub fn attempt(&self, delay: f64, errors: Errors, dice: &mut Pcg64Mcg) -> Result<(Route, Walk), Error> {
        let pace = 1.0 - errors.pace * normal(dice).abs();
        let luck: Vec<f64> = self.legs.iter().map(|_| normal(dice)).collect();
        let route = |drift: f64| {
            self.timed(&self.strayed(drift, &luck), pace, |leg| delay + errors.timing * luck[leg])
        };
        // Straying minds only walls, so now and then it brushes a shut door.
        for drift in [errors.drift, errors.drift / 2.0] {
            let route = route(drift);
            if let Ok(walk) = self.level.walk(&route)
                && walk.missed(self.level).is_none()
            {
                return Ok((route, walk));
            }
        }
        let route = route(0.0);
        walk(self.level, &route).map(|walk| (route, walk))
    }

    /// Where each leg ends.
    fn strayed(&self, drift: f64, luck: &[f64]) -> Vec<V> {
        let (mut places, mut aside): (Vec<V>, f64) = (self.legs.iter().map(|leg| leg.to).collect(), 0.0);
        for index in 1..self.legs.len().saturating_sub(1) {
            let [last, leg, next] = [index - 1, index, index + 1].map(|index| self.legs[index]);
            if !(leg.is_loose && next.is_loose && drift > 0.0) {
                aside = 0.0;
                continue;
            }
            aside = STEADINESS * aside + (1.0 - STEADINESS * STEADINESS).sqrt() * luck[index];
            let offset = (next.to - last.to).perp().normalize_or_zero() * aside * drift;
            let room = self.level.forgiving_room(leg.deck);
            let is_clear = |a, b| room.walls().near(&Segment::new(a, b), room.radius() + STRICTER).is_none();
            let fits = |&to: &V| {
                room.limits().grown(-STRICTER).contains(to)
                    && is_clear(places[index - 1], to)
                    && is_clear(to, next.to)
            };
            places[index] = [leg.to + offset, leg.to + offset / 2.0].into_iter().find(fits).unwrap_or(leg.to);
        }
        places
    }

    /// `late` gives the seconds by which the wait that begins with a leg ends late.
    fn timed(&self, places: &[V], pace: f64, late: impl Fn(usize) -> f64) -> Route {
        let mut route = self.blank.clone();
        let (mut at, mut now, mut wait) = (V::from_slice(&route.points[0]), 0.0, 0);
        for (index, (leg, &to)) in self.legs.iter().zip(places).enumerate() {
            let seconds = match leg.doing {
                Doing::Wait { until, least } => (until + late(wait) - now).max(least),
                Doing::Link { seconds } => seconds / pace,
                Doing::Walk { speed } => at.distance(to) / (speed * pace),
            };
            if !matches!(leg.doing, Doing::Wait { .. }) {
                wait = index + 1;
            }
            (at, now) = (to, now + seconds.max(INSTANT));
            route.points.push([to.x, to.y, now]);
        }
        route
    }
}

fn walk(level: &Level, route: &Route) -> Result<Walk, Error> {
    let refusal = |fault| Error::refused(format!("a bot cannot follow a route: {fault}"), "ask for 0 bots");
    level.walk(route).map_err(refusal)
}

fn takes_link(walk: &Walk, start: f64) -> bool {
    walk.deeds().iter().any(|deed| deed.kind == DeedKind::Link && deed.time == start)
}

/// Whether a door is passed or an objective collected between two times.
fn is_busy(walk: &Walk, from: f64, until: f64) -> bool {
    let (from, until) = (from - INSTANT, until + INSTANT);
    walk.doors().iter().any(|used| used.opens <= until && from <= used.shuts)
        || walk
            .deeds()
            .iter()
            .any(|deed| deed.kind == DeedKind::Objective && (from..=until).contains(&deed.time))
}

/// For each leg, the seconds of it that go on opening a door. Several short waits may share one door.
fn door_times(level: &Level, route: &Route, walk: &Walk) -> Vec<f64> {
    let mut times = vec![0.0; route.points.len() - 1];
    for used in walk.doors() {
        let mut left = level.def().doors[used.door].time;
        for (ends, time) in route.points.windows(2).zip(&mut times).rev() {
            if ends[1][2] <= used.opens && ends[0][..2] == ends[1][..2] && !takes_link(walk, ends[0][2]) {
                let share = left.min(ends[1][2] - ends[0][2]);
                (*time, left) = (share.max(*time), left - share);
            }
        }
    }
    times
}

/// A standard normal number by Box and Muller's method, with its tails cut.
fn normal(dice: &mut Pcg64Mcg) -> f64 {
    let size = (-2.0 * libm::log(1.0 - dice.random::<f64>())).sqrt();
    (size * libm::cos(TAU * dice.random::<f64>())).clamp(-WILDEST, WILDEST)
}
