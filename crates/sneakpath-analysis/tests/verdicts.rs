//! Small levels whose answers can be worked out by hand.

use std::ops::ControlFlow;

use sneakpath::{Level, Route};
use sneakpath_analysis::*;

/// A corridor 20 m by 4 m, from x = 1 to within 0.5 m of x = 19 at 3 m/s, with `more` in it.
fn corridor(more: &str) -> Level {
    let head = "version = 1\nbounds = [0, 0, 20, 4]\nplayer = { start = [1, 2] }\ngoal = { at = [19, 2] }\n";
    Level::from_toml(&format!("{head}{more}")).unwrap()
}

fn with(level: &Level, change: impl FnOnce(&mut Options)) -> Result<Analysis, Error> {
    let mut options = Options::default();
    change(&mut options);
    analyze(level, &options)
}

fn plain(level: &Level) -> Analysis {
    with(level, |_| {}).unwrap()
}

const OWL: &str = "[[guard]]\nname = 'owl'\nview = { angle = 360, range = 3 }\n";

#[test]
fn with_no_guards_the_fastest_route_is_the_shortest_way() {
    let level = corridor("wall = [{ rect = [9, 0, 11, 3] }]");
    // From (1, 2) a tangent to the circle on (9, 3), round it until level, 2 m along, and the same down.
    let (apart, radius) = (65f64.sqrt(), 0.3f64);
    let half = (65.0 - radius * radius).sqrt() + radius * ((1.0f64 / 8.0).atan() + (radius / apart).asin());
    let shortest = (2.0 * half + 2.0 - 0.5) / 3.0;
    let analysis = plain(&level);
    assert!((analysis.lower_bound.unwrap() - shortest).abs() < 0.002);
    assert!((analysis.fastest.unwrap().duration() / shortest - 1.0).abs() < 0.001);
}

#[test]
fn a_gap_narrower_than_the_player_is_walled_off_and_one_of_their_width_is_not() {
    let gap = |top: f64| {
        plain(&corridor(&format!("wall = [{{ rect = [9, 0, 10, 1.13] }}, {{ rect = [9, {top}, 10, 4] }}]")))
    };
    let (closed, exact) = (gap(1.72), gap(1.73));
    assert_eq!(
        (closed.verdict, closed.reason, closed.lower_bound),
        (Verdict::Impossible, Some(Reason::WalledOff), None)
    );
    assert_eq!(closed.obstacle.unwrap().walls, [0, 1]);
    assert_eq!((exact.verdict, exact.routes.len()), (Verdict::Sneakable, 200));
}

#[test]
fn a_gap_too_tight_for_the_grid_is_still_sneaked_past_a_guard() {
    // The owl leaves after 4 s, through the north side of the level.
    let walls = "wall = [{ rect = [9, 0, 10, 1.13] }, { rect = [9, 1.735, 10, 4] }]\n";
    let level = corridor(&format!(
        "{walls}{OWL}patrol = 'once'\nroute = [{{ at = [14, 2], wait = 4 }}, {{ at = [14, 12] }}]"
    ));
    assert_eq!(level.replay(&plain(&level).fastest.unwrap()), Ok(()));
}

#[test]
fn a_wall_across_the_corridor_is_named() {
    let analysis = plain(&corridor("wall = [{ rect = [2, 3, 3, 4] }, { rect = [9, 0, 9.05, 4] }]"));
    let obstacle = analysis.obstacle.unwrap();
    assert_eq!((analysis.reason, &obstacle.walls[..]), (Some(Reason::WalledOff), &[1][..]));
    assert!((obstacle.at[0] - 8.7).abs() < 0.3, "{obstacle:?}");
}

#[test]
fn the_horizon_is_exact_with_no_guards() {
    // 17.5 m take 5.833 s.
    let at = |horizon| with(&corridor(""), |options| options.horizon = Some(horizon)).unwrap();
    assert_eq!((at(5.83).verdict, at(5.83).reason), (Verdict::Impossible, Some(Reason::OutOfTime)));
    assert_eq!(at(5.84).verdict, Verdict::Sneakable);
}

