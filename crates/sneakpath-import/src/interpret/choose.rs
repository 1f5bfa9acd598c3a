//! Gives each part of a scene its role: by the first `[[select]]` that matches it, or else by the usual names.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

use sneakpath::Error;

use super::notes::{self, counted};
use super::unused::Unused;
use super::{cells, usual};
use crate::Format;
use crate::mapping::{Mapping, Pick, Role, Select};
use crate::scene::{Figure, Label, Scene, Thing};

/// A thing with a role.
pub(super) struct Piece<'a> {
    pub thing: Cow<'a, Thing>,
    pub role: Role,
    /// The indices of the selects that speak of it, the one that counts most first.
    pub selects: Vec<usize>,
    /// Whether it is a line that has nothing but a layer of guards to say what it is.
    pub may_be_guard: bool,
}

impl Piece<'_> {
    /// Whether only a part of its name, or its layer, gave it its role. Such a start or goal yields to any other.
    pub(super) fn is_guess(&self, mapping: &Mapping) -> bool {
        self.selects.iter().all(|&index| mapping.selects[index].selector.is_none())
            && !usual::is_exactly(&self.thing.label, self.role)
    }
}

/// How many things there are of each layer, class and noun.
#[derive(Default)]
pub(super) struct Tally(pub BTreeMap<(String, String, &'static str), usize>);

impl Tally {
    pub(super) fn add(&mut self, label: &Label, noun: &'static str, count: usize) {
        *self.0.entry((notes::layer(label).to_owned(), label.class.clone(), noun)).or_default() += count;
    }

    pub(super) fn listed(&self, most: usize) -> String {
        let phrase = |((layer, class, noun), &count): (&(String, String, &str), &usize)| {
            counted(count, noun).replace("entitys", "entities") + &notes::group(layer, class)
        };
        notes::listed(&self.0.iter().take(most).map(phrase).collect::<Vec<_>>(), self.0.len())
    }
}

#[derive(Default)]
pub(super) struct Choice<'a> {
    /// Those that a select names come first, in the order of the selects, and otherwise the map's order is kept.
    pub pieces: Vec<Piece<'a>>,
    /// What was given each role. Under `None` is what has none.
    pub tallies: BTreeMap<Option<Role>, Tally>,
    pub unpicked: Tally,
    /// Hidden things that were given a role.
    pub hidden: Tally,
    pub used: HashSet<usize>,
    pub unused: Unused,
}

/// The role, and the selects that speak of it.
pub(super) fn decide(
    mapping: &Mapping,
    id: &str,
    label: &Label,
    usual: impl FnOnce() -> Option<Role>,
) -> Option<(Role, Vec<usize>)> {
    let spares = |select: &Select| select.except.as_ref().is_some_and(|except| except.matches(id, label));
    let names = |select: &Select| {
        select.selector.as_ref().is_some_and(|own| own.matches(id, label)) && !spares(select)
    };
    let first = mapping.selects.iter().position(names);
    let role = match first {
        Some(index) => mapping.selects[index].role,
        None if mapping.ignores_usual_names => return None,
        None => usual()?,
    };
    let general = mapping.selects.iter().enumerate();
    let general =
        general.filter(|(_, select)| select.selector.is_none() && select.role == role && !spares(select));
    Some((role, first.into_iter().chain(general.map(|(index, _)| index)).collect()))
}

/// The usual role of a thing, given that of the node which holds it.
fn usual_role(thing: &Thing, holder: Option<Role>, has_children: bool) -> Option<Role> {
    let (label, is_mesh) = (&thing.label, matches!(thing.figure, Figure::Mesh(_)));
    let own = usual::by_own_names(label, is_mesh);
    if has_children && !is_mesh && label.class.is_empty() {
        // An empty node named `Guards` or `Walls` is a folder.
        let is_plural = usual::words(&label.name).last().is_some_and(|word| word.ends_with('s'));
        if own == Some(Role::Wall) || is_plural && !matches!(own, Some(Role::Patrol)) {
            return None;
        }
    }
    let has_shapes = matches!(&thing.figure, Figure::Body { solid, .. } if !solid.is_empty());
    let role = match (own, holder) {
        (Some(Role::Guard), Some(Role::Guard)) | (None, Some(Role::Guard | Role::Patrol)) if !is_mesh => {
            Some(Role::Stop)
        }
        // The model of a guard or a lamp.
        (None, Some(Role::Guard | Role::Start | Role::Goal | Role::Light | Role::Objective)) => None,
        (Some(own), Some(holder)) if own == holder && own != Role::Wall => None,
        (Some(own), _) => Some(own),
        _ if usual::is_solid(label) == Some(true) => Some(Role::Wall),
        _ => usual::by_layer(label).or((is_mesh || has_shapes).then_some(Role::Wall)),
    };
    match role? {
        Role::Wall if usual::is_solid(label) == Some(false) => None,
        Role::Guard if own.is_none() && is_drawn(thing) => Some(Role::Patrol),
        Role::Patrol if !is_drawn(thing) && !has_children && !is_mesh => Some(Role::Stop),
        role => Some(role),
    }
}

fn is_drawn(thing: &Thing) -> bool {
    matches!(thing.figure, Figure::Line(_) | Figure::Polygon(_))
}

pub(super) fn choose<'a>(scene: &'a Scene, mapping: &Mapping) -> Result<Choice<'a>, Error> {
    let mut choice = Choice::default();
    choice.unused.add_map(&scene.properties);
    let noun = notes::noun(scene.format);
    let parents: HashSet<&str> = scene.things.iter().filter_map(|thing| thing.parent.as_deref()).collect();
    let mut roles: HashMap<&str, Role> = HashMap::new();
    // Outer nodes first, so that each knows what holds it.
    let mut order: Vec<usize> = (0..scene.things.len()).collect();
    if scene.format == Format::Gltf {
        order.sort_by_key(|&index| scene.things[index].label.layers.len());
    }
    let mut found = Vec::new();
    for (index, thing) in order.into_iter().map(|index| (index, &scene.things[index])) {
        let holder = thing.parent.as_deref().and_then(|parent| roles.get(parent).copied());
        let has_children = parents.contains(thing.id.as_str());
        let decided = decide(mapping, &thing.id, &thing.label, || usual_role(thing, holder, has_children));
        if let (true, Some(role)) = (has_children, decided.as_ref().map(|decided| decided.0).or(holder)) {
            roles.insert(&thing.id, role);
        }
        match decided {
            Some((role, selects)) => {
                let may_be_guard = role == Role::Patrol
                    && selects.is_empty()
                    && usual::by_own_names(&thing.label, false).is_none()
                    && usual::by_layer(&thing.label) == Some(Role::Guard);
                choice.used.extend(&selects);
                choice.unused.add(mapping, &thing.label, role, &selects, 1);
                found.push((index, Piece { thing: Cow::Borrowed(thing), role, selects, may_be_guard }));
            }
            // A mere folder.
            None if has_children && thing.figure == Figure::Point && thing.label.properties.is_empty() => {}
            None => choice.count(None, &thing.label, noun, 1),
        }
    }
    found.sort_by_key(|found| found.0);
    choice.pieces = found.into_iter().map(|found| found.1).collect();
    cells::choose(scene, mapping, &mut choice)?;
    let named = |index: &&usize| mapping.selects[**index].selector.is_some();
    choice.pieces.sort_by_key(|piece| piece.selects.first().filter(named).copied().unwrap_or(usize::MAX));
    Ok(choice)
}

