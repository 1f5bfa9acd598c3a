//! What each guard is following up, from its own senses, and so where it stands on the ladder.

use serde::{Deserialize, Serialize};

use super::talk::Moment;
use super::*;
use crate::{Alertness, Awareness, EventKind, Sense, SenseLink, SoundKind, Subject, TargetKind};

/// Word of an enemy's place that is older than this, in seconds, starts a hunt and not a fight.
const FRESH: f64 = 3.0;

/// The one thing that a guard is following up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Lead {
    pub subject: Subject,
    pub cause: Cause,
    /// From `Suspicious` up.
    pub stage: Stage,
    /// Where it believes the thing was, and when.
    pub at: [f64; 3],
    pub time: f64,
    /// Where to look from here: `at`, or the opening that a sound came through.
    pub towards: [f64; 3],
    pub is_first_hand: bool,
    pub in_sight: bool,
    /// Whether it has changed since the guards were last sorted into cases.
    pub is_new: bool,
}

/// What a guard has already taken in, so that only news moves it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Heeded {
    links: Vec<(Subject, Awareness, f64)>,
    /// The last lead that each object gave it at first hand, and by hearsay.
    objects: Vec<Lead>,
    /// The last thing that it heard, and from where.
    sound: Option<(Subject, SoundKind, [f64; 3])>,
    /// The time of the last lead that it was done with. Hearsay from before then is old news.
    done: Option<f64>,
}

impl Guards {
    pub(super) fn take_in_sounds(&mut self) {
        for event in self.world.events() {
            if let (EventKind::Heard { sound, subject, at, .. }, Ok(who)) =
                (event.kind, self.index(event.observer))
            {
                self.crew.members[who].heeded.sound = Some((subject, sound, at));
            }
        }
    }

    pub(super) fn take_in_links(&mut self, who: usize) {
        let (id, mut best) = (self.crew.members[who].id, None::<Lead>);
        if let Some(lead) = &mut self.crew.members[who].lead {
            lead.in_sight = self.world.link(id, lead.subject).is_some_and(|link| link.in_sight);
        }
        for link in self.world.links(id).filter(|link| link.awareness > Awareness::Unaware) {
            let lead = self.lead_of(who, &link);
            best = best
                .into_iter()
                .chain(lead)
                .max_by(|a, b| a.stage.cmp(&b.stage).then(a.time.total_cmp(&b.time)));
        }
        let heeded = &mut self.crew.members[who].heeded.links;
        heeded.clear();
        heeded.extend(self.world.links(id).map(|link| (link.subject, link.awareness, link.time)));
        if let Some(lead) = best {
            self.follow(who, lead);
        }
    }

    /// What a link calls for, if there is news in it.
    fn lead_of(&self, who: usize, link: &SenseLink) -> Option<Lead> {
        let Member { heeded, lead: old, worst, .. } = &self.crew.members[who];
        let before = heeded.links.iter().find(|(subject, ..)| *subject == link.subject);
        let rose = before.is_none_or(|before| link.awareness > before.1);
        let kind = match link.subject {
            Subject::Target(target) => self.world.target(target).map(|target| target.kind),
            _ => None,
        };
        // An object stays where it is, so a longer look at it is no news.
        let moved = kind != Some(TargetKind::Object) && before.is_some_and(|before| link.time > before.2);
        let is_first_hand = !matches!(link.sense, Sense::Speech | Sense::Observation);
        if !(rose || moved) || !is_first_hand && heeded.done.is_some_and(|done| link.time <= done) {
            return None;
        }
        let sound = heeded.sound.filter(|sound| sound.0 == link.subject && link.sense == Sense::Hearing);
        let is_sure = link.awareness >= Awareness::Convinced;
        // To a guard who is already searching, a body is news once, and only when it knows it for one.
        let is_searching = old.is_some_and(|old| old.stage >= Stage::Sure);
        let changes = &self.crew.changes;
        if is_first_hand
            && is_searching
            && changes.is_body(link.subject)
            && (!is_sure || changes.is_found(link.subject))
        {
            return None;
        }
        let cause = match (link.sense, sound.map(|sound| sound.1)) {
            _ if !is_first_hand => Cause::Ally,
            (Sense::Sight | Sense::FreeKnowledge, _)
                if is_sure && self.crew.changes.is_body(link.subject) =>
            {
                Cause::Body
            }
            (Sense::Sight | Sense::FreeKnowledge, _) => Cause::Sight,
            (Sense::Smell, _) => Cause::Smell,
            (_, Some(SoundKind::Footstep)) => Cause::Footsteps,
            (_, Some(SoundKind::Speech)) => Cause::Voice,
            (_, Some(SoundKind::Gunfire)) => Cause::Gunfire,
            _ => Cause::Noise,
        };
        let is_enemy =
            link.awareness == Awareness::Certain && kind.is_some_and(|kind| kind != TargetKind::Object);
        let is_placed = link.in_sight
            || old.is_some_and(|old| old.stage == Stage::Combat && old.subject == link.subject)
            || matches!(link.sense, Sense::Speech | Sense::Game) && self.now() - link.time < FRESH;
        let is_litter = kind == Some(TargetKind::Object) && !self.crew.changes.is_body(link.subject);
        let stage = match () {
            () if is_enemy && is_placed => Stage::Combat,
            () if is_enemy || cause == Cause::Gunfire => Stage::Hunting,
            () if !is_sure || is_litter => Stage::Suspicious,
            () if *worst >= Stage::Hunting => Stage::Hunting,
            () => Stage::Sure,
        };
        let SenseLink { subject, at, time, in_sight, .. } = *link;
        // Or a body that keeps coming into view would keep a search going for ever.
        let is_old = |old: &Lead| {
            let is_no_more = stage <= old.stage && is_first_hand <= old.is_first_hand;
            old.subject == subject && is_no_more && apart(at, old.at) < 2.0
        };
        if heeded.objects.iter().any(is_old) {
            return None;
        }
        let towards = sound.map_or(at, |sound| sound.2);
        Some(Lead { subject, cause, stage, at, time, towards, is_first_hand, in_sight, is_new: true })
    }

