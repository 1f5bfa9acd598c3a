//! Says whether a stealth level can be crossed unseen, with a route or a proof that there is none, and
//! shows where players will go.
//!
//! ```
//! use sneakpath::{GuardDef, Level, LevelDef, Stop, View};
//! use sneakpath_analysis::{Options, Verdict, analyze};
//!
//! let mut def = LevelDef::new([0.0, 0.0, 20.0, 4.0], [1.0, 2.0], [19.0, 2.0]);
//! assert_eq!(analyze(&Level::new(def.clone())?, &Options::default())?.verdict, Verdict::Sneakable);
//!
//! // A guard who sees all round, from wall to wall.
//! def.guards.push(GuardDef::new("owl", View::new(360.0, 4.0), vec![Stop::at([10.0, 2.0])]));
//! let analysis = analyze(&Level::new(def)?, &Options::default())?;
//! assert_eq!(analysis.verdict, Verdict::Impossible);
//! assert_eq!(analysis.obstacle.unwrap().guards, ["owl"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyze;
pub mod answers;
mod decide;
mod explain;
pub mod fractal;
mod graded;
mod grid;
mod json;
mod json_fault;
mod ladder;
mod left_out;
pub mod maps;
mod options;
mod plain;
mod result;
mod routes;
pub mod rules;
pub mod seek;
mod shared;
pub mod simulate;
mod starts;
mod straight;
pub mod styles;
pub mod survey;
mod sweep;
pub mod tactics;
mod task;
pub mod tune;
mod zones;

pub use analyze::{analyze, analyze_with};
pub use left_out::LeftOut;
pub use options::{Error, Options, Progress, Sampler};
pub use result::{Analysis, Need, Obstacle, Reason, Sampling, StartVerdict, Timings, Verdict, ZoneUse};
