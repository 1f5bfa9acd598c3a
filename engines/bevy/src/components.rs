//! What a game puts on its entities. Each may be changed or removed at any time.

use bevy::prelude::*;
use sneakpath::Target;

/// Something with senses. Its `Transform` is its feet and the way that it faces.
///
/// Changing either field makes it a new observer, which knows nothing and has no patrol.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default)]
#[require(Transform, Head, Elevation)]
#[non_exhaustive]
pub struct SneakObserver {
    /// The name of its profile. It is empty for a level's guard that has a `view` instead.
    pub profile: String,
    /// It heeds targets of other teams, and learns from observers of its own. 1 by default.
    pub team: u8,
}

impl SneakObserver {
    /// An observer with this profile, such as `guard`, `heavy`, `dog` or `camera`.
    pub fn new(profile: impl Into<String>) -> Self {
        Self { profile: profile.into(), team: 1 }
    }

    /// The same in another team.
    pub fn with_team(self, team: u8) -> Self {
        Self { team, ..self }
    }
}

impl Default for SneakObserver {
    fn default() -> Self {
        Self::new("guard")
    }
}

/// How an observer holds its head. Patrols and the built-in mover write it.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct Head {
    /// Degrees to the left of the body.
    pub turn: f32,
    /// Degrees up. The tilt of the `Transform` adds to it, up to 90 either way.
    pub pitch: f32,
}

/// Metres from an entity's `Transform` up to its feet, its lamp or its box.
///
/// In 2D this is its height above the ground. In 3D, -0.9 suits a body whose origin is 0.9 m above its feet.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct Elevation(pub f32);

/// How closely a target is examined.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TargetKind {
    /// Has a stance and footsteps, gets a ray to each body point, and is what fairness protects.
    Player,
    /// Has a stance and footsteps, and gets one ray.
    Character,
    /// A body or a dropped thing. It gets one ray, and leads to a search at most.
    Object,
}

/// Something to be sensed. Its `Transform` is its feet.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default)]
#[require(Transform, Elevation)]
#[non_exhaustive]
pub struct SneakTarget {
    /// How closely it is examined.
    pub kind: TargetKind,
    /// The name of its stance, such as `run`, `crouch` or `cover`. `walk` by default.
    pub stance: String,
    /// 0 by default.
    pub team: u8,
    /// Multiplies how much it shows, from 0 to 1. 1 by default.
    pub exposure: f32,
    /// How far its smell carries, in metres. 0 by default.
    pub smell: f32,
    /// The height of an object, in metres. 0.3 by default.
    pub height: f32,
    /// The light on it, from 0 to 1, in place of what lamps give.
    pub light: Option<f32>,
    /// What multiplies the range of its footsteps, in place of the level's surfaces.
    pub footing: Option<f32>,
}

impl SneakTarget {
    /// A player who is walking.
    pub fn player() -> Self {
        Self::new(TargetKind::Player)
    }

    /// A target of any kind.
    pub fn new(kind: TargetKind) -> Self {
        Self { kind, ..Self::of(&Target::at([0.0; 3]), "walk") }
    }

    /// The same in another stance.
    pub fn with_stance(self, stance: impl Into<String>) -> Self {
        Self { stance: stance.into(), ..self }
    }

    /// The same in another team.
    pub fn with_team(self, team: u8) -> Self {
        Self { team, ..self }
    }

    pub(crate) fn of(target: &Target, stance: &str) -> Self {
        Self {
            kind: match target.kind {
                sneakpath::TargetKind::Player => TargetKind::Player,
                sneakpath::TargetKind::Object => TargetKind::Object,
                _ => TargetKind::Character,
            },
            stance: stance.into(),
            team: target.team,
            exposure: target.exposure as f32,
            smell: target.smell as f32,
            height: target.height as f32,
            light: target.light.map(|light| light as f32),
            footing: target.footing.map(|footing| footing as f32),
        }
    }

    /// Gives `target` all but its place and stance.
    pub(crate) fn fill(&self, target: &mut Target) {
        target.kind = match self.kind {
            TargetKind::Player => sneakpath::TargetKind::Player,
            TargetKind::Character => sneakpath::TargetKind::Character,
            TargetKind::Object => sneakpath::TargetKind::Object,
        };
        target.team = self.team;
        [target.exposure, target.smell, target.height] =
            [self.exposure, self.smell, self.height].map(f64::from);
        [target.light, target.footing] = [self.light, self.footing].map(|value| value.map(f64::from));
    }
}

impl Default for SneakTarget {
    fn default() -> Self {
        Self::player()
    }
}

/// A box that stops sight and light, but not sound or bodies. It is centred on its `Transform`, and turns and
/// scales with it. It never hides or blinds its own entity, or one that it descends from.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[require(Transform, Elevation)]
#[non_exhaustive]
pub struct SneakOccluder {
    /// Its whole size, in Bevy's units. In 2D the z is ignored.
    pub size: Vec3,
    /// In 2D, the metres from its bottom to its top. With none, the default, it blocks at every height.
    pub height: Option<f32>,
}

impl SneakOccluder {
    /// A box for 3D.
    pub fn cuboid(size: Vec3) -> Self {
        Self { size, height: None }
    }

    /// A wall for 2D.
    pub fn rectangle(size: Vec2) -> Self {
        Self::cuboid(size.extend(0.0))
    }

    /// The same, only this many metres high in 2D: a crate to crouch behind.
    pub fn with_height(self, metres: f32) -> Self {
        Self { height: Some(metres), ..self }
    }
}

/// A lamp that casts shadows. Its light falls off in a straight line, to nothing at its range.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[require(Transform, Elevation)]
#[non_exhaustive]
pub struct SneakLight {
    /// How far it reaches, in metres.
    pub range: f32,
    /// The light at the lamp itself, where 1 is full light. 1 by default.
    pub brightness: f32,
    /// The full angle of its beam in degrees, about the way that it faces. The default, 360, is a point lamp.
    pub angle: f32,
    /// Whether it is lit. It is by default.
    pub on: bool,
}

impl SneakLight {
    /// A point lamp that reaches this many metres.
    pub fn new(range: f32) -> Self {
        Self { range, brightness: 1.0, angle: 360.0, on: true }
    }

    /// The same with another brightness.
    pub fn with_brightness(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }

    /// The same as a spot lamp.
    pub fn with_angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

/// The light everywhere in a world with no level, from 0 to 1. It is 1 by default, so lower it for lamps to
/// matter.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct SneakAmbient(pub f32);

impl Default for SneakAmbient {
    fn default() -> Self {
        Self(1.0)
    }
}

/// Marks an entity that the plugin spawned for one of a level's guards. It is despawned when that world ends.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[component(immutable)]
pub struct LevelGuard(pub(crate) String);

impl LevelGuard {
    /// Its name in the level.
    pub fn name(&self) -> &str {
        &self.0
    }
}

/// Names an observer or a target in snapshots, so that it is found again in another run of the game. No two
/// may have the same. A [`LevelGuard`] needs none.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct SaveKey(pub String);

impl SaveKey {
    /// A key with this text.
    pub fn new(key: impl Into<String>) -> Self {
        Self(key.into())
    }
}
