//! What is offered for a map that lacks a start or a goal: a list of what it has, and a mapping to begin from.

use std::fmt::Write;

use sneakpath::bulk::Clearance;
use sneakpath::{Error, LevelDef};

use super::choose::Tally;
use super::draft::Draft;
use super::notes::{counted, point};
use crate::mapping::{Mapping, Role};

/// The most layers and classes that are listed.
const LISTED: usize = 40;
/// Free places are looked for on a lattice of this many points a side.
const TRIES: u32 = 64;

pub(super) fn error(missing: &[Role], found: &Tally) -> Error {
    let lacks: Vec<&str> = missing.iter().map(|role| role.word()).collect();
    let has = if found.0.is_empty() { "nothing".to_owned() } else { found.listed(LISTED) };
    let names: Vec<&str> =
        missing.iter().map(|&role| if role == Role::Start { "`player`" } else { "`goal`" }).collect();
    Error::new(
        format!("the map has no {}. It has {has}", lacks.join(" and no ")),
        format!(
            "add an object of class {}, or select or add one in a mapping file",
            names.join(" and one of class ")
        ),
    )
}

/// A valid mapping: the one in use, if any, with free places for what is missing, and a select to fill in for
/// each layer and class that has no role.
pub(super) fn mapping(draft: &Draft, def: &LevelDef, missing: &[Role], unused: Option<&Tally>) -> String {
    let [x0, y0, x1, y1] = def.bounds;
    let share = |index: u32| (f64::from(index) + 0.5) / f64::from(TRIES);
    let lattice = (0..TRIES * TRIES)
        .map(|index| [x0 + (x1 - x0) * share(index / TRIES), y0 + (y1 - y0) * share(index % TRIES)]);
    let room = Clearance::new(def).ok();
    let mut free =
        lattice.filter(|&at| room.as_ref().is_none_or(|room| room.for_player(at, &None, 0.0).is_some()));
    let first = free.next().unwrap_or([x0, y0]);
    let last = free.next_back().unwrap_or(first);

    // Writing to a `String` cannot fail.
    let mut text = String::new();
    let quoted = |text: &str| serde_json::Value::from(text).to_string().replace('\u{7f}', "?");
    let groups = unused
        .iter()
        .flat_map(|unused| &unused.0)
        .filter(|((layer, class, _), _)| !layer.is_empty() || !class.is_empty());
    for (index, ((layer, class, noun), &count)) in groups.take(LISTED).enumerate() {
        if index == 0 {
            text += "\n# These have no meaning yet. To give one, take away its # signs and set `as` to wall, start, goal,\n";
            text += "# objective, guard, patrol, stop, light, zone, door, window, surface or noise.\n";
        }
        // Left as comments: a layer and a class may also match things that their names have given a role.
        let things = counted(count, noun).replace("entitys", "entities");
        let _ = writeln!(text, "\n# [[select]] # {things}\n# as = \"wall\"");
        for (key, value) in [("layer", layer), ("class", class)].into_iter().filter(|pair| !pair.1.is_empty())
        {
            let _ = writeln!(text, "# {key} = {}", quoted(value));
        }
    }
    for &role in missing {
        let (table, key, at) =
            if role == Role::Start { ("player", "start", first) } else { ("goal", "at", last) };
        let _ = writeln!(
            text,
            "\n# A free place in the editor's coordinates. Move it, or remove this and select a {}.",
            role.word()
        );
        let _ = writeln!(text, "[add_in_editor.{table}]\n{key} = {}", point(draft.frame.to_editor(at)));
    }
    let extended = format!("{}\n{text}", draft.mapping.text.trim_end());
    if Mapping::from_toml(&extended).is_ok() {
        return extended;
    }
    format!("version = 1\nunits_per_metre = {}\n{text}", draft.frame.unit)
}
