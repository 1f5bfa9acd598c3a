//! The mapping file, from TOML to a [`Mapping`].

use std::ops::{Range, RangeInclusive};

use sneakpath::Error;
use sneakpath::bulk::{Table, Value};

use super::selector::{self, one_or_more};
use super::{Link, Mapping, Node, Pick, Role, Select, Selector, plain_key};

const VERSION: u32 = 1;
/// Of selects, and of storeys. Every object is tried against every select.
const MAX_TABLES: usize = 500;
const MAX_BYTES: usize = 1 << 20;

pub(super) fn mapping(top: Value) -> Result<Mapping, Error> {
    if top.raw().0.len() > MAX_BYTES {
        let fix = "check that this is the mapping file, and draw large things in the editor";
        return Err(top.error(format!("the mapping is larger than the limit of {} MB", MAX_BYTES >> 20), fix));
    }
    let top = top.versioned_table(
        "mapping",
        VERSION,
        &[
            "version",
            "units_per_metre",
            "level",
            "crop",
            "usual_names",
            "storey",
            "select",
            "add",
            "add_in_editor",
        ],
    )?;
    for key in ["select", "storey"] {
        if let Some(extra) = top.each(key, Ok)?.get(MAX_TABLES) {
            let message = format!("there are more `[[{key}]]` tables than the limit of {MAX_TABLES}");
            return Err(extra.error(message, "merge some"));
        }
    }
    Ok(Mapping {
        text: top.0.raw().0.to_owned(),
        path: None,
        units_per_metre: number(&top, "units_per_metre", 0.001..=100_000.0)?,
        level: top.get("level").map(Value::text).transpose()?,
        crop: number(&top, "crop", 0.0..=4000.0)?,
        ignores_usual_names: top.get("usual_names").map(Value::flag).transpose()? == Some(false),
        storeys: top.each("storey", storey)?,
        selects: top.each("select", select)?,
        add: native(&top, "add")?,
        add_in_editor: native(&top, "add_in_editor")?,
    })
}

fn number(table: &Table, key: &'static str, allowed: RangeInclusive<f64>) -> Result<Option<f64>, Error> {
    let Some(value) = table.get(key) else { return Ok(None) };
    let number = value.number()?;
    if !allowed.contains(&number) {
        let fix = format!("use {} to {}", allowed.start(), allowed.end());
        return Err(value.error(format!("`{key}` is out of range: {number}"), fix));
    }
    Ok(Some(number))
}

/// A table of the level file's own keys.
fn native(table: &Table, key: &'static str) -> Result<Node, Error> {
    let Some(value) = table.get(key) else { return Ok(Node::default()) };
    value.named("{ key = value }", Ok)?;
    Node::read(value.raw())
}

fn storey(value: Value) -> Result<(String, [f64; 2]), Error> {
    let table = value.table(&["name", "heights"])?;
    let range = table.need("heights", "`heights = [0, 3]`, in metres")?;
    let heights: [f64; 2] = range.numbers("[lowest, highest]")?;
    if heights[0] >= heights[1] {
        return Err(range.error("this storey has no height", "write the lower height first"));
    }
    Ok((table.need("name", "`name = \"...\"`")?.text()?, heights))
}

fn select(value: Value) -> Result<Select, Error> {
    let own = ["as", "except", "pick", "route", "rename", "in_editor_units", "set"];
    let table = value.table(&[&own[..], &selector::KEYS].concat())?;
    let role = table.need("as", "`as = \"wall\"`, or whatever these things are")?.word(&Role::WORDS)?;
    let selector = Selector::read(&table)?;
    if selector.is_none() && role == Role::Ignore {
        let fix = "add a `layer`, `class`, `name`, `id`, `property` or `hidden`";
        return Err(value.error("this does not say what to ignore", fix));
    }
    if let Some(route) = table.get("route").filter(|_| role != Role::Guard) {
        return Err(route.error("only a guard has a `route`", "move it to a select with `as = \"guard\"`"));
    }
    let picks = [
        ("first", Pick::First),
        ("last", Pick::Last),
        ("nearest", Pick::Nearest),
        ("farthest", Pick::Farthest),
    ];
    let pick = table.get("pick").map(|pick| pick.word(&picks)).transpose()?;
    if role == Role::Start && matches!(pick, Some(Pick::Nearest | Pick::Farthest)) {
        let fix = "pick the \"first\" or the \"last\", or select one by `id`";
        return Err(value.error("a start cannot be picked by its distance from the start", fix));
    }
    let except = table.get("except").map(|except| Selector::read(&except.table(&selector::KEYS)?));
    let rename = table.get("rename").map(|names| names.named("{ walkSpeed = \"speed\" }", our_name));
    let rename = rename.transpose()?.unwrap_or_default();
    let lengths = table.get("in_editor_units").map(|names| one_or_more(names, our_name)).transpose()?;
    let (text, parsed) = value.raw();
    Ok(Select {
        line: text[..text.floor_char_boundary(parsed.span().start)].matches('\n').count() + 1,
        role,
        selector,
        except: except.transpose()?.flatten(),
        pick,
        route: table.get("route").map(link).transpose()?,
        rename: rename.iter().map(|(theirs, ours)| (plain_key(theirs), ours.0.clone())).collect(),
        rename_spans: rename.values().map(|ours| ours.1.clone()).collect(),
        in_editor_units: lengths.iter().flatten().map(|name| name.0.clone()).collect(),
        unit_spans: lengths.iter().flatten().map(|name| name.1.clone()).collect(),
        set: native(&table, "set")?,
    })
}

fn our_name(value: Value) -> Result<(String, Range<usize>), Error> {
    Ok((plain_key(&value.text()?), value.raw().1.span()))
}

fn link(value: Value) -> Result<Link, Error> {
    if value.raw().1.get_ref().as_table().is_none() {
        let index = value.word(&[("shape", 0), ("children", 1), ("nearest", 2), ("none", 3)])?;
        return Ok([Link::Shape, Link::Children, Link::Nearest, Link::None][index].clone());
    }
    let table = value.table(&["owner", "property"])?;
    match (table.get("owner"), table.get("property")) {
        (Some(name), None) => Ok(Link::Owner(plain_key(&name.text()?))),
        (None, Some(name)) => Ok(Link::Property(plain_key(&name.text()?))),
        _ => {
            Err(value
                .error("`route` needs either `owner` or `property`", "write it like { owner = \"guard\" }"))
        }
    }
}
