//! Plain, slow versions of the masks and sweeps: one cell and one question to the runtime at a time.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sneakpath::Level;
use sneakpath::bulk::{Segment, V};
use sneakpath_levelgen::wild;

use super::alive::Alive;
use super::cautious::Cautious;
use super::exposure::{CHUNK, Exposure, Mask};
use super::gait::{Gait, Move};
use super::generous::{self, CUTS, Ending};
use super::terrain::Terrain;
use crate::Options;
use crate::analyze::analyze_within;
use crate::grid::{Bits, Cell, Grid};
use crate::ladder::Rung;
use crate::task::Task;

type Set = BTreeSet<Cell>;

/// `SNEAKPATH_SEEDS=50` runs fifty times as many levels.
fn levels(count: u64) -> impl Iterator<Item = (u64, Level)> {
    let times: u64 = std::env::var("SNEAKPATH_SEEDS").map_or(1, |text| text.parse().unwrap());
    (0..count * times).map(|seed| (seed, Level::new(wild(seed)).unwrap()))
}

fn task(level: &Level, horizon: f64) -> Task<'_> {
    Task { level, horizon, avoid: Vec::new(), watcher: &|_| ControlFlow::Continue(()), memory: 1 << 30 }
}

fn everywhere(grid: &Grid) -> Bits {
    Bits::of(grid, &grid.window(grid.rect()))
}

/// Every guard's masks, near the player or not.
fn masks(exposure: &mut Exposure, ticks: usize) -> Vec<Bits> {
    let all = everywhere(&exposure.grid);
    (0..ticks.div_ceil(CHUNK)).flat_map(|chunk| exposure.chunk(chunk, &all).to_vec()).collect()
}

fn caught(level: &Level, at: V, time: f64) -> bool {
    level.guards().any(|guard| guard.sight(at.into(), time).is_caught())
}

/// A cell's corners, and some points inside.
fn probes(grid: &Grid, cell: Cell, dice: &mut Pcg64Mcg) -> Vec<V> {
    let corners = [V::new(-0.5, -0.5), V::new(0.5, -0.5), V::new(0.5, 0.5), V::new(-0.5, 0.5)];
    let inside = (0..4).map(|_| V::new(dice.random(), dice.random()) - 0.5);
    inside.chain(corners).map(|offset| grid.centre(cell) + offset * grid.cell).collect()
}

#[test]
fn no_point_of_an_untouched_cell_is_ever_seen_and_few_cells_are_touched_for_nothing() {
    let (mut marked, mut seen) = (0, 0);
    for (seed, level) in levels(25) {
        let (grid, mut dice) = (super::terrain::grid(&level, 0.25), Pcg64Mcg::seed_from_u64(seed));
        let mut exposure = Exposure::new(&level, grid, 0.1, Mask::Touched { before: 0.05, after: 0.1 }, 0);
        for (tick, mask) in masks(&mut exposure, 96).iter().enumerate().skip(1).step_by(9) {
            let (from, to) = (tick as f64 * 0.1 - 0.05, tick as f64 * 0.1 + 0.1);
            for cell in everywhere(&grid).cells() {
                let catches =
                    |at: V| level.guards().any(|g| g.catches([at.x, at.y, from], [at.x, at.y, to]).is_some());
                let is_seen = probes(&grid, cell, &mut dice).into_iter().any(catches);
                assert!(mask.has(cell) || !is_seen, "seed {seed}, tick {tick}, at {}", grid.centre(cell));
                (marked, seen) = (marked + usize::from(mask.has(cell)), seen + usize::from(is_seen));
            }
        }
    }
    assert!(seen > 10_000 && marked < seen * 12 / 10, "{marked} marked, {seen} seen");
}

