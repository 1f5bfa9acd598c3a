//! The glTF example, from its file to a level.

use serde_json::{Value, json};
use sneakpath::{LevelDef, Route, Shape};
use sneakpath_import::{Import, Options, import, import_bytes};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/gltf/warehouse.gltf");
const UPSTAIRS: Option<&str> = Some("floor at 3 m");

fn warehouse() -> Import {
    import(EXAMPLE, &Options::default()).unwrap()
}

/// The example with more nodes. The first of them is number 100, and only that one is a root.
fn import_with(more: &[Value]) -> Import {
    let mut file: Value = serde_json::from_slice(&std::fs::read(EXAMPLE).unwrap()).unwrap();
    let nodes = file["nodes"].as_array_mut().unwrap();
    nodes.resize(100, json!({}));
    nodes.extend_from_slice(more);
    file["scenes"][0]["nodes"].as_array_mut().unwrap().push(100.into());
    file["cameras"] = json!([{ "perspective": { "yfov": 40f64.to_radians() } }]);
    import_bytes(&[("a.gltf", file.to_string().as_bytes())], &Options::default()).unwrap()
}

fn warehouse_with(more: &[Value]) -> LevelDef {
    import_with(more).level.def().clone()
}

#[test]
fn the_warehouse_has_two_storeys_joined_by_stairs() {
    let import = warehouse();
    let def = import.level.def();
    assert_eq!(def.bounds, [0.0, 0.0, 22.0, 12.0]);
    assert_eq!(
        (def.player.start, def.goal.at, def.goal.floor.as_deref()),
        ([2.0, 9.0], [20.5, 1.5], UPSTAIRS)
    );
    assert_eq!(Vec::from_iter(def.floors.iter().map(|floor| floor.elevation)), [3.0]);
    let [stairs] = &def.links[..] else { panic!("{:?}", def.links) };
    assert_eq!((stairs.from.floor.as_deref(), stairs.to.floor.as_deref()), (None, UPSTAIRS));
    let cover = def.walls.iter().find(|wall| wall.shape == Shape::Rect([11.0, 4.5, 12.2, 5.7])).unwrap();
    assert_eq!(cover.height, Some(1.1));
}

#[test]
fn empties_under_a_guard_are_its_stops_on_their_own_floor() {
    let import = warehouse();
    let def = import.level.def();
    let stops =
        |guard: usize| Vec::from_iter(def.guards[guard].route.iter().map(|it| (it.at, it.floor.as_deref())));
    assert_eq!(stops(0), [([19.0, 2.5], None), ([8.0, 2.5], None)]);
    assert_eq!(stops(1), [([20.0, 10.0], UPSTAIRS), ([20.0, 3.5], UPSTAIRS)]);
    assert_eq!((def.guards.len(), def.guards[0].speed, def.guards[0].route[1].wait), (2, 1.2, 2.0));
    let lamps =
        Vec::from_iter(def.lights.iter().map(|lamp| (lamp.floor.as_deref(), lamp.height, lamp.range)));
    assert_eq!(lamps, [(None, 4.0, 7.0), (UPSTAIRS, 2.5, 7.0)]);
}

#[test]
fn a_turned_guard_with_a_body_is_one_guard_and_no_wall() {
    let def = warehouse_with(&[
        json!({ "name": "Guard (1)", "translation": [2, 0, -5], "rotation": [0, -1, 0, 1], "children": [101] }),
        json!({ "name": "Capsule", "mesh": 0 }),
    ]);
    assert_eq!((def.guards.len(), def.guards[2].facing), (3, Some(180.0)));
    assert_eq!(def.walls.len(), warehouse().level.def().walls.len());
}

#[test]
fn a_camera_named_as_a_guard_watches_with_no_body() {
    let def = warehouse_with(&[json!({ "name": "Guard", "camera": 0, "translation": [2, 2.5, -5] })]);
    let camera = &def.guards[2];
    assert_eq!(
        (camera.radius, camera.facing, camera.view.as_ref().map(|view| view.angle)),
        (0.0, Some(90.0), Some(40.0))
    );
}

#[test]
fn the_player_cannot_cross_from_one_floor_mesh_to_another_over_nothing() {
    let mut def = warehouse_with(&[json!({ "mesh": 0, "translation": [30, -1, -6], "scale": [4, 1, 4] })]);
    def.walls.retain(|wall| !wall.blocks.sight);
    def.guards.clear();
    def.objectives.clear();
    let mut walks = |x: f64| {
        (def.goal.at, def.goal.floor) = ([x, 6.0], None);
        let route = Route::new(vec![[2.0, 9.0, 0.0], [x, 6.0, 20.0]]);
        sneakpath::Level::new(def.clone()).unwrap().replay(&route).is_ok()
    };
    assert_eq!([walks(21.0), walks(30.0)], [true, false]);
}

#[test]
fn an_empty_named_guards_is_only_a_folder() {
    let def = warehouse_with(&[
        json!({ "name": "Guards", "children": [101] }),
        json!({ "name": "Guard.002", "translation": [2, 0, -5] }),
    ]);
    assert_eq!((def.guards.len(), &*def.guards[2].name), (3, "Guard.002"));
}

#[test]
fn an_unknown_empty_with_properties_is_listed_and_a_folder_is_not() {
    let import = import_with(&[
        json!({ "name": "Props", "children": [101] }),
        json!({ "name": "Soldier", "extras": { "range": 6 }, "children": [102] }),
        json!({ "name": "Hat" }),
    ]);
    let said = import.left_out.concat();
    assert!(said.contains("class \"Soldier\"") && !said.contains("class \"Props\""), "{said}");
}

#[test]
fn a_mesh_that_begins_with_wall_is_a_wall_unless_it_is_given_a_class() {
    let with = |name: &str, extras: Value| {
        warehouse_with(&[json!({ "name": name, "mesh": 0, "translation": [2, 0, -5], "extras": extras })])
    };
    let plain = with("Wall", json!({}));
    for name in ["Wall_Door", "WallLight.001", "wall exit"] {
        assert_eq!(with(name, json!({})), plain, "{name}");
    }
    assert_eq!(with("Wall_Door", json!({ "class": "door" })).doors.len(), plain.doors.len() + 1);
}
