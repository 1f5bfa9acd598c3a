//! Room entry: guards stack up by a doorway or two, wait for each other, go in together and fan out.

use serde::{Deserialize, Serialize};

use super::director::NEAR;
use super::group::Group;
use super::roles::PASSES;
use super::spots::{ELBOW, Ring};
use super::*;
use crate::guards::member::{Going, Pace};
use crate::guards::tactics::Post;
use crate::guards::talk::Topic;

/// The most who go in.
const MOST: usize = 4;
/// Seconds for which the first in place waits for the rest at each doorway, and the most that stacking up takes.
const WAITS: f64 = 7.0;
const STACKS: f64 = 20.0;
/// Seconds from the last being in place to the word, and between those who go through one doorway.
const BREATH: f64 = 1.5;
const FILE: f64 = 0.4;
/// Seconds for which they stand once they are in, and the most that going in takes.
const STANDS: f64 = 1.5;
const CLEARS: f64 = 10.0;
/// Degrees from straight in, in the order in which they go through a doorway, and how far in they go, in metres.
const FAN: [f64; MOST] = [65.0, -65.0, 22.0, -22.0];
const DEPTH: f64 = 3.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub group: Group,
    area: usize,
    /// The nearest way in.
    choke: usize,
    entrants: Vec<Entrant>,
    /// Everyone who has been offered a place. Nobody is asked twice.
    asked: Vec<ObserverId>,
    /// When the word was given.
    went: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entrant {
    id: ObserverId,
    choke: usize,
    /// Beside the doorway, and after the word in the room.
    post: Post,
    /// The points to go by on the way, the next one last.
    via: Vec<[f64; 3]>,
    leaves: f64,
    arrived: Option<f64>,
}

impl Entry {
    pub(super) fn is_sound(&self) -> bool {
        self.group.is_sound() && self.entrants.len() <= MOST
    }

    pub(super) fn has(&self, guard: ObserverId) -> bool {
        self.entrants.iter().any(|entrant| entrant.id == guard)
    }

    pub(super) fn is_inside(&self) -> bool {
        self.went.is_some()
    }
}

impl Guards {
    /// `guards` are soldiers, the nearest first. `None` if none of them has anywhere to stack up.
    pub(super) fn begin_entry(
        &mut self,
        area: usize,
        choke: usize,
        at: [f64; 3],
        guards: &[usize],
    ) -> Option<Entry> {
        let guards = &guards[..guards.len().min(MOST)];
        let team = self.crew.members[*guards.first()?].team;
        let mut entrants = Vec::new();
        if self.crew.director.variation(team, Behaviour::RoomEntry) == 1 {
            let mut others = self.doorways(area).into_iter().filter(|&other| other != choke).take(3);
            let back = &guards[guards.len().div_ceil(2)..];
            others.any(|other| self.stack(&mut entrants, area, other, at, back, true));
        }
        self.stack(&mut entrants, area, choke, at, guards, false);
        let going = self.entrants(&entrants, guards);
        let group = self.begin_group(Behaviour::RoomEntry, &going, at)?;
        if going.len() > 1 {
            self.confer(&group, Topic::StackUp, &going, at);
        }
        let asked = guards.iter().map(|&who| self.crew.members[who].id).collect();
        Some(Entry { group, area, choke, entrants, asked, went: None })
    }

    /// Those of `guards` who are among `entrants`.
    fn entrants(&self, entrants: &[Entrant], guards: &[usize]) -> Vec<usize> {
        let is_one = |who: &usize| entrants.iter().any(|entrant| entrant.id == self.crew.members[*who].id);
        guards.iter().copied().filter(is_one).collect()
    }

    /// Finds places by a choke for those of `guards` who have none, and says whether it found any. Those who go to a
    /// back door must have a way to it round the room.
    fn stack(
        &mut self,
        entrants: &mut Vec<Entrant>,
        area: usize,
        choke: usize,
        at: [f64; 3],
        guards: &[usize],
        is_back: bool,
    ) -> bool {
        let (before, placed) = (entrants.len(), self.entrants(entrants, guards));
        let mut guards = guards.to_vec();
        guards.retain(|&who| {
            entrants.iter().all(|entrant| entrant.id != self.crew.members[who].id || entrant.choke == choke)
        });
        let posts = self.stack_posts(choke, at, &guards);
        for (rank, &who) in guards.iter().enumerate().filter(|(_, who)| !placed.contains(who)) {
            let is_free = |post: &Post| entrants.iter().all(|other| apart(other.post.at, post.at) > 0.5);
            let Some(own) = posts[rank] else { continue };
            let Some(post) = [own].into_iter().chain(posts.iter().flatten().copied()).find(is_free) else {
                continue;
            };
            let Member { id, posture, .. } = self.crew.members[who];
            let via = self.way_round(posture.at, post.at, area);
            if let Some(via) = via.or((!is_back && posts.len() == 1).then(Vec::new)) {
                entrants.push(Entrant { id, choke, post, via, leaves: 0.0, arrived: None });
            }
        }
        entrants.len() > before
    }

