//! A game with its own places, areas, rays and mover.

use sneakpath::guards::{Act, GuardEventKind, Guards, Playbook, Stage, Task};
use sneakpath::nav::{GraphDef, NavMap, StepDef};
use sneakpath::*;

use crate::scenes::{STEP, flat};

/// Two rooms of 10 m, with a wall along x = 10 that has a doorway from y = 4 to 6.
struct Rooms;

impl Rooms {
    fn is_open(from: [f64; 3], to: [f64; 3]) -> bool {
        let y = from[1] + (to[1] - from[1]) * (10.0 - from[0]) / (to[0] - from[0]);
        (from[0] < 10.0) == (to[0] < 10.0) || (4.0..=6.0).contains(&y)
    }

    fn areas() -> Areas {
        let room = |name, x| AreaDef::new(name, Shape::Rect([x, 0.0, x + 10.0, 10.0]), [0.0, 3.0]);
        let chokes = vec![ChokeDef::new([0, 1], [[10.0, 4.0], [10.0, 6.0]], [0.0, 2.0])];
        Areas::new(AreasDef::new(vec![room("hall", 0.0), room("store", 10.0)], chokes)).unwrap()
    }

    fn map() -> NavMap {
        let places: Vec<_> =
            (0..200).map(|i| [f64::from(i % 20) + 0.5, f64::from(i / 20) + 0.5, 0.0]).collect();
        let pairs = (0..200).flat_map(|from| (0..from).map(move |to| (from, to)));
        let is_step = |&(a, b): &(usize, usize)| {
            let is_clear = |by| {
                Self::is_open([places[a][0], places[a][1] + by, 0.0], [places[b][0], places[b][1] + by, 0.0])
            };
            flat(places[a], [places[b][0], places[b][1]]) < 1.5 && is_clear(0.3) && is_clear(-0.3)
        };
        let steps = pairs.filter(is_step).map(|(from, to)| StepDef::new(from, to)).collect();
        NavMap::from_graph(&GraphDef::new(places, steps)).unwrap()
    }
}

impl Host for Rooms {
    fn is_clear(&mut self, ray: &Ray) -> bool {
        Self::is_open(ray.from, ray.to)
    }
}

#[derive(Clone, Copy, Debug)]
struct Setup {
    batches: bool,
    has_areas: bool,
    has_own_mover: bool,
}

fn setups() -> impl Iterator<Item = Setup> {
    (0..8).map(|bits| Setup {
        batches: bits & 1 != 0,
        has_areas: bits & 2 != 0,
        has_own_mover: bits & 4 != 0,
    })
}

struct Game {
    setup: Setup,
    guards: Guards,
    guard: ObserverId,
    tasks: Vec<Task>,
}

impl Game {
    fn new(setup: Setup) -> Self {
        let mut world = World::without_level(Profiles::default());
        if setup.has_areas {
            world.set_areas(Rooms::areas());
        }
        world.change_settings(|settings| settings.batch_rays = setup.batches).unwrap();
        let guard = world.add_observer(Observer::new("guard", [3.0, 2.0, 0.0], 180.0)).unwrap();
        let mut guards = Guards::with_map(world, Rooms::map(), Playbook::default());
        guards.set_mover(!setup.has_own_mover);
        Self { setup, guards, guard, tasks: Vec::new() }
    }

    fn at(&self) -> [f64; 3] {
        self.guards.world().posture(self.guard).unwrap().at
    }

