//! One character's next move. Nothing here allocates, unless objects were added since the seeker was made.
//!
//! Every search ends. Between two changes of belief a character only goes downhill or, once committed, nearer
//! to its object; and each object is heard once and disappoints a limited number of times.

use glam::DVec3;

use super::check::MAX_OBJECTS;
use super::def::{Decision, ObjectId, Signal};
use super::seeker::{Memory, Seeker, check_time};
use super::{Placed, Terrain};
use crate::Error;
use crate::nav::Waypoint;
use crate::nav::map::graph::Step;
use crate::runtime::checks::number;

/// How many neighbours are weighed at once.
const BATCH: usize = 16;
/// Slopes within this share of each other differ only by the rounding of the distances.
const SAME_SLOPE: f64 = 1e-3;

impl Terrain {
    /// What a character at `at` does next, at `time` in seconds. Ask again when it has done that.
    pub fn decide(&self, seeker: &mut Seeker, at: [f64; 3], time: f64) -> Result<Decision, Error> {
        self.check_seeker(seeker)?;
        check_time(time)?;
        let here = self.whereabouts(seeker, at)?;
        seeker.place = Some(here);
        self.listen(seeker, here, time);
        if let Some(decision) = self.arrive(seeker, here, time) {
            return Ok(decision);
        }
        if seeker.most_urgent().is_none() {
            return Ok(Decision::Content);
        }
        seeker.commitment = seeker.commitment.filter(|&(id, was)| {
            // A door may have made it a much longer way.
            let is_near = self.table.distance(here, id.slot.into()) <= 2.0 * was;
            is_near && self.placed(id).is_ok_and(|placed| worth(seeker, placed, time) > 0.0)
        });
        let mut step = if seeker.commitment.is_none() { self.downhill(seeker, here, time) } else { None };
        if step.is_none() {
            seeker.commitment = seeker.commitment.or_else(|| self.best_object(seeker, here, time));
            step = seeker.commitment.and_then(|(id, _)| self.towards(id, here));
        }
        let Some(step) = step else {
            seeker.end_search();
            return Ok(Decision::NothingLeft);
        };
        seeker.place = Some(step.to);
        let gate = &self.map.graph.gates[step.gate as usize];
        let (link, door) = (gate.link.map(|i| i as usize), gate.doors.first().map(|door| door.0 as usize));
        let to = Waypoint { at: self.map.places()[step.to as usize], link, door };
        Ok(Decision::Step { to, committed: seeker.commitment.map(|(id, _)| id) })
    }

    /// The metres that a character at `at` expects to walk before a need is met, with failure counted as
    /// `horizon` metres. With several needs it is their mean, weighted by urgency; with none it is 0.
    pub fn expected_distance(
        &self,
        seeker: &Seeker,
        at: [f64; 3],
        horizon: f64,
        time: f64,
    ) -> Result<f64, Error> {
        self.check_seeker(seeker)?;
        check_time(time)?;
        number("a horizon", horizon, 0.0..=1e15)?;
        let (here, mut expected) = (self.whereabouts(seeker, at)?, [0.0]);
        self.weigh(seeker, &[here], horizon, time, &mut expected);
        Ok(expected[0])
    }

    fn whereabouts(&self, seeker: &Seeker, at: [f64; 3]) -> Result<u32, Error> {
        let places = self.map.places();
        let sent = seeker.place.and_then(|place| Some((place, *places.get(place as usize)?)));
        if let Some((place, _)) = sent.filter(|&(_, there)| there == at) {
            return Ok(place);
        }
        let found = self.map.locate("the character", at)?;
        let is_twin = |there: [f64; 3]| DVec3::from(there).distance(places[found as usize].into()) < 1e-3;
        Ok(sent.filter(|&(_, there)| is_twin(there)).map_or(found, |(place, _)| place))
    }

    fn is_audible(&self, placed: &Placed, here: u32) -> bool {
        placed.object.signal != Signal::Room || self.area(placed.place) == self.area(here)
    }

    /// The objects that can be walked to, nearest first.
    fn in_reach(&self, here: u32) -> impl Iterator<Item = (f32, &Placed)> {
        let reached = self.table.row(here).take_while(|(far, _)| far.is_finite());
        reached.filter_map(|(far, slot)| Some((far, self.slots[slot].as_ref()?)))
    }

    /// Takes in the signals that are new to it. They are reason to think again, and a sure thing in the room
    /// that it has just entered is reason to go straight there.
    fn listen(&self, seeker: &mut Seeker, here: u32, time: f64) {
        let (first, mut sure) = (seeker.most_urgent(), None);
        for (far, slot) in self.table.row(here) {
            let Some(placed) = &self.slots[slot] else { continue };
            if seeker.memory(placed.id).is_some() || !self.is_audible(placed, here) {
                continue;
            }
            seeker.hear(placed.id);
            if far.is_finite() && worth(seeker, placed, time) > 0.0 {
                if placed.object.signal == Signal::Room
                    && first.is_some_and(|need| placed.chances[need] == 1.0)
                {
                    sure.get_or_insert((placed.id, far));
                }
                seeker.commitment = sure;
            }
        }
    }

