//! Follows a body from hop to hop, and says whether it stays unnoticed.

use super::{Move, Quest};
use crate::nav::map::ground::Ground;
use crate::nav::{DoorState, NavMap};
use crate::runtime::forecast::{Forecast, MOMENTS, Showing};
use crate::world::geometry::plane::{Segment, V};
use crate::{Error, Sound, SoundKind, StanceDef, World};

const NO_DOOR: u32 = u32::MAX;
/// A stance that is `in_cover` needs a wall within this many metres of the body.
const COVER: f64 = 0.4;
/// The metres and seconds that a trap covers.
const TRAP: [f64; 2] = [0.6, 0.4];

/// A body and what the guards have made of it so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub at: [f64; 3],
    pub deck: u32,
    pub time: f64,
    /// One meter stands for all: it gains the most that any does, and loses the least.
    pub meter: f64,
    /// Seconds of movement since the last footstep.
    stride: f64,
    held: [u32; 2],
    /// The bits of the objectives collected.
    pub done: u8,
}

impl Body {
    pub(super) fn flat(&self) -> V {
        V::from_slice(&self.at)
    }
}

/// One order to a body. Doors on the way are opened and shut as they come.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hop {
    /// Straight to a point of its deck, as fast as the gait at this index allows.
    Walk { to: V, gait: usize },
    /// Along a link to a point of a deck.
    Cross { link: u32, to: V, deck: u32, gait: usize },
    /// Keep still until a time.
    Wait { until: f64 },
}

