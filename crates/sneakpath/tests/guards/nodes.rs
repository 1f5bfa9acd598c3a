//! The nodes that are generated, and a level's corrections to them.

use sneakpath::guards::{Guards, Node, Playbook};
use sneakpath::{Level, LevelDef, NodeKind, World};

use crate::scenes::flat;

/// Two rooms with a door at [10.1, 5], and a crate in the western one. Its last line is the sixth.
const ROOMS: &str =
    "version = 1\nbounds = [0, 0, 20, 10]\nplayer = { start = [1, 1] }\ngoal = { at = [19, 1] }
wall = [{ rect = [10, 0, 10.2, 4.5] }, { rect = [10, 5.5, 10.2, 10] }, { rect = [4, 4, 6, 6] }]
door = [{ name = 'd', rect = [10, 4.5, 10.2, 5.5] }]\n";

fn guards(level: &Level) -> Guards {
    Guards::new(World::new(level).unwrap(), Playbook::default()).unwrap()
}

fn nodes(edits: &str, kind: NodeKind) -> Vec<Node> {
    let guards = guards(&Level::from_toml(&format!("{ROOMS}{edits}")).unwrap());
    (0..2).flat_map(|area| guards.nodes(area)).filter(|node| node.kind == kind).cloned().collect()
}

/// The least distance from a line to the walls that `counts`, worked out from the definition alone.
fn clearance(def: &LevelDef, [a, b]: [[f64; 2]; 2], counts: fn(&sneakpath::WallDef) -> bool) -> f64 {
    let cross =
        |o: [f64; 2], p: [f64; 2], q: [f64; 2]| (p[0] - o[0]) * (q[1] - o[1]) - (p[1] - o[1]) * (q[0] - o[0]);
    let gap = |p: [f64; 2], [c, d]: [[f64; 2]; 2]| {
        let (x, y) = (d[0] - c[0], d[1] - c[1]);
        let share = (((p[0] - c[0]) * x + (p[1] - c[1]) * y) / (x * x + y * y).max(1e-30)).clamp(0.0, 1.0);
        (c[0] + share * x - p[0]).hypot(c[1] + share * y - p[1])
    };
    let mut least = f64::INFINITY;
    for corners in def.walls.iter().filter(|wall| counts(wall)).map(|wall| wall.shape.corners()) {
        let mut is_inside = false;
        for (&c, &d) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            is_inside ^= (c[1] > a[1]) != (d[1] > a[1]) && (cross(c, d, a) > 0.0) == (d[1] > c[1]);
            let crosses = cross(a, b, c) * cross(a, b, d) < 0.0 && cross(c, d, a) * cross(c, d, b) < 0.0;
            let ends = [gap(a, [c, d]), gap(b, [c, d]), gap(c, [a, b]), gap(d, [a, b])];
            least = ends.into_iter().fold(if crosses { 0.0 } else { least }, f64::min);
        }
        least = if is_inside { 0.0 } else { least };
    }
    least
}

#[test]
fn every_post_fits_the_body_and_has_the_sight_that_it_claims() {
    let (mut positions, mut cover) = (0, 0);
    for (seed, mut def) in (0..40).flat_map(|seed| {
        [sneakpath_levelgen::usual(seed), sneakpath_levelgen::wild(seed)].map(|def| (seed, def))
    }) {
        def.guards.clear();
        let level = Level::new(def.clone()).unwrap();
        let guards = guards(&level);
        for nodes in (0..level.areas().areas().len()).map(|area| guards.nodes(area)) {
            for post in nodes.iter().filter(|node| node.kind != NodeKind::Choke) {
                let at = [post.at[0], post.at[1]];
                assert!(clearance(&def, [at; 2], |wall| wall.blocks.movement) > 0.2999, "{seed} {post:?}");
                for node in post.watches.iter().map(|&index| &nodes[index]) {
                    let short = [0, 1].map(|i| node.at[i] + (at[i] - node.at[i]) * 0.021 / flat(node.at, at));
                    assert!(clearance(&def, [at, short], |wall| wall.blocks.sight) > 0.0, "{seed} {post:?}");
                    assert!(node.kind == NodeKind::Choke && flat(node.at, at) >= 1.0, "{seed} {post:?}");
                    *if post.kind == NodeKind::Cover { &mut cover } else { &mut positions } += 1;
                }
            }
        }
    }
    // Each usual level has 12 doorways, with room for at least one position on each side.
    assert!(positions >= 40 * 24 && cover > 100, "{positions} {cover}");
}

