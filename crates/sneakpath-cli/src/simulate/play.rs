//! `sneakpath simulate` against guards who react: a timeline or JSON, a storyboard and an animation.

use std::path::PathBuf;

use sneakpath::Level;
use sneakpath_analysis::simulate::Playback;
use sneakpath_analysis::simulate::play::{Line, Play, Scenario};
use sneakpath_studio::{draw_play, draw_storyboard};

use super::Arguments;
use crate::coordinates::Coordinates;
use crate::failure::Failure;
use crate::progress::Bar;
use crate::terminal::{complain, plain, print};
use crate::{folder, report};

const FILES: [&str; 3] = ["play.json", "storyboard.png", "play.gif"];
/// The most lines of the timeline. The JSON has every event.
const MOST_LINES: usize = 400;

pub fn run(
    arguments: &Arguments,
    scenario: &Scenario,
    coordinates: &Coordinates,
    playback: &Playback,
    out: Option<PathBuf>,
) -> Result<(), Failure> {
    let (level, files) = (scenario.level(), &FILES[..FILES.len() - usize::from(arguments.no_animation)]);
    out.iter().try_for_each(|out| folder::check(out, files.iter().copied()))?;
    let bar = Bar::new();
    let mut play = scenario.play(playback, out.is_some(), &|progress| bar.report(progress))?;
    if play.name.trim().is_empty() {
        play.name = arguments.file.file_stem().unwrap_or_default().display().to_string();
    }
    let json = coordinates.json(&play.to_json(level));
    // Files first, so that a script which has the JSON has the files too.
    if let Some(out) = &out {
        let mut contents = vec![json.clone().into_bytes(), draw_storyboard(level, &play)?];
        if !arguments.no_animation {
            contents.push(draw_play(level, &play, &|progress| bar.report(progress))?);
        }
        folder::write(out, FILES.into_iter().zip(contents))?;
    }
    drop(bar);
    for warning in &play.warnings {
        let file = arguments.route.as_ref().unwrap_or(&arguments.file);
        complain(&plain(&format!("warning: {}: {warning}", file.display())));
    }
    match out.filter(|_| !arguments.json) {
        Some(out) => print(&(timeline(level, &play, coordinates) + &report::files(&out, files))),
        None => print(&json),
    }
}

fn timeline(level: &Level, play: &Play, coordinates: &Coordinates) -> String {
    let mut text = plain(&format!("{}: {}", play.name.trim(), coordinates.retold(&play.summary()))) + "\n";
    let lines = play.story(level);
    let (shown, rest) = lines.split_at(lines.len().min(MOST_LINES));
    let who = |line: &Line| line.guard.map_or("player", |guard| &play.guards[guard].name);
    let width = shown.iter().map(|line| who(line).chars().count()).max().unwrap_or(0).min(30);
    for line in shown {
        text += &(plain(&format!(
            "{:>7.2} s  {:width$}  {}",
            line.time,
            who(line),
            coordinates.retold(&line.text)
        )) + "\n");
    }
    if !rest.is_empty() {
        text += &format!("           and {} more lines, whose events are in the JSON\n", rest.len());
    }
    text
}
