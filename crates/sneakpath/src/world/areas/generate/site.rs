//! A level as sound meets it: the layers of air over each point, and the doors and windows across them.

use std::sync::Arc;

use super::lines::SNAP;
use crate::world::geometry::index::{Boxed, Index};
use crate::world::geometry::layer::Prism;
use crate::world::geometry::plane::{Rect, Segment, Span, TOUCH, V};
use crate::world::geometry::polygon::Polygon;
use crate::{LevelDef, Shape};

/// Sound passes over a wall that is lower than this, in metres.
const TALL: f64 = 2.0;
/// Sound passes under a wall that starts higher than this, in metres.
const SKIRT: f64 = 0.5;
/// Less room than this under a floor, in metres, counts as solid.
const HEADROOM: f64 = 1.0;
/// A floor carries on this far over the top of a wall that it rests on, in metres.
const LEDGE: f64 = 1.0;
/// The ceiling of open air, in metres above the highest floor.
const SKY: f64 = 100.0;
/// A door or window may fall this far short of a wall, in metres, and still seal the gap.
const SEAL: f64 = 0.05;
/// A wall that stands alone and is no longer than this, in metres, is furniture: it divides no room.
const FURNITURE: f64 = 3.0;

/// The air from one floor up to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Air {
    pub heights: Span,
    /// The floor under it, unless that is the ground.
    pub floor: Option<usize>,
    pub painted: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fitting {
    Door(usize),
    Window(usize),
    /// An empty one, found while the furniture was out.
    Doorway,
}

/// A door or window, as a line from jamb to jamb.
#[derive(Clone, Copy)]
struct Pane {
    line: Segment,
    elevation: f64,
    fitting: Fitting,
}

impl Boxed for Pane {
    fn rect(&self) -> Rect {
        self.line.rect()
    }
}

pub(super) struct Site<'a> {
    pub def: &'a LevelDef,
    /// Every line at which the air can change.
    pub lines: Vec<Segment>,
    pub lacks_furniture: bool,
    /// Those that may stop sound.
    walls: Index<Prism>,
    /// Those that stop a body.
    solids: Index<Prism>,
    floors: Index<Prism>,
    painted: Index<Prism>,
    panes: Index<Pane>,
    sky: f64,
}

/// The level is checked, so every outline is sound and every floor known.
fn prism(id: usize, shape: &Shape, low: f64, high: f64) -> Option<Prism> {
    let outline = Polygon::new(shape.corners().into_iter().map(V::from).collect()).ok()?;
    Some(Prism { outline: Arc::new(outline), heights: Span::new(low, high), id })
}

pub(super) fn elevation(def: &LevelDef, floor: &Option<String>) -> f64 {
    def.floors.iter().find(|other| Some(&other.name) == floor.as_ref()).map_or(0.0, |floor| floor.elevation)
}

fn each_over(prisms: &Index<Prism>, point: V, mut visit: impl FnMut(&Prism)) {
    prisms.each(Rect::around([point]), |prism| {
        if prism.outline.encloses(point) {
            visit(prism);
        }
    });
}

/// The line along the middle of a door or window: the way that has a wall at each end, or else the longer.
fn jamb_to_jamb(outline: &Polygon, is_wall: impl Fn(V) -> bool) -> Segment {
    let longer = |a: V, b: V| if b.length_squared() > a.length_squared() { b } else { a };
    let along = outline.sides().map(|side| side.along()).fold(V::ZERO, longer).normalize();
    let [long, short] = [along, along.perp()].map(|axis| {
        let turned = Rect::around(outline.corners().iter().map(|c| V::new(c.dot(axis), c.dot(axis.perp()))));
        let at = |x: f64| axis * x + axis.perp() * (turned.min.y + turned.max.y) / 2.0;
        [(turned.min.x, -SEAL), (turned.max.x, SEAL)]
            .map(|(x, seal)| if is_wall(at(x + seal)) { (at(x + seal), true) } else { (at(x), false) })
    });
    let [a, b] = if short.iter().all(|end| end.1) && !long.iter().all(|end| end.1) { short } else { long };
    Segment::new(a.0, b.0)
}

