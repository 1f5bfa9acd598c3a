//! Changing a value that follows an `=`.

use std::ops::Range;

use serde_json::Value;
use sneakpath::Error;
use toml_edit::{Array, InlineTable, Value as Written};

use super::brackets::{self, Entry};
use super::fresh;
use super::lines::indent_at;
use super::tree::{self, Table};
use super::words::Role;

pub(super) fn span(value: &Written) -> Range<usize> {
    value.span().expect("a parsed value has a place")
}

/// The text of `old`, changed as little as will make it say `new`. `indent` is that of its key's line.
pub(super) fn rewritten(
    text: &str,
    old: &Written,
    new: &Value,
    role: Role,
    indent: &str,
) -> Result<String, Error> {
    let written = &text[span(old)];
    Ok(match (old, new) {
        (Written::Array(list), Value::Array(items)) if !list.is_empty() || written.contains('#') => {
            of_list(text, span(old), list, items, role, indent)?
        }
        (Written::InlineTable(table), Value::Object(new)) if !table.is_empty() || written.contains('#') => {
            of_table(text, span(old), table, new, role, indent)?
        }
        (Written::String(_), Value::Array(names))
            if role == Role::Zones && names.len() == 1 && names[0].is_string() =>
        {
            rewritten(text, old, &names[0], role, indent)?
        }
        _ if is_same(old, new, role) => written.to_owned(),
        (Written::Float(_), Value::Number(_)) => {
            let number = fresh::value(new, role, indent);
            if written.ends_with(".0") && !number.contains(['.', 'e']) { number + ".0" } else { number }
        }
        (Written::String(_), Value::String(new))
            if written.starts_with('\'') && !new.contains(|c: char| c == '\'' || c.is_control()) =>
        {
            format!("'{new}'")
        }
        _ => fresh::value(new, role, indent),
    })
}

fn is_same(old: &Written, new: &Value, role: Role) -> bool {
    let is_empty = |table: &Table| tree::entries(table, role).is_empty();
    old.as_inline_table().is_some_and(InlineTable::is_empty) && new.as_object().is_some_and(is_empty)
        || tree::of_value(old, role).is_ok_and(|old| tree::same(&old, new))
}

/// The indent of the last item that begins a line.
fn item_indent(text: &str, whole: &Range<usize>, items: &[Range<usize>], outer: &str) -> String {
    let own = items.last().filter(|last| text[whole.start..last.start].contains('\n'));
    own.map_or(format!("{outer}  "), |last| indent_at(text, last.start).to_owned())
}

fn of_list(
    text: &str,
    whole: Range<usize>,
    old: &Array,
    new: &[Value],
    role: Role,
    indent: &str,
) -> Result<String, Error> {
    let old: Vec<&Written> = old.iter().collect();
    let is_of_tables = new.iter().any(Value::is_object);
    let sources = if is_of_tables { tree::sources(new, old.len())? } else { aligned(&old, new, role) };
    let spans: Vec<_> = old.iter().map(|item| span(item)).collect();
    let inner = item_indent(text, &whole, &spans, indent);
    let entry = |(source, item): (Option<usize>, &Value)| match source {
        Some(index) => Ok((source, rewritten(text, old[index], item, role, &inner)?)),
        None => Ok((None, fresh::value(item, role, &inner))),
    };
    let entries = sources.into_iter().zip(new).map(entry).collect::<Result<Vec<Entry>, Error>>()?;
    if is_of_tables && new.len() > old.len() && !text[whole.clone()].contains('\n') {
        let lines: String = entries.iter().map(|(_, item)| format!("{inner}{item},\n")).collect();
        return Ok(format!("[\n{lines}{indent}]"));
    }
    Ok(brackets::refilled(text, whole, &spans, &entries, &inner))
}

/// Pairs items that have no ids: those that end both lists alike, and the rest from the front.
fn aligned(old: &[&Written], new: &[Value], role: Role) -> Vec<Option<usize>> {
    let alike = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| is_same(old, new, role));
    let ending = if old.len() == new.len() { 0 } else { alike.count() };
    let front = (0..new.len() - ending).map(|index| (index < old.len() - ending).then_some(index));
    front.chain((old.len() - ending..old.len()).map(Some)).collect()
}

/// One `key = value` of an inline table, and what it is to say now.
struct Pair<'a> {
    old: &'a Written,
    new: Option<&'a Value>,
    role: Role,
    rank: usize,
}

/// Lists the pairs of `old`, with those under dotted keys, and the rank and text of each that it lacks.
fn gather<'a>(
    (old, new, role): (&'a InlineTable, Option<&'a Table>, Role),
    (path, indent): (&str, &str),
    pairs: &mut Vec<Pair<'a>>,
    added: &mut Vec<(usize, String)>,
) {
    let mut wanted = new.map_or(Vec::new(), |new| tree::entries(new, role));
    for (written, value) in old {
        let key = role.key(written);
        let dotted = value.as_inline_table().filter(|table| table.is_dotted());
        // A dotted key can say nothing but a table with something in it.
        let suits = |new: &Value| dotted.is_none() || new.as_object().is_some_and(|new| !new.is_empty());
        let found = wanted.iter().position(|(name, new)| *name == key && suits(new));
        let (new, under) = (found.map(|index| wanted.remove(index).1), role.under(&key));
        match dotted {
            Some(table) => {
                let path = fresh::joined(path, written);
                gather((table, new.and_then(Value::as_object), under), (&path, indent), pairs, added);
            }
            None => pairs.push(Pair { old: value, new, role: under, rank: role.rank(&key) }),
        }
    }
    added.extend(
        wanted.into_iter().map(|(key, new)| (role.rank(key), fresh::pair(path, key, new, role, indent))),
    );
}

fn of_table(
    text: &str,
    whole: Range<usize>,
    old: &InlineTable,
    new: &Table,
    role: Role,
    indent: &str,
) -> Result<String, Error> {
    let (mut pairs, mut added) = (Vec::new(), Vec::new());
    gather((old, Some(new), role), ("", indent), &mut pairs, &mut added);
    pairs.sort_by_key(|pair| span(pair.old).start);
    let (mut spans, mut entries, mut ranks) = (Vec::<Range<usize>>::new(), Vec::new(), Vec::new());
    for (index, pair) in pairs.iter().enumerate() {
        let start = brackets::next_item(text, spans.last().map_or(whole.start + 1, |last| last.end));
        spans.push(start..span(pair.old).end);
        if let Some(new) = pair.new {
            let value = rewritten(text, pair.old, new, pair.role, indent)?;
            entries.push((Some(index), text[start..span(pair.old).start].to_owned() + &value));
            ranks.push(pair.rank);
        }
    }
    for (rank, pair) in added {
        let place = ranks.iter().rposition(|&own| own <= rank).map_or(0, |before| before + 1);
        ranks.insert(place, rank);
        entries.insert(place, (None, pair));
    }
    Ok(brackets::refilled(text, whole.clone(), &spans, &entries, &item_indent(text, &whole, &spans, indent)))
}
