//! The profile file, from TOML to changes in a [`ProfilesDef`].

use super::check;
use super::def::*;
use crate::Error;
use crate::error::Place;
use crate::text::suggestion;
use crate::text::value::{Table, Value};

/// The newest version of the profile file that this release reads.
const VERSION: u32 = 1;

fn alertness(value: Value) -> Result<Alertness, Error> {
    value.word(&Alertness::ALL.map(|level| (level.name(), level)))
}

fn whole(value: Value) -> Result<u8, Error> {
    let number = value.number()?;
    let is_whole = number.fract() == 0.0 && (0.0..=255.0).contains(&number);
    is_whole
        .then_some(number as u8)
        .ok_or_else(|| value.error(format!("{number} is not a count"), "use a whole number from 0 to 255"))
}

/// Reads the file on top of `def`.
pub(super) fn file(top: Value, def: &mut ProfilesDef) -> Result<(), Error> {
    let top = top.versioned_table("profile file", VERSION, &["version", "stance", "profile"])?;
    tables(&top, def)
}

/// Reads the stances and profiles of a profile file, or of a level, on top of `def`.
pub(super) fn tables(top: &Table, def: &mut ProfilesDef) -> Result<(), Error> {
    merge(
        top,
        "stance",
        &STANCE_KEYS,
        &mut def.stances,
        |stance| &mut stance.name,
        |name| StanceDef::new(name),
        |table, def, place| {
            stance(table, def)?;
            check::stance(place, def)
        },
    )?;
    let stances: Vec<&str> = def.stances.iter().map(|stance| stance.name.as_str()).collect();
    merge(
        top,
        "profile",
        &PROFILE_KEYS,
        &mut def.profiles,
        |profile| &mut profile.name,
        |name| ProfileDef::new(name),
        |table, def, place| {
            profile(table, def)?;
            check::profile(place, def, &stances)
        },
    )
}

/// Each table of `list` changes the item of its name, or a copy of the one that it is `based_on`, or a `fresh` one.
fn merge<T: Clone>(
    top: &Table,
    list: &'static str,
    keys: &[&str],
    items: &mut Vec<T>,
    name_of: fn(&mut T) -> &mut String,
    fresh: fn(&str) -> T,
    change: impl Fn(&Table, &mut T, &Place) -> Result<(), Error>,
) -> Result<(), Error> {
    let tables = top.each(list, |value| value.table(keys))?;
    let names = top.each(list, |value| Table(value).need("name", "`name = \"...\"`")?.text())?;
    check::names(list, &names)?;
    for (index, (table, name)) in tables.iter().zip(names).enumerate() {
        let place = Place::of(list).item(index);
        let known: Vec<String> = items.iter_mut().map(|item| name_of(item).clone()).collect();
        let find = |name: &str| known.iter().position(|known| known.eq_ignore_ascii_case(name));
        let mut item = match table.get("based_on") {
            None => find(&name).map_or_else(|| fresh(&name), |index| items[index].clone()),
            Some(value) => {
                let (base, known): (String, Vec<&str>) =
                    (value.text()?, known.iter().map(String::as_str).collect());
                let unknown = || {
                    place.key("based_on").error(
                        format!("there is no {list} named \"{base}\" above this one"),
                        suggestion(&base, &known),
                    )
                };
                items[find(&base).ok_or_else(unknown)?].clone()
            }
        };
        name_of(&mut item).clone_from(find(&name).map_or(&name, |index| &known[index]));
        change(table, &mut item, &place)?;
        match find(&name) {
            Some(index) => items[index] = item,
            None => items.push(item),
        }
    }
    Ok(())
}

pub(super) const STANCE_KEYS: [&str; 9] =
    ["name", "based_on", "speed", "points", "needed", "visibility", "noise", "stride", "in_cover"];

fn stance(table: &Table, def: &mut StanceDef) -> Result<(), Error> {
    let StanceDef { speed, visibility, noise, stride, .. } = def;
    table.fill_numbers([
        ("speed", speed),
        ("visibility", visibility),
        ("noise", noise),
        ("stride", stride),
    ])?;
    table.fill("points", &mut def.points, |list| list.list(|point| point.numbers("[right, up]")))?;
    table.fill("needed", &mut def.needed, |value| whole(value).map(usize::from))?;
    table.fill("in_cover", &mut def.in_cover, Value::flag)
}

#[rustfmt::skip]
pub(super) const PROFILE_KEYS: [&str; 25] = [
    "name", "based_on", "eye_height", "pitch", "shape", "head_from", "faintest", "flashlight", "hearing", "smell",
    "alarm", "hearing_limit", "rise", "thresholds", "reaction", "decay", "lose_after", "free_knowledge", "sharpen",
    "calm", "floor", "cascade", "range_by_difficulty", "time_by_difficulty", "hearing_by_difficulty",
];

