//! Draws an analysed level: its routes, heat maps, safe spots and an animation. Also the meters of a
//! simulation ([`draw_meters`]), a scenario as it was played ([`draw_play`], [`draw_storyboard`]) and the sight of a profile ([`draw_senses`]).
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use sneakpath::{Level, LevelDef};
//! use sneakpath_analysis::{Options, analyze};
//! use sneakpath_studio::{Picture, Studio};
//!
//! let level = Level::new(LevelDef::new([0.0, 0.0, 20.0, 10.0], [1.0, 5.0], [19.0, 5.0]))?;
//! let analysis = analyze(&level, &Options::default())?;
//! let png = Studio::new(&level, &analysis).draw(Picture::Heat, &|_| ControlFlow::Continue(()))?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod caught;
mod chart;
mod course;
mod editor;
mod families;
#[doc(hidden)]
pub mod files;
mod moments;
mod page;
mod paint;
mod picture;
mod places;
mod plan;
mod play;
mod report;
mod risk;
mod rule;
mod scene;
mod seek;
mod sheet;
mod slack;
mod stills;
mod styles;
mod tactics;
mod web;

use std::ops::ControlFlow;
use std::sync::OnceLock;

use sneakpath::Level;
use sneakpath::bulk::MAX_HORIZON;
use sneakpath_analysis::maps::Exposure;
use sneakpath_analysis::{Analysis, Error, Progress};

pub use self::chart::{draw_histograms, draw_meters, draw_senses, draw_trial, draw_tuning};
use self::course::Course;
pub use self::editor::Editor;
pub use self::picture::Picture;
use self::plan::projection::Format;
pub use self::play::{draw_play, draw_storyboard};
pub use self::rule::draw_rule;
pub use self::seek::draw_seeking;
use self::sheet::Sheet;
pub use self::styles::draw_styles;
pub use self::tactics::draw_tactics;

type Report<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// Draws the pictures of one analysis, and keeps the work that they share.
#[derive(Debug)]
pub struct Studio<'a> {
    /// As it was analysed.
    level: Level,
    /// As it was given.
    written: Level,
    analysis: &'a Analysis,
    time: f64,
    fastest: Option<Course<'a>>,
    others: OnceLock<Vec<Course<'a>>>,
    exposures: OnceLock<Vec<Exposure>>,
}

impl<'a> Studio<'a> {
    /// `analysis` must be that of `level`. The pictures have its start, start time and difficulty.
    pub fn new(level: &'a Level, analysis: &'a Analysis) -> Self {
        let time = analysis.fastest.as_ref().map_or(0.0, |route| route.duration() / 2.0);
        let written = level.clone();
        let level = analysis.level(level).unwrap_or_else(|_| level.clone());
        let fastest = analysis.fastest.as_ref().map(|route| Course::new(&level, route));
        Self { level, written, analysis, time, fastest, others: OnceLock::new(), exposures: OnceLock::new() }
    }

    /// Chooses the moment, in seconds, that [`Picture::HeatAt`] and [`Picture::SafeSpots`] show.
    ///
    /// By default it is halfway along the fastest route, or 0 if there is none. Times before 0, and NaN,
    /// count as 0; those past the longest horizon that a level may have count as that.
    #[must_use]
    pub fn at(self, time: f64) -> Self {
        Self { time: if time > 0.0 { time.min(MAX_HORIZON) } else { 0.0 }, ..self }
    }

    /// The bytes of a picture's file, the same on any number of threads. It runs on the current rayon pool.
    ///
    /// When `progress` breaks, the work stops with [`Error::Cancelled`].
    pub fn draw(
        &self,
        picture: Picture,
        progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    ) -> Result<Vec<u8>, Error> {
        report(progress, &format!("Drawing {}", picture.file_name()), 0.0)?;
        match picture {
            Picture::Routes => self.routes(),
            Picture::Heat => self.heat(),
            Picture::HeatAt => self.heat_at(),
            Picture::SafeSpots => self.safe_spots(progress),
            Picture::Watched => self.watched(progress),
            Picture::Risk => self.risk(),
            Picture::Caught => self.caught(),
            Picture::Slack => self.slack(),
            Picture::Animation => self.animation(progress),
            Picture::Families => self.families(),
            Picture::Places => self.places(),
            Picture::Report => self.report(progress),
        }
    }

    fn sheet(&self, format: &Format) -> Sheet<'_> {
        let mut heights = vec![self.level.start_feet()[2]];
        if let Some(course) = &self.fastest {
            heights.extend(course.route.points.iter().map(|point| course.height(point[2])));
        }
        Sheet::new(&self.level, self.analysis, format, &heights)
    }

    /// The routes that were drawn.
    fn others(&self) -> &[Course<'a>] {
        let course = |route| Course::new(&self.level, route);
        self.others.get_or_init(|| self.analysis.routes.iter().map(course).collect())
    }
}

fn report(progress: Report, stage: &str, done: f64) -> Result<(), Error> {
    progress(Progress::new(stage, done)).continue_value().ok_or(Error::Cancelled)
}
