//! Chooses which surfaces become floors, and joins them by steps where a level allows it and by links elsewhere.
//!
//! A deck is a set of floors that a body just steps between. A level refuses one that passes over itself, and its
//! ground is everywhere, so no steps can lead a storey up from the ground.

use sneakpath::Error;

use super::links::{self, Link};
use super::region::Region;
use super::surfaces::Surface;
use super::{Groups, HEADROOM, SKIN, SLAB, Site};

/// A flight that rises more than this is a link, in millimetres: its treads would use up a level's floors.
const MAX_STEPPED_RISE: i32 = 1_250;
/// Floors and their corners are not spent on treads or lone platforms beyond these. A level may have 200 and 4,000.
const SPARE: (usize, usize) = (160, 3_000);
/// A landing that nothing leads to is the top of a crate unless it is larger than this, in square millimetres.
const CRATE_TOP: f64 = 4.1e6;
/// Half the width of the narrowest flight, in millimetres.
const FLIGHT_ROOM: i32 = 280;

pub(super) struct Decks<'a> {
    /// The first is the ground.
    pub surfaces: Vec<Surface>,
    /// Those that are floors, in the order in which they were chosen.
    pub floors: Vec<usize>,
    pub groups: Groups,
    pub links: Vec<Link>,
    /// How many flights are floors, and how many platforms there was no room for.
    pub stepped: usize,
    pub dropped: usize,
    /// For each surface, the others that it touches, as far as a storey up or down or further.
    touching: Vec<Vec<usize>>,
    site: &'a Site,
}

impl<'a> Decks<'a> {
    pub(super) fn new(surfaces: Vec<Surface>, site: &'a Site) -> Result<Self, Error> {
        let (groups, touching) = (Groups::new(surfaces.len()), touching(&surfaces, site)?);
        let (floors, links) = (vec![0], Vec::new());
        let mut decks = Self { surfaces, floors, groups, links, stepped: 0, dropped: 0, touching, site };
        let flights = decks.flights()?;
        let is_reached = |&index: &usize| {
            decks.steps_from(index).any(|other| decks.surfaces[other].is_landing)
                || flights.iter().any(|flight| flight.ends.iter().any(|end| end.0 == index))
        };
        let landings = (1..decks.surfaces.len()).filter(|&index| decks.surfaces[index].is_landing);
        let (reached, mut lone): (Vec<_>, Vec<_>) = landings.partition(is_reached);
        let mut crossings = Vec::new();
        for landing in reached {
            if !decks.add(&[landing], false)? {
                crossings.extend(decks.add_apart(landing));
            }
        }
        let area = |index: usize| decks.surfaces[index].region.area();
        lone.retain(|&index| area(index) > CRATE_TOP);
        lone.sort_by(|&a, &b| area(b).total_cmp(&area(a)));
        let mut linked = Vec::new();
        for flight in flights {
            let heights = || flight.ends.iter().map(|end| decks.surfaces[end.0].z);
            let rise = heights().max().unwrap_or(0) - heights().min().unwrap_or(0);
            if rise <= MAX_STEPPED_RISE
                && decks.has_room(&flight.treads)
                && decks.add(&flight.treads, true)?
            {
                decks.stepped += 1;
            } else {
                linked.push(flight);
            }
        }
        for landing in lone {
            if !(decks.has_room(&[landing]) && decks.add(&[landing], false)?) {
                decks.dropped += 1;
            }
        }
        for flight in linked.iter().chain(&crossings) {
            let links = links::along(flight, &decks.surfaces, &decks.floors, site)?;
            decks.links.extend(links);
        }
        Ok(decks)
    }

    /// The surfaces that a level would join to this one.
    fn steps_from(&self, index: usize) -> impl Iterator<Item = usize> {
        let is_near =
            move |other: &usize| (self.surfaces[*other].z - self.surfaces[index].z).abs() <= self.site.step;
        self.touching[index].iter().copied().filter(is_near)
    }

