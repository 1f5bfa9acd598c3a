//! The guards and the player in one run, and the record of it.

use sneakpath::guards::{self, Act, GuardEventKind, Guards, Playbook, Task};
use sneakpath::{EventKind, Level, ObserverId, Sound, SoundKind, Target, TargetId, World};

use super::frames::Camera;
use super::{GuardOutcome, Happening, Noise, Play, PlayEvent, PlayerAction, raised};
use crate::Error;
use crate::simulate::Playback;

/// The most steps of one guard in a run, where the senses' 60 ticks a second count as steps too.
const MOST_WORK: f64 = 1e8;
const MOST_EVENTS: usize = 200_000;
/// Seconds that a guard takes to aim, and then between its shots.
const AIM: f64 = 1.2;
const RELOAD: f64 = 2.0;

pub(super) struct Stage<'a> {
    pub level: &'a Level,
    pub guards: Guards,
    /// One for each of the level's guards, in rising order.
    pub ids: Vec<ObserverId>,
    pub player: TargetId,
    /// Where the player is, or was on leaving.
    pub feet: [f64; 3],
    pub play: Play,
    pub camera: Camera,
    /// When each guard who has something to shoot at next fires.
    triggers: Vec<Option<f64>>,
}

impl<'a> Stage<'a> {
    pub fn new(
        level: &'a Level,
        playbook: Playbook,
        feet: [f64; 3],
        playback: &Playback,
        filmed: bool,
    ) -> Result<Self, Error> {
        let mut world = World::new(level)?;
        let difficulty = playback.difficulty.unwrap_or(world.settings().difficulty);
        world.change_settings(|settings| settings.difficulty = difficulty)?;
        let (player, ids) = (world.add_target(Target::at(feet))?, world.observers().collect::<Vec<_>>());
        let mut guards = Guards::new(world, playbook)?;
        guards.set_mover(true);
        let outcome = |(def, &id): (&sneakpath::GuardDef, _)| GuardOutcome {
            name: def.name.clone(),
            id,
            noticed_at: None,
            highest: guards::Stage::Unaware,
            last: None,
        };
        let play = Play {
            name: level.def().name.clone(),
            noticed_at: None,
            duration: 0.0,
            rate: playback.rate,
            difficulty,
            events: Vec::new(),
            guards: level.def().guards.iter().zip(&ids).map(outcome).collect(),
            frames: Vec::new(),
            warnings: Vec::new(),
        };
        let (camera, triggers) = (Camera::new(filmed), vec![None; ids.len()]);
        let mut stage = Self { level, guards, ids, player, feet, play, camera, triggers };
        stage.film(false);
        Ok(stage)
    }

    pub fn now(&self) -> f64 {
        self.guards.world().time()
    }

    pub fn did(&mut self, deed: PlayerAction) {
        let event = PlayEvent { time: self.now(), guard: None, at: self.feet, what: Happening::Player(deed) };
        self.play.events.push(event);
    }

    pub fn move_player(&mut self, feet: [f64; 3]) -> Result<(), Error> {
        self.feet = feet;
        Ok(self.guards.world_mut().move_target(self.player, feet)?)
    }

    pub fn use_door(&mut self, door: usize, open: bool) -> Result<(), Error> {
        self.did(PlayerAction::Door { door, open });
        Ok(self.guards.world_mut().set_door(door, open, Some(self.player))?)
    }

    /// Makes a sound over a point on the floor. A shot gives the player away, and may have a point that it is `aimed` at.
    pub fn sound(
        &mut self,
        kind: SoundKind,
        at: [f64; 3],
        range: f64,
        aimed: Option<[f64; 3]>,
    ) -> Result<(), Error> {
        self.camera.noises.push(Noise { time: self.now(), at, range, aimed, is_players: true });
        let sound = match kind {
            SoundKind::Gunfire => Sound::new(kind, raised(at, 1.4), range).by(self.player),
            _ => Sound::new(kind, raised(at, 0.3), range),
        };
        if range > 0.0 {
            self.guards.world_mut().make_sound(sound)?;
        }
        Ok(())
    }

    /// Whether the run may go on until `time`.
    pub fn check_work(&self, time: f64) -> Result<(), Error> {
        if time * (self.play.rate + 60.0) * self.ids.len() as f64 > MOST_WORK {
            let message = format!("a run of {time:.0} s passes the limit of {MOST_WORK} steps of a guard");
            return Err(Error::refused(message, "lower the rate, shorten the run or remove guards"));
        }
        Ok(())
    }

