//! The queries that the search and the director make, which have no public form.

use rand::{Rng, RngExt, SeedableRng};

use super::*;
use crate::{Level, Observer};

/// A hall from 15 to 25 m east, in a yard that runs round its north side. It has a door in the middle of its west
/// wall and of its east wall.
const HALL: &str = "
    { rect = [15, 0, 15.2, 4.5] }, { rect = [15, 5.5, 15.2, 10] }, { rect = [15, 10, 25, 10.2] },
    { rect = [24.8, 0, 25, 4.5] }, { rect = [24.8, 5.5, 25, 10] },";
const DOORS: &str = "door = [{ name = 'west', rect = [15, 4.5, 15.2, 5.5], open = true },
    { name = 'east', rect = [24.8, 4.5, 25, 5.5] }]";
const INSIDE: [f64; 3] = [20.0, 5.0, 0.0];

fn guards_in(level: &Level, feet: &[[f64; 3]]) -> (Guards, Vec<usize>) {
    let mut world = World::new(level).unwrap();
    feet.iter().for_each(|&at| _ = world.add_observer(Observer::new("guard", at, 0.0)).unwrap());
    (Guards::new(world, Playbook::default()).unwrap(), (0..feet.len()).collect())
}

fn yard(walls: &str, rest: &str, feet: &[[f64; 2]]) -> (Guards, Vec<usize>) {
    let head = "version = 1\nbounds = [0, 0, 40, 20]\nplayer = { start = [1, 1] }\ngoal = { at = [1, 2] }";
    let level = Level::from_toml(&format!("{head}\nwall = [{walls}]\n{rest}")).unwrap();
    guards_in(&level, &feet.iter().map(|&[x, y]| [x, y, 0.0]).collect::<Vec<_>>())
}

fn choke_of(guards: &Guards, door: usize) -> usize {
    guards.tactics.survey.areas.chokes().iter().position(|choke| choke.door == Some(door)).unwrap()
}

fn all(posts: Vec<Option<Post>>) -> Vec<Post> {
    posts.into_iter().map(|post| post.expect("every guard has a post")).collect()
}

#[test]
fn locking_one_of_two_doors_makes_a_dead_end_and_locking_both_shuts_the_guards_out() {
    let (mut guards, _) = yard(HALL, DOORS, &[[5.0, 5.0], [35.0, 5.0]]);
    let [west, east] = [0, 1].map(|door| choke_of(&guards, door));
    assert_eq!([0, 1].map(|who| guards.lie(who, INSIDE)), [Lie::Room(west), Lie::Room(east)]);
    assert_eq!(guards.lie(0, [35.0, 15.0, 0.0]), Lie::Open);
    guards.lock_door(1, true).unwrap();
    assert_eq!([0, 1].map(|who| guards.lie(who, INSIDE)), [Lie::DeadEnd(west); 2]);
    guards.use_door(0, false).unwrap();
    guards.lock_door(0, true).unwrap();
    assert_eq!(guards.lie(0, INSIDE), Lie::Unreachable);
    assert!(all(guards.exit_posts(INSIDE, &[0, 1])).iter().all(|post| (post.at[0] - 20.0).abs() > 5.0));
}

#[test]
fn a_chain_of_rooms_is_a_dead_end_but_the_yard_outside_it_is_not() {
    let walls = HALL.to_owned() + "{ rect = [25, 10, 30, 10.2] }, { rect = [30, 0, 30.2, 10.2] }";
    let (mut guards, _) = yard(&walls, DOORS, &[[5.0, 5.0], [20.0, 5.0]]);
    let [west, east] = [0, 1].map(|door| choke_of(&guards, door));
    assert_eq!(guards.lie(0, INSIDE), Lie::DeadEnd(west));
    assert_eq!(guards.lie(0, [28.0, 5.0, 0.0]), Lie::DeadEnd(east));
    assert_eq!(guards.lie(1, [5.0, 5.0, 0.0]), Lie::Room(west));
    assert_eq!(all(guards.exit_posts(INSIDE, &[0]))[0].facing, [15.1, 5.0, 0.0]);
}

