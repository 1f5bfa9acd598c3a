//! The three measures, added up over the samples of each route.

use std::f64::consts::TAU;

use sneakpath::bulk::{Segment, V, direction, floor_under};
use sneakpath::nav::{NavMap, NavOptions, Pathfinder};
use sneakpath::{Guard, Level, Profiles, Route};

use super::Risk;
use super::scene::{Body, Lookout, Scene, all_seeing};
use crate::Error;
use crate::plain::is_plain;
use crate::task::{Watcher, report};

pub(super) const STAGE: &str = "Measuring risk";
/// Seconds between samples.
pub(super) const TICK: f64 = 0.5;
/// The ticks before and after a sample within which its spot's being seen is a near miss.
const WINDOW: usize = 10;
/// Metres. Anything nearer counts as this, or one grazing sample would outweigh all the rest.
const NEAREST: f64 = 0.5;
/// A longer walk to a guard, in metres, counts for nothing. It would add under 0.001.
const FURTHEST: f64 = 10.0;
/// With more walls than this, finding the runs between all their corners costs more than the measures do.
const MANY_WALLS: usize = 200;
/// The metres from the player at which seen spots are looked for, and in how many directions.
const RINGS: [f64; 6] = [NEAREST, 1.0, 1.5, 2.0, 3.0, 4.0];
const SPOKES: u32 = 12;
/// How often the gap between two rings is halved.
const HALVINGS: usize = 4;

pub(super) struct Gauge<'a> {
    level: &'a Level,
    watcher: Watcher<'a>,
    profiles: Profiles,
    all_seeing: Level,
    map: NavMap,
    is_plain: bool,
}

impl<'a> Gauge<'a> {
    pub fn new(level: &'a Level, watcher: Watcher<'a>) -> Result<Self, Error> {
        let mut options = NavOptions::default();
        options.radius = level.def().player.radius;
        let mut coarse = options;
        // Paths run from corner to corner, or are pulled straight, so a coarse map is as good.
        coarse.cell = Some(1.0);
        let make = if level.def().walls.len() > MANY_WALLS { NavMap::of_places } else { NavMap::new };
        let map = make(level, coarse).or_else(|_| make(level, options))?;
        let profiles = level.profiles();
        let all_seeing = all_seeing(level, &profiles)?;
        Ok(Self { level, watcher, profiles, all_seeing, map, is_plain: is_plain(level) })
    }

    pub fn measure(&self, routes: &[&Route]) -> Result<Vec<Risk>, Error> {
        let tracks = routes.iter().map(|route| self.samples(route)).collect::<Result<Vec<_>, _>>()?;
        let (mut scene, mut finder) = (Scene::new(self.level, &self.profiles)?, Pathfinder::default());
        let mut sums = vec![Risk::default(); routes.len()];
        let ticks = tracks.iter().map(Vec::len).max().unwrap_or(0) + WINDOW - 1;
        for tick in 0..ticks {
            report(self.watcher, STAGE, tick as f64 / ticks as f64)?;
            scene.go_to(tick as f64 * TICK)?;
            for (track, sum) in tracks.iter().zip(&mut sums) {
                sum.near_miss += near_miss(&scene, track, tick);
                let Some(body) = track.get(tick) else { continue };
                for (lookout, owl) in scene.lookouts.iter().zip(self.all_seeing.guards()) {
                    sum.distance += self.walk_to(lookout, body, &mut finder).map_or(0.0, closeness);
                    sum.sight += self.sight(&scene, lookout, owl, body).unwrap_or(0.0);
                }
            }
        }
        let risk = |(sum, track): (Risk, &Vec<Body>)| {
            let mean = |sum: f64| (sum / track.len() as f64 * 1e6).round() / 1e6;
            Risk { distance: mean(sum.distance), sight: mean(sum.sight), ..sum }
        };
        Ok(sums.into_iter().zip(&tracks).map(risk).collect())
    }

