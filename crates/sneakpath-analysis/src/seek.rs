//! Walks one character over a level's smart terrain, with dice for what each object holds.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;
use sneakpath::bulk::nearest_name;
use sneakpath::nav::{Decision, NavMap, NavOptions, ObjectId, Pathfinder, Seeker, Signal, Terrain, Waypoint};
use sneakpath::{Level, ObjectDef, Spot};

use crate::Error;
use crate::styles::feet;

/// Who seeks what.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Errand {
    /// The needs that the character feels, by name. By default all of the level's that have any urgency.
    pub needs: Vec<String>,
    /// Where it starts. By default, where the player does.
    pub from: Option<Spot>,
    /// Objects that are empty whatever the dice say, by name.
    pub empty: Vec<String>,
    /// Decides what each object holds.
    pub seed: u64,
}

/// An object that the character tried, or an attractor whose area it entered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visit {
    /// By its index in the level.
    pub object: usize,
    /// Where the character stood.
    pub at: [f64; 3],
    /// The metres walked by then.
    pub walked: f64,
    /// The needs that it felt and that were met here.
    pub met: Vec<String>,
}

/// How an [`Errand`] went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seeking {
    /// The needs that the character began with.
    pub needs: Vec<String>,
    /// Those that were left when there was nothing more to try.
    pub unmet: Vec<String>,
    /// Where it began.
    pub from: [f64; 3],
    /// Its steps from there.
    pub steps: Vec<Waypoint>,
    /// Their length in metres.
    pub length: f64,
    /// In order.
    pub visits: Vec<Visit>,
    map: NavMap,
    terrain: Terrain,
    /// The character before its first step.
    fresh: Seeker,
}

impl Seeking {
    /// Walks a character with a guard's body and rights until its needs are met or nothing is left to try.
    pub fn new(level: &Level, errand: &Errand) -> Result<Self, Error> {
        let (def, options) = (level.def(), NavOptions::default());
        check(level, errand)?;
        let map = NavMap::new(level, options)?;
        let terrain = Terrain::from_level(&map, level)?;
        let (mut fresh, mut needs) = (terrain.seeker(), Vec::new());
        for name in &errand.needs {
            // A need that is asked for by name is felt, even if the level gives it no urgency.
            let urgency = def.needs.iter().find(|need| need.name == *name && need.urgency > 0.0);
            terrain.set_urgency(&mut fresh, name, urgency.map_or(1.0, |need| need.urgency))?;
        }
        for need in &def.needs {
            if errand.needs.contains(&need.name) || (errand.needs.is_empty() && need.urgency > 0.0) {
                needs.push(need.name.clone());
            } else {
                terrain.set_urgency(&mut fresh, &need.name, 0.0)?;
            }
        }
        if needs.is_empty() {
            return Err(Error::refused(
                "no need has any urgency",
                "give one an `urgency`, or ask for it by name",
            ));
        }
        let mut start = Spot::at(def.player.start);
        start.floor.clone_from(&def.player.floor);
        let from = feet(level, "the start", errand.from.as_ref().unwrap_or(&start))?;
        let (unmet, steps, visits) = (needs.clone(), Vec::new(), Vec::new());
        let mut seeking = Self { needs, unmet, from, steps, length: 0.0, visits, map, terrain, fresh };
        seeking.walk(level, errand, options.speed)?;
        Ok(seeking)
    }

