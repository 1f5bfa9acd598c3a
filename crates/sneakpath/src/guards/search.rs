//! A search: one guard goes to the last known place, the searchers share out the likely ones, and the rest
//! hold the exits. Before a fight they walk and give up sooner. After one they run, and more of them search.

use serde::{Deserialize, Serialize};

use super::cases::Facts;
use super::fight::Doorstep;
use super::inquiry::LOOKS_ABOUT;
use super::member::{Going, Pace};
use super::step::Sight;
use super::tactics::Post;
use super::talk::Moment;
use super::*;
use crate::nav::Quarry;
use crate::nav::whereabouts::Chances;
use crate::world::geometry::plane::V;

/// Seconds between a guard's looks at the probability map, and the metres that they reach.
const LOOK: f64 = 0.25;
const LOOK_REACH: f64 = 14.0;
/// After a third of their time, they give up once the chance that they have missed someone is below this.
const HOPELESS: f64 = 0.02;
/// No look counts for more than this, so that there is always a likeliest place left.
const SUREST: f64 = 0.9;
/// The seconds' start that someone is taken to have had, whose traces are all that has been found.
const LONG_GONE: f64 = 15.0;
/// Seconds between choices of which exits to hold, and between a searcher's changes of mind.
const REPOSTS: f64 = 15.0;
const RETHINKS: f64 = 0.8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Search {
    pub chances: Chances,
    /// The time of the lead that the chances began from.
    from: Option<f64>,
    /// Who is going to the last known place, where they will stand, and the place.
    scout: Option<(ObserverId, [f64; 3], [f64; 3])>,
    /// The time of the last lead whose place has been visited.
    visited: Option<f64>,
    /// When the exits were last shared out, and among how many guards.
    posted: Option<(f64, usize)>,
    pub doorstep: Doorstep,
}

/// One guard's part in a search.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Beat {
    pub post: Option<Post>,
    /// The place that it is going to look at, and the chance there when it was chosen.
    place: Option<(u32, f32)>,
    chose: Option<f64>,
}

impl Guards {
    /// Says whether the case goes on. `plans` counts down the costly choices that this step may make.
    pub(super) fn search(
        &mut self,
        facts: &Facts,
        search: &mut Search,
        team: &[usize],
        seconds: f64,
        sight: Sight,
        plans: &mut u32,
    ) -> bool {
        self.whereabouts.swap(&mut search.chances);
        self.update_chances(facts, search, team, seconds, sight, plans);
        let (tuning, is_hunt) = (self.playbook.tuning(), facts.lead.stage == Stage::Hunting);
        let limit = if is_hunt { tuning.hunt_time } else { tuning.search_time };
        let is_current = search.from == Some(facts.lead.time);
        let is_hopeless =
            is_current && search.visited == search.from && self.whereabouts.remaining() < HOPELESS;
        let movers = || team.iter().copied().filter(|&who| self.crew.members[who].archetype.moves);
        // A siege may have gone on long after the last sign.
        let is_over =
            self.now() - facts.lead.time.max(facts.began) > if is_hopeless { limit / 3.0 } else { limit };
        if is_over {
            let speaker = movers().min_by_key(|&who| self.crew.members[who].task != Task::Search);
            speaker.into_iter().for_each(|who| self.cue(who, Moment::GiveUp, facts.lead.cause));
        } else {
            let is_unvisited = search.visited != Some(facts.lead.time);
            if !self.enter_first(&mut search.doorstep, facts.lead.at, is_unvisited, team) {
                self.share_out(facts, search, team, plans);
            }
            for &who in team {
                if !search.doorstep.has(self.crew.members[who].id) {
                    self.play_part(who, facts, search, team, plans);
                }
            }
        }
        self.whereabouts.swap(&mut search.chances);
        !is_over
    }

