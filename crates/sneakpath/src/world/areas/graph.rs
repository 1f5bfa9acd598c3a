//! What sound needs of the areas: where each choke meets the cells, and the points at which it can turn.

use super::def::{AreaDef, AreasDef, ChokeDef};
use super::mesh::{Mesh, Spot};
use super::triangulate::cut;
use crate::Error;
use crate::error::Place;
use crate::world::geometry::plane::{Segment, Span, TOUCH, V};

/// How far a choke may be from the areas that it joins, in metres: the thickest wall.
pub(super) const CHOKE_REACH: f64 = 2.0;
/// How far off a corner sound turns, in metres.
const CLEARANCE: f64 = 1e-5;
/// Between the points from which a choke that muffles or bends sound sends it on, in metres.
const SPACING: f64 = 2.0;
const MAX_INTERVALS: f64 = 64.0;
/// In dB.
const OPEN_DOOR: f64 = 1.0;

/// A choke as it lies in one of its two areas.
#[derive(Debug)]
pub(super) struct Mouth {
    pub line: Segment,
    pub heights: Span,
    /// The cells that it lies in, each with its part of `line`, from 0 to 1. Never empty.
    pub pieces: Vec<(u32, Span)>,
}

impl Mouth {
    fn new(mesh: &Mesh, area: usize, ends: [[f64; 2]; 2], [low, high]: [f64; 2]) -> Option<Self> {
        let [a, b] = ends.map(|end| mesh.nearest_in(area, end.into(), CHOKE_REACH));
        let (first, line) = (a?.cell, Segment::new(a?.at, b?.at));
        let mut pieces = Vec::new();
        mesh.each(area, line.rect().grown(TOUCH), |cell| {
            let inside = |part: Span, side: &Segment| {
                part.keep(
                    side.side(line.a) + TOUCH * side.along().length(),
                    side.along().perp_dot(line.along()),
                )
            };
            let part = mesh.cell(cell).sides().iter().fold(Span::new(0.0, 1.0), inside);
            if !part.is_empty() && (part.high - part.low) * line.along().length() > CLEARANCE {
                pieces.push((cell, part));
            }
        });
        if pieces.is_empty() {
            pieces.push((first, Span::new(0.0, 0.0)));
        }
        Some(Self { line, heights: Span::new(low, high), pieces })
    }

    pub(super) fn part(&self, part: Span) -> Segment {
        Segment::new(self.line.a.lerp(self.line.b, part.low), self.line.a.lerp(self.line.b, part.high))
    }

    /// The place that is `share` of the way along it, or the nearest that is in the area.
    pub(super) fn spot(&self, mesh: &Mesh, share: f64) -> Spot {
        let miss = |part: Span| (part.low - share).max(share - part.high);
        let better = |a: (u32, Span), b: &(u32, Span)| if miss(b.1) < miss(a.1) { *b } else { a };
        let (cell, part) = self.pieces.iter().fold(self.pieces[0], better);
        mesh.spot(cell, self.line.a.lerp(self.line.b, share.clamp(part.low, part.high)))
    }
}

/// A choke, placed.
#[derive(Debug)]
pub(super) struct Passage {
    pub mouths: [Mouth; 2],
    pub door: Option<usize>,
    /// Its whole loss as a factor on distance, with the door shut and with it open.
    pub factors: [f64; 2],
    /// Sound goes straight through.
    pub is_clear: bool,
    /// It is less tall than its areas, so sound may have to rise or dip to pass.
    pub has_sill: bool,
    /// The node for the nearest point of its first mouth; the second's follows. A plain gap needs none.
    pub nearest: Option<u32>,
}

impl Passage {
    fn new(mesh: &Mesh, def: &ChokeDef) -> Result<Self, usize> {
        let far = def.exit.map_or((def.ends, def.heights), |[x, y, z]| ([[x, y]; 2], [z; 2]));
        let mouth = |area, (ends, heights)| Mouth::new(mesh, area, ends, heights).ok_or(area);
        let shut = def.door.map_or(0.0, |_| def.shut_loss);
        let both = mesh.heights[def.areas[0]].hull(mesh.heights[def.areas[1]]);
        Ok(Self {
            mouths: [mouth(def.areas[0], (def.ends, def.heights))?, mouth(def.areas[1], far)?],
            door: def.door,
            factors: [shut, shut.min(OPEN_DOOR)].map(|door| libm::pow(10.0, (def.loss + door) / 20.0)),
            is_clear: def.door.is_none() && def.loss == 0.0 && def.exit.is_none(),
            has_sill: def.exit.is_none() && (def.heights[0] > both.low || def.heights[1] < both.high),
            nearest: None,
        })
    }
}

/// A point from which sound sets out afresh.
#[derive(Clone, Copy, Debug)]
pub(super) enum Node {
    /// `wall` halves the wall behind it.
    Corner { spot: Spot, wall: V },
    /// Entered by the mouth `side`. These come in pairs, so `index ^ 1` is the way back.
    Opening { choke: u32, side: usize },
}

/// Something in a cell that sound may fall on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fixture {
    /// `share` is how far along its choke the node is.
    Node {
        node: u32,
        at: V,
        eye: V,
        share: f64,
    },
    Gate {
        choke: u32,
        side: usize,
        part: Span,
    },
}

