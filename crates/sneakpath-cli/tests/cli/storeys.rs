//! A level that uses the keys for heights, floors and fittings.

use sneakpath::Level;

use crate::sandbox::*;

const STOREYS: &str = include_str!("fixtures/level-v1-storeys.toml");

#[test]
fn it_keeps_its_meaning_and_reads_back_when_written() {
    let level = Level::from_toml(STOREYS).unwrap();
    // 7 m to the stairs, 1.5 s at the gate and half of the 3 s climb, less the phase of 1 s.
    let pose = level.guard("porter").unwrap().pose(9.0);
    assert!((pose.at[0] - 11.0).abs() < 1e-6 && (pose.elevation - 1.5).abs() < 1e-6, "{pose:?}");
    assert_eq!(Level::from_toml(&level.def().to_toml()).unwrap().def(), level.def());
}

#[test]
fn analyze_takes_it_and_its_route_goes_unnoticed() {
    let sandbox = Sandbox::with_level(STOREYS);
    sandbox.write("route.json", sandbox.analysis("--verdict-only").to_string());
    let simulation = sandbox.simulation("");
    assert!(simulation["noticed_at"].is_null() && simulation["finished"] == true, "{simulation}");
}
