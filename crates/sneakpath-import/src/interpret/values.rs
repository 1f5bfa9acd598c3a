//! Turns a thing's properties, and what the mapping sets, into keys of the level file.

use super::Draft;
use crate::mapping::{Data, Mapping, Node, Origin, Role, flag_of, number_of, plain_key};
use crate::scene::{Label, Properties, Property};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Number,
    Flag,
    Text,
    Numbers,
    Words,
}

use Type::{Flag, Number, Numbers, Text, Words};

/// The keys that a map's own properties set.
pub(super) const MAP_KEYS: &[(&str, Type)] = &[
    ("ambient", Number),
    ("step_height", Number),
    ("horizon", Number),
    ("objectives_in_order", Flag),
    ("difficulty", Text),
];

/// The keys that properties set. A guard's `angle` and `range` are those of its `view`.
pub(super) fn keys(role: Role) -> &'static [(&'static str, Type)] {
    match role {
        Role::Wall => &[("blocks", Words), ("height", Number), ("base", Number)],
        Role::Start => &[("speed", Number), ("radius", Number), ("start_time", Number)],
        Role::Goal => &[("radius", Number), ("objectives_in_order", Flag)],
        Role::Objective => &[("radius", Number)],
        Role::Guard => &[
            ("senses", Text),
            ("angle", Number),
            ("range", Number),
            ("speed", Number),
            ("turn_speed", Number),
            ("radius", Number),
            ("facing", Number),
            ("eye_height", Number),
            ("phase", Number),
            ("patrol", Text),
            ("wait", Number),
            ("look", Numbers),
        ],
        Role::Patrol => &[("patrol", Text), ("speed", Number), ("wait", Number), ("look", Numbers)],
        Role::Stop => &[("wait", Number), ("look", Numbers)],
        Role::Light => &[
            ("range", Number),
            ("height", Number),
            ("brightness", Number),
            ("angle", Number),
            ("direction", Number),
            ("pitch", Number),
            ("on", Flag),
        ],
        Role::Door => {
            &[("open", Flag), ("opened_by", Words), ("time", Number), ("noise", Number), ("loss", Number)]
        }
        Role::Window => &[("sill", Number), ("height", Number), ("loss", Number)],
        Role::Surface => &[("loudness", Number)],
        Role::Noise => &[("masking", Number)],
        Role::Zone | Role::Ignore => &[],
    }
}

pub(super) fn is_key(role: Role, name: &str) -> bool {
    name == "name" || keys(role).iter().any(|key| plain_key(key.0) == name)
}

/// Its properties under our names, as plain keys. One that is renamed wins over one that had the name.
pub(super) fn renamed<'a>(
    label: &'a Label,
    mapping: &Mapping,
    selects: &[usize],
) -> Vec<(String, &'a Property)> {
    let mut properties = Vec::new();
    for (name, value) in plain(&label.properties) {
        let mut renames = selects.iter().flat_map(|&index| &mapping.selects[index].rename);
        match renames.find(|rename| rename.0 == name) {
            Some((_, ours)) => properties.insert(0, (ours.clone(), value)),
            None => properties.push((name, value)),
        }
    }
    properties
}

/// With the members of a `view` brought out, and empty text, which editors write for no value, dropped.
pub(super) fn plain(properties: &Properties) -> Vec<(String, &Property)> {
    spelt(properties).into_iter().map(|(_, name, value)| (name, value)).collect()
}

/// The same, each after its name as the designer spelt it.
pub(super) fn spelt(properties: &Properties) -> Vec<(&str, String, &Property)> {
    let mut plain = Vec::new();
    for (spelling, value) in properties {
        let spelling = spelling.as_str();
        match (plain_key(spelling), value) {
            (_, Property::Text(text)) if text.trim().is_empty() => {}
            (name, Property::Table(members)) if name == "view" => {
                plain.extend(members.iter().map(|(name, value)| (name.as_str(), plain_key(name), value)));
            }
            (name, _) if name == "viewangle" || name == "viewrange" => {
                plain.push((spelling, name["view".len()..].to_owned(), value))
            }
            (name, _) => plain.push((spelling, name, value)),
        }
    }
    plain
}

