//! Families, on levels whose ways through can be counted by eye.

use sneakpath::Level;
use sneakpath_analysis::answers::{Answers, Family};
use sneakpath_analysis::{Analysis, Options, Sampler, analyze};

/// A yard of 20 by 12 m, crossed from west to east at 3 m/s.
fn yard(more: &str) -> Level {
    let head = "version = 1\nbounds = [0, 0, 20, 12]\n[player]\nstart = [1, 6]\n[goal]\nat = [19, 6]\n";
    Level::from_toml(&format!("{head}[analysis]\nhorizon = 30\n{more}")).unwrap()
}

fn walls(rects: &[[f64; 4]]) -> String {
    rects.iter().map(|rect| format!("[[wall]]\nrect = {rect:?}\n")).collect()
}

/// A corridor 2 m wide, with an alcove to the south and then one to the north. A slow guard comes down it, and stays
/// at its west end, so the player must let them pass.
fn corridor(horizon: f64, zones: &str) -> Level {
    let walls = walls(&[[0., 0., 5., 3.], [7., 0., 24., 3.], [0., 5., 11., 8.], [13., 5., 24., 8.]]);
    let text = format!(
        "version = 1\nbounds = [0, 0, 24, 8]\n[player]\nstart = [2, 4]\n[goal]\nat = [23, 4]\n\
         [analysis]\nhorizon = {horizon}\n{walls}{zones}\n\
         [[guard]]\nname = 'porter'\nspeed = 1\nview = {{ angle = 90, range = 3 }}\npatrol = 'once'\n\
         route = [{{ at = [21, 4] }}, {{ at = [0.5, 4] }}]"
    );
    Level::from_toml(&text).unwrap()
}

fn answered(level: &Level, change: impl FnOnce(&mut Options)) -> (Analysis, Answers) {
    let mut options = Options::default();
    (options.answers, options.bots) = (true, 0);
    change(&mut options);
    let mut analysis = analyze(level, &options).unwrap();
    let answers = analysis.answers.take().unwrap();
    (analysis, answers)
}

fn sorted_names(families: &[Family]) -> Vec<&str> {
    let mut names: Vec<&str> = families.iter().map(|family| &family.name[..]).collect();
    names.sort_unstable();
    names
}

fn names(level: &Level) -> Vec<String> {
    sorted_names(&answered(level, |_| {}).1.families).into_iter().map(str::to_owned).collect()
}

#[test]
fn either_side_of_a_crate_is_one_way_and_of_a_building_two() {
    let level = yard(&walls(&[[9.25, 5.25, 10.75, 6.75]]));
    let (analysis, answers) = answered(&level, |_| {});
    let goes = |side: f64| {
        analysis.routes.iter().any(|route| route.points.iter().any(|at| side * (at[1] - 6.0) > 1.0))
    };
    assert!(goes(1.0) && goes(-1.0));
    assert_eq!(sorted_names(&answers.families), ["the only way found"]);

    let (analysis, answers) = answered(&yard(&walls(&[[7., 3., 13., 9.]])), |_| {});
    assert_eq!(
        sorted_names(&answers.families),
        ["north of the block at (10, 6)", "south of the block at (10, 6)"]
    );
    assert_eq!(answers.route_families.len(), 200);
    for (route, &family) in analysis.routes.iter().zip(&answers.route_families) {
        let leg = route.points.windows(2).find(|leg| leg[0][0] < 10.0 && leg[1][0] >= 10.0).unwrap();
        assert_eq!(leg[0][1] + leg[1][1] > 12.0, answers.families[family].name.starts_with("north"));
    }
    for (index, family) in answers.families.iter().enumerate() {
        let members = answers.route_families.iter().filter(|&&own| own == index).count();
        assert_eq!(family.share, members as f64 / 200.0);
        assert!((0.35..0.65).contains(&family.share), "the yard is symmetric");
    }
}

#[test]
fn each_doorway_is_a_family_and_an_avoided_one_is_not() {
    let wall =
        walls(&[[10., 0., 10.3, 1.], [10., 2.2, 10.3, 5.4], [10., 6.6, 10.3, 9.8], [10., 11., 10.3, 12.]]);
    let zone =
        |name: &str, y: f64| format!("[[zone]]\nname = '{name}'\nrect = [9.8, {y}, 10.5, {}]\n", y + 1.2);
    let level = yard(&(wall + &zone("a", 1.0) + &zone("b", 5.4) + &zone("c", 9.8)));
    assert_eq!(names(&level), ["through \"a\"", "through \"b\"", "through \"c\""]);
    let (_, answers) = answered(&level, |options| options.avoid = vec!["b".to_owned()]);
    assert_eq!(sorted_names(&answers.families), ["through \"a\"", "through \"c\""]);
}

