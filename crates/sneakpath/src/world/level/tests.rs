//! The questions that the senses put to a level.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{Level, Obstruction};

fn level(tables: &str) -> Level {
    let head = "version = 1\nbounds = [-30, -30, 30, 30]\nplayer.start = [-29, -29]\ngoal.at = [29, -29]\n";
    Level::from_toml(&format!("{head}{tables}")).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

/// 3 m up, so 5 m from feet that are 4 m away, where it gives 0.8 * (1 - 5 / 10).
const LAMP: &str = "[[light]]\nname = 'a'\nat = [0, 0]\nheight = 3\nrange = 10\nbrightness = 0.8\n";
const UPPER: &str = "floor = [{ name = 'upper', elevation = 3, rect = [-9, -9, 9, 9] }]\n";

#[test]
fn lamps_that_are_on_add_to_the_ambient_light_up_to_one() {
    let level = level(&format!("ambient = 0.1\n{LAMP}{}", LAMP.replace("'a'", "'b'")));
    let light = |x, on: [bool; 2]| level.light([x, 0.0, 0.0], &on, &[]);
    assert_near(light(4.0, [false, false]), 0.1);
    assert_near(light(4.0, [false, true]), 0.5);
    assert_near(light(4.0, [true, true]), 0.9);
    assert_near(light(0.0, [true, true]), 1.0);
    assert_near(light(9.6, [true, true]), 0.1);
}

#[test]
fn a_spot_lamp_lights_its_beam_alone() {
    // Between 30 and 60 degrees down, it meets the ground from 3 / tan 60 to 3 / tan 30 m north.
    let level = level(&format!("ambient = 0\n{LAMP}angle = 30\ndirection = 90\npitch = -45"));
    let lit = |y| level.light([0.0, y, 0.0], &[true], &[]) > 0.0;
    assert_eq!([-4.0, 1.72, 1.74, 5.19, 5.2].map(lit), [false, false, true, true, false]);
    assert_near(level.light([0.0, 4.0, 0.0], &[true], &[]), 0.4);
}

#[test]
fn walls_shut_doors_and_floors_cast_shadows_but_glass_kerbs_and_the_lamps_own_wall_do_not() {
    let light = |tables: &str, open| {
        level(&format!("ambient = 0\n{tables}\n{LAMP}")).light([4.0, 0.0, 0.0], &[true], &[open])
    };
    let door = "door = [{ name = 'd', rect = [2, -1, 2.2, 1] }]";
    // The ray falls from 3 m to 0.301 m, so it is at 0.976 m where x = 3.
    assert_near(light("wall = [{ rect = [2, -1, 3, 1], height = 1 }]", false), 0.0);
    assert_near(light("wall = [{ rect = [2, -1, 3, 1], height = 0.95 }]", false), 0.4);
    assert_near(light(door, false), 0.0);
    assert_near(light(door, true), 0.4);
    assert_near(light("floor = [{ name = 'f', elevation = 2.5 }]", false), 0.0);
    assert_near(light("window = [{ rect = [2, -1, 2.2, 1] }]", false), 0.4);
    assert_near(light("wall = [{ rect = [3.5, -1, 4.5, 1], height = 0.3 }]", false), 0.4);
    assert_near(light("wall = [{ rect = [-1, -1, 0, 1] }]", false), 0.4);
}

#[test]
fn the_last_surface_on_the_floor_underfoot_counts() {
    let surfaces =
        "surface = [{ rect = [0, 0, 4, 4], loudness = 2 }, { rect = [2, 0, 4, 4], loudness = 0.5 },
        { rect = [0, 0, 2, 4], loudness = 3, floor = 'upper' }]";
    let level = level(&format!("{UPPER}{surfaces}"));
    let feet = [[1.0, 1.0, 0.0], [3.0, 1.0, 0.0], [5.0, 1.0, 0.0], [1.0, 1.0, 2.98], [3.0, 1.0, 3.0]];
    assert_eq!(feet.map(|feet| level.footing(feet)), [2.0, 0.5, 1.0, 3.0, 1.0]);
}

