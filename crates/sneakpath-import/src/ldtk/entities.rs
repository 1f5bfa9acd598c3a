//! Entities as things, and fields as properties.

use std::f64::consts::TAU;

use serde_json::Value;
use sneakpath::Error;

use super::json::{Entity, Field, Layer, Number};
use super::{Reader, too_many};
use crate::scene::{Figure, Label, MAX_THINGS, Point, Properties, Property, Thing};

const ELLIPSE_CORNERS: u32 = 24;

/// The grid that a field's points count cells of.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub origin: Point,
    pub cell: f64,
}

impl Lattice {
    fn centre(self, cell: Point) -> Point {
        [0, 1].map(|i| self.origin[i] + (cell[i] + 0.5) * self.cell)
    }
}

impl Reader<'_> {
    pub(super) fn entity(&mut self, layer: &Layer, entity: &Entity) -> Result<(), Error> {
        if self.scene.things.len() == MAX_THINGS {
            return Err(too_many("entities", MAX_THINGS));
        }
        // Old files keep the size, the pivot and the tags in the definition alone.
        let def = entity.def_uid.and_then(|uid| self.index.entities.get(&uid).copied());
        let size = [entity.width.or(def.map(|def| def.width)), entity.height.or(def.map(|def| def.height))]
            .map(|side| side.map_or(layer.cell.0, |side| side.0));
        let pivot = entity.pivot.or(def.map(|def| [def.pivot_x, def.pivot_y])).unwrap_or_default();
        let tags = entity.tags.as_ref().or(def.map(|def| &def.tags));

        let lattice = Lattice { origin: layer.offset(), cell: layer.cell.0 };
        let at = [0, 1].map(|i| lattice.origin[i] + entity.px[i].0 + (0.5 - pivot[i].0) * size[i]);
        let properties = self.fields(&entity.field_instances, lattice, &entity.class.0);
        let is_marker = def.is_some_and(|def| !def.resizable_x && !def.resizable_y);
        let path = self.path(entity, at, &properties).filter(|_| is_marker);
        let name = properties.iter().find_map(|(key, value)| match value {
            Property::Text(name) if key.eq_ignore_ascii_case("name") => Some(name.clone()),
            _ => None,
        });
        let label = self.label(layer, tags.into_iter().flatten().map(|tag| &*tag.0))?;
        self.scene.things.push(Thing {
            id: entity.iid.clone().unwrap_or_else(|| (self.scene.things.len() + 1).to_string()),
            parent: None,
            label: Label {
                name: name.unwrap_or_default(),
                class: entity.class.0.clone(),
                properties,
                ..label
            },
            at,
            figure: path
                .unwrap_or_else(|| figure(at, size, def.is_some_and(|def| def.render_mode.0 == "Ellipse"))),
            heading: None,
            height: None,
        });
        Ok(())
    }

    /// The line that the editor draws from an entity through its points.
    fn path(&self, entity: &Entity, at: Point, properties: &Properties) -> Option<Figure> {
        let drawn =
            |field: &Field| Some((self.index.paths.get(&field.def_uid?)?, properties.get(&field.name.0)?));
        let (&is_loop, Property::List(items)) = entity.field_instances.iter().find_map(drawn)? else {
            return None;
        };
        let mut points = vec![at];
        points.extend(
            items.iter().filter_map(|item| if let Property::Point(at) = item { Some(*at) } else { None }),
        );
        points.dedup();
        match points.len() {
            1 => None,
            3.. if is_loop => Some(Figure::Polygon(points)),
            _ => Some(Figure::Line(points)),
        }
    }

    /// A field with no value is left out, so that its default applies.
    pub(super) fn fields(&mut self, fields: &[Field], lattice: Lattice, owner: &str) -> Properties {
        let mut properties = Properties::new();
        for field in fields {
            let mut is_astray = false;
            let value = self.property(&field.value, lattice, &mut is_astray);
            if is_astray {
                self.strays.insert(format!("{owner}.{}", field.name.0));
            }
            properties.extend(value.map(|value| (field.name.0.clone(), value)));
        }
        properties
    }

    /// serde_json limits the depth.
    fn property(&self, value: &Value, lattice: Lattice, is_astray: &mut bool) -> Option<Property> {
        Some(match value {
            Value::Null => return None,
            Value::Bool(flag) => Property::Flag(*flag),
            Value::Number(number) => Property::Number(number.as_f64()?),
            Value::String(text) => Property::Text(text.clone()),
            Value::Array(items) => {
                let items: Vec<_> =
                    items.iter().filter_map(|item| self.property(item, lattice, is_astray)).collect();
                (!items.is_empty()).then_some(Property::List(items))?
            }
            Value::Object(table) => {
                let number = |key| Some(Number::try_from(table.get(key)?.as_f64()?).ok()?.0);
                if let (Some(column), Some(row)) = (number("cx"), number("cy")) {
                    Property::Point(lattice.centre([column, row]))
                } else if let Some(Value::String(id)) = table.get("entityIid") {
                    let is_here = self.ids.contains(id.as_str());
                    *is_astray |= !is_here;
                    is_here.then(|| Property::Reference(id.clone()))?
                } else {
                    let entries = table.iter().filter_map(|(key, value)| {
                        Some((key.clone(), self.property(value, lattice, is_astray)?))
                    });
                    Property::Table(entries.collect())
                }
            }
        })
    }
}

fn figure(centre: Point, size: [f64; 2], is_ellipse: bool) -> Figure {
    if size.iter().any(|&side| side <= 0.0) {
        return Figure::Point;
    }
    let place = |unit: Point| [0, 1].map(|i| centre[i] + unit[i] * size[i] / 2.0);
    let outline = if is_ellipse {
        let angles = (0..ELLIPSE_CORNERS).map(|i| TAU * f64::from(i) / f64::from(ELLIPSE_CORNERS));
        angles.map(|angle| place([libm::cos(angle), libm::sin(angle)])).collect()
    } else {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(place).to_vec()
    };
    Figure::Body { outline, solid: Vec::new() }
}
