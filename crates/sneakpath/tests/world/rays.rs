//! Rays and light that the game answers, and how many are asked.

use sneakpath::*;

use crate::scenes::*;

/// A game whose rays are all clear or all blocked.
struct Game {
    clear: bool,
    light: Option<f64>,
    asked: Vec<Ray>,
}

impl Host for Game {
    fn is_clear(&mut self, ray: &Ray) -> bool {
        self.asked.push(*ray);
        self.clear
    }

    fn light(&mut self, _: TargetId, _: [f64; 3]) -> Option<f64> {
        self.light
    }
}

/// The rays of so many steps at 60 Hz.
fn host(scene: &mut Scene, steps: usize, clear: bool, light: Option<f64>) -> Vec<Ray> {
    let mut game = Game { clear, light, asked: Vec::new() };
    (0..steps).for_each(|_| scene.world.step_with(TICK, &mut game).unwrap());
    game.asked
}

#[test]
fn the_host_overrules_the_levels_walls_and_light() {
    let tables = "ambient = 0.2\nwall = [{ rect = [2, -1, 3, 1] }]";
    for (clear, light, meter) in [
        (true, Some(0.5), 0.25),
        (true, None, 0.1),
        (true, Some(f64::NAN), 0.1),
        (true, Some(7.0), 0.5),
        (false, Some(1.0), 0.0),
    ] {
        let mut scene = Scene::in_yard(tables, "", AHEAD);
        host(&mut scene, 60, clear, light);
        assert_near(scene.meter(), meter);
    }
}

#[test]
fn a_players_eight_points_are_taken_in_turn_one_a_tick() {
    let mut scene = Scene::open("", AHEAD);
    host(&mut scene, 8, true, None);
    let rays = host(&mut scene, 8, true, None);
    assert!(rays.iter().all(|ray| ray.from == [0.0, 0.0, 1.65] && ray.target == Some(scene.thief)));
    // The guard faces east, so its right is south.
    let points =
        scene.world.profiles().stance("walk").unwrap().points.iter().map(|&[right, up]| [5.0, -right, up]);
    assert_eq!(rays.iter().map(|ray| ray.to).collect::<Vec<_>>(), points.collect::<Vec<_>>());
}

#[test]
fn anything_else_gets_one_ray_to_its_top() {
    for (kind, top) in [(TargetKind::Object, 0.3), (TargetKind::Character, 1.65)] {
        let mut scene = Scene::open("", [-5.0, 0.0, 0.0]);
        scene.world.add_target(Target::new(kind, AHEAD)).unwrap();
        // The first step holds the ticks at both its ends.
        let rays = host(&mut scene, 9, true, None);
        assert_eq!(rays.iter().map(|ray| ray.to).collect::<Vec<_>>(), [[5.0, 0.0, top]; 10]);
    }
}

#[test]
fn what_fails_a_cheap_test_costs_no_ray() {
    for (at, light) in [([11.0, 0.0, 0.0], 1.0), ([0.0, 5.0, 0.0], 1.0), (AHEAD, 0.0)] {
        assert_eq!(host(&mut Scene::open("", at), 10, true, Some(light)), []);
    }
}

#[test]
fn a_guard_far_from_every_player_looks_ten_times_a_second_and_still_hears() {
    for (player, rays) in [(-39.0, 60), (-41.0, 10)] {
        let mut scene = Scene::open("", [player, 0.0, 0.0]);
        scene.world.add_target(Target::new(TargetKind::Object, AHEAD)).unwrap();
        host(&mut scene, 1, true, None);
        assert_eq!(host(&mut scene, 60, true, None).len(), rays);
        assert!(scene.hears(Sound::new(SoundKind::Impact, [-4.0, 0.0, 1.0], 10.0)).is_some());
    }
}

#[test]
fn a_guard_who_can_see_that_far_does_not_relax() {
    let mut scene = Scene::open("shape = [{ cone = [90, 90], range = 100, detect = 2 }]", [90.0, 0.0, 0.0]);
    host(&mut scene, 1, true, None);
    assert_eq!(host(&mut scene, 60, true, None).len(), 60);
}

#[test]
fn late_answers_to_batched_rays_lose_no_time() {
    for every in [1, 7, 20] {
        let (mut scene, mut events) = (Scene::open("", AHEAD), Vec::new());
        scene.set(|settings| settings.batch_rays = true);
        scene.light(0.5);
        while scene.world.time() < 4.5 {
            events.extend(scene.run(f64::from(every) * TICK));
            let pending: Vec<Ray> = scene.world.pending_rays().collect();
            assert!(pending.len() <= 8 && pending.is_sorted_by_key(|ray| ray.id));
            pending.iter().for_each(|ray| scene.world.answer_ray(ray.id, true).unwrap());
        }
        assert_timeline(&contacts(&events), &[(4.0, "spotted")]);
    }
}

#[test]
fn rays_that_are_never_answered_do_not_pile_up() {
    let mut scene = Scene::open("", AHEAD);
    scene.set(|settings| settings.batch_rays = true);
    assert_eq!(scene.run(5.0), []);
    assert_eq!((scene.world.pending_rays().count(), scene.explain().reason), (8, Reason::Waiting));
    scene.set(|settings| settings.batch_rays = false);
    assert_eq!(scene.world.pending_rays().count(), 0);
    assert!(scene.sees());
}

#[test]
fn old_answers_do_not_follow_a_guard_or_a_target_that_is_put_elsewhere() {
    let moves: [fn(&mut Scene); 2] =
        [|scene| scene.put([5.0, 3.0, 0.0]), |scene| scene.stand(Posture::new([1.0, 5.0, 0.0], -45.0))];
    for put in moves {
        let mut scene = Scene::in_yard("wall = [{ rect = [3, 1, 4, 5] }]", "", AHEAD);
        assert!(scene.sees());
        put(&mut scene);
        scene.run(TICK);
        assert_eq!(scene.link().map(|link| (link.in_sight, link.at)), Some((false, AHEAD)));
    }
}
