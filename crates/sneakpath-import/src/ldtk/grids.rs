//! IntGrid, tile and auto layers as grids.

use std::collections::HashMap;

use sneakpath::Error;

use super::json::{Layer, LayerKind};
use super::{Reader, too_many};
use crate::scene::{Grid, Kind, Label, MAX_CELLS};

/// The most tiles on one cell of one layer.
const MAX_STACK: usize = 256;

/// A column, a row, and an IntGrid value or a tile's number.
type Cell = (i32, i32, i64);

impl Reader<'_> {
    pub(super) fn int_grid(&mut self, layer: &Layer) -> Result<(), Error> {
        let (index, cells) = (self.index, values(layer)?);
        self.grid(layer, &cells, |value| {
            let names = layer.layer_def_uid.and_then(|uid| index.values.get(&(uid, value)));
            names.map_or(("", &[]), |(class, group)| (class, group.as_slice()))
        })
    }

    pub(super) fn tiles(&mut self, layer: &Layer) -> Result<(), Error> {
        let index = self.index;
        let tileset = layer.tileset.or_else(|| index.tilesets.get(&layer.layer_def_uid?).copied());
        let tags = |tile| tileset.and_then(|uid| index.tags.get(&(uid, tile))).map_or(&[][..], Vec::as_slice);
        // Rules paint shadows and trim beside walls, in layers named for walls. Only a tag says that they matter.
        let tagged = layer.auto_layer_tiles.iter().filter(|tile| tile.t.is_some_and(|t| !tags(t).is_empty()));
        if layer.kind == LayerKind::AutoLayer && tagged.clone().count() < layer.auto_layer_tiles.len() {
            self.decoration.push(layer.name.0.clone());
        }
        let (mut cells, mut is_moved) = (Vec::<Cell>::new(), false);
        for tile in layer.grid_tiles.iter().chain(tagged) {
            let [column, row] = tile.px.map(|px| px.0 / layer.cell.0);
            is_moved |= column.fract() != 0.0 || row.fract() != 0.0;
            cells.push((column.round() as i32, row.round() as i32, tile.t.unwrap_or(0)));
        }
        if is_moved {
            self.snapped.push(layer.name.0.clone());
        }
        cells.sort_unstable_by_key(|&(column, row, tile)| (row, column, tile));
        cells.dedup();
        // A grid has one kind in a cell, so stacked tiles go into further grids.
        let mut sheets: Vec<Vec<Cell>> = Vec::new();
        for stack in cells.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            if stack.len() > MAX_STACK {
                return Err(too_many(
                    &format!("tiles on one cell of the layer `{}`", layer.name.0),
                    MAX_STACK,
                ));
            }
            sheets.resize(sheets.len().max(stack.len()), Vec::new());
            sheets.iter_mut().zip(stack).for_each(|(sheet, &cell)| sheet.push(cell));
        }
        let names = |tile| (tags(tile).first().copied().unwrap_or(""), tags(tile));
        sheets.iter().try_for_each(|sheet| self.grid(layer, sheet, names))
    }

    /// `names` gives a number's class, and the groups that it is in.
    fn grid<'n>(
        &mut self,
        layer: &Layer,
        numbered: &[Cell],
        names: impl Fn(i64) -> (&'n str, &'n [&'n str]),
    ) -> Result<(), Error> {
        self.cells += numbered.len();
        if self.cells > MAX_CELLS {
            return Err(too_many("filled cells", MAX_CELLS));
        }
        let (mut places, mut kinds, mut cells) = (HashMap::new(), Vec::new(), Vec::new());
        for &(column, row, number) in numbered {
            let place = *places.entry(number).or_insert(kinds.len());
            if place == kinds.len() {
                let (class, groups) = names(number);
                let label = self.label(layer, groups.iter().copied())?;
                let label = Label { name: number.to_string(), class: class.into(), ..label };
                kinds.push(Kind { label, solid: Vec::new() });
            }
            cells.push((column, row, place as u32));
        }
        let label = Label { name: layer.name.0.clone(), ..self.label(layer, [])? };
        self.scene.grids.push(Grid { label, origin: layer.offset(), cell: [layer.cell.0; 2], kinds, cells });
        Ok(())
    }
}

/// The cells of an IntGrid that are not empty, in order.
fn values(layer: &Layer) -> Result<Vec<Cell>, Error> {
    let (columns, rows) = (u64::from(layer.columns), u64::from(layer.rows));
    let misfit = |what: String| {
        let message = format!("the layer `{}` is {columns} by {rows} cells, but has {what}", layer.name.0);
        Error::new(message, "open the project in LDtk and save it again")
    };
    if columns.max(rows) > MAX_CELLS as u64 {
        return Err(too_many(&format!("cells along a side of the layer `{}`", layer.name.0), MAX_CELLS));
    }
    let cell = |(id, value): (u64, i64)| ((id % columns) as i32, (id / columns) as i32, value);
    let csv = layer.int_grid_csv.as_deref().unwrap_or_default();
    let Some(old) = layer.int_grid.as_ref().filter(|_| csv.is_empty()) else {
        if csv.len() as u64 != columns * rows {
            return Err(misfit(format!("{} values", csv.len())));
        }
        return Ok((0..)
            .zip(csv.iter().map(|&value| i64::from(value)))
            .filter(|it| it.1 > 0)
            .map(cell)
            .collect());
    };
    let mut filled: Vec<_> = old
        .iter()
        .filter(|old| old.v >= 0)
        .map(|old| (u64::from(old.coord_id), i64::from(old.v) + 1))
        .collect();
    filled.sort_by_key(|it| it.0);
    filled.dedup_by_key(|it| it.0);
    match filled.last() {
        Some((id, _)) if *id >= columns * rows => Err(misfit(format!("a `coordId` of {id}"))),
        _ => Ok(filled.into_iter().map(cell).collect()),
    }
}
