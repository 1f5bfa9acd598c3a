//! A level of one-cone guards, given graded senses.

use sneakpath::{LevelDef, LightDef};

/// A [`usual`](crate::usual) level with graded senses. At night the crates are waist high, and there is a lamp
/// every 10 m.
pub fn with_senses(mut def: LevelDef, is_night: bool) -> LevelDef {
    for (index, guard) in def.guards.iter_mut().enumerate() {
        (guard.view, guard.senses) = (None, Some(["guard", "guard", "heavy", "dog"][index % 4].to_owned()));
    }
    if is_night {
        for wall in &mut def.walls {
            let corners = wall.shape.corners();
            let side =
                |i: usize| (corners[i][0] - corners[i + 1][0]).hypot(corners[i][1] - corners[i + 1][1]);
            wall.height = (side(0).min(side(1)) > 0.55).then_some(1.1);
        }
        for [x, y] in (0..9).map(|room| [room % 3, room / 3].map(|part| f64::from(5 + 10 * part))) {
            def.lights.push(LightDef::new(format!("lamp-{x}-{y}"), [x, y], 8.0));
        }
        def.ambient = 0.3;
    }
    def
}