#[test]
fn a_guard_who_closes_the_way_is_named_with_how_far_the_player_gets() {
    let idle = "[[guard]]\nname = 'idle'\nview = { angle = 20, range = 1 }\nroute = [{ at = [4, 3.5] }]\n";
    let analysis = plain(&corridor(&format!("{idle}{OWL}route = [{{ at = [10, 2] }}]")));
    let obstacle = analysis.obstacle.unwrap();
    assert_eq!((analysis.reason, &obstacle.guards[..]), (Some(Reason::Guarded), &["owl".to_owned()][..]));
    // Along the wall, 1.7 m off the middle, the owl's 3 m end at x = 10 - 2.47.
    assert!((obstacle.at[0] - 7.53).abs() < 0.5, "{obstacle:?}");
}

#[test]
fn waiting_for_a_guard_to_leave_is_out_of_time_when_the_horizon_is_short() {
    let level = corridor(&format!(
        "{OWL}patrol = 'once'\nroute = [{{ at = [10, 2], wait = 20 }}, {{ at = [10, 12] }}]"
    ));
    let hurried = with(&level, |options| options.horizon = Some(20.0)).unwrap();
    assert_eq!((hurried.verdict, hurried.reason), (Verdict::Impossible, Some(Reason::OutOfTime)));
    // Along the south wall the edge of the owl's range outruns the player once the owl is 2.68 m north of
    // them. That is at 20.655 s and x = 8.66, with 9.98 m left: 23.98 s.
    let analysis = plain(&level);
    let (bound, fastest) = (analysis.lower_bound.unwrap(), analysis.fastest.unwrap().duration());
    assert!((23.0..23.98).contains(&bound) && (23.97..24.6).contains(&fastest), "{bound} {fastest}");
}

#[test]
fn a_seen_start_and_a_dead_end_with_no_cover_are_impossible() {
    let seen = plain(&corridor(&format!("{OWL}route = [{{ at = [3, 2] }}]")));
    assert_eq!((seen.reason, seen.obstacle.unwrap().time), (Some(Reason::Guarded), Some(0.0)));
    // The last corner, (0.3, 0.3), is in range when the owl is at x = 2.77, after 6.15 s.
    let swept = plain(&corridor(&format!("{OWL}route = [{{ at = [12, 2] }}, {{ at = [1, 2] }}]")));
    assert!((6.15..6.6).contains(&swept.obstacle.unwrap().time.unwrap()));
}

#[test]
fn a_thin_fast_beam_cannot_be_stepped_over() {
    let lighthouse =
        "[[guard]]\nname = 'beam'\nturn_speed = 1500\nradius = 0\nview = { angle = 1, range = 5 }\n";
    let level = corridor(&format!("{lighthouse}route = [{{ at = [10, 2], look = [120, 240, 0] }}]"));
    assert_eq!(plain(&level).verdict, Verdict::Impossible);
}

#[test]
fn each_zone_gets_its_need_and_share() {
    let level = corridor(
        "wall = [{ rect = [8, 1.5, 12, 2.5] }, { rect = [14, 2.8, 18, 3] }, { rect = [14, 3, 14.2, 4] }, { rect = [17.8, 3, 18, 4] }]
         zone = [{ name = 'hall', rect = [3, 0, 5, 4] }, { name = 'north', rect = [9, 2.5, 11, 4] },
                 { name = 'south', rect = [9, 0, 11, 1.5] }, { name = 'sealed', rect = [15, 3.1, 17, 4] },
                 { name = 'behind', rect = [0, 0, 0.7, 0.7] }]",
    );
    let zones = plain(&level).zones;
    let needs: Vec<Need> = zones.iter().map(|zone| zone.need).collect();
    assert_eq!(needs, [Need::Required, Need::Optional, Need::Optional, Need::Unusable, Need::Optional]);
    assert_eq!((zones[0].share, zones[3].share), (1.0, 0.0));
    assert!(zones[1].share > 0.25 && zones[2].share > 0.25, "{zones:?}");

    let avoiding = |names: &[&str]| {
        with(&level, |options| options.avoid = names.iter().map(|&name| name.into()).collect()).unwrap()
    };
    let needs: Vec<Need> = avoiding(&["north"]).zones.iter().map(|zone| zone.need).collect();
    assert_eq!(needs[1..3], [Need::Unusable, Need::Required]);
    assert_eq!(avoiding(&["north", "south"]).reason, Some(Reason::WalledOff));
}

