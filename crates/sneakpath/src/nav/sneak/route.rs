//! An unseen route, and following it.

use glam::DVec3;

use super::trial::Body;
use crate::{Error, Level, TargetId, World};

/// The end of one straight leg of a route. A leg that ends where it began is a wait.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// Where the feet are then.
    pub at: [f64; 3],
    /// The world's time then. It is that of the move before where two doors are moved at once.
    pub time: f64,
    /// The name of the stance on the way.
    pub stance: String,
    /// The link that the leg takes, by its index in the level.
    pub link: Option<usize>,
    /// The door to open then. The route has already waited for as long as that takes.
    pub opens: Option<usize>,
    /// The door to shut then.
    pub shuts: Option<usize>,
    /// The deck that it ends on.
    #[doc(hidden)]
    pub deck: usize,
}

impl Move {
    pub(super) fn to(body: &Body, stance: String, link: Option<usize>) -> Self {
        Self {
            at: body.at,
            time: body.time,
            stance,
            link,
            opens: None,
            shuts: None,
            deck: body.deck as usize,
        }
    }
}

/// What [`Pathfinder::unseen`](crate::nav::Pathfinder::unseen) finds. It holds only if it is followed on time.
#[derive(Clone, Debug)]
pub struct UnseenRoute {
    pub(super) level: Level,
    pub(super) target: TargetId,
    /// The feet and the time that it begins with.
    pub(super) start: ([f64; 3], f64),
    pub(super) moves: Vec<Move>,
    pub(super) arrives: bool,
}

impl UnseenRoute {
    /// Whether it ends at the goal, and not at somewhere to wait meanwhile.
    pub fn arrives(&self) -> bool {
        self.arrives
    }

    /// Its legs. The last is the stay at the end, unless that is of no time.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The index of the leg under way at `time`, or the number of legs once all are over.
    fn leg(&self, time: f64) -> usize {
        self.moves.partition_point(|leg| leg.time <= time)
    }

    fn before(&self, leg: usize) -> ([f64; 3], f64) {
        leg.checked_sub(1).map_or(self.start, |last| (self.moves[last].at, self.moves[last].time))
    }

    /// Where the feet are at a time of the world's. Before the route and after it, they are at its ends.
    pub fn feet(&self, time: f64) -> [f64; 3] {
        let index = self.leg(time);
        let (from, since) = self.before(index);
        let Some(leg) = self.moves.get(index).filter(|_| time > since) else { return from };
        let way = DVec3::from(leg.at) - DVec3::from(from);
        let at = DVec3::from(from) + way * ((time - since) / (leg.time - since));
        let floor = self.level.0.floors.top(leg.deck, at.truncate()).filter(|_| leg.link.is_none());
        [at.x, at.y, floor.unwrap_or(at.z)]
    }

    /// Whether the body is on a link, or opening or passing a door. Do not ask for a new route while it is.
    pub fn is_busy(&self, time: f64) -> bool {
        let (past, coming) = self.moves.split_at(self.leg(time));
        let held: i32 =
            past.iter().map(|leg| i32::from(leg.opens.is_some()) - i32::from(leg.shuts.is_some())).sum();
        coming.first().is_some_and(|leg| {
            let opening = leg.opens.map(|door| leg.time - self.level.def().doors[door].time);
            held > 0 || leg.link.is_some() || opening.is_some_and(|since| time >= since)
        })
    }

    /// Gives the target its place and stance for the world's next step, of `seconds`, and moves the doors that are due.
    pub fn follow(&self, world: &mut World, seconds: f64) -> Result<(), Error> {
        let (now, then) = (world.time(), world.time() + seconds);
        crate::runtime::checks::step(seconds)?;
        world.move_target(self.target, self.feet(then))?;
        if let Some(leg) = self.moves.get(self.leg(now.midpoint(then))) {
            world.set_stance(self.target, &leg.stance)?;
        }
        for leg in self.moves.iter().filter(|leg| (now..then).contains(&leg.time)) {
            if let Some(door) = leg.opens.or(leg.shuts) {
                world.set_door(door, leg.opens.is_some(), Some(self.target))?;
            }
        }
        Ok(())
    }
}
