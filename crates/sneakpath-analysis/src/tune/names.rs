//! Finds the value that a designer means by a name, or says what they may have meant.

use sneakpath::Level;
use sneakpath::bulk::nearest_name;

use super::values::{Value, values};
use crate::Error;

const LIST: &str = "list the level's values with `sneakpath tune LEVEL --list`";

pub(super) fn find(level: &Level, name: &str) -> Result<Value, Error> {
    let all = values(level);
    // Whole names are compared, so dots and spaces in a guard's name need no quoting.
    if let Some(value) = all.iter().find(|value| value.name == name) {
        return Ok(value.clone());
    }
    let wanted = loose(name);
    let is_meant = |value: &&Value| {
        let known = loose(&value.name);
        known == wanted || known.split_once('.').is_some_and(|(_, rest)| rest == wanted)
    };
    match all.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [] => Err(unknown(level, name, &all)),
        [value] => Ok(value.clone()),
        [a, b, ..] => Err(Error::refused(
            format!("`{name}` could be more than one value"),
            format!("write `{}` or `{}`", a.name, b.name),
        )),
    }
}

/// The same for all the ways to spell a name.
fn loose(name: &str) -> String {
    let name = name.trim().to_lowercase().replace(['-', ' '], "_").replace(['"', '\''], "");
    let name = name.replace(".view.", ".").replace(".stop.", ".route.");
    name.strip_prefix("lamp.").map_or(name.clone(), |rest| format!("light.{rest}"))
}

fn unknown(level: &Level, name: &str, all: &[Value]) -> Error {
    let (def, (kind, rest)) = (level.def(), name.split_once('.').unwrap_or((name, "")));
    let (kind, owners): (_, Vec<&str>) = match kind.to_lowercase().as_str() {
        "guard" => ("guard", def.guards.iter().map(|guard| guard.name.as_str()).collect()),
        "light" | "lamp" => ("light", def.lights.iter().map(|light| light.name.as_str()).collect()),
        "door" => ("door", def.doors.iter().map(|door| door.name.as_str()).collect()),
        _ => {
            let near = nearest_name(name, all.iter().map(|value| value.name.as_str()));
            let fix = near.map_or(LIST.to_owned(), |near| format!("did you mean `{near}`?"));
            return Error::refused(format!("there is no value named `{name}`"), fix);
        }
    };
    let key_of = |owner: &str| rest.strip_prefix(owner)?.strip_prefix('.').or((rest == owner).then_some(""));
    let owned = owners.iter().filter_map(|&owner| Some((owner, key_of(owner)?)));
    if let Some((owner, key)) = owned.max_by_key(|(owner, _)| owner.len()) {
        return unknown_key(kind, owner, key, all);
    }
    let owner = [".route.", ".stop.", ".view.", "."].iter().find_map(|mark| rest.rsplit_once(mark));
    let owner = owner.map_or(rest, |(owner, _)| owner);
    let fix = match nearest_name(owner, owners.iter().copied()) {
        Some(near) => format!("did you mean `{kind}.{near}{}`?", &rest[owner.len()..]),
        None if owners.is_empty() => format!("add a [[{kind}]] to the level, or {LIST}"),
        None => format!("use one of {:?}", &owners[..owners.len().min(20)]),
    };
    Error::refused(format!("there is no {kind} named \"{owner}\""), fix)
}

fn unknown_key(kind: &str, owner: &str, key: &str, all: &[Value]) -> Error {
    let prefix = format!("{kind}.{owner}.");
    let keys: Vec<&str> = all.iter().filter_map(|value| value.name.strip_prefix(&prefix)).collect();
    let fix = if kind == "guard" && key.ends_with("angle") && !keys.contains(&"angle") {
        "a guard with `senses` has no one angle: vary its `range`, or edit its profile".to_owned()
    } else if kind == "guard" && key.ends_with("wait") {
        let stops = keys.iter().filter(|key| key.starts_with("route.")).count();
        format!("write `{prefix}route.N.wait`, where N is a stop from 1 to {stops}")
    } else if let Some(near) = nearest_name(key, keys.iter().copied()) {
        format!("did you mean `{prefix}{near}`?")
    } else {
        format!("use one of `{}`", keys[..keys.len().min(8)].join("`, `"))
    };
    Error::refused(format!("{kind} \"{owner}\" has no value named `{key}`"), fix)
}
