//! Reads a route from JSON: `{"points": [...]}`, or a whole analysis.

use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use sneakpath::bulk::{nearest_name, read_text};
use sneakpath::{Difficulty, Route};

use crate::Error;
use crate::json_fault::{check_version, json_fault};

const FORM: &str = r#"write {"points": [[x, y, t], ...]}, with "stances" and "floors" as lists of names if needed, or use the output of `sneakpath analyze --json`"#;

#[derive(Deserialize)]
#[serde(expecting = "an object with \"points\"")]
struct RouteFile {
    points: Option<Vec<Point>>,
    stances: Option<Vec<String>>,
    floors: Option<Vec<String>>,
    start: Option<String>,
    start_time: Option<f64>,
    difficulty: Option<String>,
    fastest: Option<Box<RouteFile>>,
    verdict: Option<String>,
    /// Here so that a version that is no number is refused.
    #[serde(rename = "version")]
    _version: Option<f64>,
    #[serde(flatten)]
    others: std::collections::BTreeMap<String, IgnoredAny>,
}

struct Point([f64; 3]);

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wrong = |found: Vec<f64>| {
            serde::de::Error::custom(format!(
                "a point has {} numbers, not the three of [x, y, t]",
                found.len()
            ))
        };
        Vec::deserialize(deserializer)?.try_into().map(Self).map_err(wrong)
    }
}

/// Reads a route file in UTF-8, UTF-16 or Windows-1252, of up to 64 MB. Of an analysis it takes `fastest`.
pub fn load_route(path: impl AsRef<Path>) -> Result<Route, Error> {
    let name = path.as_ref().display();
    let refuse = |message: &str, fix: &str| Error::refused(format!("{name}: {message}"), fix);
    let text = read_text(path.as_ref()).map_err(|error| refuse(error.message(), error.fix()))?;
    let text = text.trim_start_matches('\u{feff}');
    check_version(path.as_ref(), text)?;
    let mut file: RouteFile =
        serde_json::from_str(text).map_err(|error| json_fault(path.as_ref(), &error, FORM))?;
    if file.points.is_none() {
        if let Some(fastest) = file.fastest.take() {
            file = *fastest;
        } else if let Some(verdict) = &file.verdict {
            let message = format!("this analysis has no route to follow: its verdict is {verdict:.20}");
            return Err(refuse(&message, "use the analysis of a sneakable level, or write a route by hand"));
        }
    }
    // Other keys are a tool's own business, but a slip must not quietly turn a crouch into a walk.
    let keys = [
        ("points", file.points.is_some()),
        ("stances", file.stances.is_some()),
        ("floors", file.floors.is_some()),
        ("start", file.start.is_some()),
        ("start_time", file.start_time.is_some()),
        ("difficulty", file.difficulty.is_some()),
    ];
    for (meant, _) in keys.into_iter().filter(|(_, is_given)| !is_given) {
        let is_slip = |key: &&String| {
            key.len().abs_diff(meant.len()) <= 1
                && key.to_lowercase().starts_with(&meant[..2])
                && nearest_name(key, [meant]).is_some()
        };
        if let Some(key) = file.others.keys().find(is_slip) {
            return Err(refuse(
                &format!("a route has no key \"{key}\""),
                &format!("did you mean \"{meant}\"?"),
            ));
        }
    }
    let points =
        file.points.filter(|points| !points.is_empty()).ok_or_else(|| refuse("there are no points", FORM))?;
    let mut route = Route::new(points.into_iter().map(|point| point.0).collect());
    (route.stances, route.floors) = (file.stances.unwrap_or_default(), file.floors.unwrap_or_default());
    let difficulty = |word: String| {
        let known = Difficulty::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(&word));
        known.ok_or_else(|| {
            refuse(&format!("there is no difficulty \"{word:.20}\""), "use easy, normal or hard")
        })
    };
    route.outset.difficulty = file.difficulty.map(difficulty).transpose()?;
    (route.outset.start, route.outset.start_time) = (file.start, file.start_time);
    Ok(route)
}
