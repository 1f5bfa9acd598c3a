//! Guards who hold the exits during a search.

use sneakpath::guards::{Act, Guards, Playbook, Task};
use sneakpath::nav::{GraphDef, NavMap, StepDef};
use sneakpath::{
    AreaDef, Areas, AreasDef, ChokeDef, NodeEdit, NodeKind, Observer, Profiles, Shape, Sound, SoundKind,
    World,
};

use crate::scenes::*;

/// A hall from 15 to 25 m east with a doorway at each end.
const HALL: &str = "
    { rect = [15, 0, 15.2, 4.5] }, { rect = [15, 5.5, 15.2, 20] },
    { rect = [24.8, 0, 25, 4.5] }, { rect = [24.8, 5.5, 25, 20] },";

fn one_searcher() -> Playbook {
    Playbook::from_toml("version = 1\n[tuning]\nsearchers = 1\nhunters = 1").unwrap()
}

fn body_in_hall(walls: &str, nodes: &str) -> Scene {
    let guards = post("ann", [18.0, 8.0], 0.0)
        + &post("dan", [21.0, 8.0], 0.0)
        + &post("bob", [7.0, 5.0], 180.0)
        + &post("cat", [32.0, 5.0], 0.0);
    let mut scene = Scene::with_playbook(&format!("wall = [{HALL}{walls}]\n{guards}{nodes}"), one_searcher());
    scene.guards.take_down(scene.id("dan")).unwrap();
    scene
}

/// Waits for a guard to hold a post, and gives what it faces and whether it is in cover.
fn held(scene: &mut Scene, name: &str) -> ([f64; 3], bool) {
    let hold = |scene: &Scene| match scene.guards.intent(scene.id(name)).unwrap().act {
        Act::Hold { facing, in_cover } if scene.task(name) == Task::HoldExit => Some((facing, in_cover)),
        _ => None,
    };
    scene.until(20.0, |scene| hold(scene).is_some());
    hold(scene).unwrap()
}

#[test]
fn each_holder_watches_its_own_doorway_from_outside_and_from_cover_if_there_is_any() {
    let mut scene = body_in_hall("{ rect = [10, 4, 10.5, 6], height = 1 }", "");
    let (facing, in_cover) = held(&mut scene, "bob");
    assert!(in_cover && flat(facing, [15.1, 5.0]) < 0.2 && flat(scene.at("bob"), [9.6, 5.0]) < 0.1);
    let (facing, in_cover) = held(&mut scene, "cat");
    let [x, y, _] = scene.at("cat");
    assert!(!in_cover && flat(facing, [24.9, 5.0]) < 0.2 && x > 26.0 && (y - 5.0).abs() > 1.0);
}

#[test]
fn a_holder_goes_to_the_position_that_the_designer_chose_and_faces_the_moved_choke_node() {
    let nodes =
        "[[node]]\nkind = 'position'\nat = [31, 3]\n[[node]]\nkind = 'choke'\nnear = [25, 5]\nto = [26, 5]";
    let mut scene = body_in_hall("", nodes);
    assert_eq!(held(&mut scene, "cat").0, [26.0, 5.0, 0.0]);
    assert!(flat(scene.at("cat"), [31.0, 3.0]) < 0.1);
}

/// Two rooms of 10 by 10 m with a doorway at [10, 5], a pillar in the western one, and a place every metre.
fn own_rooms() -> Guards {
    let mut west = AreaDef::new("west", Shape::Rect([0.0, 0.0, 10.0, 10.0]), [0.0, 3.0]);
    west.holes.push(Shape::Rect([4.0, 4.0, 6.0, 6.0]));
    let east = AreaDef::new("east", Shape::Rect([10.0, 0.0, 20.0, 10.0]), [0.0, 3.0]);
    let chokes = vec![ChokeDef::new([0, 1], [[10.0, 4.0], [10.0, 6.0]], [0.0, 2.0])];
    let mut places: Vec<_> =
        (0..200).map(|i| [f64::from(i % 20) + 0.5, f64::from(i / 20) + 0.5, 0.0]).collect();
    places.retain(|at| flat(*at, [5.0, 5.0]) > 1.0);
    let is_step = |a: [f64; 3], b: [f64; 3]| {
        flat(a, [b[0], b[1]]) == 1.0 && (a[0] + b[0] != 20.0 || (a[1] - 5.0).abs() < 1.0)
    };
    let pairs = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let steps =
        pairs.filter(|&(a, b)| is_step(places[a], places[b])).map(|(a, b)| StepDef::new(a, b)).collect();
    let mut world = World::without_level(Profiles::default());
    world.set_areas(Areas::new(AreasDef::new(vec![west, east], chokes)).unwrap());
    Guards::with_map(world, NavMap::from_graph(&GraphDef::new(places, steps)).unwrap(), one_searcher())
}

#[test]
fn with_no_level_posts_are_at_the_games_places_and_the_outlines_give_cover() {
    let mut guards = own_rooms();
    let posts: Vec<_> = guards.nodes(0).iter().filter(|node| !node.watches.is_empty()).collect();
    assert!(posts.iter().all(|post| post.at[0].fract() == 0.5 && post.at[1].fract() == 0.5));
    assert_eq!(posts.iter().filter(|post| post.kind == NodeKind::Position).count(), 2);
    let mut cover = posts.iter().filter(|post| post.kind == NodeKind::Cover).peekable();
    assert!(cover.peek().is_some() && cover.all(|post| (post.at[1] - 5.0).abs() == 1.5));

    guards.edit_nodes(&[NodeEdit::add(NodeKind::Cover, [7.2, 1.2, 0.0])]).unwrap();
    let hidden = guards.edit_nodes(&[NodeEdit::add(NodeKind::Position, [3.0, 5.0, 0.0])]).unwrap_err();
    assert!(hidden.message().contains("no choke"), "{hidden}");
    assert!(guards.edit_nodes(&[NodeEdit::add(NodeKind::Cover, [f64::NAN; 3])]).is_err());
    guards.set_mover(true);
    let [_, holder] = [[12.5, 5.5, 0.0], [6.5, 0.5, 0.0]]
        .map(|at| guards.world_mut().add_observer(Observer::new("guard", at, 180.0)).unwrap());
    guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [16.0, 5.0, 1.0], 60.0)).unwrap();
    (0..150).for_each(|_| guards.step(STEP).unwrap());
    assert_eq!(guards.intent(holder).unwrap().act, Act::Hold { facing: [10.0, 5.0, 0.0], in_cover: true });
    assert!(flat(guards.world().posture(holder).unwrap().at, [7.2, 1.2]) < 0.1);
}
