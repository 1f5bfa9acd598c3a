//! Rough ways over the area graph, which are cheap enough to find for a whole group.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::survey::line_of;
use super::*;
use crate::ChokeDef;
use crate::nav::DoorState;

/// The search goes on from this many chokes of each area, and this many metres past the last way that was wanted.
const MOST_ONWARD: u8 = 2;
const BEYOND: f64 = 30.0;
/// In square metres.
const THRESHOLD: f64 = 2.0;

/// A way from a choke of one area to the goal's area.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    /// Where it leaves this area, and where it enters the goal's.
    pub ends: [[f64; 3]; 2],
    /// The metres between those, and the metres from the first to the goal itself.
    pub length: f64,
    pub total: f64,
    area: usize,
    /// The choke that it leaves by, and the way on from the area beyond. `None` in the goal's own.
    next: Option<(usize, usize)>,
}

pub(super) struct Ways {
    all: Vec<Way>,
    /// An area and a way from it, in order.
    by_area: Vec<(usize, usize)>,
}

impl Ways {
    /// The best way from a point of an area.
    pub(super) fn from(&self, area: usize, at: [f64; 3]) -> Option<&Way> {
        let own = &self.by_area[self.by_area.partition_point(|way| way.0 < area)..];
        let ways = own.iter().take_while(|way| way.0 == area).map(|way| &self.all[way.1]);
        ways.map(|way| (apart(at, way.ends[0]) + way.total, way))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|best| best.1)
    }

    /// The chokes on a way, each with the area beyond it.
    pub(super) fn steps(&self, way: Option<&Way>) -> impl Iterator<Item = (usize, usize)> {
        let steps = std::iter::successors(way.and_then(|way| way.next), |step| self.all[step.1].next);
        steps.map(|(choke, way)| (choke, self.all[way].area))
    }
}

/// The area on the other side of a choke.
pub(super) fn beyond(choke: &ChokeDef, area: usize) -> usize {
    choke.areas[usize::from(choke.areas[0] == area)]
}

impl Survey {
    /// Whether an area is only the depth of a doorway, as between a door and the edge of the roof over it.
    pub(super) fn is_threshold(&self, area: usize) -> bool {
        let chokes = self.areas.chokes_of(area);
        self.sizes[area] < THRESHOLD
            && chokes.len() == 2
            && chokes.iter().all(|&choke| self.areas.chokes()[choke].exit.is_none())
    }

    /// A choke and the area that it leads into, or the next of each if that area is a threshold.
    pub(super) fn past_threshold(&self, choke: usize, area: usize) -> (usize, usize) {
        let next =
            self.areas.chokes_of(area).iter().find(|&&other| other != choke && self.is_threshold(area));
        next.map_or((choke, area), |&next| (next, beyond(&self.areas.chokes()[next], area)))
    }

    /// The point of a choke on an area's floor that is nearest to another.
    pub(super) fn mouth(&self, choke: &ChokeDef, area: usize, near: [f64; 3]) -> [f64; 3] {
        let exit = choke.exit.filter(|_| choke.areas[0] != area);
        exit.map_or_else(|| line_of(choke).nearest(flat(near)), flat).extend(self.floor_of(area)).into()
    }

    fn link(&self, choke: &ChokeDef) -> Option<&crate::LinkDef> {
        self.level.as_ref()?.def().links.get(choke.link?)
    }

    fn leads_from(&self, choke: &ChokeDef, area: usize) -> bool {
        choke.areas[0] == area || self.link(choke).is_none_or(|link| !link.one_way)
    }
}

impl Guards {
    /// Whether a guard can leave an area by a choke now.
    pub(super) fn lets_guard(&self, choke: &ChokeDef, from: usize) -> bool {
        let is_passable = match choke.door.and_then(|door| self.map.door(door)) {
            Some(DoorState::Locked) => false,
            Some(DoorState::Open) => true,
            _ => choke.walkable,
        };
        is_passable && self.tactics.survey.leads_from(choke, from)
    }

