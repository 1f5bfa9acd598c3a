//! Rooms and their doorways, and the room entry with which a search may begin.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::group::Group;
use super::spots::Ring;
use super::*;
use crate::guards::tactics::Post;
use crate::world::geometry::plane::{Rect, V};

/// An area whose bounding box is over this many square metres is open ground, and not a room.
const ROOMY: f64 = 250.0;
/// A search's entry is planned once two guards are within this many metres of the place.
const CLOSE: f64 = 16.0;
/// The longest way to a second doorway, in metres.
const DETOUR: f64 = 45.0;

/// A search's room entry.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::guards) struct Doorstep {
    entry: Option<Entry>,
    /// The last room that was thought of. Each is thought of once.
    tried: Option<usize>,
}

impl Doorstep {
    pub(in crate::guards) fn is_sound(&self) -> bool {
        self.entry.as_ref().is_none_or(Entry::is_sound)
    }

    /// Whether the entry is giving a guard its orders.
    pub(in crate::guards) fn has(&self, guard: ObserverId) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.has(guard))
    }

    pub(super) fn group(&self) -> Option<&Group> {
        self.entry.as_ref().map(|entry| &entry.group)
    }
}

impl Guards {
    /// Has searchers go together into the room round a point, if it `is_unvisited` and none of them is in it.
    /// Says whether they are doing so.
    pub(in crate::guards) fn enter_first(
        &mut self,
        doorstep: &mut Doorstep,
        at: [f64; 3],
        is_unvisited: bool,
        team: &[usize],
    ) -> bool {
        let is_close = |member: &Member| member.is_soldier() && apart(member.at(), at) <= CLOSE;
        if doorstep.entry.is_none()
            && is_unvisited
            && team.iter().filter(|&&who| is_close(&self.crew.members[who])).count() > 1
            && let Some(area) = self.room_at(at).filter(|&area| doorstep.tried != Some(area))
        {
            doorstep.tried = Some(area);
            if let Situation::Room { area, choke, .. } = self.situation(team, at) {
                doorstep.entry = self.begin_entry(area, choke, at, &self.nearest(team, at, is_close));
            }
        }
        if let Some(entry) = &mut doorstep.entry {
            self.recruit(entry, at, team);
            if !self.enter(entry, at, team) {
                self.leave_doorstep(doorstep);
            }
        }
        doorstep.entry.is_some()
    }

    pub(in crate::guards) fn leave_doorstep(&mut self, doorstep: &mut Doorstep) {
        doorstep.entry.take().into_iter().for_each(|entry| self.end_group(&entry.group));
    }

    pub(super) fn area_round(&self, [x, y, z]: [f64; 3]) -> Option<usize> {
        self.world.areas()?.area_at([x, y, z + 0.5])
    }

    /// The area round a point, if it is small enough to be a room.
    pub(super) fn room_at(&self, at: [f64; 3]) -> Option<usize> {
        let area = self.area_round(at)?;
        let size = self.box_of(area).map(|rect| rect.max - rect.min)?;
        (size.x * size.y <= ROOMY).then_some(area)
    }

    fn box_of(&self, area: usize) -> Option<Rect> {
        let outline = &self.world.areas()?.areas().get(area)?.outline;
        Some(Rect::around(outline.corners().into_iter().map(V::from)))
    }

    /// The middle of a choke's mouth in an area, on the floor, and the heading into the area from there.
    pub(super) fn mouth(&self, area: usize, choke: usize) -> Option<([f64; 3], f64)> {
        let def = self.world.areas()?.chokes().get(choke)?;
        let [a, b] = def.ends.map(|[x, y]| [x, y, def.heights[0]]);
        let middle = DVec3::from(a).midpoint(b.into()).into();
        let middle = def.exit.filter(|_| def.areas[1] == area).unwrap_or(middle);
        let rect = self.box_of(area)?;
        let centre = rect.min.midpoint(rect.max);
        let sides = [90.0, -90.0].map(|side| heading_to(a, b) + side);
        let is_inward = |side: &f64| {
            def.exit.is_none() && a != b && self.area_round(ahead(middle, *side, 0.7)) == Some(area)
        };
        Some((
            middle,
            sides.into_iter().find(is_inward).unwrap_or(heading_to(middle, [centre.x, centre.y, 0.0])),
        ))
    }

