//! Fights on a game's own graph, with its own areas or with none.

use sneakpath::guards::{Behaviour, GuardEventKind, Guards, Playbook, Task};
use sneakpath::nav::{GraphDef, NavMap, StepDef};
use sneakpath::{AreaDef, Areas, AreasDef, Awareness, ChokeDef, Observer, Profiles, Shape, Target, World};

/// Three guards on a grid of 30 by 20 places 1 m apart. Nothing leads east from x = 21 but a step at `gap`.
fn fight(gap: Option<usize>, areas: Option<AreasDef>, at: [f64; 3]) -> Guards {
    let places = (0..600).map(|i| [(i / 20) as f64, (i % 20) as f64, 0.0]).collect();
    let east = (0..580).filter(|i| i / 20 != 21 || Some(i % 20) == gap).map(|i| StepDef::new(i, i + 20));
    let north = (0..600).filter(|i| i % 20 < 19).map(|i| StepDef::new(i, i + 1));
    let map = NavMap::from_graph(&GraphDef::new(places, east.chain(north).collect())).unwrap();
    let mut world = World::without_level(Profiles::default());
    areas.into_iter().for_each(|def| world.set_areas(Areas::new(def).unwrap()));
    let player = world.add_target(Target::at(at)).unwrap();
    for y in [8.0, 10.0, 12.0] {
        let guard = world.add_observer(Observer::new("guard", [10.0, y, 0.0], 0.0)).unwrap();
        world.set_link(guard, player, Awareness::Certain, at).unwrap();
    }
    let mut guards = Guards::with_map(world, map, Playbook::default());
    guards.set_mover(true);
    guards
}

/// The behaviours that begin in some seconds.
fn run(guards: &mut Guards, seconds: u32) -> Vec<Behaviour> {
    let mut begun = Vec::new();
    for _ in 0..30 * seconds {
        guards.step(1.0 / 30.0).unwrap();
        for event in guards.events() {
            println!(
                "{:6.2} {:.1?} {:?}",
                event.time,
                guards.world().posture(event.guard).map(|own| own.at),
                event.kind
            );
            if let GuardEventKind::GroupBegan { behaviour, .. } = event.kind {
                begun.push(behaviour);
            }
        }
    }
    begun
}

fn all(guards: &Guards, holds: impl Fn(Task, [f64; 3]) -> bool) -> bool {
    let world = guards.world();
    world.observers().all(|id| holds(guards.intent(id).unwrap().task, world.posture(id).unwrap().at))
}

#[test]
fn with_no_areas_they_flank() {
    let mut guards = fight(None, None, [16.0, 10.0, 0.0]);
    assert_eq!(run(&mut guards, 15), [Behaviour::Flank]);
    assert!(all(&guards, |task, _| task == Task::Engage));
    assert!(!all(&guards, |_, at| (at[1] - 10.0).abs() < 4.0));
}

#[test]
fn with_no_areas_they_fall_back_from_an_enemy_across_a_gap() {
    let mut guards = fight(None, None, [23.0, 10.0, 0.0]);
    assert_eq!(run(&mut guards, 8), [Behaviour::Unreachable]);
    assert!(all(&guards, |task, _| task == Task::Engage));
    let first = guards.world().observers().next().unwrap();
    guards.take_down(first).unwrap();
    assert_eq!(run(&mut guards, 14), [Behaviour::Retreat]);
    assert!(all(&guards, |task, at| task == Task::FallBack && at[0] < 10.0));
}

#[test]
fn with_its_own_areas_they_corner_an_enemy_and_go_in() {
    let area = |name, rect| AreaDef::new(name, Shape::Rect(rect), [0.0, 3.0]);
    let areas = vec![area("yard", [-0.5, -0.5, 21.4, 19.5]), area("shed", [21.6, -0.5, 29.5, 19.5])];
    let chokes = vec![ChokeDef::new([0, 1], [[21.5, 9.5], [21.5, 10.5]], [0.0, 2.1])];
    let mut guards = fight(Some(10), Some(AreasDef::new(areas, chokes)), [27.0, 13.0, 0.0]);
    assert_eq!(run(&mut guards, 8), [Behaviour::Cornered]);
    assert!(all(&guards, |_, at| at[0] < 21.5));
    assert_eq!(run(&mut guards, 17), [Behaviour::RoomEntry]);
    assert!(all(&guards, |_, at| at[0] > 21.5));
}
