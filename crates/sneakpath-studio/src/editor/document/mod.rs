//! A level file as the tree of JSON that the browser edits, and that tree back into the file's text.
//!
//! `toml_edit` finds where everything is. The new text is then put together from slices of the old, since printing
//! a parsed document would change its line ends and gather its dotted keys.

mod brackets;
mod fresh;
mod inline;
mod lines;
mod sections;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use std::borrow::Cow;

use serde_json::Value;
use sneakpath::Error;
use toml_edit::Document;

use self::words::Role;

/// The file's tables, with keys and fixed words in their usual spelling. Each table in a list has an `$id`.
pub(crate) fn read(text: &str) -> Result<Value, Error> {
    let text = Dress::of(text).removed(text);
    tree::of_table(parse(&text)?.as_table(), Role::Top).map(Value::Object)
}

/// `base` changed as little as will make it say `level`.
pub(crate) fn write(base: &str, level: &Value) -> Result<String, Error> {
    let level = tree::checked(level)?;
    let dress = Dress::of(base);
    let text = dress.removed(base);
    Ok(dress.restored(&sections::rewritten(&text, parse(&text)?.as_table(), level)?))
}

fn parse(text: &str) -> Result<Document<&str>, Error> {
    Document::parse(text).map_err(|error| {
        Error::new(format!("this is not valid TOML: {}", error.message()), "mend it in a text editor")
            .at(text, error.span().unwrap_or(0..0))
    })
}

/// What a text editor put round the lines. Without it, every line ends in a line feed.
struct Dress<'a> {
    mark: &'a str,
    /// A file that mixes them keeps each as it is, and its new lines get a line feed.
    line_end: &'static str,
    is_last_line_open: bool,
}

impl<'a> Dress<'a> {
    fn of(text: &'a str) -> Self {
        let (mark, text) = text.split_at(text.len() - text.trim_start_matches('\u{feff}').len());
        let line_end = match text.matches('\n').count() {
            0 if text.contains('\r') => "\r",
            lines if lines > 0 && text.matches("\r\n").count() == lines => "\r\n",
            _ => "\n",
        };
        Self { mark, line_end, is_last_line_open: !text.is_empty() && !text.ends_with(line_end) }
    }

    fn removed(&self, text: &'a str) -> Cow<'a, str> {
        let mut text = Cow::from(&text[self.mark.len()..]);
        if self.line_end != "\n" {
            text = text.replace(self.line_end, "\n").into();
        }
        if self.is_last_line_open {
            text.to_mut().push('\n');
        }
        text
    }

    fn restored(&self, text: &str) -> String {
        let open = text.strip_suffix('\n').filter(|_| self.is_last_line_open);
        let text = open.map_or(text, |open| open.trim_end_matches('\r'));
        self.mark.to_owned() + &text.replace('\n', self.line_end)
    }
}
