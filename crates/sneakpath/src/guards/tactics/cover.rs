//! Finds the cover in one area.

use super::survey::{EYE, HIP, line_of, signed_size};
use super::*;
use crate::world::geometry::plane::Rect;

/// The metres from which cover is of use for watching a choke.
const WATCHES: std::ops::RangeInclusive<f64> = 2.0..=15.0;
/// Between a body and its cover, and how far past a corner its middle is, in metres.
const GAP: f64 = 0.1;
/// Between the cover points along a low wall, in metres.
const SPACING: f64 = 2.5;
/// More cover is sought for a choke node that has less than this.
const ENOUGH: usize = 2;
/// The sine of the least angle to its wall at which a choke is watched.
const SLANT: f64 = 0.25;

/// A jutting corner and its two faces, between which the wall lies counter-clockwise.
pub(super) type Corner = (V, [V; 2]);

impl Survey {
    /// Adds the cover points to an area's other nodes.
    pub(super) fn add_cover(&self, area: usize, nodes: &mut Vec<Node>) {
        for mut cover in self.cover(area) {
            cover.watches = self.watched_from(&cover, nodes);
            nodes.push(cover);
        }
        let corners: Vec<_> = nodes.iter().filter_map(|node| node.corner).collect();
        for index in 0..nodes.iter().take_while(|node| node.kind == NodeKind::Choke).count() {
            let (target, serves) = (nodes[index].at, |node: &Node| {
                node.kind == NodeKind::Cover && node.watches.contains(&index)
            });
            let range = |corner: &Corner| corner.0.distance(flat(target));
            let mut near: Vec<_> = corners.iter().filter(|corner| WATCHES.contains(&range(corner))).collect();
            near.sort_by(|a, b| range(a).total_cmp(&range(b)));
            let wanted = ENOUGH.saturating_sub(nodes.iter().filter(|node| serves(node)).count());
            let peeks = near.into_iter().filter_map(|&corner| self.peek(area, corner, target));
            let covers = peeks.map(|at| Node::new(NodeKind::Cover, at, None)).filter_map(|cover| {
                let cover = Node { watches: self.watched_from(&cover, nodes), ..cover };
                let is_new = || !nodes.iter().any(|other| serves(other) && apart(other.at, cover.at) < 1.0);
                (serves(&cover) && is_new()).then_some(cover)
            });
            let covers: Vec<_> = covers.take(wanted).collect();
            nodes.extend(covers);
        }
    }

    /// The spot nearest behind a corner from which a guard just sees past it to a `target`.
    pub(super) fn peek(&self, area: usize, (corner, faces): Corner, target: [f64; 3]) -> Option<[f64; 3]> {
        let away = (corner - flat(target)).try_normalize()?;
        let [first, second] = faces.map(|face| away.perp_dot(face));
        // Only a corner on the wall's outline, as the target sees it, can be looked past.
        let open = (first * second >= 0.0).then(|| -away.perp() * (first + second).signum())?;
        let points = [(0.25, GAP), (0.7, GAP), (0.7, 2.0 * GAP), (1.2, 2.0 * GAP)];
        let spots =
            points.into_iter().map(|(back, aside)| corner + away * (self.radius() + back) + open * aside);
        spots
            .filter_map(|point| self.stand(area, point, 0.5))
            .find(|&at| self.is_covered(at, raised(target, EYE)) && !self.is_by_way(area, at, self.radius()))
    }

    /// Whether a spot is in range of a choke node and out in front of it, neither along its wall nor round the back.
    fn is_before(&self, at: [f64; 3], node: &Node) -> bool {
        let way = flat(at) - flat(node.at);
        let choke = node.choke.map(|choke| &self.areas.chokes()[choke]).filter(|choke| choke.exit.is_none());
        let is_in_front = |across: V| {
            let step = flat(node.at) + across * way.dot(across).signum() * 0.3;
            way.dot(across).abs() >= SLANT * way.length()
                && self.area_of([step.x, step.y, at[2]]) == self.area_of(at)
        };
        WATCHES.contains(&way.length())
            && choke.and_then(|choke| line_of(choke).along().perp().try_normalize()).is_none_or(is_in_front)
    }

    /// The choke nodes among `nodes` that a cover point is a post for. A designer's is taken to give cover all round.
    pub(super) fn watched_from(&self, cover: &Node, nodes: &[Node]) -> Vec<usize> {
        let suits = |node: &Node| {
            (cover.edited || self.is_before(cover.at, node))
                && self.sees_node(cover.at, node)
                && (cover.edited || self.is_covered(cover.at, self.aim(node)))
        };
        let chokes = nodes.iter().take_while(|node| node.kind == NodeKind::Choke).enumerate();
        chokes.filter(|(_, node)| suits(node)).map(|(index, _)| index).collect()
    }

    fn cover(&self, area: usize) -> Vec<Node> {
        let (off, mut nodes) = (self.radius() + GAP, Vec::<Node>::new());
        let mut add = |point: V, tucked: V, corner: &mut Option<Corner>| {
            let Some(at) =
                self.stand(area, point, 0.5).filter(|&at| !self.is_by_way(area, at, self.radius()))
            else {
                return;
            };
            let tucked = self.stand(area, tucked, 0.5).unwrap_or(at);
            nodes.push(Node { tucked, corner: corner.take(), ..Node::new(NodeKind::Cover, at, None) });
        };
        let (corners, low_walls) = self.walls_in(area);
        let floor = self.floor_of(area);
        let hides = |point: V, into: V, height: f64| {
            let [from, to] = [point, point + into * (off + 0.02)].map(|end| [end.x, end.y, floor + height]);
            !self.is_clear(from, to, &|_| true)
        };
        for (corner, faces) in corners {
            let mut unclaimed = Some((corner, faces));
            for (along, out) in [(faces[0], -faces[0].perp()), (faces[1], faces[1].perp())] {
                // The end of a thin wall is too narrow to stand behind.
                let tucked = corner + along * (2.0 * self.radius() - 0.02).max(off) + out * off;
                if hides(tucked, -out, EYE) {
                    add(corner - along * GAP + out * off, tucked, &mut unclaimed);
                }
            }
        }
        for [a, b] in low_walls.into_iter().filter(|[a, b]| a.distance(*b) >= 2.0 * self.radius()) {
            let (count, out) = ((a.distance(b) / SPACING).ceil().min(64.0), (a - b).normalize().perp());
            for point in (0..count as u32).map(|i| a.lerp(b, (f64::from(i) + 0.5) / count) + out * off) {
                if hides(point, -out, HIP) && !hides(point, -out, EYE) {
                    add(point, point, &mut None);
                }
            }
        }
        nodes
    }

    /// The corners near an area, and the sides that may be of low walls, each with the wall on its left.
    fn walls_in(&self, area: usize) -> (Vec<Corner>, Vec<[V; 2]>) {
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
