//! The floors of a level, grouped into decks: sets of floors between which a body just steps.
//!
//! A deck has one height at each point, so walking on it is a problem in the plane.

use std::sync::Arc;

use super::check::outline;
use super::def::{FloorDef, LevelDef};
use super::limits::MAX_COORDINATE;
use crate::error::Place;
use crate::world::geometry::layer::Prism;
use crate::world::geometry::plane::{Rect, Segment, Span, V};
use crate::world::geometry::plot::Plot;
use crate::world::geometry::polygon::Polygon;
use crate::{Error, Obstruction};

/// The clear height that a walking body needs, in metres.
pub(crate) const HEADROOM: f64 = 1.8;
/// The thickness of a floor, in metres.
pub(crate) const SLAB: f64 = 0.2;
/// Heights that differ by less are equal: 0.1 + 0.2 is a step of 0.3.
const HAIR: f64 = 1e-6;
/// Feet this far under a floor's top still stand on it, since a host's physics is not exact.
const SINK: f64 = 0.05;
/// The thickness of the unseen wall along a floor's edge, in metres.
const LEDGE: f64 = 1e-5;

#[derive(Debug)]
pub(crate) struct Floor {
    /// The height of its top in the level, in metres.
    pub elevation: f64,
    /// `None` if it is everywhere.
    pub outline: Option<Arc<Polygon>>,
    /// The lowest index among the floors of its deck.
    pub deck: usize,
}

impl Floor {
    pub(crate) fn holds(&self, point: V) -> bool {
        self.outline.as_ref().is_none_or(|outline| outline.touches(&Segment::new(point, point)))
    }

    fn meets(&self, other: &Polygon) -> bool {
        self.outline.as_ref().is_none_or(|outline| outline.meets(other))
    }

    fn meets_floor(&self, other: &Self) -> bool {
        other.outline.as_ref().is_none_or(|outline| self.meets(outline))
    }

    /// Whether all of `other` is on it.
    fn covers(&self, other: &Polygon) -> bool {
        let on_it = |side: Segment| {
            let cuts = cuts(self.outline.as_deref(), &side);
            cuts.windows(2).all(|pair| self.holds(side.a.lerp(side.b, 0.5 * (pair[0] + pair[1]))))
        };
        self.meets(other) && other.sides().all(on_it)
    }
}

/// The ground, and then the floors of the definition.
#[derive(Debug)]
pub(crate) struct Floors {
    all: Vec<Floor>,
    names: Vec<String>,
    step: f64,
}

impl std::ops::Index<usize> for Floors {
    type Output = Floor;

    fn index(&self, index: usize) -> &Floor {
        &self.all[index]
    }
}

impl Floors {
    pub(super) fn new(def: &LevelDef) -> Result<Self, Error> {
        let mut all = vec![Floor { elevation: 0.0, outline: None, deck: 0 }];
        let mut names = vec![FloorDef::GROUND.to_owned()];
        let step = def.step_height + HAIR;
        for (index, FloorDef { name, elevation, shape }) in def.floors.iter().enumerate() {
            let place = Place::of("floor").item(index);
            let outline = shape.as_ref().map(|shape| outline(&place, shape)).transpose()?;
            let floor = Floor { elevation: *elevation, outline, deck: all.len() };
            let near =
                |other: &&Floor| (other.elevation - elevation).abs() <= step && other.meets_floor(&floor);
            let joined: Vec<usize> = all.iter().filter(near).map(|f| f.deck).chain([floor.deck]).collect();
            let deck = joined.iter().copied().fold(floor.deck, usize::min);
            all.push(floor);
            all.iter_mut().filter(|floor| joined.contains(&floor.deck)).for_each(|floor| floor.deck = deck);
            names.push(name.clone());
        }
        let floors = Self { all, names, step };
        floors.check_decks()?;
        Ok(floors)
    }

    fn check_decks(&self) -> Result<(), Error> {
        for (upper, floor) in self.all.iter().enumerate() {
            let under = |(_, other): &(usize, &Floor)| {
                floor.elevation - SLAB + HAIR >= other.elevation + HEADROOM && other.meets_floor(floor)
            };
            if let Some((lower, _)) = self.of(floor.deck).find(under) {
                let (name, below) = (&self.names[upper], &self.names[lower]);
                let message =
                    format!("steps lead from floor \"{below}\" up to \"{name}\", which is a storey above it");
                let fix = "replace the steps with a [[link]] of kind \"stairs\"";
                return Err(Place::of("floor").item(upper - 1).error(message, fix));
            }
        }
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.all.len()
    }

    /// The index of the floor of this name. No name is the ground.
    pub(crate) fn find(&self, name: Option<&str>) -> Option<usize> {
        name.map_or(Some(0), |name| self.names.iter().position(|known| known == name))
    }

    /// The floor that a checked definition names.
    pub(crate) fn named(&self, name: &Option<String>) -> &Floor {
        &self.all[self.find(name.as_deref()).unwrap_or(0)]
    }

    fn of(&self, deck: usize) -> impl Iterator<Item = (usize, &Floor)> {
        self.all.iter().enumerate().filter(move |(_, floor)| floor.deck == deck)
    }

