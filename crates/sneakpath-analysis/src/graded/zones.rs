//! Whether routes need each zone: one question for avoiding it, and one for passing through it.

use rayon::prelude::*;
use sneakpath::bulk::{Outline, Region, Segment};
use sneakpath::nav::NavMap;
use sneakpath::{Route, Zone};

use super::find::Finder;
use super::{Finding, Job, decide, many};
use crate::{Error, Need};

/// The most hops in a first search for each question.
const BUDGET: usize = 30_000;
/// The most questions that get a whole verdict, once that search has failed.
const VERDICTS: usize = 16;

/// The need of each of `zones`, in a level that is sneakable by the routes `known`.
pub(super) fn needs(
    job: &Job,
    finder: &mut Finder,
    map: &NavMap,
    zones: &[&Zone],
    known: &[&Route],
) -> Result<Vec<Need>, Error> {
    // The zones that every known route enters, or none, and for which a quick search finds no exception.
    let doubt = |zone: &&Zone| {
        let is_entered = zone.is_entered_by(known[0]);
        let differs = |route: &Route| zone.is_entered_by(route) != is_entered;
        if known.iter().any(|route| differs(route)) {
            return Ok(None);
        }
        let questions = questions(job, zone, is_entered);
        for question in &questions {
            if many::search(question, map, 0.0, BUDGET, "Asking about zones")?
                .is_some_and(|route| differs(&route))
            {
                return Ok(None);
            }
        }
        Ok(Some((is_entered, questions)))
    };
    let doubts: Vec<_> = zones.par_iter().map(doubt).collect::<Result<_, Error>>()?;
    let (mut needs, mut verdicts) = (vec![Need::Optional; zones.len()], 0);
    for ((need, zone), doubt) in needs.iter_mut().zip(zones).zip(doubts) {
        let Some((is_entered, questions)) = doubt else { continue };
        *need = if is_entered { Need::Required } else { Need::Unusable };
        for question in &questions {
            verdicts += 1;
            let decision = (verdicts <= VERDICTS).then(|| decide(question, finder)).transpose()?;
            *need = match decision.map(|decision| decision.finding) {
                Some(Finding::Impossible(..)) => continue,
                Some(Finding::Route(route)) if zone.is_entered_by(&route) != is_entered => Need::Optional,
                _ => Need::Undecided,
            };
            if *need == Need::Optional {
                break;
            }
        }
    }
    Ok(needs)
}

/// Jobs such that any route which avoids the zone, or else any which enters it, answers one of them.
fn questions<'a>(job: &Job<'a>, zone: &Zone, avoids: bool) -> Vec<Job<'a>> {
    let job = &Job { is_aside: true, ..job.clone() };
    let (region, count) = (job.level.zone_region(zone), job.mission.objectives.len());
    if avoids {
        return vec![Job { avoid: [&job.avoid[..], &[region]].concat(), ..job.clone() }];
    }
    // No objective is collected halfway along a link, so the foot of a link through the zone stands in for it.
    let links = job.level.def().links.iter().filter(|link| {
        link.used_by.player && zone.outline().touches(&Segment::new(link.from.at.into(), link.to.at.into()))
    });
    let feet = links.map(|link| Region { deck: None, outline: Outline::Disc(link.from.at.into(), 0.01) });
    // Among objectives in order, it may come before any of them or after the last.
    let stages = if job.mission.in_order { 0 } else { count }..=count;
    let mut questions = Vec::new();
    for region in [region].into_iter().chain(feet) {
        for stage in stages.clone() {
            let mut question = job.clone();
            question.mission.objectives.insert(stage, region.clone());
            questions.push(question);
        }
    }
    questions
}
