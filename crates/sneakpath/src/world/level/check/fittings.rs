//! Checks heights, floors, openings, links, light and noise, and every name of a floor.

use crate::Error;
use crate::error::Place;
use crate::text::suggestion;
use crate::world::areas::check::LOSS;
use crate::world::level::def::*;
use crate::world::level::limits::*;

/// The names of a level's floors, the ground first.
pub(super) struct FloorNames<'a>(Vec<&'a str>);

impl<'a> FloorNames<'a> {
    pub(super) fn new(def: &'a LevelDef) -> Result<Self, Error> {
        count(&Place::of("floor"), def.floors.len(), MAX_FLOORS, "floors")?;
        names("floor", def.floors.iter().map(|floor| floor.name.as_str()))?;
        let mut corners = 0;
        for (index, floor) in def.floors.iter().enumerate() {
            let place = Place::of("floor").item(index);
            if floor.name == FloorDef::GROUND {
                let fix = "rename this one, or remove it: the ground needs no [[floor]]";
                return Err(place.key("name").error("every level already has a floor named \"ground\"", fix));
            }
            number(&place.key("elevation"), floor.elevation, THICKNESS, "metres")?;
            corners += floor.shape.as_ref().map_or(0, |shape| shape.corners().len());
            if corners > MAX_FLOOR_CORNERS {
                let message = format!("the floors have over {MAX_FLOOR_CORNERS} corners between them");
                return Err(place.error(message, "simplify their outlines"));
            }
        }
        Ok(Self([FloorDef::GROUND].into_iter().chain(def.floors.iter().map(|f| f.name.as_str())).collect()))
    }

    /// Checks the `floor` key of the table at `owner`.
    pub(super) fn check(&self, owner: &Place, floor: &Option<String>) -> Result<(), Error> {
        match floor.as_deref().filter(|name| !self.0.contains(name)) {
            None => Ok(()),
            Some(name) => Err(owner
                .key("floor")
                .error(format!("there is no floor named \"{name}\""), suggestion(name, &self.0))),
        }
    }

    pub(super) fn check_spot(&self, place: &Place, spot: &Spot) -> Result<(), Error> {
        coordinates(place, &spot.at)?;
        self.check(place, &spot.floor)
    }
}

fn each<T>(
    list: &'static str,
    items: &[T],
    most: usize,
    check: impl Fn(&Place, &T) -> Result<(), Error>,
) -> Result<(), Error> {
    count(&Place::of(list), items.len(), most, &format!("{list}s"))?;
    items.iter().enumerate().try_for_each(|(index, item)| check(&Place::of(list).item(index), item))
}

pub(super) fn values(def: &LevelDef, floors: &FloorNames) -> Result<(), Error> {
    number(&Place::of("step_height"), def.step_height, 0.0..=MAX_STEP, "metres")?;
    number(&Place::of("ambient"), def.ambient, 0.0..=1.0, "")?;
    floors.check(&Place::of("player"), &def.player.floor)?;
    floors.check(&Place::of("goal"), &def.goal.floor)?;
    each("zone", &def.zones, MAX_ZONES, |place, zone| floors.check(place, &zone.floor))?;
    each("wall", &def.walls, MAX_WALLS, |place, wall| {
        let Some(height) = wall.height else {
            let key = if wall.base != 0.0 { "base" } else { "floor" };
            if wall.base == 0.0 && wall.floor.is_none() {
                return Ok(());
            }
            let message =
                format!("this wall has a `{key}` but no `height`, so it would block at every height");
            return Err(place.key(key).error(message, format!("add `height = 3`, or remove `{key}`")));
        };
        number(&place.key("height"), height, THICKNESS, "metres")?;
        number(&place.key("base"), wall.base, HEIGHT, "metres")?;
        floors.check(place, &wall.floor)
    })?;
    each("window", &def.windows, MAX_FITTINGS, |place, window| {
        number(&place.key("sill"), window.sill, HEIGHT, "metres")?;
        number(&place.key("height"), window.height.unwrap_or(1.0), THICKNESS, "metres")?;
        number(&place.key("loss"), window.loss, LOSS, "dB")?;
        floors.check(place, &window.floor)
    })?;
    each("door", &def.doors, MAX_FITTINGS, |place, door| {
        number(&place.key("time"), door.time, DURATION, "seconds")?;
        number(&place.key("noise"), door.noise, DISTANCE, "metres")?;
        number(&place.key("loss"), door.loss, LOSS, "dB")?;
        floors.check(place, &door.floor)
    })?;
    each("link", &def.links, MAX_LINKS, |place, link| {
        number(&place.key("duration"), link.duration, 0.001..=*DURATION.end(), "seconds")?;
        floors.check_spot(&place.key("from"), &link.from)?;
        floors.check_spot(&place.key("to"), &link.to)
    })?;
    each("light", &def.lights, MAX_FITTINGS, |place, light| {
        coordinates(&place.key("at"), &light.at)?;
        number(&place.key("height"), light.height, HEIGHT, "metres")?;
        number(&place.key("range"), light.range, DISTANCE, "metres")?;
        number(&place.key("brightness"), light.brightness, FACTOR, "")?;
        number(&place.key("angle"), light.angle, 0.0..=360.0, "degrees")?;
        number(&place.key("direction"), light.direction, HEADING, "degrees")?;
        number(&place.key("pitch"), light.pitch, -90.0..=90.0, "degrees")?;
        floors.check(place, &light.floor)
    })?;
    each("surface", &def.surfaces, MAX_FITTINGS, |place, surface| {
        number(&place.key("loudness"), surface.loudness, FACTOR, "")?;
        floors.check(place, &surface.floor)
    })?;
    each("noise", &def.noises, MAX_FITTINGS, |place, noise| {
        number(&place.key("masking"), noise.masking, 0.0..=1.0, "")?;
        floors.check(place, &noise.floor)
    })?;
    names("door", def.doors.iter().map(|door| door.name.as_str()))?;
    names("link", def.links.iter().map(|link| link.name.as_str()))?;
    names("light", def.lights.iter().map(|light| light.name.as_str()))
}
