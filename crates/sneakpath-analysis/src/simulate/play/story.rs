//! A run in words, for the timeline and for the captions of pictures.

use sneakpath::guards::{Call, Cause, Changed, Chat, GuardEventKind, Stage, Task};
use sneakpath::{EventKind, Level};

use super::json::changed;
use super::{Happening, Play, PlayEvent, PlayerAction, place};

/// A guard's shots, or its calls, are told once for as long as they come no further apart than this, in seconds.
const PAUSE: f64 = 8.0;

/// A task that gives way to another within this many seconds is too brief to see, and is not told.
const FLEETING: f64 = 0.5;

/// How speech begins, which has a line to itself.
const SAYS: &str = "says \"";

/// What one person did at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// When.
    pub time: f64,
    /// The guard's index in the level, or `None` for the player.
    pub guard: Option<usize>,
    /// What, to follow their name.
    pub text: String,
    /// How much it matters to the story, from 1 to 10.
    #[doc(hidden)]
    pub weight: u8,
}

impl Play {
    /// The events in words. `level` must be the one played.
    pub fn story(&self, level: &Level) -> Vec<Line> {
        let (mut lines, mut repeats) = (Vec::<Line>::new(), vec![[f64::NEG_INFINITY; 3]; self.guards.len()]);
        let mut stages = vec![Stage::Unaware; self.guards.len()];
        // A new stage is the reason for a new task, so it is told first.
        let mut events: Vec<&PlayEvent> = self.lasting_events();
        let is_task = |event: &PlayEvent| matches!(event.what, Happening::Guard(GuardEventKind::Task { .. }));
        events
            .chunk_by_mut(|a, b| a.time == b.time)
            .for_each(|at_once| at_once.sort_by_key(|event| is_task(event)));
        for event @ &PlayEvent { time, guard, .. } in events {
            if event.what == Happening::Guard(GuardEventKind::CutOff) {
                let spoken =
                    lines.iter_mut().rfind(|line| line.guard == guard && line.text.starts_with(SAYS));
                spoken.into_iter().for_each(|line| line.text += " (cut off)");
            }
            let repeat = match event.what {
                Happening::Fired => Some(0),
                Happening::Guard(GuardEventKind::Called { by }) => Some(1 + usize::from(by == Call::Radio)),
                _ => None,
            };
            let last =
                guard.zip(repeat).map(|(guard, kind)| std::mem::replace(&mut repeats[guard][kind], time));
            let Some((weight, text)) =
                words(self, level, event).filter(|_| last.is_none_or(|last| time - last > PAUSE))
            else {
                continue;
            };
            if let (Some(guard), Happening::Guard(GuardEventKind::Stage { to, .. })) = (guard, &event.what) {
                stages[guard] = *to;
            }
            let is_small_talk =
                matches!(event.what, Happening::Guard(GuardEventKind::Said { tier: None, .. }))
                    && guard.is_some_and(|guard| stages[guard] == Stage::Unaware);
            let weight = if is_small_talk { 1 } else { weight };
            let at_once = lines.iter_mut().rev().take_while(|line| time - line.time < 0.02);
            match at_once
                .into_iter()
                .find(|line| line.guard == guard && !line.text.starts_with(SAYS) && !text.starts_with(SAYS))
            {
                // A caption may have room for the start of a line only.
                Some(line) if weight == 10 => {
                    (line.text, line.weight) = (format!("{text}; {}", line.text), weight)
                }
                Some(line) => {
                    (line.text, line.weight) = (format!("{}; {text}", line.text), line.weight.max(weight))
                }
                None => lines.push(Line { time, guard, text, weight }),
            }
        }
        lines
    }

