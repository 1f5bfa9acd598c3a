//! A listing as text, and how two of them differ.

use crate::Lines;

pub fn parse(text: &str) -> Lines {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

pub fn print(mark: &str, lines: &Lines) -> String {
    lines.iter().map(|line| format!("{mark}{line}\n")).collect()
}

/// What `found` has beyond `listed`. If it has lost anything, the whole difference as text instead.
pub fn added(listed: &Lines, found: &Lines) -> Result<Lines, String> {
    let (lost, added) = (listed - found, found - listed);
    if lost.is_empty() { Ok(added) } else { Err(print("- ", &lost) + &print("+ ", &added)) }
}
