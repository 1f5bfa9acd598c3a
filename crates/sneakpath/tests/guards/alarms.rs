//! How detection spreads, and how it is stopped.

use sneakpath::guards::{Call, GuardEventKind, Stage};
use sneakpath::{Sound, SoundKind};

use crate::scenes::*;

/// Ann faces the player. Bob is round a wall, and is `east` m from its west end.
fn spotted(east: f64, bob: &str) -> Scene {
    let wall = "wall = [{ rect = [12, 0, 12.5, 17] }]\n";
    let bob = post("bob", [east, 15.0], 0.0).replace("'guard'", &format!("'{bob}'"));
    let mut scene = Scene::new(&(wall.to_owned() + &post("ann", [10.0, 12.0], 180.0) + &bob));
    scene.player([7.0, 12.0]);
    scene.until(2.0, |scene| scene.stage("ann") == Stage::Combat);
    scene
}

#[test]
fn a_shout_reaches_those_in_earshot_after_its_delay() {
    let mut scene = spotted(16.0, "guard");
    scene.run(0.5);
    assert_eq!(scene.stage("bob"), Stage::Unaware);
    scene.until(1.2, |scene| scene.stage("bob") == Stage::Combat);
}

#[test]
fn silencing_the_guard_in_time_stops_the_alarm() {
    let mut scene = spotted(16.0, "guard");
    scene.run(0.5);
    scene.guards.take_down(scene.id("ann")).unwrap();
    scene.run(20.0);
    assert_eq!(scene.stages("bob"), []);
}

#[test]
fn the_radio_reaches_further_but_later() {
    let mut scene = spotted(38.0, "guard");
    scene.run(3.5);
    assert_eq!(scene.stage("bob"), Stage::Unaware);
    scene.until(1.2, |scene| scene.stage("bob") == Stage::Combat);
}

#[test]
fn gunfire_tells_at_once() {
    let mut scene = spotted(38.0, "guard");
    scene.guards.fire(scene.id("ann")).unwrap();
    scene.until(0.5, |scene| scene.stage("bob") == Stage::Combat);
}

#[test]
fn a_camera_calls_the_guards_and_stays_on_its_wall() {
    let camera = post("eye", [10.0, 12.0], 180.0).replace("'guard'", "'camera'");
    let mut scene = Scene::new(&(camera + &post("bob", [38.0, 3.0], 0.0)));
    scene.player([4.0, 12.0]);
    scene.until(20.0, |scene| flat(scene.at("bob"), [4.0, 12.0]) < 20.0);
    assert_eq!(scene.at("eye"), [10.0, 12.0, 0.0]);
}

#[test]
fn guards_who_hear_one_shot_together_raise_one_alarm() {
    let mut scene = Scene::new(
        &[("ann", 8.0), ("bob", 10.0), ("cy", 12.0)].map(|(name, y)| post(name, [8.0, y], 0.0)).concat(),
    );
    scene.guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [30.0, 10.0, 1.0], 60.0)).unwrap();
    scene.run(6.0);
    let calls = scene
        .events
        .iter()
        .filter_map(|event| if let GuardEventKind::Called { by } = event.kind { Some(by) } else { None });
    assert_eq!(calls.collect::<Vec<_>>(), [Call::Shout, Call::Radio]);
}
