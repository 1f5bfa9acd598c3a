//! Walks down a scene's nodes, and makes a thing of each.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DAffine3, DMat4, DQuat, DVec3};
use serde_json::Value;
use sneakpath::Error;

use super::data::{Data, too_detailed};
use super::document::{Document, Node, damaged, item};
use super::meshes::{Geometry, MAX_TRIANGLES};
use super::properties::{self, LAMP_RANGE, Names};
use crate::files::MAX_BYTES;
use crate::scene::{Figure, Label, MAX_THINGS, Properties, Property, Thing};

const MAX_DEPTH: usize = 128;
/// How far anything may be from the origin, in the file's units. A mapping may scale it down.
const MAX_COORDINATE: f64 = 1e9;

/// What a node takes from those above it.
#[derive(Default)]
pub(super) struct Above {
    parent: Option<usize>,
    transform: DAffine3,
    layers: Vec<String>,
    is_hidden: bool,
}

pub(super) struct Walk<'a> {
    document: &'a Document,
    data: Data<'a>,
    pub names: Names<'a>,
    geometries: BTreeMap<usize, Geometry>,
    seen: BTreeSet<usize>,
    triangles: usize,
    /// The bytes of names and extras copied so far.
    copied: usize,
    pub things: Vec<Thing>,
    pub approximated: BTreeSet<String>,
    pub left_out: BTreeSet<String>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(document: &'a Document, data: Data<'a>) -> Self {
        let named = document.nodes.iter().enumerate().rev();
        Self {
            document,
            data,
            names: named.filter_map(|(index, node)| Some((node.name.as_deref()?, index))).collect(),
            geometries: BTreeMap::new(),
            seen: BTreeSet::new(),
            triangles: 0,
            copied: 0,
            things: Vec::new(),
            approximated: BTreeSet::new(),
            left_out: BTreeSet::new(),
        }
    }

    pub(super) fn visit(&mut self, index: usize, above: &Above) -> Result<(), Error> {
        let node = item(&self.document.nodes, index, "node")?;
        let about = |error: Error| {
            let name = node.name.as_ref().map_or(String::new(), |name| format!(" (\"{name}\")"));
            Error::new(format!("node {index}{name}: {}", error.message()), error.fix())
        };
        if !self.seen.insert(index) {
            return Err(about(damaged("it is inside itself, or has two parents")));
        }
        if above.layers.len() >= MAX_DEPTH {
            let message = format!("it is nested deeper than the limit of {MAX_DEPTH}");
            return Err(about(Error::new(message, "flatten the hierarchy")));
        }
        if self.things.len() >= MAX_THINGS {
            return Err(too_detailed(MAX_THINGS, "nodes"));
        }
        let transform = above.transform
            * node.matrix.map_or_else(
                || placed(node.translation, node.rotation, node.scale),
                |matrix| DAffine3::from_mat4(DMat4::from_cols_array(&matrix)),
            );
        let thing = self.thing(index, node, transform, above).map_err(about)?;
        let layers = [&above.layers[..], std::slice::from_ref(&thing.label.name)].concat();
        let here = Above { parent: Some(index), transform, layers, is_hidden: thing.label.is_hidden };
        self.things.push(thing);
        node.children.iter().try_for_each(|&child| self.visit(child, &here))
    }

    fn thing(
        &mut self,
        index: usize,
        node: &Node,
        transform: DAffine3,
        above: &Above,
    ) -> Result<Thing, Error> {
        transform
            .to_cols_array()
            .as_chunks()
            .0
            .iter()
            .try_for_each(|&column| near(column.into()).map(drop))?;
        let label = self.label(node, transform, above)?;
        let (figure, at) = self.figure(node, transform)?;
        // Lamps and cameras point down their -z. Everything else has its front at +z.
        let heading = if node.camera.is_some() || node.extensions.lamp.is_some() {
            properties::heading(-transform.matrix3.z_axis)
        } else {
            let is_turned = |heading: &f64| *heading != 270.0;
            properties::heading(transform.matrix3.z_axis).filter(is_turned)
        };
        let (id, parent) = (index.to_string(), above.parent.map(|parent| parent.to_string()));
        Ok(Thing { id, parent, label, at: [at.x, at.z], figure, heading, height: Some(at.y) })
    }

    fn label(&mut self, node: &Node, transform: DAffine3, above: &Above) -> Result<Label, Error> {
        let document = self.document;
        let mesh = node.mesh.map(|mesh| item(&document.meshes, mesh, "mesh")).transpose()?;
        let name = node.name.clone().or_else(|| mesh?.name.clone()).unwrap_or_default();
        self.copy(name.len() + above.layers.iter().map(|layer| layer.len() + 24).sum::<usize>())?;
        let (mut class, mut all) = (properties::stem(&name), Properties::new());
        // An empty named `Guards` holds guards, and is not one.
        if mesh.is_none() && !node.children.is_empty() && class.ends_with(['s', 'S']) {
            class = "";
        }
        let mut sources: Vec<&Value> = mesh.iter().map(|mesh| &mesh.extras).collect();
        if let Some(camera) = node.camera {
            let camera = item(&document.cameras, camera, "camera")?;
            all.extend(properties::of_camera(camera));
            sources.push(&camera.extras);
            class = "camera";
        }
        let mut lacks_range = false;
        if let Some(lamp) = &node.extensions.lamp {
            let light = item(&document.extensions.lamps.lights, lamp.light, "light")?;
            if light.kind == "directional" {
                self.left_out.insert("sunlight: set `ambient` for the light that is everywhere".into());
                return Ok(Label { class: "sun".into(), ..Label::default() });
            }
            all.extend(properties::of_light(light, -transform.matrix3.z_axis));
            sources.push(&light.extras);
            (class, lacks_range) = ("light", light.range.is_none());
        }
        for source in sources.into_iter().chain([&node.extras]) {
            self.copy(properties::weight(source))?;
            for (key, value) in properties::extras(source, &self.names) {
                // A designer's `Range` takes the place of a lamp's own `range`.
                all.remove(&key.to_lowercase());
                lacks_range &= !key.eq_ignore_ascii_case("range");
                all.insert(key, value);
            }
        }
        if lacks_range {
            self.approximated.insert(format!("lamps with no range reach {LAMP_RANGE} m"));
        }
        let key = all.keys().find(|key| key.eq_ignore_ascii_case("class")).cloned();
        let class = match key.and_then(|key| all.remove(&key)) {
            Some(Property::Text(class)) => class,
            _ => class.to_owned(),
        };
        let is_hidden = above.is_hidden
            || node.extensions.visibility.as_ref().is_some_and(|it| it.visible == Some(false));
        Ok(Label { name, class, layers: above.layers.clone(), properties: all, is_hidden })
    }

    fn copy(&mut self, bytes: usize) -> Result<(), Error> {
        self.copied += bytes;
        if self.copied > MAX_BYTES {
            Err(too_detailed(MAX_BYTES >> 20, "MB of names and extras"))
        } else {
            Ok(())
        }
    }

    /// Its figure, and where it stands: for a mesh, under its middle, since its origin may be anywhere.
    fn figure(&mut self, node: &Node, transform: DAffine3) -> Result<(Figure, DVec3), Error> {
        let Some(index) = node.mesh else { return Ok((Figure::Point, transform.translation)) };
        let mesh = item(&self.document.meshes, index, "mesh")?;
        let is_new = !self.geometries.contains_key(&index);
        if is_new {
            self.geometries.insert(index, Geometry::read(&mut self.data, mesh)?);
        }
        if node.skin.is_some() || is_new && mesh.primitives.iter().any(|part| !part.targets.is_empty()) {
            self.approximated.insert("meshes with bones or shape keys are in their rest pose".into());
        }
        let (instances, geometry) = (instances(&mut self.data, node)?, &self.geometries[&index]);
        self.triangles = self.triangles.saturating_add(instances.len().saturating_mul(geometry.size()));
        if self.triangles > MAX_TRIANGLES {
            return Err(too_detailed(MAX_TRIANGLES, "triangles"));
        }
        let (mut triangles, mut low, mut high) = (Vec::new(), DVec3::MAX, DVec3::MIN);
        for transform in instances.into_iter().map(|instance| transform * instance) {
            let is_mirrored = transform.matrix3.determinant() < 0.0;
            for &[a, b, c] in &geometry.triangles {
                let corners = if is_mirrored { [a, c, b] } else { [a, b, c] };
                let corners = corners.map(|corner| transform.transform_point3(corner));
                for corner in corners {
                    (low, high) = (low.min(near(corner)?), high.max(corner));
                }
                triangles.push(corners.map(|corner| [corner.x, corner.z, corner.y]));
            }
        }
        if !triangles.is_empty() {
            return Ok((Figure::Mesh(triangles), low.midpoint(high).with_y(low.y)));
        }
        let Some(line) = geometry.lines.iter().max_by_key(|line| line.len()) else {
            return Ok((Figure::Point, transform.translation));
        };
        if geometry.lines.len() > 1 {
            self.left_out.insert(format!("all but one of the separate lines of mesh {index}"));
        }
        let points = line.iter().map(|&point| near(transform.transform_point3(point)));
        let points = points.collect::<Result<Vec<_>, _>>()?;
        let flat = |points: &[DVec3]| points.iter().map(|point| [point.x, point.z]).collect();
        let figure = match &points[..] {
            [first, .., last] if first == last && points.len() > 3 => {
                Figure::Polygon(flat(&points[..points.len() - 1]))
            }
            _ => Figure::Line(flat(&points)),
        };
        Ok((figure, points[0]))
    }
}

