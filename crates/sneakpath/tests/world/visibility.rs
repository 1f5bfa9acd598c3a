//! Light, movement and exposure.

use sneakpath::*;

use crate::scenes::*;

fn light_on(scene: &mut Scene) -> f64 {
    scene.look().visibility.light
}

#[test]
fn visibility_has_three_parts_that_need_no_observer() {
    let mut scene = Scene::open("", AHEAD);
    scene.world.remove_observer(scene.guard).unwrap();
    scene.light(0.5);
    scene.stance("crouch");
    scene.world.change_target(scene.thief, |thief| thief.exposure = 0.8).unwrap();
    scene.walk([1.0, 0.0], 0.5);
    let found = scene.world.visibility(scene.thief).unwrap();
    assert_near(found.light, 0.5);
    assert_near(found.motion, 1.0 / 5.0);
    assert_near(found.exposure, 0.8 * 0.65);
    assert_near(found.value(), 0.52 * 0.5 * (1.0 - 0.25 * 0.8));
}

#[test]
fn a_shape_weighs_light_and_motion_by_its_sensitivities() {
    let mut scene = Scene::open(
        "shape = [{ cone = [90, 90], range = 10, detect = 2, light = 0.5, motion = 0.25 }]",
        AHEAD,
    );
    scene.light(0.2);
    assert_near(scene.rate(), 0.6 * 0.75 / 2.0);
}

#[test]
fn a_stimulus_below_the_faintest_is_not_seen() {
    for (light, seen) in [(0.19, false), (0.21, true)] {
        let mut scene = Scene::open("faintest = 0.2", AHEAD);
        scene.light(light);
        assert_eq!(scene.sees(), seen);
    }
}

#[test]
fn a_lamp_adds_to_the_ambient_light_until_it_is_switched_off() {
    // 5 m from the thief's feet, which is half its range.
    let lamp = "ambient = 0.1\nlight = [{ name = 'lamp', at = [9, 0], height = 3, range = 10 }]";
    let mut scene = Scene::in_yard(lamp, "", AHEAD);
    assert_near(light_on(&mut scene), 0.6);
    scene.world.set_light(0, false).unwrap();
    assert_eq!(scene.world.light(0), Some(false));
    assert_near(light_on(&mut scene), 0.1);
    assert_near(scene.rate(), 0.05);
}

#[test]
fn a_shut_door_casts_a_shadow() {
    let tables = "ambient = 0\nlight = [{ name = 'lamp', at = [9, 0], height = 3, range = 10 }]
        door = [{ name = 'door', rect = [6, -1, 6.1, 1] }]";
    let mut scene = Scene::in_yard(tables, "", AHEAD);
    assert_near(light_on(&mut scene), 0.0);
    scene.world.set_door(0, true, None).unwrap();
    assert_near(light_on(&mut scene), 0.5);
}

#[test]
fn a_spot_lamp_lights_only_its_beam() {
    for (direction, light) in [(180, 0.5), (90, 0.0)] {
        let beam = format!("angle = 40, direction = {direction}, pitch = -37");
        let lamp = format!(
            "ambient = 0\nlight = [{{ name = 'spot', at = [9, 0], height = 3, range = 10, {beam} }}]"
        );
        assert_near(light_on(&mut Scene::in_yard(&lamp, "", AHEAD)), light);
    }
}

const FLASHLIGHT: &str = "flashlight = { angle = 30, range = 20, brightness = 0.8 }";

#[test]
fn a_flashlight_comes_on_in_a_search_unless_the_game_switches_it() {
    let mut scene = Scene::in_yard("ambient = 0", FLASHLIGHT, AHEAD);
    assert_near(light_on(&mut scene), 0.0);
    scene.alert(Alertness::Searching);
    assert_eq!(scene.world.flashlight(scene.guard), Some(true));
    assert_near(light_on(&mut scene), 0.8 * 0.75);
    scene.world.set_flashlight(scene.guard, Some(false)).unwrap();
    assert_near(light_on(&mut scene), 0.0);
}

#[test]
fn a_flashlight_shows_its_target_to_others_and_is_stopped_by_walls() {
    let wall = "ambient = 0\nwall = [{ rect = [2, -1, 3, 1] }]";
    for (tables, at, rate) in
        [("ambient = 0", AHEAD, 0.3), ("ambient = 0", bearing(16.0, 5.0), 0.0), (wall, AHEAD, 0.0)]
    {
        let mut scene = Scene::in_yard(tables, FLASHLIGHT, at);
        scene.world.set_flashlight(scene.guard, Some(true)).unwrap();
        scene.guard = scene.world.add_observer(Observer::new("plain", [10.0, 0.0, 0.0], 180.0)).unwrap();
        assert_near(scene.rate(), rate);
    }
}
