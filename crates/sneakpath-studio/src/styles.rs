//! The styles of path side by side: a small plan for each, with its figures.

use sneakpath::Level;
use sneakpath::nav::Watch;
use sneakpath_analysis::Error;
use sneakpath_analysis::styles::{Comparison, StyledPath};

use crate::page::heading::Heading;
use crate::page::legend::Legend;
use crate::page::scales;
use crate::paint::area::Area;
use crate::paint::canvas::Canvas;
use crate::paint::ink;
use crate::paint::text::{Font, number};
use crate::plan::projection::Projection;
use crate::plan::storey::Storey;
use crate::plan::{MARGIN, Plan};

/// The room for one plan, and for its name and figures above it, in pixels.
const PANEL: [f64; 2] = [680.0, 620.0];
const CAPTION: f64 = 44.0;
/// Paths that visit more storeys are shown on the lowest of them.
const MOST_STOREYS: usize = 4;

/// A PNG of each style's path, with a plan for every storey that any of them visits. `comparison` must be of `level`.
pub fn draw_styles(level: &Level, comparison: &Comparison) -> Result<Vec<u8>, Error> {
    let Comparison { trip, ends, paths, world, .. } = comparison;
    let watch = Watch::new(world).in_stance(&trip.stance)?;
    let heights =
        || paths.iter().flat_map(|path| &path.points).map(|point| &point.at).chain(ends).map(|at| at[2]);
    let mut storeys = Storey::all(level);
    let is_stacked = storeys.len() > 1;
    storeys.retain(|storey| heights().any(|height| storey.holds(height)));
    let left_out = storeys.split_off(storeys.len().min(MOST_STOREYS)).len();

    let view = Projection::panel(level.def().bounds, PANEL);
    let scene = |&storey: &Storey| {
        let mut plan = Plan::of_storey(level, storey, view);
        plan.floors();
        plan.darkness(&watch, true);
        plan.walls();
        plan.doors(|door| world.door(door) == Some(true));
        plan.links();
        plan.lamps(|lamp| world.light(lamp) == Some(true));
        plan
    };
    let scenes: Vec<Plan> = storeys.iter().map(scene).collect();
    let shown: Vec<Option<&StyledPath>> =
        if paths.is_empty() { vec![None] } else { paths.iter().map(Some).collect() };

    let size = [view.canvas.size()[0] - MARGIN, view.canvas.size()[1] + CAPTION - MARGIN / 2.0];
    let columns = if storeys.len() > 1 { storeys.len() } else { 2 }.min(shown.len() * storeys.len());
    let width = (size[0] * columns as f64 + MARGIN).max(Projection::LEAST_PAGE);
    // Neighbours share a margin, so each plan keeps only its own half of it.
    let kept = view.canvas.grown(-MARGIN / 2.0);
    let mut panels = Vec::new();
    for (path, (storey, scene)) in
        shown.iter().flat_map(|&path| storeys.iter().zip(&scenes).map(move |on| (path, on)))
    {
        let mut plan = scene.clone();
        if let Some(path) = path {
            plan.path(&path.points, ink::FASTEST);
        }
        plan.trip_ends(*ends);
        plan.guards(trip.time, false);
        plan.view.canvas = kept;
        plan.label();
        let mut name = path.map_or("No path".to_owned(), |path| title(path, trip.gamma));
        if is_stacked {
            name += &format!(" · {}", storey.name(level));
        }
        panels.push((plan, name, path.filter(|_| *storey == storeys[0]).map(figures).unwrap_or_default()));
    }

    let heading = Heading::titled(
        &level.def().name,
        None,
        caption(comparison),
        &detail(level, comparison, left_out),
        width,
    );
    let legend = Legend::new(&panels.iter().flat_map(|(plan, ..)| plan.keys.clone()).collect(), width);
    let scale_row = heading.height() + size[1] * panels.len().div_ceil(columns) as f64 + 22.0;
    let mut canvas = Canvas::new([width as u32, (scale_row + 22.0 + legend.height() + 18.0) as u32]);
    let corner = |index: usize| {
        [size[0] * (index % columns) as f64, heading.height() + size[1] * (index / columns) as f64]
    };
    for (index, (plan, name, figures)) in panels.iter().enumerate() {
        let ([x, y], room) = (corner(index), size[0] - MARGIN);
        canvas.paste(&plan.canvas, kept, [x + kept.min[0], y + CAPTION + kept.min[1] - 4.0]);
        Font::STRONG.write(
            &mut canvas,
            &Font::STRONG.shortened(name, room),
            [x + MARGIN, y + 26.0],
            ink::TEXT,
        );
        Font::SMALL.write(
            &mut canvas,
            &Font::SMALL.shortened(figures, room),
            [x + MARGIN, y + 45.0],
            ink::QUIET,
        );
    }
    heading.draw(&mut canvas);
    scales::distance(&mut canvas, &view.across(Area::new([0.0; 2], [width, 0.0])), scale_row);
    legend.draw(&mut canvas, scale_row + 22.0);
    Ok(canvas.to_png())
}

fn title(path: &StyledPath, gamma: f64) -> String {
    let name = path.style[..1].to_uppercase() + &path.style[1..];
    if path.style == "stealthy" { format!("{name}, gamma {}", number(gamma, 3)) } else { name }
}

fn figures(path: &StyledPath) -> String {
    // Rounding must not turn a glimpse into nothing.
    let percent = |share: f64| {
        if share > 0.0 && share < 0.01 { "<1%".to_owned() } else { format!("{:.0}%", share * 100.0) }
    };
    let (length, along, seen) =
        (path.measures.length, percent(path.measures.along_walls), percent(path.measures.exposure));
    let dimension =
        path.dimension.map(|dimension| format!(" · dimension {dimension:.3}")).unwrap_or_default();
    format!("{length:.1} m · {along} along walls · {seen} exposed{dimension}")
}

fn caption(comparison: &Comparison) -> &'static str {
    if comparison.paths.is_empty() {
        "There is no way from the start to the goal."
    } else {
        "One trip in four styles of path."
    }
}

fn detail(level: &Level, Comparison { trip, radius, .. }: &Comparison, left_out: usize) -> String {
    let mut text = format!("The body's radius is {} m.", number(*radius, 3));
    if level.guards().len() > 0 {
        text += &format!(
            " Guards stand as at {} s, and see the stance \"{}\".",
            number(trip.time, 2),
            trip.stance
        );
    }
    if left_out > 0 {
        text += &format!(" Only the lowest {MOST_STOREYS} of {} storeys are shown.", MOST_STOREYS + left_out);
    }
    text
}
