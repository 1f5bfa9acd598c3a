//! Seeded storms, watched by an inspector who knows only the level's plan and what a game is told.

use std::collections::{HashMap, VecDeque};

use sneakpath::guards::{Act, Behaviour, Chat, GuardEvent, GuardEventKind, Guards, Stage, Task};
use sneakpath::*;

use crate::scenes::flat;
use crate::storms::*;

/// The metres from a point to an outline, below 0 inside it.
pub fn clearance(shape: &Shape, [x, y, _]: [f64; 3]) -> f64 {
    let (corners, mut nearest, mut is_inside) = (shape.corners(), f64::INFINITY, false);
    for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        nearest = nearest.min(off_line([a[0], a[1], 0.0], [b[0], b[1], 0.0], [x, y, 0.0]));
        is_inside ^= (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]);
    }
    if is_inside { -nearest } else { nearest }
}

fn off_line(a: [f64; 3], b: [f64; 3], point: [f64; 3]) -> f64 {
    let dot = |p: [f64; 3], q: [f64; 3]| (0..3).map(|i| (p[i] - a[i]) * (q[i] - a[i])).sum::<f64>();
    let share = (dot(point, b) / dot(b, b)).clamp(0.0, 1.0);
    (0..3).map(|i| (a[i] + share * (b[i] - a[i]) - point[i]).powi(2)).sum::<f64>().sqrt()
}

/// What is wrong with a guard's standing at a point, which must be `margin` from every wall.
fn fault(level: &Level, world: &World, at: [f64; 3], margin: f64) -> Option<&'static str> {
    let def = level.def();
    let end = |spot: &Spot| [spot.at[0], spot.at[1], level.elevation(spot.floor.as_deref()).unwrap()];
    // A path takes a link from where the body fits, which may be a little off its end.
    let is_on_link = def.links.iter().any(|link| off_line(end(&link.from), end(&link.to), at) < 0.45);
    let inside = |rect| clearance(&Shape::Rect(rect), at) < 1e-4;
    let is_on_floor = match at[2] {
        0.0 => def.floors.is_empty() || clearance(&Shape::Rect(DAIS), at) > -1e-4,
        0.2 => inside(DAIS),
        3.0 => inside(LOFT),
        _ => false,
    };
    let is_shut_on = |(index, door): (usize, &DoorDef)| {
        world.door(index) == Some(false) && clearance(&door.shape, at) < -1e-4
    };
    match () {
        () if is_on_link => None,
        () if def.walls.iter().any(|wall| wall.blocks.movement && clearance(&wall.shape, at) < margin) => {
            Some("is in a wall")
        }
        () if def.doors.iter().enumerate().any(is_shut_on) => Some("is in a shut door"),
        () => (!is_on_floor).then_some("is off the floor"),
    }
}

struct Record {
    stage: Stage,
    task: Task,
    at: [f64; 3],
    heading: f64,
    speaks_until: f64,
    /// When and where it last had nowhere to go, or made headway.
    moved: (f64, [f64; 3]),
    /// The times of its events in the last five seconds.
    events: VecDeque<f64>,
}

#[derive(Default)]
struct Inspector {
    records: HashMap<ObserverId, Record>,
    /// What has begun and not ended.
    groups: Vec<Behaviour>,
    chats: Vec<[ObserverId; 2]>,
    /// How often each thing has happened, in all the storms.
    tasks: HashMap<Task, usize>,
    turns: HashMap<Chat, usize>,
}

