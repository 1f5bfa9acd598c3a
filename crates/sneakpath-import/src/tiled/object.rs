//! An object as the file gives it, over its template.

use sneakpath::Error;

use super::library::Library;
use super::node::{self, AGAIN, Node, Raw};
use super::tileset::{NUMBER_BITS, Stamp, Tilesets};
use super::{budget, data, property};
use crate::scene::{Point, Properties};

#[derive(Clone, Default)]
pub(super) struct Object {
    pub name: String,
    pub class: Option<String>,
    /// The point that it turns about.
    pub position: Point,
    pub size: [f64; 2],
    /// Degrees, clockwise on the screen.
    pub rotation: f64,
    pub is_hidden: bool,
    pub shape: Shape,
    pub properties: Properties,
}

#[derive(Clone, Default)]
pub(super) enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Text,
    Tile(Stamp),
    /// Points are from the object's position, before it is turned.
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

impl Object {
    pub(super) fn read(node: Node, tilesets: &Tilesets, library: &mut Library) -> Result<Self, Error> {
        let mut object = Self::default();
        if let Some(name) = node.word("template") {
            let template = library.template(node, name)?;
            library.budget.copy(template.weight())?;
            object = Self::clone(&template);
        }
        object.name = node.word("name").unwrap_or(object.name);
        object.class = node.class().or(object.class);
        object.position = node.pair(["x", "y"])?;
        for (side, key) in object.size.iter_mut().zip(["width", "height"]) {
            *side = node.number(key)?.unwrap_or(*side);
        }
        object.rotation = node.number("rotation")?.unwrap_or(object.rotation);
        object.is_hidden = node.flag("visible")?.map_or(object.is_hidden, |is_visible| !is_visible);
        object.shape = Shape::read(node, tilesets)?.unwrap_or(object.shape);
        object.properties.extend(property::properties(node)?);
        Ok(object)
    }

    /// About how many bytes a copy takes.
    fn weight(&self) -> usize {
        let points = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
            _ => 0,
        };
        self.name.len()
            + self.class.as_ref().map_or(0, String::len)
            + points
            + budget::weight(&self.properties)
    }
}

impl Shape {
    fn read(node: Node, tilesets: &Tilesets) -> Result<Option<Self>, Error> {
        if let Some(gid) =
            node.parsed("gid", "a tile's number", data::gid)?.filter(|it| it & NUMBER_BITS != 0)
        {
            return Ok(Some(Self::Tile(tilesets.find(gid, node)?)));
        }
        if let Some(points) = points(node, "polygon")? {
            return Ok(Some(Self::Polygon(points)));
        }
        if let Some(points) = points(node, "polyline")? {
            return Ok(Some(Self::Polyline(points)));
        }
        for (key, shape) in [("ellipse", Self::Ellipse), ("capsule", Self::Capsule), ("point", Self::Point)] {
            if node.flag(key)?.unwrap_or_else(|| node.child(key).is_some()) {
                return Ok(Some(shape));
            }
        }
        Ok(node.child("text").map(|_| Self::Text))
    }

    pub(super) fn is_curved(&self) -> bool {
        matches!(self, Self::Ellipse | Self::Capsule)
    }

    /// Whether it is a line that does not end where it began.
    pub(super) fn is_open(&self) -> bool {
        matches!(self, Self::Polyline(points) if points.len() < 4 || points.first() != points.last())
    }
}

fn points(object: Node, key: &'static str) -> Result<Option<Vec<Point>>, Error> {
    let Some(holder) = object.child(key) else { return Ok(None) };
    let wrong = || object.error("has a point that is not two numbers within 100,000,000 of 0", AGAIN);
    let points: Option<Vec<Point>> = match holder.raw {
        Raw::Xml(_) => (holder.text("points").unwrap_or_default().split_whitespace())
            .map(|pair| pair.split_once(',').and_then(|(x, y)| Some([node::number(x)?, node::number(y)?])))
            .collect(),
        Raw::Json(_) => (object.children(&["point"], key)?.iter())
            .map(|point| Some([point.number("x").ok()??, point.number("y").ok()??]))
            .collect(),
    };
    points.map(Some).ok_or_else(wrong)
}
