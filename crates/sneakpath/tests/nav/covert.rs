//! The covert style and hiding places, checked against worlds that really run.

use rand::{RngExt, SeedableRng};
use sneakpath::nav::{GraphDef, NavMap, Path, Pathfinder, StepDef, Style, Watch};
use sneakpath::{Level, Observer, Profiles, Reason, Target, World};

use crate::scenes::*;
use crate::styles::styled;

const OWL: &str =
    r#"guard = [{ name = "owl", view = { angle = 360, range = 5 }, route = [{ at = [5, 0] }] }]"#;

fn hide(map: &NavMap, from: [f64; 3], watch: &Watch, reach: f64) -> Option<Path> {
    Pathfinder::default().hiding_place(map, from, watch, reach).unwrap().cloned()
}

fn end(path: &Path) -> [f64; 3] {
    path.points().last().unwrap().at
}

/// Whether a running world sees a player who comes up to `at` at the stance's top speed.
fn is_really_seen(world: &mut World, at: [f64; 3], stance: &str) -> bool {
    let stride = Profiles::default().stance(stance).unwrap().speed / 60.0;
    let mut player = Target::at(at);
    player.footing = Some(0.0);
    let player = world.add_target(player).unwrap();
    world.set_stance(player, stance).unwrap();
    // Rays take turns over the body's points, and a flashlight counts from the tick after it lands.
    for tick in 0..4 {
        world.move_target(player, [at[0], at[1], at[2] + if tick % 2 == 0 { stride } else { 0.0 }]).unwrap();
        world.step(1.0 / 60.0).unwrap();
    }
    let seen =
        world.observers().any(|id| matches!(world.explain(id, player).unwrap().reason, Reason::Seen { .. }));
    world.remove_target(player).unwrap();
    seen
}

/// A dim yard with a crate, a screen with a door, a lamp, and guards of each kind who stand still.
fn night() -> Level {
    yard(
        r#"ambient = 0.1
wall = [{ rect = [0, 2, 4, 3], height = 1.2 }, { rect = [8, -10, 8.2, -1] }, { rect = [8, 1, 8.2, 6] }]
door = [{ name = "gate", rect = [8, -1, 8.2, 1] }]
light = [{ name = "lamp", at = [4, -2], range = 9 }]
guard = [
  { name = "sentry", senses = "guard", facing = 30, route = [{ at = [-2, -2] }] },
  { name = "dog", senses = "dog", facing = 180, route = [{ at = [14, 0] }] },
  { name = "camera", view = { angle = 60, range = 9 }, facing = 270, route = [{ at = [2, 8] }] },
]"#,
    )
}

#[test]
fn a_watch_agrees_with_a_running_world() {
    let (level, mut dice) = (night(), rand_pcg::Pcg64::seed_from_u64(1));
    let (mut seen, mut differ) = (0, Vec::new());
    for case in 0..400 {
        let mut world = World::new(&level).unwrap();
        world.set_door(0, dice.random(), None).unwrap();
        world.set_light(0, dice.random()).unwrap();
        world.set_flashlight(world.guard("sentry").unwrap(), Some(dice.random())).unwrap();
        let (at, stance) = (
            [dice.random_range(-4.0..16.0), dice.random_range(-7.0..7.0), 0.0],
            ["walk", "crouch"][case % 2],
        );
        let says = Watch::new(&world).in_stance(stance).unwrap().sees(at);
        seen += u32::from(says);
        if says != is_really_seen(&mut world, at, stance) {
            differ.push((at, stance, says));
        }
    }
    assert!(differ.is_empty() && (80..320).contains(&seen), "{seen} seen; {differ:?}");
}

#[test]
fn a_hiding_place_is_unseen_in_a_running_world() {
    let level = night();
    let (map, mut walked) = (map_of(&level), 0);
    for (index, &from) in map.places().iter().enumerate().step_by(17) {
        let (mut world, stance) = (World::new(&level).unwrap(), ["walk", "crouch"][index % 2]);
        let path = hide(&map, from, &Watch::new(&world).in_stance(stance).unwrap(), 30.0).unwrap();
        walked += u32::from(path.length() > 0.0);
        assert!(!is_really_seen(&mut world, end(&path), stance), "{from:?} to {:?}", end(&path));
    }
    assert!(walked > 20, "{walked}");
}

