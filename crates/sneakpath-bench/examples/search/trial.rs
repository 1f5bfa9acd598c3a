//! One level, with an intruder who was lost at one place and hides at another, and two guards who know the first.

use std::error::Error;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::guards::{Guards, Playbook};
use sneakpath::nav::{NavMap, NavOptions, Pathfinder, Watch};
use sneakpath::{Alertness, Awareness, Level, Observer, Posture, Target, World};

use crate::rules::{Rule, Searchers};
use crate::walker::Walker;

/// Seconds after which the intruder counts as not found.
pub const LIMIT: f64 = 300.0;
/// The levels take turns at being this many times the usual area.
pub const AREAS: [f64; 3] = [1.0, 2.0, 4.0];
/// The intruder takes the best of this many hiding places.
const CHOICES: usize = 10;
const STEP: f64 = 1.0 / 30.0;

pub struct Trial {
    seed: u64,
    level: Level,
    map: NavMap,
    lost_at: [f64; 3],
    hides_at: [f64; 3],
    guards: [Posture; 2],
}

impl Trial {
    pub fn new(seed: u64) -> Result<Self, Box<dyn Error>> {
        let mut def = sneakpath_levelgen::scaled(seed, AREAS[seed as usize % AREAS.len()]);
        def.guards.clear();
        let (level, mut options) = (Level::new(def)?, NavOptions::default());
        options.cell = Some(1.0);
        let (map, mut dice, mut finder) =
            (NavMap::new(&level, options)?, Pcg64::seed_from_u64(seed), Pathfinder::default());
        // The intruder is not bound to the places that the guards think of.
        let fine = NavMap::new(&level, NavOptions::default())?;
        // How well a place hides is judged by how few of a hundred others have it in sight.
        let mut open = World::new(&level)?;
        for _ in 0..100 {
            open.add_observer(Observer::new(
                "guard",
                *fine.places().choose(&mut dice).unwrap_or(&[0.0; 3]),
                0.0,
            ))?;
        }
        let (lookouts, mut exposures) = (open.observers().collect::<Vec<_>>(), Vec::new());
        for _ in 0..100 {
            let lost_at = *fine.places().choose(&mut dice).unwrap_or(&[0.0; 3]);
            let mut within = |walks: std::ops::Range<f64>| {
                let mut walk =
                    |to| finder.shortest(&map, lost_at, to).ok().flatten().map_or(0.0, |path| path.length());
                (0..200)
                    .filter_map(|_| fine.places().choose(&mut dice).copied())
                    .find(|&at| walks.contains(&walk(at)))
            };
            let (Some(first), Some(second)) = (within(5.0..15.0), within(5.0..15.0)) else { continue };
            let mut world = World::new(&level)?;
            for at in [lost_at, first, second] {
                world.add_observer(Observer::new("guard", at, 0.0))?;
            }
            let watch = Watch::new(&world).in_stance("crouch")?.turning();
            exposures.clear();
            for at in (0..500).filter_map(|_| within(5.0..20.0)).filter(|&at| !watch.sees(at)).take(CHOICES) {
                let sees = |id| {
                    Watch::new(&open)
                        .by(id)
                        .and_then(|watch| watch.in_stance("crouch"))
                        .is_ok_and(|watch| watch.turning().sees(at))
                };
                exposures.push((lookouts.chunks(1).filter(|id| sees(id)).count(), at));
            }
            if let Some(&(_, hides_at)) = exposures.iter().min_by_key(|exposure| exposure.0) {
                let guards = [first, second].map(|at| Posture::new(at, dice.random_range(0.0..360.0)));
                return Ok(Self { seed, level, map, lost_at, hides_at, guards });
            }
        }
        Err(format!("level {seed} has nowhere to hide").into())
    }

    /// The seconds until a guard notices the intruder, searching by `rule`, or as the library does.
    pub fn run(&self, rule: Option<Rule>) -> Result<f64, Box<dyn Error>> {
        let (mut world, mut finder) = (World::new(&self.level)?, Pathfinder::default());
        let intruder = world.add_target(Target::at(self.hides_at))?;
        world.set_stance(intruder, "crouch")?;
        let (place, mut bodies) = (world.new_place(), Vec::new());
        for posture in self.guards {
            let id = world.add_observer(Observer::new("guard", posture.at, posture.heading))?;
            world.set_link(id, place, Awareness::Convinced, self.lost_at)?;
            bodies.push((id, Walker::new(posture)));
        }
        let playbook = Playbook::from_toml(&format!("version = 1\n[tuning]\nsearch_time = {}", 3.0 * LIMIT))?;
        let mut guards = Guards::with_map(world, self.map.clone(), playbook);
        let mut others = rule.map(|rule| Searchers::new(rule, &self.map, self.lost_at, self.seed));
        while guards.world().time() < LIMIT {
            for (index, (id, walker)) in bodies.iter_mut().enumerate() {
                let act = match &mut others {
                    Some(others) => {
                        guards.world_mut().set_alertness(*id, Alertness::Searching)?;
                        Some(others.act(index, guards.world(), &walker.posture)?)
                    }
                    None => guards.intent(*id).map(|intent| intent.act),
                };
                act.map_or(Ok(()), |act| walker.follow(act, &self.map, &mut finder, STEP))?;
                guards.world_mut().move_observer(*id, walker.posture)?;
            }
            if others.is_some() {
                guards.world_mut().step(STEP)?
            } else {
                guards.step(STEP)?
            }
            let notices = |id| {
                guards.world().link(id, intruder).is_some_and(|link| link.awareness > Awareness::Unaware)
            };
            if bodies.iter().any(|body| notices(body.0)) {
                return Ok(guards.world().time());
            }
        }
        Ok(LIMIT)
    }
}
