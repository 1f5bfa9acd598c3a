//! The scenario file, from TOML to a [`Script`].

use std::ops::RangeInclusive;
use std::path::Path;

use super::{Action, LONGEST_PLAY, MOST_STEPS, Order, Script, THROWN_RANGE};
use crate::error::Step;
use crate::guards::Playbook;
use crate::text::suggestion;
use crate::text::value::{Table, Value};
use crate::world::geometry::plane::{Segment, V};
use crate::world::level::limits::DURATION;
use crate::{Difficulty, Error, FloorDef, Level, Outset};

const VERSION: u32 = 1;
/// How near to a window the point that names it must be, in metres.
const BY_WINDOW: f64 = 2.0;

/// Each action's key, and the other keys that go with it.
const ACTIONS: [(&str, &[&str]); 16] = [
    ("go", &["floor"]),
    ("steer", &["seconds"]),
    ("take_link", &[]),
    ("wait", &[]),
    ("until", &[]),
    ("throw", &["floor", "range", "stay"]),
    ("open", &[]),
    ("shut", &[]),
    ("switch_on", &[]),
    ("switch_off", &[]),
    ("open_window", &["floor"]),
    ("break_window", &["floor", "range"]),
    ("take_down", &["patience"]),
    ("shoot", &["range", "patience"]),
    ("fire", &["range"]),
    ("leave", &[]),
];
const EXTRAS: [&str; 5] = ["floor", "range", "patience", "seconds", "stay"];

pub(super) fn script(
    top: Value,
    folder: &Path,
    level: impl FnOnce(&Path) -> Result<Level, Error>,
) -> Result<Script, Error> {
    // Before the keys: those of a level would look like slips.
    if top.step(Step::Key("bounds")).is_some() && top.step(Step::Key("level")).is_none() {
        let fix = "give it a route with --route FILE, or name it in a scenario, as `sneakpath new thrown-noise` shows";
        return Err(top.error("this is a level, not a scenario", fix));
    }
    let top = top.versioned_table(
        "scenario",
        VERSION,
        &["version", "name", "level", "playbook", "duration", "start", "start_time", "difficulty", "steps"],
    )?;
    let level = other_file(top.need("level", "`level = \"level.toml\"`")?, folder, level)?;
    let playbook = top.get("playbook").map(|value| other_file(value, folder, |path| Playbook::load(path)));
    let level = begun(top, &level)?;
    let start = match top.get("start").filter(|value| value.text().is_err()) {
        Some(value) => start(value, &level)?,
        None => level.start_feet(),
    };
    let values = top.each("steps", Ok)?;
    if let Some(extra) = values.get(MOST_STEPS) {
        return Err(extra.error(format!("a scenario may have {MOST_STEPS} steps"), "split it in two"));
    }
    let (mut steps, mut has_left) = (Vec::<Order>::new(), false);
    for value in values {
        let order = order(value, &level)?;
        let is_wait =
            matches!(order.action, Action::Wait { .. } | Action::Until { .. }) && order.stance.is_none();
        if !is_wait && has_left {
            return Err(value
                .error("the player has already left", "follow `leave` with nothing but `wait` and `until`"));
        }
        if let Action::TakeDown { guard: guard @ Some(_), .. } = order.action
            && steps
                .iter()
                .any(|step| matches!(step.action, Action::TakeDown { guard: own, .. } if own == guard))
        {
            return Err(value.error("an earlier step takes this guard down", "name another guard"));
        }
        has_left |= order.action == Action::Leave;
        steps.push(order);
    }
    Ok(Script {
        name: top.get("name").map_or(Ok(String::new()), Value::text)?,
        playbook: playbook.transpose()?.unwrap_or_default(),
        duration: top.get("duration").map(|value| within(value, 0.1..=LONGEST_PLAY)).transpose()?,
        level,
        start,
        steps,
        file: String::new(),
        text: String::new(),
    })
}

