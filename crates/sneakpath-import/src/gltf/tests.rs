//! Small files against the scenes that they hold.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::*;
use crate::scene::Property;

/// The corners of a unit square on the ground, anticlockwise from above.
const SQUARE: [f32; 12] = [0., 0., 0., 0., 0., 1., 1., 0., 1., 1., 0., 0.];
/// A quarter turn anticlockwise from above.
const QUARTER: [f64; 4] = [0.0, 1.0, 0.0, 1.0];

fn square() -> Vec<u8> {
    SQUARE.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", STANDARD.encode(bytes))
}

/// A file of one triangle, with the keys of `changes` in place of its own.
fn file(changes: Value) -> Vec<u8> {
    let mut file = json!({
        "asset": { "version": "2.0" },
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" }],
        "bufferViews": [{ "buffer": 0, "byteLength": 48 }],
        "buffers": [{ "uri": uri(&square()) }],
    });
    changes.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    file.to_string().into_bytes()
}

fn open(bytes: &[u8]) -> Result<Scene, Error> {
    read(&Files::memory(&[("a.gltf", bytes), ("é b.bin", &square())]), Path::new("a.gltf"))
}

fn things(changes: Value) -> Vec<Thing> {
    open(&file(changes)).unwrap().things
}

fn triangles(changes: Value) -> Vec<[[f64; 3]; 3]> {
    let Some(Figure::Mesh(triangles)) = things(changes).pop().map(|thing| thing.figure) else {
        panic!("no mesh")
    };
    triangles
        .into_iter()
        .map(|it| it.map(|corner| corner.map(|number| (number * 1e6).round() / 1e6)))
        .collect()
}

fn with_mode(mode: u32) -> Value {
    json!({ "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "mode": mode }] }] })
}

#[test]
fn transforms_apply_from_the_child_outwards() {
    let nodes = json!([
        { "children": [1], "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 3, 20, 1] },
        { "mesh": 0, "rotation": QUARTER, "scale": [2, 1, 4] },
    ]);
    assert_eq!(triangles(json!({ "nodes": nodes })), [[[10., 20., 3.], [14., 20., 3.], [14., 18., 3.]]]);
}

#[test]
fn a_mirrored_mesh_still_faces_up() {
    let nodes = json!([{ "mesh": 0, "scale": [-1, 1, 1] }]);
    assert_eq!(triangles(json!({ "nodes": nodes })), [[[0., 0., 0.], [-1., 1., 0.], [0., 1., 0.]]]);
}

#[test]
fn strips_fans_and_lines_follow_their_modes() {
    let [a, b, c, d] = [[0., 0., 0.], [0., 1., 0.], [1., 1., 0.], [1., 0., 0.]];
    assert_eq!(triangles(with_mode(5)), [[a, b, c], [b, d, c]]);
    assert_eq!(triangles(with_mode(6)), [[b, c, a], [c, d, a]]);
    let corners = vec![[0., 0.], [0., 1.], [1., 1.], [1., 0.]];
    assert_eq!(things(with_mode(3))[0].figure, Figure::Line(corners.clone()));
    assert_eq!(things(with_mode(2))[0].figure, Figure::Polygon(corners));
}

#[test]
fn loose_edges_in_any_order_make_one_line() {
    let things = things(json!({
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1, "mode": 1 }] }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" },
            { "bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR" },
        ],
        "bufferViews": [{ "buffer": 0, "byteLength": 48 }, { "buffer": 1, "byteLength": 6 }],
        "buffers": [{ "uri": "%C3%A9%20b.bin" }, { "uri": uri(&[2, 1, 0, 1, 3, 2]) }],
    }));
    assert_eq!(things[0].figure, Figure::Line(vec![[0., 0.], [0., 1.], [1., 1.], [1., 0.]]));
}

#[test]
fn an_accessor_may_be_strided_quantised_and_sparse() {
    let found = triangles(json!({
        "extensionsRequired": ["KHR_mesh_quantization"],
        "accessors": [{
            "bufferView": 0, "byteOffset": 1, "componentType": 5120, "normalized": true, "count": 3, "type": "VEC3",
            "sparse": {
                "count": 1,
                "indices": { "bufferView": 1, "componentType": 5121 },
                "values": { "bufferView": 1, "byteOffset": 1 },
            },
        }],
        "bufferViews": [
            { "buffer": 0, "byteLength": 12, "byteStride": 4 },
            { "buffer": 0, "byteOffset": 12, "byteLength": 4 },
        ],
        "buffers": [{ "uri": uri(&[9, 127, 0, 0, 9, 128, 0, 0, 9, 9, 9, 9, 2, 0, 127, 0]) }],
    }));
    assert_eq!(found, [[[1., 0., 0.], [-1., 0., 0.], [0., 0., 1.]]]);
}

#[test]
fn each_instance_is_a_copy() {
    let instancing = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } });
    let found = triangles(json!({ "nodes": [{ "mesh": 0, "extensions": instancing }] }));
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| it[0])),
        [[0., 0., 0.], [0., 1., 0.], [1., 1., 0.], [1., 0., 0.]]
    );
}

