//! The values of a level that can be varied: their names, their limits, and a copy of the level with others.

use std::ops::RangeInclusive;

use serde::Serialize;
use sneakpath::{Form, Level, LevelDef, ProfileDef, Profiles, ProfilesDef};

/// One number of a level that can be varied.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Value {
    /// Such as `guard.sentry.speed`. No two of a level are the same.
    pub name: String,
    /// Such as `m/s`. Empty for light.
    pub unit: &'static str,
    /// What the level has.
    pub present: f64,
    #[serde(skip)]
    pub(super) key: Key,
}

/// Where a value is kept. Each index counts from 0 in the level's definition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    PlayerSpeed,
    StartTime,
    Ambient,
    Speed(usize),
    TurnSpeed(usize),
    Range(usize),
    Angle(usize),
    Phase(usize),
    Wait { guard: usize, stop: usize },
    Brightness(usize),
    LightRange(usize),
    DoorTime(usize),
}

impl Key {
    /// What the level file allows, and the unit.
    pub(super) fn limits(self) -> (RangeInclusive<f64>, &'static str) {
        match self {
            Self::PlayerSpeed | Self::Speed(_) => (0.001..=1000.0, "m/s"),
            Self::TurnSpeed(_) => (0.001..=1e6, "degrees/s"),
            Self::Range(_) | Self::LightRange(_) => (0.0..=FURTHEST, "m"),
            Self::Angle(_) => (0.0..=360.0, "degrees"),
            Self::StartTime | Self::Phase(_) | Self::Wait { .. } | Self::DoorTime(_) => (0.0..=1e6, "s"),
            Self::Ambient => (0.0..=1.0, ""),
            Self::Brightness(_) => (0.0..=100.0, ""),
        }
    }
}

/// The longest range of anything, in metres.
const FURTHEST: f64 = 10_000.0;

/// Every value of `level` that can be varied: the player's, the ambient light, and then the guards', lamps' and doors'.
pub fn values(level: &Level) -> Vec<Value> {
    let (def, profiles, mut all) = (level.def(), level.profiles(), Vec::new());
    let mut add = |name: String, key: Key, present: f64| {
        all.push(Value { name, unit: key.limits().1, present, key });
    };
    add("player.speed".into(), Key::PlayerSpeed, def.player.speed);
    add("player.start_time".into(), Key::StartTime, def.player.start_time);
    add("ambient".into(), Key::Ambient, def.ambient);
    for (index, guard) in def.guards.iter().enumerate() {
        let name = |key: &str| format!("guard.{}.{key}", guard.name);
        add(name("speed"), Key::Speed(index), guard.speed);
        add(name("turn_speed"), Key::TurnSpeed(index), guard.turn_speed);
        let sensed = || reach(profiles.profile(guard.senses.as_deref()?).ok()?);
        if let Some(range) = guard.view.map(|view| view.range).or_else(sensed) {
            add(name("range"), Key::Range(index), range);
        }
        if let Some(view) = guard.view {
            add(name("angle"), Key::Angle(index), view.angle);
        }
        add(name("phase"), Key::Phase(index), guard.phase);
        for (stop, def) in guard.route.iter().enumerate() {
            add(name(&format!("route.{}.wait", stop + 1)), Key::Wait { guard: index, stop }, def.wait);
        }
    }
    for (index, light) in def.lights.iter().enumerate() {
        add(format!("light.{}.brightness", light.name), Key::Brightness(index), light.brightness);
        add(format!("light.{}.range", light.name), Key::LightRange(index), light.range);
    }
    for (index, door) in def.doors.iter().enumerate() {
        add(format!("door.{}.time", door.name), Key::DoorTime(index), door.time);
    }
    all
}

/// The range of a profile's longest shape. `None` if it is blind.
fn reach(profile: &ProfileDef) -> Option<f64> {
    profile.shapes.iter().map(|shape| shape.range).reduce(f64::max)
}

