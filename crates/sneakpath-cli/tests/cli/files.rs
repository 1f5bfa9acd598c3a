//! Which files `analyze` writes, and where.

use std::fs;

use sneakpath_studio::Picture;

use crate::sandbox::*;

fn every_file() -> Vec<&'static str> {
    let mut names: Vec<_> = Picture::ALL.iter().map(|picture| picture.file_name()).collect();
    names.push("analysis.json");
    names.sort_unstable();
    names
}

#[test]
fn by_default_they_go_to_a_folder_named_after_the_level() {
    for (level, verdict) in [(zoned_hall(), "sneakable"), (guarded_hall(), "impossible")] {
        let sandbox = Sandbox::new();
        sandbox.write("keep.v2.toml", level);
        let summary = sandbox.succeed("analyze keep.v2.toml --routes 5");
        // With no route there are no answers to draw.
        let answers = ["families.png", "slack.png", "risk.png", "places.png", "caught.png"];
        let mut files = every_file();
        files.retain(|name| verdict == "sneakable" || !answers.contains(name));
        assert_eq!(sandbox.list("sneakpath-out/keep.v2"), files);
        for name in files {
            assert_says(&summary, &[name]);
            let bytes = sandbox.read(&format!("sneakpath-out/keep.v2/{name}"));
            match name.rsplit('.').next().unwrap() {
                "png" => assert!(bytes.starts_with(b"\x89PNG\r\n")),
                "gif" => assert!(bytes.starts_with(b"GIF89a")),
                "html" => assert!(bytes.starts_with(b"<!doctype html>")),
                _ => assert_eq!(
                    serde_json::from_slice::<serde_json::Value>(&bytes).unwrap()["verdict"],
                    verdict
                ),
            }
        }
    }
}

#[test]
fn json_and_verdict_only_write_nothing_unless_asked() {
    let sandbox = Sandbox::with_level(HALL);
    sandbox.succeed("analyze level.toml --json");
    sandbox.succeed("analyze level.toml --verdict-only");
    assert_eq!(sandbox.list("."), ["level.toml"]);

    let printed = sandbox.succeed("analyze level.toml --json --routes 5 --out a/b");
    assert_eq!(sandbox.list("a/b"), every_file());
    assert_eq!(sandbox.read("a/b/analysis.json"), printed.as_bytes());
}

#[test]
fn verdict_only_removes_an_earlier_runs_pictures_and_nothing_else() {
    let sandbox = Sandbox::with_level(HALL);
    sandbox.succeed("analyze level.toml --routes 5 --out out");
    sandbox.write("out/notes.txt", "mine");
    sandbox.succeed("analyze level.toml --verdict-only --out out");
    assert_eq!(sandbox.list("out"), ["analysis.json", "notes.txt", "routes.png"]);

    // No run has been here, so a file that happens to have a picture's name is the user's.
    sandbox.write(Picture::Heat.file_name(), "mine");
    sandbox.succeed("analyze level.toml --verdict-only --out .");
    assert_eq!(sandbox.read(Picture::Heat.file_name()), b"mine");
}

#[test]
fn pictures_are_the_same_on_any_thread_count_and_at_changes_the_timed_ones() {
    let sandbox = Sandbox::new();
    sandbox.succeed("new level.toml");
    for flags in ["--out one --threads 1 --at 2", "--out five --threads 5 --at 2", "--out later --at 6"] {
        sandbox.succeed(&format!("analyze level.toml --routes 10 --horizon 20 {flags}"));
    }
    for &picture in Picture::ALL {
        let name = picture.file_name();
        let [one, five, later] =
            ["one", "five", "later"].map(|folder| sandbox.read(&format!("{folder}/{name}")));
        assert!(one == five, "{name}");
        assert_eq!(one != later, matches!(picture, Picture::HeatAt | Picture::SafeSpots), "{name}");
    }
}

#[test]
fn an_unwritable_folder_is_reported_before_the_analysis() {
    let sandbox = Sandbox::with_level(HALL);
    fs::create_dir_all(sandbox.path("taken/routes.png")).unwrap();
    for out in ["level.toml", "level.toml/below", "taken"] {
        // The analysis would refuse the unknown zone, had it begun.
        let message = sandbox.refuse(&format!("analyze level.toml --avoid nowhere --out {out}"));
        assert_says(&message, &["cannot write", out, "--out"]);
    }
    assert_eq!(sandbox.read("level.toml"), HALL.as_bytes());
}

#[test]
fn they_have_the_permissions_of_any_other_new_file() {
    let sandbox = Sandbox::with_level(HALL);
    sandbox.succeed("analyze level.toml --verdict-only --out out");
    let permissions = |name| fs::metadata(sandbox.path(name)).unwrap().permissions();
    assert_eq!(permissions("out/analysis.json"), permissions("level.toml"));
}
