//! Unseen routes in a running world.

use sneakpath::nav::{DoorState, NavMap, Pathfinder, UnseenOptions, UnseenRoute};
use sneakpath::{Awareness, Level, Target, TargetId, World};
use sneakpath_levelgen::{usual, with_senses};

use crate::escort::escort;
use crate::scenes::{map_of, yard};

/// A wall at 5 m east, with a gap from -1 to 1 m north.
const SCREEN: &str = "wall = [{ rect = [5, -10, 5.2, -1] }, { rect = [5, 1, 5.2, 10] }]\n";
const BEYOND: [f64; 3] = [10.0, 0.0, 0.0];

struct Scene {
    map: NavMap,
    world: World,
    body: TargetId,
}

impl Scene {
    /// The body is at the origin, and goes at 1.5 m/s.
    fn new(tables: &str) -> Self {
        let level = yard(tables);
        let mut world = World::new(&level).unwrap();
        Self { map: map_of(&level), body: world.add_target(Target::at([0.0; 3])).unwrap(), world }
    }

    fn ask(&self, to: [f64; 3]) -> Option<UnseenRoute> {
        Pathfinder::default().unseen(&self.map, &self.world, self.body, to, UnseenOptions::default()).unwrap()
    }

    /// Follows a route to the end of its stay, and gives the fullest that any meter was.
    fn play(&mut self, route: &UnseenRoute, mut each: impl FnMut(&World)) -> f64 {
        let mut peak = 0.0;
        while self.world.time() < route.moves().last().unwrap().time {
            route.follow(&mut self.world, 0.02).unwrap();
            self.world.step(0.02).unwrap();
            each(&self.world);
            let links = self.world.observers().filter_map(|guard| self.world.link(guard, self.body));
            peak = links.map(|link| link.meter).fold(peak, f64::max);
        }
        peak
    }

    fn at(&self) -> [f64; 3] {
        self.world.target(self.body).unwrap().at
    }
}

#[test]
fn with_nobody_about_it_is_one_straight_run_and_the_stay() {
    let route = Scene::new("").ask([6.0, 2.5, 0.0]).unwrap();
    let times: Vec<f64> = route.moves().iter().map(|leg| (leg.time * 100.0).round() / 100.0).collect();
    // 6.5 m less the 0.5 m that is near enough, and then 3 s.
    assert_eq!((route.arrives(), times), (true, vec![4.0, 7.0]));
}

#[test]
fn a_door_is_waited_for_opened_and_shut_behind() {
    let mut scene =
        Scene::new(&format!("{SCREEN}door = [{{ name = 'd', rect = [5, -1, 5.2, 1], time = 2 }}]"));
    let (route, mut open) = (scene.ask(BEYOND).unwrap(), Vec::new());
    scene.play(&route, |world| open.extend((world.door(0) == Some(true)).then(|| world.time())));
    // 4.7 m to the door and 2 s there, and then 0.8 m until the body is clear.
    let (opens, shuts) = (open[0], open[open.len() - 1]);
    assert!((opens - 5.133).abs() < 0.05 && (shuts - 5.667).abs() < 0.05, "{opens} to {shuts}");
    assert_eq!([3.0, 3.3, 5.4, 5.8].map(|time| route.is_busy(time)), [false, true, true, false]);

    scene.map.set_door(0, DoorState::Locked).unwrap();
    assert!(!scene.ask([0.0; 3]).unwrap().arrives());
}

#[test]
fn it_takes_a_link_to_the_floor_above() {
    let mut scene = Scene::new(
        "floor = [{ name = 'upper', elevation = 3, rect = [4, -5, 20, 5] }]
        [[link]]\nname = 's'\nkind = 'stairs'\nfrom = [2, 0]\nto = { at = [6, 0], floor = 'upper' }\nduration = 4",
    );
    let route = scene.ask([10.0, 0.0, 3.0]).unwrap();
    assert_eq!(route.moves().iter().map(|leg| leg.link).collect::<Vec<_>>(), [None, Some(0), None, None]);
    scene.play(&route, |_| {});
    assert!((scene.at()[0] - 9.5).abs() < 0.01 && scene.at()[2] == 3.0);
}

