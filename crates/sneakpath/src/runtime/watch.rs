//! What the senses would make of a body at any place, asked without putting one there.

use std::fmt;

use super::rays::body_point;
use super::*;
use crate::senses::sight::{Eye, Look};
use crate::{Guard, Visibility};

type Rays<'a> = &'a dyn Fn([f64; 3], [f64; 3]) -> bool;

/// The light and the observers that someone wants to keep away from, as a [`World`] has them now.
///
/// It judges a body that moves at its stance's top speed, so what it calls unseen is unseen standing still too.
/// Teams and [`Fairness`] play no part. Making one, and asking it, allocates nothing.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    world: &'a World,
    /// `None` for all of them.
    known: Option<&'a [ObserverId]>,
    stance: usize,
    turning: bool,
    rays: Option<Rays<'a>>,
    lamps: Option<&'a dyn Fn([f64; 3]) -> f64>,
    /// Doors that count as open, whatever the world says.
    opened: &'a [usize],
}

/// An observer that is known, or whose flashlight is lit, with its eye worked out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Onlooker {
    key: Key,
    eye: Eye,
    is_known: bool,
    is_lit: bool,
}

/// How one place stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Showing {
    pub light: f64,
    /// What the quickest meter would gain each second, if anyone sees.
    pub rate: Option<f64>,
}

impl<'a> Watch<'a> {
    /// Every observer of `world`, watching for a body in the stance `walk`.
    pub fn new(world: &'a World) -> Self {
        let stance = world.profiles.stance_index("walk").unwrap_or(0);
        Self { world, known: None, stance, turning: false, rays: None, lamps: None, opened: &[] }
    }

    /// Only these observers are known. The flashlights of the others still shed light.
    pub fn by(self, observers: &'a [ObserverId]) -> Result<Self, Error> {
        observers.iter().try_for_each(|&id| self.world.watcher(id).map(drop))?;
        Ok(Self { known: Some(observers), ..self })
    }

    /// The body is in the stance of this name.
    pub fn in_stance(self, stance: &str) -> Result<Self, Error> {
        Ok(Self { stance: self.world.profiles.stance_index(stance)?, ..self })
    }

    /// Each observer may turn on the spot, so only cover, distance and darkness hide.
    #[must_use]
    pub fn turning(self) -> Self {
        Self { turning: true, ..self }
    }

    /// The game says whether the line from an eye to a point is clear, in place of the level.
    #[must_use]
    pub fn with_rays(self, is_clear: &'a dyn Fn([f64; 3], [f64; 3]) -> bool) -> Self {
        Self { rays: Some(is_clear), ..self }
    }

    /// The game gives the light at a place, from 0 to 1, in place of the level. Flashlights add to it.
    #[must_use]
    pub fn with_light(self, light: &'a dyn Fn([f64; 3]) -> f64) -> Self {
        Self { lamps: Some(light), ..self }
    }

    /// As it will be once these doors have been opened.
    pub(crate) fn with_open(self, doors: &'a [usize]) -> Self {
        Self { opened: doors, ..self }
    }

    /// The light on a body with its feet `at` a place, from 0 to 1, flashlights included.
    pub fn light(&self, at: [f64; 3]) -> f64 {
        self.light_among(self.onlookers(), at)
    }

    /// Whether a known observer would see a body with its feet `at` a place.
    pub fn sees(&self, at: [f64; 3]) -> bool {
        self.judge(self.onlookers(), at).rate.is_some()
    }

    /// Gives `light` and `sees` together, for asking at very many places.
    #[doc(hidden)]
    pub fn in_bulk(&self) -> impl Fn([f64; 3]) -> (f64, bool) {
        let onlookers: Vec<Onlooker> = self.onlookers().collect();
        move |at| {
            let Showing { light, rate } = self.judge(onlookers.iter().copied(), at);
            (light, rate.is_some())
        }
    }

    pub(crate) fn onlookers(&self) -> impl Iterator<Item = Onlooker> + Clone {
        let (world, known) = (self.world, self.known);
        world.state.observers.iter().filter_map(move |(key, watcher)| {
            let is_known = known.is_none_or(|known| known.contains(&ObserverId(key)));
            let is_lit = watcher.is_lit(&world.senses[watcher.senses]);
            (is_known || is_lit).then(|| Onlooker { key, eye: world.eye_now(watcher), is_known, is_lit })
        })
    }

