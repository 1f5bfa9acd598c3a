//! The level's air as triangles, one for each layer over each triangle of the plan, and how they touch.

use spade::Triangulation;

use super::lines::{snapped, untangled};
use super::site::{Air, Fitting, Site};
use crate::world::areas::triangulate::{Sheet, plain};
use crate::world::geometry::plane::{Rect, Segment, Span, V};

pub(super) struct Slot {
    /// Counter-clockwise, as places in [`Plan::points`].
    pub corners: [u32; 3],
    pub air: Air,
}

/// Where two slots are open to each other.
pub(super) struct Contact {
    pub slots: [usize; 2],
    /// In each slot, the corner that the shared side leaves.
    pub sides: [u8; 2],
    pub heights: Span,
    pub fitting: Option<Fitting>,
}

pub(super) struct Plan {
    pub points: Vec<V>,
    pub slots: Vec<Slot>,
    pub contacts: Vec<Contact>,
}

impl Plan {
    pub(super) fn new(site: &Site) -> Self {
        let Rect { min, max } = Rect::from_array(site.def.bounds);
        let lines = untangled(site.lines.iter().copied(), Rect { min: snapped(min), max: snapped(max) });
        let mut sheet = Sheet::new(lines.iter().flat_map(|line| [line.a, line.b]));
        for line in &lines {
            sheet.join(line.a, line.b);
        }
        let cdt = sheet.cdt;
        let points: Vec<V> = cdt.vertices().map(|vertex| plain(vertex.position())).collect();
        let mut plan = Self { points, slots: Vec::new(), contacts: Vec::new() };
        let (mut columns, mut air) = (vec![0..0; cdt.num_all_faces()], Vec::new());
        for face in cdt.inner_faces() {
            let (edges, first) = (face.adjacent_edges(), plan.slots.len());
            let corners = edges.map(|edge| edge.from().fix().index() as u32);
            site.air_over(plain(face.center()), &mut air);
            plan.slots.extend(air.drain(..).map(|air| Slot { corners, air }));
            let column = first..plan.slots.len();
            // Only earlier faces have slots yet, so each pair is met once.
            for (side, edge) in edges.iter().enumerate() {
                for other in columns[edge.rev().face().fix().index()].clone() {
                    for slot in column.clone() {
                        plan.touch(site, [slot, other], side, edge.is_constraint_edge());
                    }
                }
            }
            columns[face.fix().index()] = column;
        }
        plan
    }

    fn touch(&mut self, site: &Site, slots: [usize; 2], side: usize, is_on_line: bool) {
        let [a, b] = slots.map(|slot| &self.slots[slot]);
        let (here, there) = (a.air.heights, b.air.heights);
        let heights = Span::new(here.low.max(there.low), here.high.min(there.high));
        if heights.high > heights.low
            && let Some(back) = b.corners.iter().position(|&corner| corner == a.corners[(side + 1) % 3])
        {
            let edge = self.line(self.side(slots[0], side as u8));
            let fitting = is_on_line.then(|| site.fitting_on(edge, heights.low)).flatten();
            self.contacts.push(Contact { slots, sides: [side as u8, back as u8], heights, fitting });
        }
    }

    /// The points at the ends of a slot's side, with the slot on the left.
    pub(super) fn side(&self, slot: usize, side: u8) -> [u32; 2] {
        [side, (side + 1) % 3].map(|corner| self.slots[slot].corners[usize::from(corner)])
    }

    pub(super) fn line(&self, [from, to]: [u32; 2]) -> Segment {
        Segment::new(self.points[from as usize], self.points[to as usize])
    }

    /// Whether three points follow each other on one line, but for rounding.
    pub(super) fn is_straight(&self, [from, by, to]: [u32; 3]) -> bool {
        self.line([from, to]).distance_squared(self.points[by as usize]) < 1e-20
    }

    /// In square metres.
    pub(super) fn size(&self, slot: &Slot) -> f64 {
        let [a, b, c] = slot.corners.map(|corner| self.points[corner as usize]);
        (b - a).perp_dot(c - a) / 2.0
    }
}
