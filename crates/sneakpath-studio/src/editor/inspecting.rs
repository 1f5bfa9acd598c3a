//! The stances and profiles that a level starts from, with every value resolved, for the inspector to show.

#[cfg(test)]
mod schemas;

use std::sync::Arc;

use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use sneakpath::{Form, ProfileDef, Profiles, Rise, SightShape, SoundKind, StanceDef};

use super::Desk;
use super::draft::Draft;

pub(super) fn routes() -> Router<Arc<Desk>> {
    Router::new().route("/api/profiles", post(beneath))
}

/// The built-in profiles and those of the level's file of them. The browser lays the level's own tables on top.
async fn beneath(State(desk): State<Arc<Desk>>, Json(mut draft): Json<Draft>) -> Json<Value> {
    // A bare level, so that a fault elsewhere in the draft does not hide the values.
    let mut bare = json!({
        "version": 1, "bounds": [0, 0, 4, 4], "player": { "start": [1, 1] }, "goal": { "at": [3, 3] },
    });
    if let Some(file) = draft.level.get("profiles") {
        bare["profiles"] = file.clone();
    }
    (draft.base, draft.level) = (String::new(), bare);
    let read = tokio::task::spawn_blocking(move || desk.level(&draft).map(|level| level.profiles())).await;
    // The analysis reports a file that cannot be read.
    Json(tables(&read.ok().and_then(Result::ok).unwrap_or_default()))
}

/// As a profile file would give them.
fn tables(profiles: &Profiles) -> Value {
    json!({
        "stance": profiles.def().stances.iter().map(stance).collect::<Value>(),
        "profile": profiles.def().profiles.iter().map(profile).collect::<Value>(),
    })
}

fn stance(def: &StanceDef) -> Value {
    json!({
        "name": def.name, "speed": def.speed, "points": def.points, "needed": def.needed,
        "visibility": def.visibility, "noise": def.noise, "stride": def.stride, "in_cover": def.in_cover,
    })
}

fn profile(def: &ProfileDef) -> Value {
    use SoundKind::*;
    let sounds = [Smell, Footstep, Door, Impact, Speech, Gunfire, Other(0)].map(SoundKind::name);
    let flashlight = def.flashlight.map_or(json!(false), |lamp| {
        let lit_from = lamp.lit_from.name();
        json!({ "angle": lamp.angle, "range": lamp.range, "brightness": lamp.brightness, "lit_from": lit_from })
    });
    json!({
        "name": def.name, "eye_height": def.eye_height, "pitch": def.pitch,
        "shape": def.shapes.iter().map(shape).collect::<Value>(),
        "head_from": def.head_from.name(), "faintest": def.faintest, "flashlight": flashlight,
        "hearing": def.hearing, "smell": def.smell, "hearing_limit": def.hearing_limit.name(),
        "alarm": sounds.into_iter().zip(def.alarm).collect::<Value>(),
        "rise": if def.rise == Rise::Jump { "jump" } else { "meter" },
        "thresholds": def.thresholds, "reaction": def.reaction, "decay": def.decay,
        "lose_after": def.lose_after, "free_knowledge": def.free_knowledge, "cascade": def.cascade,
        "sharpen": def.sharpen, "calm": def.calm, "floor": def.floor.name(),
        "range_by_difficulty": def.range_by_difficulty, "time_by_difficulty": def.time_by_difficulty,
        "hearing_by_difficulty": def.hearing_by_difficulty,
    })
}

/// Without its defaults, as a change to one shape copies the whole list into the level.
fn shape(def: &SightShape) -> Value {
    let optional = |def: &SightShape| {
        [
            ("facing", json!(def.facing)),
            ("acuity", json!(def.acuity)),
            ("light", json!(def.light)),
            ("motion", json!(def.motion)),
            ("alertness", def.alertness.iter().map(|level| level.name()).collect()),
            ("difficulties", def.difficulties.iter().map(|level| level.name()).collect()),
            ("stances", json!(def.stances)),
        ]
    };
    let mut table = json!({ "name": def.name, "range": def.range, "detect": def.detect });
    match def.form {
        Form::Cone { angle, vertical } => table["cone"] = json!([angle, vertical]),
        Form::Coffin { widths, widest_at, above, below } => {
            table["coffin"] =
                json!({ "widths": widths, "widest_at": widest_at, "above": above, "below": below });
        }
        _ => {}
    }
    let usual = optional(&SightShape::new("", def.form, def.range, def.detect));
    for (key, value) in optional(def).into_iter().filter(|entry| !usual.contains(entry)) {
        table[key] = value;
    }
    table
}
