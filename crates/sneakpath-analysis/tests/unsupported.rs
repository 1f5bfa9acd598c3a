//! What the analysis cannot model is refused by name, and the rest of a level's fittings work.

use std::ops::ControlFlow;

use sneakpath::Level;
use sneakpath_analysis::*;

/// A corridor 20 m by 4 m, from x = 1 to within 0.5 m of x = 19 at 3 m/s, with `more` in it.
fn corridor(more: &str) -> Level {
    let head = "version = 1\nbounds = [0, 0, 20, 4]\nplayer = { start = [1, 2] }\ngoal = { at = [19, 2] }\n";
    Level::from_toml(&format!("{head}{more}")).unwrap()
}

fn analysis(more: &str) -> Analysis {
    analyze(&corridor(more), &Options::default()).unwrap()
}

#[test]
fn each_thing_that_cannot_be_modelled_is_named_by_the_analysis_and_the_maps() {
    for (more, named) in [
        ("guard = [{ name = 'rex', senses = 'dog', route = [{ at = [9, 2] }] }]", "guard \"rex\""),
        ("wall = [{ rect = [3, 0, 4, 1] }, { rect = [9, 0, 10, 1], height = 1 }]", "wall 2"),
        ("floor = [{ name = 'dais', elevation = 0.1, rect = [9, 0, 10, 4] }]", "floor \"dais\""),
        (
            "link = [{ name = 'duct', kind = 'vent', from = [3, 2], to = [9, 2], duration = 1 }]",
            "link \"duct\"",
        ),
        ("door = [{ name = 'gate', rect = [9, 0, 10, 4], open = true }]", "door \"gate\""),
        ("window = [{ rect = [9, 0, 10, 1], sill = 1 }]", "window 1"),
        ("window = [{ rect = [9, 0, 10, 1], height = 1 }]", "window 1"),
    ] {
        let level = corridor(more);
        for error in [
            analyze(&level, &Options::default()).err(),
            maps::heat(&level, &[], 0.5).err(),
            maps::heat_at(&level, &[], 0.0, 0.5).err(),
            maps::seen_during(&level, 0.0, 1.0, 0.5).err(),
            maps::watched(&level, 9.0, 0.5, &|_| ControlFlow::Continue(())).err(),
        ] {
            assert!(
                matches!(&error, Some(Error::Refused { message, .. }) if message.contains(named)),
                "{error:?}"
            );
        }
    }
}

#[test]
fn a_window_of_full_height_stops_the_player_and_no_sight() {
    let closed = analysis("window = [{ rect = [9, 0, 10, 4] }]");
    let obstacle = closed.obstacle.unwrap();
    assert_eq!((closed.reason, obstacle.walls.len()), (Some(Reason::WalledOff), 0));
    assert!(obstacle.text.contains("window 1"), "{}", obstacle.text);

    let owl = "guard = [{ name = 'owl', view = { angle = 360, range = 7 }, route = [{ at = [10, 5] }] }]";
    assert_eq!(
        analysis(&format!("{owl}\nwall = [{{ rect = [0, 4, 20, 4.2] }}]")).verdict,
        Verdict::Sneakable
    );
    assert_eq!(
        analysis(&format!("{owl}\nwindow = [{{ rect = [0, 4, 20, 4.2] }}]")).reason,
        Some(Reason::Guarded)
    );
}

#[test]
fn darkness_and_noise_hide_nobody_from_a_view() {
    let more = "ambient = 0
        light = [{ name = 'lamp', at = [3, 2], range = 2 }]
        surface = [{ rect = [0, 0, 20, 4], loudness = 0 }]
        noise = [{ rect = [0, 0, 20, 4], masking = 1 }]
        guard = [{ name = 'owl', eye_height = 9, view = { angle = 360, range = 3 }, route = [{ at = [10, 2] }] }]";
    assert_eq!(analysis(more).reason, Some(Reason::Guarded));
}

#[test]
fn a_late_guard_leaves_time_to_pass_unless_its_phase_brings_it_forward() {
    // It sees the corridor's whole width once within 3 m of it, which takes 17 s, and then stays.
    let owl = "[[guard]]\nname = 'owl'\nspeed = 1\nview = { angle = 360, range = 7 }
        start = [10, 24]\nroute = [{ at = [10, 2] }]\n";
    assert!((analysis(owl).fastest.unwrap().duration() - 17.5 / 3.0).abs() < 0.06);
    assert_eq!(analysis(&format!("{owl}phase = 18")).reason, Some(Reason::Guarded));
}
