//! Places that no route enters and that every route crosses, on levels where geometry gives them.

use std::f64::consts::PI;

use sneakpath::Level;
use sneakpath_analysis::answers::{Patch, Places};
use sneakpath_analysis::{Analysis, Options, analyze};

/// Any door makes a level one for the graded analysis. This one is in the way of nothing.
const GRADED: &str = "[[door]]\nname = 'hatch'\nrect = [0, 0, 0.1, 0.5]\n";

/// A yard of 20 by 12 m, crossed from west to east at 3 m/s.
fn yard(horizon: f64, more: &str) -> (Analysis, Places) {
    let head = "version = 1\nbounds = [0, 0, 20, 12]\n[player]\nstart = [1, 6]\n[goal]\nat = [19, 6]\n";
    let level = Level::from_toml(&format!("{head}[analysis]\nhorizon = {horizon}\n{more}")).unwrap();
    let mut options = Options::default();
    (options.answers, options.bots, options.routes) = (true, 0, if more.contains(GRADED) { 64 } else { 200 });
    let mut analysis = analyze(&level, &options).unwrap();
    let places = analysis.answers.take().unwrap().places.unwrap();
    (analysis, places)
}

fn proved(places: &Places) -> Vec<&Patch> {
    places.never_entered.iter().filter(|patch| patch.proved).collect()
}

fn corners(patch: &Patch) -> impl Iterator<Item = [f64; 2]> + '_ {
    patch.boxes.iter().flat_map(|&[x0, y0, x1, y1]| [[x0, y0], [x0, y1], [x1, y0], [x1, y1]])
}

