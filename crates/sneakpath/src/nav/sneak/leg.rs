//! Puts one straight leg before the senses.

use glam::DVec3;

use super::Move;
use super::trial::{Body, Trial};
use crate::runtime::forecast::{LANES, MOMENTS, Meters, STILL, Showing, TICKS};
use crate::world::geometry::plane::V;
use crate::{Sound, SoundKind};

/// The metres and seconds that a trap covers.
const TRAP: [f64; 2] = [0.6, 0.4];
/// How far a guard may walk between a sound and the nearest moment, in metres.
const DRIFT: f64 = 0.12;
/// The longest that doors and the height of the feet are taken to stay the same for a `view`, in seconds.
const PIECE: f64 = 0.2;

impl Trial<'_> {
    /// Adds to a body's meters. `None` if that takes one too far.
    fn feed(&self, body: &mut Body, gains: Meters) -> Option<()> {
        let is_over = (0..LANES).fold(false, |is_over, lane| {
            body.meters[lane] += gains[lane];
            // One that begins with a fuller meter than is wise may take a little more to get away.
            let (start, fill) = (self.start.meters[lane], self.caution.fill as f32);
            is_over || gains[lane] > 0.0 && body.meters[lane] > fill.max(start + 0.1f32.min(start))
        });
        (!is_over).then_some(())
    }

    pub(super) fn make(&mut self, body: &mut Body, time: f64, sound: Sound) -> Option<()> {
        let moment = ((time - self.start.time) / MOMENTS).round() as u32;
        let gains = self.forecast.sound(moment, sound, &body.held, (DRIFT + self.caution.margin).max(0.0));
        self.feed(body, gains)
    }

    /// Takes a body straight to `to`. `None` if it is noticed.
    pub(super) fn leg(
        &mut self,
        body: &mut Body,
        to: [f64; 3],
        seconds: f64,
        stance: usize,
        link: Option<usize>,
    ) -> Option<()> {
        let (ground, def, deck) = (self.ground, &self.stances[stance], body.deck as usize);
        let (from, start, end) = (DVec3::from(body.at), body.time, body.time + seconds);
        // No route has time for it, and a door may take so long that following the wait would take minutes.
        if end - self.start.time > self.quest.within + self.quest.stay + 1.0 {
            return None;
        }
        let (way, has_steps) = (DVec3::from(to) - from, link.is_none() && ground.level.0.floors.len() > 1);
        let speed = if link.is_some() { way.length() } else { way.truncate().length() } / seconds;
        let feet = |time: f64| -> [f64; 3] {
            let at = from + way * ((time - start) / seconds).clamp(0.0, 1.0);
            [at.x, at.y, has_steps.then(|| ground.top(deck, at.truncate())).flatten().unwrap_or(at.z)]
        };
        let mut footsteps = footsteps(&mut body.stride, [start, end], speed, def.stride).peekable();
        let moment = |time: f64| ((time - self.start.time) / MOMENTS + 1e-9) as u32;
        let (first, last) = (moment(start) + 1, moment(end));
        for moment in first..=last + 1 {
            let time = self.forecast.time(moment);
            while let Some(time) = footsteps.next_if(|&step| step <= time || moment > last) {
                let at @ [x, y, z] = feet(time);
                let range =
                    def.noise * self.forecast.target.footing.unwrap_or_else(|| ground.level.footing(at));
                self.make(body, time, Sound::new(SoundKind::Footstep, [x, y, z + 0.1], range))?;
            }
            if moment <= last {
                let held = body.held;
                self.show(body, moment, Showing { feet: feet(time), stance, speed, held: &held })?;
            }
        }
        if self.forecast.has_cones() && self.is_caught(body, end, stance, feet) {
            return None;
        }
        body.rested = if way == DVec3::ZERO { body.rested + seconds } else { 0.0 };
        (body.at, body.time) = (to, end);
        self.moves.iter_mut().for_each(|moves| moves.push(Move::to(body, def.name.clone(), link)));
        Some(())
    }

    /// Lets the meters run for the time up to a moment.
    fn show(&mut self, body: &mut Body, moment: u32, showing: Showing) -> Option<()> {
        let (rates, time) =
            (self.forecast.sight(moment, showing, self.caution.margin), self.forecast.time(moment));
        let ([x, y, z], smell) = (showing.feet, self.forecast.target.smell);
        let is_trap =
            |&(at, when): &(V, f64)| (when - time).abs() < TRAP[1] && at.distance(V::new(x, y)) < TRAP[0];
        let is_seen = rates != [0.0; LANES];
        if is_seen && self.quest.is_strict || self.caution.traps.iter().any(is_trap) {
            return None;
        }
        for ((meter, rate), drain) in body.meters.iter_mut().zip(rates).zip(self.forecast.drains) {
            *meter = (*meter - if rate > 0.0 { 0.0 } else { drain * MOMENTS as f32 }).max(0.0);
        }
        if is_seen {
            self.feed(body, rates.map(|rate| rate * MOMENTS as f32))?;
        }
        // A smell is a sound once a second, and the first may be due at once.
        if smell > 0.0 && moment % 10 == 1 {
            self.make(body, time, Sound::new(SoundKind::Smell, [x, y, z + 0.1], smell))?;
        }
        Some(())
    }

    /// Whether a guard with a `view` catches a body between its time and `end`.
    fn is_caught(&mut self, body: &Body, end: f64, stance: usize, feet: impl Fn(f64) -> [f64; 3]) -> bool {
        let (level, seconds) = (&self.ground.level, end - body.time);
        let is_plain = level.def().doors.is_empty() && level.0.floors.len() == 1;
        let pieces = if is_plain { 1.0 } else { (seconds / PIECE).ceil() };
        // A cone is exact, so only a body that a game moves needs a margin.
        let margin = if self.quest.target.is_some() { self.caution.margin } else { 0.0 };
        let shifts =
            [V::ZERO, V::X, V::Y, V::NEG_X, V::NEG_Y].into_iter().take(if margin > 0.0 { 5 } else { 1 });
        shifts.flat_map(|shift| (0..pieces as u32).map(move |piece| (shift * margin, piece))).any(
            |(shift, piece)| {
                let [from, to] = [piece, piece + 1].map(|piece| {
                    let time = body.time + seconds * f64::from(piece) / pieces;
                    ((DVec3::from(feet(time)) + shift.extend(0.0)).into(), time)
                });
                self.forecast.is_caught(from, to, stance, &body.held)
            },
        )
    }
}

/// The times of the footsteps on a leg, counted in ticks as the senses count them. It brings `stride` up to the
/// end of the leg.
fn footsteps(
    stride: &mut (u32, f32),
    span: [f64; 2],
    speed: f64,
    every: f64,
) -> impl Iterator<Item = f64> + use<> {
    let [before, last] = span.map(|time| (time * TICKS + 1e-7) as i64);
    let (since, moved, every) =
        (i64::from(stride.0), f64::from(stride.1), (every * TICKS - 1e-6).ceil().max(1.0) as i64);
    // The first tick takes in the end of the leg before.
    let at_first = moved + speed * ((before + 1) as f64 / TICKS - span[0]);
    let low = before + if at_first * TICKS > STILL { 1 } else { 2 };
    let high = if speed > STILL { last } else { last.min(before + 1) };
    let first = low + (every - since - 1).max(0);
    let ticks = if first <= high { (high - first) % every } else { since + (high - low + 1).max(0) };
    let moved = if last > before {
        speed * (span[1] - last as f64 / TICKS)
    } else {
        moved + speed * (span[1] - span[0])
    };
    *stride = (ticks as u32, moved as f32);
    (first..=high).step_by(every as usize).map(|tick| tick as f64 / TICKS)
}
