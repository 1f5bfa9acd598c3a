//! Guards who stand still and see all round, so that each closes a known disc.

use sneakpath::{Level, Profiles};
use sneakpath_analysis::answers::{Effect, GuardEffect};
use sneakpath_analysis::{Options, Verdict, analyze};

const CONE: &str = "view = { angle = 360, range = 2.5 }";
const SENSES: &str = "senses = 'own'";
const EYES: &str = "version = 1\n[[profile]]\nname = 'own'\nhearing = 0\n\
    shape = [{ cone = [360, 180], range = 2.5, detect = 0.05 }]";

const SOUTH: [f64; 2] = [6.0, 1.0];
const NORTH: [f64; 2] = [6.0, 7.0];
/// Sealed off behind the north wall.
const CELLAR: [f64; 2] = [6.0, 9.5];

/// A block with a lane 2 m wide on each side. The south lane leads straight from the start to the goal.
fn effects(sight: &str, horizon: f64, posts: &[[f64; 2]]) -> Vec<GuardEffect> {
    let guard = |(index, at)| format!("[[guard]]\nname = 'g{index}'\n{sight}\nroute = [{{ at = {at:?} }}]\n");
    let text = format!(
        "version = 1\nbounds = [0, 0, 12, 10]\nprofiles = 'senses'\nanalysis.horizon = {horizon}
        player = {{ start = [1, 1], radius = 0.25, speed = 3 }}\ngoal = {{ at = [11, 1], radius = 0.5 }}
        wall = [{{ rect = [3, 2, 9, 6] }}, {{ rect = [0, 8, 12, 9] }}]\n{}",
        posts.iter().enumerate().map(guard).collect::<String>()
    );
    let level = Level::from_toml_with(&text, |_| Profiles::from_toml(EYES)).unwrap();
    let mut options = Options::default();
    (options.answers, options.routes, options.bots) = (true, 4, 0);
    analyze(&level, &options).unwrap().answers.unwrap().guards
}

fn kinds(guards: &[GuardEffect]) -> Vec<Effect> {
    guards.iter().map(|guard| guard.effect).collect()
}

#[test]
fn a_guard_on_the_short_way_costs_the_detour_and_one_behind_a_wall_nothing() {
    for (sight, error) in [(CONE, 0.1), (SENSES, 0.5)] {
        let guards = effects(sight, 15.0, &[SOUTH, CELLAR]);
        assert_eq!(kinds(&guards), [Effect::Slows, Effect::None], "{sight}");
        // 9.5 m straight, against 16.88 m: twice a tangent of 5.38 m and an arc of 0.31 m, 6 m between, less 0.5 m.
        assert!((guards[0].duration.unwrap() - 9.5 / 3.0).abs() < error, "{guards:?}");
        assert!((guards[0].saved.unwrap() - 7.38 / 3.0).abs() < error, "{guards:?}");
        assert!(guards[0].catches.unwrap() > 0.4);
        assert_eq!((guards[1].saved, guards[1].catches), (Some(0.0), Some(0.0)));
    }
}

#[test]
fn a_guard_on_the_long_way_saves_no_time_but_has_an_effect() {
    let guards = effects(CONE, 15.0, &[NORTH]);
    assert_eq!((guards[0].effect, guards[0].saved), (Effect::Narrows, Some(0.0)));
    // The long way takes 5.6 s, so with less time nobody can meet that guard.
    assert_eq!(kinds(&effects(CONE, 4.0, &[NORTH])), [Effect::None]);
}

#[test]
fn twins_cover_for_each_other() {
    let guards = effects(CONE, 15.0, &[SOUTH, SOUTH]);
    assert_eq!(kinds(&guards), [Effect::Redundant; 2]);
    assert!(guards.iter().all(|guard| guard.saved == Some(0.0) && guard.catches.unwrap() > 0.4));
}

#[test]
fn an_impossible_level_opens_without_a_guard_who_has_a_lane_to_itself() {
    for sight in [CONE, SENSES] {
        let guards = effects(sight, 8.0, &[SOUTH, SOUTH, NORTH, CELLAR]);
        assert_eq!(
            kinds(&guards),
            [Effect::Redundant, Effect::Redundant, Effect::Closes, Effect::None],
            "{sight}"
        );
        let verdicts: Vec<_> = guards.iter().map(|guard| guard.verdict.unwrap()).collect();
        assert_eq!(
            verdicts,
            [Verdict::Impossible, Verdict::Impossible, Verdict::Sneakable, Verdict::Impossible]
        );
        assert!((guards[2].duration.unwrap() - 16.88 / 3.0).abs() < 0.5 && guards[2].saved.is_none());
    }
}

#[test]
fn no_guard_matters_where_time_is_too_short_anyway() {
    let guard = &effects(CONE, 2.0, &[SOUTH])[0];
    assert_eq!((guard.effect, guard.verdict, guard.catches), (Effect::None, Some(Verdict::Impossible), None));
}
