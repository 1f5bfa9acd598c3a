//! Doors, floors and links; objects that come and go; saved characters.

use sneakpath::nav::*;

use crate::scenes::*;

#[test]
fn an_object_behind_a_locked_door_is_sought_only_once_it_is_unlocked() {
    let (mut map, mut terrain) = of_level(
        r#"wall = [{ rect = [10, 0, 10.4, 5] }, { rect = [10, 7, 10.4, 12] }]
        door = [{ name = "larder", rect = [10, 5, 10.4, 7], opened_by = ["player"] }]
        object = [{ name = "ham", at = [15, 6], meets.hunger = 1 }]"#,
    );
    let mut character = Character::new(&terrain, [5.0, 6.0, 0.0]);
    assert_eq!((character.walk(&terrain), character.steps.len()), (Decision::NothingLeft, 0));
    map.set_door(0, DoorState::Shut).unwrap();
    terrain.follow(&map).unwrap();
    assert_eq!(character.tour(&terrain), ["ham"]);
    assert!(character.steps.iter().any(|step| step.door == Some(0)));
}

#[test]
fn an_object_upstairs_is_reached_by_the_ladder() {
    let (_, terrain) = of_level(
        r#"floor = [{ name = "loft", elevation = 3, rect = [10, 0, 30, 12] }]
        link = [{ name = "up", kind = "ladder", from = [8.25, 6.25], to = { at = [11.25, 6.25], floor = "loft" }, duration = 4 }]
        object = [{ name = "apples", at = [20, 6], floor = "loft", meets.hunger = 0.5 }]"#,
    );
    let mut character = Character::new(&terrain, [20.0, 6.0, 0.0]);
    assert_eq!(character.tour(&terrain), ["apples"]);
    assert_eq!(character.steps.iter().filter(|step| step.link == Some(0)).count(), 1);
    assert_eq!(character.at[2], 3.0);
}

#[test]
fn a_slow_link_does_not_beat_a_short_walk() {
    let mut graph = tiles(6, 1);
    graph.steps.push(StepDef::new(0, 5));
    graph.steps[5].length = Some(50.0);
    let (terrain, _) = larder(&graph, &[(5, 0, 0.5)]);
    let mut character = Character::new(&terrain, at(0, 0));
    assert_eq!((character.tour(&terrain).len(), character.steps.len()), (1, 5));
}

#[test]
fn a_new_object_inherits_nothing_from_the_one_it_replaces() {
    let (mut terrain, ids) = larder(&tiles(21, 1), &[(8, 0, 0.9), (20, 0, 0.5)]);
    let mut character = Character::new(&terrain, at(10, 0));
    terrain.learn(&mut character.seeker, ids[0], &[], 0.0).unwrap();
    terrain.remove(ids[0]).unwrap();
    assert!(terrain.object(ids[0]).is_none() && terrain.remove(ids[0]).is_err());
    // 10 m to the one that is left, and half of the next 10.
    assert_eq!(terrain.expected_distance(&character.seeker, at(10, 0), 20.0, 0.0), Ok(15.0));
    terrain.add(Object::new("new", at(7, 0), FOOD, 0.9)).unwrap();
    assert_eq!(character.tour(&terrain), ["new", "1"]);
}

/// Two needs and two objects, in either order.
fn cafe(reversed: bool) -> Terrain {
    let mut needs = [NeedDef::new("thirst"), NeedDef::new(FOOD)];
    let mut objects = [Object::new("tap", at(0, 0), "thirst", 0.2), Object::new("bar", at(9, 0), FOOD, 0.5)];
    if reversed {
        needs.reverse();
        objects.reverse();
    }
    let mut terrain = Terrain::new(&NavMap::from_graph(&tiles(10, 1)).unwrap(), &needs).unwrap();
    objects.into_iter().for_each(|object| _ = terrain.add(object).unwrap());
    terrain
}

#[test]
fn version_1_of_a_saved_seeker_is_restored_by_name() {
    let terrain = cafe(false);
    let mut seeker = terrain.seeker();
    terrain.set_urgency(&mut seeker, "thirst", 0.0).unwrap();
    terrain.learn(&mut seeker, terrain.objects().nth(1).unwrap().0, &[FOOD], 2.0).unwrap();
    let fixture = include_bytes!("fixtures/seeker-v1.bin");
    assert_eq!(terrain.snapshot(&seeker).unwrap(), fixture);

    let other = cafe(true);
    let restored = other.restore(fixture).unwrap();
    // Hunger alone, and sure of the bar 4 m away.
    assert_eq!(other.expected_distance(&restored, at(5, 0), 100.0, 2.0), Ok(4.0));
    let newer = [&fixture[..8], &[2], &fixture[9..]].concat();
    assert!(other.restore(&newer).unwrap_err().message().contains("version 2"));
    for end in 0..fixture.len() {
        let mut flipped = fixture.to_vec();
        flipped[end] ^= 4;
        assert!(other.restore(&fixture[..end]).is_err() && other.restore(&flipped).is_err());
    }
}
