//! What one guard would notice at a place, by its own senses, with nothing put there.

use super::*;
use crate::senses::awareness::threshold;
use crate::senses::sight::{Eye, Look};
use crate::{Awareness, Visibility};

/// A line to a door, a window or a lamp stops this many metres short, so that the thing does not hide itself.
const SHORT: f64 = 0.45;

pub(crate) struct Glance<'a> {
    world: &'a World,
    observer: ObserverId,
    watcher: &'a Watcher,
    senses: &'a Senses,
    eye: Eye,
    is_lit: bool,
    /// The stance that someone hiding is taken to be in.
    stance: usize,
}

impl World {
    pub(crate) fn glance(&self, observer: ObserverId) -> Option<Glance<'_>> {
        let watcher = self.state.observers.get(observer.0)?;
        let (senses, stances) = (&self.senses[watcher.senses], &self.profiles.def().stances);
        let stance = stances.iter().position(|stance| stance.name == "crouch").unwrap_or(0);
        let (eye, is_lit) = (self.eye_now(watcher), watcher.is_lit(senses));
        Some(Glance { world: self, observer, watcher, senses, eye, is_lit, stance })
    }
}

impl Glance<'_> {
    pub(crate) fn reach(&self) -> f64 {
        self.senses.reach
    }

    /// How many times a second it would notice someone crouching still with their feet `at` a place.
    pub(crate) fn at_hider(&self, at: [f64; 3], host: &mut Option<&mut dyn Host>) -> f64 {
        let stance = &self.world.profiles.def().stances[self.stance];
        let figure = Figure { feet: at, height: stance.height(), stance: Some(self.stance) };
        // Enough of the body shows when its upper part does.
        self.rate(&figure, stance.visibility, [at[0], at[1], at[2] + 0.8 * figure.height], None, host)
    }

    /// Whether it would notice a door or a window that stands `at` a place.
    pub(crate) fn at_fitting(&self, at: [f64; 3], host: &mut Option<&mut dyn Host>) -> bool {
        let figure = Figure { feet: at, height: 2.0, stance: None };
        self.rate(&figure, 1.0, self.short_of([at[0], at[1], at[2] + 1.3]), None, host) > 0.5
    }

    /// The same for a lamp `height` over a place, which needs no light, and no facing if it `bathes` the guard.
    pub(crate) fn at_lamp(
        &self,
        at: [f64; 3],
        height: f64,
        bathes: bool,
        host: &mut Option<&mut dyn Host>,
    ) -> bool {
        let (figure, bulb) =
            (Figure { feet: at, height, stance: None }, self.short_of([at[0], at[1], at[2] + height]));
        if bathes { self.is_clear(bulb, host) } else { self.rate(&figure, 1.0, bulb, Some(1.0), host) > 0.5 }
    }

    fn short_of(&self, point: [f64; 3]) -> [f64; 3] {
        glam::DVec3::from(point).move_towards(self.eye.at.into(), SHORT).into()
    }

    fn rate(
        &self,
        figure: &Figure,
        exposure: f64,
        aim: [f64; 3],
        light: Option<f64>,
        host: &mut Option<&mut dyn Host>,
    ) -> f64 {
        let look = |light| {
            let visibility = Visibility { light, motion: 0.0, exposure };
            match self.senses.look(&self.eye, self.watcher.mind.alertness, figure, &visibility, 1.0) {
                Look::Shows { rate, .. } => rate / threshold(&self.senses.def, Awareness::Suspicious),
                _ => 0.0,
            }
        };
        let best = look(1.0);
        if best == 0.0 || !self.is_clear(aim, host) {
            return 0.0;
        }
        let World { level, state, scratch, .. } = self.world;
        let lamps = || {
            level.as_ref().map_or(1.0, |level| {
                level.light([aim[0], aim[1], figure.feet[2]], &state.lights, &scratch.open)
            })
        };
        let beam = || self.senses.beam_on(&self.eye, figure).filter(|_| self.is_lit).unwrap_or(0.0);
        let light = light.unwrap_or_else(lamps);
        if light >= 1.0 { best } else { look((light + beam()).min(1.0)) }
    }

    /// By the host if it answers, or else by the level. With neither, a guard sees all of its own area.
    pub(crate) fn is_clear(&self, to: [f64; 3], host: &mut Option<&mut dyn Host>) -> bool {
        let (World { level, areas, scratch, .. }, from) = (self.world, self.eye.at);
        match (host, level, areas) {
            (Some(host), ..) => {
                host.is_clear(&Ray { id: RayId::ASIDE, observer: self.observer, target: None, from, to })
            }
            (_, Some(level), _) => level.obstruction(from, to, &scratch.open).is_none(),
            (.., Some(areas)) => areas.area_at(from) == areas.area_at(to),
            _ => true,
        }
    }
}