#[test]
fn a_players_vent_is_a_way_out_and_a_dais_is_no_room() {
    let rest = format!(
        "{DOORS}\nlink = [{{ name = 'v', kind = 'vent', from = [20, 9], to = [20, 11], duration = 3 }}]
        floor = [{{ name = 'dais', elevation = 0.2, rect = [4, 12, 7, 15] }}]"
    );
    let (mut guards, _) = yard(HALL, &rest, &[[5.0, 5.0], [20.0, 18.0]]);
    guards.lock_door(1, true).unwrap();
    assert_eq!(guards.lie(0, INSIDE), Lie::Room(choke_of(&guards, 0)));
    assert_eq!(guards.lie(0, [5.0, 13.0, 0.2]), Lie::Open);
    assert_eq!(all(guards.exit_posts(INSIDE, &[0, 1]))[1].facing, [20.0, 11.0, 0.0]);
}

#[test]
fn every_exit_gets_a_holder_before_any_gets_two_and_none_gets_three() {
    let feet = [[5.0, 5.0], [5.0, 7.0], [5.0, 9.0], [5.0, 11.0], [5.0, 13.0]];
    let (mut guards, team) = yard(HALL, DOORS, &feet);
    let mut doors = |team| {
        guards
            .exit_posts(INSIDE, team)
            .iter()
            .map(|post| post.map(|post| post.facing[0] > 20.0))
            .collect::<Vec<_>>()
    };
    let mut two = doors(&team[..2]);
    two.sort();
    assert_eq!(two, [Some(false), Some(true)]);
    let mut five = doors(&team);
    five.sort();
    assert_eq!(five, [None, Some(false), Some(false), Some(true), Some(true)]);
}

#[test]
fn a_roof_is_out_of_reach_and_its_ladder_is_held_before_its_edges() {
    let rest = "floor = [{ name = 'roof', elevation = 3, rect = [15, 5, 25, 15] }]
        area = [{ name = 'top', rect = [15, 5, 25, 15], floor = 'roof', tag = 'rooftop' }]
        [[link]]\nname = 'l'\nkind = 'ladder'\nfrom = [26, 10]\nto = { at = [24, 10], floor = 'roof' }
        duration = 2\nused_by = ['player']";
    let (mut guards, team) =
        yard("{ rect = [15, 5, 25, 15], height = 2.8 }", rest, &[[5.0, 10.0], [6.0, 11.0]]);
    let at = [16.0, 10.0, 3.0];
    assert_eq!((guards.lie(0, at), guards.tag_at(at)), (Lie::Unreachable, Some("rooftop")));
    assert_eq!(all(guards.exit_posts(at, &team[..1]))[0].facing, [26.0, 10.0, 0.0]);
    let posts = all(guards.exit_posts(at, &team));
    assert!(posts.iter().any(|post| post.facing == [15.0, 10.0, 3.0]), "{posts:?}");
    for posts in [posts, all(guards.firing_posts(at, &team)), all(guards.shelters(at, &team))] {
        assert!(posts.iter().all(|post| post.at[2] == 0.0), "{posts:?}");
    }
}

#[test]
fn a_door_that_is_set_back_under_a_roof_is_held_and_entered_from_the_yard() {
    let walls = HALL.replace(" }", ", height = 2.8 }");
    let rest = format!("{DOORS}\nfloor = [{{ name = 'roof', elevation = 3, rect = [15, 0, 25, 10.2] }}]");
    let (mut guards, team) = yard(&walls, &rest, &[[5.0, 5.0], [35.0, 5.0]]);
    let posts = all(guards.exit_posts(INSIDE, &team));
    assert!(posts[0].at[0] < 14.0 && posts[1].at[0] > 26.0, "{posts:?}");
    assert!(all(guards.stack_posts(choke_of(&guards, 0), INSIDE, &team[..1]))[0].at[0] < 15.0);
}

