//! A level: its definition, its file, and the checked form that everything else works on.

mod check;
pub(crate) mod def;
mod fittings;
pub(crate) mod limits;
mod read;
mod rounds;
pub(crate) mod walls;
mod write;

use std::path::Path;
use std::sync::Arc;

use self::check::shown;
use self::def::LevelDef;
use self::walls::Walls;
use super::geometry::plane::{Rect, Segment, V};
use super::geometry::polygon::Polygon;
use super::patrol::Timeline;
use super::way::Room;
use crate::error::Place;
use crate::text::{decode, value::read_document};
use crate::{Error, Route};

/// A level that has been checked, with its walls indexed and its patrols worked out. Clones share it.
#[derive(Clone, Debug)]
pub struct Level(pub(crate) Arc<Built>);

#[derive(Debug)]
pub(crate) struct Built {
    pub def: LevelDef,
    pub walls: Walls,
    pub zones: Vec<Zone>,
    /// One for each guard.
    pub patrols: Vec<Timeline>,
}

impl Level {
    /// Checks a definition.
    pub fn new(def: LevelDef) -> Result<Self, Error> {
        check::values(&def)?;
        let walls = Walls::new(&def.walls)?;
        let zone = |(index, zone): (usize, &def::ZoneDef)| {
            Ok(Zone {
                name: zone.name.clone(),
                outline: check::outline(&Place::of("zone").item(index), &zone.shape)?,
            })
        };
        let zones = def.zones.iter().enumerate().map(zone).collect::<Result<_, Error>>()?;
        let mut built = Built { def, walls, zones, patrols: Vec::new() };
        built.check_start_and_goal()?;
        let (solid, opaque) = (&built.walls.ground.solid, &built.walls.occluders.all);
        let bounds = Rect::from_array(built.def.bounds);
        let patrol = |(i, guard)| rounds::timeline(&Place::of("guard").item(i), guard, solid, opaque, bounds);
        built.patrols = built.def.guards.iter().enumerate().map(patrol).collect::<Result<_, _>>()?;
        Ok(Self(Arc::new(built)))
    }

    /// Reads and checks the text of a level file.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        read_document(text, |top| Self::new(read::level(top)?))
    }

    /// Reads and checks a level file in UTF-8, UTF-16 or Windows-1252.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        decode::read(path)
            .and_then(|text| Self::from_toml(&text))
            .map_err(|e| e.in_file(&path.display().to_string()))
    }

    /// What it was made from. To change a level, clone this, edit it and check it again.
    pub fn def(&self) -> &LevelDef {
        &self.0.def
    }

    /// The zones, in the order of the definition.
    pub fn zones(&self) -> &[Zone] {
        &self.0.zones
    }

    /// The space that the player's body has.
    #[doc(hidden)]
    pub fn player_room(&self) -> Room<'_> {
        self.0.player_room()
    }
}

impl Built {
    fn player_room(&self) -> Room<'_> {
        let radius = self.def.player.radius;
        Room::new(&self.walls.ground.solid, Rect::from_array(self.def.bounds).grown(-radius), radius)
    }

    fn check_start_and_goal(&self) -> Result<(), Error> {
        let (room, LevelDef { player, goal, .. }) = (self.player_room(), &self.def);
        let (start, radius) = (V::from(player.start), player.radius);
        if !room.fits(start) {
            let spot = Segment::new(start, start);
            let fault = match (room.walls().holding(start), room.walls().near(&spot, room.radius())) {
                (Some(wall), _) => format!("is inside wall {}", wall + 1),
                (None, Some(wall)) => {
                    format!("is too near wall {} for a player of radius {radius} m", wall + 1)
                }
                _ if Rect::from_array(self.def.bounds).contains(start) => {
                    format!("is too near the edge of the bounds for a player of radius {radius} m")
                }
                _ => "is outside the bounds".to_owned(),
            };
            // Searched with a margin, so that the place still fits once rounded for the message.
            let roomy = Room::new(room.walls(), room.limits().grown(-0.001), room.radius() + 0.001);
            let fix = match roomy.nearest_fit(start, 3.0) {
                Some(place) => format!("move it to a free place, such as {}", shown(place)),
                None => "move it to a free place inside the bounds".to_owned(),
            };
            return Err(Place::of("player").key("start").error(format!("the start {fault}"), fix));
        }
        let at = V::from(goal.at);
        if start.distance(at) > goal.radius && !room.fits_within(at, goal.radius) {
            let message = format!("the player has no room to stand within {} m of the goal", goal.radius);
            let fix = "move the goal clear of the walls and inside the bounds, or give it a larger `radius`";
            return Err(Place::of("goal").key("at").error(message, fix));
        }
        Ok(())
    }
}

/// A named place in a [`Level`].
#[derive(Clone, Debug)]
pub struct Zone {
    name: String,
    outline: Arc<Polygon>,
}

impl Zone {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a point is inside it or on its edge.
    pub fn contains(&self, point: [f64; 2]) -> bool {
        self.outline.touches(&Segment::new(point.into(), point.into()))
    }

    /// Whether the player's centre is ever in it on `route`.
    pub fn is_entered_by(&self, route: &Route) -> bool {
        let place = |point: &[f64; 3]| V::new(point[0], point[1]);
        route.legs().any(|[from, to]| self.outline.touches(&Segment::new(place(&from), place(&to))))
    }

    /// Its shape.
    #[doc(hidden)]
    pub fn outline(&self) -> &Arc<Polygon> {
        &self.outline
    }
}
