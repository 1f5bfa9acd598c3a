//! The walls and doors that a map's body meets on each deck of a level.

use std::sync::Arc;

use super::def::{NavOptions, Walker};
use super::graph::Gate;
use crate::world::geometry::index::{Boxed, Index};
use crate::world::geometry::layer::{Corner, Layer, Prism};
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::way::Room;
use crate::{Level, Obstruction, Spot};

/// A side of a floor, where the height may change.
#[derive(Debug)]
struct Riser(Segment);

impl Boxed for Riser {
    fn rect(&self) -> Rect {
        self.0.rect()
    }
}

#[derive(Debug)]
struct Deck {
    /// Without the doors.
    walls: Arc<Layer>,
    doors: Index<Prism>,
    risers: Index<Riser>,
    /// Holds its floors, as far as they are in bounds.
    extent: Rect,
}

/// A link that the body may use.
pub(super) struct Hop {
    /// The deck and the spot of each end, moved clear of the walls.
    pub ends: [(usize, V); 2],
    /// The metres that it is worth.
    pub length: f64,
    pub one_way: bool,
    pub gate: Gate,
}

#[derive(Debug)]
pub(crate) struct Ground {
    pub level: Level,
    pub options: NavOptions,
    /// For each floor that names a deck.
    decks: Vec<Option<Deck>>,
}

impl Ground {
    pub(super) fn new(level: &Level, options: NavOptions) -> Self {
        let built = &level.0;
        let deck = |deck: usize| {
            let is_fixed = |prism: &&Prism| !matches!(Obstruction::from_id(prism.id), Obstruction::Door(_));
            let solid = &built.walls.decks[deck].guards.solid;
            let walls = if solid.prisms().iter().all(|prism| is_fixed(&prism)) {
                solid.clone()
            } else {
                Arc::new(Layer::new(solid.prisms().iter().filter(is_fixed).cloned().collect()))
            };
            let doors = built.walls.doors.iter().filter(|door| built.floors.is_barred(deck, door));
            let floors =
                || (0..built.floors.len()).map(|i| &built.floors[i]).filter(|floor| floor.deck == deck);
            let sides = floors().flat_map(|floor| floor.outline.iter().flat_map(|outline| outline.sides()));
            let bounds = Rect::from_array(built.def.bounds);
            let rects = floors().map(|floor| floor.outline.as_ref().map_or(bounds, |outline| outline.rect()));
            let ends = rects.flat_map(|rect| [rect.min, rect.max]);
            Deck {
                walls,
                doors: Index::new(doors.cloned().collect()),
                risers: Index::new(sides.map(Riser).collect()),
                extent: Rect::around(ends.map(|end| end.clamp(bounds.min, bounds.max))),
            }
        };
        let decks = (0..built.floors.len()).map(|i| (built.floors[i].deck == i).then(|| deck(i))).collect();
        Self { level: level.clone(), options, decks }
    }

    pub(crate) fn decks(&self) -> impl Iterator<Item = usize> {
        (0..self.decks.len()).filter(|&deck| self.decks[deck].is_some())
    }

    fn deck(&self, deck: usize) -> &Deck {
        self.decks[deck].as_ref().expect("a place's deck is one of `decks`")
    }

