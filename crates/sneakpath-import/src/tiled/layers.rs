//! Walks a map's layers and groups, and makes grids and things of them.

use std::collections::HashMap;

use sneakpath::Error;

use super::library::Library;
use super::node::{self, Node, Raw};
use super::object::{Object, Shape};
use super::tileset::{Stamp, Tilesets};
use super::{budget, data, geometry, property};
use crate::scene::{Figure, Grid, Kind, Label, MAX_CELLS, MAX_THINGS, Point, Thing};

const MAX_DEPTH: usize = 32;

pub(super) struct Walk<'a> {
    pub library: Library<'a>,
    pub tilesets: Tilesets,
    /// The map's size in cells, and a cell's in pixels.
    pub size: [i32; 2],
    pub cell: [f64; 2],
    pub found: Found,
}

#[derive(Default)]
pub(super) struct Found {
    pub grids: Vec<Grid>,
    /// An `id` is empty where the file gives none.
    pub things: Vec<Thing>,
    cells: usize,
    pub curves: usize,
    pub texts: usize,
    pub has_approximate_tiles: bool,
    /// The names of the layers that are images, and of those that scroll at a speed of their own.
    pub images: Vec<String>,
    pub parallax: Vec<String>,
    /// The names of the layers that use a tile past the end of its tileset.
    pub with_lost_tiles: Vec<String>,
}

impl Walk<'_> {
    /// Reads the layers of a map or a group, whose own label and offset they inherit.
    pub(super) fn layers(&mut self, parent: Node, outer: &Label, offset: Point) -> Result<(), Error> {
        for layer in parent.children(&["layer", "objectgroup", "imagelayer", "group"], "layers")? {
            if outer.layers.len() > MAX_DEPTH {
                let fault = format!("is nested deeper than the limit of {MAX_DEPTH} groups");
                return Err(layer.error(&fault, "move it out of some of them"));
            }
            self.library.budget.label(outer)?;
            let mut label = outer.clone();
            label.name = layer.word("name").unwrap_or_default();
            label.layers.push(label.name.clone());
            label.class = layer.word("class").unwrap_or(label.class);
            label.is_hidden |= layer.flag("visible")? == Some(false);
            label.properties.extend(property::properties(layer)?);
            property::drop_unset(&mut label.properties);

            let [x, y] = layer.pair(["offsetx", "offsety"])?;
            let offset = [offset[0] + x, offset[1] + y];
            if [layer.number("parallaxx")?, layer.number("parallaxy")?].iter().flatten().any(|&it| it != 1.0)
            {
                self.found.parallax.push(label.name.clone());
            }
            let sort = match layer.raw {
                Raw::Xml(element) => element.tag_name().name().into(),
                Raw::Json(_) => layer.text("type").unwrap_or_default(),
            };
            match &*sort {
                "layer" | "tilelayer" => self.grid(layer, label, offset)?,
                "objectgroup" => (layer.children(&["object"], "objects")?.into_iter())
                    .try_for_each(|object| self.thing(object, &label, offset))?,
                "group" => self.layers(layer, &label, offset)?,
                "imagelayer" => self.found.images.push(label.name),
                other => {
                    return Err(
                        layer.error(&format!("is of the unknown type `{}`", node::short(other)), node::AGAIN)
                    );
                }
            }
        }
        Ok(())
    }

    fn grid(&mut self, layer: Node, label: Label, origin: Point) -> Result<(), Error> {
        let mut cells =
            data::cells(layer, self.size, MAX_CELLS - self.found.cells, &mut self.library.budget)?;
        self.found.cells += cells.len();
        let (mut kinds, mut indices) = (Vec::new(), HashMap::new());
        for (_, _, tile) in &mut cells {
            let index = *indices.entry(*tile).or_insert(kinds.len());
            if index == kinds.len() {
                let stamp = self.tilesets.find(*tile, layer)?;
                self.library.budget.label(&label)?;
                let mut own = Label { name: stamp.number.to_string(), class: String::new(), ..label.clone() };
                self.inherit(&mut own, &stamp)?;
                property::drop_unset(&mut own.properties);
                let solid = geometry::tile_solid(&stamp, self.cell);
                self.library.budget.outlines(&solid)?;
                kinds.push(Kind { label: own, solid });
            }
            *tile = index as u32;
        }
        self.found.grids.push(Grid { label, origin, cell: self.cell, kinds, cells });
        Ok(())
    }

    fn thing(&mut self, node: Node, layer: &Label, offset: Point) -> Result<(), Error> {
        let object = Object::read(node, &self.tilesets, &mut self.library)?;
        if matches!(object.shape, Shape::Text) {
            self.found.texts += 1;
            return Ok(());
        }
        if self.found.things.len() == MAX_THINGS {
            return Err(node.error(&format!("is past the limit of {MAX_THINGS} objects"), "split the map"));
        }
        let (at, figure) = geometry::figure(&object, offset, self.cell);
        if let Figure::Body { outline, solid } = &figure {
            self.found.curves += usize::from(object.shape.is_curved());
            self.library.budget.outlines(std::slice::from_ref(outline))?;
            self.library.budget.outlines(solid)?;
        }
        self.library.budget.label(layer)?;
        let mut label = Label { name: object.name, ..layer.clone() };
        if let Shape::Tile(stamp) = &object.shape {
            self.inherit(&mut label, stamp)?;
        }
        label.class = object.class.unwrap_or(label.class);
        label.is_hidden |= object.is_hidden;
        label.properties.extend(object.properties);
        property::drop_unset(&mut label.properties);

        let id = node.unsigned("id")?.filter(|&id| id != 0).map(|id| id.to_string()).unwrap_or_default();
        // Tiled turns clockwise, and a level anticlockwise.
        let heading = (object.rotation != 0.0).then(|| (360.0 - object.rotation % 360.0) % 360.0);
        self.found.things.push(Thing { id, parent: None, label, at, figure, heading, height: None });
        Ok(())
    }

    fn inherit(&mut self, label: &mut Label, stamp: &Stamp) -> Result<(), Error> {
        if stamp.is_past_the_end() && self.found.with_lost_tiles.last() != label.layers.last() {
            self.found.with_lost_tiles.extend(label.layers.last().cloned());
        }
        let Some(tile) = stamp.tile() else { return Ok(()) };
        self.library
            .budget
            .copy(tile.class.as_ref().map_or(0, String::len) + budget::weight(&tile.properties))?;
        if let Some(class) = &tile.class {
            label.class.clone_from(class);
        }
        label.properties.extend(tile.properties.clone());
        self.found.has_approximate_tiles |= tile.is_approximate;
        Ok(())
    }
}