#[test]
fn nodes_do_not_depend_on_the_doors_or_on_which_area_is_asked_first() {
    let level = Level::from_toml(ROOMS).unwrap();
    let (first, mut second) = (guards(&level), guards(&level));
    second.lock_door(0, true).unwrap();
    let backwards = [1, 0].map(|area| second.nodes(area));
    assert_eq!([0, 1].map(|area| first.nodes(area)), [backwards[1], backwards[0]]);
    assert!(first.nodes(2).is_empty());
}

#[test]
fn a_door_has_two_positions_on_each_side_and_cover_on_each_side_of_the_crate() {
    let positions = nodes("", NodeKind::Position);
    for [x, y] in [[7.8, 3.07], [7.8, 6.93], [12.4, 3.07], [12.4, 6.93]] {
        assert_eq!(positions.iter().filter(|node| flat(node.at, [x, y]) < 0.01).count(), 1);
    }
    let cover = nodes("", NodeKind::Cover);
    let (useful, other): (Vec<_>, Vec<_>) = cover.iter().partition(|node| !node.watches.is_empty());
    assert_eq!(other.iter().filter(|node| flat(node.at, [5.0, 5.0]) < 2.0).count(), 8);
    let is_alongside =
        |node: &&Node| (4.0..6.0).contains(&node.at[0]) && (1.3..1.5).contains(&(node.at[1] - 5.0).abs());
    assert!(useful.len() == 2 && useful.iter().all(is_alongside), "{useful:?}");
}

#[test]
fn nodes_are_moved_added_and_removed() {
    let moved = nodes("[[node]]\nkind = 'position'\nnear = [8, 3]\nto = [15, 5]", NodeKind::Position);
    assert_eq!([moved.len(), moved.iter().filter(|node| node.at[0] > 10.0).count()], [4, 3]);
    assert!(moved.iter().any(|node| node.edited && node.at == [15.0, 5.0, 0.0] && node.watches == [0]));

    let edits =
        "node = [{ kind = 'cover', near = [6.3, 6.3], remove = true }, { kind = 'Cover', at = [2, 1] }]";
    let cover = nodes(edits, NodeKind::Cover);
    assert_eq!(cover.iter().filter(|node| flat(node.at, [5.0, 5.0]) < 2.0).count(), 8);
    assert!(cover.iter().any(|node| node.at == [2.0, 1.0, 0.0] && node.watches == [0]));

    let unwatched = "[[node]]\nkind = 'choke'\nnear = [9, 5]\nremove = true";
    assert_eq!([NodeKind::Choke, NodeKind::Position].map(|kind| nodes(unwatched, kind).len()), [0, 0]);
    assert_eq!(nodes("[[node]]\nkind = 'choke'\nat = [10.1, 5.3]", NodeKind::Choke).len(), 4);
}

#[test]
fn a_bad_correction_is_an_error_on_its_line() {
    for (keys, line, words) in [
        ("at = [2, 2]", 7, "kind"),
        ("kind = 'covr'\nat = [2, 2]", 8, "cover"),
        ("kind = 'cover'\nat = [6.1, 5]", 9, "such as to [6.32, 5.00]"),
        ("kind = 'cover'\nat = [50, 5]", 9, "no area"),
        ("kind = 'cover'\nat = [nan, 5]", 9, ""),
        ("kind = 'cover'\nat = { at = [2, 2], floor = 'loft' }", 9, "loft"),
        ("kind = 'position'\nat = [3, 5]", 9, "no choke of this area can be seen"),
        ("kind = 'position'\nnear = [2, 1]\nremove = true", 9, "such as that at [7.80, 3.07]"),
        ("kind = 'position'\nnear = [8, 3]\nto = [5, 5]", 10, "does not fit"),
        ("kind = 'position'\nnear = [8, 3]\nat = [8, 2]", 10, "write `to`"),
        ("kind = 'position'\nnear = [8, 3]\nremove = true\nto = [8, 2]", 11, "does not go with"),
        ("kind = 'position'\nnear = [8, 3]", 7, "remove = true"),
        ("kind = 'choke'\nat = [2, 2]", 9, "no choke within 2 m"),
    ] {
        let error = Level::from_toml(&format!("{ROOMS}[[node]]\n{keys}")).unwrap_err();
        let text = format!("{error} {}", error.fix());
        assert!(
            error.position().map(|position| position.0) == Some(line) && text.contains(words),
            "{keys}: {text}"
        );
    }
}
