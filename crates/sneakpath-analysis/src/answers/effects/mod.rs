//! What changes without each guard: the verdict and the fastest time (`without`), and which routes get by (`trials`).

mod detours;
mod trials;
mod without;

use rayon::prelude::*;

use self::trials::{ANY_TIME, SOON, Tally};
use self::without::{Outcome, Without};
use super::*;
use crate::Verdict;

const STAGE: &str = "Trying without each guard";
/// A saving is put down to the search unless it is over these seconds and this share of the fastest time: on a
/// plain level, and on any other.
const NOISE: [(f64, f64); 2] = [(0.1, 0.02), (0.5, 0.05)];

/// How often the fastest route is tried, with other delays each time. It passes closest to the guards.
const REPEATS: usize = 8;
/// Fewer trials than this, as on a very large level, say nothing of a guard who catches none.
const ENOUGH: usize = 32;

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
    let guards = 0..level.guards().len();
    if guards.is_empty() {
        return Ok(Vec::new());
    }
    let blank = |guard: usize, effect, verdict| {
        let name = level.def().guards[guard].name.clone();
        GuardEffect { name, effect, verdict, duration: None, saved: None, catches: None }
    };
    let without = Without::new(asking);
    let unguarded = without.routes(|_| true, 0.0)?;
    if unguarded.verdict == Verdict::Impossible {
        return Ok(guards.map(|guard| blank(guard, Effect::None, Some(Verdict::Impossible))).collect());
    }

    let free: Vec<Route> = unguarded.fastest.iter().chain(&unguarded.routes).cloned().collect();
    let mut tally = Tally::new(asking, &free)?;
    let shares: Vec<Option<f64>> = guards.clone().map(|guard| tally.share(guard)).collect();
    tally.add(asking, &analysis.routes, SOON)?;
    tally.add(asking, &analysis.fastest.iter().cycle().take(REPEATS).cloned().collect::<Vec<_>>(), SOON)?;
    // Where the work is limited, it goes to those who catch most.
    let mut order: Vec<usize> = guards.clone().collect();
    order.sort_by_key(|&guard| std::cmp::Reverse((tally.alone[guard], tally.caught[guard])));

    let (least, share) = NOISE[usize::from(!without.is_plain)];
    let mut best = analysis.fastest.as_ref().map(Route::duration);
    let noise = least.max(share * best.unwrap_or(0.0));
    let outcomes = match &analysis.fastest {
        Some(fastest) => without.quicker(fastest, unguarded.fastest.as_ref(), noise, &order)?,
        None => without.opened(&order)?,
    };
    for (guard, outcome) in outcomes.iter().enumerate() {
        let Some(route) = outcome.as_ref().and_then(|outcome| outcome.found.as_ref()) else { continue };
        if Some(route) == analysis.fastest.as_ref()
            || slack::catchers(level, route, analysis.strict)?.is_empty()
        {
            // It holds with the guard there too, so the first search only missed it. Savings count from it.
            best = best.map(|best| best.min(route.duration()));
        } else {
            tally.alone[guard] += 1;
        }
    }
    let probed = probe(asking, &without, &order, &outcomes, &mut tally)?;

    let answer = |guard: usize| {
        let outcome = outcomes[guard].as_ref();
        let duration = outcome.and_then(|outcome| outcome.route.as_ref()).map(Route::duration);
        let duration = duration.map(|own| own.min(best.unwrap_or(own)));
        let saved = best.zip(duration).map(|(with, without)| with - without);
        let saved = saved.map(|saved| if saved > noise { (saved * 1000.0).round() / 1000.0 } else { 0.0 });
        let effect = match (tally.alone[guard], tally.caught[guard]) {
            _ if saved > Some(0.0) => Effect::Slows,
            (1.., _) if best.is_none() => Effect::Closes,
            (1.., _) => Effect::Narrows,
            _ if !probed[guard] || free.is_empty() => Effect::Unknown,
            (_, 0) => Effect::None,
            _ => Effect::Redundant,
        };
        // A route that only this guard catches has been replayed, whatever the search made of it.
        let verdict =
            if effect == Effect::Closes { Some(Verdict::Sneakable) } else { outcome.map(|one| one.verdict) };
        GuardEffect { duration, saved, catches: shares[guard], ..blank(guard, effect, verdict) }
    };
    Ok(guards.map(answer).collect())
}

/// A guard who seems idle may close a way that no route so far has had a reason to take. This tries more routes for
/// such guards, and says for each guard whether enough were tried to call it idle.
fn probe(
    asking: Asking,
    without: &Without,
    order: &[usize],
    outcomes: &[Option<Outcome>],
    tally: &mut Tally,
) -> Result<Vec<bool>, Error> {
    let has =
        |guard: usize, verdict| outcomes[guard].as_ref().is_some_and(|outcome| outcome.verdict == verdict);
    let idle =
        |tally: &Tally| order.iter().copied().filter(|&guard| tally.alone[guard] == 0).collect::<Vec<_>>();
    if without.is_plain {
        let guards = idle(tally);
        for routes in without.detours(&guards[..guards.len().min(without.searches)], &tally.caught)? {
            tally.add(asking, &routes, ANY_TIME)?;
        }
    }

    let is_searched =
        |&guard: &usize| outcomes[guard].as_ref().is_some_and(|outcome| outcome.found.is_some());
    // With graded senses, the routes drawn with no guards already take the long ways round.
    let is_unmet = |guard: usize| {
        !without.is_plain && is_searched(&guard) && tally.caught[guard] == 0 && tally.trials >= ENOUGH
    };
    let mut probed: Vec<bool> =
        (0..order.len()).map(|guard| has(guard, Verdict::Impossible) || is_unmet(guard)).collect();
    let guards: Vec<usize> = idle(tally).into_iter().filter(is_searched).take(without.draws).collect();
    let draw = |&guard: &usize| Ok(without.routes(|other| other == guard, 0.9)?.routes);
    for (&guard, routes) in guards.iter().zip(guards.par_iter().map(draw).collect::<Result<Vec<_>, Error>>()?)
    {
        tally.add(asking, &routes, SOON)?;
        probed[guard] = !routes.is_empty();
    }
    Ok(probed)
}
