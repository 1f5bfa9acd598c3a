//! A simulation as a short story for a level designer.

use std::path::Path;

use sneakpath::{Awareness, DeedKind, EventKind, Level, Sense, SoundKind};
use sneakpath_analysis::simulate::{Sight, Simulation, SimulationEvent};

use crate::report::{level_name, percent};
use crate::terminal::plain;

/// The most lines of the timeline. The JSON has every event.
const MOST_LINES: usize = 200;
/// Footsteps no further apart than this, in seconds, are told as one run.
const PAUSE: f64 = 1.5;

/// Something that a guard, or with `None` the player, did.
struct Line {
    time: f64,
    guard: Option<usize>,
    text: String,
}

pub fn tell(file: &Path, level: &Level, simulation: &Simulation) -> String {
    let mut text = plain(&headline(&level_name(file, level), simulation)) + "\n";
    let mut lines: Vec<Line> = doors(level, simulation)
        .chain(deeds(level, simulation))
        .chain(glimpses(simulation))
        .chain(sounds(simulation))
        .chain(changes(simulation))
        .collect();
    lines.sort_by(|a, b| a.time.total_cmp(&b.time));
    let shown = &lines[..lines.len().min(MOST_LINES)];
    let who = |line: &Line| line.guard.map_or("player", |guard| &simulation.guards[guard].name);
    let width = shown.iter().map(|line| who(line).chars().count()).max().unwrap_or(0).min(30);
    for line in shown {
        text += &(plain(&format!("{:>7.2} s  {:width$}  {}", line.time, who(line), line.text)) + "\n");
    }
    if lines.len() > shown.len() {
        text += &format!(
            "           and {} more lines, whose events are in the JSON\n",
            lines.len() - shown.len()
        );
    }
    text
}

fn headline(name: &str, simulation: &Simulation) -> String {
    let route = format!("the {:.1} s route through {name}", simulation.duration);
    if let Some(time) = simulation.noticed_at
        && let Some(guard) = simulation.guards.iter().find(|guard| guard.noticed_at == Some(time))
    {
        return format!("Noticed: {} notices the player {time:.2} s into {route}.", guard.name);
    }
    match simulation.guards.iter().filter(|guard| guard.peak > 0.0).max_by(|a, b| a.peak.total_cmp(&b.peak)) {
        Some(guard) => format!(
            "Unnoticed: nobody notices {route}. The fullest meter is that of {}, at {}.",
            guard.name,
            percent(guard.peak)
        ),
        None => format!("Unnoticed: nobody sees or hears the player on {route}."),
    }
}

fn doors<'a>(level: &'a Level, simulation: &'a Simulation) -> impl Iterator<Item = Line> + 'a {
    simulation.doors.iter().flat_map(|used| {
        let name = &level.def().doors[used.door].name;
        [(used.opens, "opens"), (used.shuts, "shuts")].map(|(time, verb)| Line {
            time,
            guard: None,
            text: format!("{verb} \"{name}\""),
        })
    })
}

/// Links and objectives, and at the end each objective that was left behind.
fn deeds<'a>(level: &'a Level, simulation: &'a Simulation) -> impl Iterator<Item = Line> + 'a {
    let done = simulation.deeds.iter().filter_map(|deed| match deed.kind {
        DeedKind::Link => Some((deed.time, "takes", &deed.name)),
        DeedKind::Objective => Some((deed.time, "collects", &deed.name)),
        _ => None,
    });
    let has =
        |name: &String| simulation.deeds.iter().any(|d| d.kind == DeedKind::Objective && d.name == *name);
    let missed = level.def().objectives.iter().filter(move |objective| !has(&objective.name));
    done.chain(missed.map(|objective| (simulation.duration, "ends without", &objective.name)))
        .map(|(time, verb, name)| Line { time, guard: None, text: format!("{verb} \"{name}\"") })
}

fn how(Sight { shape, distance, visibility, .. }: &Sight) -> String {
    format!("in \"{shape}\" at {distance:.1} m, light {}", percent(visibility.light))
}

/// A glimpse that makes the guard certain at once is left to the line that says so.
fn glimpses(simulation: &Simulation) -> impl Iterator<Item = Line> + '_ {
    let is_at_once = |guard: usize, time: f64| {
        let first =
            simulation.events.partition_point(|event| event.time < time - 1.0 / simulation.rate - 1e-6);
        let mut in_the_frame = simulation.events[first..].iter().take_while(|event| event.time <= time);
        in_the_frame.any(|event| event.guard == guard && event.sight.is_some())
    };
    simulation.glimpses.iter().filter(move |glimpse| !is_at_once(glimpse.guard, glimpse.from)).map(
        |glimpse| {
            let (seconds, how, peak) =
                ((glimpse.to - glimpse.from).max(0.1), how(&glimpse.sight), percent(glimpse.peak));
            let text = format!("has the player in sight for {seconds:.1} s, first {how}; meter up to {peak}");
            Line { time: glimpse.from, guard: Some(glimpse.guard), text }
        },
    )
}

fn sounds(simulation: &Simulation) -> impl Iterator<Item = Line> {
    // For each guard, its latest run of footsteps: the line, how many, and the time of the last.
    let (mut lines, mut runs) =
        (Vec::<Line>::new(), vec![None::<(usize, usize, f64)>; simulation.guards.len()]);
    for &SimulationEvent { time, guard, kind, .. } in &simulation.events {
        let EventKind::Heard { sound, at: [x, y, _], .. } = kind else { continue };
        if sound == SoundKind::Footstep {
            if let Some((line, count, _)) = runs[guard].filter(|run| time - run.2 <= PAUSE) {
                lines[line].text = format!("hears {} footsteps, until {time:.2} s", count + 1);
                runs[guard] = Some((line, count + 1, time));
                continue;
            }
            runs[guard] = Some((lines.len(), 1, time));
        }
        lines.push(Line {
            time,
            guard: Some(guard),
            text: format!("hears a {} from [{x:.1}, {y:.1}]", sound.name()),
        });
    }
    lines.into_iter()
}

/// What happens to one guard at one instant makes one line.
fn changes(simulation: &Simulation) -> impl Iterator<Item = Line> + '_ {
    simulation.events.chunk_by(|a, b| a.guard == b.guard && a.time == b.time).filter_map(|events| {
        let text = events.iter().filter_map(change).collect::<Vec<_>>().join("; ");
        (!text.is_empty()).then(|| Line { time: events[0].time, guard: Some(events[0].guard), text })
    })
}

fn change(event: &SimulationEvent) -> Option<String> {
    Some(match event.kind {
        EventKind::Awareness { from, to, sense, .. } if to > from => {
            let why = match (&event.sight, sense) {
                (Some(sight), _) => format!(", having seen the player {}", how(sight)),
                (_, Sense::Sight | Sense::FreeKnowledge) => ", having seen the player".to_owned(),
                (_, Sense::Hearing) => ", having heard the player".to_owned(),
                (_, Sense::Observation) => ", having seen another guard react".to_owned(),
                _ => String::new(),
            };
            format!("becomes {}{why}", to.name())
        }
        EventKind::Awareness { to, .. } if to > Awareness::Unaware => format!("is only {} now", to.name()),
        EventKind::Spotted { .. } => "spots them".to_owned(),
        EventKind::Lost { at: [x, y, _], .. } => format!("loses the player, last known at [{x:.1}, {y:.1}]"),
        EventKind::Forgotten { .. } => "forgets the player".to_owned(),
        EventKind::Alertness { from, to } => {
            format!("alertness {} to {}", if to > from { "rises" } else { "falls" }, to.name())
        }
        _ => return None,
    })
}
