//! The `[[stance]]` and `[[profile]]` tables that a level holds itself.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Profiles, read};
use crate::Error;
use crate::text::value::{Table, Value, read_document};

/// The tables as TOML. Each changes only the keys that it gives, so they mean nothing without what lies beneath.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OwnTables(String);

impl OwnTables {
    /// Takes them from the top of a level file. Their values are checked when they are applied.
    pub(crate) fn read(top: &Table) -> Result<Self, Error> {
        if let Some(path) = top.get("profile").filter(|value| value.text().is_ok()) {
            return Err(path.error("`profile` needs tables here, not text", "did you mean `profiles`?"));
        }
        let mut text = String::new();
        for (list, keys) in [("stance", &read::STANCE_KEYS[..]), ("profile", &read::PROFILE_KEYS)] {
            for Table(table) in top.each(list, |value| value.table(keys))? {
                let (source, table) = table.raw();
                let lines = table.get_ref().as_table().map(|table| entries(source, table));
                text += &format!("\n[[{list}]]\n{}\n", lines.unwrap_or_default().join("\n"));
            }
        }
        Ok(Self(text))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    /// Applies them to `beneath`, where `None` stands for the built-in profiles. Given the top of the `file` that
    /// they came from, errors point at its lines.
    pub(crate) fn over(
        &self,
        beneath: Option<Profiles>,
        file: Option<Value>,
    ) -> Result<Option<Profiles>, Error> {
        // A second time would differ from the first, where a table is `based_on` one that a later table changes.
        if self.0.is_empty() || beneath.as_ref().is_some_and(|profiles| profiles.def().applied == *self) {
            return Ok(beneath);
        }
        let mut def = beneath.unwrap_or_default().def().clone();
        match file {
            Some(top) => read::tables(&Table(top), &mut def)?,
            // The inner result keeps its key path, and gains no line of a text that nobody has seen.
            None => read_document(&self.0, |top| Ok(read::tables(&Table(top), &mut def)))??,
        }
        def.applied = self.clone();
        Profiles::new(def).map(Some)
    }
}

/// Each `key = value`, in the order and spelling of `source`.
fn entries(source: &str, table: &DeTable) -> Vec<String> {
    let mut all: Vec<_> = table.iter().collect();
    all.sort_by_key(|(key, _)| key.span().start);
    all.into_iter()
        .map(|(key, value)| format!("{} = {}", &source[key.span()], inline(source, value)))
        .collect()
}

fn inline(source: &str, value: &Spanned<DeValue>) -> String {
    match value.get_ref() {
        DeValue::Table(table) => format!("{{ {} }}", entries(source, table).join(", ")),
        DeValue::Array(items) => {
            let texts: Vec<String> = items.iter().map(|item| inline(source, item)).collect();
            if items.iter().any(|item| item.get_ref().is_table()) {
                format!("[\n  {},\n]", texts.join(",\n  "))
            } else {
                format!("[{}]", texts.join(", "))
            }
        }
        _ => source[value.span()].to_owned(),
    }
}
