//! The least that a level's idle guards make of a player who is somewhere on a plot, at some time in a stretch,
//! in any stance. A proof that there is no route rests on these never being above what a step does.

mod hearing;
mod sight;
#[cfg(test)]
mod tests;

use std::f64::consts::{PI, TAU};

pub use self::hearing::Ears;
use super::state::JUMP;
use super::*;
use crate::senses::least::Eyes;
use crate::walk::ROUNDING;
use crate::world::geometry::plane::{Rect, Span, V, direction};
use crate::world::geometry::plot::Plot;
use crate::{Awareness, SoundKind, StanceDef};

/// The bounds for one level.
pub struct Bounds {
    world: World,
    level: Level,
    /// One for each guard.
    observers: Vec<Key>,
    /// For each body point, how far to the right and how far up it is in any stance.
    points: Vec<[Span; 2]>,
    /// From the shortest stance to the tallest.
    statures: Span,
    /// For each guard, the stances of which no other is alike but fainter.
    faintest: Vec<Vec<usize>>,
}

/// One way over a link that the player may use.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    /// A deck and a place on it.
    pub from: (usize, V),
    /// The same for its end.
    pub to: (usize, V),
    /// The least that it can take.
    pub seconds: f64,
}

/// How a guard's meter behaves, in shares of its first threshold.
#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// Whether it has a `view`, which catches at any instant.
    pub has_view: bool,
    /// Whether its flashlight is on.
    pub is_lit: bool,
    /// What it loses in a second.
    pub drain: f64,
    /// Seconds from the threshold to noticing.
    pub reaction: f64,
    /// What a footstep adds close up.
    pub footstep: f64,
    /// The factor on a footstep's range.
    pub hearing: f64,
}

/// One guard over a stretch of time.
#[derive(Clone, Debug)]
pub struct Stretch {
    guard: usize,
    eyes: Eyes,
    /// Also where the eye was when the oldest ray that still counts was cast.
    origins: Plot,
    /// The heights of its feet.
    feet: Span,
}

impl Bounds {
    /// Seconds between the ticks at which graded senses work.
    pub const TICK: f64 = TICK;

    /// For `level` as `World::new` sets it up.
    pub fn new(level: &Level) -> Result<Self, Error> {
        let world = World::new(level)?;
        let stances = &world.profiles.def().stances;
        let over = |value: &dyn Fn(&StanceDef) -> f64| {
            stances.iter().map(value).fold(Span::EMPTY, |span, value| span.hull(Span::new(value, value)))
        };
        // Among stances with different numbers of points, well-timed changes keep some from ever being cast again.
        let count = stances[0].points.len();
        let count = if stances.iter().all(|stance| stance.points.len() == count) { count } else { 0 };
        let points = (0..count).map(|i| [0, 1].map(|axis| over(&|stance| stance.points[i][axis]))).collect();
        let faintest = |(_, watcher): (Key, &Watcher)| {
            let lobes = &world.senses[watcher.senses].lobes;
            let shapes =
                |stance| lobes.iter().map(move |lobe| lobe.applies(crate::Alertness::Idle, Some(stance)));
            let outdoes = |a: usize, b: usize| {
                (stances[a].visibility, a) < (stances[b].visibility, b)
                    && stances[a].height() == stances[b].height()
                    && shapes(a).eq(shapes(b))
            };
            (0..stances.len()).rev().filter(|&b| !(0..stances.len()).any(|a| outdoes(a, b))).collect()
        };
        let (faintest, statures) =
            (world.state.observers.iter().map(faintest).collect(), over(&StanceDef::height));
        let observers = world.state.observers.iter().map(|(key, _)| key).collect();
        Ok(Self { world, level: level.clone(), observers, points, statures, faintest })
    }

    fn senses(&self, guard: usize) -> (&Watcher, &Senses) {
        let watcher =
            self.world.state.observers.get(self.observers[guard]).expect("each guard is an observer");
        (watcher, &self.world.senses[watcher.senses])
    }

    /// The deck and the place at which the player starts.
    pub fn start(&self) -> (usize, V) {
        (self.level.0.start_deck, self.level.def().player.start.into())
    }

    /// Every way over a link.
    pub fn passages(&self) -> Vec<Passage> {
        let end = |spot: &crate::Spot| (self.level.0.floors.named(&spot.floor).deck, V::from(spot.at));
        let mut passages = Vec::new();
        for link in self.level.def().links.iter().filter(|link| link.used_by.player) {
            let (from, to, seconds) = (end(&link.from), end(&link.to), (link.duration - 1e-3).max(0.0));
            passages.push(Passage { from, to, seconds });
            passages.extend((!link.one_way).then_some(Passage { from: to, to: from, seconds }));
        }
        passages
    }

