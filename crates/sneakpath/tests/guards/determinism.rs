//! The same calls give the same output, and what guards cannot sense makes no difference to it.

use sneakpath::guards::{GuardEventKind, Guards, Stage, Task};
use sneakpath::*;

use crate::scenes::*;
use crate::storms::*;

fn without_free_knowledge() -> Profiles {
    let table = |name| format!("\n[[profile]]\nname = '{name}'\nfree_knowledge = [0, 0, 0, 0]");
    Profiles::from_toml(
        &("version = 1".to_owned() + &["guard", "heavy", "dog", "camera"].map(table).concat()),
    )
    .unwrap()
}

/// The output at each step, and the stages and tasks that were taken up.
#[derive(Default, PartialEq)]
struct Run {
    outputs: Vec<String>,
    parts: Vec<(Stage, Task)>,
}

impl Run {
    fn step(&mut self, guards: &mut Guards, seconds: f64) {
        guards.step(seconds).unwrap();
        self.outputs.push(output(guards));
        let intents = guards.events().iter().filter_map(|event| guards.intent(event.guard));
        self.parts.extend(intents.map(|intent| (intent.stage, intent.task)));
    }
}

/// The player is seen on a roof, backs out of sight of the ground, and creeps off north or south.
fn over_the_roof(profiles: Profiles, north: f64) -> Run {
    let roof = "floor = [{ name = 'roof', elevation = 3, rect = [24, 0, 40, 20] }]
        wall = [{ rect = [24, 0, 40, 20], height = 2.8 }, { rect = [12, 3, 13, 7] },
                { rect = [25, 0, 25.5, 20], floor = 'roof', height = 3, blocks = ['sight'] }]\n";
    let mut scene =
        Scene::new(&[roof, &post("ann", [16.0, 10.0], 0.0), &post("bob", [9.0, 14.0], 180.0)].concat());
    let (guards, mut run) = (&mut scene.guards, Run::default());
    guards.world_mut().set_profiles(profiles).unwrap();
    let player = guards.world_mut().add_target(Target::at([24.2, 10.0, 3.0])).unwrap();
    guards.world_mut().change_target(player, |target| target.footing = Some(0.0)).unwrap();
    for step in 0..3000 {
        let time = f64::from(step) * STEP;
        let [east, along] = [(time - 5.0).clamp(0.0, 1.0) * 2.0, (time - 6.0).clamp(0.0, 8.0) * north];
        guards.world_mut().move_target(player, [24.2 + east, 10.0 + along, 3.0]).unwrap();
        run.step(guards, STEP);
    }
    run
}

#[test]
fn with_free_knowledge_off_the_way_that_a_hidden_player_goes_changes_nothing() {
    let [north, south] = [1.0, -1.0].map(|north| over_the_roof(without_free_knowledge(), north));
    assert!(north == south);
    assert!(
        [(Stage::Combat, Task::Engage), (Stage::Hunting, Task::Search)]
            .iter()
            .all(|part| north.parts.contains(part))
    );
    let [north, south] = [1.0, -1.0].map(|north| over_the_roof(Profiles::default(), north));
    assert!(north != south, "free knowledge is what tells the two apart");
}

/// The player shows itself by the first guard and fires. It then turns invisible, and walks a straight line or
/// stays at that guard's heels, while bottles are thrown.
fn as_a_ghost(level: &Level, velocity: Option<[f64; 2]>) -> Run {
    let (mut guards, mut run) = (guards(level), Run::default());
    guards.world_mut().set_profiles(without_free_knowledge()).unwrap();
    let first = guards.world().observers().next().unwrap();
    let [x, y, z] = guards.world().posture(first).unwrap().at;
    let player = guards.world_mut().add_target(Target::at([x + 0.4, y, z])).unwrap();
    guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [x, y, 1.0], 40.0).by(player)).unwrap();
    (0..30).for_each(|_| run.step(&mut guards, 0.1));
    guards
        .world_mut()
        .change_target(player, |target| (target.exposure, target.footing) = (0.0, Some(0.0)))
        .unwrap();
    // A sighting ends at the next tick, and is of where the player is then.
    run.step(&mut guards, 0.1);
    for step in 0..1200 {
        let (time, heels) = (f64::from(step) * 0.1, guards.world().posture(first).unwrap().at);
        let at = velocity.map_or([heels[0] + 1.0, heels[1], heels[2]], |[east, north]| {
            [x + east * time, y + north * time, z]
        });
        guards.world_mut().move_target(player, at).unwrap();
        if step % 500 == 499 {
            guards.world_mut().make_sound(Sound::new(SoundKind::Impact, [15.0, 15.0, 0.3], 25.0)).unwrap();
        }
        run.step(&mut guards, 0.1);
    }
    run
}

#[test]
fn nor_does_it_in_generated_levels_however_near_or_far_the_player_goes() {
    let all_graded = |mut def: LevelDef| {
        def.guards.iter_mut().filter(|guard| guard.view.is_some()).for_each(|guard| {
            (guard.view, guard.senses) = (None, Some("guard".to_owned()));
        });
        Level::new(def).unwrap()
    };
    let houses = seeds(2).map(|seed| house(seed).def().clone());
    for level in houses.chain([sneakpath_levelgen::scaled(0, 12.0)]).map(all_graded) {
        let [near, far, other] =
            [None, Some([2.0, 1.0]), Some([-0.2, 0.3])].map(|way| as_a_ghost(&level, way));
        assert!(near == far && near == other, "{}", level.def().name);
        assert!(near.parts.contains(&(Stage::Hunting, Task::Search)), "{}", level.def().name);
    }
}

/// The hash is a record, not a worked-out value: it must be the same on every platform, and a change to it
/// is a change to what games' replays do.
#[test]
fn a_storm_is_pinned() {
    let (level, mut hash, mut first) = (house(1), 0xcbf2_9ce4_8422_2325_u64, None);
    let mut guards = guards(&level);
    for step in 0..1000 {
        let seconds = prepare(&mut guards, &level, 1, step);
        guards.step(seconds).unwrap();
        hash = output(&guards)
            .bytes()
            .fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        first = first.or(guards.events().iter().find_map(|event| match event.kind {
            GuardEventKind::Conversation { with, .. } => {
                Some([event.guard, with].map(|id| guards.world().guard_name(id).unwrap().to_owned()))
            }
            _ => None,
        }));
    }
    // These two are the ones who stand together.
    assert!(
        first.as_ref().is_some_and(|pair| pair.iter().all(|name| name == "ann" || name == "bob")),
        "{first:?}"
    );
    assert_eq!(hash, 1_626_173_635_155_949_417);
}
