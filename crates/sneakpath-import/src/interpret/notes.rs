//! What is said of an import: one sentence for each kind of remark, however often it is made.

use std::collections::BTreeMap;

use crate::Format;
use crate::scene::{Label, Thing};

/// How many things a sentence names before it counts the rest.
const NAMED: usize = 4;

#[derive(Default)]
pub(super) struct Notes(BTreeMap<String, (usize, Vec<String>)>);

impl Notes {
    pub(super) fn add(&mut self, remark: &str, about: impl FnOnce() -> String) {
        let (count, named) = self.0.entry(remark.to_owned()).or_default();
        *count += 1;
        named.extend((named.len() < NAMED).then(about));
    }

    pub(super) fn sentences(self) -> impl Iterator<Item = String> {
        self.0.into_iter().map(|(remark, (count, named))| format!("{remark}: {}", listed(&named, count)))
    }
}

/// The first of `count` things, and the number of the others.
pub(super) fn listed(named: &[String], count: usize) -> String {
    let rest =
        if count > named.len() { format!("; and {} more", count - named.len()) } else { String::new() };
    named.join("; ") + &rest
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A user's text, short and on one line.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect::<String>())
}

pub(super) fn point([x, y]: [f64; 2]) -> String {
    format!("[{}, {}]", (x * 100.0).round() / 100.0 + 0.0, (y * 100.0).round() / 100.0 + 0.0)
}

/// As in `of class "art" in layer "objects"`.
pub(super) fn group(layer: &str, class: &str) -> String {
    let class = if class.is_empty() { String::new() } else { format!(" of class {}", quoted(class)) };
    class + &if layer.is_empty() { String::new() } else { format!(" in layer {}", quoted(layer)) }
}

pub(super) fn layer(label: &Label) -> &str {
    label.layers.last().map_or("", String::as_str)
}

pub(super) fn noun(format: Format) -> &'static str {
    match format {
        Format::Ldtk => "entity",
        Format::Gltf => "node",
        Format::Tiled | Format::MovingAi => "object",
    }
}

/// So that a designer can find it in the editor. Things made of tiles have no id.
pub(super) fn describe(format: Format, thing: &Thing) -> String {
    let Label { name, class, .. } = &thing.label;
    if thing.id.is_empty() {
        return format!("the tiles{} at {}", group(layer(&thing.label), class), point(thing.at));
    }
    let name = [name, class].into_iter().find(|name| !name.is_empty());
    let name = name.map_or(String::new(), |name| format!(" {}", quoted(name)));
    format!("{} {}{name} at {}", noun(format), quoted(&thing.id).trim_matches('"'), point(thing.at))
}
