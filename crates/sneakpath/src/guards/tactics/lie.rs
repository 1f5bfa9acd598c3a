//! Whether a place is open, a room, a dead end or out of reach.

use super::survey::line_of;
use super::ways::beyond;
use super::*;
use crate::ChokeDef;
use crate::guards::intent::words;

/// A dead end has at most this many areas, and this share of all the floor. More is simply the rest of the level.
const MOST_ROOMS: usize = 6;
const MOST_FLOOR: f64 = 2.0 / 3.0;
/// Someone who is this far above the nearest place to stand is out of reach, in metres.
const REACH: f64 = 2.0;
/// A wider gap is no doorway, in metres.
const WIDEST: f64 = 4.0;

/// What a place is to the guards who want to get at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::guards) enum Lie {
    /// No doorway lies between them and it, or there are no areas.
    Open,
    /// It is in a room with other ways out. This choke is the nearest way in.
    Room(usize),
    /// This choke is the only way in or out.
    DeadEnd(usize),
    /// They have no way there.
    Unreachable,
}

words! {
    /// What an area is to the guards.
    pub Access {
        /// They can get there, and an enemy has a choice of ways on.
        Open = "open",
        /// One choke is the only way out of it, or out of the few rooms that it is among.
        DeadEnd = "dead-end",
        /// No guard has a way there.
        Unreachable = "unreachable",
    }
}

impl Survey {
    /// Whether a choke is a door, a link or a gap between walls, and not just a line across open floor.
    fn is_narrow(&self, choke: &ChokeDef) -> bool {
        let line = line_of(choke);
        let floor = choke.areas.map(|area| self.floor_of(area)).into_iter().fold(f64::MIN, f64::max);
        let is_jamb = |end: V| self.room_under([end.x, end.y, floor]).is_none_or(|(room, _)| !room.fits(end));
        let is_gap = line.along().length() <= WIDEST && [line.a, line.b].into_iter().all(is_jamb);
        choke.door.is_some() || choke.exit.is_some() || is_gap
    }
}

impl Guards {
    /// What each of the world's areas is to the guards, from where they stand and with the doors as they are.
    /// With no guard who moves, every area counts as within reach.
    pub fn access(&self) -> Vec<Access> {
        let survey = &self.tactics.survey;
        let (areas, movers) =
            (&survey.areas, self.crew.members.iter().filter(|member| member.archetype.moves));
        let mut open: Vec<usize> = movers.filter_map(|member| survey.area_of(member.at())).collect();
        let mut access =
            vec![if open.is_empty() { Access::Open } else { Access::Unreachable }; survey.sizes.len()];
        while let Some(area) = open.pop() {
            if std::mem::replace(&mut access[area], Access::Open) == Access::Unreachable {
                let chokes = areas.chokes_of(area).iter().map(|&choke| &areas.chokes()[choke]);
                open.extend(
                    chokes.filter(|choke| self.lets_guard(choke, area)).map(|choke| beyond(choke, area)),
                );
            }
        }
        let floor = survey.sizes.iter().sum();
        for (index, choke) in areas.chokes().iter().enumerate() {
            for inside in choke.areas {
                let outside = beyond(choke, inside);
                if access[outside] != Access::Unreachable
                    && survey.is_narrow(choke)
                    && self.lets_guard(choke, outside)
                {
                    for area in self.shut_in(inside, index, outside, floor).unwrap_or_default() {
                        access[area] =
                            if access[area] == Access::Open { Access::DeadEnd } else { access[area] };
                    }
                }
            }
        }
        access
    }

    /// What the place round a point is to a guard.
    pub(in crate::guards) fn lie(&mut self, who: usize, at: [f64; 3]) -> Lie {
        let from = self.crew.members[who].at();
        let place = |at| self.map.place_at(self.footing(at)?).map(|place| place as u32);
        let Some((start, end)) = place(from).zip(place(at)) else { return Lie::Unreachable };
        let spot = self.map.places()[end as usize];
        if !self.map.may_connect(start, end) || at[2] - spot[2] > REACH {
            return Lie::Unreachable;
        }
        let survey = &self.tactics.survey;
        let areas = survey.area_of(from).zip(survey.area_of(at));
        let Some((own, area)) = areas.filter(|(own, area)| own != area) else { return Lie::Open };
        let mut steps = self.steps((own, from), (area, at));
        if steps.is_empty() {
            // The chokes know of no way, but the map has the last word.
            let is_reached = survey.area_of(spot) == Some(area) && self.walk_to(who, spot).is_some();
            return if is_reached { Lie::Open } else { Lie::Unreachable };
        }
        steps.retain(|step| survey.is_narrow(&survey.areas.chokes()[step.0]));
        let Some(&(way_in, _)) = steps.last() else { return Lie::Open };
        let floor = survey.sizes.iter().sum();
        let neck = steps.iter().rev().take(MOST_ROOMS).find(|&&(choke, inside)| {
            self.shut_in(area, choke, beyond(&survey.areas.chokes()[choke], inside), floor).is_some()
        });
        neck.map_or(Lie::Room(way_in), |&(choke, _)| Lie::DeadEnd(choke))
    }

    /// The dead end that holds an area, if a choke is its only way `outside`. `floor` is the size of all the areas.
    fn shut_in(&self, area: usize, choke: usize, outside: usize, floor: f64) -> Option<Vec<usize>> {
        let rooms = self.flood(area, MOST_ROOMS, |other, _| other != choke)?;
        let size: f64 = rooms.iter().map(|&room| self.tactics.survey.sizes[room]).sum();
        (!rooms.contains(&outside) && size <= MOST_FLOOR * floor).then_some(rooms)
    }
}