/// The areas before any choke is placed.
pub(super) struct Layout {
    pub mesh: Mesh,
    /// Each jutting corner's area, place and wall.
    corners: Vec<(usize, (V, V))>,
}

impl Layout {
    /// Also gives the first fault, if any. An area at fault is cut as well as it can be.
    pub(super) fn new(areas: &[AreaDef]) -> (Self, Option<Error>) {
        let (mut cells, mut corners, mut fault) = (Vec::new(), Vec::new(), None);
        for (index, area) in areas.iter().enumerate() {
            let cut = cut(area, index, cells.len());
            if let Some(flaw) = cut.flaw {
                let fix = "list the corners in order round each outline, with the holes inside and apart";
                let message = format!("the area \"{}\" {flaw}", area.name);
                fault.get_or_insert(Place::of("area").item(index).error(message, fix));
            }
            cells.extend(cut.cells);
            corners.extend(cut.corners.into_iter().map(|corner| (index, corner)));
        }
        let mesh = Mesh::new(cells, areas.iter().map(|a| Span::new(a.heights[0], a.heights[1])).collect());
        (Self { mesh, corners }, fault)
    }
}

#[derive(Debug)]
pub(super) struct Graph {
    pub mesh: Mesh,
    pub passages: Vec<Passage>,
    pub nodes: Vec<Node>,
    /// In the order of their cells.
    fixtures: Vec<Fixture>,
    /// Where each cell's fixtures begin, and the last one's end.
    starts: Vec<u32>,
}

impl Graph {
    /// Also gives the first fault, if any. A choke at fault is left out.
    pub(super) fn new(Layout { mesh, corners }: Layout, def: &AreasDef) -> (Self, Option<Error>) {
        let mut fault = None;
        let mut graph =
            Self { mesh, passages: Vec::new(), nodes: Vec::new(), fixtures: Vec::new(), starts: Vec::new() };
        let mut fixtures = Vec::new();
        for (index, choke) in def.chokes.iter().enumerate() {
            match Passage::new(&graph.mesh, choke) {
                Ok(passage) => graph.add(passage, &mut fixtures),
                Err(area) => {
                    let name = &def.areas[area].name;
                    let message = format!("this choke is more than {CHOKE_REACH} m from the area \"{name}\"");
                    let fix = "move it to where the areas meet, or give it an `exit`";
                    fault.get_or_insert(Place::of("choke").item(index).error(message, fix));
                }
            }
        }
        for (area, (at, wall)) in corners {
            if let Some(spot) = graph.mesh.nearest_in(area, at - wall * CLEARANCE, CHOKE_REACH) {
                let node = graph.nodes.len() as u32;
                fixtures.push((spot.cell, Fixture::Node { node, at, eye: spot.eye, share: 0.0 }));
                graph.nodes.push(Node::Corner { spot: Spot { at, ..spot }, wall });
            }
        }
        fixtures.sort_by_key(|&(cell, _)| cell);
        let start = |cell| fixtures.partition_point(|&(other, _)| other < cell) as u32;
        graph.starts = (0..=graph.mesh.cells.len() as u32).map(start).collect();
        graph.fixtures = fixtures.into_iter().map(|(_, fixture)| fixture).collect();
        (graph, fault)
    }

    fn add(&mut self, mut passage: Passage, fixtures: &mut Vec<(u32, Fixture)>) {
        let choke = self.passages.len() as u32;
        let pair = [0, 1].map(|side| Node::Opening { choke, side });
        let length = passage.mouths[0].line.along().length();
        let mut intervals = length.ceil().min(1.0);
        if length > 0.0 && (passage.has_sill || !passage.is_clear) {
            intervals = (length / SPACING).ceil().min(MAX_INTERVALS);
            passage.nearest = Some(self.nodes.len() as u32);
            self.nodes.extend(pair);
        }
        let mut shares: Vec<f64> =
            (0..=intervals as usize).map(|step| step as f64 / intervals.max(1.0)).collect();
        // A wall's corner may touch the choke part-way along, and sound can turn on either side of it.
        for mouth in &passage.mouths {
            for &(cell, part) in &mouth.pieces {
                for (share, inwards) in [(part.low, CLEARANCE), (part.high, -CLEARANCE)] {
                    let at = mouth.line.a.lerp(mouth.line.b, share);
                    if share.min(1.0 - share) * length > CLEARANCE
                        && self.mesh.cell(cell).corners.iter().any(|corner| corner.distance(at) < CLEARANCE)
                    {
                        shares.push(share + inwards / length);
                    }
                }
            }
        }
        for share in shares {
            for (mouth, node) in passage.mouths.iter().zip(self.nodes.len() as u32..) {
                let Spot { at, eye, cell } = mouth.spot(&self.mesh, share);
                fixtures.push((cell, Fixture::Node { node, at, eye, share }));
            }
            self.nodes.extend(pair);
        }
        for (side, mouth) in passage.mouths.iter().enumerate() {
            fixtures
                .extend(mouth.pieces.iter().map(|&(cell, part)| (cell, Fixture::Gate { choke, side, part })));
        }
        self.passages.push(passage);
    }

    pub(super) fn fixtures(&self, cell: u32) -> &[Fixture] {
        &self.fixtures[self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize]
    }

    pub(super) fn passage(&self, choke: u32) -> &Passage {
        &self.passages[choke as usize]
    }
}
