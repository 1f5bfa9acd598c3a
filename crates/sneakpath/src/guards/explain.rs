//! Why a guard is doing what it is.

use std::fmt;

use super::*;
use crate::Subject;

/// What a guard is following up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Belief {
    /// What set it off.
    pub cause: Cause,
    /// What it is about. [`World::explain`] says more of a target.
    pub subject: Subject,
    /// Where it believes that was.
    pub at: [f64; 3],
    /// When, in the world's seconds.
    pub time: f64,
    /// Whether it sees that now.
    pub in_sight: bool,
}

/// A guard's state of mind, from [`Guards::explain`]. It prints as a few sentences, whose words may change.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Account {
    /// How alarmed it is.
    pub stage: Stage,
    /// What it is following up.
    pub belief: Option<Belief>,
    /// Its part.
    pub task: Task,
    /// When it took that up, in the world's seconds.
    pub since: f64,
    /// What it should do with its body.
    pub act: Act,
    /// The others who are following up the same thing.
    pub with: Vec<ObserverId>,
    /// What they are doing together, and who leads that.
    pub group: Option<(Behaviour, ObserverId)>,
    /// The name of the conversation that it has begun and not ended, with whom, and its last turn.
    pub conversation: Option<(String, ObserverId, Chat)>,
    /// The alarms that it is about to raise, each with the seconds that are left to silence it in.
    pub calls: Vec<(Call, f64)>,
    /// The changes that it was the first to notice, and has yet to deal with.
    pub claims: Vec<Changed>,
    words: String,
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words)
    }
}

impl Guards {
    /// Says what a guard believes, what it is doing about that, and with whom.
    pub fn explain(&self, guard: ObserverId) -> Result<Account, Error> {
        let who = self.index(guard)?;
        let member @ &Member { stage, lead, task, since, act, case, .. } = &self.crew.members[who];
        let belief = lead.map(|lead| {
            let leads::Lead { cause, subject, at, time, in_sight, .. } = lead;
            Belief { cause, subject, at, time, in_sight }
        });
        let others = self.crew.members.iter().filter(|other| case.is_some() && other.case == case);
        let with = others.map(|other| other.id).filter(|&id| id != guard && self.index(id).is_ok()).collect();
        let due = [Call::Shout, Call::Radio].into_iter().zip(member.calls.due);
        let calls = due.filter_map(|(by, due)| Some((by, (due? - self.now()).max(0.0)))).collect();
        let claims = self.crew.changes.open.iter().filter(|change| change.witness == Some(guard));
        let claims = claims.map(|change| change.what).collect();
        let group =
            self.crew.cases.iter().find(|own| Some(own.facts.number) == case).and_then(Case::behaviour);
        let conversation = self.conversation_of(guard);
        let account = Account {
            group,
            conversation,
            stage,
            belief,
            task,
            since,
            act,
            with,
            calls,
            claims,
            words: String::new(),
        };
        Ok(Account { words: self.in_words(who, &account).join(" "), ..account })
    }

    fn in_words(&self, who: usize, account: &Account) -> Vec<String> {
        let name = self.name_of(self.crew.members[who].id);
        let mut sentences = vec![format!("{name} {}.", mood(account.stage))];
        sentences.extend(account.belief.map(|belief| {
            let (cause, at) = (reason(belief.cause), point(belief.at));
            match belief.in_sight {
                true => format!("It {cause} at {at}, and has that in sight."),
                false => format!("It {cause} at {at}, {:.1} s ago.", self.now() - belief.time),
            }
        }));
        let body = match account.act {
            Act::Patrol => String::new(),
            Act::Go { to, speed, .. } => format!(", and is going to {} at {speed:.1} m/s", point(to)),
            Act::Look { at } => format!(", and is looking at {}", point(at)),
            Act::Hold { facing, .. } => format!(", and is in position, facing {}", point(facing)),
            Act::Suppress { at } => format!(", and is firing at {}", point(at)),
            Act::Restore { what, .. } => format!(", and is putting {} back", self.thing(what)),
        };
        let lasted = self.now() - account.since;
        sentences.push(format!("It has been {} for {lasted:.1} s{body}.", doing(account.task)));
        if !account.with.is_empty() {
            let names: Vec<String> = account.with.iter().map(|&id| self.name_of(id)).collect();
            sentences.push(format!("It is working with {}.", names.join(", ")));
        }
        sentences.extend(account.group.map(|(behaviour, leader)| {
            format!("They are {}, led by {}.", together(behaviour), self.name_of(leader))
        }));
        sentences.extend(account.conversation.iter().map(|(name, with, turn)| {
            let state = match turn {
                Chat::Paused => "has paused",
                Chat::BrokenOff => "has broken off",
                _ => "is having",
            };
            format!("It {state} the conversation \"{name}\" with {}.", self.name_of(*with))
        }));
        let claim = |&what: &Changed| format!("It was the first to notice {}.", self.thing(what));
        sentences.extend(account.claims.iter().map(claim));
        sentences
            .extend(account.calls.iter().map(|(by, left)| format!("It will {} in {left:.1} s.", by.name())));
        sentences.extend(self.saying(who).map(|line| format!("It is saying \"{line}\"")));
        sentences
    }

