//! Checks needs and the objects that may meet them.

use super::fittings::FloorNames;
use crate::error::Place;
use crate::nav::terrain::check::{MAX_OBJECTS, advert, needs};
use crate::world::level::limits::{coordinates, count, names};
use crate::{Error, LevelDef};

pub(super) fn values(def: &LevelDef, floors: &FloorNames) -> Result<(), Error> {
    needs(&def.needs)?;
    count(&Place::of("object"), def.objects.len(), MAX_OBJECTS, "objects")?;
    names("object", def.objects.iter().map(|object| object.name.as_str()))?;
    def.objects.iter().enumerate().try_for_each(|(index, object)| {
        let place = Place::of("object").item(index);
        coordinates(&place.key("at"), &object.at)?;
        floors.check(&place, &object.floor)?;
        advert(&place, &def.needs, &object.meets, object.restock).map(drop)
    })
}
