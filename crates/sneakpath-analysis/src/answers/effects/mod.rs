//! What changes without each guard: the verdict and the fastest time (`without`), and which routes get by (`trials`).

mod trials;
mod without;

use rayon::prelude::*;

use self::trials::Tally;
use self::without::{Outcome, Without};
use super::*;
use crate::Verdict;

const STAGE: &str = "Trying without each guard";
/// A saving is put down to the search unless it is over these seconds and this share of the fastest time: on a
/// plain level, and on any other.
const NOISE: [(f64, f64); 2] = [(0.1, 0.02), (0.5, 0.05)];

/// What changes without one guard, while all the others stay.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GuardEffect {
    /// The guard's name.
    pub name: String,
    /// The greatest effect found.
    pub effect: Effect,
    /// The verdict without it. `None` if that was left out.
    pub verdict: Option<Verdict>,
    /// The fastest time found without it, in seconds. `None` if there is no route, or none was looked for.
    pub duration: Option<f64>,
    /// The seconds that this saves, if there is a route with it too. 0 unless the effect is [`Effect::Slows`].
    pub saved: Option<f64>,
    /// The part that it catches of the routes drawn with no guards at all, from 0 to 1. `None` if there are none.
    pub catches: Option<f64>,
}

/// What a guard does to a level, the greatest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// The level has a route without it, and none was found with it.
    Closes,
    /// There is a clearly faster route without it.
    Slows,
    /// It catches a route that gets past all the other guards.
    Narrows,
    /// It catches routes, but of those tried, only ones that another guard catches too.
    Redundant,
    /// It catches none of the routes tried.
    None,
    /// The work that would tell was left out, or stayed undecided.
    Unknown,
}

pub(crate) fn find(asking: Asking) -> Result<Vec<GuardEffect>, Error> {
    let Asking { level, analysis, .. } = asking;
    if level.guards().len() == 0 {
        return Ok(Vec::new());
    }
    let without = Without::new(asking);
    let unguarded = without.routes(|_| true, 0.0)?;
    let effect = |guard: usize, effect, outcome: Option<&Outcome>| GuardEffect {
        name: level.def().guards[guard].name.clone(),
        effect,
        verdict: outcome.map(|outcome| outcome.verdict),
        duration: outcome.and_then(|outcome| outcome.route.as_ref()).map(Route::duration),
        saved: None,
        catches: None,
    };
    let guards = 0..level.guards().len();
    if unguarded.verdict == Verdict::Impossible {
        let closed = Outcome { verdict: Verdict::Impossible, route: None };
        return Ok(guards.map(|guard| effect(guard, Effect::None, Some(&closed))).collect());
    }

    let free: Vec<Route> = unguarded.fastest.iter().chain(&unguarded.routes).cloned().collect();
    let mut tally = Tally::new(asking, &free)?;
    let shares: Vec<Option<f64>> = guards.clone().map(|guard| tally.share(guard)).collect();
    tally.add(asking, &analysis.routes)?;
    tally.add(asking, analysis.fastest.as_slice())?;
    // Where the work is limited, it goes to those who catch most.
    let mut order: Vec<usize> = guards.clone().collect();
    order.sort_by_key(|&guard| std::cmp::Reverse((tally.alone[guard], tally.caught[guard])));

    let (noise, is_plain) = (|(least, share): (f64, f64), of: f64| least.max(share * of), without.is_plain);
    let noise =
        analysis.fastest.as_ref().map_or(0.0, |route| noise(NOISE[usize::from(!is_plain)], route.duration()));
    let outcomes = match &analysis.fastest {
        Some(fastest) => without.quicker(fastest, unguarded.fastest.as_ref(), noise, &order)?,
        None => without.opened(&order)?,
    };
    // A quicker route that nobody catches was only missed before, and is what savings count from.
    let mut best = analysis.fastest.as_ref().map(Route::duration);
    let mut is_in_the_way = vec![false; guards.len()];
    for (guard, outcome) in outcomes.iter().enumerate() {
        let found = outcome.as_ref().and_then(|outcome| outcome.route.as_ref());
        if let Some(route) = found.filter(|&route| Some(route) != analysis.fastest.as_ref()) {
            is_in_the_way[guard] = !slack::catchers(level, route, analysis.strict)?.is_empty();
            tally.alone[guard] += usize::from(is_in_the_way[guard]);
            best = best.map(|best| if is_in_the_way[guard] { best } else { best.min(route.duration()) });
        }
    }

    // A guard who seems idle may yet close a way that no route so far has had a reason to take.
    let is_open =
        |guard: usize| outcomes[guard].as_ref().is_some_and(|one| one.verdict == Verdict::Sneakable);
    let doubtful = order.iter().copied().filter(|&guard| tally.alone[guard] == 0 && is_open(guard));
    let doubtful: Vec<usize> = doubtful.take(without.draws).collect();
    let draw = |&guard: &usize| Ok(without.routes(|other| other == guard, 0.8)?.routes);
    for routes in doubtful.par_iter().map(draw).collect::<Result<Vec<_>, Error>>()? {
        tally.add(asking, &routes)?;
    }

    let answer = |guard: usize| {
        let mut found = GuardEffect {
            catches: shares[guard],
            ..effect(guard, Effect::Unknown, outcomes[guard].as_ref())
        };
        let saved = best.zip(found.duration).map(|(with, without)| with - without);
        let slows = saved.filter(|&saved| is_in_the_way[guard] && saved > noise);
        found.saved = saved.map(|_| (slows.unwrap_or(0.0) * 1000.0).round() / 1000.0);
        let is_settled = doubtful.contains(&guard) || found.verdict == Some(Verdict::Impossible);
        found.effect = match (slows, tally.alone[guard], tally.caught[guard]) {
            (Some(_), ..) => Effect::Slows,
            (_, 1.., _) if best.is_none() => Effect::Closes,
            (_, 1.., _) => Effect::Narrows,
            _ if !is_settled || free.is_empty() => Effect::Unknown,
            (.., 0) => Effect::None,
            _ => Effect::Redundant,
        };
        if matches!(found.effect, Effect::Closes | Effect::Narrows) {
            // The route that only this guard catches has been replayed.
            found.verdict = Some(Verdict::Sneakable);
        }
        found
    };
    Ok(guards.map(answer).collect())
}
