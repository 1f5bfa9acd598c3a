//! Custom properties, in each of the forms that Tiled has saved them in.

use serde_json::Value;
use sneakpath::Error;

use super::node::{self, AGAIN, Node, Raw};
use crate::scene::{Properties, Property};

const MAX_DEPTH: usize = 16;
/// The id in a reference to no object.
const NOBODY: &str = "0";

pub(super) fn properties(owner: Node) -> Result<Properties, Error> {
    table(owner, 0)
}

fn table(owner: Node, depth: usize) -> Result<Properties, Error> {
    let holder = match (owner.raw, owner.value("properties")) {
        (Raw::Xml(_), _) => owner.child("properties"),
        (_, Some(old @ Value::Object(_))) => return old_table(owner, old, owner.value("propertytypes")),
        _ => Some(owner),
    };
    let Some(holder) = holder else { return Ok(Properties::new()) };
    (holder.children(&["property"], "properties")?.into_iter())
        .map(|node| Ok((node.word("name").unwrap_or_default(), typed(node, depth)?)))
        .collect()
}

/// Before version 1.2, JSON held a map of values and a second one of their types.
pub(super) fn old_table(owner: Node, values: &Value, types: Option<&Value>) -> Result<Properties, Error> {
    let entry = |(name, value): (&String, &Value)| {
        let kind = types.and_then(|types| types.get(name)?.as_str()).unwrap_or("");
        Ok((name.clone(), from_json(owner, kind, value, 0)?))
    };
    values.as_object().into_iter().flatten().map(entry).collect()
}

fn typed(node: Node, depth: usize) -> Result<Property, Error> {
    let kind = node.text("type").unwrap_or_default();
    let Raw::Xml(element) = node.raw else {
        return from_json(node, &kind, node.value("value").unwrap_or(&Value::Null), depth);
    };
    check_depth(node, depth)?;
    match &*kind {
        "class" => table(node, depth + 1).map(Property::Table),
        "list" => {
            let items = node.children(&["item"], "")?.into_iter().map(|item| typed(item, depth + 1));
            items.collect::<Result<_, _>>().map(Property::List)
        }
        // Text of several lines is the element's content.
        _ => scalar(node, &kind, &node.text("value").unwrap_or_else(|| node::content(element).into())),
    }
}

/// The members of a class come with no `kind`.
fn from_json(node: Node, kind: &str, value: &Value, depth: usize) -> Result<Property, Error> {
    check_depth(node, depth)?;
    match value {
        Value::Object(members) => (members.iter())
            .map(|(name, member)| Ok((name.clone(), from_json(node, "", member, depth + 1)?)))
            .collect::<Result<_, _>>()
            .map(Property::Table),
        Value::Array(items) => (items.iter())
            .map(|item| match (item.get("type").and_then(Value::as_str), item.get("value")) {
                (Some(kind), Some(value)) => from_json(node, kind, value, depth + 1),
                _ => from_json(node, "", item, depth + 1),
            })
            .collect::<Result<_, _>>()
            .map(Property::List),
        Value::Null if kind == "class" => Ok(Property::Table(Properties::new())),
        Value::Null if kind == "list" => Ok(Property::List(Vec::new())),
        Value::Null => scalar(node, kind, ""),
        Value::Bool(flag) => Ok(Property::Flag(*flag)),
        Value::Number(it) => scalar(node, if kind.is_empty() { "float" } else { kind }, &it.to_string()),
        Value::String(text) => scalar(node, kind, text),
    }
}

fn scalar(node: Node, kind: &str, text: &str) -> Result<Property, Error> {
    let word = if text.trim().is_empty() { "0" } else { text.trim() };
    let property = match kind {
        "int" | "float" => word
            .parse::<f64>()
            .ok()
            .map(|it| if it.is_finite() { Property::Number(it) } else { Property::Text(word.into()) }),
        "bool" => node::flag(word).map(Property::Flag),
        "object" => word.parse::<u32>().ok().map(|id| Property::Reference(id.to_string())),
        _ => Some(Property::Text(text.into())),
    };
    property.ok_or_else(|| {
        node.error(&format!("holds `{}`, which is not of the type `{kind}`", node::short(text)), AGAIN)
    })
}

fn check_depth(node: Node, depth: usize) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        let fault = format!("is nested deeper than the limit of {MAX_DEPTH} classes and lists");
        return Err(node.error(&fault, "nest them less"));
    }
    Ok(())
}

/// Drops references to no object. They are kept until now because one may override a template's.
pub(super) fn drop_unset(properties: &mut Properties) {
    properties.retain(|_, property| keep(property));
}

fn keep(property: &mut Property) -> bool {
    match property {
        Property::Reference(id) => return id != NOBODY,
        Property::List(items) => items.retain_mut(keep),
        Property::Table(members) => drop_unset(members),
        _ => {}
    }
    true
}
