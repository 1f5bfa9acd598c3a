//! Paths in Bevy's axes.

use bevy::prelude::*;
use sneakpath::nav::{
    DoorState, NavMap, NavOptions, Path, Pathfinder, Style, UnseenOptions, UnseenRoute, Watch,
};

use crate::{Axes, Point, SneakError, Sneakpath};

/// A corner of a [`SneakPath`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Where the feet are.
    pub at: Point,
    /// The level's link that leads here from the waypoint before, by index.
    pub link: Option<usize>,
    /// The door that the body touches on the way here, by index.
    pub door: Option<usize>,
}

/// A way from one point to another, in straight legs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SneakPath {
    /// Its corners, from the start to the goal.
    pub points: Vec<Waypoint>,
    /// Its length in metres.
    pub length: f32,
    /// The metres that the body could walk in the time that it takes, with its doors and links.
    pub cost: f32,
}

impl SneakPath {
    fn new(axes: Axes, path: &Path) -> Self {
        let points = path.points().iter();
        let points =
            points.map(|point| Waypoint { at: axes.to_bevy(point.at), link: point.link, door: point.door });
        Self { points: points.collect(), length: path.length() as f32, cost: path.cost() as f32 }
    }
}

/// Finds ways for one kind of body, on the level or the setup's own map. Keep it in a `Local` or a resource.
///
/// It makes its map at the first question, and again for a new or reloaded level. Its doors follow the
/// world's. Each question gives `None` if there is no way, and an error if an end is in a wall or off the
/// map.
#[derive(Resource, Debug, Default)]
pub struct Navigator {
    options: NavOptions,
    /// With the edition of the world that it was made for.
    map: Option<(u64, NavMap)>,
    finder: Pathfinder,
}

type Found = Result<Option<SneakPath>, SneakError>;

impl Navigator {
    /// For another body than a guard's.
    pub fn new(options: NavOptions) -> Self {
        Self { options, ..default() }
    }

    fn ready(&mut self, running: &Sneakpath) -> Result<(&mut NavMap, &mut Pathfinder), SneakError> {
        let kept = self.map.take().filter(|(edition, _)| *edition == running.edition);
        let map = match (kept, &running.map, &running.level) {
            (Some((_, map)), ..) => map,
            (_, Some(map), _) => map.clone(),
            (_, _, Some(level)) => NavMap::new(level, self.options)?,
            _ => {
                let fix = "give the SneakpathSetup a level or a map";
                return Err(SneakError::new("there is nowhere to find a way", fix));
            }
        };
        let (_, map) = self.map.insert((running.edition, map));
        map.follow(running.world());
        Ok((map, &mut self.finder))
    }

    /// Locks or unlocks a door for this body, until the map is made again.
    pub fn set_door(&mut self, running: &Sneakpath, door: usize, state: DoorState) -> Result<(), SneakError> {
        Ok(self.ready(running)?.0.set_door(door, state)?)
    }

    /// The quickest path.
    pub fn shortest(&mut self, running: &Sneakpath, from: impl Into<Point>, to: impl Into<Point>) -> Found {
        self.styled(running, from, to, Style::Standard)
    }

    /// A path in any of the runtime's styles.
    pub fn styled(
        &mut self,
        running: &Sneakpath,
        from: impl Into<Point>,
        to: impl Into<Point>,
        style: Style,
    ) -> Found {
        let ((map, finder), axes) = (self.ready(running)?, running.axes);
        let path = finder.styled(map, axes.to_sneakpath(from), axes.to_sneakpath(to), style)?;
        Ok(path.map(|path| SneakPath::new(axes, path)))
    }

    /// A path that keeps a body in this stance in the dark and out of sight. Occluders and lights count.
    pub fn covert(
        &mut self,
        running: &Sneakpath,
        from: impl Into<Point>,
        to: impl Into<Point>,
        stance: &str,
    ) -> Found {
        watched(running, stance, |watch| self.styled(running, from, to, Style::Covert(watch)))
    }

    /// The path to the nearest place within `reach` metres where nobody sees a body in this stance. Occluders
    /// and lights count.
    pub fn hiding_place(
        &mut self,
        running: &Sneakpath,
        from: impl Into<Point>,
        stance: &str,
        reach: f32,
    ) -> Found {
        let ((map, finder), axes) = (self.ready(running)?, running.axes);
        watched(running, stance, |watch| {
            let path = finder.hiding_place(map, axes.to_sneakpath(from), &watch, reach.into())?;
            Ok(path.map(|path| SneakPath::new(axes, path)))
        })
    }

    /// A timed route on which no guard notices a target, judged by the level alone. Calling its `follow` with
    /// [`Sneakpath::world_mut`] before each step moves the entity and sets its stance.
    pub fn unseen(
        &mut self,
        running: &Sneakpath,
        target: Entity,
        to: impl Into<Point>,
        options: UnseenOptions,
    ) -> Result<Option<UnseenRoute>, SneakError> {
        let ((map, finder), to) = (self.ready(running)?, running.axes.to_sneakpath(to));
        Ok(finder.unseen(map, running.world(), running.target_id(target)?, to, options)?)
    }
}

fn watched(running: &Sneakpath, stance: &str, find: impl FnOnce(Watch) -> Found) -> Found {
    let watch = Watch::new(running.world()).in_stance(stance)?;
    if !running.has_scenery() {
        return find(watch);
    }
    running.with_outlook(|outlook| {
        // The watch does not say whose ray it is, so whatever belongs to an observer or a target is left out.
        let is_body = |entity| running.observers.id(entity).is_some() || running.targets.id(entity).is_some();
        let rays = |from, to| outlook.is_clear_past(from, to, [None; 2], &is_body);
        find(watch.with_rays(&rays).with_light(&|feet| outlook.light(feet, None)))
    })
}