#[test]
fn the_nearest_hiding_place_is_just_out_of_range_and_within_reach() {
    let level = yard(OWL);
    let (map, world) = (map_of(&level), World::new(&level).unwrap());
    let (watch, from) = (Watch::new(&world), [7.0, 0.0, 0.0]);
    // The view ends 3 m further east, and places are half a metre apart.
    assert!((3.0..3.5).contains(&hide(&map, from, &watch, 4.0).unwrap().length()));
    assert_eq!(hide(&map, from, &watch, 2.9), None);
    assert_eq!(hide(&map, from, &watch.by(&[]).unwrap(), 0.0).unwrap().points().len(), 1);
    assert!(Pathfinder::default().hiding_place(&map, from, &watch, -1.0).is_err());
}

#[test]
fn nearest_is_by_walking() {
    // The view's edge is 1 m north, behind a long pane. To the south-west and south-east it is 3 m along the pane.
    let level = yard(&format!("{OWL}\nwall = [{{ rect = [-5, 4.4, 15, 4.5], blocks = [\"movement\"] }}]"));
    let world = World::new(&level).unwrap();
    let path = hide(&map_of(&level), [5.0, 4.0, 0.0], &Watch::new(&world), 50.0).unwrap();
    assert!(end(&path)[1] < 4.4 && (2.8..3.9).contains(&path.length()), "{path:?}");
}

#[test]
fn a_guard_who_may_turn_leaves_only_cover() {
    let guard = r#"guard = [{ name = "a", view = { angle = 20, range = 40 }, route = [{ at = [0, 0] }] }]"#;
    let level = yard(&format!("{guard}\nwall = [{{ rect = [4, 3, 5, 6], height = 1.5 }}]"));
    let (map, world, from) = (map_of(&level), World::new(&level).unwrap(), [5.0, 0.0, 0.0]);
    let watch = Watch::new(&world);
    assert!(hide(&map, from, &watch, 20.0).unwrap().length() < 1.5);
    // The crate is too low for an upright body.
    assert_eq!(hide(&map, from, &watch.turning(), 20.0), None);
    let [x, y, _] = end(&hide(&map, from, &watch.turning().in_stance("crouch").unwrap(), 20.0).unwrap());
    assert!(x > 5.0 && y / x > 3.0 / 5.0, "{x} {y}");
}

#[test]
fn a_shut_door_is_no_place_to_hide_in() {
    let level = yard(&format!("{OWL}\ndoor = [{{ name = \"hatch\", rect = [7, -3, 8, 3] }}]"));
    let world = World::new(&level).unwrap();
    let [x, y, _] = end(&hide(&map_of(&level), [6.5, 0.0, 0.0], &Watch::new(&world), 20.0).unwrap());
    assert!(x > 8.3 || y.abs() > 3.0, "{x} {y}");
}

#[test]
fn a_covert_path_goes_round_a_view_of_those_it_knows() {
    let level = yard(OWL);
    let (map, world, from, to) =
        (map_of(&level), World::new(&level).unwrap(), [-5.0, 0.0, 0.0], [15.0, 0.0, 0.0]);
    let watch = Watch::new(&world);
    let straight = map.measure(&[from.into(), to.into()], Some(&watch)).unwrap();
    assert!((straight.exposure - 0.5).abs() < 0.01 && (straight.light - 1.0).abs() < 1e-9);
    // Two tangents of 8.66 m and a sixth of the circle make 22.56 m.
    let path = styled(&map, from, to, Style::Covert(watch)).unwrap();
    assert!((22.56..24.0).contains(&path.length()) && path.points().len() <= 7, "{path:?}");
    assert_eq!(map.measure(path.points(), Some(&watch)).unwrap().exposure, 0.0);
    assert_eq!(styled(&map, from, to, Style::Covert(watch.by(&[]).unwrap())).unwrap().points().len(), 2);
}

#[test]
fn a_covert_path_shuns_a_lamp_until_it_is_switched_off() {
    let level = yard("ambient = 0\nlight = [{ name = \"lamp\", at = [5, 0], height = 1, range = 5 }]");
    let (map, mut world) = (map_of(&level), World::new(&level).unwrap());
    let aside = |world: &World| {
        let path =
            styled(&map, [-5.0, 0.0, 0.0], [15.0, 0.0, 0.0], Style::Covert(Watch::new(world))).unwrap();
        path.points().iter().map(|point| point.at[1].abs()).fold(0.0, f64::max)
    };
    assert!(aside(&world) > 4.0);
    world.set_light(0, false).unwrap();
    assert_eq!(aside(&world), 0.0);
}

