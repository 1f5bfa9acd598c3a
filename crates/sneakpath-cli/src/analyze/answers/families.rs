//! The ways through, the most used first.

use sneakpath_analysis::answers::Family;

use super::{Analysis, Answers};
use crate::report::{ROOM, line, percent};
use crate::terminal::plain;

/// The most families told. The JSON and the picture have them all.
const MOST_TOLD: usize = 3;

/// One line for each. The wait is left out first, and then parts of the name.
pub fn rows(_analysis: &Analysis, answers: &Answers) -> String {
    let (families, mut text) = (&answers.families, String::new());
    let (told, more) = families.split_at(families.len().min(MOST_TOLD));
    let names: Vec<&str> = told.iter().map(|family| &family.name[..]).collect();
    for (index, family) in told.iter().enumerate() {
        let is_last = !more.is_empty() && index + 1 == MOST_TOLD;
        let end = if is_last { format!("; and {} more", more.len()) } else { String::new() };
        let share = percent(family.share);
        let (room, whole) = (ROOM - share.len() - 1 - end.len(), family.name.clone() + &longest_wait(family));
        let words = if width(&whole) <= room { whole } else { shortened(&family.name, &names, room) };
        text += &line(if index == 0 { "Families" } else { "" }, &format!("{share} {words}{end}"));
    }
    text
}

fn width(text: &str) -> usize {
    textwrap::core::display_width(&plain(text))
}

/// Leaves out the parts that most of `names` share, so that what is left still tells them apart.
fn shortened(name: &str, names: &[&str], room: usize) -> String {
    const CUT: &str = " ...";
    if width(name) <= room {
        return name.to_owned();
    }
    let mut kept = parts(name);
    while kept.len() > 1 && width(&kept.join(", ")) + CUT.len() > room {
        let shared = |&index: &usize| names.iter().filter(|name| parts(name).contains(&kept[index])).count();
        let commonest = (0..kept.len()).max_by_key(shared).unwrap_or(0);
        kept.remove(commonest);
    }
    let options = textwrap::Options::new(room - CUT.len()).wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(&plain(&kept.join(", ")), options)[0].trim_end_matches(',').to_owned() + CUT
}

/// A comma before a number or a quoted name is within a place or a list.
fn parts(name: &str) -> Vec<&str> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for (at, _) in name.match_indices(", ").filter(|(at, _)| name[at + 2..].starts_with(char::is_alphabetic))
    {
        parts.push(&name[std::mem::replace(&mut from, at + 2)..at]);
    }
    parts.push(&name[from..]);
    parts
}

fn longest_wait(family: &Family) -> String {
    let Some(wait) = family.waits.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)) else {
        return String::new();
    };
    let place = match &wait.zone {
        Some(zone) if family.name.ends_with(&format!("hiding in \"{zone}\"")) => "there".to_owned(),
        Some(zone) => format!("in \"{zone}\""),
        None => format!("at ({:.1}, {:.1})", wait.at[0], wait.at[1]),
    };
    format!(": wait {:.1} s {place} from {:.1} s", wait.seconds, wait.time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_what_is_its_own() {
        let names =
            ["north of the block at (1, 2), by \"vent\"", "north of the block at (1, 2), by \"stairs\""];
        assert_eq!(names.map(|name| shortened(name, &names, 36)), ["by \"vent\" ...", "by \"stairs\" ..."]);
        assert_eq!(shortened(&"x".repeat(99), &[], 10), "xxxxxx ...");
    }
}