    /// A plot that holds every place in `cell` where the player's feet can be on `deck`, if there may be any.
    pub fn plot(&self, deck: usize, cell: Rect) -> Option<Plot> {
        let room = self.level.0.player_room(deck);
        let (limits, gap, mut faces) =
            (room.limits().grown(2.0 * ROUNDING), room.radius() - 2.0 * ROUNDING, Vec::new());
        let cell = Rect { min: cell.min.max(limits.min), max: cell.max.min(limits.max) };
        if cell.min.cmpgt(cell.max).any() {
            return None;
        }
        room.walls().gather(cell.grown(gap), &mut faces);
        let mut plot = Plot::clipped(cell, &faces, gap)?;
        let is_buried = room.walls().bodies.find(cell, |prism| plot.is_inside(&prism.outline)).is_some();
        plot.heights = self.level.0.floors.tops(deck, &plot);
        (!is_buried && !plot.heights.is_empty()).then_some(plot)
    }

    /// Whether a body on `plot` may move so suddenly that a step takes it for a jump, which breaks sight and
    /// makes no footstep. A hop on and off a high kerb does.
    pub fn may_jump(&self, plot: &Plot) -> bool {
        plot.heights.high - plot.heights.low > 0.21 || 2.0 * self.level.def().player.speed > JUMP
    }

    /// How a guard's meter behaves.
    pub fn temper(&self, guard: usize) -> Temper {
        let (watcher, senses) = self.senses(guard);
        let def = &senses.def;
        let heeds = f64::from(def.hearing_limit > Awareness::Unaware);
        Temper {
            has_view: watcher.profile.is_none(),
            is_lit: watcher.is_lit(senses),
            drain: 1.0 / def.decay[0].max(1e-9),
            reaction: def.reaction[0],
            footstep: heeds * def.alarm[SoundKind::Footstep.index()] / def.thresholds[0],
            hearing: def.hearing * def.sharpen[0],
        }
    }

    /// How many ticks old a ray's answer can be.
    pub fn lag(&self) -> usize {
        self.points.len().saturating_sub(1)
    }

    /// A guard from one time to another. `None` if it turns or moves too far for anything to be sure.
    pub fn stretch(&self, guard: usize, from: f64, to: f64) -> Option<Stretch> {
        let (patrol, (watcher, senses)) = (&self.level.0.patrols[guard], self.senses(guard));
        let (base, stature) =
            (patrol.at(from).heading_at(from), watcher.eye_height.unwrap_or(senses.def.eye_height));
        let since = |ticks: usize| {
            let (from, to) = ((from - ticks as f64 * TICK - 1e-6).max(0.0), to + 1e-6);
            let (mut places, mut feet, mut turns) = (Vec::new(), Span::EMPTY, Span::EMPTY);
            for motion in patrol.during(from, to) {
                let ends = [motion.start.max(from), motion.end.min(to)];
                let first = (motion.heading_at(ends[0]) - base + PI).rem_euclid(TAU) - PI;
                // On a link, a `view` is followed in rungs of height.
                let rung = motion.climb.abs() * TICK;
                for time in ends {
                    let (z, turn) = (motion.elevation_at(time), first + motion.spin * (time - ends[0]));
                    (feet, turns) =
                        (feet.hull(Span::new(z - rung, z + rung)), turns.hull(Span::new(turn, turn)));
                    places.push(motion.position(time));
                }
            }
            places.dedup();
            (Plot::new(places, Span::new(feet.low + stature, feet.high + stature)), feet, turns)
        };
        // A look sweeps from the heading of the tick before, and a far guard's last look is 6 ticks old.
        let ((plot, feet, turns), (origins, ..)) = (since(1), since(self.lag().max(6)));
        let (turn, pitch) = (0.5 * (turns.high - turns.low) + 1e-9, senses.def.pitch.clamp(-90.0, 90.0));
        let eyes = Eyes {
            plot,
            forward: direction(base + 0.5 * (turns.low + turns.high)),
            turn: direction(turn),
            tilt: direction(pitch.to_radians()),
            stature: watcher.profile.as_ref().map(|_| stature),
        };
        (turn < 1.5 && origins.radius < 1.4).then_some(Stretch { guard, eyes, origins, feet })
    }
}
