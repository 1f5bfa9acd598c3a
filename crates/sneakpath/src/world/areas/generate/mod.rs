//! Finds the areas and chokes of a level from its walls, floors, doors, windows, links and painted areas.

mod lines;
mod openings;
mod plan;
mod rooms;
mod site;

use std::collections::{HashMap, HashSet};

use self::plan::Plan;
use self::rooms::Room;
use self::site::Site;
use super::Areas;
use super::graph::{Graph, Layout};
use crate::world::geometry::plane::V;
use crate::{AreaDef, AreasDef, Error, FloorDef, LevelDef, Shape};

/// `level` must have been checked. Also gives the fault, if any, at which its corrections stopped.
pub(super) fn generate(level: &LevelDef) -> (Areas, Option<Error>) {
    let mut site = Site::new(level, None);
    let mut plan = Plan::new(&site);
    let is_final = !site.lacks_furniture;
    if !is_final {
        site = Site::new(level, Some(&rooms::doorways(&plan)));
        plan = Plan::new(&site);
    }
    let (rooms, room_of) = rooms::rooms(&plan, is_final);
    let mut chokes = openings::between_rooms(&site, &plan, &room_of);
    let areas = areas(level, &plan, &rooms);
    // Only a sliver can be at fault here, through rounding, and the designer could do nothing about it.
    let (layout, _) = Layout::new(&areas);
    chokes.extend(openings::of_links(level, &layout.mesh));
    let fault = openings::correct(level, &layout.mesh, &mut chokes).err();
    let def = AreasDef { areas, chokes };
    let (graph, _) = Graph::new(layout, &def);
    (Areas::from_parts(def, graph), fault)
}

fn areas(level: &LevelDef, plan: &Plan, rooms: &[Room]) -> Vec<AreaDef> {
    // Walls may cut a painted area in pieces, of which the largest keeps the name.
    let mut largest: Vec<Option<usize>> = vec![None; level.areas.len()];
    for (index, room) in rooms.iter().enumerate() {
        if let Some(painted) = plan.slots[room.slot].air.painted
            && largest[painted].is_none_or(|other| rooms[other].size < room.size)
        {
            largest[painted] = Some(index);
        }
    }
    let taken: HashSet<&str> = level.areas.iter().map(|area| area.name.as_str()).collect();
    let mut counts = HashMap::new();
    let area = |(index, room): (usize, &Room)| {
        let air = plan.slots[room.slot].air;
        let painted = air.painted.map(|painted| &level.areas[painted]);
        let floor = air.floor.map_or(FloorDef::GROUND, |floor| &level.floors[floor].name);
        let stem = painted.map_or(floor, |painted| &painted.name);
        let mut name = stem.to_owned();
        if air.painted.is_none_or(|painted| largest[painted] != Some(index)) {
            let count = counts.entry(stem).or_insert(usize::from(painted.is_some()));
            while name == stem || taken.contains(name.as_str()) {
                *count += 1;
                name = format!("{stem} {count}");
            }
        }
        let shape = |ring: &Vec<V>| Shape::Polygon(ring.iter().map(|&corner| corner.into()).collect());
        AreaDef {
            holes: room.rings[1..].iter().map(shape).collect(),
            tag: painted.and_then(|painted| painted.tag.clone()),
            ..AreaDef::new(name, shape(&room.rings[0]), [air.heights.low, air.heights.high])
        }
    };
    rooms.iter().enumerate().map(area).collect()
}
