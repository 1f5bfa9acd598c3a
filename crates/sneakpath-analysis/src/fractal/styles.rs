//! The runtime's styles of path, in a world of tiles.

use sneakpath::nav::{NavMap, NavOptions, Pathfinder, Style, Waypoint};

use super::experiment::{PathStyle, Paths};
use super::world::{Tile, TileWorld};
use crate::Error;

/// In tiles. The body is nearly as wide as a step's disc, and still passes a gap of one tile.
const RADIUS: f64 = 0.45;

/// The corners of a path for each style. `None` if there is no way.
pub(super) fn paths(world: &TileWorld) -> Result<Option<Paths>, Error> {
    let mut options = NavOptions::default();
    options.radius = RADIUS;
    let (map, mut finder) = (NavMap::new(&world.to_level()?, options)?, Pathfinder::default());
    let top = world.size()[1] as f64 - 0.5;
    let in_metres = |[x, y]: Tile| [x as f64 + 0.5, top - y as f64, 0.0];
    // To a hundredth of a pixel, which keeps the JSON short.
    let in_tiles =
        |point: &Waypoint| [point.at[0] - 0.5, top - point.at[1]].map(|at| (at * 1e3).round() / 1e3);
    let path = |&style: &PathStyle| {
        let chosen = match style {
            PathStyle::Standard => Style::Standard,
            PathStyle::Aesthetic => Style::Aesthetic,
            PathStyle::Stealthy10 | PathStyle::Stealthy15 => Style::Stealthy(style.gamma()),
        };
        let path = finder.styled(&map, in_metres(world.start), in_metres(world.goal), chosen)?;
        Ok(path.map(|path| path.points().iter().map(in_tiles).collect()))
    };
    PathStyle::ALL.iter().map(path).collect()
}