/// A copy of `level`, whose profiles are `profiles`, with other values.
pub(super) fn changed(
    level: &Level,
    profiles: &Profiles,
    changes: impl IntoIterator<Item = (Key, f64)>,
) -> Result<Level, sneakpath::Error> {
    let (mut def, mut profiles) = (level.def().clone(), profiles.clone());
    for (key, value) in changes {
        match (place(&mut def, key), key) {
            (Some(place), _) => *place = value,
            (None, Key::Range(guard)) => {
                let senses = def.guards[guard].senses.get_or_insert_default();
                let (mut all, mut own) = (profiles.def().clone(), profiles.profile(senses)?.clone());
                stretch(&mut own, value);
                own.name = unused_name(&all);
                senses.clone_from(&own.name);
                all.profiles.push(own);
                profiles = Profiles::new(all)?;
            }
            _ => unreachable!("only a guard with a view has an angle"),
        }
    }
    Level::with_profiles(def, profiles)
}

/// `None` for what a guard with `senses` has in its profile.
fn place(def: &mut LevelDef, key: Key) -> Option<&mut f64> {
    Some(match key {
        Key::PlayerSpeed => &mut def.player.speed,
        Key::StartTime => &mut def.player.start_time,
        Key::Ambient => &mut def.ambient,
        Key::Speed(guard) => &mut def.guards[guard].speed,
        Key::TurnSpeed(guard) => &mut def.guards[guard].turn_speed,
        Key::Range(guard) => &mut def.guards[guard].view.as_mut()?.range,
        Key::Angle(guard) => &mut def.guards[guard].view.as_mut()?.angle,
        Key::Phase(guard) => &mut def.guards[guard].phase,
        Key::Wait { guard, stop } => &mut def.guards[guard].route[stop].wait,
        Key::Brightness(light) => &mut def.lights[light].brightness,
        Key::LightRange(light) => &mut def.lights[light].range,
        Key::DoorTime(door) => &mut def.doors[door].time,
    })
}

/// Scales every shape, seen from above, so that the longest reaches `range`.
fn stretch(profile: &mut ProfileDef, range: f64) {
    let factor = reach(profile).map_or(1.0, |reach| range / reach);
    for shape in &mut profile.shapes {
        shape.range = (shape.range * factor).clamp(0.001, FURTHEST);
        if let Form::Coffin { widths, widest_at, .. } = &mut shape.form {
            *widths = widths.map(|width| (width * factor).min(FURTHEST));
            *widest_at = (*widest_at * factor).min(shape.range);
        }
    }
}

fn unused_name(all: &ProfilesDef) -> String {
    let is_free = |name: &String| all.profiles.iter().all(|profile| profile.name != *name);
    let mut names = (0..=all.profiles.len()).map(|number| format!("tuned {number}"));
    names.find(is_free).expect("there are more names than profiles")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level() -> Level {
        let text = "version = 1\nbounds = [0, 0, 12, 8]\nplayer.start = [1, 1]\ngoal.at = [11, 1]
            light = [{ name = 'l', at = [3, 3], range = 4 }]
            door = [{ name = 'd', rect = [5, 0, 5.2, 1] }]
            guard = [
              { name = 'a', view = { angle = 90, range = 3 }, route = [{ at = [6, 6] }] },
              { name = 'b', senses = 'guard', route = [{ at = [7, 6] }] },
              { name = 'c', senses = 'guard', route = [{ at = [8, 6] }] },
            ]";
        Level::from_toml(text).unwrap()
    }

    #[test]
    fn a_change_moves_its_own_value_and_no_other() {
        let (level, profiles) = (level(), Profiles::default());
        let before = values(&level);
        assert_eq!(before.len(), 3 + 6 + 5 + 5 + 2 + 1);
        for (index, value) in before.iter().enumerate() {
            let mut expected = before.clone();
            expected[index].present = 0.625;
            assert_eq!(values(&changed(&level, &profiles, [(value.key, 0.625)]).unwrap()), expected);
        }
    }

    #[test]
    fn the_limits_are_those_of_the_level_file() {
        let (level, profiles) = (level(), Profiles::default());
        for value in values(&level) {
            let is_valid = |number: f64| changed(&level, &profiles, [(value.key, number)]).is_ok();
            let (least, most) = value.key.limits().0.into_inner();
            assert!(is_valid(least) && is_valid(most), "{}", value.name);
            if place(&mut level.def().clone(), value.key).is_some() {
                assert!(!is_valid(least - 1e-4) && !is_valid(most + 1e-4), "{}", value.name);
            }
        }
    }
}