#[test]
fn glb_and_every_encoding_give_one_scene_and_a_cut_off_glb_none() {
    let expected = open(&file(json!({}))).unwrap();
    let text = format!("\u{feff}{}", String::from_utf8(file(json!({}))).unwrap());
    assert_eq!(open(text.as_bytes()).unwrap(), expected);
    assert_eq!(open(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap(), expected);

    let (json, word) = (file(json!({ "buffers": [{}] })), |number: usize| (number as u32).to_le_bytes());
    let header = [*b"glTF", word(2), word(json.len() + 76), word(json.len()), *b"JSON"].concat();
    let glb = [&header[..], &json, &word(48), b"BIN\0", &square()].concat();
    assert_eq!(open(&glb).unwrap(), expected);
    assert!((4..glb.len()).all(|end| open(&glb[..end]).unwrap_err().message().contains("cut off")));
}

#[test]
fn names_extras_and_turns_label_a_node() {
    let extras = json!({ "speed": 2, "route": { "name": "Post (2)", "type": "Object" } });
    let things = things(json!({ "nodes": [
        { "name": "Guard.001", "children": [1, 2], "rotation": QUARTER, "extras": extras },
        { "name": "Post (2)", "translation": [0, 2, 0] },
        { "name": "Cube", "extras": { "Class": "stop" } },
    ] }));
    assert_eq!(Vec::from_iter(things.iter().map(|it| &it.label.class)), ["Guard", "Post", "stop"]);
    assert_eq!((&*things[0].label.name, things[0].heading), ("Guard.001", Some(0.0)));
    assert_eq!(things[0].label.properties["speed"], Property::Number(2.0));
    assert_eq!(things[0].label.properties["route"], Property::Reference("1".into()));
    assert_eq!(things[1].parent.as_deref(), Some("0"));
    assert_eq!(things[1].label.layers, ["Guard.001"]);
    assert!((things[1].height.unwrap() - 2.0).abs() < 1e-9);
}

#[test]
fn lamps_and_cameras_point_down_their_own_z() {
    let lights = json!([{ "type": "spot", "range": 5, "spot": { "outerConeAngle": 30f64.to_radians() } }]);
    let things = things(json!({
        "extensions": { "KHR_lights_punctual": { "lights": lights } },
        "cameras": [{ "perspective": { "yfov": 90f64.to_radians(), "aspectRatio": 3f64.sqrt() } }],
        "nodes": [{ "rotation": [-1, 0, 0, 1], "extensions": { "KHR_lights_punctual": { "light": 0 } } }, { "camera": 0 }],
    }));
    let of = |thing: usize, key: &str| things[thing].label.properties[key].clone();
    assert_eq!([of(0, "range"), of(0, "angle"), of(0, "pitch")], [5.0, 60.0, -90.0].map(Property::Number));
    assert_eq!((of(1, "angle"), things[1].heading), (Property::Number(120.0), Some(90.0)));
}

#[test]
fn only_the_default_scene_is_read() {
    let scenes = json!([{ "nodes": [0] }, { "name": "Yard", "nodes": [1] }]);
    let scene = open(&file(json!({ "scene": 1, "scenes": scenes, "nodes": [{}, {}] }))).unwrap();
    assert_eq!(Vec::from_iter(scene.things.iter().map(|it| &it.id)), ["1"]);
    assert!(scene.left_out[0].contains("\"Yard\""));
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let chain = Vec::from_iter((1..200).map(|child| json!({ "children": [child] })));
    let accessor =
        |count: u64| json!([{ "bufferView": 0, "componentType": 5126, "count": count, "type": "VEC3" }]);
    let many = json!([{ "componentType": 5126, "count": 30_000, "type": "VEC3" }]);
    let instancing = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "SCALE": 0 } } });
    for (changes, expected) in [
        (json!({ "extensionsRequired": ["KHR_draco_mesh_compression"] }), "Draco"),
        (json!({ "extensionsRequired": ["EXT_meshopt_compression"] }), "with meshopt"),
        (json!({ "extensionsRequired": ["ACME_bent_space"] }), "ACME_bent_space"),
        (json!({ "asset": { "version": "1.0" }, "nodes": {} }), "glTF 1.0"),
        (json!({ "scenes": [{ "nodes": [0] }], "nodes": [{ "children": [0] }] }), "inside itself"),
        (json!({ "nodes": chain }), "limit of 128"),
        (json!({ "nodes": [{ "name": "Hut", "mesh": 7 }] }), "(\"Hut\"): mesh 7 is used"),
        (json!({ "nodes": [{ "mesh": -1 }] }), "not valid glTF"),
        (json!({ "nodes": [{ "scale": [1e300, 1, 1] }] }), "from the origin"),
        (json!({ "accessors": accessor(5) }), "past the end"),
        (json!({ "accessors": accessor(u64::MAX) }), "limit of 12000000"),
        (
            json!({ "accessors": many, "nodes": [{ "mesh": 0, "extensions": instancing }] }),
            "2000000 triangles",
        ),
        (json!({ "buffers": [{ "uri": uri(&[0; 47]) }] }), "cut off"),
        (json!({ "buffers": [{ "uri": uri(&[255; 48]) }] }), "not finite"),
        (json!({ "buffers": [{ "uri": "lost.bin" }] }), "\"lost.bin\""),
        (json!({ "buffers": [{ "uri": "https://example.invalid/a.bin" }] }), "nothing is fetched"),
    ] {
        let error = open(&file(changes)).unwrap_err();
        assert!(error.message().contains(expected), "{expected}: {error}");
    }
}