#[test]
fn where_the_way_is_watched_it_waits_near_by() {
    for senses in ["senses = 'guard'", "view = { angle = 90, range = 4 }"] {
        let guard =
            format!("guard = [{{ name = 'g', {senses}, facing = 180, route = [{{ at = [7, 0] }}] }}]");
        let mut scene = Scene::new(&format!("{SCREEN}{guard}"));
        scene.world.move_target(scene.body, [0.0, 8.0, 0.0]).unwrap();
        scene.world.step(0.01).unwrap();
        let route = scene.ask(BEYOND).unwrap();
        assert!(!route.arrives() && scene.play(&route, |_| {}) < 0.3);
        assert!((3.0..5.0).contains(&scene.at()[0]) && scene.at()[1].abs() < 4.0, "{:?}", scene.at());
    }
}

#[test]
fn asked_for_its_own_place_it_gets_out_of_a_patrols_way() {
    let patrol = "guard = [{ name = 'g', view = { angle = 40, range = 6 }, route = [{ at = [8, 0] }, { at = [-8, 0] }] }]";
    let mut scene = Scene::new(patrol);
    let route = scene.ask([0.0; 3]).unwrap();
    assert_eq!(scene.play(&route, |_| {}), 0.0);
    assert!(route.moves().iter().any(|leg| leg.at[1].abs() > 1.0));
}

#[test]
fn a_meter_that_is_already_filling_counts() {
    // The camera's meter takes 1.5 s to fill, and so 0.45 s to notice a player who stands in plain view.
    let mut scene =
        Scene::new("guard = [{ name = 'c', senses = 'camera', facing = 180, route = [{ at = [13.9, 0] }] }]");
    let away = [-3.0, 0.0, 0.0];
    assert!(scene.ask(away).unwrap().arrives());
    scene.world.step(0.44).unwrap();
    let link = scene.world.observers().find_map(|guard| scene.world.link(guard, scene.body)).unwrap();
    assert!(link.awareness == Awareness::Unaware && link.meter > 0.28);
    assert!(scene.ask(away).is_none());
}

#[test]
fn wrong_questions_are_errors() {
    let (mut scene, fine) = (Scene::new(SCREEN), UnseenOptions::default());
    let message = |scene: &Scene, world: &World, to, options| {
        Pathfinder::default().unseen(&scene.map, world, scene.body, to, options).unwrap_err().to_string()
    };
    let mut endless = fine;
    endless.within = f64::NAN;
    assert!(message(&scene, &scene.world, BEYOND, endless).contains("`within`"));
    assert!(message(&scene, &scene.world, [5.1, 5.0, 0.0], fine).contains("in a wall"));
    assert!(
        message(&scene, &World::new(&Level::new(usual(0)).unwrap()).unwrap(), BEYOND, fine)
            .contains("one level")
    );
    scene.world.remove_target(scene.body).unwrap();
    assert!(message(&scene, &scene.world, BEYOND, fine).contains("target"));
}

#[test]
fn a_companion_follows_a_player_through_live_patrols_unnoticed() {
    let level = |seed| Level::new(with_senses(usual(seed), seed % 2 == 0)).unwrap();
    let outings =
        [0, 1, 6, 13, 19, 20, 22, 27].map(|seed| escort(&level(seed), |ask| ask()).unwrap().unwrap());
    for outing in &outings {
        assert!(!outing.is_noticed);
        assert!(outing.gaps[outing.gaps.len() - 1] < 2.1);
    }
    // A patrol may come between the two for a good part of any one outing.
    let gaps = || outings.iter().flat_map(|outing| &outing.gaps);
    let (near, all) = (gaps().filter(|&&gap| gap < 5.0).count(), gaps().count());
    assert!(near * 4 > all * 3, "within 5 m for only {near} frames of {all}");
    assert!(
        outings.iter().filter(|outing| outing.is_copycat_noticed).count() >= 3,
        "the levels are too easy"
    );
}
