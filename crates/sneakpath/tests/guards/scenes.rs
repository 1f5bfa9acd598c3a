//! A small level with the built-in mover, and a record of what its guards did.

use sneakpath::guards::{GuardEvent, GuardEventKind, Guards, Playbook, Stage, Task};
use sneakpath::{Level, ObserverId, Sound, SoundKind, Target, TargetId, World};

pub const STEP: f64 = 1.0 / 30.0;

pub struct Scene {
    pub level: Level,
    pub guards: Guards,
    pub events: Vec<GuardEvent>,
    names: Vec<(String, ObserverId)>,
}

pub fn flat(a: [f64; 3], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// A guard with graded senses who stands at a point, facing a heading.
pub fn post(name: &str, [x, y]: [f64; 2], facing: f64) -> String {
    format!(
        "[[guard]]\nname = '{name}'\nsenses = 'guard'\nfacing = {facing}\nroute = [{{ at = [{x}, {y}] }}]\n"
    )
}

impl Scene {
    /// A level from 0 to 40 m east and 0 to 20 m north, with these keys and tables.
    pub fn new(text: &str) -> Self {
        Self::with_playbook(text, Playbook::default())
    }

    pub fn with_playbook(text: &str, playbook: Playbook) -> Self {
        let head =
            "version = 1\nbounds = [0, 0, 40, 20]\nplayer = { start = [0.5, 0.5] }\ngoal = { at = [1, 1] }";
        Self::of(
            Level::from_toml(&format!("{head}\n{text}")).unwrap_or_else(|error| panic!("{error}")),
            playbook,
        )
    }

    pub fn of(level: Level, playbook: Playbook) -> Self {
        let mut guards = Guards::new(World::new(&level).unwrap(), playbook).unwrap();
        guards.set_mover(true);
        let names = level
            .def()
            .guards
            .iter()
            .map(|guard| guard.name.clone())
            .zip(guards.world().observers())
            .collect();
        Self { level, guards, events: Vec::new(), names }
    }

    pub fn id(&self, name: &str) -> ObserverId {
        self.names.iter().find(|known| known.0 == name).unwrap().1
    }

    pub fn at(&self, name: &str) -> [f64; 3] {
        self.guards.world().posture(self.id(name)).unwrap().at
    }

    pub fn stage(&self, name: &str) -> Stage {
        self.guards.intent(self.id(name)).unwrap().stage
    }

    pub fn task(&self, name: &str) -> Task {
        self.guards.intent(self.id(name)).unwrap().task
    }

    pub fn now(&self) -> f64 {
        self.guards.world().time()
    }

    pub fn player(&mut self, [x, y]: [f64; 2]) -> TargetId {
        self.guards.world_mut().add_target(Target::at([x, y, 0.0])).unwrap()
    }

    pub fn throw(&mut self, [x, y]: [f64; 2], range: f64) {
        self.guards.world_mut().make_sound(Sound::new(SoundKind::Impact, [x, y, 0.1], range)).unwrap();
    }

    /// A failing test shows what was printed here.
    pub fn step(&mut self) {
        self.guards.step(STEP).unwrap();
        for event in self.guards.events() {
            let name = self.names.iter().find(|known| known.1 == event.guard).map_or("?", |known| &known.0);
            let at = self.guards.world().posture(event.guard).map(|posture| posture.at);
            println!("{:6.2} {name} {at:.1?} {:?}", event.time, event.kind);
        }
        self.events.extend_from_slice(self.guards.events());
    }

    pub fn run(&mut self, seconds: f64) {
        (0..(seconds / STEP).round() as usize).for_each(|_| self.step());
    }

    /// Steps until something holds, which it must within `seconds`.
    #[track_caller]
    pub fn until(&mut self, seconds: f64, mut holds: impl FnMut(&Self) -> bool) {
        let end = self.now() + seconds;
        while !holds(self) {
            assert!(self.now() < end, "it did not happen within {seconds} s");
            self.step();
        }
    }

    /// Moves a player in a straight line.
    pub fn walk(&mut self, player: TargetId, to: [f64; 2], speed: f64) {
        let from = self.guards.world().target(player).unwrap().at;
        let steps = (flat(from, to) / speed / STEP).ceil();
        for step in 1..=steps as usize {
            let [x, y] = [0, 1].map(|i| from[i] + (to[i] - from[i]) * step as f64 / steps);
            self.guards.world_mut().move_target(player, [x, y, from[2]]).unwrap();
            self.step();
        }
    }

    pub fn is_settled(&self) -> bool {
        let task = |id| self.guards.intent(id).map(|intent| intent.task);
        self.guards.world().observers().all(|id| task(id) == Some(Task::Patrol))
    }

    pub fn did(&self, name: &str) -> impl Iterator<Item = &GuardEventKind> {
        let id = self.id(name);
        self.events.iter().filter(move |event| event.guard == id).map(|event| &event.kind)
    }

    pub fn stages(&self, name: &str) -> Vec<Stage> {
        self.did(name)
            .filter_map(|kind| if let GuardEventKind::Stage { to, .. } = kind { Some(*to) } else { None })
            .collect()
    }

    pub fn tasks(&self, name: &str) -> Vec<Task> {
        self.did(name)
            .filter_map(|kind| if let GuardEventKind::Task { to, .. } = kind { Some(*to) } else { None })
            .collect()
    }
}

/// What was said.
impl Scene {
    /// Every line so far, with its time and speaker.
    pub fn script(&self) -> Vec<(f64, &str, &str)> {
        let lines = self.events.iter().filter_map(|event| {
            let GuardEventKind::Said { text, .. } = &event.kind else { return None };
            let name = self.names.iter().find(|known| known.1 == event.guard).map_or("?", |known| &known.0);
            Some((event.time, name, text.as_str()))
        });
        lines.collect()
    }

    /// The same, each as `name: text`.
    pub fn lines(&self) -> Vec<String> {
        self.script().iter().map(|(_, name, text)| format!("{name}: {text}")).collect()
    }

    pub fn says(&self, name: &str) -> Option<&str> {
        self.guards.intent(self.id(name))?.say
    }
}

/// A playbook with these tables and none of the built-in lines.
pub fn only(text: &str) -> Playbook {
    Playbook::from_toml(&format!("version = 1\nbuilt_in = []\n{text}"))
        .unwrap_or_else(|error| panic!("{error}"))
}