    /// The space on a deck with every door open.
    pub(crate) fn room(&self, deck: usize) -> Room<'_> {
        let radius = self.options.radius;
        Room::new(&self.deck(deck).walls, Rect::from_array(self.level.def().bounds).grown(-radius), radius)
    }

    /// The deck that feet at `at` stand on.
    pub(crate) fn deck_at(&self, at: [f64; 3]) -> usize {
        let floors = &self.level.0.floors;
        let height = floors.beneath(at);
        let holds = |&i: &usize| floors[i].elevation == height && floors[i].holds(V::from_slice(&at));
        (0..floors.len()).find(holds).map_or(0, |i| floors[i].deck)
    }

    /// The box round the floors of a deck.
    pub(super) fn extent(&self, deck: usize) -> Rect {
        self.deck(deck).extent
    }

    /// The height of the feet at a point of a deck. `None` off its floors.
    pub(crate) fn top(&self, deck: usize, at: V) -> Option<f64> {
        self.level.0.floors.top(deck, at)
    }

    /// Calls `visit` with each share of `path`, from 0 to 1, at which the height may change.
    pub(crate) fn risers_on(&self, deck: usize, path: &Segment, mut visit: impl FnMut(f64)) {
        self.deck(deck).risers.each_along(path, 0.0, |Riser(side)| {
            path.meets_at(side).filter(|_| path.touches(side)).into_iter().for_each(&mut visit);
        });
    }

    /// Calls `visit` with each door whose box comes within `margin` of `path`.
    pub(crate) fn doors_near(
        &self,
        deck: usize,
        path: &Segment,
        margin: f64,
        mut visit: impl FnMut(u32, &Prism),
    ) {
        self.deck(deck).doors.each_along(path, margin, |door| {
            if let Obstruction::Door(index) = Obstruction::from_id(door.id) {
                visit(index as u32, door);
            }
        });
    }

    /// A body touches a door whose outline is within this of its centre. Sliding past one is not touching it.
    pub(crate) fn door_reach(&self, deck: usize) -> f64 {
        self.room(deck).radius() - 1e-7
    }

    /// Calls `visit` with each door that the body touches on `path`, and the share of its toll that is due:
    /// half on coming up to it, and half on leaving it.
    pub(crate) fn doors_on(&self, deck: usize, path: &Segment, mut visit: impl FnMut(u32, f32)) {
        let reach = self.door_reach(deck);
        self.doors_near(deck, path, reach, |index, door| {
            if door.outline.encloses(path.a)
                || door.outline.sides().any(|side| path.closer_than(&side, reach))
            {
                let clear = [path.a, path.b].into_iter().filter(|&end| !door.outline.is_within(end, reach));
                visit(index, 0.5 * clear.count() as f32);
            }
        });
    }

    /// The doors on a straight walk.
    pub(super) fn gate(&self, deck: usize, path: &Segment) -> Gate {
        let mut gate = Gate::default();
        self.doors_on(deck, path, |door, share| gate.doors.push((door, share)));
        gate
    }

    pub(super) fn door_sides(&self, deck: usize) -> Vec<Segment> {
        let mut sides = Vec::new();
        self.deck(deck).doors.each(self.extent(deck), |door| sides.extend(door.outline.sides()));
        sides
    }

    /// The corners of the doors that stand clear of the walls. A path may bend there while the door is not open.
    pub(super) fn door_corners(&self, deck: usize) -> Vec<Corner> {
        let (Deck { walls, doors, extent, .. }, mut corners) = (self.deck(deck), Vec::new());
        doors.each(*extent, |door| {
            for (before, index) in door.outline.sides().zip(1..) {
                let faces = [door.outline.side(index).along(), -before.along()].map(V::normalize);
                if faces[0].perp_dot(faces[1]) > 0.0 && walls.holding(before.b).is_none() {
                    corners.push(Corner { at: before.b, faces, index: corners.len() });
                }
            }
        });
        corners
    }

    /// The walls of a deck with its doors among them. `None` if it has no doors.
    pub(super) fn with_doors_locked(&self, deck: usize) -> Option<Layer> {
        let Deck { walls, doors, extent, .. } = self.deck(deck);
        let mut prisms = Vec::new();
        doors.each(*extent, |door| prisms.push(door.clone()));
        (!prisms.is_empty()).then(|| Layer::new([walls.prisms(), &prisms].concat()))
    }

    pub(super) fn hops(&self) -> Vec<Hop> {
        let end = |spot: &Spot| {
            let deck = self.level.0.floors.named(&spot.floor).deck;
            let (room, from) = (self.room(deck), V::from(spot.at));
            let at = room.nearest_fit(from, 2.0 * room.radius())?;
            let is_reached = room.walls().near(&Segment::new(from, at), 0.0).is_none();
            (is_reached && self.top(deck, at).is_some()).then_some((deck, at))
        };
        let is_player = self.options.walker == Walker::Player;
        let links = self.level.def().links.iter().zip(0..);
        links
            .filter(|(link, _)| if is_player { link.used_by.player } else { link.used_by.guards })
            .filter_map(|(link, index)| {
                Some(Hop {
                    ends: [end(&link.from)?, end(&link.to)?],
                    length: link.duration * self.options.speed,
                    one_way: link.one_way,
                    gate: Gate { link: Some(index), ..Gate::default() },
                })
            })
            .collect()
    }
}
