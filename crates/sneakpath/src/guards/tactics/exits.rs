//! Posts at chokes: to hold the ways out of an area, and to wait beside a way in.

use super::assign::{NO_COVER, Offer, RESTLESS, SETTLED, SHARING};
use super::survey::line_of;
use super::ways::beyond;
use super::*;

/// A place out of reach is taken to have at most this many areas.
const MOST_ALOFT: usize = 12;
/// Rooms off the enemy's that lead nowhere are no way out if they are this few and this small, in square metres.
const POCKET: (usize, f64) = (3, 60.0);
/// Only this many choke nodes are weighed, and this many cover points for each.
const MOST_EXITS: usize = 12;
const MOST_COVER: usize = 4;
/// What it costs to hold a window or an edge while there is a way out with no guard, and to stand on the enemy's side.
const NO_WAY: f64 = SHARING / 2.0;
const INSIDE: f64 = 60.0;

/// A choke node to be held.
struct Exit {
    choke: usize,
    area: usize,
    node: usize,
    cost: f64,
}

impl Guards {
    /// For each of `guards`, a post from which it can hold an exit of the area round a point. `None` for those
    /// who are not needed, or have no way to any.
    pub(in crate::guards) fn exit_posts(&mut self, at: [f64; 3], guards: &[usize]) -> Vec<Option<Post>> {
        let area = self.tactics.survey.area_of(at).filter(|_| !guards.is_empty());
        let mut exits = area.map_or(Vec::new(), |area| self.exits(area, at, guards));
        exits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        exits.truncate(MOST_EXITS);
        let mut offers = Vec::new();
        for (number, exit) in exits.iter().enumerate() {
            let nodes = self.tactics.nodes(exit.area);
            let facing = nodes[exit.node].at;
            // Both sides of a doorway are one exit.
            let is_same = |other: &Exit| other.choke == exit.choke && other.area != exit.area;
            let number = exits[..number].iter().position(is_same).unwrap_or(number);
            let offer = |node: &Node| {
                let is_cover = node.kind == NodeKind::Cover;
                let far = (apart(node.at, facing) - 6.0).max(0.0);
                let cost = exit.cost + if is_cover { far } else { NO_COVER };
                Offer { exit: Some(number), ..Offer::new(node.at, facing, is_cover, cost) }
            };
            let posts = nodes.iter().filter(|node| node.watches.contains(&exit.node)).map(offer);
            let (mut cover, positions): (Vec<_>, Vec<_>) = posts.partition(|offer| offer.post.is_cover);
            cover.sort_by(|a, b| apart(a.post.at, facing).total_cmp(&apart(b.post.at, facing)));
            offers.extend(cover.into_iter().take(MOST_COVER).chain(positions));
        }
        self.assign(at, guards, &offers, SETTLED)
    }

    fn exits(&self, area: usize, at: [f64; 3], guards: &[usize]) -> Vec<Exit> {
        let survey = &self.tactics.survey;
        let feet = || guards.iter().map(|&who| self.crew.members[who].at());
        let places: Vec<_> = feet().filter_map(|at| self.map.place_at(at)).collect();
        let manned: Vec<_> = feet().filter_map(|at| survey.area_of(at)).collect();
        let is_reached = |area: usize| {
            let posts = self.tactics.nodes(area).iter().filter(|node| node.kind != NodeKind::Choke).take(4);
            let mut ends = posts.filter_map(|node| self.map.place_at(node.at));
            manned.contains(&area)
                || ends.any(|end| places.iter().any(|&start| self.map.may_connect(start as u32, end as u32)))
        };
        let is_aloft = !is_reached(area);
        let region = is_aloft
            .then(|| {
                self.flood(area, MOST_ALOFT, |choke, other| {
                    !is_reached(survey.past_threshold(choke, other).1)
                })
            })
            .flatten();
        let (region, mut exits) = (region.unwrap_or(vec![area]), Vec::new());
        for &inside in &region {
            for &index in survey.areas.chokes_of(inside) {
                let choke = &survey.areas.chokes()[index];
                let (outer, outside) = survey.past_threshold(index, beyond(choke, inside));
                let far = &survey.areas.chokes()[outer];
                let is_way = self.lets_enemy(choke, inside) && self.lets_enemy(far, beyond(far, outside));
                let is_opening = choke.exit.is_none() && survey.rise(choke, inside) <= 0.0;
                if region.contains(&outside) || !(is_way || is_opening && (is_aloft || choke.door.is_none()))
                {
                    continue;
                }
                let is_pocket = |rooms: Vec<usize>| {
                    rooms.iter().all(|room| !manned.contains(room))
                        && rooms.iter().map(|&room| survey.sizes[room]).sum::<f64>() < POCKET.1
                };
                if !is_aloft
                    && self.flood(outside, POCKET.0, |_, other| other != inside).is_some_and(is_pocket)
                {
                    continue;
                }
                let cost = if is_way || choke.door.is_some() { 0.0 } else { NO_WAY };
                let is_open_to_guards = is_reached(outside);
                // Guards who are on the enemy's side already can hold a way from there.
                let inner = match (manned.contains(&inside), is_open_to_guards) {
                    (true, _) => Some((inside, 0.0)),
                    (false, false) => Some((inside, INSIDE)),
                    (false, true) => None,
                };
                let sides = is_open_to_guards.then_some((outside, 0.0)).into_iter();
                for (side, extra) in sides.chain(inner.filter(|_| is_way && !is_aloft)) {
                    let nodes =
                        self.tactics.nodes(side).iter().take_while(|node| node.kind == NodeKind::Choke);
                    for (node, found) in nodes
                        .enumerate()
                        .filter(|(_, node)| node.choke == Some(if side == inside { index } else { outer }))
                    {
                        let cost = cost + extra + apart(found.at, at);
                        exits.push(Exit { choke: index, area: side, node, cost });
                    }
                }
            }
        }
        exits
    }

