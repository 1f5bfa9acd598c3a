use super::*;

#[test]
fn a_crate_is_one_wall_of_its_own_height_with_or_without_an_underside() {
    let whole = block([1., 2., 2., 3.5], 0.0, 1.1);
    for mesh in [whole[2..].to_vec(), whole] {
        let solids = made(&[ground(), mesh]);
        let [(1, wall)] = &solids.walls[..] else { panic!("{:?}", solids.walls) };
        assert_eq!((&wall.shape, wall.base, wall.height), (&Shape::Rect([1., 2., 2., 3.5]), 0.0, Some(1.1)));
        assert_eq!(solids.floors, []);
    }
}

#[test]
fn a_turned_box_keeps_its_four_corners() {
    let solids = made(&[ground(), turned(&block([0., 0., 2., 1.], 0.0, 2.0), 30.0)]);
    assert_eq!(solids.walls[0].1.shape.corners(), [[-0.5, 0.866], [0., 0.], [1.732, 1.], [1.232, 1.866]]);
}

#[test]
fn a_room_of_one_mesh_keeps_its_doorway_and_lintel() {
    let sheet = |[a, b]: [[f64; 2]; 2], low| {
        quad([[a[0], a[1], low], [b[0], b[1], low], [b[0], b[1], 3.], [a[0], a[1], 3.]])
    };
    let corners = [[3., 0.6], [3., 3.], [-3., 3.], [-3., -3.], [3., -3.], [3., -0.6]];
    let mut thin: Mesh = corners.windows(2).flat_map(|pair| sheet([pair[0], pair[1]], 0.0)).collect();
    thin.extend(sheet([[3., -0.6], [3., 0.6]], 2.1));
    let sides = [
        [3., 0.6, 3.2, 3.],
        [-3., 3., 3.2, 3.2],
        [-3.2, -3., -3., 3.],
        [-3., -3.2, 3.2, -3.],
        [3., -3., 3.2, -0.6],
    ];
    let mut thick: Mesh = sides.into_iter().flat_map(|side| block(side, 0.0, 3.0)).collect();
    thick.extend(block([3., -0.6, 3.2, 0.6], 2.1, 3.0));
    for (room, degrees) in [(&thin, 0.0), (&thick, 0.0), (&thin, 25.0), (&thick, 25.0)] {
        let solids = made(&[[ground(), turned(room, degrees)].concat()]);
        let leaves = |to| walks(&solids, [0.; 3], [turn(to, degrees)[0], turn(to, degrees)[1], 0.]);
        assert_eq!([[6., 0.], [6., 3.], [-6., 0.], [0., 6.]].map(leaves), [true, false, false, false]);
        assert!(solids.walls.iter().any(|(_, wall)| wall.base == 2.1 && wall.height == Some(0.9)));
        assert!(solids.walls.len() <= 6 && solids.floors.is_empty(), "{:?}", solids.walls);
    }
}

#[test]
fn a_box_that_faces_inwards_is_a_room() {
    let room: Mesh = block([0., 0., 8., 6.], 5.0, 8.0).into_iter().map(|[a, b, c]| [a, c, b]).collect();
    let solids = made(&[room]);
    assert_eq!((solids.ground, solids.floors.len()), (5.0, 0));
    assert!(walks(&solids, [1., 1., 5.], [7., 5., 5.]) && !walks(&solids, [1., 1., 5.], [12., 1., 5.]));
}

#[test]
fn nobody_walks_over_a_pit_or_off_the_edge_but_a_crack_is_crossed() {
    let tiles = [[0., 0., 4., 6.], [6., 0., 10., 6.], [4., 0., 6., 2.], [4., 4., 5.9, 6.]];
    let solids = made(&tiles.map(|tile| block(tile, -1.0, 0.0)));
    assert!(walks(&solids, [1., 1., 0.], [9., 1., 0.]) && walks(&solids, [1., 5., 0.], [9., 5., 0.]));
    assert!(!walks(&solids, [1., 3., 0.], [9., 3., 0.]) && !walks(&solids, [1., 1., 0.], [-5., 1., 0.]));
    assert!(solids.pits.iter().all(|pit| pit.blocks.movement && !pit.blocks.sight));
}

#[test]
fn walls_with_no_floor_stand_on_the_ground() {
    let solids = made(&[block([0., 0., 1., 9.], 1.0, 4.0), block([8., 0., 9., 1.], 1.0, 2.0)]);
    assert_eq!((solids.ground, solids.walls.len(), solids.pits.len()), (1.0, 2, 0));
    assert_eq!(made(&[]).walls, []);
}

#[test]
fn what_a_level_cannot_hold_is_refused() {
    for (mesh, expected) in
        [(block([0., 0., 1e6, 1.], 0., 1.), "origin"), (block([0., 0., 1., 1.], 0., 2e3), "999 m")]
    {
        assert!(solids(&[mesh], &[], 0.3).err().unwrap().message().contains(expected));
    }
}
