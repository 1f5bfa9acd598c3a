//! The guards on their patrols at one instant, and what each would see.

use std::f64::consts::PI;

use sneakpath::bulk::{V, direction};
use sneakpath::nav::Watch;
use sneakpath::{Form, Guard, Level, ObserverId, Profiles, SightShape, View, World};

use crate::Error;
use crate::plain::is_plain;

/// The most metres that a level allows a view.
const LONGEST_VIEW: f64 = 10_000.0;
/// How far inside its cone a spot is taken, in metres and radians, so that rounding leaves it there.
const INSIDE: f64 = 1e-6;

/// The player, or where they might be.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Body<'a> {
    pub feet: [f64; 3],
    pub stance: &'a str,
}

pub(super) struct Lookout<'a> {
    guard: Guard<'a>,
    /// `None` on a plain level.
    id: Option<ObserverId>,
    pub at: V,
    pub elevation: f64,
    facing: V,
    /// It sees nothing further off, in metres.
    pub reach: f64,
    /// For a guard with one cone, the radians to each side, and their cosine.
    cone: Option<(f64, f64)>,
}

impl Lookout<'_> {
    /// The signed radians from the way that it faces to `offset`.
    pub fn turn_to(&self, offset: V) -> f64 {
        libm::atan2(self.facing.perp_dot(offset), self.facing.dot(offset))
    }

    /// A cheap test, which every seen spot passes.
    pub fn may_see(&self, at: V) -> bool {
        let offset = at - self.at;
        offset.length_squared() <= self.reach * self.reach
            && self
                .cone
                .is_none_or(|(_, cosine)| self.facing.dot(offset) >= (cosine - 1e-12) * offset.length())
    }

    /// The nearest spot of its cone, walls aside, if it has one.
    pub fn nearest_in_cone(&self, from: V) -> Option<V> {
        let (offset, half) = (from - self.at, (self.cone?.0 - INSIDE).max(0.0));
        let way = direction(self.turn_to(offset).clamp(-half, half)).rotate(self.facing);
        Some(self.at + way * offset.dot(way).min(self.reach - INSIDE).max(INSIDE))
    }
}

pub(super) struct Scene<'a> {
    /// A plain level needs none.
    world: Option<World>,
    pub time: f64,
    pub lookouts: Vec<Lookout<'a>>,
}

impl<'a> Scene<'a> {
    /// Nobody is in place before the first [`go_to`](Self::go_to).
    pub fn new(level: &'a Level, profiles: &Profiles) -> Result<Self, Error> {
        let world = if is_plain(level) { None } else { Some(World::new(level)?) };
        let mut ids = world.iter().flat_map(World::observers);
        let mut lookouts = Vec::new();
        for guard in level.guards() {
            let def = guard.def();
            let mut reach = def.view.map_or(0.0, |view| view.range);
            if let Some(name) = &def.senses {
                let profile = profiles.profile(name)?;
                let range = profile.shapes.iter().map(extent).fold(0.0, f64::max);
                reach = range * profile.range_by_difficulty[level.def().difficulty as usize];
            }
            let half = def.view.map(|view| (view.angle.to_radians() / 2.0).min(PI));
            lookouts.push(Lookout {
                guard,
                id: ids.next(),
                at: V::ZERO,
                elevation: 0.0,
                facing: V::X,
                reach,
                cone: half.map(|half| (half, libm::cos(half))),
            });
        }
        drop(ids);
        Ok(Self { world, time: 0.0, lookouts })
    }

    /// Moves on to a time no more than a few seconds later.
    pub fn go_to(&mut self, time: f64) -> Result<(), Error> {
        if let Some(world) = &mut self.world
            && time > self.time
        {
            world.step(time - self.time)?;
        }
        self.time = time;
        for lookout in &mut self.lookouts {
            let pose = lookout.guard.pose(time);
            (lookout.at, lookout.elevation) = (pose.at.into(), pose.elevation);
            lookout.facing = direction(pose.heading.to_radians());
        }
        Ok(())
    }

    /// Whether a guard would see a body at all, however slowly its meter would fill.
    pub fn sees(&self, lookout: &Lookout, body: &Body) -> bool {
        if !lookout.may_see(V::from_slice(&body.feet)) {
            return false;
        }
        let Some((world, id)) = self.world.as_ref().zip(lookout.id) else {
            return lookout.guard.sight_at(body.feet, self.time).is_caught();
        };
        let (ids, daylight) = ([id], |_| 1.0);
        Watch::new(world).by(&ids).is_ok_and(|watch| {
            // Profiles made in code need not have the usual stances.
            let watch = watch.in_stance(body.stance).unwrap_or(watch);
            // Light is the costly part, and what is unseen in full light is unseen in any.
            watch.with_light(&daylight).sees(body.feet) && watch.sees(body.feet)
        })
    }
}

/// The level with guards who see all round and without end, so that one sees whatever it has a clear line to.
pub(super) fn all_seeing(level: &Level, profiles: &Profiles) -> Result<Level, Error> {
    let mut def = level.def().clone();
    for guard in &mut def.guards {
        if let Some(name) = guard.senses.take() {
            guard.eye_height.get_or_insert(profiles.profile(&name)?.eye_height);
        }
        guard.view = Some(View::new(360.0, LONGEST_VIEW));
    }
    Ok(Level::with_profiles(def, profiles.clone())?)
}

/// The metres on the plan within which a shape lies. A coffin's corners are beyond its range.
fn extent(shape: &SightShape) -> f64 {
    match shape.form {
        Form::Coffin { widths, .. } => libm::hypot(shape.range, widths.into_iter().fold(0.0, f64::max) / 2.0),
        _ => shape.range,
    }
}
