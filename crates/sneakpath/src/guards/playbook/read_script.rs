//! The playbook file, from TOML to changes in a [`Script`].

use super::read::{SECONDS, fill, name, whole};
use super::script::*;
use crate::Error;
use crate::guards::Cause;
use crate::guards::talk::{Moment, Mood, Topic};
use crate::text::value::{Table, Value};

/// The most letters in a line, lines in a list, and tables of each kind.
const MAX_LETTERS: usize = 500;
const MAX_LINES: usize = 1000;
const MAX_TABLES: usize = 5000;
const MAX_SPEAKERS: u8 = 4;
/// Seconds before a conversation is had again, unless it says otherwise.
const REPEATS: f64 = 900.0;

/// What a list of lines is for.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// One guard says one of them.
    Choice,
    Exchange,
    Conversation,
}

pub(super) fn script(top: &Table, script: &mut Script) -> Result<(), Error> {
    if let Some(value) = top.get("built_in") {
        let kept = value.list(|word| word.word(&[("barks", 0), ("exchanges", 1), ("conversations", 2)]))?;
        script.barks.retain(|_| kept.contains(&0));
        script.exchanges.retain(|_| kept.contains(&1));
        script.conversations.retain(|_| kept.contains(&2));
    }
    if let Some(value) = top.get("cooldown") {
        let keys = ["tier_1", "tier_2", "tier_3"].into_iter().chain(Moment::WORDS.iter().map(|word| word.0));
        let table = value.table(&keys.clone().collect::<Vec<_>>())?;
        let slots = script.tier_cooldowns.iter_mut().chain(&mut script.moment_cooldowns);
        keys.zip(slots).try_for_each(|(key, slot)| fill(&table, key, slot, SECONDS))?;
    }
    if let Some(value) = top.get("places") {
        let places = value.named("{ rooftop = \"roof\" }", |value| text(value, Form::Choice))?;
        script.places.extend(places.into_iter().map(|(tag, words)| (tag.to_lowercase(), words)));
    }
    barks(top, &mut script.barks)?;
    exchanges(top, &mut script.exchanges)?;
    conversations(top, &mut script.conversations)
}

fn tables<'a>(top: &Table<'a>, list: &'static str, keys: &[&str]) -> Result<Vec<Table<'a>>, Error> {
    let tables = top.each(list, |value| value.table(keys))?;
    match tables.get(MAX_TABLES) {
        Some(table) => Err(table.0.error(format!("there are more than {MAX_TABLES} of these"), "join some")),
        None => Ok(tables),
    }
}

/// One word or a list of them, and all of them if the key is left out.
fn some_of<T: Copy>(table: &Table, key: &'static str, words: &[(&str, T)]) -> Result<Vec<T>, Error> {
    let Some(value) = table.get(key) else { return Ok(words.iter().map(|word| word.1).collect()) };
    let found = if value.is_list() { value.list(|item| item.word(words))? } else { vec![value.word(words)?] };
    if found.is_empty() {
        return Err(value.error(format!("`{key}` is empty"), "name some, or leave it out to mean all"));
    }
    Ok(found)
}

/// A table takes its cells from the built-in ones of its tier, or of every tier if it names none.
fn barks(top: &Table, barks: &mut Vec<Bark>) -> Result<(), Error> {
    let built_in = barks.len();
    for table in tables(top, "bark", &["moment", "cause", "state", "tier", "in_group", "lines"])? {
        let moment = table.need("moment", "`moment = \"notice\"`")?.word(Moment::WORDS)?;
        let (causes, moods) =
            (some_of(&table, "cause", Cause::WORDS)?, some_of(&table, "state", Mood::WORDS)?);
        let of_cause = |cause| moods.iter().fold(0, |cells, &mood| cells | cell(cause, mood));
        let cells = causes.into_iter().fold(0, |cells, cause| cells | of_cause(cause));
        let tier = table.get("tier").map(|value| whole(value, 1..=3)).transpose()?;
        let in_group = table.get("in_group").map(Value::flag).transpose()?;
        let lines = lines(table.need("lines", "`lines = [\"...\"]`")?, Form::Choice)?;
        for old in &mut barks[..built_in] {
            if old.moment == moment && tier.is_none_or(|tier| tier == old.tier) {
                old.cells &= !cells;
            }
        }
        barks.push(Bark { moment, cells, tier: tier.unwrap_or(1), in_group, lines });
    }
    barks.retain(|bark| bark.cells != 0);
    Ok(())
}

