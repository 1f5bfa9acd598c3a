//! Changing a file's headers and lines. Each piece of the new text is given a place in the old, and they are sorted.

use std::ops::Range;

use serde_json::Value;
use sneakpath::Error;
use toml_edit::{ArrayOfTables, Item, Table as Written};

use super::lines::{Lines, header, indent_at};
use super::tree::{self, Table};
use super::words::Role;
use super::{fresh, inline};

/// The order of pieces that have the same place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    NewKey,
    /// A section that follows what ends here.
    After,
    /// A section that comes before what begins here.
    Before,
    Old,
}

type Piece = (usize, Turn, String);

struct Writer<'a> {
    lines: Lines<'a>,
    pieces: Vec<Piece>,
}

/// How a table is named.
#[derive(Clone, Copy)]
struct Path<'a> {
    /// In a header.
    full: &'a str,
    /// Before a key in the section that it is in. It is empty unless the table is written with dotted keys.
    dotted: &'a str,
    role: Role,
}

pub(super) fn rewritten(text: &str, old: &Written, new: &Table) -> Result<String, Error> {
    let lines = Lines::new(text, old);
    let pieces = lines.loose().map(|part| (part.start, Turn::Old, text[part].to_owned())).collect();
    let mut writer = Writer { lines, pieces };
    writer.table(old, new, Path { full: "", dotted: "", role: Role::Top })?;
    Ok(joined(writer.pieces))
}

fn joined(mut pieces: Vec<Piece>) -> String {
    pieces.sort_by_key(|&(at, turn, _)| (at, turn));
    pieces.into_iter().map(|(_, _, text)| text).collect()
}