fn profile(table: &Table, def: &mut ProfileDef) -> Result<(), Error> {
    const BY_ALERTNESS: &str = "[idle, wary, searching, combat]";
    table.fill_numbers([
        ("eye_height", &mut def.eye_height),
        ("pitch", &mut def.pitch),
        ("faintest", &mut def.faintest),
        ("hearing", &mut def.hearing),
        ("smell", &mut def.smell),
        ("lose_after", &mut def.lose_after),
    ])?;
    table.fill("shape", &mut def.shapes, |list| list.list(shape))?;
    table.fill("head_from", &mut def.head_from, alertness)?;
    table.fill("floor", &mut def.floor, alertness)?;
    table.fill("cascade", &mut def.cascade, whole)?;
    table.fill("hearing_limit", &mut def.hearing_limit, |value| {
        value.word(&Awareness::ALL.map(|level| (level.name(), level)))
    })?;
    table.fill("rise", &mut def.rise, |value| value.word(&[("meter", Rise::Meter), ("jump", Rise::Jump)]))?;
    for (key, slot, form) in [
        ("thresholds", &mut def.thresholds, "[suspicious, convinced, certain]"),
        ("reaction", &mut def.reaction, "[unaware, suspicious, convinced]"),
        ("calm", &mut def.calm, "[wary, searching, combat]"),
        ("range_by_difficulty", &mut def.range_by_difficulty, "[easy, normal, hard]"),
        ("time_by_difficulty", &mut def.time_by_difficulty, "[easy, normal, hard]"),
        ("hearing_by_difficulty", &mut def.hearing_by_difficulty, "[easy, normal, hard]"),
    ] {
        table.fill(key, slot, |value| value.numbers(form))?;
    }
    for (key, slot, form) in [
        ("decay", &mut def.decay, "[unaware, suspicious, convinced, certain]"),
        ("free_knowledge", &mut def.free_knowledge, BY_ALERTNESS),
        ("sharpen", &mut def.sharpen, BY_ALERTNESS),
    ] {
        table.fill(key, slot, |value| value.numbers(form))?;
    }
    if let Some(alarm) = table.get("alarm") {
        let alarm = alarm.table(&SoundKind::NAMES)?;
        SoundKind::NAMES.into_iter().zip(&mut def.alarm).try_for_each(|slot| alarm.fill_numbers([slot]))?;
    }
    let carried = def.flashlight.unwrap_or_default();
    table.fill("flashlight", &mut def.flashlight, |value| {
        if let Ok(has_one) = value.flag() {
            return Ok(has_one.then_some(carried));
        }
        let (table, mut lamp) = (value.table(&["angle", "range", "brightness", "lit_from"])?, carried);
        table.fill_numbers([
            ("angle", &mut lamp.angle),
            ("range", &mut lamp.range),
            ("brightness", &mut lamp.brightness),
        ])?;
        table.fill("lit_from", &mut lamp.lit_from, alertness)?;
        Ok(Some(lamp))
    })
}

fn shape(value: Value) -> Result<SightShape, Error> {
    let table = value.table(&[
        "name",
        "cone",
        "coffin",
        "range",
        "facing",
        "acuity",
        "light",
        "motion",
        "detect",
        "alertness",
        "difficulties",
        "stances",
    ])?;
    let (kind, form) = match (table.get("cone"), table.get("coffin")) {
        (Some(_), Some(coffin)) => {
            return Err(coffin.error("there is both a `cone` and a `coffin`", "keep one of them"));
        }
        (None, Some(coffin)) => {
            let coffin = coffin.table(&["widths", "widest_at", "above", "below"])?;
            let metres = |key| coffin.need(key, &format!("`{key} = 3`, in metres"))?.number();
            let widths = coffin
                .need("widths", "`widths = [2, 10, 4]`")?
                .numbers("[at the eye, widest, at the far end]")?;
            (
                "coffin",
                Form::Coffin {
                    widths,
                    widest_at: metres("widest_at")?,
                    above: metres("above")?,
                    below: metres("below")?,
                },
            )
        }
        _ => {
            let cone = table.need("cone", "`cone = [90, 60]` or a `coffin`")?;
            let [angle, vertical] = cone.numbers("[degrees across, degrees up and down]")?;
            ("cone", Form::Cone { angle, vertical })
        }
    };
    let detect = table.need("detect", "`detect = [0.5, 2]`, in seconds")?;
    let detect = detect
        .number()
        .map(|both| [both; 2])
        .or_else(|_| detect.numbers("[seconds when near, seconds when far]"))?;
    let mut def = SightShape::new(kind, form, table.need("range", "`range = 10`")?.number()?, detect);
    table.fill("name", &mut def.name, Value::text)?;
    table.fill_numbers([
        ("facing", &mut def.facing),
        ("acuity", &mut def.acuity),
        ("light", &mut def.light),
        ("motion", &mut def.motion),
    ])?;
    table.fill("alertness", &mut def.alertness, |list| list.list(alertness))?;
    let difficulty = |value: Value| value.word(&Difficulty::ALL.map(|level| (level.name(), level)));
    table.fill("difficulties", &mut def.difficulties, |list| list.list(difficulty))?;
    def.stances = table.each("stances", Value::text)?;
    Ok(def)
}