#[test]
fn guards_fire_over_a_low_wall_and_shelter_behind_a_tall_one() {
    let walls = "{ rect = [12, 8, 12.5, 12], height = 1 }, { rect = [5, 14, 6, 18] }";
    let (mut guards, team) = yard(walls, "", &[[9.0, 9.0], [9.0, 11.0]]);
    let posts = all(guards.firing_posts([20.0, 10.0, 0.0], &team));
    assert!(posts.iter().all(|post| post.is_cover));
    assert!(apart(posts[0].at, [11.6, 9.0, 0.0]) + apart(posts[1].at, [11.6, 11.0, 0.0]) < 1e-9, "{posts:?}");
    let (mut guards, team) = yard(walls, "", &[[7.0, 18.0]]);
    assert!(all(guards.shelters([20.0, 16.0, 0.0], &team))[0].at[0] < 5.0);
}

#[test]
fn a_flanker_takes_the_other_door_and_a_stack_lines_the_wall() {
    let (mut guards, team) = yard(HALL, DOORS, &[[10.0, 4.0], [10.0, 6.0], [22.0, 14.0]]);
    let flank = all(guards.flank_posts(INSIDE, [12.0, 5.0, 0.0], &team[2..]))[0];
    assert!(apart(flank.at, [24.9, 5.0, 0.0]) < 2.5, "{flank:?}");
    let stack = all(guards.stack_posts(choke_of(&guards, 0), INSIDE, &team[..2]));
    assert!(stack.iter().all(|post| (14.0..14.7).contains(&post.at[0])), "{stack:?}");
    assert!((3.5..4.3).contains(&stack[0].at[1]) && (5.7..6.5).contains(&stack[1].at[1]), "{stack:?}");
}

fn somewhere(map: &NavMap, dice: &mut impl Rng) -> [f64; 3] {
    map.places()[dice.random_range(0..map.places().len())]
}

#[test]
fn posts_are_apart_within_reach_and_see_what_they_should_and_guards_stay_at_them() {
    type Query = fn(&mut Guards, [f64; 3], &[usize]) -> Vec<Option<Post>>;
    let queries: [(&str, Query); 4] = [
        ("exit", Guards::exit_posts),
        ("firing", Guards::firing_posts),
        ("flank", |guards, at, team| guards.flank_posts(at, ahead(at, 0.0, 5.0), team)),
        ("shelter", Guards::shelters),
    ];
    let (mut given, mut moved) = ([0; 4], 0);
    for seed in 0..20 {
        let mut def = sneakpath_levelgen::usual(seed);
        def.guards.clear();
        let (level, mut dice) =
            (Level::from_toml(&def.to_toml()).unwrap(), rand_pcg::Pcg64::seed_from_u64(seed));
        let map = guards_in(&level, &[]).0.map;
        let (at, feet) = (somewhere(&map, &mut dice), [(); 4].map(|_| somewhere(&map, &mut dice)));
        for (index, (name, query)) in queries.into_iter().enumerate() {
            let (mut guards, team) = guards_in(&level, &feet);
            let posts = query(&mut guards, at, &team);
            for (who, post) in posts.iter().enumerate().filter_map(|(who, post)| Some((who, (*post)?))) {
                assert!(guards.walk_to(who, post.at).is_some(), "{name} {seed}");
                assert!(posts[..who].iter().flatten().all(|other| apart(other.at, post.at) >= 1.0));
                let sees = level.obstruction(raised(post.at, 1.6), raised(post.facing, 1.5), &[]).is_none();
                assert_eq!(sees, name != "shelter", "{name} {seed} {post:?}");
                given[index] += 1;
            }
            let there: Vec<_> = posts.iter().flatten().map(|post| post.at).collect();
            let (mut guards, team) = guards_in(&level, &there);
            let again = query(&mut guards, at, &team);
            moved +=
                there.iter().zip(again).filter(|(at, post)| post.is_none_or(|post| post.at != **at)).count();
        }
    }
    assert!(given.iter().all(|&count| count >= 60), "{given:?}");
    // One spot may serve two exits, and whoever stands there can set off a reshuffle.
    assert!(100 * moved <= given.iter().sum(), "{moved} of {given:?}");
}
