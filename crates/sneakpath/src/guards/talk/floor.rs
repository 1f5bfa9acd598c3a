//! Who is speaking. Guards in earshot of each other speak one at a time, and an urgent line cuts off a lesser one.

use super::*;
use crate::guards::playbook::script::Line;

/// Seconds of silence after each line.
pub(super) const BREATH: f64 = 0.3;
/// Seconds that a line takes besides its letters.
const ONSET: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Urgency {
    Idle,
    Wary,
    Alarmed,
    Fighting,
}

impl Mood {
    pub(super) fn urgency(self) -> Urgency {
        match self {
            Self::Calm | Self::OnEdge => Urgency::Wary,
            Self::Sure | Self::Hunting => Urgency::Alarmed,
            Self::Combat => Urgency::Fighting,
        }
    }
}

/// A line that is being said, or the breath after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Saying {
    guard: ObserverId,
    text: String,
    until: f64,
    urgency: Urgency,
}

impl Guards {
    pub(in crate::guards) fn saying(&self, who: usize) -> Option<&str> {
        let id = self.crew.members[who].id;
        let saying = self.crew.chatter.sayings.iter().find(|saying| saying.guard == id)?;
        (self.now() < saying.until).then_some(&saying.text)
    }

    /// Clears away the lines that are over, and those of guards who have gone.
    pub(super) fn end_lines(&mut self) {
        let now = self.now();
        self.cut(|guards, saying| now >= saying.until + BREATH || guards.index(saying.guard).is_err());
    }

    fn is_heard_by(&self, saying: &Saying, who: usize) -> bool {
        self.index(saying.guard).is_ok_and(|speaker| self.is_in_earshot(speaker, who))
    }

    pub(super) fn is_in_earshot(&self, a: usize, b: usize) -> bool {
        apart(self.crew.members[a].at(), self.crew.members[b].at()) <= self.playbook.tuning().earshot
    }

    /// Whether nobody in earshot is saying anything as urgent.
    pub(super) fn has_floor(&self, who: usize, urgency: Urgency) -> bool {
        !self
            .crew
            .chatter
            .sayings
            .iter()
            .any(|saying| saying.urgency >= urgency && self.is_heard_by(saying, who))
    }

    /// Begins a line, cutting off any other in earshot, and gives the time at which it ends.
    pub(super) fn say(&mut self, who: usize, line: &Line, tier: Option<u8>, urgency: Urgency) -> f64 {
        // A chat carries on while someone mutters in another room.
        let area = |guards: &Self, who: usize| guards.world.areas()?.area_at(guards.crew.members[who].at());
        self.cut(|guards, saying| {
            let is_elsewhere =
                || guards.index(saying.guard).is_ok_and(|speaker| area(guards, speaker) != area(guards, who));
            guards.is_heard_by(saying, who)
                && !(saying.urgency == Urgency::Idle && urgency == Urgency::Wary && is_elsewhere())
        });
        let Line { text, key, seconds, .. } = line.clone();
        let seconds =
            seconds.unwrap_or(ONSET + text.chars().count() as f64 / self.playbook.tuning().talk_speed);
        let (guard, until) = (self.crew.members[who].id, self.now() + seconds);
        self.crew.chatter.sayings.push(Saying { guard, text: text.clone(), until, urgency });
        self.tell(who, GuardEventKind::Said { text, key, tier, seconds });
        until
    }

    /// Cuts off whatever idle line one of these guards is saying.
    pub(super) fn hush(&mut self, pair: [ObserverId; 2]) {
        self.cut(|_, saying| saying.urgency == Urgency::Idle && pair.contains(&saying.guard));
    }

    /// Whether a guard is in the middle of an idle line.
    pub(super) fn is_chatting(&self, guard: ObserverId) -> bool {
        self.crew
            .chatter
            .sayings
            .iter()
            .any(|saying| saying.guard == guard && saying.urgency == Urgency::Idle)
    }

    fn cut(&mut self, is_over: impl Fn(&Self, &Saying) -> bool) {
        let (mut sayings, time) = (std::mem::take(&mut self.crew.chatter.sayings), self.now());
        sayings.retain(|saying| {
            let is_over = is_over(self, saying);
            if is_over && time < saying.until {
                self.crew.untold.push(GuardEvent { time, guard: saying.guard, kind: GuardEventKind::CutOff });
            }
            !is_over
        });
        self.crew.chatter.sayings = sayings;
    }
}
