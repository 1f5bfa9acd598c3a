//! Whether routes need each zone: one question for avoiding it and one for passing through it.

use sneakpath::{Route, Zone};

use crate::decide::{Finding, Unguarded, Wanted, decide};
use crate::grid::{Bits, Fit};
use crate::ladder::Rung;
use crate::routes::guided::{Guide, Via};
use crate::routes::judge::Judge;
use crate::sweep::alive::Alive;
use crate::sweep::cautious::Cautious;
use crate::sweep::generous::{self, Ending};
use crate::task::Task;
use crate::{Error, Need};

/// The need of every zone of a level that is sneakable by the routes `known`.
pub(crate) fn needs<'l>(
    task: &Task<'l>,
    unguarded: Option<&Unguarded>,
    rungs: &mut [Rung<'l>],
    known: &[&Route],
) -> Result<Vec<Need>, Error> {
    let (zones, count) = (task.level.zones(), rungs.iter().take_while(|rung| rung.suits_zones(task)).count());
    let rungs = &mut rungs[..count.max(1)];
    let mut needs = vec![Need::Undecided; zones.len()];
    // The zones that no known route enters.
    let mut unvisited = Vec::new();
    for (index, zone) in zones.iter().enumerate() {
        let entries = known.iter().filter(|route| zone.is_entered_by(route)).count();
        if task.avoid.iter().any(|avoided| avoided.name() == zone.name()) {
            needs[index] = Need::Unusable;
        } else if entries == 0 {
            unvisited.push(index);
        } else if entries < known.len() {
            needs[index] = Need::Optional;
        } else {
            let avoiding = Task { avoid: [&task.avoid[..], &[zone]].concat(), ..task.clone() };
            needs[index] = match decide(&avoiding, unguarded, rungs, Wanted::Any)?.finding {
                Finding::Route { .. } => Need::Optional,
                Finding::Open { .. } => Need::Undecided,
                Finding::FalseStart | Finding::WalledOff | Finding::TooFar(_) | Finding::Closed(..) => {
                    Need::Required
                }
            };
        }
    }
    for rung in rungs {
        if unvisited.is_empty() {
            break;
        }
        let asked: Vec<&Zone> = unvisited.iter().map(|&index| &zones[index]).collect();
        for (&index, passable) in unvisited.iter().zip(find_visits(task, rung, &asked)?) {
            let report = |done| task.report("Looking for a way through a zone", done);
            if passable {
                needs[index] = Need::Optional;
            } else if !matches!(
                generous::sweep(task, &mut rung.wholly, Some(&zones[index]), report)?.ending,
                Ending::Arrives(_)
            ) {
                needs[index] = Need::Unusable;
            }
        }
        unvisited.retain(|&index| needs[index] == Need::Undecided);
    }
    Ok(needs)
}

/// For each zone, whether a replayed route through it was found.
fn find_visits<'l>(task: &Task<'l>, rung: &mut Rung<'l>, zones: &[&Zone]) -> Result<Vec<bool>, Error> {
    let (grid, mut found) = (rung.touched.grid, vec![false; zones.len()]);
    let Some(alive) = Alive::new(Cautious::new(task, &mut rung.touched, rung.gait))? else {
        return Ok(found);
    };
    let via = |(index, zone): (usize, &&Zone)| {
        let mut inside = Bits::empty(&grid);
        grid.paint_polygon(&mut inside, zone.outline(), 0.0, Fit::Centre);
        inside.keep(&alive.ever);
        // The middle one is the least likely to be on the zone's edge.
        let cell = inside.cells().nth(inside.cells().count() / 2)?;
        Some((index, Via { cell, beat: 0, liking: 0 }))
    };
    let (indices, vias): (Vec<usize>, Vec<Via>) = zones.iter().enumerate().filter_map(via).unzip();
    if !vias.is_empty() {
        for (index, way) in indices.into_iter().zip(Guide::new(alive).ways(&vias)?) {
            found[index] =
                Judge::new(task).route(&way).is_some_and(|route| zones[index].is_entered_by(&route));
        }
    }
    Ok(found)
}
