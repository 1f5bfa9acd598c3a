//! The search for a route against graded senses, on levels whose fastest route is worked out by hand.

use rand::{RngExt, SeedableRng};
use sneakpath::{Level, Route};
use sneakpath_analysis::simulate::{Playback, simulate};
use sneakpath_analysis::{Analysis, Error, Options, Reason, analyze};

/// From 1 m to 18.5 m east, at 3 m/s.
const HALL: &str = "bounds = [0, 0, 20, 10]\ngoal = { at = [19, 5], radius = 0.5 }\n";
const PLAYER: &str = "player = { start = [1, 5], speed = 3 }\n";
/// Makes a level one for graded senses, and is in nobody's way.
const KERB: &str = "{ rect = [0, 0, 0.2, 0.2], height = 1 }";

fn level(text: &str) -> Level {
    Level::from_toml(&format!("version = 1\n{text}")).unwrap_or_else(|error| panic!("{error}"))
}

fn verdict(level: &Level, change: impl FnOnce(&mut Options)) -> Result<Analysis, Error> {
    let mut options = Options::default();
    options.verdict_only = true;
    change(&mut options);
    analyze(level, &options)
}

#[track_caller]
fn fastest(level: &Level, change: impl FnOnce(&mut Options)) -> Route {
    let route = verdict(level, change).unwrap().fastest.expect("there is a route");
    for rate in [30.0, 144.0] {
        let mut playback = Playback::default();
        playback.rate = rate;
        assert_eq!(simulate(level, &route, &playback).unwrap().noticed_at, None);
    }
    route
}

#[test]
fn with_no_guards_it_is_one_straight_run() {
    let route = fastest(&level(&format!("{HALL}{PLAYER}wall = [{KERB}]")), |_| {});
    assert!(route.stances == ["walk"] && (route.duration() - 17.5 / 3.0).abs() < 1e-3, "{route:?}");
}

#[test]
fn a_start_in_the_goal_takes_no_time() {
    let route = fastest(&level(&format!("{HALL}player = {{ start = [19, 5] }}\nwall = [{KERB}]")), |_| {});
    assert_eq!(route.points, [[19.0, 5.0, 0.0]]);
}

#[test]
fn tiny_and_huge_levels_are_crossed() {
    for side in [1.5, 3000.0] {
        let (far, metres) = (side - 0.5, (side - 1.0) * 2f64.sqrt() - 0.1);
        let text = format!(
            "bounds = [0, 0, {side}, {side}]\nanalysis = {{ horizon = 2000 }}\nplayer = {{ start = [0.5, 0.5], speed = 3 }}
            goal = {{ at = [{far}, {far}], radius = 0.1 }}\nwall = [{KERB}]"
        );
        assert!((fastest(&level(&text), |_| {}).duration() * 3.0 / metres - 1.0).abs() < 0.01);
    }
}

#[test]
fn single_and_double_doors_cost_one_wait_from_any_side() {
    for seed in 0..60 {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(seed);
        let (radius, time) = ([0.0, 0.2, 0.3, 0.4][seed as usize % 4], [0.0, 0.5, 2.0][seed as usize % 3]);
        let (low, width) = (rng.random_range(1.0..7.0), rng.random_range(1.0..2.0));
        let leaves = if seed % 5 < 2 { 2 } else { 1 };
        let door = |leaf: i32| {
            let [a, b] = [leaf, leaf + 1].map(|side| low + width * f64::from(side) / f64::from(leaves));
            format!("{{ name = 'd{leaf}', rect = [10, {a}, 10.2, {b}], time = {time} }}")
        };
        let (high, middle) = (low + width, low + width / 2.0);
        let start = if seed % 7 == 0 {
            [9.999 - radius, middle]
        } else {
            [rng.random_range(1.0..9.0), rng.random_range(1.0..9.0)]
        };
        let text = format!(
            "{HALL}player = {{ start = {start:?}, speed = 3, radius = {radius} }}\ndoor = [{}]
            wall = [{KERB}, {{ rect = [10, 0, 10.2, {low}] }}, {{ rect = [10, {high}, 10.2, 10] }}]",
            (0..leaves).map(door).collect::<Vec<_>>().join(", ")
        );
        let route = fastest(&level(&text), |_| {});
        // No slower than going through the middle of the doorway, square on.
        let before = (start[0] - 9.5).hypot(start[1] - middle);
        let most = (before + 1.2 + 8.3f64.hypot(5.0 - middle)) / 3.0 + time;
        let least = (18.5 - start[0]) / 3.0 + time;
        assert!(route.duration() > least && route.duration() < most + 0.2, "{seed}: {most} {route:?}");
    }
}

#[test]
fn objectives_are_collected_in_the_best_order_or_the_given_one() {
    for (in_order, metres) in [(false, 17.5), (true, 13.5 + 9.0 + 13.0)] {
        let text = format!(
            "bounds = [0, 0, 20, 10]\n{PLAYER}goal = {{ at = [19, 5], radius = 0.5, objectives_in_order = {in_order} }}
            objective = [{{ name = 'far', at = [15, 5], radius = 0.5 }}, {{ name = 'near', at = [5, 5], radius = 0.5 }}]"
        );
        let seconds = fastest(&level(&text), |_| {}).duration();
        assert!((0.999..1.06).contains(&(seconds * 3.0 / metres)), "{seconds}");
    }
}

