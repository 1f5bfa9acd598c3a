//! Walls with a top or a bottom, windows, and the slabs of floors.

use rand::RngExt;
use sneakpath::Obstruction::{Floor, Wall, Window};
use sneakpath::Sighting::{Blocked, Bumped, NoView, OutOfView, Seen};
use sneakpath::{Fault, Level, Route};

use crate::scenes::{only_guard, rng, seeds, yard};

/// A guard at the origin who looks east, with its eyes at `eye`.
fn sentry(eye: f64, tables: &str) -> Level {
    let guard = "name = 'a'\nview = { angle = 90, range = 20 }\nroute = [{ at = [0, 0] }]";
    yard(&format!("{tables}\n[[guard]]\n{guard}\neye_height = {eye}"))
}

fn reach_east(level: &Level) -> f64 {
    let outline = only_guard(level).view_outline(0.0);
    outline.iter().map(|point| point[0]).fold(0.0, f64::max)
}

#[test]
fn a_wall_hides_an_upright_player_only_if_it_spans_the_line_at_head_height() {
    for (keys, hides) in [
        ("height = 1.6", false),
        ("height = 1.7", true),
        ("base = 1.7, height = 1", false),
        ("base = 1.6, height = 1", true),
    ] {
        let level = sentry(1.65, &format!("wall = [{{ rect = [4, -30, 5, 30], {keys} }}]"));
        let expected = if hides { Blocked(Wall(0)) } else { Seen };
        assert_eq!(only_guard(&level).sight([8.0, 0.0], 0.0), expected, "{keys}");
        assert!((reach_east(&level) - if hides { 4.0 } else { 20.0 }).abs() < 0.01, "{keys}");
    }
}

#[test]
fn a_high_eye_sees_over_a_wall_from_where_the_line_clears_its_far_edge() {
    // From 3.65 m to a head at x, the line is at 3.65 - 2 * 5 / x over the far edge: 2.65 at x = 10.
    let level = sentry(3.65, "wall = [{ rect = [4, -9, 5, 9], height = 2.65 }]");
    let guard = only_guard(&level);
    assert_eq!([9.99, 10.01].map(|x| guard.sight([x, 0.0], 0.0)), [Blocked(Wall(0)), Seen]);
    assert!((guard.catches([6.0, 0.0, 0.0], [16.0, 0.0, 5.0]).unwrap() - 2.0).abs() < 1e-5);
    assert!((reach_east(&level) - 20.0).abs() < 0.01);

    let mut def = level.def().clone();
    def.player.start = [6.0, 0.0];
    let replayed = Level::new(def).unwrap().replay(&Route::new(vec![[6.0, 0.0, 0.0], [16.0, 0.0, 5.0]]));
    assert!(matches!(replayed, Err(Fault::Caught { time, .. }) if (time - 2.0).abs() < 1e-5), "{replayed:?}");
}

#[test]
fn a_wall_stands_on_its_floor_and_one_with_no_height_blocks_on_every_floor() {
    let deck = "floor = [{ name = 'deck', elevation = 3, rect = [4, 5, 6, 9] }]";
    let level =
        sentry(4.65, &format!("{deck}\nwall = [{{ rect = [4, -9, 5, 9], height = 2, floor = 'deck' }}]"));
    assert_eq!(only_guard(&level).sight_at([8.0, 0.0, 3.0], 0.0), Blocked(Wall(0)));
    assert_eq!(only_guard(&level).sight_at([8.0, 0.0, -3.0], 0.0), Seen);
    let level = sentry(90.0, "wall = [{ rect = [4, -9, 5, 9] }]");
    assert_eq!(only_guard(&level).sight_at([8.0, 0.0, 90.0], 0.0), Blocked(Wall(0)));
}

#[test]
fn a_window_is_seen_through_between_its_sill_and_its_top() {
    let window = "window = [{ rect = [4, -1, 4.2, 1], sill = 1, height = 1 }]";
    for (eye, expected) in [(0.9, Blocked(Window(0))), (1.1, Seen), (1.9, Seen), (2.1, Blocked(Window(0)))] {
        assert_eq!(only_guard(&sentry(eye, window)).sight_at([8.0, 0.0, eye - 1.65], 0.0), expected, "{eye}");
    }
}

