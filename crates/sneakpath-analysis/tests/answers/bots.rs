//! Simulated players, in a corridor with one gap in its watch and on levels with no guards.

use sneakpath::{Level, Profiles};
use sneakpath_analysis::answers::Bots;
use sneakpath_analysis::{Options, analyze};

const CONE: &str = "view = { angle = 40, range = 5 }";
const GRADED: &str = "senses = 'own'";

/// `profile` holds the keys of the profile `own`.
fn level(text: &str, profile: &str) -> Level {
    let profiles = Profiles::from_toml(&format!("version = 1\n[[profile]]\nname = 'own'\n{profile}"));
    Level::from_toml_with(&format!("version = 1\nprofiles = 'senses'\n{text}"), |_| profiles)
        .unwrap_or_else(|error| panic!("{error}"))
}

/// A watcher looks across a corridor, over 2 m of its length, and turns away for `gap` seconds after every 4.
fn corridor(eyes: &str, gap: f64) -> Level {
    let looks = [vec![270; 20], vec![90; (gap / 0.2).round() as usize]].concat();
    let text = format!(
        "bounds = [0, 0, 12, 1]\nplayer = {{ start = [1, 0.5] }}\ngoal = {{ at = [11, 0.5] }}\n\
         analysis = {{ horizon = 12 }}\n[[guard]]\nname = 'watcher'\n{eyes}\nfacing = 270\nturn_speed = 36000\n\
         route = [{{ at = [6, 3.5], wait = 0.2, look = {looks:?} }}]"
    );
    level(&text, "hearing = 0\nshape = [{ cone = [40, 170], range = 5, detect = 0.2 }]")
}

fn simulated(level: &Level, change: impl FnOnce(&mut Options)) -> Option<Bots> {
    let mut options = Options::default();
    (options.answers, options.routes, options.bots) = (true, 6, 100);
    change(&mut options);
    analyze(level, &options).unwrap().answers.unwrap().bots
}

fn successes(bots: &Bots) -> Vec<usize> {
    bots.skills.iter().map(|skill| skill.successes).collect()
}

fn assert_success_falls(eyes: &str, gaps: [f64; 3]) {
    let [wide, middling, narrow] =
        gaps.map(|gap| successes(&simulated(&corridor(eyes, gap), |_| {}).unwrap()));
    let all = format!("{wide:?} {middling:?} {narrow:?}");
    for by_skill in [&wide, &middling, &narrow] {
        assert!(by_skill.is_sorted_by(|a, b| a >= b), "{all}");
    }
    assert!(narrow.is_sorted_by(|a, b| a > b), "{all}");
    assert!((0..3).all(|skill| wide[skill] >= middling[skill] && middling[skill] >= narrow[skill]), "{all}");
    assert!(wide[2] > middling[2] && middling[2] > narrow[2], "{all}");
    // The wide gap leaves over 3 s to spare, and an expert is never 0.5 s out.
    assert_eq!(wide[0], 100, "{all}");
}

#[test]
fn success_falls_with_skill_and_with_slack_on_a_plain_level() {
    assert_success_falls(CONE, [4.0, 2.0, 1.2]);
}

#[test]
fn success_falls_with_skill_and_with_slack_on_a_graded_level() {
    assert_success_falls(GRADED, [4.0, 2.4, 2.0]);
}

#[test]
fn bots_are_caught_in_the_beam_while_it_is_on() {
    for (eyes, gap) in [(CONE, 1.2), (GRADED, 2.0)] {
        let bots = simulated(&corridor(eyes, gap), |_| {}).unwrap();
        assert!(bots.skills[2].catches.len() > 20);
        for skill in &bots.skills {
            assert_eq!(skill.successes + skill.catches.len(), 100);
            for catch in &skill.catches {
                // The beam reaches 3.2 tan 20° = 1.17 m to each side, and a meter fills within 0.6 m.
                // It also sweeps the corridor as it turns, at each end of the gap.
                let [x, y, _] = catch.at;
                let is_swept = [4.0, 4.0 + gap].iter().any(|turn| (catch.time - turn).abs() < 0.02);
                assert!((is_swept || (x - 6.0).abs() < 2.0) && (0.299..=0.701).contains(&y), "{catch:?}");
                assert!(!(4.3..3.95 + gap).contains(&catch.time) && catch.guard == "watcher", "{catch:?}");
                // Nobody gets there faster than the player can.
                assert!(catch.time >= (x - 1.0) / 3.0 - 0.001, "{catch:?}");
            }
        }
    }
}

