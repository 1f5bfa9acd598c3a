//! The plans of an analysis, one for each storey, and the layers that all its pictures share.

use sneakpath::{Level, World};
use sneakpath_analysis::maps::{self, Vantage};
use sneakpath_analysis::{Analysis, Error};

use crate::paint::area::Area;
use crate::paint::canvas::Canvas;
use crate::plan::Plan;
use crate::plan::projection::{Format, Projection};
use crate::plan::storey::Storey;

const MOST_STOREYS: usize = 6;
/// A map has a cell for each pixel up to this many, and beyond it one for every four.
const MOST_CELLS: f64 = 1.2e6;
/// The most cells in which each storey's sight is judged, at one moment and at hundreds of them.
pub(crate) const ONCE: f64 = 5e5;
pub(crate) const OFTEN: f64 = 2.5e4;
/// More guards than this get fewer cells, down to a quarter.
const USUAL_GUARDS: f64 = 20.0;

pub(crate) struct Sheet<'a> {
    level: &'a Level,
    analysis: &'a Analysis,
    /// Whether the level is flat and its guards have cones, whose shapes are then drawn exactly.
    pub is_plain: bool,
    /// From the ground up.
    pub storeys: Vec<Storey>,
    left_out: usize,
    /// That of each storey's plan.
    view: Projection,
    columns: usize,
}

impl<'a> Sheet<'a> {
    /// Where storeys have to be left out, those that hold one of `heights` are kept first.
    pub fn new(level: &'a Level, analysis: &'a Analysis, format: &Format, heights: &[f64]) -> Self {
        let mut storeys = Storey::all(level);
        storeys.sort_by_key(|storey| !heights.iter().any(|&height| storey.holds(height)));
        let left_out = storeys.split_off(storeys.len().min(MOST_STOREYS)).len();
        storeys.sort_by(|a, b| a.low.total_cmp(&b.low));
        let (view, columns) = Projection::tiled(level.def().bounds, format, storeys.len());
        Self { level, analysis, is_plain: maps::is_plain(level), storeys, left_out, view, columns }
    }

    /// A storey's bare floors.
    pub fn plan(&self, storey: Storey) -> Plan<'a> {
        let mut plan = Plan::new(self.level, self.analysis, storey, self.view);
        plan.floors();
        if self.storeys.len() > 1 {
            plan.title();
        }
        plan
    }

    /// Walls, and what else is built in, with the doors as in `world` or else as they start.
    pub fn furnish(&self, plan: &mut Plan, world: Option<&World>) {
        self.build(plan);
        plan.keep_off_doors();
        let doors = &self.level.def().doors;
        plan.doors(|door| world.and_then(|world| world.door(door)).unwrap_or(doors[door].open));
    }

    /// The same without doors.
    pub fn build(&self, plan: &mut Plan) {
        if self.is_plain {
            return plan.walls();
        }
        plan.floor_edges();
        plan.surfaces();
        plan.walls();
        plan.links();
        plan.lamps(|lamp| self.level.def().lights[lamp].on);
    }

    /// A map's cell, in metres.
    pub fn cell(&self) -> f64 {
        let [width, height] = self.view.area.size();
        (if width * height > MOST_CELLS { 2.0 } else { 1.0 }) / self.view.scale
    }

    /// What looks at a storey in about `most` cells, each a whole number of pixels across.
    pub fn vantage(&self, storey: Storey, most: f64) -> Result<Vantage, Error> {
        let most = most * (USUAL_GUARDS / self.level.guards().len() as f64).clamp(0.25, 1.0);
        let [width, height] = self.view.area.size();
        let cell = (width * height / most).sqrt().ceil() / self.view.scale;
        Vantage::new(self.level, cell, |place| storey.feet(self.level, place))
    }

    /// The storeys' plans as one, in rows from the ground up.
    pub fn joined(&self, mut plans: Vec<Plan<'a>>) -> Plan<'a> {
        let mut whole = plans.remove(0);
        if plans.is_empty() {
            return whole;
        }
        let (part, [width, height]) = (self.view.canvas, self.view.canvas.size());
        let rows = self.storeys.len().div_ceil(self.columns);
        let size = [(width * self.columns as f64).max(Projection::LEAST_PAGE), height * rows as f64];
        let mut canvas = Canvas::new(size.map(|side| side as u32));
        for (index, plan) in [&whole].into_iter().chain(&plans).enumerate() {
            let corner = [width * (index % self.columns) as f64, height * (index / self.columns) as f64];
            canvas.paste(&plan.canvas, part, corner);
        }
        whole.keys.extend(plans.into_iter().flat_map(|plan| plan.keys));
        (whole.canvas, whole.view) = (canvas, self.view.across(Area::new([0.0; 2], size)));
        whole
    }

    /// What to add to a caption about storeys that are left out.
    pub fn note(&self) -> String {
        match self.left_out {
            0 => String::new(),
            more => format!(" Only {MOST_STOREYS} of {} storeys are shown.", MOST_STOREYS + more),
        }
    }
}
