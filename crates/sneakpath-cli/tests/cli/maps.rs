//! Maps from editors, given where a level is expected.

use serde_json::{Value, json};

use crate::sandbox::{HALL, Sandbox, assert_says};

/// 12 by 6 tiles of 16 pixels, with a wall down from the top. The start is at [1.5, 4.5] in metres.
pub const YARD: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="12" height="6" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
 <layer id="1" name="Walls" width="12" height="6"><data encoding="csv">
0,0,0,0,0,1,0,0,0,0,0,0,
0,0,0,0,0,1,0,0,0,0,0,0,
0,0,0,0,0,1,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0
</data></layer>
 <objectgroup id="2" name="Things">
  <object id="1" type="player" x="24" y="24"><point/></object>
  <object id="2" type="goal" x="168" y="24"><point/></object>
  <object id="3" type="flowerpot" x="8" y="88"><point/></object>
 </objectgroup>
</map>
"#;

const GRID: &str = "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n.....\n";
const ENDS: &str =
    "version = 1\n[add_in_editor.player]\nstart = [0.5, 0.5]\n[add_in_editor.goal]\nat = [4.5, 0.5]\n";
const PAWN: &str = "version = 1\n[[select]]\nas = 'start'\nclass = 'pawn'\n";
const HASTE: &str = "version = 1\n[[add.rule]]\nmin_fastest = 50\n";
const NEEDS: &str =
    "version = 1\n[[add.need]]\nname = 'rest'\n[[add.object]]\nname = 'bed'\nat = [3, 2]\nmeets.rest = 1\n";

pub fn yard() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("yard.tmx", YARD);
    sandbox
}

fn json_of(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.end_with(0, &format!("{arguments} --json")).0).unwrap()
}

#[test]
fn every_command_opens_a_map_and_gives_its_account_on_standard_error() {
    let sandbox = yard();
    sandbox.write("route.json", r#"{"points": [[1.5, 4.5, 0], [2.5, 4.5, 1]]}"#);
    sandbox
        .write("plays/wait.toml", "version = 1\nlevel = '../yard.tmx'\nduration = 1\nsteps = [{ wait = 1 }]");
    sandbox.write("needs.toml", NEEDS);
    for command in [
        "analyze yard.tmx --verdict-only",
        "check yard.tmx",
        "tune yard.tmx --list",
        "simulate yard.tmx --route route.json",
        "simulate yard.tmx --route route.json --react",
        "simulate plays/wait.toml",
        "path yard.tmx",
        "seek yard.tmx --mapping needs.toml",
        "tactics yard.tmx",
    ] {
        let (out, account) = sandbox.end_with(0, &format!("{command} --json --editor-coordinates"));
        assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["version"], 1, "{command}");
        assert_says(&account, &["yard.tmx as Tiled", "Found", "Left out", "flowerpot"]);
    }
}

#[test]
fn the_nearest_usual_mapping_is_used_unless_another_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("game/maps/yard.tmx", YARD.replace("player", "pawn"));
    sandbox.write("sneakpath-mapping.toml", "not TOML");
    sandbox.write("game/sneakpath-mapping.toml", PAWN);
    sandbox.write("other.toml", "version = 1");
    let account = sandbox.end_with(0, "check game/maps/yard.tmx").1.replace('\\', "/");
    assert_says(&account, &["the mapping found at game/sneakpath-mapping.toml"]);
    assert_says(&sandbox.refuse("analyze game/maps/yard.tmx --mapping other.toml"), &["start", "pawn"]);
    assert_says(
        &sandbox.refuse("analyze game/maps/yard.tmx --mapping gone.toml"),
        &["gone.toml", "cannot read"],
    );
    sandbox.write("game/maps/sneakpath-mapping.toml", "version = 1");
    assert_says(&sandbox.refuse("analyze game/maps/yard.tmx"), &["the mapping found at"]);
}

#[test]
fn a_map_with_no_start_gets_its_names_listed_and_a_starter_mapping() {
    let sandbox = Sandbox::new();
    sandbox.write("yard.tmx", YARD.replace("player", "pawn"));
    sandbox.write("play.toml", "version = 1\nlevel = 'yard.tmx'");
    for command in ["analyze yard.tmx", "import yard.tmx --out yard.toml", "simulate play.toml"] {
        assert_says(
            &sandbox.refuse(command),
            &["yard.tmx", "Things", "pawn", "flowerpot", "\nversion = 1\n"],
        );
    }
    assert_eq!(sandbox.list("."), ["play.toml", "yard.tmx"]);
    let error = sandbox.refuse("analyze yard.tmx");
    sandbox.write("sneakpath-mapping.toml", error.split_once("beside the map:\n").unwrap().1);
    assert_eq!(json_of(&sandbox, "analyze yard.tmx --verdict-only")["verdict"], "sneakable");
}

#[test]
fn routes_gain_the_editors_points_and_keep_their_own() {
    let sandbox = yard();
    let metres = json_of(&sandbox, "analyze yard.tmx --verdict-only");
    let mut both = json_of(&sandbox, "analyze yard.tmx --verdict-only --editor-coordinates");
    sandbox.write("route.json", both.to_string());
    assert_eq!(json_of(&sandbox, "simulate yard.tmx --route route.json")["finished"], true);
    let pixels = both["fastest"].as_object_mut().unwrap().remove("editor_points").unwrap();
    assert_eq!(both["fastest"], metres["fastest"]);
    let [pixels, points]: [Vec<[f64; 3]>; 2] =
        [pixels, metres["fastest"]["points"].clone()].map(|list| serde_json::from_value(list).unwrap());
    assert_eq!((pixels[0], pixels.len()), ([24.0, 24.0, 0.0], points.len()));
    for (pixel, [x, y, t]) in pixels.iter().zip(points) {
        assert!((pixel[0] - 16.0 * x).abs() + (pixel[1] - 16.0 * (6.0 - y)).abs() < 1e-5 && pixel[2] == t);
    }
}

