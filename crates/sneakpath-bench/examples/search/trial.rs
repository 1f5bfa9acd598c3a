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
        let mut def = sneakpath_levelgen::usual(seed);
        def.guards.clear();
        let (level, mut options) = (Level::new(def)?, NavOptions::default());
        options.cell = Some(1.0);
        let (map, mut dice, mut finder) =
            (NavMap::new(&level, options)?, Pcg64::seed_from_u64(seed), Pathfinder::default());
        // The intruder is not bound to the places that the guards think of.
        let fine = NavMap::new(&level, NavOptions::default())?;
        for _ in 0..10_000 {
            let [lost_at, hides_at, first, second] =
                [(); 4].map(|()| *fine.places().choose(&mut dice).unwrap_or(&[0.0; 3]));
            let mut walk =
                |to| finder.shortest(&map, lost_at, to).ok().flatten().map_or(0.0, |path| path.length());
            if !((5.0..30.0).contains(&walk(hides_at))
                && [first, second].iter().all(|&at| (5.0..15.0).contains(&walk(at))))
            {
                continue;
            }
            let mut world = World::new(&level)?;
            for at in [lost_at, first, second] {
                world.add_observer(Observer::new("guard", at, 0.0))?;
            }
            if !Watch::new(&world).in_stance("crouch")?.turning().sees(hides_at) {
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
