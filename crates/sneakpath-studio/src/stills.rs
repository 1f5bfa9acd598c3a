//! The five still pictures: which layers each has, and its caption.

use sneakpath_analysis::Error;
use sneakpath_analysis::maps::{self, Exposure, Map, Vantage};

use crate::course::Course;
use crate::moments::telling_moment;
use crate::page::Page;
use crate::page::legend::Key;
use crate::page::scales::ColourBar;
use crate::paint::ink::{self, Ramp};
use crate::paint::text::number;
use crate::plan::Plan;
use crate::plan::projection::Format;
use crate::plan::storey::Storey;
use crate::sheet::{OFTEN, ONCE, Sheet};
use crate::{Report, Studio};

impl Studio<'_> {
    pub(crate) fn routes(&self) -> Result<Vec<u8>, Error> {
        let (sheet, time) = (self.sheet(&Format::STILL), telling_moment(&self.level, self.analysis));
        let mut caption = match self.analysis.fastest {
            Some(_) if sheet.is_plain => "Ways through unseen.",
            Some(_) => "Ways through unnoticed.",
            None => "What stands in the player's way.",
        }
        .to_owned();
        if self.level.guards().len() > 0 {
            caption += &format!(" Guards are shown at {} s.", number(time, 1));
        }
        self.page(&sheet, &caption, None, |plan, _| {
            let now = sensed_at(&sheet, plan.storey, time)?;
            match now.as_ref().map(Vantage::glance) {
                Some(glance) => {
                    plan.gloom(&glance);
                    plan.sight(&glance.seen);
                }
                None => plan.cones(time),
            }
            sheet.furnish(plan, now.as_ref().map(Vantage::world));
            plan.zones(true);
            plan.blamed_terrain();
            plan.routes(self.others());
            plan.patrols();
            if let Some(fastest) = &self.fastest {
                plan.fastest(fastest);
            }
            plan.ends();
            plan.objectives(self.fastest.as_ref());
            if let Some(fastest) = &self.fastest {
                plan.waits(fastest);
            }
            plan.obstacle();
            plan.guards(time, true);
            plan.guards_elsewhere(time);
            Ok(())
        })
    }

    pub(crate) fn heat(&self) -> Result<Vec<u8>, Error> {
        let (sheet, courses) = (self.sheet(&Format::STILL), self.counted());
        let heat = |&storey: &Storey| {
            let stretches: Vec<_> = courses.iter().map(|course| course.stretches(storey)).collect();
            maps::heat_of_stretches(&self.level, &stretches, sheet.cell())
        };
        let maps = sheet.storeys.iter().map(heat).collect::<Result<Vec<_>, _>>()?;
        let ramp = Ramp::cool(&peaks(&maps));
        let caption = match courses.len() {
            0 => "Heat map: there are no routes to count.".to_owned(),
            1 => "Heat map: where 1 route goes, over all time.".to_owned(),
            count => format!("Heat map: where {count} routes go, over all time."),
        };
        let bar =
            (!courses.is_empty()).then_some(ColourBar { title: "Share of routes that pass here", ramp });
        self.page(&sheet, &caption, bar, |plan, index| {
            plan.shade_shares(&maps[index], ramp, None);
            plan.keys.insert(Key::NoRoute);
            sheet.furnish(plan, None);
            plan.landmarks();
            plan.obstacle();
            plan.guards(0.0, false);
            Ok(())
        })
    }

    pub(crate) fn heat_at(&self) -> Result<Vec<u8>, Error> {
        let (sheet, courses, time) = (self.sheet(&Format::STILL), self.counted(), self.time);
        let heat = |&storey: &Storey| {
            let point = |course: &Course| course.position(time, storey).map(|[x, y]| [x, y, time]);
            let points: Vec<_> = courses.iter().map(point).collect();
            let stretches: Vec<_> = points.iter().map(|point| vec![point.as_slice()]).collect();
            maps::heat_of_stretches(&self.level, &stretches, sheet.cell())
        };
        let maps = sheet.storeys.iter().map(heat).collect::<Result<Vec<_>, _>>()?;
        let ramp = Ramp::cool(&peaks(&maps));
        let under_way = courses.iter().filter(|course| course.route.position(time).is_some()).count();
        let count = match courses.len() {
            0 => "there are no routes to count".to_owned(),
            all => format!("where the players are, with {under_way} of {all} still on their way"),
        };
        let title = "Share of routes that are here now";
        let bar = (!courses.is_empty()).then_some(ColourBar { title, ramp });
        self.page(&sheet, &format!("Heat map at {} s: {count}.", number(time, 2)), bar, |plan, index| {
            let now = sensed_at(&sheet, plan.storey, time)?;
            match &now {
                Some(now) => plan.sight(&now.glance().seen),
                None => plan.cones(time),
            }
            // Over the views, so that they do not tint the colours that the bar explains.
            plan.shade(&maps[index], |share| (share > 0.0).then(|| ramp.ink(ramp.place(f64::from(share)))));
            plan.keys.insert(Key::NoRoute);
            sheet.furnish(plan, now.as_ref().map(Vantage::world));
            plan.landmarks();
            plan.guards(time, false);
            plan.guards_elsewhere(time);
            Ok(())
        })
    }

    pub(crate) fn safe_spots(&self, progress: Report) -> Result<Vec<u8>, Error> {
        let sheet = self.sheet(&Format::STILL);
        let exposures = self.exposures(&sheet, progress)?;
        let (horizon, time) = (number(self.analysis.horizon, 3), number(self.time, 2));
        let mut caption =
            format!("Safe spots: what no guard sees in {horizon} s, and what they see at {time} s.");
        if !sheet.is_plain {
            caption += " To be seen is not yet to be noticed, and footsteps may still be heard.";
        }
        self.page(&sheet, &caption, None, |plan, index| {
            let now = sensed_at(&sheet, plan.storey, self.time)?;
            plan.safety(&exposures[index]);
            let seen = match &now {
                Some(now) => now.glance().seen,
                None => maps::seen_during(&self.level, self.time, self.time, sheet.cell())?,
            };
            // Where crouching hides, that is worth more to know than who looks that way now.
            let Exposure { crouching, upright } = &exposures[index];
            let is_cover = |place| !sheet.is_plain && crouching.at(place) == 0.0 && upright.at(place) > 0.0;
            plan.shade_by(&seen, |seen, place| (seen > 0.0 && !is_cover(place)).then_some(ink::SEEN));
            plan.keys.extend([Key::NeverSeen, Key::SometimesSeen, Key::SeenNow]);
            if sheet.is_plain {
                plan.cone_edges(self.time);
            }
            sheet.furnish(plan, now.as_ref().map(Vantage::world));
            plan.landmarks();
            plan.guards(self.time, false);
            plan.guards_elsewhere(self.time);
            Ok(())
        })
    }

    pub(crate) fn watched(&self, progress: Report) -> Result<Vec<u8>, Error> {
        let sheet = self.sheet(&Format::STILL);
        let exposures = self.exposures(&sheet, progress)?;
        let ramp = Ramp::warm(&peaks(exposures.iter().map(|exposure| &exposure.upright)));
        let caption =
            format!("How much of the first {} s each spot is watched.", number(self.analysis.horizon, 3));
        let title = match sheet.is_plain {
            true => "Share of the time in a guard's view",
            false => "Share of the time that a walking player is seen",
        };
        self.page(&sheet, &caption, Some(ColourBar { title, ramp }), |plan, index| {
            plan.shade_shares(&exposures[index].upright, ramp, Some(ink::NEVER_SEEN));
            plan.keys.insert(Key::NeverSeen);
            sheet.furnish(plan, None);
            plan.landmarks();
            plan.guards(0.0, false);
            Ok(())
        })
    }

    /// One for each storey of the sheet.
    fn exposures(&self, sheet: &Sheet, progress: Report) -> Result<&[Exposure], Error> {
        if let Some(exposures) = self.exposures.get() {
            return Ok(exposures);
        }
        let exposure = |&storey: &Storey| {
            if !sheet.is_plain {
                return sheet.vantage(storey, OFTEN)?.exposure(0.0, self.analysis.horizon, progress);
            }
            // With walls of full height, crouching hides nobody.
            let upright = maps::watched(&self.level, self.analysis.horizon, sheet.cell(), progress)?;
            Ok(Exposure { crouching: upright.clone(), upright })
        };
        let exposures = sheet.storeys.iter().map(exposure).collect::<Result<_, _>>()?;
        Ok(self.exposures.get_or_init(|| exposures))
    }

    /// The routes that the heat maps count: those drawn, or failing that the fastest.
    fn counted(&self) -> &[Course<'_>] {
        if self.analysis.routes.is_empty() { self.fastest.as_slice() } else { self.others() }
    }

    /// `layers` draws on each storey's plan, and is given its place in the sheet.
    pub(crate) fn page(
        &self,
        sheet: &Sheet,
        caption: &str,
        bar: Option<ColourBar>,
        layers: impl Fn(&mut Plan, usize) -> Result<(), Error>,
    ) -> Result<Vec<u8>, Error> {
        let mut plans: Vec<Plan> = sheet.storeys.iter().map(|&storey| sheet.plan(storey)).collect();
        for (index, plan) in plans.iter_mut().enumerate() {
            layers(plan, index)?;
            plan.label();
        }
        let (plan, caption) = (sheet.joined(plans), caption.to_owned() + &sheet.note());
        Ok(Page::new(&self.level, self.analysis, &plan, &caption, bar.as_ref()).with(&plan).to_png())
    }
}

/// A storey as the senses have it at `time`. A plain level needs none, as its cones are known exactly.
pub(crate) fn sensed_at(sheet: &Sheet, storey: Storey, time: f64) -> Result<Option<Vantage>, Error> {
    if sheet.is_plain {
        return Ok(None);
    }
    let mut vantage = sheet.vantage(storey, ONCE)?;
    vantage.go_to(time, &[])?;
    Ok(Some(vantage))
}

fn peaks<'m>(maps: impl IntoIterator<Item = &'m Map>) -> Vec<f32> {
    maps.into_iter().map(|map| map.values.iter().copied().fold(0.0, f32::max)).collect()
}
