//! The levels, and checking one rule on one.

use sneakpath::Level;
use sneakpath_analysis::rules::{Outcome, RuleResult, check};

/// The goal's edge is 9 m off, which takes 3 s. `middle` crosses the hall; `north` and `south` together do too.
pub const HALL: &str = "version = 1
bounds = [0, 0, 12, 6]
player = { start = [1, 3] }
goal = { at = [10.5, 3] }
analysis = { horizon = 12 }
zone = [
  { name = 'middle', rect = [5, 0, 7, 6] },
  { name = 'north', rect = [3, 2.5, 4, 6] },
  { name = 'south', rect = [3, 0, 4, 2.5] },
]
";

/// Closes the hall from wall to wall.
pub const OWL: &str =
    "[[guard]]\nname = 'owl'\nview = { angle = 360, range = 4 }\nroute = [{ at = [6, 3] }]\n";

pub fn text(level: &str, rule: &str) -> String {
    format!("{level}[[rule]]\n{rule}\n")
}

/// Any route that it gives is replayed too.
#[track_caller]
pub fn checked(level: &str, rule: &str, outcome: Outcome) -> RuleResult {
    let level = Level::from_toml(&text(level, rule)).unwrap_or_else(|error| panic!("{error}"));
    let result = check(&level).unwrap().remove(0);
    assert_eq!(result.outcome, outcome, "{rule}: {}", result.why);
    result.route.iter().for_each(|route| assert_eq!(level.replay(route), Ok(()), "{rule}"));
    assert_eq!(result.analysis.is_none(), outcome == Outcome::Passed);
    result
}