    fn arrive(&self, seeker: &mut Seeker, here: u32, time: f64) -> Option<Decision> {
        let underfoot = || self.in_reach(here).take_while(|&(far, _)| far == 0.0).map(|(_, placed)| placed);
        for placed in underfoot().filter(|placed| placed.object.signal == Signal::Entrances) {
            if worth(seeker, placed, time) > 0.0 {
                let other = seeker.commitment.filter(|&(id, _)| id != placed.id);
                seeker.look(placed.id, 0, time);
                seeker.commitment = other;
                return Some(Decision::Entered(placed.id));
            }
            // The area cannot restock behind the back of someone who is in it.
            let memory = seeker.hear(placed.id);
            (memory.looked, memory.when) = (true, time);
        }
        let worths = underfoot().map(|placed| (worth(seeker, placed, time), placed.id));
        let best = worths.filter(|&(worth, _)| worth > 0.0).min_by(|a, b| b.0.total_cmp(&a.0));
        best.map(|(_, id)| Decision::Arrived(id))
    }

    /// Adds to `expected` the expected distance from each of `places`, by what can be heard at the first.
    fn weigh(&self, seeker: &Seeker, places: &[u32], horizon: f64, time: f64, expected: &mut [f64]) {
        let (mut misses, unheard) = ([0.0; MAX_OBJECTS], Memory::default());
        let total: f64 = seeker.urgencies.iter().sum();
        for (need, urgency) in seeker.felt() {
            for placed in self.slots.iter().flatten() {
                let memory = seeker
                    .memory(placed.id)
                    .or_else(|| self.is_audible(placed, places[0]).then_some(&unheard));
                misses[usize::from(placed.id.slot)] =
                    1.0 - memory.map_or(0.0, |memory| memory.hope(placed, need, time));
            }
            for (sum, &place) in expected.iter_mut().zip(places) {
                *sum += urgency / total * self.table.expected(place, &misses, horizon);
            }
        }
    }

    /// The step that lowers the expected distance most for its cost. With steps of one length that is Sullins's
    /// rule; with others, it keeps a long ladder from beating a short walk.
    fn downhill(&self, seeker: &Seeker, here: u32, time: f64) -> Option<&Step> {
        let (horizon, mut best) = (self.horizon(), None::<(f64, f64, &Step)>);
        for steps in self.map.graph.steps(here).chunks(BATCH) {
            let (mut places, mut expected) = ([here; BATCH + 1], [0.0; BATCH + 1]);
            places[1..].iter_mut().zip(steps).for_each(|(place, step)| *place = step.to);
            self.weigh(seeker, &places[..=steps.len()], horizon, time, &mut expected);
            for (step, there) in steps.iter().zip(&expected[1..]) {
                let (drop, cost) = (expected[0] - there, f64::from(self.map.cost(step)));
                if !step.out || !cost.is_finite() || drop <= 1e-12 * horizon {
                    continue;
                }
                let slope = drop / cost.max(1e-6);
                let wins = best.is_none_or(|(steepest, deepest, _)| {
                    slope > steepest * if drop > deepest { 1.0 - SAME_SLOPE } else { 1.0 + SAME_SLOPE }
                });
                if wins {
                    best = Some((slope, drop, step));
                }
            }
        }
        best.map(|(.., step)| step)
    }

    /// The object that promises most for each metre of the way.
    fn best_object(&self, seeker: &Seeker, here: u32, time: f64) -> Option<(ObjectId, f32)> {
        let rated = self.in_reach(here).map(|(far, placed)| (worth(seeker, placed, time), far, placed.id));
        let rate = |&(worth, far, _): &(f64, f32, ObjectId)| worth / f64::from(far);
        let best = rated.filter(|&(worth, ..)| worth > 0.0).min_by(|a, b| rate(b).total_cmp(&rate(a)));
        best.map(|(_, far, id)| (id, far))
    }

    /// The first step of a shortest way to an object.
    fn towards(&self, id: ObjectId, here: u32) -> Option<&Step> {
        let far = |place: u32| self.table.distance(place, id.slot.into());
        let (left, steps) = (far(here), self.map.graph.steps(here).iter().filter(|step| step.out));
        let nearer = steps.map(|step| (far(step.to), step)).filter(|&(there, _)| there < left);
        let totals = nearer.map(|(there, step)| (there + self.map.cost(step), step));
        totals.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step)
    }
}

/// The urgency that a character can hope to be rid of at an object. 0 if it has never heard of it.
fn worth(seeker: &Seeker, placed: &Placed, time: f64) -> f64 {
    let Some(memory) = seeker.memory(placed.id) else { return 0.0 };
    seeker.felt().map(|(need, urgency)| urgency * memory.hope(placed, need, time)).sum()
}
