//! Which places are joined by plain floor, so that most queries with no path need no search.

use super::net::Net;

#[derive(Debug)]
pub(super) struct Islands {
    /// For each place.
    of: Vec<u32>,
    count: u32,
    /// Two islands and the gate between them.
    bridges: Vec<[u32; 3]>,
}

impl Islands {
    pub(super) fn new(net: &Net, places: u32) -> Self {
        let (mut of, mut count, mut stack) = (vec![u32::MAX; places as usize], 0, Vec::new());
        let mut bridges = Vec::new();
        for seed in 0..places {
            if of[seed as usize] != u32::MAX {
                continue;
            }
            of[seed as usize] = count;
            stack.push(seed);
            while let Some(place) = stack.pop() {
                for step in net.steps(place) {
                    let other = &mut of[step.to as usize];
                    if *other < count {
                        bridges.push([*other, count, step.gate]);
                    } else if *other == u32::MAX && step.gate == 0 {
                        *other = count;
                        stack.push(step.to);
                    }
                }
            }
            count += 1;
        }
        bridges.sort_unstable();
        bridges.dedup();
        Self { of, count, bridges }
    }

    pub(super) fn of(&self, place: u32) -> usize {
        self.of[place as usize] as usize
    }

    /// Gives each island the lowest that it is joined to by gates that `is_passable`.
    pub(super) fn join(&self, is_passable: impl Fn(u32) -> bool, lowest: &mut Vec<u32>) {
        lowest.clear();
        lowest.extend(0..self.count);
        for &[a, b, _] in self.bridges.iter().filter(|bridge| is_passable(bridge[2])) {
            let [a, b] = [a, b].map(|mut island| {
                while lowest[island as usize] != island {
                    lowest[island as usize] = lowest[lowest[island as usize] as usize];
                    island = lowest[island as usize];
                }
                island
            });
            lowest[a.max(b) as usize] = a.min(b);
        }
        for island in 0..lowest.len() {
            lowest[island] = lowest[lowest[island] as usize];
        }
    }
}
