//! Writes floors, openings, links, light and noise.

use std::fmt::{self, Write};

use super::{number, quoted, shape, text};
use crate::world::level::def::*;
use crate::world::level::read::fittings::LINK_KINDS;

pub(super) fn spot(Spot { at, floor }: &Spot) -> String {
    match floor {
        Some(floor) => format!("{{ at = {at:?}, floor = {} }}", quoted(floor)),
        None => format!("{at:?}"),
    }
}

fn users(Users { player, guards }: Users) -> Vec<&'static str> {
    [("player", player), ("guards", guards)]
        .into_iter()
        .filter_map(|(word, may)| may.then_some(word))
        .collect()
}

pub(super) fn all(out: &mut String, def: &LevelDef) -> fmt::Result {
    for FloorDef { name, elevation, shape: outline } in &def.floors {
        writeln!(out, "\n[[floor]]\nname = {}\nelevation = {elevation}", quoted(name))?;
        outline.iter().try_for_each(|outline| shape(out, outline))?;
    }
    for WindowDef { shape: outline, floor, sill, height, loss } in &def.windows {
        writeln!(out, "\n[[window]]\nsill = {sill}\nloss = {loss}")?;
        number(out, "height", *height)?;
        placed(out, outline, floor)?;
    }
    for DoorDef { name, shape: outline, floor, opened_by, time, noise, loss, open } in &def.doors {
        writeln!(out, "\n[[door]]\nname = {}\nopened_by = {:?}", quoted(name), users(*opened_by))?;
        writeln!(out, "time = {time}\nnoise = {noise}\nloss = {loss}\nopen = {open}")?;
        placed(out, outline, floor)?;
    }
    for LinkDef { name, kind, from, to, duration, one_way, used_by } in &def.links {
        writeln!(out, "\n[[link]]\nname = {}", quoted(name))?;
        if let Some((word, _)) = LINK_KINDS.iter().find(|(_, meaning)| meaning == kind) {
            writeln!(out, "kind = \"{word}\"")?;
        }
        writeln!(out, "from = {}\nto = {}\nduration = {duration}", spot(from), spot(to))?;
        writeln!(out, "one_way = {one_way}\nused_by = {:?}", users(*used_by))?;
    }
    for LightDef { name, at, floor, height, range, brightness, angle, direction, pitch, on } in &def.lights {
        writeln!(out, "\n[[light]]\nname = {}\nat = {at:?}", quoted(name))?;
        text(out, "floor", floor)?;
        writeln!(out, "height = {height}\nrange = {range}\nbrightness = {brightness}\non = {on}")?;
        if (*angle, *direction, *pitch) != (360.0, 0.0, 0.0) {
            writeln!(out, "angle = {angle}\ndirection = {direction}\npitch = {pitch}")?;
        }
    }
    for SurfaceDef { shape: outline, floor, loudness } in &def.surfaces {
        writeln!(out, "\n[[surface]]\nloudness = {loudness}")?;
        placed(out, outline, floor)?;
    }
    for NoiseDef { shape: outline, floor, masking } in &def.noises {
        writeln!(out, "\n[[noise]]\nmasking = {masking}")?;
        placed(out, outline, floor)?;
    }
    Ok(())
}

fn placed(out: &mut String, outline: &Shape, floor: &Option<String>) -> fmt::Result {
    shape(out, outline)?;
    text(out, "floor", floor)
}
