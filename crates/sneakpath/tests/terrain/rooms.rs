//! Area attractors, and objects that are heard only in their rooms.

use sneakpath::nav::*;
use sneakpath::{AreaDef, Areas, AreasDef, Shape};

use crate::scenes::*;

/// A hall along the south, with a room at either end of it and doorways at x = 5 and x = 25.
const HOUSE: &str = r#"
wall = [
  { rect = [0, 5, 4.4, 5.4] }, { rect = [5.6, 5, 24.4, 5.4] }, { rect = [25.6, 5, 30, 5.4] },
  { rect = [14.8, 5, 15.2, 12] },
]
[[object]]
name = "kitchen"
at = [7, 9]
meets.hunger = 0.8
signal = "entrances"
[[object]]
name = "study"
at = [22, 9]
meets.hunger = 0.3
signal = "entrances"
"#;
const HALL: [f64; 3] = [15.0, 2.0, 0.0];

fn cake(x: f64) -> String {
    format!("[[object]]\nname = \"cake\"\nat = [{x}, 11]\nmeets.hunger = 1\nsignal = \"room\"")
}

#[test]
fn if_the_object_is_in_the_likeliest_room_the_character_goes_straight_to_it() {
    let (_, terrain) = of_level(&(HOUSE.to_owned() + &cake(13.0)));
    let ids: Vec<_> = terrain.objects().map(|(id, _)| id).collect();
    let mut character = Character::new(&terrain, HALL);
    assert_eq!(character.walk(&terrain), Decision::Entered(ids[0]));
    let [x, y, _] = character.at;
    assert!((x - 5.0).abs() < 1.0 && (y - 5.2).abs() < 1.0, "not at the entrance: {x}, {y}");
    character.steps.clear();
    assert_eq!(character.walk(&terrain), Decision::Arrived(ids[2]));
    // 8 m east and 6 m north, in steps of half a metre that may be diagonal.
    assert!(character.steps.len() <= 17, "{}", character.steps.len());
}

#[test]
fn if_it_is_not_there_the_character_turns_at_the_door_and_tries_the_next_room() {
    let (_, terrain) = of_level(&(HOUSE.to_owned() + &cake(17.0)));
    let mut character = Character::new(&terrain, HALL);
    assert_eq!(character.tour(&terrain), ["kitchen", "study", "cake"]);
    assert!(character.steps.iter().all(|step| step.at[0] > 15.0 || step.at[1] < 6.0));
    let kitchen = terrain.objects().next().unwrap().0;
    assert_eq!(terrain.belief(&character.seeker, kitchen, FOOD, character.time), Ok(0.0));
}

#[test]
fn an_object_is_not_heard_outside_its_room() {
    let walls = HOUSE.split("[[object]]").next().unwrap();
    let (_, terrain) = of_level(&(walls.to_owned() + &cake(13.0)));
    assert_eq!(terrain.expected_distance(&terrain.seeker(), [5.0, 4.0, 0.0], 100.0, 0.0), Ok(100.0));
    assert_eq!(Character::new(&terrain, [5.0, 4.0, 0.0]).walk(&terrain), Decision::NothingLeft);
    assert_eq!(Character::new(&terrain, [5.0, 7.0, 0.0]).tour(&terrain), ["cake"]);
}

#[test]
fn on_a_games_own_areas_a_sure_thing_in_the_room_beats_the_next_door() {
    let area = |name, x0, x1| AreaDef::new(name, Shape::Rect([x0, -1.0, x1, 1.0]), [0.0, 3.0]);
    let areas = vec![area("pantry", -0.5, 1.5), area("kitchen", 1.5, 20.5)];
    let mut graph = tiles(21, 1);
    graph.areas = Some(Areas::new(AreasDef::new(areas, Vec::new())).unwrap());
    let (mut terrain, _) = larder(&graph, &[]);
    for (name, x, chance, signal) in [("pantry", 0, 0.9, Signal::Entrances), ("cake", 20, 1.0, Signal::Room)]
    {
        let mut object = Object::new(name, at(x, 0), FOOD, chance);
        object.signal = signal;
        terrain.add(object).unwrap();
    }
    assert_eq!(Character::new(&terrain, at(3, 0)).tour(&terrain), ["cake", "pantry"]);
}
