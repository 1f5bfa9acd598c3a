//! Simpler ways to search. They walk at the library's speeds, and sweep their heads as it does.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sneakpath::guards::Act;
use sneakpath::nav::{NavMap, Pathfinder, Watch};
use sneakpath::{Error, Posture, World};

use crate::walker::apart;

/// The quarter seconds for which a place must have been in view to count as seen.
const SEEN: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// To one place after another, drawn evenly from the whole level.
    Random,
    /// To the last known position, and then to random places round it, further out as time goes on.
    LastKnown,
    /// To the nearest place that neither guard has seen, and that the other is not going to.
    NearestUnseen,
}

pub struct Searchers<'a> {
    rule: Rule,
    map: &'a NavMap,
    lost_at: [f64; 3],
    dice: Pcg64,
    finder: Pathfinder,
    goals: [Option<usize>; 2],
    /// For each place, the looks that it has had.
    looks: Vec<u8>,
    looked: f64,
}

impl<'a> Searchers<'a> {
    pub fn new(rule: Rule, map: &'a NavMap, lost_at: [f64; 3], seed: u64) -> Self {
        let goals = [map.place_at(lost_at).filter(|_| rule == Rule::LastKnown); 2];
        let (dice, looks) = (Pcg64::seed_from_u64(!seed), vec![0; map.places().len()]);
        Self { rule, map, lost_at, dice, finder: Pathfinder::default(), goals, looks, looked: 0.0 }
    }

    pub fn act(&mut self, who: usize, world: &World, posture: &Posture) -> Result<Act, Error> {
        let (places, at, now) = (self.map.places(), posture.at, world.time());
        if self.rule == Rule::NearestUnseen && now - self.looked >= 0.25 {
            let watch = Watch::new(world).in_stance("crouch")?;
            let unseen = self.looks.iter_mut().zip(places).filter(|(looks, _)| **looks < SEEN);
            unseen.for_each(|(looks, &place)| *looks += u8::from(watch.sees(place)));
            self.looked = now;
        }
        if let Some(goal) =
            self.goals[who].take_if(|goal| apart(places[*goal], at) < 0.4 || self.looks[*goal] >= SEEN)
        {
            self.looks[goal] = SEEN;
        }
        if self.goals[who].is_none() {
            self.goals[who] = self.choose(who, at, now)?;
        }
        let to = self.goals[who].map_or(at, |goal| places[goal]);
        let (sin, cos) = (posture.heading + 50.0 * (2.2 * now + who as f64).sin()).to_radians().sin_cos();
        let speed = if apart(at, to) > 8.0 { 1.5 * 1.35 } else { 1.5 };
        Ok(Act::Go { to, speed, look: Some([at[0] + 5.0 * cos, at[1] + 5.0 * sin, 0.0]) })
    }

    fn choose(&mut self, who: usize, at: [f64; 3], now: f64) -> Result<Option<usize>, Error> {
        let places = self.map.places();
        let mut choices: Vec<usize> = (0..places.len()).collect();
        if self.rule == Rule::NearestUnseen {
            let is_taken = |place: usize| {
                self.goals[1 - who].is_some_and(|goal| apart(places[goal], places[place]) < 4.0)
            };
            choices.retain(|&place| self.looks[place] < SEEN && !is_taken(place));
            choices.sort_by(|&a, &b| apart(places[a], at).total_cmp(&apart(places[b], at)));
            let mut best = (f64::INFINITY, None);
            for place in choices {
                if apart(places[place], at) >= best.0 {
                    break;
                }
                let walk = self
                    .finder
                    .shortest(self.map, at, places[place])?
                    .map_or(f64::INFINITY, |path| path.length());
                best = if walk < best.0 { (walk, Some(place)) } else { best };
            }
            if best.1.is_none() {
                self.looks.fill(0);
            }
            return Ok(best.1);
        }
        self.looks.fill(0);
        choices.retain(|&place| {
            self.rule == Rule::Random || apart(places[place], self.lost_at) < 5.0 + 0.25 * now
        });
        let Some(&place) = choices.choose(&mut self.dice) else { return Ok(None) };
        Ok(self.finder.shortest(self.map, at, places[place])?.map(|_| place))
    }
}
