//! Sneakpath's own text files. What is accepted is then used, since a reader's checks exist to make that safe.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use sneakpath::guards::{Guards, Playbook};
use sneakpath::{Level, Profiles, World};
use sneakpath_analysis::simulate::play::Scenario;
use sneakpath_analysis::simulate::{Playback, load_route, simulate_with};
use sneakpath_analysis::{Options, Progress, analyze_with};

use crate::play::{HOUSE, question, raid, staffed};
use crate::{accepted, finish, text};

/// Larger levels are read and not played, as that is slow by right. In square metres.
const ROOMY: f64 = 1000.0;

/// A level file. It must be written and read back the same.
pub fn native(input: &[u8]) {
    let Some(level) = accepted(text(input).and_then(|text| Level::from_toml(&text))) else { return };
    let def = level.def();
    let again = Level::from_toml(&def.to_toml()).expect("what is written can be read");
    assert_eq!(again.def().to_toml(), def.to_toml());
    let [x0, y0, x1, y1] = def.bounds;
    if (x1 - x0 + 4.0) * (y1 - y0 + 4.0) > ROOMY {
        return;
    }
    let mut options = Options::default();
    (options.verdict_only, options.threads) = (true, Some(1));
    (options.cell, options.horizon) = (Some(1.0), Some(def.horizon.min(8.0)));
    finish(analyze_with(&level, &options, &patience(20)));
    if let Some(mut guards) = staffed(&level, Playbook::default()) {
        raid(&mut guards, def.player.start, 2);
    }
}

/// A profile file, which the house's guards then sense by.
pub fn profiles(input: &[u8]) {
    let Some(profiles) = accepted(text(input).and_then(|text| Profiles::from_toml(&text))) else { return };
    let mut world = World::new(&HOUSE).expect("the house makes a world");
    if accepted(world.set_profiles(profiles)).is_some() {
        let mut guards = Guards::new(world, Playbook::default()).expect("the house has a map");
        guards.set_mover(true);
        raid(&mut guards, [5.0, 3.0], 4);
        question(guards.world_mut());
    }
}

/// A playbook, which the house's guards then act by.
pub fn playbook(input: &[u8]) {
    if let Some(playbook) = accepted(text(input).and_then(|text| Playbook::from_toml(&text))) {
        let mut guards = staffed(&HOUSE, playbook).expect("the house has guards");
        (0..3).for_each(|_| guards.step(0.5).expect("the step is within the limits"));
        raid(&mut guards, [5.0, 3.0], 8);
    }
}

/// A scenario, played in the house whichever level it names.
pub fn scenario(input: &[u8]) {
    // A playbook's path would lead out of the fuzzer's own folder.
    if text(input).is_ok_and(|text| text.contains('\\') || text.to_lowercase().contains("book")) {
        return;
    }
    if let Some(scenario) = accepted(Scenario::load_with(stored(input), |_| Ok(HOUSE.clone()))) {
        play(&scenario);
    }
}

/// A route through the house, played against guards who do not react and against guards who do.
pub fn route(input: &[u8]) {
    let Some(route) = accepted(load_route(stored(input))) else { return };
    finish(simulate_with(&HOUSE, &route, &Playback::default(), &patience(2)));
    play(&Scenario::of_route(&HOUSE, &route));
}

fn play(scenario: &Scenario) {
    let mut playback = Playback::default();
    playback.rate = 5.0;
    black_box(accepted(scenario.play(&playback, false, &patience(1))));
}

/// Stops the work after so many reports of progress.
fn patience(reports: u32) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let count = AtomicU32::new(0);
    move |_| match count.fetch_add(1, Ordering::Relaxed) < reports {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}

/// For the readers that take a path. `fuzz/run` gives each run a temporary folder, and removes it.
fn stored(input: &[u8]) -> PathBuf {
    let path = std::env::temp_dir().join(format!("sneakpath-fuzz-{}", std::process::id()));
    // Writing over a file makes some file systems wait for the disk.
    let _ = std::fs::remove_file(&path);
    std::fs::write(&path, input).expect("the temporary folder is writable");
    path
}
