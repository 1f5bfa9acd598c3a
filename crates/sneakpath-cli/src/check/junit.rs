//! The results as JUnit XML, which build servers show as tests: a suite for each level, and a case for each rule.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use sneakpath_analysis::rules::Outcome;

use super::results::{Counts, LevelResult, Results, Rule};
use super::summary::details;
use crate::terminal::plain;

type Out = Writer<Vec<u8>>;

pub fn xml(results: &Results) -> io::Result<Vec<u8>> {
    let mut out = Writer::new_with_indent(Vec::new(), ' ', 2);
    out.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    element(&mut out, "testsuites", &tally("sneakpath check", &results.levels), |out| {
        results.levels.iter().try_for_each(|level| suite(out, level))
    })?;
    Ok([out.into_inner(), b"\n".to_vec()].concat())
}

/// XML has no way at all to write most control characters, or the last two of the basic plane.
fn legal(text: &str) -> String {
    plain(text).replace(['\u{fffe}', '\u{ffff}'], " ")
}

fn element(
    out: &mut Out,
    name: &str,
    attributes: &[(&str, String)],
    content: impl FnOnce(&mut Out) -> io::Result<()>,
) -> io::Result<()> {
    let mut element = out.create_element(name);
    for (key, value) in attributes {
        element = element.with_attribute((*key, legal(value).as_str()));
    }
    element.write_inner_content(content).map(drop)
}

fn leaf(out: &mut Out, name: &str, attributes: &[(&str, String)], text: &str) -> io::Result<()> {
    let text = text.lines().map(legal).collect::<Vec<_>>().join("\n");
    element(out, name, attributes, |out| out.write_event(Event::Text(BytesText::new(&text))))
}

fn has_no_rules(level: &LevelResult) -> bool {
    level.rules.is_empty() && level.error.is_none()
}

fn tally(name: &str, levels: &[LevelResult]) -> [(&'static str, String); 5] {
    let Counts { passed, broken, undecided, errors } = Counts::of(levels);
    let skipped = levels.iter().filter(|level| has_no_rules(level)).count();
    [
        ("name", name.to_owned()),
        ("tests", (passed + broken + undecided + errors + skipped).to_string()),
        ("failures", (broken + undecided).to_string()),
        ("errors", errors.to_string()),
        ("skipped", skipped.to_string()),
    ]
}

fn suite(out: &mut Out, level: &LevelResult) -> io::Result<()> {
    let named = |name: &str| {
        vec![("name", name.to_owned()), ("classname", level.file.clone()), ("file", level.file.clone())]
    };
    element(out, "testsuite", &tally(&level.file, std::slice::from_ref(level)), |out| {
        for (index, rule) in level.rules.iter().enumerate() {
            // Servers seldom show the output of a case that passed, and a rule's own name may claim every start time.
            let is_limited = rule.result.name.is_some() && !rule.result.sampled.is_empty();
            let limit = if is_limited { " (only at sampled start times)" } else { "" };
            // Numbered, since servers take two cases of one name for one.
            let mut attributes = named(&format!("{}. {}{limit}", index + 1, rule.title()));
            attributes.extend(rule.result.line.map(|line| ("line", line.to_string())));
            element(out, "testcase", &attributes, |out| case(out, level, rule))?;
        }
        if let Some(error) = &level.error {
            let message = [("message", error.lines().next().unwrap_or_default().to_owned())];
            element(out, "testcase", &named("the level"), |out| leaf(out, "error", &message, error))?;
        } else if has_no_rules(level) {
            let message = [("message", "it has no rules".to_owned())];
            element(out, "testcase", &named("the level"), |out| leaf(out, "skipped", &message, ""))?;
        }
        Ok(())
    })
}

fn case(out: &mut Out, level: &LevelResult, rule: &Rule) -> io::Result<()> {
    let text = textwrap::dedent(&details(level, rule));
    let kind = match rule.result.outcome {
        Outcome::Passed if text.is_empty() => return Ok(()),
        Outcome::Passed => return leaf(out, "system-out", &[], &text),
        Outcome::Broken => "broken",
        Outcome::Undecided => "undecided",
    };
    leaf(
        out,
        "failure",
        &[("type", kind.to_owned()), ("message", level.coordinates.retold(&rule.result.why))],
        &text,
    )
}