    /// The speed of the player's stance, up to the level's.
    pub fn pace(&self) -> Result<f64, Error> {
        let world = self.guards.world();
        let stance = world.profiles().stance(world.stance(self.player).unwrap_or("walk"))?;
        Ok(stance.speed.min(self.level.def().player.speed))
    }

    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        self.guards.step(seconds)?;
        self.take_events();
        (0..self.ids.len()).try_for_each(|guard| self.shoot(guard))?;
        self.film(false);
        if self.play.events.len() > MOST_EVENTS {
            let message = format!("the run passes the limit of {MOST_EVENTS} events at {:.0} s", self.now());
            return Err(Error::refused(message, "shorten it or remove guards"));
        }
        Ok(())
    }

    pub fn is_calm(&self) -> bool {
        let mut intents = self.ids.iter().filter_map(|&id| self.guards.intent(id));
        intents.all(|intent| intent.task == Task::Patrol && intent.say.is_none())
    }

    pub fn finish(mut self) -> Play {
        self.film(true);
        self.sum_up();
        self.play
    }

    /// Brings the record up to date.
    pub fn sum_up(&mut self) {
        self.play.duration = self.now();
        // The senses date their events within the step.
        self.play.events.sort_by(|a, b| a.time.total_cmp(&b.time));
        self.play.noticed_at = self.play.guards.iter().filter_map(|guard| guard.noticed_at).reduce(f64::min);
        for guard in &mut self.play.guards {
            guard.last = self.guards.intent(guard.id).map(|intent| (intent.stage, intent.task));
        }
    }

    fn take_events(&mut self) {
        let (world, Play { events, guards, .. }) = (self.guards.world(), &mut self.play);
        let sensed = world.events().iter().filter(|event| match event.kind {
            EventKind::Awareness { subject, .. } => subject == self.player.into(),
            EventKind::Spotted { target } => target == self.player,
            // The world ends the sighting of a guard who is taken down, which is not the player getting away.
            EventKind::Lost { target, .. } => {
                target == self.player && world.posture(event.observer).is_some()
            }
            _ => false,
        });
        let sensed = sensed.map(|event| (event.time, event.observer, Happening::Sensed(event.kind)));
        let done = self
            .guards
            .events()
            .iter()
            .map(|event| (event.time, event.guard, Happening::Guard(event.kind.clone())));
        for (time, id, what) in sensed.chain(done) {
            let Ok(guard) = self.ids.binary_search(&id) else { continue };
            let body = || self.camera.bodies.iter().find(|body| body.0 == guard).map(|body| body.1);
            let Some(at) = world.posture(id).map(|posture| posture.at).or_else(body) else { continue };
            match what {
                Happening::Sensed(EventKind::Awareness { from, to, .. }) if to > from => {
                    guards[guard].noticed_at.get_or_insert(time);
                }
                Happening::Guard(GuardEventKind::Stage { to, .. }) => {
                    guards[guard].highest = guards[guard].highest.max(to);
                }
                _ => {}
            }
            events.push(PlayEvent { time, guard: Some(guard), at, what });
        }
    }

    /// A guard fires while it suppresses, or stands in a fight with the player in sight. Dogs and cameras do not.
    fn shoot(&mut self, guard: usize) -> Result<(), Error> {
        let (id, now, def) = (self.ids[guard], self.now(), &self.level.def().guards[guard]);
        let is_armed = def.radius > 0.0 && !matches!(def.senses.as_deref(), Some("dog" | "camera"));
        let seen = self.guards.world().link(id, self.player).filter(|link| link.in_sight).map(|link| link.at);
        let aimed = self.guards.intent(id).filter(|_| is_armed).and_then(|intent| match intent.act {
            Act::Suppress { at } => Some(at),
            Act::Look { .. } | Act::Hold { .. } if intent.stage == guards::Stage::Combat => seen,
            _ => None,
        });
        let due = aimed.map(|_| self.triggers[guard].unwrap_or(now + AIM));
        self.triggers[guard] = due;
        if let Some(posture) = self.guards.world().posture(id).filter(|_| due.is_some_and(|due| now >= due)) {
            // Each keeps its own pace, so that a group does not fire in volleys.
            self.triggers[guard] = Some(now + RELOAD + 0.13 * (guard % 5) as f64);
            self.guards.fire(id)?;
            self.camera.noises.push(Noise {
                time: now,
                at: posture.at,
                range: 0.0,
                aimed,
                is_players: false,
            });
            self.play.events.push(PlayEvent {
                time: now,
                guard: Some(guard),
                at: posture.at,
                what: Happening::Fired,
            });
        }
        Ok(())
    }
}
