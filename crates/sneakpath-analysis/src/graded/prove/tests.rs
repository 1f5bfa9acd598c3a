//! Levels whose verdict can be worked out by hand.

use std::ops::ControlFlow;

use sneakpath::{Level, Profiles};

use super::{Job, Proof, prove};
use crate::task::Watcher;

/// A corridor 20 m by 3 m, crossed from west to east, with an alcove in its north side.
fn corridor(keys: &str, tables: &str, profiles: &str) -> Level {
    let text = format!(
        "version = 1\nbounds = [0, 0, 20, 6]\nprofiles = 'p'\n{keys}\nplayer = {{ start = [1, 1] }}\n\
         goal = {{ at = [19, 1] }}\n[[wall]]\nrect = [0, 3, 7, 6]\n[[wall]]\nrect = [13, 3, 20, 6]\n{tables}"
    );
    Level::from_toml_with(&text, |_| Profiles::from_toml(&format!("version = 1\n{profiles}"))).unwrap()
}

/// The explanation, if it is proved that there is no route.
fn closed(level: &Level, horizon: f64, is_strict: bool) -> Option<String> {
    let (mission, watcher): (_, Watcher) = (level.mission(), &|_| ControlFlow::Continue(()));
    let job =
        Job { level, horizon, mission, avoid: Vec::new(), is_strict, cell: None, is_aside: false, watcher };
    match prove(&job).unwrap() {
        Proof::Closed { obstacle, .. } | Proof::WalledOff { obstacle, .. } => Some(obstacle.text),
        Proof::Open { .. } => None,
    }
}

const OWL: &str = "[[guard]]\nname = 'owl'\nsenses = 'owl'\nroute = [{ at = [10, 5], look = [270] }]\n";

/// It sees all round, and is suspicious of the faintest stance after `seconds` in full light.
fn owl(seconds: f64) -> String {
    let detect = seconds * 0.45 / 0.3;
    format!(
        "[[profile]]\nname = 'owl'\nhearing = 0\nshape = [{{ cone = [360, 180], range = 7, detect = {detect} }}]\n"
    )
}

#[test]
fn a_meter_closes_a_way_only_if_it_fills_before_the_player_is_past() {
    // Along the north wall the owl sees 6.9 m of the way, which takes 2.3 s.
    let verdict = |seconds| closed(&corridor("", OWL, &owl(seconds)), 12.0, false);
    assert!(verdict(1.5).unwrap().contains("seen by guard \"owl\""));
    assert_eq!(verdict(2.4), None);
    assert!(closed(&corridor("", OWL, &owl(2.4)), 12.0, true).is_some());
}

#[test]
fn two_meters_that_each_fill_part_way_close_nothing() {
    let both = format!("{OWL}{}", OWL.replace("name = 'owl'", "name = 'twin'"));
    assert_eq!(closed(&corridor("", &both, &owl(2.4)), 12.0, false), None);
}

#[test]
fn darkness_a_low_wall_a_door_and_a_vent_each_leave_it_open() {
    let is_closed =
        |keys, more: &str| closed(&corridor(keys, &format!("{OWL}{more}"), &owl(0.5)), 12.0, false).is_some();
    assert!(!is_closed("ambient = 0", ""));
    assert!(is_closed("ambient = 0", "[[light]]\nname = 'lamp'\nat = [10, 2]\nrange = 12"));
    assert!(!is_closed("", "[[wall]]\nrect = [6, 1.5, 14, 1.7]\nheight = 1.1"));
    assert!(!is_closed("", "[[door]]\nname = 'd'\nrect = [7, 3, 13, 3.2]"));
    assert!(is_closed("", "[[door]]\nname = 'd'\nrect = [7, 3, 13, 3.2]\nopen = true"));
    assert!(!is_closed("", "[[link]]\nname = 'v'\nkind = 'vent'\nfrom = [2, 2]\nto = [18, 2]\nduration = 5"));
    assert!(is_closed("", "[[link]]\nname = 'v'\nkind = 'vent'\nfrom = [2, 2]\nto = [18, 2]\nduration = 13"));
}

#[test]
fn a_loud_floor_closes_a_way_that_there_is_no_time_to_creep() {
    // One footstep is enough. A stride covers 2.1 m of the 6 m, and the rest takes 39 s at 0.1 m/s.
    let bat = "[[profile]]\nname = 'owl'\nalarm = { footstep = 1 }\nshape = []\n";
    let level = corridor("", &format!("{OWL}[[surface]]\nrect = [7, 0, 13, 6]\nloudness = 20"), bat);
    assert!(closed(&level, 20.0, false).unwrap().contains("heard by guard \"owl\""));
    assert_eq!(closed(&level, 46.0, false), None);
    assert_eq!(closed(&corridor("", OWL, bat), 20.0, false), None);
}

#[test]
fn a_view_catches_at_once() {
    // With its back to the wall. The player's centre can be 5.5 m from it.
    let view = |range| format!("view = {{ angle = 120, range = {range} }}");
    let sentry = |range| OWL.replace("senses = 'owl'", &view(range)).replace("[10, 5]", "[10, 5.8]");
    assert!(closed(&corridor("", &sentry(6.0), ""), 12.0, false).is_some());
    assert_eq!(closed(&corridor("", &sentry(5.4), ""), 12.0, false), None);
}
