//! The map of safe spots. A cell's byte is 0 off the floor, 1 if it is never seen, 2 if it is never seen crouching,
//! and from 3 to 255 for the share of the time that it is seen.

use serde_json::{Value, json};
use sneakpath::bulk::Span;
use sneakpath_analysis::Error;
use sneakpath_analysis::maps;

use super::rounds::Finding;
use super::site::Site;
use super::spots::{Record, Spots};
use crate::scene::raster::raster;

/// The cells of the exact map that a plain level gets.
const FINE: f64 = 40_000.0;

pub(super) fn part(site: &Site, spots: &Spots) -> Result<Value, Error> {
    let mut storeys = Vec::new();
    if maps::is_plain(site.level) {
        let mut map = maps::watched(site.level, spots.until, site.cell_for(FINE, 0.1), site.progress)?;
        map.values.iter_mut().for_each(|share| *share = value(*share, true));
        storeys.push(map);
    } else {
        for records in &spots.storeys {
            let mut map = spots.grid.clone();
            for (cell, record) in map.values.iter_mut().zip(records) {
                site.carry_on()?;
                *cell = record.as_ref().map_or(0.0, |record| judged(spots, record));
            }
            storeys.push(map);
        }
    }
    Ok(json!({ "storeys": storeys.iter().map(raster).collect::<Value>() }))
}

fn value(share: f32, crouching_too: bool) -> f32 {
    let byte = match (share > 0.0, crouching_too) {
        (false, _) => 1.0,
        (true, false) => 2.0,
        (true, true) => 3.0 + 252.0 * share.min(1.0),
    };
    byte / 255.0
}

fn judged(spots: &Spots, record: &Record) -> f32 {
    let (mut seen, mut ever_crouching) = (Vec::new(), false);
    for (round, runs) in record.iter().map(|(round, runs)| (&spots.rounds[*round], runs)) {
        let time = |run: usize| runs.get(run).map_or(f64::INFINITY, |run| (run.0 as f64 - 0.5) * spots.tick);
        for (run, (_, finding)) in runs.iter().enumerate() {
            let Finding::Seen { crouching_too, .. } = finding else { continue };
            let span = Span::new(time(run).max(0.0), time(run + 1).min(round.length(spots.until)));
            ever_crouching |= crouching_too;
            seen.push(span);
            if let Some([begins, lasts]) = round.lap.filter(|lap| span.high > lap[0]) {
                let later = |lap: i32| f64::from(lap) * lasts;
                let again =
                    (1..).map(|lap| Span::new(span.low.max(begins) + later(lap), span.high + later(lap)));
                seen.extend(again.take_while(|span| span.low < spots.until));
            }
        }
    }
    seen.sort_by(|a, b| a.low.total_cmp(&b.low));
    let (seconds, _) = seen.iter().fold((0.0, 0.0), |(seconds, end): (f64, f64), span| {
        (seconds + (span.high.min(spots.until) - span.low.max(end)).max(0.0), end.max(span.high))
    });
    value(if seen.is_empty() { 0.0 } else { (seconds / spots.until).max(1e-6) as f32 }, ever_crouching)
}