#[test]
fn the_loudest_noise_in_the_listeners_storey_counts() {
    let noises = "noise = [{ rect = [0, 0, 2, 4], masking = 0.7 }, { rect = [0, 0, 4, 4], masking = 0.2 }]";
    let level = level(&format!("{UPPER}{noises}"));
    let ears = [[1.0, 1.0, 1.65], [3.0, 1.0, 1.65], [5.0, 1.0, 1.65], [1.0, 1.0, 4.65]];
    assert_eq!(ears.map(|ear| level.masking(ear)), [0.7, 0.2, 0.0, 0.0]);
}

#[test]
fn a_door_blocks_its_own_storey_while_shut() {
    let level = level(&format!("{UPPER}door = [{{ name = 'd', rect = [2, -1, 3, 2] }}]"));
    let across = |z, open| level.obstruction([0.0, 0.0, z], [5.0, 0.0, z], &[open]);
    assert_eq!(
        [across(1.0, false), across(1.0, true), across(3.0, false)],
        [Some(Obstruction::Door(0)), None, None]
    );
    assert_eq!(level.obstruction([0.0, 0.0, 1.0], [0.0, 0.0, 4.0], &[true]), Some(Obstruction::Floor(0)));
    assert_eq!(level.door_position(0), [2.5, 0.5, 1.0]);
}

#[test]
fn a_patrol_holds_two_close_doors_in_turn_and_both_between() {
    let level = level(
        "door = [{ name = 'a', rect = [2, -1, 2.1, 1] }, { name = 'b', rect = [2.5, -1, 2.6, 1] }]
        [[guard]]\nname = 'g'\nspeed = 1\nview = { angle = 9, range = 9 }\nroute = [{ at = [0, 0] }, { at = [9, 0] }]",
    );
    let held = |time| {
        let mut doors = Vec::new();
        level.patrol_holds_open(0, time, |door| doors.push(door));
        doors
    };
    // It waits 1 s at x = 1.7 and at 2.2, and is clear of the doors at 2.4 and 2.9.
    assert_eq!([2.6, 2.8, 4.1, 4.3, 4.5, 5.0].map(held), [&[][..], &[0], &[0], &[0, 1], &[1], &[]]);
    assert_near(level.0.patrols[0].place(4.0).0[0], 2.2);
}

#[test]
fn low_cover_hides_a_crouching_head_from_a_view() {
    let guard = "guard = [{ name = 'g', view = { angle = 90, range = 20 }, route = [{ at = [0, 0] }] }]";
    let level = level(&format!("wall = [{{ rect = [4, -9, 5, 9], height = 1.25 }}]\n{guard}"));
    let caught = |head| {
        level.guard("g").unwrap().catches_at_height([6.0, 0.0, 0.0], [16.0, 0.0, 10.0], 0.0, head, &[])
    };
    assert_eq!(caught(1.65), Some(0.0));
    // To a head at 0.85 m, the line is at 1.65 - 0.8 * 5 / x over the far edge: 1.25 at x = 10.
    assert!((caught(0.85).unwrap() - 4.0).abs() < 1e-5);
}

#[test]
fn rays_agree_with_clipping_against_each_box() {
    let (rng, mut blocked) = (&mut Pcg64::seed_from_u64(3), 0);
    let mut point = |most: [f64; 3]| most.map(|most| rng.random_range(0.01..most));
    let boxes: Vec<_> = (0..30).map(|_| (point([20.0, 20.0, 3.0]), point([3.0; 3]))).collect();
    let wall = |&([x, y, z], [w, d, h]): &([f64; 3], [f64; 3])| {
        format!("[[wall]]\nrect = {:?}\nbase = {z}\nheight = {h}\n", [x, y, x + w, y + d])
    };
    let level = level(&boxes.iter().map(wall).collect::<String>());
    for _ in 0..5000 {
        let (from, to) = (point([20.0, 20.0, 6.0]), point([20.0, 20.0, 6.0]));
        let hit = boxes.iter().any(|(min, size)| {
            let (enter, leave) = (0..3).fold((0.0f64, 1.0f64), |(enter, leave), i| {
                let [a, b] = [min[i], min[i] + size[i]].map(|side| (side - from[i]) / (to[i] - from[i]));
                (enter.max(a.min(b)), leave.min(a.max(b)))
            });
            enter <= leave
        });
        assert_eq!(level.obstruction(from, to, &[]).is_some(), hit, "{from:?} to {to:?}");
        blocked += u32::from(hit);
    }
    assert!((1000..4000).contains(&blocked), "{blocked}");
}
