//! Starts, difficulty and strictness.

use sneakpath::{Difficulty, Level, Profiles};
use sneakpath_analysis::rules::Outcome::*;
use sneakpath_analysis::rules::{RuleResult, check};

use crate::scenes::*;

#[test]
fn a_rule_holds_from_each_start_unless_it_names_one() {
    let level = format!("{HALL}start = [{{ name = 'inside', at = [8, 3] }}]\n");
    let result = checked(&level, "must_pass = 'middle'", Broken);
    assert_eq!(result.route.unwrap().outset.start.as_deref(), Some("inside"));
    assert!(result.why.starts_with("From start \"inside\""), "{}", result.why);
    checked(&level, "must_pass = 'middle'\nstart = 'main'", Passed);

    let parted = level + "wall = [{ rect = [5, 0, 6, 6] }]\n";
    checked(&parted, "sneakable = true", Broken);
    checked(&parted, "sneakable = false", Broken);
    checked(&parted, "sneakable = true\nstart = 'inside'", Passed);
}

/// A fenced lane that takes 4 s to pass, with a deaf guard 2 to 4 m from it who sees 6 m all round.
fn lane(profile: &str, detect: f64, rules: &[&str]) -> Vec<RuleResult> {
    let level = "version = 1\nbounds = [0, 0, 20, 5]\nprofiles = 'senses'\nanalysis.horizon = 20\n\
        player = { start = [1, 1] }\ngoal = { at = [19, 1] }\n\
        [[wall]]\nrect = [0, 2, 20, 2.2]\nblocks = ['movement']\n\
        [[guard]]\nname = 'sentry'\nsenses = 'own'\nfacing = 270\nroute = [{ at = [10, 4] }]\n";
    let profiles = Profiles::from_toml(&format!(
        "version = 1\n[[profile]]\nname = 'own'\nhearing = 0\n{profile}\n\
         shape = [{{ cone = [360, 180], range = 6, detect = {detect} }}]"
    ));
    check(&Level::from_toml_with(&text(level, &rules.join("\n[[rule]]\n")), |_| profiles).unwrap()).unwrap()
}

#[test]
fn a_guard_who_cannot_see_the_lane_on_easy_closes_it_on_hard() {
    let rules = ["easy", "hard"].map(|word| format!("sneakable = false\ndifficulty = '{word}'"));
    let results = lane("range_by_difficulty = [0.3, 0.7, 1.2]", 0.2, &[&rules[0], &rules[1]]);
    assert_eq!([results[0].outcome, results[1].outcome], [Broken, Passed]);
    assert_eq!(results[0].route.as_ref().unwrap().outset.difficulty, Some(Difficulty::Easy));
}

#[test]
fn strict_forbids_the_glimpse_that_a_slow_guard_gets() {
    let results = lane("", 60.0, &["sneakable = true", "sneakable = true\nstrict = true"]);
    assert_eq!([results[0].outcome, results[1].outcome], [Passed, Broken]);
}
