//! The page round a plan: title and verdict above it, scale bar and legend below.

pub(crate) mod heading;
mod key;
pub(crate) mod legend;
pub(crate) mod scales;

use sneakpath::Level;
use sneakpath_analysis::Analysis;

use self::heading::Heading;
use self::scales::ColourBar;
use crate::paint::canvas::Canvas;
use crate::plan::Plan;

/// Everything but the plan, ready for one to be set in it.
pub(crate) struct Page {
    canvas: Canvas,
    /// The row of pixels where the plan's canvas begins.
    plan_top: usize,
    /// The middle of the row that holds the scale bar. Its left part is free for a colour bar or a clock.
    pub scale_row: f64,
}

impl Page {
    /// `caption` says what the picture shows.
    pub fn new(
        level: &Level,
        analysis: &Analysis,
        plan: &Plan,
        caption: &str,
        bar: Option<&ColourBar>,
    ) -> Self {
        Self::headed(&Heading::new(level, analysis, caption, plan.view.canvas.size()[0]), plan, bar)
    }

    pub fn headed(heading: &Heading, plan: &Plan, bar: Option<&ColourBar>) -> Self {
        let [width, plan_height] = plan.view.canvas.size();
        let scale_row = heading.height() + plan_height + if bar.is_some() { 28.0 } else { 8.0 };
        let legend_top = scale_row + if bar.is_some() { 40.0 } else { 22.0 };
        let legend = legend::Legend::new(&plan.keys, width);
        let mut canvas = Canvas::new([width as u32, (legend_top + legend.height() + 18.0) as u32]);
        heading.draw(&mut canvas);
        scales::distance(&mut canvas, &plan.view, scale_row);
        if let Some(bar) = bar {
            bar.draw(&mut canvas, scale_row);
        }
        legend.draw(&mut canvas, legend_top);
        Self { canvas, plan_top: heading.height() as usize, scale_row }
    }

    pub fn size(&self) -> [usize; 2] {
        self.canvas.size()
    }

    /// The whole picture.
    pub fn with(&self, plan: &Plan) -> Canvas {
        let (mut canvas, pixels) = (self.canvas.clone(), plan.canvas.pixels());
        let start = self.plan_top * canvas.size()[0];
        canvas.pixels_mut()[start..][..pixels.len()].copy_from_slice(pixels);
        canvas
    }
}
