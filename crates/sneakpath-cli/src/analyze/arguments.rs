//! The flags of `analyze`, and the options that they make. The analyser checks its own ranges.

use std::path::PathBuf;

use sneakpath::Level;
use sneakpath_analysis::{Options, Sampler};

use crate::failure::Failure;
use crate::terms::Terms;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A level file, or a Tiled, LDtk, glTF or Moving AI file
    pub(super) level: PathBuf,
    /// Print one JSON object instead of the summary, and write no files unless --out is given
    #[arg(long)]
    pub(super) json: bool,
    /// The folder for the pictures and analysis.json [default: sneakpath-out/<the file's name>]
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    /// Stop at the verdict, the fastest route and the lower bound, and write no files unless --out is given
    #[arg(long)]
    pub(super) verdict_only: bool,
    /// Work on until the fastest route is within a tenth of the lower bound, which may take seconds
    #[arg(long)]
    precise: bool,
    /// Leave out families, slack, risk, guards' effects, places, warnings and bots
    #[arg(long)]
    no_answers: bool,
    /// How many simulated players of each skill try the level
    #[arg(long, value_name = "N", default_value_t = Options::default().bots)]
    bots: usize,
    #[command(flatten)]
    terms: Terms,
    /// How many routes to draw, or how many times to run the RRT
    #[arg(long, value_name = "N", default_value_t = Options::default().routes)]
    routes: usize,
    /// How to find the routes
    #[arg(long, value_enum, default_value_t = SamplerName::Guided)]
    sampler: SamplerName,
    /// The samples that one run of the RRT may take
    #[arg(long, value_name = "N", default_value_t = Options::default().attempts)]
    attempts: usize,
    /// Forbid a zone. May be given several times
    #[arg(long, value_name = "ZONE")]
    avoid: Vec<String>,
    /// Fix the cell size, in metres [default: chosen, and refined while undecided]
    #[arg(long, value_name = "M")]
    cell: Option<f64>,
    /// The seconds in which the player must arrive [default: the level's]
    #[arg(long, value_name = "S")]
    horizon: Option<f64>,
    /// The moment shown in the timed pictures
    #[arg(long, value_name = "SECONDS")]
    pub(super) at: Option<f64>,
    /// Decides which routes are drawn
    #[arg(long, value_name = "N", default_value_t = Options::default().seed)]
    seed: u64,
    /// How many threads to use. The result is the same on any number [default: all cores]
    #[arg(long, value_name = "N")]
    pub(super) threads: Option<usize>,
    #[command(flatten)]
    pub(super) flags: crate::level_file::Flags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SamplerName {
    Guided,
    Rrt,
}

impl Arguments {
    pub(super) fn options(&self, level: &Level) -> Result<Options, Failure> {
        let horizon = self.horizon.unwrap_or(level.def().horizon);
        // A horizon that is itself wrong is left for the analyser to name.
        if let Some(at) = self.at.filter(|at| horizon > 0.0 && !(0.0..=horizon).contains(at)) {
            return Err(Failure::new(
                format!("--at {at} is not a moment within the horizon"),
                format!("use 0 to {horizon} seconds"),
            ));
        }
        let mut options = Options::default();
        (options.verdict_only, options.precise) = (self.verdict_only, self.precise);
        (options.answers, options.bots) = (!self.no_answers, self.bots);
        self.terms.apply(&mut options);
        options.routes = self.routes;
        options.sampler = match self.sampler {
            SamplerName::Guided => Sampler::Guided,
            SamplerName::Rrt => Sampler::Rrt,
        };
        options.attempts = self.attempts;
        options.avoid.clone_from(&self.avoid);
        options.cell = self.cell;
        options.horizon = self.horizon;
        options.seed = self.seed;
        options.threads = self.threads;
        Ok(options)
    }
}
