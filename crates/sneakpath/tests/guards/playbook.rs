//! The playbook file.

use sneakpath::guards::{GuardEventKind, Playbook, Stage, Task};

use crate::scenes::*;

const V1: &str = include_str!("fixtures/playbook-v1.toml");

#[test]
fn a_version_1_playbook_loads_and_no_english_leaks_through_it() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/guards/fixtures/playbook-v1.toml");
    let guards = post("LÉO", [10.0, 10.0], 0.0) + &post("zoé", [7.0, 10.0], 0.0);
    let mut scene = Scene::with_playbook(&guards, Playbook::load(path).unwrap());
    scene.run(10.0);
    assert_eq!(scene.lines(), ["zoé: Un café ?", "LÉO: Jamais la nuit.", "LÉO: Ça m'empêche de dormir."]);
    let thrown = scene.now();
    scene.throw([14.0, 10.0], 6.0);
    scene.until(5.0, |scene| scene.task("LÉO") == Task::Investigate);
    assert!((2.0..2.6).contains(&(scene.now() - thrown)), "it pauses for 2 s after reacting");
    let is_keyed = |kind: &GuardEventKind| matches!(kind, GuardEventKind::Said { key: Some(key), tier: Some(1), seconds: 1.5, .. } if key == "qui-va-la");
    assert!(scene.did("LÉO").any(is_keyed));
    scene.until(40.0, Scene::is_settled);
    let player = scene.player([13.0, 10.0]);
    scene.run(15.0);
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.run(100.0);
    assert!(scene.stages("zoé").contains(&Stage::Combat));
    assert!(scene.script().iter().all(|line| V1.contains(line.2)), "{:?}", scene.lines());
}

#[test]
fn a_file_may_be_saved_and_spelt_as_people_do() {
    let windows = format!("\u{feff}{}", V1.replace('\n', "\r\n"));
    let shouted =
        V1.replace("[[bark]]", "[[Bark]]").replace("break_out", "Break-Out").replace("\"calm\"", "\"Calm\"");
    let wrapped = V1.replace("\"Jamais la nuit.\"", "\"\"\"\nJamais\n  la nuit.\"\"\"");
    for text in [windows, shouted, wrapped] {
        assert_eq!(Playbook::from_toml(&text).unwrap(), Playbook::from_toml(V1).unwrap());
    }
}

#[test]
fn a_copy_of_the_built_in_file_changes_nothing() {
    assert_eq!(Playbook::from_toml(Playbook::BUILT_IN).unwrap(), Playbook::default());
    assert_eq!(Playbook::from_toml("version = 1").unwrap(), Playbook::default());
}

#[test]
fn every_error_points_at_its_line_and_says_the_fix() {
    let long = format!("[[bark]]\nmoment = 'go'\nlines = ['{}']", "a".repeat(501));
    let cases = [
        ("[tuning]\npuase = 1", 3, "did you mean `pause`"),
        ("[tuning]\n\nsearch_time = -1", 4, "1 to 3600 seconds"),
        ("[tuning]\nearshot = nan", 3, "ordinary number"),
        ("[tuning]\nhunters = 1.5", 3, "whole number from 1"),
        ("[[archetype]]\nname = 'a'\nbased_on = 'haevy'", 4, "did you mean `heavy`"),
        ("[[archetype]]\nname = 'a'\n[[archetype]]\nname = 'A'", 5, "rename"),
        ("[[archetype]]\nname = 'a'\nspeed = 0", 4, "0.1 to 100"),
        ("built_in = ['bark']", 2, "did you mean `barks`"),
        ("[cooldown]\nshuot = 3", 3, "did you mean `shout`"),
        ("[[bark]]\nlines = ['Hm']", 2, "add `moment"),
        ("[[bark]]\nmoment = 'go'", 2, "add `lines"),
        ("[bark]\nmoment = 'go'", 2, "double brackets"),
        ("[[bark]]\nmoment = 'go'\ncause = [\n'noise',\n'steps']", 6, "did you mean `footsteps`"),
        ("[[bark]]\nmoment = 'go'\nstate = []", 4, "leave it out"),
        ("[[bark]]\nmoment = 'go'\ntier = 4", 4, "from 1 to 3"),
        ("[[bark]]\nmoment = 'go'\nlines = 'Hm'", 4, "square brackets"),
        ("[[bark]]\nmoment = 'go'\nlines = [\n'Hm',\n' ']", 6, "write something"),
        ("[[bark]]\nmoment = 'go'\nlines = [\n'Hm'\n'Ha']", 6, "every bracket closed"),
        ("[[bark]]\nmoment = 'go'\nlines = ['On the {place}']", 4, "in an exchange"),
        ("[[bark]]\nmoment = 'go'\nlines = [{ text = 'Hm', seconds = 0 }]", 4, "0.1 to 60"),
        ("[[bark]]\nmoment = 'go'\nlines = [{ text = 'Hm', by = 2 }]", 4, "`text`"),
        (&long, 4, "split it"),
        ("[[exchange]]\ntopic = 'flnak'", 3, "did you mean `flank`"),
        ("[[exchange]]\ntopic = 'flank'\nlines = ['Go',\n'{plaec}']", 5, "`{place}`"),
        ("[places]\nrooftop = 3", 3, "quotes"),
        ("[[conversation]]\nlines = ['Hm']", 2, "add `name"),
        ("[[conversation]]\nname = 'a'\nbetween = ['bo', 'Bo']", 4, "[\"anna\", \"bo\"]"),
        ("[[conversation]]\nname = 'a'\nlines = ['Hm',\n{ by = 3, text = 'Ha' }]", 5, "from 1 to 2"),
        ("[[conversation]]\nname = 'a'\nlines = []\nrejoin = [3]", 5, "quotes"),
    ];
    for (text, line, fix) in cases {
        let error = Playbook::from_toml(&format!("version = 1\n{text}")).unwrap_err();
        assert_eq!(error.position().map(|at| at.0), Some(line), "{error}");
        assert!(error.fix().contains(fix), "{error}");
    }
    assert!(Playbook::from_toml("version = 2\nnew = 1").unwrap_err().fix().contains("newer"));
    assert!(Playbook::from_toml("").unwrap_err().fix().contains("version = 1"));
    assert!(Playbook::load("nowhere.toml").unwrap_err().to_string().contains("nowhere.toml"));
}

#[test]
fn a_playbook_cut_off_anywhere_loads_or_points_at_a_line() {
    for (end, _) in V1.char_indices().step_by(23) {
        assert!(Playbook::from_toml(&V1[..end]).err().is_none_or(|error| error.position().is_some()));
    }
}

#[test]
fn a_new_playbook_changes_the_guards_who_are_already_there() {
    let mut scene = Scene::new(&post("anna", [10.0, 10.0], 0.0));
    scene.run(1.0);
    let rooted = "version = 1\narchetype = [{ name = 'GUARD', moves = false, talks = false }]";
    scene.guards.set_playbook(Playbook::from_toml(rooted).unwrap());
    scene.throw([14.0, 10.0], 10.0);
    scene.run(10.0);
    assert_eq!(scene.stages("anna").first(), Some(&Stage::Suspicious));
    assert_eq!((scene.at("anna"), scene.lines()), ([10.0, 10.0, 0.0], vec![]));
}
