//! The flags that say how a level is played, which `analyze` and `tune` share.

use sneakpath::Difficulty;
use sneakpath_analysis::Options;

use crate::words;

#[derive(clap::Args)]
pub struct Terms {
    /// Allow no glimpse at all [default: a guard may see the player, so long as it does not notice]
    #[arg(long)]
    strict: bool,
    /// Which version of each profile [default: the level's]
    #[arg(long, value_name = "D", value_parser = words::difficulty(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Begin from this start alone [default: try each of the level's starts]
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// The seconds that the patrols have already run when the player sets off [default: the level's]
    #[arg(long, value_name = "T")]
    start_time: Option<f64>,
}

impl Terms {
    pub fn apply(&self, options: &mut Options) {
        options.strict = self.strict;
        options.outset.difficulty = self.difficulty;
        options.outset.start.clone_from(&self.start);
        options.outset.start_time = self.start_time;
    }
}
