//! The ambient light and the lamps' over each storey, for each way that the patrols leave the doors.

use rayon::prelude::*;
use serde_json::{Value, json};
use sneakpath::bulk::V;
use sneakpath_analysis::Error;
use sneakpath_analysis::maps::Map;

use super::doors::Doors;
use super::site::Site;
use crate::scene::raster::raster;
use crate::scene::rounded;

/// The cells of a map that follows a drag, and of one that can wait.
pub(super) const ROUGH: f64 = 8_000.0;
pub(super) const FINE: f64 = 50_000.0;
/// Past this many maps, the doors count as they are at first.
const MOST_MAPS: usize = 12;

pub(super) fn part(site: &Site, doors: &Doors, cells: f64) -> Result<Value, Error> {
    let (blank, reach) = (site.blank(site.cell_for(cells, 0.1))?, site.lamp_reach());
    let mut maps = vec![vec![blank; site.storeys.len()]];
    relight(site, &mut maps[0], &doors.states[0], |_| true)?;
    let mut chosen = vec![0; doors.states.len()];
    for (state, open) in doors.states.iter().enumerate().skip(1).take(4 * MOST_MAPS) {
        let moved = doors.moving.iter().filter(|door| open[door.0] != doors.states[0][door.0]);
        let (near, mut storeys): (Vec<_>, _) =
            (moved.map(|door| door.1.grown(reach)).collect(), maps[0].clone());
        relight(site, &mut storeys, open, |at| near.iter().any(|area| area.contains(at)))?;
        if maps.len() < MOST_MAPS && !maps.contains(&storeys) {
            maps.push(storeys.clone());
        }
        chosen[state] = maps.iter().position(|known| *known == storeys).unwrap_or(0);
    }
    let changes: Value =
        doors.changes.iter().map(|&(time, state)| json!([rounded(time), chosen[state]])).collect();
    let maps: Value = maps.iter().map(|storeys| storeys.iter().map(raster).collect::<Value>()).collect();
    Ok(json!({ "changes": changes, "maps": maps }))
}

/// Where there is no floor there is nothing to shade, so it counts as fully lit.
fn relight(
    site: &Site,
    maps: &mut [Map],
    open: &[bool],
    may_differ: impl Fn(V) -> bool + Sync,
) -> Result<(), Error> {
    for (map, &storey) in maps.iter_mut().zip(&site.storeys) {
        let mut values = std::mem::take(&mut map.values);
        values.par_chunks_mut(map.width).enumerate().try_for_each(|(row, values)| {
            for (value, feet) in values.iter_mut().zip(site.row(map, storey, row)) {
                match feet {
                    Some(feet) if may_differ(V::from_slice(&feet)) => {
                        *value = site.lamplight(feet, open) as f32
                    }
                    Some(_) => {}
                    None => *value = 1.0,
                }
            }
            site.carry_on()
        })?;
        map.values = values;
    }
    Ok(())
}
