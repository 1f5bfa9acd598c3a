//! Paths and steps against the exact shortest way, which a separate search finds with no grid.

use rand::RngExt;
use sneakpath::bulk::{Segment, V};
use sneakpath::nav::{DoorState, NavMap, NavOptions, Pathfinder, Walker};
use sneakpath::{DoorDef, Level, LevelDef, Shape, Users, WallDef};

use crate::scenes::{rng, seeds};

pub fn player_map(level: &Level, cell: Option<f64>) -> NavMap {
    let mut options = NavOptions::default();
    (options.walker, options.radius, options.cell) = (Walker::Player, level.def().player.radius, cell);
    NavMap::new(level, options).unwrap()
}

/// How much longer than the exact way the paths were.
#[derive(Default)]
pub struct Tally {
    shares: Vec<f64>,
    no_path: usize,
    finder: Pathfinder,
}

impl Tally {
    /// The doors that the player cannot open in `level` are those locked in `map`.
    pub fn ask(&mut self, level: &Level, map: &NavMap, [from, to]: [V; 2], case: &str) {
        let (room, case) = (level.player_room(), format!("{case}, {from} to {to}"));
        let path = self.finder.shortest(map, from.extend(0.0).into(), to.extend(0.0).into());
        match (path.unwrap_or_else(|error| panic!("{case}: {error}")), room.shortest_way(from, to, 0.0)) {
            (Some(path), Some(way)) => {
                let points: Vec<V> = path.points().iter().map(|point| V::from_slice(&point.at)).collect();
                assert_eq!([points[0], points[points.len() - 1]], [from, to], "{case}");
                // The body may press on a door by the breadth of a hair before it counts as touching.
                let slim = room.slimmed(room.radius() - 2e-7);
                for leg in points.windows(2) {
                    assert!(slim.passes(&Segment::new(leg[0], leg[1])), "{case}: {leg:?} touches a wall");
                }
                let length: f64 = points.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
                assert!((length - path.length()).abs() < 1e-6 && length > way.length - 1e-5, "{case}");
                // Straight legs round an arc add about a centimetre at each corner, which tells on a short path.
                assert!(
                    length < way.length * 1.015 + 0.05,
                    "{case}: {length} for {}, by {points:.2?} and not {:.2?}",
                    way.length,
                    way.points(&room, 1.0)
                );
                self.shares.push(length / way.length - 1.0);
            }
            (None, None) => self.no_path += 1,
            (path, way) => {
                panic!("{case}: {:?} for {:?}", path.map(|path| path.length()), way.map(|way| way.length))
            }
        }
    }

    fn ask_at_random(&mut self, level: &Level, map: &NavMap, seed: u64) {
        let ([x0, y0, x1, y1], room, mut rng) = (level.def().bounds, level.player_room(), rng(seed));
        // Points are moved out of the walls, so many touch one or lie in a nook.
        let mut point = || loop {
            if let Some(at) =
                room.nearest_fit(V::new(rng.random_range(x0..x1), rng.random_range(y0..y1)), 0.5)
            {
                return at;
            }
        };
        for _ in 0..20 {
            let ends = [point(), point()];
            if ends[0] != ends[1] {
                self.ask(level, map, ends, &format!("seed {seed}"));
            }
        }
    }

    pub fn finish(mut self, name: &str, least_no_path: usize) {
        self.shares.sort_by(f64::total_cmp);
        let (count, no_path) = (self.shares.len(), self.no_path);
        let [median, most, worst] = [count / 2, count * 99 / 100, count - 1].map(|i| 100.0 * self.shares[i]);
        println!(
            "{name}: {count} paths, {no_path} with none; median {median:.2}%, 99% {most:.2}%, worst {worst:.2}%"
        );
        assert!(most < 1.0 && no_path >= least_no_path);
    }
}

fn survey(name: &str, count: u64, least_no_path: usize, level: impl Fn(u64) -> LevelDef) {
    let mut tally = Tally::default();
    for seed in seeds(count) {
        let level = Level::new(unguarded(level(seed))).unwrap();
        tally.ask_at_random(&level, &player_map(&level, [None, None, Some(1.3)][seed as usize % 3]), seed);
    }
    tally.finish(name, least_no_path);
}

fn unguarded(mut def: LevelDef) -> LevelDef {
    def.guards.clear();
    def
}

/// So many slanted planks that many gaps are about the body's width, and many nooks are sealed.
fn clutter(seed: u64) -> LevelDef {
    let (mut def, mut rng) = (LevelDef::new([0.0, 0.0, 12.0, 10.0], [0.5, 0.5], [0.5, 0.6]), rng(!seed));
    def.player.radius = [0.1, 0.2, 0.3, 0.4][seed as usize % 4];
    for _ in 0..40 {
        let at = V::new(rng.random_range(2.5..12.0), rng.random_range(0.0..10.0));
        let way = sneakpath::bulk::direction(rng.random_range(0.0..7.0));
        let (long, wide) = (way * rng.random_range(0.1..1.2), way.perp() * rng.random_range(0.01..0.3));
        let corners = [at - long, at + long, at + long + wide, at - long + wide];
        def.walls.push(WallDef::new(Shape::Polygon(corners.map(Into::into).to_vec())));
    }
    def
}

#[test]
fn paths_among_rooms_are_all_but_exact() {
    survey("rooms", 50, 0, sneakpath_levelgen::usual);
}

#[test]
fn paths_among_wild_walls_are_all_but_exact() {
    survey("wild", 100, 1, sneakpath_levelgen::wild);
}

#[test]
fn paths_in_clutter_are_all_but_exact() {
    survey("clutter", 100, 100, clutter);
}

#[test]
fn paths_planned_over_the_areas_are_all_but_exact() {
    survey("ten times the rooms", 10, 0, |seed| sneakpath_levelgen::scaled(seed, 10.0));
}

#[test]
fn locked_doors_are_walls_and_open_ones_are_not_there() {
    let mut tally = Tally::default();
    for seed in seeds(100) {
        let mut def =
            if seed % 2 == 0 { clutter(seed / 2) } else { unguarded(sneakpath_levelgen::wild(seed)) };
        def.walls.retain(|wall| wall.blocks.movement);
        for (index, wall) in def.walls.split_off(def.walls.len() * 2 / 3).into_iter().enumerate() {
            def.doors.push(DoorDef::new(format!("door {index}"), wall.shape));
            def.doors[index].opened_by = Users::NOBODY;
        }
        let mut map = player_map(&Level::new(def.clone()).unwrap(), None);
        for door in (0..def.doors.len()).step_by(3) {
            map.set_door(door, DoorState::Open).unwrap();
            def.doors[door].open = true;
        }
        tally.ask_at_random(&Level::new(def).unwrap(), &map, seed);
    }
    tally.finish("doors", 50);
}
