//! The playbook file, from TOML to changes in a [`Book`]: its version, numbers and archetypes.

use std::ops::RangeInclusive;

use super::{Archetype, Book, Tuning};
use crate::Error;
use crate::text::suggestion;
use crate::text::value::{Table, Value};

/// The newest version of the playbook file that this release reads.
const VERSION: u32 = 1;
const MAX_ARCHETYPES: usize = 1000;

/// The values that a number may take, and its unit.
pub(super) type Limits = (RangeInclusive<f64>, &'static str);
/// A wait, which must end for a case to.
const DELAY: Limits = (0.0..=30.0, " seconds");
const EFFORT: Limits = (1.0..=3600.0, " seconds");
pub(super) const SECONDS: Limits = (0.0..=1e6, " seconds");
const METRES: Limits = (0.0..=10_000.0, " metres");

/// Reads the file on top of `book`.
pub(super) fn file(top: Value, book: &mut Book) -> Result<(), Error> {
    let top = top.versioned_table(
        "playbook",
        VERSION,
        &[
            "version",
            "built_in",
            "tuning",
            "archetype",
            "cooldown",
            "bark",
            "exchange",
            "places",
            "conversation",
        ],
    )?;
    top.get("tuning").map_or(Ok(()), |value| tuning(value, &mut book.tuning))?;
    archetypes(&top, &mut book.archetypes)?;
    super::read_script::script(&top, &mut book.script)
}

/// Overwrites `slot` if the key is there.
pub(super) fn fill(table: &Table, key: &'static str, slot: &mut f64, limits: Limits) -> Result<(), Error> {
    let (allowed, unit) = limits;
    table.fill(key, slot, |value| {
        let number = value.number()?;
        let fix = format!("use {} to {}{unit}", allowed.start(), allowed.end());
        let wrong = || value.error(format!("`{key}` is out of range"), fix);
        allowed.contains(&number).then_some(number).ok_or_else(wrong)
    })
}

pub(super) fn whole(value: Value, allowed: RangeInclusive<u8>) -> Result<u8, Error> {
    let number = value.number()?;
    let fix = format!("use a whole number from {} to {}", allowed.start(), allowed.end());
    let found = Some(number as u8).filter(|whole| f64::from(*whole) == number && allowed.contains(whole));
    found.ok_or_else(|| value.error("this number is out of range", fix))
}

/// The `name` of a table, which differs from those `earlier` in more than letter case.
pub(super) fn name(table: &Table, earlier: &mut Vec<String>, most: usize) -> Result<String, Error> {
    let value = table.need("name", "`name = \"...\"`")?;
    let name = value.text()?.trim().to_owned();
    if name.is_empty() {
        return Err(value.error("this name is empty", "give it one"));
    } else if earlier.contains(&name.to_lowercase()) {
        return Err(value.error(format!("the name \"{name}\" is used twice"), "rename one, or join the two"));
    } else if earlier.len() == most {
        return Err(value.error(format!("there are more than {most} of these"), "remove some"));
    }
    earlier.push(name.to_lowercase());
    Ok(name)
}

fn tuning(value: Value, tuning: &mut Tuning) -> Result<(), Error> {
    let numbers = [
        ("pause", &mut tuning.pause, DELAY),
        ("shout_after", &mut tuning.shout_after, DELAY),
        ("shout_range", &mut tuning.shout_range, METRES),
        ("radio_after", &mut tuning.radio_after, DELAY),
        ("radio_range", &mut tuning.radio_range, METRES),
        ("gunfire_range", &mut tuning.gunfire_range, METRES),
        ("search_time", &mut tuning.search_time, EFFORT),
        ("hunt_time", &mut tuning.hunt_time, EFFORT),
        ("lose_after", &mut tuning.lose_after, (0.5..=600.0, " seconds")),
        ("door_lasts", &mut tuning.door_lasts, SECONDS),
        ("window_lasts", &mut tuning.window_lasts, SECONDS),
        ("light_lasts", &mut tuning.light_lasts, SECONDS),
        ("body_lasts", &mut tuning.body_lasts, SECONDS),
        ("earshot", &mut tuning.earshot, METRES),
        ("talk_speed", &mut tuning.talk_speed, (1.0..=100.0, " letters a second")),
        ("chat_range", &mut tuning.chat_range, (0.0..=50.0, " metres")),
        ("chat_rest", &mut tuning.chat_rest, SECONDS),
        ("errand_time", &mut tuning.errand_time, EFFORT),
    ];
    let counts = [("searchers", &mut tuning.searchers), ("hunters", &mut tuning.hunters)];
    let keys: Vec<&str> = numbers.iter().map(|row| row.0).chain(counts.iter().map(|row| row.0)).collect();
    let table = value.table(&keys)?;
    numbers.into_iter().try_for_each(|(key, slot, limits)| fill(&table, key, slot, limits))?;
    let count = |value| whole(value, 1..=255).map(u32::from);
    counts.into_iter().try_for_each(|(key, slot)| table.fill(key, slot, count))
}

/// Each table changes the archetype of its name, or a copy of the one that it is `based_on`, or of `guard`.
fn archetypes(top: &Table, known: &mut Vec<(String, Archetype)>) -> Result<(), Error> {
    let keys =
        ["name", "based_on", "moves", "talks", "shouts", "radio", "rank", "speed", "turn_speed", "hurry"];
    let mut earlier = Vec::new();
    for table in top.each("archetype", |value| value.table(&keys))? {
        let name = name(&table, &mut earlier, MAX_ARCHETYPES)?.to_lowercase();
        let find = |name: &str| known.iter().position(|known| known.0 == name);
        let (own, mut base) = (find(&name), find(&name).unwrap_or(0));
        table.fill("based_on", &mut base, |value| {
            let base = value.text()?;
            find(&base.trim().to_lowercase()).ok_or_else(|| {
                let names: Vec<&str> = known.iter().map(|known| known.0.as_str()).collect();
                let message = format!("there is no archetype named \"{base}\" above this one");
                value.error(message, suggestion(&base, &names))
            })
        })?;
        let mut archetype = known.get(base).map(|base| base.1).unwrap_or_default();
        let Archetype { moves, talks, shouts, radio, rank, speed, turn_speed, hurry } = &mut archetype;
        for (key, slot) in [("moves", moves), ("talks", talks), ("shouts", shouts), ("radio", radio)] {
            table.fill(key, slot, Value::flag)?;
        }
        table.fill("rank", rank, |value| whole(value, 0..=255))?;
        fill(&table, "speed", speed, (0.1..=100.0, " metres a second"))?;
        fill(&table, "turn_speed", turn_speed, (1.0..=10_000.0, " degrees a second"))?;
        fill(&table, "hurry", hurry, (1.0..=10.0, " times its speed"))?;
        match own {
            Some(own) => known[own].1 = archetype,
            None => known.push((name, archetype)),
        }
    }
    Ok(())
}
