//! One guard and one thief with round numbers, and ways to read what happened.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::*;

pub const TICK: f64 = 1.0 / 60.0;
pub const ORIGIN: [f64; 3] = [0.0; 3];
/// In plain view of the guard.
pub const AHEAD: [f64; 3] = [5.0, 0.0, 0.0];
/// Out of every range, and too far to have walked to in one step.
pub const AWAY: [f64; 3] = [-500.0, 0.0, 0.0];

/// The profile `test`: `plain` with `changes`, which may go on to further tables.
///
/// `plain` is suspicious after 0.5 s of full view, convinced after 1 s and certain after 2 s.
pub fn profiles(changes: &str) -> Profiles {
    let text = format!(
        r#"version = 1
        [[profile]]
        name = "plain"
        thresholds = [0.25, 0.5, 1]
        decay = [1, 2, 3, 4]
        calm = [5, 6, 7]
        lose_after = 1.5
        shape = [{{ name = "ahead", cone = [90, 120], range = 10, detect = 2 }}]
        [[profile]]
        name = "test"
        based_on = "plain"
        {changes}"#
    );
    Profiles::from_toml(&text).unwrap_or_else(|error| panic!("{error}"))
}

/// A 60 m square round the origin, with `tables` in it.
pub fn yard(tables: &str) -> Level {
    let head = "version = 1\nbounds = [-30, -30, 30, 30]\n";
    let text = format!("{head}player = {{ start = [-29, -29] }}\ngoal = {{ at = [29, -29] }}\n{tables}");
    Level::from_toml(&text).unwrap_or_else(|error| panic!("{error}"))
}

/// A player whose steps make no sound.
pub fn silent(at: [f64; 3]) -> Target {
    let mut target = Target::at(at);
    target.footing = Some(0.0);
    target
}

/// The place `metres` from the origin on a heading.
pub fn bearing(degrees: f64, metres: f64) -> [f64; 3] {
    [metres * libm::cos(degrees.to_radians()), metres * libm::sin(degrees.to_radians()), 0.0]
}

/// A guard at the origin who faces east, and a silent thief.
pub struct Scene {
    pub world: World,
    pub guard: ObserverId,
    pub thief: TargetId,
}

impl Scene {
    pub fn open(changes: &str, thief: [f64; 3]) -> Self {
        Self::of(World::without_level(profiles(changes)), "test", thief)
    }

    pub fn in_yard(tables: &str, changes: &str, thief: [f64; 3]) -> Self {
        let mut world = World::new(&yard(tables)).unwrap();
        world.set_profiles(profiles(changes)).unwrap();
        Self::of(world, "test", thief)
    }

    pub fn of(mut world: World, profile: &str, thief: [f64; 3]) -> Self {
        let guard = world.add_observer(Observer::new(profile, ORIGIN, 0.0)).unwrap();
        let thief = world.add_target(silent(thief)).unwrap();
        Self { world, guard, thief }
    }

    pub fn run(&mut self, seconds: f64) -> Vec<Event> {
        run(&mut self.world, seconds)
    }

    /// Moves the thief at a steady `velocity`.
    pub fn walk(&mut self, velocity: [f64; 2], seconds: f64) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..(seconds / TICK).round() as usize {
            let [x, y, z] = self.world.target(self.thief).unwrap().at;
            self.put([x + velocity[0] * TICK, y + velocity[1] * TICK, z]);
            events.extend(self.run(TICK));
        }
        events
    }

    pub fn put(&mut self, at: [f64; 3]) {
        self.world.move_target(self.thief, at).unwrap();
    }

    pub fn stand(&mut self, posture: Posture) {
        self.world.move_observer(self.guard, posture).unwrap();
    }

    pub fn stance(&mut self, name: &str) {
        self.world.set_stance(self.thief, name).unwrap();
    }

    pub fn light(&mut self, light: f64) {
        self.world.change_target(self.thief, |thief| thief.light = Some(light)).unwrap();
    }

    pub fn alert(&mut self, alertness: Alertness) {
        self.world.set_alertness(self.guard, alertness).unwrap();
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        self.world.change_settings(change).unwrap();
    }

    pub fn link(&self) -> Option<SenseLink> {
        self.world.link(self.guard, self.thief)
    }

    pub fn meter(&self) -> f64 {
        self.link().map_or(0.0, |link| link.meter)
    }

    pub fn explain(&self) -> Explanation {
        self.world.explain(self.guard, self.thief).unwrap()
    }

    /// What the guard makes of the thief once every body point has had its turn.
    pub fn look(&mut self) -> Explanation {
        self.run(9.0 * TICK);
        self.explain()
    }

    /// How fast the meter then fills, or 0.
    pub fn rate(&mut self) -> f64 {
        if let Reason::Seen { rate } = self.look().reason { rate } else { 0.0 }
    }

    pub fn sees(&mut self) -> bool {
        self.rate() > 0.0
    }

    /// Where a sound seems to come from and how strongly, if anyone hears it.
    pub fn hears(&mut self, sound: Sound) -> Option<([f64; 3], f64)> {
        self.world.make_sound(sound).unwrap();
        self.run(TICK).iter().find_map(|event| match event.kind {
            EventKind::Heard { at, strength, .. } => Some((at, strength)),
            _ => None,
        })
    }
}

