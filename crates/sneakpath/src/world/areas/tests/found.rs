//! Areas found from a level's geometry, painted, and corrected.

use super::*;
use crate::{Error, Level};

fn read(tables: &str) -> Result<Level, Error> {
    let top =
        "version = 1\nbounds = [-10, -20, 10, 20]\nplayer = { start = [-9, -19] }\ngoal = { at = [-9, -18] }";
    Level::from_toml(&format!("{top}\n{tables}"))
}

/// Also checks that the file reads back the same, and that a host could have given these areas.
fn found(tables: &str) -> Areas {
    let level = read(tables).unwrap();
    assert_eq!(Level::from_toml(&level.def().to_toml()).unwrap().def(), level.def());
    Areas::new(level.areas().def().clone()).unwrap();
    level.areas().clone()
}

/// A wall along x = 0 with a gap from y = 3 to 4.
const GAP: &str = "wall = [{ rect = [-0.1, -20, 0.1, 3] }, { rect = [-0.1, 4, 0.1, 20] }]";
const WEST: [f64; 3] = [-2.0, 3.5, 1.0];
const EAST: [f64; 3] = [3.0, 3.5, 1.0];

#[test]
fn a_door_with_a_way_round_is_still_a_choke() {
    let areas = found(
        r#"wall = [{ rect = [-0.001, -20, 0.001, -3.828] }, { rect = [-0.001, -2.828, 0.001, 9.95] }]
        door = [{ name = "side", rect = [-0.001, -3.828, 0.001, -2.828] }]"#,
    );
    let (source, listener) = ([-1.0, 0.0, 1.0], [1.0, 0.0, 1.0]);
    assert_eq!(hear(&areas, source, listener, 10.0, &[false]), None);
    assert_arrives(hear(&areas, source, listener, 10.0, &[true]), 4.0 * ONE_DB + 2.0, [0.0, -2.828, 1.0]);
}

#[test]
fn doors_and_windows_cost_what_the_level_says() {
    let door = found(&format!("{GAP}\ndoor = [{{ name = 'a', rect = [-0.1, 3.02, 0.1, 4], loss = 20 }}]"));
    assert_eq!((door.areas().len(), door.chokes().len(), door.chokes()[0].walkable), (2, 1, true));
    assert_arrives(hear(&door, WEST, EAST, 50.0, &[false]), 32.0, [0.0, 3.5, 1.0]);
    let window = found(&format!("{GAP}\nwindow = [{{ rect = [-0.1, 3, 0.1, 4], sill = 1, height = 1 }}]"));
    assert_eq!((window.chokes()[0].heights, window.chokes()[0].walkable), ([1.0, 2.0], false));
    assert_arrives(hear(&window, WEST, EAST, 50.0, &[]), 3.0 * SIX_DB + 2.0, [0.0, 3.5, 1.0]);
}

#[test]
fn only_tall_walls_that_block_sound_stop_it() {
    let across = |walls: &str| {
        let areas = found(&format!("wall = [{}]", walls.replace("R", "rect = [0, -20, 1, 20]")));
        hear(&areas, WEST, EAST, 99.0, &[]).map(|arrival| arrival.distance.round())
    };
    assert_eq!(across("{ R, height = 1.2 }"), Some(5.0));
    assert_eq!(across("{ R, blocks = ['movement', 'sight'] }"), Some(5.0));
    assert_eq!(across("{ R, base = 2, height = 5 }"), Some(5.0));
    assert_eq!(across("{ R, height = 2.5 }"), None);
    assert_eq!(across("{ R, height = 1 }, { R, base = 1, height = 1.5 }"), None);
}

#[test]
fn walls_that_only_touch_let_nothing_through() {
    for walls in [
        "{ rect = [-1, -20, 0, 0] }, { rect = [0, 0, 1, 20] }",
        // The second's tip is on the first's slanted face, as nearly as decimals allow.
        "{ polygon = [[-1, -20], [1, -20], [1, 0], [-0.3, 0.7]] }, { polygon = [[0.566667, 0.233334], [1, 20], [0, 20]] }",
    ] {
        assert_eq!(hear(&found(&format!("wall = [{walls}]")), WEST, EAST, 99.0, &[]), None, "{walls}");
    }
}

