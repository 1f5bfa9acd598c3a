//! A project's definitions, indexed once so that no look-up depends on how many there are.

use std::collections::HashMap;

use super::json::{Defs, EntityDef};

#[derive(Default)]
pub(super) struct Index<'a> {
    /// By layer and IntGrid value: its identifier, and its group's.
    pub values: HashMap<(i64, i64), (&'a str, Option<&'a str>)>,
    /// By layer, for files whose layers do not name their own.
    pub tilesets: HashMap<i64, i64>,
    /// By tileset and tile.
    pub tags: HashMap<(i64, i64), Vec<&'a str>>,
    pub entities: HashMap<i64, &'a EntityDef>,
    /// The fields whose points the editor joins with a line that begins at their entity, and whether it returns.
    pub paths: HashMap<i64, bool>,
}

impl<'a> Index<'a> {
    pub(super) fn new(defs: &'a Defs) -> Self {
        let mut index = Self::default();
        for layer in &defs.layers {
            let groups: HashMap<i64, &str> =
                layer.int_grid_values_groups.iter().map(|group| (group.uid, &*group.identifier.0)).collect();
            for (place, def) in (1..).zip(&layer.int_grid_values) {
                let group = def.group_uid.and_then(|uid| groups.get(&uid).copied());
                let names = (&*def.identifier.0, group.filter(|name| !name.is_empty()));
                index.values.insert((layer.uid, def.value.unwrap_or(place)), names);
            }
            index
                .tilesets
                .extend(layer.tileset_def_uid.or(layer.auto_tileset_def_uid).map(|uid| (layer.uid, uid)));
        }
        for tileset in &defs.tilesets {
            for tag in &tileset.enum_tags {
                for &tile in &tag.tile_ids {
                    index.tags.entry((tileset.uid, tile)).or_default().push(&tag.enum_value_id.0);
                }
            }
        }
        for entity in &defs.entities {
            index.entities.insert(entity.uid, entity);
            let paths =
                entity.field_defs.iter().filter(|def| def.editor_display_mode.0.starts_with("PointPath"));
            index.paths.extend(paths.map(|def| (def.uid, def.editor_display_mode.0 == "PointPathLoop")));
        }
        index
    }
}