    fn walk(&mut self, level: &Level, errand: &Errand, speed: f64) -> Result<(), Error> {
        let (def, terrain, mut seeker) = (level.def(), &self.terrain, self.fresh.clone());
        let ids: Vec<ObjectId> = terrain.objects().map(|(id, _)| id).collect();
        // Each object has its own dice, so what it holds does not depend on the way that the character takes.
        let mut source = Pcg64::seed_from_u64(errand.seed);
        let mut dice: Vec<Pcg64> = ids.iter().map(|_| Pcg64::from_rng(&mut source)).collect();
        let (mut at, mut time) = (self.from, 0.0);
        loop {
            let (id, is_thing) = match terrain.decide(&mut seeker, at, time)? {
                Decision::Step { to, .. } => {
                    let length = (0..3).map(|i| (to.at[i] - at[i]).powi(2)).sum::<f64>().sqrt();
                    let is_new = |door: &usize| self.steps.last().is_none_or(|last| last.door != Some(*door));
                    let shut = to.door.filter(is_new).map(|door| &def.doors[door]).filter(|door| !door.open);
                    time += to.link.map_or(length / speed, |link| def.links[link].duration);
                    time += shut.map_or(0.0, |door| door.time);
                    (at, self.length) = (to.at, self.length + length);
                    self.steps.push(to);
                    continue;
                }
                Decision::Arrived(id) => (id, true),
                Decision::Entered(id) => (id, false),
                _ => return Ok(()),
            };
            let (object, mut met) = (ids.partition_point(|&other| other < id), Vec::new());
            if is_thing {
                let ObjectDef { name, meets, .. } = &def.objects[object];
                let holds = meets.iter().filter(|&(_, &chance)| dice[object].random_bool(chance));
                let holds: Vec<&str> =
                    holds.filter(|_| !errand.empty.contains(name)).map(|(need, _)| &**need).collect();
                terrain.learn(&mut seeker, id, &holds, time)?;
                met.extend(self.unmet.extract_if(.., |need| holds.contains(&need.as_str())));
                met.iter().try_for_each(|need| terrain.set_urgency(&mut seeker, need, 0.0))?;
            }
            self.visits.push(Visit { object, at, walked: self.length, met });
        }
    }

    /// Whether there is a way from where the character stopped to an object, given by its index in the level.
    #[doc(hidden)]
    pub fn has_way_to(&self, object: usize) -> bool {
        let (from, mut finder) = (self.steps.last().map_or(self.from, |step| step.at), Pathfinder::default());
        let object = self.terrain.objects().nth(object);
        object.is_some_and(|(_, object)| matches!(finder.shortest(&self.map, from, object.at), Ok(Some(_))))
    }

    /// The expected distance in metres for the character as it began, if it stood at `at`. `None` in a wall.
    #[doc(hidden)]
    pub fn expected_distance(&self, at: [f64; 3]) -> Option<f64> {
        self.terrain.expected_distance(&self.fresh, at, self.horizon(), 0.0).ok()
    }

    /// The metres that an expected distance counts for finding nothing.
    #[doc(hidden)]
    pub fn horizon(&self) -> f64 {
        self.terrain.horizon()
    }

    /// One object on one line, in version 1 of the format. `level` must be the one that was walked.
    pub fn to_json(&self, level: &Level) -> String {
        let visit = |Visit { object, at, walked, met }: &Visit| json!({ "object": level.def().objects[*object].name, "at": at, "walked": walked, "met": met });
        let points: Vec<_> = [self.from].into_iter().chain(self.steps.iter().map(|step| step.at)).collect();
        let visits: Vec<_> = self.visits.iter().map(visit).collect();
        json!({
            "version": 1, "needs": self.needs, "unmet": self.unmet, "length": self.length,
            "visits": visits, "points": points,
        })
        .to_string()
    }
}

fn check(level: &Level, errand: &Errand) -> Result<(), Error> {
    let names = || level.def().objects.iter().map(|object| object.name.as_str());
    if names().next().is_none() {
        let fix = "add a [[need]] and an [[object]] that meets it; `sneakpath new canteen` writes an example";
        return Err(Error::refused("the level has no objects to seek", fix));
    }
    let is_attractor = |object: &&ObjectDef| object.signal == Signal::Entrances;
    let mut attractors = level.def().objects.iter().filter(is_attractor);
    if let Some(ObjectDef { name, .. }) = attractors.find(|object| errand.empty.contains(&object.name)) {
        let message =
            format!("\"{name}\" is an attractor, which holds nothing itself, so it cannot be emptied");
        return Err(Error::refused(message, "name the objects in its room instead"));
    }
    let Some(wrong) = errand.empty.iter().find(|wanted| names().all(|name| name != *wanted)) else {
        return Ok(());
    };
    let fix = nearest_name(wrong, names())
        .map_or("name one of the level's objects".to_owned(), |name| format!("did you mean `{name}`?"));
    Err(Error::refused(format!("there is no object named \"{wrong}\""), fix))
}
