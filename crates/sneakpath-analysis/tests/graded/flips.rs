//! One change to a level turns its verdict. The player walks at 3 m/s and creeps at 1.5.

use sneakpath::{Level, Route};
use sneakpath_analysis::Verdict;

use crate::scenes::*;

/// Deaf, and notices anyone whom it sees in the light within 6 m almost at once.
const EYES: &str = "hearing = 0\nshape = [{ cone = [360, 180], range = 6, detect = 0.2 }]";
/// A fence along the north side of a lane 2 m wide, and a guard 2 m behind it.
const LANE: &str = "analysis.horizon = 20\n\
    [[wall]]\nrect = [0, 2, 20, 2.2]\nblocks = ['movement']\n\
    [[guard]]\nname = 'sentry'\nsenses = 'own'\nfacing = 270\nroute = [{ at = [10, 4] }]\n";

/// The route through `open`, once `closed` is proved to have none.
fn assert_flips(open: &Level, closed: &Level) -> Route {
    let [passed, stopped] =
        [open, closed].map(|level| analysed(level, |options| options.verdict_only = true));
    assert_eq!([passed.verdict, stopped.verdict], [Verdict::Sneakable, Verdict::Impossible]);
    assert_routes_hold(open, &passed, false, "the open level");
    passed.fastest.unwrap()
}

fn creeps(route: &Route) -> bool {
    route.stances.iter().any(|stance| stance == "crouch" || stance == "cover")
}

#[test]
fn a_lamp_closes_a_dark_lane() {
    let lamp = |on: bool| {
        let light = format!("[[light]]\nname = 'lamp'\nat = [10, 1]\nrange = 8\non = {on}");
        hall(5.0, &format!("ambient = 0\n{LANE}{light}"), EYES)
    };
    assert_flips(&lamp(false), &lamp(true));
}

#[test]
fn a_waist_high_wall_hides_a_player_who_crouches() {
    // From eyes at 1.65 m, the line over 1.2 m of wall 2 m away is 1 m high at 2.9 m, and 0.85 m at 3.5 m.
    let wall =
        |height: f64| hall(5.0, &format!("{LANE}[[wall]]\nrect = [0, 2, 20, 2.2]\nheight = {height}"), EYES);
    assert!(creeps(&assert_flips(&wall(1.2), &wall(0.35))));
}

#[test]
fn a_metal_floor_gives_away_even_a_creeping_player() {
    // The quietest steps carry 0.5 m on a plain floor and 10 m on this one, and one is enough.
    let ears = "alarm = { footstep = 1 }\nshape = [{ cone = [10, 10], range = 0.5, detect = 1 }]";
    let floor = |loudness: u32| {
        hall(5.0, &format!("{LANE}[[surface]]\nrect = [4, 0, 16, 2]\nloudness = {loudness}"), ears)
    };
    assert!(creeps(&assert_flips(&floor(1), &floor(20))));
}

/// A wall that hides the lane from the sentry, but for a gap of 4 m in front of it.
const SCREEN: &str = "[[wall]]\nrect = [0, 2.2, 8, 2.4]\n[[wall]]\nrect = [12, 2.2, 20, 2.4]\n";

#[test]
fn a_shut_door_hides_the_lane_and_an_open_one_does_not() {
    let door = |open: bool| {
        hall(
            5.0,
            &format!("{LANE}{SCREEN}[[door]]\nname = 'gate'\nrect = [8, 2.2, 12, 2.4]\nopen = {open}"),
            EYES,
        )
    };
    assert_flips(&door(false), &door(true));
}

#[test]
fn a_door_lets_through_only_a_player_who_may_open_it() {
    let door = |user: &str| {
        let door =
            format!("[[door]]\nname = 'gate'\nrect = [10, 0, 10.2, 2]\ntime = 2\nopened_by = ['{user}']");
        hall(5.0, &format!("ambient = 0\n{LANE}{door}"), EYES)
    };
    // 17.5 m at 3 m/s, and 2 s at the door.
    assert!(assert_flips(&door("player"), &door("guards")).duration() >= 17.5 / 3.0 + 2.0);
}

#[test]
fn a_vent_leads_past_the_only_gap_in_a_wall() {
    let wall = "analysis.horizon = 30\n[[wall]]\nrect = [9, 0, 11, 10]\n\
        [[guard]]\nname = 'sentry'\nsenses = 'own'\nroute = [{ at = [10, 11] }]\n";
    let vent = "[[link]]\nname = 'duct'\nkind = 'vent'\nfrom = [8.5, 1]\nto = [11.5, 1]\nduration = 5";
    let route = assert_flips(&hall(12.0, &format!("{wall}{vent}"), EYES), &hall(12.0, wall, EYES));
    assert!(route.duration() >= 14.5 / 3.0 + 5.0);
}

#[test]
fn a_guard_on_a_balcony_sees_over_a_wall() {
    // From eyes at 7.65 m, the line over 2 m of wall 0.6 m away is down to the ground 0.25 m beyond it.
    let sentry = |floor: &str| {
        let text = format!(
            "analysis.horizon = 20\n[[wall]]\nrect = [0, 2, 20, 2.2]\nheight = 2\n\
             [[floor]]\nname = 'balcony'\nelevation = 6\nrect = [8, 2.3, 12, 5]\n\
             [[guard]]\nname = 'sentry'\nsenses = 'own'\nroute = [{{ at = [10, 2.4], floor = '{floor}' }}]"
        );
        hall(5.0, &text, &EYES.replace("range = 6", "range = 8"))
    };
    assert_flips(&sentry("ground"), &sentry("balcony"));
}

#[test]
fn a_guard_who_cannot_see_as_far_as_the_lane_on_easy_watches_it_on_hard() {
    let eyes = format!("range_by_difficulty = [0.3, 0.7, 1.2]\n{EYES}");
    let at = |difficulty: &str| hall(5.0, &format!("difficulty = '{difficulty}'\n{LANE}"), &eyes);
    assert_flips(&at("easy"), &at("hard"));
}

#[test]
fn strict_mode_forbids_the_glimpse_that_a_slow_guard_gets() {
    // 4 s in sight fills a fifteenth of the meter.
    let level = hall(5.0, LANE, &EYES.replace("detect = 0.2", "detect = 60"));
    let [lenient, strict] = [false, true]
        .map(|strict| analysed(&level, |options| (options.verdict_only, options.strict) = (true, strict)));
    assert_eq!([lenient.verdict, strict.verdict], [Verdict::Sneakable, Verdict::Impossible]);
    assert!(!played(&level, &lenient.fastest.unwrap(), 60.0).glimpses.is_empty());
}
