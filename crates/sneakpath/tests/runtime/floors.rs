//! Bodies on floors: steps, edges, headroom and links.

use sneakpath::Obstruction::Floor;
use sneakpath::{Fault, Level, Route};

use crate::scenes::{assert_pose, guard_on, only_guard, refusal, yard};

const UPPER: &str = "floor = [{ name = 'upper', elevation = 3, rect = [4, -5, 20, 5] }]\n";
const STAIRS: &str =
    "[[link]]\nname = 'stairs'\nfrom = [2, 0]\nto = { at = [6, 0], floor = 'upper' }\nduration = 4\n";
const UP: &str = "{ at = [0, 0] }, { at = [10, 0], floor = 'upper' }";

/// The player starts at the origin, and the goal is at [10, 0] on `floor`.
fn from_origin(floor: &str, tables: &str) -> Level {
    let head = "version = 1\nbounds = [-30, -30, 30, 30]\nplayer = { start = [0, 0] }";
    Level::from_toml(&format!("{head}\ngoal = {{ at = [10, 0], floor = '{floor}' }}\n{tables}")).unwrap()
}

/// Each leg is its end and its floor.
fn route(legs: &[([f64; 3], &str)]) -> Route {
    let mut route = Route::new([[0.0; 3]].into_iter().chain(legs.iter().map(|leg| leg.0)).collect());
    route.floors = legs.iter().map(|leg| leg.1.to_owned()).collect();
    route
}

fn upstairs(arrival: f64) -> Route {
    route(&[([2.0, 0.0, 1.0], "ground"), ([6.0, 0.0, arrival], "upper"), ([10.0, 0.0, 7.0], "upper")])
}

fn east(tables: &str) -> Result<(), Fault> {
    from_origin("ground", tables).check_route(&Route::new(vec![[0.0; 3], [10.0, 0.0, 10.0]]))
}

#[test]
fn a_wall_is_stepped_over_up_to_the_step_height_and_passed_under_from_the_headroom() {
    let wall = |keys: &str| format!("wall = [{{ rect = [4, -9, 5, 9], {keys} }}]");
    let hit = Err(Fault::HitsWall { wall: 0, time: 0.0 });
    assert_eq!(east(&wall("base = 0.1, height = 0.2")), Ok(()));
    assert_eq!(east(&wall("height = 0.31")), hit);
    assert_eq!(east(&format!("step_height = 0.5\n{}", wall("height = 0.5"))), Ok(()));
    assert_eq!(east(&wall("base = 1.8, height = 1")), Ok(()));
    assert_eq!(east(&wall("base = 1.79, height = 1")), hit);
}

#[test]
fn a_floor_is_stepped_onto_or_bars_the_way_or_is_passed_under() {
    let floor = |z: f64| east(&format!("floor = [{{ name = 'f', elevation = {z}, rect = [4, -9, 6, 9] }}]"));
    let barred = Err(Fault::Obstructed { by: Floor(0), time: 0.0 });
    // A slab is 0.2 m thick, and a body needs 1.8 m.
    assert_eq!([0.3, 0.31, 1.99, 2.0].map(floor), [Ok(()), barred.clone(), barred, Ok(())]);
}

const TERRACE: &str = "floor = [
    { name = 'step', elevation = 0.25, rect = [3, -1, 5, 1] },
    { name = 'terrace', elevation = 0.5, rect = [5, -5, 12, 5] },
]\n";

#[test]
fn steps_lead_to_a_terrace_whose_other_edges_are_too_high() {
    let level = from_origin("terrace", TERRACE);
    let walk = level.walk(&Route::new(vec![[0.0; 3], [10.0, 0.0, 10.0]])).unwrap();
    assert_eq!(
        [2.0, 4.0, 6.0, 11.0].map(|t| walk.feet(t).map(|feet| feet[2])),
        [Some(0.0), Some(0.25), Some(0.5), None]
    );
    let beside = Route::new(vec![[0.0; 3], [0.0, 3.0, 1.0], [10.0, 3.0, 10.0]]);
    assert_eq!(level.check_route(&beside), Err(Fault::Obstructed { by: Floor(1), time: 1.0 }));
    // A kerb is measured from the floor that it is on.
    let kerb = "wall = [{ rect = [7, -2, 8, 2], height = 0.2, floor = 'terrace' }]";
    assert_eq!(east(&format!("{TERRACE}{kerb}")), Ok(()));
}

