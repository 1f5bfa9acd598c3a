//! The level file, from TOML to a [`LevelDef`].

mod aims;
mod areas;
pub(super) mod fittings;
pub(super) mod objects;
mod rules;

use super::def::*;
use super::limits::VERSION;
use crate::Error;
use crate::error::Step;
use crate::profile::own::OwnTables;
use crate::text::value::{Table, Value, read_document};

const RECT: &str = "[x min, y min, x max, y max]";

pub(super) const PATROLS: [(&str, Patrol); 3] =
    [("loop", Patrol::Loop), ("back-and-forth", Patrol::BackAndForth), ("once", Patrol::Once)];

/// Whether a text is meant as a level, though perhaps a faulty one, and not as a scenario, profiles or the like.
/// Text that is not TOML at all may be.
pub fn is_meant_as_level(text: &str) -> bool {
    let guess = read_document(text, |top| {
        let has = |key| top.step(Step::Key(key)).is_some();
        let is_furnished = ["wall", "zone", "guard", "rule"].into_iter().any(has);
        Ok(has("bounds") || !has("level") && has("player") && (has("goal") || is_furnished))
    });
    guess.unwrap_or(true)
}

pub(super) fn level(top: Value) -> Result<LevelDef, Error> {
    let top = top.versioned_table(
        "level",
        VERSION,
        &[
            "version",
            "name",
            "bounds",
            "player",
            "goal",
            "analysis",
            "wall",
            "zone",
            "guard",
            "rule",
            "profiles",
            "difficulty",
            "step_height",
            "ambient",
            "floor",
            "window",
            "door",
            "link",
            "light",
            "surface",
            "noise",
            "area",
            "choke",
            "node",
            "need",
            "object",
            "objective",
            "start",
            "stance",
            "profile",
        ],
    )?;
    let bounds = top.need("bounds", &format!("`bounds = {RECT}` above the first table"))?.numbers(RECT)?;
    let player = top.need("player", "`[player]`, with `start = [x, y]` below it")?.table(&[
        "start",
        "speed",
        "radius",
        "floor",
        "start_name",
        "start_time",
    ])?;
    let goal = top.need("goal", "`[goal]`, with `at = [x, y]` below it")?.table(&[
        "at",
        "radius",
        "rect",
        "polygon",
        "floor",
        "objectives_in_order",
    ])?;

    let start = player.need("start", "`start = [x, y]`")?.point()?;
    let mut def = LevelDef::new(bounds, start, start);
    def.goal = aims::region(&goal)?;
    top.fill("name", &mut def.name, Value::text)?;
    player.fill_numbers([("speed", &mut def.player.speed), ("radius", &mut def.player.radius)])?;
    player.fill("start_name", &mut def.player.start_name, Value::text)?;
    player.fill_numbers([("start_time", &mut def.player.start_time)])?;
    goal.fill("objectives_in_order", &mut def.objectives_in_order, Value::flag)?;
    def.starts = top.each("start", aims::start)?;
    def.objectives = top.each("objective", aims::objective)?;
    if let Some(analysis) = top.get("analysis") {
        analysis.table(&["horizon"])?.fill_numbers([("horizon", &mut def.horizon)])?;
    }
    def.walls = top.each("wall", wall)?;
    def.zones = top.each("zone", zone)?;
    def.guards = top.each("guard", guard)?;
    def.rules = top.each("rule", rules::rule)?;
    def.player.floor = floor_of(&player)?;
    def.profiles = top.get("profiles").map(Value::text).transpose()?;
    def.own_profiles = OwnTables::read(&top)?;
    top.fill("difficulty", &mut def.difficulty, |value| {
        value.word(&crate::Difficulty::ALL.map(|level| (level.name(), level)))
    })?;
    top.fill_numbers([("step_height", &mut def.step_height), ("ambient", &mut def.ambient)])?;
    def.floors = top.each("floor", fittings::floor)?;
    def.windows = top.each("window", fittings::window)?;
    def.doors = top.each("door", fittings::door)?;
    def.links = top.each("link", fittings::link)?;
    def.lights = top.each("light", fittings::light)?;
    def.surfaces = top.each("surface", fittings::surface)?;
    def.noises = top.each("noise", fittings::noise)?;
    def.areas = top.each("area", areas::area)?;
    def.chokes = top.each("choke", areas::choke)?;
    def.nodes = top.each("node", areas::node)?;
    def.needs = top.each("need", objects::need)?;
    def.objects = top.each("object", objects::object)?;
    Ok(def)
}

