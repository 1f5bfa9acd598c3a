//! Where no route can go (`unentered`), and where every route must (`crossings`).

mod crossings;
mod plain;
mod unentered;

use serde::Serialize;
use sneakpath::Route;

use super::Asking;
use super::ground::{Ground, task};
use crate::Error;
use crate::graded::Prober;

/// The most routes that suggest where to look.
const MOST_ROUTES: usize = 400;

/// Places that routes keep out of, and places that they cannot keep out of.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Places {
    /// Floor that no successful route enters. What is proved comes first, and then the largest.
    pub never_entered: Vec<Patch>,
    /// Places that every route crosses, in the order in which the fastest route meets them.
    pub always_crossed: Vec<Crossing>,
    /// How many smaller patches were left out.
    pub omitted: usize,
    /// Whether a limit on work cut short the proof of where routes cannot go.
    pub limited: bool,
}

/// A connected piece of floor that no route enters.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Patch {
    /// A point in it, near its middle.
    pub at: [f64; 2],
    /// Its floor, if the level has floors.
    pub floor: Option<String>,
    /// The square metres of it in which the player's centre would fit.
    pub area: f64,
    /// The zones that hold `at`, or whose own middles are in it.
    pub zones: Vec<String>,
    /// Whether no route can enter it. Otherwise, none that was found does.
    pub proved: bool,
    /// Whether no way was found to it even with no guards.
    pub walled_off: bool,
    /// Its shape, as boxes of x min, y min, x max and y max that do not overlap. The JSON leaves it out.
    #[serde(skip)]
    pub boxes: Vec<[f64; 4]>,
}

/// A disc that every route enters.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Crossing {
    /// Its centre.
    pub at: [f64; 2],
    /// Its floor, if the level has floors.
    pub floor: Option<String>,
    /// Its radius, in metres.
    pub radius: f64,
    /// The zones that hold `at`.
    pub zones: Vec<String>,
    /// Whether the level is proved impossible without it. Otherwise, every route that was found enters it.
    pub proved: bool,
}

pub(crate) fn find(asking: Asking) -> Result<Option<Places>, Error> {
    let Asking { level, analysis, options, .. } = asking;
    let Some(fastest) = &analysis.fastest else { return Ok(None) };
    let routes: Vec<&Route> = [fastest].into_iter().chain(&analysis.routes).collect();
    let ground = Ground::new(asking, &routes[..routes.len().min(MOST_ROUTES)]);
    let task = task(asking);
    let (reach, crossings) = if crate::plain::is_plain(level) {
        plain::survey(&task, options, &ground, &routes)?
    } else {
        let prober = Prober::new(&task, options, analysis.cell)?;
        let mut without = |deck, at, radius| prober.without(deck, at, radius);
        let (reach, crossings) = rayon::join(
            || prober.reach(),
            || crossings::find(&task, &ground, &routes, Prober::QUESTIONS, &mut without),
        );
        (unentered::Reach::of_boxes(&ground, reach?), crossings?)
    };
    let (never_entered, omitted) = unentered::patches(level, &ground, &reach, &routes);
    Ok(Some(Places { never_entered, always_crossed: crossings, omitted, limited: reach.is_limited }))
}