    /// Until the word is given, a place that is free goes to whoever comes near.
    pub(super) fn recruit(&mut self, entry: &mut Entry, at: [f64; 3], team: &[usize]) {
        let is_new = |member: &Member| {
            member.is_soldier() && apart(member.at(), at) <= 0.6 * NEAR && !entry.asked.contains(&member.id)
        };
        if entry.went.is_none()
            && entry.entrants.len() < MOST
            && let Some(&who) = self.nearest(team, at, is_new).first()
        {
            entry.asked.push(self.crew.members[who].id);
            let mut guards = self.entrants(&entry.entrants, team);
            guards.push(who);
            self.stack(&mut entry.entrants, entry.area, entry.choke, at, &guards, false);
        }
    }

    /// Gives the entrants their orders against an enemy thought to be `at` a point, and says whether the entry goes on.
    pub(super) fn enter(&mut self, entry: &mut Entry, at: [f64; 3], team: &[usize]) -> bool {
        let now = self.now();
        entry.entrants.retain(|entrant| team.iter().any(|&who| self.crew.members[who].id == entrant.id));
        let going = self.entrants(&entry.entrants, team);
        if self.area_round(at).is_some_and(|area| area != entry.area)
            || !self.keep_led(&mut entry.group, &going, at)
        {
            return false;
        }
        if entry.went.is_none() && now >= word(entry) {
            self.fan_out(entry, at);
            self.confer(&entry.group, Topic::GoIn, &going, at);
        }
        let is_split = entry.entrants.iter().any(|entrant| entrant.choke != entry.choke);
        let creeps = entry.went.is_some() && entry.group.variation == 1 && !is_split;
        entry.entrants.retain_mut(|entrant| {
            self.play_entrant(entrant, entry.went.is_some(), if creeps { Pace::Brisk } else { Pace::Run })
        });
        let is_in = |entrant: &Entrant| entrant.arrived.is_some_and(|arrived| now - arrived >= STANDS);
        entry.went.is_none_or(|went| now - went < CLEARS && !entry.entrants.iter().all(is_in))
    }

    /// Says whether it is still one of them, which it is not if it cannot get to its place.
    fn play_entrant(&mut self, entrant: &mut Entrant, is_inside: bool, pace: Pace) -> bool {
        let (Ok(who), now) = (self.index(entrant.id), self.now()) else { return false };
        let member = &self.crew.members[who];
        let enemy =
            member.lead.filter(|lead| lead.in_sight && lead.stage == Stage::Combat).map(|lead| lead.at);
        if now < entrant.leaves {
            return true;
        }
        entrant.via.pop_if(|point| apart(*point, member.at()) < PASSES);
        if entrant.arrived.is_none() {
            let to = entrant.via.last().copied().unwrap_or(entrant.post.at);
            let look = enemy.or(is_inside.then_some(entrant.post.facing));
            match self.send(who, Task::Enter, to, pace, look) {
                Going::Failed(_) => return false,
                Going::Arrived(_) if entrant.via.is_empty() => entrant.arrived = Some(now),
                _ => return true,
            }
        }
        match enemy {
            Some(at) => self.order(who, Task::Engage, Act::Look { at }),
            None => self.order(
                who,
                Task::Enter,
                Act::Hold { facing: entrant.post.facing, in_cover: !is_inside && entrant.post.is_cover },
            ),
        }
        true
    }

    /// Gives the word: each has a place in the room, the nearest to a doorway going first.
    fn fan_out(&mut self, entry: &mut Entry, at: [f64; 3]) {
        let (now, area) = (self.now(), entry.area);
        entry.went = Some(now);
        let mut waiting = std::mem::take(&mut entry.entrants);
        let left = |entrant: &Entrant| {
            let here = self.world.posture(entrant.id).map_or(entrant.post.at, |posture| posture.at);
            self.mouth(area, entrant.choke).map_or(0.0, |mouth| apart(mouth.0, here))
        };
        waiting.sort_by(|a, b| left(a).total_cmp(&left(b)));
        for entrant in waiting {
            let (Ok(who), Some((mouth, inward))) = (self.index(entrant.id), self.mouth(area, entrant.choke))
            else {
                continue;
            };
            let rank = entry.entrants.iter().filter(|other| other.choke == entrant.choke).count();
            let suits = |guards: &Self, spot| {
                guards.area_round(spot) == Some(area)
                    && apart(spot, at) >= ELBOW
                    && entry.entrants.iter().all(|other| apart(other.post.at, spot) >= 1.4 * ELBOW)
            };
            let ring = Ring::new(mouth, inward + FAN[rank], DEPTH);
            let inside = self.spot_on(who, ring, at, suits);
            // In a cupboard there is no room for everyone, and the rest cover them from the doorway.
            let (post, leaves) = (inside.unwrap_or(entrant.post), now + FILE * rank as f64);
            let leaves = if entrant.arrived.is_some() { leaves } else { now };
            entry.entrants.push(Entrant { post, leaves, arrived: None, via: Vec::new(), ..entrant });
        }
    }
}

/// When the word is due, as things stand.
fn word(entry: &Entry) -> f64 {
    let times = || entry.entrants.iter().map(|entrant| entrant.arrived.unwrap_or(f64::INFINITY));
    let (first, last) = (times().fold(f64::INFINITY, f64::min), times().fold(0.0, f64::max));
    let is_split = entry.entrants.iter().any(|entrant| entrant.choke != entry.choke);
    let waits = if is_split { 2.0 * WAITS } else { WAITS };
    (last + entry.group.wait(BREATH)).min(first + waits).min(entry.group.began + STACKS)
}
