//! The level file, from a [`LevelDef`] to TOML.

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

fn level(out: &mut String, def: &LevelDef) -> fmt::Result {
    let (PlayerDef { start, speed, radius }, goal) = (&def.player, &def.goal);
    writeln!(out, "version = {VERSION}\nname = {}\nbounds = {:?}", quoted(&def.name), def.bounds)?;
    writeln!(out, "\n[player]\nstart = {start:?}\nspeed = {speed}\nradius = {radius}")?;
    writeln!(
        out,
        "\n[goal]\nat = {:?}\nradius = {}\n\n[analysis]\nhorizon = {}",
        goal.at, goal.radius, def.horizon
    )?;
    for wall in &def.walls {
        writeln!(out, "\n[[wall]]")?;
        shape(out, &wall.shape)?;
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
    }
    def.guards.iter().try_for_each(|def| guard(out, def))?;
    def.rules.iter().try_for_each(|rule| {
        let zones: Vec<String> = rule.must_pass_one_of.iter().map(|name| quoted(name)).collect();
        writeln!(out, "\n[[rule]]\nmust_pass_one_of = [{}]", zones.join(", "))
    })
}

fn guard(out: &mut String, def: &GuardDef) -> fmt::Result {
    let GuardDef { name, speed, turn_speed, radius, facing, view, patrol, route } = def;
    writeln!(
        out,
        "\n[[guard]]\nname = {}\nspeed = {speed}\nturn_speed = {turn_speed}\nradius = {radius}",
        quoted(name)
    )?;
    if let Some(facing) = facing {
        writeln!(out, "facing = {facing}")?;
    }
    writeln!(out, "view = {{ angle = {}, range = {} }}", view.angle, view.range)?;
    if let Some((word, _)) = PATROLS.iter().find(|(_, meaning)| meaning == patrol) {
        writeln!(out, "patrol = \"{word}\"")?;
    }
    writeln!(out, "route = [")?;
    for Stop { at, wait, look } in route {
        let wait = if *wait == 0.0 { String::new() } else { format!(", wait = {wait}") };
        let look = if look.is_empty() { String::new() } else { format!(", look = {look:?}") };
        writeln!(out, "  {{ at = {at:?}{wait}{look} }},")?;
    }
    writeln!(out, "]")
}
