//! Steps, ledges, storeys and links.

use sneakpath::nav::{NavMap, NavOptions, Walker};

use crate::scenes::{assert_points, map_of, shortest, yard};

const TERRACE: &str = "floor = [
    { name = 'step', elevation = 0.25, rect = [3, -1, 5, 1] },
    { name = 'terrace', elevation = 0.5, rect = [5, -5, 12, 5] },
]\n";
const UPPER: &str = "floor = [{ name = 'upper', elevation = 3, rect = [4, -5, 20, 5] }]\n";
const BELOW: [f64; 3] = [10.0, 0.0, 0.0];
const ABOVE: [f64; 3] = [10.0, 0.0, 3.0];

#[test]
fn each_step_up_or_down_is_a_waypoint_with_the_new_height() {
    let (map, top) = (map_of(&yard(TERRACE)), [10.0, 0.0, 0.5]);
    let up = shortest(&map, [0.0; 3], top).unwrap();
    assert_points(&up, &[[0.0; 3], [3.0, 0.0, 0.25], [5.0, 0.0, 0.5], top]);
    assert_points(
        &shortest(&map, top, [0.0; 3]).unwrap(),
        &[top, [5.0, 0.0, 0.25], [3.0, 0.0, 0.0], [0.0; 3]],
    );
    assert_eq!(up.length(), 10.0);
}

#[test]
fn a_ledge_is_neither_climbed_nor_jumped_from() {
    let map = map_of(&yard(TERRACE));
    for [from, to] in [[[6.0, 6.0, 0.0], [6.0, 4.0, 0.5]], [[6.0, 4.0, 0.5], [6.0, 6.0, 0.0]]] {
        let path = shortest(&map, from, to).unwrap();
        assert!(path.points().iter().any(|point| point.at[2] == 0.25) && path.length() > 9.0);
    }
}

#[test]
fn stacked_floors_are_apart_until_a_link_joins_them() {
    let map = map_of(&yard(UPPER));
    let height = |z: f64| map.places()[map.place_at([10.0, 0.0, z]).unwrap()][2];
    assert_eq!([0.0, 2.0, 2.97, 3.0, 4.0].map(height), [0.0, 0.0, 3.0, 3.0, 3.0]);
    assert_eq!(shortest(&map, BELOW, ABOVE), None);

    let stairs = "[[link]]\nname = 's'\nkind = 'stairs'\nfrom = [2, 0]\nto = { at = [6, 0], floor = 'upper' }\nduration = 4";
    let path = shortest(&map_of(&yard(&format!("{UPPER}{stairs}"))), BELOW, ABOVE).unwrap();
    assert_points(&path, &[BELOW, [2.0, 0.0, 0.0], [6.0, 0.0, 3.0], ABOVE]);
    assert_eq!(path.points().iter().map(|point| point.link).collect::<Vec<_>>(), [None, None, Some(0), None]);
    assert_eq!((path.length(), path.cost()), (8.0 + 5.0 + 4.0, 8.0 + 4.0 * 1.5 + 4.0));
}

#[test]
fn a_drop_leads_one_way_and_only_for_the_player() {
    let drop = "[[link]]\nname = 'd'\nkind = 'drop'\nfrom = { at = [5, 0], floor = 'upper' }\nto = [3, 0]\nduration = 1";
    let (level, mut options) = (yard(&format!("{UPPER}{drop}")), NavOptions::default());
    options.walker = Walker::Player;
    let player = NavMap::new(&level, options).unwrap();
    assert_eq!(shortest(&player, ABOVE, BELOW).unwrap().cost(), 5.0 + 1.5 + 7.0);
    assert_eq!(shortest(&player, BELOW, ABOVE), None);
    assert_eq!(shortest(&map_of(&level), ABOVE, BELOW), None);
}

#[test]
fn a_link_quicker_than_walking_is_taken_even_with_the_goal_in_sight() {
    let map =
        map_of(&yard("[[link]]\nname = 's'\nkind = 'ladder'\nfrom = [-2, 0]\nto = [16, 0]\nduration = 2"));
    assert_eq!(shortest(&map, [0.0; 3], [15.0, 0.0, 0.0]).unwrap().cost(), 2.0 + 3.0 + 1.0);
}
