//! The level's areas and chokes, and the posts from which guards would watch those.

use serde_json::{Value, json};
use sneakpath::bulk::V;
use sneakpath::{AreaDef, ChokeDef, Level, NodeKind};
use sneakpath_analysis::tactics::Tactics;

use super::shadows::sides;
use super::site::box_of;
use crate::scene::rounded;

/// Finding areas and posts cannot be stopped part of the way, so larger levels go without.
const MOST_WALLS: usize = 10_000;
const MOST_WALLS_FOR_POSTS: usize = 500;
const MOST_SQUARE_METRES_FOR_POSTS: f64 = 10_000.0;
/// Each way, the places that are tried for an area's name.
const TRIED: u32 = 9;

pub(super) fn part(level: &Level) -> Option<Value> {
    let (walls, [west, south, east, north]) = (level.def().walls.len(), level.def().bounds);
    let areas = (walls <= MOST_WALLS).then(|| level.areas())?;
    let is_small =
        walls <= MOST_WALLS_FOR_POSTS && (east - west) * (north - south) <= MOST_SQUARE_METRES_FOR_POSTS;
    let tactics = is_small.then(|| Tactics::new(level).ok()).flatten();
    let area = |(index, area): (usize, &AreaDef)| {
        let rings: Vec<Vec<V>> = [&area.outline]
            .into_iter()
            .chain(&area.holes)
            .map(|shape| shape.corners().into_iter().map(V::from).collect())
            .collect();
        let nodes = tactics.as_ref().map_or(&[][..], |tactics| &tactics.nodes[index]);
        let posts = nodes.iter().filter(|node| node.kind != NodeKind::Choke && !node.watches.is_empty()).map(|node| {
            let watches: Value = node.watches.iter().map(|&other| point(V::from_slice(&nodes[other].at))).collect();
            json!({ "at": point(V::from_slice(&node.at)), "is_cover": node.kind == NodeKind::Cover, "watches": watches })
        });
        json!({
            "name": area.name,
            "height": area.heights[0],
            "middle": roomiest(level, index, &rings).map(point),
            "rings": rings.iter().map(|ring| ring.iter().copied().map(point).collect::<Value>()).collect::<Value>(),
            "posts": posts.collect::<Value>(),
        })
    };
    let choke = |choke: &ChokeDef| json!({ "areas": choke.areas, "ends": choke.ends.map(|end| point(end.into())), "walkable": choke.walkable });
    let chokes: Value = areas.chokes().iter().map(choke).collect();
    Some(json!({ "areas": areas.areas().iter().enumerate().map(area).collect::<Value>(), "chokes": chokes }))
}

fn point(at: V) -> Value {
    json!(at.to_array().map(rounded))
}

/// A place in an area that is far from its edges.
fn roomiest(level: &Level, index: usize, rings: &[Vec<V>]) -> Option<V> {
    let (areas, area) = (level.areas(), &level.areas().areas()[index]);
    let extent = box_of(&area.outline);
    let place = |count: u32| {
        let share = (V::new(f64::from(count % TRIED), f64::from(count / TRIED)) + 0.5) / f64::from(TRIED);
        extent.min + (extent.max - extent.min) * share
    };
    let room = |at: V| {
        rings
            .iter()
            .flat_map(|ring| sides(ring))
            .map(|side| side.distance_squared(at))
            .fold(f64::INFINITY, f64::min)
    };
    let inside = (0..TRIED * TRIED)
        .map(place)
        .filter(|at| areas.area_at([at.x, at.y, area.heights[0] + 0.1]) == Some(index));
    // Along a corridor all places are as roomy, and the middle is the best.
    let worth = |at: V| room(at).sqrt() - 0.01 * at.distance(extent.min.midpoint(extent.max));
    inside.map(|at| (at, worth(at))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}
