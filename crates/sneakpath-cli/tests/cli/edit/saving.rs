use serde_json::{Value, json};

use super::Server;
use crate::sandbox::{HALL, Sandbox, assert_says};

fn titled(title: &str) -> String {
    HALL.replacen('\n', &format!("\nname = \"{title}\"\n"), 1)
}

#[track_caller]
fn assert_refused(answer: &Value, said: &str) {
    assert_says(answer["problem"]["message"].as_str().unwrap_or_default(), &[said]);
}

#[test]
fn a_save_keeps_the_encoding_and_line_ends() {
    let notepad = |text: &str| -> Vec<u8> {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let sandbox = Sandbox::with_level(notepad(HALL));
    let server = Server::start(&sandbox, "level.toml --port 0");
    let saved = server.save(&server.retitled("Café"));
    assert_eq!(sandbox.read("level.toml"), notepad(&titled("Café")));
    assert_eq!(saved["revision"], server.get("file")["revision"]);
    assert_eq!(sandbox.list(""), ["level.toml"]);
}

#[test]
fn a_save_replaces_only_the_revision_that_it_names() {
    let sandbox = Sandbox::with_level(HALL);
    let server = Server::start(&sandbox, "level.toml --port 0");
    let mut mine = server.retitled("mine");
    sandbox.write("level.toml", titled("theirs"));
    let conflict = server.save(&mine)["conflict"].clone();
    assert_eq!(sandbox.read("level.toml"), titled("theirs").as_bytes());
    mine["revision"] = conflict;
    server.save(&mine);
    assert_eq!(sandbox.read("level.toml"), titled("mine").as_bytes());
    mine["name"] = json!("other.toml");
    assert_refused(&server.save(&mine), "has a file already");
}

#[test]
fn a_faulty_level_is_saved_unless_it_could_not_be_opened_again() {
    let sandbox = Sandbox::with_level(HALL);
    let server = Server::start(&sandbox, "level.toml --port 0");
    let mut draft = server.retitled("a");
    draft["level"]["player"]["start"] = json!("here");
    assert_refused(&server.save(&draft), "`start` needs a list");
    assert_eq!(sandbox.read("level.toml"), HALL.as_bytes());
    draft["level"]["player"]["start"] = json!([-5, 3]);
    server.save(&draft);
    let file = server.get("file");
    assert_eq!(file["level"], draft["level"]);
    assert_says(file["fault"].as_str().unwrap(), &["level.toml:4:", "fix:"]);
}

#[test]
fn a_path_that_does_not_exist_is_a_new_level() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "act-1/new.toml --port 0");
    let draft = server.retitled("Yard");
    assert!(sandbox.list("").is_empty());
    server.save(&draft);
    assert_eq!(sneakpath::Level::load(sandbox.path("act-1/new.toml")).unwrap().def().name, "Yard");
}

#[test]
fn a_new_name_is_a_plain_one_that_is_free() {
    let sandbox = Sandbox::new();
    sandbox.write("here/taken.toml", "mine");
    let server = Server::start(&sandbox, "--port 0");
    let examples = server.get("examples");
    let mut manor = examples.as_array().unwrap().iter().find(|own| own["name"] == "manor").unwrap().clone();
    let outside = sandbox.path("here/new.toml").display().to_string();
    sandbox.write("taken.toml", "mine");
    for (name, said) in [
        ("here/new", "not a plain"),
        ("here/../new", "not a plain"),
        ("here\\new", "not a plain"),
        (&outside, "not a plain"),
        (".hidden", "not a plain"),
        ("", "not a plain"),
        ("NUL.toml", "reserved"),
        ("manor-senses", "its profile file"),
        ("taken", "already exists"),
    ] {
        manor["name"] = name.into();
        assert_refused(&server.save(&manor), said);
    }
    manor["name"] = json!("house");
    server.save(&manor);
    assert_eq!(sandbox.list(""), ["here", "house.toml", "manor-senses.toml", "taken.toml"]);
    assert_eq!((sandbox.read("taken.toml"), sandbox.list("here").len()), (b"mine".to_vec(), 1));
    assert_eq!(sandbox.read("house.toml"), include_bytes!("../../../levels/manor.toml"));
    assert_eq!(server.get("file")["fault"], Value::Null);
}

#[cfg(unix)]
#[test]
fn a_save_swaps_in_a_whole_file_and_keeps_links_and_permissions() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = Sandbox::new();
    let real = sandbox.path("real/hall.toml");
    sandbox.write("real/hall.toml", HALL);
    symlink("real/hall.toml", sandbox.path("level.toml")).unwrap();
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    let (old, server) = (fs::File::open(&real).unwrap(), Server::start(&sandbox, "level.toml --port 0"));
    server.save(&server.retitled("a"));
    assert_eq!(sandbox.read("real/hall.toml"), titled("a").as_bytes());
    assert!(sandbox.path("level.toml").is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    // The old file was never written to, so a kill at any moment would have left it whole.
    assert_eq!(std::io::read_to_string(old).unwrap(), HALL);

    fs::set_permissions(&real, Permissions::from_mode(0o440)).unwrap();
    assert_refused(&server.save(&server.retitled("b")), "read-only");
}
