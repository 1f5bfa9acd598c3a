//! A grid of rooms with a doorway in every inner wall, some crates, and guards who patrol or scan.

use sneakpath::{GuardDef, LevelDef, Patrol, Shape, Stop, View, WallDef};

use crate::dice::{Dice, typed};

const HALF_WALL: f64 = 0.2;
/// Left round every crate, in metres, so that a guard can walk to any stop.
const AISLE: f64 = 0.7;
/// Between a stop and any wall or crate, in metres.
const ELBOW_ROOM: f64 = 0.45;

/// A level of the usual size: 30 m square, 3 by 3 rooms, 3 to 9 guards and 90 s.
///
/// The start and the goal are in opposite corners, and no guard has a stop in the start's room.
pub fn usual(seed: u64) -> LevelDef {
    scaled(seed, 1.0)
}

/// A level with `factor` times the area and guards of [`usual`], and the same player and horizon.
///
/// # Panics
/// Unless `factor` is from 1 to 280, which makes it 500 m square. Past 200 it may have more guards than a level may.
pub fn scaled(seed: u64, factor: f64) -> LevelDef {
    assert!((1.0..=280.0).contains(&factor), "the factor must be from 1 to 280, not {factor}");
    let mut dice = Dice::new(seed);
    // Drawn first, so that they are the same at every scale.
    let (speed, guards) = (dice.between(2.0, 4.0), dice.count(3, 9));
    let mut plan = Plan::new(factor);
    let [.., width, depth] = plan.room(plan.rooms() - 1);
    let mut level =
        LevelDef::new([0.0, 0.0, width, depth], [1.5, 1.5], [typed(width - 1.5), typed(depth - 1.5)]);
    level.name = if factor == 1.0 { format!("Usual {seed}") } else { format!("Usual {seed} x{factor}") };
    level.player.speed = speed;
    level.goal.radius = 0.75;
    level.horizon = 90.0;

    let partitions = plan.partitions(&mut dice);
    for _ in 0..(dice.count(6, 12) as f64 * factor).round() as usize {
        plan.add_crate(&mut dice, [level.player.start, level.goal.at]);
    }
    let rects = partitions.iter().chain(plan.crates.iter().flatten());
    level.walls = rects.map(|rect| WallDef::new(Shape::Rect(rect.map(typed)))).collect();
    level.guards =
        (1..=(guards as f64 * factor).round() as usize).map(|n| plan.guard(&mut dice, n)).collect();
    level
}

/// A [`usual`] level with `factor` times the walls. The new ones are thin pillars, with room to walk round each.
pub fn pillared(seed: u64, factor: usize) -> LevelDef {
    let (mut level, mut dice) = (usual(seed), Dice::new(!seed));
    let stops = level.guards.iter().flat_map(|guard| &guard.route).map(|stop| stop.at);
    let mut taken: Vec<_> =
        stops.chain([level.player.start, level.goal.at]).map(|[x, y]| [x, y, x, y]).collect();
    taken.extend(level.walls.iter().filter_map(|wall| match wall.shape {
        Shape::Rect(rect) => Some(rect),
        _ => None,
    }));
    let wanted = level.walls.len() * factor;
    for _ in 0..1000 * wanted {
        let [x, y] = dice.point(level.bounds, AISLE);
        let rect = [x, y, x + 0.1, y + 0.1].map(typed);
        if level.walls.len() < wanted && !taken.iter().any(|&other| overlap(grown(rect, AISLE), other)) {
            taken.push(rect);
            level.walls.push(WallDef::new(Shape::Rect(rect)));
        }
    }
    level
}

/// Rooms are numbered row by row from the south-west, so the start is in room 0.
struct Plan {
    columns: usize,
    rows: usize,
    /// Of a room, in metres. Close to 10, and whatever makes the area come out right.
    side: f64,
    /// For each room.
    crates: Vec<Vec<[f64; 4]>>,
}

fn grown([x0, y0, x1, y1]: [f64; 4], by: f64) -> [f64; 4] {
    [x0 - by, y0 - by, x1 + by, y1 + by]
}

fn overlap(a: [f64; 4], b: [f64; 4]) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

impl Plan {
    fn new(factor: f64) -> Self {
        let columns = (3.0 * factor.sqrt()).round();
        let rows = (9.0 * factor / columns).round();
        let side = (900.0 * factor / (columns * rows)).sqrt();
        let (columns, rows) = (columns as usize, rows as usize);
        Self { columns, rows, side, crates: vec![Vec::new(); columns * rows] }
    }

