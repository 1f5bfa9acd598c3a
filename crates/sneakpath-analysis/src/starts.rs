//! Puts the question from each start, at the start time and difficulty asked for, and joins the answers.

use rayon::prelude::*;
use sneakpath::Level;

use crate::*;

/// Analyses a level just as it stands, from the player's own start.
type Analyser<'a> = &'a (dyn Fn(&Level, &Options) -> Result<Analysis, Error> + Sync);

pub(crate) fn analyze(level: &Level, options: &Options, analyser: Analyser) -> Result<Analysis, Error> {
    if options.outset.start.is_some() || level.def().starts.is_empty() {
        return from(options.outset.start.as_deref(), level, options, analyser);
    }
    let names: Vec<&str> = level.start_names().collect();
    let brief = Options { verdict_only: true, ..options.clone() };
    let each = names.par_iter().map(|name| from(Some(name), level, &brief, analyser));
    let mut each: Vec<Analysis> = each.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?;
    let best = (0..each.len())
        .min_by(|&a, &b| {
            rank(&each[a]).cmp(&rank(&each[b])).then(seconds(&each[a]).total_cmp(&seconds(&each[b])))
        })
        .expect("the player has a start");
    let verdicts_took = each.iter().map(|one| one.timings.verdict).sum::<f64>();
    if !options.verdict_only {
        // Routes are drawn from the best start alone. The others matter to zones that it leaves in doubt.
        each[best] = from(Some(names[best]), level, options, analyser)?;
        let is_in_doubt = each[best].zones.iter().any(|zone| zone.need != Need::Optional);
        for other in (0..each.len()).filter(|&other| other != best && is_in_doubt) {
            if each[other].verdict != Verdict::Impossible {
                each[other] =
                    from(Some(names[other]), level, &Options { routes: 0, ..options.clone() }, analyser)?;
            }
        }
    }
    let zones_took = each.iter().map(|one| one.timings.zones).sum::<f64>();
    let mut joined = each[best].clone();
    joined.starts = each.iter().flat_map(|one| one.starts.clone()).collect();
    joined.lower_bound = each.iter().filter_map(|one| one.lower_bound).reduce(f64::min);
    for (index, zone) in joined.zones.iter_mut().enumerate() {
        zone.need = need(&each, index);
    }
    (joined.timings.verdict, joined.timings.zones) = (verdicts_took, zones_took);
    Ok(joined)
}

/// The lowest speaks for the level: it is walled off only if every start is.
fn rank(analysis: &Analysis) -> u8 {
    match (analysis.verdict, analysis.reason) {
        (Verdict::Sneakable, _) => 0,
        (Verdict::Undecided, _) => 1,
        (_, Some(Reason::OutOfTime)) => 3,
        (_, Some(Reason::WalledOff)) => 4,
        _ => 2,
    }
}

fn seconds(analysis: &Analysis) -> f64 {
    analysis.fastest.as_ref().map_or(0.0, sneakpath::Route::duration)
}

/// A proof about a zone must hold from every start that may have a route. A route from any start counts.
fn need(each: &[Analysis], zone: usize) -> Need {
    let need = |one: &Analysis| one.zones.get(zone).map_or(Need::Undecided, |zone| zone.need);
    let open = || each.iter().filter(|one| one.verdict != Verdict::Impossible);
    let shown = |wanted| each.iter().any(|one| one.verdict == Verdict::Sneakable && need(one) == wanted);
    if open().all(|one| need(one) == Need::Unusable) {
        Need::Unusable
    } else if open().all(|one| need(one) == Need::Required) {
        Need::Required
    } else if shown(Need::Optional) || shown(Need::Required) && shown(Need::Unusable) {
        Need::Optional
    } else {
        Need::Undecided
    }
}

/// The answer from one start, with all that a replay of its routes needs written on them.
fn from(
    start: Option<&str>,
    level: &Level,
    options: &Options,
    analyser: Analyser,
) -> Result<Analysis, Error> {
    let mut outset = options.outset.clone();
    outset.start = start.map(str::to_owned);
    let level = &level.begun(&outset)?;
    let (mut analysis, def) = (analyser(level, options)?, level.def());
    outset.start_time = outset.start_time.or(Some(def.player.start_time).filter(|&time| time > 0.0));
    let has_deeds = def.doors.len() + def.links.len() + def.objectives.len() > 0;
    for route in analysis.fastest.iter_mut().chain(&mut analysis.routes) {
        route.outset.clone_from(&outset);
        if has_deeds && let Ok(walk) = level.walk(route) {
            route.deeds = walk.deeds().to_vec();
        }
    }
    let (name, duration) =
        (&def.player.start_name, analysis.fastest.as_ref().map(sneakpath::Route::duration));
    Ok(Analysis {
        strict: options.strict,
        difficulty: def.difficulty,
        start_time: def.player.start_time,
        start: name.clone(),
        starts: vec![StartVerdict {
            name: name.clone(),
            verdict: analysis.verdict,
            reason: analysis.reason,
            duration,
        }],
        left_out: LeftOut::of(level),
        ..analysis
    })
}
