//! The parts of LDtk's JSON that matter here. What a version of LDtk lacks is optional.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sneakpath::Error;

/// Keeps every sum and product of a file's numbers finite.
const MAX_NUMBER: f64 = 1e9;
/// Names are copied to everything that they apply to.
const MAX_NAME: usize = 200;

pub(super) fn parse<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, Error> {
    crate::json::parse(text).map_err(|error| {
        let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = (line + error.column()).saturating_sub(1).min(text.len());
        let why = error.to_string();
        let why = why.rsplit_once(" at line ").map_or(&*why, |(why, _)| why);
        let error = if error.is_eof() {
            Error::new("the file is cut off", "save it again from LDtk, or restore it from a backup")
        } else {
            let message = format!("this cannot be read as an LDtk {what}: {why:.300}");
            Error::new(message, "correct it here, or save it again from LDtk")
        };
        error.at(text, at..at + 1)
    })
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Number(pub f64);

impl TryFrom<f64> for Number {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if value.abs() <= MAX_NUMBER {
            return Ok(Self(value));
        }
        Err(format!("{value:e} is past the limit of {MAX_NUMBER} either side of 0"))
    }
}

/// A length in pixels.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Size(pub f64);

impl TryFrom<f64> for Size {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if (1.0..=MAX_NUMBER).contains(&value) {
            return Ok(Self(value));
        }
        Err(format!("a size must be from 1 to {MAX_NUMBER} pixels"))
    }
}

/// LDtk writes `null` for a name that was not given.
#[derive(Default, Deserialize)]
#[serde(try_from = "Option<String>")]
pub(super) struct Name(pub String);

impl TryFrom<Option<String>> for Name {
    type Error = String;

    fn try_from(name: Option<String>) -> Result<Self, String> {
        match name.unwrap_or_default() {
            name if name.chars().count() <= MAX_NAME => Ok(Self(name)),
            _ => Err(format!("a name is longer than the limit of {MAX_NAME} characters")),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a project")]
pub(super) struct Project {
    pub defs: Defs,
    pub default_grid_size: Option<Size>,
    #[serde(default)]
    pub levels: Vec<Level>,
    #[serde(default)]
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
pub(super) struct World {
    pub identifier: Name,
    pub levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Defs {
    pub layers: Vec<LayerDef>,
    pub entities: Vec<EntityDef>,
    pub tilesets: Vec<TilesetDef>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDef {
    pub uid: i64,
    pub int_grid_values: Vec<ValueDef>,
    pub int_grid_values_groups: Vec<GroupDef>,
    pub tileset_def_uid: Option<i64>,
    pub auto_tileset_def_uid: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct ValueDef {
    /// In old files it is the place in the list, from 1.
    pub value: Option<i64>,
    pub identifier: Name,
    pub group_uid: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct GroupDef {
    pub uid: i64,
    pub identifier: Name,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EntityDef {
    pub uid: i64,
    pub width: Number,
    pub height: Number,
    pub pivot_x: Number,
    pub pivot_y: Number,
    pub resizable_x: bool,
    pub resizable_y: bool,
    pub render_mode: Name,
    pub tags: Vec<Name>,
    pub field_defs: Vec<FieldDef>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct FieldDef {
    pub uid: i64,
    pub editor_display_mode: Name,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TilesetDef {
    pub uid: i64,
    pub enum_tags: Vec<EnumTag>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub enum_value_id: Name,
    pub tile_ids: Vec<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a level")]
pub(super) struct Level {
    pub identifier: Name,
    pub px_wid: Size,
    pub px_hei: Size,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    /// The topmost first. There are none if the level has a file of its own.
    pub layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub name: Name,
    #[serde(rename = "__type")]
    pub kind: LayerKind,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub cell: Size,
    #[serde(rename = "__pxTotalOffsetX")]
    total_offset_x: Option<Number>,
    #[serde(rename = "__pxTotalOffsetY")]
    total_offset_y: Option<Number>,
    px_offset_x: Option<Number>,
    px_offset_y: Option<Number>,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: Option<i64>,
    pub visible: Option<bool>,
    pub int_grid_csv: Option<Vec<u32>>,
    pub int_grid: Option<Vec<OldCell>>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub entity_instances: Vec<Entity>,
}

impl Layer {
    pub(super) fn offset(&self) -> [f64; 2] {
        [self.total_offset_x.or(self.px_offset_x), self.total_offset_y.or(self.px_offset_y)]
            .map(|offset| offset.unwrap_or_default().0)
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) enum LayerKind {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldCell {
    pub coord_id: u32,
    /// One less than the value that `intGridCsv` would hold.
    pub v: i32,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub px: [Number; 2],
    pub t: Option<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub class: Name,
    #[serde(rename = "__pivot")]
    pub pivot: Option<[Number; 2]>,
    #[serde(rename = "__tags")]
    pub tags: Option<Vec<Name>>,
    pub iid: Option<String>,
    pub def_uid: Option<i64>,
    /// Where its pivot is, before the layer's offset.
    pub px: [Number; 2],
    pub width: Option<Number>,
    pub height: Option<Number>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub name: Name,
    #[serde(rename = "__value", default)]
    pub value: Value,
    pub def_uid: Option<i64>,
}
