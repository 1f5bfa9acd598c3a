//! Routes a second from `guided` and from `rrt`, on one thread.

use std::time::Instant;

use sneakpath::Level;
use sneakpath_analysis::{Sampler, analyze};

use crate::table::{Table, figure, share};
use crate::{Result, on_threads};

const RRT_RUNS: usize = 20;
/// The program's default, and a count at which the sweeps before the first route matter less.
const GUIDED_ROUTES: [usize; 2] = [200, 5000];

pub fn compare(levels: &[&Level], table: &mut Table) -> Result<()> {
    let (rrt, found) = rate(levels, Sampler::Rrt, RRT_RUNS)?;
    table.row(
        format!("`rrt`, {RRT_RUNS} runs a level"),
        format!("{} routes/s; {found} runs succeed", figure(rrt)),
    );
    for routes in GUIDED_ROUTES {
        let (guided, found) = rate(levels, Sampler::Guided, routes)?;
        let ratio = if rrt > 0.0 { format!(", {} times `rrt`", figure(guided / rrt)) } else { String::new() };
        table.row(
            format!("`guided`, {routes} routes a level"),
            format!("{} routes/s{ratio}; {found} draws succeed", figure(guided)),
        );
    }
    // No sampler whose routes are each replayed can be quicker than this.
    let (mut routes, mut seconds) = (0, 0.0);
    for level in levels {
        let (analysis, began) = (analyze(level, &on_threads(1))?, Instant::now());
        routes += analysis.routes.iter().filter(|route| level.replay(route).is_ok()).count();
        seconds += began.elapsed().as_secs_f64();
    }
    let replays = routes as f64 / seconds;
    table.row("Replay alone", format!("{} routes/s, {} times `rrt`", figure(replays), figure(replays / rrt)));
    Ok(())
}

/// All routes over all seconds, and the share of runs that gave one. A median would be 0 for a sampler
/// that fails on most levels.
fn rate(levels: &[&Level], sampler: Sampler, runs: usize) -> Result<(f64, String)> {
    let mut options = on_threads(1);
    (options.sampler, options.routes) = (sampler, runs);
    let (mut routes, mut tries, mut seconds) = (0, 0, 0.0);
    for level in levels {
        let analysis = analyze(level, &options)?;
        routes += analysis.routes.len();
        tries += analysis.sampling.map_or(0, |sampling| sampling.runs);
        seconds += analysis.timings.routes / 1000.0;
    }
    Ok((routes as f64 / seconds, share(routes, tries)))
}
