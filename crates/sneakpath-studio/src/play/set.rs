//! The plans that a run is shown on. A roof that nobody goes under shares the plan of the storey below it.

use std::collections::BTreeSet;

use sneakpath::nav::Watch;
use sneakpath::{Level, World};
use sneakpath_analysis::Error;
use sneakpath_analysis::simulate::play::{Frame, Play};

use crate::page::legend::Key;
use crate::paint::canvas::Canvas;
use crate::paint::ink;
use crate::paint::text::Font;
use crate::plan::projection::Projection;
use crate::plan::storey::Storey;
use crate::plan::{MARGIN, Plan, cast};

/// A run over more plans is shown on the lowest of them.
const MOST_PLANS: usize = 4;

pub(super) struct Set<'a> {
    level: &'a Level,
    pub view: Projection,
    /// The storeys of each plan, from the ground up.
    sheets: Vec<Vec<Storey>>,
    /// What never moves on each, with these lights on.
    backdrops: Vec<Plan<'a>>,
    lights: Option<Vec<bool>>,
    is_cut: bool,
}

impl<'a> Set<'a> {
    pub fn new(level: &'a Level, play: &Play, view: Projection) -> Result<Self, Error> {
        let feet = || {
            play.frames.iter().flat_map(|frame| {
                let guards = frame.guards.iter().flatten().map(|guard| guard.posture.at);
                guards.chain(frame.player.as_ref().map(|player| player.0))
            })
        };
        let mut sheets: Vec<Vec<Storey>> = Vec::new();
        for storey in Storey::all(level).into_iter().filter(|storey| feet().any(|at| storey.holds(at[2]))) {
            // Someone on a link may cut under a floor's edge.
            let is_under = |at: [f64; 3]| {
                at[2] < storey.low
                    && at[2] == level.height_under(at)
                    && storey.feet(level, [at[0], at[1]]).is_some()
            };
            match sheets.last_mut().filter(|_| !feet().any(is_under)) {
                Some(sheet) => sheet.push(storey),
                None => sheets.push(vec![storey]),
            }
        }
        if sheets.is_empty() {
            sheets.push(vec![Storey::at(level, 0.0)]);
        }
        let is_cut = !sheets.split_off(sheets.len().min(MOST_PLANS)).is_empty();
        let mut set = Self { level, view, sheets, backdrops: Vec::new(), lights: None, is_cut };
        set.light(&play.frames[0].lights).map(|()| set)
    }

    /// In pixels, with the plans one over another.
    pub fn size(&self) -> [f64; 2] {
        let [width, height] = self.view.canvas.size();
        [width, height * self.sheets.len() as f64]
    }

    pub fn keys(&self, frames: &[Frame]) -> BTreeSet<Key> {
        let mut keys: BTreeSet<Key> = frames.iter().flat_map(cast::keys).collect();
        for mut plan in self.backdrops.iter().cloned() {
            plan.doors(|_| false);
            keys.extend(plan.keys);
        }
        keys
    }

    /// Draws the backdrops again if the lights are not as they were.
    pub fn light(&mut self, lights: &[bool]) -> Result<(), Error> {
        if self.lights.as_deref() == Some(lights) {
            return Ok(());
        }
        // Flashlights move, so they have no place on a backdrop.
        let mut world = World::new(self.level)?;
        world.observers().collect::<Vec<_>>().into_iter().try_for_each(|id| world.remove_observer(id))?;
        lights.iter().enumerate().try_for_each(|(light, &on)| world.set_light(light, on))?;
        let backdrop = |storeys: &Vec<Storey>| {
            let whole = Storey { high: storeys[storeys.len() - 1].high, ..storeys[0] };
            let mut plan = Plan::of_storey(self.level, whole, self.view);
            plan.floors();
            if self.level.def().ambient < 1.0 {
                plan.darkness(&Watch::new(&world), false);
            }
            for (index, &storey) in storeys.iter().enumerate() {
                plan.storey = storey;
                if index > 0 {
                    plan.roofs();
                }
                plan.walls();
            }
            plan.storey = whole;
            plan.links();
            plan.lamps(|lamp| lights[lamp]);
            plan.label();
            plan
        };
        (self.backdrops, self.lights) = (self.sheets.iter().map(backdrop).collect(), Some(lights.to_vec()));
        Ok(())
    }

    /// Draws the last of some frames with the trails of them all, with its top left corner at `[x, y]`.
    pub fn draw(&self, canvas: &mut Canvas, frames: &[Frame], [x, y]: [f64; 2]) {
        let Some(frame) = frames.last() else { return };
        for (row, mut plan) in self.backdrops.iter().cloned().enumerate() {
            plan.doors(|door| frame.doors[door]);
            if self.sheets.len() > 1 {
                let name = Font::STRONG.shortened(plan.storey.name(self.level), 300.0);
                Font::STRONG.write(&mut plan.canvas, &name, [self.view.area.min[0], MARGIN / 2.0], ink::TEXT);
            }
            plan.trails(frames);
            plan.cast(frame);
            canvas.paste(&plan.canvas, self.view.canvas, [x, y + self.view.canvas.size()[1] * row as f64]);
        }
    }

    /// What to say under the title about plans that are left out.
    pub fn note(&self) -> String {
        if self.is_cut { format!(" Only the lowest {MOST_PLANS} plans are shown.") } else { String::new() }
    }
}
