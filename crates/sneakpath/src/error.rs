//! The error for bad input: what is wrong, where, and how to put it right.

use std::fmt;
use std::ops::Range;

/// One step on the way from the top of a file to a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Key(&'static str),
    Item(usize),
}

/// The way to a value, such as `guard[2].route[0].at`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place(pub Vec<Step>);

impl Place {
    pub(crate) fn of(key: &'static str) -> Self {
        Self::default().key(key)
    }

    pub(crate) fn key(&self, key: &'static str) -> Self {
        Self([&self.0[..], &[Step::Key(key)]].concat())
    }

    pub(crate) fn item(&self, index: usize) -> Self {
        Self([&self.0[..], &[Step::Item(index)]].concat())
    }

    /// An error about the value here.
    pub(crate) fn error(&self, message: impl Into<String>, fix: impl Into<String>) -> Error {
        let mut error = Error::new(message, fix);
        error.0.place = self.clone();
        error
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(i, step)| match step {
            Step::Key(key) if i == 0 => f.write_str(key),
            Step::Key(key) => write!(f, ".{key}"),
            Step::Item(index) => write!(f, "[{index}]"),
        })
    }
}

/// Something wrong with a level or with what was asked of it.
///
/// It prints as a message for the person who wrote the input, with the file and line when there are any.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Details {
    message: String,
    fix: String,
    place: Place,
    file: Option<String>,
    excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, PartialEq)]
struct Excerpt {
    line: usize,
    column: usize,
    text: String,
    /// The characters of `text` to underline.
    marked: Range<usize>,
}

impl Error {
    #[doc(hidden)]
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), fix: fix.into(), ..Details::default() }))
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to change.
    pub fn fix(&self) -> &str {
        &self.0.fix
    }

    /// The line and column of the fault, counted from 1, when the input was text.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.excerpt.as_ref().map(|excerpt| (excerpt.line, excerpt.column))
    }

    /// The way from the top of a level to the value at fault, such as `guard[2].route[0].at`. It may be empty.
    #[doc(hidden)]
    pub fn key_path(&self) -> String {
        self.0.place.to_string()
    }

    pub(crate) fn place(&self) -> &Place {
        &self.0.place
    }

    #[doc(hidden)]
    pub fn in_file(mut self, name: &str) -> Self {
        self.0.file.get_or_insert_with(|| name.to_owned());
        self
    }

    /// Points the error at the bytes `span` of `text`.
    #[doc(hidden)]
    pub fn at(mut self, text: &str, span: Range<usize>) -> Self {
        const CONTEXT: usize = 60;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |i| i + 1);
        let line = text[line_start..].lines().next().unwrap_or("");
        let column = text[line_start..start].chars().count();
        let skipped = column.saturating_sub(CONTEXT);
        let shown: String = line.chars().skip(skipped).take(2 * CONTEXT).collect();
        let length =
            text[start..text.floor_char_boundary(span.end.max(start))].chars().take(2 * CONTEXT).count();
        let first = column - skipped;
        let marked = first..(first + length).min(shown.chars().count()).max(first + 1);
        let line = text[..start].matches('\n').count() + 1;
        self.0.excerpt = Some(Excerpt { line, column: column + 1, text: shown, marked });
        self
    }
}

/// Keeps a user's text from moving the terminal's cursor or changing its colours.
fn plain(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Details { message, fix, place, file, excerpt } = &*self.0;
        match (file, excerpt) {
            (Some(file), Some(excerpt)) => {
                write!(f, "{}:{}:{}: ", plain(file), excerpt.line, excerpt.column)?
            }
            (None, Some(excerpt)) => write!(f, "line {}: ", excerpt.line)?,
            (Some(file), None) => write!(f, "{}: ", plain(file))?,
            (None, None) if !place.0.is_empty() => write!(f, "{place}: ")?,
            (None, None) => {}
        }
        f.write_str(&plain(message))?;
        if let Some(Excerpt { line, text, marked, .. }) = excerpt {
            let (indent, marks) = (" ".repeat(marked.start), "^".repeat(marked.len()));
            write!(f, "\n{line:>6} | {}\n       | {indent}{marks}", plain(text))?;
        }
        write!(f, "\n   fix: {}", plain(fix))
    }
}

impl std::error::Error for Error {}
