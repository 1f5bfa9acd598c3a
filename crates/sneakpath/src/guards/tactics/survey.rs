//! Where a guard can stand and what it sees from there: by a level's walls, or else by a game's places and areas.

use std::sync::{Arc, OnceLock};

use super::*;
use crate::nav::map::graph::Graph;
use crate::world::geometry::index::{Boxed, Index};
use crate::world::geometry::plane::{Rect, Segment};
use crate::world::way::Room;
use crate::{Areas, AreasDef, ChokeDef, Level};

/// Heights above the feet, in metres: a standing guard's eye, and the top of a crouching one.
pub(super) const EYE: f64 = 1.6;
pub(super) const CROUCH: f64 = 1.0;
/// Cover hides the body up to this height, or hides the shoulder that is this far from its middle.
pub(super) const HIP: f64 = 0.7;
const SHOULDER: f64 = 0.35;
/// What is further ahead than this is not a guard's cover, in metres.
const ARM: f64 = 1.5;
/// A point in a wall or a doorway is in an area that is this near, in metres.
const NEAR: f64 = 2.0;

#[derive(Debug)]
pub(super) enum Footing {
    /// A level's floors, for a body of this radius.
    Floors(Level, f64),
    Places(Arc<Graph>),
}

/// A side of an area's outline, or of a hole in it.
#[derive(Debug)]
struct Side(Segment, usize);

impl Boxed for Side {
    fn rect(&self) -> Rect {
        self.0.rect()
    }
}

#[derive(Debug)]
pub(super) struct Survey {
    pub areas: Areas,
    pub level: Option<Level>,
    pub footing: Footing,
    /// For each area, its square metres.
    pub sizes: Vec<f64>,
    /// What blocks sight where there is no level.
    sides: OnceLock<Index<Side>>,
}

/// The square metres inside a ring, which are negative if it runs clockwise.
pub(super) fn signed_size(ring: &[[f64; 2]]) -> f64 {
    let next = ring.iter().cycle().skip(1);
    ring.iter().zip(next).map(|(&a, &b)| V::from(a).perp_dot(b.into())).sum::<f64>() / 2.0
}

pub(super) fn line_of(choke: &ChokeDef) -> Segment {
    Segment::new(choke.ends[0].into(), choke.ends[1].into())
}

impl Survey {
    pub(super) fn of_map(world: &World, map: &NavMap) -> Self {
        let footing = match &map.graph.ground {
            Some(ground) => Footing::Floors(ground.level.clone(), ground.options.radius),
            None => Footing::Places(map.graph.clone()),
        };
        let level = world.level().or(map.graph.ground.as_ref().map(|ground| &ground.level));
        let areas = world.areas().or_else(|| map.graph.areas()).cloned();
        let none = || Areas::new(AreasDef::default()).expect("nothing is wrong with no areas");
        Self::new(areas.unwrap_or_else(none), level.cloned(), footing)
    }

    pub(super) fn new(areas: Areas, level: Option<Level>, footing: Footing) -> Self {
        let size = |shape: &crate::Shape| signed_size(&shape.corners()).abs();
        let sizes = areas.areas().iter().map(|a| size(&a.outline) - a.holes.iter().map(size).sum::<f64>());
        Self { sizes: sizes.collect(), areas, level, footing, sides: OnceLock::new() }
    }

    pub(super) fn radius(&self) -> f64 {
        match self.footing {
            Footing::Floors(_, radius) => radius,
            Footing::Places(_) => NavOptions::default().radius,
        }
    }

    /// The area of someone whose feet are at a point.
    pub(super) fn area_of(&self, at: [f64; 3]) -> Option<usize> {
        self.areas.area_near(raised(at, 0.1), NEAR)
    }

    pub(super) fn floor_of(&self, area: usize) -> f64 {
        self.areas.areas()[area].heights[0]
    }

    /// The space that a body has on the floor under a point, and that floor's height. `None` with no level.
    pub(super) fn room_under(&self, at: [f64; 3]) -> Option<(Room<'_>, f64)> {
        let Footing::Floors(level, radius) = &self.footing else { return None };
        let (floors, limits) = (&level.0.floors, Rect::from_array(level.def().bounds).grown(-radius));
        let height = floors.beneath(at);
        let floor = (0..floors.len()).find(|&i| floors[i].elevation == height && floors[i].holds(flat(at)));
        let deck = floor.map_or(0, |floor| floors[floor].deck);
        Some((Room::new(&level.0.walls.decks[deck].guards.solid, limits, *radius), height))
    }