impl Inspector {
    /// Whether an event follows from those before it.
    fn follows(&mut self, event: &GuardEvent) -> bool {
        let record = self.records.get_mut(&event.guard).unwrap();
        match event.kind {
            GuardEventKind::Stage { from, to, .. } => std::mem::replace(&mut record.stage, to) == from,
            GuardEventKind::Task { from, to } => {
                *self.tasks.entry(to).or_default() += 1;
                std::mem::replace(&mut record.task, to) == from
            }
            GuardEventKind::Said { seconds, .. } => {
                std::mem::replace(&mut record.speaks_until, event.time + seconds) <= event.time + 1e-9
            }
            GuardEventKind::CutOff => std::mem::take(&mut record.speaks_until) >= event.time - 1e-9,
            GuardEventKind::GroupBegan { behaviour, .. } => {
                self.groups.push(behaviour);
                true
            }
            GuardEventKind::GroupLed { behaviour } => self.groups.contains(&behaviour),
            GuardEventKind::GroupEnded { behaviour } => {
                let index = self.groups.iter().position(|&begun| begun == behaviour);
                index.map(|index| self.groups.remove(index)).is_some()
            }
            GuardEventKind::Conversation { with, turn, .. } => {
                *self.turns.entry(turn).or_default() += 1;
                let pair = [event.guard.min(with), event.guard.max(with)];
                let has_begun = self.chats.contains(&pair);
                self.chats.retain(|&other| other != pair);
                self.chats.extend((turn != Chat::Ended).then_some(pair));
                has_begun != (turn == Chat::Began)
            }
            _ => true,
        }
    }

    fn step(&mut self, guards: &mut Guards, level: &Level, seconds: f64) {
        for id in guards.world().observers() {
            let (Posture { at, heading, .. }, events) =
                (guards.world().posture(id).unwrap(), VecDeque::new());
            let new = Record {
                stage: Stage::Unaware,
                task: Task::Patrol,
                at,
                heading,
                speaks_until: 0.0,
                moved: (0.0, at),
                events,
            };
            self.records.entry(id).or_insert(new);
        }
        guards.step(seconds).unwrap();
        let (world, now, name) = (guards.world(), guards.world().time(), &level.def().name);
        for event in guards.events() {
            println!("{:6.2} {:?} {:?}", event.time, world.guard_name(event.guard), event.kind);
            assert!(self.follows(event), "{name}: {event:?} follows nothing");
            let record = self.records.get_mut(&event.guard).unwrap();
            record.events.retain(|&time| time > now - 5.0);
            record.events.push_back(now);
            assert!(record.events.len() <= 30, "{name}: a flood of events, up to {event:?}");
        }
        for id in world.observers() {
            let (record, intent) = (self.records.get_mut(&id).unwrap(), guards.intent(id).unwrap());
            let (at, was) = (world.posture(id).unwrap().at, record.at);
            if !matches!(intent.act, Act::Go { .. })
                || (0..3).any(|i| (at[i] - record.moved.1[i]).abs() > 0.2)
            {
                record.moved = (now, at);
            }
            // A dog of the quickest kind runs at 9 m/s, and a guard steps back into its patrol from within 0.4 m.
            let most = 11.0 * seconds + if record.task == Task::Patrol { 0.4 } else { 0.0 };
            // A patrol may brush a wall. Any other guard who is clear of the walls stays so.
            let is_routine = intent.act == Act::Patrol || intent.task == Task::Return;
            let is_clear = name.starts_with("Usual")
                && !is_routine
                && level.def().walls.iter().all(|wall| clearance(&wall.shape, was) > 0.299);
            let margin = if is_clear && was[2] == at[2] { 0.29 } else { -1e-4 };
            let heading = world.posture(id).unwrap().heading;
            let turned =
                (heading - std::mem::replace(&mut record.heading, heading) + 180.0).rem_euclid(360.0) - 180.0;
            let fault = match () {
                // At twice the quickest guard's speed, and from within 35 degrees back into its patrol.
                () if name.starts_with("Usual") && turned.abs() > 360.0 * seconds + 35.0 => {
                    Some("spun round")
                }
                () if (intent.stage, intent.task) != (record.stage, record.task) => {
                    Some("changed with no event")
                }
                () if flat(at, [was[0], was[1]]) > most || (at[2] - was[2]).abs() > 0.21 + seconds => {
                    Some("jumped")
                }
                () if now - record.moved.0 > 7.5 => Some("is stuck"),
                () => fault(level, world, at, margin),
            };
            if let Some(fault) = fault {
                panic!(
                    "{name}: a guard {fault} at {now} s, from {was:?} to {at:?}. {}",
                    guards.explain(id).unwrap()
                );
            }
            record.at = at;
        }
    }
}

