//! Occluders, lights and the game's physics.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::math::bounding::{Aabb3d, RayCast3d};
use bevy::prelude::*;
use bevy_sneakpath::*;

use crate::game::*;

fn screen() -> SneakOccluder {
    SneakOccluder::cuboid(vec3(4.0, 3.0, 0.2))
}

#[test]
fn an_occluder_hides_while_it_is_in_the_way() {
    let mut game = Game::new(THREE_D);
    let [guard, thief] = game.face_off();
    let hinge = game.spawn(Transform::from_xyz(2.0, 0.0, -2.5));
    let door = game.spawn((screen(), Transform::from_xyz(-2.0, 1.5, 0.0), ChildOf(hinge)));
    assert!(game.is_blocked(guard, thief));
    game.edit::<Transform>(hinge).rotate_y(FRAC_PI_2);
    assert!(!game.is_blocked(guard, thief));
    game.edit::<Transform>(hinge).rotation = Quat::IDENTITY;
    assert!(game.is_blocked(guard, thief));
    game.edit::<SneakOccluder>(door).size.y = 0.1;
    assert!(!game.is_blocked(guard, thief));
    game.entity(door).insert(screen());
    assert!(game.is_blocked(guard, thief));
    game.entity(door).remove::<ChildOf>().insert(Transform::from_xyz(0.0, 1.5, -2.0).with_scale(Vec3::ZERO));
    assert!(!game.is_blocked(guard, thief));
    game.edit::<Transform>(door).scale = Vec3::ONE;
    assert!(game.is_blocked(guard, thief));
    game.entity(door).despawn();
    game.frames_without_a_step(5);
    assert!(!game.is_blocked(guard, thief));
    assert_eq!(game.errors(), [""; 0]);
}

#[test]
fn nobody_is_hidden_or_blinded_by_their_own_occluder() {
    let mut game = Game::new(THREE_D);
    let [guard, thief] = game.face_off();
    let body = SneakOccluder::cuboid(vec3(1.0, 4.0, 1.0));
    game.entity(guard).insert(body);
    let held = game.spawn((body, ChildOf(thief)));
    assert!(!game.is_blocked(guard, thief));
    game.entity(held).remove::<ChildOf>();
    assert!(game.is_blocked(guard, thief));
}

#[test]
fn in_2d_a_low_occluder_hides_only_someone_who_crouches() {
    let mut game = Game::new(TWO_D);
    let guard = game.spawn(SneakObserver::default());
    let thief = game.spawn((SneakTarget::player(), Transform::from_xyz(160.0, 0.0, 3.0)));
    let wall = SneakOccluder::rectangle(vec2(16.0, 64.0));
    let cover = game.spawn((wall.with_height(1.2), Transform::from_xyz(140.0, 0.0, 50.0)));
    assert!(!game.is_blocked(guard, thief));
    game.edit::<SneakTarget>(thief).stance = "crouch".into();
    assert!(game.is_blocked(guard, thief));
    game.entity(thief).insert(SneakTarget::player());
    game.entity(cover).insert(wall);
    assert!(game.is_blocked(guard, thief));
}

#[test]
fn rays_among_many_moving_boxes_agree_with_bevys_own_ray_cast() {
    let mut seed = 1u32;
    let mut random = |reach: f32| {
        Vec3::from_array([(); 3].map(|()| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 8) as f32 / (1 << 24) as f32 * reach
        }))
    };
    let mut game = Game::new(THREE_D);
    let mut boxes: Vec<_> = (0..200).map(|_| game.spawn(SneakOccluder::cuboid(random(3.0)))).collect();
    let mut blocked = 0;
    // Everything moves at first, and then so few that the tree is edited instead of being built again.
    for moved in [200, 5, 5, 5] {
        for &entity in &boxes[..moved] {
            let placed = Transform::from_translation(random(20.0)).with_scale(random(1.0) + 0.5);
            game.entity(entity).insert(placed.with_rotation(Quat::from_scaled_axis(random(3.0))));
        }
        game.entity(boxes.pop().unwrap()).despawn();
        game.steps(1);
        for _ in 0..200 {
            let (from, to) = (random(20.0), random(20.0));
            let is_hit = boxes.iter().any(|&entity| {
                let undo = game.get::<Transform>(entity).compute_affine().inverse();
                let [from, to] = [from, to].map(|end| undo.transform_point3(end));
                let ray = RayCast3d::new(from, Dir3::new(to - from).unwrap(), from.distance(to));
                ray.aabb_intersection_at(&Aabb3d::new(
                    Vec3::ZERO,
                    game.get::<SneakOccluder>(entity).size / 2.0,
                ))
                .is_some()
            });
            assert_eq!(game.running().is_clear(from, to), !is_hit, "{from} to {to}");
            blocked += u32::from(is_hit);
        }
    }
    assert!((200..700).contains(&blocked), "{blocked}");
}

fn light(game: &mut Game, target: Entity) -> [f64; 1] {
    game.steps(2);
    [game.running().visibility(target).unwrap().light]
}

