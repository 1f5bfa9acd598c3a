//! Checks that there is room to stand where a level says so: starts, the goal, objectives, the ends of links and objects.

use super::Built;
use super::check::shown;
use super::def::{Shape, Spot, StartDef};
use super::floors::Floors;
use super::mission::{Outline, Region};
use crate::error::Place;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::way::Room;
use crate::{Error, Obstruction};

/// The deck of the floor named, if `at` is on that floor. `what` is the subject of the message.
pub(super) fn deck_under(
    floors: &Floors,
    place: &Place,
    what: &str,
    at: V,
    floor: &Option<String>,
) -> Result<usize, Error> {
    match floor {
        Some(name) if !floors.named(floor).holds(at) => Err(place.error(
            format!("{what} is outside floor \"{name}\", at {}", shown(at)),
            "move it inside the floor's outline, or name the floor that it is on",
        )),
        _ => Ok(floors.named(floor).deck),
    }
}

impl Built {
    pub(crate) fn player_room(&self, deck: usize) -> Room<'_> {
        let (radius, solid) = (self.def.player.radius, &self.walls.decks[deck].player.solid);
        Room::new(solid, Rect::from_array(self.def.bounds).grown(-radius), radius)
    }

    pub(super) fn describe(&self, id: usize) -> String {
        Obstruction::from_id(id).describe(&self.def)
    }

    pub(super) fn check_places(&self) -> Result<(), Error> {
        let (player, goal) = (&self.def.player, &self.def.goal);
        let start = Spot { at: player.start, floor: player.floor.clone() };
        self.check_fit(&Place::of("player").key("start"), "the start", &start)?;
        for (index, StartDef { name, spot }) in self.def.starts.iter().enumerate() {
            self.check_fit(&Place::of("start").item(index).key("at"), &format!("start \"{name}\""), spot)?;
        }
        self.check_region(&Place::of("goal"), "the goal", &self.mission.goal, (&goal.shape, &goal.floor))?;
        for (index, (def, region)) in self.def.objectives.iter().zip(&self.mission.objectives).enumerate() {
            let (place, what) = (Place::of("objective").item(index), format!("objective \"{}\"", def.name));
            self.check_region(&place, &what, region, (&def.shape, &def.floor))?;
        }

        for (index, link) in self.def.links.iter().enumerate() {
            let what = format!("an end of link \"{}\"", link.name);
            for (key, end) in [("from", &link.from), ("to", &link.to)] {
                let place = Place::of("link").item(index).key(key);
                deck_under(&self.floors, &place, &what, end.at.into(), &end.floor)?;
                if link.used_by.player {
                    self.check_fit(&place, &what, end)?;
                }
                if link.used_by.guards {
                    self.stand(&place, &format!("link \"{}\" has an end", link.name), end)?;
                }
            }
        }

        for (index, object) in self.def.objects.iter().enumerate() {
            let (place, at) = (Place::of("object").item(index).key("at"), V::from(object.at));
            let what = format!("object \"{}\"", object.name);
            let deck = deck_under(&self.floors, &place, &what, at, &object.floor)?;
            let fault = match self.walls.decks[deck].guards.solid.holding(at) {
                Some(id) => self.inside(id),
                None if Rect::from_array(self.def.bounds).contains(at) => continue,
                None => "outside the bounds".to_owned(),
            };
            return Err(
                place.error(format!("{what} is {fault}"), "move it to where a character stands to use it")
            );
        }
        Ok(())
    }

    /// Checks that the player can stand somewhere in the goal or an objective.
    fn check_region(
        &self,
        owner: &Place,
        what: &str,
        region: &Region,
        (shape, floor): (&Option<Shape>, &Option<String>),
    ) -> Result<(), Error> {
        let deck = self.floors.named(floor).deck;
        let room = self.player_room(deck);
        match &region.outline {
            &Outline::Disc(at, radius) => {
                let place = owner.key("at");
                deck_under(&self.floors, &place, what, at, floor)?;
                if region.holds(self.start_deck, self.def.player.start.into()) || room.fits_within(at, radius)
                {
                    return Ok(());
                }
                Err(place.error(
                    format!("the player has no room to stand within {radius} m of {what}"),
                    format!(
                        "move {what} clear of the walls and inside the bounds, or give it a larger `radius`"
                    ),
                ))
            }
            Outline::Polygon(outline) if room.fits_in(outline, |at| self.floors.top(deck, at).is_some()) => {
                Ok(())
            }
            Outline::Polygon(_) => {
                let key = if matches!(shape, Some(Shape::Rect(_))) { "rect" } else { "polygon" };
                let radius = self.def.player.radius;
                Err(owner.key(key).error(
                    format!("the player has no room to stand in {what}"),
                    format!("make part of it lie on its floor, {radius} m clear of the walls and the bounds"),
                ))
            }
        }
    }

    /// Checks that the player's body fits on `spot`.
    fn check_fit(&self, place: &Place, what: &str, spot: &Spot) -> Result<(), Error> {
        let (at, radius) = (V::from(spot.at), self.def.player.radius);
        let deck = deck_under(&self.floors, place, what, at, &spot.floor)?;
        let (room, point) = (self.player_room(deck), Segment::new(at, at));
        if room.fits(at) {
            let doors = &self.walls.decks[deck].player.doors;
            let gap = room.radius() - 1e-8;
            return match doors.find_along(&point, gap, |door| door.outline.is_within(at, gap)) {
                None => Ok(()),
                Some(door) => Err(place.error(
                    format!("{what} is in the way of {}, which is shut", self.describe(door.id)),
                    format!("move it at least {radius} m from the door"),
                )),
            };
        }
        let fault = match (room.walls().holding(at), room.walls().near(&point, room.radius())) {
            (Some(id), _) => format!("is {}", self.inside(id)),
            (None, Some(id)) => format!("is too near {} for a player of radius {radius} m", self.edge(id)),
            _ if Rect::from_array(self.def.bounds).contains(at) => {
                format!("is too near the edge of the bounds for a player of radius {radius} m")
            }
            _ => "is outside the bounds".to_owned(),
        };
        // Searched with a margin, so that the place still fits once rounded for the message.
        let roomy = Room::new(room.walls(), room.limits().grown(-0.001), room.radius() + 0.001);
        let fix = match roomy.nearest_fit(at, 3.0).filter(|&free| self.floors.named(&spot.floor).holds(free))
        {
            Some(free) => format!("move it to a free place, such as {}", shown(free)),
            None => "move it to a free place inside the bounds".to_owned(),
        };
        Err(place.error(format!("{what} {fault}"), fix))
    }

    fn edge(&self, id: usize) -> String {
        let floor = matches!(Obstruction::from_id(id), Obstruction::Floor(_));
        format!("{}{}", if floor { "the edge of " } else { "" }, self.describe(id))
    }

    /// Where a point that the prism `id` holds is, for a message.
    pub(super) fn inside(&self, id: usize) -> String {
        let floor = matches!(Obstruction::from_id(id), Obstruction::Floor(_));
        format!("{} {}", if floor { "under or on the edge of" } else { "inside" }, self.describe(id))
    }
}
