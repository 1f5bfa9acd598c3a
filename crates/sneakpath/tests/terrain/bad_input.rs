//! Mistakes in code and in level files.

use std::fmt::Debug;

use sneakpath::nav::*;
use sneakpath::{Error, Level};

use crate::scenes::*;

#[track_caller]
fn assert_refused<T: Debug>(result: Result<T, Error>, phrases: &[&str]) {
    let said = result.unwrap_err().to_string();
    assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{said}");
}

#[test]
fn bad_objects_are_refused_and_leave_nothing_behind() {
    let (mut terrain, _) = larder(&tiles(3, 1), &[(0, 0, 0.5)]);
    for chance in [-0.1, 1.5, f64::NAN, f64::INFINITY] {
        assert_refused(
            terrain.add(Object::new("pie", at(1, 0), FOOD, chance)),
            &["\"pie\"", "probability", "0 to 1"],
        );
    }
    assert_refused(terrain.add(Object::new("pie", at(1, 0), "hungre", 0.5)), &["did you mean `hunger`?"]);
    assert_refused(terrain.add(Object::new("0", at(1, 0), FOOD, 0.5)), &["already"]);
    let mut pie = Object::new("pie", at(1, 0), FOOD, 0.5);
    pie.signal = Signal::Room;
    assert_refused(terrain.add(pie), &["no area"]);
    assert_eq!(terrain.objects().count(), 1);
}

#[test]
fn bad_questions_are_refused() {
    let (_, mut terrain) = of_level(
        "wall = [{ rect = [10, 4, 14, 8] }]\nobject = [{ name = \"pie\", at = [3, 3], meets.hunger = 1 }]",
    );
    let (mut seeker, pie) = (terrain.seeker(), terrain.objects().next().unwrap().0);
    assert_refused(terrain.decide(&mut seeker, [12.0, 6.0, 0.0], 0.0), &["[12, 6]", "in a wall"]);
    assert_refused(terrain.decide(&mut seeker, [f64::NAN, 6.0, 0.0], 0.0), &["coordinate"]);
    assert_refused(terrain.decide(&mut seeker, [2.0, 2.0, 0.0], f64::NAN), &["time"]);
    assert_refused(terrain.set_urgency(&mut seeker, "Hunger", 1.0), &["did you mean `hunger`?"]);
    assert_refused(terrain.set_urgency(&mut seeker, FOOD, -1.0), &["urgency"]);
    assert_refused(terrain.learn(&mut seeker, pie, &["thirst"], 0.0), &["no need named \"thirst\""]);
    assert_eq!(seeker, terrain.seeker());

    let other = NavMap::from_graph(&tiles(2, 2)).unwrap();
    assert_refused(terrain.follow(&other), &["not the terrain's map"]);
    assert_refused(Terrain::new(&other, &[]).unwrap().decide(&mut seeker, at(0, 0), 0.0), &["other needs"]);
    assert_refused(Terrain::new(&other, &[NeedDef::new(FOOD), NeedDef::new(FOOD)]), &["two needs"]);
}

#[test]
fn a_mistake_in_a_level_is_shown_on_its_line() {
    let good = "wall = [{ rect = [10, 4, 14, 8] }]\n[[object]]\nname = \"pie\"\nat = [3, 3]\nrestock = 60\n\
                signal = \"room\"\n[object.meets]\nhunger = 0.5\n";
    for (right, wrong, phrases) in [
        ("0.5", "60", ["line 13", "0.6 for 60%"]),
        ("0.5", "nan", ["line 13", "NaN"]),
        ("0.5", "0.5\nanger = 1", ["line 14", "did you mean `hunger`?"]),
        ("hunger = 0.5", "", ["line 12", "meets no need"]),
        ("[object.meets]\nhunger = 0.5", "meets = \"hunger\"", ["line 12", "{ hunger = 0.6 }"]),
        ("[3, 3]", "[12, 6]", ["line 9", "\"pie\" is inside wall 1"]),
        ("[3, 3]", "[40, 6]", ["line 9", "outside the bounds"]),
        ("60", "0", ["line 10", "0.001 to"]),
        ("room", "rooms", ["line 11", "did you mean `room`?"]),
    ] {
        assert_refused(Level::from_toml(&level_text(&good.replace(right, wrong))), &phrases);
    }
}
