//! The flags of `tune`, and what they ask for. The library checks names and ranges.

use std::path::PathBuf;

use sneakpath_analysis::Options;
use sneakpath_analysis::tune::{Plan, Vary};

use crate::terms::Terms;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A level file, or a Tiled, LDtk, glTF or Moving AI file
    pub(super) level: PathBuf,
    /// A value and its range, as in guard.sentry.speed=1..3. May be given twice
    #[arg(long, value_name = "NAME=FROM..TO", value_parser = vary, required_unless_present = "list")]
    vary: Vec<Vary>,
    /// Print the values that the level has, and stop
    #[arg(long, conflicts_with_all = ["vary", "steps", "out"])]
    pub(super) list: bool,
    /// How many evenly spaced values of each range to try [default: 11, or 6 with two ranges]
    #[arg(long, value_name = "N")]
    steps: Option<usize>,
    /// Leave out the slack, which takes longer than the verdict
    #[arg(long)]
    no_slack: bool,
    /// Print one JSON object instead of the summary, and write no files unless --out is given
    #[arg(long)]
    pub(super) json: bool,
    /// The folder for tune.png and tune.json [default: sneakpath-out/<the file's name>]
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    #[command(flatten)]
    terms: Terms,
    /// Forbid a zone. May be given several times
    #[arg(long, value_name = "ZONE")]
    avoid: Vec<String>,
    /// Fix the cell size, in metres [default: chosen, and refined a little while undecided]
    #[arg(long, value_name = "M")]
    cell: Option<f64>,
    /// The seconds in which the player must arrive [default: the level's]
    #[arg(long, value_name = "S")]
    horizon: Option<f64>,
    /// How many threads to use. The result is the same on any number [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    #[command(flatten)]
    pub(super) flags: crate::level_file::Flags,
}

/// The last `=` counts, since a guard's name may hold one.
fn vary(text: &str) -> Result<Vary, String> {
    let parts = text.rsplit_once('=').and_then(|(name, range)| Some((name, range.split_once("..")?)));
    let (name, (from, to)) = parts.ok_or("write a name and a range, as in guard.sentry.speed=1..3")?;
    let number = |text: &str| {
        let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        // Adding zero folds -0 into 0.
        number
            .map(|number| number + 0.0)
            .ok_or(format!("{text:?} is not a number: write a range like 0.5..3"))
    };
    Ok(Vary::new(name, number(from)?, number(to)?))
}

impl Arguments {
    pub(super) fn plan(&self) -> Plan {
        let mut plan = Plan::new(self.vary.clone());
        (plan.steps, plan.slack) = (self.steps, !self.no_slack);
        plan
    }

    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        self.terms.apply(&mut options);
        options.avoid.clone_from(&self.avoid);
        (options.cell, options.horizon, options.threads) = (self.cell, self.horizon, self.threads);
        options
    }
}
