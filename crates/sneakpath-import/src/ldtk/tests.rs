use serde_json::{Value, json};

use super::*;
use crate::scene::{Figure, Property};

/// 3 by 2 cells of 10 pixels.
fn layer(kind: &str, more: Value) -> Value {
    let mut layer = json!({
        "__identifier": "Main", "__type": kind, "__cWid": 3, "__cHei": 2, "__gridSize": 10, "layerDefUid": 1,
    });
    layer.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    layer
}

fn level(name: &str, layers: Value) -> Value {
    json!({ "identifier": name, "pxWid": 30, "pxHei": 20, "layerInstances": layers })
}

fn open(files: &[(&str, &Value)], wanted: Option<&str>) -> Result<Scene, Error> {
    let texts: Vec<_> = files.iter().map(|file| file.1.to_string()).collect();
    let files: Vec<_> = files.iter().zip(&texts).map(|(file, text)| (file.0, text.as_bytes())).collect();
    read(&Files::memory(&files), Path::new(files[0].0), wanted)
}

fn one(defs: Value, layer: Value) -> Result<Scene, Error> {
    open(&[("a.ldtk", &json!({ "defs": defs, "levels": [level("Hall", json!([layer]))] }))], None)
}

fn kinds(scene: &Scene, grid: usize) -> Vec<String> {
    let labels = scene.grids[grid].kinds.iter().map(|kind| &kind.label);
    labels.map(|label| format!("{} {} {}", label.name, label.class, label.layers.join("/"))).collect()
}

#[test]
fn int_grid_values_have_their_names_groups_and_offset() {
    let defs = json!({ "layers": [{
        "uid": 1,
        "intGridValues": [{ "value": 5, "identifier": "stone", "groupUid": 2 }, { "value": 1, "identifier": null }],
        "intGridValuesGroups": [{ "uid": 2, "identifier": "walls" }],
    }] });
    let more = json!({
        "intGridCsv": [0, 5, 0, 1, 0, 5], "__pxTotalOffsetX": 4, "pxOffsetX": 1, "pxOffsetY": -2, "visible": false,
    });
    let scene = one(defs, layer("IntGrid", more)).unwrap();
    assert_eq!((scene.extent, scene.unit), ([0.0, 0.0, 30.0, 20.0], 10.0));
    assert_eq!(kinds(&scene, 0), ["5 stone Main/walls", "1  Main"]);
    let grid = &scene.grids[0];
    assert_eq!(grid.cells, [(1, 0, 0), (0, 1, 1), (2, 1, 0)]);
    assert_eq!((grid.origin, grid.label.is_hidden), ([4.0, -2.0], true));
}

#[test]
fn the_old_int_grid_counts_from_zero() {
    let defs = json!({ "layers": [{ "uid": 1, "intGridValues": [{ "identifier": "wall" }, { "identifier": "pit" }] }] });
    let cells =
        json!({ "intGrid": [{ "coordId": 5, "v": 0 }, { "coordId": 1, "v": 1 }, { "coordId": 2, "v": -1 }] });
    let scene = one(defs, layer("IntGrid", cells)).unwrap();
    assert_eq!(kinds(&scene, 0), ["2 pit Main", "1 wall Main"]);
    assert_eq!(scene.grids[0].cells, [(1, 0, 0), (2, 1, 1)]);
}