#[test]
fn a_player_in_a_wholly_seen_cell_is_caught_however_they_got_there_and_few_such_cells_are_missed() {
    let (mut marked, mut seen) = (0, 0);
    for (seed, level) in levels(25) {
        let (grid, mut dice) = (super::terrain::grid(&level, 0.25), Pcg64Mcg::seed_from_u64(seed));
        let mut exposure = generous::exposure(&level, grid, 1, 0);
        let step = exposure.tick;
        for (tick, mask) in masks(&mut exposure, 96).iter().enumerate().skip(2).step_by(9) {
            let time = tick as f64 * step;
            for cell in everywhere(&grid).cells() {
                let points = probes(&grid, cell, &mut dice);
                seen += usize::from(points.iter().all(|&at| caught(&level, at, time)));
                marked += usize::from(mask.has(cell));
                for at in points.into_iter().filter(|_| mask.has(cell)) {
                    let came = at + sneakpath::bulk::direction(dice.random_range(0.0..6.3)) * 2.0 * grid.cell;
                    let leg = ([came.x, came.y, time - 2.0 * step], [at.x, at.y, time]);
                    assert!(
                        level.guards().any(|g| g.catches(leg.0, leg.1).is_some()),
                        "seed {seed}, tick {tick}, at {at}"
                    );
                }
            }
        }
    }
    assert!(seen > 10_000 && marked > seen * 9 / 10, "{marked} marked, {seen} seen");
}