    fn update_chances(
        &mut self,
        facts: &Facts,
        search: &mut Search,
        team: &[usize],
        seconds: f64,
        sight: Sight,
        plans: &mut u32,
    ) {
        let age = self.now() - facts.lead.time;
        let mut passed = seconds;
        // While news is still coming in there is no need of a map.
        if search.from != Some(facts.lead.time) {
            let Some(spot) = (age > 0.3 && *plans > 0).then(|| self.footing(facts.lead.at)).flatten() else {
                return;
            };
            let is_trace = matches!(
                facts.lead.cause,
                Cause::Door | Cause::Window | Cause::Light | Cause::Body | Cause::Missing
            );
            let start = if is_trace && facts.lead.time <= facts.began { LONG_GONE } else { 0.0 };
            let run = if facts.lead.stage == Stage::Hunting { 12.0 } else { 7.0 };
            if self.whereabouts.restart(&self.map, spot, Quarry { run, ..Quarry::default() }).is_err() {
                return;
            }
            (search.from, search.posted, passed, *plans) =
                (Some(facts.lead.time), None, age.min(30.0) + start, *plans - 1);
            team.iter().for_each(|&who| self.crew.members[who].beat.place = None);
        }
        self.whereabouts.pass(&self.map, passed);
        let least = (1e-5 * self.whereabouts.remaining()) as f32;
        for &who in team {
            let member = &self.crew.members[who];
            if let Some(glance) =
                self.is_due(who, LOOK, seconds).then(|| self.world.glance(member.id)).flatten()
            {
                let (near, reach) = (V::from_slice(&member.at()), glance.reach().min(LOOK_REACH));
                let found = |at| (LOOK.max(seconds) * glance.at_hider(at, sight)).min(SUREST);
                self.whereabouts.clear_places(near, reach, least, found);
            }
        }
    }

    /// Chooses the scout, and who holds which exit. Everyone else searches.
    fn share_out(&mut self, facts: &Facts, search: &mut Search, team: &[usize], plans: &mut u32) {
        let (now, at) = (self.now(), facts.lead.at);
        search.scout = search.scout.filter(|scout| {
            apart(scout.2, at) < 1.5 && team.iter().any(|&who| self.crew.members[who].id == scout.0)
        });
        let needs_scout = search.scout.is_none() && search.visited != Some(facts.lead.time);
        let needs_posts =
            search.posted.is_none_or(|(time, count)| now - time > REPOSTS || count != team.len());
        if !(needs_scout || needs_posts) || *plans == 0 {
            return;
        }
        *plans -= 1;
        let mut nearest: Vec<usize> =
            team.iter().copied().filter(|&who| self.crew.members[who].archetype.moves).collect();
        let keenness = |who: &usize| {
            let member = &self.crew.members[*who];
            let is_at_it =
                matches!(member.task, Task::Search | Task::Investigate) && member.beat.post.is_none();
            apart(member.at(), at) - if is_at_it { 10.0 } else { 0.0 }
        };
        nearest.sort_by(|a, b| keenness(a).total_cmp(&keenness(b)));
        if needs_scout {
            let spot = self.footing(at);
            let able = spot
                .and_then(|spot| nearest.iter().take(3).position(|&who| self.walk_to(who, spot).is_some()));
            match able.zip(spot) {
                Some((rank, spot)) => {
                    nearest[..=rank].rotate_right(1);
                    let stand = self.short_of(
                        nearest[0],
                        spot,
                        at,
                        if facts.lead.cause == Cause::Body { 0.9 } else { 0.3 },
                    );
                    search.scout = Some((self.crew.members[nearest[0]].id, stand, at));
                    self.crew.members[nearest[0]].beat.post = None;
                }
                None => search.visited = Some(facts.lead.time),
            }
        }
        if needs_posts {
            search.posted = Some((now, team.len()));
            let tuning = self.playbook.tuning();
            let searchers =
                if facts.lead.stage == Stage::Hunting { tuning.hunters } else { tuning.searchers };
            let is_scout =
                |who: usize| search.scout.is_some_and(|scout| scout.0 == self.crew.members[who].id);
            nearest.sort_by_key(|&who| !is_scout(who));
            let is_settled = search.from == Some(facts.lead.time) && search.visited == search.from;
            let likeliest = self.whereabouts.likeliest().filter(|_| is_settled).unwrap_or(at);
            self.post_at_exits(likeliest, &nearest, searchers as usize, facts.lead.cause);
        }
    }

    /// Has all but the first `searchers` of `guards` hold the exits of the area round a point, while they last.
    fn post_at_exits(&mut self, at: [f64; 3], guards: &[usize], searchers: usize, cause: Cause) {
        let holders = guards.get(searchers..).unwrap_or_default();
        let posts = self.exit_posts(at, holders);
        for (rank, &who) in guards.iter().enumerate() {
            let post = rank.checked_sub(searchers).and_then(|holder| posts[holder]);
            let before = std::mem::replace(&mut self.crew.members[who].beat.post, post);
            if post.is_some() && before.is_none() {
                self.cue(who, Moment::HoldExit, cause);
            }
        }
    }

