//! What a sweep met on its way, and that in a designer's words.

use std::collections::BTreeMap;
use std::sync::Arc;

use sneakpath::Zone;
use sneakpath::bulk::{Outline, Region, V};

use super::board::Board;
use super::{Job, Proof};
use crate::Obstacle;
use crate::explain::{any_of, obstacle, place, quoted};

/// How far behind the furthest point a guard still counts as closing the way, in metres.
const BEHIND: f64 = 3.0;

/// How a sweep ended, and at which step.
pub(super) enum Ending {
    Arrives(usize),
    TooLarge(usize),
    DiesOut(usize),
    RunsOut,
}

/// A guard, and whether it is by hearing.
type Sense = (usize, bool);

#[derive(Default)]
pub(super) struct Record {
    /// The fewest steps that any player has had left, and the cell.
    pub least: Option<u32>,
    furthest: usize,
    /// For each sense that has stopped a player, the fewest steps that one had left, and how many it has stopped.
    stops: BTreeMap<Sense, (u32, u64)>,
    last_stop: usize,
    /// The fullest lane of a player who was in the lead, and where.
    tightest: Option<(f64, Sense, usize)>,
}

impl Record {
    pub(super) fn reach(&mut self, to_go: u32, cell: usize) {
        if self.least.is_none_or(|least| to_go < least) {
            (self.least, self.furthest) = (Some(to_go), cell);
        }
    }

    pub(super) fn blame(&mut self, sense: Sense, to_go: u32, cell: usize) {
        let (least, count) = self.stops.entry(sense).or_insert((to_go, 0));
        (*least, *count, self.last_stop) = (to_go.min(*least), *count + 1, cell);
    }

    pub(super) fn press(&mut self, sense: Sense, to_go: u32, cell: usize, share: f64) {
        if self.least.is_some_and(|least| to_go < least) && share > self.tightest.map_or(0.0, |most| most.0) {
            self.tightest = Some((share, sense, cell));
        }
    }
}

/// The guards' names, and `seen by guard "a", or heard by guard "b"`.
fn culprits(job: &Job, senses: &[Sense]) -> (Vec<String>, String) {
    let names = |wanted: &dyn Fn(bool) -> bool| {
        let mut names = Vec::new();
        for name in
            senses.iter().filter(|sense| wanted(sense.1)).map(|sense| &job.level.def().guards[sense.0].name)
        {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        names
    };
    let ways = [("seen", names(&|hears| !hears)), ("heard", names(&|hears| hears))];
    let ways = ways.iter().filter(|(_, names)| !names.is_empty());
    let ways: Vec<String> = ways.map(|(how, names)| format!("{how} by {}", quoted("guard", names))).collect();
    (names(&|_| true), ways.join(", or "))
}

const UNSETTLED: &str = "No route was found, and none was ruled out.";

pub(super) fn too_large(job: &Job, seconds: f64) -> Proof {
    let text =
        format!("{UNSETTLED} The level is too large for a proof: try a shorter horizon, or a part of it.");
    Proof::Open { obstacle: obstacle(text, job.level.def().player.start.into()), seconds }
}

pub(super) fn proof(job: &Job, board: &Board, record: &Record, ending: Ending) -> Proof {
    let (cell, start) = ((board.cell * 1000.0).round() / 1000.0, V::from(job.level.def().player.start));
    let Some(least) = record.least else {
        return Proof::WalledOff { obstacle: walled_off(job, start), cell };
    };
    let (centre, seconds) =
        (|cell: usize| board.plots[cell].centre, |step: usize| step as f64 * board.step());
    let mut stops: Vec<_> = record.stops.iter().collect();
    stops.sort_by_key(|(_, (nearest, count))| (*nearest, std::cmp::Reverse(*count)));
    let nearest = stops.first().map_or(0, |(_, stop)| stop.0);
    stops.retain(|(_, stop)| f64::from(stop.0 - nearest) * board.cell <= BEHIND);
    let senses: Vec<Sense> = stops.into_iter().take(3).map(|(sense, _)| *sense).collect();
    let ((guards, how), at) = (culprits(job, &senses), centre(record.furthest));
    let further = format!("The player gets no further than about {}", place(at));
    let obstacle = match ending {
        Ending::TooLarge(step) => return too_large(job, seconds(step)),
        Ending::Arrives(step) => {
            return Proof::Open { obstacle: squeeze(job, board, record), seconds: seconds(step) };
        }
        Ending::DiesOut(step) => {
            let (time, at) = ((seconds(step + 1) * 100.0).round() / 100.0, centre(record.last_stop));
            let text = format!(
                "{further}, and has nowhere to hide. Wherever they go, by {time:.1} s they have been {how}, at the last near {}.",
                place(at)
            );
            Obstacle { guards, time: Some(time), ..obstacle(text, at) }
        }
        Ending::RunsOut => {
            let why = if guards.is_empty() {
                String::new()
            } else {
                format!(" Any sooner or further, and they are {how}.")
            };
            let left = f64::from(least + 1) * board.cell;
            let text =
                format!("{further} in {} s, with at least {left:.1} m left to walk.{why}", job.horizon);
            Obstacle { guards, ..obstacle(text, at) }
        }
    };
    Proof::Closed { obstacle, cell }
}

fn walled_off(job: &Job, start: V) -> Obstacle {
    let is_avoided = |zone: &&Zone| {
        let is_it = |region: &Region| matches!(&region.outline, Outline::Polygon(own) if Arc::ptr_eq(own, zone.outline()));
        job.avoid.iter().any(is_it)
    };
    let avoided: Vec<&Zone> = job.level.zones().iter().filter(is_avoided).collect();
    let zones: Vec<String> = avoided.iter().map(|zone| zone.name().to_owned()).collect();
    let at = avoided.first().map_or(start, |zone| job.level.zone_region(zone).nearest(start, 0.0));
    let text = match zones.is_empty() {
        true => "There is no way to the goal even with no guards.".to_owned(),
        false => format!("Even with no guards, every way passes through {}.", any_of("zone", &zones)),
    };
    Obstacle { zones, ..obstacle(text, at) }
}

/// Where the generous player came nearest to being noticed.
fn squeeze(job: &Job, board: &Board, record: &Record) -> Obstacle {
    let stop =
        record.stops.iter().min_by_key(|(_, stop)| stop.0).map(|(&sense, _)| (sense, record.last_stop));
    let advice = "The proof lets the player be as fast, faint and quiet as any stance, all at once. Change something there either way to settle it.";
    let Some((sense, cell)) = record.tightest.map(|(_, sense, cell)| (sense, cell)).or(stop) else {
        let doubt = match job.level.def().guards.is_empty() {
            true => "The horizon is close to the least time that the way takes, or a gap is very tight.",
            false => {
                "No guard is sure to notice a player who keeps to the faintest stance at full speed, so a route may need close timing or a tight gap."
            }
        };
        let text = format!("{UNSETTLED} {doubt} Try a longer horizon, or more room.");
        return obstacle(text, job.level.def().player.start.into());
    };
    let ((guards, how), at) = (culprits(job, &[sense]), board.plots[cell].centre);
    let text = format!(
        "{UNSETTLED} If there is one, it squeezes through near {}, where the player risks being {how}. {advice}",
        place(at)
    );
    Obstacle { guards, ..obstacle(text, at) }
}
