//! The rules.

use std::fmt::{self, Write};

use super::{number, quoted, text};
use crate::world::level::def::{RuleDef, StartTime};

pub(super) fn rule(out: &mut String, def: &RuleDef) -> fmt::Result {
    let RuleDef {
        name,
        sneakable,
        must_pass,
        must_pass_one_of,
        never_needs,
        min_fastest,
        max_fastest,
        min_families,
        min_slack,
        difficulty,
        start,
        strict,
        start_time,
    } = def;
    writeln!(out, "\n[[rule]]")?;
    text(out, "name", name)?;
    sneakable.iter().try_for_each(|flag| writeln!(out, "sneakable = {flag}"))?;
    for (key, zones) in
        [("must_pass", must_pass), ("must_pass_one_of", must_pass_one_of), ("never_needs", never_needs)]
    {
        if !zones.is_empty() {
            let zones: Vec<String> = zones.iter().map(|name| quoted(name)).collect();
            writeln!(out, "{key} = [{}]", zones.join(", "))?;
        }
    }
    number(out, "min_fastest", *min_fastest)?;
    number(out, "max_fastest", *max_fastest)?;
    number(out, "min_families", min_families.map(|count| count as f64))?;
    number(out, "min_slack", *min_slack)?;
    text(out, "difficulty", &difficulty.map(|level| level.name().to_owned()))?;
    text(out, "start", start)?;
    if *strict {
        writeln!(out, "strict = true")?;
    }
    match start_time {
        Some(StartTime::At(time)) => writeln!(out, "start_time = {time}"),
        Some(StartTime::Between(first, last)) => writeln!(out, "start_time = [{first}, {last}]"),
        Some(StartTime::Lap) => writeln!(out, "start_time = \"lap\""),
        None => Ok(()),
    }
}
