//! A search: one guard goes to the last known place, the searchers share out the likely ones, and the rest
//! hold the exits. Before a fight they walk and give up sooner. After one they run, and more of them search.

use serde::{Deserialize, Serialize};

use super::cases::Facts;
use super::fight::Doorstep;
use super::inquiry::LOOKS_ABOUT;
use super::member::{Going, Pace};
use super::step::Sight;
use super::tactics::{Lie, Post};
use super::talk::Moment;
use super::*;
use crate::nav::whereabouts::Chances;

/// After a third of their time, they give up once the chance that they have missed someone is below this.
const HOPELESS: f64 = 0.02;
/// Seconds between choices of which exits to hold.
const REPOSTS: f64 = 15.0;
/// Seconds allowed for everyone who has heard to join, before the exits are first shared out.
const GATHERS: f64 = 0.3;
/// A guard who is called to a body comes within this many metres of it.
const ATTENDS: f64 = 3.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Search {
    pub chances: Chances,
    /// The time of the lead that the chances began from.
    pub from: Option<f64>,
    /// Who is going to the last known place, where they will stand, and the place.
    scout: Option<(ObserverId, [f64; 3], [f64; 3])>,
    /// The time of the last lead whose place has been visited.
    visited: Option<f64>,
    /// When the exits were last shared out, and among how many guards.
    pub posted: Option<(f64, usize)>,
    pub doorstep: Doorstep,
}

/// One guard's part in a search.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Beat {
    pub post: Option<Post>,
    /// Whether that post is for watching a place that they cannot get to, and not for holding an exit.
    pub is_lookout: bool,
    /// Whether it has been to the body that the search is about.
    pub has_come: bool,
    /// The place that it is going to look at, and the chance there when it was chosen.
    pub place: Option<(u32, f32)>,
    pub chose: Option<f64>,
    /// Where the most of what is left can be seen, and when that was worked out.
    pub gaze: Option<([f64; 3], f64)>,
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
            // Stacking up at a door is for an enemy who is known to be dangerous. It costs a search too much time.
            let is_unvisited = is_hunt && search.visited != Some(facts.lead.time);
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

    /// Chooses the scout, and who holds which exit. Everyone else searches.
    fn share_out(&mut self, facts: &Facts, search: &mut Search, team: &[usize], plans: &mut u32) {
        let (now, at) = (self.now(), facts.lead.at);
        search.scout = search.scout.filter(|scout| {
            apart(scout.2, at) < 1.5 && team.iter().any(|&who| self.crew.members[who].id == scout.0)
        });
        let needs_scout = search.scout.is_none() && search.visited != Some(facts.lead.time);
        let needs_posts = search.posted.map_or(now - facts.began > GATHERS, |(time, count)| {
            now - time > if count == team.len() { REPOSTS } else { 4.0 * GATHERS }
        });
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
            self.post_at_exits(likeliest, &nearest, searchers as usize);
            // Where there is nowhere that they can go and look, they stand back and keep the place in sight.
            if nearest.first().is_some_and(|&who| matches!(self.lie(who, likeliest), Lie::Unreachable)) {
                nearest.retain(|&who| self.crew.members[who].beat.post.is_none());
                for (&who, post) in nearest.iter().zip(self.firing_posts(at, &nearest)) {
                    let beat = &mut self.crew.members[who].beat;
                    (beat.post, beat.is_lookout) = (post, true);
                }
            }
        }
    }

    /// Has all but the first `searchers` of `guards` hold the exits of the area round a point, while they last.
    fn post_at_exits(&mut self, at: [f64; 3], guards: &[usize], searchers: usize) {
        let holders = guards.get(searchers..).unwrap_or_default();
        let posts = self.exit_posts(at, holders);
        for (rank, &who) in guards.iter().enumerate() {
            let post = rank.checked_sub(searchers).and_then(|holder| posts[holder]);
            let beat = &mut self.crew.members[who].beat;
            (beat.post, beat.is_lookout) = (post, false);
        }
    }

    fn play_part(&mut self, who: usize, facts: &Facts, search: &mut Search, team: &[usize], plans: &mut u32) {
        let body = self.body_to_attend(who, facts);
        let (now, member) = (self.now(), &self.crew.members[who]);
        let Some(lead) = member.lead else { return };
        let is_hunt = facts.lead.stage == Stage::Hunting;
        let pace = if is_hunt { Pace::Run } else { Pace::Brisk };
        if let Some((_, stand, at)) = search.scout.filter(|scout| scout.0 == member.id) {
            let is_near = apart(member.at(), at) < 6.0;
            let gaze = member.beat.gaze.map(|gaze| gaze.0).filter(|_| apart(member.at(), at) > 2.0);
            let going = self.send(who, Task::Investigate, stand, pace, gaze.or(is_near.then_some(at)));
            let Some(ended) = going.ended() else { return };
            let stood = (now - ended.max(facts.lead.time)) * if is_hunt { 3.0 } else { 2.0 };
            self.look_about(who, at, stood);
            if stood > LOOKS_ABOUT {
                (search.scout, search.visited) = (None, Some(facts.lead.time));
                self.cue(who, Moment::Search, facts.lead.cause);
            }
        } else if let Some(post) = member.beat.post {
            let task = if member.beat.is_lookout { Task::Watch } else { Task::HoldExit };
            match self.hold(who, task, &post, pace) {
                Going::Failed(_) => self.crew.members[who].beat.post = None,
                Going::Arrived(time) if time == now && task == Task::HoldExit => {
                    self.cue(who, Moment::HoldExit, facts.lead.cause)
                }
                _ => {}
            }
        } else if let Some(spot) = body {
            let going = self.send(who, Task::Search, spot, Pace::Run, None);
            self.crew.members[who].beat.has_come = going.ended().is_some();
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

    /// Where the body is, if the search is about one that this guard has yet to come to.
    fn body_to_attend(&mut self, who: usize, facts: &Facts) -> Option<[f64; 3]> {
        let (member, at) = (&self.crew.members[who], facts.lead.at);
        if member.beat.has_come || !member.archetype.moves || !self.crew.changes.is_body(facts.lead.subject) {
            return None;
        }
        let has_come = apart(member.at(), at) <= ATTENDS && self.has_line(member.at(), at);
        self.crew.members[who].beat.has_come = has_come;
        self.footing(at).filter(|_| !has_come)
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
