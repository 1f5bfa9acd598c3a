//! Counts what paths allocate. It is a program of its own, since the count takes in every thread.

use std::alloc::System;

use sneakpath::nav::{DoorState, NavMap, NavOptions, Pathfinder, Style, Watch};
use sneakpath::{DoorDef, FloorDef, Level, Shape, World};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn only_the_first_path_allocates() {
    for factor in [1.0, 10.0] {
        let mut def = sneakpath_levelgen::scaled(1, factor);
        def.guards.clear();
        def.doors.push(DoorDef::new("barrier", Shape::Rect([14.0, 0.0, 14.1, def.bounds[3]])));
        def.floors.push(FloorDef::new("dais", 0.2, Some(Shape::Rect([3.0, 3.0, 25.0, 8.0]))));
        let mut map = NavMap::new(&Level::new(def).unwrap(), NavOptions::default()).unwrap();
        let (mut finder, mut found) = (Pathfinder::default(), 0);
        finder.shortest(&map, [1.5, 1.5, 0.0], [1.5, 1.5, 0.0]).unwrap();
        let heap = Region::new(HEAP);
        for query in 0..500 {
            map.set_door(0, [DoorState::Open, DoorState::Shut, DoorState::Locked][query % 3]).unwrap();
            let [[x, y, z], to] =
                [7919, 104_729].map(|stride| map.places()[query * stride % map.places().len()]);
            let from =
                Some([x + 0.2, y, z]).filter(|&from| map.place_at(from).is_some()).unwrap_or([x, y, z]);
            found += usize::from(finder.shortest(&map, from, to).unwrap().is_some());
        }
        assert_eq!((heap.change().allocations, heap.change().reallocations), (0, 0));
        assert!((300..500).contains(&found), "{found}");
    }
    only_the_first_styled_path_allocates();
}

/// It is no test of its own, since tests run at once and would count each other's memory.
fn only_the_first_styled_path_allocates() {
    let level = Level::new(sneakpath_levelgen::usual(1)).unwrap();
    let (map, world) = (NavMap::new(&level, NavOptions::default()).unwrap(), World::new(&level).unwrap());
    let mut finder = Pathfinder::default();
    let mut ask = |query: usize| {
        let [from, to] = [7919, 104_729].map(|stride| map.places()[query * stride % map.places().len()]);
        let watch = Watch::new(&world).turning();
        finder.hiding_place(&map, from, &watch, 20.0).unwrap();
        let styles = [Style::Standard, Style::Aesthetic, Style::Stealthy(0.5), Style::Covert(watch)];
        styles.into_iter().filter(|&style| finder.styled(&map, from, to, style).unwrap().is_some()).count()
    };
    ask(0);
    let (heap, found) = (Region::new(HEAP), (1..=50).map(ask).sum::<usize>());
    assert_eq!((heap.change().allocations, heap.change().reallocations), (0, 0));
    assert!(found > 150, "{found}");
}