fn soak(level: &Level, seed: u64, inspector: &mut Inspector) {
    let (mut guards, name) = (guards(level), &level.def().name);
    (inspector.records, inspector.groups, inspector.chats) = Default::default();
    for step in 0..1500 {
        let seconds = prepare(&mut guards, level, seed, step);
        if step % 211 == seed % 211 {
            let saved = guards.snapshot();
            guards = crate::storms::guards(level);
            guards.restore(&saved).unwrap();
            guards.debug_lines(|line| assert!(line.from.iter().chain(&line.to).all(|x| x.is_finite())));
            guards.debug_chances(|place| assert!(place.chance <= 1.0001, "{name}: {place:?}"));
        }
        inspector.step(&mut guards, level, seconds);
    }

    // The player leaves, and the keys turn up.
    let is_player = |id: &TargetId| guards.world().target(*id).unwrap().kind == TargetKind::Player;
    for player in guards.world().targets().filter(is_player).collect::<Vec<_>>() {
        guards.world_mut().remove_target(player).unwrap();
    }
    (0..level.def().doors.len()).for_each(|door| guards.lock_door(door, false).unwrap());
    let (left, mut calm) = (guards.world().time(), 0.0);
    while calm < 20.0 {
        inspector.step(&mut guards, level, 0.1);
        let busy = guards.world().observers().find(|&id| guards.intent(id).unwrap().task != Task::Patrol);
        calm = if busy.is_some() { 0.0 } else { calm + 0.1 };
        // Each body and each changed thing that is left may start a search of its own.
        if let Some(id) = busy.filter(|_| guards.world().time() > left + 900.0) {
            panic!(
                "{name}: never settled at {:?}. {}",
                guards.world().posture(id),
                guards.explain(id).unwrap()
            );
        }
    }
    for guard in level.guards() {
        let (world, due) = (guards.world(), guard.pose(guards.world().time()));
        let Some(posture) = world.guard(&guard.def().name).and_then(|id| world.posture(id)) else { continue };
        assert_eq!(posture.at, [due.at[0], due.at[1], due.elevation], "{name}: {}", guard.def().name);
    }
    assert_eq!(inspector.groups, [], "{name}");
    for id in guards.world().observers().collect::<Vec<_>>() {
        guards.world_mut().remove_observer(id).unwrap();
    }
    inspector.step(&mut guards, level, 0.1);
    assert!(inspector.chats.is_empty(), "{name}: a conversation never ended");
}

/// Runs every seed, so that one failure does not hide the rest. `SNEAKPATH_SEED=N` runs one alone.
fn soak_all(count: u64, level: fn(u64) -> Level) -> Inspector {
    let mut inspector = Inspector::default();
    let fails = |&seed: &u64| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| soak(&level(seed), seed, &mut inspector)))
            .is_err()
    };
    assert_eq!(seeds(count).filter(fails).collect::<Vec<_>>(), [], "these seeds failed");
    println!("{:?} {:?}", inspector.tasks, inspector.turns);
    inspector
}

#[test]
fn in_a_house_nobody_is_in_a_wall_or_stuck_and_all_settle() {
    let Inspector { tasks, turns, .. } = soak_all(9, house);
    for task in [Task::Investigate, Task::Search, Task::Engage, Task::Return] {
        assert!(tasks.contains_key(&task), "no storm led to {task:?}");
    }
    assert!(turns.contains_key(&Chat::BrokenOff));
}

#[test]
fn among_wild_walls_nobody_is_in_a_wall_or_stuck_and_all_settle() {
    assert!(soak_all(15, wild).tasks.contains_key(&Task::Search));
}
