//! The mean walk to meet a need, under smart terrain and under other rules for what to try next.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::nav::{Decision, NavMap, NavOptions, NeedDef, Object, Pathfinder, Terrain};
use sneakpath::{Error, Level};

use crate::table::Table;

const WORLDS: u64 = 500;
const OBJECTS: usize = 6;
/// The index of the start among the stops.
const START: usize = OBJECTS;
const RULES: [&str; 5] =
    ["smart terrain", "nearest first", "likeliest first", "most probability a metre first", "best order"];

struct World {
    chances: [f64; OBJECTS],
    /// The metres to each object from each stop.
    apart: [[f64; OBJECTS + 1]; OBJECTS],
}

impl World {
    /// The expected walk from `here` if the object with the highest `score` is always tried next.
    fn greedy(&self, score: impl Fn(f64, f64) -> f64) -> f64 {
        let (mut left, mut here, mut unmet, mut sum) = ((0..OBJECTS).collect::<Vec<_>>(), START, 1.0, 0.0);
        let score = |to: usize, from: usize| score(self.chances[to], self.apart[to][from]);
        while let Some(next) = left.iter().copied().max_by(|&a, &b| score(a, here).total_cmp(&score(b, here)))
        {
            sum += unmet * self.apart[next][here];
            (here, unmet) = (next, unmet * (1.0 - self.chances[next]));
            left.retain(|&other| other != next);
        }
        sum
    }

    /// The least expected walk over every order of the objects that have no bit in `tried`.
    fn best(&self, here: usize, tried: u32) -> f64 {
        let walk = |next: usize| {
            self.apart[next][here] + (1.0 - self.chances[next]) * self.best(next, tried | 1 << next)
        };
        (0..OBJECTS).filter(|next| tried >> next & 1 == 0).map(walk).reduce(f64::min).unwrap_or(0.0)
    }
}

/// A walk ends at the first success, so the one on which all fail holds every other as a beginning.
fn smart(terrain: &Terrain, mut at: [f64; 3]) -> Result<f64, Error> {
    let (mut seeker, mut unmet, mut sum, mut tried) = (terrain.seeker(), 1.0, 0.0, 0);
    loop {
        match terrain.decide(&mut seeker, at, 0.0)? {
            Decision::Step { to, .. } => {
                sum += unmet * (to.at[0] - at[0]).hypot(to.at[1] - at[1]);
                at = to.at;
            }
            Decision::Arrived(id) => {
                (unmet, tried) = (unmet * (1.0 - terrain.belief(&seeker, id, "food", 0.0)?), tried + 1);
                terrain.learn(&mut seeker, id, &[], 0.0)?;
            }
            _ => {
                assert_eq!(tried, OBJECTS, "giving up early would shorten the walk");
                return Ok(sum);
            }
        }
    }
}

fn walks(seed: u64) -> Result<[f64; RULES.len()], Error> {
    let map = NavMap::new(&Level::new(sneakpath_levelgen::usual(seed))?, NavOptions::default())?;
    let (mut dice, needs) = (Pcg64::seed_from_u64(seed), [NeedDef::new("food")]);
    let (mut stops, mut finder) = ([[0.0; 3]; OBJECTS + 1], Pathfinder::default());
    for stop in &mut stops {
        // A few places lie in pockets that cannot be reached from the level's start.
        loop {
            *stop = map.places()[dice.random_range(0..map.places().len())];
            if finder.shortest(&map, [1.5, 1.5, 0.0], *stop)?.is_some() {
                break;
            }
        }
    }
    let chances = [(); OBJECTS].map(|()| dice.random_range(0.1..0.9));
    let mut world = World { chances, apart: Default::default() };
    let mut terrain = Terrain::new(&map, &needs)?;
    for object in 0..OBJECTS {
        terrain.add(Object::new(object.to_string(), stops[object], "food", chances[object]))?;
        // The expected distance to one certain object is the walking distance.
        let mut ruler = Terrain::new(&map, &needs)?;
        ruler.add(Object::new("end", stops[object], "food", 1.0))?;
        for (apart, &stop) in world.apart[object].iter_mut().zip(&stops) {
            *apart = ruler.expected_distance(&ruler.seeker(), stop, 1e6, 0.0)?;
        }
    }
    Ok([
        smart(&terrain, stops[START])?,
        world.greedy(|_, far| -far),
        world.greedy(|chance, _| chance),
        world.greedy(|chance, far| chance / far),
        world.best(START, 0),
    ])
}

pub fn measure(table: &mut Table) -> Result<(), Error> {
    let worlds = (0..WORLDS).map(walks).collect::<Result<Vec<_>, _>>()?;
    let count = worlds.len() as f64;
    let mean = |rule: usize| worlds.iter().map(|walks| walks[rule]).sum::<f64>() / count;
    for (rule, name) in RULES.iter().enumerate() {
        let mut result =
            format!("{:.2} m, {:.3} times the best", mean(rule), mean(rule) / mean(RULES.len() - 1));
        if rule > 0 {
            let gap = mean(rule) - mean(0);
            let squares: f64 = worlds.iter().map(|walks| (walks[rule] - walks[0] - gap).powi(2)).sum();
            result += &format!(
                "; {gap:+.2} ± {:.2} m on smart terrain",
                1.96 * (squares / (count - 1.0) / count).sqrt()
            );
        }
        table.row(format!("Mean walk, {name}"), result);
    }
    Ok(())
}
