use super::*;
use crate::scene::{Properties, Property};

fn cells(scene: &Scene) -> Vec<(i32, i32, &str)> {
    let grid = &scene.grids[0];
    grid.cells.iter().map(|&(x, y, kind)| (x, y, grid.kinds[kind as usize].label.name.as_str())).collect()
}

fn table<const N: usize>(entries: [(&str, Property); N]) -> Properties {
    entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let layer = |keys: &str| {
        json(&format!(r#""tilesets": [{{"firstgid": 1}}], "layers": [{{"type": "tilelayer", {keys}}}]"#))
    };
    let mut maps = vec![
        tiles("<data encoding='csv'>\r\n1,0,\r\n0,3,\r\n</data>"),
        tiles("<data><tile gid='1'/><tile/><tile gid='0'/><tile gid='3'/></data>"),
        layer(r#""data": [1, 0, 0, 3]"#),
    ];
    for (compression, data) in [
        ("", "AQAAAAAAAAAAAAAAAwAAAA=="),
        ("zlib", "eJxjZEAAZiAGAAAsAAU="),
        ("gzip", "H4sIAAAAAAACA2NkQABmIAYAKnVmUBAAAAA="),
        ("zstd", "KLUv/SAQgQAAAQAAAAAAAAAAAAAAAwAAAA=="),
    ] {
        maps.push(tiles(&format!("<data encoding='base64' compression='{compression}'>\n {data}\n</data>")));
        maps.push(layer(&format!(
            r#""encoding": "base64", "compression": "{compression}", "data": "{data}""#
        )));
    }
    for map in maps {
        assert_eq!(cells(&scene(&map)), [(0, 0, "0"), (1, 1, "2")], "{map}");
    }
}

#[test]
fn an_infinite_map_ends_where_its_content_does() {
    let chunks = "<data encoding='csv'><chunk x='4' y='0' width='2' height='1'>0,2</chunk>\
                  <chunk x='-2' y='-2' width='2' height='2'>0,1,0,0</chunk></data>";
    let scene = scene(&tiles(chunks).replace("<map", "<map infinite='1'"));
    assert_eq!(cells(&scene), [(-1, -2, "0"), (5, 0, "1")]);
    assert_eq!(scene.extent, [-16.0, -32.0, 96.0, 16.0]);
}

#[test]
fn groups_hand_down_their_names_class_properties_and_hiddenness() {
    let scene = scene(&xml(r#"<group name="a" visible="0" class="wall">
        <properties><property name="p" value="group"/><property name="q" value="group"/></properties>
        <objectgroup name="b"><object><properties><property name="q" value="own"/></properties></object>
        <object class="new"/><object type="old"/></objectgroup></group><objectgroup><object/></objectgroup>"#));
    let label = &scene.things[0].label;
    assert_eq!(label.layers, ["a", "b"]);
    assert_eq!(
        label.properties,
        table([("p", Property::Text("group".into())), ("q", Property::Text("own".into()))])
    );
    let all: Vec<_> = scene.things.iter().map(|it| (&*it.id, &*it.label.class, it.label.is_hidden)).collect();
    assert_eq!(all, [("1", "wall", true), ("2", "new", true), ("3", "old", true), ("4", "", false)]);
}

#[test]
fn properties_of_every_type_are_alike_in_xml_and_json() {
    let from_xml = xml(r#"<properties><property name="n" type="float" value="1.5"/>
        <property name="b" type="bool" value="True"/><property name="s">a
b</property><property name="none" type="object" value="0"/>
        <property name="c" type="class"><properties><property name="m" type="int" value="2"/></properties></property>
        <property name="l" type="list"><item type="object" value="7"/><item type="object" value="0"/></property>
        </properties>"#);
    let from_json = json(
        r#""layers": [], "properties": [{"name": "n", "type": "float", "value": 1.5},
        {"name": "b", "type": "bool", "value": "true"}, {"name": "s", "type": "string", "value": "a\nb"},
        {"name": "none", "type": "object", "value": 0}, {"name": "c", "type": "class", "value": {"m": 2}},
        {"name": "l", "type": "list", "value": [{"type": "object", "value": 7}]}]"#,
    );
    let wanted = table([
        ("n", Property::Number(1.5)),
        ("b", Property::Flag(true)),
        ("s", Property::Text("a\nb".into())),
        ("c", Property::Table(table([("m", Property::Number(2.0))]))),
        ("l", Property::List(vec![Property::Reference("7".into())])),
    ]);
    assert_eq!(scene(&from_xml).properties, wanted);
    assert_eq!(scene(&from_json).properties, wanted);
}

#[test]
fn old_json_holds_properties_and_tiles_as_maps() {
    let scene = scene(&json(
        r#""properties": {"dark": "true", "n": 3}, "propertytypes": {"dark": "bool"},
        "tilesets": [{"firstgid": 1, "tiles": {"1": {"type": "wall"}}, "tileproperties": {"1": {"solid": true}}}],
        "layers": [{"type": "tilelayer", "visible": "false", "data": [2, 0, 0, 0]}]"#,
    ));
    assert_eq!(scene.properties, table([("dark", Property::Flag(true)), ("n", Property::Number(3.0))]));
    let label = &scene.grids[0].kinds[0].label;
    assert_eq!((&*label.class, label.is_hidden), ("wall", true));
    assert_eq!(label.properties, table([("solid", Property::Flag(true))]));
}

#[test]
fn an_old_map_may_name_a_dtd() {
    let head = "\u{feff}<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n";
    assert_eq!(scene(&(head.to_owned() + &xml(""))).extent, [0.0, 0.0, 32.0, 32.0]);
}

#[test]
fn an_instance_overrides_its_template_which_overrides_its_tile() {
    let map = objects(
        r#"<object template="parts\man.tx" x="10" y="40"/>
        <object template="parts/man.tx" name="Zoë" type="dog" width="4" height="4" x="10" y="40">
        <properties><property name="route" type="object" value="0"/></properties></object>"#,
    );
    let template = r#"{"tileset": {"firstgid": 5, "source": "../set.json"}, "object": {"gid": 6, "name": "man",
        "properties": [{"name": "speed", "value": 2}, {"name": "route", "type": "object", "value": 9}]}}"#;
    let set = r#"<tileset tilewidth="99" tileheight="99"><tile id="1" type="guard"><image width="8" height="20"/>
        <properties><property name="speed" value="1"/><property name="range" type="int" value="6"/></properties>
        </tile></tileset>"#;
    let things = open(&[("map.tmx", &map), ("parts/man.tx", template), ("set.json", set)]).unwrap().things;
    let all: Vec<_> = things.iter().map(|it| (&*it.label.name, &*it.label.class, it.at)).collect();
    assert_eq!(all, [("man", "guard", [14.0, 30.0]), ("Zoë", "dog", [12.0, 38.0])]);
    assert_eq!(things[0].label.properties["route"], Property::Reference("9".into()));
    assert_eq!(
        things[1].label.properties,
        table([("speed", Property::Number(2.0)), ("range", Property::Number(6.0))])
    );
}

#[test]
fn a_large_tile_covers_its_image_unless_it_is_scaled_to_the_grid() {
    let solid = |keys: &str| {
        let set = format!("<tileset tilewidth='32' tileheight='48' {keys}");
        let map = tiles("<data encoding='csv'>1,0,0,0</data>").replace("<tileset", &set);
        scene(&map).grids.remove(0).kinds.remove(0).solid.concat()
    };
    assert_near(&solid(""), &[[0.0, -32.0], [32.0, -32.0], [32.0, 16.0], [0.0, 16.0]]);
    assert_near(&solid("tilerendersize='grid'"), &[]);
}

#[test]
fn a_line_among_collision_shapes_is_a_pixel_thick_unless_it_closes() {
    let scene = scene(&xml(
        r#"<tileset><tile id="0"><objectgroup><object y="4"><polyline points="0,0 16,0"/></object>
        <object><polyline points="0,0 8,0 0,8 0,0"/></object><object><point/></object></objectgroup></tile></tileset>
        <layer><data encoding="csv">1,0,0,0</data></layer>"#,
    ));
    let strip = vec![[0.0, 3.5], [16.0, 3.5], [16.0, 4.5], [0.0, 4.5]];
    assert_eq!(scene.grids[0].kinds[0].solid, [strip, vec![[8.0, 0.0], [0.0, 8.0], [0.0, 0.0]]]);
}

#[test]
fn a_capsule_has_round_ends_and_text_is_left_out() {
    let scene = scene(&objects(
        r#"<object width="20" height="60"><capsule/></object>
        <object width="9" height="9"><text>hi</text></object><object x="3" y="4"><point/></object>"#,
    ));
    let outline = points(&scene.things[0]);
    assert_eq!(outline.len(), 26);
    assert!(outline.iter().all(|&[x, y]| ((x - 10.0).hypot(y - y.clamp(10.0, 50.0)) - 10.0).abs() < 1e-9));
    assert_eq!((scene.things[1].at, &scene.things[1].figure), ([3.0, 4.0], &Figure::Point));
    assert_eq!(scene.left_out, ["1 text object"]);
}

#[test]
fn json_keeps_only_the_digits_that_xml_has() {
    let long =
        json(r#""layers": [{"type": "objectgroup", "objects": [{"x": 98.4987608686521, "y": -1234.125}]}]"#);
    assert_eq!(scene(&long), scene(&objects(r#"<object x="98.4988" y="-1234.13"/>"#)));
}