    /// Every event but fleeting tasks, and the return from one to the task before.
    fn lasting_events(&self) -> Vec<&PlayEvent> {
        let task = |event: &PlayEvent| match event.what {
            Happening::Guard(GuardEventKind::Task { to, .. }) => event.guard.map(|guard| (guard, to)),
            _ => None,
        };
        let mut next = vec![f64::INFINITY; self.guards.len()];
        let lasts = |event: &&PlayEvent| {
            task(event).is_none_or(|(guard, _)| {
                std::mem::replace(&mut next[guard], event.time) - event.time >= FLEETING
            })
        };
        let mut events: Vec<&PlayEvent> = self.events.iter().rev().filter(lasts).collect();
        events.reverse();
        let mut told = vec![Task::Patrol; self.guards.len()];
        events.retain(|event| {
            task(event).is_none_or(|(guard, to)| std::mem::replace(&mut told[guard], to) != to)
        });
        events
    }

    /// The outcome in two sentences.
    pub fn summary(&self) -> String {
        let first = self
            .guards
            .iter()
            .find(|guard| guard.noticed_at.is_some() && guard.noticed_at == self.noticed_at);
        let noticed = match first.zip(self.noticed_at) {
            Some((guard, time)) => format!("{} notices the player at {time:.1} s.", guard.name),
            None => "Nobody notices the player.".to_owned(),
        };
        let busy = self
            .guards
            .iter()
            .filter(|guard| guard.last.is_some_and(|(_, task)| task != Task::Patrol))
            .count();
        let down = self.guards.iter().filter(|guard| guard.last.is_none()).count();
        let guards =
            |count: usize| if count == 1 { "1 guard is".to_owned() } else { format!("{count} guards are") };
        let end = match (busy, down) {
            (0, 0) => "every guard is at its routine".to_owned(),
            (0, _) if down == self.guards.len() => "every guard is down".to_owned(),
            (0, _) => format!("{} down, and the rest are at their routine", guards(down)),
            (_, 0) => format!("{} still busy", guards(busy)),
            _ => format!("{} down, and {} still busy", guards(down), guards(busy)),
        };
        format!("{noticed} After {:.1} s {end}.", self.duration)
    }
}

fn words(play: &Play, level: &Level, event: &PlayEvent) -> Option<(u8, String)> {
    Some(match &event.what {
        Happening::Player(deed) => deed_words(level, deed),
        Happening::Guard(kind) => guard_words(play, level, kind)?,
        Happening::Sensed(EventKind::Spotted { .. }) => (7, "spots the player".to_owned()),
        Happening::Sensed(EventKind::Lost { at, .. }) => {
            (3, format!("loses the player at {}", place(level, *at)))
        }
        Happening::Sensed(_) => return None,
        Happening::Fired => (3, "opens fire".to_owned()),
    })
}

fn deed_words(level: &Level, deed: &PlayerAction) -> (u8, String) {
    let def = level.def();
    match *deed {
        PlayerAction::Go { to, ref stance } => (2, format!("goes to {} ({stance})", place(level, to))),
        PlayerAction::Throw { to } => (9, format!("throws something to {}", place(level, to))),
        PlayerAction::Door { door, open: true } => (8, format!("opens \"{}\"", def.doors[door].name)),
        PlayerAction::Door { door, .. } => (3, format!("shuts \"{}\"", def.doors[door].name)),
        PlayerAction::Light { light, on } => {
            (8, format!("switches \"{}\" {}", def.lights[light].name, if on { "on" } else { "off" }))
        }
        PlayerAction::Window { broke, .. } => {
            (8, format!("{} a window", if broke { "breaks" } else { "opens" }))
        }
        PlayerAction::TakeDown { guard, by_shot } => {
            (10, format!("{} {}", if by_shot { "shoots" } else { "takes down" }, def.guards[guard].name))
        }
        PlayerAction::Fire => (9, "fires".to_owned()),
        PlayerAction::Leave => (2, "leaves the level".to_owned()),
    }
}