#[test]
fn summaries_tell_the_editors_places_and_leave_names_alone() {
    let sandbox = yard();
    assert_says(&sandbox.end_with(0, "path yard.tmx").0, &["from [1.5, 4.5] to [10.5, 4.5]"]);
    assert_says(
        &sandbox.end_with(0, "path yard.tmx --editor-coordinates").0,
        &["from [24, 24] to [168, 24]"],
    );
    let guard = r#"<object id="4" name="post (1, 2)" type="guard" x="168" y="40"><properties>
        <property name="angle" value="360"/><property name="range" value="3"/></properties><point/></object>"#;
    sandbox.write("yard.tmx", YARD.replace("</objectgroup>", &format!("{guard}</objectgroup>")));
    let command = "analyze yard.tmx --verdict-only --horizon 8 --editor-coordinates";
    let at: [f64; 2] =
        serde_json::from_value(json_of(&sandbox, command)["obstacle"]["editor_at"].clone()).unwrap();
    let summary = sandbox.end_with(0, command).0.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_says(&summary, &["\"post (1, 2)\""]);
    let place = |part: &str| serde_json::from_str::<[f64; 2]>(&format!("[{}]", part.split_once(')')?.0)).ok();
    let mut places = summary.split('(').filter_map(place);
    assert!(places.any(|[x, y]| (x - at[0]).abs() < 2.0 && (y - at[1]).abs() < 2.0), "{at:?} {summary}");
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    let sandbox = yard();
    sandbox.write("level.toml", HALL);
    sandbox.write("play.toml", "version = 1\nlevel = 'level.toml'");
    for flag in ["--editor-coordinates", "--mapping m.toml", "--level one"] {
        let fix = format!("leave out {}", flag.split(' ').next().unwrap());
        for command in ["analyze level.toml", "simulate play.toml"] {
            assert_says(
                &sandbox.refuse(&format!("{command} {flag}")),
                &["level.toml is a native level", &fix],
            );
        }
        assert_says(&sandbox.refuse(&format!("path a.map --scen a.scen {flag}")), &["cannot be used with"]);
    }
    assert_says(&sandbox.refuse("analyze yard.tmx --level one"), &["holds one level", "LDtk"]);
}

#[test]
fn a_file_that_only_goes_with_a_map_is_named_for_what_it_is() {
    let sandbox = yard();
    for (file, phrase) in [("a.TSX", "tileset"), ("a.tx", "template"), ("a.blend", "export it")] {
        sandbox.write(file, "<tileset/>");
        assert_says(&sandbox.refuse(&format!("analyze {file}")), &[file, phrase]);
    }
    assert_says(&sandbox.refuse("simulate yard.tmx"), &["not a scenario", "--route"]);
}

#[test]
fn a_moving_ai_map_takes_its_ends_from_a_mapping() {
    let sandbox = Sandbox::new();
    sandbox.write("grid.map", GRID);
    sandbox.write("ends.toml", ENDS);
    let route = &json_of(
        &sandbox,
        "analyze grid.map --mapping ends.toml --verdict-only --editor-coordinates",
    )["fastest"];
    assert_eq!(route["editor_points"][0], json!([0.5, 0.5, 0.0]));
    assert!(route["editor_points"].as_array().unwrap().iter().any(|point| point[1].as_f64() > Some(2.0)));
    assert_eq!(json_of(&sandbox, "path grid.map --mapping ends.toml")["from"], json!([0.5, 2.5, 0.0]));
    assert_says(
        &sandbox.refuse("path grid.map --from 0,0 --to 4,0 --mapping ends.toml"),
        &["does not go with"],
    );
}

#[test]
fn a_folder_gives_its_maps_and_none_of_the_files_round_them() {
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("hall.toml", HALL),
        ("yard.TMX", YARD),
        ("yard.xml", YARD),
        ("cut.json", r#"{"height": 6, "infinite": false, "layers": [{"data": [0, 0"#),
        ("sneakpath-mapping.toml", HASTE),
        ("ends.toml", ENDS),
        ("tiles.tsx", "<tileset/>"),
        ("tiles.xml", r#"<tileset tilewidth="16"/>"#),
        ("tiles.json", r#"{"type": "tileset", "tilewidth": 16}"#),
        ("guard.tx", "<template/>"),
        ("list.json", r#"["layers", "infinite"]"#),
        ("world/one.ldtkl", "{}"),
        ("game.js.map", r#"{"version": 3}"#),
    ] {
        sandbox.write(&format!("game/{name}"), text);
    }
    let (out, error) = sandbox.end_with(2, "check game --json --editor-coordinates --out shots");
    let results: Value = serde_json::from_str(&out.replace("\\\\", "/")).unwrap();
    let files: Vec<_> = results["levels"].as_array().unwrap().iter().map(|level| &level["file"]).collect();
    assert_eq!(files, ["game/cut.json", "game/hall.toml", "game/yard.TMX", "game/yard.xml"]);
    assert_eq!(results["skipped"], json!(["game/ends.toml", "game/sneakpath-mapping.toml"]));
    assert_eq!(
        results["counts"],
        json!({ "passed": 0, "broken": 2, "undecided": 0, "errors": 1 }),
        "{error}"
    );
    let written: Value = serde_json::from_slice(&sandbox.read("shots/yard/rule-1.json")).unwrap();
    assert_eq!(written["editor_points"][0], json!([24.0, 24.0, 0.0]));
    assert_eq!(written, results["levels"][2]["rules"][0]["route"]);
}