impl Choice<'_> {
    pub(super) fn count(&mut self, role: Option<Role>, label: &Label, noun: &'static str, count: usize) {
        self.tallies.entry(role).or_default().add(label, noun, count);
        if label.is_hidden && role.is_some_and(|role| role != Role::Ignore) {
            self.hidden.add(label, noun, count);
        }
    }

    /// Applies each select's `pick`, and counts what remains. `start` is the mapping's, in the editor's coordinates.
    pub(super) fn pick(&mut self, mapping: &Mapping, noun: &'static str, start: Option<[f64; 2]>) {
        let mut picks: Vec<_> =
            mapping.selects.iter().enumerate().filter(|(_, select)| select.pick.is_some()).collect();
        picks.sort_by_key(|(_, select)| select.role != Role::Start);
        for (select, Select { pick, .. }) in picks {
            let starts = self.pieces.iter().filter(|piece| piece.role == Role::Start);
            let first = starts.min_by_key(|piece| piece.is_guess(mapping)).map(|piece| piece.thing.at);
            let [x, y] = start.or(first).unwrap_or_default();
            let rank = |index: usize| {
                let at = self.pieces[index].thing.at;
                match pick {
                    Some(Pick::Nearest) => libm::hypot(at[0] - x, at[1] - y),
                    Some(Pick::Farthest) => -libm::hypot(at[0] - x, at[1] - y),
                    Some(Pick::Last) => -(index as f64),
                    Some(Pick::First) | None => index as f64,
                }
            };
            let rivals = (0..self.pieces.len()).filter(|&index| self.pieces[index].selects.contains(&select));
            let best = rivals.min_by(|&a, &b| rank(a).total_cmp(&rank(b)));
            for (index, piece) in std::mem::take(&mut self.pieces).into_iter().enumerate() {
                if Some(index) == best || !piece.selects.contains(&select) {
                    self.pieces.push(piece);
                } else {
                    self.unpicked.add(&piece.thing.label, noun, 1);
                }
            }
        }
        for piece in std::mem::take(&mut self.pieces) {
            // Tiles were counted as they were merged.
            if !piece.thing.id.is_empty() {
                self.count(Some(piece.role), &piece.thing.label, noun, 1);
            }
            self.pieces.extend((piece.role != Role::Ignore).then_some(piece));
        }
    }
}
