//! The level seen from above, drawn a layer at a time. Each layer notes its own labels and legend keys.

pub(crate) mod cast;
pub(crate) mod families;
mod fittings;
mod guards;
pub(crate) mod labels;
mod light;
mod mission;
pub(crate) mod nodes;
pub(crate) mod objects;
mod paths;
pub(crate) mod places;
pub(crate) mod player;
pub(crate) mod projection;
mod shading;
pub(crate) mod slack;
pub(crate) mod storey;
pub(crate) mod symbols;
mod tags;
mod terrain;

use std::collections::BTreeSet;

use sneakpath::Level;
use sneakpath_analysis::Analysis;

use self::labels::Labels;
use self::projection::Projection;
use self::storey::Storey;
use crate::page::legend::Key;
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;
use crate::paint::text::{Font, number};

/// Room round the bounds for markers and labels, in pixels.
pub(crate) const MARGIN: f64 = 28.0;

/// A plan being drawn, on a canvas as wide as the page.
#[derive(Clone)]
pub(crate) struct Plan<'a> {
    level: &'a Level,
    /// Without one, the layers that show an analysis draw nothing.
    analysis: Option<&'a Analysis>,
    pub storey: Storey,
    pub view: Projection,
    pub canvas: Canvas,
    /// What the legend has to explain.
    pub keys: BTreeSet<Key>,
    labels: Labels,
}

impl<'a> Plan<'a> {
    /// The bare floor.
    pub fn new(level: &'a Level, analysis: &'a Analysis, storey: Storey, view: Projection) -> Self {
        Self { analysis: Some(analysis), ..Self::of_storey(level, storey, view) }
    }

    /// The bare floor of one storey, with no analysis.
    pub fn of_storey(level: &'a Level, storey: Storey, view: Projection) -> Self {
        let mut canvas = Canvas::new(view.canvas.max.map(|side| side as u32));
        canvas.fill_area(view.area, ink::FLOOR);
        Self { level, analysis: None, storey, view, canvas, keys: BTreeSet::new(), labels: Labels::default() }
    }

    /// Names the storey, in the margin above it.
    pub fn title(&mut self) {
        let mut name = labels::short(self.storey.name(self.level));
        if self.storey.low > 0.0 {
            name += &format!(" · {} m up", number(self.storey.low, 2));
        }
        let [x, y] = [self.view.area.min[0], MARGIN / 2.0];
        Font::STRONG.write(&mut self.canvas, &name, [x, y], ink::TEXT);
        for along in (0..Font::STRONG.width(&name) as u32).step_by(16) {
            self.labels.keep_off([x + 8.0 + f64::from(along), y], 10.0);
        }
    }

    /// Writes the labels of the layers so far, on top of them.
    pub fn label(&mut self) {
        std::mem::take(&mut self.labels).write(&mut self.canvas, self.view.canvas);
    }

    /// Whether what stands on the floor of this name belongs on the plan.
    fn shows(&self, floor: &Option<String>) -> bool {
        self.level.elevation(floor.as_deref()).is_some_and(|height| self.storey.holds(height))
    }

    fn border(&mut self) {
        self.canvas.stroke(&Figure::polygon(&self.view.area.grown(1.0).corners()), ink::WALL, 2.0);
    }
}
