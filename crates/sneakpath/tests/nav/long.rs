//! Long paths, planned over the areas, against the search of the whole map.

use rand::RngExt;
use sneakpath::nav::{DoorState, GraphDef, NavMap, Path, Pathfinder, StepDef};
use sneakpath::{AreaDef, Areas, AreasDef, DoorDef, Level, Shape};

use crate::scenes::{map_of, rng, seeds};

/// Asks for paths between places while doors change, and gives how many there were none of.
fn compare(map: &mut NavMap, doors: usize, seed: u64) -> usize {
    let (mut rng, mut finder, mut none) = (rng(seed), Pathfinder::default(), 0);
    for _ in 0..200 {
        for _ in 0..10 {
            let state = [DoorState::Open, DoorState::Shut, DoorState::Locked][rng.random_range(0..3)];
            map.set_door(rng.random_range(0..doors), state).unwrap();
        }
        let [from, to] = [(); 2].map(|()| map.places()[rng.random_range(0..map.places().len())]);
        let planned = finder.shortest(map, from, to).unwrap().map(Path::cost);
        match (planned, finder.shortest_unplanned(map, from, to).unwrap().map(Path::cost)) {
            (Some(planned), Some(flat)) => {
                assert!(planned <= flat * 1.03, "seed {seed}: {planned} for {flat}")
            }
            (None, None) => none += 1,
            both => panic!("seed {seed}: {both:?}"),
        }
    }
    none
}

#[test]
fn the_plan_follows_a_levels_doors_as_they_change() {
    let mut none = 0;
    for seed in seeds(3) {
        let mut def = sneakpath_levelgen::scaled(seed, 10.0);
        def.guards.clear();
        for (index, choke) in Level::new(def.clone()).unwrap().areas().chokes().iter().enumerate() {
            let [[x0, y0], [x1, y1]] = choke.ends;
            let rect = [x0.min(x1) - 0.1, y0.min(y1) - 0.1, x0.max(x1) + 0.1, y0.max(y1) + 0.1];
            def.doors.push(DoorDef::new(format!("door {index}"), Shape::Rect(rect)));
        }
        let doors = def.doors.len();
        none += compare(&mut map_of(&Level::new(def).unwrap()), doors, seed);
    }
    assert!(none > 5, "{none}");
}

#[test]
fn areas_that_mislead_cost_no_path_on_a_games_own_graph() {
    let mut none = 0;
    for seed in seeds(3) {
        // A third of the steps are missing and some lead one way, none of which the areas show.
        let (mut rng, mut def) = (rng(!seed), GraphDef::default());
        def.doors = vec![3.0; 30];
        for index in 0..1600 {
            def.places.push([(index % 40) as f64, (index / 40) as f64, 0.0]);
            for (back, exists) in [(1, index % 40 > 0), (40, index >= 40)] {
                if exists && rng.random_bool(0.7) {
                    let mut step = StepDef::new(index - back, index);
                    step.door = rng.random_bool(0.05).then(|| rng.random_range(0..30));
                    step.one_way = rng.random_bool(0.05);
                    def.steps.push(step);
                }
            }
        }
        let area = |index: usize| {
            let [x, y] = [index % 5, index / 5].map(|line| line as f64 * 8.0 - 0.5);
            AreaDef::new(format!("{index}"), Shape::Rect([x, y, x + 8.0, y + 8.0]), [0.0, 3.0])
        };
        def.areas = Some(Areas::new(AreasDef::new((0..25).map(area).collect(), Vec::new())).unwrap());
        none += compare(&mut NavMap::from_graph(&def).unwrap(), 30, seed);
    }
    assert!(none > 5, "{none}");
}