#[test]
fn covert_paths_are_less_exposed_on_generated_levels() {
    let mut metres = [0.0; 2];
    for seed in 0..30 {
        let level = Level::new(sneakpath_levelgen::usual(seed)).unwrap();
        let (map, world) = (map_of(&level), World::new(&level).unwrap());
        let ([from, to], watch) =
            ([level.def().player.start, level.def().goal.at].map(|[x, y]| [x, y, 0.0]), Watch::new(&world));
        for (sum, style) in metres.iter_mut().zip([Style::Standard, Style::Covert(watch)]) {
            let Some(path) = styled(&map, from, to, style) else { continue };
            *sum += map.measure(path.points(), Some(&watch)).unwrap().exposure * path.length();
        }
    }
    assert!(metres[1] < 0.5 * metres[0], "{metres:?}");
}

#[test]
fn a_game_brings_its_own_graph_rays_and_light() {
    let places = vec![[0.0; 3], [5.0, 1.0, 0.0], [5.0, -4.0, 0.0], [10.0, 0.0, 0.0]];
    let steps = [(0, 1), (1, 3), (0, 2), (2, 3)].map(|(from, to)| StepDef::new(from, to));
    let map = NavMap::from_graph(&GraphDef::new(places.clone(), steps.to_vec())).unwrap();
    let mut world = World::without_level(Profiles::default());
    let guard = world.add_observer(Observer::new("guard", [5.0, 5.0, 0.0], 270.0)).unwrap();
    let (open, hedge) = (Watch::new(&world), |_: [f64; 3], to: [f64; 3]| to[1] > -2.0);
    assert_eq!(hide(&map, places[1], &open, 50.0), None);
    let behind = open.with_rays(&hedge);
    assert_eq!(end(&hide(&map, places[1], &behind, 50.0).unwrap()), places[2]);
    assert_eq!(styled(&map, places[0], places[3], Style::Covert(behind)).unwrap().points()[1].at, places[2]);
    assert!(!open.with_light(&|_| 0.0).sees(places[3]));

    world.remove_observer(guard).unwrap();
    assert!(Watch::new(&world).by(&[guard]).is_err() && Watch::new(&world).in_stance("hop").is_err());
}

#[test]
fn a_hiding_place_still_hides_once_the_doors_on_its_path_are_open() {
    let walls = "wall = [{ rect = [7, -10, 7.2, -1] }, { rect = [7, 1, 7.2, 10] }]";
    for doors in [
        "{ name = 'a', rect = [7, -1, 7.2, 1], time = 0.1 }",
        "{ name = 'a', rect = [7, -1, 7.2, 0], time = 0.1 }, { name = 'b', rect = [7, 0, 7.2, 1], time = 0.1 }",
    ] {
        let level = yard(&format!("{OWL}\n{walls}\ndoor = [{doors}]"));
        for y in [-0.6, -0.2, 0.0, 0.3, 0.7] {
            let mut world = World::new(&level).unwrap();
            let path = hide(&map_of(&level), [6.5, y, 0.0], &Watch::new(&world), 10.0).unwrap();
            for door in path.points().iter().filter_map(|point| point.door) {
                world.set_door(door, true, None).unwrap();
            }
            // Just round the jamb is nearer than the edge of the view, which is over 3 m off.
            assert!(end(&path)[0] > 7.2 && path.length() < 3.0, "{path:?}");
            assert!(!is_really_seen(&mut world, end(&path), "walk"), "{path:?}");
        }
    }
}

#[test]
fn a_path_of_no_length_is_measured_where_it_stands() {
    let level = yard(OWL);
    let (map, world) = (map_of(&level), World::new(&level).unwrap());
    for (at, expected) in [([7.0, 0.0, 0.0], [0.0, 0.0, 1.0, 1.0]), ([19.5, 0.0, 0.0], [0.0, 1.0, 0.0, 1.0])]
    {
        for count in [1, 2] {
            let found = map.measure(&vec![at.into(); count], Some(&Watch::new(&world))).unwrap();
            assert_eq!([found.length, found.along_walls, found.exposure, found.light], expected);
        }
    }
}
