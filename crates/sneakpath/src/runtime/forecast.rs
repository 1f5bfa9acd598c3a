//! What the observers of a world would make of a body at any place in the time to come, if those on patrol keep
//! to it and the rest stay as they are. It asks the same shapes, rays and sounds as a step does.
//!
//! Meters are given as shares of the first threshold, so that 1 is noticed by any observer.

use super::rays::body_point;
use super::step::Instant;
use super::*;
use crate::senses::awareness::{AT_ONCE, threshold};
use crate::senses::sight::{Eye, Look};
use crate::world::geometry::plane::{Segment, V};
use crate::{Awareness, Guard, Rise, Visibility};

/// Seconds between the moments at which graded sight is judged.
pub(crate) const MOMENTS: f64 = 0.1;

/// A body at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a> {
    pub feet: [f64; 3],
    pub stance: usize,
    pub speed: f64,
    /// The doors that it is holding open.
    pub held: &'a [u32],
}

struct Lookout<'a> {
    watcher: &'a Watcher,
    senses: &'a Senses,
    /// A `view` on patrol, which is asked about whole legs.
    cone: Option<Guard<'a>>,
    heeds: bool,
    is_lit: bool,
    /// The wall that last hid the body from it.
    blind: Segment,
}

pub(crate) struct Forecast<'a> {
    world: &'a World,
    lookouts: Vec<Lookout<'a>>,
    /// For each moment from the world's time on, each lookout's eye.
    eyes: Vec<Eye>,
    spread: Spread,
    open: Vec<bool>,
    fastest: f64,
    /// What the slowest meter loses in a second.
    pub drain: f64,
}

impl<'a> Forecast<'a> {
    /// For a body of `team`.
    pub(crate) fn new(world: &'a World, team: u8) -> Self {
        let lookout = |(_, watcher): (Key, &'a Watcher)| {
            let senses = &world.senses[watcher.senses];
            let guard =
                watcher.guard.zip(world.level.as_ref()).map(|(index, level)| Guard::new(level, index));
            let heeds = State::heeds(&world.state.relations, watcher.team, team);
            let (cone, blind) =
                (guard.filter(|_| watcher.has_exact_cone(true)), Segment::new(V::ZERO, V::ZERO));
            Lookout { watcher, senses, cone, heeds, is_lit: watcher.is_lit(senses), blind }
        };
        let lookouts: Vec<Lookout> = world.state.observers.iter().map(lookout).collect();
        let graded = lookouts.iter().filter(|lookout| lookout.cone.is_none());
        let drain = graded.map(|lookout| 1.0 / lookout.senses.def.decay[0]).fold(AT_ONCE, f64::min);
        let fastest = world.profiles.def().stances.iter().map(|stance| stance.speed).fold(0.0, f64::max);
        let (eyes, spread, open) = Default::default();
        Self { world, lookouts, eyes, spread, open, fastest, drain }
    }

    /// The time of a moment.
    pub(crate) fn time(&self, moment: u32) -> f64 {
        self.world.time() + f64::from(moment) * MOMENTS
    }

    /// Where in `eyes` a moment begins.
    fn prepare(&mut self, moment: u32) -> usize {
        let count = self.lookouts.len();
        while self.eyes.len() < (moment as usize + 1) * count {
            let Lookout { watcher, senses, .. } = self.lookouts[self.eyes.len() % count];
            let now = Instant { time: self.time((self.eyes.len() / count) as u32), part: 1.0 };
            let eye = watcher.eye_in(&watcher.posture(self.world.level.as_ref(), now), senses);
            let before =
                self.eyes.len().checked_sub(count).map_or(eye.forward, |last| self.eyes[last].forward);
            self.eyes.push(Eye { before, ..eye });
        }
        moment as usize * count
    }

    fn is_open(world: &World, door: usize, time: f64, held: &[u32]) -> bool {
        world.state.doors[door]
            || held.contains(&(door as u32))
            || world.level.as_ref().is_some_and(|level| level.0.is_held(door, time))
    }