fn holds(patch: &Patch, [x, y]: [f64; 2]) -> bool {
    patch.boxes.iter().any(|&[x0, y0, x1, y1]| (x0..=x1).contains(&x) && (y0..=y1).contains(&y))
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[test]
fn the_circle_that_a_guard_always_sees_is_proved_closed() {
    let owl = "[[guard]]\nname = 'owl'\nview = { angle = 360, range = 3 }\nroute = [{ at = [10, 6] }]\n\
               [[zone]]\nname = 'perch'\nrect = [9, 5, 11, 7]\n";
    for kind in ["", GRADED] {
        let (_, places) = yard(20.0, &format!("{owl}{kind}"));
        let [patch] = proved(&places)[..] else { panic!("{places:?}") };
        assert!(distance(patch.at, [10.0, 6.0]) < 0.3 && patch.zones == ["perch"] && !patch.walled_off);
        assert!(corners(patch).all(|corner| distance(corner, [10.0, 6.0]) <= 3.0));
        // The proof gives away up to four cells at the rim.
        assert!(patch.area > PI * 2.0 * 2.0, "{}", patch.area);
        assert!(places.always_crossed.is_empty() && !places.limited);
    }
}

#[test]
fn with_little_time_only_floor_outside_an_ellipse_is_proved_closed() {
    // In 6.1 s the player covers 18.3 m, and the goal's edge is 0.5 m short of its centre.
    let (_, places) = yard(6.1, "");
    let patches = proved(&places);
    for corner in patches.iter().flat_map(|patch| corners(patch)) {
        assert!(distance(corner, [1.0, 6.0]) + distance(corner, [19.0, 6.0]) >= 18.8, "{corner:?}");
    }
    for far in [[1.0, 1.0], [1.0, 11.0], [19.0, 1.0], [19.0, 11.0]] {
        assert!(patches.iter().any(|patch| holds(patch, far)), "{far:?}");
    }
}

#[test]
fn a_room_that_can_be_entered_but_never_left_is_closed() {
    // The room's one way in is 2 m from the start. After 2 s a guard turns to watch it for good.
    let room = "[[wall]]\nrect = [2, 8, 20, 8.4]\n\
                [[guard]]\nname = 'late'\nview = { angle = 120, range = 2.9 }\nfacing = 330\npatrol = 'once'\n\
                turn_speed = 720\nroute = [{ at = [2.6, 9.2], wait = 2 }, { at = [2.5, 9.2] }]\n";
    let (_, places) = yard(20.0, room);
    assert!(
        proved(&places).iter().any(|patch| holds(patch, [15.0, 10.0]) && !patch.walled_off),
        "{places:?}"
    );
}

#[test]
fn a_sealed_room_is_walled_off() {
    let (_, places) = yard(20.0, "[[wall]]\nrect = [0, 9, 20, 9.4]\n");
    let [patch] = proved(&places)[..] else { panic!("{places:?}") };
    // The centre has 19.4 by 2 m.
    assert!(patch.walled_off && (patch.area - 38.8).abs() < 4.0, "{}", patch.area);
}

#[test]
fn the_only_doorway_must_be_crossed_and_one_of_two_need_not() {
    let wall =
        |top: f64| format!("[[wall]]\nrect = [10, 0, 10.4, 2]\n[[wall]]\nrect = [10, 3.2, 10.4, {top}]\n");
    for kind in ["", GRADED] {
        let (_, places) = yard(20.0, &(wall(12.0) + kind));
        let [crossing] = &places.always_crossed[..] else { panic!("{places:?}") };
        assert!(crossing.proved && crossing.radius <= 1.2, "{crossing:?}");
        assert!(distance(crossing.at, [10.2, 2.6]) < 0.5, "{crossing:?}");
        assert_eq!(yard(20.0, &(wall(10.5) + kind)).1.always_crossed, []);
    }
}

#[test]
fn no_route_enters_a_patch_or_misses_a_crossing() {
    let level = "[[wall]]\nrect = [7, 0, 7.4, 7]\n[[wall]]\nrect = [7, 8.5, 7.4, 12]\n\
                 [[guard]]\nname = 'post'\nview = { angle = 90, range = 5 }\nfacing = 90\nroute = [{ at = [13, 6] }]\n\
                 [[guard]]\nname = 'rover'\nview = { angle = 70, range = 4 }\nroute = [{ at = [9, 2] }, { at = [18, 2] }]\n";
    let (analysis, places) = yard(25.0, level);
    assert!(!places.never_entered.is_empty() && !places.always_crossed.is_empty());
    for route in &analysis.routes {
        let trail: Vec<[f64; 2]> = (0..).map_while(|step| route.position(f64::from(step) * 0.02)).collect();
        assert!(places.never_entered.iter().all(|patch| trail.iter().all(|&at| !holds(patch, at))));
        for crossing in &places.always_crossed {
            assert!(trail.iter().any(|&at| distance(at, crossing.at) <= crossing.radius));
        }
    }
}

#[test]
fn on_random_levels_routes_of_another_seed_obey_what_is_proved() {
    let flat = (0..40).filter_map(|seed| Level::new(sneakpath_levelgen::wild(seed)).ok());
    let mut proofs = 0;
    for level in flat {
        let mut options = Options::default();
        // A fixed cell spares the refining of undecided levels.
        (options.answers, options.bots, options.routes, options.cell) = (true, 0, 5, Some(0.25));
        let Some(places) = analyze(&level, &options).unwrap().answers.unwrap().places else { continue };
        (options.answers, options.routes, options.seed) = (false, 60, 1);
        let crossings: Vec<_> = places.always_crossed.iter().filter(|crossing| crossing.proved).collect();
        proofs += crossings.len() + proved(&places).len();
        for route in analyze(&level, &options).unwrap().routes {
            let trail: Vec<[f64; 2]> =
                (0..).map_while(|step| route.position(f64::from(step) * 0.02)).collect();
            assert!(proved(&places).iter().all(|patch| trail.iter().all(|&at| !holds(patch, at))));
            assert!(crossings.iter().all(|it| trail.iter().any(|&at| distance(at, it.at) <= it.radius)));
        }
    }
    assert!(proofs > 0);
}
