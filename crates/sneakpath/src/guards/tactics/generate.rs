//! Makes the nodes of one area.

use super::survey::{EYE, Footing, HIP, line_of, signed_size};
use super::*;
use crate::ChokeDef;
use crate::world::geometry::plane::{Rect, direction};

/// A long choke has a node for about this many metres, up to a number.
const STRETCH: f64 = 10.0;
const MOST_STRETCHES: f64 = 8.0;
/// A choke that is narrower than this and holds no door or window is a crack, in metres.
const CRACK: f64 = 0.4;
/// Floors that differ by more than this have a drop between them, in metres.
const DROP: f64 = 0.5;
/// No position is this near an opening, and no two of one choke are this near each other, in metres.
const DOORWAY: f64 = 1.0;
const APART: f64 = 1.2;
/// The metres from which cover is of use for watching a choke.
const WATCHES: std::ops::RangeInclusive<f64> = 2.0..=15.0;
/// Between a body and its cover, and how far past a corner its middle is, in metres.
const GAP: f64 = 0.1;
/// Between the cover points along a low wall, in metres.
const SPACING: f64 = 2.5;

impl Survey {
    /// How far above an area's floor the other side of a choke is, if that is a drop with nothing to climb by.
    pub(super) fn rise(&self, choke: &ChokeDef, area: usize) -> f64 {
        let other = choke.areas[usize::from(choke.areas[0] == area)];
        let rise = self.floor_of(other) - self.floor_of(area);
        if choke.walkable || choke.exit.is_some() || rise.abs() <= DROP { 0.0 } else { rise }
    }

    /// Nobody comes up over an edge, so an area has none for the drops from it.
    pub(super) fn choke_nodes(&self, area: usize) -> Vec<Node> {
        let mut nodes = Vec::new();
        for &index in self.areas.chokes_of(area) {
            let choke = &self.areas.chokes()[index];
            let (line, rise) = (line_of(choke), self.rise(choke, area));
            let height = self.floor_of(area) + rise;
            let mut add = |at: V| nodes.push(Node::new(NodeKind::Choke, [at.x, at.y, height], Some(index)));
            let length = line.along().length();
            if let Some(exit) = choke.exit {
                let mouths = [line.a.midpoint(line.b), flat(exit)].into_iter().zip(choke.areas);
                mouths.filter(|mouth| mouth.1 == area).for_each(|mouth| add(mouth.0));
            } else if rise >= 0.0 && (length == 0.0 || length >= CRACK || choke.door.is_some()) {
                let count = (length / STRETCH).round().clamp(1.0, MOST_STRETCHES);
                (0..count as u32).for_each(|i| add(line.a.lerp(line.b, (f64::from(i) + 0.5) / count)));
            }
        }
        nodes
    }

    /// Adds the positions and cover points to an area's choke nodes.
    pub(super) fn furnish(&self, area: usize, mut nodes: Vec<Node>) -> Vec<Node> {
        for index in 0..nodes.len() {
            for at in self.positions(area, &nodes[index]) {
                let position = Node::new(NodeKind::Position, at, nodes[index].choke);
                nodes.push(Node { watches: vec![index], ..position });
            }
        }
        for mut cover in self.cover(area) {
            cover.watches = self.watched_from(&cover, &nodes);
            nodes.push(cover);
        }
        nodes
    }

    /// The choke nodes among `nodes` that a cover point is a post for. A designer's is taken to give cover all round.
    pub(super) fn watched_from(&self, cover: &Node, nodes: &[Node]) -> Vec<usize> {
        let suits = |node: &Node| {
            (cover.is_edited || WATCHES.contains(&flat(cover.at).distance(flat(node.at))))
                && self.sees_node(cover.at, node)
                && (cover.is_edited || self.is_covered(cover.at, self.aim(node)))
        };
        let chokes = nodes.iter().take_while(|node| node.kind == NodeKind::Choke).enumerate();
        chokes.filter(|(_, node)| suits(node)).map(|(index, _)| index).collect()
    }

    /// Whether someone standing at a point of an area is in the way of those who come and go.
    pub(super) fn is_in_doorway(&self, area: usize, at: [f64; 3]) -> bool {
        self.areas.chokes_of(area).iter().map(|&choke| &self.areas.chokes()[choke]).any(|choke| {
            let is_by_mouth = line_of(choke).distance_squared(flat(at)) < DOORWAY * DOORWAY;
            match choke.exit {
                Some(exit) => choke.areas[0] == area && is_by_mouth || apart(exit, at) < DOORWAY,
                None => is_by_mouth && (choke.walkable || choke.door.is_some()),
            }
        })
    }

