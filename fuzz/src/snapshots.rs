//! Saved games. An input is what follows the checksum, which is then made to fit, so that the decoder is reached.

use std::cell::RefCell;
use std::collections::HashSet;
use std::hint::black_box;
use std::path::Path;

use sneakpath::guards::{GuardEventKind, Guards, Playbook};
use sneakpath::nav::{Decision, NavMap, NavOptions, Terrain};
use sneakpath::{Difficulty, Level, Sound, SoundKind, Target, World};

use crate::accepted;
use crate::play::{HOUSE, carry_on, question, staffed};

/// The bytes of a snapshot's tag and version, and of those with the checksum.
const NAMED: usize = 12;
const HEAD: usize = 16;

thread_local! {
    /// In the house, and in the house after a patch. Restoring replaces all that an earlier input left.
    static GUARDS: RefCell<[Guards; 2]> = RefCell::new([HOUSE.clone(), patched()].map(|level| fresh(&level)));
    static TERRAIN: Terrain = {
        let map = NavMap::new(&HOUSE, NavOptions::default()).expect("the house has a map");
        Terrain::from_level(&map, &HOUSE).expect("the house has objects")
    };
}

fn patched() -> Level {
    let mut def = HOUSE.def().clone();
    def.walls.truncate(2);
    Level::new(def).expect("it has only lost walls")
}

fn fresh(level: &Level) -> Guards {
    staffed(level, Playbook::default()).expect("the house has guards")
}

/// `body` behind the tag and version of a real snapshot.
fn sealed(real: &[u8], body: &[u8]) -> Vec<u8> {
    [&real[..NAMED], &crc32fast::hash(body).to_le_bytes(), body].concat()
}

/// A world's snapshot, which is then stepped, questioned and changed.
pub fn world(input: &[u8]) {
    let mut world = World::new(&HOUSE).expect("the house makes a world");
    if accepted(world.restore(&sealed(&world.snapshot(), input))).is_none() {
        return;
    }
    for seconds in [0.01, 0.25] {
        question(&mut world);
        world.step(seconds).expect("the step is within the limits");
    }
    black_box(world.change_settings(|settings| settings.difficulty = Difficulty::Hard).is_ok());
    if let (Some(observer), Some(target)) =
        (Vec::from_iter(world.observers()).pop(), Vec::from_iter(world.targets()).pop())
    {
        black_box((world.speak(observer, target, 10.0).is_ok(), world.resume_patrol(observer).is_ok()));
        black_box((world.remove_target(target).is_ok(), world.new_place()));
    }
    world.step(0.1).expect("the step is within the limits");
}

/// The guards' snapshot, which begins with their world's. An odd last byte restores it in the patched house.
pub fn guards(input: &[u8]) {
    let Some((last, input)) = input.split_last() else { return };
    GUARDS.with_borrow_mut(|both| {
        let (guards, mut body) = (&mut both[usize::from(last % 2)], input.to_vec());
        if let Ok((world, rest)) = postcard::take_from_bytes::<&[u8]>(input)
            && world.len() >= HEAD
        {
            let end = input.len() - rest.len();
            body[end - world.len()..end].copy_from_slice(&sealed(world, &world[HEAD..]));
        }
        if accepted(guards.restore(&sealed(&guards.snapshot(), &body))).is_some() {
            carry_on(guards);
        }
    });
}

/// A seeker's snapshot, which then walks on.
pub fn seeker(input: &[u8]) {
    TERRAIN.with(|terrain| {
        let real = terrain.snapshot(&terrain.seeker()).expect("it is of this terrain");
        let Some(mut seeker) = accepted(terrain.restore(&sealed(&real, input))) else { return };
        let mut at = [1.0, 1.0, 0.0];
        for time in 0..40 {
            black_box(terrain.expected_distance(&seeker, at, 100.0, time.into()).is_ok());
            if let Ok(Decision::Step { to, .. }) = terrain.decide(&mut seeker, at, time.into()) {
                at = to.at;
            }
        }
        terrain
            .restore(&terrain.snapshot(&seeker).expect("it is of this terrain"))
            .expect("it was just saved");
    });
}

/// Adds real snapshots to a target's corpus, if it has one. They are made afresh, to keep up with the format.
pub fn sow(target: &str) {
    let corpus = Path::new("corpus").join(target);
    if corpus.is_dir() {
        for (index, (_, input)) in seeds().into_iter().filter(|seed| seed.0 == target).enumerate() {
            std::fs::write(corpus.join(format!("seed-{index}")), input).expect("the corpus is writable");
        }
    }
}

/// Inputs to begin from, each with its target's name: one whenever a game in the house does something new.
fn seeds() -> Vec<(&'static str, Vec<u8>)> {
    let (mut seeds, mut known) = (Vec::new(), HashSet::new());
    // In the open, in the dead end, in the room with two doors, and on the roof. The first game has no player.
    let haunts = [[5.0, 2.0, 0.0], [15.0, 10.0, 0.0], [8.0, 10.0, 0.0], [15.0, 2.0, 3.0]];
    for (game, haunt) in [None].into_iter().chain(haunts.map(Some)).enumerate() {
        let mut guards = fresh(&HOUSE);
        let world = guards.world_mut();
        let player = haunt.map(|at| world.add_target(Target::at(at)).unwrap());
        world.change_settings(|settings| settings.batch_rays = game == 0).unwrap();
        for step in 0..900 {
            let (last, world) = (guards.world().observers().last().unwrap(), guards.world_mut());
            match (step, player.zip(haunt)) {
                (30, _) => world.set_light(0, false).and(world.set_door(0, true, None)).unwrap(),
                (100, None) => {
                    world.make_sound(Sound::new(SoundKind::Impact, [2.0, 9.0, 0.1], 15.0)).unwrap()
                }
                (20 | 60, Some((player, at))) => {
                    world.make_sound(Sound::new(SoundKind::Gunfire, at, 60.0).by(player)).unwrap()
                }
                (400, Some((player, _))) => world.remove_target(player).unwrap(),
                (250, _) => drop(guards.take_down(last).unwrap()),
                _ => {}
            }
            guards.step(0.1).unwrap();
            let news = guards.events().iter().filter_map(|event| match &event.kind {
                GuardEventKind::Task { to, .. } => Some(format!("{to:?}")),
                GuardEventKind::GroupBegan { behaviour, .. } => Some(format!("{behaviour:?}")),
                GuardEventKind::Conversation { turn, .. } => Some(format!("{turn:?}")),
                _ => None,
            });
            if news.filter(|news| known.insert(news.clone())).count() > 0 || step == 99 {
                seeds.push(("world", guards.world().snapshot()[HEAD..].to_vec()));
                seeds.extend([0, 1].map(|last| ("guards", [&guards.snapshot()[HEAD..], &[last]].concat())));
            }
        }
    }
    println!("The seeds hold: {known:?}");
    TERRAIN.with(|terrain| {
        let mut seeker = terrain.seeker();
        for (id, _) in terrain.objects() {
            terrain.decide(&mut seeker, [1.0, 1.0, 0.0], 0.0).unwrap();
            seeds.push(("seeker", terrain.snapshot(&seeker).unwrap()[HEAD..].to_vec()));
            terrain.learn(&mut seeker, id, &[], 1.0).unwrap();
        }
    });
    seeds
}