#[test]
fn each_alcove_is_a_family_with_no_zone_drawn() {
    let level = corridor(40.0, "");
    let families = answered(&level, |_| {}).1.families;
    assert_eq!(sorted_names(&families), ["hiding in the north alcove", "hiding in the south-west alcove"]);
    for family in &families {
        assert_eq!(level.replay(&family.route), Ok(()));
        // The porter is level with the middle of the north alcove at 9 s, and of the other at 15 s.
        let (x, passing) = if family.name.contains("north") { (12.0, 9.0) } else { (6.0, 15.0) };
        let wait = family.waits.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap();
        assert!((wait.at[0] - x).abs() < 1.0 && (wait.at[1] - 4.0).abs() > 0.7, "{wait:?}");
        assert!(wait.time < passing - 1.0 && wait.time + wait.seconds > passing - 2.0, "{wait:?}");
    }
}

#[test]
fn the_seed_the_count_and_the_sampler_change_only_the_shares() {
    let level = corridor(40.0, "[[zone]]\nname = 'niche'\nrect = [11, 4.8, 13, 8]");
    let ways = |change: fn(&mut Options)| {
        let mut families = answered(&level, change).1.families;
        families.sort_by(|a, b| a.name.cmp(&b.name));
        families.into_iter().map(|family| (family.name, family.route, family.waits)).collect::<Vec<_>>()
    };
    let usual = ways(|_| {});
    assert_eq!(usual[0].0, "hiding in \"niche\"");
    assert!(usual[0].2.iter().any(|wait| wait.zone.as_deref() == Some("niche")));
    assert_eq!(ways(|options| (options.seed, options.routes) = (7, 3)), usual);
    assert_eq!(ways(|options| options.routes = 0), usual);
    assert_eq!(
        ways(|options| (options.sampler, options.routes, options.attempts) = (Sampler::Rrt, 2, 500)),
        usual
    );
}

#[test]
fn other_draws_give_the_same_families() {
    // The horizon changes the states that the fixed routes are drawn from.
    for horizon in [30.0, 35.0, 60.0] {
        assert_eq!(
            names(&corridor(horizon, "")),
            ["hiding in the north alcove", "hiding in the south-west alcove"]
        );
    }
}

#[test]
fn a_door_and_a_vent_are_two_families_and_opening_the_door_is_no_wait() {
    let level = yard(
        &(walls(&[[10., 0., 10.3, 5.4], [10., 6.6, 10.3, 12.]])
            + "[[door]]\nname = 'gate'\nrect = [10, 5.4, 10.3, 6.6]\ntime = 1\n\
               [[link]]\nname = 'duct'\nkind = 'vent'\nfrom = [9, 10]\nto = [11.3, 10]\nduration = 2"),
    );
    let families = answered(&level, |options| options.routes = 64).1.families;
    assert_eq!(sorted_names(&families), ["by \"duct\"", "through \"gate\""]);
    for family in &families {
        assert!(level.walk(&family.route).unwrap().ends_in_goal());
        assert!(family.waits.iter().all(|wait| wait.at == [1.0, 6.0]), "{:?}", family.waits);
    }
}

#[test]
fn a_street_grid_stops_at_the_cap_with_names_that_differ() {
    let blocks: Vec<[f64; 4]> =
        [3., 8.5, 14.].into_iter().flat_map(|x| [[x, 2., x + 3.5, 5.], [x, 7., x + 3.5, 10.]]).collect();
    let mut names = names(&yard(&walls(&blocks)));
    names.dedup();
    assert_eq!(names.len(), Family::MOST);
}

#[test]
fn an_impossible_level_has_none_and_a_start_in_the_goal_has_one() {
    assert!(names(&yard(&walls(&[[10., 0., 11., 12.]]))).is_empty());
    let level = Level::new(sneakpath::LevelDef::new([0., 0., 20., 12.], [3., 3.], [3., 3.2])).unwrap();
    assert_eq!(names(&level), ["the only way found"]);
}

#[test]
fn the_only_way_is_named_in_full_and_in_the_order_of_travel() {
    let gate = |(name, x): (&str, f64)| {
        walls(&[[x, 0., x + 0.3, 5.4], [x, 6.6, x + 0.3, 12.]])
            + &format!("[[door]]\nname = '{name}'\nrect = [{x}, 5.4, {}, 6.6]\n", x + 0.3)
    };
    let level = yard(&[("c", 15.0), ("a", 5.0), ("b", 10.0)].map(gate).concat());
    assert_eq!(names(&level), ["through \"a\", \"b\" and \"c\""]);
}
