//! What is said of the slips in a map or a mapping.

use sneakpath_import::{Options, import_bytes};

use crate::mapping::{ENDS, map, object, open, says};

fn guard(properties: &[(&str, &str)]) -> String {
    object(r#"id="3" class="guard" x="50" y="50""#, "", properties)
}

#[test]
fn properties_that_set_nothing_are_listed_with_near_misses_first() {
    let own = ["a1", "a2", "a3", "a4", "a5", "rnage", "turnSpeed", "team", "pace"].map(|name| (name, "20"));
    let mapping = "select = [{ as = 'guard', property = 'team', rename = { pace = '' } }]";
    let import = open(&[ENDS, &guard(&own)], mapping).unwrap();
    let [said] = &import.left_out[..] else { panic!("{:?}", import.left_out) };
    let start =
        "properties that set nothing: \"rnage\" on 1 guard (did you mean `range`?); \"a1\" on 1 guard;";
    assert!(said.starts_with(start) && said.ends_with("; and 1 more"), "{said}");

    let own = r#"<properties><property name="ambiant" value="0"/></properties><objectgroup"#;
    let text = map(ENDS).replace("<objectgroup", own);
    let import = import_bytes(&[("a.tmx", text.as_bytes())], &Options::default()).unwrap();
    assert!(says(&import.left_out, "\"ambiant\" on the map (did you mean `ambient`?)"));
}

#[test]
fn a_view_and_senses_do_not_displace_each_other_in_silence() {
    let both = open(&[ENDS, &guard(&[("senses", "dog"), ("range", "20")])], "").unwrap();
    assert!(says(&both.approximated, "`range` were passed over: object 3"));
    let mapping = "select = [{ as = 'guard', set = { senses = 'dog' } }]";
    let own = open(&[ENDS, &guard(&[("range", "20")])], mapping).unwrap();
    assert!(says(&own.approximated, "the place of the mapping's `senses`: object 3"));
}

#[test]
fn names_in_a_mapping_must_be_ours_and_should_find_a_property() {
    let with =
        |keys: &str| open(&[ENDS, &guard(&[("sight", "20")])], &format!("[[select]]\nas = 'guard'\n{keys}"));
    for (keys, column, fix) in [
        ("rename = { range = 'rnge' }", 20, "{ rnge = \"range\" }"),
        ("rename = { sight = 'rnge' }", 20, "`range`"),
        ("in_editor_units = ['rnge']", 20, "`range`"),
    ] {
        let error = with(keys).unwrap_err();
        assert!(error.position() == Some((4, column)) && error.fix().contains(fix), "{error}");
    }
    let idle = with("rename = { sihgt = 'range' }\nin_editor_units = 'range'").unwrap();
    assert!(says(&idle.left_out, "\"sihgt\" in `rename`; \"range\" in `in_editor_units`"));
    assert_eq!(with("rename = { sight = 'range' }\nin_editor_units = 'range'").unwrap().left_out, [""; 0]);
}

#[test]
fn things_outside_the_bounds_and_bounds_that_are_mostly_empty_are_remarked_on() {
    let far = open(&[ENDS, r#"<object id="3" class="guard" x="900" y="50"/>"#], "").unwrap();
    assert!(says(&far.approximated, "a guard lies outside the level's bounds: object 3"));
    assert_eq!(open(&[ENDS], "").unwrap().approximated, [""; 0]);
    let corner =
        r#"<object id="1" class="player" x="10" y="10"/><object id="2" class="goal" x="50" y="50"/>"#;
    assert!(says(&open(&[corner], "").unwrap().approximated, "`crop = 2`"));
    assert!(!says(&open(&[corner], "crop = 20").unwrap().approximated, "crop"));
}

#[test]
fn an_exact_name_wins_for_the_start_and_the_goal() {
    let loose =
        r#"<object id="3" name="Fire_Exit" x="50" y="50"/><object id="4" name="old hero" x="70" y="50"/>"#;
    let import = open(&[loose, ENDS], "").unwrap();
    assert_eq!((import.level.def().player.start, import.level.def().goal.at), ([1.0, 1.0], [19.0, 9.0]));
    let import = open(&[loose, ENDS], "select = [{ as = 'goal', id = 3 }]").unwrap();
    assert_eq!(import.level.def().goal.at, [5.0, 5.0]);
}

#[test]
fn a_tile_past_the_end_of_its_tileset_is_remarked_on() {
    let is_remarked = |gid: u32| {
        let tile = format!(r#"{ENDS}<object id="3" gid="{gid}" x="50" y="50"/>"#);
        let text = map(&tile).replace("<objectgroup", r#"<tileset firstgid="1" tilecount="3"/><objectgroup"#);
        let import = import_bytes(&[("a.tmx", text.as_bytes())], &Options::default()).unwrap();
        says(&import.approximated, "past the end of their tileset")
    };
    assert_eq!([3, 4].map(is_remarked), [false, true]);
}

#[test]
fn a_scribble_is_refused() {
    let points: Vec<_> = (0..5000).map(|n| format!("{},{}", n * n % 97, n * n % 61)).collect();
    let wall = format!(
        r#"<object id="3" class="wall" x="50" y="20"><polygon points="{}"/></object>"#,
        points.join(" ")
    );
    let error = open(&[ENDS, &wall], "").unwrap_err();
    assert!(error.message().starts_with("object 3") && error.message().contains("1000 times"), "{error}");
}
