//! One scenario, played through the runtime itself. Each adapter plays it again in its own language and axes, and must
//! print the same [`transcript`].
//!
//! Every number that goes in is exact in 32 bits. Times come out in whole microseconds, and places in whole
//! centimetres, which an engine's 32-bit vectors can hold.

use sneakpath::guards::{GuardEvent, GuardEventKind, Guards, Playbook};
use sneakpath::nav::{NavMap, NavOptions, Pathfinder};
use sneakpath::{Error, Event, EventKind, Level, Observer, Posture, Sound, SoundKind, Target, World};

/// The level's file.
pub const LEVEL: &str = include_str!("../level.toml");
/// How many steps are played, and the seconds in each.
pub const STEPS: (u32, f64) = (1920, 1.0 / 64.0);

/// Where the thief is at the end of a step, counted from 1. They go east at 2 m/s, and stop in the store.
pub fn thief_at(step: u32) -> [f64; 3] {
    [2.0 + f64::from(step.min(704)) / 32.0, 2.0, 0.0]
}

fn whole(value: f64, parts: f64) -> i64 {
    (value * parts + 0.5).floor() as i64
}

/// A place, as it is printed.
pub fn place(at: [f64; 3]) -> String {
    format!("{},{},{}", whole(at[0], 100.0), whole(at[1], 100.0), whole(at[2], 100.0))
}

/// The line for an event of the senses, whose observer is called `who`.
pub fn sensed(event: &Event, who: &str) -> String {
    let what = match event.kind {
        EventKind::Awareness { from, to, at, .. } => {
            format!("awareness {} {} {}", from.name(), to.name(), place(at))
        }
        EventKind::Spotted { .. } => "spotted".into(),
        EventKind::Lost { at, .. } => format!("lost {}", place(at)),
        EventKind::Forgotten { .. } => "forgotten".into(),
        EventKind::Heard { sound, at, strength, .. } => {
            format!("heard {} {} {}", sound.name(), place(at), whole(strength, 1000.0))
        }
        EventKind::Alertness { from, to } => format!("alertness {} {}", from.name(), to.name()),
        _ => "other".into(),
    };
    format!("{} {who} {what}\n", whole(event.time, 1e6))
}

/// The line for an event of behaviour, whose guard is called `who`.
pub fn done(event: &GuardEvent, who: &str) -> String {
    let what = match &event.kind {
        GuardEventKind::Stage { from, to, .. } => format!("stage {} {}", from.name(), to.name()),
        GuardEventKind::Task { from, to } => format!("task {} {}", from.name(), to.name()),
        GuardEventKind::Called { by } => format!("called {}", by.name()),
        GuardEventKind::Claimed { at, .. } => format!("claimed {}", place(*at)),
        GuardEventKind::Said { text, .. } => format!("said {text}"),
        _ => "other".into(),
    };
    format!("{} {who} {what}\n", whole(event.time, 1e6))
}

/// Plays the scenario: a line for a path, then each step's events of the senses and of behaviour.
pub fn transcript() -> Result<String, Error> {
    let level = Level::from_toml(LEVEL)?;
    let map = NavMap::new(&level, NavOptions::default())?;
    let mut out = String::from("path");
    if let Some(path) = Pathfinder::default().shortest(&map, [6.0, 8.0, 0.0], [26.0, 6.0, 0.0])? {
        path.points().iter().for_each(|point| out += &format!(" {}", place(point.at)));
    }
    out.push('\n');

    let mut guards = Guards::new(World::new(&level)?, Playbook::default())?;
    guards.set_mover(true);
    let mut names: Vec<_> = guards.world().observers().zip(["Zoë", "keeper", "porter"]).collect();
    let camera = guards.world_mut().add_observer(Observer::new("camera", [29.0, 2.0, 0.0], 90.0))?;
    names.push((camera, "camera"));
    let thief = guards.world_mut().add_target(Target::at(thief_at(0)))?;

    let (mut saved, mut step, mut has_restored) = (Vec::new(), 0, false);
    while step < STEPS.0 {
        step += 1;
        match step {
            1 => guards.world_mut().set_stance(thief, "crouch")?,
            64 => guards.world_mut().make_sound(Sound::new(SoundKind::Impact, [10.0, 8.0, 0.0], 6.0))?,
            128 => drop(guards.take_down(names[2].0)?),
            256 => guards.world_mut().set_stance(thief, "walk")?,
            480 => guards.world_mut().set_door(0, true, Some(thief))?,
            768 => guards.world_mut().move_observer(camera, Posture::new([29.0, 2.0, 0.0], 180.0))?,
            1024 => guards.world_mut().set_light(1, false)?,
            _ => {}
        }
        guards.world_mut().move_target(thief, thief_at(step))?;
        guards.step(STEPS.1)?;

        let name = |id| names.iter().find(|(known, _)| *known == id).map_or("?", |(_, name)| name);
        guards.world().events().iter().for_each(|event| out += &sensed(event, name(event.observer)));
        guards.events().iter().for_each(|event| out += &done(event, name(event.guard)));

        // The steps between these two are played twice.
        if step == 400 {
            saved = guards.snapshot();
        } else if step == 640 && !has_restored {
            guards.restore(&saved)?;
            (step, has_restored) = (400, true);
            out += "restored\n";
        }
    }
    Ok(out)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_scenario_has_every_kind_of_line_and_repeats_itself_after_the_restore() {
        let transcript = super::transcript().unwrap();
        let kinds = ["awareness", "spotted", "lost", "heard", "alertness", "stage", "task", "called", "said"];
        for kind in kinds {
            assert!(transcript.lines().any(|line| line.split(' ').nth(2) == Some(kind)), "{kind}");
        }
        assert!(transcript.starts_with("path 600,800,0 ") && transcript.contains(" camera spotted"));

        // Steps 401 to 640 end at 6.25 s to 10 s.
        let (before, after) = transcript.split_once("restored\n").unwrap();
        let again = |text: &str| -> Vec<String> {
            let time = |line: &str| line.split(' ').next().unwrap().parse().unwrap_or(0);
            text.lines()
                .filter(|line| (6_250_001..=10_000_000).contains(&time(line)))
                .map(Into::into)
                .collect()
        };
        // The snapshot is taken in the middle of an investigation, which has to end in the same way twice.
        assert!(again(before).iter().any(|line| line.ends_with("task investigate return")));
        assert_eq!(again(before), again(after));
    }
}
