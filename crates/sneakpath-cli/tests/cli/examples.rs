//! The bundled levels do what their comments say.

use serde_json::Value;
use sneakpath::{Fault, Level, Route};

use crate::sandbox::*;

fn example(name: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.succeed(&format!("new level.toml --example {name}"));
    let text = String::from_utf8(sandbox.read("level.toml")).unwrap();
    (sandbox, text)
}

/// The full analysis of an example that must be sneakable, but not by ignoring the guards.
fn puzzle(name: &str) -> Value {
    let (sandbox, text) = example(name);
    let (level, analysis) = (Level::from_toml(&text).unwrap(), sandbox.analysis(""));
    assert_eq!(analysis["verdict"], "sneakable");
    assert_eq!(level.replay(&route(&analysis["fastest"])), Ok(()));

    let mut unguarded = level.def().clone();
    unguarded.guards.clear();
    let unguarded = Sandbox::with_level(unguarded.to_toml());
    let dash: Route = route(&unguarded.analysis("--verdict-only")["fastest"]);
    assert!(matches!(level.replay(&dash), Err(Fault::Caught { .. })));
    analysis
}

#[track_caller]
fn assert_each_zone_is_a_choice(analysis: &Value, count: usize) {
    let zones = analysis["zones"].as_array().unwrap();
    assert_eq!(zones.len(), count);
    for zone in zones {
        assert!(zone["need"] == "optional" && zone["share"].as_f64().unwrap() > 0.0, "{zone}");
    }
}

#[test]
fn the_starter_can_be_sneaked() {
    assert_each_zone_is_a_choice(&puzzle("starter"), 2);
}

#[test]
fn any_one_alcove_can_be_avoided_but_not_all_three() {
    assert_each_zone_is_a_choice(&puzzle("alcoves"), 3);
    let analysis = example("alcoves").0.analysis("--avoid pantry --avoid chapel --avoid linen-room");
    assert_eq!(analysis["verdict"], "impossible");
}

#[test]
fn routes_take_all_three_ways_through_the_dock() {
    assert_each_zone_is_a_choice(&puzzle("dock"), 3);
}

#[test]
fn routes_take_the_rotunda_and_both_wings_of_the_museum() {
    assert_each_zone_is_a_choice(&puzzle("museum"), 3);
}

#[test]
fn the_depot_has_a_route_that_even_the_dog_misses() {
    let sandbox = example("depot").0;
    sandbox.write("route.json", sandbox.analysis("--verdict-only").to_string());
    let simulation = sandbox.simulation("");
    assert!(simulation["noticed_at"].is_null() && simulation["finished"] == true, "{simulation}");
}

#[test]
fn the_checkpoint_is_impossible_until_either_sentry_swaps_headings() {
    let (sandbox, text) = example("checkpoint");
    let analysis = sandbox.analysis("");
    assert!(analysis["verdict"] == "impossible" && analysis["reason"] == "guarded", "{analysis}");
    for stop in ["[11, 8], wait = 4, look = ", "[11, 2], wait = 4, look = "] {
        sandbox.write("level.toml", text.replace(&format!("{stop}[225, 135]"), &format!("{stop}[135, 225]")));
        assert_eq!(sandbox.analysis("--verdict-only")["verdict"], "sneakable");
    }
}
