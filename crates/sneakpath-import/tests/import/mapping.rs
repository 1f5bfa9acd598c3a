//! Mappings and the usual names, on a map of 20 by 10 m with 10 pixels to the metre.

use std::fs;

use sneakpath::{Error, Patrol, Shape, View};
use sneakpath_import::{Import, Mapping, Options, import, import_bytes, starter_mapping};

pub const ENDS: &str =
    r#"<object id="1" class="Player" x="10" y="90"/><object id="2" name="EXIT" x="190" y="10"/>"#;

pub fn map(objects: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="20" height="10" tilewidth="10" tileheight="10">
        <objectgroup name="props">{objects}</objectgroup></map>"#
    )
}

/// An object's attributes, its shape, and its properties, which are all text.
pub fn object(attributes: &str, shape: &str, properties: &[(&str, &str)]) -> String {
    let properties =
        properties.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!(
        "<object {attributes}><properties>{}</properties>{shape}</object>",
        properties.collect::<Vec<_>>().concat()
    )
}

fn options(mapping: Mapping) -> Options {
    let mut options = Options::default();
    options.mapping = mapping;
    options
}

pub fn open(objects: &[&str], mapping: &str) -> Result<Import, Error> {
    let mapping = Mapping::from_toml(&format!("version = 1\n{mapping}"))?;
    import_bytes(&[("a.tmx", map(&objects.concat()).as_bytes())], &options(mapping))
}

pub fn says(sentences: &[String], text: &str) -> bool {
    sentences.iter().any(|sentence| sentence.contains(text))
}

fn stops(import: &Import, guard: usize) -> Vec<[f64; 2]> {
    import.level.def().guards[guard].route.iter().map(|stop| stop.at).collect()
}

