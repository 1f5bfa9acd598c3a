//! Rough ways over the area graph, which are cheap enough to find for a whole group.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::survey::line_of;
use super::*;
use crate::ChokeDef;
use crate::nav::DoorState;

/// The way from one area to the goal's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    /// Where it leaves this area, and where it enters the goal's.
    pub ends: [[f64; 3]; 2],
    /// The metres between those.
    pub length: f64,
    /// The choke that it leaves by, and the area beyond. `None` in the goal's own.
    pub next: Option<(usize, usize)>,
}

/// For each area.
pub(super) struct Ways(Vec<Option<Way>>);

impl Ways {
    pub(super) fn from(&self, area: usize) -> Option<Way> {
        self.0[area]
    }

    /// The chokes from an area to the goal, each with the area beyond it.
    pub(super) fn steps(&self, area: usize) -> impl Iterator<Item = (usize, usize)> {
        std::iter::successors(self.0[area].and_then(|way| way.next), |&(_, area)| self.0[area]?.next)
    }
}

/// The area on the other side of a choke.
pub(super) fn beyond(choke: &ChokeDef, area: usize) -> usize {
    choke.areas[usize::from(choke.areas[0] == area)]
}

impl Survey {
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
        let count = survey.sizes.len();
        let (mut ways, mut costs) = (vec![None; count], vec![f64::INFINITY; count]);
        (ways[goal], costs[goal]) = (Some(Way { ends: [at; 2], length: 0.0, next: None }), 0.0);
        let (mut open, mut waiting) = (BinaryHeap::from([Reverse((0, goal))]), wanted.to_vec());
        while let Some(Reverse((bits, area))) = open.pop() {
            let Some(way) = ways[area].filter(|_| f64::from_bits(bits) == costs[area]) else { continue };
            waiting.retain(|&other| other != area);
            if waiting.is_empty() {
                break;
            }
            for &index in survey.areas.chokes_of(area) {
                let choke = &survey.areas.chokes()[index];
                let other = beyond(choke, area);
                if costs[other] <= costs[area] || !self.lets_guard(choke, other) {
                    continue;
                }
                let [here, there] = [area, other].map(|side| survey.mouth(choke, side, way.ends[0]));
                let cost = costs[area] + apart(way.ends[0], here) + apart(here, there);
                if cost < costs[other] {
                    let entry = if area == goal { here } else { way.ends[1] };
                    let (length, next) = (cost - apart(entry, at), Some((index, area)));
                    (ways[other], costs[other]) = (Some(Way { ends: [there, entry], length, next }), cost);
                    open.push(Reverse((cost.to_bits(), other)));
                }
            }
        }
        Ways(ways)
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
