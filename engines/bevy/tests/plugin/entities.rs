//! Entities that come, change, go wrong and go.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use bevy_sneakpath::*;

use crate::game::*;

fn spotted() -> (Game, [Entity; 2]) {
    let mut game = Game::new(THREE_D);
    let [guard, thief] = game.face_off();
    game.steps(192);
    let spotted = SenseMessageKind::Spotted { target: thief };
    assert!(
        game.take::<SenseMessage>()
            .iter()
            .any(|message| (message.observer, message.kind) == (guard, spotted))
    );
    (game, [guard, thief])
}

#[test]
fn however_either_one_goes_the_owed_messages_name_both() {
    let ways: [fn(EntityWorldMut); 3] = [
        |entity| entity.despawn(),
        |mut entity| _ = entity.remove::<(SneakObserver, SneakTarget)>(),
        |mut entity| _ = entity.insert(Disabled),
    ];
    for (way, who) in ways.into_iter().flat_map(|way| [(way, 0), (way, 1)]) {
        let (mut game, both @ [guard, thief]) = spotted();
        way(game.entity(both[who]));
        // Bevy has dropped its record of a removal by the time that the next step comes.
        game.frames_without_a_step(5);
        game.steps(1);
        let told: Vec<_> =
            game.take::<SenseMessage>().iter().map(|message| (message.observer, message.kind)).collect();
        let lost = SenseMessageKind::Lost { target: thief, at: vec3(0.0, 0.0, -5.0).into() };
        assert!(told.contains(&(guard, lost)), "{told:?}");
        assert!(
            told.contains(&(guard, SenseMessageKind::Forgotten { subject: Subject::Target(thief) })),
            "{told:?}"
        );
        let world = game.running().world();
        assert_eq!([world.observers().count(), world.targets().count()], [who, 1 - who]);
    }
}

#[test]
fn a_link_gives_the_meter_and_the_place() {
    let (game, [guard, thief]) = spotted();
    let link = game.running().link(guard, thief).unwrap();
    assert_eq!((link.meter, *link.at, link.in_sight), (1.0, vec3(0.0, 0.0, -5.0), true));
    assert_eq!(game.running().alertness(guard), Some(sneakpath::Alertness::Combat));
    assert_eq!(game.running().link(thief, guard), None);
}

#[test]
fn a_changed_target_keeps_its_id() {
    let mut game = Game::new(THREE_D);
    let thief = game.spawn(SneakTarget::player());
    game.steps(1);
    let id = game.running().target_id(thief).unwrap();
    let mut target = game.edit::<SneakTarget>(thief);
    (target.stance, target.exposure, target.light) = ("crouch".into(), 0.5, Some(0.25));
    game.steps(2);
    let shown = game.running().visibility(thief).unwrap();
    assert_eq!((shown.exposure, shown.light, game.running().target_id(thief)), (0.325, 0.25, Ok(id)));
}

#[test]
fn an_observer_that_changes_team_forgets_and_one_that_is_only_touched_does_not() {
    let (mut game, [guard, thief]) = spotted();
    game.entity(guard).insert(SneakObserver::new("guard"));
    game.steps(1);
    assert_eq!(game.take::<SenseMessage>(), []);
    game.edit::<SneakObserver>(guard).team = 0;
    game.steps(64);
    assert!(
        game.kept::<SenseMessage>()
            .iter()
            .any(|message| matches!(message.kind, SenseMessageKind::Lost { .. }))
    );
    assert_eq!((game.running().link(guard, thief), game.running().world().observers().count()), (None, 1));
}

#[test]
fn a_transform_of_nan_is_told_once_and_leaves_the_entity_where_it_was() {
    let (mut game, [guard, thief]) = spotted();
    for _ in 0..2 {
        game.edit::<Transform>(thief).translation.x = f32::NAN;
        game.steps(5);
        assert_eq!(game.kept::<SneakError>()[0].entity(), Some(thief));
        assert_says(&game.errors(), &["SneakTarget", "NaN", "fix:"]);
        assert_eq!(game.feet(thief), [0.0, 5.0, 0.0]);
        game.edit::<Transform>(thief).translation.x = 0.0;
        game.steps(1);
    }
    game.edit::<Transform>(guard).rotation = Quat::from_xyzw(0.0, 0.0, 0.0, 0.0);
    game.steps(5);
    assert_says(&game.errors(), &["SneakObserver", "a rotation of no length"]);
}

#[test]
fn falling_out_of_the_world_is_one_fault() {
    let (mut game, [_, thief]) = spotted();
    for step in 2..9 {
        game.edit::<Transform>(thief).translation.y = -1e6 * step as f32;
        game.steps(1);
    }
    assert_says(&game.errors(), &["a coordinate cannot be -2000000"]);
}

#[test]
fn unknown_names_are_told_with_the_nearest_and_may_be_put_right() {
    let mut game = Game::new(THREE_D);
    let guard = game.spawn(SneakObserver::new("gaurd"));
    game.steps(5);
    assert_says(&game.errors(), &["no profile named \"gaurd\"", "guard"]);
    assert!(game.running().observer_id(guard).is_err());
    game.edit::<SneakObserver>(guard).profile = "dog".into();
    let thief = game.spawn(SneakTarget::player().with_stance("crawl"));
    game.steps(5);
    assert_says(&game.errors(), &["no stance named \"crawl\""]);
    assert!(game.running().observer_id(guard).is_ok() && game.running().target_id(thief).is_err());

    // One that is already there keeps its profile, and still moves.
    game.entity(guard).insert((SneakObserver::new("cat"), Transform::from_xyz(1.0, 0.0, 0.0)));
    game.steps(1);
    assert_says(&game.errors(), &["no profile named \"cat\""]);
    assert_eq!(game.posture(guard).at, [1.0, 0.0, 0.0]);
}

#[test]
fn what_is_removed_through_the_runtime_loses_its_component() {
    let (mut game, [guard, thief]) = spotted();
    let ids = (game.running().observer_id(guard).unwrap(), game.running().target_id(thief).unwrap());
    game.running_mut().world_mut().remove_observer(ids.0).unwrap();
    game.running_mut().world_mut().remove_target(ids.1).unwrap();
    game.steps(2);
    assert!(!game.entity(guard).contains::<SneakObserver>() && !game.entity(thief).contains::<SneakTarget>());
}

#[test]
fn the_set_can_be_paused_or_run_in_another_schedule() {
    #[derive(Resource)]
    struct Paused;

    let pause = |app: &mut App| {
        _ = app.configure_sets(Update, SneakpathSystems.run_if(not(resource_exists::<Paused>)))
    };
    let mut game = Game::with_plugins((SneakpathPlugin::new(THREE_D).in_schedule(Update), pause));
    game.steps(32);
    game.frames_without_a_step(3);
    assert_eq!(game.running().world().time(), 0.5);
    game.insert_resource(Paused).update();
    assert_eq!((game.running().world().time(), game.kept::<SneakError>()), (0.5, &[][..]));
}
