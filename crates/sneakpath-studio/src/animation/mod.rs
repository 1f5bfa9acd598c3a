//! The animation: guards, cones and players moving over a plan that is drawn once.

pub(crate) mod film;
pub(crate) mod palette;
mod sensed;

use rayon::prelude::*;
use sneakpath_analysis::Error;

use self::film::{Film, Shot};
use self::palette::PALETTE;
use crate::moments::running_time;
use crate::page::{Page, scales};
use crate::paint::text::number;
use crate::plan::projection::Format;
use crate::{Report, Studio, report};

/// How long a frame is shown, and the last one, in hundredths of a second.
const DELAY: u16 = 8;
pub(crate) const LAST_DELAY: u16 = 150;
/// Longer stretches play faster, so that time and file size are bounded.
const MOST_STEPS: f64 = 250.0;
/// How many frames are in memory at once.
pub(crate) const BATCH: usize = 16;

impl Studio<'_> {
    pub(crate) fn animation(&self, progress: Report) -> Result<Vec<u8>, Error> {
        let (length, real_step) = (running_time(&self.level, self.analysis), f64::from(DELAY) / 100.0);
        let speed = (length / (real_step * MOST_STEPS)).ceil();
        // The allowance keeps a length of whole steps from gaining a frame by rounding.
        let steps = (length / (real_step * speed) - 1e-9).ceil() as usize;
        let times: Vec<f64> = (0..=steps).map(|step| (step as f64 * real_step * speed).min(length)).collect();

        let pace =
            if speed > 1.0 { format!("at {speed} times real speed") } else { "in real time".to_owned() };
        let caption = format!("The first {} s, {pace}.", number(length, 1));
        let sheet = self.sheet(&Format::MOVING);
        if !sheet.is_plain {
            return self.sensed_animation(&sheet, &times, &caption, progress);
        }
        let mut still = sheet.plan(sheet.storeys[0]);
        still.walls();
        still.zones(true);
        still.patrols();
        still.ends();
        still.obstacle();
        still.label();
        let plan_at = |time: f64| {
            let mut plan = still.clone();
            plan.cones(time);
            plan.runners(time, self.fastest.as_ref(), self.others());
            plan.moving_guards(time);
            plan
        };
        let page = Page::new(&self.level, self.analysis, &plan_at(0.0), &caption, None);

        let mut film = Film::new(page.size(), &PALETTE);
        for (index, batch) in times.chunks(BATCH).enumerate() {
            report(progress, "Drawing animation.gif", (index * BATCH) as f64 / times.len() as f64)?;
            let frame = |&time: &f64| {
                let mut canvas = page.with(&plan_at(time));
                scales::clock(&mut canvas, page.scale_row, time, length);
                Shot::new(&canvas, &PALETTE, if time == times[steps] { LAST_DELAY } else { DELAY })
            };
            let frames = batch.par_iter().map(frame).collect();
            film.add(frames);
        }
        Ok(film.finish())
    }
}