#[test]
fn a_patrol_rises_with_the_steps_and_goes_round_by_them() {
    let level =
        yard(&format!("{TERRACE}{}", guard_on("{ at = [0, 0] }, { at = [10, 0], floor = 'terrace' }", "")));
    for (time, z) in [(2.0, 0.0), (4.0, 0.25), (6.0, 0.5)] {
        assert_pose(&level, time, [time, 0.0, z], 0.0);
    }
    let level =
        yard(&format!("{TERRACE}{}", guard_on("{ at = [2, 4] }, { at = [8, 4], floor = 'terrace' }", "")));
    let path = only_guard(&level).path();
    let crossings = path.windows(2).filter(|leg| (leg[0][0] < 5.0) != (leg[1][0] < 5.0));
    let ys: Vec<f64> =
        crossings.map(|l| l[0][1] + (l[1][1] - l[0][1]) * (5.0 - l[0][0]) / (l[1][0] - l[0][0])).collect();
    assert!(ys.len() == 2 && ys.iter().all(|y| (0.5..0.701).contains(y)), "{path:?}");
}

#[test]
fn a_patrol_keeps_to_the_outline_of_its_floor() {
    let ell = "floor = [{ name = 'l', elevation = 3, polygon = [[0, 0], [10, 0], [10, 10], [8, 10], [8, 2], [0, 2]] }]\n";
    let stops = "{ at = [1, 1], floor = 'l' }, { at = [9, 9], floor = 'l' }";
    let level = yard(&format!("{ell}{}", guard_on(stops, "patrol = 'once'")));
    let path = only_guard(&level).path();
    // One bend, on the diagonal of the inner corner at [8, 2] and from 0.3 to 0.3 sqrt 2 m off it.
    assert!(
        path.len() == 3 && (8.21..8.3).contains(&path[1][0]) && (path[1][0] + path[1][1] - 10.0).abs() < 1e-3,
        "{path:?}"
    );
}

#[test]
fn a_patrol_takes_the_stairs_in_their_own_time_both_ways() {
    let level = yard(&format!("{UPPER}{STAIRS}kind = 'stairs'\n{}", guard_on(UP, "")));
    // 2 s to the foot, 4 s up, 4 s along and 1 s to turn: a lap of 22 s.
    assert_pose(&level, 4.0, [4.0, 0.0, 1.5], 0.0);
    assert_pose(&level, 8.0, [8.0, 0.0, 3.0], 0.0);
    assert_pose(&level, 16.0, [5.0, 0.0, 2.25], 180.0);
    assert_pose(&level, 22.0 * 5.0 + 3.0, [3.0, 0.0, 0.75], 0.0);
}

#[test]
fn a_patrol_takes_the_quickest_links_that_guards_may_use() {
    let ladder = |name: &str, x: f64, keys: &str| {
        let ends = format!("from = [{x}, 0]\nto = {{ at = [{x}, 0], floor = 'upper' }}");
        format!("[[link]]\nname = '{name}'\nkind = 'ladder'\n{ends}\n{keys}\n")
    };
    let links = ladder("slow", 5.0, "duration = 9")
        + &ladder("quick", 8.0, "duration = 2")
        + &ladder("secret", 6.0, "duration = 1\nused_by = ['player']");
    let level = yard(&format!("{UPPER}{links}{}", guard_on(UP, "")));
    assert_pose(&level, 9.0, [8.0, 0.0, 1.5], 0.0);
    assert_pose(&level, 11.0, [9.0, 0.0, 3.0], 0.0);
}