#[test]
fn stacked_tiles_are_all_kept_but_rules_count_only_with_a_tag() {
    let defs =
        json!({ "tilesets": [{ "uid": 9, "enumTags": [{ "enumValueId": "Solid", "tileIds": [7] }] }] });
    let tiles = json!([{ "px": [10, 0], "t": 7 }, { "px": [10, 0], "t": 3 }, { "px": [19, 10], "t": 7 }]);
    let drawn =
        one(defs.clone(), layer("Tiles", json!({ "__tilesetDefUid": 9, "gridTiles": tiles }))).unwrap();
    assert_eq!(kinds(&drawn, 0), ["3  Main", "7 Solid Main/Solid"]);
    assert_eq!(drawn.grids[0].cells, [(1, 0, 0), (2, 1, 1)]);
    assert_eq!(kinds(&drawn, 1), ["7 Solid Main/Solid"]);
    assert!(drawn.approximated[0].contains("nearest cell in `Main`"));

    let ruled =
        one(defs, layer("AutoLayer", json!({ "__tilesetDefUid": 9, "autoLayerTiles": tiles }))).unwrap();
    assert_eq!((ruled.grids.len(), &ruled.grids[0].cells[..]), (1, &[(1, 0, 0), (2, 1, 0)][..]));
    assert!(ruled.left_out[0].contains("no enum tag"));
}

#[test]
fn an_entity_is_placed_by_its_pivot_and_old_ones_by_their_definition() {
    let defs = json!({ "entities": [
        { "uid": 4, "width": 8, "height": 4, "pivotX": 1, "pivotY": 0, "renderMode": "Ellipse", "tags": ["enemy"] },
    ] });
    let entities = json!([
        { "__identifier": "Crate", "px": [15, 20], "__pivot": [0.5, 1], "width": 10, "height": 6, "iid": "c" },
        { "__identifier": "Dog", "px": [10, 10], "defUid": 4 },
    ]);
    let scene = one(defs, layer("Entities", json!({ "entityInstances": entities, "__pxTotalOffsetX": 100 })))
        .unwrap();
    let [chest, dog] = &scene.things[..] else { panic!("{scene:?}") };
    let outline = vec![[110.0, 14.0], [120.0, 14.0], [120.0, 20.0], [110.0, 20.0]];
    assert_eq!((chest.at, &chest.figure), ([115.0, 17.0], &Figure::Body { outline, solid: vec![] }));
    assert_eq!((dog.at, dog.label.layers.join("/")), ([106.0, 12.0], "Main/enemy".into()));
    assert!(
        matches!(&dog.figure, Figure::Body { outline, .. } if outline.len() == 24 && outline[0] == [110.0, 12.0])
    );
}

#[test]
fn fields_become_properties() {
    let defs = json!({ "entities": [{ "uid": 4, "fieldDefs": [{ "uid": 6, "editorDisplayMode": "PointPathLoop" }] }] });
    let field =
        |name: &str, uid: i32, value: Value| json!({ "__identifier": name, "defUid": uid, "__value": value });
    let fields = [
        field("Name", 0, json!("Zoë")),
        field("speed", 0, json!(1.5)),
        field("armed", 0, json!(true)),
        field("unset", 0, json!(null)),
        field("empty", 6, json!([])),
        field("icon", 0, json!({ "x": 16 })),
        field("drawn", 6, json!([{ "cx": 2, "cy": 1 }, null])),
        field("friends", 0, json!([{ "entityIid": "g" }, { "entityIid": "far" }])),
    ];
    let guard = json!({ "__identifier": "Guard", "iid": "g", "defUid": 4, "width": 10, "height": 10, "px": [0, 0], "fieldInstances": fields });
    let scene =
        one(defs, layer("Entities", json!({ "entityInstances": [guard], "__pxTotalOffsetY": 3 }))).unwrap();
    let expected = [
        ("Name", Property::Text("Zoë".into())),
        ("speed", Property::Number(1.5)),
        ("armed", Property::Flag(true)),
        ("icon", Property::Table([("x".into(), Property::Number(16.0))].into())),
        ("drawn", Property::List(vec![Property::Point([25.0, 18.0])])),
        ("friends", Property::List(vec![Property::Reference("g".into())])),
    ];
    assert_eq!(scene.things[0].label.properties, expected.map(|(key, value)| (key.into(), value)).into());
    assert_eq!(scene.things[0].figure, Figure::Line(vec![[5.0, 8.0], [25.0, 18.0]]));
    assert_eq!(scene.things[0].label.name, "Zoë");
    assert!(scene.left_out[0].contains("not in this level, in `Guard.friends`"));
}

