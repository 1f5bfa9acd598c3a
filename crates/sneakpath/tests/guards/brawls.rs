//! Fights in generated levels, watched for anything foolish.

use rand::{RngExt, SeedableRng};
use sneakpath::Level;
use sneakpath::guards::{Act, Playbook, Stage, Task};
use sneakpath::nav::{NavMap, NavOptions, Pathfinder, Watch};

use crate::scenes::*;

/// For each guard, the seconds for which it has been shooting unseeing, standing on another, and staring
/// through a wall.
#[derive(Default)]
struct Follies(Vec<[f64; 3]>);

impl Follies {
    fn check(&mut self, scene: &Scene, player: sneakpath::TargetId, seed: u64) {
        let (guards, world) = (&scene.guards, scene.guards.world());
        let ids: Vec<_> = world.observers().collect();
        self.0.resize(ids.len(), [0.0; 3]);
        let stands = |id| {
            let intent = guards.intent(id).unwrap();
            intent.stage == Stage::Combat && !matches!(intent.act, Act::Go { .. })
        };
        for (&id, lasted) in ids.iter().zip(&mut self.0) {
            let [x, y, _] = world.posture(id).unwrap().at;
            let sees = world.link(id, player).is_some_and(|link| link.in_sight);
            let is_blind = guards.intent(id).unwrap().task == Task::Engage && !sees;
            let is_on = |&other: &_| {
                other != id && stands(other) && flat(world.posture(other).unwrap().at, [x, y]) < 0.5
            };
            let stares = match guards.intent(id).unwrap().act {
                Act::Look { at } | Act::Hold { facing: at, .. } if !sees && flat(at, [x, y]) > 4.5 => {
                    !Watch::new(world).by(&[id]).unwrap().turning().sees(at)
                }
                _ => false,
            };
            for (lasted, holds) in lasted.iter_mut().zip([is_blind, ids.iter().any(is_on), stares]) {
                *lasted = if holds && stands(id) { *lasted + STEP } else { 0.0 };
            }
            let is_sensible = lasted[0] < 0.6 && lasted[1] < 2.0 && lasted[2] < 4.0;
            assert!(is_sensible, "seed {seed}: {lasted:?}: {}", guards.explain(id).unwrap());
        }
    }
}

#[test]
fn nobody_shoots_blind_or_piles_up_and_behaviours_do_not_flicker() {
    let mut begun = Vec::new();
    for seed in 0..6 {
        let mut def = sneakpath_levelgen::usual(seed);
        def.guards.iter_mut().for_each(|guard| (guard.view, guard.senses) = (None, Some("guard".to_owned())));
        let (level, rng) = (Level::new(def).unwrap(), &mut rand_pcg::Pcg32::seed_from_u64(seed));
        let (map, mut finder) = (NavMap::new(&level, NavOptions::default()).unwrap(), Pathfinder::default());
        let (mut scene, mut follies) = (Scene::of(level, Playbook::default()), Follies::default());
        let mut place = || map.places()[rng.random_range(0..map.places().len())];
        let mut at = place();
        let player = scene.enemy(at);
        for _ in 0..3 {
            scene.reveal(player);
            for _ in 0..450 {
                scene.step();
                follies.check(&scene, player, seed);
            }
            let Some(path) = finder.shortest(&map, at, place()).unwrap() else { continue };
            for point in path.points() {
                at = point.at;
                scene.walk(player, [at[0], at[1]], 4.0);
            }
        }
        assert!((scene.begun().len() as f64) < scene.now() / 4.0, "seed {seed}");
        begun.extend(scene.begun().into_iter().map(|began| began.0));
        scene.guards.world_mut().remove_target(player).unwrap();
        scene.until(70.0, |scene| scene.running().is_empty());
    }
    begun.sort();
    begun.dedup();
    assert!(begun.len() >= 2, "only {begun:?} came up");
}
