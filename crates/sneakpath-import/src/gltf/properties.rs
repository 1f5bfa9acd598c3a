//! A node's extras, light and camera as properties.

use std::collections::BTreeMap;

use glam::DVec3;
use serde_json::Value;

use super::document::{Camera, Light};
use crate::scene::{Properties, Property};

/// How far a lamp reaches if the file does not say, in metres. Exporters do not agree on the unit of intensity.
pub(super) const LAMP_RANGE: f64 = 8.0;

/// The index of the first node of each name.
pub(super) type Names<'a> = BTreeMap<&'a str, usize>;

pub(super) fn extras(extras: &Value, names: &Names) -> Properties {
    let entries = extras.as_object().into_iter().flatten();
    entries.filter_map(|(key, value)| Some((key.clone(), property(value, names)?))).collect()
}

/// serde_json's limit on nesting bounds the recursion.
fn property(value: &Value, names: &Names) -> Option<Property> {
    Some(match value {
        Value::Null => return None,
        Value::Bool(flag) => Property::Flag(*flag),
        Value::Number(number) => Property::Number(number.as_f64()?),
        Value::String(text) => Property::Text(text.clone()),
        Value::Array(list) => Property::List(list.iter().filter_map(|item| property(item, names)).collect()),
        // This is how Blender writes a property that points to an object.
        Value::Object(_) => match value["name"].as_str().filter(|_| value["type"] == "Object") {
            Some(name) => (names.get(name))
                .map_or_else(|| Property::Text(name.into()), |index| Property::Reference(index.to_string())),
            None => Property::Table(extras(value, names)),
        },
    })
}

/// Roughly the bytes that a copy takes.
pub(super) fn weight(value: &Value) -> usize {
    32 + match value {
        Value::String(text) => text.len(),
        Value::Array(list) => list.iter().map(weight).sum(),
        Value::Object(table) => table.iter().map(|(key, value)| key.len() + weight(value)).sum(),
        _ => 0,
    }
}

/// A name without the number that Blender (`.001`) or Unity (` (1)`) gives to a copy.
pub(super) fn stem(name: &str) -> &str {
    let split = name.strip_suffix(')').map_or_else(|| name.rsplit_once('.'), |name| name.rsplit_once(" ("));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    split.filter(|(_, number)| is_number(number)).map_or(name, |(stem, _)| stem)
}

/// Files hold angles as 32-bit floats, so the digits past a thousandth of a degree are noise.
fn degrees(radians: f64) -> f64 {
    (radians.to_degrees() * 1e3).round() / 1e3 + 0.0
}

/// The level's heading of a direction in glTF's space, unless it is straight up or down.
pub(super) fn heading(direction: DVec3) -> Option<f64> {
    let unit = direction.try_normalize().filter(|unit| libm::hypot(unit.x, unit.z) > 1e-4)?;
    Some(degrees(libm::atan2(-unit.z, unit.x)).rem_euclid(360.0))
}

pub(super) fn of_light(light: &Light, beam: DVec3) -> Properties {
    let mut all = Properties::new();
    let mut number = |key: &str, number| all.insert(key.into(), Property::Number(number));
    number("range", light.range.filter(|&range| range > 0.0).unwrap_or(LAMP_RANGE));
    if light.kind == "spot" {
        let half = light.spot.as_ref().and_then(|spot| spot.outer_cone_angle);
        let half = half.unwrap_or(std::f64::consts::FRAC_PI_4).clamp(0.0, std::f64::consts::FRAC_PI_2);
        number("angle", degrees(2.0 * half));
        number("direction", heading(beam).unwrap_or(0.0));
        number("pitch", degrees(libm::atan2(beam.y, libm::hypot(beam.x, beam.z))));
    }
    if light.intensity == Some(0.0) {
        all.insert("on".into(), Property::Flag(false));
    }
    all
}

pub(super) fn of_camera(camera: &Camera) -> Properties {
    let width = camera.perspective.iter().map(|lens| {
        let half = libm::atan(libm::tan(lens.yfov / 2.0) * lens.aspect_ratio.unwrap_or(1.0));
        ("angle".into(), Property::Number(degrees(2.0 * half.abs())))
    });
    width.chain([("radius".into(), Property::Number(0.0))]).collect()
}
