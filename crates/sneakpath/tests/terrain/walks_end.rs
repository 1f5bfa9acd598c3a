//! Characters neither dither nor stall.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::Level;
use sneakpath::nav::*;

use crate::scenes::*;

#[test]
fn three_equal_empty_objects_in_a_triangle_are_all_visited() {
    let (_, terrain) = of_level(
        r#"object = [
          { name = "a", at = [10.25, 1.25], meets.hunger = 0.1 },
          { name = "b", at = [20.25, 1.25], meets.hunger = 0.1 },
          { name = "c", at = [15.25, 9.75], meets.hunger = 0.1 },
        ]"#,
    );
    let start = [15.25, 4.25, 0.0];
    // The middle is a hollow, which no step downhill leaves.
    let mut character = Character::new(&terrain, start);
    assert!((0..10).any(|_| matches!(character.act(&terrain), Decision::Step { committed: Some(_), .. })));
    let mut visited = character.tour(&terrain);
    visited.sort();
    assert_eq!(visited, ["a", "b", "c"]);
    // The shortest tour is 10 + 17 + 17 steps. Walking into hollows may add half as much again.
    assert!(character.steps.len() <= 66, "{}", character.steps.len());
}

#[test]
fn a_need_that_grows_at_every_step_does_not_shake_a_commitment() {
    let (terrain, _) = larder(&tiles(21, 21), &[(0, 10, 0.1), (20, 10, 0.1), (10, 0, 0.1), (10, 20, 0.1)]);
    let mut character = Character::new(&terrain, at(10, 10));
    for step in 1..=10 {
        assert!(matches!(character.act(&terrain), Decision::Step { committed: Some(_), .. }));
        terrain.set_urgency(&mut character.seeker, FOOD, f64::from(step)).unwrap();
    }
    assert!(matches!(character.act(&terrain), Decision::Arrived(_)));
}

/// Tiles with gaps, doors, one-way steps and steps of every length, none included.
fn maze(dice: &mut Pcg64) -> GraphDef {
    let mut graph = tiles(12, 12);
    graph.doors = vec![3.0; 4];
    graph.steps.retain(|_| dice.random_bool(0.85));
    graph.steps.extend((0..4).map(|_| StepDef::new(dice.random_range(0..144), dice.random_range(0..144))));
    for step in &mut graph.steps {
        step.one_way = dice.random_bool(0.1);
        step.door = dice.random_bool(0.1).then(|| dice.random_range(0..4));
        step.length = dice.random_bool(0.2).then(|| [0.0, 1e-9, 0.3, 7.0, 1e7][dice.random_range(0..5)]);
    }
    graph
}

/// The ways on from a place, worked out from the definition alone.
fn exits(graph: &GraphDef, map: &NavMap, place: usize) -> Vec<usize> {
    let open = graph
        .steps
        .iter()
        .filter(|step| step.door.and_then(|door| map.door(door)) != Some(DoorState::Locked));
    let exit = |step: &StepDef| match step.ends {
        [from, to] if from == place => Some(to),
        [to, from] if from == place && !step.one_way => Some(to),
        _ => None,
    };
    open.filter_map(exit).collect()
}

#[test]
fn every_search_of_a_random_maze_ends_with_nothing_in_reach_untried() {
    let (mut arrivals, mut commitments) = (0, 0);
    for seed in 0..400 {
        let dice = &mut Pcg64::seed_from_u64(seed);
        let graph = maze(dice);
        let mut map = NavMap::from_graph(&graph).unwrap();
        let mut terrain = Terrain::new(&map, &[NeedDef::new(FOOD), NeedDef::new("rest")]).unwrap();
        let mut untried = Vec::new();
        for name in 0..dice.random_range(1..10) {
            let (place, need) = (dice.random_range(0..144), if dice.random() { FOOD } else { "rest" });
            let chance = [1e-9, 0.1, 0.1, 0.5, 1.0][dice.random_range(0..5)];
            let mut object = Object::new(name.to_string(), graph.places[place], need, chance);
            object.restock = dice.random_bool(0.5).then(|| dice.random_range(0.1..100.0));
            untried.push((terrain.add(object).unwrap(), place));
        }
        let mut here = dice.random_range(0..144);
        let mut character = Character::new(&terrain, graph.places[here]);
        for turn in 0.. {
            assert!(turn < 2000, "seed {seed} does not end");
            if dice.random_bool(0.05) {
                let state = [DoorState::Open, DoorState::Shut, DoorState::Locked][dice.random_range(0..3)];
                map.set_door(dice.random_range(0..4), state).unwrap();
                terrain.follow(&map).unwrap();
            }
            let mut restored = terrain.restore(&terrain.snapshot(&character.seeker).unwrap()).unwrap();
            let expected = terrain.decide(&mut restored, character.at, character.time).unwrap();
            assert_eq!(character.act(&terrain), expected, "seed {seed}");
            match expected {
                Decision::Step { to, committed, .. } => {
                    let next =
                        exits(&graph, &map, here).into_iter().find(|&next| graph.places[next] == to.at);
                    here = next.expect("a step follows an open way");
                    commitments += usize::from(committed.is_some());
                }
                Decision::Arrived(id) => {
                    assert_eq!(terrain.object(id).unwrap().at, character.at);
                    terrain.learn(&mut character.seeker, id, &[], character.time).unwrap();
                    untried.retain(|&(other, _)| other != id);
                    arrivals += 1;
                }
                _ => break,
            }
        }
        let (mut reached, mut open) = ([false; 144], vec![here]);
        while let Some(place) = open.pop() {
            if !std::mem::replace(&mut reached[place], true) {
                open.extend(exits(&graph, &map, place));
            }
        }
        assert!(untried.iter().all(|&(_, place)| !reached[place]), "seed {seed} gave up early");
    }
    assert!(arrivals > 1500 && commitments > 1000, "{arrivals}, {commitments}");
}

#[test]
fn every_search_of_a_level_with_rooms_ends_and_finds_what_they_hold() {
    for seed in 0..15 {
        let dice = &mut Pcg64::seed_from_u64(seed);
        let level = Level::new(sneakpath_levelgen::usual(seed)).unwrap();
        let map = NavMap::new(&level, NavOptions::default()).unwrap();
        let mut terrain = Terrain::new(&map, &[NeedDef::new(FOOD)]).unwrap();
        for pair in 0..5 {
            let at = map.places()[dice.random_range(0..map.places().len())];
            for (name, signal) in [("room", Signal::Entrances), ("thing", Signal::Room)] {
                let mut object =
                    Object::new(format!("{name} {pair}"), at, FOOD, dice.random_range(0.05..1.0));
                (object.signal, object.restock) = (signal, dice.random_bool(0.5).then_some(20.0));
                terrain.add(object).unwrap();
            }
        }
        let visited = Character::new(&terrain, [1.5, 1.5, 0.0]).tour(&terrain);
        assert!((0..5).all(|pair| visited.contains(&format!("thing {pair}"))), "seed {seed}: {visited:?}");
    }
}
