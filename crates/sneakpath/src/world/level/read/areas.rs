//! Reads painted areas and corrections to chokes and nodes.

use super::fittings::spot;
use super::{floor_of, name, shape};
use crate::text::value::{Table, Value};
use crate::{ChokeEdit, Error, NodeEdit, NodeKind, PaintedArea};

pub(super) fn area(value: Value) -> Result<PaintedArea, Error> {
    let table = value.table(&["name", "rect", "polygon", "floor", "tag"])?;
    let tag = table.get("tag").map(Value::text).transpose()?;
    Ok(PaintedArea { floor: floor_of(&table)?, tag, ..PaintedArea::new(name(&table)?, shape(&table)?) })
}

pub(super) fn choke(value: Value) -> Result<ChokeEdit, Error> {
    let table = value.table(&["from", "to", "height", "near", "remove", "loss", "walkable"])?;
    let loss = table.get("loss").map(Value::number).transpose()?;
    let walkable = table.get("walkable").map(Value::flag).transpose()?;
    let Some(near) = table.get("near") else {
        let from = table.need("from", "`from = [x, y]` to add a choke, or `near = [x, y]` to change one")?;
        refuse(&table, &["remove"], "from")?;
        return Ok(ChokeEdit::Add {
            from: spot(from)?,
            to: spot(table.need("to", "`to = [x, y]`")?)?,
            height: table.get("height").map_or(Ok(1.0), Value::number)?,
            loss: loss.unwrap_or(0.0),
            walkable: walkable.unwrap_or(false),
        });
    };
    refuse(&table, &["from", "to", "height"], "near")?;
    if table.get("remove").map_or(Ok(false), Value::flag)? {
        refuse(&table, &["loss", "walkable"], "remove")?;
        return Ok(ChokeEdit::Remove { near: spot(near)? });
    }
    Ok(ChokeEdit::Change { near: spot(near)?, loss, walkable })
}

pub(super) fn node(value: Value) -> Result<NodeEdit, Error> {
    let table = value.table(&["kind", "at", "near", "to", "remove"])?;
    let kinds = [NodeKind::Position, NodeKind::Cover, NodeKind::Choke].map(|kind| (kind.name(), kind));
    let kind = table.need("kind", "`kind = \"position\"`, `\"cover\"` or `\"choke\"`")?.word(&kinds)?;
    let Some(near) = table.get("near") else {
        let at = table.need("at", "`at = [x, y]` to add a node, or `near = [x, y]` to move or remove one")?;
        refuse(&table, &["to", "remove"], "at")?;
        return Ok(NodeEdit::add(kind, spot(at)?));
    };
    if let Some(at) = table.get("at") {
        return Err(at.error(
            "`at` does not go with `near`",
            "write `to` to move the node, or remove `near` to add one",
        ));
    } else if table.get("remove").map_or(Ok(false), Value::flag)? {
        refuse(&table, &["to"], "remove")?;
        return Ok(NodeEdit::remove(kind, spot(near)?));
    }
    let to = table.need("to", "`to = [x, y]` to move the node, or `remove = true`")?;
    Ok(NodeEdit::shift(kind, spot(near)?, spot(to)?))
}

fn refuse(table: &Table, keys: &[&'static str], with: &str) -> Result<(), Error> {
    let Some((key, value)) = keys.iter().find_map(|&key| Some((key, table.get(key)?))) else {
        return Ok(());
    };
    Err(value.error(format!("`{key}` does not go with `{with}`"), "remove one of them"))
}