    /// One to the left of a choke node and one to the right, if there is room. They stand further back from a height.
    fn positions(&self, area: usize, node: &Node) -> Vec<[f64; 3]> {
        let choke = node.choke.map(|choke| &self.areas.chokes()[choke]).filter(|choke| choke.exit.is_none());
        let across = choke.and_then(|choke| line_of(choke).along().perp().try_normalize());
        let angles: &[f64] = match across {
            Some(_) => &[40.0, 25.0, 55.0, 12.0, 0.0],
            None => &[45.0, 20.0, 70.0, 0.0, 90.0],
        };
        let (across, rise) = (across.unwrap_or(V::X), (node.at[2] - self.floor_of(area)).clamp(0.0, 10.0));
        let slack = match &self.footing {
            Footing::Places(graph) => graph.cell.max(1.0),
            Footing::Floors(..) => 0.0,
        };
        let mut found: Vec<[f64; 3]> = Vec::new();
        for hand in [1.0, -1.0] {
            let ways = angles.iter().map(|angle| direction((hand * angle).to_radians()).rotate(across));
            let ways = ways.flat_map(|way| [way, way - 2.0 * way.dot(across) * across]);
            let backs = [3.0 + rise, 2.2 + rise / 2.0, 4.5 + rise, 1.5];
            let points = backs.into_iter().flat_map(|back| ways.clone().map(move |way| way * back));
            let spot = points.filter_map(|way| self.stand(area, flat(node.at) + way, slack)).find(|&at| {
                found.iter().all(|&other| apart(other, at) >= APART)
                    && !self.is_in_doorway(area, at)
                    && self.sees_node(at, node)
            });
            found.extend(spot);
        }
        found
    }

    fn cover(&self, area: usize) -> Vec<Node> {
        let (off, mut nodes) = (self.radius() + GAP, Vec::<Node>::new());
        let mut add = |point: V, tucked: V| {
            let Some(at) = self.stand(area, point, 0.5) else { return };
            let tucked = self.stand(area, tucked, 0.5).unwrap_or(at);
            nodes.push(Node { tucked, ..Node::new(NodeKind::Cover, at, None) });
        };
        let (corners, low_walls) = self.walls_in(area);
        let floor = self.floor_of(area);
        let hides = |point: V, into: V, height: f64| {
            let [from, to] = [point, point + into * (off + 0.02)].map(|end| [end.x, end.y, floor + height]);
            !self.is_clear(from, to, &|_| true)
        };
        for (corner, faces) in corners {
            for (along, out) in [(faces[0], -faces[0].perp()), (faces[1], faces[1].perp())] {
                // The end of a thin wall is too narrow to stand behind.
                let tucked = corner + along * off + out * off;
                if hides(tucked, -out, EYE) {
                    add(corner - along * GAP + out * off, tucked + along * GAP);
                }
            }
        }
        for [a, b] in low_walls.into_iter().filter(|[a, b]| a.distance(*b) >= 2.0 * self.radius()) {
            let (count, out) = ((a.distance(b) / SPACING).ceil().min(64.0), (a - b).normalize().perp());
            for point in (0..count as u32).map(|i| a.lerp(b, (f64::from(i) + 0.5) / count) + out * off) {
                if hides(point, -out, HIP) && !hides(point, -out, EYE) {
                    add(point, point);
                }
            }
        }
        nodes
    }

    /// The jutting corners near an area, each with its two faces, between which the wall lies counter-clockwise.
    /// Then the sides that may be of low walls, each with the wall on its left.
    fn walls_in(&self, area: usize) -> (Vec<(V, [V; 2])>, Vec<[V; 2]>) {
        let (def, mut corners, mut sides) = (&self.areas.areas()[area], Vec::new(), Vec::new());
        let Some(level) = &self.level else {
            for (index, shape) in [&def.outline].into_iter().chain(&def.holes).enumerate() {
                let mut ring = shape.corners();
                if (signed_size(&ring) > 0.0) == (index == 0) {
                    ring.reverse();
                }
                for i in 0..ring.len() {
                    let [before, at, after] = [0, 1, 2].map(|step| V::from(ring[(i + step) % ring.len()]));
                    let faces = [after - at, before - at].map(V::normalize_or_zero);
                    corners.extend((faces[0].perp_dot(faces[1]) > 0.1).then_some((at, faces)));
                }
            }
            return (corners, sides);
        };
        let rect = Rect::around(def.outline.corners().into_iter().map(V::from)).grown(0.01);
        let (floors, walls) = (&level.0.floors, &level.0.walls);
        let mut decks: Vec<usize> = (0..floors.len())
            .filter(|&i| (floors[i].elevation - def.heights[0]).abs() < 0.01)
            .map(|i| floors[i].deck)
            .collect();
        decks.sort_unstable();
        decks.dedup();
        for solid in decks.into_iter().map(|deck| &walls.decks[deck].guards.solid) {
            solid.corners.each(rect, |corner| corners.push((corner.at, corner.faces)));
        }
        walls.occluders.bounded.each(rect, |prism| {
            let is_wall = matches!(crate::Obstruction::from_id(prism.id), crate::Obstruction::Wall(_));
            if is_wall && (HIP..EYE).contains(&(prism.heights.high - def.heights[0])) {
                sides.extend(prism.outline.sides().map(|side| [side.a, side.b]));
            }
        });
        (corners, sides)
    }
}
