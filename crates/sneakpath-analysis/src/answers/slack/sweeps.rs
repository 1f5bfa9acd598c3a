//! Slack on a plain level. To be unseen at every delay up to `s` is to keep out of views that linger for `s`
//! seconds before they come, so both sweeps run as usual on masks widened in time.

use sneakpath::Route;

use super::contest::Contest;
use super::measure::{Hundredths, seconds};
use super::{STAGE, within};
use crate::Error;
use crate::answers::Asking;
use crate::ladder::{Rung, Size, rungs};
use crate::routes::judge::{Judge, Point, Waypoint};
use crate::routes::straighten::tidy;
use crate::routes::walker::trace;
use crate::sweep::cautious::Cautious;
use crate::sweep::exposure::CHUNK;
use crate::sweep::generous::{self, Ending};
use crate::task::Task;

/// Bytes of masks that each side may keep. Widening needs them all.
const MASKS: usize = 256 << 20;
/// The coarsest cell to fall back on when the masks do not fit, in metres.
const COARSEST: f64 = 2.0;
/// How often the first cell may be halved.
const HALVINGS: usize = 2;
/// With less slack than this and no route from the first cell, the next is tried.
const SCANT: Hundredths = 100;
/// The search over delays stops within this many seconds of the longest that the sweep allows.
const NEAR_ENOUGH: f64 = 0.15;

/// Both sweeps at one cell.
pub(super) struct Sweeps<'l> {
    task: Task<'l>,
    rung: Rung<'l>,
    /// The time by which even the latest player has to arrive. On a large level it is short of the horizon.
    until: f64,
}

impl<'l> Sweeps<'l> {
    /// From the coarsest cell to the finest that is worth the work. Empty if the level is too large for any.
    pub(super) fn ladder(asking: Asking, task: &Task<'l>, fastest: &Route) -> Result<Vec<Self>, Error> {
        let at = |cell: f64, gait| {
            let rung = Rung::new(task.level, cell, gait, [MASKS; 2]);
            let until = rung.drawing_horizon(task, fastest.duration());
            let bytes =
                (until / rung.wholly.tick + 4.0 * CHUNK as f64) * (rung.wholly.grid.words() * 8) as f64;
            let fits = bytes <= MASKS as f64 && Size::new(task.level, cell, until).is_modest();
            fits.then(|| Self { task: task.clone(), rung, until })
        };
        let usual = rungs(task.level, asking.options.cell, task.horizon, false)?;
        let coarser =
            std::iter::successors(Some(usual[0].cell()), |cell| Some(cell * 2.0).filter(|&c| c <= COARSEST));
        let first = coarser.filter_map(|cell| at(cell, usual[0].gait)).take(1);
        let finer = usual[1..].iter().take(HALVINGS).filter(|rung| rung.suits_zones(task));
        Ok(first.chain(finer.filter_map(|rung| at(rung.cell(), rung.gait))).collect())
    }

