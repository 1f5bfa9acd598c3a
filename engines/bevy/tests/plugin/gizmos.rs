//! What is drawn, read back from Bevy's buffer of lines.

use bevy::gizmos::{GizmoAsset, GizmoHandles, GizmoPlugin};
use bevy::prelude::*;
use bevy_sneakpath::*;

use crate::game::*;

fn ends(game: &mut Game) -> Vec<Vec3> {
    game.steps(2);
    let handle =
        game.world().resource::<GizmoHandles>().handles()[&std::any::TypeId::of::<SneakGizmos>()].clone();
    let assets = game.world().resource::<Assets<GizmoAsset>>();
    handle.map_or(Vec::new(), |handle| assets.get(&handle).unwrap().buffer().list_positions.clone())
}

fn show(game: &mut Game, change: impl Fn(&mut SneakGizmos)) {
    change(game.world_mut().resource_mut::<GizmoConfigStore>().config_mut::<SneakGizmos>().1);
}

#[test]
fn views_and_boxes_are_drawn_in_bevys_axes_and_can_be_switched_off() {
    // Bevy's own gizmos want the assets of meshes.
    let meshes = bevy::mesh::MeshPlugin;
    let mut game =
        Game::with_plugins((meshes, GizmoPlugin, SneakpathPlugin::new(THREE_D), SneakGizmosPlugin));
    game.spawn(SneakObserver::new("dog"));
    // A dog's eyes are 0.6 m up, and it sees 8 m ahead.
    assert!(ends(&mut game).iter().any(|end| end.distance(vec3(0.0, 0.6, -8.0)) < 1e-4));
    show(&mut game, |shown| shown.shapes = false);
    assert_eq!(ends(&mut game), []);

    game.spawn((SneakOccluder::cuboid(vec3(2.0, 4.0, 6.0)), Transform::from_xyz(10.0, 0.0, 0.0)));
    let ends = ends(&mut game);
    assert_eq!(ends.len(), 12 * 2);
    assert!(ends.iter().all(|end| (end - 10.0 * Vec3::X).abs() == vec3(1.0, 2.0, 3.0)), "{ends:?}");
}
