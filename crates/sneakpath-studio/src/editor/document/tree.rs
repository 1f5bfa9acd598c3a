//! The tree of JSON: making it from a parsed file, and checking one that comes back.

use serde_json::{Map, Value};
use sneakpath::Error;
use toml_edit::{Item, TableLike, Value as Written};

use super::words::Role;

pub(super) type Table = Map<String, Value>;

/// The key that holds a table's index in the list that it was read from.
const ID: &str = "$id";
/// A level's deepest value is seven steps down.
const DEEPEST: usize = 16;

pub(super) fn of_table(table: &dyn TableLike, role: Role) -> Result<Table, Error> {
    let mut tree = Table::new();
    for (written, item) in table.iter() {
        let key = role.key(written);
        let role = role.under(&key);
        let value = match item {
            Item::Value(value) if role == Role::Zones && value.is_str() => {
                vec![of_value(value, role)?].into()
            }
            Item::Value(value) => of_value(value, role)?,
            Item::Table(table) => of_table(table, role)?.into(),
            Item::ArrayOfTables(list) => numbered(list.iter().map(|item| Ok(of_table(item, role)?.into())))?,
            Item::None => continue,
        };
        if tree.insert(key, value).is_some() {
            let message = format!("`{written}` is given twice, in different spellings");
            return Err(Error::new(message, "spell it one way throughout"));
        }
    }
    Ok(tree)
}

pub(super) fn of_value(value: &Written, role: Role) -> Result<Value, Error> {
    Ok(match value {
        Written::String(text) => role.text(text.value()).into(),
        Written::Integer(number) => (*number.value()).into(),
        Written::Float(number) if number.value().is_finite() => (*number.value()).into(),
        Written::Float(number) => return Err(no_number(&number.value().to_string())),
        Written::Boolean(is) => (*is.value()).into(),
        Written::Datetime(time) => time.value().to_string().into(),
        Written::Array(items) => numbered(items.iter().map(|item| of_value(item, role)))?,
        Written::InlineTable(table) => of_table(table, role)?.into(),
    })
}

fn numbered(items: impl Iterator<Item = Result<Value, Error>>) -> Result<Value, Error> {
    let number = |(index, item): (usize, Result<Value, Error>)| {
        let mut item = item?;
        item.as_object_mut().map(|table| table.insert(ID.to_owned(), index.into()));
        Ok(item)
    };
    items.enumerate().map(number).collect()
}

fn no_number(what: &str) -> Error {
    Error::new(
        format!("{what} is not a value that a level can hold"),
        "use an ordinary number, like 3 or 1.5",
    )
}

/// The top of a tree that TOML can hold.
pub(super) fn checked(level: &Value) -> Result<&Table, Error> {
    fn check(value: &Value, key: &str, depth: usize) -> Result<(), Error> {
        match value {
            _ if depth > DEEPEST => Err(Error::new(format!("`{key}` is nested too deeply"), "undo the edit")),
            // A browser sends an infinite number, or one that is not a number, as null.
            Value::Null => Err(no_number(&format!("what `{key}` was given"))),
            Value::Array(items) => items.iter().try_for_each(|item| check(item, key, depth + 1)),
            Value::Object(table) => table.iter().try_for_each(|(key, item)| check(item, key, depth + 1)),
            _ => Ok(()),
        }
    }
    check(level, "the level", 0)?;
    level.as_object().ok_or_else(|| Error::new("the level is not a table", "open it again"))
}

/// The keys of `table` that belong in the file, with their values, in the usual order.
pub(super) fn entries(table: &Table, role: Role) -> Vec<(&str, &Value)> {
    let kept = table.iter().filter(|(key, _)| role.has_names_for_keys() || !key.starts_with('$'));
    let mut entries: Vec<_> = kept.map(|(key, value)| (key.as_str(), value)).collect();
    entries.sort_by_cached_key(|(key, _)| role.rank(key));
    entries
}

/// The items, if this is a list of tables that is not empty.
pub(super) fn tables(value: &Value) -> Option<&[Value]> {
    let items = value.as_array()?;
    (!items.is_empty() && items.iter().all(Value::is_object)).then_some(items)
}

/// For each table of a list, which of the `count` in the file it is. A new one is none of them.
pub(super) fn sources(items: &[Value], count: usize) -> Result<Vec<Option<usize>>, Error> {
    let mut is_free = vec![true; count];
    let mut claim = |id: &Value| {
        let index = id.as_u64().and_then(|index| usize::try_from(index).ok());
        index.filter(|&index| is_free.get_mut(index).is_some_and(std::mem::take)).ok_or_else(|| {
            Error::new(format!("a table claims place {id} of its list, which is not free"), "undo the edit")
        })
    };
    items.iter().map(|item| item.get(ID).map(&mut claim).transpose()).collect()
}

/// Whether two values are the same, as `3` and `3.0` are.
pub(super) fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        _ => a == b,
    }
}