    /// The question for a player who is on time, and must leave `late` seconds to spare.
    fn sparing(&self, late: f64) -> Task<'l> {
        Task { horizon: self.until - late, ..self.task.clone() }
    }

    /// The cautious sweep's first way with `late` seconds of slack.
    fn way(&mut self, late: f64) -> Result<Option<Vec<Waypoint>>, Error> {
        let (task, touched) = (self.sparing(late), &mut self.rung.touched);
        if task.horizon <= 0.0 {
            return Ok(None);
        }
        touched.widen((late / touched.tick - 1e-9).ceil() as usize);
        let (mut sweep, judge) =
            (Cautious::new(&task, touched, self.rung.gait), Judge::allowing(&task, late));
        let (start, grid, beat) = (Point::new(task.start(), 0.0), sweep.grid, sweep.beat);
        sweep.seeds.retain(|&(beats, cell)| {
            judge.is_unseen(start, Point::new(grid.centre(cell), beats as f64 * beat))
        });
        let arrival = sweep.run(true, |done| task.report(STAGE, done))?;
        arrival.map(|arrival| trace(&mut sweep, arrival)).transpose()
    }

    /// That way as it stands, zigzags and all.
    pub(super) fn rough_route(&mut self, late: f64) -> Result<Option<Route>, Error> {
        Ok(self.way(late)?.and_then(|way| Judge::new(&self.task).route(&way)))
    }

    /// Whether it is proved that no route has `late` seconds of slack. Each whole tick of delay is one that such a
    /// route must survive, so it is never in a cell that is wholly seen that much later.
    pub(super) fn rules_out(&mut self, late: f64) -> Result<bool, Error> {
        let (task, wholly) = (self.sparing(late), &mut self.rung.wholly);
        wholly.widen((late / wholly.tick) as usize);
        Ok(match generous::sweep(&task, wholly, None, |done| task.report(STAGE, done))?.ending {
            Ending::Arrives(_) => false,
            Ending::DiesOut(..) => true,
            Ending::HeldUp => self.until == self.task.horizon,
        })
    }

    /// The longest delay from `least` to `most` for which there is a way, with that way.
    fn widest(&mut self, least: f64, most: f64) -> Result<Option<(f64, Vec<Waypoint>)>, Error> {
        if let Some(way) = self.way(most)? {
            return Ok(Some((most, way)));
        }
        let (mut best, mut low, mut high) = (None, least, most);
        while high - low > NEAR_ENOUGH {
            let middle = low.midpoint(high);
            match self.way(middle)? {
                Some(way) => (best, low) = (Some((middle, way)), middle),
                None => high = middle,
            }
        }
        if best.is_none() {
            best = self.way(least)?.map(|way| (least, way));
        }
        Ok(best)
    }
}

/// Enters the most forgiving route that the cautious sweep knows.
pub(super) fn search(asking: Asking, fastest: &Route, contest: &mut Contest) -> Result<(), Error> {
    if contest.leader().1 >= contest.ceiling() {
        return Ok(());
    }
    let watcher = within(asking.watcher, STAGE, 0.5);
    let task = Task { watcher: &watcher, ..contest.gauge.task.clone() };
    for mut sweeps in Sweeps::ladder(asking, &task, fastest)?.into_iter().take(2) {
        let known = contest.leader().1;
        if let Some((late, way)) = sweeps.widest(seconds(known), seconds(contest.ceiling()))? {
            let (task, judge) = (sweeps.sparing(late), Judge::new(&task));
            let straight = hastened(&task, tidy(&Judge::allowing(&task, late), &way));
            judge.route(&straight).map_or(Ok(()), |route| contest.enter(&route))?;
            // Straightening tries only some delays, whereas the sweep's own way holds at all of them.
            if seconds(contest.leader().1 + 1) < late {
                judge.route(&hastened(&task, way)).map_or(Ok(()), |route| contest.enter(&route))?;
            }
            break;
        }
        if known >= SCANT {
            break;
        }
    }
    Ok(())
}

/// Ends each wait as soon as the guards allow, which leaves that much more time to be late in.
fn hastened(task: &Task, mut way: Vec<Waypoint>) -> Vec<Waypoint> {
    let last = way.len() - 1;
    let stops: Vec<usize> = (0..=last).filter(|&i| i == last || way[i].leave > way[i].arrive).collect();
    for pair in stops.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        for gain in [0.64f64, 0.32, 0.16, 0.08, 0.04, 0.02, 0.01] {
            let gain = gain.min(way[from].leave - way[from].arrive);
            let sooner = |point: Point| point.when(point.time - gain).time;
            let mut run = way[from..=to].to_vec();
            for stop in &mut run {
                (stop.arrive, stop.leave) = (sooner(stop.arrival()), sooner(stop.departure()));
            }
            run[0].arrive = way[from].arrive;
            if to < last {
                run[to - from].leave = way[to].leave;
            }
            // Later than `gain`, it is the run that has been judged already.
            let judge = Judge::allowing(task, gain);
            if gain > 0.0 && run.windows(2).all(|leg| judge.is_unseen(leg[0].departure(), leg[1].arrival())) {
                way[from..=to].copy_from_slice(&run);
            }
        }
    }
    way
}
