//! Each thing that a rule can state, kept and broken.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use sneakpath::Level;
use sneakpath_analysis::Error;
use sneakpath_analysis::rules::Outcome::*;
use sneakpath_analysis::rules::check_with;

use crate::scenes::*;

/// The owl, who flies off after 5 s. The best place to wait is by the wall at (3.05, 0.3), 7.42 m from the goal's
/// edge, so the fastest time is 7.47 s.
fn delayed() -> String {
    let flight =
        "speed = 1000\nfacing = 90\npatrol = 'once'\nroute = [{ at = [6, 3], wait = 5 }, { at = [6, 30] }]";
    HALL.to_owned() + &OWL.replace("route = [{ at = [6, 3] }]", flight)
}

#[test]
fn sneakable_or_not() {
    let closed = HALL.to_owned() + OWL;
    checked(HALL, "sneakable = true", Passed);
    checked(&closed, "sneakable = false", Passed);
    assert!(checked(HALL, "sneakable = false", Broken).route.is_some());
    let result = checked(&closed, "sneakable = true", Broken);
    assert!(result.route.is_none() && result.why.contains("\"owl\""), "{}", result.why);
}

#[test]
fn one_of_two_doors_is_needed_but_neither_of_them_is() {
    assert!(checked(HALL, "must_pass_one_of = ['north', 'south']", Passed).warnings.is_empty());
    checked(HALL, "must_pass = 'middle'", Passed);
    let zones = Level::from_toml(HALL).unwrap().zones().to_vec();
    for (rule, missed) in [("must_pass = ['middle', 'north']", 1), ("must_pass_one_of = ['south']", 2)] {
        assert!(!zones[missed].is_entered_by(&checked(HALL, rule, Broken).route.unwrap()));
    }
    checked(HALL, "never_needs = ['north']", Passed);
    checked(HALL, "never_needs = ['south']", Passed);
    checked(HALL, "never_needs = ['north', 'south']", Broken);
}

#[test]
fn a_slit_between_two_zones_is_not_proved_shut() {
    let slit = HALL.replace("[3, 2.5, 4, 6]", "[3, 5.05, 4, 6]").replace("[3, 0, 4, 2.5]", "[3, 0, 4, 4.95]");
    checked(&slit, "must_pass_one_of = ['north', 'south']", Broken);
}

#[test]
fn a_zone_that_is_needed_only_because_nothing_works_gets_a_warning() {
    let closed = HALL.to_owned() + OWL;
    let warnings = checked(&closed, "must_pass_one_of = ['south']", Passed).warnings;
    assert!(warnings.len() == 1 && warnings[0].contains("no route at all"), "{warnings:?}");
    for rule in
        ["sneakable = true\nmust_pass = 'south'", "min_fastest = 1", "min_slack = 1", "min_families = 1"]
    {
        checked(&closed, rule, Broken);
    }
}

#[test]
fn the_fastest_time_is_held_to_both_ends_of_its_range() {
    checked(HALL, "min_fastest = 2.9\nmax_fastest = 3.1", Passed);
    for rule in ["max_fastest = 2.9", "min_fastest = 3.1"] {
        assert!((checked(HALL, rule, Broken).route.unwrap().duration() - 3.0).abs() < 0.01);
    }
    // The first bound is under 7.3 s, so these take a finer cell.
    checked(&delayed(), "min_fastest = 7.3\nmax_fastest = 7.8", Passed);
    checked(&delayed(), "max_fastest = 7.3", Broken);
    checked(&delayed(), "min_fastest = 7.8", Broken);
}

#[test]
fn a_limit_between_the_bound_and_the_route_is_undecided() {
    // The bound forgives what replay does, so it is a hair under the 3 s that the route takes.
    let result = checked(HALL, "min_fastest = 3", Undecided);
    assert!(result.why.contains("none can beat 2.99 s"), "{}", result.why);
}

#[test]
fn slack_is_what_the_horizon_or_a_guard_leaves() {
    checked(HALL, "min_slack = 8.5", Passed);
    checked(HALL, "min_slack = 9.5", Broken);
    // The owl arrives after 4 s, and the player is past its reach after 2.7 to 3 s.
    let flight =
        "speed = 1000\nfacing = 270\npatrol = 'once'\nroute = [{ at = [6, 30], wait = 4 }, { at = [6, 3] }]";
    let closing = HALL.to_owned() + &OWL.replace("route = [{ at = [6, 3] }]", flight);
    checked(&closing, "min_slack = 0.9", Passed);
    assert!(checked(&closing, "min_slack = 2", Broken).route.is_some());
}

#[test]
fn a_block_in_the_hall_makes_two_families() {
    checked(HALL, "min_families = 1", Passed);
    checked(HALL, "min_families = 2", Broken);
    let parted = format!("{HALL}wall = [{{ rect = [3, 1.8, 9, 4.2] }}]\n");
    checked(&parted, "min_families = 2", Passed);
    assert!(checked(&parted, "min_families = 3", Broken).why.contains("2 families"));
}

#[test]
fn rules_share_their_analyses_and_stop_when_told() {
    let reports = |rules: &str| {
        let (level, count) = (Level::from_toml(&text(&delayed(), rules)).unwrap(), AtomicUsize::new(0));
        let counting = |_: sneakpath_analysis::Progress| {
            count.fetch_add(1, Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        check_with(&level, &counting).unwrap();
        assert_eq!(check_with(&level, &|_| ControlFlow::Break(())), Err(Error::Cancelled));
        count.into_inner()
    };
    let three = "sneakable = true\n[[rule]]\nmax_fastest = 10\n[[rule]]\nmin_fastest = 2";
    assert_eq!(reports(three), reports("sneakable = true"));
}

#[test]
fn zones_that_shut_the_way_together_are_joined_by_or() {
    let overlapping = HALL.replace("[3, 0, 4, 2.5]", "[3, 0, 4, 3.5]");
    for more in ["", "objective = [{ name = 'key', at = [2, 3] }]\n"] {
        let why = checked(&(overlapping.clone() + more), "never_needs = ['north', 'south']", Broken).why;
        assert!(why.contains("passes through zone \"north\" or \"south\""), "{why}");
    }
}
