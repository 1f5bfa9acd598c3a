use std::ops::ControlFlow;

use sneakpath_analysis::Error;
use sneakpath_analysis::fractal::{Experiment, PathStyle, Setup, TileWorld};

use crate::worlds::flood;

fn run(worlds: usize, seed: u64) -> Experiment {
    let mut setup = Setup::default();
    (setup.worlds, setup.seed) = (worlds, seed);
    Experiment::run(&setup, &|_| ControlFlow::Continue(())).unwrap()
}

fn tiles(path: &[[f64; 2]]) -> Vec<[usize; 2]> {
    path.iter().map(|point| point.map(|along| along as usize)).collect()
}

#[test]
fn every_path_goes_tile_by_tile_from_the_start_to_the_goal() {
    for (seed, trial) in (7..).zip(run(40, 7).trials()) {
        let world = trial.world();
        assert_eq!(world, &TileWorld::generate(seed));
        let fewest = flood(world, true)[&world.goal()];
        for &style in PathStyle::ALL {
            let path = tiles(trial.path(style));
            assert_eq!((path[0], path[path.len() - 1]), (world.start(), world.goal()));
            assert!(!path.iter().any(|&tile| world.is_wall(tile)));
            assert!(
                path.windows(2)
                    .all(|leg| leg[0][0].abs_diff(leg[1][0]).max(leg[0][1].abs_diff(leg[1][1])) == 1)
            );
            assert!((fewest..fewest * 3 / 2).contains(&(path.len() - 1)), "{seed} {style:?}");
        }
    }
}

#[test]
fn stealthy_paths_seek_walls_and_aesthetic_ones_shun_them() {
    let experiment = run(40, 0);
    let by_walls = |style| -> usize {
        let hugs = |world: &TileWorld, [x, y]: [usize; 2]| {
            [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter().any(|tile| world.is_wall(tile))
        };
        let trials = experiment.trials().iter();
        trials.map(|of| tiles(of.path(style)).into_iter().filter(|&at| hugs(of.world(), at)).count()).sum()
    };
    let counts = [PathStyle::Aesthetic, PathStyle::Standard, PathStyle::Stealthy10, PathStyle::Stealthy15]
        .map(by_walls);
    assert!(counts.is_sorted_by(|a, b| a < b) && counts[0] * 10 < counts[1], "{counts:?}");
}

#[test]
fn an_objective_only_ever_ties_with_itself() {
    let same = run(5, 0).compare(PathStyle::Standard, PathStyle::Standard);
    assert_eq!((same.successes, same.failures, same.ties, same.p, same.mean), (0, 5, 5, 1.0, 0.0));
}

#[test]
fn it_stops_when_asked() {
    assert_eq!(Experiment::run(&Setup::default(), &|_| ControlFlow::Break(())), Err(Error::Cancelled));
}

/// The walls' sum pins the generator on every platform. The paths' sums are from a separate program, which
/// gives the very paths of Coleman's own in his worlds.
#[test]
fn the_first_twenty_worlds_and_their_paths_never_change() {
    let experiment = run(20, 0);
    let (trials, first) = (experiment.trials(), experiment.trials()[0].world());
    assert_eq!((first.start(), first.goal()), ([43, 7], [15, 7]));
    let walls =
        trials.iter().flat_map(|of| (0..2500).map(|i| [i % 50, i / 50]).filter(|&at| of.world().is_wall(at)));
    assert_eq!(walls.map(|[x, y]| x * y).sum::<usize>(), 3_500_136);
    let expected = [(1680, 1_072_322), (1760, 1_123_886), (1729, 1_107_020), (1741, 1_114_914)];
    for (&style, expected) in PathStyle::ALL.iter().zip(expected) {
        let steps: Vec<_> = trials.iter().flat_map(|of| tiles(of.path(style))).collect();
        assert_eq!((steps.len(), steps.iter().map(|[x, y]| x * y).sum()), expected, "{style:?}");
    }
}
