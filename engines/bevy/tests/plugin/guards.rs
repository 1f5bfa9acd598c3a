//! A level's guards, moved by their patrols, the built-in mover or the game.

use bevy::prelude::*;
use bevy_sneakpath::*;
use sneakpath::SoundKind;
use sneakpath::guards::Task;
use sneakpath::nav::{GraphDef, NavMap, StepDef};

use crate::game::*;

#[test]
fn a_levels_guard_is_an_entity_that_walks_its_patrol_until_the_game_moves_it() {
    let mut game = Game::with_level(TWO_D, YARD, Conduct::Senses);
    let sentry = game.running().guard("sentry").unwrap();
    assert_eq!(game.get::<LevelGuard>(sentry).name(), "sentry");
    assert_eq!(game.get::<Transform>(sentry).translation, vec3(128.0, 256.0, 0.0));
    // Neither its layer nor its size is a move.
    game.entity(sentry).insert(Transform::from_xyz(128.0, 256.0, 9.0).with_scale(Vec3::splat(3.0)));
    game.steps(128);
    assert_eq!(
        *game.get::<Transform>(sentry),
        Transform::from_xyz(224.0, 256.0, 9.0).with_scale(Vec3::splat(3.0))
    );
    assert!(!game.entity(sentry).contains::<SneakIntent>());

    game.edit::<Transform>(sentry).translation.y = 240.0;
    game.steps(64);
    assert_eq!(game.posture(sentry).at, [7.0, 7.5, 0.0]);
}

#[test]
fn a_guard_may_be_given_an_origin_above_its_feet_and_still_patrol() {
    let mut game = Game::with_level(THREE_D, YARD, Conduct::Senses);
    let sentry = game.running().guard("sentry").unwrap();
    game.edit::<Transform>(sentry).translation.y = 0.9;
    game.entity(sentry).insert(Elevation(-0.9));
    game.steps(128);
    assert_eq!(game.get::<Transform>(sentry).translation, vec3(7.0, 0.9, -8.0));
}

/// Throws something at [8, 3], and gives the sentry's tasks and how near it came, in pixels.
fn lure(mut game: Game) -> (Vec<Task>, f32) {
    let (sentry, noise) = (game.running().guard("sentry").unwrap(), vec2(256.0, 96.0));
    game.running_mut().make_sound(SneakSound::new(SoundKind::Impact, noise, 15.0)).unwrap();
    let (mut tasks, mut nearest) = (Vec::new(), f32::MAX);
    for _ in 0..512 {
        game.update();
        tasks.push(game.get::<SneakIntent>(sentry).task);
        nearest = nearest.min(game.get::<Transform>(sentry).translation.truncate().distance(noise));
    }
    assert!(
        game.kept::<GuardMessage>()
            .iter()
            .any(|m| m.guard == sentry && matches!(m.kind, GuardMessageKind::Said { .. }))
    );
    tasks.dedup();
    (tasks, nearest)
}

#[test]
fn the_mover_walks_a_guard_to_a_noise() {
    let (tasks, nearest) = lure(Game::with_level(TWO_D, YARD, Conduct::Mover));
    assert_eq!(tasks[..3], [Task::Patrol, Task::Watch, Task::Investigate]);
    assert!(nearest < 48.0, "{nearest}");
}

#[test]
fn without_the_mover_a_guard_goes_only_if_the_game_carries_out_its_intent() {
    assert!(lure(Game::with_level(TWO_D, YARD, Conduct::Intents)).1 > 150.0);

    let mut game = Game::with_level(TWO_D, YARD, Conduct::Intents);
    game.add_systems(FixedUpdate, |guard: Single<(&SneakIntent, &mut Transform)>, time: Res<Time>| {
        let (intent, mut transform) = guard.into_inner();
        if let Act::Go { to, speed, .. } = intent.act {
            assert_eq!(speed, 1.5 * 32.0);
            transform.translation = transform.translation.move_towards(*to, speed * time.delta_secs());
        }
    });
    assert!(lure(game).1 < 48.0);
}

