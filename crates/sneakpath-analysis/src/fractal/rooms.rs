//! Seeded worlds: a chain of rooms joined by straight hallways, in the proportions of Coleman's.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::bitmap::Bitmap;
use super::world::{MAX_SIDE, Tile, TileWorld};
use crate::Error;

/// Two of the largest rooms and a hallway fit along it.
const MIN_SIDE: usize = 25;
/// Tiles of floor along a room's side, across a hallway, and along one.
const ROOM: RangeInclusive<i64> = 5..=8;
const HALL_WIDTH: i64 = 3;
const HALL_LENGTH: RangeInclusive<i64> = 3..=14;
/// Tiles between any floor and the edge of the world.
const MARGIN: i64 = 3;
/// Tiles between floors that do not join: each has a wall of its own.
const GAP: i64 = 2;
/// A world aims at one room for this many tiles.
const TILES_A_ROOM: usize = 300;
/// How often to try a next room, and a whole chain, before settling for fewer rooms.
const TRIES: usize = 20;

impl TileWorld {
    /// A world of 50 by 50 tiles: rooms in a chain, with the start in the first and the goal in the last.
    /// A seed gives the same world on every platform.
    pub fn generate(seed: u64) -> Self {
        generate(seed, [50, 50])
    }

    /// Like [`generate`](Self::generate), with from 25 to 256 columns and rows.
    pub fn generate_sized(seed: u64, size: [usize; 2]) -> Result<Self, Error> {
        if !size.iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side)) {
            let message = format!("a world of {} by {} tiles cannot be generated", size[0], size[1]);
            return Err(Error::refused(message, format!("give it from {MIN_SIDE} to {MAX_SIDE} each way")));
        }
        Ok(generate(seed, size))
    }
}

fn generate(seed: u64, size: [usize; 2]) -> TileWorld {
    let mut builder = Builder { random: Pcg64::seed_from_u64(seed), size: size.map(|side| side as i64) };
    let wanted = (size[0] * size[1] / TILES_A_ROOM).max(2);
    let (mut floors, mut tries) = (Vec::new(), 0);
    while floors.len() < 3 || (floors.len() < 2 * wanted - 1 && tries < TRIES) {
        floors = std::cmp::max_by_key(floors, builder.chain(wanted), Vec::len);
        tries += 1;
    }
    let near = |x: usize, y: usize, gap: i64| {
        let tile = Floor { min: [x as i64, y as i64], size: [1, 1] };
        floors.iter().any(|floor| floor.is_within(gap, &tile))
    };
    TileWorld {
        walls: Bitmap::from_fn(size[0], size[1], |x, y| near(x, y, 1) && !near(x, y, 0)),
        start: floors[0].middle(),
        goal: floors[floors.len() - 1].middle(),
    }
}

/// A room or a hallway, without its walls.
#[derive(Clone, Copy, Default)]
struct Floor {
    min: [i64; 2],
    size: [i64; 2],
}

impl Floor {
    fn end(&self, axis: usize) -> i64 {
        self.min[axis] + self.size[axis]
    }

    fn middle(&self) -> Tile {
        [0, 1].map(|axis| (self.min[axis] + self.size[axis] / 2) as usize)
    }

    /// Whether fewer than `gap` tiles lie between the two. With 0, whether they overlap.
    fn is_within(&self, gap: i64, other: &Self) -> bool {
        (0..2).all(|axis| self.min[axis] < other.end(axis) + gap && other.min[axis] < self.end(axis) + gap)
    }
}

struct Builder {
    random: Pcg64,
    size: [i64; 2],
}

impl Builder {
    /// A remainder, since the library's own ranges may draw differently from one release to the next.
    fn draw(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + (self.random.random::<u64>() % (range.end() - range.start() + 1) as u64) as i64
    }

    /// A room in a corner, and then hallways and rooms in turn, until there are `rooms` or no more fit.
    fn chain(&mut self, rooms: usize) -> Vec<Floor> {
        let size = [self.draw(ROOM), self.draw(ROOM)];
        let min =
            [0, 1].map(|axis| [MARGIN, self.size[axis] - MARGIN - size[axis]][self.draw(0..=1) as usize]);
        let mut floors = vec![Floor { min, size }];
        for _ in 1..rooms {
            let Some(next) = (0..TRIES).find_map(|_| self.next(&floors)) else { break };
            floors.extend(next);
        }
        floors
    }

    /// A hallway from the last room and a room at its end, if those drawn happen to fit.
    fn next(&mut self, floors: &[Floor]) -> Option<[Floor; 2]> {
        let (last, earlier) = floors.split_last()?;
        let (along, forwards) = (self.draw(0..=1) as usize, self.draw(0..=1) == 1);
        let across = 1 - along;
        let beyond = |from: &Floor, length| if forwards { from.end(along) } else { from.min[along] - length };
        let (mut hall, mut room) = (Floor::default(), Floor::default());
        (hall.size[along], hall.size[across]) = (self.draw(HALL_LENGTH), HALL_WIDTH);
        hall.min[along] = beyond(last, hall.size[along]);
        hall.min[across] = self.draw(last.min[across]..=last.end(across) - HALL_WIDTH);
        room.size = [self.draw(ROOM), self.draw(ROOM)];
        room.min[along] = beyond(&hall, room.size[along]);
        room.min[across] = self.draw(hall.end(across) - room.size[across]..=hall.min[across]);
        let inside =
            (0..2).all(|axis| room.min[axis] >= MARGIN && room.end(axis) <= self.size[axis] - MARGIN);
        let clear = !earlier.iter().any(|floor| floor.is_within(GAP, &hall) || floor.is_within(GAP, &room));
        (inside && clear).then_some([hall, room])
    }
}
