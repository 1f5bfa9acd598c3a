//! The lines of a file: where each header and each `key = value` is, and whose the comments between them are.

use std::ops::Range;

use toml_edit::{Item, Table};

use super::inline::span;

pub(super) struct Lines<'a> {
    pub text: &'a str,
    /// The whole lines of each header and each `key = value`, in order, and whether it is a header.
    statements: Vec<(Range<usize>, bool)>,
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |before| before + 1)
}

/// The blanks at the start of the line that holds `at`.
pub(super) fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..at];
    &line[..line.len() - line.trim_start().len()]
}

/// Where a table's header is, if it has one.
pub(super) fn header(table: &Table) -> Option<usize> {
    let span = table.span().filter(|span| !span.is_empty() && !table.is_implicit() && !table.is_dotted());
    span.map(|span| span.start)
}

/// Tells `found` a place in each statement of `item`, where that statement's code ends, and if it is a header.
fn visit(item: &Item, found: &mut impl FnMut(usize, usize, bool)) {
    match item {
        Item::Value(value) => found(span(value).start, span(value).end, false),
        Item::Table(table) => visit_table(table, found),
        Item::ArrayOfTables(list) => list.iter().for_each(|table| visit_table(table, found)),
        Item::None => {}
    }
}

fn visit_table(table: &Table, found: &mut impl FnMut(usize, usize, bool)) {
    header(table).into_iter().for_each(|at| found(at, at, true));
    table.iter().for_each(|(_, item)| visit(item, found));
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, top: &Table) -> Self {
        let mut statements = Vec::new();
        visit_table(top, &mut |start, end, is_header| {
            let end = text[end..].find('\n').map_or(text.len(), |rest| end + rest + 1);
            statements.push((line_start(text, start)..end, is_header));
        });
        statements.sort_by_key(|(lines, _)| lines.start);
        Self { text, statements }
    }

    pub fn has_headers(&self) -> bool {
        self.statements.iter().any(|&(_, is_header)| is_header)
    }

    fn index(&self, at: usize) -> usize {
        self.statements.partition_point(|(lines, _)| lines.end <= at)
    }

    /// The lines of the statement that holds `at`.
    pub fn statement(&self, at: usize) -> Range<usize> {
        self.statements[self.index(at)].0.clone()
    }

    /// The comments and blank lines before the statement of this index, or after the last.
    fn gap(&self, index: usize) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |before| self.statements[before].0.end);
        start..self.statements.get(index).map_or(self.text.len(), |(lines, _)| lines.start)
    }

    /// The part of that gap that comes and goes with the statement's table. Above a header, that is the comment
    /// that touches it and the blank lines above that. The file's heading belongs to no table.
    fn lead_of(&self, index: usize) -> Range<usize> {
        let gap = self.gap(index);
        match self.statements.get(index) {
            Some((_, false)) if index > 0 => gap,
            Some((_, true)) if index > 0 => {
                let mut above = self.text[gap.clone()].split_inclusive('\n').rev().peekable();
                let mut start = gap.end;
                for is_blank in [false, true] {
                    while let Some(line) = above.next_if(|line| line.trim().is_empty() == is_blank) {
                        start -= line.len();
                    }
                }
                start..gap.end
            }
            _ => gap.end..gap.end,
        }
    }

    pub fn lead(&self, at: usize) -> Range<usize> {
        self.lead_of(self.index(at))
    }

    /// The comments and blank lines that belong to no table. A comment that hangs from the line above is a range
    /// of its own, so that what is put after that line's table does not part them.
    pub fn loose(&self) -> impl Iterator<Item = Range<usize>> {
        let parts = |index| {
            let (start, end) = (self.gap(index).start, self.lead_of(index).start);
            let middle = self.past_comments(start..end);
            [start..middle, middle..end]
        };
        (0..=self.statements.len()).flat_map(parts).filter(|part| !part.is_empty())
    }

    fn past_comments(&self, within: Range<usize>) -> usize {
        let comments =
            self.text[within.clone()].split_inclusive('\n').take_while(|line| !line.trim().is_empty());
        within.start + comments.map(str::len).sum::<usize>()
    }

    /// Where a header may follow the section that holds `at`.
    pub fn section_end(&self, at: usize) -> usize {
        let after = self.index(at) + 1;
        self.end_before(
            after + self.statements[after..].iter().take_while(|(_, is_header)| !is_header).count(),
        )
    }

    /// Where the keys above the first header end.
    pub fn top_end(&self) -> usize {
        self.end_before(self.statements.iter().take_while(|(_, is_header)| !is_header).count())
    }

    fn end_before(&self, index: usize) -> usize {
        self.past_comments(self.gap(index).start..self.lead_of(index).start)
    }

    /// Where a header may follow everything in `table`, which must have a header or a key.
    pub fn table_end(&self, table: &Table) -> usize {
        let mut last = 0;
        visit_table(table, &mut |at, _, _| last = last.max(at));
        self.section_end(last)
    }
}
