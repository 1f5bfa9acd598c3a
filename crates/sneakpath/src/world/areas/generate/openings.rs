//! The chokes of a level: where its rooms touch, its links, and the designer's corrections.

use std::collections::BTreeMap;

use super::plan::{Contact, Plan};
use super::site::{Fitting, Site, elevation};
use crate::error::Place;
use crate::world::areas::graph::CHOKE_REACH;
use crate::world::areas::mesh::Mesh;
use crate::world::geometry::plane::{Segment, V};
use crate::{ChokeDef, ChokeEdit, Error, LevelDef, Spot};

/// One choke for each straight run along which two rooms touch.
pub(super) fn between_rooms(site: &Site, plan: &Plan, room_of: &[Option<usize>]) -> Vec<ChokeDef> {
    // By the two rooms, the fitting, and the ends with the first room on the left.
    let mut edges = BTreeMap::new();
    for contact in &plan.contacts {
        if let [Some(a), Some(b)] = contact.slots.map(|slot| room_of[slot])
            && a != b
        {
            let first = usize::from(b < a);
            let ends = plan.side(contact.slots[first], contact.sides[first]);
            edges.insert((([a.min(b), a.max(b)], contact.fitting), ends), contact);
        }
    }
    let mut backwards: BTreeMap<_, _> =
        edges.iter().map(|(&(pair, [a, b]), &c)| ((pair, [b, a]), c)).collect();
    let mut chokes = Vec::new();
    while let Some(((pair, [mut from, mut to]), contact)) = edges.pop_first() {
        backwards.remove(&(pair, [to, from]));
        let onward = |edges: &BTreeMap<_, &Contact>, from: u32, by: u32| {
            let ends = edges.range((pair, [by, 0])..=(pair, [by, u32::MAX])).map(|((_, [_, to]), _)| *to);
            ends.into_iter().find(|&to| plan.is_straight([from, by, to]))
        };
        while let Some(next) = onward(&edges, from, to) {
            edges.remove(&(pair, [to, next]));
            backwards.remove(&(pair, [next, to]));
            to = next;
        }
        while let Some(next) = onward(&backwards, to, from) {
            edges.remove(&(pair, [next, from]));
            backwards.remove(&(pair, [from, next]));
            from = next;
        }
        chokes.push(choke(site, plan, contact, pair.0, plan.line([from, to])));
    }
    chokes
}

fn choke(site: &Site, plan: &Plan, contact: &Contact, areas: [usize; 2], line: Segment) -> ChokeDef {
    let (def, low, high) = (site.def, contact.heights.low, contact.heights.high);
    let mut choke = ChokeDef::new(areas, [line.a.into(), line.b.into()], [low, high]);
    let [here, there] = contact.slots.map(|slot| plan.slots[slot].air.heights.low);
    let is_free = |i: u32| !site.is_barred(line.a.lerp(line.b, f64::from(i) / 8.0), low);
    choke.walkable = (here - there).abs() <= def.step_height + 1e-9 && (1..8).any(is_free);
    match contact.fitting {
        Some(Fitting::Door(index)) => {
            let door = &def.doors[index];
            (choke.door, choke.shut_loss) = (Some(index), door.loss);
            choke.walkable &= door.opened_by.guards || door.open;
        }
        Some(Fitting::Window(index)) => {
            let window = &def.windows[index];
            let sill = elevation(def, &window.floor) + window.sill;
            choke.heights =
                [sill, window.height.map_or(high, |height| sill + height)].map(|z| z.clamp(low, high));
            (choke.walkable, choke.loss) = (false, window.loss);
        }
        Some(Fitting::Doorway) | None => {}
    }
    choke
}

fn point(def: &LevelDef, spot: &Spot, height: f64) -> [f64; 3] {
    [spot.at[0], spot.at[1], elevation(def, &spot.floor) + height]
}

/// A duct between two spots, or the one of them that is far from every area.
fn duct(def: &LevelDef, mesh: &Mesh, spots: [&Spot; 2], height: f64) -> Result<ChokeDef, usize> {
    let end = |end: usize| {
        let found = mesh.nearest(point(def, spots[end], 0.0), CHOKE_REACH).ok_or(end)?;
        let z = point(def, spots[end], height)[2];
        Ok::<_, usize>((mesh.cell(found.cell).area as usize, [found.at.x, found.at.y, z]))
    };
    let ((first, mouth), (second, exit)) = (end(0)?, end(1)?);
    Ok(ChokeDef { exit: Some(exit), ..ChokeDef::point([first, second], mouth) })
}

pub(super) fn of_links(def: &LevelDef, mesh: &Mesh) -> impl Iterator<Item = ChokeDef> {
    def.links.iter().enumerate().filter_map(|(index, link)| {
        let duct = duct(def, mesh, [&link.from, &link.to], 0.0).ok()?;
        Some(ChokeDef { walkable: link.used_by.guards, link: Some(index), ..duct })
    })
}

fn nearest(def: &LevelDef, chokes: &[ChokeDef], near: &Spot, place: &Place) -> Result<usize, Error> {
    // A little above the floor, so that a choke on it is nearer than one that ends under it.
    let [x, y, z] = point(def, near, 0.5);
    let to = |[a, b]: [[f64; 2]; 2], [low, high]: [f64; 2]| {
        Segment::new(a.into(), b.into()).distance_squared(V::new(x, y)) + (z - z.clamp(low, high)).powi(2)
    };
    let to_exit = |choke: &ChokeDef| choke.exit.map_or(f64::INFINITY, |[x, y, z]| to([[x, y]; 2], [z; 2]));
    let distances = chokes.iter().map(|choke| to(choke.ends, choke.heights).min(to_exit(choke)).sqrt());
    let found = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
    found.filter(|found| found.1 <= CHOKE_REACH).map(|found| found.0).ok_or_else(|| {
        let fix = found.map_or("remove this `[[choke]]`: the level has none".to_owned(), |(index, _)| {
            let [x, y] = V::from(chokes[index].ends[0]).midpoint(chokes[index].ends[1].into()).to_array();
            format!("move it to an opening, such as the one at [{x:.2}, {y:.2}]")
        });
        place.key("near").error(format!("there is no choke within {CHOKE_REACH} m of here"), fix)
    })
}

pub(super) fn correct(def: &LevelDef, mesh: &Mesh, chokes: &mut Vec<ChokeDef>) -> Result<(), Error> {
    for (index, edit) in def.chokes.iter().enumerate() {
        let place = Place::of("choke").item(index);
        match edit {
            ChokeEdit::Add { from, to, height, loss, walkable } => {
                let duct = duct(def, mesh, [from, to], *height).map_err(|end| {
                    let message = format!("there is no area within {CHOKE_REACH} m of here");
                    place
                        .key(["from", "to"][end])
                        .error(message, "move it inside the bounds and out of the walls")
                })?;
                chokes.push(ChokeDef { loss: *loss, walkable: *walkable, ..duct });
            }
            ChokeEdit::Change { near, loss, walkable } => {
                let index = nearest(def, chokes, near, &place)?;
                let choke = &mut chokes[index];
                (choke.loss, choke.walkable) =
                    (loss.unwrap_or(choke.loss), walkable.unwrap_or(choke.walkable));
            }
            ChokeEdit::Remove { near } => {
                chokes.remove(nearest(def, chokes, near, &place)?);
            }
        }
    }
    Ok(())
}
