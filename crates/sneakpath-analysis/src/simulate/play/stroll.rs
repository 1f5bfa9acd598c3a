//! The player's walk along a path: through doors, which they shut behind them, and over links.

use sneakpath::nav::Waypoint;

use super::apart;
use super::stage::Stage;
use crate::Error;

#[derive(Default)]
pub(super) struct Stroll {
    /// The next one last.
    legs: Vec<Leg>,
    /// Seconds spent on the door in hand.
    worked: f64,
    opened: Option<usize>,
}

/// As a [`Waypoint`].
#[derive(Clone, Copy)]
struct Leg {
    at: [f64; 3],
    link: Option<usize>,
    door: Option<usize>,
}

pub(super) enum Going {
    UnderWay,
    Arrived,
    /// This door has been shut since the path was found, and the player may not open it.
    Barred(usize),
}

impl Stroll {
    pub fn new(points: &[Waypoint]) -> Self {
        let legs = points.iter().skip(1).rev().map(|&Waypoint { at, link, door, .. }| Leg { at, link, door });
        Self { legs: legs.collect(), ..Self::default() }
    }

    /// Straight to one end of a link, and over it.
    pub fn over(link: usize, [near, far]: [[f64; 3]; 2]) -> Self {
        let legs =
            vec![Leg { at: far, link: Some(link), door: None }, Leg { at: near, link: None, door: None }];
        Self { legs, ..Self::default() }
    }

    pub fn is_on_link(&self) -> bool {
        self.legs.last().is_some_and(|leg| leg.link.is_some())
    }

    pub fn advance(&mut self, stage: &mut Stage, speed: f64, mut seconds: f64) -> Result<Going, Error> {
        let def = stage.level.def();
        loop {
            let leg = self.legs.last().copied();
            let is_clear = |door: usize| {
                let gap = sneakpath::bulk::gap(&def.doors[door].shape, [stage.feet[0], stage.feet[1]]);
                gap >= def.player.radius - 1e-3
            };
            if let Some(door) =
                self.opened.take_if(|door| leg.and_then(|leg| leg.door) != Some(*door) && is_clear(*door))
            {
                stage.use_door(door, false)?;
            }
            let Some(leg) = leg else { return Ok(Going::Arrived) };
            if let Some(door) = leg.door.filter(|&door| stage.guards.world().door(door) == Some(false)) {
                if !def.doors[door].opened_by.player {
                    return Ok(Going::Barred(door));
                }
                self.worked += seconds;
                if self.worked >= def.doors[door].time - 1e-9 {
                    (self.worked, self.opened) = (0.0, Some(door));
                    stage.use_door(door, true)?;
                }
                return Ok(Going::UnderWay);
            }
            let speed = leg.link.map_or(speed, |link| {
                let link = &def.links[link];
                let end = |spot: &sneakpath::Spot| {
                    [spot.at[0], spot.at[1], stage.level.elevation(spot.floor.as_deref()).unwrap_or(0.0)]
                };
                apart(end(&link.from), end(&link.to)) / link.duration
            });
            let (from, left) = (stage.feet, apart(stage.feet, leg.at));
            if left > speed * seconds {
                stage.move_player(
                    [0, 1, 2].map(|i| from[i] + (leg.at[i] - from[i]) * speed * seconds / left),
                )?;
                return Ok(Going::UnderWay);
            }
            stage.move_player(leg.at)?;
            seconds -= if left > 0.0 { left / speed } else { 0.0 };
            self.legs.pop();
        }
    }
}