fn guard_words(play: &Play, level: &Level, kind: &GuardEventKind) -> Option<(u8, String)> {
    Some(match kind {
        GuardEventKind::Stage { from, to, cause } => {
            let stage = match to {
                Stage::Unaware => "is calm again",
                Stage::OnEdge => "stays on edge",
                Stage::Suspicious => "is suspicious",
                Stage::Sure => "is sure someone is here",
                Stage::Hunting => "is hunting",
                Stage::Combat => "is in combat",
                other => other.name(),
            };
            let why = cause.filter(|_| to > from).map(|cause| format!(" ({})", cause_words(cause)));
            (if to > from { 6 } else { 4 }, format!("{stage}{}", why.unwrap_or_default()))
        }
        GuardEventKind::Task { to, .. } => {
            let (weight, text) = match to {
                Task::Patrol => (3, "is back at its routine"),
                Task::Return => (4, "heads back"),
                Task::Watch => (2, "watches"),
                Task::Investigate => (6, "goes to look"),
                Task::Search => (6, "searches"),
                Task::HoldExit => (5, "holds an exit"),
                Task::Engage => (4, "engages"),
                Task::Flank => (6, "flanks"),
                Task::Enter => (6, "makes ready to go in"),
                Task::Suppress => (6, "lays down covering fire"),
                Task::FallBack => (6, "falls back"),
                other => (4, other.name()),
            };
            (weight, text.to_owned())
        }
        GuardEventKind::Called { by: Call::Radio } => (2, "radios the others".to_owned()),
        GuardEventKind::Called { .. } => (3, "shouts".to_owned()),
        GuardEventKind::Claimed { what, at } => match changed(level, *what) {
            (_, Some(name)) => (9, format!("notices \"{name}\"")),
            ("window", _) => (9, format!("notices the window at {}", place(level, *at))),
            (kind, _) => (9, format!("finds a {kind} at {}", place(level, *at))),
        },
        GuardEventKind::Restored { what, to } => match *what {
            Changed::Door(door) => (8, deed_words(level, &PlayerAction::Door { door, open: *to }).1),
            Changed::Light(light) => deed_words(level, &PlayerAction::Light { light, on: *to }),
            _ => return None,
        },
        GuardEventKind::GroupBegan { behaviour, is_again, place, .. } => {
            let (again, place) =
                (if *is_again { " again" } else { "" }, place.as_ref().map(|tag| format!(" ({tag})")));
            (10, format!("leads \"{}\"{again}{}", behaviour.name(), place.unwrap_or_default()))
        }
        GuardEventKind::Said { text, tier, .. } => {
            (if tier.is_some() { 6 } else { 4 }, format!("{SAYS}{text}\""))
        }
        GuardEventKind::Conversation { name, with, turn, .. } => {
            let (weight, verb) = match turn {
                Chat::Began => (6, "begins"),
                Chat::Paused => (2, "pauses"),
                Chat::BrokenOff => (8, "breaks off"),
                Chat::Rejoined => (9, "takes up"),
                _ => (2, "ends"),
            };
            (weight, format!("{verb} the conversation \"{name}\" with {}", play.name_of(*with)))
        }
        GuardEventKind::GroupLed { behaviour } => (5, format!("takes over \"{}\"", behaviour.name())),
        GuardEventKind::GroupEnded { behaviour } => (3, format!("no longer leads \"{}\"", behaviour.name())),
        _ => return None,
    })
}

fn cause_words(cause: Cause) -> &'static str {
    match cause {
        Cause::Sight => "saw something",
        Cause::Footsteps => "heard steps",
        Cause::Noise => "heard a noise",
        Cause::Voice => "heard a voice",
        Cause::Smell => "smelt something",
        Cause::Gunfire => "heard a shot",
        Cause::Missing => "a missing partner",
        Cause::Ally => "another guard",
        Cause::Door => "a door",
        Cause::Window => "a window",
        Cause::Light => "a light",
        Cause::Body => "a body",
        other => other.name(),
    }
}
