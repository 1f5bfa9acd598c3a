//! The rules.

use crate::text::value::Value;
use crate::world::level::def::{RuleDef, StartTime};
use crate::world::level::limits::FAMILIES;
use crate::{Difficulty, Error};

pub(super) fn rule(value: Value) -> Result<RuleDef, Error> {
    let table = value.table(&[
        "name",
        "sneakable",
        "must_pass",
        "must_pass_one_of",
        "never_needs",
        "min_fastest",
        "max_fastest",
        "min_families",
        "min_slack",
        "difficulty",
        "start",
        "strict",
        "start_time",
    ])?;
    let zones = |key| table.get(key).map_or(Ok(Vec::new()), zones);
    let number = |key| table.get(key).map(Value::number).transpose();
    let text = |key| table.get(key).map(Value::text).transpose();
    let difficulty = |value: Value| value.word(&Difficulty::ALL.map(|level| (level.name(), level)));
    Ok(RuleDef {
        name: text("name")?,
        sneakable: table.get("sneakable").map(Value::flag).transpose()?,
        must_pass: zones("must_pass")?,
        must_pass_one_of: zones("must_pass_one_of")?,
        never_needs: zones("never_needs")?,
        min_fastest: number("min_fastest")?,
        max_fastest: number("max_fastest")?,
        min_families: table.get("min_families").map(families).transpose()?,
        min_slack: number("min_slack")?,
        difficulty: table.get("difficulty").map(difficulty).transpose()?,
        start: text("start")?,
        strict: table.get("strict").map_or(Ok(false), Value::flag)?,
        start_time: table.get("start_time").map(start_time).transpose()?,
    })
}

/// One name, or a list of them.
fn zones(value: Value) -> Result<Vec<String>, Error> {
    let names = value.text().map(|name| vec![name]).or_else(|_| value.list(Value::text))?;
    if names.is_empty() {
        Err(value.error("this rule names no zone", "name at least one"))
    } else {
        Ok(names)
    }
}

fn families(value: Value) -> Result<usize, Error> {
    let count = value.number()?;
    if count.fract() != 0.0 || !FAMILIES.contains(&count) {
        let fix = format!("use a whole number from {} to {}", FAMILIES.start(), FAMILIES.end());
        return Err(value.error(format!("`min_families` cannot be {count}"), fix));
    }
    Ok(count as usize)
}

fn start_time(value: Value) -> Result<StartTime, Error> {
    if value.is_list() {
        value.numbers("[first, last]").map(|[first, last]| StartTime::Between(first, last))
    } else if let Ok(word) = value.text() {
        value.word(&[("lap", StartTime::Lap)]).map_err(|_| {
            let fix = "write seconds, `[first, last]`, or `\"lap\"` for every phase of the patrols";
            value.error(format!("`start_time` cannot be \"{word}\""), fix)
        })
    } else {
        value.number().map(StartTime::At)
    }
}
