//! Where in a level's goal a trip ends. The goal is a disc or an outline, and walls may cut through it.

use std::f64::consts::TAU;

use sneakpath::bulk::V;
use sneakpath::nav::{NavMap, Pathfinder};
use sneakpath::{Level, Spot};

use super::feet;
use crate::Error;

const RINGS: u32 = 6;
const SPOKES: u32 = 24;
/// Of the map's places in the goal, no more than this many are tried.
const MOST_PLACES: usize = 256;

/// Of the map's places in a goal that is an outline, about the shortest walk from `from`.
pub(super) fn in_outline(level: &Level, map: &NavMap, from: [f64; 3]) -> Result<[f64; 3], Error> {
    let (goal, floor) = (level.mission().goal, &level.def().goal.floor);
    let (deck, height) = (level.deck_named(floor), level.elevation(floor.as_deref()).unwrap_or_default());
    let is_in = |at: &[f64; 3]| (at[2] - height).abs() < 1.0 && goal.holds(deck, V::from_slice(at));
    let mut places: Vec<[f64; 3]> = map.places().iter().copied().filter(is_in).collect();
    let apart = |at: &[f64; 3]| V::from_slice(at).distance(V::from_slice(&from));
    places.sort_by(|a, b| apart(a).total_cmp(&apart(b)));
    let mut finder = Pathfinder::default();
    let priced = places.iter().step_by(places.len() / MOST_PLACES + 1).map(|&at| {
        (at, finder.shortest(map, from, at).ok().flatten().map_or(f64::INFINITY, |path| path.cost()))
    });
    let narrow = || Error::refused("the goal is too narrow for the map's cells", "say where to go with --to");
    priced.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at).ok_or_else(narrow)
}

/// The goal's `centre`, or else a spot near it, that is not much further from `from` than any other in the goal.
/// With no way to any, it is the nearest where the body fits.
pub(super) fn spot(level: &Level, map: &NavMap, from: [f64; 3], centre: &Spot) -> Result<[f64; 3], Error> {
    let (middle, radius) = (feet(level, "the goal", centre)?, level.def().goal.radius);
    let apart = |at: &[f64; 3]| V::from_slice(at).distance(V::from_slice(&middle));
    let nearest_first = |a: &[f64; 3], b: &[f64; 3]| apart(a).total_cmp(&apart(b));
    let places = |reach: f64| {
        map.places().iter().copied().filter(move |at| (at[2] - middle[2]).abs() < 1.0 && apart(at) <= reach)
    };
    let mut finder = Pathfinder::default();

    // The body may fit in the goal only between two places. A path from a point to itself ends where it fits.
    let rings = (1..=RINGS).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke)));
    let fitted = rings.filter_map(|(ring, spoke)| {
        let way = V::from_angle(TAU * f64::from(spoke) / f64::from(SPOKES));
        let mut spot = centre.clone();
        spot.at = (V::from(centre.at) + way * radius * f64::from(ring) / f64::from(RINGS)).into();
        let at = feet(level, "the goal", &spot).ok()?;
        Some(finder.shortest(map, at, at).ok()??.points().last()?.at)
    });
    let mut spots: Vec<[f64; 3]> = fitted.filter(|at| apart(at) <= radius + 1e-6).collect();
    spots.extend(places(radius).step_by(places(radius).count() / MOST_PLACES + 1));
    spots.extend(map.place_at(middle).map(|_| middle));
    spots.sort_by(nearest_first);

    // A way that is longer by no more than a walk across the goal, and a metre, is no detour.
    let slack = 2.0 * radius + 1.0;
    let mut cost = |a, b| finder.shortest(map, a, b).ok().flatten().map_or(f64::INFINITY, |path| path.cost());
    // One spot stands for all that are a short walk from it, so that few long paths are sought.
    let mut parts: Vec<([f64; 3], f64)> = Vec::new();
    for &at in &spots {
        if parts.iter().all(|&(part, _)| cost(at, part) > slack) {
            parts.push((at, cost(from, at)));
        }
    }
    let least = parts.iter().map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min);
    let best = parts.iter().find(|&&(_, cost)| cost <= least + slack).map(|&(at, _)| at);
    let Some(best) = best.filter(|&best| best != middle) else {
        return Ok(best.or_else(|| places(radius + 1.0).min_by(nearest_first)).unwrap_or(middle));
    };
    // Round a plinth on the centre, many spots are about as near to it. A metre nearer is worth two of walking.
    let rivals = spots.iter().filter(|at| (apart(at) - apart(&best)).abs() <= radius / f64::from(RINGS));
    let priced =
        rivals.map(|&at| (at, cost(from, at) + 2.0 * apart(&at))).filter(|(_, price)| price.is_finite());
    Ok(priced.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(best, |(at, _)| at))
}
