//! Areas that a host gives.

use super::*;
use crate::{AreaDef, AreasDef, ChokeDef, Shape};

const STOREY: [f64; 2] = [0.0, 3.0];

fn room(name: &str, rect: [f64; 4]) -> AreaDef {
    AreaDef::new(name, Shape::Rect(rect), STOREY)
}

/// Two rooms that meet along x = 0.
fn pair(chokes: Vec<ChokeDef>) -> AreasDef {
    let areas = vec![room("west", [-10.0, -20.0, 0.0, 20.0]), room("east", [0.0, -20.0, 10.0, 20.0])];
    AreasDef { areas, chokes }
}

fn gap(from: f64, to: f64) -> ChokeDef {
    ChokeDef::new([0, 1], [[0.0, from], [0.0, to]], STOREY)
}

fn checked(def: AreasDef) -> Areas {
    Areas::new(def).unwrap()
}

#[test]
fn a_sound_behind_a_wall_is_heard_only_through_an_open_door() {
    let (round, jamb) = (99f64.sqrt(), 8f64.sqrt());
    let door = ChokeDef { door: Some(0), ..gap(-jamb - 1.0, -jamb) };
    let areas = checked(pair(vec![gap(round, 20.0), door]));
    let (source, listener) = ([-1.0, 0.0, 1.0], [1.0, 0.0, 1.0]);
    assert_eq!(areas.door_count(), 1);
    assert_arrives(
        hear(&checked(pair(vec![gap(round, 20.0)])), source, listener, 30.0, &[]),
        20.0,
        [0.0, round, 1.0],
    );
    assert_eq!(hear(&areas, source, listener, 10.0, &[false]), None);
    assert_arrives(hear(&areas, source, listener, 10.0, &[true]), 4.0 * ONE_DB + 2.0, [0.0, -jamb, 1.0]);
    assert_arrives(hear(&areas, source, listener, 30.0, &[false]), 4.0 * TEN_DB + 2.0, [0.0, -jamb, 1.0]);
}

#[test]
fn open_space_is_crossed_in_a_straight_line_however_it_is_cut() {
    let mut def = AreasDef::default();
    for i in 0..25 {
        let (x, y) = ((i % 5) as f64 * 2.0, (i / 5) as f64 * 2.0);
        def.areas.push(room(&i.to_string(), [x, y, x + 2.0, y + 2.0]));
        def.chokes.extend((x > 0.0).then(|| ChokeDef::new([i - 1, i], [[x, y], [x, y + 2.0]], STOREY)));
        def.chokes.extend((y > 0.0).then(|| ChokeDef::new([i, i - 5], [[x, y], [x + 2.0, y]], STOREY)));
    }
    let (areas, mut spread) = (checked(def), Spread::default());
    // Whole metres, so that many lines run along chokes and through their ends.
    let points = || (0..121).map(|i| [f64::from(i % 11), f64::from(i / 11)]);
    for [x, y] in points() {
        spread.run(&areas, [x, y, 0.0], 20.0, &[]);
        for [u, v] in points() {
            let straight = ((x - u).powi(2) + (y - v).powi(2) + 4.0).sqrt();
            let arrival = spread.arrival(&areas, [u, v, 2.0]).unwrap();
            assert!((arrival.distance - straight).abs() < 1e-4, "{x} {y} to {u} {v}: {arrival:?}");
        }
    }
}

