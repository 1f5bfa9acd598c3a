//! Follows a body from hop to hop, and says whether it stays unnoticed.

use super::doors::NO_DOOR;
use super::{Caution, Move, Quest, gaits};
use crate::nav::NavMap;
use crate::nav::map::ground::Ground;
use crate::runtime::forecast::{Forecast, Meters};
use crate::walk::ROUNDING;
use crate::world::geometry::plane::{Segment, V};
use crate::world::level::mission::{Mission, Outline};
use crate::{Error, StanceDef, World};

/// A stance that is `in_cover` needs a wall within this many metres of the body.
const COVER: f64 = 0.4;

/// A body and what the guards have made of it so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub at: [f64; 3],
    pub deck: u32,
    pub time: f64,
    pub meters: Meters,
    /// Ticks of movement since the last footstep, and metres since the last tick.
    pub stride: (u32, f32),
    /// Seconds for which it has kept still.
    pub rested: f64,
    /// Where it last waited to open a door, and for how many seconds.
    pub knocked: (V, f64),
    /// The doors that it has opened and is passing.
    pub held: [u32; 2],
    /// The bits of the objectives collected.
    pub done: u8,
}

impl Body {
    pub(super) fn flat(&self) -> V {
        V::from_slice(&self.at)
    }

    /// All its meters together.
    pub(super) fn load(&self) -> f32 {
        self.meters.iter().sum()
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
    /// The quest's own, until a search settles for less.
    pub mission: Mission,
    pub caution: Caution,
    pub stay: f64,
    pub within: f64,
    /// The search's weight on the time that is left. Just over 1, it is spared the many ways that are all as long.
    /// Well over, it keeps to the ground near each place where it is held up.
    pub haste: f64,
    pub stances: &'a [StanceDef],
    /// The stances worth moving in, each with its speed, fastest first.
    pub gaits: Vec<(usize, f64)>,
    /// The stances that show least, in the open and by a wall.
    rests: [usize; 2],
    pub forecast: Forecast<'a>,
    pub start: Body,
    /// Kept only for a finished route.
    pub moves: Option<Vec<Move>>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(map: &'a NavMap, world: &'a World, quest: &'a Quest) -> Result<Self, Error> {
        let (ground, stances) = (ground_of(map, world)?, &world.profiles().def().stances[..]);
        let (forecast, deck) = (Forecast::new(world, quest.target)?, ground.deck_at(quest.from));
        let start = Body {
            at: quest.from,
            deck: deck as u32,
            time: world.time(),
            // One that has been noticed already may at least get away.
            meters: forecast.present.0.map(|meter| meter.min(0.85)),
            stride: (forecast.present.1, 0.0),
            rested: 0.0,
            knocked: (V::ZERO, 0.0),
            held: [NO_DOOR; 2],
            done: quest.mission.collect(0, deck, V::from_slice(&quest.from)),
        };
        let (gaits, rests) = (gaits::gaits(stances, quest.speed), gaits::rests(stances));
        let (mission, caution, stay) = (quest.mission.clone(), quest.caution.clone(), quest.stay);
        Ok(Self {
            map,
            ground,
            quest,
            mission,
            caution,
            stay,
            within: quest.within,
            haste: super::HASTE[0],
            stances,
            gaits,
            rests,
            forecast,
            start,
            moves: None,
        })
    }

    /// The moves of a route that holds, with its stay at the end.
    pub(super) fn moves(&mut self, hops: &[Hop]) -> Vec<Move> {
        self.moves = Some(Vec::new());
        self.follow_all(self.start, hops).map(|end| self.can_stay(end));
        let mut moves = self.moves.take().unwrap_or_default();
        let mut from = self.start.at;
        let still: Vec<bool> =
            moves.iter().map(|leg| std::mem::replace(&mut from, leg.at) == leg.at).collect();
        // Waits in a row are one wait.
        for index in (1..moves.len()).rev().filter(|&index| still[index] && still[index - 1]) {
            let (first, second) = (&moves[index - 1], &moves[index]);
            if first.stance == second.stance && first.opens.or(first.shuts).is_none() {
                moves.remove(index - 1);
            }
        }
        moves
    }

    pub(super) fn follow_all(&mut self, body: Body, hops: &[Hop]) -> Option<Body> {
        hops.iter().try_fold(body, |body, &hop| self.follow(body, hop))
    }

    /// Whether a body has finished in time, and can stay where it is for long enough.
    pub(super) fn is_over(&mut self, body: Body) -> bool {
        self.has_arrived(body) && self.can_stay(body)
    }

    pub(super) fn has_arrived(&self, body: Body) -> bool {
        self.mission.is_over(body.done, body.deck as usize, body.flat())
            && body.time <= self.start.time + self.quest.within
            && self.is_beside_goal(body.deck, body.flat())
    }

    /// A companion who is behind a wall from where it was sent is not there, however near it is.
    pub(super) fn is_beside_goal(&self, deck: u32, at: V) -> bool {
        match (&self.mission.goal.outline, self.mission.goal.deck.and(self.quest.target)) {
            (&Outline::Disc(centre, _), Some(_)) => {
                self.ground.room(deck as usize).walls().near(&Segment::new(at, centre), 1e-3).is_none()
            }
            _ => true,
        }
    }

    /// Nobody stays in a doorway.
    pub(super) fn can_stay(&mut self, mut body: Body) -> bool {
        let until = body.time + self.stay;
        self.stay == 0.0 || body.held == [NO_DOOR; 2] && self.wait(&mut body, until).is_some()
    }

    pub(super) fn is_forbidden(&self, deck: u32, path: &Segment) -> bool {
        self.quest.avoid.iter().any(|region| region.meets(deck as usize, path))
    }

    /// What the meters of a body would come to if nobody sensed it for some seconds.
    pub(super) fn drained(&self, body: &Body, seconds: f64) -> f32 {
        let left = |(meter, drain): (&f32, f32)| (meter - drain * seconds as f32).max(0.0);
        body.meters.iter().zip(self.forecast.drains).map(left).sum()
    }

    /// Whether anyone has sensed a body between two of its states. Meters drain a moment at a time.
    pub(super) fn was_sensed(&self, before: &Body, after: &Body) -> bool {
        after.load() > self.drained(before, (after.time - before.time - 0.1).max(0.0)) + 1e-4
    }

    /// `None` if it is noticed, or cannot do that. A walk must be known to miss the walls.
    pub(super) fn follow(&mut self, mut body: Body, hop: Hop) -> Option<Body> {
        match hop {
            Hop::Wait { until } => self.wait(&mut body, until)?,
            Hop::Walk { to, gait } => self.walk(&mut body, to, self.gaits[gait])?,
            Hop::Cross { link, to, deck, gait } => self.cross(&mut body, link as usize, (to, deck), gait)?,
        }
        body.done = self.mission.collect(body.done, body.deck as usize, body.flat());
        Some(body)
    }

    fn is_by_wall(&self, deck: u32, at: V) -> bool {
        let room = self.ground.room(deck as usize);
        room.walls().near(&Segment::new(at, at), room.radius() + COVER).is_some()
    }

    pub(super) fn wait(&mut self, body: &mut Body, until: f64) -> Option<()> {
        if until <= body.time + 1e-6 {
            return Some(());
        }
        let (before, seconds) = (*body, until - body.time);
        let is_safe = self.leg(body, before.at, seconds, self.rests[0], None);
        let is_calm = is_safe.is_some() && !self.was_sensed(&before, body);
        if is_calm || self.rests[0] == self.rests[1] || !self.is_by_wall(body.deck, before.flat()) {
            return is_safe;
        }
        *body = before;
        self.moves.as_mut().filter(|_| is_safe.is_some()).map(Vec::pop);
        self.leg(body, before.at, seconds, self.rests[1], None)
    }

    fn walk(&mut self, body: &mut Body, to: V, (stance, speed): (usize, f64)) -> Option<()> {
        let whole = Segment::new(body.flat(), to);
        let along = |part: f64| self.is_by_wall(body.deck, whole.a.lerp(whole.b, part));
        let parts = (2.0 * whole.along().length()).ceil().max(1.0);
        let lacks_cover =
            self.stances[stance].in_cover && !(0..=parts as usize).all(|part| along(part as f64 / parts));
        if lacks_cover || self.is_forbidden(body.deck, &whole) {
            return None;
        }
        loop {
            let (from, next) = (body.flat(), self.next_door(body, to));
            let stop = next.map_or(to, |(part, _)| from.lerp(to, part));
            let seconds = stop.distance(from) / speed * (1.0 + 1e-7);
            if seconds > 1e-9 {
                let feet = stop.extend(self.ground.top(body.deck as usize, stop)?).into();
                self.leg(body, feet, seconds.max(1e-5), stance, None)?;
            }
            let Some((_, door)) = next else { return Some(()) };
            self.work(body, door)?;
        }
    }

    fn cross(&mut self, body: &mut Body, link: usize, (to, deck): (V, u32), gait: usize) -> Option<()> {
        let (def, stance) = (&self.ground.level.def().links[link], self.gaits[gait].0);
        let path = Segment::new(body.flat(), to);
        // A map moves a link's end clear of the walls, but a route has to keep to the end itself.
        let is_end = |at: V| [&def.from, &def.to].iter().any(|end| at.distance(end.at.into()) <= ROUNDING);
        let is_off = self.quest.target.is_none() && !(is_end(path.a) && is_end(path.b));
        let is_barred = [body.deck, deck].into_iter().any(|deck| self.is_forbidden(deck, &path));
        if is_off || is_barred || self.stances[stance].in_cover || self.touches_shut_door(deck, to) {
            return None;
        }
        for door in body.held.into_iter().filter(|&door| door != NO_DOOR) {
            self.work(body, door)?;
        }
        // A link may be quicker than any stance, as a drop is. In a slower stance it takes longer.
        let least = if gait > 0 { path.along().length() / self.gaits[gait].1 } else { 0.0 };
        let feet = to.extend(self.ground.top(deck as usize, to)?).into();
        body.deck = deck;
        self.leg(body, feet, def.duration.max(least), stance, Some(link))
    }
}

/// The walls of a map that is of a world's level.
pub(super) fn ground_of<'a>(map: &'a NavMap, world: &World) -> Result<&'a Ground, Error> {
    let is_alike = |ground: &&Ground| {
        let own = ground.level.def();
        world.level().is_some_and(|level| {
            level.def().bounds == own.bounds && level.def().doors.len() == own.doors.len()
        })
    };
    map.graph.ground.as_ref().filter(is_alike).ok_or_else(|| {
        Error::new(
            "an unseen route needs a map and a world of one level",
            "make them with `NavMap::new` and `World::new`",
        )
    })
}
