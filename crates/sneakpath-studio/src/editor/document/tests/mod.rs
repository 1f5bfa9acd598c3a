mod random;

use serde_json::{Value, json};

use super::{read, write};

const YARD: &str = r#"# The heading.
version = 1
Bounds = [0, 0, 20.0, 1_0]   # metres

[player]
start = [1, 4]

# ---- Walls ----

# The shed.
[[wall]]
rect = [1, 1, 2, 2]
# height = 3

# The well.
[[wall]] # round
rect = [3, 3, 4, 4]

[[Guard]]
name = 'Old Tom'
view.angle = 90
Turn-Speed = 0x10
view.range = 6
patrol = "Back And_Forth"
route = [ # his round
  { at = [5, 5] }, # the gate
  # He dawdles here.
  { at = [6, 6], wait = 2 }
]

[[rule]]
MUST_PASS = "Hall"
"#;

fn edited(text: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut level = read(text).unwrap();
    edit(&mut level);
    write(text, &level).unwrap()
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

#[track_caller]
fn assert_changes(edit: impl FnOnce(&mut Value), from: &str, to: &str) {
    assert_eq!(YARD.matches(from).count(), 1);
    assert_eq!(edited(YARD, edit), YARD.replace(from, to));
}

#[test]
fn keys_and_words_get_their_usual_spelling_and_names_keep_theirs() {
    let level = read(YARD).unwrap();
    assert_eq!(level["guard"][0]["turn_speed"], 16);
    assert_eq!(level["guard"][0]["patrol"], "back-and-forth");
    assert_eq!(level["rule"], json!([{ "$id": 0, "must_pass": ["Hall"] }]));
    let named =
        "[[OBJECT]]\nFloor = 'Top Floor'\nMeets = { 'Deep Sleep' = 1, '$' = 0 }\n[[Profile]]\nFloor = 'Wary'";
    let object = json!({ "$id": 0, "floor": "Top Floor", "meets": { "Deep Sleep": 1, "$": 0 } });
    let level = json!({ "object": [object], "profile": [{ "$id": 0, "floor": "wary" }] });
    assert_eq!(read(named).unwrap(), level);
    assert_eq!(read(&write("", &level).unwrap()).unwrap(), level);
}

#[test]
fn a_changed_value_keeps_its_style_and_its_comment_s_column() {
    assert_changes(|level| level["bounds"][2] = json!(8), "20.0, 1_0]   #", "8.0, 1_0]    #");
    assert_changes(|level| level["guard"][0]["name"] = json!("Ann"), "'Old Tom'", "'Ann'");
    assert_changes(|level| level["guard"][0]["turn_speed"] = json!(0.1 + 0.2), "0x10", "0.3");
    assert_changes(|level| level["rule"][0]["must_pass"] = json!(["a"]), "\"Hall\"", "\"a\"");
    assert_changes(|level| level["rule"][0]["must_pass"] = json!(["a", "b"]), "\"Hall\"", "[\"a\", \"b\"]");
}

#[test]
fn new_keys_and_tables_go_beside_their_kind() {
    assert_changes(|level| level["name"] = json!("Yard"), "version = 1\n", "version = 1\nname = \"Yard\"\n");
    let wall = json!({ "height": 1, "rect": [0, 0, 1, 1] });
    let walls = "4, 4]\n\n[[wall]]\nrect = [0, 0, 1, 1]\nheight = 1\n";
    assert_changes(|level| list(&mut level["wall"]).push(wall), "4, 4]\n", walls);
    let zone = json!([{ "floor": "loft", "name": "a" }]);
    assert_changes(
        |level| level["zone"] = zone,
        "4, 4]\n",
        "4, 4]\n\n[[zone]]\nname = \"a\"\nfloor = \"loft\"\n",
    );
    let guard = json!({ "route": [{ "wait": 1, "at": [1, 2] }, { "at": [3, 4] }], "name": "b" });
    let guards =
        "[[Guard]]\nname = \"b\"\nroute = [\n  { at = [1, 2], wait = 1 },\n  { at = [3, 4] },\n]\n\n[[rule]]";
    assert_changes(|level| list(&mut level["guard"]).push(guard), "[[rule]]", guards);
    let profile = json!([{ "smell": 2, "name": "dog" }]);
    let profiles = "[[profile]]\nname = \"dog\"\nsmell = 2\n\n[[Guard]]";
    assert_changes(|level| level["profile"] = profile, "[[Guard]]", profiles);
}

#[test]
fn a_file_of_inline_tables_gets_more_of_them() {
    let text = "player = { start = [1, 1] }\nwall = [{ rect = [1, 1, 2, 2] }]\n";
    let changed = edited(text, |level| {
        list(&mut level["wall"]).push(json!({ "height": 1 }));
        (level["goal"], level["player"]["speed"]) = (json!({ "at": [2, 2] }), json!(4));
    });
    let walls = "wall = [\n  { rect = [1, 1, 2, 2] },\n  { height = 1 },\n]\n";
    assert_eq!(
        changed,
        format!("player = {{ start = [1, 1], speed = 4 }}\ngoal = {{ at = [2, 2] }}\n{walls}")
    );
}

#[test]
fn what_is_deleted_takes_its_own_comment_and_no_other() {
    let shed = "\n# The shed.\n[[wall]]\nrect = [1, 1, 2, 2]\n";
    assert_changes(|level| drop(list(&mut level["wall"]).remove(0)), shed, "");
    let well = "\n# The well.\n[[wall]] # round\nrect = [3, 3, 4, 4]\n";
    assert_changes(|level| drop(list(&mut level["wall"]).remove(1)), well, "");
    let gate = "\n  { at = [5, 5] }, # the gate";
    assert_changes(|level| drop(list(&mut level["guard"][0]["route"]).remove(0)), gate, "");
    assert_eq!(
        edited("# Heading.\n[[wall]]\nheight = 1\n", |level| level["wall"] = json!([])),
        "# Heading.\n"
    );
}

#[test]
fn what_is_moved_takes_its_comments_along() {
    let stops = "  { at = [5, 5] }, # the gate\n  # He dawdles here.\n  { at = [6, 6], wait = 2 }\n";
    let swapped = "  # He dawdles here.\n  { at = [6, 6], wait = 2 },\n  { at = [5, 5] } # the gate\n";
    assert_changes(|level| list(&mut level["guard"][0]["route"]).reverse(), stops, swapped);
    let [a, b, c] = ["a", "b", "c"].map(|name| format!("\n# {name}\n[[guard]]\n[guard.view]\n{name} = 1\n"));
    let moved = edited(&format!("version = 1\n{a}{b}{c}"), |level| list(&mut level["guard"]).rotate_left(1));
    assert_eq!(moved, format!("version = 1\n{b}{c}{a}"));
}

#[test]
fn line_ends_and_the_byte_order_mark_are_kept() {
    let add = |level: &mut Value| level["rule"][0]["strict"] = json!(true);
    let dresses: [fn(&str) -> String; 4] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}{}", text.trim_end()),
        |text| text.replacen('\n', "\r\n", 9),
    ];
    for dress in dresses {
        assert_eq!(edited(&dress(YARD), |_| ()), dress(YARD));
        assert_eq!(edited(&dress(YARD), add), dress(&format!("{YARD}strict = true\n")));
    }
}

#[test]
fn a_tree_that_no_file_can_hold_is_an_error() {
    let deep = (0..100).fold(json!(1), |inner, _| json!([inner]));
    for (level, said) in [
        (json!([]), "not a table"),
        (json!({ "bounds": deep }), "`bounds` is nested too deeply"),
        (json!({ "player": { "speed": f64::NAN } }), "`speed`"),
        (json!({ "wall": [{ "$id": 0 }, { "$id": 0 }] }), "place 0"),
        (json!({ "wall": [{ "$id": 2 }] }), "place 2"),
        (json!({ "wall": [{ "$id": -1 }] }), "place -1"),
        (json!({ "guard": [{ "$id": 0, "route": [{ "$id": "x" }] }] }), "place \"x\""),
    ] {
        let error = write(YARD, &level).unwrap_err();
        assert!(error.message().contains(said), "{error}");
    }
    for text in ["a = nan", "a = 1\nA = 2", "a = ["] {
        assert!(read(text).is_err(), "{text}");
    }
}
