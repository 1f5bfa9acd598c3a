//! Tiled maps, from file to level, and the project that ships with them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sneakpath::LevelDef;
use sneakpath_import::{Options, import, import_bytes};

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/tiled").join(name)
}

#[test]
fn the_example_needs_no_mapping() {
    let import = import(example("warehouse.tmx"), &Options::default()).unwrap();
    assert_eq!(import.left_out, [""; 0]);
    let def = import.level.def();
    assert_eq!(def.bounds, [0.0, 0.0, 24.0, 12.0]);
    assert_eq!(import.frame.to_editor([2.5, 3.0]), [80.0, 288.0]);
    let routes: Vec<Vec<_>> =
        def.guards.iter().map(|it| it.route.iter().map(|stop| stop.at).collect()).collect();
    assert_eq!(
        routes,
        [vec![[9.5, 9.5], [21.0, 9.5], [21.0, 5.0], [9.5, 5.0]], vec![[9.0, 2.0], [19.0, 2.0]]]
    );
    assert_eq!((def.lights.len(), def.zones.len(), def.objectives.len()), (1, 1, 1));
    assert_eq!(def.walls.iter().filter_map(|wall| wall.height).collect::<Vec<_>>(), [1.1]);
}

#[test]
fn a_map_saved_as_utf16_finds_its_tileset_in_another_letter_case() {
    let folder = tempfile::tempdir().unwrap();
    let text =
        fs::read_to_string(example("warehouse.tmx")).unwrap().replace("tiles.tsx", r".\Sets\TILES.tsx");
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let map = folder.path().join("warehouse.TMX");
    fs::write(&map, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    fs::create_dir(folder.path().join("sets")).unwrap();
    fs::copy(example("tiles.tsx"), folder.path().join("sets/tiles.tsx")).unwrap();
    let def = |path| import(path, &Options::default()).unwrap().level.def().clone();
    assert_eq!(def(map), def(example("warehouse.tmx")));
}

/// A level with one object of each of the project's classes, each with the properties that `pick` gives it.
fn level_of_classes(pick: impl Fn(&Value) -> Value) -> LevelDef {
    let project: Value =
        serde_json::from_slice(&fs::read(example("sneakpath.tiled-project")).unwrap()).unwrap();
    let classes = project["propertyTypes"].as_array().unwrap().iter().filter(|it| it["type"] == "class");
    let objects = classes.zip(1..).map(|(class, id)| {
        let mut object =
            json!({"id": id, "type": class["name"], "properties": pick(class), "x": 40 * id, "y": 20});
        match class["name"].as_str().unwrap() {
            "guard" | "patrol" | "stop" => (object["x"], object["y"]) = (json!(20), json!(80)),
            _ => (object["width"], object["height"]) = (json!(20), json!(20)),
        }
        if class["name"] == "patrol" {
            object["polyline"] = json!([{"x": 0, "y": 0}, {"x": 100, "y": 0}]);
        }
        object
    });
    let layer = json!({"type": "objectgroup", "objects": objects.collect::<Vec<_>>()});
    let map = json!({"width": 60, "height": 10, "tilewidth": 10, "tileheight": 10, "layers": [layer]});
    let import = import_bytes(&[("map.tmj", map.to_string().as_bytes())], &Options::default()).unwrap();
    assert_eq!(import.left_out, [""; 0]);
    import.level.def().clone()
}

#[test]
fn the_defaults_of_the_project_are_those_of_the_importer() {
    assert_eq!(level_of_classes(|class| class["members"].clone()), level_of_classes(|_| json!([])));
}

#[test]
fn a_file_that_is_not_a_map_says_what_to_give() {
    let cases = [
        ("a.tsx", "<tileset/>", "tileset", "a map that uses it"),
        ("a.json", r#"{"tilewidth": 8}"#, "tileset", "a map that uses it"),
        ("a.tx", "<template/>", "template", "a map that uses it"),
        ("a.tj", r#"{"type": "template"}"#, "template", "a map that uses it"),
        ("a.world", r#"{"maps": []}"#, "world", "one of the maps that it lists"),
        ("a.tiled-project", r#"{"folders": []}"#, "project", "a map that uses it"),
    ];
    for (name, text, sort, fix) in cases {
        let error = import_bytes(&[(name, text.as_bytes())], &Options::default()).unwrap_err();
        assert_eq!(error.message(), format!("this is a Tiled {sort}, not a map"));
        assert!(error.fix().contains(fix), "{error}");
    }
}
