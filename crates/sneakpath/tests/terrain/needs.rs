//! Several needs, and objects that restock.

use sneakpath::nav::*;

use crate::scenes::*;

/// A tap that seldom works 10 m to the west, and a well-stocked fridge 10 m to the east.
fn tap_and_fridge() -> (Terrain, [ObjectId; 2]) {
    let map = NavMap::from_graph(&tiles(21, 1)).unwrap();
    let mut terrain = Terrain::new(&map, &[NeedDef::new("thirst"), NeedDef::new(FOOD)]).unwrap();
    let objects = [Object::new("tap", at(0, 0), "thirst", 0.2), Object::new("fridge", at(20, 0), FOOD, 0.9)];
    let ids = objects.map(|object| terrain.add(object).unwrap());
    (terrain, ids)
}

#[test]
fn a_poor_chance_wins_once_its_need_is_urgent_enough() {
    let (terrain, [tap, fridge]) = tap_and_fridge();
    // They pull equally at 0.9 / 0.2 = 4.5.
    for (thirst, first) in [(4.4, fridge), (4.6, tap)] {
        let mut character = Character::new(&terrain, at(10, 0));
        terrain.set_urgency(&mut character.seeker, "thirst", thirst).unwrap();
        assert_eq!(character.walk(&terrain), Decision::Arrived(first));
    }
}

#[test]
fn needs_are_met_in_turn_until_the_character_is_content() {
    let (terrain, [tap, fridge]) = tap_and_fridge();
    let mut character = Character::new(&terrain, at(10, 0));
    for (object, need) in [(fridge, FOOD), (tap, "thirst")] {
        assert_eq!(character.walk(&terrain), Decision::Arrived(object));
        terrain.learn(&mut character.seeker, object, &[need], character.time).unwrap();
        terrain.set_urgency(&mut character.seeker, need, 0.0).unwrap();
    }
    assert_eq!(character.walk(&terrain), Decision::Content);
}

fn restocking(objects: &[(usize, f64)], restock: f64) -> (Terrain, Vec<ObjectId>) {
    let (mut terrain, _) = larder(&tiles(41, 1), &[]);
    let add = |&(x, chance): &(usize, f64)| {
        let mut object = Object::new(format!("x{x}"), at(x, 0), FOOD, chance);
        object.restock = Some(restock);
        terrain.add(object).unwrap()
    };
    let ids = objects.iter().map(add).collect();
    (terrain, ids)
}

#[test]
fn beliefs_drift_back_from_either_side() {
    let (terrain, ids) = restocking(&[(0, 0.5)], 100.0);
    for (met, beliefs) in [(&[][..], [0.0, 0.125, 0.5, 0.5]), (&[FOOD], [1.0, 0.875, 0.5, 0.5])] {
        let mut seeker = terrain.seeker();
        terrain.learn(&mut seeker, ids[0], met, 10.0).unwrap();
        assert_eq!(
            [10.0, 35.0, 110.0, 1e6].map(|time| terrain.belief(&seeker, ids[0], FOOD, time).unwrap()),
            beliefs
        );
    }
}

#[test]
fn a_character_goes_back_once_an_object_has_had_time_to_restock() {
    let (terrain, ids) = restocking(&[(18, 0.8), (40, 0.3)], 1000.0);
    for (time, first) in [(1.0, ids[1]), (1000.0, ids[0])] {
        let mut character = Character { time, ..Character::new(&terrain, at(20, 0)) };
        terrain.learn(&mut character.seeker, ids[0], &[], 0.0).unwrap();
        assert_eq!(character.walk(&terrain), Decision::Arrived(first));
    }
}

#[test]
fn two_objects_that_restock_at_once_do_not_hold_a_character_for_ever() {
    let (terrain, _) = restocking(&[(0, 0.9), (2, 0.9), (40, 0.1)], 1.0);
    let mut character = Character::new(&terrain, at(0, 0));
    let mut tried = character.tour(&terrain);
    tried.sort();
    assert_eq!(tried, ["x0", "x0", "x2", "x2", "x40"]);
    // The next search tries them afresh.
    assert!(character.tour(&terrain).contains(&"x0".to_owned()));
}
