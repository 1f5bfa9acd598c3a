//! Explanations and debug lines.

use sneakpath::*;

use crate::scenes::*;

#[test]
fn each_reason_is_given_and_worded() {
    let same: fn(&mut Scene) = |_| {};
    let wall = Reason::Blocked { clear: 0, needed: 2, by: Some(Obstruction::Wall(0)) };
    for (at, change, reason, words) in [
        (AHEAD, same, Reason::Seen { rate: 0.5 }, "seen in \"ahead\" at 5.0 m, with a stimulus of 1.00"),
        ([12.0, 0.0, 0.0], same, Reason::TooFar, "not seen: too far, at 12.0 m"),
        ([-3.0, 4.0, 0.0], same, Reason::OutOfView, "not seen: in no shape, at 5.0 m"),
        ([5.0, 3.0, 0.0], same, wall, "not seen: 0 of the 2 points needed are clear, behind wall 1"),
        (
            AHEAD,
            |scene| scene.light(0.01),
            Reason::TooFaint,
            "not seen: too faint for \"ahead\", with light 0.01, motion 0.00 and exposure 1.00",
        ),
        (
            AHEAD,
            |scene| scene.world.set_relation(1, 0, false),
            Reason::Ignored,
            "not seen: its team is ignored",
        ),
        (
            AHEAD,
            |scene| scene.set(|settings| settings.batch_rays = true),
            Reason::Waiting,
            "not seen yet: waiting for its first look",
        ),
        (
            AHEAD,
            |scene| scene.set(|settings| settings.fairness.seen_first = true),
            Reason::Spared(Mercy::NotSeenYet),
            "not seen: the player has not seen this guard yet",
        ),
    ] {
        let mut scene = Scene::in_yard("wall = [{ rect = [3, 1, 4, 5] }]", "", at);
        change(&mut scene);
        let found = scene.look();
        assert_eq!((found.reason, found.to_string().as_str()), (reason, words));
        assert_eq!(found.link, scene.link());
        assert_eq!(found.link.is_some(), matches!(reason, Reason::Seen { .. }));
    }
}

#[test]
fn a_new_target_waits_for_the_next_tick() {
    let mut scene = Scene::open("", AWAY);
    for _ in 0..30 {
        scene.thief = scene.world.add_target(silent([-5.0, 0.0, 0.0])).unwrap();
        assert_eq!(scene.explain().reason, Reason::Waiting);
        scene.run(TICK);
        assert_eq!(scene.explain().reason, Reason::OutOfView);
    }
}

#[test]
fn the_rate_explained_is_the_rate_of_the_meter_at_every_tick() {
    let shape = "shape = [{ cone = [90, 90], range = 10, detect = [10, 30], motion = 0.5 }]";
    let mut scene = Scene::in_yard("wall = [{ rect = [3, 1, 4, 2] }]", shape, [6.0, -8.0, 0.0]);
    let mut seen = 0;
    for _ in 0..480 {
        let (before, reason) = (scene.meter(), scene.explain().reason);
        scene.walk([0.0, 2.0], TICK);
        if let Reason::Seen { rate } = reason {
            assert_near(scene.meter(), before + rate * TICK);
            seen += 1;
        } else {
            assert!(scene.meter() <= before + 1e-9);
        }
    }
    // 12 m of the walk are in the cone, and the wall hides the 2.5 m from y = 1.5 to 4.
    assert!((275..=300).contains(&seen), "{seen}");
}

fn lines(scene: &Scene, kind: DebugKind) -> Vec<DebugLine> {
    let mut lines = Vec::new();
    scene.world.debug_lines(|line| lines.extend((line.kind == kind).then_some(line)));
    lines
}

#[test]
fn debug_lines_outline_the_shapes_in_force() {
    let shapes = "flashlight = true\nshape = [{ cone = [90, 60], range = 10, detect = 2 },
        { coffin = { widths = [2, 10, 4], widest_at = 8, above = 1, below = 3 }, range = 20, detect = 2, alertness = ['combat'] }]";
    let mut scene = Scene::open(shapes, AWAY);
    scene.stand(Posture::new([1.0, 2.0, 0.0], 90.0));
    let reaches = |lines: &[DebugLine], end: [f64; 3]| {
        lines.iter().any(|line| (0..3).all(|i| (line.to[i] - end[i]).abs() < 1e-9))
    };
    let (cone, side) = (lines(&scene, DebugKind::Shape(0)), 50f64.sqrt());
    for end in [[1.0, 12.0, 1.65], [1.0 - side, 2.0 + side, 1.65], [1.0, 2.0 + 75f64.sqrt(), 6.65]] {
        assert!(reaches(&cone, end), "{end:?}");
    }
    assert_eq!((lines(&scene, DebugKind::Shape(1)), lines(&scene, DebugKind::Flashlight)), (vec![], vec![]));

    scene.alert(Alertness::Combat);
    let coffin = lines(&scene, DebugKind::Shape(1));
    assert!(
        coffin.len() == 18 && reaches(&coffin, [6.0, 10.0, 2.65]) && reaches(&coffin, [-1.0, 22.0, -1.35])
    );
    assert!(reaches(&lines(&scene, DebugKind::Flashlight), [1.0, 14.0, 1.65]));
}

#[test]
fn debug_lines_show_rays_and_links() {
    // The head, chest and shoulders are over the wall, and the hips and knees behind it.
    let mut scene = Scene::in_yard("wall = [{ rect = [4.4, -2, 4.6, 2], height = 1.1 }]", "", AHEAD);
    scene.run(0.6);
    let heights = |kind| lines(&scene, kind).iter().map(|line| line.to[2]).collect::<Vec<_>>();
    assert_eq!(heights(DebugKind::ClearRay), [1.65, 1.3, 1.42, 1.42]);
    assert_eq!(heights(DebugKind::BlockedRay), [0.95, 0.95, 0.5, 0.5]);
    let links = lines(&scene, DebugKind::Link(Awareness::Suspicious));
    assert_eq!(links.iter().map(|line| (line.observer, line.to)).collect::<Vec<_>>(), [(scene.guard, AHEAD)]);
}