/// A table takes its topic's first-time or "again" variations from the built-in ones.
fn exchanges(top: &Table, exchanges: &mut Vec<Exchange>) -> Result<(), Error> {
    let mut own = Vec::new();
    for table in tables(top, "exchange", &["topic", "again", "lines"])? {
        let topic = table.need("topic", "`topic = \"flank\"`")?.word(Topic::WORDS)?;
        let is_again = table.get("again").map_or(Ok(false), Value::flag)?;
        let lines = lines(table.need("lines", "`lines = [\"...\", \"...\"]`")?, Form::Exchange)?;
        exchanges.retain(|old| (old.topic, old.is_again) != (topic, is_again));
        let all: String = lines.iter().map(|line| format!("{}{}", line.by, line.text)).collect();
        let id = crc32fast::hash(format!("{} {is_again} {all}", topic.name()).as_bytes());
        own.extend((!lines.is_empty()).then_some(Exchange { id, topic, is_again, lines }));
    }
    exchanges.append(&mut own);
    Ok(())
}

/// A file's own come first, and replace the built-in ones of the same names.
fn conversations(top: &Table, conversations: &mut Vec<Conversation>) -> Result<(), Error> {
    let keys = ["name", "between", "cooldown", "lines", "reaction", "break_out", "rejoin"];
    let (mut own, mut names) = (Vec::new(), Vec::new());
    for table in tables(top, "conversation", &keys)? {
        let (name, mut cooldown) = (name(&table, &mut names, MAX_TABLES)?, REPEATS);
        fill(&table, "cooldown", &mut cooldown, SECONDS)?;
        let choice = |key| table.get(key).map_or(Ok(Vec::new()), |value| lines(value, Form::Choice));
        own.push(Conversation {
            id: crc32fast::hash(format!("conversation {name}").as_bytes()),
            name,
            between: table.get("between").map(pair).transpose()?,
            cooldown,
            lines: lines(table.need("lines", "`lines = [\"...\", \"...\"]`")?, Form::Conversation)?,
            reaction: choice("reaction")?,
            break_out: choice("break_out")?,
            rejoin: choice("rejoin")?,
        });
    }
    conversations.retain(|old| !names.contains(&old.name.to_lowercase()));
    conversations.splice(..0, own);
    Ok(())
}

fn pair(value: Value) -> Result<[String; 2], Error> {
    let names = value.list(|name| Ok(name.text()?.trim().to_lowercase()))?;
    let pair = <[String; 2]>::try_from(names).ok().filter(|[a, b]| a != b && !a.is_empty() && !b.is_empty());
    pair.ok_or_else(|| {
        value.error("`between` needs the names of two different guards", "write it like [\"anna\", \"bo\"]")
    })
}

/// Speakers take turns, unless a line says who it is `by`.
fn lines(list: Value, form: Form) -> Result<Vec<Line>, Error> {
    let (values, mut lines) = (list.list(Ok)?, Vec::<Line>::new());
    if let Some(value) = values.get(MAX_LINES) {
        return Err(value.error(format!("there are more than {MAX_LINES} lines here"), "split the table"));
    }
    for value in values {
        let mut by = usize::from(form != Form::Choice && lines.last().is_some_and(|last| last.by == 0));
        let (mut words, mut key, mut seconds) = (value, None, None);
        if value.is_table() {
            let table =
                value.table(&["text", "key", "seconds", "by"][..3 + usize::from(form != Form::Choice)])?;
            words = table.need("text", "`text = \"...\"`")?;
            key = table.get("key").map(|key| text(key, form)).transpose()?;
            if table.get("seconds").is_some() {
                fill(&table, "seconds", seconds.insert(0.0), (0.1..=60.0, " seconds"))?;
            }
            let most = if form == Form::Exchange { MAX_SPEAKERS } else { 2 };
            table.fill("by", &mut by, |value| Ok(usize::from(whole(value, 1..=most)?) - 1))?;
        }
        let text = text(words, form)?;
        lines.push(Line { id: crc32fast::hash(text.as_bytes()), text, key, seconds, by });
    }
    Ok(lines)
}

/// Text on one line, however it was wrapped in the file.
fn text(value: Value, form: Form) -> Result<String, Error> {
    let text = value.text()?.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let rest = if form == Form::Exchange { text.replace(PLACE, "") } else { text.clone() };
    if text.trim().is_empty() {
        Err(value.error("this text is empty", "write something, or remove it"))
    } else if text.chars().count() > MAX_LETTERS {
        Err(value.error(format!("this text is longer than {MAX_LETTERS} letters"), "split it in two"))
    } else if text.contains(char::is_control) {
        Err(value.error("this text has a control character", "remove it, or write a backslash as `\\\\`"))
    } else if rest.contains(['{', '}']) {
        let fix = "remove the braces: the only blank is `{place}`, in lower case, in an exchange";
        Err(value.error("this text has a blank that nothing fills", fix))
    } else {
        Ok(text)
    }
}
