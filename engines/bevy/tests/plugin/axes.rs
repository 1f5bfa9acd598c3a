//! Places and headings, worked out on paper.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_sneakpath::*;

use crate::game::*;

/// East, north, up, heading and pitch.
fn read(axes: Axes, bundle: impl Bundle) -> [f64; 5] {
    let mut game = Game::new(axes);
    let guard = game.spawn((SneakObserver::default(), bundle));
    game.steps(1);
    let posture = game.posture(guard);
    [posture.at[0], posture.at[1], posture.at[2], posture.heading, posture.head_pitch]
}

#[test]
fn in_3d_y_is_up_and_forward_is_north() {
    assert_eq!(read(THREE_D, Transform::from_xyz(1.0, 2.0, 3.0)), [1.0, -3.0, 2.0, 90.0, 0.0]);
    let centimetres = (Transform::from_xyz(100.0, 150.0, -300.0), Elevation(-0.5));
    assert_eq!(read(Axes::three_d(100.0), centimetres), [1.0, 3.0, 1.0, 90.0, 0.0]);
    for (way, heading) in
        [(Vec3::X, 0.0), (Vec3::NEG_X, 180.0), (Vec3::Z, -90.0), (vec3(1.0, 0.0, -1.0), 45.0)]
    {
        let read = read(THREE_D, Transform::IDENTITY.looking_to(way, Vec3::Y))[3];
        assert_eq!((read - heading) % 360.0, 0.0, "{way}");
    }
}

#[test]
fn a_tilted_transform_adds_to_the_pitch_of_the_head() {
    let down = Transform::IDENTITY.looking_to(vec3(1.0, -1.0, 0.0), Vec3::Y);
    assert_eq!(read(THREE_D, (down, Head { turn: 0.0, pitch: 15.0 })), [0.0, 0.0, 0.0, 0.0, -30.0]);
    let straight_down = Transform::IDENTITY.looking_to(Vec3::NEG_Y, Vec3::Z);
    assert_eq!(read(THREE_D, (straight_down, Head { turn: 0.0, pitch: -15.0 }))[3..], [-90.0, -90.0]);
}

#[test]
fn in_2d_z_is_only_a_layer_and_a_mirrored_sprite_faces_the_other_way() {
    let placed = Transform::from_xyz(64.0, -16.0, 900.0);
    assert_eq!(read(TWO_D, placed), [2.0, -0.5, 0.0, 0.0, 0.0]);
    let turned = placed.with_rotation(Quat::from_rotation_z(30f32.to_radians()));
    assert_eq!(read(TWO_D, (turned, Elevation(3.0))), [2.0, -0.5, 3.0, 30.0, 0.0]);
    assert_eq!(read(TWO_D, placed.with_scale(vec3(-1.0, 1.0, 1.0)))[3].abs(), 180.0);
}

#[test]
fn the_runtimes_places_and_headings_come_back_in_bevys_axes() {
    assert_eq!(THREE_D.to_bevy([1.0, 2.0, 3.0]), vec3(1.0, 3.0, -2.0).into());
    assert_eq!(TWO_D.to_bevy([1.0, 2.0, 3.0]), Point { translation: vec3(32.0, 64.0, 0.0), elevation: 3.0 });
    assert_near((THREE_D.rotation(180.0) * Vec3::NEG_Z).to_array(), [-1.0, 0.0, 0.0]);
    assert_near((TWO_D.rotation(90.0) * Vec3::X).to_array(), [0.0, 1.0, 0.0]);
}

#[test]
fn a_child_follows_its_parents_in_the_same_step() {
    let mut game = Game::new(THREE_D);
    let ship = game.spawn(Transform::from_xyz(10.0, 0.0, 0.0).with_scale(Vec3::splat(2.0)));
    let turned = Transform::from_xyz(0.0, 1.0, 0.0).with_rotation(Quat::from_rotation_y(FRAC_PI_2));
    let deck = game.spawn((turned, ChildOf(ship)));
    let both = (SneakObserver::default(), SneakTarget::player().with_team(1));
    let sailor = game.spawn((both, Transform::from_xyz(0.0, 0.0, -3.0), ChildOf(deck)));
    game.steps(1);
    // The deck's forward is west, so 3 ahead at twice the size is 6 m west of the ship.
    assert_near(game.feet(sailor), [4.0, 0.0, 2.0]);
    assert_eq!(game.posture(sailor).heading.abs(), 180.0);

    game.add_systems(FixedUpdate, move |mut all: Query<&mut Transform>| {
        all.get_mut(ship).unwrap().translation.z -= 0.5
    });
    game.steps(1);
    assert_near(game.posture(sailor).at, [4.0, 0.5, 2.0]);
    game.entity(sailor).remove::<ChildOf>();
    game.steps(1);
    assert_eq!(game.feet(sailor), [0.0, 3.0, 0.0]);
}

#[test]
fn a_patrol_is_written_in_the_space_of_the_guards_parent() {
    let mut game = Game::with_level(THREE_D, YARD, Conduct::Senses);
    let sentry = game.running().guard("sentry").unwrap();
    // Facing west at twice the size: its own x is north, and its own z is east.
    let root = Transform::from_xyz(1.0, 0.0, 0.0).with_rotation(Quat::from_rotation_y(FRAC_PI_2));
    let root = game.spawn(root.with_scale(Vec3::splat(2.0)));
    game.entity(sentry).insert(ChildOf(root));
    game.steps(1);
    let id = game.running().observer_id(sentry).unwrap();
    game.running_mut().world_mut().resume_patrol(id).unwrap();
    game.steps(127);
    // After 2 s it is at [7, 8], heading east.
    assert_near(game.get::<Transform>(sentry).translation.to_array(), [4.0, 0.0, 3.0]);
    assert_near(game.get::<Transform>(sentry).forward().to_array(), [0.0, 0.0, 1.0]);
}

#[test]
fn a_mirrored_guard_is_turned_so_that_it_still_faces_its_way() {
    for (axes, ahead) in [(TWO_D, Vec3::X), (THREE_D, Vec3::NEG_Z)] {
        let mut game = Game::with_level(axes, YARD, Conduct::Senses);
        let sentry = game.running().guard("sentry").unwrap();
        game.edit::<Transform>(sentry).scale = Vec3::ONE - 2.0 * ahead.abs();
        game.steps(1);
        let id = game.running().observer_id(sentry).unwrap();
        game.running_mut().world_mut().resume_patrol(id).unwrap();
        game.steps(1);
        let facing = game.get::<Transform>(sentry).compute_affine().transform_vector3(ahead);
        assert_near(facing.to_array(), [1.0, 0.0, 0.0]);
    }
}

#[test]
fn a_scale_of_nothing_is_refused() {
    let mut game = Game::new(Axes::two_d(0.0));
    game.steps(3);
    assert_says(&game.errors(), &["the world cannot start", "the units in a metre cannot be 0"]);
    assert!(!game.world().contains_resource::<Sneakpath>());
}
