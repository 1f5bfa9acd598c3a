//! What guards make of a level, with a plan for each storey.

use sneakpath::Level;
use sneakpath_analysis::tactics::Tactics;

use crate::page::heading::Heading;
use crate::page::legend::Legend;
use crate::page::scales;
use crate::paint::canvas::Canvas;
use crate::paint::ink;
use crate::paint::text::Font;
use crate::plan::projection::{Format, Projection};
use crate::plan::storey::Storey;
use crate::plan::{MARGIN, Plan};

const MOST_STOREYS: usize = 6;

/// A PNG of the areas, chokes, positions and cover. `tactics` must be of `level`.
pub fn draw_tactics(level: &Level, tactics: &Tactics) -> Vec<u8> {
    let (def, mut storeys) = (level.def(), Storey::all(level));
    let mut detail = "To hold a choke, a guard takes cover with sight of it, or else a position.".to_owned();
    if storeys.len() > MOST_STOREYS {
        detail += &format!(" Only the lowest {MOST_STOREYS} of {} storeys are shown.", storeys.len());
        storeys.truncate(MOST_STOREYS);
    }
    let view = Projection::new(def.bounds, &Format::STILL);
    let draw = |&storey: &Storey| {
        let mut plan = Plan::of_storey(level, storey, view);
        plan.floors();
        plan.areas(tactics);
        plan.walls();
        plan.doors(|door| def.doors[door].open);
        plan.links();
        plan.nodes(tactics);
        plan.label();
        (storey.name(level), plan)
    };
    let plans: Vec<_> = storeys.iter().map(draw).collect();

    let ([width, height], name_row) = (view.canvas.size(), if plans.len() > 1 { 22.0 } else { 0.0 });
    let heading =
        Heading::titled(&def.name, None, "Where guards stand to watch the ways in and out.", &detail, width);
    let legend = Legend::new(&plans.iter().flat_map(|(_, plan)| plan.keys.clone()).collect(), width);
    let scale_row = heading.height() + (name_row + height) * plans.len() as f64 + 8.0;
    let mut canvas = Canvas::new([width as u32, (scale_row + 40.0 + legend.height()) as u32]);
    let mut top = heading.height() + name_row;
    for (name, plan) in &plans {
        canvas.paste(&plan.canvas, view.canvas, [0.0, top]);
        if plans.len() > 1 {
            Font::STRONG.write(
                &mut canvas,
                &Font::STRONG.shortened(name, width - 2.0 * MARGIN),
                [MARGIN, top],
                ink::TEXT,
            );
        }
        top += name_row + height;
    }
    heading.draw(&mut canvas);
    scales::distance(&mut canvas, &view, scale_row);
    legend.draw(&mut canvas, scale_row + 22.0);
    canvas.to_png()
}
