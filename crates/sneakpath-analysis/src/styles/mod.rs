//! One trip across a level in each style of path, measured side by side.

mod goal;

use serde_json::{Value, json};
use sneakpath::bulk::MAX_HORIZON;
use sneakpath::nav::{Measures, NavMap, NavOptions, Pathfinder, Style, Walker, Watch, Waypoint};
use sneakpath::{FloorDef, Level, Spot, World};

use crate::Error;
use crate::fractal::path_dimension;

/// The longest step that a world takes, in seconds.
const LONGEST_STEP: f64 = 10.0;

/// Where the player goes, and when.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trip {
    /// The level's start by default.
    pub from: Option<Spot>,
    /// By default the centre of the level's goal, or another spot in the goal if the centre is much further to walk.
    /// The trip goes straight there, whatever objectives the level has.
    pub to: Option<Spot>,
    /// The stealth effect, from -0.9 to 0.9. 0.5 by default.
    pub gamma: f64,
    /// The body's radius in metres. The player's by default.
    pub radius: Option<f64>,
    /// The stance that the guards would see. `walk` by default.
    pub stance: String,
    /// The guards, and the doors that they hold, are as their patrols have them after this many seconds. 0 by default.
    pub time: f64,
    /// The distance between the map's places in metres. The map chooses by default.
    pub cell: Option<f64>,
}

impl Default for Trip {
    fn default() -> Self {
        Self { from: None, to: None, gamma: 0.5, radius: None, stance: "walk".into(), time: 0.0, cell: None }
    }
}

/// The path of one style.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StyledPath {
    /// `standard`, `aesthetic`, `stealthy` or `covert`.
    pub style: &'static str,
    /// Its corners, from the start.
    pub points: Vec<Waypoint>,
    /// Its length, share along walls, exposure and light.
    pub measures: Measures,
    /// Its box-counting dimension, as [`path_dimension`] gives it.
    pub dimension: Option<f64>,
}

/// A trip in every style.
#[derive(Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// What was asked.
    pub trip: Trip,
    /// Where the feet begin and end.
    pub ends: [[f64; 3]; 2],
    /// The body's radius in metres.
    pub radius: f64,
    /// One for each style, or none if there is no way.
    pub paths: Vec<StyledPath>,
    /// The level at the trip's time.
    #[doc(hidden)]
    pub world: World,
}

impl Comparison {
    /// Finds and measures the paths, with the player's rights at doors and links.
    pub fn new(level: &Level, trip: &Trip) -> Result<Self, Error> {
        let (def, mut world) = (level.def(), World::new(level)?);
        if !(0.0..=MAX_HORIZON).contains(&trip.time) {
            let fix = format!("use 0 to {MAX_HORIZON} seconds");
            return Err(Error::refused(format!("the time cannot be {}", trip.time), fix));
        }
        let steps = (trip.time / LONGEST_STEP).ceil();
        (0..steps as usize).try_for_each(|_| world.step(trip.time / steps))?;

        let mut options = NavOptions::default();
        (options.walker, options.speed, options.cell) =
            (Walker::Player, def.player.speed.clamp(0.01, 1000.0), trip.cell);
        options.radius = trip.radius.unwrap_or(def.player.radius);
        let mut map = NavMap::new(level, options)?;
        map.follow(&world);

        let spot =
            |at, floor: &Option<String>| floor.as_ref().map_or(Spot::at(at), |floor| Spot::on(floor, at));
        let from = feet(
            level,
            "the start",
            trip.from.as_ref().unwrap_or(&spot(def.player.start, &def.player.floor)),
        )?;
        let to = match &trip.to {
            Some(to) => feet(level, "the goal", to)?,
            None if def.goal.shape.is_some() => goal::in_outline(level, &map, from)?,
            None => goal::spot(level, &map, from, &spot(def.goal.at, &def.goal.floor))?,
        };

        let (watch, mut finder) = (Watch::new(&world).in_stance(&trip.stance)?, Pathfinder::default());
        let mut paths = Vec::new();
        for (name, style) in [
            ("standard", Style::Standard),
            ("aesthetic", Style::Aesthetic),
            ("stealthy", Style::Stealthy(trip.gamma)),
            ("covert", Style::Covert(watch)),
        ] {
            if let Some(path) = finder.styled(&map, from, to, style)? {
                let corners: Vec<[f64; 3]> = path.points().iter().map(|point| point.at).collect();
                let (measures, dimension) =
                    (map.measure(path.points(), Some(&watch))?, path_dimension(level, &corners));
                paths.push(StyledPath { style: name, points: path.points().to_vec(), measures, dimension });
            }
        }
        Ok(Self { trip: trip.clone(), ends: [from, to], radius: options.radius, paths, world })
    }

    /// One object on one line, in version 1 of the format. `level` must be the one compared on.
    pub fn to_json(&self, level: &Level) -> String {
        let def = level.def();
        let point = |point: &Waypoint| {
            let door = point.door.and_then(|door| def.doors.get(door)).map(|door| &door.name);
            let link = point.link.and_then(|link| def.links.get(link)).map(|link| &link.name);
            json!({ "at": point.at, "door": door, "link": link })
        };
        let path = |path: &StyledPath| {
            let Measures { length, along_walls, exposure, light, .. } = path.measures;
            json!({
                "style": path.style, "length": length, "along_walls": along_walls, "exposure": exposure, "light": light,
                "dimension": path.dimension, "points": path.points.iter().map(point).collect::<Value>(),
            })
        };
        let Trip { gamma, time, stance, .. } = &self.trip;
        let all = json!({
            "version": 1, "from": self.ends[0], "to": self.ends[1], "gamma": gamma, "radius": self.radius,
            "stance": stance, "time": time, "paths": self.paths.iter().map(path).collect::<Value>(),
        });
        all.to_string()
    }
}

/// Where feet stand on a spot, which is on top of any step there. `what` is the subject of a message.
pub(crate) fn feet(level: &Level, what: &str, spot: &Spot) -> Result<[f64; 3], Error> {
    let (def, [x, y], name) = (level.def(), spot.at, spot.floor.as_deref().unwrap_or(FloorDef::GROUND));
    let elevation = level.elevation(Some(name)).ok_or_else(|| {
        let names = def.floors.iter().map(|floor| format!(", {:?}", floor.name)).collect::<String>();
        Error::refused(format!("there is no floor named {name:?}"), format!("use one of \"ground\"{names}"))
    })?;
    match level.height_under([x, y, elevation + def.step_height]) {
        height if height >= elevation => Ok([x, y, height]),
        _ => Err(Error::refused(
            format!("{what}, [{x}, {y}], is outside floor {name:?}"),
            "move it inside the floor's outline, or name the floor that it is on",
        )),
    }
}