    /// Takes up a lead, unless the guard has a better one. A small sign in the middle of a search moves the search.
    fn follow(&mut self, who: usize, new: Lead) {
        let old = self.crew.members[who].lead;
        let is_worse = |old: Lead| {
            new.stage <= old.stage && new.time < old.time
                || old.stage == Stage::Combat
                    && new.subject != old.subject
                    && (old.in_sight || new.stage < old.stage)
                || old.stage > new.stage && !new.is_first_hand && new.subject != old.subject
        };
        if old.is_some_and(is_worse) {
            return;
        }
        let is_object = |subject| {
            let Subject::Target(target) = subject else { return false };
            self.world.target(target).is_some_and(|target| target.kind == TargetKind::Object)
        };
        if is_object(new.subject) {
            let objects = &mut self.crew.members[who].heeded.objects;
            let is_replaced =
                |old: &Lead| (old.subject, old.is_first_hand) == (new.subject, new.is_first_hand);
            objects.retain(|old| is_object(old.subject) && !is_replaced(old));
            objects.push(new);
        }
        let lead = Lead { stage: old.map_or(new.stage, |old| old.stage.max(new.stage)), ..new };
        self.crew.members[who].lead = Some(lead);
        if old.is_none_or(|old| {
            lead.stage > old.stage || lead.cause != old.cause && lead.time > old.time + FRESH
        }) {
            self.cue(who, Moment::Notice, lead.cause);
        }
        if lead.cause == Cause::Body {
            self.claim_body(who, lead.subject);
        }
        self.plan_calls(who, &lead);
    }

    /// Makes a guard suspicious, or sure, of a place for a reason that its senses do not know of.
    pub(super) fn suspect(&mut self, who: usize, cause: Cause, stage: Stage, at: [f64; 3]) {
        let (id, subject, time) = (self.crew.members[who].id, self.world.new_place(), self.now());
        let awareness = if stage >= Stage::Sure { Awareness::Convinced } else { Awareness::Suspicious };
        if self.world.set_link(id, subject, awareness, at).is_ok() {
            self.crew.members[who].heeded.links.push((subject, awareness, time));
            let (is_first_hand, in_sight, is_new) = (true, false, true);
            self.follow(
                who,
                Lead { subject, cause, stage, at, time, towards: at, is_first_hand, in_sight, is_new },
            );
        }
    }

    /// Ends a guard's part in its case. It goes back to its routine.
    pub(super) fn stand_down(&mut self, who: usize) {
        let member = &mut self.crew.members[who];
        member.heeded.done = member.lead.take().map(|lead| lead.time).or(member.heeded.done);
        member.case = None;
    }

    /// Puts a guard on the rung that its lead calls for, and keeps its senses as sharp as that.
    pub(super) fn climb(&mut self, who: usize) {
        let Member { id, lead, worst, stage: from, .. } = self.crew.members[who];
        let to =
            lead.map_or(if worst >= Stage::Sure { Stage::OnEdge } else { Stage::Unaware }, |lead| lead.stage);
        if to != from {
            (self.crew.members[who].stage, self.crew.members[who].worst) = (to, worst.max(to));
            self.tell(who, GuardEventKind::Stage { from, to, cause: lead.map(|lead| lead.cause) });
            let least = match to {
                _ if !self.crew.members[who].archetype.moves => Alertness::Idle,
                Stage::Unaware => Alertness::Idle,
                Stage::OnEdge | Stage::Suspicious => Alertness::Wary,
                Stage::Sure | Stage::Hunting => Alertness::Searching,
                Stage::Combat => Alertness::Combat,
            };
            self.world.hold_alertness(id, least);
        }
    }
}
