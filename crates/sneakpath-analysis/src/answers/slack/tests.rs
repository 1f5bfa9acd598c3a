//! `at_least`, which only rules call.

use std::ops::ControlFlow;

use sneakpath::Profiles;

use super::timing::delayed;
use super::*;
use crate::analyze;
use crate::grid::Bits;
use crate::ladder::Rung;
use crate::sweep::gait::Gait;

const CONE: &str = "view = { angle = 120, range = 5 }";

/// The guard looks away from 4 s to 10 s of every 10, and its view takes at least 0.83 s to cross.
fn lane(sight: &str, rest: &str) -> Level {
    let text = format!(
        "version = 1\nbounds = [4, 0, 16, 4]\nprofiles = 'senses'
        player = {{ start = [5, 1.7], radius = 0.25, speed = 3 }}\ngoal = {{ at = [15, 1.7], radius = 0.5 }}
        wall = [{{ rect = [4, 0, 16, 1.4] }}, {{ rect = [4, 2, 9, 2.1] }}, {{ rect = [11, 2, 16, 2.1] }},
            {{ rect = [9, 2, 11, 2.1], blocks = ['movement'] }}]\n{rest}
        [[guard]]\nname = 'owl'\n{sight}\nfacing = 270\nturn_speed = 100000
        route = [{{ at = [10, 3], look = [270], wait = 4 }}, {{ at = [10, 3], look = [90], wait = 6 }}]"
    );
    let eyes = "version = 1\n[[profile]]\nname = 'own'\nhearing = 0
        shape = [{ cone = [120, 170], range = 5, detect = 0.05 }]";
    Level::from_toml_with(&text, |_| Profiles::from_toml(eyes)).unwrap()
}

fn shown(level: &Level, seconds: f64) -> Showing {
    let options = &Options { verdict_only: true, ..Options::default() };
    let analysis = &analyze(level, options).unwrap();
    let (level, watcher) = (&analysis.level(level).unwrap(), &|_: Progress| ControlFlow::Continue(()));
    at_least(Asking { level, analysis, options, watcher }, seconds).unwrap()
}

#[test]
fn slack_is_shown_up_to_the_true_figure_and_ruled_out_past_it() {
    // The true figure is 6 s less 0.83.
    let level = lane(CONE, "analysis.horizon = 30");
    for seconds in [0.0, 2.0, 5.05] {
        let Showing::Route(route) = shown(&level, seconds) else { panic!("none with {seconds} s") };
        assert_eq!(level.replay(&delayed(&level, &route, seconds)), Ok(()));
    }
    assert!(!matches!(shown(&level, 5.16), Showing::None));
    assert!(!matches!(shown(&level, 5.18), Showing::Route(_)));
    assert!([5.6, 12.0, 1e9].iter().all(|&seconds| matches!(shown(&level, seconds), Showing::None)));
}

#[test]
fn every_start_is_tried() {
    // The guard looks away until 2 s, so the start in its view is the faster, and has less than 2 s.
    let starts = "start = [{ name = 'open', at = [11, 1.7] }]";
    let mut def = lane(CONE, &format!("analysis.horizon = 30\n{starts}")).def().clone();
    (def.guards[0].phase, def.profiles) = (8.0, None);
    let level = Level::new(def).unwrap();
    let Showing::Route(route) = shown(&level, 4.0) else { panic!("the player's own start has 5 s") };
    assert_eq!(route.points[0], [5.0, 1.7, 0.0]);
    assert!(matches!(shown(&level, 6.0), Showing::None));
}

#[test]
fn with_graded_senses_a_late_start_that_is_impossible_rules_slack_out() {
    // Whoever sets out after 8 s cannot clear the view by 10 s, and the next chance comes after the horizon.
    let level = lane("senses = 'own'", "analysis.horizon = 13.5");
    assert!(matches!(shown(&level, 3.0), Showing::Route(_)));
    assert!(matches!(shown(&level, 9.0), Showing::None));
}

#[test]
fn slack_that_a_route_has_is_never_ruled_out() {
    let mut checked = 0;
    for seed in 0..8 {
        let level = &Level::new(sneakpath_levelgen::usual(seed)).unwrap();
        let options = &Options { verdict_only: true, ..Options::default() };
        let analysis = &analyze(level, options).unwrap();
        let asking = Asking { level, analysis, options, watcher: &|_| ControlFlow::Continue(()) };
        let Some(slack) = find(asking).unwrap() else { continue };
        let gauge = Gauge::new(asking);
        for mut sweeps in Sweeps::ladder(asking, &gauge.task, &slack.route).unwrap().into_iter().take(2) {
            assert!(!sweeps.rules_out(slack.seconds).unwrap(), "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked >= 4);
}

#[test]
fn a_widened_mask_is_the_union_of_the_ticks_that_it_spans() {
    let level = lane(CONE, "");
    let mut def = level.def().clone();
    (def.guards[0].turn_speed, def.profiles) = (40.0, None);
    let level = Level::new(def).unwrap();
    let exposure = || Rung::new(&level, 0.25, Gait::Eight, [1 << 24; 2]).touched;
    let (mut plain, mut wide) = (exposure(), exposure());
    let all = Bits::of(&plain.grid, &plain.grid.window(plain.grid.rect()));
    let ticks: Vec<Bits> = (0..14).flat_map(|chunk| plain.chunk(chunk, &all).to_vec()).collect();
    for late in [1, 7, 14, 15, 16, 17, 31, 32, 33, 48, 70] {
        wide.widen(late);
        for (tick, mask) in (0..9).flat_map(|chunk| wide.chunk(chunk, &all).to_vec()).enumerate() {
            let mut union = ticks[tick].clone();
            ticks[tick..=tick + late].iter().for_each(|mask| union.add(mask));
            assert!(mask == union, "tick {tick}, {late} late");
        }
    }
}
