//! Levels with guards on patrol, and four players who walk among them.

use sneakpath::{Error, Level, LevelDef, LightDef, Target, TargetId, World};
use sneakpath_levelgen::scaled;

pub const STEP: f64 = 1.0 / 60.0;

/// A generated level of `area` times the usual, with `guards` guards. Those it lacks repeat its patrols out of phase.
pub fn plain(guards: usize, area: f64) -> LevelDef {
    let mut def = scaled(0, area);
    let rounds = std::mem::take(&mut def.guards);
    def.guards.extend(rounds.iter().cycle().take(guards).cloned());
    for (index, guard) in def.guards.iter_mut().enumerate() {
        (guard.name, guard.phase) = (format!("guard-{index}"), (index / rounds.len()) as f64 * 1.7);
    }
    def
}

/// The same with graded senses, waist-high crates and a lamp every 10 m.
pub fn furnished(guards: usize, area: f64) -> Result<Level, Error> {
    let mut def = plain(guards, area);
    for (index, guard) in def.guards.iter_mut().enumerate() {
        (guard.view, guard.senses) = (None, Some(["guard", "guard", "heavy", "dog"][index % 4].to_owned()));
    }
    for wall in &mut def.walls {
        let corners = wall.shape.corners();
        let side = |i: usize| (corners[i][0] - corners[i + 1][0]).hypot(corners[i][1] - corners[i + 1][1]);
        wall.height = (side(0).min(side(1)) > 0.55).then_some(1.1);
    }
    let [_, _, width, depth] = def.bounds.map(|metres| metres as usize);
    for (x, y) in (5..width).step_by(10).flat_map(|x| (5..depth).step_by(10).map(move |y| (x, y))) {
        def.lights.push(LightDef::new(format!("lamp-{x}-{y}"), [x as f64, y as f64], 8.0));
    }
    def.ambient = 0.3;
    Level::new(def)
}

pub struct Scene {
    pub level: Level,
    pub world: World,
    /// Each player with the guard whose patrol they walk, a few seconds ahead of it.
    pub players: Vec<(TargetId, usize)>,
}

impl Scene {
    pub fn new(level: Level) -> Result<Self, Error> {
        let mut world = World::new(&level)?;
        let walkers: Vec<usize> =
            level.guards().filter(|guard| guard.path().len() > 1).map(|guard| guard.index()).collect();
        let player = |i: usize| Ok((world.add_target(Target::at([0.0; 3]))?, walkers[i * walkers.len() / 4]));
        let players = (0..4).map(player).collect::<Result<_, Error>>()?;
        Ok(Self { level, world, players })
    }

    /// Where the player who walks `guard`'s patrol is at `time`.
    pub fn place(&self, guard: usize, time: f64) -> [f64; 2] {
        self.level.guards().nth(guard).map_or([0.0; 2], |guard| guard.pose(time + 4.0).at)
    }

    pub fn step(&mut self) -> Result<(), Error> {
        for &(player, guard) in &self.players {
            let [x, y] = self.place(guard, self.world.time() + STEP);
            self.world.move_target(player, [x, y, 0.0])?;
        }
        self.world.step(STEP)
    }
}
