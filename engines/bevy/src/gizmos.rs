//! Draws the runtime's debug lines, and the occluders and lights as the plugin has them.

use bevy::color::palettes::tailwind::*;
use bevy::math::DVec3;
use bevy::prelude::*;
use sneakpath::guards::GuardLineKind;
use sneakpath::{Awareness, DebugKind};

use crate::Sneakpath;

/// Draws [`SneakGizmos`] in every frame. Add it after Bevy's `GizmoPlugin`, which is one of the
/// `DefaultPlugins`.
#[derive(Clone, Copy, Debug, Default)]
pub struct SneakGizmosPlugin;

impl Plugin for SneakGizmosPlugin {
    fn build(&self, app: &mut App) {
        let draw = draw.run_if(resource_exists::<Sneakpath>).before(TransformSystems::Propagate);
        app.init_gizmo_group::<SneakGizmos>().add_systems(PostUpdate, draw);
    }
}

/// What is drawn, which is everything by default. Change it through Bevy's `GizmoConfigStore`.
#[derive(GizmoConfigGroup, Reflect, Clone, Debug)]
#[non_exhaustive]
pub struct SneakGizmos {
    /// The shapes that observers see in, and flashlights.
    pub shapes: bool,
    /// Lines of sight: green if clear and grey if blocked.
    pub rays: bool,
    /// From each observer to where it believes things are, from white to red as it grows sure.
    pub links: bool,
    /// Guards' goals, paths, posts and leads.
    pub guards: bool,
    /// Where searchers think that someone may be.
    pub chances: bool,
    /// Occluders and lit lamps that are components.
    pub scenery: bool,
}

impl Default for SneakGizmos {
    fn default() -> Self {
        Self { shapes: true, rays: true, links: true, guards: true, chances: true, scenery: true }
    }
}

fn draw(running: Res<Sneakpath>, mut gizmos: Gizmos<SneakGizmos>) {
    if !gizmos.config.enabled {
        return;
    }
    let (shown, axes) = (gizmos.config_ext.clone(), running.axes);
    let mut line = |from: [f64; 3], to: [f64; 3], colour: Srgba| {
        let (from, to) = (*axes.to_bevy(from), *axes.to_bevy(to));
        // Upright lines have no length in 2D.
        if from != to {
            gizmos.line(from, to, colour);
        }
    };
    running.world().debug_lines(|debug| {
        let (is_shown, colour) = match debug.kind {
            DebugKind::Shape(_) => (shown.shapes, SKY_400.with_alpha(0.5)),
            DebugKind::Flashlight => (shown.shapes, YELLOW_200),
            DebugKind::ClearRay => (shown.rays, GREEN_400),
            DebugKind::BlockedRay => (shown.rays, GRAY_500),
            DebugKind::Link(Awareness::Unaware) => (shown.links, GRAY_100),
            DebugKind::Link(Awareness::Suspicious) => (shown.links, AMBER_400),
            _ => (shown.links, RED_500),
        };
        if is_shown {
            line(debug.from, debug.to, colour);
        }
    });
    if let Some(guards) = running.guards().filter(|_| shown.guards) {
        guards.debug_lines(|debug| {
            let colour = match debug.kind {
                GuardLineKind::Path => TEAL_300,
                GuardLineKind::Goal => TEAL_700,
                GuardLineKind::Fire => RED_600,
                GuardLineKind::Lead | GuardLineKind::Claim => ORANGE_400,
                _ => VIOLET_400,
            };
            line(debug.from, debug.to, colour);
        });
    }
    if let Some(guards) = running.guards().filter(|_| shown.chances) {
        guards
            .debug_chances(|place| star(&mut line, place.at.into(), place.chance.sqrt().min(0.4), PINK_400));
    }
    if shown.scenery {
        for (_, lamp) in &running.scenery.lamps {
            star(&mut line, DVec3::new(lamp.at[0], lamp.at[1], lamp.height), 0.3, YELLOW_300);
        }
        for solid in &running.scenery.occluders.tree {
            let place = solid.undo.inverse();
            let corner = |bits: usize| {
                let signs = [1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 });
                place.transform_point3(solid.half * DVec3::from(signs)).into()
            };
            // Seen from above, the top is the same as the bottom.
            for bits in 0..if axes.is_flat() { 4 } else { 8 } {
                for bit in [1, 2, 4].into_iter().filter(|bit| bits & bit == 0) {
                    line(corner(bits), corner(bits | bit), SLATE_300);
                }
            }
        }
    }
}

fn star(line: &mut impl FnMut([f64; 3], [f64; 3], Srgba), at: DVec3, reach: f64, colour: Srgba) {
    for axis in DVec3::AXES {
        line((at - axis * reach).into(), (at + axis * reach).into(), colour);
    }
}