#[test]
fn a_guard_who_is_taken_down_becomes_a_body_that_another_finds() {
    let mut game = Game::with_level(THREE_D, YARD, Conduct::Mover);
    let sentry = game.running().guard("sentry").unwrap();
    let friend = game.spawn((SneakObserver::default(), Transform::from_xyz(4.0, 0.0, -4.0)));
    TakeDown(sentry).apply(game.world_mut());
    assert_eq!(game.get::<SneakTarget>(sentry).kind, TargetKind::Object);
    assert!(
        !game.entity(sentry).contains::<SneakObserver>() && !game.entity(sentry).contains::<SneakIntent>()
    );
    game.steps(320);
    let found =
        GuardMessageKind::Claimed { what: SneakChanged::Body(sentry), at: vec3(4.0, 0.0, -8.0).into() };
    assert!(
        game.kept::<GuardMessage>().iter().any(|message| (message.guard, &message.kind) == (friend, &found))
    );

    TakeDown(sentry).apply(game.world_mut());
    game.steps(1);
    assert_says(&game.errors(), &["TakeDown", "it is not in the world"]);
}

#[test]
fn with_no_level_guards_act_on_the_games_own_map() {
    let mut game = Game::new(THREE_D);
    let guard = game.spawn(SneakObserver::default());
    game.insert_resource(SneakpathSetup::default().with_conduct(Conduct::Mover));
    game.steps(3);
    assert_says(&game.errors(), &["the world cannot start", "a level or a map"]);

    let graph = GraphDef::new(
        (0..9).map(|x| [x.into(), 0.0, 0.0]).collect(),
        (0..8).map(|x| StepDef::new(x, x + 1)).collect(),
    );
    let map = NavMap::from_graph(&graph).unwrap();
    game.insert_resource(SneakpathSetup::default().with_conduct(Conduct::Mover).with_map(map)).update();
    game.running_mut().make_sound(SneakSound::new(SoundKind::Impact, vec3(8.0, 0.0, 0.0), 20.0)).unwrap();
    game.steps(448);
    assert!(game.get::<Transform>(guard).translation.x > 6.0, "{:?}", game.get::<Transform>(guard));
}

#[test]
fn a_new_setup_replaces_the_levels_guards_and_keeps_the_games_entities() {
    let mut game = Game::with_level(THREE_D, YARD, Conduct::Mover);
    let (old, thief) = (game.running().guard("sentry").unwrap(), game.spawn(SneakTarget::player()));
    game.steps(64);
    // The game's own observers may use the resource, and find the guard in its place.
    game.add_observer(|added: On<Add, LevelGuard>, running: Res<Sneakpath>, mut commands: Commands| {
        assert_eq!(running.guard("sentry"), Some(added.entity));
        commands.entity(added.entity).insert(SaveKey::new("dressed"));
    });
    game.world_mut().resource_mut::<SneakpathSetup>().set_changed();
    game.steps(1);
    assert!(game.world().get_entity(old).is_err() && game.running().target_id(thief).is_ok());
    assert_eq!(game.get::<SaveKey>(game.running().guard("sentry").unwrap()).0, "dressed");
    assert_eq!(game.running().world().time(), 1.0 / 64.0);
}

#[test]
fn with_no_scenery_a_cone_catches_at_the_exact_moment() {
    let level = YARD.replace("senses = \"guard\"", "view = { angle = 90, range = 5 }");
    let mut game = Game::with_level(THREE_D, &level, Conduct::Senses);
    game.spawn((SneakTarget::player(), Transform::from_xyz(10.015625, 0.0, -8.0)));
    game.steps(64);
    let spotted =
        game.kept::<SenseMessage>().iter().find(|m| matches!(m.kind, SenseMessageKind::Spotted { .. }));
    // The cone's tip starts at x = 9. This is not a whole number of ticks.
    assert_near([spotted.unwrap().time], [1.015625 / 1.5]);
}