#[test]
fn cautious_moves_clear_the_walls_and_the_generous_floor_holds_every_place_to_stand() {
    for (seed, level) in levels(60) {
        let (grid, mut dice) = (
            super::terrain::grid(&level, [0.5, 0.25, 0.125][seed as usize % 3]),
            Pcg64Mcg::seed_from_u64(seed),
        );
        let (zone, room) = (&level.zones()[0], level.player_room());
        let task = Task { avoid: vec![zone], ..task(&level, 1.0) };
        let (cautious, generous) = (Terrain::cautious(&task, &grid), Terrain::generous(&task, &grid));
        let to = |cell: Cell, step: Move| cell.wrapping_add_signed(grid.offset(step.dx, step.dy));
        for cell in everywhere(&grid).cells() {
            for at in probes(&grid, cell, &mut dice) {
                assert!(
                    generous.floor.has(cell) || !room.fits(at) || zone.contains(at.into()),
                    "seed {seed} at {at}"
                );
            }
            for step in
                Gait::Sixteen.moves().into_iter().filter(|step| cautious.floor.has(cell) && step.dx > 0)
            {
                if step
                    .passes()
                    .into_iter()
                    .flatten()
                    .chain([step])
                    .all(|by| cautious.floor.has(to(cell, by)))
                {
                    let path = Segment::new(grid.centre(cell), grid.centre(to(cell, step)));
                    assert_eq!(
                        level.check_move([path.a.x, path.a.y, 0.0], [path.b.x, path.b.y, 9.0]),
                        Ok(()),
                        "seed {seed}"
                    );
                    assert!(
                        room.walls().holding(path.a).is_none() && !zone.outline().touches(&path),
                        "seed {seed} {path:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_cautious_sweep_and_its_return_match_sets_of_cells_moved_one_by_one() {
    let mut compared = 0;
    for (seed, level) in levels(12) {
        let (gait, task) = ([Gait::Eight, Gait::Sixteen][seed as usize % 2], task(&level, 9.0));
        let (mut rung, mut full) =
            (Rung::new(&level, 0.3, gait, [0; 2]), Rung::new(&level, 0.3, gait, [0; 2]));
        let sweep = Cautious::new(&task, &mut rung.touched, gait);
        let (grid, beats, tick) = (sweep.grid, sweep.beats, gait.beats().0);
        let seen = masks(&mut full.touched, beats / tick + 1);
        let moves: Vec<Move> = gait.moves().into_iter().chain([Move::WAIT]).collect();
        let free = |beat: usize, cell: Cell| {
            beat < beats && sweep.terrain.floor.has(cell) && !seen[beat / tick].has(cell)
        };
        let to = |cell: Cell, step: Move| cell.wrapping_add_signed(grid.offset(step.dx, step.dy));
        let is_goal = |cell: Cell| sweep.terrain.goal.has(cell);
        let nexts = |beat: usize, cell: Cell| {
            let passes = move |step: &&Move| {
                step.passes()
                    .into_iter()
                    .flatten()
                    .all(|by| free(beat + by.beats, to(cell, by)) && !is_goal(to(cell, by)))
            };
            let ends = moves.iter().filter(passes).map(move |&step| (beat + step.beats, to(cell, step)));
            ends.filter(move |&(beat, end)| !is_goal(cell) && free(beat, end))
        };
        let mut reached = vec![Set::new(); beats];
        for &(beat, cell) in sweep.seeds.iter().filter(|&&(beat, cell)| free(beat, cell)) {
            reached[beat].insert(cell);
        }
        for beat in 0..beats {
            for (later, next) in reached[beat].clone().into_iter().flat_map(|cell| nexts(beat, cell)) {
                reached[later].insert(next);
            }
        }
        let mut living = vec![Set::new(); beats];
        for beat in (0..beats).rev() {
            let lives = |cell: &Cell| {
                is_goal(*cell) || nexts(beat, *cell).any(|(later, next)| living[later].contains(&next))
            };
            living[beat] = reached[beat].iter().copied().filter(lives).collect();
        }
        let goal = sweep.terrain.goal.clone();
        let Some(alive) = Alive::new(sweep).unwrap() else {
            assert!(living.iter().all(Set::is_empty), "seed {seed}");
            continue;
        };
        for beat in 0..alive.forward.beats {
            let cells = |has: &dyn Fn(Cell) -> bool| {
                everywhere(&grid).cells().filter(|&cell| has(cell)).collect::<Set>()
            };
            let on_the_way = reached[beat].iter().copied().filter(|&cell| !goal.has(cell)).collect();
            assert!(
                cells(&|cell| alive.forward.reel.has(beat as isize, cell)) == on_the_way,
                "seed {seed}, beat {beat}"
            );
            assert!(
                cells(&|cell| alive.reel.has(beat as isize, cell)) == living[beat],
                "seed {seed}, beat {beat}"
            );
            compared += living[beat].len();
        }
    }
    assert!(compared > 100_000, "{compared}");
}

#[test]
fn the_generous_sweep_matches_a_set_of_cells_spread_one_by_one() {
    let mut arrivals = 0;
    for (seed, level) in levels(20) {
        let (task, grid) = (task(&level, 10.0), super::terrain::grid(&level, 0.28));
        let swept =
            generous::sweep(&task, &mut generous::exposure(&level, grid, 1, 0), None, |_| Ok(())).unwrap();
        let (mut full, Terrain { floor, goal }) = (generous::exposure(&level, grid, 1, 0), &swept.terrain);
        let last = (10.0 / full.tick).ceil() as usize;
        let (seen, mut history) = (masks(&mut full, last + 1), Vec::<Set>::new());
        let near = |a: Cell, b: Cell, reach: usize| {
            let ((ax, ay), (bx, by)) = (grid.column_and_row(a), grid.column_and_row(b));
            ax.abs_diff(bx).saturating_sub(1).pow(2) + ay.abs_diff(by).saturating_sub(1).pow(2)
                < reach * reach
        };
        let arrival = (0..=last).find(|&tick| {
            let mut now = if tick == 0 { Set::from([grid.holding(task.start())]) } else { Set::new() };
            for &cell in history.last().into_iter().flatten() {
                for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
                    let open = |dx, dy| floor.has(cell.wrapping_add_signed(grid.offset(dx, dy)));
                    if open(dx, dy) && (open(dx, 0) || open(0, dy)) {
                        now.insert(cell.wrapping_add_signed(grid.offset(dx, dy)));
                    }
                }
            }
            for cut in CUTS.into_iter().filter(|cut| tick > 0 && tick % cut == 0) {
                now.retain(|&cell| history[tick - cut].iter().any(|&earlier| near(earlier, cell, cut)));
            }
            let arrived = now.iter().any(|&cell| goal.has(cell));
            history.push(now.into_iter().filter(|&cell| !arrived && !seen[tick].has(cell)).collect());
            arrived
        });
        let time = if let Ending::Arrives(time) = swept.ending { Some(time) } else { None };
        assert_eq!(time, arrival.map(|tick| tick.saturating_sub(1) as f64 * full.tick), "seed {seed}");
        let visited: Set = history.into_iter().flatten().chain([grid.holding(task.start())]).collect();
        assert!(swept.visited.cells().collect::<Set>() == visited, "seed {seed}");
        arrivals += usize::from(time.is_some());
    }
    assert!(arrivals > 5);
}

#[test]
fn recomputing_from_checkpoints_gives_the_same_result_as_holding_everything() {
    for (seed, level) in levels(12) {
        let options = Options { routes: 10, cell: Some(0.2), ..Options::default() };
        let [held, recomputed] = [1 << 30, 0].map(|memory| {
            let analysis = analyze_within(&level, &options, &|_| ControlFlow::Continue(()), memory).unwrap();
            (analysis.verdict, analysis.fastest, analysis.routes, analysis.zones)
        });
        assert_eq!(held, recomputed, "seed {seed}");
    }
}
