//! What an engine's adapter needs beyond the world itself.

use sneakpath::{Level, LightDef, Observer, ObserverId, Profiles, Target, TargetId, World};

#[test]
fn an_id_survives_as_a_number_and_zero_names_nothing() {
    let mut world = World::without_level(Profiles::default());
    let guard = world.add_observer(Observer::new("guard", [0.0; 3], 0.0)).unwrap();
    let first = world.add_target(Target::at([0.0; 3])).unwrap();
    world.remove_target(first).unwrap();
    let second = world.add_target(Target::at([1.0, 0.0, 0.0])).unwrap();
    assert_eq!(ObserverId::from_bits(guard.to_bits()), guard);
    assert_eq!(TargetId::from_bits(second.to_bits()), second);
    for bits in [0, first.to_bits(), u64::MAX] {
        assert!(world.target(TargetId::from_bits(bits)).is_none());
    }
    assert!(world.posture(ObserverId::from_bits(0)).is_none());
}

#[test]
fn a_host_can_add_its_own_shadows_to_a_level() {
    let level = Level::from_toml(
        r#"
        version = 1
        bounds = [0, 0, 20, 10]
        ambient = 0.1
        player = { start = [1, 1] }
        goal = { at = [19, 1] }
        door = [{ name = "gate", rect = [10, 4, 10.2, 6] }]
        light = [{ name = "lamp", at = [8, 5], height = 3, range = 10 }]
        "#,
    )
    .unwrap();
    let (from, to) = ([8.0, 5.0, 1.0], [12.0, 5.0, 1.0]);
    assert!(!level.is_clear(from, to, |_| false));
    assert!(level.is_clear(from, to, |door| door == 0));
    assert!(!level.is_clear(from, [f64::NAN; 3], |_| true));

    // The feet are 5 m from the bulb, which is half its range.
    let feet = [4.0, 5.0, 0.0];
    assert_eq!(level.light_at(feet, |_| true, |_, _| true), 0.6);
    assert_eq!(level.light_at(feet, |_| true, |_, _| false), 0.1);
    assert_eq!(level.light_at(feet, |_| false, |_, _| true), 0.1);
    let mut lamp = LightDef::new("lamp", [8.0, 5.0], 10.0);
    lamp.height = 3.0;
    assert_eq!(lamp.light_at(feet), 0.5);
}