/// An error with a line is in the other file. One without, such as a wrong path, is this line's.
fn other_file<T>(
    value: Value,
    folder: &Path,
    load: impl FnOnce(&Path) -> Result<T, Error>,
) -> Result<T, Error> {
    let name = value.text()?;
    load(&folder.join(name.replace('\\', "/"))).map_err(|error| match error.position() {
        Some(_) => error,
        None => value.error(format!("\"{name}\": {}", error.message()), error.fix()),
    })
}

/// The level from the start that is named, at the start time and the difficulty that are given.
fn begun(top: Table, level: &Level) -> Result<Level, Error> {
    let start = top.get("start").filter(|value| value.text().is_ok());
    start.map(|value| named(value, "start", level.start_names())).transpose()?;
    let difficulty = |value: Value| value.word(&Difficulty::ALL.map(|own| (own.name(), own)));
    level.begun(&Outset {
        start: start.map(Value::text).transpose()?,
        start_time: top.get("start_time").map(|value| within(value, DURATION)).transpose()?,
        difficulty: top.get("difficulty").map(difficulty).transpose()?,
    })
}

fn start(value: Value, level: &Level) -> Result<[f64; 3], Error> {
    let (at, floor) = if value.is_table() {
        let table = value.table(&["at", "floor"])?;
        (table.need("at", "`at = [x, y]`")?, table.get("floor"))
    } else {
        (value, None)
    };
    let feet = point(at, floor, level)?;
    let deck = level.0.floors.named(&floor.map(Value::text).transpose()?).deck;
    let (room, spot) = (level.0.player_room(deck), V::from_slice(&feet));
    if !room.passes(&Segment::new(spot, spot)) {
        let fix = format!("move it {} m clear of walls and edges", level.def().player.radius);
        return Err(at.error("the player has no room to stand here", fix));
    }
    Ok(feet)
}

fn order(value: Value, level: &Level) -> Result<Order, Error> {
    let keys: Vec<&str> = ACTIONS.iter().map(|action| action.0).chain(EXTRAS).chain(["stance"]).collect();
    let table = value.table(&keys)?;
    let stance = table.get("stance").map(|value| {
        let name = value.text()?;
        level.profiles().stance(&name).map_err(|error| value.error(error.message(), error.fix()))?;
        Ok(name)
    });
    let stance = stance.transpose()?;
    let mut given = ACTIONS.iter().filter_map(|&(key, extras)| Some((key, extras, table.get(key)?)));
    let (key, extras, action) = match (given.next(), given.next()) {
        (Some((key, extras, value)), None) => (key, extras, action(key, value, table, level)?),
        (None, _) if stance.is_some() => ("stance", &[][..], Action::Wait { seconds: 0.0 }),
        (None, _) => {
            return Err(value.error("this step has no action", suggestion("", &keys[..ACTIONS.len()])));
        }
        (Some((first, ..)), Some((second, ..))) => {
            let message = format!("this step has both `{first}` and `{second}`");
            return Err(value.error(message, "give each action a step of its own"));
        }
    };
    match EXTRAS
        .into_iter()
        .filter(|extra| !extras.contains(extra))
        .find_map(|key| Some((key, table.get(key)?)))
    {
        Some((extra, value)) => Err(value.error(format!("`{extra}` does not go with `{key}`"), "remove it")),
        None => Ok(Order { action, stance }),
    }
}

