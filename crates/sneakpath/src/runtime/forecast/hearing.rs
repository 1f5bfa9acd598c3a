//! What would be heard or smelt of a body.

use super::echoes::Trip;
use super::{Forecast, LANES, Meters, crosses};
use crate::runtime::state::distance;
use crate::world::geometry::plane::{Segment, V};
use crate::{Awareness, Blocks, Level, Sound, SoundKind, World};

/// The metres within which places count as one for remembered sounds, without a margin and with one.
const GRAINS: [f64; 2] = [0.25, 0.5];

/// Whether every wall that stops all sight also stops all sound.
pub(super) fn is_sealed(world: &World, level: &Level) -> bool {
    let def = level.def();
    world.areas.as_ref().is_some_and(|areas| areas.is(level.areas()))
        && def.chokes.is_empty()
        && def.floors.is_empty()
        && def.windows.is_empty()
        && def.walls.iter().all(|wall| wall.blocks == Blocks::ALL && wall.base == 0.0)
}

/// Whether one wall across `line` makes the way round either of its ends longer than `most`.
fn is_cut_off(level: &Level, line: &Segment, most: f64) -> bool {
    let cuts = |face: &Segment| {
        let is_far = |end: V| line.a.distance(end) + line.b.distance(end) > most;
        crosses(face, line) && is_far(face.a) && is_far(face.b)
    };
    level.0.walls.occluders.all.faces.find_along(line, 0.0, |face| cuts(&face.line)).is_some()
}

impl Forecast<'_> {
    /// What each meter gains from a sound, if everyone were `margin` metres nearer to it.
    pub(crate) fn sound(&mut self, moment: u32, sound: Sound, held: &[u32], margin: f64) -> Meters {
        let (first, world, mut gains) = (self.prepare(moment), self.world, [0.0f32; LANES]);
        let masking = |at| world.level.as_ref().map_or(0.0, |level| level.masking(at));
        self.hearers.clear();
        for (index, (lookout, eye)) in self.lookouts.iter().zip(&self.eyes[first..]).enumerate() {
            let (profile, is_smell) = (&lookout.senses.def, sound.kind == SoundKind::Smell);
            let keenness = if is_smell { profile.smell } else { profile.hearing };
            let mut range = sound.range * keenness * profile.sharpen[lookout.watcher.mind.alertness as usize];
            let is_deaf = !lookout.heeds || range == 0.0 || profile.hearing_limit == Awareness::Unaware;
            if is_deaf || eye.offset(sound.at).length_squared() > (range + margin) * (range + margin) {
                continue;
            }
            if !is_smell {
                let there =
                    lookout.watcher.masking.unwrap_or_else(|| masking([eye.at[0], eye.at[1], eye.body[0]]));
                range *= 1.0 - there.max(masking(sound.at));
            }
            let line = Segment::new(V::from_slice(&sound.at), V::from_slice(&eye.at));
            if !self.sealed.is_some_and(|level| is_cut_off(level, &line, range + margin)) {
                self.hearers.push((index, range));
            }
        }
        if !self.hearers.is_empty() {
            self.open_doors(self.time(moment), held);
        }
        // Only the doors within earshot tell one remembered sound from another.
        let furthest = self.hearers.iter().map(|hearer| hearer.1).fold(0.0, f64::max);
        let is_near = |door: usize| {
            let at = world.level.as_ref().map(|level| level.door_position(door));
            at.is_none_or(|at| distance(at, sound.at) < furthest + margin + 2.0)
        };
        let mut has_spread = false;
        // Where a little error is allowed, a clear line along the floor spares the search through the areas.
        let open_plan = world.level.as_ref().filter(|level| margin > 0.1 && level.def().windows.is_empty());
        for hearer in 0..self.hearers.len() {
            let (index, range) = self.hearers[hearer];
            let (senses, eye) = (self.lookouts[index].senses, self.eyes[first + index]);
            let (profile, ear) =
                (&senses.def, [eye.at[0], eye.at[1], sound.at[2].max(eye.body[0] + 0.1).min(eye.at[2])]);
            let is_plain = || {
                open_plan.is_some_and(|level| {
                    ear[2] == sound.at[2] && level.obstruction_with(sound.at, ear, |_| false).is_none()
                })
            };
            let open = (0..self.open.len()).filter(|&door| self.open[door] && is_near(door));
            let trip = Trip::new(sound.at, ear, open, GRAINS[usize::from(margin > 0.1)]);
            let metres = self.echoes.recall(trip, range + margin).unwrap_or_else(|| {
                let metres = match world.areas.as_ref().filter(|_| !is_plain()) {
                    Some(areas) => {
                        if !std::mem::replace(&mut has_spread, true) {
                            self.spread.run(areas, sound.at, furthest + margin, &self.open);
                        }
                        self.spread.arrival(areas, ear).map_or(f64::INFINITY, |arrival| arrival.distance)
                    }
                    None => distance(sound.at, ear),
                };
                self.echoes.keep(trip, furthest + margin, metres);
                metres
            });
            let strength = 1.0 - (metres - margin).max(0.0) / range;
            if strength >= 0.0 {
                let pulse = profile.alarm[sound.kind.index()] * (1.0 + strength) / 2.0;
                gains[index % LANES] = gains[index % LANES].max((pulse / profile.thresholds[0]) as f32);
            }
        }
        gains
    }
}