#[test]
fn a_level_is_chosen_by_name() {
    let mut wide = level("Hall", json!([]));
    wide["pxWid"] = json!(99);
    let project = json!({ "defs": {}, "worlds": [
        { "identifier": "Town", "levels": [level("Hall", json!([])), level("Cellar", json!([]))] },
        { "identifier": "Keep", "levels": [wide] },
    ] });
    let choose = |name| open(&[("a.ldtk", &project)], name);
    assert!(choose(None).unwrap().left_out[0].ends_with("`Town/Cellar`, `Keep/Hall`."));
    let cellar = choose(Some("CELLAR")).unwrap();
    assert_eq!((&*cellar.name, cellar.left_out.len()), ("Cellar", 0));
    assert_eq!(choose(Some("keep/hall")).unwrap().extent[2], 99.0);
    assert_eq!(choose(Some("Hall")).unwrap_err().fix(), "choose one of `Town/Hall`, `Keep/Hall`");
    assert_eq!(choose(Some("Celar")).unwrap_err().fix(), "did you mean `Cellar`?");
}

#[test]
fn a_level_file_opens_through_its_project_or_directly() {
    let hall = level("Hall", json!([layer("IntGrid", json!({ "intGridCsv": [1, 0, 0, 0, 0, 0] }))]));
    let mut stub = level("Hall", json!(null));
    stub["externalRelPath"] = json!("Game\\Hall.ldtkl");
    let defs = json!({ "layers": [{ "uid": 1, "intGridValues": [{ "value": 1, "identifier": "wall" }] }] });
    let project = json!({ "defs": defs, "levels": [stub] });
    let (project, hall) = (("Game.ldtk", &project), ("Game/Hall.ldtkl", &hall));

    let scene = open(&[project, hall], None).unwrap();
    assert_eq!(kinds(&scene, 0), ["1 wall Main"]);
    assert_eq!(open(&[hall, project], Some("hall")).unwrap(), scene);
    assert!(open(&[hall], None).unwrap().left_out[0].contains("`Game.ldtk`"));
    assert!(open(&[hall], Some("Attic")).unwrap_err().message().contains("no level named"));
    assert!(open(&[project], None).unwrap_err().to_string().contains("Hall.ldtkl: cannot read"));
}

#[test]
fn a_layer_that_does_not_add_up_is_refused() {
    let stack: Vec<_> = (0..257).map(|t| json!({ "px": [0, 0], "t": t })).collect();
    for (more, expected) in [
        (json!({ "intGridCsv": [1, 0] }), "3 by 2 cells, but has 2 values"),
        (json!({ "intGrid": [{ "coordId": 6, "v": 0 }] }), "`coordId` of 6"),
        (json!({ "intGrid": [{ "coordId": 0, "v": 0 }], "__cWid": 0 }), "`coordId` of 0"),
        (json!({ "intGrid": [], "__cWid": u32::MAX }), "along a side"),
        (json!({ "intGrid": [], "gridTiles": stack }), "limit of 256"),
        (json!({ "__gridSize": 0 }), "a size must be"),
        (json!({ "pxOffsetX": 1e300 }), "past the limit"),
        (json!({ "__identifier": "a".repeat(201) }), "200 characters"),
        (json!({ "__type": "Hexes" }), "Hexes"),
    ] {
        let error = one(json!({}), layer("IntGrid", more)).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

#[test]
fn tags_cannot_multiply_without_limit() {
    let defs = json!({ "entities": [{ "uid": 4, "tags": vec![""; 2000] }] });
    let entities = vec![json!({ "__identifier": "Dog", "px": [0, 0], "defUid": 4 }); 1000];
    let error = one(defs, layer("Entities", json!({ "entityInstances": entities }))).unwrap_err();
    assert!(error.message().contains("limit of 2000000"), "{error}");
}