#[test]
fn floors_are_joined_at_open_edges_and_by_links() {
    let balcony = found("floor = [{ name = 'balcony', elevation = 3, rect = [0, -20, 10, 20] }]");
    let names: Vec<&str> = balcony.areas().iter().map(|area| area.name.as_str()).collect();
    assert_eq!(names, ["ground 1", "ground 2", "balcony 1"]);
    assert_eq!(balcony.chokes().iter().map(|choke| choke.walkable).collect::<Vec<_>>(), [true, false]);
    for x in [-4.0, 4.0] {
        assert_arrives(hear(&balcony, [x, 0.0, 0.0], [6.0, 0.0, 3.0], 30.0, &[]), 11.0, [0.0, 0.0, 3.0]);
        assert_arrives(hear(&balcony, [6.0, 0.0, 3.0], [x, 0.0, 0.0], 30.0, &[]), 11.0, [0.0, 0.0, 3.0]);
    }

    let upstairs = "floor = [{ name = 'up', elevation = 3 }]";
    assert_eq!(hear(&found(upstairs), [0.0; 3], [0.0, 0.0, 3.0], 99.0, &[]), None);
    let stairs = "link = [{ name = 's', kind = 'stairs', from = [2, 0], to = { at = [6, 0], floor = 'up' }, duration = 3 }]";
    let house = found(&format!("{upstairs}\n{stairs}"));
    assert_eq!(house.chokes()[0].link, Some(0));
    assert_arrives(hear(&house, [0.0; 3], [0.0, 0.0, 3.0], 99.0, &[]), 13.0, [6.0, 0.0, 3.0]);
}

#[test]
fn a_roof_inside_its_walls_is_open_to_the_yard_and_the_room_under_it_is_not() {
    let areas = found(
        "floor = [{ name = 'roof', elevation = 3, rect = [0.3, 0.3, 7.7, 7.7] }]
        wall = [{ rect = [0, 0, 8, 0.3], height = 3 }, { rect = [0, 7.7, 8, 8], height = 3 },
                { rect = [0, 0, 0.3, 8], height = 3 }, { rect = [7.7, 0, 8, 8], height = 3 }]
        area = [{ name = 'top', floor = 'roof', rect = [0, 0, 8, 8], tag = 'rooftop' }]",
    );
    let (yard, top) = ([-4.0, 4.0, 0.0], [4.0, 4.0, 3.0]);
    assert_arrives(hear(&areas, yard, top, 30.0, &[]), 9.0, [0.0, 4.0, 3.0]);
    assert_eq!(hear(&areas, yard, [4.0, 4.0, 1.0], 99.0, &[]), None);
    let roof = areas.area_at(top).unwrap();
    assert_eq!(areas.areas()[roof].tag.as_deref(), Some("rooftop"));
    assert_eq!(
        areas.chokes_of(roof).iter().map(|&c| areas.chokes()[c].walkable).collect::<Vec<_>>(),
        [false; 4]
    );
}

#[test]
fn painted_areas_keep_their_names_and_bend_no_sound() {
    let areas = found(&format!(
        "{GAP}\narea = [{{ name = 'hall', rect = [-10, 0, 10, 9] }}, {{ name = 'nook', polygon = [[1, 1], [5, 2], [2, 7]] }}]"
    ));
    let name = |point| areas.areas()[areas.area_at(point).unwrap()].name.as_str();
    assert_eq!([WEST, [8.0, 8.0, 0.0], EAST].map(name), ["hall", "hall", "nook"]);
    assert!(name([5.0, -9.0, 0.0]).starts_with("ground"));
    assert_arrives(hear(&areas, [1.0, -2.0, 0.0], [6.0, 10.0, 0.0], 30.0, &[]), 13.0, [1.0, -2.0, 0.0]);
}

#[test]
fn chokes_can_be_added_changed_and_removed() {
    let with = |edits: &str| found(&format!("{GAP}\nchoke = [{edits}]"));
    assert_arrives(hear(&with(""), WEST, EAST, 99.0, &[]), 5.0, WEST);
    assert_eq!(hear(&with("{ near = [0, 3.5], remove = true }"), WEST, EAST, 99.0, &[]), None);
    let changed = with("{ near = [0, 3.5], loss = 20, walkable = false }");
    assert_eq!((changed.chokes()[0].loss, changed.chokes()[0].walkable), (20.0, false));
    let hatch = with("{ from = [-1, -10], to = [1, -10], loss = 6 }");
    let arrival = hear(&hatch, [-3.0, -10.0, 1.0], [4.0, -10.0, 1.0], 99.0, &[]);
    assert_arrives(arrival, 3.0 * SIX_DB - 1.0 + 5.0, [1.0, -10.0, 1.0]);
}

#[test]
fn bad_areas_and_corrections_are_refused_with_their_line() {
    for (table, words) in [
        ("choke = [{ near = [8, 8], remove = true }]", "no choke within 2 m"),
        ("choke = [{ from = [8, 8], to = [80, 8] }]", "no area within 2 m"),
        ("choke = [{ near = [0, 3] }]", "changes nothing"),
        ("choke = [{ near = [0, 3], to = [1, 1] }]", "`to` does not go with `near`"),
        ("choke = [{ near = [0, 3], loss = -1 }]", "cannot be negative"),
        ("area = [{ name = 'a', rect = [0, 0, 1, 1], floor = 'attic' }]", "no floor named"),
        ("area = [{ name = 'a', polygon = [[0, 0], [1, 1], [1, 0], [0, 1]] }]", "crosses itself"),
    ] {
        let error = read(&format!("{GAP}\n{table}")).unwrap_err();
        assert!(error.message().contains(words) && error.position().unwrap().0 == 6, "{error}");
    }
}
