//! Reads painted areas and corrections to chokes.

use super::fittings::spot;
use super::{floor_of, name, shape};
use crate::text::value::Value;
use crate::{ChokeEdit, Error, PaintedArea};

pub(super) fn area(value: Value) -> Result<PaintedArea, Error> {
    let table = value.table(&["name", "rect", "polygon", "floor", "tag"])?;
    let tag = table.get("tag").map(Value::text).transpose()?;
    Ok(PaintedArea { floor: floor_of(&table)?, tag, ..PaintedArea::new(name(&table)?, shape(&table)?) })
}

pub(super) fn choke(value: Value) -> Result<ChokeEdit, Error> {
    let table = value.table(&["from", "to", "height", "near", "remove", "loss", "walkable"])?;
    let loss = table.get("loss").map(Value::number).transpose()?;
    let walkable = table.get("walkable").map(Value::flag).transpose()?;
    let refuse = |keys: &[&'static str], with: &str| {
        let Some((key, value)) = keys.iter().find_map(|&key| Some((key, table.get(key)?))) else {
            return Ok(());
        };
        Err(value.error(format!("`{key}` does not go with `{with}`"), "remove one of them"))
    };
    let Some(near) = table.get("near") else {
        let from = table.need("from", "`from = [x, y]` to add a choke, or `near = [x, y]` to change one")?;
        refuse(&["remove"], "from")?;
        return Ok(ChokeEdit::Add {
            from: spot(from)?,
            to: spot(table.need("to", "`to = [x, y]`")?)?,
            height: table.get("height").map_or(Ok(1.0), Value::number)?,
            loss: loss.unwrap_or(0.0),
            walkable: walkable.unwrap_or(false),
        });
    };
    refuse(&["from", "to", "height"], "near")?;
    if table.get("remove").map_or(Ok(false), Value::flag)? {
        refuse(&["loss", "walkable"], "remove")?;
        return Ok(ChokeEdit::Remove { near: spot(near)? });
    }
    Ok(ChokeEdit::Change { near: spot(near)?, loss, walkable })
}
