//! LDtk projects and Moving AI maps, from the file to the level.

use serde_json::{Value, json};
use sneakpath::{Error, Patrol, Shape};
use sneakpath_import::{Format, Import, Mapping, Options, import, import_bytes};

const EXAMPLE: &str = include_str!("../../../../examples/ldtk/archive.ldtk");

fn open(name: &str, bytes: &[u8], level: Option<&str>) -> Result<Import, Error> {
    let mut options = Options::default();
    options.level = level.map(String::from);
    import_bytes(&[(name, bytes)], &options)
}

fn example(level: Option<&str>) -> Import {
    open("archive.ldtk", EXAMPLE.as_bytes(), level).unwrap()
}

fn stops(import: &Import) -> Vec<[f64; 2]> {
    import.level.def().guards[0].route.iter().map(|stop| stop.at).collect()
}

fn wall_area(import: &Import) -> f64 {
    let area = |corners: Vec<[f64; 2]>| {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        edges.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
    };
    import.level.def().walls.iter().map(|wall| area(wall.shape.corners())).sum()
}

#[test]
fn the_example_needs_no_mapping() {
    let import = example(None);
    let def = import.level.def();
    assert_eq!((def.bounds, def.player.start), ([0.0, 0.0, 24.0, 14.0], [2.5, 2.5]));
    assert_eq!(def.goal.shape, Some(Shape::Rect([20.0, 1.0, 22.0, 3.0])));
    assert_eq!(stops(&import), [[8.5, 11.5], [15.5, 11.5], [15.5, 3.5], [8.5, 3.5]]);
    assert_eq!((&*def.guards[1].name, &def.guards[1].route[0].look[..]), ("porter", &[270.0, 90.0][..]));
    assert_eq!([def.doors.len(), def.lights.len(), def.zones.len(), def.objectives.len()], [1; 4]);
    // The rim, two partitions, their cross walls and four shelves.
    assert_eq!(wall_area(&import), f64::from(72 + 2 * 8 + 2 * 4 + 4 * 4));
    assert!(import.left_out.iter().any(|note| note.contains("`Yard`")), "{:?}", import.left_out);
}

#[test]
fn another_level_is_taken_by_name() {
    let import = example(Some("yard"));
    assert_eq!(stops(&import), [[12.5, 3.5], [3.5, 3.5]]);
    assert_eq!(import.level.def().guards[0].patrol, Patrol::BackAndForth);
    assert!(import.level.def().walls.iter().any(|wall| wall.height == Some(1.1)));
    assert_eq!(import.frame.to_editor([12.5, 3.5]), [200.0, 72.0]);
}

#[test]
fn a_guard_follows_references_to_a_patrol_or_to_stops() {
    let with_route = |route: Value| {
        let mut project: Value = serde_json::from_str(EXAMPLE).unwrap();
        let def = json!({ "uid": 900, "fieldDefs": [{ "uid": 901, "editorDisplayMode": "PointPath" }] });
        project["defs"]["entities"].as_array_mut().unwrap().push(def);
        let points = json!([{ "__identifier": "points", "defUid": 901, "__value": [{ "cx": 9, "cy": 5 }] }]);
        let entities = project["levels"][1]["layerInstances"][0]["entityInstances"].as_array_mut().unwrap();
        entities[2]["fieldInstances"] = json!([{ "__identifier": "route", "__value": route }]);
        entities.extend([
            json!({ "__identifier": "Patrol", "iid": "p", "defUid": 900, "px": [48, 80], "width": 16, "height": 16, "fieldInstances": points }),
            json!({ "__identifier": "Stop", "iid": "a", "px": [32, 64] }),
            json!({ "__identifier": "Stop", "iid": "b", "px": [96, 64] }),
        ]);
        stops(&open("a.ldtk", project.to_string().as_bytes(), Some("Yard")).unwrap())
    };
    assert_eq!(with_route(json!({ "entityIid": "p" })), [[3.5, 2.5], [9.5, 2.5]]);
    assert_eq!(with_route(json!([{ "entityIid": "b" }, { "entityIid": "a" }])), [[6.5, 3.5], [2.5, 3.5]]);
}

#[test]
fn a_project_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [("A.LDTK", windows.as_bytes()), ("a.ldtk", &wide), ("a.json", EXAMPLE.as_bytes())] {
        let import = open(name, bytes, None).unwrap();
        assert_eq!((import.format, import.level.def()), (Format::Ldtk, example(None).level.def()));
    }
}

#[test]
fn a_level_file_on_disk_finds_its_project() {
    let folder = tempfile::tempdir().unwrap();
    let mut project: Value = serde_json::from_str(EXAMPLE).unwrap();
    // Only the project now says that these cells are walls.
    project["levels"][0]["layerInstances"][1]["__identifier"] = json!("Cells");
    let paths = ["Game.ldtk", "Game/Archive.ldtkl"].map(|name| folder.path().join(name));
    std::fs::create_dir(folder.path().join("Game")).unwrap();
    std::fs::write(&paths[1], project["levels"][0].to_string()).unwrap();
    project["levels"][0]["layerInstances"] = Value::Null;
    project["levels"][0]["externalRelPath"] = json!("game\\archive.ldtkl");
    std::fs::write(&paths[0], project.to_string()).unwrap();
    for path in paths {
        assert_eq!(import(path, &Options::default()).unwrap().level.def(), example(None).level.def());
    }
}

#[test]
fn a_cut_off_or_deeply_nested_project_is_refused_with_its_place() {
    let error = open("a.ldtk", &EXAMPLE.as_bytes()[..5000], None).unwrap_err();
    assert_eq!((error.message(), error.position().is_some()), ("the file is cut off", true));
    let deep = EXAMPLE.replacen("\"__value\": ", &format!("\"__value\": {}", "[".repeat(100_000)), 1);
    let error = open("a.ldtk", deep.as_bytes(), None).unwrap_err().to_string();
    assert!(error.starts_with("a.ldtk:") && error.contains("recursion limit"), "{error}");
}

#[test]
fn a_moving_ai_map_is_walls_with_north_at_the_top() {
    let mut options = Options::default();
    let ends = "version = 1\n[add]\nplayer = { start = [0.5, 0.5] }\ngoal = { at = [3.5, 0.5] }";
    options.mapping = Mapping::from_toml(ends).unwrap();
    let map = b"type octile\nheight 3\nwidth 4\nmap\n.@TW\n.S..\n....\n";
    let import = import_bytes(&[("yard.map", map)], &options).unwrap();
    assert_eq!(wall_area(&import), 3.0);
    let mut corners = import.level.def().walls.iter().flat_map(|wall| wall.shape.corners());
    assert!(corners.all(|[x, y]| x >= 1.0 && y >= 2.0));
}