    /// A post outside an area that faces one of its chokes.
    pub(super) fn choke_post(
        &mut self,
        who: usize,
        area: usize,
        choke: usize,
        is_free: impl Fn([f64; 3]) -> bool,
    ) -> Option<Post> {
        let areas = self.world.areas()?.chokes().get(choke)?.areas;
        let (mouth, outward) = self.mouth(areas[usize::from(areas[0] == area)], choke)?;
        self.spot_on(who, Ring::new(mouth, outward, 4.0), mouth, |guards, spot| {
            is_free(spot)
                && guards.area_round(spot) != Some(area)
                && guards.has_line(spot, ahead(mouth, outward, 0.5))
        })
    }

    /// The chokes by which a guard can walk into an area.
    pub(super) fn doorways(&self, area: usize) -> Vec<usize> {
        let Some(areas) = self.world.areas() else { return Vec::new() };
        let chokes = areas.chokes_of(area).iter().copied();
        chokes
            .filter(|&choke| areas.chokes()[choke].walkable && areas.chokes()[choke].exit.is_none())
            .collect()
    }

    /// A choke if it opens on an area, as the neck of a dead end of several rooms may not. Otherwise the area's
    /// doorway that is nearest to a guard.
    pub(super) fn way_in(&self, who: usize, area: usize, choke: usize) -> Option<usize> {
        if self.world.areas()?.chokes_of(area).contains(&choke) {
            return Some(choke);
        }
        self.doorway_by(area, self.crew.members[who].at())
    }

    fn doorway_by(&self, area: usize, point: [f64; 3]) -> Option<usize> {
        let off = |choke| self.mouth(area, choke).map_or(f64::INFINITY, |mouth| apart(mouth.0, point));
        self.doorways(area).into_iter().min_by(|&a, &b| off(a).total_cmp(&off(b)))
    }

    /// As `way_round`, from outside a room to a post that may be in it, by the doorway nearest to the post.
    pub(super) fn back_way(&mut self, who: usize, to: [f64; 3], area: usize) -> Option<Vec<[f64; 3]>> {
        let from = self.crew.members[who].at();
        if self.area_round(from) == Some(area) {
            return None;
        } else if self.area_round(to) != Some(area) {
            return self.way_round(from, to, area);
        }
        let (mouth, inward) = self.mouth(area, self.doorway_by(area, to)?)?;
        let porch = self.map.places()[self.map.place_at(ahead(mouth, inward, -1.0))?];
        Some([vec![porch], self.way_round(from, porch, area)?].concat())
    }

    /// The points to go by, the next one last, so as to get to a place without crossing an area. They are corners
    /// of the area's box, since the quickest way to a back door is often through the room.
    pub(super) fn way_round(&mut self, from: [f64; 3], to: [f64; 3], area: usize) -> Option<Vec<[f64; 3]>> {
        if self.walk_outside(from, to, area).is_some_and(|metres| metres <= DETOUR) {
            return Some(Vec::new());
        }
        let Rect { min, max } = self.box_of(area)?.grown(1.2);
        let corners = [[min.x, min.y], [max.x, min.y], [max.x, max.y], [min.x, max.y]]
            .map(|[x, y]| self.map.place_at([x, y, to[2]]).map(|place| self.map.places()[place]));
        let mut best = (DETOUR, None);
        for (first, turn) in (0..4).flat_map(|first| [0, 1, 3].map(|turn| (first, turn))) {
            let (Some(a), Some(b)) = (corners[first], corners[(first + turn) % 4]) else { continue };
            let legs = [(from, a), (a, b), (b, to)];
            if legs.iter().map(|&(from, to)| apart(from, to)).sum::<f64>() < best.0 {
                // A bend counts double: a guard who cuts a corner before it may find the way through the room quicker.
                let cost =
                    |&(from, to): &(_, _)| Some(2.0 * self.walk_outside(from, to, area)? - apart(from, to));
                let metres: Option<f64> = legs.iter().map(cost).sum();
                best = metres
                    .filter(|&metres| metres < best.0)
                    .map_or(best, |metres| (metres, Some(vec![b, a])));
            }
        }
        best.1
    }

    /// The length of the quickest way between two points, if that keeps out of an area.
    fn walk_outside(&mut self, from: [f64; 3], to: [f64; 3], area: usize) -> Option<f64> {
        let path = self.finder.shortest(&self.map, from, to).ok()??;
        let (metres, points): (f64, Vec<DVec3>) =
            (path.length(), path.points().iter().map(|point| point.at.into()).collect());
        let crosses = |leg: &[DVec3]| {
            let samples = (leg[0].distance(leg[1]).ceil() as u32).clamp(1, 64);
            (1..=samples).any(|i| {
                self.area_round(leg[0].lerp(leg[1], f64::from(i) / f64::from(samples)).into()) == Some(area)
            })
        };
        (!points.windows(2).any(crosses)).then_some(metres)
    }
}
