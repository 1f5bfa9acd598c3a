//! How long, how close to walls and how exposed any path is.

use glam::DVec3;

use crate::Error;
use crate::nav::{NavMap, Watch, Waypoint};
use crate::runtime::checks::point;

/// What a path is like. Each share is of its length, from 0 to 1. A path with no length is measured
/// where it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// In metres.
    pub length: f64,
    /// The share on which the body is within half a metre of a wall, a ledge or the bounds; or within a cell, if
    /// the map's cells are larger. Links, and a game's own graph, have no walls.
    pub along_walls: f64,
    /// The share that a known observer sees.
    pub exposure: f64,
    /// The mean light on it, from 0 to 1.
    pub light: f64,
}

impl From<[f64; 3]> for Waypoint {
    /// A corner that is reached on foot.
    fn from(at: [f64; 3]) -> Self {
        Self { at, link: None, door: None }
    }
}

impl NavMap {
    /// Measures the path through `points`, whoever made it. Without a `watch`, exposure and light are 0.
    pub fn measure(&self, points: &[Waypoint], watch: Option<&Watch>) -> Result<Measures, Error> {
        points.iter().try_for_each(|corner| point(corner.at))?;
        let mut sums = Measures::default();
        for leg in points.windows(2) {
            let (from, to) = (DVec3::from(leg[0].at), DVec3::from(leg[1].at));
            let ground = self.graph.ground.as_ref().filter(|_| leg[1].link.is_none());
            let floor = ground.map(|ground| (&ground.level.0.floors, ground.deck_at(leg[1].at)));
            let (count, parts) = self.samples(from.distance(to));
            let metres = from.distance(to) / count;
            for at in parts.map(|part| from.lerp(to, part)) {
                let flat = at.truncate();
                let height = floor.and_then(|(floors, deck)| floors.top(deck, flat)).unwrap_or(at.z);
                if floor.is_some_and(|(_, deck)| self.is_along_wall(deck as u32, flat)) {
                    sums.along_walls += metres;
                }
                if let Some(showing) = watch.map(|watch| watch.judge(watch.onlookers(), [at.x, at.y, height]))
                {
                    sums.exposure += showing.rate.map_or(0.0, |_| metres);
                    sums.light += showing.light * metres;
                }
                sums.length += metres;
            }
        }
        if sums.length == 0.0 {
            return Ok(points.first().map_or(sums, |only| self.measure_spot(only.at, watch)));
        }
        let share = |metres: f64| metres / sums.length;
        Ok(Measures {
            along_walls: share(sums.along_walls),
            exposure: share(sums.exposure),
            light: share(sums.light),
            ..sums
        })
    }

    fn measure_spot(&self, at: [f64; 3], watch: Option<&Watch>) -> Measures {
        let deck = self.graph.ground.as_ref().map(|ground| ground.deck_at(at) as u32);
        Measures {
            length: 0.0,
            along_walls: deck.is_some_and(|deck| self.is_along_wall(deck, DVec3::from(at).truncate())).into(),
            exposure: watch.is_some_and(|watch| watch.sees(at)).into(),
            light: watch.map_or(0.0, |watch| watch.light(at)),
        }
    }
}
