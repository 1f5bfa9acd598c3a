//! The shared scenario, through transforms, components and messages alone.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use bevy_sneakpath::*;
use sneakpath::SoundKind;
use sneakpath_parity::{LEVEL, STEPS, place, thief_at, transcript};

use crate::game::{Game, THREE_D, TWO_D};

/// The axes are written out here, so that a fault in the plugin's cannot cancel itself.
struct Space {
    axes: Axes,
    translation: fn([f32; 2]) -> Vec3,
    metres: fn(Point) -> [f32; 3],
    north_and_west: [Quat; 2],
}

impl Space {
    fn at(&self, [x, y, _]: [f64; 3]) -> Vec3 {
        (self.translation)([x as f32, y as f32])
    }

    fn place(&self, point: Point) -> String {
        place((self.metres)(point).map(f64::from))
    }

    fn sensed(&self, kind: SenseMessageKind) -> String {
        match kind {
            SenseMessageKind::Awareness { from, to, at, .. } => {
                format!("awareness {} {} {}", from.name(), to.name(), self.place(at))
            }
            SenseMessageKind::Spotted { .. } => "spotted".into(),
            SenseMessageKind::Lost { at, .. } => format!("lost {}", self.place(at)),
            SenseMessageKind::Forgotten { .. } => "forgotten".into(),
            SenseMessageKind::Heard { sound, at, strength, .. } => {
                format!("heard {} {} {}", sound.name(), self.place(at), (strength * 1000.0).round())
            }
            SenseMessageKind::Alertness { from, to } => format!("alertness {} {}", from.name(), to.name()),
            _ => "other".into(),
        }
    }

    fn done(&self, kind: GuardMessageKind) -> String {
        match kind {
            GuardMessageKind::Stage { from, to, .. } => format!("stage {} {}", from.name(), to.name()),
            GuardMessageKind::Task { from, to } => format!("task {} {}", from.name(), to.name()),
            GuardMessageKind::Called { by } => format!("called {}", by.name()),
            GuardMessageKind::Claimed { at, .. } => format!("claimed {}", self.place(at)),
            GuardMessageKind::Said { text, .. } => format!("said {text}"),
            _ => "other".into(),
        }
    }

    fn play(&self) -> Result<String, SneakError> {
        let mut game = Game::with_level(self.axes, LEVEL, Conduct::Mover);
        let ends = [[6.0, 8.0, 0.0], [26.0, 6.0, 0.0]].map(|at| self.at(at));
        let path = Navigator::default().shortest(game.running(), ends[0], ends[1])?.unwrap();
        let corners: Vec<_> = path.points.iter().map(|point| self.place(point.at)).collect();
        let mut out = format!("path {}\n", corners.join(" "));

        let post =
            Transform::from_translation(self.at([29.0, 2.0, 0.0])).with_rotation(self.north_and_west[0]);
        let camera =
            game.spawn((SneakObserver::new("camera"), post, Name::new("camera"), SaveKey::new("camera")));
        let start = Transform::from_translation(self.at(thief_at(0)));
        let thief = game.spawn((SneakTarget::player(), start, SaveKey::new("thief")));
        // A snapshot takes in new entities at once, so the thief's first step is a move from where it starts.
        let mut saved = Sneakpath::snapshot(game.world_mut())?;

        for (turn, step) in (1..=640).chain(401..=STEPS.0).enumerate() {
            match step {
                1 => game.edit::<SneakTarget>(thief).stance = "crouch".into(),
                64 => game.running_mut().make_sound(SneakSound::new(
                    SoundKind::Impact,
                    self.at([10.0, 8.0, 0.0]),
                    6.0,
                ))?,
                128 => TakeDown(game.running().guard("porter").unwrap()).apply(game.world_mut()),
                256 => game.edit::<SneakTarget>(thief).stance = "walk".into(),
                480 => game.running_mut().set_door(0, true, Some(thief))?,
                768 => game.edit::<Transform>(camera).rotation = self.north_and_west[1],
                1024 => game.running_mut().set_light(1, false)?,
                _ => {}
            }
            game.edit::<Transform>(thief).translation = self.at(thief_at(step));
            game.update();

            let sensed =
                game.take::<SenseMessage>().into_iter().map(|m| (m.time, m.observer, self.sensed(m.kind)));
            let done = game.take::<GuardMessage>().into_iter().map(|m| (m.time, m.guard, self.done(m.kind)));
            for (time, who, what) in sensed.chain(done) {
                out += &format!("{} {} {what}\n", (time * 1e6).round(), game.get::<Name>(who));
            }
            if turn + 1 == 400 {
                saved = Sneakpath::snapshot(game.world_mut())?;
            } else if turn + 1 == 640 {
                assert_eq!(Sneakpath::restore(game.world_mut(), &saved)?, []);
                out += "restored\n";
            }
        }
        assert_eq!(game.errors(), [""; 0]);
        Ok(out)
    }

    fn check(&self) {
        let (got, expected) = (self.play().unwrap(), transcript().unwrap());
        assert_eq!(got.lines().zip(expected.lines()).find(|(got, expected)| got != expected), None);
        assert_eq!(got, expected);
    }
}

#[test]
fn the_scenario_gives_the_runtimes_transcript_in_3d() {
    let space = Space {
        axes: THREE_D,
        translation: |[east, north]| Vec3::new(east, 0.0, -north),
        metres: |point| [point.x, -point.z, point.y],
        north_and_west: [Quat::IDENTITY, Quat::from_rotation_y(FRAC_PI_2)],
    };
    space.check();
}

#[test]
fn the_scenario_gives_the_runtimes_transcript_in_2d() {
    let space = Space {
        axes: TWO_D,
        translation: |[east, north]| Vec3::new(east * 32.0, north * 32.0, 7.0),
        metres: |point| [point.x / 32.0, point.y / 32.0, point.elevation],
        north_and_west: [Quat::from_rotation_z(FRAC_PI_2), Quat::from_rotation_z(PI)],
    };
    space.check();
}