    /// The height at which a body on `deck` stands at `point`. `None` off its floors.
    pub(crate) fn top(&self, deck: usize, point: V) -> Option<f64> {
        self.of(deck)
            .filter(|(_, floor)| floor.holds(point))
            .map(|(_, floor)| floor.elevation)
            .reduce(f64::max)
    }

    /// Every height at which a body on `deck` may stand on `plot`. Empty off its floors.
    pub(crate) fn tops(&self, deck: usize, plot: &Plot) -> Span {
        let (mut tops, mut least) = (Span::EMPTY, f64::NEG_INFINITY);
        for (_, Floor { elevation, outline, .. }) in self.of(deck) {
            if outline.as_ref().is_none_or(|outline| plot.may_touch(outline)) {
                tops = tops.hull(Span::new(*elevation, *elevation));
                if outline.as_ref().is_none_or(|outline| plot.is_inside(outline)) {
                    least = least.max(*elevation);
                }
            }
        }
        Span::new(tops.low.max(least), tops.high)
    }

    /// The elevation of the highest floor under a point.
    pub(crate) fn beneath(&self, [x, y, z]: [f64; 3]) -> f64 {
        let under = self.all[1..].iter().filter(|f| f.elevation <= z + SINK && f.holds(V::new(x, y)));
        under.map(|floor| floor.elevation).fold(0.0, f64::max)
    }

    /// From `floor` up to the next storey over `outline`, or without end.
    pub(crate) fn storey(&self, floor: &Floor, outline: &Polygon) -> Span {
        let over = self.all.iter().filter(|f| f.elevation >= floor.elevation + HEADROOM && f.meets(outline));
        Span::new(floor.elevation, over.map(|f| f.elevation - HAIR).fold(f64::INFINITY, f64::min))
    }

    /// Where along `path`, from 0 to 1 with both ends, the height of `deck` may change.
    pub(crate) fn cuts(&self, deck: usize, path: &Segment) -> Vec<f64> {
        cuts(self.of(deck).filter_map(|(_, floor)| floor.outline.as_deref()), path)
    }

    /// Whether `prism` is too high to step over and too low to pass under, somewhere on `deck`.
    pub(crate) fn is_barred(&self, deck: usize, prism: &Prism) -> bool {
        self.of(deck).any(|(_, floor)| {
            let hides =
                |(_, over): (usize, &Floor)| over.elevation > floor.elevation && over.covers(&prism.outline);
            prism.heights.high > floor.elevation + self.step
                && prism.heights.low + HAIR < floor.elevation + HEADROOM
                && floor.meets(&prism.outline)
                && !self.of(deck).any(hides)
        })
    }

    /// Each floor but the ground as a prism, with its deck. A line to feet on a floor does not touch it.
    pub(crate) fn slabs(&self) -> impl Iterator<Item = (usize, Prism)> {
        let everywhere = Arc::new(Polygon::of_rect(Rect::around([V::ZERO]).grown(2.0 * MAX_COORDINATE)));
        self.all[1..].iter().enumerate().map(move |(index, floor)| {
            let outline = floor.outline.as_ref().unwrap_or(&everywhere).clone();
            let heights = Span::new(floor.elevation - SLAB, floor.elevation - HAIR);
            (floor.deck, Prism { outline, heights, id: Obstruction::Floor(index).id() })
        })
    }

    /// Thin walls just outside each edge of `deck` where there is more than a step down.
    pub(crate) fn ledges(&self, deck: usize) -> Vec<Prism> {
        let mut ledges = Vec::new();
        for (index, floor) in self.of(deck) {
            for side in floor.outline.iter().flat_map(|outline| outline.sides()) {
                let along = side.along().normalize() * LEDGE;
                let out = -along.perp();
                for pair in self.cuts(deck, &side).windows(2) {
                    let (a, b) = (side.a.lerp(side.b, pair[0]), side.a.lerp(side.b, pair[1]));
                    let drops =
                        |at: V| self.top(deck, at).is_none_or(|top| floor.elevation - top > self.step);
                    // Longer at an outer corner only, so that two strips always meet in one corner.
                    let end = |at: V, on: V| if drops(at + on + out * 0.5) { at + on } else { at };
                    let (middle, a, b) = (a.midpoint(b), end(a, -along), end(b, along));
                    if self.top(deck, middle - out).is_none_or(|top| top <= floor.elevation)
                        && drops(middle + out)
                        && let Ok(strip) = Polygon::new(vec![a, a + out, b + out, b])
                    {
                        let (heights, id) = (Span::ALL, Obstruction::Floor(index - 1).id());
                        ledges.push(Prism { outline: Arc::new(strip), heights, id });
                    }
                }
            }
        }
        ledges
    }
}

/// 0, where `path` crosses any of the outlines, and 1.
fn cuts<'a>(outlines: impl IntoIterator<Item = &'a Polygon>, path: &Segment) -> Vec<f64> {
    let least = HAIR / path.along().length();
    let sides = outlines.into_iter().flat_map(Polygon::sides).filter(|side| side.touches(path));
    let mut cuts: Vec<f64> = sides.filter_map(|side| path.meets_at(&side)).collect();
    cuts.retain(|&cut| cut > least && cut < 1.0 - least);
    cuts.sort_by(f64::total_cmp);
    cuts.dedup_by(|later, earlier| *later - *earlier < least);
    cuts.insert(0, 0.0);
    cuts.push(1.0);
    cuts
}