    /// No place has less light than this.
    pub(crate) fn least_light(&self) -> f64 {
        if self.lamps.is_some() {
            0.0
        } else {
            self.world.level.as_ref().map_or(1.0, |level| level.def().ambient)
        }
    }

    /// `onlookers` must be this watch's.
    pub(crate) fn judge(&self, onlookers: impl Iterator<Item = Onlooker> + Clone, at: [f64; 3]) -> Showing {
        let light = self.light_among(onlookers.clone(), at);
        let known = onlookers.filter(|onlooker| onlooker.is_known);
        Showing { light, rate: known.filter_map(|onlooker| self.rate(&onlooker, at, light)).reduce(f64::max) }
    }

    fn light_among(&self, onlookers: impl Iterator<Item = Onlooker>, at: [f64; 3]) -> f64 {
        let (world, figure) = (self.world, self.figure(at));
        let given = self.lamps.map(|lamps| lamps(at)).filter(|light| !light.is_nan());
        let lamplight = |level: &Level| level.light_with(at, &world.state.lights, |door| self.is_open(door));
        let beam = |onlooker: Onlooker| {
            let senses = &world.senses[world.state.observers.get(onlooker.key)?.senses];
            let eye = self.eye(&onlooker, at);
            senses.beam_on(&eye, &figure).filter(|_| self.is_clear(eye.at, head(&figure)))
        };
        let beams: f64 = onlookers.filter(|onlooker| onlooker.is_lit).filter_map(beam).sum();
        (given.unwrap_or_else(|| world.level.as_ref().map_or(1.0, lamplight)).max(0.0) + beams).min(1.0)
    }

    fn rate(&self, onlooker: &Onlooker, at: [f64; 3], light: f64) -> Option<f64> {
        let (world, figure) = (self.world, self.figure(at));
        let watcher = world.state.observers.get(onlooker.key)?;
        let senses = &world.senses[watcher.senses];
        if onlooker.eye.offset(at).length() > senses.reach.max(watcher.contact) + 1e-6 {
            return None;
        }
        if watcher.has_exact_cone(self.rays.is_none())
            && let Some((level, guard)) = world.level.as_ref().zip(watcher.guard)
        {
            let open = |door| self.is_open(door);
            if Guard::new(level, guard).sight_of(at, figure.height, world.time(), &open).is_caught() {
                return Some(f64::INFINITY);
            } else if !self.turning {
                return None;
            }
        }
        let (stances, eye) = (&world.profiles.def().stances, self.eye(onlooker, at));
        let stance = &stances[self.stance];
        let fastest = stances.iter().map(|stance| stance.speed).fold(0.0, f64::max);
        let visibility = Visibility { light, motion: stance.speed / fastest, exposure: stance.visibility };
        let Look::Shows { rate, .. } = senses.look(&eye, watcher.mind.alertness, &figure, &visibility, 1.0)
        else {
            return None;
        };
        let sees = if watcher.profile.is_some() {
            let clear =
                stance.points.iter().filter(|&&point| self.is_clear(eye.at, body_point(eye.at, at, point)));
            clear.take(stance.needed).count() == stance.needed
        } else {
            self.is_clear(eye.at, head(&figure))
        };
        sees.then_some(rate)
    }

    fn eye(&self, onlooker: &Onlooker, at: [f64; 3]) -> Eye {
        let towards = self.turning.then(|| onlooker.eye.offset(at).try_normalize()).flatten();
        towards.map_or(onlooker.eye, |way| Eye { forward: way.into(), before: way.into(), ..onlooker.eye })
    }

    fn figure(&self, feet: [f64; 3]) -> Figure {
        Figure {
            feet,
            height: self.world.profiles.def().stances[self.stance].height(),
            stance: Some(self.stance),
        }
    }

    fn is_open(&self, door: usize) -> bool {
        self.opened.contains(&door) || self.world.door(door) == Some(true)
    }

    fn is_clear(&self, from: [f64; 3], to: [f64; 3]) -> bool {
        let clear_in = |level: &Level| level.obstruction_with(from, to, |door| self.is_open(door)).is_none();
        self.rays
            .map_or_else(|| self.world.level.as_ref().is_none_or(clear_in), |is_clear| is_clear(from, to))
    }
}

impl fmt::Debug for Watch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Watch");
        fields.field("known", &self.known).field("stance", &self.stance).field("turning", &self.turning);
        fields.finish_non_exhaustive()
    }
}

fn head(figure: &Figure) -> [f64; 3] {
    [figure.feet[0], figure.feet[1], figure.feet[2] + figure.height]
}
