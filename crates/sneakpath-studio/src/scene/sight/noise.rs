//! Where a footstep would be heard by a guard somewhere on its patrol, with the doors as the level has them.

use std::collections::HashSet;

use rayon::prelude::*;
use serde_json::{Value, json};
use sneakpath::bulk::{Footfall, Probe, Scenery, Span, V};
use sneakpath_analysis::Error;

use super::site::{Site, posed};
use crate::scene::cast;
use crate::scene::raster::raster;

const CELLS: f64 = 6_000.0;
/// The stances that are told apart. A cell's byte is 85 for each of them that is heard.
const STANCES: [&str; 3] = ["run", "walk", "crouch"];

pub(super) fn part(site: &Site, span: Span) -> Result<Value, Error> {
    let (level, profiles) = (site.level, site.level.profiles());
    let mut stances: Vec<(&str, f64)> =
        STANCES.into_iter().filter_map(|name| Some((name, profiles.stance(name).ok()?.noise))).collect();
    stances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let blank = site.blank(site.cell_for(CELLS, 0.25))?;
    let (ears, loudest) = (ears(site, span, blank.cell)?, stances.first().map_or(0.0, |stance| stance.1));
    let open: Vec<bool> = level.def().doors.iter().map(|door| door.open).collect();
    let keenest = ears.iter().map(|ear| ear.1).fold(0.0, f64::max);
    // The least noise that would be heard from a place, in metres.
    let quietest = |footfall: &mut Footfall, feet: [f64; 3]| {
        let (footing, mut least, mut has_spread) = (Scenery(level).footing(feet), f64::INFINITY, false);
        for (ear, keenness) in &ears {
            let straight = V::from_slice(&feet).distance(V::from_slice(&ear.feet()));
            if straight < least.min(loudest) * footing * keenness {
                if !std::mem::replace(&mut has_spread, true) {
                    footfall.follow(level, feet, loudest * footing * keenest, &open);
                }
                least = footfall
                    .way_to(level, ear)
                    .map_or(least, |way| least.min(way / (footing * ear.keenness(feet))));
            }
        }
        least
    };
    let mut storeys = Vec::new();
    for &storey in site.storeys.iter().filter(|_| !ears.is_empty()) {
        let mut map = blank.clone();
        map.values.par_chunks_mut(blank.width).enumerate().try_for_each(|(row, values)| {
            let mut footfall = Footfall::default();
            for (value, feet) in values.iter_mut().zip(site.row(&blank, storey, row)) {
                site.carry_on()?;
                let least = feet.map_or(f64::INFINITY, |feet| quietest(&mut footfall, feet));
                *value =
                    stances.iter().filter(|stance| stance.1 > 0.0 && stance.1 >= least).count() as f32 / 3.0;
            }
            Ok::<(), Error>(())
        })?;
        storeys.push(raster(&map));
    }
    let stances: Value = stances.iter().map(|stance| stance.0).collect();
    Ok(json!({ "stances": stances, "storeys": storeys }))
}

/// Guards that can hear, at places on their patrols about `apart` metres from each other, each with its greatest keenness.
fn ears<'a>(site: &Site<'a>, span: Span, apart: f64) -> Result<Vec<(Probe<'a>, f64)>, Error> {
    let mut ears = Vec::new();
    for (guard, probe) in site.guards().filter(|(guard, _)| guard.def().view.is_none()) {
        site.carry_on()?;
        let (end, mut known) =
            (cast::lap(guard, span.high).map_or(span.high, |lap| lap[0] + lap[1]), HashSet::new());
        for motion in guard.timeline().during(0.0, end) {
            let (start, stop) = (motion.start.max(0.0), motion.end.min(end));
            let steps = (motion.velocity.length() * (stop - start) / apart).ceil().max(1.0);
            for step in 0..=steps as usize {
                let ear = posed(probe, &motion, start + (stop - start) * step as f64 / steps);
                let is_new = known.insert(ear.feet().map(|metres| (metres / apart).round() as i64));
                ears.extend(Some((ear, ear.keenness(ear.feet()))).filter(|ear| is_new && ear.1 > 0.0));
            }
        }
    }
    Ok(ears)
}