    fn play_part(&mut self, who: usize, facts: &Facts, search: &mut Search, team: &[usize], plans: &mut u32) {
        let (now, member) = (self.now(), &self.crew.members[who]);
        let Some(lead) = member.lead else { return };
        let is_hunt = facts.lead.stage == Stage::Hunting;
        let pace = if is_hunt { Pace::Run } else { Pace::Brisk };
        if let Some((_, stand, at)) = search.scout.filter(|scout| scout.0 == member.id) {
            let is_near = apart(member.at(), at) < 6.0;
            let Some(ended) = self.send(who, Task::Investigate, stand, pace, is_near.then_some(at)).ended()
            else {
                return;
            };
            let stood = (now - ended.max(facts.lead.time)) * if is_hunt { 2.0 } else { 1.3 };
            self.look_about(who, at, stood);
            if stood > LOOKS_ABOUT {
                (search.scout, search.visited) = (None, Some(facts.lead.time));
                self.cue(who, Moment::Search, facts.lead.cause);
            }
        } else if let Some(post) = member.beat.post {
            if let Going::Failed(_) = self.hold(who, Task::HoldExit, &post, pace) {
                self.crew.members[who].beat.post = None;
            }
        } else if member.archetype.moves && search.from == Some(facts.lead.time) {
            self.comb(who, lead.towards, team, is_hunt, plans);
        } else if let Some(spot) =
            search.scout.filter(|_| apart(member.at(), lead.at) > 5.0).map(|scout| scout.1)
        {
            self.send(who, Task::Search, spot, pace, None);
        } else {
            self.order(
                who,
                if member.task == Task::Search { Task::Search } else { Task::Watch },
                Act::Look { at: lead.towards },
            );
        }
    }

    /// Goes to the best place that is left, sweeping its head from side to side, until that is ruled out.
    fn comb(&mut self, who: usize, otherwise: [f64; 3], team: &[usize], is_hunt: bool, plans: &mut u32) {
        let (now, member) = (self.now(), &self.crew.members[who]);
        let (at, heading, Beat { place, chose, .. }) =
            (member.at(), member.posture.heading, member.beat.clone());
        let is_spent = place.is_none_or(|(place, chance)| self.whereabouts.chance_at(place) < 0.15 * chance);
        let waits = if place.is_some() { RETHINKS } else { 2.0 * RETHINKS };
        if is_spent && *plans > 0 && chose.is_none_or(|chose| now - chose > waits) {
            *plans -= 1;
            let others = team.iter().filter(|&&other| other != who);
            let taken = others.filter_map(|&other| Some(self.crew.members[other].beat.place?.0));
            let best = self
                .map
                .place_at(at)
                .and_then(|start| self.whereabouts.choose(&self.map, start as u32, taken));
            let place = best.map(|place| (place, self.whereabouts.chance_at(place)));
            self.crew.members[who].beat = Beat { post: None, place, chose: Some(now) };
        }
        let Some((place, _)) = self.crew.members[who].beat.place else {
            return self.order(who, Task::Search, Act::Look { at: otherwise });
        };
        let (to, sweep) = (self.map.places()[place as usize], 50.0 * libm::sin(2.2 * now + who as f64));
        let pace = match (is_hunt, apart(at, to) > 8.0) {
            (true, true) => Pace::Run,
            (false, false) => Pace::Walk,
            _ => Pace::Brisk,
        };
        if self.send(who, Task::Search, to, pace, Some(ahead(at, heading + sweep, 5.0))).ended().is_some() {
            // It has been there, or never will be.
            self.whereabouts.clear_places(V::from_slice(&to), 0.8, 0.0, |at| f64::from(apart(at, to) <= 0.8));
        }
    }

    /// Sends a guard to a post, and has it hold that.
    pub(super) fn hold(&mut self, who: usize, task: Task, post: &Post, pace: Pace) -> Going {
        let going = self.send(who, task, post.at, pace, None);
        if let Going::Arrived(_) = going {
            self.order(who, task, Act::Hold { facing: post.facing, in_cover: post.is_cover });
        }
        going
    }
}
