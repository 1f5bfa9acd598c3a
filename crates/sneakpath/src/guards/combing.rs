//! Searching by the probability map: keeping it up to date, and choosing from it where to go and to look.

use super::cases::Facts;
use super::member::Pace;
use super::search::{Beat, Search};
use super::step::Sight;
use super::*;
use crate::nav::Quarry;
use crate::runtime::Glance;
use crate::world::geometry::plane::V;
use crate::{Subject, TargetKind};

/// Seconds between a guard's looks at the probability map, and the metres that they reach.
const LOOK: f64 = 0.25;
const LOOK_REACH: f64 = 14.0;
/// No look counts for more than this, so that there is always a likeliest place left.
const SUREST: f64 = 0.9;
/// The seconds' start that someone is taken to have had, who has left only a trace or a noise.
const LONG_GONE: f64 = 15.0;
/// A meter that fills in t seconds is sure to notice by then, which a steady chance of 1 / t a second understates.
const KEENNESS: f64 = 1.5;
/// Seconds between choices of where to turn the head, and the metres that count towards them.
const GAZES: f64 = 0.4;
const GAZE_REACH: f64 = 12.0;
/// The fewest seconds between a searcher's changes of mind.
const RETHINKS: f64 = 0.8;

impl Guards {
    pub(super) fn update_chances(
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
            let was_there = matches!(facts.lead.subject, Subject::Target(target) if self.world.target(target).is_some_and(|target| target.kind != TargetKind::Object));
            let start = if was_there || facts.lead.cause == Cause::Gunfire { 0.0 } else { LONG_GONE };
            let run = if facts.lead.stage == Stage::Hunting { 16.0 } else { 12.0 };
            if self
                .whereabouts
                .restart(&self.map, spot, Quarry { run, restlessness: 0.03, ..Quarry::default() })
                .is_err()
            {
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
                let found = |at| (KEENNESS * LOOK.max(seconds) * glance.at_hider(at, sight)).min(SUREST);
                self.whereabouts.clear_places(near, reach, least, found);
                if member.beat.post.is_none()
                    && member.beat.gaze.is_none_or(|gaze| self.now() - gaze.1 > GAZES)
                {
                    let gaze = self.best_gaze(member, &glance, sight).map(|at| (at, self.now()));
                    self.crew.members[who].beat.gaze = gaze;
                }
            }
        }
    }

    /// The way that a guard can turn its head to see the most of what is left. `None` if little is in sight.
    fn best_gaze(&self, member: &Member, glance: &Glance, sight: Sight) -> Option<[f64; 3]> {
        const SECTORS: usize = 12;
        let (from, mut sectors) = (member.at(), [0.0; SECTORS]);
        let (left, reach) = (self.whereabouts.remaining(), glance.reach().min(GAZE_REACH));
        let is_walking = matches!(member.act, Act::Go { .. });
        self.whereabouts.each_patch(V::from_slice(&from), reach, (left * 1e-3) as f32, |at, chance| {
            let heading = heading_to(from, at);
            let is_behind = is_walking && turn(member.posture.heading, heading).abs() > 110.0;
            if !is_behind && glance.is_clear([at[0], at[1], at[2] + 0.8], sight) {
                let sector = (heading.rem_euclid(360.0) / 360.0 * SECTORS as f64) as usize % SECTORS;
                sectors[sector] += f64::from(chance) * (1.2 - apart(from, at) / reach);
            }
        });
        let worth =
            |i: usize| sectors[i] + 0.6 * (sectors[(i + 1) % SECTORS] + sectors[(i + SECTORS - 1) % SECTORS]);
        let best = (0..SECTORS).max_by(|&a, &b| worth(a).total_cmp(&worth(b)))?;
        (worth(best) > 0.003 * left).then(|| ahead(from, (best as f64 + 0.5) * 360.0 / SECTORS as f64, 30.0))
    }

    /// Goes to the best place that is left, until that is ruled out. With nothing likelier to look at on the
    /// way, it sweeps its head from side to side.
    pub(super) fn comb(
        &mut self,
        who: usize,
        otherwise: [f64; 3],
        team: &[usize],
        is_hunt: bool,
        plans: &mut u32,
    ) {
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
            self.crew.members[who].beat =
                Beat { post: None, place, chose: Some(now), ..self.crew.members[who].beat };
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
        if self
            .send(
                who,
                Task::Search,
                to,
                pace,
                self.crew.members[who].beat.gaze.map(|gaze| gaze.0).or(Some(ahead(at, heading + sweep, 5.0))),
            )
            .ended()
            .is_some()
        {
            // It has been there, or never will be.
            self.whereabouts.clear_places(V::from_slice(&to), 0.8, 0.0, |at| f64::from(apart(at, to) <= 0.8));
        }
    }
}