    /// As `exit_posts`, for posts beside a choke on the side away from a point, from which to go in together.
    pub(in crate::guards) fn stack_posts(
        &mut self,
        choke: usize,
        at: [f64; 3],
        guards: &[usize],
    ) -> Vec<Option<Post>> {
        let survey = &self.tactics.survey;
        let Some((def, enemy)) = survey.areas.chokes().get(choke).zip(survey.area_of(at)) else {
            return vec![None; guards.len()];
        };
        let ways = self.ways_to(enemy, at, &def.areas);
        let depth = |area| {
            let mouth = survey.mouth(def, area, at);
            let way = ways
                .from(area, mouth)
                .map(|way| (ways.steps(Some(way)).any(|step| step.0 == choke), way.total));
            way.unwrap_or((true, f64::INFINITY))
        };
        let is_second =
            def.areas[0] == enemy || def.areas[1] != enemy && depth(def.areas[1]) > depth(def.areas[0]);
        let (outer, area) = survey.past_threshold(choke, def.areas[usize::from(is_second)]);
        let def = &survey.areas.chokes()[outer];
        let line = line_of(def);
        let facing = survey.mouth(def, area, line.a.midpoint(line.b).extend(0.0).into());
        let span = if def.exit.is_some() { V::ZERO } else { line.along() };
        let (along, half) = (span.normalize_or(V::X), span.length() / 2.0);
        let (radius, step) = (survey.radius(), (2.0 * survey.radius()).max(1.05));
        let mut offers = Vec::new();
        for out in [along.perp(), -along.perp()] {
            // The wall's thickness is not known, so this finds the nearest that a guard can stand to it.
            let point = |back: f64, aside: f64| flat(facing) + out * back + along * aside;
            let Some(porch) =
                [0.9, 1.5].into_iter().find_map(|back| survey.stand(area, point(back, 0.0), 0.8))
            else {
                continue;
            };
            let beside = |back: &f64| {
                [1.0, -1.0]
                    .iter()
                    .any(|hand| survey.stand(area, point(*back, hand * (half + 0.5)), 0.5).is_some())
            };
            let first =
                [0.2, 0.4, 0.7, 1.0].map(|back| radius + back).into_iter().find(beside).unwrap_or(1.0);
            let rows = (guards.len() as u32).clamp(2, 6);
            for (row, file) in
                (0..rows).flat_map(|row| (-4..=4).map(move |file| (f64::from(row), f64::from(file))))
            {
                let aside =
                    if file == 0.0 { 0.0 } else { file.signum() * (half + 0.5 + (file.abs() - 1.0) * step) };
                let Some(spot) = survey.stand(area, point(first + row * step, aside), 0.7) else { continue };
                if (file != 0.0 || row > 0.0)
                    && survey.is_clear(raised(spot, 1.0), raised(porch, 1.0), &|_| true)
                {
                    // In front of the opening is only for a passage with no room beside it.
                    let cost = 8.0 * row + 4.0 * file.abs() + if file == 0.0 { 50.0 } else { 0.0 };
                    offers.push(Offer::new(spot, facing, row == 0.0, cost));
                }
            }
        }
        self.assign(at, guards, &offers, RESTLESS)
    }
}