    /// Each run of treads that is wide enough to climb and leads from one landing to another.
    fn flights(&self) -> Result<Vec<Flight>, Error> {
        let all = &self.surfaces;
        let treads = || (0..all.len()).filter(|&index| !all[index].is_landing);
        let (mut groups, mut ends) = (Groups::new(all.len()), vec![Vec::new(); all.len()]);
        for tread in treads() {
            for other in self.steps_from(tread) {
                self.site.spend_on(&all[other].free)?;
                match (all[tread].region.overlaps(&all[other].free), all[other].is_landing) {
                    (true, true) => ends[tread].push((other, tread)),
                    (true, false) => groups.join(tread, other),
                    (false, _) => {}
                }
            }
        }
        let flight = |treads: Vec<usize>| {
            let mut ends: Vec<(usize, usize)> =
                treads.iter().flat_map(|&tread| ends[tread].clone()).collect();
            ends.sort_by_key(|&(landing, tread)| (landing, (all[landing].z - all[tread].z).abs()));
            ends.dedup_by_key(|end| end.0);
            let is_wide = || {
                // One or two treads are too short to measure alone, so the landings count too.
                let own = Region::union(treads.iter().map(|&tread| &all[tread].region));
                let around = own.grown(2 * FLIGHT_ROOM);
                let near: Vec<Region> = ends.iter().map(|end| all[end.0].free.and(&around)).collect();
                let (upper, lower) = (&near[near.len() - 1], &near[0]);
                let way = if treads.len() > 2 { own } else { Region::union([&own, upper, lower]) };
                !way.grown(-FLIGHT_ROOM).is_empty()
            };
            (ends.len() > 1 && is_wide()).then_some(Flight { treads, ends })
        };
        Ok(groups.all(treads()).into_iter().filter_map(flight).collect())
    }

    fn has_room(&self, more: &[usize]) -> bool {
        let regions = || self.floors[1..].iter().chain(more).map(|&index| &self.surfaces[index].region);
        regions().flat_map(Region::rings).count() <= SPARE.0
            && regions().map(Region::corners).sum::<usize>() <= SPARE.1
    }

    /// Makes floors of these unless a deck would then pass over itself. With `minds_slabs`, also unless it would come
    /// up under a floor that it passes below elsewhere: a level would bar the deck from all of that floor's shadow.
    fn add(&mut self, new: &[usize], minds_slabs: bool) -> Result<bool, Error> {
        let (mut groups, floors) = (self.groups.clone(), [&self.floors, new].concat());
        let mut is_floor = vec![false; self.surfaces.len()];
        floors.iter().for_each(|&floor| is_floor[floor] = true);
        for &index in new {
            self.steps_from(index)
                .filter(|&other| is_floor[other])
                .for_each(|other| groups.join(index, other));
        }
        let (deck, z) = (groups.root(new[0]), |index: usize| self.surfaces[index].z);
        let members: Vec<usize> =
            floors.iter().copied().filter(|&floor| groups.root(floor) == deck).collect();
        let lowest = members.iter().map(|&member| z(member)).min().unwrap_or(0);
        self.site
            .spend(4 * is_floor.len() + members.iter().map(|&it| self.touching[it].len()).sum::<usize>())?;
        for &member in &members {
            for &other in self.touching[member].iter().filter(|&&other| is_floor[other]) {
                let is_clear = |under: i32| z(other) - under >= HEADROOM + SLAB;
                let is_fault = if groups.root(other) == deck {
                    is_clear(z(member))
                } else {
                    minds_slabs && is_clear(lowest) && !is_clear(z(member)) && z(other) > z(member)
                };
                if is_fault {
                    return Ok(false);
                }
            }
        }
        (self.groups, self.floors) = (groups, floors);
        Ok(true)
    }

    /// Makes a floor of a landing, cut back from the floors next to it, and gives the ways across the cut.
    fn add_apart(&mut self, landing: usize) -> Vec<Flight> {
        let near: Vec<usize> = self.steps_from(landing).filter(|other| self.floors.contains(other)).collect();
        let margins: Vec<Region> =
            near.iter().map(|&other| self.surfaces[other].region.grown(SKIN)).collect();
        let surface = &mut self.surfaces[landing];
        (surface.region, surface.free) = (surface.region.without(&margins), surface.free.without(&margins));
        self.touching[landing].retain(|other| !near.contains(other));
        near.iter().for_each(|&other| self.touching[other].retain(|&it| it != landing));
        self.floors.push(landing);
        near.into_iter()
            .map(|other| Flight { treads: Vec::new(), ends: vec![(other, landing), (landing, other)] })
            .collect()
    }
}

/// Stairs or a ramp.
pub(super) struct Flight {
    pub treads: Vec<usize>,
    /// Each landing that it reaches, from the lowest, with the surface from which one steps on to it.
    pub ends: Vec<(usize, usize)>,
}

fn touching(surfaces: &[Surface], site: &Site) -> Result<Vec<Vec<usize>>, Error> {
    let mut touching = vec![Vec::new(); surfaces.len()];
    for (index, surface) in surfaces.iter().enumerate().skip(1) {
        site.spend(index)?;
        let reach = surface.region.grown(2);
        for (before, other) in surfaces[..index].iter().enumerate() {
            if before > 0 && reach.is_near(&other.region, 0) {
                site.spend(Site::CORNER * (reach.corners() + other.region.corners()))?;
            }
            // The ground is everywhere.
            if before == 0 || reach.overlaps(&other.region) {
                touching[index].push(before);
                touching[before].push(index);
            }
        }
    }
    Ok(touching)
}