fn action(key: &str, value: Value, table: Table, level: &Level) -> Result<Action, Error> {
    let (def, floor) = (level.def(), table.get("floor"));
    let range = |usual: f64| table.get("range").map_or(Ok(usual), |value| within(value, 0.0..=10_000.0));
    let seconds = |value| within(value, 0.0..=LONGEST_PLAY);
    Ok(match key {
        "go" => Action::Go { to: point(value, floor, level)? },
        "steer" => Action::Steer {
            heading: within(value, -36_000.0..=36_000.0)?,
            seconds: seconds(table.need("seconds", "`seconds = 2`")?)?,
        },
        "take_link" => {
            let link = named(value, "link", def.links.iter().map(|link| &*link.name))?;
            if !def.links[link].used_by.player {
                let fix = "add \"player\" to its `used_by` in the level";
                return Err(value.error("the player may not use this link", fix));
            }
            Action::Link { link }
        }
        "wait" => Action::Wait { seconds: seconds(value)? },
        "until" => Action::Until { time: seconds(value)? },
        "throw" => Action::Throw {
            to: point(value, floor, level)?,
            range: range(THROWN_RANGE)?,
            stays: table.get("stay").map_or(Ok(true), Value::flag)?,
        },
        "open" | "shut" => {
            let door = named(value, "door", def.doors.iter().map(|door| &*door.name))?;
            if key == "open" && !def.doors[door].opened_by.player {
                let fix = "add \"player\" to its `opened_by` in the level";
                return Err(value.error("the player may not open this door", fix));
            }
            Action::Door { door, open: key == "open" }
        }
        "switch_on" | "switch_off" => {
            let light = named(value, "light", def.lights.iter().map(|light| &*light.name))?;
            Action::Light { light, on: key == "switch_on" }
        }
        "open_window" => Action::Window { window: window(value, floor, level)?, breaks: false, range: 0.0 },
        "break_window" => {
            Action::Window { window: window(value, floor, level)?, breaks: true, range: range(15.0)? }
        }
        "take_down" | "shoot" => Action::TakeDown {
            guard: match value.flag() {
                Ok(true) => None,
                _ => Some(named(value, "guard", def.guards.iter().map(|guard| &*guard.name))?),
            },
            by_shot: key == "shoot",
            range: range(if key == "shoot" { 40.0 } else { 0.0 })?,
            patience: table.get("patience").map_or(Ok(10.0), seconds)?,
        },
        _ if !value.flag()? => {
            return Err(value.error("this step does nothing", "write `true`, or remove it"));
        }
        "fire" => Action::Fire { range: range(40.0)? },
        _ => Action::Leave,
    })
}

fn within(value: Value, range: RangeInclusive<f64>) -> Result<f64, Error> {
    let (number, fix) = (value.number()?, format!("use {} to {}", range.start(), range.end()));
    range.contains(&number).then_some(number).ok_or_else(|| value.error("this number is out of range", fix))
}

fn named<'a>(value: Value, kind: &str, names: impl Iterator<Item = &'a str>) -> Result<usize, Error> {
    let (name, names) = (value.text()?, names.collect::<Vec<_>>());
    let unknown = || value.error(format!("the level has no {kind} \"{name}\""), suggestion(&name, &names));
    names.iter().position(|&own| own == name).ok_or_else(unknown)
}

/// A point within the bounds, on the floor named or else the ground.
fn point(value: Value, floor: Option<Value>, level: &Level) -> Result<[f64; 3], Error> {
    let ([x, y], [x0, y0, x1, y1], floors) = (value.point()?, level.def().bounds, &level.0.floors);
    if !((x0..=x1).contains(&x) && (y0..=y1).contains(&y)) {
        let fix = format!("keep x from {x0} to {x1}, and y from {y0} to {y1}");
        return Err(value.error("this point is outside the level's bounds", fix));
    }
    let names = [FloorDef::GROUND].into_iter().chain(level.def().floors.iter().map(|floor| &*floor.name));
    floor.map(|floor| named(floor, "floor", names)).transpose()?;
    let deck = floors.named(&floor.map(Value::text).transpose()?).deck;
    let off = || value.error("this point is not on that floor", "move it within the floor's outline");
    Ok([x, y, floors.top(deck, V::new(x, y)).ok_or_else(off)?])
}

/// Windows have no names, so a point by one stands for it.
fn window(value: Value, floor: Option<Value>, level: &Level) -> Result<usize, Error> {
    let [x, y, z] = point(value, floor, level)?;
    let windows = level.def().windows.iter().enumerate();
    let on_floor = windows.filter(|(_, window)| {
        level.elevation(window.floor.as_deref()).is_some_and(|own| (own - z).abs() < 1.0)
    });
    let gaps = on_floor.map(|(index, window)| (index, super::gap(&window.shape, [x, y])));
    match gaps.min_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((index, gap)) if gap <= BY_WINDOW => Ok(index),
        _ => Err(value.error(
            format!("there is no window within {BY_WINDOW} m of this point"),
            "give a point on the window, and its `floor` if that is not the ground",
        )),
    }
}