    /// A level's guard goes by its name, and any other by its profile and place.
    fn name_of(&self, id: ObserverId) -> String {
        self.world.guard_name(id).map(str::to_owned).unwrap_or_else(|| {
            match self.world.profile_name(id).zip(self.world.posture(id)) {
                Some((profile, posture)) => format!("{profile} at {}", point(posture.at)),
                None => "a guard who has gone".to_owned(),
            }
        })
    }

    fn thing(&self, what: Changed) -> String {
        let def = self.world.level().map(|level| level.def());
        let (kind, index, name) = match what {
            Changed::Door(door) => ("door", door, def.and_then(|def| Some(&def.doors.get(door)?.name))),
            Changed::Light(light) => ("light", light, def.and_then(|def| Some(&def.lights.get(light)?.name))),
            Changed::Window(window) => ("window", window, None),
            Changed::Body(_) => return "a body".to_owned(),
        };
        name.map_or_else(|| format!("{kind} {index}"), |name| format!("{kind} \"{name}\""))
    }
}

fn point([x, y, z]: [f64; 3]) -> String {
    if z.abs() < 0.05 { format!("[{x:.1}, {y:.1}]") } else { format!("[{x:.1}, {y:.1}, {z:.1}]") }
}

fn mood(stage: Stage) -> &'static str {
    match stage {
        Stage::Unaware => "is unaware",
        Stage::OnEdge => "is on edge after an alarm",
        Stage::Suspicious => "is suspicious",
        Stage::Sure => "is sure that someone is here",
        Stage::Hunting => "is hunting an enemy",
        Stage::Combat => "is in combat",
    }
}

fn reason(cause: Cause) -> &'static str {
    match cause {
        Cause::Sight => "saw something",
        Cause::Footsteps => "heard steps",
        Cause::Noise => "heard a noise",
        Cause::Voice => "heard a voice",
        Cause::Smell => "smelt something",
        Cause::Gunfire => "heard a shot",
        Cause::Door => "noticed a door",
        Cause::Window => "noticed a window",
        Cause::Light => "noticed a light",
        Cause::Body => "found a body",
        Cause::Missing => "missed its partner",
        Cause::Ally => "learnt from another guard of something",
    }
}

fn doing(task: Task) -> &'static str {
    match task {
        Task::Patrol => "at its routine",
        Task::Return => "going back to its routine",
        Task::Watch => "watching",
        Task::Investigate => "investigating",
        Task::Search => "searching",
        Task::HoldExit => "holding an exit",
        Task::Engage => "fighting",
        Task::Flank => "flanking",
        Task::Enter => "entering a room with the others",
        Task::Suppress => "covering the others",
        Task::FallBack => "falling back",
    }
}

fn together(behaviour: Behaviour) -> &'static str {
    match behaviour {
        Behaviour::Unreachable => "covering the exits of a place that they cannot reach",
        Behaviour::Retreat => "retreating",
        Behaviour::Flank => "flanking",
        Behaviour::Cornered => "holding the way out of a dead end",
        Behaviour::RoomEntry => "entering a room",
    }
}