fn near(point: DVec3) -> Result<DVec3, Error> {
    // This is false of what is not a number, too.
    if point.abs().cmple(DVec3::splat(MAX_COORDINATE)).all() {
        return Ok(point);
    }
    Err(Error::new(
        format!("it reaches over {MAX_COORDINATE} m from the origin"),
        "check its position and scale",
    ))
}

fn placed(translation: Option<[f64; 3]>, rotation: Option<[f64; 4]>, scale: Option<[f64; 3]>) -> DAffine3 {
    let rotation = rotation.and_then(|turn| glam::DVec4::from_array(turn).try_normalize());
    DAffine3::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from_array),
        rotation.map_or(DQuat::IDENTITY, DQuat::from_vec4),
        translation.map_or(DVec3::ZERO, DVec3::from_array),
    )
}

/// Where each copy of a node's mesh is, within the node.
fn instances(data: &mut Data, node: &Node) -> Result<Vec<DAffine3>, Error> {
    let Some(instancing) = &node.extensions.instancing else { return Ok(vec![DAffine3::IDENTITY]) };
    let given = &instancing.attributes;
    let moves = given.translation.map(|index| data.accessor(index)).transpose()?.unwrap_or_default();
    let turns = given.rotation.map(|index| data.accessor(index)).transpose()?.unwrap_or_default();
    let scales = given.scale.map(|index| data.accessor(index)).transpose()?.unwrap_or_default();
    let count = moves.len().max(turns.len()).max(scales.len());
    if count > MAX_THINGS {
        return Err(too_detailed(MAX_THINGS, "instances of one mesh"));
    }
    Ok((0..count)
        .map(|i| placed(moves.get(i).copied(), turns.get(i).copied(), scales.get(i).copied()))
        .collect())
}