#[test]
fn a_mapping_of_version_1_opens_however_it_is_saved() {
    let map = map(&[
        ENDS,
        r#"<object id="3" class="Barrel_2" x="60" y="40" width="20" height="20"/>"#,
        r#"<object id="4" class="crate" visible="0" x="100" y="40" width="20" height="20"/>"#,
        &object(r#"id="5" class="crate" x="140" y="40" width="20" height="20""#, "", &[("broken", "true")]),
        r#"<object id="6" name="gem1" x="160" y="80"/><object id="7" name="gem2" x="40" y="80"/>"#,
        &object(r#"id="8" name="Rex" class="robot" x="100" y="20""#, "", &[("Pace", "30")]),
        &object(r#"id="9" x="100" y="20""#, r#"<polyline points="0,0 40,0"/>"#, &[("walker", "rex")]),
    ]
    .concat());
    let text = include_str!("fixtures/mapping-v1.toml");
    let windows = format!("\u{feff}{}", text.replace("as =", "AS =").replace('\n', "\r\n"));
    let folder = tempfile::tempdir().unwrap();
    for bytes in [text.as_bytes().to_vec(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(folder.path().join("m.toml"), bytes).unwrap();
        let mapping = Mapping::load(folder.path().join("m.toml")).unwrap();
        let import = import_bytes(&[("a.tmx", map.as_bytes())], &options(mapping)).unwrap();
        let def = import.level.def();
        assert_eq!(
            (def.bounds, def.player.start, def.goal.at),
            ([0.0, 0.0, 10.0, 5.0], [0.5, 0.5], [9.0, 4.0])
        );
        assert_eq!((def.ambient, def.horizon, def.player.speed, def.rules.len()), (0.25, 45.0, 2.0, 1));
        let [wall] = &def.walls[..] else { panic!("{:?}", def.walls) };
        assert_eq!(
            (&wall.shape, wall.height, wall.blocks.sound),
            (&Shape::Rect([3.0, 2.0, 4.0, 3.0]), Some(1.1), false)
        );
        assert_eq!(def.objectives.iter().map(|aim| &aim.name).collect::<Vec<_>>(), ["gem2"]);
        assert_eq!(def.zones[0].shape, Shape::Rect([0.0, 4.0, 2.0, 5.0]));
        let guard = &def.guards[0];
        assert_eq!((guard.speed, guard.senses.as_deref(), guard.route[1].wait), (1.5, Some("dog"), 2.0));
        assert_eq!(stops(&import, 0), [[5.0, 4.0], [7.0, 4.0]]);
        assert!(says(&import.left_out, "not picked: 1 object in layer \"props\""), "{:?}", import.left_out);
    }
}

#[test]
fn routes_are_found_by_reference_shape_and_nearness() {
    let import = open(
        &[
            ENDS,
            &object(
                r#"id="3" class="guard" x="50" y="50""#,
                "",
                &[("route", "beat"), ("range", "5"), ("turnSpeed", "90")],
            ),
            r#"<object id="4" name="beat" x="60" y="20"><polygon points="0,0 20,0 20,10"/></object>"#,
            &object(r#"id="5" class="stop" x="81" y="21""#, "", &[("wait", "3"), ("look", "90, 180")]),
            r#"<object id="6" class="Enemy" x="100" y="80"><polygon points="0,0 30,0 0,10"/></object>"#,
            r#"<object id="7" class="guard" x="151" y="50"/><object id="8" class="guard" x="20" y="20"/>"#,
            r#"<object id="9" class="path" x="150" y="50"><polyline points="0,0 0,30"/></object>"#,
        ],
        "",
    )
    .unwrap();
    let guards = &import.level.def().guards;
    assert_eq!(stops(&import, 0), [[6.0, 8.0], [8.0, 8.0], [8.0, 7.0]]);
    assert_eq!((guards[0].view, guards[0].turn_speed), (Some(View::new(90.0, 5.0)), 90.0));
    assert_eq!(guards[0].start.as_ref().map(|start| start.at), Some([5.0, 5.0]));
    assert_eq!((guards[0].route[1].wait, &guards[0].route[1].look[..]), (3.0, &[90.0, 180.0][..]));
    assert_eq!((stops(&import, 1), &guards[1].start), (vec![[10.0, 2.0], [13.0, 2.0], [10.0, 1.0]], &None));
    assert_eq!((stops(&import, 2), guards[2].patrol), (vec![[15.0, 5.0], [15.0, 2.0]], Patrol::BackAndForth));
    assert_eq!(stops(&import, 3), [[2.0, 8.0]]);
    assert_eq!(
        guards.iter().map(|guard| &guard.name).collect::<Vec<_>>(),
        ["guard", "Enemy", "guard 7", "guard 8"]
    );
}

#[test]
fn an_untidy_map_is_put_right_and_says_so() {
    let import = open(
        &[
            r#"<object id="1" class="wall" x="0" y="0" width="200" height="20"/>"#,
            r#"<object id="2" class="player" x="10" y="18"/><object id="3" name="back" class="spawn" x="10" y="90"/>"#,
            r#"<object id="4" class="exit" x="180" y="10" width="10" height="10"/><object id="5" class="exit" x="9" y="50"/>"#,
            r#"<object id="6" class="guard" x="100" y="17"/><object id="7" class="wall" x="5" y="5"/>"#,
            r#"<object id="8" class="wall" x="50" y="50"><polygon points="0,0 20,20 20,0 0,20"/></object>"#,
            r#"<object id="9" class="wall" x="120" y="50"><polyline points="0,0 20,0"/></object>"#,
        ],
        "",
    )
    .unwrap();
    let def = import.level.def();
    assert_eq!((def.player.start, def.starts[0].name.as_str()), ([1.0, 7.69], "back"));
    assert_eq!(def.goal.shape, Some(Shape::Rect([18.0, 7.44, 19.0, 9.0])));
    assert_eq!(stops(&import, 0), [[10.0, 7.69]]);
    assert_eq!((def.walls.len(), &def.walls[3].shape), (4, &Shape::Rect([11.95, 4.95, 14.05, 5.05])));
    for remark in [
        "several starts",
        "one goal",
        "was stretched",
        "moved out of it: object 6",
        "was split: object 8",
        "0.1 m thick",
    ] {
        assert!(says(&import.approximated, remark), "{remark}: {:?}", import.approximated);
    }
    assert!(says(&import.left_out, "a wall with no area: object 7"));
}

#[test]
fn objectives_past_the_limit_are_named() {
    let objectives: Vec<_> =
        (3..10).map(|id| format!(r#"<object id="{id}" class="objective" x="{id}0" y="50"/>"#)).collect();
    let import = open(&[ENDS, &objectives.concat()], "").unwrap();
    assert_eq!(import.level.def().objectives.len(), 6);
    assert!(says(&import.approximated, "need not be collected: object 9"));
}

#[test]
fn a_triangle_is_a_beam_of_light() {
    let beam = r#"<object id="3" class="lamp" x="50" y="50"><polygon points="0,0 -30,-40 30,-40"/></object>"#;
    let import = open(&[ENDS, beam], "").unwrap();
    let light = &import.level.def().lights[0];
    assert_eq!((light.at, light.range, light.direction, light.angle), ([5.0, 5.0], 5.0, 90.0, 73.7398));
}

#[test]
fn errors_name_the_object_or_the_line_of_the_mapping() {
    let guard = r#"<object id="3" class="guard" x="100" y="50"/>"#;
    let wall = r#"<object id="4" name="keep" class="wall" x="70" y="20" width="60" height="60"/>"#;
    let buried = open(&[ENDS, guard, wall], "").unwrap_err();
    assert!(buried.message().starts_with("object 3 \"guard\" at [100, 50]: "), "{buried}");
    assert!(
        buried.message().contains("inside a wall (object 4 \"keep\"") && buried.position().is_none(),
        "{buried}"
    );
    let slow = open(&[ENDS, &object(r#"id="5" class="guard" x="1" y="2""#, "", &[("speed", "-1")])], "")
        .unwrap_err();
    assert_eq!(slow.message(), "object 5 \"guard\" at [1, 2]: `speed` cannot be negative: -1");

    for (mapping, position, fix) in [
        ("[[select]]\nas = \"wall\"\nlayr = \"a\"", (4, 1), "`layer`"),
        ("[[select]]\nas = \"gaurd\"", (3, 6), "`guard`"),
        ("[[select]]\nas = \"guard\"\nset = { sped = 2 }", (4, 9), "`speed`"),
        ("[[select]]\nas = \"guard\"\nset = { senses = \"dogg\" }", (4, 18), "`dog`"),
        ("[add.player]\nspeed = \"fast\"", (3, 9), "no quotes"),
        ("[add]\nambient = 3", (3, 11), "0 to 1"),
        ("[[add.wall]]\nrect = [3, 3, 1, 1]", (3, 8), "each max above its min"),
    ] {
        let error = open(&[ENDS, guard], mapping).unwrap_err();
        assert!(error.position() == Some(position) && error.fix().contains(fix), "{error}");
    }
    assert_eq!(Mapping::from_toml("version = 2\nnew = 1").unwrap_err().fix(), "install a newer Sneakpath");
}

#[test]
fn a_starter_mapping_opens_the_map_that_it_was_made_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.tmx");
    fs::write(&path, map(r#"<object id="1" class="wall" x="0" y="0" width="50" height="100"/><object id="2" class="a &quot;b&quot;" x="9" y="9"/>"#)).unwrap();
    let error = import(&path, &Options::default()).unwrap_err();
    assert!(
        error.message().contains("no start and no goal")
            && error.message().contains("\"wall\" in layer \"props\"")
    );
    let starter = starter_mapping(&path, &Options::default()).unwrap().unwrap();
    let options = options(Mapping::from_toml(&starter).unwrap());
    assert!(import(&path, &options).unwrap().level.def().player.start[0] >= 5.3, "{starter}");
    assert_eq!(starter_mapping(&path, &options), Ok(None));
}

#[test]
fn a_starter_mapping_keeps_what_was_understood() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.tmx");
    fs::write(
        &path,
        map(r#"<object id="1" name="Ann" x="50" y="50"/><object id="2" name="vase" x="9" y="9"/>"#),
    )
    .unwrap();
    let own = Mapping::from_toml("version = 1\nselect = [{ as = 'start', name = 'ann' }]").unwrap();
    let starter = starter_mapping(&path, &options(own)).unwrap().unwrap();
    let import = import(&path, &options(Mapping::from_toml(&starter).unwrap())).unwrap();
    assert_eq!(import.level.def().player.start, [5.0, 5.0]);
}

#[test]
fn profiles_are_found_beside_the_mapping() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.toml");
    fs::write(&path, "version = 1\n[add]\nprofiles = \"own.toml\"").unwrap();
    let open = || import_bytes(&[("a.tmx", map(ENDS).as_bytes())], &options(Mapping::load(&path).unwrap()));
    assert_eq!(open().unwrap_err().position(), Some((3, 12)));
    fs::write(folder.path().join("own.toml"), "version = 1").unwrap();
    assert_eq!(open().unwrap().level.def().profiles.as_deref(), folder.path().join("own.toml").to_str());
}

#[test]
fn the_mappings_in_the_manual_open_a_map() {
    let page = include_str!("../../../../docs/mapping.md").replace('\r', "");
    let blocks: Vec<_> =
        page.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(blocks.len() >= 3);
    for block in blocks {
        let objects =
            r#"<object id="1" class="player" x="50" y="50"/><object id="2" class="exit" x="150" y="50"/>"#;
        open(&[objects], block.trim_start_matches("version = 1")).unwrap();
    }
}