#[test]
fn sound_goes_round_the_corners_and_holes_of_one_area() {
    let ell = vec![[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [6.0, 10.0], [6.0, 4.0], [0.0, 4.0]];
    let areas =
        checked(AreasDef { areas: vec![AreaDef::new("ell", Shape::Polygon(ell), STOREY)], chokes: vec![] });
    assert_arrives(hear(&areas, [2.0, 1.0, 0.0], [9.0, 8.0, 0.0], 30.0, &[]), 10.0, [2.0, 1.0, 0.0]);
    let hall =
        AreaDef { holes: vec![Shape::Rect([4.0, -3.0, 6.0, 5.0])], ..room("hall", [-1.0, -9.0, 11.0, 9.0]) };
    let areas = checked(AreasDef { areas: vec![hall], chokes: vec![] });
    // 5 + 2 + 5 from above, and 1 up.
    assert_arrives(hear(&areas, [0.0; 3], [10.0, 0.0, 1.0], 30.0, &[]), 145f64.sqrt(), [0.0; 3]);
}

#[test]
fn losses_multiply_and_a_thick_wall_adds_its_depth() {
    let mut def = pair(vec![ChokeDef { loss: 6.0, walkable: false, door: Some(0), ..gap(-1.0, 1.0) }]);
    def.areas[1].outline = Shape::Rect([0.5, -20.0, 10.0, 20.0]);
    let arrival = hear(&checked(def), [-2.0, 0.3, 1.0], [4.0, 0.3, 1.0], 30.0, &[]);
    assert_arrives(arrival, 3.0 * SIX_DB * TEN_DB - 1.0 + 4.0, [0.5, 0.3, 1.0]);
}

#[test]
fn sound_climbs_over_a_balconys_edge() {
    let hall = AreaDef::new("hall", Shape::Rect([0.0, 0.0, 20.0, 10.0]), [0.0, 6.0]);
    let balcony = AreaDef::new("balcony", Shape::Rect([10.0, 0.0, 20.0, 10.0]), [3.0, 6.0]);
    let edge = ChokeDef { walkable: false, ..ChokeDef::new([0, 1], [[10.0, 0.0], [10.0, 10.0]], [3.0, 6.0]) };
    let areas = checked(AreasDef { areas: vec![hall, balcony], chokes: vec![edge] });
    let (above, lip) = ([16.0, 5.0, 3.0], [10.0, 5.0, 3.0]);
    assert_eq!(
        [above, [16.0, 5.0, 1.0], [21.0, 5.0, 1.0]].map(|p| areas.area_at(p)),
        [Some(1), Some(0), None]
    );
    assert_arrives(hear(&areas, [6.0, 5.0, 0.0], above, 30.0, &[]), 11.0, lip);
    assert_arrives(hear(&areas, [14.0, 5.0, 0.0], above, 30.0, &[]), 11.0, lip);
    assert_arrives(hear(&areas, above, [14.0, 5.0, 0.0], 30.0, &[]), 11.0, lip);
    assert_arrives(hear(&areas, [3.0, 5.0, 0.0], [11.0, 5.0, 6.0], 30.0, &[]), 10.0, [3.0, 5.0, 0.0]);
}

#[test]
fn a_duct_carries_sound_both_ways() {
    let duct = ChokeDef { exit: Some([4.0, 0.0, 1.0]), ..ChokeDef::point([0, 1], [-4.0, 0.0, 1.0]) };
    let (areas, west, east) = (checked(pair(vec![duct])), [-4.0, 3.0, 1.0], [4.0, 2.0, 1.0]);
    assert_arrives(hear(&areas, west, east, 30.0, &[]), 13.0, [4.0, 0.0, 1.0]);
    assert_arrives(hear(&areas, east, west, 30.0, &[]), 13.0, [-4.0, 0.0, 1.0]);
}

#[test]
fn points_outside_every_area_count_as_in_the_nearest() {
    let areas = checked(pair(vec![]));
    assert_arrives(hear(&areas, [-10.2, 0.0, 0.0], [-5.0, 0.0, 0.0], 9.0, &[]), 5.2, [-10.2, 0.0, 0.0]);
    assert_arrives(hear(&areas, [5.0, 0.0, 0.0], [13.0, 0.0, 0.0], 9.0, &[]), 8.0, [5.0, 0.0, 0.0]);
    assert_eq!(hear(&areas, [-1.0, 0.0, 0.0], [13.0, 0.0, 0.0], 99.0, &[]), None);
    assert_eq!(hear(&areas, [f64::NAN; 3], [1.0; 3], 9.0, &[]), None);
    assert_eq!(hear(&areas, [1.0; 3], [1.0, 1.0, f64::NAN], 9.0, &[]), None);
    assert_eq!(hear(&checked(AreasDef::default()), [0.0; 3], [0.0; 3], 9.0, &[]), None);
}

#[test]
fn bad_definitions_are_refused_by_place() {
    let refused = |change: fn(&mut AreasDef), words: &str| {
        let mut def = pair(vec![gap(0.0, 1.0)]);
        change(&mut def);
        let error = Areas::new(def).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    };
    refused(|d| d.areas[1].name = "west".into(), "area[1].name: two areas");
    refused(|d| d.areas[0].heights = [3.0, 0.0], "area[0].heights: the bottom");
    refused(|d| d.areas[0].outline = Shape::Rect([0.0, 0.0, f64::NAN, 1.0]), "area[0].outline");
    refused(|d| d.areas[0].outline = Shape::Rect([0.0; 4]), "has no area");
    refused(|d| d.areas[0].outline = Shape::Rect([0.0, 0.0, 1.0, 0.0]), "has no area");
    refused(|d| d.areas[0].holes.push(Shape::Rect([-1.0, 0.0, 1.0, 1.0])), "sides that cross");
    refused(|d| d.areas[0].holes.push(Shape::Rect([1.0, 0.0, 2.0, 1.0])), "hole outside");
    refused(|d| d.chokes[0].areas = [0, 2], "there is no area 2");
    refused(|d| d.chokes[0].areas = [1, 1], "to itself");
    refused(|d| d.chokes[0].loss = -1.0, "choke[0].loss");
    refused(|d| d.chokes[0].door = Some(usize::MAX), "choke[0].door");
    refused(|d| d.chokes[0].ends[0] = [5.0, 0.0], "more than 2 m from the area \"west\"");
}
