//! For the middle of every cell, what each guard makes of it over time. `web/viewer/sight/spots.js` reads it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rayon::prelude::*;
use serde_json::{Value, json};
use sneakpath::bulk::V;
use sneakpath_analysis::Error;
use sneakpath_analysis::maps::Map;

use super::doors::Doors;
use super::rounds::{self, Finding, QUICKEST, RATIO, Round, Spot};
use super::site::Site;

/// The finest tick in seconds, and the finest cell in metres. Each is doubled until the limits are met.
const TICK: f64 = 0.1;
const CELL: f64 = 0.25;
const MOST_TICKS: f64 = 200_000.0;
const MOST_FINE_CELLS: f64 = 6_000.0;
const MOST_CELLS: f64 = 100_000.0;
/// Of a guard with a cell in its reach, and of those at each of its marks.
const MOST_PAIRS: f64 = 50_000.0;
const MOST_QUESTIONS: f64 = 10e6;

/// For each guard that ever comes in range: its index, and its findings with the tick at which each begins.
pub(super) type Record = Vec<(usize, Vec<(usize, Finding)>)>;

pub(super) struct Spots<'a> {
    pub grid: Map,
    pub tick: f64,
    /// The last time that is covered.
    pub until: f64,
    pub rounds: Vec<Round<'a>>,
    /// For each storey, the record of each cell that has a floor.
    pub storeys: Vec<Vec<Option<Record>>>,
}

impl<'a> Spots<'a> {
    pub fn new(site: &'a Site<'a>, doors: &'a Doors) -> Result<Self, Error> {
        let (mut rounds, until) = (rounds::plan(site, doors), doors.span.high);
        let doubled = |least: f64, wanted: f64| least * (wanted / least).log2().ceil().max(0.0).exp2();
        let tick = doubled(TICK, rounds.iter().map(|round| round.length(until)).sum::<f64>() / MOST_TICKS);
        let (bounds, mut reached, mut asked) = (site.bounds(), 0.0, 0.0);
        for (round, (_, probe)) in rounds.iter_mut().zip(site.guards()) {
            site.carry_on()?;
            round.walk(probe, doors, tick);
            let size = (round.area.max.min(bounds.max) - round.area.min.max(bounds.min)).max(V::ZERO);
            let square_metres = size.x * size.y * site.storeys.len() as f64;
            reached += square_metres;
            asked += square_metres * round.marks.len() as f64;
        }
        let least = f64::max(reached / MOST_PAIRS, asked / MOST_QUESTIONS).sqrt();
        let least = least.max(site.cell_for(MOST_FINE_CELLS, CELL).min(2.0 * CELL));
        let grid = site.blank(doubled(CELL, site.cell_for(MOST_CELLS, least)))?;
        let record = |feet: [f64; 3]| {
            let mut spot =
                Spot { site, doors, rounds: &rounds, feet, lamplight: vec![None; doors.states.len()] };
            let near =
                rounds.iter().enumerate().filter(|(_, round)| round.area.contains(V::from_slice(&feet)));
            let all = near.map(|(index, round)| (index, spot.runs(round)));
            all.filter(|(_, runs)| runs[..] != [(0, Finding::TooFar)]).collect::<Record>()
        };
        let mut storeys = Vec::new();
        for &storey in &site.storeys {
            let row = |row: usize| {
                site.row(&grid, storey, row).map(|feet| site.carry_on().map(|()| feet.map(record))).collect()
            };
            let rows: Vec<Vec<_>> =
                (0..grid.height).into_par_iter().map(row).collect::<Result<_, Error>>()?;
            storeys.push(rows.into_iter().flatten().collect());
        }
        Ok(Self { grid, tick, until, rounds, storeys })
    }

    pub fn part(&self, site: &Site) -> Value {
        let guard = |(round, (guard, probe)): (&Round, (sneakpath::Guard, sneakpath::bulk::Probe))| {
            let shapes: Option<Vec<&str>> = guard
                .def()
                .view
                .is_none()
                .then(|| probe.shapes().iter().map(|shape| shape.name.as_str()).collect());
            json!({ "name": guard.def().name, "lap": round.lap, "shapes": shapes })
        };
        let Map { origin, cell, width, height, .. } = self.grid;
        json!({
            "origin": origin, "cell": cell, "width": width, "height": height,
            "tick": self.tick, "until": self.until, "quickest": QUICKEST, "ratio": RATIO,
            "guards": self.rounds.iter().zip(site.guards()).map(guard).collect::<Value>(),
            "storeys": self.storeys.iter().map(|records| STANDARD.encode(packed(records))).collect::<Value>(),
        })
    }
}

/// Numbers of seven bits a byte, lowest first. For each cell: 0 if it has no floor, or else one more than the count
/// of its guards. For each of those: its index and the count of its runs. For each run: the ticks since the one
/// before, the kind of finding, and for the last three kinds the shape, and for the last two the delay.
fn packed(records: &[Option<Record>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut put = |numbers: &[usize]| {
        for &(mut number) in numbers {
            while number >= 128 {
                bytes.push(number as u8 | 128);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
    };
    for record in records {
        put(&[record.as_ref().map_or(0, |record| record.len() + 1)]);
        for (guard, runs) in record.iter().flatten() {
            put(&[*guard, runs.len()]);
            let mut last = 0;
            for &(tick, finding) in runs {
                put(&[tick - std::mem::replace(&mut last, tick)]);
                match finding {
                    Finding::TooFar => put(&[0]),
                    Finding::OutOfView => put(&[1]),
                    Finding::BehindWall => put(&[2]),
                    Finding::BehindDoor => put(&[3]),
                    Finding::BehindFloor => put(&[4]),
                    Finding::TooFaint { shape } => put(&[5, shape.into()]),
                    Finding::Seen { shape, delay, crouching_too } => {
                        put(&[6 + usize::from(crouching_too), shape.into(), delay.into()]);
                    }
                }
            }
        }
    }
    bytes
}
