//! Reads needs and the objects that may meet them.

use super::{floor_of, name};
use crate::nav::{NeedDef, Signal};
use crate::text::value::Value;
use crate::{Error, ObjectDef};

pub(in crate::world::level) const SIGNALS: [(&str, Signal); 3] =
    [("level", Signal::Level), ("room", Signal::Room), ("entrances", Signal::Entrances)];

pub(super) fn need(value: Value) -> Result<NeedDef, Error> {
    let table = value.table(&["name", "urgency"])?;
    let mut need = NeedDef::new(name(&table)?);
    table.fill_numbers([("urgency", &mut need.urgency)])?;
    Ok(need)
}

pub(super) fn object(value: Value) -> Result<ObjectDef, Error> {
    const MEETS: &str = "`meets = { hunger = 0.6 }`";
    let table = value.table(&["name", "at", "floor", "meets", "signal", "restock"])?;
    Ok(ObjectDef {
        name: name(&table)?,
        at: table.need("at", "`at = [x, y]`")?.point()?,
        floor: floor_of(&table)?,
        meets: table.need("meets", MEETS)?.named(MEETS, Value::number)?,
        signal: table.get("signal").map_or(Ok(Signal::Level), |value| value.word(&SIGNALS))?,
        restock: table.get("restock").map(Value::number).transpose()?,
    })
}