pub(super) struct Trial<'a> {
    pub map: &'a NavMap,
    pub ground: &'a Ground,
    pub quest: &'a Quest,
    stances: &'a [StanceDef],
    /// The stances worth moving in, each with its speed, fastest first.
    pub gaits: Vec<(usize, f64)>,
    /// The stances that show least, in the open and by a wall.
    rests: [usize; 2],
    pub forecast: Forecast<'a>,
    pub start: Body,
    /// Kept only for a finished route.
    moves: Option<Vec<Move>>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(map: &'a NavMap, world: &'a World, quest: &'a Quest) -> Result<Self, Error> {
        let ground = map.graph.ground.as_ref().ok_or_else(|| {
            Error::new(
                "an unseen route needs a level's walls and patrols",
                "use a map made with `NavMap::new`",
            )
        })?;
        let (stances, deck) =
            (&world.profiles().def().stances[..], map.footing("the start", quest.from)?.deck);
        let speed = |stance: &StanceDef| stance.speed.min(quest.speed);
        let mut order: Vec<usize> = (0..stances.len()).collect();
        let rank = |index: usize| {
            let stance = &stances[index];
            [
                -speed(stance),
                f64::from(u8::from(stance.in_cover)),
                stance.visibility,
                stance.height(),
                stance.noise,
            ]
        };
        order.sort_by(|&a, &b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        let mut gaits: Vec<(usize, f64)> = Vec::new();
        for &index in order.iter().filter(|&&index| speed(&stances[index]) > 0.0) {
            let is_better =
                |&(other, _): &(usize, f64)| (1..5).all(|part| rank(other)[part] <= rank(index)[part]);
            if !gaits.iter().any(is_better) {
                gaits.push((index, speed(&stances[index])));
            }
        }
        let rests = [false, true].map(|by_wall| {
            let usable = order.iter().copied().filter(|&index| by_wall || !stances[index].in_cover);
            usable
                .min_by(|&a, &b| {
                    rank(a)[2..4].partial_cmp(&rank(b)[2..4]).unwrap_or(std::cmp::Ordering::Equal)
                })
                .unwrap_or(0)
        });
        let done = quest.mission.collect(0, deck as usize, V::from_slice(&quest.from));
        let start = Body {
            at: quest.from,
            deck,
            time: world.time(),
            meter: quest.meter,
            stride: 0.0,
            held: [NO_DOOR; 2],
            done,
        };
        Ok(Self {
            map,
            ground,
            quest,
            stances,
            gaits,
            rests,
            forecast: Forecast::new(world, quest.team),
            start,
            moves: None,
        })
    }

    /// The moves of a route that holds.
    pub(super) fn moves(&mut self, hops: &[Hop]) -> Vec<Move> {
        self.moves = Some(Vec::new());
        self.follow_all(self.start, hops);
        self.moves.take().unwrap_or_default()
    }

    pub(super) fn follow_all(&mut self, body: Body, hops: &[Hop]) -> Option<Body> {
        hops.iter().try_fold(body, |body, &hop| self.follow(body, hop))
    }

    /// Whether a body has finished in time, and can stay where it is for long enough.
    pub(super) fn is_over(&mut self, body: Body) -> bool {
        self.quest.mission.is_over(body.done, body.deck as usize, body.flat())
            && body.time <= self.start.time + self.quest.within
            && self.follow(body, Hop::Wait { until: body.time + self.quest.stay }).is_some()
    }

    pub(super) fn is_forbidden(&self, deck: u32, path: &Segment) -> bool {
        self.quest.avoid.iter().any(|region| region.meets(deck as usize, path))
    }

    /// `None` if it is noticed, or cannot do that. A walk must be known to miss the walls.
    pub(super) fn follow(&mut self, mut body: Body, hop: Hop) -> Option<Body> {
        match hop {
            Hop::Wait { until } => self.wait(&mut body, until)?,
            Hop::Walk { to, gait } => self.walk(&mut body, to, self.gaits[gait])?,
            Hop::Cross { link, to, deck, gait } => {
                let (stance, path) = (self.gaits[gait].0, Segment::new(body.flat(), to));
                let seconds = self.ground.level.def().links[link as usize].duration;
                let is_hasty = gait > 0 && path.along().length() > self.gaits[gait].1 * seconds;
                if is_hasty || self.stances[stance].in_cover || self.is_forbidden(deck, &path) {
                    return None;
                }
                let at = to.extend(self.ground.top(deck as usize, to)?).into();
                body.deck = deck;
                self.leg(&mut body, at, seconds, stance, Some(link as usize))?;
            }
        }
        body.done = self.quest.mission.collect(body.done, body.deck as usize, body.flat());
        Some(body)
    }

    fn is_by_wall(&self, deck: u32, at: V) -> bool {
        let room = self.ground.room(deck as usize);
        room.walls().near(&Segment::new(at, at), room.radius() + COVER).is_some()
    }

    fn wait(&mut self, body: &mut Body, until: f64) -> Option<()> {
        if until <= body.time + 1e-6 {
            return Some(());
        }
        let (before, seconds) = (*body, until - body.time);
        let is_safe = self.leg(body, before.at, seconds, self.rests[0], None);
        let is_calm =
            is_safe.is_some() && body.meter <= (before.meter - 0.5 * self.forecast.drain * seconds).max(0.0);
        if is_calm || self.rests[0] == self.rests[1] || !self.is_by_wall(body.deck, before.flat()) {
            return is_safe;
        }
        *body = before;
        self.moves.as_mut().filter(|_| is_safe.is_some()).map(Vec::pop);
        self.leg(body, before.at, seconds, self.rests[1], None)
    }

    fn walk(&mut self, body: &mut Body, to: V, (stance, speed): (usize, f64)) -> Option<()> {
        let (deck, whole) = (body.deck as usize, Segment::new(body.flat(), to));
        let along = |part: f64| self.is_by_wall(body.deck, whole.a.lerp(whole.b, part));
        let parts = whole.along().length().ceil().max(1.0);
        let lacks_cover =
            self.stances[stance].in_cover && !(0..=parts as usize).all(|part| along(part as f64 / parts));
        if lacks_cover || self.is_forbidden(body.deck, &whole) {
            return None;
        }
        loop {
            // The next thing to do at a door: shut one that it holds, or open one.
            let (path, reach, mut next) =
                (Segment::new(body.flat(), to), self.ground.door_reach(deck), (1.0, None));
            self.ground.doors_near(deck, &path, reach + 0.01, |door, prism| {
                let (span, is_held) = (prism.outline.passed(&path, reach), body.held.contains(&door));
                let part = match (is_held, span.is_empty()) {
                    (true, _) => {
                        if span.is_empty() {
                            0.0
                        } else {
                            span.high + 1e-5
                        }
                    }
                    (false, false)
                        if self.map.door(door as usize) != Some(DoorState::Open) && span.high > 1e-7 =>
                    {
                        span.low
                    }
                    _ => 1.0,
                };
                next = if part < next.0 { (part, Some(door)) } else { next };
            });
            let stop = if next.1.is_some() { path.a.lerp(to, next.0) } else { to };
            let seconds = stop.distance(path.a) / speed * (1.0 + 1e-7);
            if seconds > 1e-7 {
                self.leg(body, stop.extend(self.ground.top(deck, stop)?).into(), seconds, stance, None)?;
            }
            let Some(door) = next.1 else { return Some(()) };
            self.work(body, door)?;
        }
    }

    /// Shuts a door that the body holds, or else opens it.
    fn work(&mut self, body: &mut Body, door: u32) -> Option<()> {
        let (level, index, opens) = (&self.ground.level, door as usize, !body.held.contains(&door));
        if opens {
            self.map.toll(door, 1.0).is_finite().then_some(())?;
            self.wait(body, body.time + level.def().doors[index].time.max(1e-3) + 1e-6)?;
        }
        let [old, new] = if opens { [NO_DOOR, door] } else { [door, NO_DOOR] };
        *body.held.iter_mut().find(|held| **held == old)? = new;
        if let Some(last) = self.moves.as_mut().and_then(|moves| moves.last_mut()) {
            *(if opens { &mut last.opens } else { &mut last.shuts }) = Some(index);
        }
        let moment = ((body.time - self.start.time) / MOMENTS).round() as u32;
        let sound = Sound::new(SoundKind::Door, level.door_position(index), level.def().doors[index].noise);
        body.meter += self.forecast.sound(moment, sound, &body.held, 0.15 + self.quest.caution.margin);
        (body.meter <= self.limit()).then_some(())
    }

    /// A body that begins with a fuller meter than is wise may at least get away.
    fn limit(&self) -> f64 {
        self.quest
            .caution
            .fill
            .max(self.quest.meter.midpoint(1.0) * f64::from(u8::from(self.quest.meter > 0.0)))
    }

    fn leg(
        &mut self,
        body: &mut Body,
        to: [f64; 3],
        seconds: f64,
        stance: usize,
        link: Option<usize>,
    ) -> Option<()> {
        let (from, start, end, def) = (body.at, body.time, body.time + seconds, &self.stances[stance]);
        let (caution, level, limit) = (&self.quest.caution, &self.ground.level, self.limit());
        let (way, has_steps) =
            (glam::DVec3::from(to) - glam::DVec3::from(from), link.is_none() && level.0.floors.len() > 1);
        let (speed, mut last) =
            (if link.is_some() { way.length() } else { way.truncate().length() } / seconds, start);
        let moment = |time: f64| ((time - self.start.time) / MOMENTS + 1e-9) as u32;
        for moment in moment(start) + 1..=moment(end) {
            let time = self.forecast.time(moment);
            let mut feet: [f64; 3] =
                (glam::DVec3::from(from) + way * ((time - start) / seconds).min(1.0)).into();
            let flat = V::from_slice(&feet);
            feet[2] = if has_steps {
                self.ground.top(body.deck as usize, flat).unwrap_or(feet[2])
            } else {
                feet[2]
            };
            let rate = self.forecast.sight(
                moment,
                Showing { feet, stance, speed, held: &body.held },
                caution.margin,
            );
            body.meter =
                (body.meter + MOMENTS * if rate > 0.0 { rate } else { -self.forecast.drain }).max(0.0);
            body.stride += if speed > 0.1 { time - std::mem::replace(&mut last, time) } else { 0.0 };
            if speed > 0.1 && body.stride >= def.stride - 1e-6 {
                body.stride = (body.stride - def.stride).clamp(0.0, MOMENTS);
                let sound = Sound::new(
                    SoundKind::Footstep,
                    [feet[0], feet[1], feet[2] + 0.1],
                    def.noise * level.footing(feet),
                );
                body.meter += self.forecast.sound(moment, sound, &body.held, 0.3 + caution.margin);
            }
            let is_trap =
                |&(at, when): &(V, f64)| (when - time).abs() < TRAP[1] && at.distance(flat) < TRAP[0];
            if body.meter > limit || rate > 0.0 && self.quest.is_strict || caution.traps.iter().any(is_trap) {
                return None;
            }
        }
        if self.forecast.is_caught((from, start), (to, end), stance, &body.held) {
            return None;
        }
        body.stride += if speed > 0.1 { (end - last).max(0.0) } else { 0.0 };
        (body.at, body.time) = (to, end);
        if let Some(moves) = &mut self.moves {
            moves.push(Move {
                at: to,
                time: end,
                stance,
                link,
                opens: None,
                shuts: None,
                deck: body.deck as usize,
            });
        }
        Some(())
    }
}
