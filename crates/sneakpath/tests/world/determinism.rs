//! The same calls give the same events, and so does the same motion at any frame rate.

use sneakpath::*;

use crate::busy;
use crate::scenes::*;

/// An event without the positions in it, which rounding may move by a hair.
fn gist(event: &Event) -> (f64, String) {
    let what = match event.kind {
        EventKind::Awareness { subject, to, sense, .. } => format!("{subject:?} {to:?} {sense:?}"),
        EventKind::Heard { sound, subject, .. } => format!("{sound:?} {subject:?}"),
        EventKind::Lost { target, .. } => format!("lost {target:?}"),
        other => format!("{other:?}"),
    };
    (event.time, format!("{:?} {what}", event.observer))
}

#[test]
fn the_same_motion_gives_the_same_events_at_any_frame_rate() {
    let level = busy::level();
    let timelines = Pace::all().map(|mut pace| {
        let (mut world, mut events) = (World::new(&level).unwrap(), Vec::new());
        let place = |time: f64| [-9.03 + 1.1 * time, -3.47 + 0.13 * time, 0.0];
        let thief = world.add_target(Target::at(place(0.0))).unwrap();
        while world.time() < 40.0 {
            let seconds = pace.frame();
            world.move_target(thief, place(world.time() + seconds)).unwrap();
            world.step(seconds).unwrap();
            events.extend(world.events().iter().filter(|event| event.time < 39.99).map(gist));
        }
        // Two guards' events at one instant may change places.
        events.sort_by(|a, b| a.1.cmp(&b.1));
        events
    });
    assert!(timelines[0].len() > 40);
    timelines[1..].iter().for_each(|timeline| assert_timeline(timeline, &timelines[0]));
}

/// The hash is a record, not a worked-out value: it must be the same on every platform, and a change to it
/// is a change to what games' replays do.
#[test]
fn the_busy_scene_is_pinned() {
    let mut world = busy::world(&busy::level(), Some(6), false);
    let events = busy::play(&mut world, 0..1000);
    // The walkers' circles cross the sentry's view, which is certain of whatever enters it.
    let sentry = world.guard("sentry").unwrap();
    let first = events.iter().find(|event| event.observer == sentry).unwrap();
    assert!(matches!(
        first.kind,
        EventKind::Awareness { from: Awareness::Unaware, to: Awareness::Certain, sense: Sense::Sight, .. }
    ));
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        (events.len(), format!("{events:?}").bytes().fold(0xcbf2_9ce4_8422_2325, fnv)),
        (850, 15_013_886_043_289_625_175)
    );
}
