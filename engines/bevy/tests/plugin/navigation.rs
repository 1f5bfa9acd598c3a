//! Paths in Bevy's axes.

use bevy::prelude::*;
use bevy_sneakpath::*;
use sneakpath::nav::{DoorState, UnseenOptions};

use crate::game::*;

#[test]
fn a_path_goes_through_a_door_and_follows_its_state() {
    let (mut game, mut navigator) = (Game::with_level(THREE_D, YARD, Conduct::Senses), Navigator::default());
    let (from, to) = (vec3(2.0, 0.0, -5.0), vec3(18.0, 0.0, -5.0));
    let path = navigator.shortest(game.running(), from, to).unwrap().unwrap();
    // The door takes 2 s, which is worth 3 m.
    assert_eq!(
        (path.length, path.cost, *path.points[0].at, *path.points.last().unwrap().at),
        (16.0, 19.0, from, to)
    );
    assert!(path.points.iter().any(|point| point.door == Some(0)));

    navigator.set_door(game.running(), 0, DoorState::Locked).unwrap();
    assert_eq!(navigator.shortest(game.running(), from, to), Ok(None));
    game.running_mut().set_door(0, true, None).unwrap();
    assert_eq!(navigator.shortest(game.running(), from, to).unwrap().unwrap().cost, 16.0);
    assert!(navigator.shortest(game.running(), from, Vec3::NAN).is_err());

    game.insert_resource(SneakpathSetup::default()).update();
    assert!(
        navigator.shortest(game.running(), from, to).unwrap_err().to_string().contains("a level or a map")
    );
}

#[test]
fn hiding_places_and_covert_paths_use_occluders() {
    let (mut game, mut navigator) = (Game::with_level(TWO_D, YARD, Conduct::Senses), Navigator::default());
    // The sentry's own box must not blind it.
    let sentry = game.running().guard("sentry").unwrap();
    game.entity(sentry).insert(SneakOccluder::rectangle(Vec2::splat(20.0)));
    game.steps(1);
    let (from, to) = (vec2(9.0, 8.0) * 32.0, vec2(12.0, 8.0) * 32.0);
    assert_eq!(navigator.hiding_place(game.running(), from, "walk", 1.0), Ok(None));
    assert!(navigator.covert(game.running(), from, to, "walk").unwrap().unwrap().length >= 3.0);

    game.spawn((SneakOccluder::rectangle(vec2(8.0, 128.0)), Transform::from_xyz(256.0, 256.0, 0.0)));
    game.steps(1);
    assert_eq!(navigator.hiding_place(game.running(), from, "walk", 1.0).unwrap().unwrap().length, 0.0);
    assert_eq!(navigator.covert(game.running(), from, to, "walk").unwrap().unwrap().length, 3.0);
}

#[test]
fn following_an_unseen_route_moves_the_entity() {
    let mut game = Game::with_level(THREE_D, YARD, Conduct::Senses);
    let (friend, goal) =
        (game.spawn((SneakTarget::player(), Transform::from_xyz(1.0, 0.0, -1.0))), vec3(5.0, 0.0, -1.0));
    game.steps(1);
    let route = Navigator::default().unseen(game.running(), friend, goal, UnseenOptions::default());
    let route = route.unwrap().unwrap();
    for _ in 0..384 {
        route.follow(game.running_mut().world_mut(), 1.0 / 64.0).unwrap();
        game.update();
    }
    assert!(game.get::<Transform>(friend).translation.distance(goal) <= 0.5);
    assert_eq!(game.take::<SenseMessage>(), []);
}
