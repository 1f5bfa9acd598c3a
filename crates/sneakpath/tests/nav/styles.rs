//! The aesthetic and stealthy styles, and the measures of a path.

use sneakpath::Level;
use sneakpath::bulk::{Segment, V};
use sneakpath::nav::{
    DoorState, GraphDef, NavMap, NavOptions, Path, Pathfinder, StepDef, Style, Watch, Waypoint,
};

use crate::scenes::*;

pub fn styled(map: &NavMap, from: [f64; 3], to: [f64; 3], style: Style) -> Option<Path> {
    Pathfinder::default().styled(map, from, to, style).unwrap().cloned()
}

fn ends(level: &Level) -> [[f64; 3]; 2] {
    [level.def().player.start, level.def().goal.at].map(|[x, y]| [x, y, 0.0])
}

/// The distance from the centre to the nearest wall or bound, every 5 cm along a path, by trying every side.
fn clearances(level: &Level, path: &Path) -> Vec<f64> {
    let (def, mut sides) = (level.def(), Vec::new());
    let walls = def.walls.iter().filter(|wall| wall.blocks.movement).map(|wall| wall.shape.corners());
    for corners in walls.chain([sneakpath::Shape::Rect(def.bounds).corners()]) {
        sides.extend(
            (0..corners.len())
                .map(|i| Segment::new(corners[i].into(), corners[(i + 1) % corners.len()].into())),
        );
    }
    let along = |leg: &[Waypoint]| {
        let [a, b] = [&leg[0], &leg[1]].map(|end| V::from_slice(&end.at));
        let count = (a.distance(b) / 0.05).ceil();
        (0..count as u32).map(move |i| a.lerp(b, f64::from(i) / count))
    };
    let nearest =
        |at| sides.iter().map(|side| side.distance_squared(at)).fold(f64::INFINITY, f64::min).sqrt();
    path.points().windows(2).flat_map(along).map(nearest).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn generated(count: u64) -> impl Iterator<Item = Level> {
    (0..count).map(|seed| Level::new(sneakpath_levelgen::usual(seed)).unwrap())
}

#[test]
fn the_share_along_walls_follows_gamma_at_any_cell_size() {
    const GAMMAS: [f64; 6] = [-0.8, -0.2, 0.0, 0.15, 0.3, 0.6];
    for cell in [0.3, 0.5, 1.0] {
        let (mut options, mut sums, mut count) = (NavOptions::default(), [0.0; 6], 0.0);
        options.cell = Some(cell);
        for level in generated(20) {
            let (map, [from, to]) = (NavMap::new(&level, options).unwrap(), ends(&level));
            for (sum, gamma) in sums.iter_mut().zip(GAMMAS) {
                let Some(path) = styled(&map, from, to, Style::Stealthy(gamma)) else { continue };
                let clearances = clearances(&level, &path);
                assert!(clearances.iter().all(|&clear| clear > 0.3 - 1e-6), "{cell} {gamma} {path:?}");
                let share =
                    mean(clearances.iter().map(|&clear| f64::from(clear < 0.3 + cell.max(0.5) - 1e-6)));
                let measured = map.measure(path.points(), None).unwrap().along_walls;
                assert!((share - measured).abs() < 0.04, "{share} by brute force, but {measured}");
                *sum += share;
                count += f64::from(gamma == 0.0);
            }
        }
        let shares = sums.map(|sum| sum / count);
        assert!(
            count >= 15.0 && shares.is_sorted() && shares[0] < 0.7 * shares[2] && shares[5] > 0.85,
            "{cell}: {shares:?}"
        );
    }
}

#[test]
fn an_aesthetic_path_has_fewer_turns_and_more_room() {
    // A bend round a corner is one turn however many legs draw it.
    let turns = |path: &Path| {
        let long = |leg: &&[Waypoint]| V::from_slice(&leg[0].at).distance(V::from_slice(&leg[1].at)) > 0.5;
        path.points().windows(2).filter(long).count() - 1
    };
    let (mut all_turns, mut roomier, mut count) = ([0; 2], 0, 0);
    for level in generated(40) {
        let (map, [from, to]) = (map_of(&level), ends(&level));
        let Some(standard) = shortest(&map, from, to) else { continue };
        let aesthetic = styled(&map, from, to, Style::Aesthetic).unwrap();
        let [plain, room] = [&standard, &aesthetic].map(|path| clearances(&level, path));
        assert!(room.iter().all(|&clear| clear > 0.3 - 1e-6));
        roomier += u32::from(mean(room.into_iter()) > mean(plain.into_iter()));
        all_turns = [all_turns[0] + turns(&standard), all_turns[1] + turns(&aesthetic)];
        count += 1;
    }
    println!("{count} levels, {roomier} roomier, turns {all_turns:?}");
    assert!(count >= 30 && roomier * 10 >= count * 9 && all_turns[1] < all_turns[0]);
}

#[test]
fn a_stealthy_path_goes_to_a_wall_only_when_gamma_pays_for_it() {
    // 28 m straight across, or about 2 m to the south bound and back, which adds over a metre.
    let (map, from, to) = (map_of(&yard("")), [-9.0, -7.0, 0.0], [19.0, -7.0, 0.0]);
    let along = |gamma| {
        let path = styled(&map, from, to, Style::Stealthy(gamma)).unwrap();
        (map.measure(path.points(), None).unwrap().along_walls, path.points().len())
    };
    assert_eq!(along(0.01), (0.0, 2));
    let (share, corners) = along(0.4);
    assert!(share > 0.75 && corners <= 6, "{share} {corners}");
}

#[test]
fn a_slanted_wall_is_followed_in_one_leg() {
    let map = map_of(&yard("wall = [{ polygon = [[-6, -4], [16, 4], [16, 5], [-6, -3]] }]"));
    let path = styled(&map, [-5.0, -4.3, 0.0], [15.0, 3.0, 0.0], Style::Stealthy(0.5)).unwrap();
    assert_eq!(path.points().len(), 2);
}

#[test]
fn every_style_names_and_pays_for_doors_and_links() {
    let level = yard(
        r#"wall = [{ rect = [0, -10, 0.2, -1] }, { rect = [0, 1, 0.2, 10] }]
door = [{ name = "gate", rect = [0, -1, 0.2, 1], time = 2 }]
floor = [{ name = "loft", elevation = 3, rect = [10, -10, 20, 10] }]
link = [{ name = "ladder", kind = "ladder", from = [12, 0], to = { at = [12, 0], floor = "loft" }, duration = 4 }]"#,
    );
    let (mut map, world) = (map_of(&level), sneakpath::World::new(&level).unwrap());
    let (from, to) = ([-5.0, 0.0, 0.0], [16.0, 0.0, 3.0]);
    let styles =
        [Style::Aesthetic, Style::Stealthy(0.5), Style::Stealthy(-0.5), Style::Covert(Watch::new(&world))];
    for style in styles {
        let path = styled(&map, from, to, style).unwrap();
        let points = path.points();
        assert_eq!((points[0].at, points[points.len() - 1].at), (from, to));
        assert!(points.iter().any(|point| point.door == Some(0)));
        let top = points.iter().position(|point| point.link == Some(0)).unwrap();
        assert_eq!([points[top - 1].at, points[top].at], [[12.0, 0.0, 0.0], [12.0, 0.0, 3.0]]);
        // At 1.5 m/s the door is worth 3 m, and the ladder 6 m for its 3.
        assert!((path.cost() - path.length() - 6.0).abs() < 1e-4, "{path:?}");
    }
    map.set_door(0, DoorState::Locked).unwrap();
    assert!(styles.into_iter().all(|style| styled(&map, from, to, style).is_none()));
}

#[test]
fn a_style_never_closes_a_way_or_touches_a_wall_on_wild_levels() {
    let mut finder = Pathfinder::default();
    for seed in 0..40 {
        let level = Level::new(sneakpath_levelgen::wild(seed)).unwrap();
        let (map, world) = (map_of(&level), sneakpath::World::new(&level).unwrap());
        let (Some(&from), Some(&to)) = (map.places().first(), map.places().last()) else { continue };
        let standard = shortest(&map, from, to);
        for style in
            [Style::Aesthetic, Style::Stealthy(0.9), Style::Stealthy(-0.9), Style::Covert(Watch::new(&world))]
        {
            let path = finder.styled(&map, from, to, style).unwrap();
            assert_eq!(path.is_some(), standard.is_some(), "seed {seed}");
            assert!(
                path.is_none_or(|path| clearances(&level, path).iter().all(|&clear| clear > 0.3 - 1e-6)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn any_line_can_be_measured() {
    // With a radius of 0.3 m, the body is along the wall from x = -0.62 to 10.62: 0.8^2 - 0.5^2 = 0.62^2.
    let map = map_of(&yard("wall = [{ rect = [0, 0, 10, 1] }]"));
    let measures = map.measure(&[[-5.0, -0.5, 0.0].into(), [15.0, -0.5, 0.0].into()], None).unwrap();
    assert!((measures.length - 20.0).abs() < 1e-9 && (measures.along_walls - 11.25 / 20.0).abs() < 0.01);
    assert_eq!(map.measure(&[], None).unwrap().along_walls, 0.0);
    assert!(map.measure(&[[f64::NAN; 3].into()], None).is_err());
}

#[test]
fn bad_input_is_an_error() {
    let (map, mut finder) = (map_of(&yard("wall = [{ rect = [0, 0, 2, 2] }]")), Pathfinder::default());
    for gamma in [1.0, -1.0, f64::NAN] {
        let error = finder.styled(&map, [5.0; 3], [6.0; 3], Style::Stealthy(gamma)).unwrap_err();
        assert!(error.message().starts_with("gamma cannot be"));
    }
    let error = finder.styled(&map, [1.0, 1.0, 0.0], [6.0, 6.0, 0.0], Style::Aesthetic).unwrap_err();
    assert!(error.message().contains("in a wall"));
}

#[test]
fn a_games_own_graph_has_no_walls_to_follow() {
    let places = vec![[0.0; 3], [5.0, 1.0, 0.0], [5.0, -4.0, 0.0], [10.0, 0.0, 0.0]];
    let steps = [(0, 1), (1, 3), (0, 2), (2, 3)].map(|(from, to)| StepDef::new(from, to));
    let map = NavMap::from_graph(&GraphDef::new(places.clone(), steps.to_vec())).unwrap();
    for style in [Style::Aesthetic, Style::Stealthy(0.5)] {
        assert_eq!(styled(&map, places[0], places[3], style).unwrap().points()[1].at, places[1]);
    }
}
