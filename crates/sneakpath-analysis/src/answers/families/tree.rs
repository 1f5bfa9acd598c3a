//! Splits routes in two by one choice at a time, the weightiest and most even first.

use std::collections::{BTreeMap, BTreeSet};

use sneakpath::Route;

use super::Family;
use super::choices::{Choice, Reading};
use super::landmarks::Landmarks;

pub(super) struct Group {
    /// The choices that led to it, each with whether its routes make it.
    pub path: Vec<(Choice, bool)>,
    /// Never empty.
    pub members: Vec<usize>,
}

/// Every route, known or not, fits the path of exactly one group.
pub(super) struct Tree {
    pub groups: Vec<Group>,
}

impl Tree {
    /// A split leaves `quorum` routes or more on each side.
    pub(super) fn new(landmarks: &Landmarks, readings: &[Reading], quorum: usize) -> Self {
        let mut groups = vec![Group { path: Vec::new(), members: (0..readings.len()).collect() }];
        while groups.len() < Family::MOST {
            let splits = groups.iter().enumerate().flat_map(|(index, group)| {
                let splits = group.splits(readings, quorum).into_iter();
                splits.map(move |(choice, fewer)| (weight(landmarks, choice) * fewer as f64, index, choice))
            });
            let Some((_, index, choice)) = splits.min_by(|a, b| b.0.total_cmp(&a.0)) else { break };
            let Group { path, members } = groups.remove(index);
            groups.extend([true, false].map(|is_made| Group {
                path: [&path[..], &[(choice, is_made)]].concat(),
                members:
                    members.iter().copied().filter(|&route| readings[route].has(choice) == is_made).collect(),
            }));
        }
        Self { groups }
    }

    pub(super) fn sort(&self, reading: &Reading) -> usize {
        let fits = |group: &Group| group.path.iter().all(|&(choice, is_made)| reading.has(choice) == is_made);
        self.groups.iter().position(fits).expect("each split keeps both of its sides")
    }
}

/// How much a choice matters, as the metres of an obstacle that matters as much.
fn weight(landmarks: &Landmarks, choice: Choice) -> f64 {
    match choice {
        Choice::Link(_) | Choice::Order(..) => 100.0,
        Choice::Door(_) => 25.0,
        Choice::Hide(_) => 5.0,
        Choice::Side { obstacle, .. } => landmarks.obstacles[obstacle].size.max_element().min(20.0),
    }
}

impl Group {
    /// The choices that part it, each with the count of routes on its smaller side.
    fn splits(&self, readings: &[Reading], quorum: usize) -> Vec<(Choice, usize)> {
        let members = || self.members.iter().map(|&route| &readings[route]);
        let mut counts = BTreeMap::<Choice, usize>::new();
        members()
            .flat_map(|reading| &reading.choices)
            .for_each(|&choice| *counts.entry(choice).or_default() += 1);
        let fewer = |choice: Choice, with: usize| match choice {
            // A route that never makes this trip is on neither side of the obstacle.
            Choice::Side { obstacle, ends, .. } => {
                let side = |turns: i32| Choice::Side { obstacle, ends, turns };
                with.min(
                    counts.range(side(i32::MIN)..=side(i32::MAX)).map(|side| side.1).sum::<usize>() - with,
                )
            }
            // To hide where others do, and somewhere else as well, is no new way.
            Choice::Hide(_) => {
                let others = members().filter(|reading| !reading.has(choice));
                let enough: BTreeSet<Vec<Choice>> = others
                    .map(|reading| reading.hides().collect::<Vec<_>>())
                    .filter(|hides| !hides.is_empty())
                    .collect();
                let needs_it = |reading: &&Reading| {
                    reading.has(choice)
                        && !enough.iter().any(|hides| hides.iter().all(|&hide| reading.has(hide)))
                };
                members().filter(needs_it).count().min(self.members.len() - with)
            }
            _ => with.min(self.members.len() - with),
        };
        let splits = counts.iter().map(|(&choice, &with)| (choice, fewer(choice, with)));
        splits.filter(|split| split.1 >= quorum).collect()
    }

    /// Of its routes that hide in the fewest alcoves, and of those that make the commonest choices, the one a
    /// quarter of the way from the quickest. Slower ones often dawdle, and their waits would be no guide.
    pub(super) fn typical(&self, readings: &[Reading], routes: &[Route]) -> usize {
        let mut alike = BTreeMap::<&BTreeSet<Choice>, Vec<usize>>::new();
        self.members.iter().for_each(|&route| alike.entry(&readings[route].choices).or_default().push(route));
        let most = alike.values().map(Vec::len).max().unwrap_or(0);
        let common = alike.into_values().filter(|alike| 4 * alike.len() >= most);
        let mut best = common
            .min_by_key(|alike| (readings[alike[0]].hides().count(), most - alike.len()))
            .expect("a group has routes");
        best.sort_by(|&a, &b| routes[a].duration().total_cmp(&routes[b].duration()));
        best[best.len() / 4]
    }
}