impl Writer<'_> {
    fn keep(&mut self, part: Range<usize>) {
        self.pieces.push((part.start, Turn::Old, self.lines.text[part].to_owned()));
    }

    fn table(&mut self, old: &Written, new: &Table, path: Path) -> Result<(), Error> {
        if let Some(at) = header(old) {
            self.keep(self.lines.lead(at).start..self.lines.statement(at).end);
        }
        let mut wanted = tree::entries(new, path.role);
        for (written, item) in old {
            let key = path.role.key(written);
            let found = wanted.iter().position(|(name, _)| *name == key);
            let (new, role) = (found.map(|index| wanted[index].1), path.role.under(&key));
            let is_written = match item {
                Item::Value(value) => self.line(value, new, role)?,
                _ => self.tables(item, new, written, Path { role, ..path })?,
            };
            found.filter(|_| is_written).map(|index| wanted.remove(index));
        }
        self.add(old, wanted, path);
        Ok(())
    }

    /// Whether it wrote `new`. A key that goes takes the comment on its line, and leaves those above it.
    fn line(&mut self, old: &toml_edit::Value, new: Option<&Value>, role: Role) -> Result<bool, Error> {
        let (text, span) = (self.lines.text, inline::span(old));
        let line = self.lines.statement(span.start);
        self.keep(self.lines.lead(span.start));
        let Some(new) = new else { return Ok(false) };
        let value = inline::rewritten(text, old, new, role, indent_at(text, span.start))?;
        let rest = realigned(&text[span.end..line.end], &text[span.clone()], &value);
        self.pieces.push((line.start, Turn::Old, [&text[line.start..span.start], &value, &rest].concat()));
        Ok(true)
    }

    /// Whether it wrote `new` in the form that `old` has. `path` is that of the table above, with this one's role.
    fn tables(&mut self, old: &Item, new: Option<&Value>, key: &str, path: Path) -> Result<bool, Error> {
        let (full, dotted) = (&fresh::joined(path.full, key), &fresh::joined(path.dotted, key));
        match (old, new) {
            (Item::Table(old), Some(Value::Object(new))) if header(old).is_some() || !new.is_empty() => {
                self.table(
                    old,
                    new,
                    Path { full, dotted: if old.is_dotted() { dotted } else { "" }, ..path },
                )?;
            }
            (Item::ArrayOfTables(old), Some(new)) => match tree::tables(new) {
                Some(new) => self.list(old, new, Path { full, dotted: "", ..path })?,
                None => return Ok(false),
            },
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn list(&mut self, old: &ArrayOfTables, new: &[Value], path: Path) -> Result<(), Error> {
        let old: Vec<&Written> = old.iter().collect();
        let sources = tree::sources(new, old.len())?;
        let stays = unmoved(&sources, old.len());
        let first = header(old[stays.iter().position(|&stays| stays).unwrap_or(0)]).unwrap_or_default();
        let mut place = (self.lines.lead(first).start, Turn::Before);
        for (source, new) in sources.into_iter().zip(new.iter().filter_map(Value::as_object)) {
            let Some(index) = source else {
                self.pieces.push((
                    place.0,
                    place.1,
                    fresh::section(&format!("[[{}]]", path.full), new, path.role),
                ));
                continue;
            };
            let count = self.pieces.len();
            self.table(old[index], new, path)?;
            if stays[index] {
                place = (self.lines.table_end(old[index]), Turn::After);
            } else {
                let moved = joined(self.pieces.split_off(count));
                self.pieces.push((place.0, place.1, moved));
            }
        }
        Ok(())
    }

    /// Writes the keys that `old` lacks, each after those that usually come before it.
    fn add(&mut self, old: &Written, wanted: Vec<(&str, &Value)>, path: Path) {
        let Path { full, dotted, role } = path;
        let (text, is_top) = (self.lines.text, role == Role::Top);
        let is_bare = !is_top && !old.is_dotted() && header(old).is_none();
        let is_all_inline =
            is_top && !self.lines.has_headers() && old.iter().any(|(_, own)| own.is_inline_table());
        let takes_sections = is_bare || is_top && !is_all_inline;
        let mut homeless = Table::new();
        for (key, value) in wanted {
            if is_top && value.as_array().is_some_and(Vec::is_empty) {
                continue;
            }
            let earlier = old.iter().filter(|(own, _)| role.rank(&role.key(own)) <= role.rank(key));
            let sections = || fresh::sections(&fresh::joined(full, key), value, role.under(key));
            if let Some(sections) = takes_sections.then(sections).flatten() {
                let last = |item: &Item| match item {
                    Item::ArrayOfTables(list) => list.iter().last().map(|last| self.lines.table_end(last)),
                    _ => item.as_table().map(|table| self.lines.table_end(table)),
                };
                let place = if is_top {
                    earlier.filter_map(|(_, item)| last(item)).max()
                } else {
                    Some(self.lines.table_end(old))
                };
                self.pieces.push((place.unwrap_or_else(|| self.lines.top_end()), Turn::After, sections));
            } else if is_bare {
                homeless.insert(key.to_owned(), value.clone());
            } else {
                let before = earlier.filter_map(|(_, item)| key_places(item).into_iter().max()).max();
                let first = old.iter().flat_map(|(_, item)| key_places(item)).min();
                let place = match (before.or(header(old)), first) {
                    (Some(at), _) => self.lines.statement(at).end,
                    (None, Some(at)) => self.lines.statement(at).start,
                    (None, None) => self.lines.top_end(),
                };
                let indent = first.map_or("", |at| indent_at(text, at));
                let line = format!("{indent}{}\n", fresh::pair(dotted, key, value, role, indent));
                self.pieces.push((place, Turn::NewKey, line));
            }
        }
        if !homeless.is_empty() {
            let section = fresh::section(&format!("[{full}]"), &homeless, role);
            self.pieces.push((self.lines.table_end(old), Turn::After, section));
        }
    }
}

/// A place on each line that `item` has in its parent's section.
fn key_places(item: &Item) -> Vec<usize> {
    match item {
        Item::Value(value) => vec![inline::span(value).start],
        Item::Table(table) if table.is_dotted() => {
            table.iter().flat_map(|(_, own)| key_places(own)).collect()
        }
        _ => Vec::new(),
    }
}

/// The rest of a line after a value that has changed, with a comment that was lined up still in its column.
fn realigned(rest: &str, old: &str, new: &str) -> String {
    let comment = rest.trim_start_matches(' ');
    let blanks = rest.len() - comment.len();
    if blanks < 3 || !comment.starts_with('#') || old.contains('\n') || new.contains('\n') {
        return rest.to_owned();
    }
    " ".repeat((blanks + old.chars().count()).saturating_sub(new.chars().count()).max(1)) + comment
}

/// Which of `count` old tables stay where they are: as many as are still in order.
fn unmoved(sources: &[Option<usize>], count: usize) -> Vec<bool> {
    // `ends[n]` is the least table that ends a run of n + 1 in order.
    let (mut ends, mut before) = (Vec::new(), vec![None; count]);
    for &index in sources.iter().flatten() {
        let length = ends.partition_point(|&end| end < index);
        before[index] = length.checked_sub(1).map(|last| ends[last]);
        ends.splice(length..ends.len().min(length + 1), [index]);
    }
    let mut stays = vec![false; count];
    std::iter::successors(ends.last().copied(), |&index| before[index]).for_each(|index| stays[index] = true);
    stays
}