    /// It goes by the middle of the doorway, turns at once, and stops 0.3 m short.
    fn move_guard(&mut self) {
        let at = self.at();
        let (to, speed) = match self.guards.intent(self.guard).unwrap().act {
            Act::Go { to, speed, .. } if Rooms::is_open(at, to) => {
                (to, if flat(at, [to[0], to[1]]) > 0.3 { speed } else { 0.0 })
            }
            Act::Go { to, speed, .. } => ([if to[0] > 10.0 { 10.1 } else { 9.9 }, 5.0, 0.0], speed),
            Act::Look { at } | Act::Hold { facing: at, .. } => (at, 0.0),
            _ => return,
        };
        let heading = (to[1] - at[1]).atan2(to[0] - at[0]);
        let next = [at[0] + heading.cos() * speed * STEP, at[1] + heading.sin() * speed * STEP, 0.0];
        self.guards.world_mut().move_observer(self.guard, Posture::new(next, heading.to_degrees())).unwrap();
    }

    #[track_caller]
    fn until(&mut self, seconds: f64, holds: impl Fn(&Self) -> bool) {
        let end = self.guards.world().time() + seconds;
        while !holds(self) {
            assert!(
                self.guards.world().time() < end,
                "{:?}: {}",
                self.setup,
                self.guards.explain(self.guard).unwrap()
            );
            let was = self.at();
            if self.setup.has_own_mover {
                self.move_guard();
            }
            if self.setup.batches {
                self.guards.step(STEP).unwrap();
                for ray in self.guards.world().pending_rays().collect::<Vec<_>>() {
                    self.guards.world_mut().answer_ray(ray.id, Rooms.is_clear(&ray)).unwrap();
                }
            } else {
                self.guards.step_with(STEP, &mut Rooms).unwrap();
            }
            assert!(Rooms::is_open(was, self.at()), "{:?}: through the wall at {was:?}", self.setup);
            for event in self.guards.events() {
                self.tasks.extend(if let GuardEventKind::Task { to, .. } = event.kind {
                    Some(to)
                } else {
                    None
                });
            }
        }
    }

    fn stage(&self) -> Stage {
        self.guards.intent(self.guard).unwrap().stage
    }
}

#[test]
fn a_guard_investigates_a_noise_in_the_next_room_and_comes_back() {
    for mut game in setups().map(Game::new) {
        game.guards.world_mut().make_sound(Sound::new(SoundKind::Impact, [15.0, 2.0, 0.1], 25.0)).unwrap();
        game.until(15.0, |game| flat(game.at(), [15.0, 2.0]) < 1.2);
        game.until(25.0, |game| game.tasks.last() == Some(&Task::Patrol));
        assert_eq!(
            game.tasks,
            [Task::Watch, Task::Investigate, Task::Return, Task::Patrol],
            "{:?}",
            game.setup
        );
        assert!(flat(game.at(), [3.0, 2.0]) <= 0.4 && game.stage() == Stage::Unaware);
    }
}

#[test]
fn a_guard_searches_after_a_shot_and_finds_someone_behind_the_wall() {
    // With no host at hand and no areas, nothing tells a searcher that the wall hides the next room.
    for mut game in setups().filter(|setup| setup.has_areas || !setup.batches).map(Game::new) {
        let world = game.guards.world_mut();
        let player = world.add_target(Target::at([11.0, 0.8, 0.0])).unwrap();
        world.set_stance(player, "crouch").unwrap();
        world.make_sound(Sound::new(SoundKind::Gunfire, [7.0, 2.0, 1.0], 30.0)).unwrap();
        game.until(70.0, |game| game.stage() == Stage::Combat);
        assert!(game.tasks.contains(&Task::Search), "{:?}", game.setup);
        assert!(Rooms::is_open(game.at(), [11.0, 0.8, 0.0]) || game.at()[0] > 9.0, "{:?}", game.setup);

        // The fight carries over into a new game, and ends when the player goes.
        let mut next = Game::new(game.setup);
        next.guards.restore(&game.guards.snapshot()).unwrap();
        assert_eq!(next.stage(), Stage::Combat);
        next.guards.world_mut().remove_target(player).unwrap();
        next.until(120.0, |game| game.tasks.last() == Some(&Task::Patrol));
        assert_eq!(next.stage(), Stage::OnEdge);
    }
}