    fn open_doors(&mut self, time: f64, held: &[u32]) {
        self.open.clear();
        self.open.extend(
            (0..self.world.state.doors.len()).map(|door| Self::is_open(self.world, door, time, held)),
        );
    }

    /// Whether a guard with a `view` catches a body that goes straight from one time and place to another.
    pub(crate) fn is_caught(
        &mut self,
        from: ([f64; 3], f64),
        to: ([f64; 3], f64),
        stance: usize,
        held: &[u32],
    ) -> bool {
        if self.lookouts.iter().all(|lookout| lookout.cone.is_none()) {
            return false;
        }
        let ((a, start), (b, end)) = (from, to);
        // A door counts as open throughout if it is at either end.
        self.open_doors(start, held);
        (0..self.open.len()).for_each(|door| self.open[door] |= Self::is_open(self.world, door, end, held));
        let height = self.world.profiles.def().stances[stance].height();
        let catches = |guard: Guard, z: f64| {
            guard
                .catches_at_height([a[0], a[1], start], [b[0], b[1], end], z, z + height, &self.open)
                .is_some()
        };
        let mut cones =
            self.lookouts.iter().filter(|lookout| lookout.heeds).filter_map(|lookout| lookout.cone);
        cones.any(|guard| catches(guard, b[2]) || a[2] != b[2] && catches(guard, a[2]))
    }

    /// What the quickest meter gains in a second from the sight of a body that may be `margin` metres to either
    /// side, and a little nearer.
    pub(crate) fn sight(&mut self, moment: u32, body: Showing, margin: f64) -> f64 {
        let (first, time, world) = (self.prepare(moment), self.time(moment), self.world);
        let (Some(level), stance) = (world.level.as_ref(), &world.profiles.def().stances[body.stance]) else {
            return 0.0;
        };
        let is_open = |door| Self::is_open(world, door, time, body.held);
        let figure = Figure { feet: body.feet, height: stance.height(), stance: Some(body.stance) };
        let full = Visibility {
            light: 1.0,
            motion: (body.speed / self.fastest).min(1.0),
            exposure: stance.visibility,
        };
        let (mut light, mut most) = (None, 0.0);
        for index in 0..self.lookouts.len() {
            let (Lookout { watcher, senses, cone, heeds, .. }, eye) =
                (&self.lookouts[index], &self.eyes[first + index]);
            let (offset, senses, alertness) = (eye.offset(body.feet), *senses, watcher.mind.alertness);
            if cone.is_some()
                || !heeds
                || offset.length_squared() > (senses.reach + 1.0) * (senses.reach + 1.0)
            {
                continue;
            }
            let along = offset.normalize_or_zero();
            for aside in [margin, -margin].into_iter().take(if margin > 0.0 { 2 } else { 1 }) {
                let shifted = |by: V| [body.feet[0] + by.x, body.feet[1] + by.y, body.feet[2]];
                let feet = shifted(along.perp() * aside);
                let near = Figure {
                    feet: shifted(along.perp() * aside - along * offset.length().min(0.1 + margin)),
                    ..figure
                };
                let rate = |visibility: &Visibility| match senses.look(eye, alertness, &near, visibility, 1.0)
                {
                    Look::Shows { .. } if senses.def.rise == Rise::Jump => {
                        1.0 / senses.def.reaction[0].max(1e-9)
                    }
                    Look::Shows { rate, .. } => rate / threshold(&senses.def, Awareness::Suspicious),
                    _ => 0.0,
                };
                let lit = rate(&full);
                let points = stance.points.iter().map(|&point| body_point(eye.at, feet, point));
                if lit <= most || is_screened(level, eye.at, points.clone(), &mut self.lookouts[index].blind)
                {
                    continue;
                }
                let clear = points.filter(|&point| level.obstruction_with(eye.at, point, is_open).is_none());
                if clear.take(stance.needed as usize).count() == stance.needed as usize {
                    let light = *light.get_or_insert_with(|| {
                        let beam = |(lookout, eye): (&Lookout, &Eye)| {
                            lookout.senses.beam_on(eye, &figure).filter(|_| {
                                let head = [body.feet[0], body.feet[1], body.feet[2] + figure.height];
                                level.obstruction_with(eye.at, head, is_open).is_none()
                            })
                        };
                        let lit = self
                            .lookouts
                            .iter()
                            .zip(&self.eyes[first..])
                            .filter(|(lookout, _)| lookout.is_lit);
                        (level.light_with(body.feet, &world.state.lights, is_open)
                            + lit.filter_map(beam).sum::<f64>())
                        .min(1.0)
                    });
                    most = most.max(if light < 1.0 { rate(&Visibility { light, ..full }) } else { lit });
                }
            }
        }
        most
    }

