//! Says in a designer's words why there is no route: how far the player gets, and what stops them there.

use sneakpath::bulk::{MAX_HORIZON, Segment, V};

use crate::decide::{Finding, find_route};
use crate::grid::{Bits, Cell, Field, Grid};
use crate::ladder::{Rung, Size};
use crate::sweep::generous::{Ending, Generous};
use crate::sweep::terrain::Terrain;
use crate::task::Task;
use crate::{Error, Obstacle, Reason};

/// How far past the furthest point to look for what is in the way, in metres.
const AHEAD: f64 = 3.0;

/// The reason, if `finding` is a proof, and what is in the way, unless it is a route.
pub(crate) fn explain<'l>(
    task: &Task<'l>,
    finding: &Finding,
    first: &mut Rung<'l>,
) -> Result<(Option<Reason>, Option<Obstacle>), Error> {
    let (reason, obstacle) = match finding {
        Finding::Route { .. } => return Ok((None, None)),
        Finding::FalseStart => false_start(task),
        Finding::WalledOff => (Reason::WalledOff, walled_off(task, &first.touched.grid)),
        Finding::TooFar(seconds) => {
            let text = format!(
                "Even with no guards the shortest way takes {seconds:.1} s, and the horizon is {} s.",
                task.horizon
            );
            (Reason::OutOfTime, obstacle(text, task.goal().0))
        }
        Finding::Closed(grid, generous) => closed(task, grid, generous, first)?,
        Finding::Open { grid, reached, generous, .. } => {
            let mut found = stopped(task, grid, reached, &generous.terrain, |at, _| {
                format!(
                    "No route was found, and none was ruled out. If there is one, it squeezes through near {at}"
                )
            });
            found.text +=
                &format!(" That was at cells of {} m: move something there a little either way.", grid.cell);
            return Ok((None, Some(found)));
        }
    };
    Ok((Some(reason), Some(obstacle)))
}

pub(crate) fn obstacle(text: String, at: V) -> Obstacle {
    let at = ((at * 100.0).round() / 100.0 + 0.0).into();
    Obstacle { text, at, time: None, guards: Vec::new(), walls: Vec::new(), zones: Vec::new() }
}

pub(crate) fn place(at: V) -> String {
    let at = (at * 10.0).round() / 10.0 + 0.0;
    format!("({}, {})", at.x, at.y)
}

/// `guard "a"`, or `guards "a", "b" and "c"`.
fn listed(kind: &str, names: impl IntoIterator<Item = String>) -> String {
    match &names.into_iter().collect::<Vec<_>>()[..] {
        [] => format!("the {kind}s"),
        [one] => format!("{kind} {one}"),
        [others @ .., last] => format!("{kind}s {} and {last}", others.join(", ")),
    }
}

pub(crate) fn quoted(kind: &str, names: &[String]) -> String {
    listed(kind, names.iter().map(|name| format!("\"{name}\"")))
}

/// `zone "a"`, or `zone "a", "b" or "c"`.
pub(crate) fn any_of(kind: &str, names: &[String]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => {
            format!("{kind} \"{}\" or \"{last}\"", others.join("\", \""))
        }
        _ => quoted(kind, names),
    }
}

/// The guards who catch a player at any of `spots`, those who catch at most first. Three at most.
fn watchers(task: &Task, spots: &[(V, f64)]) -> Vec<String> {
    let catches = |guard: sneakpath::Guard| {
        spots.iter().filter(|(at, time)| guard.sight((*at).into(), *time).is_caught()).count()
    };
    let mut counts: Vec<_> =
        task.level.guards().map(|guard| (catches(guard), guard.def().name.clone())).collect();
    counts.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    let most = counts.first().map_or(0, |first| first.0);
    counts.into_iter().take(3).filter(|(count, _)| *count > most / 10).map(|(_, name)| name).collect()
}

fn avoided_at(task: &Task, spots: &[V]) -> Vec<String> {
    let hit = task.avoid.iter().filter(|zone| spots.iter().any(|&at| zone.contains(at.into())));
    hit.map(|zone| zone.name().to_owned()).collect()
}