#[test]
fn an_avoided_zone_is_gone_round() {
    let text = format!("{HALL}{PLAYER}wall = [{KERB}]\nzone = [{{ name = 'pool', rect = [8, 2, 12, 10] }}]");
    let route = fastest(&level(&text), |options| options.avoid = vec!["pool".to_owned()]);
    let mut places = (0..700).filter_map(|step| route.position(f64::from(step) / 100.0));
    assert!(places.all(|[x, y]| !(8.0..=12.0).contains(&x) || y < 2.0));
}

#[test]
fn it_crouches_once_behind_a_low_wall_to_pass_a_cone() {
    let text = format!(
        "{HALL}{PLAYER}wall = [{{ rect = [2, 6, 18, 6.3], height = 1.5 }}, {{ rect = [0, 0, 20, 4] }}]
        guard = [{{ name = 'g', view = {{ angle = 90, range = 9 }}, facing = 270, route = [{{ at = [10, 9] }}] }}]"
    );
    let mut route = fastest(&level(&text), |_| {});
    route.stances.dedup();
    assert_eq!(route.stances, ["walk", "crouch", "walk"]);
}

/// A passage with a camera in each of some alcoves, which sees `width` metres of it and notices in 0.45 s.
fn gallery(cameras: i32, width: f64) -> Level {
    let middle = |index: i32| 6.0 + 2.0 * f64::from(index);
    let camera = |index| {
        format!(
            "{{ name = 'c{index}', senses = 'camera', facing = 270, route = [{{ at = [{}, 9.9] }}] }}",
            middle(index)
        )
    };
    // The slits are nine tenths of the way from the cameras to the middle of the passage.
    let wall = |index: i32| {
        let west = if index == 0 { 0.0 } else { middle(index - 1) + 0.45 * width };
        let east = if index == cameras { 20.0 } else { middle(index) - 0.45 * width };
        format!("{{ rect = [{west}, 5.49, {east}, 10] }}")
    };
    level(&format!(
        "{HALL}{PLAYER}analysis = {{ horizon = 6 }}\nguard = [{}]\nwall = [{{ rect = [0, 0, 20, 4.51] }}, {}]",
        (0..cameras).map(camera).collect::<Vec<_>>().join(", "),
        (0..=cameras).map(wall).collect::<Vec<_>>().join(", "),
    ))
}

#[test]
fn several_meters_may_each_fill_part_way() {
    let level = gallery(4, 0.7);
    let run = simulate(&level, &fastest(&level, |_| {}), &Playback::default()).unwrap();
    assert!(run.guards.iter().all(|guard| guard.peak > 0.4 * guard.thresholds[0]));
    assert_eq!(verdict(&level, |options| options.strict = true).unwrap().fastest, None);
}

#[test]
fn a_route_that_only_just_holds_is_found() {
    let straight = Route::new(vec![[1.0, 5.0, 0.0], [18.6, 5.0, 5.87]]);
    let peak = |level: &Level| simulate(level, &straight, &Playback::default()).unwrap().guards[0].peak / 0.3;
    let narrow = (10..30)
        .map(|step| gallery(1, 0.05 * f64::from(step)))
        .filter(|level| (0.8..0.95).contains(&peak(level)));
    let routes: Vec<Route> = narrow.map(|level| fastest(&level, |_| {})).collect();
    assert!(!routes.is_empty());
}

#[test]
fn a_cell_that_is_out_of_range_or_too_fine_is_refused() {
    let level =
        level(&format!("bounds = [0, 0, 200, 200]\ngoal = {{ at = [19, 5] }}\n{PLAYER}wall = [{KERB}]"));
    for (cell, words) in
        [(0.0, "out of range"), (f64::NAN, "out of range"), (101.0, "0.01 to 100"), (0.1, "0.15 m or more")]
    {
        let error = verdict(&level, |options| options.cell = Some(cell)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_door_is_paid_for_once_and_counts_in_the_bound() {
    let level = level(&format!(
        "{HALL}player = {{ start = [1, 5] }}\ndoor = [{{ name = 'slow', rect = [10, 4, 10.2, 6], time = 20 }}]
        wall = [{{ rect = [10, 0, 10.2, 4] }}, {{ rect = [10, 6, 10.2, 10] }}]"
    ));
    // 17.5 m at 3 m/s, and 20 s at the door.
    assert!(fastest(&level, |options| options.horizon = Some(26.5)).duration() >= 25.83);
    let late = verdict(&level, |options| options.horizon = Some(25.7)).unwrap();
    assert_eq!(late.reason, Some(Reason::OutOfTime));
}

#[test]
fn an_avoided_zone_across_the_only_way_walls_it_off() {
    let text = format!(
        "{HALL}player.start = [1, 5]\nwall = [{KERB}]\nzone = [{{ name = 'mid', rect = [9, 0, 11, 10] }}]"
    );
    let analysis = verdict(&level(&text), |options| options.avoid = vec!["mid".into()]).unwrap();
    assert_eq!(analysis.reason, Some(Reason::WalledOff));
    assert_eq!(analysis.obstacle.unwrap().zones, ["mid"]);
}

#[test]
fn a_link_may_be_quicker_than_the_stance_that_it_is_taken_in() {
    let level = level(&format!(
        "{HALL}player = {{ start = [1, 5], speed = 1.5 }}\nwall = [{{ rect = [9, 0, 11, 10] }}]
        link = [{{ name = 'duct', kind = 'vent', from = [8, 5], to = [12, 5], duration = 1 }}]"
    ));
    let route = fastest(&level, |_| {});
    // 7 m and 6.5 m on foot, and a second in the duct.
    assert!((route.duration() - 10.0).abs() < 0.1, "{route:?}");
    assert_eq!(simulate(&level, &route, &Playback::default()).unwrap().warnings, [""; 0]);
}
