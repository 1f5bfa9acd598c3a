//! A playtest written as a scenario file.

use sneakpath::bulk::{Action, Order, floor_under};
use sneakpath::{Level, Outset};
use sneakpath_analysis::simulate::play::Live;

/// The least `duration` that a scenario may have, in seconds.
const SHORTEST: f64 = 0.1;

/// `level` is as `outset` began it, and `file` is the name of its file. Numbers are written in full, so that they
/// read back the same.
pub(super) fn write(level: &Level, outset: &Outset, live: &Live, file: &str) -> String {
    let head = [
        Some(
            "# A playtest. Keep it beside the level's file, and play it with `sneakpath simulate`."
                .to_owned(),
        ),
        Some("version = 1".to_owned()),
        Some(format!("level = {}", quoted(file))),
        outset.start.as_ref().map(|start| format!("start = {}", quoted(start))),
        outset.start_time.map(|time| format!("start_time = {time}")),
        outset.difficulty.map(|difficulty| format!("difficulty = {}", quoted(difficulty.name()))),
        Some(format!("duration = {}", live.duration().max(SHORTEST))),
    ];
    let head: String = head.into_iter().flatten().map(|line| line + "\n").collect();
    let steps: String =
        live.orders().iter().map(|order| format!("  {{ {} }},\n", step(level, order))).collect();
    format!("{head}\nsteps = [\n{steps}]\n")
}

fn step(level: &Level, Order { action, stance }: &Order) -> String {
    let def = level.def();
    let named = |key: &str, name: &str| format!("{key} = {}", quoted(name));
    let also = |key: &str, name: Option<&str>| {
        name.map(|name| format!(", {}", named(key, name))).unwrap_or_default()
    };
    let action = match *action {
        Action::Wait { seconds } => format!("wait = {seconds}"),
        Action::Steer { heading, seconds } => format!("steer = {heading}, seconds = {seconds}"),
        Action::Link { link } => named("take_link", &def.links[link].name),
        Action::Door { door, open } => named(if open { "open" } else { "shut" }, &def.doors[door].name),
        Action::Light { light, on } => {
            named(if on { "switch_on" } else { "switch_off" }, &def.lights[light].name)
        }
        Action::TakeDown { guard: Some(guard), .. } => named("take_down", &def.guards[guard].name),
        Action::Throw { to: to @ [x, y, _], .. } => {
            format!("throw = [{x}, {y}]{}, stay = false", also("floor", floor_under(level, to)))
        }
        _ => unreachable!("a playtest has no key for {action:?}"),
    };
    action + &also("stance", stance.as_deref())
}

fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}
