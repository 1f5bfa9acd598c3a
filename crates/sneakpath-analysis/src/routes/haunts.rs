//! Boxes round what each guard sees in each part of its lap. Most legs are far from them, and need no exact test.
//!
//! Only planning relies on this. Replay asks every guard about every leg.

use rayon::prelude::*;
use sneakpath::bulk::{Coverage, Rect, Slice, Span, V};
use sneakpath::{Guard, Level};

/// The seconds that a box is for, unless a lap would then have more than `MOST_BOXES`.
const SECONDS: f64 = 0.75;
const MOST_BOXES: f64 = 256.0;
/// Metres added to each box, for rounding and for the nudges that a leg must bear.
const MARGIN: f64 = 1e-3;

pub(crate) struct Haunts(Vec<Haunt>);

struct Haunt {
    /// Round all the boxes.
    whole: Rect,
    /// The seconds that each box is for. A whole number of them make a lap.
    seconds: f64,
    /// From time 0 to the end of the first lap that repeats.
    boxes: Vec<Rect>,
    /// How many of the last boxes repeat.
    lap: usize,
}

impl Haunts {
    /// `level` must be plain.
    pub(crate) fn new(level: &Level) -> Self {
        let guards: Vec<Guard> = level.guards().collect();
        Self(guards.par_iter().map_init(Coverage::default, Haunt::new).collect())
    }

    /// Whether the guard of this index may see a player who goes straight from one place to the other during `span`.
    pub(crate) fn may_see(&self, guard: usize, from: V, to: V, span: Span) -> bool {
        let Haunt { whole, seconds, boxes, lap } = &self.0[guard];
        if !whole.overlaps(&Rect { min: from.min(to), max: from.max(to) }) {
            return false;
        }
        let (first, last) = ((span.low / seconds) as usize, (span.high / seconds) as usize);
        let (velocity, lead) = ((to - from) / (span.high - span.low).max(1e-9), boxes.len() - lap);
        let (mut index, mut at) = (if first < lead { first } else { lead + (first - lead) % lap }, from);
        (first..=last).any(|step| {
            let next =
                if step == last { to } else { from + velocity * ((step + 1) as f64 * seconds - span.low) };
            let is_near = boxes[index].overlaps(&Rect { min: at.min(next), max: at.max(next) });
            (index, at) = (if index + 1 == boxes.len() { lead } else { index + 1 }, next);
            is_near
        })
    }
}

impl Haunt {
    fn new(coverage: &mut Coverage, guard: &Guard) -> Self {
        let (start, period) = guard.timeline().repeating_lap();
        // A guard who ends up standing still repeats with any period.
        let period = if period.is_finite() { period } else { SECONDS.max(start / MOST_BOXES) };
        let lap = (period / SECONDS.max((start + period) / MOST_BOXES)).ceil().max(1.0);
        let seconds = period / lap;
        let lead = (start / seconds).ceil();
        if !(seconds > 1e-3 && lead <= 4.0 * MOST_BOXES) {
            let whole = guard.timeline().rect().grown(guard.reach() + MARGIN);
            return Self { whole, seconds: f64::MAX, boxes: vec![whole], lap: 1 };
        }
        let mut boxed = |index: usize| {
            let span =
                Span::new((index as f64 * seconds - 1e-6).max(0.0), (index + 1) as f64 * seconds + 1e-6);
            let rects = coverage.during(guard, span).iter().map(Slice::rect);
            Rect::around(rects.flat_map(|rect| [rect.min, rect.max])).grown(MARGIN)
        };
        let boxes: Vec<Rect> = (0..(lead + lap) as usize).map(&mut boxed).collect();
        let filled = boxes.iter().filter(|rect| rect.min.x <= rect.max.x);
        Self {
            whole: Rect::around(filled.flat_map(|rect| [rect.min, rect.max])),
            seconds,
            boxes,
            lap: lap as usize,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn no_leg_that_is_caught_is_passed_over_and_most_others_are() {
        let (mut caught, mut spared, mut free) = (0, 0, 0);
        for seed in 0..150 {
            let level = Level::new(sneakpath_levelgen::wild(seed)).unwrap();
            let (haunts, mut dice, [x0, y0, x1, y1]) =
                (Haunts::new(&level), crate::routes::dice(seed, 0), level.def().bounds);
            for _ in 0..200 {
                let from = V::new(dice.random_range(x0..x1), dice.random_range(y0..y1));
                let step = V::new(dice.random_range(-3.0..3.0), dice.random_range(-3.0..3.0));
                let (to, time) =
                    (if dice.random_bool(0.2) { from } else { from + step }, dice.random_range(0.0..300.0));
                let span = Span::new(time, time + dice.random_range(0.01..3.0));
                let is_open = level.check_move([from.x, from.y, 0.0], [to.x, to.y, f64::MAX]).is_ok()
                    && level.player_room().walls().holding(from).is_none();
                for guard in level.guards().filter(|_| is_open) {
                    let may_see = haunts.may_see(guard.index(), from, to, span);
                    if guard.catches([from.x, from.y, span.low], [to.x, to.y, span.high]).is_some() {
                        assert!(may_see, "seed {seed}: {from} to {to} during {span:?}");
                        caught += 1;
                    } else {
                        (spared, free) = (spared + usize::from(!may_see), free + 1);
                    }
                }
            }
        }
        assert!(caught > 2000 && spared * 4 > free * 3, "{caught} caught, {spared} of {free} spared");
    }
}
