//! How close each route comes to being caught, by the three measures of Tremblay, Torres and Verbrugge, "Measuring
//! Risk in Stealth Games" (2014), and of their program.

mod measure;
mod scene;

use rayon::prelude::*;
use serde::Serialize;
use sneakpath::Route;

use self::measure::{Gauge, STAGE, TICK};
use super::Asking;
use crate::Error;
use crate::plain::is_plain;
use crate::task::report;

/// The most samples times guards, on a plain level and on any other. Drawn routes past it are left out.
const MOST_WORK: [f64; 2] = [2e6, 4e5];
/// A sample costs about as much as this many guards besides.
const OVERHEAD: f64 = 10.0;

/// The risk of the routes, and the safest of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Risks {
    /// That of [`Analysis::fastest`](crate::Analysis::fastest).
    pub fastest: Risk,
    /// That of `safest_route`.
    pub safest: Risk,
    /// Of the fastest and the drawn routes, the one whose ranks by the three measures add up to the least. The
    /// quicker wins a tie.
    #[serde(serialize_with = "crate::json::route")]
    pub safest_route: Route,
    /// That of each of [`Analysis::routes`](crate::Analysis::routes), in order. Where measuring them all is too
    /// much work, it stops short.
    pub routes: Vec<Risk>,
}

/// The risk of one route, from a sample every half second. Lower is safer, and values compare only within a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Risk {
    /// The mean over time of the sum of 1/d³, where d is the walk to each guard in metres.
    pub distance: f64,
    /// The same towards the nearest spot that each guard sees, for guards with a clear line to the player. One
    /// who faces away counts half.
    pub sight: f64,
    /// The sum of (5 - k)² for each time that the player's spot is seen k seconds earlier or later, up to 5.
    pub near_miss: f64,
}

pub(crate) fn find(Asking { level, analysis, watcher, .. }: Asking) -> Result<Option<Risks>, Error> {
    let Some(fastest) = &analysis.fastest else { return Ok(None) };
    report(watcher, STAGE, 0.0)?;
    let mut left = MOST_WORK[usize::from(!is_plain(level))];
    let is_affordable = |route: &&Route| {
        left -= (route.duration() / TICK + 1.0) * (level.guards().len() as f64 + OVERHEAD);
        left >= 0.0
    };
    let routes: Vec<&Route> =
        [fastest].into_iter().chain(analysis.routes.iter().take_while(is_affordable)).collect();

    let gauge = Gauge::new(level, watcher)?;
    // Each batch runs the patrols once for all its routes. A route's risk does not depend on its batch.
    let batches = routes.par_chunks(routes.len().div_ceil(rayon::current_num_threads()));
    let risks = batches.map(|batch| gauge.measure(batch)).collect::<Result<Vec<_>, _>>()?.concat();

    let ranks = rank_sums(&risks);
    let by_safety = |&a: &usize, &b: &usize| {
        ranks[a].cmp(&ranks[b]).then(routes[a].duration().total_cmp(&routes[b].duration()))
    };
    let safest = (0..routes.len()).min_by(by_safety).unwrap_or(0);
    Ok(Some(Risks {
        fastest: risks[0],
        safest: risks[safest],
        safest_route: routes[safest].clone(),
        routes: risks[1..].to_vec(),
    }))
}

/// For each route, how many others are safer, added up over the measures. Ranks need no common unit.
fn rank_sums(risks: &[Risk]) -> Vec<usize> {
    let measures: [fn(&Risk) -> f64; 3] = [|risk| risk.distance, |risk| risk.sight, |risk| risk.near_miss];
    let mut sums = vec![0; risks.len()];
    for measure in measures {
        let mut sorted: Vec<f64> = risks.iter().map(measure).collect();
        sorted.sort_by(f64::total_cmp);
        for (sum, risk) in sums.iter_mut().zip(risks) {
            *sum += sorted.partition_point(|&other| other < measure(risk));
        }
    }
    sums
}
