//! Which stances are worth trying.

use std::cmp::Ordering;

use crate::StanceDef;

fn compare(a: &[f64], b: &[f64]) -> Ordering {
    a.partial_cmp(b).unwrap_or(Ordering::Equal)
}

/// What a stance asks for and gives away. Less is better in each.
fn drawbacks(stance: &StanceDef) -> [f64; 4] {
    [f64::from(u8::from(stance.in_cover)), stance.visibility, stance.height(), stance.noise]
}

/// The stances to move in at no more than `top` m/s, each with its speed, fastest first. One that is no better in
/// any way than a faster one is left out.
pub(super) fn gaits(stances: &[StanceDef], top: f64) -> Vec<(usize, f64)> {
    let all = stances.iter().map(|stance| stance.speed.min(top)).enumerate();
    let mut all: Vec<(usize, f64)> = all.filter(|gait| gait.1 > 0.0).collect();
    let of = |gait: &(usize, f64)| drawbacks(&stances[gait.0]);
    all.sort_by(|a, b| b.1.total_cmp(&a.1).then(compare(&of(a), &of(b))));
    let mut kept: Vec<(usize, f64)> = Vec::new();
    for gait in all {
        if !kept.iter().any(|other| of(other).iter().zip(of(&gait)).all(|(&its, own)| its <= own)) {
            kept.push(gait);
        }
    }
    kept
}

/// The stances that show least, in the open and by a wall.
pub(super) fn rests(stances: &[StanceDef]) -> [usize; 2] {
    [false, true].map(|by_wall| {
        let usable = (0..stances.len()).filter(|&index| by_wall || !stances[index].in_cover);
        usable
            .min_by(|&a, &b| compare(&drawbacks(&stances[a])[1..], &drawbacks(&stances[b])[1..]))
            .unwrap_or(0)
    })
}
