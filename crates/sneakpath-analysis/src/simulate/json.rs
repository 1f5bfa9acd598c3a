//! A simulation as the JSON that scripts read.

use serde_json::{Value, json};
use sneakpath::{DeedKind, EventKind, Sense};

use super::{Sight, Simulation, SimulationEvent};
use crate::json::deeds_json;

impl Simulation {
    /// One object on one line, in version 1 of the format.
    pub fn to_json(&self) -> String {
        let guards = self.guards.iter().map(|guard| {
            json!({ "name": guard.name, "noticed_at": guard.noticed_at, "peak": guard.peak, "highest": guard.highest.name() })
        });
        let glimpses = self.glimpses.iter().map(|glimpse| {
            let guard = &self.guards[glimpse.guard].name;
            json!({ "guard": guard, "from": glimpse.from, "to": glimpse.to, "peak": glimpse.peak, "sight": sight(&glimpse.sight) })
        });
        // Each item becomes text at once, since a million of them as values would fill a gigabyte.
        let list = |items: &mut dyn Iterator<Item = Value>| {
            items.map(|item| item.to_string()).collect::<Vec<_>>().join(",")
        };
        format!(
            r#"{{"version":1,"noticed_at":{},"duration":{},"rate":{},"difficulty":"{}","finished":{},"objectives":{},"guards":[{}],"events":[{}],"glimpses":[{}]}}"#,
            json!(self.noticed_at),
            json!(self.duration),
            json!(self.rate),
            self.difficulty.name(),
            self.finished,
            json!(deeds_json(&self.deeds, DeedKind::Objective)),
            list(&mut { guards }),
            list(&mut self.events.iter().filter_map(|event| self.event(event))),
            list(&mut { glimpses }),
        )
    }

    fn event(&self, event: &SimulationEvent) -> Option<Value> {
        let mut value = match event.kind {
            EventKind::Awareness { from, to, sense, at, .. } => json!({
                "kind": "awareness", "from": from.name(), "to": to.name(), "sense": sense_name(sense), "at": at,
                "sight": event.sight.as_ref().map(sight),
            }),
            EventKind::Spotted { .. } => json!({ "kind": "spotted" }),
            EventKind::Lost { at, .. } => json!({ "kind": "lost", "at": at }),
            EventKind::Forgotten { .. } => json!({ "kind": "forgotten" }),
            EventKind::Heard { sound, at, strength, .. } => {
                json!({ "kind": "heard", "sound": sound.name(), "at": at, "strength": strength })
            }
            EventKind::Alertness { from, to } => {
                json!({ "kind": "alertness", "from": from.name(), "to": to.name() })
            }
            _ => return None,
        };
        (value["time"], value["guard"]) = (json!(event.time), json!(self.guards[event.guard].name));
        Some(value)
    }
}

fn sight(Sight { shape, distance, visibility }: &Sight) -> Value {
    json!({ "shape": shape, "distance": distance, "light": visibility.light, "motion": visibility.motion, "exposure": visibility.exposure })
}

pub(super) fn sense_name(sense: Sense) -> &'static str {
    match sense {
        Sense::Sight => "sight",
        Sense::Hearing => "hearing",
        Sense::Smell => "smell",
        Sense::FreeKnowledge => "free-knowledge",
        Sense::Speech => "speech",
        Sense::Observation => "observation",
        _ => "game",
    }
}
