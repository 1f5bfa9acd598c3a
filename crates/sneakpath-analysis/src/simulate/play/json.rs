//! A run against guards who react, as the JSON that scripts read.

use serde_json::{Value, json};
use sneakpath::guards::{Changed, GuardEventKind};
use sneakpath::{EventKind, Level};

use super::{Happening, Play, PlayEvent, PlayerAction};
use crate::simulate::json::sense_name;

impl Play {
    /// One object on one line, in version 1 of the format. `level` must be the one played.
    pub fn to_json(&self, level: &Level) -> String {
        let guards = self.guards.iter().map(|guard| {
            let (stage, task) = guard.last.map(|(stage, task)| (stage.name(), task.name())).unzip();
            json!({
                "name": guard.name, "noticed_at": guard.noticed_at, "highest": guard.highest.name(),
                "down": guard.last.is_none(), "stage": stage, "task": task,
            })
        });
        let events =
            self.events.iter().filter_map(|event| self.event(level, event)).map(|event| event.to_string());
        format!(
            r#"{{"version":1,"noticed_at":{},"duration":{},"rate":{},"difficulty":"{}","guards":{},"events":[{}]}}"#,
            json!(self.noticed_at),
            json!(self.duration),
            json!(self.rate),
            self.difficulty.name(),
            guards.collect::<Value>(),
            events.collect::<Vec<_>>().join(","),
        )
    }

    fn event(&self, level: &Level, event: &PlayEvent) -> Option<Value> {
        let mut value = match &event.what {
            Happening::Player(deed) => deed_value(level, deed),
            Happening::Guard(kind) => self.guard_value(level, kind)?,
            Happening::Sensed(EventKind::Awareness { from, to, sense, at, .. }) => {
                json!({ "kind": "awareness", "from": from.name(), "to": to.name(), "sense": sense_name(*sense), "at": at })
            }
            Happening::Sensed(EventKind::Spotted { .. }) => json!({ "kind": "spotted" }),
            Happening::Sensed(EventKind::Lost { at, .. }) => json!({ "kind": "lost", "at": at }),
            Happening::Sensed(_) => return None,
            Happening::Fired => json!({ "kind": "fire" }),
        };
        value["guard"] = json!(event.guard.map(|guard| &self.guards[guard].name));
        (value["time"], value["position"]) = (json!(event.time), json!(event.at));
        Some(value)
    }
}

fn deed_value(level: &Level, deed: &PlayerAction) -> Value {
    let def = level.def();
    match *deed {
        PlayerAction::Go { to, ref stance } => json!({ "kind": "go", "at": to, "stance": stance }),
        PlayerAction::Throw { to } => json!({ "kind": "throw", "at": to }),
        PlayerAction::Door { door, open } => {
            json!({ "kind": if open { "open" } else { "shut" }, "name": def.doors[door].name })
        }
        PlayerAction::Light { light, on } => {
            json!({ "kind": if on { "switch-on" } else { "switch-off" }, "name": def.lights[light].name })
        }
        PlayerAction::Window { window, broke } => {
            json!({ "kind": if broke { "break-window" } else { "open-window" }, "window": window + 1 })
        }
        PlayerAction::TakeDown { guard, by_shot } => {
            json!({ "kind": if by_shot { "shoot" } else { "take-down" }, "name": def.guards[guard].name })
        }
        PlayerAction::Fire => json!({ "kind": "fire" }),
        PlayerAction::Leave => json!({ "kind": "leave" }),
    }
}

impl Play {
    fn guard_value(&self, level: &Level, kind: &GuardEventKind) -> Option<Value> {
        Some(match kind {
            GuardEventKind::Stage { from, to, cause } => {
                json!({ "kind": "stage", "from": from.name(), "to": to.name(), "cause": cause.map(|cause| cause.name()) })
            }
            GuardEventKind::Task { from, to } => {
                json!({ "kind": "task", "from": from.name(), "to": to.name() })
            }
            GuardEventKind::Called { by } => json!({ "kind": "call", "by": by.name() }),
            GuardEventKind::Claimed { what, at } => {
                let (what, name) = changed(level, *what);
                json!({ "kind": "claim", "what": what, "name": name, "at": at })
            }
            GuardEventKind::Restored { what, to } => {
                let (what, name) = changed(level, *what);
                json!({ "kind": "restore", "what": what, "name": name, "to": to })
            }
            GuardEventKind::GroupBegan { behaviour, variation, is_again, place } => json!({
                "kind": "group-began", "behaviour": behaviour.name(), "variation": variation, "again": is_again, "place": place,
            }),
            GuardEventKind::GroupLed { behaviour } => {
                json!({ "kind": "group-led", "behaviour": behaviour.name() })
            }
            GuardEventKind::GroupEnded { behaviour } => {
                json!({ "kind": "group-ended", "behaviour": behaviour.name() })
            }
            GuardEventKind::Said { text, key, tier, seconds, .. } => {
                json!({ "kind": "say", "text": text, "key": key, "tier": tier, "seconds": seconds })
            }
            GuardEventKind::CutOff => json!({ "kind": "cut-off" }),
            GuardEventKind::Conversation { name, with, turn, .. } => {
                json!({ "kind": "conversation", "name": name, "with": self.name_of(*with), "turn": turn.name() })
            }
            _ => return None,
        })
    }
}

/// What kind of thing it is, and its name if it has one.
pub(super) fn changed(level: &Level, what: Changed) -> (&'static str, Option<&str>) {
    match what {
        Changed::Door(door) => ("door", Some(&level.def().doors[door].name)),
        Changed::Light(light) => ("light", Some(&level.def().lights[light].name)),
        Changed::Window(_) => ("window", None),
        _ => ("body", None),
    }
}
