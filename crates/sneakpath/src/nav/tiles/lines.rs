//! What the two Moving AI formats share: lines of words, and errors that point at them.

use std::path::Path;

use crate::Error;
use crate::text::decode;

/// The text of a file, without a byte-order mark and with every line ended by `\n`.
pub(super) struct Lines(String);

impl Lines {
    pub(super) fn new(text: &str) -> Self {
        Self(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// The lines that are not blank, trimmed, each with its number from 1.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.0.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    }

    /// The empty text after the last word.
    pub(super) fn end(&self) -> &str {
        &self.0[self.0.trim_end().len()..][..0]
    }

    /// Points an error at `part`, which is a slice of this text.
    pub(super) fn point(&self, part: &str, error: Error) -> Error {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        error.at(&self.0, start..start + part.len())
    }

    pub(super) fn error(&self, part: &str, message: impl Into<String>, fix: impl Into<String>) -> Error {
        self.point(part, Error::new(message, fix))
    }

    pub(super) fn whole_number(&self, word: &str, what: &str) -> Result<usize, Error> {
        word.parse().map_err(|_| {
            self.error(word, format!("{what} is not a number of cells"), "write a whole number, 0 or more")
        })
    }
}

/// A line's first word, and the rest.
pub(super) fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    (word, rest.trim_start())
}

/// Reads a file with `parse`, and names it in any error.
pub(super) fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
    decode::read(path)
        .and_then(|text| parse(&text))
        .map_err(|error| error.in_file(&path.display().to_string()))
}
