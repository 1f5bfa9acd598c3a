//! Checks that each rule states something, of places that the level has.

use crate::Error;
use crate::error::Place;
use crate::text::suggestion;
use crate::world::level::def::*;
use crate::world::level::limits::*;

pub(super) fn values(def: &LevelDef) -> Result<(), Error> {
    count(&Place::of("rule"), def.rules.len(), MAX_RULES, "rules")?;
    let zones: Vec<&str> = def.zones.iter().map(|zone| zone.name.as_str()).collect();
    let others = def.starts.iter().map(|start| start.name.as_str());
    let starts: Vec<&str> = [def.player.start_name.as_str()].into_iter().chain(others).collect();
    def.rules.iter().enumerate().try_for_each(|(index, rule)| {
        let place = Place::of("rule").item(index);
        named(&place, rule, &zones, &starts)?;
        numbers(&place, rule)?;
        sense(&place, rule)
    })
}

fn named(place: &Place, rule: &RuleDef, zones: &[&str], starts: &[&str]) -> Result<(), Error> {
    if rule.name.as_ref().is_some_and(|name| name.trim().is_empty() || name.chars().count() > MAX_NAME) {
        let fix = format!("use 1 to {MAX_NAME} characters");
        return Err(place.key("name").error("this rule's name is empty or too long", fix));
    }
    let known = |place: Place, kind: &str, name: &str, names: &[&str]| match names.contains(&name) {
        true => Ok(()),
        false => Err(place.error(format!("there is no {kind} named \"{name}\""), suggestion(name, names))),
    };
    for (key, list) in [
        ("must_pass", &rule.must_pass),
        ("must_pass_one_of", &rule.must_pass_one_of),
        ("never_needs", &rule.never_needs),
    ] {
        list.iter()
            .enumerate()
            .try_for_each(|(i, name)| known(place.key(key).item(i), "zone", name, zones))?;
    }
    rule.start.iter().try_for_each(|name| known(place.key("start"), "start", name, starts))
}

fn numbers(place: &Place, rule: &RuleDef) -> Result<(), Error> {
    for (key, seconds) in
        [("min_fastest", rule.min_fastest), ("max_fastest", rule.max_fastest), ("min_slack", rule.min_slack)]
    {
        number(&place.key(key), seconds.unwrap_or(1.0), 0.001..=MAX_HORIZON, "seconds")?;
    }
    number(&place.key("min_families"), rule.min_families.unwrap_or(1) as f64, FAMILIES, "")?;
    if let Some((least, most)) = rule.min_fastest.zip(rule.max_fastest).filter(|(least, most)| least > most) {
        let message = format!("`min_fastest` is {least}, which is above `max_fastest` at {most}");
        return Err(place.key("min_fastest").error(message, "swap them"));
    }
    let (place, [first, last]) = match rule.start_time {
        Some(StartTime::At(time)) => (place.key("start_time"), [time; 2]),
        Some(StartTime::Between(first, last)) => (place.key("start_time"), [first, last]),
        Some(StartTime::Lap) | None => return Ok(()),
    };
    [first, last].into_iter().try_for_each(|time| number(&place, time, DURATION, "seconds"))?;
    if first > last {
        return Err(place.error(format!("`start_time` runs backwards, from {first} to {last}"), "swap them"));
    }
    Ok(())
}

/// Refuses a rule that no level could break, and the plainest that no level could keep.
fn sense(place: &Place, rule: &RuleDef) -> Result<(), Error> {
    let has_number = [rule.min_fastest, rule.max_fastest, rule.min_slack].iter().any(Option::is_some);
    let needs_route = has_number || rule.min_families.is_some() || !rule.never_needs.is_empty();
    let names_zone = !rule.must_pass.is_empty() || !rule.must_pass_one_of.is_empty();
    match rule.sneakable {
        None if !needs_route && !names_zone => Err(place.error(
            "this rule states nothing",
            "add `sneakable`, `must_pass`, `must_pass_one_of`, `never_needs`, `min_fastest`, `max_fastest`, \
             `min_families` or `min_slack`",
        )),
        Some(false) if needs_route => Err(place.key("sneakable").error(
            "this rule says that there is no route, and also asks for one",
            "remove `sneakable = false`, or give it a [[rule]] of its own with other conditions",
        )),
        _ => Ok(()),
    }
}
