//! The awkward geometry of [`wild`], with everything that graded senses care about.

use sneakpath::{Difficulty, DoorDef, Level, LevelDef, LightDef, SurfaceDef};

use crate::dice::Dice;
use crate::wild::{block, wild};

/// A [`wild`] level with lamps, loud and quiet floors, some walls made low and some made doors. Most of its guards
/// have graded senses, and the rest keep their cones.
pub fn furnished(seed: u64) -> LevelDef {
    let (mut level, mut dice) = (wild(seed), Dice::new(seed.rotate_left(32) ^ 1));
    level.name = format!("Furnished {seed}");
    level.horizon = dice.between(8.0, 18.0);
    level.ambient = dice.pick(&[0.0, 0.1, 0.3, 1.0]);
    level.difficulty = dice.pick(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]);
    let keep_if_valid = |level: &mut LevelDef, changed: LevelDef| {
        if Level::new(changed.clone()).is_ok() {
            *level = changed;
        }
    };
    for index in (0..level.walls.len()).rev() {
        let mut changed = level.clone();
        if dice.chance(0.3) {
            changed.walls[index].height = Some(dice.pick(&[0.7, 1.1, 1.5, 2.0]));
        } else if dice.chance(0.2) {
            let mut door = DoorDef::new(format!("door {index}"), changed.walls.remove(index).shape);
            (door.time, door.open) = (dice.pick(&[0.0, 0.5, 1.0]), dice.chance(0.2));
            changed.doors.push(door);
        }
        keep_if_valid(&mut level, changed);
    }
    for index in 0..dice.count(0, 3) {
        let (mut changed, at) = (level.clone(), dice.point(level.bounds, 1.0));
        let mut lamp = LightDef::new(format!("lamp {index}"), at, dice.between(3.0, 9.0));
        if dice.chance(0.3) {
            (lamp.angle, lamp.pitch, lamp.direction) = (dice.between(20.0, 120.0), -45.0, dice.heading());
        }
        changed.lights.push(lamp);
        changed.surfaces.push(SurfaceDef::new(block(&mut dice, at), dice.pick(&[0.3, 3.0])));
        keep_if_valid(&mut level, changed);
    }
    for guard in &mut level.guards {
        if dice.chance(0.7) {
            (guard.view, guard.senses) =
                (None, Some(dice.pick(&["guard", "heavy", "dog", "camera"]).to_owned()));
        }
    }
    level
}