#[test]
fn a_guard_who_is_only_suspicious_has_caught_nobody() {
    // A walk through the 2.2 m of the beam takes 0.73 s, and this guard is suspicious at 0.8 s and certain at 40.
    let text = "bounds = [0, 0, 12, 1]\nplayer = { start = [1, 0.5] }\ngoal = { at = [11, 0.5] }\n\
                [[guard]]\nname = 'g'\nsenses = 'own'\nfacing = 270\nroute = [{ at = [6, 3.5] }]";
    let profile =
        "hearing = 0\nthresholds = [0.02, 0.65, 1]\nshape = [{ cone = [40, 170], range = 5, detect = 40 }]";
    let bots = simulated(&level(text, profile), |_| {}).unwrap();
    assert_eq!(successes(&bots), [100; 3]);
    assert!(bots.skills[2].unnoticed < bots.skills[0].unnoticed, "{:?}", bots.skills);
}

#[test]
fn a_suspicious_guard_turns_and_catches_where_its_post_never_looks() {
    // Suspicious at 0.8 s and certain at 2, which is longer than any bot takes to cross the beam.
    let text = "bounds = [0, 0, 30, 1]\nplayer = { start = [1, 0.5] }\ngoal = { at = [29, 0.5] }\n\
                [[guard]]\nname = 'g'\nsenses = 'own'\nfacing = 270\nroute = [{ at = [6, 3.5] }]";
    let profile =
        "hearing = 0\nthresholds = [0.4, 0.65, 1]\nshape = [{ cone = [40, 170], range = 25, detect = 2 }]";
    let bots = simulated(&level(text, profile), |options| options.bots = 40).unwrap();
    let catches = &bots.skills[2].catches;
    assert!(!catches.is_empty() && catches.iter().all(|catch| catch.at[0] > 7.5), "{catches:?}");
}

#[test]
fn with_no_guards_everyone_succeeds() {
    let plain = "bounds = [0, 0, 20, 8]\nplayer = { start = [1, 1] }\ngoal = { at = [19, 1] }\n\
                 wall = [{ rect = [6, 0, 7, 7.3] }, { rect = [12, 0.7, 13, 8] }]";
    let house = "bounds = [0, 0, 20, 8]\nplayer = { start = [1, 1] }\ngoal = { at = [11, 1], floor = 'loft' }\n\
                 wall = [{ rect = [6, 0, 6.2, 5] }, { rect = [6, 6.2, 6.2, 8] }]\n\
                 door = [{ name = 'door', rect = [6, 5, 6.2, 6.2], time = 1.5 }]\n\
                 floor = [{ name = 'loft', elevation = 3, rect = [10, 0, 20, 8] }]\n\
                 link = [{ name = 'up', kind = 'ladder', from = [18, 6], to = { at = [18, 6], floor = 'loft' }, duration = 2 }]\n\
                 objective = [{ name = 'key', at = [12, 2] }]";
    let at_once = "bounds = [0, 0, 4, 4]\nplayer = { start = [1, 1] }\ngoal = { at = [1, 1] }";
    for text in [plain, house, at_once] {
        for skill in simulated(&level(text, ""), |options| options.bots = 40).unwrap().skills {
            assert_eq!((skill.runs, skill.successes, skill.unnoticed, skill.success_rate), (40, 40, 40, 1.0));
            // 40 / (40 + 1.96²).
            assert!((skill.interval[0] - 0.9124).abs() < 1e-4 && skill.interval[1] == 1.0, "{skill:?}");
        }
    }
}

#[test]
fn the_interval_is_wilsons() {
    // The lower ends for 0 to 10 successes in 10. The upper ends mirror them.
    let low = [0.0, 0.0179, 0.0567, 0.1078, 0.1682, 0.2366, 0.3127, 0.3968, 0.4902, 0.5958, 0.7225];
    let skills = simulated(&corridor(CONE, 1.2), |options| options.bots = 10).unwrap().skills;
    assert!(skills.iter().any(|skill| (1..10).contains(&skill.successes)));
    for skill in skills {
        let expected = [low[skill.successes], 1.0 - low[10 - skill.successes]];
        assert!((0..2).all(|end| (skill.interval[end] - expected[end]).abs() < 1e-4), "{skill:?}");
    }
}

#[test]
fn the_seed_changes_the_luck_and_the_threads_do_not() {
    let level = corridor(GRADED, 2.0);
    let run = |seed, threads| {
        simulated(&level, |options| (options.seed, options.threads, options.bots) = (seed, Some(threads), 20))
    };
    assert_eq!(run(1, 1), run(1, 3));
    assert_ne!(run(1, 1).unwrap().skills, run(2, 1).unwrap().skills);
}

#[test]
fn there_are_no_bots_if_none_are_asked_for_or_there_is_no_route() {
    assert_eq!(simulated(&corridor(CONE, 4.0), |options| options.bots = 0), None);
    assert_eq!(simulated(&corridor(CONE, 0.0), |_| {}), None);
}