fn false_start(task: &Task) -> (Reason, Obstacle) {
    let (start, zones) = (task.start(), avoided_at(task, &[task.start()]));
    if !zones.is_empty() {
        let text = format!("The start is inside the avoided {}.", quoted("zone", &zones));
        return (Reason::WalledOff, Obstacle { zones, ..obstacle(text, start) });
    }
    let guards = watchers(task, &[(start, 0.0)]);
    let text = format!("The player is caught on the start at time 0 by {}.", quoted("guard", &guards));
    (Reason::Guarded, Obstacle { guards, time: Some(0.0), ..obstacle(text, start) })
}

/// The cell of `reached` that is the shortest walk from the goal, and the centres along that walk.
fn furthest(task: &Task, grid: &Grid, reached: &Bits, to_goal: &Field) -> (Cell, Vec<V>) {
    let cell =
        reached.cells().min_by_key(|&cell| to_goal.at(cell)).unwrap_or_else(|| grid.holding(task.start()));
    (
        cell,
        std::iter::successors(Some(cell), |&cell| to_goal.downhill(cell))
            .map(|cell| grid.centre(cell))
            .collect(),
    )
}

/// Where the player gets on the way that a body with no width would take, or else as the crow flies.
fn walled_off(task: &Task, grid: &Grid) -> Obstacle {
    let (room, (goal, radius)) = (task.level.player_room(), task.goal());
    let open = Task { avoid: Vec::new(), ..task.clone() };
    let floor = Terrain::cautious(&open, grid).floor;
    let in_sight = |cell: &Cell| {
        grid.centre(*cell).distance(task.start()) < 3.0 * grid.cell
            && room.passes(&Segment::new(task.start(), grid.centre(*cell)))
    };
    let from_start = Field::new(grid, &floor, floor.cells().filter(in_sight));
    let mut reached = floor.clone();
    reached.fill(0);
    floor.cells().filter(|&cell| from_start.at(cell) < Field::FAR).for_each(|cell| reached.insert(cell));
    let squeeze = room
        .slimmed(0.02)
        .shortest_way(task.start(), goal, radius)
        .map(|way| way.points(&room.slimmed(0.02), 1.0));
    let stuck = squeeze.and_then(|path| {
        let along = path.windows(2).flat_map(|leg| {
            let steps = (leg[0].distance(leg[1]) / 0.05).ceil().max(1.0);
            (0..steps as usize).map(move |step| leg[0].lerp(leg[1], step as f64 / steps))
        });
        // The first point of that way, after the last place that the player gets near, where no body fits nearby.
        let points: Vec<V> = along.collect();
        let last = points.iter().rposition(|&at| reached.has(grid.holding(at))).unwrap_or(0);
        points[last..].iter().copied().find(|&at| room.nearest_fit(at, room.radius()).is_none())
    });
    let nearest = || {
        reached
            .cells()
            .map(|cell| grid.centre(cell))
            .min_by(|a, b| a.distance(goal).total_cmp(&b.distance(goal)))
    };
    let at = stuck.or_else(nearest).unwrap_or(task.start());
    let probe = match stuck {
        Some(_) => Segment::new(at, at),
        None => Segment::new(at, at + (goal - at).clamp_length_max(AHEAD)),
    };
    let gap = if stuck.is_some() { 2.0 * room.radius() } else { room.radius() };
    let blocks =
        |outline: &sneakpath::bulk::Polygon| outline.sides().any(|side| probe.closer_than(&side, gap));
    let (mut walls, mut windows) = (Vec::new(), Vec::new());
    for prism in room.walls().prisms().iter().filter(|prism| blocks(&prism.outline)).take(4) {
        match sneakpath::Obstruction::from_id(prism.id) {
            sneakpath::Obstruction::Window(window) => windows.push(window),
            _ => walls.push(prism.id),
        }
    }
    let numbered = |kind, all: &[usize]| listed(kind, all.iter().map(|index| (index + 1).to_string()));
    let named = match (walls.is_empty(), windows.is_empty()) {
        (_, true) => numbered("wall", &walls),
        (true, false) => numbered("window", &windows),
        (false, false) => format!("{} and {}", numbered("wall", &walls), numbered("window", &windows)),
    };
    let text = match stuck {
        Some(_) => format!(
            "There is no way to the goal even with no guards. The gap at {}, by {named}, is too narrow for a player {} m wide.",
            place(at),
            2.0 * room.radius()
        ),
        None => format!(
            "There is no way to the goal even with no guards. The player gets to about {}, {:.1} m from it, and is stopped by {named}.",
            place(at),
            at.distance(goal)
        ),
    };
    Obstacle { walls, ..obstacle(text, at) }
}

