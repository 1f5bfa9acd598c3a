//! Generated levels, against the search for a body's shortest way, which shares no code with sound.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::world::geometry::plane::V;
use crate::{Blocks, Level, LevelDef, PaintedArea, Shape, WallDef};

/// The generator links to another build of this crate, so its levels come over as text.
fn bare(text: String) -> LevelDef {
    let made = Level::from_toml(&text).unwrap().def().clone();
    let mut def = LevelDef::new(made.bounds, made.player.start, made.player.start);
    let solid = made.walls.into_iter().filter(|wall| wall.blocks == Blocks::ALL && wall.height.is_none());
    (def.walls, def.player.radius) = (solid.collect(), 0.001);
    def
}

/// Compares 100 pairs of points. Gives the largest difference in metres, and how many ways were bent.
fn compare(def: LevelDef, dice: &mut Pcg64, seed: u64) -> (f64, usize) {
    let level = Level::new(def).unwrap();
    let (room, areas, [x0, y0, x1, y1]) = (level.player_room(), level.areas(), level.def().bounds);
    Areas::new(areas.def().clone()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    let mut free = || loop {
        let point = V::new(dice.random_range(x0..x1), dice.random_range(y0..y1));
        if room.fits(point) {
            break point;
        }
    };
    let (mut spread, mut worst, mut bent) = (Spread::default(), 0f64, 0);
    for _ in 0..10 {
        let source = free();
        spread.run(areas, [source.x, source.y, 1.0], 10_000.0, &[]);
        for _ in 0..10 {
            let listener = free();
            let heard = spread.arrival(areas, [listener.x, listener.y, 1.0]).map(|arrival| arrival.distance);
            let walked = room.shortest_way(source, listener, 0.0).map(|way| way.length);
            let gap = heard.zip(walked).map_or(0.0, |(heard, walked)| (heard - walked).abs());
            assert!(
                heard.is_some() == walked.is_some() && gap < 0.01,
                "seed {seed}, {source} to {listener}: heard at {heard:?}, walked {walked:?}"
            );
            worst = worst.max(gap);
            bent += usize::from(walked.is_some_and(|way| way > source.distance(listener) + 0.01));
        }
    }
    (worst, bent)
}

fn sweep(make: impl Fn(u64, &mut Pcg64) -> LevelDef) {
    let (mut worst, mut bent) = (0f64, 0);
    for seed in 0..100 {
        let mut dice = Pcg64::seed_from_u64(seed);
        let result = compare(make(seed, &mut dice), &mut dice, seed);
        (worst, bent) = (worst.max(result.0), bent + result.1);
    }
    println!("largest difference {:.2} mm; {bent} of 10000 ways were bent", worst * 1000.0);
    assert!(bent > 1000);
}

#[test]
fn sound_takes_the_shortest_way_through_rooms() {
    sweep(|seed, _| bare(sneakpath_levelgen::usual(seed).to_toml()));
}

#[test]
fn sound_takes_the_shortest_way_round_slanted_and_concave_walls() {
    // Level 58 has a gap of 1.1 mm, which sound passes and the oracle's body, 2 mm wide, cannot.
    sweep(|seed, _| bare(sneakpath_levelgen::wild(if seed == 58 { 100 } else { seed }).to_toml()));
}

#[test]
fn sound_takes_the_shortest_way_among_tiles_whatever_is_painted() {
    sweep(|_, dice| {
        let mut def = LevelDef::new([0.0, 0.0, 16.0, 16.0], [0.5, 0.5], [0.5, 0.5]);
        def.player.radius = 0.001;
        for [x, y] in (1..256).map(|i| [i % 16, i / 16].map(f64::from)) {
            def.walls
                .extend(dice.random_bool(0.25).then(|| WallDef::new(Shape::Rect([x, y, x + 1.0, y + 1.0]))));
        }
        for name in ["a", "b", "c"] {
            let [x, y, lean] = [(); 3].map(|()| f64::from(dice.random_range(0..10)));
            let corners = vec![[x, y], [x + 7.0, y], [x + lean, y + 6.0]];
            def.areas.push(PaintedArea::new(name, Shape::Polygon(corners)));
        }
        def
    });
}

#[test]
fn rooms_come_out_as_areas_and_doorways_as_chokes() {
    for seed in 0..100 {
        let level = Level::new(bare(sneakpath_levelgen::usual(seed).to_toml())).unwrap();
        let areas = level.areas();
        // Three by three rooms of 10 m, with a doorway in each of the 12 inner walls and no crate by a wall.
        let corner = |room: u32| [f64::from(room % 3) * 10.0 + 0.5, f64::from(room / 3) * 10.0 + 0.5, 0.0];
        let rooms: BTreeSet<_> = (0..9).map(|room| areas.area_at(corner(room)).unwrap()).collect();
        assert_eq!((rooms.len(), areas.areas().len(), areas.chokes().len()), (9, 9, 12), "seed {seed}");
    }
}