#[test]
fn a_patrol_with_no_link_or_no_way_back_is_refused() {
    let drop = "kind = 'drop'\nused_by = ['guards']\n";
    for (link, stop) in [("kind = 'vent'\n", "[10, 0]"), (drop, "[0, 0]")] {
        let error = refusal(&format!("{UPPER}{STAIRS}{link}{}", guard_on(UP, "")));
        assert!(error.message().ends_with(stop) && error.fix().contains("[[link]]"), "{error}");
    }
}

#[test]
fn a_route_changes_floor_only_by_a_link_and_no_faster_than_it() {
    let level = from_origin("upper", &format!("{UPPER}{STAIRS}kind = 'stairs'"));
    assert_eq!(level.replay(&upstairs(5.0)), Ok(()));
    assert_eq!(level.walk(&upstairs(5.0)).unwrap().feet(2.0), Some([3.0, 0.0, 0.75]));
    assert_eq!(level.replay(&upstairs(4.9)), Err(Fault::TooFast { time: 1.0 }));
    assert_eq!(level.replay(&route(&[([10.0, 0.0, 9.0], "upper")])), Err(Fault::NoLink { time: 0.0 }));
    assert_eq!(level.replay(&route(&[([10.0, 0.0, 9.0], "ground")])), Err(Fault::MissesGoal));
    assert_eq!(level.replay(&route(&[([10.0, 0.0, 9.0], "attic")])), Err(Fault::UnknownFloor { leg: 0 }));

    let mut wrong = upstairs(5.0);
    wrong.points[3] = [6.0, 4.8, 7.0];
    assert_eq!(level.check_route(&wrong), Err(Fault::Obstructed { by: Floor(0), time: 5.0 }));
    wrong.stances = vec!["walk".to_owned()];
    assert_eq!(level.check_route(&wrong), Err(Fault::NotOnePerLeg { legs: 3 }));

    let barred = from_origin("upper", &format!("{UPPER}{STAIRS}kind = 'stairs'\nused_by = ['guards']"));
    assert_eq!(barred.replay(&upstairs(5.0)), Err(Fault::NoLink { time: 1.0 }));
}

#[test]
fn a_one_way_vent_leads_through_a_wall_and_not_back() {
    let vent =
        "link = [{ name = 'v', kind = 'vent', from = [0, 0], to = [10, 0], duration = 8, one_way = true }]";
    let level = from_origin("ground", &format!("wall = [{{ rect = [4, -30, 5, 30] }}]\n{vent}"));
    let mut route = Route::new(vec![[0.0; 3], [10.0, 0.0, 8.0]]);
    assert_eq!(level.replay(&route), Ok(()));
    route.points.push([0.0, 0.0, 16.0]);
    assert_eq!(level.check_route(&route), Err(Fault::HitsWall { wall: 0, time: 8.0 }));
}

#[test]
fn a_climber_is_caught_when_their_head_clears_the_floor() {
    let guard = guard_on("{ at = [10, 0], floor = 'upper' }", "facing = 180");
    let level = from_origin("upper", &format!("{UPPER}{STAIRS}kind = 'stairs'\n{guard}"));
    // After s seconds on the stairs the head is at x = 2 + s, z = 1.65 + 0.75 s. The line from the eye at
    // [10, 4.65] over the edge at [4, 3] has z = 2.45 + 0.275 s there, so s = 0.8 / 0.475.
    let caught = level.replay(&upstairs(5.0));
    assert!(
        matches!(caught, Err(Fault::Caught { time, .. }) if (time - 1.0 - 0.8 / 0.475).abs() < 0.015),
        "{caught:?}"
    );
}

#[test]
fn a_zone_on_a_floor_is_not_entered_from_beneath() {
    let zones = "zone = [{ name = 'up', rect = [8, -1, 9, 1], floor = 'upper' }, { name = 'any', rect = [8, -1, 9, 1] }]\n";
    let level = from_origin("upper", &format!("{UPPER}{zones}"));
    let entered = |route: Route| [0, 1].map(|zone| level.zones()[zone].is_entered_by(&route));
    assert_eq!(entered(upstairs(5.0)), [true, true]);
    assert_eq!(entered(Route::new(vec![[0.0; 3], [10.0, 0.0, 9.0]])), [false, true]);
}
