//! The worked example, plausibility benchmarks and learning case of Sullins's "Probabilistic Smart Terrain".

use sneakpath::nav::Decision;

use crate::scenes::*;

/// The object that a character at (20, 5) on open floor comes to first. It must go straight there.
#[track_caller]
fn choice(objects: &[(usize, usize, f64)]) -> usize {
    // Mirrored too, so that no order of neighbours can pass for a preference.
    let mirrored: Vec<_> = objects.iter().map(|&(x, y, p)| (40 - x, y, p)).collect();
    let [first, second] = [objects, &mirrored].map(|objects| {
        let (terrain, ids) = larder(&tiles(41, 11), objects);
        let mut character = Character::new(&terrain, at(20, 5));
        let end = character.walk(&terrain);
        let chosen = ids.iter().position(|&id| end == Decision::Arrived(id)).unwrap();
        assert_eq!(character.steps.len(), objects[chosen].0.abs_diff(20) + objects[chosen].1.abs_diff(5));
        chosen
    });
    assert_eq!(first, second);
    first
}

#[test]
fn the_worked_example_expects_7_04_tiles() {
    let (terrain, _) = larder(&tiles(15, 1), &[(0, 0, 0.6), (14, 0, 0.7)]);
    let expected = |x, horizon| terrain.expected_distance(&terrain.seeker(), at(x, 0), horizon, 0.0).unwrap();
    assert!((expected(6, 10.0) - 7.04).abs() < 1e-12);
    // A tile to either side: 5 + 4 * 0.4 + 0.12, and 7 + 3 * 0.12.
    assert!((expected(5, 10.0) - 6.72).abs() < 1e-12 && (expected(7, 10.0) - 7.36).abs() < 1e-12);
    // An object beyond the horizon does not count.
    assert!((expected(6, 7.0) - 6.4).abs() < 1e-12);
}

#[test]
fn at_the_same_distance_the_likelier_object_wins() {
    assert_eq!(choice(&[(12, 5, 0.6), (28, 5, 0.7)]), 1);
}

#[test]
fn at_the_same_probability_the_closer_object_wins() {
    assert_eq!(choice(&[(12, 5, 0.6), (26, 5, 0.6)]), 1);
}

#[test]
fn at_nearly_the_same_distance_a_much_likelier_object_wins() {
    assert_eq!(choice(&[(13, 5, 0.2), (28, 5, 0.9)]), 1);
}

#[test]
fn at_nearly_the_same_probability_a_much_closer_object_wins() {
    assert_eq!(choice(&[(5, 5, 0.7), (24, 5, 0.6)]), 1);
}

#[test]
fn a_group_beats_one_likelier_object() {
    // 1 - 0.5^3 = 0.875 against 0.7, all 8 tiles away.
    assert_ne!(choice(&[(12, 5, 0.7), (28, 5, 0.5), (27, 6, 0.5), (27, 4, 0.5)]), 0);
    assert_eq!(choice(&[(12, 5, 0.7), (28, 5, 0.5)]), 0);
}

#[test]
fn a_certain_object_beats_a_group_as_far_away() {
    assert_eq!(choice(&[(12, 5, 1.0), (28, 5, 0.8), (27, 6, 0.8), (27, 4, 0.8)]), 0);
}

#[test]
fn an_empty_fridge_sends_one_character_on_and_still_draws_the_next() {
    let (terrain, ids) = larder(&tiles(21, 1), &[(7, 0, 0.8), (20, 0, 0.5)]);
    let [mut first, mut second] = [(); 2].map(|()| Character::new(&terrain, at(10, 0)));
    assert_eq!(first.walk(&terrain), Decision::Arrived(ids[0]));
    terrain.learn(&mut first.seeker, ids[0], &[], 3.0).unwrap();
    assert_eq!(first.walk(&terrain), Decision::Arrived(ids[1]));
    terrain.learn(&mut first.seeker, ids[1], &[FOOD], 16.0).unwrap();

    let beliefs = |of: &Character| [0, 1].map(|i| terrain.belief(&of.seeker, ids[i], FOOD, 1e6).unwrap());
    assert_eq!((beliefs(&first), beliefs(&second)), ([0.0, 1.0], [0.8, 0.5]));
    assert_eq!(second.walk(&terrain), Decision::Arrived(ids[0]));
}

#[test]
fn the_signal_flows_round_walls() {
    let (_, terrain) = of_level(
        r#"wall = [{ rect = [10, 0, 10.4, 10] }]
        object = [
          { name = "behind the wall", at = [11, 1], meets.hunger = 0.5 },
          { name = "in the open", at = [1, 1], meets.hunger = 0.5 },
        ]"#,
    );
    assert_eq!(Character::new(&terrain, [9.0, 1.0, 0.0]).tour(&terrain), ["in the open", "behind the wall"]);
}
