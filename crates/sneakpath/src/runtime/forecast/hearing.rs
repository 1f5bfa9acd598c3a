//! What would be heard or smelt of a body.

use super::{Forecast, LANES, Meters};
use crate::runtime::state::distance;
use crate::{Awareness, Sound, SoundKind};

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
            self.hearers.push((index, range));
        }
        let Some(furthest) = self.hearers.iter().map(|hearer| hearer.1).reduce(f64::max) else {
            return gains;
        };
        if let Some(areas) = &world.areas {
            self.open_doors(self.time(moment), held);
            self.spread.run(areas, sound.at, furthest + margin, &self.open);
        }
        for &(index, range) in &self.hearers {
            let (profile, eye) = (&self.lookouts[index].senses.def, &self.eyes[first + index]);
            let ear = [eye.at[0], eye.at[1], sound.at[2].max(eye.body[0] + 0.1).min(eye.at[2])];
            let metres = match &world.areas {
                Some(areas) => {
                    self.spread.arrival(areas, ear).map_or(f64::INFINITY, |arrival| arrival.distance)
                }
                None => distance(sound.at, ear),
            };
            let strength = 1.0 - (metres - margin).max(0.0) / range;
            if strength >= 0.0 {
                let pulse = profile.alarm[sound.kind.index()] * (1.0 + strength) / 2.0;
                gains[index % LANES] = gains[index % LANES].max((pulse / profile.thresholds[0]) as f32);
            }
        }
        gains
    }
}
