//! The limits on needs and objects, which are the same in a level and in a game.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::def::NeedDef;
use crate::Error;
use crate::error::Place;
use crate::text::suggestion;
use crate::world::level::limits::{count, names, number};

/// What an object was found to meet is kept as a bit for each need.
const MAX_NEEDS: usize = 64;
pub(crate) const MAX_OBJECTS: usize = 2000;
pub(super) const URGENCY: RangeInclusive<f64> = 0.0..=1e6;

pub(crate) fn needs(needs: &[NeedDef]) -> Result<(), Error> {
    let list = Place::of("need");
    count(&list, needs.len(), MAX_NEEDS, "needs")?;
    names("need", needs.iter().map(|need| need.name.as_str()))?;
    (0..).zip(needs).try_for_each(|(i, need)| number(&list.item(i).key("urgency"), need.urgency, URGENCY, ""))
}

/// The index of the need of this name.
pub(super) fn need(needs: &[NeedDef], name: &str) -> Result<usize, Error> {
    needs.iter().position(|need| need.name == name).ok_or_else(|| {
        let names: Vec<&str> = needs.iter().map(|need| need.name.as_str()).collect();
        Error::new(format!("there is no need named \"{name}\""), suggestion(name, &names))
    })
}

/// Checks what the object at `place` advertises, and gives its probability for every need.
pub(crate) fn advert(
    place: &Place,
    needs: &[NeedDef],
    meets: &BTreeMap<String, f64>,
    restock: Option<f64>,
) -> Result<Vec<f64>, Error> {
    number(&place.key("restock"), restock.unwrap_or(1.0), 0.001..=1e6, "seconds")?;
    let (place, mut chances) = (place.key("meets"), vec![0.0; needs.len()]);
    if meets.is_empty() {
        return Err(place.error("this object meets no need", "name at least one, with its probability"));
    }
    for (index, (name, &chance)) in meets.iter().enumerate() {
        let need =
            need(needs, name).map_err(|error| place.item(index).error(error.message(), error.fix()))?;
        if !(0.0..=1.0).contains(&chance) {
            let message = format!("the probability of meeting \"{name}\" cannot be {chance:?}");
            return Err(place.item(index).error(message, "use 0 to 1, such as 0.6 for 60%"));
        }
        chances[need] = chance;
    }
    Ok(chances)
}
