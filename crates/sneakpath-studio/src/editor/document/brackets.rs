//! What lies between the items of a list or an inline table: commas, line breaks and comments.

use std::ops::Range;

/// An item's text, and which of the old items it stands for.
pub(super) type Entry = (Option<usize>, String);

/// The text before, between or after items.
struct Gap {
    /// The rest of the line before it, if that line ends here. It belongs to the item before.
    tail: String,
    /// Comments that a blank line parts from the next item, which belong to no item.
    loose: String,
    /// What leads up to the next item, and belongs to it.
    lead: String,
    has_comma: bool,
}

impl Gap {
    fn new(text: &str) -> Self {
        let comma = bare(text).find(|&(_, c)| c == ',').map(|(at, _)| at);
        let mut tail = comma.map_or(text.to_owned(), |at| [&text[..at], &text[at + 1..]].concat());
        let mut loose =
            tail.split_off(tail.find('\n').map_or(0, |at| tail[..at].trim_end_matches('\r').len()));
        let lead = loose
            .split_off(loose.rfind("\n\n").filter(|&at| loose[..at].contains('#')).map_or(0, |at| at + 1));
        Self { tail, loose, lead, has_comma: comma.is_some() }
    }
}

/// The characters that are outside comments, of a text that begins with no string.
fn bare(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_comment = false;
    text.char_indices().filter(move |&(_, c)| {
        is_comment = c == '#' || is_comment && c != '\n';
        !is_comment
    })
}

/// Where the next item begins, from the end of the last or from just inside the bracket.
pub(super) fn next_item(text: &str, from: usize) -> usize {
    bare(&text[from..]).find(|&(_, c)| c != ',' && !c.is_whitespace()).map_or(from, |(at, _)| from + at)
}

/// The brackets at `whole`, which held `old`, with `entries` in their place. `indent` is that of a new line.
pub(super) fn refilled(
    text: &str,
    whole: Range<usize>,
    old: &[Range<usize>],
    entries: &[Entry],
    indent: &str,
) -> String {
    let gap = |index: usize| {
        let from = index.checked_sub(1).map_or(whole.start + 1, |before| old[before].end);
        &text[from..old.get(index).map_or(whole.end - 1, |item| item.start)]
    };
    let mut out = text[whole.start..=whole.start].to_owned();
    if entries.iter().map(|entry| entry.0).eq((0..old.len()).map(Some)) {
        out.extend(entries.iter().enumerate().flat_map(|(index, entry)| [gap(index), &entry.1]));
        out += gap(old.len());
    } else {
        out += &rearranged(
            &(0..=old.len()).map(|index| Gap::new(gap(index))).collect::<Vec<_>>(),
            entries,
            indent,
        );
    }
    out + &text[whole.end - 1..whole.end]
}

fn rearranged(gaps: &[Gap], entries: &[Entry], indent: &str) -> String {
    let (count, new_line) = (gaps.len() - 1, format!("\n{indent}"));
    let (closing, is_tall) = (&gaps[count], gaps[..count.max(1)].iter().any(|gap| gap.lead.contains('\n')));
    let (mut out, mut is_in_comment) = (gaps[0].tail.clone(), gaps[0].tail.contains('#'));
    let mut passed = 0;
    let mut loose_up_to = |end: usize| {
        let passing = passed..end.max(passed);
        passed = passing.end;
        gaps[passing].iter().map(|gap| gap.loose.as_str()).collect::<String>()
    };
    for (place, (source, item)) in entries.iter().enumerate() {
        let own = source.map(|index| gaps[index].lead.as_str());
        out += &loose_up_to(source.map_or(0, |index| index + 1));
        out += match own {
            Some(lead) if lead.contains('\n') => lead,
            _ if is_in_comment || is_tall && own.is_none() => &new_line,
            _ if place == 0 && !gaps[0].lead.contains('\n') => &gaps[0].lead,
            _ if place == 0 || out.ends_with('\n') => &new_line,
            _ => " ",
        };
        out += item;
        if place + 1 < entries.len() || closing.has_comma {
            out.push(',');
        }
        let tail = source.map_or("", |index| &gaps[index + 1].tail);
        out += tail;
        is_in_comment = tail.contains('#');
    }
    out += &loose_up_to(count + 1);
    if is_in_comment && !closing.lead.contains('\n') {
        out.push('\n');
    }
    out + &closing.lead
}
