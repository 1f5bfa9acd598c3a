//! The search as a running game asks for it.

use super::lattice::Scope;
use super::search::{self, Memory};
use super::straighten::straighten;
use super::trial::{Hop, Trial, ground_of};
use super::{Caution, Quest, UnseenRoute};
use crate::nav::{NavMap, Pathfinder};
use crate::runtime::checks::{number, stale};
use crate::world::geometry::plane::V;
use crate::world::level::mission::{Mission, Outline, Region};
use crate::{Error, TargetId, TargetKind, World};

/// The most places short of the goal that are tried for a stay.
const STOPS: usize = 40;

/// What an unseen route has to do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct UnseenOptions {
    /// How near to the goal is near enough, in metres from 0.01 to 100. 0.5 by default.
    pub near_goal: f64,
    /// The seconds in which to arrive, from 0 to 600. 20 by default.
    pub within: f64,
    /// The seconds for which the body must then be able to stay unnoticed, from 0 to 600. 3 by default.
    pub stay: f64,
    /// Allow no glimpse at all. Off by default.
    pub strict: bool,
    /// The most hops from place to place that are put before the senses, from 1 to 10,000,000. 3,000 by default.
    pub budget: usize,
}

impl Default for UnseenOptions {
    fn default() -> Self {
        Self { near_goal: 0.5, within: 20.0, stay: 3.0, strict: false, budget: 3000 }
    }
}

impl Pathfinder {
    /// A way for `target`, from where it is now, on which no observer of `world` notices it.
    ///
    /// If none to `to` is found, the route ends somewhere safe to wait, as near as could be found, and
    /// [`arrives`](UnseenRoute::arrives) is false. `None` means that not even that was found.
    ///
    /// Guards on patrol are taken to keep to it, and all others to stay as they are. The body's radius, top speed
    /// and rights are the map's. It is an error if the map is not of the world's level, or if the target or `to`
    /// is in a wall or off the map.
    pub fn unseen(
        &mut self,
        map: &NavMap,
        world: &World,
        target: TargetId,
        to: [f64; 3],
        options: UnseenOptions,
    ) -> Result<Option<UnseenRoute>, Error> {
        let quest = quest(map, world, target, to, options)?;
        let (mut trial, memory) = (Trial::new(map, world, &quest)?, &mut self.sneaking);
        // A third is kept for getting to safety.
        let (mut spare, mut budget) = (options.budget / 3, options.budget - options.budget / 3);
        let found = search::run(&mut trial, memory, Scope::Trip(options.budget), &mut budget, &|_| true);
        let arrives = found.is_some();
        spare += budget;
        let hops =
            found.or_else(|| stop_short(&mut trial, memory)).or_else(|| flee(&mut trial, memory, spare));
        Ok(hops.map(|hops| {
            let hops = straighten(&mut trial, hops);
            let (moves, level) = (trial.moves(&hops), trial.ground.level.clone());
            UnseenRoute { level, target, start: (quest.from, world.time()), moves, arrives }
        }))
    }
}

fn quest(
    map: &NavMap,
    world: &World,
    id: TargetId,
    to: [f64; 3],
    options: UnseenOptions,
) -> Result<Quest, Error> {
    number("`near_goal`", options.near_goal, 0.01..=100.0)?;
    number("`within`", options.within, 0.0..=600.0)?;
    number("`stay`", options.stay, 0.0..=600.0)?;
    number("`budget`", options.budget as f64, 1.0..=1e7)?;
    let (ground, target) = (ground_of(map, world)?, world.target(id).ok_or_else(|| stale("target"))?);
    if target.kind == TargetKind::Object {
        return Err(Error::new("an object cannot sneak", "use a target that is a player or a character"));
    }
    let (start, end) = (map.footing("the target", target.at)?, map.footing("the goal", to)?);
    let (goal, from) = (disc(Some(end.deck), end.at, options.near_goal), V::from_slice(&target.at));
    Ok(Quest {
        from: from.extend(ground.top(start.deck as usize, from).unwrap_or(target.at[2])).into(),
        target: Some(id),
        mission: Mission { objectives: Vec::new(), in_order: false, goal },
        avoid: Vec::new(),
        within: options.within,
        stay: options.stay,
        speed: ground.options.speed,
        is_strict: options.strict,
        caution: Caution { fill: 0.5, margin: 0.15, traps: Vec::new() },
        budget: options.budget,
        polish: 0,
    })
}

fn disc(deck: Option<u32>, centre: V, radius: f64) -> Region {
    Region { deck: deck.map(|deck| deck as usize), outline: Outline::Disc(centre, radius) }
}

/// The way to the place nearest the goal, of those that the last search reached, where the body can stay.
fn stop_short(trial: &mut Trial, memory: &Memory) -> Option<Vec<Hop>> {
    let (states, mut tried) = (&memory.states, Vec::new());
    // Being a second sooner is worth half a metre.
    let worth = |index: usize| f64::from(states[index].left) + 0.5 * states[index].body.time;
    let mut order: Vec<usize> = (0..states.len()).collect();
    order.sort_by(|&a, &b| worth(a).total_cmp(&worth(b)));
    let is_new = |&index: &usize| {
        !tried.contains(&states[index].point) && {
            tried.push(states[index].point);
            true
        }
    };
    let index =
        order.into_iter().filter(is_new).take(STOPS).find(|&index| trial.can_stay(states[index].body))?;
    trial.mission.goal = disc(Some(states[index].body.deck), states[index].body.flat(), 1e-3);
    Some(memory.trail(index))
}

/// The soonest way to anywhere that the body can stay, with less care and for less long if there is no other.
fn flee(trial: &mut Trial, memory: &mut Memory, budget: usize) -> Option<Vec<Hop>> {
    trial.mission.goal = disc(None, V::ZERO, f64::INFINITY);
    search::run(trial, memory, Scope::Nothing, &mut (budget / 2), &|_| true).or_else(|| {
        (trial.caution.fill, trial.caution.margin, trial.stay) = (0.85, 0.05, trial.stay / 2.0);
        search::run(trial, memory, Scope::Nothing, &mut (budget / 2), &|_| true)
    })
}
