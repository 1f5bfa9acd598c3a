//! Which of the two analyses a level gets.

use sneakpath::Level;

/// Whether it is a flat plan with one-cone guards and one round goal, for which there are faster, finer sweeps.
///
/// Light, surfaces and noise mean nothing to such guards, and a window of full height is a glass wall.
pub(crate) fn is_plain(level: &Level) -> bool {
    let def = level.def();
    // A `base` is only accepted with a `height`.
    def.guards.iter().all(|guard| guard.view.is_some())
        && def.objectives.is_empty()
        && def.goal.shape.is_none()
        && def.floors.is_empty()
        && def.links.is_empty()
        && def.doors.is_empty()
        && def.walls.iter().all(|wall| wall.height.is_none())
        && def.windows.iter().all(|window| window.sill == 0.0 && window.height.is_none())
}
