//! Saving, and finding the entities again.

use bevy::prelude::*;
use bevy_sneakpath::*;

use crate::game::*;

/// The sentry has spotted the thief, and a tilted camera looks on.
fn alarm() -> (Game, Entity) {
    let mut game = Game::with_level(THREE_D, YARD, Conduct::Mover);
    let thief =
        game.spawn((SneakTarget::player(), SaveKey::new("thief"), Transform::from_xyz(12.0, 0.0, -8.0)));
    let tilted = Transform::from_xyz(13.0, 0.0, -1.0).looking_to(vec3(0.0, 0.2, -1.0), Vec3::Y);
    game.spawn((SneakObserver::new("camera"), SaveKey::new("camera"), tilted));
    game.steps(128);
    (game, thief)
}

/// The thief slips past. Gives every message, with keys for entities, and where everyone ends up.
fn carry_on(game: &mut Game, thief: Entity) -> String {
    let _ = (game.take::<SenseMessage>(), game.take::<GuardMessage>());
    for _ in 0..400 {
        game.edit::<Transform>(thief).translation += vec3(-0.028, 0.0, 0.005);
        game.update();
    }
    let mut told = format!("{:?} {:?}", game.kept::<SenseMessage>(), game.kept::<GuardMessage>());
    let mut all = game.world_mut().query::<(Entity, AnyOf<(&SaveKey, &LevelGuard)>, &Transform)>();
    let mut ends = Vec::new();
    for (entity, key, transform) in all.iter(game.world()) {
        told = told.replace(&format!(" {entity:?}"), &format!(" {key:?}"));
        told = told.replace(&format!("({entity:?})"), &format!("({key:?})"));
        let facing = (transform.forward() * 1000.0).round().as_ivec3();
        ends.push(format!("{key:?} {:?} {facing}", transform.translation));
    }
    ends.sort();
    format!("{told} {ends:?}")
}

#[test]
fn a_new_app_with_other_entities_carries_on_exactly() {
    let (mut first, thief) = alarm();
    let saved = Sneakpath::snapshot(first.world_mut()).unwrap();
    let expected = carry_on(&mut first, thief);
    assert!(["Heard", "Lost", "Said"].iter().all(|kind| expected.contains(kind)), "{expected}");

    let mut second = Game::with_level(THREE_D, YARD, Conduct::Mover);
    second.world_mut().spawn_batch([Transform::IDENTITY; 7]).for_each(drop);
    let thief = second.spawn((SneakTarget::player().with_stance("crouch"), SaveKey::new("thief")));
    second.steps(10);
    let spawned = Sneakpath::restore(second.world_mut(), &saved).unwrap();
    assert_eq!(
        spawned.iter().map(|&entity| &second.get::<SaveKey>(entity).0).collect::<Vec<_>>(),
        ["camera"]
    );
    assert_eq!(second.get::<SneakObserver>(spawned[0]).profile, "camera");
    assert_eq!(second.get::<SneakTarget>(thief).stance, "walk");
    assert_eq!(carry_on(&mut second, thief), expected);
}

#[test]
fn a_guard_comes_back_from_being_a_body_or_despawned_and_goes_again() {
    let (mut game, _) = alarm();
    let sentry = game.running().guard("sentry").unwrap();
    let alive = Sneakpath::snapshot(game.world_mut()).unwrap();
    TakeDown(sentry).apply(game.world_mut());
    let down = Sneakpath::snapshot(game.world_mut()).unwrap();
    let roles = |game: &mut Game, entity| {
        let entity = game.entity(entity);
        [
            entity.contains::<SneakObserver>(),
            entity.contains::<SneakIntent>(),
            entity.contains::<SneakTarget>(),
        ]
    };
    assert_eq!(Sneakpath::restore(game.world_mut(), &alive), Ok(vec![]));
    assert_eq!(roles(&mut game, sentry), [true, true, false]);
    assert_eq!(Sneakpath::restore(game.world_mut(), &down), Ok(vec![]));
    assert_eq!(roles(&mut game, sentry), [false, false, true]);

    // What it was owed as it fell is in the snapshot, and still names it.
    game.take::<SenseMessage>();
    game.steps(1);
    let is_owed =
        |m: &SenseMessage| m.observer == sentry && matches!(m.kind, SenseMessageKind::Forgotten { .. });
    assert!(game.kept().iter().any(is_owed));

    game.entity(sentry).despawn();
    let gone = Sneakpath::snapshot(game.world_mut()).unwrap();
    let back = Sneakpath::restore(game.world_mut(), &alive).unwrap();
    assert_eq!(
        (game.get::<LevelGuard>(back[0]).name(), game.running().guard("sentry")),
        ("sentry", Some(back[0]))
    );
    Sneakpath::restore(game.world_mut(), &gone).unwrap();
    assert!(game.world().get_entity(back[0]).is_err());
}

