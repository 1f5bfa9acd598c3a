//! Small questions about places, for the answers: where a route can be at all, and whether one can keep out of a disc.

use sneakpath::bulk::{Outline, Rect, Region, V};
use sneakpath::nav::NavMap;

use super::find::Finder;
use super::prove::{self, Proof};
use super::{Job, many};
use crate::answers::Showing;
use crate::task::Task;
use crate::{Error, Options};

/// The most hops in the search for a route round a disc.
const HOPS: usize = 10_000;
/// The most work in proving that there is none, and in finding where routes can be. A verdict may take 2e9.
const DISC_WORK: u64 = 10_000_000;
const REACH_WORK: u64 = 60_000_000;

/// Where a successful route may walk.
pub(crate) struct Reach {
    /// Each with its deck.
    pub boxes: Vec<(usize, Rect)>,
    /// Whether the work ran out, so that only walls and distance were counted.
    pub is_limited: bool,
}

pub(crate) struct Prober<'a> {
    job: Job<'a>,
    map: NavMap,
}

impl<'a> Prober<'a> {
    /// How many discs are worth asking about.
    pub(crate) const QUESTIONS: usize = 6;

    /// `cell` is that at which the fastest route was found.
    pub(crate) fn new(task: &'a Task<'a>, options: &Options, cell: f64) -> Result<Self, Error> {
        let job = Job { is_aside: true, ..Job::new(task, options) };
        let mut finder = Finder::new(&job)?;
        let rung = (0..finder.rungs()).rfind(|&rung| finder.cell(rung) >= cell).unwrap_or(0);
        Ok(Self { map: finder.map(job.level, rung)?, job })
    }

    /// `None` if the level is too large.
    pub(crate) fn reach(&self) -> Result<Option<Reach>, Error> {
        prove::reach(&self.job, REACH_WORK)
    }

    /// Looks for a route that keeps out of a disc.
    pub(crate) fn without(&self, deck: usize, at: V, radius: f64) -> Result<Showing, Error> {
        let mut job = self.job.clone();
        job.avoid.push(Region { deck: Some(deck), outline: Outline::Disc(at, radius) });
        let hops = HOPS.max(8 * self.map.places().len());
        if let Some(route) = many::search(&job, &self.map, 0.0, hops, "Looking for a way round a place")? {
            return Ok(Showing::Route(route));
        }
        Ok(match prove::prove_within(&job, DISC_WORK)? {
            Proof::Closed { .. } | Proof::WalledOff { .. } => Showing::None,
            Proof::Open { .. } => Showing::Open,
        })
    }
}