#[test]
fn lamps_add_to_the_ambient_light_and_cast_shadows() {
    let mut game = Game::new(THREE_D);
    let thief = game.spawn(SneakTarget::player());
    game.insert_resource(SneakAmbient(0.125));
    assert_near(light(&mut game, thief), [0.125]);
    // It is 5 m away, which is half its range.
    let lamp = game.spawn((SneakLight::new(10.0).with_brightness(0.5), Transform::from_xyz(0.0, 3.0, 4.0)));
    assert_near(light(&mut game, thief), [0.375]);
    // The thief is 36.87 degrees below its forward.
    game.edit::<SneakLight>(lamp).angle = 70.0;
    assert_near(light(&mut game, thief), [0.125]);
    game.edit::<Transform>(lamp).rotate_x(-FRAC_PI_4);
    assert_near(light(&mut game, thief), [0.375]);
    let shade = game.spawn((screen(), Transform::from_xyz(0.0, 1.5, 2.0)));
    assert_near(light(&mut game, thief), [0.125]);
    game.entity(shade).despawn();
    game.edit::<SneakLight>(lamp).on = false;
    assert_near(light(&mut game, thief), [0.125]);
}

#[test]
fn components_add_to_a_levels_walls_doors_and_lamps() {
    let level =
        format!("{YARD}ambient = 0.25\nlight = [{{ name = 'lamp', at = [17, 1], height = 3, range = 10 }}]");
    let mut game = Game::with_level(THREE_D, &level, Conduct::Senses);
    let east = Transform::from_xyz(14.0, 0.0, -5.0).looking_to(Vec3::X, Vec3::Y);
    let guard = game.spawn((SneakObserver::default(), east));
    let thief = game.spawn((SneakTarget::player(), Transform::from_xyz(17.0, 0.0, -5.0)));
    game.spawn((SneakLight::new(8.0).with_brightness(0.25), Transform::from_xyz(13.0, 0.0, -5.0)));
    assert!(game.is_blocked(guard, thief));
    assert_near(light(&mut game, thief), [0.25 + 0.5]);

    game.running_mut().set_door(0, true, None).unwrap();
    assert_near(light(&mut game, thief), [0.25 + 0.5 + 0.125]);
    assert!(!game.is_blocked(guard, thief));
    game.running_mut().set_light(0, false).unwrap();
    assert_near([game.running().light_at(vec3(17.0, 0.0, -5.0))], [0.25 + 0.125]);
    game.running_mut().set_light(0, true).unwrap();

    game.spawn((screen(), Transform::from_xyz(17.0, 1.5, -3.0)));
    game.steps(1);
    assert_near([game.running().light_at(vec3(17.0, 0.0, -5.0))], [0.25 + 0.125]);
    game.spawn((screen(), east.with_translation(vec3(16.0, 1.5, -5.0))));
    assert!(game.is_blocked(guard, thief));
}

#[test]
fn the_games_physics_answers_in_its_own_axes_and_the_world_steps_once() {
    let mut game = Game::new(THREE_D);
    let [guard, thief] = game.face_off();
    let wall = game.spawn((Name::new("wall"), Transform::from_xyz(0.0, 0.0, -2.0)));
    let step = move |mut running: ResMut<Sneakpath>, wall: Single<&Transform, With<Name>>| {
        running.step_with(|ray| {
            assert_eq!((ray.source, ray.target, ray.from.xz()), (Some(guard), Some(thief), Vec2::ZERO));
            (ray.from.z < wall.translation.z) == (ray.to.z < wall.translation.z)
        });
    };
    game.add_systems(FixedPostUpdate, step.in_set(SneakpathPart::Rays));
    assert!(game.is_blocked(guard, thief));
    game.edit::<Transform>(wall).translation.z = -6.0;
    assert!(!game.is_blocked(guard, thief));
    assert_eq!(game.running().world().time(), 24.0 / 64.0);

    game.running_mut().step_with(|_| true);
    game.steps(1);
    assert_says(&game.errors(), &["no step was due", "SneakpathPart::Rays"]);
}

#[test]
fn bad_scenery_is_told_once() {
    let mut game = Game::new(THREE_D);
    let mut tell = |add: fn(&mut World), part| {
        add(game.world_mut());
        game.steps(3);
        assert_says(&game.errors(), &[part]);
    };
    tell(|world| _ = world.spawn(SneakOccluder::cuboid(Vec3::NAN)), "SneakOccluder: its size cannot be NaN");
    tell(|world| _ = world.spawn((screen(), Transform::from_scale(Vec3::MAX))), "its furthest corner");
    tell(|world| _ = world.spawn((screen(), Transform::from_translation(Vec3::INFINITY))), "infinity");
    tell(|world| _ = world.spawn(SneakLight::new(-1.0)), "SneakLight: its range cannot be -1");
    tell(|world| _ = world.spawn((SneakLight::new(1.0), Elevation(f32::NAN))), "its Elevation cannot be NaN");
    tell(|world| world.insert_resource(SneakAmbient(2.0)), "SneakAmbient cannot be 2");
}