fn convert(value: &Property, wanted: Type) -> Option<Node> {
    match (wanted, value) {
        (Number, _) => number_of(value).map(Node::from),
        (Flag, _) => flag_of(value).map(|flag| Data::Flag(flag).into()),
        (Text, Property::Text(text)) => Some(text.trim().into()),
        (Numbers | Words, Property::List(items)) => {
            items.iter().map(|item| convert(item, if wanted == Words { Text } else { Number })).collect()
        }
        (Numbers | Words, Property::Text(text)) => {
            let parts = text
                .split(|c: char| c.is_whitespace() || ",;|[]\"".contains(c))
                .filter(|part| !part.is_empty());
            convert(&Property::List(parts.map(|part| Property::Text(part.to_owned())).collect()), wanted)
        }
        (Numbers, Property::Number(number)) => Some([*number].into()),
        _ => None,
    }
}

/// The table that `properties` make, and the keys whose values were of no use.
pub(super) fn table(
    properties: &[(String, &Property)],
    keys: &[(&'static str, Type)],
) -> (Node, Vec<&'static str>) {
    let (mut table, mut unusable) = (Node::default(), Vec::new());
    for &(key, wanted) in keys.iter().filter(|_| !properties.is_empty()) {
        let name = plain_key(key);
        let Some((_, value)) = properties.iter().find(|property| property.0 == name) else { continue };
        match convert(value, wanted) {
            // LDtk's enums are written `BackAndForth`. Any other `patrol` is the route itself.
            _ if key == "patrol" => {
                let word = if let Property::Text(text) = value { plain_key(text) } else { continue };
                let mut words = ["loop", "back-and-forth", "once"].into_iter();
                words
                    .find(|known| plain_key(known) == word)
                    .into_iter()
                    .for_each(|word| table.fill(key, word));
            }
            Some(Node { data: Data::List(items), .. }) if items.is_empty() => {}
            Some(node) => table.fill(key, node),
            None => unusable.push(key),
        }
    }
    (table, unusable)
}

/// Lays one guard's keys over another's. A guard has either a `view` or `senses`, and the upper one decides.
fn overlay_guard(under: &mut Node, mut over: Node) {
    let mut view = Node::default();
    for key in ["angle", "range"] {
        over.take(key).into_iter().for_each(|value| view.fill(key, value));
    }
    if !view.entries().is_empty() && !over.has("senses") {
        let mut own = Node::default();
        own.fill("view", view);
        over.overlay(own, false);
    }
    for (given, dropped) in [("view", "senses"), ("senses", "view")] {
        if over.has(given) {
            under.take(dropped);
        }
    }
    under.overlay(over, false);
}

impl<'a> Draft<'a> {
    pub(super) fn properties(&self, piece: usize) -> Vec<(String, &'a Property)> {
        let piece = &self.pieces[piece];
        renamed(&piece.thing.label, self.mapping, &piece.selects)
    }

    /// The keys of a piece as `role`: its own properties, over what the mapping sets.
    pub(super) fn values(&mut self, piece: usize, role: Role) -> Node {
        let (pieces, mapping) = (self.pieces, self.mapping);
        let selects = pieces[piece].selects.iter().rev().map(|&index| &mapping.selects[index]);
        let (mut own, unusable) = table(&self.properties(piece), keys(role));
        for key in unusable {
            self.remark(
                &format!(
                    "the property `{key}` was passed over, as its value is not of the kind that the key takes"
                ),
                piece,
            );
        }
        if let Data::Table(entries) = &mut own.data {
            for (key, node) in entries {
                let is_scaled =
                    selects.clone().any(|select| select.in_editor_units.contains(&plain_key(key)));
                if let (true, Data::Number(length)) = (is_scaled, &mut node.data) {
                    *length /= self.frame.unit;
                }
            }
        }
        let mut values = Node { origin: Origin::Piece(piece), ..Node::default() };
        for layer in selects.map(|select| select.set.clone()).chain([own]) {
            if role == Role::Guard {
                let has_view = layer.has("angle") || layer.has("range");
                if has_view && layer.has("senses") {
                    self.remark("a guard's `senses` win, so its `angle` and `range` were passed over", piece);
                } else if has_view && values.has("senses") {
                    self.remark(
                        "a guard's `angle` or `range` took the place of the mapping's `senses`",
                        piece,
                    );
                }
                overlay_guard(&mut values, layer);
            } else {
                values.overlay(layer, false);
            }
        }
        values
    }
}
