//! The verdict with its terms and its reason. This runs at each step of a drag, so it searches for nothing.

use serde_json::{Value, json};
use sneakpath::Level;
use sneakpath_analysis::Obstacle;

use super::way::way;
use crate::plan::storey::Storey;
use crate::scene::Subject;

pub(super) fn part(&Subject { level, analysis, .. }: &Subject) -> Value {
    json!({
        "verdict": analysis.verdict,
        "reason": analysis.reason,
        "is_graded": level.def().guards.iter().any(|guard| guard.senses.is_some()),
        "strict": analysis.strict,
        "horizon": analysis.horizon,
        "avoid": analysis.avoid,
        "difficulty": analysis.difficulty.name(),
        "start": analysis.start,
        "start_time": analysis.start_time,
        "starts": analysis.starts,
        "lower_bound": analysis.lower_bound,
        "left_out": analysis.left_out,
        "fastest": analysis.fastest.as_ref().map(|route| way(level, route)),
        "obstacle": analysis.obstacle.as_ref().map(|it| obstacle(level, it)),
    })
}

/// An obstacle names no floor. It is put on the one nearest to the guard who is most to blame.
pub(super) fn obstacle(level: &Level, obstacle: &Obstacle) -> Value {
    let guard = obstacle.guards.first().and_then(|name| level.guard(name));
    let near = guard.map(|guard| guard.pose(obstacle.time.unwrap_or(0.0)).elevation);
    let mut value = json!(obstacle);
    value["on"] = json!(footing(level, obstacle.at, near));
    value
}

/// The height of the floor at a place that is nearest to the height `near`, or else to the start's.
pub(super) fn footing(level: &Level, at: [f64; 2], near: Option<f64>) -> f64 {
    let near = near.unwrap_or(level.start_feet()[2]);
    let heights = Storey::all(level).into_iter().filter_map(|storey| Some(storey.feet(level, at)?[2]));
    heights.min_by(|a, b| (a - near).abs().total_cmp(&(b - near).abs())).unwrap_or(near)
}
