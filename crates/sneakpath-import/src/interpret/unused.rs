//! Finds the properties that set nothing, and the names in a mapping that find no property.

use std::collections::{BTreeMap, HashSet};

use sneakpath::Error;
use sneakpath::bulk::{nearest_name, suggestion};

use super::notes::{counted, listed, quoted};
use super::routes::{OWNER_PROPERTIES, ROUTE_PROPERTIES};
use super::usual::SOLID_PROPERTIES;
use super::values::{self, MAP_KEYS, Type};
use crate::mapping::{Link, Mapping, Role, plain_key};
use crate::scene::{Label, Properties};

/// How many properties the sentence names, and how many are told apart.
const NAMED: usize = 5;
const MAX_KEPT: usize = 2000;

/// The names that things of a role are read by.
fn known(role: Role, mapping: &Mapping) -> Vec<&str> {
    let mut names: Vec<&str> = values::keys(role).iter().map(|key| key.0).collect();
    names.push("name");
    let is_route = matches!(role, Role::Patrol | Role::Stop);
    if role == Role::Guard {
        names.extend(ROUTE_PROPERTIES);
    } else if is_route {
        names.extend(OWNER_PROPERTIES);
        names.push("order");
    }
    names.extend(mapping.selects.iter().filter_map(|select| match &select.route {
        Some(Link::Property(name)) if role == Role::Guard => Some(name.as_str()),
        Some(Link::Owner(name)) if is_route => Some(name.as_str()),
        _ => None,
    }));
    names
}

/// Refuses a `rename` or an `in_editor_units` that names no key of ours.
pub(super) fn check(mapping: &Mapping) -> Result<(), Error> {
    for select in mapping.selects.iter().filter(|select| select.role != Role::Ignore) {
        let (names, role) = (known(select.role, mapping), select.role.word());
        let is_among = |names: &[&str], name: &str| names.iter().any(|own| plain_key(own) == name);
        for ((theirs, ours), span) in select.rename.iter().zip(&select.rename_spans) {
            if !ours.is_empty() && !is_among(&names, ours) {
                let fix = if is_among(&names, theirs) {
                    format!("write your own name first, as in {{ {ours} = \"{theirs}\" }}")
                } else {
                    suggestion(ours, &names)
                };
                let message = format!("{} is not a property that {role}s have", quoted(ours));
                return Err(mapping.error(span.clone(), &message, &fix));
            }
        }
        let numbers = values::keys(select.role).iter().filter(|key| key.1 == Type::Number);
        let numbers: Vec<&str> = numbers.map(|key| key.0).collect();
        for (name, span) in select.in_editor_units.iter().zip(&select.unit_spans) {
            if !is_among(&numbers, name) {
                let message = format!("{} is not our name for a number that {role}s have", quoted(name));
                let fix =
                    if numbers.is_empty() { "remove it".to_owned() } else { suggestion(name, &numbers) };
                return Err(mapping.error(span.clone(), &message, &fix));
            }
        }
    }
    Ok(())
}

#[derive(Default)]
pub(super) struct Unused {
    /// The plain keys that mean something on each role.
    meant: BTreeMap<Role, HashSet<String>>,
    /// By the designer's spelling and the role, which the map itself lacks.
    counts: BTreeMap<(String, Option<Role>), usize>,
    /// The selects, each with a name in its `rename` or its `in_editor_units` that found a property.
    renamed: HashSet<(usize, String)>,
    scaled: HashSet<(usize, String)>,
}

impl Unused {
    /// Notes the properties of `count` things that are alike.
    pub(super) fn add(
        &mut self,
        mapping: &Mapping,
        label: &Label,
        role: Role,
        selects: &[usize],
        count: usize,
    ) {
        if role == Role::Ignore {
            return;
        }
        for (spelling, name, _) in values::spelt(&label.properties) {
            let mut ours = None;
            for &index in selects {
                if let Some(rename) = mapping.selects[index].rename.iter().find(|rename| rename.0 == name) {
                    self.renamed.insert((index, name.clone()));
                    ours = ours.or(Some(&rename.1));
                }
            }
            let key = ours.unwrap_or(&name);
            let scaling =
                selects.iter().filter(|&&index| mapping.selects[index].in_editor_units.contains(key));
            self.scaled.extend(scaling.map(|&index| (index, key.clone())));
            let meant = self.meant.entry(role).or_insert_with(|| {
                let selectors = mapping.selects.iter().flat_map(|it| it.selector.iter().chain(&it.except));
                let selecting = selectors.flat_map(|selector| selector.property_names());
                known(role, mapping)
                    .into_iter()
                    .chain(SOLID_PROPERTIES)
                    .chain(selecting)
                    .map(plain_key)
                    .collect()
            });
            if ours.is_none() && !meant.contains(&name) {
                self.count(spelling, Some(role), count);
            }
        }
    }

    pub(super) fn add_map(&mut self, properties: &Properties) {
        for (spelling, name, _) in values::spelt(properties) {
            if !map_names().any(|key| plain_key(key) == name) {
                self.count(spelling, None, 1);
            }
        }
    }

    fn count(&mut self, spelling: &str, role: Option<Role>, count: usize) {
        let key = (spelling.to_owned(), role);
        if self.counts.len() < MAX_KEPT || self.counts.contains_key(&key) {
            *self.counts.entry(key).or_default() += count;
        }
    }

    /// `used` holds the selects that matched something.
    pub(super) fn sentences(&self, mapping: &Mapping, used: &HashSet<usize>) -> Vec<String> {
        let phrase = |((name, role), &count): (&(String, Option<Role>), &usize)| {
            let names = role.map_or_else(|| map_names().collect(), |role| known(role, mapping));
            let near = nearest_name(name, names);
            let holder = role.map_or("the map".to_owned(), |role| counted(count, role.word()));
            let hint = near.map_or(String::new(), |near| format!(" (did you mean `{near}`?)"));
            // A slip is about as long as what was meant, and a game's own `attack_range` is not.
            let rank = near.map_or(usize::MAX, |near| near.len().abs_diff(name.len()));
            (rank, format!("{} on {holder}{hint}", quoted(name)))
        };
        let mut phrases: Vec<_> = self.counts.iter().map(phrase).collect();
        phrases.sort_by_key(|phrase| phrase.0);
        let named: Vec<_> = phrases.into_iter().take(NAMED).map(|phrase| phrase.1).collect();
        let mut sentences = Vec::new();
        if !named.is_empty() {
            sentences.push(format!("properties that set nothing: {}", listed(&named, self.counts.len())));
        }
        for (index, select) in mapping.selects.iter().enumerate() {
            if !used.contains(&index) || select.role == Role::Ignore {
                continue;
            }
            let renames = select.rename.iter().map(|rename| ("rename", &rename.0, &self.renamed));
            let lengths = select.in_editor_units.iter().map(|name| ("in_editor_units", name, &self.scaled));
            let idle =
                renames.chain(lengths).filter(|(_, name, found)| !found.contains(&(index, (*name).clone())));
            let idle: Vec<_> = idle.map(|(key, name, _)| format!("{} in `{key}`", quoted(name))).collect();
            if !idle.is_empty() {
                sentences.push(format!(
                    "names that match no property, in the select on line {} of the mapping: {}",
                    select.line,
                    listed(&idle[..idle.len().min(NAMED)], idle.len())
                ));
            }
        }
        sentences
    }
}

fn map_names<'a>() -> impl Iterator<Item = &'a str> {
    MAP_KEYS.iter().map(|key| key.0).chain(["units_per_metre"])
}
