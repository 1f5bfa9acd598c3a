//! The five still pictures: which layers each has, and its caption.

use sneakpath::Route;
use sneakpath_analysis::Error;
use sneakpath_analysis::maps::{self, Map};

use crate::moments::telling_moment;
use crate::page::Page;
use crate::page::legend::Key;
use crate::page::scales::ColourBar;
use crate::paint::ink::{self, Ramp};
use crate::paint::text::number;
use crate::plan::Plan;
use crate::plan::projection::{Format, Projection};
use crate::{Report, Studio};

/// A map has a cell for each pixel up to this many, and beyond it one for every four.
const MOST_CELLS: f64 = 1.2e6;

impl Studio<'_> {
    pub(crate) fn routes(&self) -> Vec<u8> {
        let time = telling_moment(self.level, self.analysis);
        let mut plan = self.plan();
        plan.cones(time);
        plan.walls();
        plan.zones(true);
        plan.blamed_terrain();
        plan.routes();
        plan.patrols();
        plan.fastest();
        plan.ends();
        plan.waits();
        plan.obstacle();
        plan.guards(time, true);
        let mut caption = match self.analysis.fastest {
            Some(_) => "Ways through unseen.",
            None => "What stands in the player's way.",
        }
        .to_owned();
        if self.level.guards().len() > 0 {
            caption += &format!(" Guards are shown at {} s.", number(time, 1));
        }
        self.finish(plan, &caption, None)
    }

    pub(crate) fn heat(&self) -> Result<Vec<u8>, Error> {
        let map = maps::heat(self.level, self.counted(), self.cell())?;
        let (mut plan, bar) = self.heat_plan(&map, "Share of routes that pass here");
        plan.walls();
        plan.zones(false);
        plan.patrols();
        plan.ends();
        plan.obstacle();
        plan.guards(0.0, false);
        let caption = match self.counted().len() {
            0 => "Heat map: there are no routes to count.".to_owned(),
            1 => "Heat map: where 1 route goes, over all time.".to_owned(),
            count => format!("Heat map: where {count} routes go, over all time."),
        };
        Ok(self.finish(plan, &caption, bar))
    }

    pub(crate) fn heat_at(&self) -> Result<Vec<u8>, Error> {
        let (routes, time) = (self.counted(), self.time);
        let map = maps::heat_at(self.level, routes, time, self.cell())?;
        let (mut plan, bar) = self.heat_plan(&map, "Share of routes that are here now");
        plan.cones(time);
        // Again, so that a cone does not tint the colours that the bar explains.
        if let Some(bar) = &bar {
            plan.shade(&map, |share| (share > 0.0).then(|| bar.ramp.ink(bar.ramp.place(f64::from(share)))));
        }
        plan.walls();
        plan.zones(false);
        plan.patrols();
        plan.ends();
        plan.guards(time, false);
        let under_way = routes.iter().filter(|route| route.position(time).is_some()).count();
        let count = match routes.len() {
            0 => "there are no routes to count".to_owned(),
            all => format!("where the players are, with {under_way} of {all} still on their way"),
        };
        Ok(self.finish(plan, &format!("Heat map at {} s: {count}.", number(time, 2)), bar))
    }

    pub(crate) fn safe_spots(&self, progress: Report) -> Result<Vec<u8>, Error> {
        let mut plan = self.plan();
        let ever = |share: f32| Some(if share > 0.0 { ink::SOMETIMES_SEEN } else { ink::NEVER_SEEN });
        plan.shade(self.watched_map(progress)?, ever);
        let now = maps::seen_during(self.level, self.time, self.time, self.cell())?;
        plan.shade(&now, |seen| (seen > 0.0).then_some(ink::SEEN));
        plan.keys.extend([Key::NeverSeen, Key::SometimesSeen, Key::SeenNow]);
        plan.cone_edges(self.time);
        plan.walls();
        plan.zones(false);
        plan.patrols();
        plan.ends();
        plan.guards(self.time, false);
        let (horizon, time) = (number(self.analysis.horizon, 3), number(self.time, 2));
        let caption =
            format!("Safe spots: what no guard sees in {horizon} s, and what they see at {time} s.");
        Ok(self.finish(plan, &caption, None))
    }

    pub(crate) fn watched(&self, progress: Report) -> Result<Vec<u8>, Error> {
        let (mut plan, map) = (self.plan(), self.watched_map(progress)?);
        let ramp = Ramp::warm(&map.values);
        plan.shade_shares(map, ramp, ink::NEVER_SEEN);
        plan.keys.insert(Key::NeverSeen);
        plan.walls();
        plan.zones(false);
        plan.patrols();
        plan.ends();
        plan.guards(0.0, false);
        let caption =
            format!("How much of the first {} s each spot is watched.", number(self.analysis.horizon, 3));
        Ok(self.finish(
            plan,
            &caption,
            Some(ColourBar { title: "Share of the time in a guard's view", ramp }),
        ))
    }

    fn watched_map(&self, progress: Report) -> Result<&Map, Error> {
        if let Some(map) = self.watched.get() {
            return Ok(map);
        }
        let map = maps::watched(self.level, self.analysis.horizon, self.cell(), progress)?;
        Ok(self.watched.get_or_init(|| map))
    }

    fn heat_plan(&self, map: &Map, title: &'static str) -> (Plan<'_>, Option<ColourBar>) {
        let (mut plan, ramp) = (self.plan(), Ramp::cool(&map.values));
        plan.shade_shares(map, ramp, ink::FLOOR);
        plan.keys.insert(Key::NoRoute);
        (plan, (!self.counted().is_empty()).then_some(ColourBar { title, ramp }))
    }

    /// The routes that the heat maps count: those drawn, or failing that the fastest.
    fn counted(&self) -> &[Route] {
        if self.analysis.routes.is_empty() { self.analysis.fastest.as_slice() } else { &self.analysis.routes }
    }

    fn view(&self) -> Projection {
        Projection::new(self.level.def().bounds, &Format::STILL)
    }

    fn plan(&self) -> Plan<'_> {
        Plan::new(self.level, self.analysis, self.view())
    }

    /// In metres.
    fn cell(&self) -> f64 {
        let view = self.view();
        let [width, height] = view.area.size();
        (if width * height > MOST_CELLS { 2.0 } else { 1.0 }) / view.scale
    }

    fn finish(&self, mut plan: Plan, caption: &str, bar: Option<ColourBar>) -> Vec<u8> {
        plan.label();
        Page::new(self.level, self.analysis, &plan, caption, bar.as_ref()).with(&plan).to_png()
    }
}
