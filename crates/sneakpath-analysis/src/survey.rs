//! How soon one profile's sight detects a player at each place in open air, by asking the runtime's [`World`].

use sneakpath::{
    Alertness, Awareness, DebugKind, Difficulty, Observer, ObserverId, ProfileDef, Profiles, Reason, Rise,
    Target, World,
};

use crate::Error;

/// Seconds for which the players are watched: enough ticks for their speed and a flashlight to tell.
const GLANCE: f64 = 4.0 / 60.0;
/// Players in one world. An observer's work grows with the square of those in view.
const BATCH: usize = 16;
/// Longer than a glance at any difficulty, in seconds.
const AGES: f64 = 60.0;

/// The state of the guard and the player.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Conditions {
    /// Normal by default.
    pub difficulty: Difficulty,
    /// The guard's. Idle by default.
    pub alertness: Alertness,
    /// The player's. `walk` by default.
    pub stance: String,
    /// On the player, from 0 to 1. 1 by default.
    pub light: f64,
    /// The player's, from 0 to 20 metres a second. The stance's top speed by default.
    pub speed: Option<f64>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            alertness: Alertness::Idle,
            stance: "walk".into(),
            light: 1.0,
            speed: None,
        }
    }
}

/// What sight makes of a player in one of its shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Detection {
    /// Too dark, still or small to be seen.
    TooFaint,
    /// The meter takes this many seconds from empty to certain.
    After(f64),
    /// With [`Rise::Jump`], awareness goes to this level after the reaction delay.
    JumpsTo(Awareness),
}

/// The index of the profile's shape that holds a place, and what it makes of the player. `None` in no shape.
pub type Reading = Option<(usize, Detection)>;

/// One guard whose feet are at the origin, facing east.
#[derive(Clone, Debug)]
pub struct Survey {
    profile: ProfileDef,
    conditions: Conditions,
    speed: f64,
    /// With the stance's whole body, and with the body shrunk to a point.
    bodies: [Profiles; 2],
    extent: [f64; 4],
}

impl Survey {
    /// Checks the names and the ranges.
    pub fn new(profiles: &Profiles, name: &str, conditions: &Conditions) -> Result<Self, Error> {
        let (profile, stance) = (profiles.profile(name)?.clone(), profiles.stance(&conditions.stance)?);
        let speed = conditions.speed.unwrap_or(stance.speed.min(20.0));
        if !(0.0..=1.0).contains(&conditions.light) {
            return Err(Error::refused(
                format!("the light cannot be {}", conditions.light),
                "use 0 for darkness to 1 for full light",
            ));
        }
        if !(0.0..=20.0).contains(&speed) {
            return Err(Error::refused(format!("the speed cannot be {speed} m/s"), "use 0 to 20"));
        }
        // What it sees of one player must not change its alertness, and so what it sees of the next.
        let (mut def, mut steady) = (profiles.def().clone(), profile.clone());
        (steady.reaction, steady.calm) = ([AGES; 3], [AGES; 3]);
        def.profiles = vec![steady];
        def.stances.iter_mut().for_each(|stance| (stance.needed, stance.noise) = (1, 0.0));
        let whole = Profiles::new(def.clone())?;
        def.stances.iter_mut().for_each(|stance| stance.points = vec![[0.0, 0.0]]);
        let conditions = Conditions { stance: stance.name.clone(), ..conditions.clone() };
        let mut survey =
            Self { profile, conditions, speed, bodies: [whole, Profiles::new(def)?], extent: [0.0; 4] };
        survey.world(&survey.bodies[0])?.0.debug_lines(|line| {
            for [x, y, _] in
                [line.from, line.to].into_iter().filter(|_| matches!(line.kind, DebugKind::Shape(_)))
            {
                let [west, south, east, north] = survey.extent;
                survey.extent = [west.min(x), south.min(y), east.max(x), north.max(y)];
            }
        });
        Ok(survey)
    }

    /// The profile, as it was given.
    pub fn profile(&self) -> &ProfileDef {
        &self.profile
    }

    /// The conditions, as they were given.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// The player's speed in metres a second.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// `[x min, y min, x max, y max]` round the guard and the shapes in force.
    #[doc(hidden)]
    pub fn extent(&self) -> [f64; 4] {
        self.extent
    }

    /// For a player who stands on the guard's floor at each `[x, y]`.
    pub fn on_the_floor(&self, places: &[[f64; 2]]) -> Result<Vec<Reading>, Error> {
        self.read(&self.bodies[0], places.iter().map(|&[x, y]| [x, y, 0.0]).collect())
    }

    /// For a part of the player's body at each `[x, z]`, straight ahead or behind.
    pub fn in_the_air(&self, places: &[[f64; 2]]) -> Result<Vec<Reading>, Error> {
        self.read(&self.bodies[1], places.iter().map(|&[x, z]| [x, 0.0, z]).collect())
    }

    fn world(&self, profiles: &Profiles) -> Result<(World, ObserverId), Error> {
        let mut world = World::without_level(profiles.clone());
        world.change_settings(|settings| settings.difficulty = self.conditions.difficulty)?;
        let guard = world.add_observer(Observer::new(&self.profile.name, [0.0; 3], 0.0))?;
        world.set_alertness(guard, self.conditions.alertness)?;
        Ok((world, guard))
    }

    fn read(&self, profiles: &Profiles, places: Vec<[f64; 3]>) -> Result<Vec<Reading>, Error> {
        let mut readings = Vec::with_capacity(places.len());
        for batch in places.chunks(BATCH) {
            let (mut world, guard) = self.world(profiles)?;
            for &[x, y, z] in batch {
                // It arrives at the place on the last tick, at the speed asked for.
                let mut target = Target::at([x, y - self.speed * GLANCE, z]);
                target.light = Some(self.conditions.light);
                let player = world.add_target(target)?;
                world.set_stance(player, &self.conditions.stance)?;
                world.move_target(player, [x, y, z])?;
            }
            world.step(GLANCE)?;
            for player in world.targets() {
                let why = world.explain(guard, player)?;
                let shape =
                    self.profile.shapes.iter().position(|shape| Some(&shape.name) == why.shape.as_ref());
                let thresholds = self.profile.thresholds;
                let detection = match why.reason {
                    Reason::Seen { .. } if self.profile.rise == Rise::Jump => Detection::JumpsTo(
                        Awareness::ALL
                            [thresholds.iter().filter(|&&least| why.stimulus >= least - 1e-9).count()],
                    ),
                    Reason::Seen { rate } => Detection::After(thresholds[2] / rate),
                    _ => Detection::TooFaint,
                };
                readings.push(shape.map(|shape| (shape, detection)));
            }
        }
        Ok(readings)
    }
}