fn closed<'l>(
    task: &Task<'l>,
    grid: &Grid,
    generous: &Generous,
    first: &mut Rung<'l>,
) -> Result<(Reason, Obstacle), Error> {
    let Generous { ending, terrain, visited } = generous;
    if Field::new(grid, &terrain.floor, terrain.goal.cells()).at(grid.holding(task.start())) == Field::FAR {
        let open = Terrain::generous(&Task { avoid: Vec::new(), ..task.clone() }, grid);
        let (_, path) = furthest(task, grid, visited, &Field::new(grid, &open.floor, open.goal.cells()));
        let zones = avoided_at(task, &path);
        let at = path.iter().copied().find(|&at| !avoided_at(task, &[at]).is_empty()).unwrap_or(path[0]);
        let avoided: Vec<String> = task.avoid.iter().map(|zone| zone.name().to_owned()).collect();
        let text = format!(
            "Even with no guards, every way passes through {}, as near {}.",
            any_of("zone", &avoided),
            place(at)
        );
        return Ok((Reason::WalledOff, Obstacle { zones, ..obstacle(text, at) }));
    }
    if let Ending::DiesOut(time, last) = ending {
        let cells: Vec<V> = last.cells().map(|cell| grid.centre(cell)).collect();
        let spots: Vec<(V, f64)> =
            cells.iter().step_by(cells.len().div_ceil(64).max(1)).map(|&at| (at, *time)).collect();
        let (at, guards) =
            (cells.get(cells.len() / 2).copied().unwrap_or(task.start()), watchers(task, &spots));
        let (_, path) =
            furthest(task, grid, visited, &Field::new(grid, &terrain.floor, terrain.goal.cells()));
        let text = format!(
            "The player gets no further than about {}, and has nowhere to hide. Wherever they go they are caught by {time:.1} s, at the last near {} by {}.",
            place(path[0]),
            place(at),
            quoted("guard", &guards)
        );
        return Ok((
            Reason::Guarded,
            Obstacle { guards, time: Some((time * 100.0).round() / 100.0), ..obstacle(text, at) },
        ));
    }
    let mut found = stopped(task, grid, visited, terrain, |at, left| {
        format!("The player gets no further than about {at}, with {left:.1} m left to walk")
    });
    let longer =
        [(3.0 * task.horizon).max(120.0), 1.5 * task.horizon].map(|horizon| horizon.min(MAX_HORIZON));
    if let Some(horizon) =
        longer.into_iter().find(|&horizon| Size::new(task.level, first.cell(), horizon).is_modest())
    {
        let (patient, report) =
            (Task { horizon, ..task.clone() }, |done| task.report("Trying a longer horizon", done));
        if let (Some(route), _) = find_route(&patient, &mut first.touched, first.gait, true, report)? {
            found.text += &format!(" With more time there is a route, of {:.1} s.", route.duration());
            return Ok((Reason::OutOfTime, found));
        }
    }
    Ok((Reason::Guarded, found))
}

/// The end of `reached` nearest the goal and who watches the way on. `lead` is given that place and the
/// metres left, and begins the text.
fn stopped(
    task: &Task,
    grid: &Grid,
    reached: &Bits,
    terrain: &Terrain,
    lead: impl Fn(String, f64) -> String,
) -> Obstacle {
    let to_goal = Field::new(grid, &terrain.floor, terrain.goal.cells());
    let (cell, path) = furthest(task, grid, reached, &to_goal);
    let ahead = &path[..path.len().min((AHEAD / grid.cell) as usize + 2)];
    let times = (0..97).map(|step| task.horizon * f64::from(step) / 97.0);
    let spots: Vec<(V, f64)> = times
        .flat_map(|time| ahead.iter().step_by(ahead.len().div_ceil(12)).map(move |&at| (at, time)))
        .collect();
    let guards = watchers(task, &spots);
    let mut text = lead(place(path[0]), f64::from(to_goal.at(cell)) / 5.0 * grid.cell);
    text += &if guards.is_empty() {
        ".".to_owned()
    } else {
        format!(". The way on is watched by {}.", quoted("guard", &guards))
    };
    Obstacle { guards, ..obstacle(text, path[0]) }
}
