//! The layout that every summary shares: a label, and its value in a column.

use std::borrow::Cow;
use std::path::Path;

use sneakpath::Level;

use crate::terminal::plain;

/// The column in which values begin.
const MARGIN: usize = 11;
const WIDTH: usize = 100;
/// The columns that a value has on one line.
pub const ROOM: usize = WIDTH - MARGIN;

/// `file` names a level that has no name of its own.
pub fn level_name(file: &Path, level: &Level) -> String {
    match level.def().name.trim() {
        "" => file.display().to_string(),
        name => name.to_owned(),
    }
}

/// The level as pictures show it: named after `file`, if it has no name of its own.
pub fn titled(file: &Path, level: &Level) -> Level {
    let Some(name) = file.file_name().filter(|_| level.def().name.trim().is_empty()) else {
        return level.clone();
    };
    let mut def = level.def().clone();
    def.name = name.to_string_lossy().into_owned();
    Level::with_profiles(def, level.profiles()).unwrap_or_else(|_| level.clone())
}

/// Where the files went.
pub fn files(folder: &Path, names: &[&str]) -> String {
    line("Files", &folder.display().to_string()) + &row("", &names.join(", "))
}

/// Never rounds some to none, or most to all.
pub fn percent(share: f64) -> String {
    if share > 0.0 && share < 0.01 {
        "<1%".to_owned()
    } else if share > 0.99 && share < 1.0 {
        ">99%".to_owned()
    } else {
        format!("{:.0}%", share * 100.0)
    }
}

pub fn line(label: &str, value: &str) -> String {
    format!("  {label:width$}{}\n", plain(value).trim_end(), width = MARGIN - 2)
}

/// Like [`line()`], but wrapped between words.
pub fn row(label: &str, value: &str) -> String {
    // `plain` leaves no control character, so one can stand for the space before a unit, where no line may break.
    let mut value = plain(value);
    for unit in [" s", " m"] {
        let is_unit = |&at: &usize| {
            value[..at].ends_with(|c: char| c.is_ascii_digit())
                && !value[at + 2..].starts_with(char::is_alphanumeric)
        };
        let spaces: Vec<usize> = value.match_indices(unit).map(|(at, _)| at).filter(is_unit).collect();
        spaces.into_iter().for_each(|at| value.replace_range(at..=at, "\u{1}"));
    }
    let options = textwrap::Options::new(ROOM).word_separator(textwrap::WordSeparator::AsciiSpace);
    let lines = textwrap::wrap(&value, options);
    let row = |(index, part): (usize, &Cow<str>)| {
        line(if index == 0 { label } else { "" }, &part.replace('\u{1}', " "))
    };
    lines.iter().enumerate().map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_stays_on_a_line_with_its_unit() {
        let text = row("Way", &format!("{} 39.4 s", "x".repeat(84)));
        assert_eq!(text.lines().nth(1), Some("           39.4 s"));
    }

    #[test]
    fn only_none_is_0_percent_and_only_all_is_100() {
        assert_eq!([0.0, 0.001, 0.42, 0.999, 1.0].map(percent), ["0%", "<1%", "42%", ">99%", "100%"]);
    }
}
