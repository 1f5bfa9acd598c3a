//! Writes needs and the objects that may meet them.

use std::fmt::{self, Write};

use super::{number, quoted, text};
use crate::nav::{NeedDef, Signal};
use crate::world::level::read::objects::SIGNALS;
use crate::{LevelDef, ObjectDef};

pub(super) fn all(out: &mut String, def: &LevelDef) -> fmt::Result {
    for NeedDef { name, urgency } in &def.needs {
        writeln!(out, "\n[[need]]\nname = {}\nurgency = {urgency}", quoted(name))?;
    }
    for ObjectDef { name, at, floor, meets, signal, restock } in &def.objects {
        writeln!(out, "\n[[object]]\nname = {}\nat = {at:?}", quoted(name))?;
        text(out, "floor", floor)?;
        let meets: Vec<String> =
            meets.iter().map(|(need, chance)| format!("{} = {chance}", quoted(need))).collect();
        writeln!(out, "meets = {{ {} }}", meets.join(", "))?;
        if let Some((word, _)) =
            SIGNALS.iter().find(|(_, meaning)| meaning == signal && *signal != Signal::Level)
        {
            writeln!(out, "signal = \"{word}\"")?;
        }
        number(out, "restock", *restock)?;
    }
    Ok(())
}
