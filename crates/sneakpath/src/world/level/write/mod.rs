//! The level file, from a [`LevelDef`] to TOML.

mod aims;
mod areas;
mod fittings;
mod objects;
mod rules;

use std::fmt::{self, Write};

use super::def::*;
use super::limits::VERSION;
use super::read::PATROLS;

impl LevelDef {
    /// The level as a file that reads back the same.
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        // Writing to a `String` cannot fail.
        let _ = level(&mut text, self);
        text
    }
}

fn quoted(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        c if c.is_control() => format!("\\u{:04X}", u32::from(c)),
        c => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn shape(out: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Rect(rect) => writeln!(out, "rect = {rect:?}"),
        Shape::Polygon(corners) => writeln!(out, "polygon = {corners:?}"),
    }
}

fn text(out: &mut String, key: &str, value: &Option<String>) -> fmt::Result {
    value.iter().try_for_each(|value| writeln!(out, "{key} = {}", quoted(value)))
}

fn number(out: &mut String, key: &str, value: Option<f64>) -> fmt::Result {
    value.iter().try_for_each(|value| writeln!(out, "{key} = {value}"))
}

/// A number that is left out when it is the default.
fn unless(out: &mut String, key: &str, value: f64, default: f64) -> fmt::Result {
    number(out, key, (value != default).then_some(value))
}

fn level(out: &mut String, def: &LevelDef) -> fmt::Result {
    let PlayerDef { start, speed, radius, floor, start_name, start_time } = &def.player;
    writeln!(out, "version = {VERSION}\nname = {}\nbounds = {:?}", quoted(&def.name), def.bounds)?;
    text(out, "profiles", &def.profiles)?;
    text(
        out,
        "difficulty",
        &(def.difficulty != crate::Difficulty::Normal).then(|| def.difficulty.name().to_owned()),
    )?;
    let plain = LevelDef::new(def.bounds, *start, def.goal.at);
    unless(out, "step_height", def.step_height, plain.step_height)?;
    unless(out, "ambient", def.ambient, plain.ambient)?;
    writeln!(out, "\n[player]\nstart = {start:?}\nspeed = {speed}\nradius = {radius}")?;
    text(out, "floor", floor)?;
    text(out, "start_name", &(start_name != StartDef::MAIN).then(|| start_name.clone()))?;
    unless(out, "start_time", *start_time, 0.0)?;
    aims::all(out, def)?;
    writeln!(out, "\n[analysis]\nhorizon = {}", def.horizon)?;
    for wall in &def.walls {
        writeln!(out, "\n[[wall]]")?;
        shape(out, &wall.shape)?;
        text(out, "floor", &wall.floor)?;
        unless(out, "base", wall.base, 0.0)?;
        number(out, "height", wall.height)?;
        if wall.blocks != Blocks::ALL {
            let all = [
                ("movement", wall.blocks.movement),
                ("sight", wall.blocks.sight),
                ("sound", wall.blocks.sound),
            ];
            let named: Vec<&str> =
                all.into_iter().filter_map(|(word, blocked)| blocked.then_some(word)).collect();
            writeln!(out, "blocks = {named:?}")?;
        }
    }
    for zone in &def.zones {
        writeln!(out, "\n[[zone]]\nname = {}", quoted(&zone.name))?;
        shape(out, &zone.shape)?;
        text(out, "floor", &zone.floor)?;
    }
    fittings::all(out, def)?;
    areas::all(out, def)?;
    objects::all(out, def)?;
    out.push_str(def.own_profiles.text());
    def.guards.iter().try_for_each(|def| guard(out, def))?;
    def.rules.iter().try_for_each(|def| rules::rule(out, def))
}

fn guard(out: &mut String, def: &GuardDef) -> fmt::Result {
    let GuardDef {
        name,
        speed,
        turn_speed,
        radius,
        facing,
        view,
        senses,
        eye_height,
        start,
        phase,
        patrol,
        route,
    } = def;
    writeln!(
        out,
        "\n[[guard]]\nname = {}\nspeed = {speed}\nturn_speed = {turn_speed}\nradius = {radius}",
        quoted(name)
    )?;
    number(out, "facing", *facing)?;
    if let Some(View { angle, range }) = view {
        writeln!(out, "view = {{ angle = {angle}, range = {range} }}")?;
    }
    text(out, "senses", senses)?;
    number(out, "eye_height", *eye_height)?;
    if let Some(start) = start {
        writeln!(out, "start = {}", fittings::spot(start))?;
    }
    unless(out, "phase", *phase, 0.0)?;
    if let Some((word, _)) = PATROLS.iter().find(|(_, meaning)| meaning == patrol) {
        writeln!(out, "patrol = \"{word}\"")?;
    }
    writeln!(out, "route = [")?;
    for Stop { at, wait, look, floor } in route {
        let floor = floor.as_ref().map_or(String::new(), |floor| format!(", floor = {}", quoted(floor)));
        let wait = if *wait == 0.0 { String::new() } else { format!(", wait = {wait}") };
        let look = if look.is_empty() { String::new() } else { format!(", look = {look:?}") };
        writeln!(out, "  {{ at = {at:?}{floor}{wait}{look} }},")?;
    }
    writeln!(out, "]")
}
