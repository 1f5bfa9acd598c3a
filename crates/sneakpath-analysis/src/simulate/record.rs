//! Reads a world after each step, and builds up a [`Simulation`].

use std::collections::BTreeMap;

use sneakpath::{Awareness, EventKind, Level, ObserverId, ProfileDef, Route, Sense, TargetId, Walk, World};

use super::{Glimpse, GuardTrace, Sight, Simulation, SimulationEvent};
use crate::Error;

const SAMPLES: f64 = 1000.0;
const MOST_EVENTS: usize = 1_000_000;
/// Seconds out of sight that do not end a glimpse.
const BLINK: f64 = 0.5;
/// Seconds for which a sight may be what a guard is reacting to.
const RECENT: f64 = 2.0;

pub(super) struct Recorder {
    result: Simulation,
    player: TargetId,
    /// The level's index for each observer.
    guards: BTreeMap<ObserverId, usize>,
    /// For each guard, its latest glimpse's index, and how the player showed at that glimpse's last frame.
    latest: Vec<Option<(usize, Sight)>>,
    /// When the newest sample began to gather frames.
    sample_began: f64,
}

impl Recorder {
    pub fn new(
        level: &Level,
        world: &World,
        player: TargetId,
        route: &Route,
        walk: &Walk,
        rate: f64,
    ) -> Result<Self, Error> {
        let trace = |guard: &sneakpath::GuardDef| {
            let thresholds = match &guard.senses {
                Some(name) => world.profiles().profile(name)?.thresholds,
                None => ProfileDef::new("view").thresholds,
            };
            let name = guard.name.clone();
            Ok(GuardTrace {
                name,
                noticed_at: None,
                peak: 0.0,
                highest: Awareness::Unaware,
                thresholds,
                samples: Vec::new(),
            })
        };
        let result = Simulation {
            noticed_at: None,
            duration: route.duration(),
            rate,
            difficulty: world.settings().difficulty,
            events: Vec::new(),
            glimpses: Vec::new(),
            doors: walk.doors().to_vec(),
            deeds: walk.deeds().to_vec(),
            finished: walk.ends_in_goal() && walk.missed(level).is_none(),
            guards: level.def().guards.iter().map(trace).collect::<Result<_, Error>>()?,
            times: Vec::new(),
            light: Vec::new(),
            warnings: super::faults::hasty_stance(level, route).into_iter().collect(),
        };
        let (guards, latest) = (world.observers().zip(0..).collect(), vec![None; result.guards.len()]);
        Ok(Self { result, player, guards, latest, sample_began: f64::NEG_INFINITY })
    }

    pub fn take(&mut self, world: &World) -> Result<(), Error> {
        self.take_meters(world)?;
        self.take_events(world);
        if self.result.events.len() + self.result.glimpses.len() > MOST_EVENTS {
            let message =
                format!("the run passes the limit of {MOST_EVENTS} events at {:.0} s", world.time());
            return Err(Error::refused(message, "shorten the route or remove guards"));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Simulation {
        // A change that falls on the very end of a step may be a rounding later than one that begins the next.
        self.result.events.sort_by(|a, b| a.time.total_cmp(&b.time));
        self.result.noticed_at =
            self.result.guards.iter().filter_map(|guard| guard.noticed_at).reduce(f64::min);
        self.result
    }

    fn take_meters(&mut self, world: &World) -> Result<(), Error> {
        let Simulation { times, light, guards, glimpses, duration, rate, .. } = &mut self.result;
        let now = world.time().min(*duration);
        if now - self.sample_began >= *duration / SAMPLES {
            self.sample_began = now;
            times.push(now);
            light.push(0.0);
        }
        let sample = times.len() - 1;
        times[sample] = now;
        light[sample] = light[sample].max(world.visibility(self.player).unwrap_or_default().light as f32);
        for (&observer, &guard) in &self.guards {
            let Some(link) = world.link(observer, self.player) else { continue };
            let trace = &mut guards[guard];
            trace.peak = trace.peak.max(link.meter);
            trace.samples.resize(times.len(), (0.0, Awareness::Unaware));
            let (meter, awareness) = &mut trace.samples[sample];
            (*meter, *awareness) = (meter.max(link.meter as f32), link.awareness.max(*awareness));
            if !link.in_sight {
                continue;
            }
            let why = world.explain(observer, self.player)?;
            let shape = why.shape.unwrap_or_else(|| "view".to_owned());
            let sight = Sight { shape, distance: why.distance, visibility: why.visibility };
            let going_on = self.latest[guard]
                .as_ref()
                .map(|latest| latest.0)
                .filter(|&index| now - glimpses[index].to <= BLINK.max(1.01 / *rate));
            let index = going_on.unwrap_or_else(|| {
                glimpses.push(Glimpse { guard, from: now, to: now, sight: sight.clone(), peak: 0.0 });
                glimpses.len() - 1
            });
            (glimpses[index].to, glimpses[index].peak) = (now, glimpses[index].peak.max(link.meter));
            self.latest[guard] = Some((index, sight));
        }
        Ok(())
    }

    fn take_events(&mut self, world: &World) {
        let Simulation { events, guards, glimpses, duration, .. } = &mut self.result;
        for event in world.events() {
            let (guard, time) = (self.guards[&event.observer], event.time.min(*duration));
            let mut sight = None;
            if let EventKind::Awareness { subject, from, to, sense, .. } = event.kind
                && subject == self.player.into()
                && to > from
            {
                guards[guard].noticed_at.get_or_insert(time);
                guards[guard].highest = guards[guard].highest.max(to);
                let by_sight = matches!(sense, Sense::Sight | Sense::FreeKnowledge);
                let latest = self.latest[guard]
                    .as_ref()
                    .filter(|(index, _)| by_sight && time - glimpses[*index].to <= RECENT);
                sight = latest.map(|(_, sight)| sight.clone());
            }
            events.push(SimulationEvent { time, guard, kind: event.kind, sight });
        }
    }
}
