//! Writes painted areas and corrections to chokes and nodes.

use std::fmt::{self, Write};

use super::fittings::spot;
use super::{number, quoted, shape, text};
use crate::{ChokeEdit, LevelDef};

pub(super) fn all(out: &mut String, def: &LevelDef) -> fmt::Result {
    for area in &def.areas {
        writeln!(out, "\n[[area]]\nname = {}", quoted(&area.name))?;
        shape(out, &area.shape)?;
        text(out, "floor", &area.floor)?;
        text(out, "tag", &area.tag)?;
    }
    for edit in &def.chokes {
        writeln!(out, "\n[[choke]]")?;
        match edit {
            ChokeEdit::Add { from, to, height, loss, walkable } => {
                writeln!(out, "from = {}\nto = {}", spot(from), spot(to))?;
                writeln!(out, "height = {height}\nloss = {loss}\nwalkable = {walkable}")?;
            }
            ChokeEdit::Change { near, loss, walkable } => {
                writeln!(out, "near = {}", spot(near))?;
                number(out, "loss", *loss)?;
                walkable.iter().try_for_each(|walkable| writeln!(out, "walkable = {walkable}"))?;
            }
            ChokeEdit::Remove { near } => writeln!(out, "near = {}\nremove = true", spot(near))?,
        }
    }
    for edit in &def.nodes {
        writeln!(out, "\n[[node]]\nkind = {}", quoted(edit.kind.name()))?;
        match (&edit.near, &edit.at) {
            (Some(near), Some(to)) => writeln!(out, "near = {}\nto = {}", spot(near), spot(to))?,
            (Some(near), None) => writeln!(out, "near = {}\nremove = true", spot(near))?,
            (None, at) => at.iter().try_for_each(|at| writeln!(out, "at = {}", spot(at)))?,
        }
    }
    Ok(())
}
