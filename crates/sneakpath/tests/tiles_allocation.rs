//! Counts allocations, which needs a program with one test to itself.

use std::alloc::System;

use sneakpath::nav::{TileFinder, Tiles};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn only_the_first_query_on_tiles_allocates() {
    // Rooms of 7 by 7, with a doorway in each wall.
    let mut tiles =
        Tiles::new([128; 2], |[x, y]| (x % 8 != 0 || y % 8 == 2) && (y % 8 != 0 || x % 8 == 5)).unwrap();
    // The test runner's own thread may still be allocating, which can spoil a count but never hide one.
    let counts = [(); 3].map(|()| {
        let (mut finder, mut found) = (TileFinder::default(), 0);
        finder.shortest(&tiles, [1, 1], [1, 1]).unwrap();
        let heap = Region::new(HEAP);
        for room in 0..256 {
            tiles.set_free([64, 66], room % 2 == 0).unwrap();
            let goal = [room % 16 * 8 + 3, room / 16 * 8 + 3];
            found += usize::from(finder.shortest(&tiles, [1, 1], goal).unwrap().is_some());
        }
        (found, heap.change().allocations + heap.change().reallocations)
    });
    assert!(counts.contains(&(256, 0)), "{counts:?}");
}
