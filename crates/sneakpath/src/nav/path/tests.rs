//! Paths on a map that has no corners to search, as on the largest levels.

use std::sync::Arc;

use super::Pathfinder;
use crate::nav::{NavMap, NavOptions};
use crate::world::geometry::plane::{Segment, V};
use crate::{Level, LevelDef, Shape, WallDef};

#[test]
fn a_path_over_the_places_is_straightened_and_touches_no_wall() {
    let mut def = LevelDef::new([0.0, 0.0, 40.0, 40.0], [0.5, 0.5], [0.5, 0.5]);
    for tile in (40..1600_u32).filter(|tile| (tile.wrapping_mul(2_654_435_761) >> 16).is_multiple_of(9)) {
        let [x, y] = [tile % 40, tile / 40].map(f64::from);
        def.walls.push(WallDef::new(Shape::Rect([x, y, x + 1.0, y + 1.0])));
    }
    let level = Level::new(def).unwrap();
    let mut map = NavMap::new(&level, NavOptions::default()).unwrap();
    let graph = Arc::get_mut(&mut map.graph).unwrap();
    (graph.corners, graph.outline) = (None, None);
    let (room, mut finder) = (map.graph.ground.as_ref().unwrap().room(0), Pathfinder::default());
    let (mut found, mut exact) = (0.0, 0.0);
    for &to in map.places().iter().step_by(97) {
        let path = finder.shortest(&map, [0.5, 0.5, 0.0], to).unwrap().unwrap();
        let points: Vec<V> = path.points().iter().map(|point| V::from_slice(&point.at)).collect();
        assert!(points.windows(2).all(|leg| room.passes(&Segment::new(leg[0], leg[1]))));
        assert_eq!(path.points()[points.len() - 1].at, to);
        found += path.length();
        exact += room.shortest_way(points[0], V::from_slice(&to), 0.0).unwrap().length;
    }
    // Steps in eight directions, left as they are, would be over 5% longer on average.
    println!("{found} m for {exact} m");
    assert!((exact..1.04 * exact).contains(&found), "{found} for {exact}");
}
