//! The text of values and tables that are new to the file.

use serde_json::Value;
use toml_edit::Key;

use super::tree::{self, Table};
use super::words::Role;

pub(super) fn key(name: &str) -> String {
    Key::new(name).display_repr().into_owned()
}

/// `path` is a header's or a dotted key's text so far, and may be empty.
pub(super) fn joined(path: &str, name: &str) -> String {
    if path.is_empty() { key(name) } else { format!("{path}.{}", key(name)) }
}

/// To nine decimals, which drops the noise that sums leave and is still far finer than any level.
pub(super) fn number(number: f64) -> String {
    if number.abs() >= 1e15 {
        return format!("{number:e}");
    }
    let rounded: f64 = format!("{number:.9}").parse().unwrap_or(number);
    // Adding zero turns -0 into 0.
    (rounded + 0.0).to_string()
}

/// A value on a line that begins with `indent`. A list of several tables has one on each line.
pub(super) fn value(of: &Value, role: Role, indent: &str) -> String {
    match of {
        Value::Number(own) => number(own.as_f64().unwrap_or_default()),
        Value::Array(items) if items.len() > 1 && tree::tables(of).is_some() => {
            let inner = format!("{indent}  ");
            let lines = items.iter().map(|item| format!("{inner}{},\n", value(item, role, &inner)));
            format!("[\n{}{indent}]", lines.collect::<String>())
        }
        Value::Array(items) => {
            format!("[{}]", items.iter().map(|item| value(item, role, indent)).collect::<Vec<_>>().join(", "))
        }
        Value::Object(table) => {
            let pair = |(name, item)| pair("", name, item, role, indent);
            let pairs: Vec<_> = tree::entries(table, role).into_iter().map(pair).collect();
            if pairs.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", pairs.join(", ")) }
        }
        // JSON's escapes are TOML's too, and keep any text on one line. Only TOML forbids a bare delete character.
        other => other.to_string().replace('\u{7f}', "\\u007f"),
    }
}

/// `name = value`, in a table of this role.
pub(super) fn pair(path: &str, name: &str, of: &Value, role: Role, indent: &str) -> String {
    format!("{} = {}", joined(path, name), value(of, role.under(name), indent))
}

/// A blank line, a header and the table's keys.
pub(super) fn section(header: &str, table: &Table, role: Role) -> String {
    let line = |(name, item)| pair("", name, item, role, "") + "\n";
    format!("\n{header}\n{}", tree::entries(table, role).into_iter().map(line).collect::<String>())
}

/// A table or a list of them under headers of their own, or `None` for any other value.
pub(super) fn sections(path: &str, of: &Value, role: Role) -> Option<String> {
    match of {
        Value::Object(table) => Some(section(&format!("[{path}]"), table, role)),
        _ => {
            let one = |item: &Value| Some(section(&format!("[[{path}]]"), item.as_object()?, role));
            tree::tables(of)?.iter().map(one).collect()
        }
    }
}
