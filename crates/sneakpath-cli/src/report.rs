//! The layout that every summary shares: a label, and its value in a column.

use std::path::Path;

use sneakpath::Level;

use crate::terminal::plain;

/// The column in which values begin.
const MARGIN: usize = 11;
const WIDTH: usize = 100;

/// `file` names a level that has no name of its own.
pub fn level_name(file: &Path, level: &Level) -> String {
    match level.def().name.trim() {
        "" => file.display().to_string(),
        name => name.to_owned(),
    }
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
    let value = plain(value);
    let lines = textwrap::wrap(&value, WIDTH - MARGIN);
    lines.iter().enumerate().map(|(index, part)| line(if index == 0 { label } else { "" }, part)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_none_is_0_percent_and_only_all_is_100() {
        assert_eq!([0.0, 0.001, 0.42, 0.999, 1.0].map(percent), ["0%", "<1%", "42%", ">99%", "100%"]);
    }
}
