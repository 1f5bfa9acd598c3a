//! The guards that `simulate` steps are the guards that `analyze` and replay solve for.

use serde_json::json;
use sneakpath::{Fault, Level};
use sneakpath_levelgen::{usual, wild};

use crate::sandbox::*;

const RATES: [&str; 2] = ["--rate 30", "--rate 144"];

fn levels() -> impl Iterator<Item = (u64, sneakpath::LevelDef)> {
    let times: u64 = std::env::var("SNEAKPATH_SEEDS").map_or(1, |text| text.parse().unwrap());
    (0..30 * times).map(|seed| (seed, if seed % 6 == 0 { usual(seed) } else { wild(seed) }))
}

#[test]
fn no_route_of_an_analysis_is_noticed() {
    let mut played = 0;
    for (seed, def) in levels() {
        let sandbox = Sandbox::with_level(def.to_toml());
        let analysis = sandbox.analysis("--routes 2 --cell 0.5");
        let whole = Some(&analysis).filter(|analysis| analysis["verdict"] == "sneakable");
        for route in whole.into_iter().chain(analysis["routes"].as_array().unwrap()) {
            sandbox.write("route.json", route.to_string());
            for rate in RATES.into_iter().chain(["--rate 1"]) {
                assert_eq!(sandbox.simulation(rate)["events"], json!([]), "seed {seed}, {rate}");
            }
            played += 1;
        }
    }
    assert!(played >= 20, "{played}");
}

#[test]
fn a_dash_is_noticed_when_replay_catches_it() {
    let mut caught = 0;
    for (seed, def) in levels() {
        let (level, mut unguarded) = (Level::new(def.clone()).unwrap(), def.clone());
        unguarded.guards.clear();
        let sandbox = Sandbox::with_level(unguarded.to_toml());
        let analysis = sandbox.analysis("--routes 2 --cell 0.5");
        sandbox.write("level.toml", def.to_toml());
        for dash in analysis["routes"].as_array().unwrap() {
            sandbox.write("route.json", dash.to_string());
            let expected = match level.replay(&route(dash)) {
                Err(Fault::Caught { time, .. }) => Some(time),
                other => other.map(|()| None).unwrap(),
            };
            for rate in RATES {
                let found = sandbox.simulation(rate)["noticed_at"].as_f64();
                let agrees = found.zip(expected).map_or(found == expected, |(a, b)| (a - b).abs() < 1e-6);
                assert!(agrees, "seed {seed}, {rate}: {found:?} against {expected:?}");
            }
            caught += u32::from(expected.is_some());
        }
    }
    assert!(caught >= 10, "{caught}");
}
