//! Time and memory, for 1,000 characters among 100 objects.

use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::nav::{Decision, DoorState, NavMap, NavOptions, NeedDef, Object, Terrain};
use sneakpath::{DoorDef, Error, Level, Shape};
use stats_alloc::Region;

use crate::HEAP;
use crate::table::{Table, figure, median};

const OBJECTS: usize = 100;
const CHARACTERS: usize = 1000;
const ROUNDS: usize = 100;

fn kilobytes(region: &Region<std::alloc::System>) -> f64 {
    let change = region.change();
    (change.bytes_allocated - change.bytes_deallocated) as f64 / 1e3
}

pub fn measure(table: &mut Table) -> Result<(), Error> {
    let mut def = sneakpath_levelgen::usual(0);
    def.guards.clear();
    def.doors.push(DoorDef::new("hatch", Shape::Rect([3.0, 0.0, 3.1, 1.0])));
    let mut map = NavMap::new(&Level::new(def)?, NavOptions::default())?;
    let (mut dice, places) = (Pcg64::seed_from_u64(0), map.places().to_vec());
    for count in [1, 4] {
        let needs: Vec<NeedDef> = (0..count).map(|need| NeedDef::new(need.to_string())).collect();
        let (region, began) = (Region::new(HEAP), Instant::now());
        let mut terrain = Terrain::new(&map, &needs)?;
        for index in 0..OBJECTS {
            // Low, so that no sum is cut short by near certainty.
            let (at, chance) = (places[dice.random_range(0..places.len())], dice.random_range(0.01..0.3));
            let mut object = Object::new(index.to_string(), at, &needs[index % count].name, chance);
            object.restock = Some(60.0);
            terrain.add(object)?;
        }
        let (shared, adding) = (kilobytes(&region), began.elapsed().as_secs_f64() * 1e3);

        let mut spots: Vec<_> = (0..CHARACTERS).map(|_| places[dice.random_range(0..places.len())]).collect();
        // Decisions that weighed every neighbour, and the others, which are cheaper.
        let mut times = [(); 2].map(|()| Vec::with_capacity(ROUNDS * CHARACTERS));
        let region = Region::new(HEAP);
        let mut seekers: Vec<_> = (0..CHARACTERS).map(|_| terrain.seeker()).collect();
        let before = region.change().allocations;
        for round in 0..ROUNDS {
            let time = round as f64;
            for (seeker, at) in seekers.iter_mut().zip(&mut spots) {
                let began = Instant::now();
                let decision = terrain.decide(seeker, *at, time)?;
                let micros = began.elapsed().as_secs_f64() * 1e6;
                times[usize::from(!matches!(decision, Decision::Step { committed: None, .. }))].push(micros);
                match decision {
                    // A game's character never stops exactly on a place, so the place has to be looked up.
                    Decision::Step { to, .. } => *at = [to.at[0] + 0.01, to.at[1], to.at[2]],
                    Decision::Arrived(id) => terrain.learn(seeker, id, &[], time)?,
                    _ => {}
                }
            }
        }
        let (allocations, own) = (region.change().allocations - before, kilobytes(&region));
        let [downhill, other] = times.map(|times| figure(median(times)));
        table.row(
            format!("A decision among {OBJECTS} objects, {}", if count == 1 { "1 need" } else { "4 needs" }),
            format!("{downhill} µs for a step downhill, {other} µs for any other; {allocations} allocations"),
        );
        if count == 1 {
            let fields = format!("The shared fields of {OBJECTS} objects on {} places", places.len());
            table.row(fields, format!("{} kB, made in {} ms", figure(shared), figure(adding)));
            table.row(format!("{CHARACTERS} characters"), format!("{} kB more", figure(own)));
            map.set_door(0, DoorState::Open)?;
            let began = Instant::now();
            terrain.follow(&map)?;
            table.row(
                "Following a change of doors",
                format!("{} ms", figure(began.elapsed().as_secs_f64() * 1e3)),
            );
        }
    }
    Ok(())
}
