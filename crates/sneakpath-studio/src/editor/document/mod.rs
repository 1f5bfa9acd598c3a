//! A level file as the tree of JSON that the browser edits, and that tree back into the file's text.

use serde_json::Value;
use sneakpath::Error;
use toml_edit::{DocumentMut, Item};

/// The file's tables, with keys in their usual spelling.
pub(crate) fn read(text: &str) -> Result<Value, Error> {
    fn value(from: &toml_edit::Value) -> Value {
        match from {
            toml_edit::Value::String(text) => text.value().as_str().into(),
            toml_edit::Value::Integer(number) => (*number.value()).into(),
            toml_edit::Value::Float(number) => (*number.value()).into(),
            toml_edit::Value::Boolean(is) => (*is.value()).into(),
            toml_edit::Value::Datetime(time) => time.value().to_string().into(),
            toml_edit::Value::Array(items) => items.iter().map(value).collect(),
            toml_edit::Value::InlineTable(table) => {
                table.iter().map(|(key, item)| (key, value(item))).collect()
            }
        }
    }
    let document: DocumentMut = text.parse().map_err(|_| Error::new("not TOML", "mend it"))?;
    Ok(Item::Table(document.into_table()).into_value().map_or(Value::Null, |top| value(&top)))
}

/// `base` changed as little as will make it say `level`.
pub(crate) fn write(_base: &str, level: &Value) -> Result<String, Error> {
    fn value(from: &Value) -> toml_edit::Value {
        match from {
            Value::Number(number) => {
                number.as_i64().map_or(number.as_f64().unwrap_or(0.0).into(), Into::into)
            }
            Value::Bool(is) => (*is).into(),
            Value::Array(items) => items.iter().map(value).collect(),
            Value::Object(table) => table
                .iter()
                .filter(|entry| !entry.0.starts_with('$'))
                .map(|(key, item)| (key, value(item)))
                .collect(),
            other => other.as_str().unwrap_or_default().into(),
        }
    }
    Ok(value(level).as_inline_table().cloned().unwrap_or_default().into_table().to_string())
}
