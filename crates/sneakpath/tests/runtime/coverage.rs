//! The view as areas agrees with the view asked point by point.

use rand::RngExt;
use sneakpath::Sighting;
use sneakpath::bulk::{Coverage, Slice, Span, V};

use crate::oracle::{self, Walls, caught};
use crate::scenes::{guarded, only_guard, pick, point_near, rng, seeds, yard};

/// Whether `point` is in `slice`, or within `margin` metres of it.
fn holds(slice: &Slice, point: V, margin: f64) -> bool {
    let (to, [first, last]) = (point - slice.apex, slice.rays.map(V::normalize));
    to.length() <= slice.range + margin
        && first.perp_dot(to) >= -margin
        && to.perp_dot(last) >= -margin
        && to.dot(first + last) >= -2.0 * margin
        && slice.wall().is_none_or(|wall| wall.side(point) >= -margin * wall.along().length())
}

#[test]
fn coverage_at_an_instant_is_exactly_what_is_caught() {
    let (mut coverage, mut catches) = (Coverage::default(), 0);
    for seed in seeds(200) {
        let (level, rng) = (guarded(seed), &mut rng(seed));
        for guard in level.guards().flat_map(|guard| [guard; 10]) {
            let (time, mut slices) = (rng.random_range(0.0..level.def().horizon), Vec::new());
            coverage.at(&guard, time, |patch| slices.extend(patch.slices));
            for _ in 0..60 {
                let point = point_near(rng, &guard, time);
                let seen = guard.sight(point.into(), time).is_caught();
                let covered = slices.iter().any(|slice| holds(slice, point, if seen { 1e-7 } else { 0.0 }));
                assert_eq!(covered, seen, "seed {seed}, guard {}, {point} at {time}", guard.index());
                catches += u32::from(seen);
            }
        }
    }
    assert!(catches > 50_000);
}

#[test]
fn the_drawn_outline_is_what_is_seen() {
    let mut inside = 0;
    for seed in seeds(100) {
        let (level, rng) = (guarded(seed), &mut rng(seed));
        for guard in level.guards().flat_map(|guard| [guard; 6]) {
            let time = rng.random_range(0.0..level.def().horizon);
            let outline: Vec<V> = guard.view_outline(time).into_iter().map(V::from).collect();
            for _ in 0..60 {
                let point = point_near(rng, &guard, time);
                // Chords of 2 degrees fall short of the rim by 1 - cos(1 degree) of the range.
                let share = point.distance(guard.pose(time).at.into()) / guard.def().view.unwrap().range;
                if !(0.9998..=1.0).contains(&share) {
                    let seen = guard.sight(point.into(), time) == Sighting::Seen;
                    let case = format!("seed {seed}, guard {}, {point} at {time}", guard.index());
                    assert_eq!(oracle::encloses(&outline, point), seen, "{case}");
                    inside += u32::from(seen);
                }
            }
        }
    }
    assert!(inside > 10_000);
}

#[test]
fn coverage_during_a_span_misses_nothing_and_adds_little() {
    let (mut coverage, mut covered, mut really) = (Coverage::default(), 0, 0);
    for seed in seeds(200) {
        let (level, rng) = (guarded(seed), &mut rng(seed));
        let (def, opaque) = (level.def(), Walls::of(level.def(), |blocks| blocks.sight));
        for guard in level.guards().flat_map(|guard| [guard; 12]) {
            let (start, length) =
                (rng.random_range(0.0..def.horizon), pick(rng, &[0.0, 0.05, 0.2, 1.0, 3.0]));
            let slices = coverage.during(&guard, Span::new(start, start + length));
            for _ in 0..50 {
                let time = start + length * rng.random::<f64>();
                let point = point_near(rng, &guard, time);
                let mut times = (0..=40).map(|i| start + length * f64::from(i) / 40.0).chain([time]);
                if slices.iter().any(|slice| holds(slice, point, 1e-7)) {
                    if length <= 0.2 {
                        covered += 1;
                        really += u32::from(times.any(|time| guard.sight(point.into(), time).is_caught()));
                    }
                } else {
                    let missed = times.find(|&time| caught(def, &opaque, &guard, point, time, 1e-6));
                    let index = guard.index();
                    assert_eq!(missed, None, "seed {seed}, guard {index}, {point} from {start} for {length}");
                }
            }
        }
    }
    assert!(really > 20_000 && f64::from(covered) < 1.1 * f64::from(really), "{covered} for {really}");
}

#[test]
fn coverage_follows_a_guard_between_two_curtains_that_meet_at_a_corner() {
    let level = yard(
        "wall = [{ rect = [-1, -1, 0, 0], blocks = ['sight'] }, { rect = [0, 0, 1, 1], blocks = ['sight'] }]\n\
         [[guard]]\nname = 'g'\nview = { angle = 90, range = 5 }\nroute = [{ at = [-1, 1] }, { at = [3, -3] }]",
    );
    let mut coverage = Coverage::default();
    let slices = coverage.during(&only_guard(&level), Span::new(0.0, 1.5));
    assert!(slices.iter().any(|slice| holds(slice, V::new(2.0, -1.0), 0.0)));
}

#[test]
fn whoever_stands_where_a_turning_cone_passes_over_is_caught() {
    let (mut coverage, mut passed) = (Coverage::default(), 0);
    for seed in seeds(100) {
        let (level, rng) = (guarded(seed), &mut rng(seed));
        for guard in level.guards() {
            for motion in guard.timeline().during(0.0, 10.0).filter(|motion| motion.spin != 0.0).take(5) {
                let span = Span::new(rng.random_range(motion.start..motion.end), motion.end);
                let patch = coverage.passed_over(&guard, &motion, span);
                for _ in 0..30 {
                    let time = rng.random_range(span.low..=span.high);
                    let point @ V { x, y } = point_near(rng, &guard, time);
                    if patch.slices.iter().any(|slice| holds(slice, point, 0.0)) {
                        let first = guard.catches([x, y, span.low], [x, y, span.high]);
                        assert!(first.is_some(), "seed {seed}, guard {}, {point} in {span:?}", guard.index());
                        passed += 1;
                    }
                }
            }
        }
    }
    assert!(passed > 5000);
}