    /// The player at time 0, and at each tick after it.
    fn samples<'r>(&self, route: &'r Route) -> Result<Vec<Body<'r>>, Error> {
        let refusal =
            |fault| Error::refused(format!("a route cannot be measured: {fault}"), "leave out the answers");
        let walk = self.level.walk(route).map_err(refusal)?;
        let body = |tick: u32| {
            let time = f64::from(tick) * TICK;
            let leg = route.points.partition_point(|point| point[2] < time).saturating_sub(1);
            let stance = route.stances.get(leg).map_or("walk", String::as_str);
            Some(Body { feet: walk.feet(time)?, stance })
        };
        Ok((0..).map_while(body).collect())
    }

    /// The metres that a guard would walk to the player, if it has a way and that is short enough to count.
    fn walk_to(&self, lookout: &Lookout, body: &Body, finder: &mut Pathfinder) -> Option<f64> {
        let line = Segment::new(V::from_slice(&body.feet), lookout.at);
        if line.along().length_squared() > FURTHEST * FURTHEST {
            return None;
        }
        if self.is_plain && self.level.player_room().passes(&line) {
            return Some(line.along().length());
        }
        let path =
            finder.shortest(&self.map, lookout.at.extend(lookout.elevation).into(), body.feet).ok()??;
        Some(path.length()).filter(|&metres| metres <= FURTHEST)
    }

    /// `owl` is the same guard, seeing all round.
    fn sight(&self, scene: &Scene, lookout: &Lookout, owl: Guard, body: &Body) -> Option<f64> {
        let (offset, furthest) = (V::from_slice(&body.feet) - lookout.at, RINGS[RINGS.len() - 1]);
        if offset.length() > lookout.reach + furthest || !owl.sight_at(body.feet, scene.time).is_caught() {
            return None;
        }
        let metres = self.to_seen_spot(scene, lookout, body).filter(|&metres| metres <= furthest)?;
        Some(closeness(metres) * (1.0 - lookout.turn_to(offset).abs() / TAU))
    }

    /// The metres to the nearest spot found that the guard sees, and to which the player could walk straight.
    fn to_seen_spot(&self, scene: &Scene, lookout: &Lookout, body: &Body) -> Option<f64> {
        let (level, from) = (self.level, V::from_slice(&body.feet));
        let deck = level.deck_named(&floor_under(level, body.feet).map(str::to_owned));
        let (room, step) = (level.forgiving_room(deck), body.feet[2] + level.def().step_height);
        let is_seen = |at: V| {
            let feet = || [at.x, at.y, level.height_under([at.x, at.y, step])];
            lookout.may_see(at)
                && scene.sees(lookout, &Body { feet: feet(), ..*body })
                && room.passes(&Segment::new(from, at))
        };
        if scene.sees(lookout, body) {
            return Some(0.0);
        }
        if let Some(nearest) = lookout.nearest_in_cone(from)
            && (nearest.distance(from) > RINGS[RINGS.len() - 1] || is_seen(nearest))
        {
            return Some(nearest.distance(from));
        }
        let (first, turn) = ((lookout.at - from).normalize_or(V::X), direction(TAU / f64::from(SPOKES)));
        let mut inner = 0.0;
        for ring in RINGS {
            let (mut way, mut nearest) = (first, None);
            for _ in 0..SPOKES {
                let (mut unseen, mut seen) = (inner, nearest.unwrap_or(ring));
                if is_seen(from + way * seen) {
                    if seen <= NEAREST {
                        return Some(seen);
                    }
                    for _ in 0..HALVINGS {
                        let middle = f64::midpoint(unseen, seen);
                        *(if is_seen(from + way * middle) { &mut seen } else { &mut unseen }) = middle;
                    }
                    nearest = Some(seen);
                }
                way = turn.rotate(way);
            }
            if nearest.is_some() {
                return nearest;
            }
            inner = ring;
        }
        None
    }
}

fn closeness(metres: f64) -> f64 {
    let metres = metres.max(NEAREST);
    1.0 / (metres * metres * metres)
}

/// What the guards' views at `tick` add, by falling where the player has just been or will soon be.
fn near_miss(scene: &Scene, track: &[Body], tick: usize) -> f64 {
    let (mut sum, mut last) = (0.0, None);
    for (sample, body) in track.iter().enumerate().take(tick + WINDOW).skip((tick + 1).saturating_sub(WINDOW))
    {
        // A waiting player's spot is asked about once.
        let is_seen = match last {
            Some((same, is_seen)) if same == body => is_seen,
            _ => scene.lookouts.iter().any(|lookout| scene.sees(lookout, body)),
        };
        last = Some((body, is_seen));
        let margin = (WINDOW - sample.abs_diff(tick)) as f64 * TICK;
        sum += if is_seen { margin * margin } else { 0.0 };
    }
    sum
}