    /// Where in an area a guard stands for a point: there, or at a game's nearest place within `slack` metres.
    pub(super) fn stand(&self, area: usize, point: V, slack: f64) -> Option<[f64; 3]> {
        let holds = |at| self.areas.area_at(raised(at, 0.1)) == Some(area);
        let Footing::Places(graph) = &self.footing else {
            let (room, height) = self.room_under([point.x, point.y, self.floor_of(area)])?;
            return Some([point.x, point.y, height]).filter(|&at| holds(at) && room.fits(point));
        };
        let mut best = (slack, None);
        graph.pins.each(Rect::around([point]).grown(slack), |pin| {
            let (off, at) = (pin.0.distance(point), graph.places[pin.1 as usize]);
            if off < best.0 && holds(at) {
                best = (off, Some(at));
            }
        });
        best.1
    }

    /// Whether nothing blocks sight between two points in the air.
    pub(super) fn is_clear(&self, from: [f64; 3], to: [f64; 3], is_open: &dyn Fn(usize) -> bool) -> bool {
        if let Some(level) = &self.level {
            return level.obstruction_with(from, to, is_open).is_none();
        }
        let line = Segment::new(flat(from), flat(to));
        let blocks = |&Side(ref side, area): &Side| {
            let Some(share) = line.meets_at(side).filter(|_| line.touches(side)) else { return false };
            let (point, height) = (line.a.lerp(line.b, share), from[2] + share * (to[2] - from[2]));
            let opens = |&choke: &usize| {
                let choke = &self.areas.chokes()[choke];
                let gap = if choke.ends[0] == choke.ends[1] { 0.5 } else { 0.1 };
                choke.exit.is_none()
                    && line_of(choke).distance_squared(point) <= NEAR * NEAR
                    && line.closer_than(&line_of(choke), gap)
                    && choke.door.is_none_or(is_open)
            };
            let [low, high] = self.areas.areas()[area].heights;
            (low..high).contains(&height) && !self.areas.chokes_of(area).iter().any(opens)
        };
        self.sides.get_or_init(|| self.outlines()).find_along(&line, 0.0, blocks).is_none()
    }

    fn outlines(&self) -> Index<Side> {
        let mut sides = Vec::new();
        for (index, area) in self.areas.areas().iter().enumerate() {
            for ring in [&area.outline].into_iter().chain(&area.holes).map(|shape| shape.corners()) {
                let ends = ring.iter().zip(ring.iter().cycle().skip(1));
                sides.extend(ends.map(|(&a, &b)| Side(Segment::new(a.into(), b.into()), index)));
            }
        }
        Index::new(sides)
    }

    /// Whether something close by hides the hips or a shoulder of a guard `at` a point from an `eye`.
    pub(super) fn is_covered(&self, at: [f64; 3], eye: [f64; 3]) -> bool {
        let aside = (flat(eye) - flat(at)).normalize_or_zero().perp().extend(0.0) * SHOULDER;
        let [hip, chest] = [HIP, 1.3].map(|height| DVec3::from(raised(at, height)));
        [hip, chest + aside, chest - aside].into_iter().any(|from| {
            let to = from + (DVec3::from(eye) - from).clamp_length_max(ARM);
            !self.is_clear(from.into(), to.into(), &|_| true)
        })
    }

    /// The point in the air at which someone shows who comes through at a choke node.
    pub(super) fn aim(&self, node: &Node) -> [f64; 3] {
        let head = raised(node.at, 1.5);
        let choke = node.choke.map(|choke| &self.areas.chokes()[choke]);
        let Some(&ChokeDef { heights: [low, high], exit: None, .. }) = choke else { return head };
        let margin = ((high - low) / 2.0).min(0.2);
        [head[0], head[1], head[2].min(high - margin).max(low + margin)]
    }

    /// Whether a guard standing `at` a point sees a choke node, or the door that is shut on it.
    pub(super) fn sees_node(&self, at: [f64; 3], node: &Node) -> bool {
        let door = node.choke.and_then(|choke| self.areas.chokes()[choke].door);
        let (eye, aim) = (DVec3::from(raised(at, EYE)), DVec3::from(self.aim(node)));
        // A vent's mouth lies on the wall's face.
        self.is_clear(eye.into(), aim.move_towards(eye, 0.02).into(), &|other| Some(other) == door)
    }
}

impl Guards {
    /// Whether the point `height` over `feet` is in sight of someone standing `at` a point, with the doors as they are.
    pub(super) fn shows(&self, feet: [f64; 3], height: f64, at: [f64; 3]) -> bool {
        let is_open = |door| self.map.door(door) == Some(crate::nav::DoorState::Open);
        self.tactics.survey.is_clear(raised(feet, height), raised(at, EYE), &is_open)
    }
}
