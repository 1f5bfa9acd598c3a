//! Where the player has to get to, in the form that searches use.

use std::sync::Arc;

use super::Level;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::geometry::polygon::Polygon;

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
        let goal = &self.def().goal;
        let deck = Some(self.0.floors.named(&goal.floor).deck);
        Mission {
            objectives: Vec::new(),
            in_order: false,
            goal: Region { deck, outline: Outline::Disc(goal.at.into(), goal.radius) },
        }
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
