//! The animation of a run, with its latest lines under the plan.

use std::ops::ControlFlow;

use rayon::prelude::*;
use sneakpath::Level;
use sneakpath_analysis::simulate::play::{Frame, Play};
use sneakpath_analysis::{Error, Progress};

use super::set::Set;
use super::{LINE, captions, heading};
use crate::animation::film::{Film, Shot};
use crate::animation::palette::Palette;
use crate::animation::{BATCH, LAST_DELAY};
use crate::page::legend::Legend;
use crate::page::scales;
use crate::paint::canvas::Canvas;
use crate::paint::text::number;
use crate::plan::MARGIN;
use crate::plan::projection::{Format, Projection};
use crate::report;

/// How long a frame is shown, in hundredths of a second. One with speech stays longer, to be read.
const DELAY: u16 = 10;
const SPOKEN_DELAY: u16 = 20;
const LINES: usize = 4;
/// How many frames the colours are chosen from.
const SAMPLES: usize = 12;

/// A GIF of a run on `level`. It is the same on any number of threads, and uses the current rayon pool.
///
/// It is an error if the run was not filmed. When `progress` breaks, the work stops with [`Error::Cancelled`].
pub fn draw_play(
    level: &Level,
    play: &Play,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Vec<u8>, Error> {
    let (frames, story) = (play.film()?, play.story(level));
    let mut set = Set::new(level, play, Projection::new(level.def().bounds, &Format::MOVING))?;
    let [width, height] = set.size();
    let speed =
        (play.duration / (frames.len() - 1).max(1) as f64 * 100.0 / f64::from(DELAY)).round().max(1.0);
    let pace = format!("At {} times real speed, and half as fast while anyone speaks.", number(speed, 0));
    let (heading, legend) =
        (heading(play, &(pace + &set.note()), width), Legend::new(&set.keys(frames), width));
    let scale_row = heading.height() + height + 4.0;
    let legend_top = scale_row + 28.0 + LINE * LINES as f64;
    let mut page = Canvas::new([width as u32, (legend_top + legend.height() + 14.0) as u32]);
    heading.draw(&mut page);
    legend.draw(&mut page, legend_top);
    let draw = |set: &Set, frame: &Frame| {
        let mut canvas = page.clone();
        set.draw(&mut canvas, std::slice::from_ref(frame), [0.0, heading.height()]);
        scales::distance(&mut canvas, &set.view, scale_row);
        scales::clock(&mut canvas, scale_row, frame.time, play.duration);
        let told = &story[..story.partition_point(|line| line.time <= frame.time)];
        let latest = told[told.len().saturating_sub(LINES)..].iter();
        captions(&mut canvas, play, latest, [MARGIN, scale_row + 18.0], width - 2.0 * MARGIN);
        canvas
    };

    let samples = frames.par_iter().step_by(frames.len().div_ceil(SAMPLES)).map(|frame| draw(&set, frame));
    let palette = Palette::of(&samples.collect::<Vec<_>>());
    let mut film = Film::new(page.size(), &palette);
    for batch in frames.chunk_by(|a, b| a.lights == b.lights).flat_map(|run| run.chunks(BATCH)) {
        report(progress, "Drawing the animation", batch[0].time / play.duration)?;
        set.light(&batch[0].lights)?;
        let shot = |frame: &Frame| {
            let is_spoken = frame.guards.iter().flatten().any(|guard| guard.say.is_some());
            let delay = if is_spoken { SPOKEN_DELAY } else { DELAY };
            Shot::new(
                &draw(&set, frame),
                &palette,
                if frame.time >= play.duration { LAST_DELAY } else { delay },
            )
        };
        film.add(batch.par_iter().map(shot).collect());
    }
    Ok(film.finish())
}
