//! The map in outline: its areas, and the portals through which the body gets from one to the next.
//!
//! The portals are taken from the steps and not from the chokes. Those are for sound, and know nothing of
//! the body's width or rights.

use std::collections::BTreeMap;

use super::graph::{Graph, Step};
use crate::world::geometry::plane::{Rect, Segment, V};

/// With fewer bends than this, or places on a game's own graph, a search of them all is as quick.
const FEW: usize = 1000;
/// Steps this far from a portal's first make another, in metres or cells, whichever is more.
const PORTAL_REACH: f64 = 3.0;

/// One side of a portal. They come in pairs, so `index ^ 1` is the other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub at: V,
    pub area: u32,
    /// From here to the other side.
    pub step: Step,
}

#[derive(Debug)]
pub(crate) struct Outline {
    pub sides: Vec<Side>,
    /// For each area. One more than there are holds whatever is in none.
    pub sides_in: Vec<Vec<u32>>,
    pub bends_in: Vec<Vec<u32>>,
    /// For each bend.
    pub bend_areas: Vec<u32>,
}

impl Outline {
    pub(super) fn new(graph: &Graph) -> Option<Self> {
        // On a level with too many corners, the areas too would take long to find.
        let own = graph.ground.is_none().then_some(graph.places.len());
        graph.corners.as_ref().map(|corners| corners.bends.len()).or(own).filter(|&count| count >= FEW)?;
        let lists = vec![Vec::new(); Some(graph.areas()?.areas().len()).filter(|&count| count > 1)? + 1];
        let mut outline =
            Self { sides: Vec::new(), sides_in: lists.clone(), bends_in: lists, bend_areas: Vec::new() };
        for (from, step) in outline.portals(graph) {
            let back = Step { to: from, out: step.back, back: step.out, ..step };
            for (place, step) in [(from, step), (step.to, back)] {
                let area = outline.area_of(graph, place);
                outline.sides_in[area as usize].push(outline.sides.len() as u32);
                outline.sides.push(Side { at: graph.flat(place), area, step });
            }
        }
        for (bend, index) in graph.corners.iter().flat_map(|corners| &corners.bends).zip(0..) {
            let (mut nearest, ground) = ((f64::INFINITY, None), graph.ground.as_ref()?);
            let room = ground.room(bend.deck as usize);
            graph.pins.each(Rect::around([bend.at]).grown(2.0 * graph.cell), |pin| {
                let path = Segment::new(bend.at, pin.0);
                let apart = pin.0.distance(bend.at);
                if apart < nearest.0 && graph.decks[pin.1 as usize] == bend.deck && room.passes(&path) {
                    nearest = (apart, Some(pin.1));
                }
            });
            let area = nearest.1.map_or(outline.nowhere(), |place| outline.area_of(graph, place));
            outline.bends_in[area as usize].push(index);
            outline.bend_areas.push(area);
        }
        Some(outline)
    }

    /// The area of what is in none.
    pub(crate) fn nowhere(&self) -> u32 {
        self.sides_in.len() as u32 - 1
    }

    pub(crate) fn area_of(&self, graph: &Graph, place: u32) -> u32 {
        graph.area_of(place).unwrap_or(self.nowhere())
    }

    /// The middle one of each bunch of like steps that leave an area or beat the straight line.
    fn portals(&self, graph: &Graph) -> Vec<(u32, Step)> {
        let (mut kinds, reach) =
            (BTreeMap::<_, Vec<Vec<(u32, Step)>>>::new(), PORTAL_REACH * graph.cell.max(1.0));
        for from in 0..graph.places.len() as u32 {
            let (area, at) = (self.area_of(graph, from), graph.flat(from));
            for step in graph.steps(from) {
                let (other, gate) = (self.area_of(graph, step.to), &graph.gates[step.gate as usize]);
                let is_jump = || f64::from(step.length) < 0.9 * at.distance(graph.flat(step.to));
                if area < other || area == other && from < step.to && is_jump() {
                    let kind =
                        (area, other, gate.doors.first().map(|door| door.0), gate.link, step.out, step.back);
                    let bunches = kinds.entry(kind).or_default();
                    match bunches
                        .iter_mut()
                        .rfind(|bunch| area < other && graph.flat(bunch[0].0).distance(at) <= reach)
                    {
                        Some(bunch) => bunch.push((from, *step)),
                        None => bunches.push(vec![(from, *step)]),
                    }
                }
            }
        }
        let middle = |(from, step): &(u32, Step)| graph.flat(*from).midpoint(graph.flat(step.to));
        let pick = |bunch: Vec<(u32, Step)>| {
            let mean = bunch.iter().map(middle).sum::<V>() / bunch.len() as f64;
            let fault = |one: &(u32, Step)| middle(one).distance(mean) + f64::from(one.1.length);
            bunch.into_iter().min_by(|a, b| fault(a).total_cmp(&fault(b)))
        };
        kinds.into_values().flatten().filter_map(pick).collect()
    }
}
