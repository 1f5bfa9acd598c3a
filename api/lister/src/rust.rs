//! A crate's public items, from rustdoc's JSON. Each line begins with the path that it is about.

use std::fs;
use std::path::Path;

use public_api::{Builder, PublicItem};
use regex_lite::{Captures, Regex};
use serde_json::Value;

use crate::{Lines, Outcome};

/// The compiler gives these, and they come and go with private fields and with its own releases.
const UNPROMISED_TRAITS: [&str; 6] =
    ["Freeze", "RefUnwindSafe", "StructuralPartialEq", "Unpin", "UnsafeUnpin", "UnwindSafe"];

pub fn lines(json: &Path) -> Outcome<Lines> {
    let docs: Value = serde_json::from_str(&fs::read_to_string(json)?)?;
    let entry = |id: &Value| &docs["index"][id.to_string()];
    let own = entry(&docs["root"])["name"].as_str().ok_or("the crate has no name")?;
    let path = Regex::new(r"\b([a-z_][a-z_0-9]*)::(?:[a-z_0-9]+::)*(\w+)")?;
    let subject = Regex::new(&format!(r"\b{own}((::\w+)*)"))?;

    let mut lines = Lines::new();
    for item in Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?.items() {
        let this = entry(&item.id().0.into());
        let parent = item.parent_id().map_or(&Value::Null, |id| entry(&id.0.into()));
        if !is_promised(this, parent) {
            continue;
        }
        let text = text(item, own, &path)?;
        let after_trait = text.split_once(" for ").map_or(&*text, |(_, rest)| rest);
        let about = subject.captures(after_trait).or_else(|| subject.captures(&text));
        let about = about.map_or(String::new(), |found| found[1].trim_start_matches(':').to_owned());
        let about = if about.is_empty() { own } else { &about };
        let text = text.replace(&format!("{own}::"), "");
        if let Some(members) = closed_members(this) {
            let names: Vec<_> = members.into_iter().map(entry).filter_map(required_name).collect();
            lines.insert(format!("{about} | has exactly {{ {} }}", names.join(", ")));
        }
        // Becoming `const` is an addition.
        lines.insert(format!("{about} | {}", text.replace("pub const fn ", "pub fn ")));
        lines.insert(format!("{about} | {text}"));
    }
    Ok(lines)
}

/// Leaves out what other lines imply: the head of an inherent `impl`, and the methods of a trait's.
fn is_promised(item: &Value, parent: &Value) -> bool {
    match item["inner"].get("impl") {
        Some(block) => {
            let name = block["trait"]["path"].as_str().and_then(|path| path.rsplit("::").next());
            block["is_negative"] == false && name.is_some_and(|name| !UNPROMISED_TRAITS.contains(&name))
        }
        None => parent["inner"]["impl"]["trait"].is_null() || item["inner"].get("assoc_type").is_some(),
    }
}

/// Rustdoc names another crate's type by its private module, which may move, so only the crate is kept.
fn text(item: &PublicItem, own: &str, path: &Regex) -> Outcome<String> {
    let whole = item.to_string();
    let mut foreign = None;
    let short = path.replace_all(&whole, |found: &Captures| match &found[1] {
        "std" | "core" | "alloc" => found[2].to_owned(),
        name if name == own => found[0].to_owned(),
        "serde" | "serde_core" if whole.starts_with("impl") => format!("serde::{}", &found[2]),
        name => {
            let is_bevy = own.starts_with("bevy") && (name.starts_with("bevy") || name == "glam");
            if !is_bevy && !name.starts_with("sneakpath") {
                foreign = Some(found[0].to_owned());
            }
            format!("{name}::{}", &found[2])
        }
    });
    match foreign {
        Some(name) => Err(format!("`{name}` is a dependency's, and would be promised by: {whole}").into()),
        None => Ok(short.into_owned()),
    }
}

/// The members of an item that a program may build, match or implement whole, so that one more would break it.
fn closed_members(item: &Value) -> Option<Vec<&Value>> {
    if item["attrs"].as_array()?.iter().any(|attribute| attribute == "non_exhaustive") {
        return None;
    }
    let (kind, inner) = item["inner"].as_object()?.iter().next()?;
    let members = match (kind.as_str(), &inner["kind"]) {
        ("enum", _) => &inner["variants"],
        ("trait", _) => &inner["items"],
        ("struct", shape) if shape["plain"]["has_stripped_fields"] == false => &shape["plain"]["fields"],
        ("variant", shape) if shape["struct"]["has_stripped_fields"] == false => &shape["struct"]["fields"],
        _ => return None,
    };
    Some(members.as_array()?.iter().collect())
}

fn required_name(member: &Value) -> Option<&str> {
    member["name"].as_str().filter(|_| member["inner"]["function"]["has_body"] != true)
}