fn name(table: &Table) -> Result<String, Error> {
    table.need("name", "`name = \"...\"`")?.text()
}

fn floor_of(table: &Table) -> Result<Option<String>, Error> {
    table.get("floor").map(Value::text).transpose()
}

fn shape(table: &Table) -> Result<Shape, Error> {
    match (table.get("rect"), table.get("polygon")) {
        (Some(_), Some(polygon)) => {
            Err(polygon.error("there is both a `rect` and a `polygon`", "keep one of them"))
        }
        (None, Some(polygon)) => Ok(Shape::Polygon(polygon.list(Value::point)?)),
        _ => {
            let rect = table.need("rect", &format!("`rect = {RECT}` or `polygon = [[x, y], ...]`"))?;
            Ok(Shape::Rect(rect.numbers(RECT)?))
        }
    }
}

fn wall(value: Value) -> Result<WallDef, Error> {
    let table = value.table(&["rect", "polygon", "blocks", "height", "base", "floor"])?;
    let mut wall = WallDef::new(shape(&table)?);
    table.fill("blocks", &mut wall.blocks, |list| {
        let named = list.list(|item| item.word(&[("movement", 0), ("sight", 1), ("sound", 2)]))?;
        Ok(Blocks { movement: named.contains(&0), sight: named.contains(&1), sound: named.contains(&2) })
    })?;
    wall.height = table.get("height").map(Value::number).transpose()?;
    table.fill_numbers([("base", &mut wall.base)])?;
    wall.floor = floor_of(&table)?;
    Ok(wall)
}

fn zone(value: Value) -> Result<ZoneDef, Error> {
    let table = value.table(&["name", "rect", "polygon", "floor"])?;
    Ok(ZoneDef { name: name(&table)?, shape: shape(&table)?, floor: floor_of(&table)? })
}

fn view(value: Value) -> Result<View, Error> {
    let table = value.table(&["angle", "range"])?;
    Ok(View::new(
        table.need("angle", "`angle = 90`")?.number()?,
        table.need("range", "`range = 8`")?.number()?,
    ))
}

fn guard(value: Value) -> Result<GuardDef, Error> {
    let table = value.table(&[
        "name",
        "speed",
        "turn_speed",
        "radius",
        "facing",
        "view",
        "senses",
        "eye_height",
        "start",
        "phase",
        "patrol",
        "route",
    ])?;
    let mut guard =
        GuardDef::senseless(name(&table)?, table.need("route", "`route = [{ at = [x, y] }]`")?.list(stop)?);
    guard.view = table.get("view").map(view).transpose()?;
    guard.senses = table.get("senses").map(Value::text).transpose()?;
    guard.eye_height = table.get("eye_height").map(Value::number).transpose()?;
    guard.start = table.get("start").map(fittings::spot).transpose()?;
    table.fill_numbers([
        ("speed", &mut guard.speed),
        ("turn_speed", &mut guard.turn_speed),
        ("radius", &mut guard.radius),
        ("phase", &mut guard.phase),
    ])?;
    table.fill("facing", &mut guard.facing, |value| value.number().map(Some))?;
    table.fill("patrol", &mut guard.patrol, |value| value.word(&PATROLS))?;
    Ok(guard)
}

fn stop(value: Value) -> Result<Stop, Error> {
    let table = value.table(&["at", "wait", "look", "floor"])?;
    let mut stop = Stop::at(table.need("at", "`at = [x, y]`")?.point()?);
    table.fill_numbers([("wait", &mut stop.wait)])?;
    stop.look = table.each("look", Value::number)?;
    stop.floor = floor_of(&table)?;
    Ok(stop)
}
