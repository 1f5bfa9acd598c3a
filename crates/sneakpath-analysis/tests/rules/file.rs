//! Rules as they are written.

use sneakpath::{Level, StartTime};

use crate::scenes::*;

#[test]
fn every_key_is_read_with_its_line_and_written_back() {
    let rules = "name = 'all'\nsneakable = true\nmust_pass = 'middle'\nmust_pass_one_of = ['north', 'south']\n\
        never_needs = ['north']\nmin_fastest = 1\nmax_fastest = 2.5\nmin_families = 2\nmin_slack = 0.5\n\
        difficulty = 'Hard'\nstart = 'main'\nstrict = true\nstart_time = [1, 2]\n\
        [[rule]]\nsneakable = false\nstart_time = 'lap'\n\n[[rule]]\nsneakable = true\nstart_time = 3";
    let level = Level::from_toml(&text(HALL, rules)).unwrap();
    let times: Vec<_> = level.def().rules.iter().filter_map(|rule| rule.start_time).collect();
    assert_eq!(times, [StartTime::Between(1.0, 2.0), StartTime::Lap, StartTime::At(3.0)]);
    assert_eq!([0, 1, 2, 3].map(|index| level.rule_line(index)), [Some(11), Some(25), Some(29), None]);
    assert_eq!(Level::from_toml(&level.def().to_toml()).unwrap().def(), level.def());
}

#[test]
fn a_slip_is_told_on_its_line_with_the_fix() {
    for (slip, phrase) in [
        ("must_pass = ['north', 'midle']", "did you mean `middle`"),
        ("never_needs = 'nort'", "did you mean `north`"),
        ("must_pass_one_of = []", "names no zone"),
        ("start = 'man'", "did you mean `main`"),
        ("min_slak = 1", "did you mean `min_slack`"),
        ("difficulty = 'hardd'", "did you mean `hard`"),
        ("start_time = 'any'", "\"lap\""),
        ("start_time = [5, 1]", "backwards"),
        ("start_time = -1", "negative"),
        ("min_families = 1.5", "whole number"),
        ("min_slack = 0", "0.001 to 7200"),
        ("min_fastest = 9\nmax_fastest = 8", "swap"),
        ("sneakable = false\nmin_slack = 1", "also asks for one"),
    ] {
        let error = Level::from_toml(&text(HALL, slip)).unwrap_err();
        assert!(error.position().unwrap().0 == 12 && error.to_string().contains(phrase), "{error}");
    }
    let error = Level::from_toml(&text(HALL, "name = 'idle'")).unwrap_err();
    assert_eq!((error.message(), error.position().unwrap().0), ("this rule states nothing", 11));
}
