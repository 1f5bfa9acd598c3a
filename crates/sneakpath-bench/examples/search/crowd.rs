//! A hundred guards, all searching.

use std::error::Error;
use std::time::Instant;

use sneakpath::guards::{Guards, Playbook, Task};
use sneakpath::{Sound, SoundKind, Target, World};

use crate::scene::{STEP, furnished};
use crate::table::{Table, figure};

const GUARDS: usize = 100;
const STEPS: usize = 3600;

pub fn measure(table: &mut Table) -> Result<(), Box<dyn Error>> {
    for (area, shots, roles, playbook) in [
        (10.0, 16, "built-in roles", ""),
        (10.0, 16, "nobody holding exits", "hunters = 100"),
        (10.0, 1, "nobody holding exits", "hunters = 100"),
    ] {
        let level = furnished(GUARDS, area)?;
        // With no radio, each shot starts a search of its own.
        let playbook = Playbook::from_toml(&format!(
            "version = 1\n[tuning]\nhunt_time = 600\nradio_range = 0\n{playbook}"
        ))?;
        let mut guards = Guards::new(World::new(&level)?, playbook)?;
        guards.set_mover(true);
        let (world, [x, y]) = (guards.world_mut(), level.def().player.start);
        // Examined like any player, but too faint to end the search.
        let mut player = Target::at([x, y, 0.0]);
        player.exposure = 0.01;
        world.add_target(player)?;
        let postures: Vec<_> = world.observers().filter_map(|id| world.posture(id)).collect();
        let (ids, places): (Vec<_>, Vec<_>) =
            (world.observers().collect(), postures.iter().step_by(GUARDS.div_ceil(shots)).collect());
        world.make_sound(Sound::new(SoundKind::Gunfire, places[0].at, 2000.0))?;
        for step in 0..120 {
            if step == 60 && shots > 1 {
                places.iter().try_for_each(|place| {
                    guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, place.at, 25.0))
                })?;
            }
            guards.step(STEP)?;
        }
        let (mut times, mut searching) = (Vec::with_capacity(STEPS), 0);
        for _ in 0..STEPS {
            let began = Instant::now();
            guards.step(STEP)?;
            times.push(began.elapsed().as_secs_f64() * 1e6);
            let tasks = ids.iter().filter_map(|&id| Some(guards.intent(id)?.task));
            searching += tasks
                .filter(|task| matches!(task, Task::Search | Task::Investigate | Task::HoldExit))
                .count();
        }
        times.sort_by(f64::total_cmp);
        let (side, mean) = (level.def().bounds[2], times.iter().sum::<f64>() / STEPS as f64);
        let [mean, most, worst] = [mean, times[STEPS * 99 / 100], times[STEPS - 1]].map(figure);
        table.row(
            format!("{GUARDS} guards on {side:.0} m after {} shots, {roles}", places.len()),
            format!(
                "{mean} µs a step; 99% under {most} µs, worst {worst}; {:.1} searching",
                searching as f64 / STEPS as f64
            ),
        );
    }
    Ok(())
}
