//! A character's walk over smart terrain, on the field of its expected distance.

use rayon::prelude::*;
use sneakpath::Level;
use sneakpath_analysis::seek::Seeking;

use crate::page::heading::{Badge, Heading};
use crate::page::legend::{Key, Legend};
use crate::page::scales;
use crate::paint::area::Area;
use crate::paint::canvas::Canvas;
use crate::paint::ink::{self, Ramp};
use crate::paint::text::{Font, number};
use crate::plan::projection::{Format, Projection};
use crate::plan::storey::Storey;
use crate::plan::{MARGIN, Plan};

/// The side of a patch of the field, in pixels.
const PATCH: usize = 4;
/// Bands of colour show the slope better than a smooth blend does.
const BANDS: f64 = 16.0;
/// A walk over more storeys is shown on the lowest of them.
const MOST_STOREYS: usize = 4;

/// A PNG of the walk, with a plan for every storey that it visits. `seeking` must be of `level`.
pub fn draw_seeking(level: &Level, seeking: &Seeking) -> Vec<u8> {
    let (def, mut storeys) = (level.def(), Storey::all(level));
    let name_height = if storeys.len() > 1 { 22.0 } else { 0.0 };
    storeys.retain(|storey| {
        storey.holds(seeking.from[2]) || seeking.steps.iter().any(|to| storey.holds(to.at[2]))
    });
    let is_cut = !storeys.split_off(storeys.len().min(MOST_STOREYS)).is_empty();
    let (view, ramp) = (Projection::new(def.bounds, &Format::STILL), Ramp::warm(&[1.0]));
    let fields: Vec<_> = storeys.iter().map(|storey| field(level, seeking, storey, &view)).collect();
    let values = || fields.iter().flatten().map(|&(_, metres)| metres);
    let low = values().reduce(f64::min).unwrap_or(0.0).floor();
    let span = ((values().fold(low + 1.0, f64::max) - low) / 4.0).ceil() * 4.0;

    let draw = |(&storey, field): (&Storey, &Vec<(Area, f64)>)| {
        let mut plan = Plan::of_storey(level, storey, view);
        plan.floors();
        for &(patch, metres) in field {
            let band = ((metres - low) / span * BANDS).floor().min(BANDS - 1.0);
            plan.canvas.fill_area(patch, shade(ramp, (band + 0.5) / BANDS));
        }
        plan.walls();
        plan.doors(|door| def.doors[door].open);
        plan.links();
        let mut points = seeking.steps.clone();
        if let Some(mut start) = points.first().copied() {
            start.at = seeking.from;
            points.insert(0, start);
            plan.keys.insert(Key::Walk);
        }
        plan.path(&points, ink::FASTEST);
        plan.objects(seeking);
        plan.label();
        plan
    };
    let plans: Vec<Plan> = storeys.iter().zip(&fields).map(draw).collect();

    let [width, height] = view.canvas.size();
    let heading = heading(level, seeking, is_cut, width);
    let legend = Legend::new(&plans.iter().flat_map(|plan| plan.keys.clone()).collect(), width);
    let top = |index: usize| heading.height() + (name_height + height) * index as f64;
    let scale_row = top(plans.len()) + 28.0;
    let mut canvas = Canvas::new([width as u32, (scale_row + 40.0 + legend.height() + 18.0) as u32]);
    heading.draw(&mut canvas);
    for (index, (plan, storey)) in plans.iter().zip(&storeys).enumerate() {
        canvas.paste(&plan.canvas, view.canvas, [0.0, top(index) + name_height]);
        if name_height > 0.0 {
            let name = Font::STRONG.shortened(storey.name(level), width - 2.0 * MARGIN);
            Font::STRONG.write(&mut canvas, &name, [MARGIN, top(index) + name_height], ink::TEXT);
        }
    }
    let marks =
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|place| (place, format!("{} m", number(low + span * place, 0))));
    scales::colours(
        &mut canvas,
        scale_row,
        "Expected distance",
        |place| shade(ramp, place).over(ink::FLOOR),
        marks,
    );
    scales::distance(&mut canvas, &view, scale_row);
    legend.draw(&mut canvas, scale_row + 40.0);
    canvas.to_png()
}

/// Strongest where the expected distance is least, and thin enough for raised floors to show through.
fn shade(ramp: Ramp, place: f64) -> ink::Ink {
    ramp.ink(1.0 - place).faded(0.7)
}

/// The expected distance on every patch of a storey that has free floor.
fn field(level: &Level, seeking: &Seeking, storey: &Storey, view: &Projection) -> Vec<(Area, f64)> {
    let ticks = |axis: usize| (view.area.min[axis] as usize..view.area.max[axis] as usize).step_by(PATCH);
    let corners: Vec<_> = ticks(1).flat_map(|y| ticks(0).map(move |x| [x as f64, y as f64])).collect();
    let sample = |&min: &[f64; 2]| {
        let patch = Area { min, max: [0, 1].map(|axis| (min[axis] + PATCH as f64).min(view.area.max[axis])) };
        // A patch may straddle a wall's face, with its middle inside.
        let mut spots = [patch.centre()].into_iter().chain(patch.corners());
        Some((
            patch,
            spots.find_map(|spot| seeking.expected_distance(storey.feet(level, view.place(spot))?))?,
        ))
    };
    corners.par_iter().filter_map(sample).collect()
}

fn heading(level: &Level, seeking: &Seeking, is_cut: bool, width: f64) -> Heading {
    let (text, ground) = if seeking.unmet.is_empty() { ("Met", ink::ZONE) } else { ("Gave up", ink::GUARD) };
    let caption = format!("A walk of {} m to meet {}.", number(seeking.length, 1), seeking.needs.join(", "));
    let mut detail = format!(
        "Colours show the expected distance before anything is tried, with failure counted as {} m. \
         Numbers give the order of the visits.",
        number(seeking.horizon(), 0)
    );
    if is_cut {
        detail += &format!(" Only the lowest {MOST_STOREYS} storeys are shown.");
    }
    Heading::titled(
        &level.def().name,
        Some(Badge { text, ground, lettering: ink::PAPER }),
        &caption,
        &detail,
        width,
    )
}
