//! The scenario files that `simulate` takes, and those that it refuses.

use crate::play::{HOUSE, scenario};
use crate::sandbox::*;

#[test]
fn a_step_that_is_wrong_or_impossible_is_refused_at_its_line() {
    let cases = [
        ("{ og = [2, 2] }", "did you mean `go`?"),
        ("{ }", "has no action"),
        ("{ wait = 1, fire = true }", "both `wait` and `fire`"),
        ("{ wait = 1, range = 3 }", "`range` does not go with `wait`"),
        ("{ wait = -1 }", "use 0 to 1800"),
        ("{ steer = 90 }", "has no `seconds`"),
        ("{ wait = 1, stay = false }", "`stay` does not go with `wait`"),
        ("{ take_link = 'lift' }", "has no link \"lift\""),
        ("{ leave = false }", "does nothing"),
        ("{ stance = 'crouhc' }", "did you mean `crouch`?"),
        ("{ take_down = 'sentri' }", "did you mean `sentry`?"),
        ("{ open = 'Porch' }", "did you mean `porch`?"),
        ("{ switch_off = 'lump' }", "did you mean `lamp`?"),
        ("{ go = [15, 2], floor = 'lofts' }", "did you mean `loft`?"),
        ("{ go = [5, 2], floor = 'loft' }", "not on that floor"),
        ("{ go = [41, 2] }", "outside the level's bounds"),
        ("{ break_window = [3, 3] }", "no window within 2 m"),
        ("{ leave = true }, { fire = true }", "already left"),
        ("{ shoot = 'sentry' }, { shoot = 'sentry' }", "an earlier step"),
        ("{ go = [10.2, 4.5] }", "no room to stand at [10.2, 4.5]"),
        ("{ go = [32, 1], floor = 'ledge' }", "no way to [32.0, 1.0] on \"ledge\""),
        ("{ open = 'porch' }", "at 1.0 s, with the player at [1.0, 2.0], the door is 8.7 m away"),
        ("{ take_down = true, patience = 0 }", "\"sentry\" is 29.6 m away"),
        ("{ open_window = [10, 7] }", "too far to reach"),
        ("{ throw = [39, 2] }", "38.0 m away, and a throw carries 30 m"),
        ("{ take_down = 'sentry', patience = 1 }", "29.6 m away at [30.0, 8.0], after a wait of 1 s"),
        ("{ shoot = 'sentry', patience = 0 }", "behind something"),
    ];
    for (step, phrase) in cases {
        let sandbox = scenario(HOUSE, &format!("{{ wait = 1 }},\n{step}"));
        assert_says(&sandbox.refuse("simulate play.toml"), &["error: play.toml:5:", step, phrase, "fix: "]);
        assert_eq!(sandbox.list("."), ["level.toml", "play.toml"]);
    }
}

#[test]
fn a_bad_head_is_refused_and_a_fault_in_another_file_is_shown_there() {
    let many = format!("version = 1\nlevel = 'level.toml'\nsteps = [{}]", "{ wait = 0 },".repeat(20_001));
    let cases = [
        ("level = 'level.toml'", "has no `version`"),
        ("version = 2\nnovel = 1", "install a newer"),
        ("version = 1", "has no `level`"),
        ("version = 1\nlevel = 'gone.toml'", "play.toml:2:9: \"gone.toml\""),
        ("version = 1\nlevel = 'broken.toml'", "broken.toml:1:"),
        ("version = 1\nlevel = 'level.toml'\nplaybook = 'broken.toml'", "broken.toml:1:"),
        ("version = 1\nlevel = 'level.toml'\nduration = 1801", "use 0.1 to 1800"),
        ("version = 1\nlevel = 'level.toml'\nstart = [10.2, 4]", "play.toml:3:9: the player has no room"),
        ("version = 1\nlevel = 'level.toml'\nstart = 'mian'", "did you mean `main`?"),
        ("version = 1\nlevel = 'level.toml'\nstart_time = -1", "play.toml:3:14: this number is out of range"),
        ("version = 1\nlevel = 'level.toml'\ndifficulty = 'harsh'", "play.toml:3:14:"),
        (&many, "20000 steps"),
        (HOUSE, "--route"),
    ];
    let sandbox = Sandbox::with_level(HOUSE);
    sandbox.write("broken.toml", "version = = 1");
    for (text, phrase) in cases {
        sandbox.write("play.toml", text);
        assert_says(&sandbox.refuse("simulate play.toml"), &[phrase]);
    }
}

#[test]
fn a_scenario_is_read_however_it_was_saved_and_finds_its_level_from_its_own_folder() {
    let sandbox = scenario(HOUSE, "{ switch_off = 'lamp' }");
    let expected = sandbox.succeed("simulate play.toml --json");
    let text = "\u{feff}Version = 1\r\nLevel = '..\\level.toml'\r\n[[Steps]]\r\nSwitch-Off = 'lamp'\r\n";
    std::fs::create_dir(sandbox.path("act")).unwrap();
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        sandbox.write("act/play.toml", bytes);
        assert_eq!(sandbox.succeed("simulate act/play.toml --json"), expected);
    }
}
