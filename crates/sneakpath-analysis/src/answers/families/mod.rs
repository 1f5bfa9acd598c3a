//! The few really different ways through.
//!
//! Each route is read as a set of choices (`choices`) at the level's landmarks (`landmarks`, `alcoves`). A fixed set of
//! routes is split by those choices (`tree`), and the same splits then sort any other route.

mod alcoves;
mod choices;
mod detours;
mod landmarks;
mod names;
mod tree;
mod waits;

use std::borrow::Cow;

use rayon::prelude::*;
use serde::Serialize;
use sneakpath::Route;

use self::choices::Reading;
use self::landmarks::Landmarks;
use self::tree::Tree;
pub use self::waits::Wait;
use super::Asking;
use super::ground::{Ground, task};
use crate::analyze::analyze_with;
use crate::task::report;
use crate::{Error, Options, Sampler, plain};

/// The fixed routes of a plain level, and how many of them it takes to make a family.
const PLAIN: (usize, usize) = (200, 3);
/// The same for other levels. There, later routes only vary these, and each of these may stand for a whole search.
const GRADED: (usize, usize) = (64, 1);
/// Their seed. It is the default, so that most analyses have drawn them already.
const SEED: u64 = 0;
const STAGE: &str = "Sorting routes into families";

/// Routes that take the same way through.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Family {
    /// What tells it from the others, such as `through "side door", hiding in "pantry"`. It is for people to read.
    pub name: String,
    /// The part of the routes that belongs to it, from 0 to 1.
    pub share: f64,
    /// A typical route.
    #[serde(serialize_with = "crate::json::route")]
    pub route: Route,
    /// Where that route stands still, in order of time.
    pub waits: Vec<Wait>,
    /// Its routes, by their places in the analysis.
    #[serde(skip)]
    members: Vec<usize>,
}

impl Family {
    /// The most families that a level gets. Past that, those that differ least stay together.
    pub const MOST: usize = 6;
}

pub(crate) fn find(asking: Asking) -> Result<Vec<Family>, Error> {
    let Asking { level, analysis, watcher, .. } = asking;
    let Some(fastest) = &analysis.fastest else { return Ok(Vec::new()) };
    let (count, quorum) = if plain::is_plain(level) { PLAIN } else { GRADED };
    let mut fixed = fixed_routes(asking, fastest, count)?;
    report(watcher, STAGE, 0.0)?;
    let ground = Ground::new(asking, &fixed.iter().collect::<Vec<_>>());
    let landmarks = Landmarks::new(level, &ground);
    let read = |route: &Route| report(watcher, STAGE, 0.5).map(|()| Reading::new(&landmarks, route));
    let mut readings: Vec<Reading> = fixed.par_iter().map(read).collect::<Result<_, _>>()?;
    let (mut tree, drawn) = (Tree::new(&landmarks, &readings, quorum), fixed.len());
    if plain::is_plain(level) && tree.groups.len() < Family::MOST {
        for route in detours::find(&task(asking), &landmarks, &fixed, &readings, quorum)? {
            // It was looked for, not chanced on, so it makes a family by itself.
            readings.extend((0..quorum).map(|_| Reading::new(&landmarks, &route)));
            fixed.to_mut().extend(std::iter::repeat_n(route, quorum));
        }
        tree = Tree::new(&landmarks, &readings, quorum);
    }
    let sort = |route: &Route| read(route).map(|reading| tree.sort(&reading));
    let sorted: Vec<usize> = analysis.routes.par_iter().map(sort).collect::<Result<_, _>>()?;

    let typical: Vec<usize> = tree.groups.iter().map(|group| group.typical(&readings, &fixed)).collect();
    let names = names::names(&landmarks, &tree, &readings, &fixed, &typical);
    let family = |(index, name): (usize, String)| {
        let members: Vec<usize> = (0..sorted.len()).filter(|&route| sorted[route] == index).collect();
        let share = match sorted.len() {
            0 => {
                tree.groups[index].members.iter().filter(|&&route| route < drawn).count() as f64
                    / drawn as f64
            }
            all => members.len() as f64 / all as f64,
        };
        let route = Route::clone(&fixed[typical[index]]);
        Family { name, share, waits: waits::of(level, &route), route, members }
    };
    let mut families: Vec<Family> = names.into_iter().enumerate().map(family).collect();
    families.sort_by(|a, b| b.share.total_cmp(&a.share));
    Ok(families)
}

/// For each of the analysis's routes, the index of its family.
pub(crate) fn of_routes(families: &[Family]) -> Vec<usize> {
    let mut indices = vec![0; families.iter().map(|family| family.members.len()).sum()];
    for (index, family) in families.iter().enumerate() {
        family.members.iter().for_each(|&member| indices[member] = index);
    }
    indices
}

/// Routes that depend on no option but those that change the question. There is one at least.
fn fixed_routes<'a>(asking: Asking<'a>, fastest: &Route, count: usize) -> Result<Cow<'a, [Route]>, Error> {
    let Asking { level, analysis, options, watcher } = asking;
    // The plain sampler spreads its picks over all the draws, so there the count must be the same.
    let is_enough = options.routes == count || options.routes > count && !plain::is_plain(level);
    let is_same = options.seed == SEED && options.sampler == Sampler::Guided && !options.is_aside;
    if is_enough && is_same && !analysis.routes.is_empty() {
        return Ok(Cow::Borrowed(&analysis.routes[..count.min(analysis.routes.len())]));
    }
    let mut own = Options { routes: count, seed: SEED, sampler: Sampler::Guided, ..asking.aside() };
    (own.verdict_only, own.is_aside, own.skips_zones) = (false, false, true);
    let mut routes = analyze_with(level, &own, watcher)?.routes;
    routes.iter_mut().for_each(|route| route.outset.clone_from(&fastest.outset));
    Ok(Cow::Owned(if routes.is_empty() { vec![fastest.clone()] } else { routes }))
}