#[test]
fn a_start_in_the_goal_takes_no_time() {
    let level =
        Level::from_toml("version = 1\nbounds = [0, 0, 4, 4]\nplayer.start = [1, 1]\ngoal.at = [1.2, 1]")
            .unwrap();
    assert_eq!(plain(&level).fastest, Some(Route::new(vec![[1.0, 1.0, 0.0]])));
}

#[test]
fn bad_options_are_refused_with_a_fix_and_work_can_be_cancelled() {
    let level = corridor("zone = [{ name = 'alcove', rect = [3, 0, 5, 1] }]");
    let refusal = |change: fn(&mut Options)| with(&level, change).unwrap_err().to_string();
    assert!(refusal(|options| options.avoid = vec!["alcvoe".into()]).contains("did you mean \"alcove\""));
    assert!(refusal(|options| options.cell = Some(0.002)).contains("use a cell of"));
    assert!(refusal(|options| options.cell = Some(f64::NAN)).contains("out of range"));
    assert!(refusal(|options| options.horizon = Some(1e9)).contains("7200"));
    assert_eq!(analyze_with(&level, &Options::default(), &|_| ControlFlow::Break(())), Err(Error::Cancelled));
}

#[test]
fn maps_give_worked_out_shares() {
    // It faces east for 3 s and west for 1 s, and passes north and south in no time to speak of.
    let level = corridor(
        "[[guard]]\nname = 'g'\nturn_speed = 100000\nview = { angle = 20, range = 3 }
         route = [{ at = [10, 2], wait = 3, look = [0] }, { at = [10, 2], wait = 1, look = [180] }]",
    );
    let watched = maps::watched(&level, 40.0, 0.1, &|_| ControlFlow::Continue(())).unwrap();
    assert!((watched.at([12.0, 2.0]) - 0.75).abs() < 0.02 && (watched.at([8.0, 2.0]) - 0.25).abs() < 0.02);
    assert!(
        watched.at([10.0, 3.5]) > 0.0 && watched.at([10.0, 3.5]) < 0.01 && watched.at([14.0, 2.0]) == 0.0
    );
    let now = maps::seen_during(&level, 1.0, 1.0, 0.1).unwrap();
    assert_eq!((now.at([12.0, 2.0]), now.at([8.0, 2.0])), (1.0, 0.0));

    // The first goes over its ground twice, and still counts once.
    let routes =
        [vec![[1.0, 1.0, 0.0], [5.0, 1.0, 2.0], [1.0, 1.0, 4.0]], vec![[1.0, 1.0, 0.0], [1.0, 3.0, 1.0]]]
            .map(Route::new);
    let heat = maps::heat(&level, &routes, 0.1).unwrap();
    assert_eq!([[1.0, 1.0], [3.0, 1.0], [3.0, 3.0]].map(|at| heat.at(at)), [1.0, 0.5, 0.0]);
    let heat = maps::heat_at(&level, &routes, 1.5, 0.1).unwrap();
    assert_eq!([[4.0, 1.0], [1.0, 1.0], [1.0, 3.0]].map(|at| heat.at(at)), [0.5, 0.0, 0.0]);
}