/// Steps at 60 Hz.
pub fn run(world: &mut World, seconds: f64) -> Vec<Event> {
    run_at(world, &mut Pace::Hertz(60.0), seconds)
}

/// The lengths of a game's frames.
#[derive(Debug)]
pub enum Pace {
    Hertz(f64),
    Jitter(Pcg64),
}

impl Pace {
    pub fn all() -> [Self; 5] {
        let jitter = Self::Jitter(Pcg64::seed_from_u64(7));
        [Self::Hertz(15.0), Self::Hertz(30.0), Self::Hertz(60.0), Self::Hertz(144.0), jitter]
    }

    pub fn frame(&mut self) -> f64 {
        match self {
            Self::Hertz(rate) => 1.0 / *rate,
            Self::Jitter(rng) => rng.random_range(0.002..0.07),
        }
    }
}

/// Steps until at least `seconds` have passed. Each event must be told by the step that it falls in.
pub fn run_at(world: &mut World, pace: &mut Pace, seconds: f64) -> Vec<Event> {
    let (end, mut events) = (world.time() + seconds, Vec::new());
    while world.time() < end - 1e-9 {
        let start = world.time();
        world.step(pace.frame()).unwrap();
        for event in world.events() {
            assert!((start - 1e-8..=world.time() + 1e-8).contains(&event.time), "{event:?} after {start}");
        }
        events.extend_from_slice(world.events());
    }
    events
}

pub fn levels(events: &[Event]) -> Vec<(f64, Awareness)> {
    let level = |event: &Event| match event.kind {
        EventKind::Awareness { to, .. } => Some((event.time, to)),
        _ => None,
    };
    events.iter().filter_map(level).collect()
}

pub fn alerts(events: &[Event]) -> Vec<(f64, Alertness)> {
    let alert = |event: &Event| match event.kind {
        EventKind::Alertness { to, .. } => Some((event.time, to)),
        _ => None,
    };
    events.iter().filter_map(alert).collect()
}

pub fn contacts(events: &[Event]) -> Vec<(f64, &'static str)> {
    let contact = |event: &Event| match event.kind {
        EventKind::Spotted { .. } => Some((event.time, "spotted")),
        EventKind::Lost { .. } => Some((event.time, "lost")),
        EventKind::Forgotten { .. } => Some((event.time, "forgotten")),
        _ => None,
    };
    events.iter().filter_map(contact).collect()
}

pub fn sounds(events: &[Event]) -> Vec<(f64, SoundKind)> {
    let sound = |event: &Event| match event.kind {
        EventKind::Heard { sound, .. } => Some((event.time, sound)),
        _ => None,
    };
    events.iter().filter_map(sound).collect()
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "found {found}, expected {expected}");
}

#[track_caller]
pub fn assert_timeline<T: PartialEq + std::fmt::Debug>(found: &[(f64, T)], expected: &[(f64, T)]) {
    let same = found.iter().zip(expected).take_while(|(a, b)| (a.0 - b.0).abs() < 1e-6 && a.1 == b.1).count();
    let (found, expected) = (&found[same..], &expected[same..]);
    assert!(
        found.is_empty() && expected.is_empty(),
        "after {same} that agree, found {found:?}\nexpected {expected:?}"
    );
}
