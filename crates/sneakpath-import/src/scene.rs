//! What an editor's file holds, with every offset, rotation, template and default applied, and no meaning given.
//!
//! Coordinates are the editor's own: pixels with y down for Tiled and LDtk, cells with y down for Moving AI, and
//! metres on x and z for glTF, whose z runs down the page when seen from above. Every number is finite.

use std::collections::BTreeMap;

use crate::Format;

/// The most things in a scene, and the most cells in all its grids that are not empty.
pub(crate) const MAX_THINGS: usize = 500_000;
pub(crate) const MAX_CELLS: usize = 20_000_000;

/// `[x, y]` in the editor's coordinates.
pub(crate) type Point = [f64; 2];

/// Custom properties, fields or extras, by the name that the designer gave.
pub(crate) type Properties = BTreeMap<String, Property>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Property {
    /// Also a value of an enum, a colour or a path. Old files hold numbers and booleans as text too.
    Text(String),
    Number(f64),
    Flag(bool),
    Point(Point),
    /// The `id` of a thing.
    Reference(String),
    List(Vec<Property>),
    Table(Properties),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub format: Format,
    /// The level's name, or else the file's without its ending.
    pub name: String,
    /// `[x min, y min, x max, y max]`: the map's edges, or those of what is in it if it has none.
    pub extent: [f64; 4],
    /// The units that make a metre unless a mapping says otherwise: a tile's width, or 1.
    pub unit: f64,
    /// The map's own.
    pub properties: Properties,
    pub grids: Vec<Grid>,
    /// In the file's order.
    pub things: Vec<Thing>,
    /// Sentences on what the reader changed, and on what it passed over.
    pub approximated: Vec<String>,
    pub left_out: Vec<String>,
}

/// What a mapping selects by.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Label {
    pub name: String,
    /// Tiled's class or type, an LDtk entity's or IntGrid value's identifier, or a glTF node's `class` extra.
    pub class: String,
    /// The names of the groups and the layer that hold it, or of a node's ancestors, outermost first.
    pub layers: Vec<String>,
    /// Its own, over those of its template or tile, over those of its layers.
    pub properties: Properties,
    pub is_hidden: bool,
}

/// An object, an entity or a node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Thing {
    /// Tiled's id, LDtk's iid or a node's index.
    pub id: String,
    /// The `id` of the thing that holds it, in glTF.
    pub parent: Option<String>,
    pub label: Label,
    /// Where a body stands if this is one: the middle of an outline, or the first point of a line.
    pub at: Point,
    pub figure: Figure,
    /// The way that it faces, in a level's degrees, if it has been turned.
    pub heading: Option<f64>,
    /// The height of `at` in metres, in glTF.
    pub height: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    Point,
    /// A rectangle, an ellipse or a tile, as its corners. A tile's collision shapes, if any, are in `solid`.
    Body {
        outline: Vec<Point>,
        solid: Vec<Vec<Point>>,
    },
    /// A polygon as it was drawn, which may cross itself. It may be a wall, or a patrol's loop.
    Polygon(Vec<Point>),
    /// An open line.
    Line(Vec<Point>),
    /// Triangles, each corner `[x, y, height]`, anticlockwise in glTF's own space when seen from outside.
    Mesh(Vec<[[f64; 3]; 3]>),
}

/// A layer of tiles or of IntGrid values.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    /// The layer's. Its `layers` end with its own name.
    pub label: Label,
    /// The top left corner of the cell `[0, 0]`, and a cell's width and height.
    pub origin: Point,
    pub cell: [f64; 2],
    /// Each tile that it uses, once for each way in which it is flipped.
    pub kinds: Vec<Kind>,
    /// The column, the row and the index in `kinds` of each cell that is not empty, in order of rows and then columns.
    pub cells: Vec<(i32, i32, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kind {
    /// Its name is the tile's number in its tileset, the IntGrid value, or the map's letter.
    pub label: Label,
    /// Its collision shapes, flipped and placed, from the cell's top left corner. With none it fills the cell.
    pub solid: Vec<Vec<Point>>,
}

/// How a level's coordinates stand to the editor's. Up in the editor is north.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The editor's point that is the level's `[0, 0]`.
    pub(crate) origin: Point,
    /// The editor's units in a metre.
    pub(crate) unit: f64,
}

impl Frame {
    /// A level's `[x, y]` in the editor's own coordinates: pixels, cells, or glTF's x and z.
    pub fn to_editor(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.origin[0] + x * self.unit, self.origin[1] - y * self.unit]
    }

    /// The other way.
    pub fn to_level(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.origin[0]) / self.unit, (self.origin[1] - y) / self.unit]
    }
}
