//! Gathers the plan's triangles into rooms. They are joined across their widest sides first, so that two
//! rooms meet last at the doorway between them, and there they are left apart.

use std::collections::HashMap;

use super::plan::Plan;
use crate::world::areas::triangulate::twice_area;
use crate::world::geometry::plane::{Segment, V};

/// The widest gap that can be a doorway, in metres.
const DOORWAY: f64 = 3.0;
/// How much wider than its doorway a room is, in metres.
const WIDENING: f64 = 1.5;
/// The smallest room that has an empty doorway, in square metres.
const SMALLEST: f64 = 4.0;
/// Sealed air smaller than this, in square metres, is a crack between walls.
const CRACK: f64 = 0.01;

#[derive(Default)]
struct Group {
    parent: usize,
    size: f64,
    /// Its longest inner side, which is about the widest circle that fits in it.
    width: f64,
    /// The slots on the far side of its doors and windows, which it must never take in.
    beyond: Vec<usize>,
}

fn root(groups: &mut [Group], mut slot: usize) -> usize {
    while groups[slot].parent != slot {
        groups[slot].parent = groups[groups[slot].parent].parent;
        slot = groups[slot].parent;
    }
    slot
}

fn grouped(plan: &Plan, seeks_doorways: bool) -> Vec<Group> {
    let group = |(parent, slot)| Group { parent, size: plan.size(slot), ..Group::default() };
    let mut groups: Vec<Group> = plan.slots.iter().enumerate().map(group).collect();
    let mut seams = Vec::new();
    for contact in &plan.contacts {
        let [a, b] = contact.slots;
        if contact.fitting.is_some() {
            groups[a].beyond.push(b);
            groups[b].beyond.push(a);
        } else if plan.slots[a].air == plan.slots[b].air {
            seams.push((plan.line(plan.side(a, contact.sides[0])).along().length(), contact.slots));
        }
    }
    seams.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (length, slots) in seams {
        let mut pair = slots.map(|slot| root(&mut groups, slot));
        pair.sort_by_key(|&group| groups[group].beyond.len());
        let [a, b] = pair;
        let is_room = |group: &Group| group.size >= SMALLEST && group.width > length + WIDENING;
        let is_doorway = seeks_doorways
            && length <= DOORWAY
            && plan.slots[a].air.painted.is_none()
            && is_room(&groups[a])
            && is_room(&groups[b]);
        if a == b || is_doorway {
            continue;
        }
        let mut beyond = std::mem::take(&mut groups[a].beyond);
        if beyond.iter().any(|&slot| root(&mut groups, slot) == b) {
            groups[a].beyond = beyond;
            continue;
        }
        groups[a].parent = b;
        groups[b].size += groups[a].size;
        groups[b].width = groups[b].width.max(groups[a].width).max(length);
        groups[b].beyond.append(&mut beyond);
    }
    groups
}

pub(super) struct Room {
    /// One of its slots.
    pub slot: usize,
    /// In square metres.
    pub size: f64,
    /// The outline, and then the holes.
    pub rings: Vec<Vec<V>>,
}

/// The lines at which rooms are left apart with nothing between them, each with its floor's height.
pub(super) fn doorways(plan: &Plan) -> Vec<(Segment, f64)> {
    let mut groups = grouped(plan, true);
    let doorways = plan.contacts.iter().filter(|contact| {
        let [a, b] = contact.slots;
        contact.fitting.is_none()
            && plan.slots[a].air == plan.slots[b].air
            && root(&mut groups, a) != root(&mut groups, b)
    });
    doorways.map(|at| (plan.line(plan.side(at.slots[0], at.sides[0])), at.heights.low)).collect()
}

/// The rooms, and the room of each slot.
pub(super) fn rooms(plan: &Plan, seeks_doorways: bool) -> (Vec<Room>, Vec<Option<usize>>) {
    let mut groups = grouped(plan, seeks_doorways);
    let roots: Vec<usize> = (0..groups.len()).map(|slot| root(&mut groups, slot)).collect();
    let mut is_kept: Vec<bool> = groups.iter().map(|group| group.size >= CRACK).collect();
    let mut next = vec![[None; 3]; roots.len()];
    for contact in &plan.contacts {
        let ([a, b], [i, j]) = (contact.slots, contact.sides);
        if roots[a] == roots[b] {
            (next[a][usize::from(i)], next[b][usize::from(j)]) = (Some((b, j)), Some((a, i)));
        } else {
            (is_kept[roots[a]], is_kept[roots[b]]) = (true, true);
        }
    }

    let (mut rims, mut is_traced) = (Vec::new(), vec![[false; 3]; roots.len()]);
    for start in (0..roots.len()).filter(|&slot| is_kept[roots[slot]]).flat_map(|s| [(s, 0), (s, 1), (s, 2)])
    {
        let ((mut slot, mut side), mut rim) = (start, Vec::new());
        while next[slot][usize::from(side)].is_none() && !is_traced[slot][usize::from(side)] {
            is_traced[slot][usize::from(side)] = true;
            rim.push(plan.side(slot, side)[0]);
            side = (side + 1) % 3;
            while let Some((other, back)) = next[slot][usize::from(side)] {
                (slot, side) = (other, (back + 1) % 3);
            }
        }
        if !rim.is_empty() {
            rims.push((roots[start.0], rim));
        }
    }
    rims.sort_by_key(|rim| rim.0);
    let room = |rims: &[(usize, Vec<u32>)]| Room {
        slot: rims[0].0,
        size: groups[rims[0].0].size,
        rings: rings(plan, rims),
    };
    let mut rooms: Vec<Room> = rims.chunk_by(|a, b| a.0 == b.0).map(room).collect();
    // From the ground up and from the south-west, so that the numbers in their names can be followed.
    let rank = |room: &Room| [plan.slots[room.slot].air.heights.low, room.rings[0][0].y, room.rings[0][0].x];
    rooms.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
    let mut numbers = vec![None; roots.len()];
    rooms.iter().enumerate().for_each(|(index, room)| numbers[room.slot] = Some(index));
    (rooms, roots.iter().map(|&root| numbers[root]).collect())
}

/// One room's rims without the points along their straight sides. Each starts at its southmost corner.
fn rings(plan: &Plan, rims: &[(usize, Vec<u32>)]) -> Vec<Vec<V>> {
    let mut uses = HashMap::new();
    rims.iter().flat_map(|rim| &rim.1).for_each(|&point| *uses.entry(point).or_insert(0) += 1);
    let ring = |(_, rim): &(usize, Vec<u32>)| {
        let at = |i: usize| rim[i % rim.len()];
        // Where two rims touch, both keep the point, lest rounding make them cross.
        let is_needed = |&i: &usize| uses[&at(i + 1)] > 1 || !plan.is_straight([at(i), at(i + 1), at(i + 2)]);
        let mut ring: Vec<V> =
            (0..rim.len()).filter(is_needed).map(|i| plan.points[at(i + 1) as usize]).collect();
        if ring.len() < 3 {
            ring = rim.iter().map(|&point| plan.points[point as usize]).collect();
        }
        let first = (0..ring.len())
            .min_by(|&i, &j| ring[i].y.total_cmp(&ring[j].y).then(ring[i].x.total_cmp(&ring[j].x)));
        ring.rotate_left(first.unwrap_or(0));
        (twice_area(&ring), ring)
    };
    let mut rings: Vec<_> = rims.iter().map(ring).collect();
    rings.sort_by(|a, b| b.0.total_cmp(&a.0));
    rings.into_iter().map(|(_, ring)| ring).collect()
}
