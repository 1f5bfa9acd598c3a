//! `sneakpath import`.

use std::path::Path;

use serde_json::Value;
use sneakpath::Level;
use sneakpath_import::{Options, import};

use crate::maps::{YARD, yard};
use crate::sandbox::{Sandbox, assert_says};

#[test]
fn every_example_is_written_as_a_level_that_reads_back_equal() {
    let (sandbox, mut count) = (Sandbox::new(), 0);
    for format in ["tiled", "ldtk", "gltf"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(format);
        for file in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if ["tmx", "tmj", "ldtk", "gltf", "glb"]
                .iter()
                .any(|ending| file.extension() == Some(ending.as_ref()))
            {
                let output =
                    sandbox.command("import --force --out new/level.toml").arg(&file).output().unwrap();
                assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
                let direct = import(&file, &Options::default()).unwrap().level;
                assert_eq!(Level::load(sandbox.path("new/level.toml")).unwrap().def(), direct.def());
                count += 1;
            }
        }
    }
    assert!(count >= 3, "{count}");
}

#[test]
fn a_level_of_a_project_is_chosen_by_name() {
    let sandbox = Sandbox::new();
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/ldtk/archive.ldtk");
    sandbox.write("game.ldtk", std::fs::read(project).unwrap());
    sandbox.end_with(0, "import game.ldtk --level yard --out level.toml");
    assert_eq!(Level::load(sandbox.path("level.toml")).unwrap().def().name, "Yard");
    assert_says(&sandbox.refuse("analyze game.ldtk --level Yarb"), &["game.ldtk", "did you mean `Yard`"]);
    sandbox.end_with(0, "tactics game.ldtk --level Yard");
    assert!(sandbox.path("sneakpath-out/game-yard/tactics.json").is_file());
}

#[test]
fn a_file_is_replaced_only_when_asked_and_never_by_a_failure() {
    let sandbox = yard();
    sandbox.write("level.toml", "mine");
    assert_says(
        &sandbox.refuse("import yard.tmx --out level.toml"),
        &["level.toml already exists", "--force"],
    );
    sandbox.write("cut.tmx", &YARD[..400]);
    assert_says(&sandbox.refuse("import cut.tmx --out level.toml --force"), &["cut.tmx"]);
    assert_says(&sandbox.refuse("import yard.tmx --out level.toml/a.toml"), &["cannot write"]);
    assert_says(&sandbox.refuse("import level.toml --out other.toml"), &["level.toml", ".tmx"]);
    assert_eq!(sandbox.read("level.toml"), b"mine");
    let (out, account) = sandbox.end_with(0, "import yard.tmx --out level.toml --force");
    assert_eq!(out, "Wrote level.toml. Next: sneakpath analyze level.toml\n");
    assert_says(&account, &["Found", "flowerpot"]);
    assert_eq!(sandbox.analysis("--verdict-only")["verdict"], "sneakable");
    assert_eq!(sandbox.list("."), ["cut.tmx", "level.toml", "yard.tmx"]);
}

/// A map, its mapping and its profiles, each in a folder of its own.
fn game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("maps/yard.tmx", YARD);
    sandbox.write("maps/tiles.tsx", "<tileset/>");
    sandbox.write("setup/game.toml", "version = 1\nadd.profiles = 'ai\\senses.toml'");
    sandbox.write("setup/ai/senses.toml", "version = 1");
    sandbox
}

#[test]
fn no_input_is_overwritten_even_by_force() {
    let sandbox = game();
    for input in ["maps/yard.tmx", "maps/tiles.tsx", "setup/game.toml", "setup/ai/senses.toml"] {
        let before = sandbox.read(input);
        for out in [input.to_owned(), format!("new/../{input}")] {
            let command = format!("import maps/yard.tmx --mapping setup/game.toml --force --out {out}");
            assert_says(&sandbox.refuse(&command), &["another name"]);
        }
        assert_eq!(sandbox.read(input), before);
    }
}

#[test]
fn force_replaces_only_a_toml_file_or_a_level() {
    let sandbox = yard();
    sandbox.write("tiles.png", "picture");
    for out in ["tiles.png", "new/../tiles.png"] {
        let command = format!("import yard.tmx --force --out {out}");
        assert_says(&sandbox.refuse(&command), &["is not a level file", "another name"]);
    }
    assert_eq!(sandbox.read("tiles.png"), b"picture");
    sandbox.end_with(0, "import yard.tmx --out yard.level");
    sandbox.end_with(0, "import yard.tmx --out yard.level --force");
}

#[test]
fn paths_are_written_from_the_new_files_folder() {
    let sandbox = game();
    sandbox.end_with(0, "import maps/yard.tmx --mapping setup/game.toml --out built/levels/yard.toml");
    let level = Level::load(sandbox.path("built/levels/yard.toml")).unwrap();
    assert_eq!(level.def().profiles.as_deref(), Some("../../setup/ai/senses.toml"));
    let comment =
        "# Imported from the Tiled file ../../maps/yard.tmx, with the mapping ../../setup/game.toml.\n";
    assert!(sandbox.read("built/levels/yard.toml").starts_with(comment.as_bytes()));
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_in_the_comment_and_a_linked_folder_keeps_its_profiles() {
    let sandbox = game();
    sandbox.write("a\nambient=0\r\u{7f}#.tmx", YARD);
    std::os::unix::fs::symlink("setup/ai", sandbox.path("link")).unwrap();
    sandbox.end_with(0, "import a\nambient=0\r\u{7f}#.tmx --mapping setup/game.toml --out link/yard.toml");
    let level = Level::load(sandbox.path("link/yard.toml")).unwrap();
    assert_eq!((level.def().ambient, level.def().profiles.as_deref()), (1.0, Some("senses.toml")));
}

#[test]
fn json_with_a_point_in_every_number_gives_the_same_level() {
    fn as_floats(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.as_f64().into(),
            Value::Array(items) => items.iter_mut().for_each(as_floats),
            Value::Object(keys) => keys.values_mut().for_each(as_floats),
            _ => {}
        }
    }
    let tiled = r#"{"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 8, "tileheight": 8, "tilecount": 1}],
        "layers": [{"type": "tilelayer", "name": "walls", "width": 3, "height": 2, "data": [0, 1, 0, 0, 0, 0]},
            {"type": "objectgroup", "name": "things", "objects": [
                {"id": 1, "type": "player", "x": 4, "y": 4, "point": true},
                {"id": 2, "type": "goal", "x": 20, "y": 4, "point": true}]}]}"#;
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("map.tmj", tiled),
        ("map.ldtk", include_str!("../../../../examples/ldtk/archive.ldtk")),
        ("map.gltf", include_str!("../../../../examples/gltf/warehouse.gltf")),
    ] {
        let mut floats = serde_json::from_str(text).unwrap();
        as_floats(&mut floats);
        let [plain, pointed] = [text.to_owned(), floats.to_string()].map(|text| {
            sandbox.write(name, text);
            import(sandbox.path(name), &Options::default()).unwrap().level
        });
        assert_eq!(plain.def(), pointed.def(), "{name}");
    }
}
