//! `sneakpath tactics`.

use serde_json::{Value, json};
use sneakpath::Level;

use crate::sandbox::*;

/// Every key for nodes.
const NODES: &str = include_str!("fixtures/level-v1-nodes.toml");

#[test]
fn version_1_of_the_keys_and_of_the_json_keep_their_meaning() {
    let level = Level::from_toml(NODES).unwrap();
    assert_eq!(Level::from_toml(&level.def().to_toml()).unwrap().def(), level.def());
    let sandbox = Sandbox::with_level(include_str!("fixtures/level-v1-doorway.toml"));
    let expected: Value = serde_json::from_str(include_str!("fixtures/tactics-v1.json")).unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&sandbox.succeed("tactics level.toml --json")).unwrap(),
        expected
    );
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

#[test]
fn it_names_dead_ends_and_what_is_out_of_reach_and_draws_the_nodes() {
    let sandbox = Sandbox::with_level(NODES);
    assert_says(
        &sandbox.succeed("tactics level.toml --out here"),
        &["Shed has", "Dead end", "top (rooftop)"],
    );
    let json: Value = serde_json::from_slice(&sandbox.read("here/tactics.json")).unwrap();
    let nodes = json["areas"].as_array().unwrap().iter().flat_map(|area| area["nodes"].as_array().unwrap());
    let edited: Vec<_> = nodes.filter(|node| node["edited"] == true).map(|node| &node["at"]).collect();
    assert_eq!(edited, [&json!([9.5, 1.5, 0.0]), &json!([11.0, 4.5, 0.0])]);
    let (_, pixels) = sandbox.picture("here/tactics.png");
    // The positions' blue and the cover's orange, in more than the legend's samples.
    for ink in [[0x00, 0x72, 0xb2], [0xd5, 0x5e, 0x00]] {
        assert!(pixels.iter().filter(|&&pixel| pixel == ink).count() > 200);
    }
}

#[test]
fn a_node_in_a_wall_is_refused_on_its_line() {
    let sandbox = Sandbox::with_level(NODES.replace("at = [9.5, 1.5]", "at = [7.3, 7]"));
    assert_says(&sandbox.refuse("tactics level.toml"), &["level.toml:19", "does not fit"]);
}