    fn rooms(&self) -> usize {
        self.columns * self.rows
    }

    /// Measured to the middle of its walls.
    fn room(&self, room: usize) -> [f64; 4] {
        let (column, row) = (room % self.columns, room / self.columns);
        [column, row, column + 1, row + 1].map(|line| typed(line as f64 * self.side))
    }

    /// The east and north wall of each room, as a piece on either side of a doorway.
    fn partitions(&self, dice: &mut Dice) -> Vec<[f64; 4]> {
        let mut pieces = |from: f64, to: f64| {
            let width = dice.between(1.4, 2.5);
            let jamb = dice.between(from + 1.0, to - 1.0 - width);
            [(from, jamb), (jamb + width, to)]
        };
        let mut walls = Vec::new();
        for room in 0..self.rooms() {
            let [x0, y0, x1, y1] = self.room(room);
            if room % self.columns + 1 < self.columns {
                walls.extend(pieces(y0, y1).map(|(from, to)| [x1 - HALF_WALL, from, x1 + HALF_WALL, to]));
            }
            if room / self.columns + 1 < self.rows {
                walls.extend(pieces(x0, x1).map(|(from, to)| [from, y1 - HALF_WALL, to, y1 + HALF_WALL]));
            }
        }
        walls
    }

    fn add_crate(&mut self, dice: &mut Dice, keep_clear: [[f64; 2]; 2]) {
        loop {
            let room = dice.count(0, self.rooms() - 1);
            let (width, depth) = (dice.between(0.6, 2.2), dice.between(0.6, 2.2));
            let [x0, y0, x1, y1] = self.room(room);
            let [x, y] = dice.point([x0, y0, x1 - width, y1 - depth], HALF_WALL + AISLE);
            let rect = [x, y, x + width, y + depth];
            let mut taken = self.crates[room].iter().copied().chain(keep_clear.map(|[x, y]| [x, y, x, y]));
            if !taken.any(|other| overlap(grown(rect, AISLE), other)) {
                return self.crates[room].push(rect);
            }
        }
    }

    fn free_spot(&self, dice: &mut Dice, room: usize) -> [f64; 2] {
        loop {
            let [x, y] = dice.point(self.room(room), HALF_WALL + ELBOW_ROOM);
            if !self.crates[room].iter().any(|&rect| overlap(grown(rect, ELBOW_ROOM), [x, y, x, y])) {
                return [x, y];
            }
        }
    }

    /// A room next to `room`, other than the start's.
    fn neighbour(&self, dice: &mut Dice, room: usize) -> usize {
        let apart = |other: usize| {
            (room % self.columns).abs_diff(other % self.columns)
                + (room / self.columns).abs_diff(other / self.columns)
        };
        dice.pick(&(1..self.rooms()).filter(|&other| apart(other) == 1).collect::<Vec<_>>())
    }

    fn guard(&self, dice: &mut Dice, number: usize) -> GuardDef {
        let home = dice.count(1, self.rooms() - 1);
        let route = if dice.chance(0.3) {
            let mut post = Stop::at(self.free_spot(dice, home));
            let (first, sweep) = (dice.heading(), dice.count(45, 175) as f64);
            (post.wait, post.look) = (dice.between(0.5, 2.5), vec![first, (first + sweep) % 360.0]);
            vec![post]
        } else {
            let away = if dice.chance(0.2) { self.neighbour(dice, home) } else { home };
            let stops = dice.count(2, 4);
            let stop = |index: usize| {
                let mut stop = Stop::at(self.free_spot(dice, if index == 1 { away } else { home }));
                stop.wait = dice.between(0.0, 2.0);
                stop
            };
            (0..stops).map(stop).collect()
        };
        let view = View::new(dice.pick(&[60.0, 90.0, 110.0, 140.0]), dice.between(6.0, 10.0));
        let mut guard = GuardDef::new(format!("guard-{number}"), view, route);
        guard.speed = dice.between(1.0, 2.0);
        guard.turn_speed = dice.pick(&[45.0, 90.0, 180.0]);
        guard.patrol = if dice.chance(0.3) { Patrol::Loop } else { Patrol::BackAndForth };
        guard
    }
}
