//! The animation of a level with graded senses, heights or doors. Each frame asks a running world what is seen.

use rayon::prelude::*;
use sneakpath_analysis::Error;
use sneakpath_analysis::maps::{Glance, Vantage};

use super::film::{Film, Shot};
use super::palette::Palette;
use super::{BATCH, DELAY, LAST_DELAY};
use crate::page::legend::Key;
use crate::page::{Page, scales};
use crate::plan::Plan;
use crate::sheet::{OFTEN, ONCE, Sheet};
use crate::{Report, Studio, report};

/// How many frames the colours and the legend are chosen from.
const SAMPLES: usize = 8;

/// What has to be found out in order of time: each storey's sight, and which doors are open.
struct Moment {
    time: f64,
    glances: Vec<Glance>,
    doors: Vec<bool>,
}

impl Studio<'_> {
    /// `times` rise, and there is at least one.
    pub(super) fn sensed_animation(
        &self,
        sheet: &Sheet,
        times: &[f64],
        caption: &str,
        progress: Report,
    ) -> Result<Vec<u8>, Error> {
        let (mut floors, mut fronts) = (Vec::new(), Vec::new());
        for &storey in &sheet.storeys {
            let (mut plan, glance) = (sheet.plan(storey), sheet.vantage(storey, ONCE)?.glance());
            // Flashlights move, so they have no place on a backdrop.
            let mut lamps = glance.light;
            lamps.values.iter_mut().zip(glance.beams.values).for_each(|(light, beam)| *light -= beam);
            plan.darken(&lamps);
            floors.push(plan.canvas.clone());
            sheet.build(&mut plan);
            plan.landmarks();
            plan.obstacle();
            plan.keep_off_doors();
            plan.label();
            fronts.push(plan);
        }
        let plan_at = |moment: &Moment| {
            let storey = |(index, glance): (usize, &Glance)| {
                let mut plan: Plan = fronts[index].clone();
                plan.beams(&glance.beams);
                plan.sight(&glance.seen);
                plan.canvas.restore(&fronts[index].canvas, &floors[index]);
                plan.doors(|door| moment.doors[door]);
                plan.guards_elsewhere(moment.time);
                plan.runners(moment.time, self.fastest.as_ref(), self.others());
                plan.moving_guards(moment.time);
                plan
            };
            sheet.joined(moment.glances.iter().enumerate().map(storey).collect())
        };
        let vantages = || -> Result<Vec<Vantage>, Error> {
            sheet.storeys.iter().map(|&storey| sheet.vantage(storey, OFTEN)).collect()
        };

        let (mut trial, mut samples) = (vantages()?, Vec::new());
        for &time in times.iter().step_by(times.len().div_ceil(SAMPLES)) {
            samples.push(plan_at(&self.moment(&mut trial, time)?));
        }
        let mut first = samples[0].clone();
        first.keys.extend(samples.iter().flat_map(|plan| &plan.keys));
        first.keys.extend(self.fastest.iter().flat_map(|course| course.doors()).map(|_| Key::OpenDoor));
        let page = Page::new(&self.level, self.analysis, &first, &(caption.to_owned() + &sheet.note()), None);
        let length = times[times.len() - 1];
        let framed = |plan: &Plan, time: f64| {
            let mut canvas = page.with(plan);
            scales::clock(&mut canvas, page.scale_row, time, length);
            canvas
        };
        let palette = Palette::of(&samples.iter().map(|plan| framed(plan, length / 2.0)).collect::<Vec<_>>());

        let (mut film, mut running) = (Film::new(page.size(), &palette), vantages()?);
        for (index, batch) in times.chunks(BATCH).enumerate() {
            report(progress, "Drawing animation.gif", (index * BATCH) as f64 / times.len() as f64)?;
            let moments: Result<Vec<_>, _> =
                batch.iter().map(|&time| self.moment(&mut running, time)).collect();
            let shot = |moment: &Moment| {
                let delay = if moment.time == length { LAST_DELAY } else { DELAY };
                Shot::new(&framed(&plan_at(moment), moment.time), &palette, delay)
            };
            film.add(moments?.par_iter().map(shot).collect());
        }
        Ok(film.finish())
    }

    /// Steps each storey's vantage on to `time`, with the doors that the fastest route opens.
    fn moment(&self, vantages: &mut [Vantage], time: f64) -> Result<Moment, Error> {
        let held = self.fastest.as_ref().map_or(&[][..], |course| course.doors());
        vantages.iter_mut().try_for_each(|vantage| vantage.go_to(time, held))?;
        let doors = (0..).map_while(|door| vantages[0].world().door(door)).collect();
        Ok(Moment { time, glances: vantages.iter().map(Vantage::glance).collect(), doors })
    }
}
