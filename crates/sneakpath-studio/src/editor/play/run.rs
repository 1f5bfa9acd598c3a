//! One playtest: the player's keys in, and frames out.

use serde::Deserialize;
use serde_json::{Value, json};
use sneakpath::{EventKind, Level};
use sneakpath_analysis::Error;
use sneakpath_analysis::simulate::Playback;
use sneakpath_analysis::simulate::play::{Happening, Live, PlayerAction, Urge, Wish};

use super::frame::Teller;

/// The most steps that one request may ask for.
const MOST_STEPS: f64 = 60.0;
/// No place in a level is further from 0, in metres.
const FARTHEST: f64 = 1e6;

/// The keys that are held for some steps, and what was pressed before the first.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    pub steps: f64,
    pub heading: Option<f64>,
    pub stance: String,
    pub press: Option<Press>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Press {
    Use,
    TakeDown,
    Throw([f64; 2]),
}

impl Input {
    fn check(&self) -> Result<(), sneakpath::Error> {
        let is_lost = |at: [f64; 2]| !at.iter().all(|part| part.abs() <= FARTHEST);
        let (what, fix) = if !(1.0..=MOST_STEPS).contains(&self.steps) || self.steps.fract() != 0.0 {
            ("number of steps", format!("ask for 1 to {MOST_STEPS} whole steps"))
        } else if self.heading.is_some_and(|heading| !(-360.0..=360.0).contains(&heading)) {
            ("heading", "use -360 to 360 degrees".to_owned())
        } else if matches!(self.press, Some(Press::Throw(at)) if is_lost(at)) {
            ("point of the throw", "aim within the level".to_owned())
        } else {
            return Ok(());
        };
        Err(sneakpath::Error::new(format!("the {what} is out of range"), fix))
    }
}

pub(super) struct Run<'a> {
    level: &'a Level,
    pub live: Live<'a>,
    teller: Teller,
    /// The guard who first spotted the player, and when.
    caught: Option<(usize, f64)>,
}

impl<'a> Run<'a> {
    pub fn new(level: &'a Level) -> Result<Self, Error> {
        Ok(Self { level, live: Live::new(level)?, teller: Teller::default(), caught: None })
    }

    /// What holds for the whole run, and its first frame.
    pub fn opening(&mut self) -> Value {
        let top = self.level.def().player.speed;
        let stances = self.live.world().profiles().def().stances.iter();
        let stances: Vec<_> =
            stances.map(|own| json!({ "name": own.name, "speed": own.speed.min(top) })).collect();
        json!({ "rate": Playback::default().rate, "stances": stances, "frame": self.frame(false) })
    }

    /// It stops short at the step in which the player is first caught, and for good once they have won.
    pub fn step(&mut self, input: &Input) -> Result<Value, Error> {
        input.check()?;
        let mut urge = input.press.map(|press| match press {
            Press::Use => Urge::Use,
            Press::TakeDown => Urge::TakeDown,
            Press::Throw(at) => Urge::Throw(at),
        });
        let before = self.caught;
        for _ in 0..input.steps as usize {
            if self.live.has_won() || self.caught != before {
                break;
            }
            self.step_once(&Wish { heading: input.heading, stance: &input.stance, urge: urge.take() })?;
        }
        Ok(json!({ "frame": self.frame(self.caught != before || self.live.has_won()) }))
    }

    fn step_once(&mut self, wish: &Wish) -> Result<(), Error> {
        let gait = |live: &Live| live.world().gait(live.ids().0).unwrap_or_default();
        let strides = gait(&self.live).0;
        for event in self.live.step(wish)? {
            match (&event.what, event.guard) {
                (Happening::Sensed(EventKind::Spotted { .. }), Some(guard)) => {
                    self.caught.get_or_insert((guard, event.time));
                }
                (&Happening::Player(PlayerAction::Door { door, .. }), _) => {
                    let door = &self.level.def().doors[door];
                    let [x, y] = super::frame::middle(&door.shape);
                    self.teller.ring("noise", event.time, [x, y, event.at[2]], door.noise, None);
                }
                (&Happening::Player(PlayerAction::Throw { to }), _) => {
                    self.teller.ring("throw", event.time, event.at, 0.0, Some(to));
                }
                _ => {}
            }
        }
        let (world, (since, range)) = (self.live.world(), gait(&self.live));
        if let Some(player) = world.target(self.live.ids().0).filter(|_| since < strides) {
            self.teller.ring("step", world.time(), player.at, range, None);
        }
        Ok(())
    }

    fn frame(&mut self, is_stop: bool) -> Value {
        let mut frame = self.teller.frame(self.level, &mut self.live, is_stop);
        frame["caught"] = json!(self.caught.map(|(guard, time)| json!({ "guard": guard, "time": time })));
        frame
    }
}