#[test]
fn what_was_not_saved_joins_afresh() {
    let (mut game, _) = alarm();
    let saved = Sneakpath::snapshot(game.world_mut()).unwrap();
    let late = game.spawn((SneakTarget::new(TargetKind::Object), Transform::from_xyz(1.0, 0.0, -1.0)));
    game.steps(1);
    Sneakpath::restore(game.world_mut(), &saved).unwrap();
    assert!(game.running().target_id(late).is_err());
    game.steps(1);
    assert_eq!(game.feet(late), [1.0, 1.0, 0.0]);
}

#[test]
fn missing_and_repeated_keys_are_refused() {
    let (mut game, _) = alarm();
    let other = game.spawn(SneakTarget::player());
    let error = Sneakpath::snapshot(game.world_mut()).unwrap_err();
    assert!(error.entity() == Some(other) && error.to_string().contains("give it a SaveKey"), "{error}");
    game.entity(other).insert(SaveKey::new("thief"));
    assert_says(&[Sneakpath::snapshot(game.world_mut()).unwrap_err().to_string()], &["\"thief\" is also"]);
}

#[test]
fn a_bad_snapshot_changes_nothing() {
    let (mut game, _) = alarm();
    let saved = Sneakpath::snapshot(game.world_mut()).unwrap();
    let changed = |at: usize| {
        let mut bytes = saved.clone();
        bytes[at] = bytes[at].wrapping_add(1);
        bytes
    };
    let mut elsewhere = Game::with_level(THREE_D, &YARD.replace("sentry", "porter"), Conduct::Mover);
    let bad = [
        (Vec::new(), "not a snapshot"),
        (game.running().world().snapshot(), "not a snapshot"),
        (saved[..10].to_vec(), "cut off"),
        (saved[..saved.len() - 1].to_vec(), "cut off"),
        (changed(saved.len() - 5), "damaged"),
        (changed(8), "version 2, and this plugin reads up to 1"),
        (Sneakpath::snapshot(elsewhere.world_mut()).unwrap(), "another level"),
    ];
    for (bytes, part) in bad {
        assert_says(&[Sneakpath::restore(game.world_mut(), &bytes).unwrap_err().to_string()], &[part]);
        assert_eq!(Sneakpath::snapshot(game.world_mut()).unwrap(), saved);
    }
}

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/plugin/fixtures");

fn stored_yard() -> Game {
    let level = std::fs::read_to_string(format!("{FIXTURES}/yard-v1.toml")).unwrap();
    Game::with_level(THREE_D, &level, Conduct::Mover)
}

#[test]
#[ignore = "run once for each new version of the snapshot, to store a fixture of it"]
fn store_a_snapshot() {
    let mut game = stored_yard();
    let thief = SneakTarget::player().with_stance("crouch");
    game.spawn((thief, SaveKey::new("thief"), Transform::from_xyz(1.0, 0.0, -2.0)));
    let camera = SneakObserver::new("camera").with_team(3);
    game.spawn((camera, SaveKey::new("camera"), Transform::from_xyz(13.0, 0.0, -1.0)));
    game.steps(128);
    TakeDown(game.running().guard("porter").unwrap()).apply(game.world_mut());
    let saved = Sneakpath::snapshot(game.world_mut()).unwrap();
    let path = format!("{FIXTURES}/snapshot-v{}.bin", saved[8]);
    assert!(!std::fs::exists(&path).unwrap(), "a released version's fixture must not change");
    std::fs::write(path, saved).unwrap();
}

#[test]
fn a_version_1_snapshot_still_opens() {
    let mut game = stored_yard();
    let [sentry, porter] = ["sentry", "porter"].map(|name| game.running().guard(name).unwrap());
    let saved = std::fs::read(format!("{FIXTURES}/snapshot-v1.bin")).unwrap();
    let [camera, thief] = Sneakpath::restore(game.world_mut(), &saved).unwrap()[..] else { panic!() };
    assert_eq!([camera, thief].map(|entity| &*game.get::<SaveKey>(entity).0), ["camera", "thief"]);
    assert_eq!(*game.get::<SneakObserver>(camera), SneakObserver::new("camera").with_team(3));
    assert_eq!(game.get::<SneakTarget>(thief).stance, "crouch");
    assert_eq!(game.get::<Transform>(thief).translation, vec3(1.0, 0.0, -2.0));
    assert_eq!(game.get::<SneakTarget>(porter).kind, TargetKind::Object);
    // 2 s at 1.5 m/s from x = 4, and then half a second more.
    assert_near(game.posture(sentry).at, [7.0, 8.0, 0.0]);
    game.steps(32);
    assert_near(game.posture(sentry).at, [7.75, 8.0, 0.0]);
}