    /// What the most affected meter gains from a sound, if everyone were `margin` metres nearer to it.
    pub(crate) fn sound(&mut self, moment: u32, sound: Sound, held: &[u32], margin: f64) -> f64 {
        let (first, world, mut most, mut has_spread) = (self.prepare(moment), self.world, 0.0f64, false);
        let masking = |at| world.level.as_ref().map_or(0.0, |level| level.masking(at));
        let keenness = |lookout: &Lookout| {
            lookout.senses.def.hearing * lookout.senses.def.sharpen[lookout.watcher.mind.alertness as usize]
        };
        for index in 0..self.lookouts.len() {
            let (lookout, eye) = (&self.lookouts[index], self.eyes[first + index]);
            let (profile, range) = (&lookout.senses.def, sound.range * keenness(lookout));
            let is_deaf = !lookout.heeds || range == 0.0 || profile.hearing_limit == Awareness::Unaware;
            if is_deaf || eye.offset(sound.at).length() > range + margin {
                continue;
            }
            let feet = [eye.at[0], eye.at[1], eye.body[0]];
            let range = range
                * (1.0 - lookout.watcher.masking.unwrap_or_else(|| masking(feet)).max(masking(sound.at)));
            let ear = [feet[0], feet[1], sound.at[2].max(feet[2] + 0.1).min(eye.at[2])];
            let metres = match &world.areas {
                Some(areas) => {
                    if !std::mem::replace(&mut has_spread, true) {
                        self.open_doors(self.time(moment), held);
                        let furthest = sound.range * self.lookouts.iter().map(keenness).fold(0.0, f64::max);
                        self.spread.run(areas, sound.at, furthest + margin, &self.open);
                    }
                    self.spread.arrival(areas, ear).map_or(f64::INFINITY, |arrival| arrival.distance)
                }
                None => state::distance(sound.at, ear),
            };
            let strength = 1.0 - (metres - margin).max(0.0) / range;
            if strength >= 0.0 {
                let pulse = profile.alarm[sound.kind.index()] * (1.0 + strength) / 2.0;
                most = most.max(pulse / threshold(profile, Awareness::Suspicious));
            }
        }
        most
    }
}

/// Whether one wall of full height hides all the points. It tries `blind` first, and leaves there what it finds.
fn is_screened(
    level: &Level,
    eye: [f64; 3],
    points: impl Iterator<Item = [f64; 3]> + Clone,
    blind: &mut Segment,
) -> bool {
    let mut lines = points.map(|point| Segment::new(V::from_slice(&eye), V::from_slice(&point)));
    let hides = |face: &Segment, line: &Segment| {
        line.side(face.a) * line.side(face.b) < 0.0 && face.side(line.a) * face.side(line.b) < 0.0
    };
    let Some(line) = lines.next() else { return true };
    if !hides(blind, &line) {
        let Some(face) =
            level.0.walls.occluders.all.faces.find_along(&line, 0.0, |face| hides(&face.line, &line))
        else {
            return false;
        };
        *blind = face.line;
    }
    lines.all(|line| hides(blind, &line))
}