    /// Whether an enemy can: by the guards' ways, and by the links and doors that are the player's alone.
    pub(super) fn lets_enemy(&self, choke: &ChokeDef, from: usize) -> bool {
        let survey = &self.tactics.survey;
        let door = choke.door.and_then(|door| survey.level.as_ref()?.def().doors.get(door));
        let is_own = match survey.link(choke) {
            Some(link) => return link.used_by.player && survey.leads_from(choke, from),
            // A game's stairs and ducts are ways, and those that a level adds are only for sound.
            None => choke.exit.is_some() && survey.level.is_none(),
        };
        is_own
            || door.is_some_and(|door| door.opened_by.player && !door.opened_by.guards)
            || self.lets_guard(choke, from)
    }

    /// The guards' ways to a point of an area, from at least those of `wanted` that have any.
    pub(super) fn ways_to(&self, goal: usize, at: [f64; 3], wanted: &[usize]) -> Ways {
        let survey = &self.tactics.survey;
        let mut all = vec![Way { ends: [at; 2], length: 0.0, total: 0.0, area: goal, next: None }];
        let (mut open, mut by_area) = (BinaryHeap::from([Reverse((0, 0))]), Vec::new());
        let (mut onward, mut waiting, mut limit) =
            (vec![0; survey.sizes.len()], wanted.to_vec(), f64::INFINITY);
        while let Some(Reverse((_, number))) = open.pop().filter(|next| all[next.0.1].total <= limit) {
            let way = all[number];
            by_area.push((way.area, number));
            waiting.retain(|&area| area != way.area);
            if waiting.is_empty() && way.area == goal {
                break;
            } else if waiting.is_empty() {
                limit = limit.min(way.total + BEYOND);
            }
            if onward[way.area] == MOST_ONWARD {
                continue;
            }
            onward[way.area] += 1;
            for &index in survey.areas.chokes_of(way.area) {
                let choke = &survey.areas.chokes()[index];
                let area = beyond(choke, way.area);
                let is_back =
                    area == goal || area == way.area || way.next.is_some_and(|next| next.0 == index);
                if !is_back && self.lets_guard(choke, area) {
                    let [here, there] = [way.area, area].map(|side| survey.mouth(choke, side, way.ends[0]));
                    let total = way.total + apart(way.ends[0], here) + apart(here, there);
                    let entry = if way.area == goal { here } else { way.ends[1] };
                    let (length, next) = (total - apart(entry, at), Some((index, number)));
                    open.push(Reverse((total.to_bits(), all.len())));
                    all.push(Way { ends: [there, entry], length, total, area, next });
                }
            }
        }
        by_area.sort_unstable();
        Ways { all, by_area }
    }

    /// The chokes on a guard's way from a point of one area to a point of another, each with the area beyond it.
    pub(super) fn steps(
        &self,
        (area, from): (usize, [f64; 3]),
        (goal, to): (usize, [f64; 3]),
    ) -> Vec<(usize, usize)> {
        let ways = self.ways_to(goal, to, &[area]);
        ways.steps(ways.from(area, from)).collect()
    }

    /// `start` and the areas that an enemy can get to from it by the chokes that `may_pass` into an area. `None`
    /// if there are more than `most`.
    pub(super) fn flood(
        &self,
        start: usize,
        most: usize,
        may_pass: impl Fn(usize, usize) -> bool,
    ) -> Option<Vec<usize>> {
        let (areas, mut found, mut done) = (&self.tactics.survey.areas, vec![start], 0);
        while let Some(&area) = found.get(done) {
            for &index in areas.chokes_of(area) {
                let choke = &areas.chokes()[index];
                let other = beyond(choke, area);
                if !found.contains(&other) && self.lets_enemy(choke, area) && may_pass(index, other) {
                    found.push(other);
                }
                if found.len() > most {
                    return None;
                }
            }
            done += 1;
        }
        Some(found)
    }
}
