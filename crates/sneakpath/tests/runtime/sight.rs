//! Sight at an instant, and the first catch along a leg, against the rule applied to every wall in turn.

use rand::RngExt;
use sneakpath::bulk::V;

use crate::oracle::{Walls, caught};
use crate::scenes::{guarded, point_near, rng, seeds};

const SLACK: f64 = 1e-6;

fn on_half_metres(point: V) -> V {
    (point * 2.0).round() / 2.0
}

#[test]
fn sight_follows_the_rule() {
    let mut catches = 0;
    for seed in seeds(200) {
        let (level, rng) = (guarded(seed), &mut rng(seed));
        let (def, opaque) = (level.def(), Walls::of(level.def(), |blocks| blocks.sight));
        for (guard, round) in level.guards().flat_map(|guard| (0..200).map(move |round| (guard, round))) {
            let time = rng.random_range(0.0..def.horizon);
            let point = point_near(rng, &guard, time);
            let point = if round % 3 == 0 { on_half_metres(point) } else { point };
            let seen = guard.sight(point.into(), time).is_caught();
            let expected = caught(def, &opaque, &guard, point, time, if seen { -SLACK } else { SLACK });
            assert_eq!(seen, expected, "seed {seed}, guard {}, {point} at {time}", guard.index());
            catches += u32::from(seen);
        }
    }
    assert!(catches > 10_000);
}

#[test]
fn a_leg_is_caught_when_dense_sampling_says_so_and_no_sooner() {
    let (mut late_catches, mut escapes) = (0, 0);
    for seed in seeds(200) {
        let (level, rng) = (guarded(seed), &mut rng(seed));
        let (def, opaque) = (level.def(), Walls::of(level.def(), |blocks| blocks.sight));
        let solid = Walls::of(def, |blocks| blocks.movement);
        for (guard, round) in level.guards().flat_map(|guard| (0..30).map(move |round| (guard, round))) {
            let start = rng.random_range(0.0..def.horizon);
            let end = start + rng.random_range(0.05..4.0);
            let from = point_near(rng, &guard, end);
            let to = if round % 4 == 0 { from } else { point_near(rng, &guard, start) };
            let [from, to] = if round % 3 == 0 { [from, to].map(on_half_metres) } else { [from, to] };
            if !solid.clear([from, to], 0.0009) {
                continue;
            }
            let player = |time: f64| from + (to - from) * ((time - start) / (end - start));
            let first = guard.catches([from.x, from.y, start], [to.x, to.y, end]);
            let case = format!("seed {seed}, guard {}, {from} at {start} to {to} at {end}", guard.index());

            let samples = (0..=400).map(|i| start + (end - start) * f64::from(i) / 400.0);
            for time in samples.take_while(|&time| first.is_none_or(|first| time < first - 1e-5)) {
                let missed = caught(def, &opaque, &guard, player(time), time, SLACK);
                assert!(!missed, "{case}: caught at {time}, but reported {first:?}");
            }
            if let Some(time) = first {
                assert!((start..=end + 1e-9).contains(&time), "{case}: {time}");
                let real = caught(def, &opaque, &guard, player(time), time, -SLACK);
                assert!(real, "{case}: not caught at {time}");
            }
            late_catches += u32::from(first.is_some_and(|time| time > start));
            escapes += u32::from(first.is_none());
        }
    }
    assert!(late_catches > 1000 && escapes > 1000, "{late_catches} and {escapes}");
}