#[test]
fn a_window_stops_a_body() {
    let level = yard("window = [{ rect = [-27, -30, -26.8, -20] }]");
    let route = Route::new(vec![[-29.0, -29.0, 0.0], [-20.0, -29.0, 9.0]]);
    assert_eq!(level.check_route(&route), Err(Fault::Obstructed { by: Window(0), time: 0.0 }));
}

#[test]
fn a_balcony_hides_whoever_stands_back_from_its_edge() {
    // From 1.65 m to a head at 4.65 m, the line is at 1.65 + 3 * 4.5 / x at the edge: 3 m at x = 10.
    let level = sentry(1.65, "floor = [{ name = 'balcony', elevation = 3, rect = [4.5, -5, 15, 5] }]");
    let guard = only_guard(&level);
    assert_eq!([9.99, 10.01].map(|x| guard.sight_at([x, 0.0, 3.0], 0.0)), [Seen, Blocked(Floor(0))]);
    assert_eq!(guard.sight([12.0, 0.0], 0.0), Seen);
    assert_eq!(
        [None, Some("balcony"), Some("roof")].map(|f| level.elevation(f)),
        [Some(0.0), Some(3.0), None]
    );
}

#[test]
fn bodies_a_storey_apart_do_not_bump() {
    let level = sentry(1.65, "");
    assert_eq!([1.7, 1.9].map(|z| only_guard(&level).sight_at([-0.5, 0.0, z], 0.0)), [Bumped, OutOfView]);
}

#[test]
fn a_guard_with_graded_senses_is_not_passed_off_as_blind() {
    let level = yard("guard = [{ name = 'a', senses = 'guard', route = [{ at = [0, 0] }] }]");
    assert_eq!(only_guard(&level).sight([1.0, 0.0], 0.0), NoView);
    let route = Route::new(vec![[-29.0, -29.0, 0.0], [29.0, -29.0, 20.0]]);
    assert_eq!(
        (level.check_route(&route), level.replay(&route)),
        (Ok(()), Err(Fault::GradedSenses { guard: 0 }))
    );
}

#[test]
fn the_first_catch_among_low_walls_is_the_first_instant_in_sight() {
    let mut late = 0;
    for seed in seeds(300) {
        let (rng, mut walls) = (&mut rng(seed), String::new());
        for _ in 0..14 {
            let [x, y] = [rng.random_range(1.0..9.0), rng.random_range(-8.0..6.0)];
            let [base, height] = [rng.random_range(0.0..2.0), rng.random_range(0.2..2.0)];
            let blocks = "blocks = ['sight']";
            walls += &format!(
                "[[wall]]\nrect = {:?}\nbase = {base}\nheight = {height}\n{blocks}\n",
                [x, y, x + 1.0, y + 2.0]
            );
        }
        let guard =
            "name = 'a'\nview = { angle = 200, range = 20 }\nroute = [{ at = [0, -4] }, { at = [1, 4] }]";
        let level = yard(&format!("{walls}[[guard]]\n{guard}\neye_height = {}", rng.random_range(0.2..5.0)));
        let [from, to] = [0.0, 8.0].map(|t| [rng.random_range(3.0..12.0), rng.random_range(-8.0..8.0), t]);
        let (guard, route) = (only_guard(&level), Route::new(vec![from, to]));
        let seen = |time: f64| guard.sight(route.position(time.min(8.0)).unwrap(), time).is_caught();
        let first = guard.catches(from, to);
        let mut before =
            (0..800).map(|i| f64::from(i) / 100.0).take_while(|&t| t < first.unwrap_or(9.0) - 1e-5);
        assert_eq!(before.find(|&time| seen(time)), None, "seed {seed}");
        assert!(first.is_none_or(|time| seen(time) || seen(time + 1e-6)), "seed {seed}");
        late += u32::from(first.is_some_and(|time| time > 0.0));
    }
    assert!(late > 50, "{late}");
}
