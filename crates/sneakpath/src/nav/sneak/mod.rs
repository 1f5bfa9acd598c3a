//! Routes through space and time that no guard notices.
//!
//! A search (`search`) goes from place to place of a map and judges each hop by the senses (`trial`). What it
//! finds is then pulled straight (`straighten`). It judges at moments 0.1 s apart and with a margin, so a route is
//! very likely to hold, and only a replay through a [`World`] makes that certain.

mod doors;
mod gaits;
mod lattice;
mod leg;
pub(crate) mod passages;
mod reached;
mod route;
mod search;
mod straighten;
mod trial;
mod unseen;

use self::lattice::Scope;
pub use self::route::{Move, UnseenRoute};
pub(super) use self::search::Memory;
use self::trial::Trial;
pub use self::unseen::UnseenOptions;
use super::NavMap;
use crate::world::geometry::plane::V;
use crate::world::level::mission::{Mission, Region};
use crate::{Error, TargetId, World};

/// The weights on the time that is left: at first, once that has proved slow, and in looking for a sooner route.
const HASTE: [f64; 3] = [1.2, 5.0, 2.0];

/// What to find.
#[derive(Clone, Debug)]
pub struct Quest {
    /// The feet, at the world's present time.
    pub from: [f64; 3],
    /// Where to go.
    pub mission: Mission,
    /// Where not to.
    pub avoid: Vec<Region>,
    /// The seconds in which to arrive.
    pub within: f64,
    /// The seconds for which the body must then be able to stay there.
    pub stay: f64,
    /// The body's top speed in m/s, in any stance.
    pub speed: f64,
    /// The body, if it is in the world already. Otherwise it is a player of whom nobody knows.
    pub target: Option<TargetId>,
    /// Whether it may not be seen at all, however briefly.
    pub is_strict: bool,
    /// How much it allows for being wrong.
    pub caution: Caution,
    /// The most hops that the search judges.
    pub budget: usize,
    /// How many of them may go on making the route a quick one.
    pub polish: usize,
}

/// How much a search allows for the difference between its moments and the senses' own ticks.
#[derive(Clone, Debug)]
pub struct Caution {
    /// The share of the first threshold that a meter may reach.
    pub fill: f64,
    /// The metres by which the body may be out of place. At -0.1 nothing at all is allowed for.
    pub margin: f64,
    /// Places and times near which a route has been seen to fail.
    pub traps: Vec<(V, f64)>,
}

/// What a search came to.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// A route. It has no moves if the start is already the end.
    Found(Vec<Move>),
    /// There is none from place to place. Of those that it reached, this was nearest the end, and when.
    Exhausted(([f64; 3], f64)),
    /// The budget ran out. The same place and time.
    Spent(([f64; 3], f64)),
}

/// Looks for the soonest route, and if that is slow work, for any route and then for a sooner one.
///
/// `map` must be of the world's level. `goes_on` is asked now and then, with the share of the budget that has been used.
pub fn find(
    map: &NavMap,
    world: &World,
    quest: &Quest,
    goes_on: &dyn Fn(f64) -> bool,
) -> Result<Outcome, Error> {
    let (mut trial, mut memory, mut budget) =
        (Trial::new(map, world, quest)?, Memory::default(), quest.budget);
    let mut pass = |trial: &mut Trial, most: usize| {
        let (before, share) = (budget, most.min(budget));
        let used = |done: f64| 1.0 - (before as f64 - done * share as f64) / quest.budget as f64;
        let mut left = share;
        let hops = search::run(trial, &mut memory, Scope::Whole, &mut left, &|done| goes_on(used(done)));
        budget -= share - left;
        hops.map(|hops| straighten::straighten(trial, hops)).ok_or(left == 0)
    };
    let mut found = pass(&mut trial, quest.polish / 2 + 2 * map.places().len());
    if matches!(found, Err(true)) {
        trial.haste = HASTE[1];
        found = pass(&mut trial, usize::MAX);
        let end = found.as_ref().ok().and_then(|hops| trial.follow_all(trial.start, hops));
        if let Some(end) = end.filter(|_| quest.polish > 0) {
            (trial.haste, trial.within) = (HASTE[2], end.time - trial.start.time - 0.2);
            found = pass(&mut trial, quest.polish).or(found);
        }
    }
    if let Ok(hops) = found {
        return Ok(Outcome::Found(trial.moves(&hops)));
    }
    let nearest =
        memory.states.iter().min_by(|a, b| a.left.total_cmp(&b.left)).map_or(trial.start, |state| state.body);
    Ok(if budget > 0 { Outcome::Exhausted } else { Outcome::Spent }((nearest.at, nearest.time)))
}
