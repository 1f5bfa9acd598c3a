//! Coleman's own rule for a stealthy path, which scales the search's estimate, measured against the price.

use super::*;
use crate::Level;
use crate::nav::NavOptions;

type Trip = (NavMap, [[f64; 3]; 2]);

fn trip(seed: u64, cell: f64) -> Trip {
    // The generator is built on another copy of this crate, so its levels come over as text.
    let level = Level::from_toml(&sneakpath_levelgen::usual(seed).to_toml()).unwrap();
    let map = NavMap::new(&level, NavOptions { cell: Some(cell), ..NavOptions::default() }).unwrap();
    (map, [level.def().player.start, level.def().goal.at].map(|[x, y]| [x, y, 0.0]))
}

/// The mean length and share along walls of the paths that `find` gives.
fn means(trips: &[Trip], mut find: impl FnMut(&NavMap, [[f64; 3]; 2]) -> Option<Path>) -> [f64; 2] {
    let measure = |(map, ends): &Trip| map.measure(find(map, *ends)?.points(), None).ok();
    let all: Vec<Measures> = trips.iter().filter_map(measure).collect();
    let mean = |part: fn(&Measures) -> f64| all.iter().map(part).sum::<f64>() / all.len() as f64;
    [mean(|m| m.length), mean(|m| m.along_walls)]
}

/// His search, with the same walls and the same straightening.
fn by_his_rule(finder: &mut Pathfinder, map: &NavMap, [from, to]: [[f64; 3]; 2], gamma: f64) -> Option<Path> {
    let ends = [map.find_footing(from)?, map.find_footing(to)?];
    let (graph, [start, goal]) = (&map.graph, ends.map(|end| end.place));
    let estimate = |place| {
        let scale = if map.is_along_wall(0, graph.flat(place)) { 1.0 - gamma } else { 1.0 };
        (graph.flat(place).distance(graph.flat(goal)) * scale) as f32
    };
    finder.search.run(
        map,
        [(start, 0.0)],
        |_, _, step| map.cost(step),
        estimate,
        |place, _| place == goal,
    )?;
    let mut places: Vec<u32> = finder.search.trail(goal).collect();
    places.reverse();
    let Styling { onlookers, corners, .. } = &mut finder.styling;
    let pen = Pen::new(map, &mut finder.path, &mut finder.cuts, from);
    corners.straighten(&Prices::new(map, Style::Stealthy(gamma), onlookers), ends, &places, pen);
    Some(finder.path.clone())
}

/// With `--nocapture`, this prints the table in docs/navigation.md.
#[test]
fn pricing_the_floor_hugs_walls_more_than_scaling_the_estimate() {
    let mut finder = Pathfinder::default();
    for cell in [0.5, 0.25] {
        let trips: Vec<Trip> = (0..30).map(|seed| trip(seed, cell)).collect();
        let standard = means(&trips, |map, [from, to]| finder.shortest(map, from, to).unwrap().cloned());
        println!("cell {cell}: standard {standard:.3?}");
        for gamma in [0.15, 0.5] {
            let his = means(&trips, |map, ends| by_his_rule(&mut finder, map, ends, gamma));
            let priced = means(&trips, |map, [from, to]| {
                finder.styled(map, from, to, Style::Stealthy(gamma)).unwrap().cloned()
            });
            println!("cell {cell}, gamma {gamma}: estimate {his:.3?}, price {priced:.3?}");
            assert!(priced[1] > his[1]);
        }
    }
}
