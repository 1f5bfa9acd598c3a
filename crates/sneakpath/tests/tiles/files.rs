//! The map and scenario readers.

use sneakpath::Error;
use sneakpath::nav::Tiles;

use crate::grids::free_cells;

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const SCENARIOS: &str =
    "version 1\n0\tmaps/a.map\t4\t2\t0\t0\t2\t0\t2\n3\tmaps/a.map\t4\t2\t1\t0\t3\t1\t0.5\n";

/// The same text as other programs and people save it.
fn resaved(text: &str) -> [String; 6] {
    [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n"),
        format!("\u{feff}{text}\n \n"),
        text.trim_end().to_uppercase(),
        text.replace('\t', "  ").to_lowercase(),
    ]
}

#[track_caller]
fn assert_fault(error: Error, position: (usize, usize), phrase: &str) {
    assert!(
        error.position() == Some(position) && error.message().contains(phrase),
        "{:?} {error}",
        error.position()
    );
}

#[test]
fn ground_and_swamp_are_free_however_the_map_is_saved() {
    let swapped = MAP.replace("height 2\nwidth 4", "width 4\nheight 2");
    for text in resaved(MAP).into_iter().chain([MAP.to_owned(), swapped]) {
        let tiles = Tiles::from_map(&text).unwrap();
        assert_eq!(
            (tiles.size(), free_cells(&tiles)),
            ([4, 2], vec![[0, 0], [1, 0], [2, 0], [3, 1]]),
            "{text:?}"
        );
    }
}

#[test]
fn scenarios_are_the_same_however_they_are_saved() {
    let tiles = Tiles::from_map(MAP).unwrap();
    let others = [SCENARIOS.replace("n 1", "n 1.0"), SCENARIOS.replace("maps/a", "my maps/café 2 b")];
    for text in resaved(SCENARIOS).into_iter().chain(others) {
        let found: Vec<_> =
            tiles.scenarios(&text).unwrap().iter().map(|s| (s.start, s.goal, s.length, s.line)).collect();
        assert_eq!(found, [([0, 0], [2, 0], 2.0, 2), ([1, 0], [3, 1], 0.5, 3)], "{text:?}");
    }
    assert_eq!(tiles.scenarios("version 1"), Ok(vec![]));
}

#[test]
fn a_fault_in_a_map_is_pointed_at() {
    for (old, new, position, phrase) in [
        (MAP, "", (1, 1), "not a Moving AI map"),
        (MAP, SCENARIOS, (1, 1), "scenarios, not a map"),
        ("octile", "hex", (1, 6), "`octile`"),
        ("height 2\n", "", (3, 1), "`height` should be here"),
        ("width", "height", (3, 1), "`width` should be here"),
        ("height 2", "height -2", (2, 8), "the height is not a number"),
        ("width 4", "width 0", (3, 1), "cannot be 0 by 2"),
        ("width 4", "width 4000000000", (3, 1), "cannot be 4000000000 by 2"),
        ("map\n", "", (4, 1), "`map` should be here"),
        (".GS@", ".GS", (5, 4), "length is 3, but the map's width is 4"),
        ("OTW.", "OTW..", (6, 5), "length is 5, but the map's width is 4"),
        ("W", "é", (6, 3), "'é' is not a kind of terrain"),
        ("height 2", "height 30000", (6, 5), "ends after 2 of its 30000 rows"),
        ("height 2", "height 1", (6, 1), "more rows than its height of 1"),
    ] {
        for ending in ["\n", "\r\n"] {
            let text = MAP.replace(old, new).replace('\n', ending);
            assert_fault(Tiles::from_map(&text).unwrap_err(), position, phrase);
        }
    }
}

#[test]
fn a_fault_in_a_scenario_is_pointed_at() {
    let tiles = Tiles::from_map(MAP).unwrap();
    for (old, new, position, phrase) in [
        (SCENARIOS, MAP, (1, 1), "a map, not a file of scenarios"),
        ("version 1\n", "", (1, 1), "not a Moving AI scenario file"),
        ("version 1", "version 2", (1, 9), "version 1"),
        ("\t0.5", "", (3, 1), "nine fields"),
        ("4\t2\t1", "2\t4\t1", (3, 14), "a map of 2 by 4, but the map is 4 by 2"),
        ("2\t1\t0", "2\t3\t0", (3, 18), "the start [3, 0] is in a wall"),
        ("3\t1\t0.5", "3\t2\t0.5", (3, 22), "the goal [3, 2] is off the map"),
        ("3\t1\t0.5", "3\t-1\t0.5", (3, 24), "the goal is not a number"),
        ("0.5", "NaN", (3, 26), "the length is not a number"),
        ("3\tmaps/a", "3\tmaps/b", (3, 3), "another map"),
    ] {
        assert_fault(tiles.scenarios(&SCENARIOS.replace(old, new)).unwrap_err(), position, phrase);
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused_or_read_as_far_as_it_goes() {
    let tiles = Tiles::from_map(MAP).unwrap();
    for end in 0..MAP.trim_end().len() {
        assert!(Tiles::from_map(&MAP[..end]).unwrap_err().position().is_some());
    }
    for end in 0..SCENARIOS.len() {
        match tiles.scenarios(&SCENARIOS[..end]) {
            Ok(found) => assert!(found.iter().zip([[2, 0], [3, 1]]).all(|(found, goal)| found.goal == goal)),
            Err(error) => assert!(error.position().is_some()),
        }
    }
}