impl<'a> Site<'a> {
    /// Given no `doorways`, each with its floor's height, it leaves the furniture out so that they can be found.
    pub(super) fn new(def: &'a LevelDef, doorways: Option<&[(Segment, f64)]>) -> Self {
        let wall = |(id, wall): (usize, &crate::WallDef)| {
            let base = elevation(def, &wall.floor) + wall.base;
            let (low, high) = wall.height.map_or((f64::NEG_INFINITY, f64::INFINITY), |h| (base, base + h));
            prism(id, &wall.shape, low, high)
        };
        let all: Vec<Prism> = def.walls.iter().enumerate().filter_map(wall).collect();
        let those =
            |keep: &dyn Fn(&Prism) -> bool| all.iter().filter(|w| keep(w)).cloned().collect::<Vec<_>>();
        // Low furniture would only clutter the plan, unless it carries a floor or more wall.
        let raised = Index::new(those(&|wall| def.walls[wall.id].base > 0.0));
        let mut walls = those(&|wall| {
            let Span { low, high } = wall.heights;
            def.walls[wall.id].blocks.sound
                && (high - low >= TALL - TOUCH
                    || raised.find(wall.rect(), |_| true).is_some()
                    || def
                        .floors
                        .iter()
                        .any(|floor| low < floor.elevation && floor.elevation <= high + TOUCH))
        });
        let count = walls.len();
        if doorways.is_none() {
            let (others, inside) = (Index::new(walls.clone()), Rect::from_array(def.bounds).grown(-SNAP));
            walls.retain(|wall| {
                let Rect { min, max } = wall.rect();
                let meets = |other: &Prism| {
                    other.id != wall.id && wall.outline.sides().any(|s| other.outline.touches(&s))
                };
                (max - min).max_element() > FURNITURE
                    || !inside.contains(min)
                    || !inside.contains(max)
                    || others.find(wall.rect().grown(TOUCH), meets).is_some()
            });
        }
        let lacks_furniture = walls.len() < count;
        let everywhere = Shape::Rect(def.bounds);
        let floors: Vec<Prism> = (def.floors.iter().enumerate())
            .filter_map(|(id, f)| {
                prism(id, f.shape.as_ref().unwrap_or(&everywhere), f.elevation, f.elevation)
            })
            .collect();
        let flat = |id, shape, floor| prism(id, shape, elevation(def, floor), elevation(def, floor));
        let painted: Vec<Prism> = def
            .areas
            .iter()
            .enumerate()
            .filter_map(|(id, area)| flat(id, &area.shape, &area.floor))
            .collect();
        let mut lines: Vec<Segment> =
            walls.iter().chain(&floors).chain(&painted).flat_map(|prism| prism.outline.sides()).collect();

        let walls = Index::new(walls);
        let doors =
            def.doors.iter().enumerate().map(|(i, door)| (Fitting::Door(i), &door.shape, &door.floor));
        let windows = def.windows.iter().enumerate().map(|(i, w)| (Fitting::Window(i), &w.shape, &w.floor));
        let pane = |(fitting, shape, floor)| {
            let Prism { outline, heights, .. } = flat(0, shape, floor)?;
            let is_jamb =
                |wall: &Prism| wall.heights.low <= heights.low + SKIRT && wall.heights.high > heights.low;
            let is_wall =
                |at| walls.find(Rect::around([at]), |w| is_jamb(w) && w.outline.encloses(at)).is_some();
            Some(Pane { line: jamb_to_jamb(&outline, is_wall), elevation: heights.low, fitting })
        };
        let doorway = |&(line, elevation)| Pane { line, elevation, fitting: Fitting::Doorway };
        let doorways = doorways.into_iter().flatten().map(doorway);
        let panes: Vec<Pane> = doors.chain(windows).filter_map(pane).chain(doorways).collect();
        lines.extend(panes.iter().map(|pane| pane.line));
        Self {
            def,
            lines,
            lacks_furniture,
            walls,
            solids: Index::new(those(&|wall| def.walls[wall.id].blocks.movement)),
            floors: Index::new(floors),
            painted: Index::new(painted),
            panes: Index::new(panes),
            sky: def.floors.iter().map(|floor| floor.elevation).fold(0.0, f64::max) + SKY,
        }
    }

    /// Adds the air over `point` to `column`, from the ground up.
    pub(super) fn air_over(&self, point: V, column: &mut Vec<Air>) {
        let (mut walls, mut floors) = (Vec::new(), vec![(0.0, None)]);
        each_over(&self.walls, point, |wall| walls.push(wall.heights));
        walls.sort_by(|a, b| a.low.total_cmp(&b.low));
        self.floors.each(Rect::around([point]).grown(LEDGE), |floor| {
            let z = floor.heights.low;
            let is_ledge = || {
                walls.iter().any(|wall| wall.low < z - SKIRT && (z - SKIRT..z + TALL).contains(&wall.high))
                    && floor.outline.sides().any(|side| side.distance_squared(point) <= LEDGE * LEDGE)
            };
            if floor.outline.encloses(point) || is_ledge() {
                floors.push((z, Some(floor.id)));
            }
        });
        floors.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for (index, &(low, floor)) in floors.iter().enumerate() {
            let high = floors.get(index + 1).map_or(self.sky, |above| above.0);
            let stack =
                |top: f64, wall: &Span| if wall.low <= top + TOUCH { top.max(wall.high) } else { top };
            let top = walls.iter().fold(low + SKIRT, stack);
            if high - low >= HEADROOM && top + TOUCH < high.min(low + TALL) {
                let mut painted = None;
                each_over(&self.painted, point, |area| {
                    painted = painted.max((area.heights.low == low).then_some(area.id));
                });
                column.push(Air { heights: Span::new(low, high), floor, painted });
            }
        }
    }

    /// The door or window that `edge` is part of, in air that starts at the height `z`.
    pub(super) fn fitting_on(&self, edge: Segment, z: f64) -> Option<Fitting> {
        let holds = |pane: &Pane| {
            (pane.elevation - z).abs() < HEADROOM
                && [edge.a, edge.b].iter().all(|&end| pane.line.distance_squared(end) < 4.0 * SNAP * SNAP)
        };
        self.panes.find(edge.rect().grown(2.0 * SNAP), holds).map(|pane| pane.fitting)
    }

    /// Whether a wall that sound passes, such as a railing, stops a body at `point` with its feet at `z`.
    pub(super) fn is_barred(&self, point: V, z: f64) -> bool {
        let spot = Segment::new(point, point);
        let bars = |wall: &Prism| {
            wall.heights.high > z + self.def.step_height
                && wall.heights.low < z + HEADROOM
                && wall.outline.touches(&spot)
        };
        self.solids.find(spot.rect().grown(TOUCH), bars).is_some()
    }
}
