//! Where the player has to get to, in the form that searches use.

use std::sync::Arc;

use super::def::{LevelDef, Shape};
use super::floors::Floors;
use super::{Level, check};
use crate::Error;
use crate::error::Place;
use crate::walk::ROUNDING;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::geometry::polygon::Polygon;
use crate::world::way::Room;

/// The most objectives in a level. Each can double the work of an analysis.
pub const MAX_OBJECTIVES: usize = 6;

/// A part of one deck. The player is in it when their centre is.
#[derive(Clone, Debug)]
pub struct Region {
    /// `None` for every deck.
    pub deck: Option<usize>,
    /// Its shape from above.
    pub outline: Outline,
}

/// The shape of a [`Region`].
#[derive(Clone, Debug)]
pub enum Outline {
    /// A centre and a radius.
    Disc(V, f64),
    /// Any outline.
    Polygon(Arc<Polygon>),
}

impl Region {
    /// The box round it.
    pub fn rect(&self) -> Rect {
        match &self.outline {
            Outline::Disc(centre, radius) => Rect::around([*centre]).grown(*radius),
            Outline::Polygon(polygon) => polygon.rect(),
        }
    }

    /// Whether any point of a straight walk on `deck` is in it.
    pub fn meets(&self, deck: usize, path: &Segment) -> bool {
        self.deck.is_none_or(|own| own == deck)
            && match &self.outline {
                Outline::Disc(centre, radius) => path.distance_squared(*centre) <= radius * radius,
                Outline::Polygon(polygon) => polygon.rect().overlaps(&path.rect()) && polygon.touches(path),
            }
    }

    /// How far along a straight walk on `deck`, from 0 to 1, it is first entered, with rounding forgiven.
    pub(crate) fn entered(&self, deck: usize, path: &Segment) -> Option<f64> {
        let reaches = |part: f64| {
            let path = Segment::new(path.a, path.a.lerp(path.b, part));
            match &self.outline {
                Outline::Disc(centre, radius) => path.distance_squared(*centre).sqrt() <= radius + ROUNDING,
                Outline::Polygon(polygon) => {
                    polygon.touches(&path) || polygon.sides().any(|side| path.closer_than(&side, ROUNDING))
                }
            }
        };
        if self.deck.is_some_and(|own| own != deck) || !reaches(1.0) {
            return None;
        }
        let (mut short, mut enough) = (0.0, if reaches(0.0) { 0.0 } else { 1.0 });
        while enough - short > 1e-12 {
            let middle = 0.5 * (short + enough);
            *(if reaches(middle) { &mut enough } else { &mut short }) = middle;
        }
        Some(enough)
    }

    /// Whether a point on `deck` is in it.
    pub fn holds(&self, deck: usize, at: V) -> bool {
        self.meets(deck, &Segment::new(at, at))
    }

    /// Its point nearest to `from`, seen from above, and `inset` metres on.
    pub fn nearest(&self, from: V, inset: f64) -> V {
        match &self.outline {
            Outline::Disc(centre, radius) => {
                *centre + (from - *centre).clamp_length_max((radius - inset).max(0.0))
            }
            Outline::Polygon(polygon) if polygon.encloses(from) => from,
            Outline::Polygon(polygon) => {
                let points = polygon.sides().map(|side| side.nearest(from));
                let edge = points
                    .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
                    .unwrap_or(from);
                edge + (edge - from).normalize_or_zero() * inset
            }
        }
    }
}

/// The objectives to collect, and the goal to reach afterwards.
#[derive(Clone, Debug)]
pub struct Mission {
    /// Up to [`MAX_OBJECTIVES`], and one more for a search's own use.
    pub objectives: Vec<Region>,
    /// Whether each counts only once those before it have been collected.
    pub in_order: bool,
    /// Where it ends.
    pub goal: Region,
}

impl Mission {
    pub(super) fn new(def: &LevelDef, floors: &Floors) -> Result<Self, Error> {
        let region = |place: Place, at: [f64; 2], radius, shape: &Option<Shape>, floor: &Option<String>| {
            let outline = match shape {
                Some(shape) => Outline::Polygon(check::outline(&place, shape)?),
                None => Outline::Disc(at.into(), radius),
            };
            Ok::<_, Error>(Region { deck: Some(floors.named(floor).deck), outline })
        };
        let objectives = def.objectives.iter().enumerate().map(|(index, def)| {
            region(Place::of("objective").item(index), def.at, def.radius, &def.shape, &def.floor)
        });
        let goal = &def.goal;
        Ok(Self {
            objectives: objectives.collect::<Result<_, _>>()?,
            in_order: def.objectives_in_order,
            goal: region(Place::of("goal"), goal.at, goal.radius, &goal.shape, &goal.floor)?,
        })
    }

    /// The bits of all the objectives.
    pub fn all(&self) -> u8 {
        ((1u16 << self.objectives.len()) - 1) as u8
    }

    /// The bits of the objectives collected, once a player who has those in `done` is at a point.
    pub fn collect(&self, mut done: u8, deck: usize, at: V) -> u8 {
        for (index, objective) in self.objectives.iter().enumerate() {
            let is_due = !self.in_order || done.count_ones() as usize == index;
            done |= u8::from(is_due && objective.holds(deck, at)) << index;
        }
        done
    }

    /// Whether a player at a point, with the objectives in `done`, has finished.
    pub fn is_over(&self, done: u8, deck: usize, at: V) -> bool {
        done == self.all() && self.goal.holds(deck, at)
    }
}

impl Level {
    /// Its objectives and its goal.
    #[doc(hidden)]
    pub fn mission(&self) -> Mission {
        self.0.mission.clone()
    }

    /// The space on a deck for a player who takes all that [`Level::walk`] forgives, and opens every door they may.
    #[doc(hidden)]
    pub fn forgiving_room(&self, deck: usize) -> Room<'_> {
        let room = self.0.player_room(deck);
        Room::new(room.walls(), room.limits().grown(2.0 * ROUNDING), room.radius() - 2.0 * ROUNDING)
    }

    /// The deck of one of its floors.
    #[doc(hidden)]
    pub fn deck_named(&self, floor: &Option<String>) -> usize {
        self.0.floors.named(floor).deck
    }

    /// The player's feet at the start.
    #[doc(hidden)]
    pub fn start_feet(&self) -> [f64; 3] {
        let at = V::from(self.def().player.start);
        at.extend(self.0.floors.top(self.0.start_deck, at).unwrap_or_default()).into()
    }

    /// The name of the first floor of a deck.
    #[doc(hidden)]
    pub fn deck_name(&self, deck: usize) -> &str {
        deck.checked_sub(1).map_or(crate::FloorDef::GROUND, |floor| &self.def().floors[floor].name)
    }

    /// One of its zones as a region.
    #[doc(hidden)]
    pub fn zone_region(&self, zone: &crate::Zone) -> Region {
        let deck = zone.floor.as_ref().map(|_| self.0.floors.named(&zone.floor).deck);
        Region { deck, outline: Outline::Polygon(zone.outline.clone()) }
    }
}
