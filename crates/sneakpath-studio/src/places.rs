//! The picture of where no route can go, and where every route must.

use sneakpath_analysis::Error;

use crate::Studio;
use crate::plan::projection::Format;

impl Studio<'_> {
    pub(crate) fn places(&self) -> Result<Vec<u8>, Error> {
        let (sheet, answers) = (self.sheet(&Format::STILL), self.analysis.answers.as_ref());
        let places = answers.and_then(|answers| answers.places.as_ref());
        let mut caption = match places {
            _ if answers.is_none() => "Places were not asked for.",
            None => "Places: there is no route to go anywhere.",
            Some(places) if places.always_crossed.is_empty() && places.never_entered.is_empty() => {
                "No floor was found that routes cannot enter, and no place that all of them cross."
            }
            Some(places) if places.never_entered.is_empty() => {
                "Where all successful routes go. No floor was found that they cannot enter."
            }
            Some(places) if places.always_crossed.is_empty() => {
                "Where successful routes do not go. No place was found that all of them cross."
            }
            Some(_) => "Where successful routes do not go, and where all of them do.",
        }
        .to_owned();
        if let Some(more) = places.map(|places| places.omitted).filter(|&more| more > 0) {
            caption += &format!(" Smaller patches left out: {more}.");
        }
        self.page(&sheet, &caption, None, |plan, _| {
            plan.patches(places.map_or(&[], |places| &places.never_entered));
            sheet.furnish(plan, None);
            plan.routes(self.others());
            plan.crossings(places.map_or(&[], |places| &places.always_crossed));
            plan.landmarks();
            plan.obstacle();
            plan.guards(0.0, false);
            Ok(())
        })
    }
}
