//! Reads floors, openings, links, light and noise.

use super::{floor_of, name, shape};
use crate::Error;
use crate::text::value::Value;
use crate::world::level::def::*;

pub(in crate::world::level) const LINK_KINDS: [(&str, LinkKind); 4] = [
    ("stairs", LinkKind::Stairs),
    ("ladder", LinkKind::Ladder),
    ("vent", LinkKind::Vent),
    ("drop", LinkKind::Drop),
];

/// `[x, y]` on the ground, or a table that may name a floor.
pub(super) fn spot(value: Value) -> Result<Spot, Error> {
    if !value.is_table() {
        return value.numbers("[x, y], or as { at = [x, y], floor = \"...\" }").map(Spot::at);
    }
    let table = value.table(&["at", "floor"])?;
    Ok(Spot { at: table.need("at", "`at = [x, y]`")?.point()?, floor: floor_of(&table)? })
}

fn users(list: Value) -> Result<Users, Error> {
    let named = list.list(|item| item.word(&[("player", 0), ("guards", 1)]))?;
    Ok(Users { player: named.contains(&0), guards: named.contains(&1) })
}

pub(super) fn floor(value: Value) -> Result<FloorDef, Error> {
    let table = value.table(&["name", "elevation", "rect", "polygon"])?;
    let outline = table.get("rect").or(table.get("polygon")).map(|_| shape(&table)).transpose()?;
    Ok(FloorDef::new(name(&table)?, table.need("elevation", "`elevation = 3`")?.number()?, outline))
}

pub(super) fn window(value: Value) -> Result<WindowDef, Error> {
    let table = value.table(&["rect", "polygon", "floor", "sill", "height", "loss"])?;
    let mut window = WindowDef { floor: floor_of(&table)?, ..WindowDef::new(shape(&table)?) };
    table.fill_numbers([("sill", &mut window.sill), ("loss", &mut window.loss)])?;
    window.height = table.get("height").map(Value::number).transpose()?;
    Ok(window)
}

pub(super) fn door(value: Value) -> Result<DoorDef, Error> {
    let keys = ["name", "rect", "polygon", "floor", "opened_by", "time", "noise", "loss", "open"];
    let table = value.table(&keys)?;
    let mut door = DoorDef { floor: floor_of(&table)?, ..DoorDef::new(name(&table)?, shape(&table)?) };
    table.fill("opened_by", &mut door.opened_by, users)?;
    table.fill_numbers([("time", &mut door.time), ("noise", &mut door.noise), ("loss", &mut door.loss)])?;
    table.fill("open", &mut door.open, Value::flag)?;
    Ok(door)
}

pub(super) fn link(value: Value) -> Result<LinkDef, Error> {
    let table = value.table(&["name", "kind", "from", "to", "duration", "one_way", "used_by"])?;
    let mut link = LinkDef::new(
        name(&table)?,
        table.need("kind", "`kind = \"stairs\"`, or \"ladder\", \"vent\" or \"drop\"")?.word(&LINK_KINDS)?,
        spot(table.need("from", "`from = [x, y]`")?)?,
        spot(table.need("to", "`to = { at = [x, y], floor = \"...\" }`")?)?,
        table.need("duration", "`duration = 3`, in seconds")?.number()?,
    );
    table.fill("one_way", &mut link.one_way, Value::flag)?;
    table.fill("used_by", &mut link.used_by, users)?;
    Ok(link)
}

pub(super) fn light(value: Value) -> Result<LightDef, Error> {
    let keys = ["name", "at", "floor", "height", "range", "brightness", "angle", "direction", "pitch", "on"];
    let table = value.table(&keys)?;
    let mut light = LightDef::new(
        name(&table)?,
        table.need("at", "`at = [x, y]`")?.point()?,
        table.need("range", "`range = 8`")?.number()?,
    );
    if table.get("direction").or(table.get("pitch")).is_some() {
        table.need("angle", "`angle = 60`, the width of the beam, or remove `direction` and `pitch`")?;
    }
    light.floor = floor_of(&table)?;
    table.fill_numbers([
        ("height", &mut light.height),
        ("brightness", &mut light.brightness),
        ("angle", &mut light.angle),
        ("direction", &mut light.direction),
        ("pitch", &mut light.pitch),
    ])?;
    table.fill("on", &mut light.on, Value::flag)?;
    Ok(light)
}

pub(super) fn surface(value: Value) -> Result<SurfaceDef, Error> {
    let table = value.table(&["rect", "polygon", "floor", "loudness"])?;
    let loudness = table.need("loudness", "`loudness = 2`, the factor on a footstep's range")?.number()?;
    Ok(SurfaceDef { shape: shape(&table)?, floor: floor_of(&table)?, loudness })
}

pub(super) fn noise(value: Value) -> Result<NoiseDef, Error> {
    let table = value.table(&["rect", "polygon", "floor", "masking"])?;
    let masking = table.need("masking", "`masking = 0.5`, the share of a sound's range lost")?.number()?;
    Ok(NoiseDef { shape: shape(&table)?, floor: floor_of(&table)?, masking })
}
