//! What it costs to find a level's areas, and to send a sound through them.

use std::time::Instant;

use sneakpath::{Error, Sound, SoundKind, World};

use crate::scene::{STEP, furnished};
use crate::table::{Table, figure};

const SOUNDS: usize = 600;

pub fn measure(table: &mut Table) -> Result<(), Error> {
    let level = furnished(1000, 200.0)?;
    let (began, areas) = (Instant::now(), level.areas().areas().len());
    let made = began.elapsed().as_secs_f64() * 1e3;
    table.row(
        format!("Finding {areas} areas among {} walls", level.def().walls.len()),
        format!("{} ms, once", figure(made)),
    );
    for range in [10.0, 30.0] {
        let (mut world, began) = (World::new(&level)?, Instant::now());
        for guard in level.guards().take(SOUNDS) {
            let [x, y] = guard.pose(world.time()).at;
            world.make_sound(Sound::new(SoundKind::Impact, [x, y, 0.1], range))?;
            world.step(STEP)?;
        }
        let micros = began.elapsed().as_secs_f64() * 1e6 / SOUNDS as f64;
        table.row(
            format!("1000 guards there, and a sound of {range} m at every step"),
            format!("{} µs a step", figure(micros)),
        );
    }
    Ok(())
}
