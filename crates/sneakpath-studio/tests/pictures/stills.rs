//! The five PNGs.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use sneakpath_analysis::{Options, Verdict, analyze};
use sneakpath_studio::{Picture, Studio};

use crate::image::Image;
use crate::{FASTEST, FLOOR, GUARD, WALL, draw, hall, verdict, with_routes};

const NEVER_SEEN: [u8; 3] = [0x6c, 0xc7, 0xb8];
const BLAME: [u8; 3] = [0xf0, 0xe4, 0x42];

/// Looks east for 15 s, then west for 15 s, turning through north or south in an instant. A pillar shades
/// (26, 14), and it never sees further than 8 m.
const CAMERA: &str = r#"
[[wall]]
rect = [23, 13.5, 24, 14.5]
[[guard]]
name = "camera"
turn_speed = 100000
view = { angle = 90, range = 8 }
route = [{ at = [20, 14], wait = 15, look = [0, 180] }]
"#;

const SOUTH: &[[f64; 3]] = &[[2., 2., 0.], [20., 2., 6.], [20., 2., 10.], [38., 2., 16.]];
const NORTH: &[[f64; 3]] = &[[2., 2., 0.], [2., 8., 2.], [38., 8., 14.], [38., 2., 16.]];

fn still(studio: &Studio, picture: Picture) -> Image {
    Image::from_png(&draw(studio, picture))
}

fn overview(rest: &str) -> Image {
    let level = hall(rest);
    still(&Studio::new(&level, &verdict(&level)), Picture::Routes)
}

/// Whether `pixel` has the colour of a `place`, from 0 to 1, along a colour bar.
fn shows(pixel: [u8; 3], gradient: colorous::Gradient, place: f64) -> bool {
    let expected = gradient.eval_continuous(0.2 + 0.7 * place).as_array();
    (0..3).all(|i| pixel[i].abs_diff(expected[i]) <= 5)
}

#[test]
fn north_is_up_and_walls_stop_at_the_bounds() {
    let image = overview("[[wall]]\nrect = [-90000, 15, 10, 90000]");
    assert_eq!(image.width, 40 * 30 + 2 * 28);
    let top = image.plan_top();
    // The wall's corner, (10, 15), is 300 pixels right of the plan's top left corner and 150 below it.
    assert_eq!(image.pixel(28 + 299, top + 149), WALL);
    assert_eq!([image.pixel(28 + 300, top + 149), image.pixel(28 + 299, top + 150)], [FLOOR; 2]);
    assert_eq!([image.pixel(20, top + 50), image.pixel(100, top - 8)], [[255; 3]; 2]);
}

#[test]
fn walls_that_abut_or_overlap_show_no_seam_in_either_winding() {
    let image = overview(
        "[[wall]]\nrect = [10, 10, 12.017, 14]
         [[wall]]\npolygon = [[12.017, 10], [12.017, 14], [15, 14]]
         [[wall]]\npolygon = [[12.017, 10], [15, 10], [15, 14]]
         [[wall]]\npolygon = [[14, 10], [14, 14], [18, 14], [18, 10]]",
    );
    for step in 1..240 {
        assert_eq!(image.at([10.01 + f64::from(step) / 30.0, 12.0]), WALL, "pixel {step}");
    }
}

#[test]
fn glass_is_flat_blue_and_a_curtain_is_striped() {
    let image = overview(
        "[[wall]]\nrect = [5, 10, 8, 13]\nblocks = ['movement']
         [[wall]]\nrect = [15, 10, 18, 13]\nblocks = ['sight']",
    );
    let row =
        |from: f64| (0..12).map(|step| image.at([from + f64::from(step) / 30.0, 11.5])).collect::<Vec<_>>();
    assert_eq!(row(6.01), [[0xbf, 0xe3, 0xf7]; 12]);
    assert_eq!(row(16.01).iter().filter(|&&pixel| pixel == [0xa8, 0x50, 0x8a]).count(), 4);
}

#[test]
fn the_scale_bar_is_five_metres_long() {
    let image = overview("");
    let rows = image.pixels.chunks(image.width).skip(image.plan_top() + 600);
    let runs = rows.flat_map(|row| row.split(|&pixel| pixel != [0x1b, 0x1f, 0x24]));
    assert_eq!(runs.map(<[_]>::len).max(), Some(5 * 30));
}

#[test]
fn a_cone_ends_at_its_range_its_edges_and_a_wall() {
    let image = overview(CAMERA);
    assert_eq!(image.at([20.0, 14.0]), GUARD);
    // Orange at 32% over the floor takes blue from 239 to 163.
    assert!(image.at([26.0, 17.0])[2].abs_diff(163) <= 2);
    for hidden in [[26.0, 14.0], [28.0, 17.0], [22.0, 18.0], [15.0, 14.0]] {
        assert_eq!(image.at(hidden), FLOOR, "{hidden:?}");
    }
}

#[test]
fn the_fastest_route_has_a_ring_where_it_waits() {
    let level = hall("");
    let image = still(&Studio::new(&level, &with_routes(&level, &[SOUTH])), Picture::Routes);
    assert_eq!(image.at([9.5, 2.0]), FASTEST);
    // The ring runs from 7 to 9 pixels out, well beyond the line's own width.
    assert_eq!(image.at([20.01, 2.0 + 7.5 / 30.0]), FASTEST);
    assert_eq!(image.at([9.5, 2.0 + 7.5 / 30.0]), FLOOR);
}

#[test]
fn heat_is_the_share_of_routes() {
    let level = hall("");
    let analysis = with_routes(&level, &[SOUTH, SOUTH, SOUTH, NORTH]);
    let image = still(&Studio::new(&level, &analysis), Picture::Heat);
    assert!(shows(image.at([12.0, 2.0]), colorous::YELLOW_GREEN_BLUE, 0.75f64.sqrt()));
    assert!(shows(image.at([12.0, 8.0]), colorous::YELLOW_GREEN_BLUE, 0.25f64.sqrt()));
    assert_eq!(image.at([12.0, 5.0]), FLOOR);
}

#[test]
fn heat_at_a_time_shows_only_where_routes_are_then() {
    let level = hall("");
    let analysis = with_routes(&level, &[SOUTH, SOUTH, SOUTH, NORTH]);
    let halfway = still(&Studio::new(&level, &analysis), Picture::HeatAt);
    assert!(shows(halfway.at([20.0, 2.0]), colorous::YELLOW_GREEN_BLUE, 0.75f64.sqrt()));
    let early = still(&Studio::new(&level, &analysis).at(4.0), Picture::HeatAt);
    assert!(shows(early.at([14.0, 2.0]), colorous::YELLOW_GREEN_BLUE, 0.75f64.sqrt()));
    assert!(shows(early.at([8.0, 8.0]), colorous::YELLOW_GREEN_BLUE, 0.25f64.sqrt()));
    assert_eq!(early.at([20.0, 2.0]), FLOOR);
}

#[test]
fn safe_spots_tell_never_sometimes_and_now_apart() {
    let level = hall(CAMERA);
    let analysis = verdict(&level);
    let (now, sometimes) = ([0xd5, 0x5e, 0x00], [0xfc, 0xef, 0xc3]);
    for (time, east, west) in [(5.0, now, sometimes), (20.0, sometimes, now)] {
        let image = still(&Studio::new(&level, &analysis).at(time), Picture::SafeSpots);
        assert_eq!([image.at([26.0, 17.0]), image.at([14.0, 17.0])], [east, west]);
        assert_eq!([image.at([26.0, 14.0]), image.at([5.0, 14.0])], [NEVER_SEEN; 2]);
    }
}

#[test]
fn a_spot_faced_half_the_time_is_half_watched() {
    let level = hall(CAMERA);
    let image = still(&Studio::new(&level, &verdict(&level)), Picture::Watched);
    // The guard's body touches the spots next to it all the time, so the ramp ends at 1.
    assert!(shows(image.at([14.0, 14.0]), colorous::YELLOW_ORANGE_RED, 0.5));
    assert_eq!(image.at([26.0, 14.0]), NEVER_SEEN);
}

#[test]
fn the_wall_that_shuts_the_player_out_is_marked() {
    let level = hall("[[wall]]\nrect = [20, 0, 22, 20]\n[[wall]]\nrect = [5, 15, 7, 17]");
    let analysis = verdict(&level);
    assert_eq!(analysis.verdict, Verdict::Impossible);
    let image = still(&Studio::new(&level, &analysis), Picture::Routes);
    assert_eq!([image.at([21.0, 18.0]), image.at([6.0, 16.0])], [BLAME, WALL]);
    let [x, y] = analysis.obstacle.unwrap().at;
    assert_eq!([image.at([x, y]), image.at([x, y + 0.28])], [[0x1b, 0x1f, 0x24], BLAME]);
}

#[test]
fn an_avoided_zone_is_hatched_and_another_is_not() {
    let level =
        hall("[[zone]]\nname = 'a'\nrect = [5, 10, 9, 14]\n[[zone]]\nname = 'b'\nrect = [15, 10, 19, 14]");
    let mut options = Options::default();
    (options.verdict_only, options.avoid) = (true, vec!["a".to_owned()]);
    let image = still(&Studio::new(&level, &analyze(&level, &options).unwrap()), Picture::Routes);
    let dark =
        |from: f64| (0..60).filter(|&step| image.at([from + f64::from(step) / 30.0, 12.0])[1] < 150).count();
    assert!(dark(6.01) >= 6);
    assert_eq!(dark(16.01), 0);
    assert_ne!(image.at([17.0, 12.0]), FLOOR);
}

#[test]
fn the_watched_map_is_worked_out_once() {
    let level = hall(CAMERA);
    let analysis = verdict(&level);
    let studio = Studio::new(&level, &analysis);
    let reports = |picture| {
        let count = AtomicUsize::new(0);
        let counting = studio.draw(picture, &|_| {
            count.fetch_add(1, Ordering::Relaxed);
            ControlFlow::Continue(())
        });
        counting.map(|_| count.into_inner()).unwrap()
    };
    assert!(reports(Picture::SafeSpots) > 1);
    assert_eq!(reports(Picture::Watched), 1);
}

#[test]
fn the_blamed_guard_is_shown_facing_the_obstacle() {
    // It spins too fast to slip past, once a second, and starts facing away from the door.
    let level = hall(
        "[[wall]]\nrect = [20, 4, 21, 20]
         [[guard]]\nname = 'spinner'\nturn_speed = 360\nfacing = 0\nview = { angle = 90, range = 9 }
         route = [{ at = [24, 2], look = [120, 240, 0] }]",
    );
    let mut analysis = verdict(&level);
    assert_eq!(analysis.verdict, Verdict::Impossible);
    // The place is set here, so that the test does not depend on how the analyser picks it.
    let obstacle = analysis.obstacle.as_mut().unwrap();
    (obstacle.at, obstacle.time) = ([17.0, 2.0], None);
    let image = still(&Studio::new(&level, &analysis), Picture::Routes);
    assert!(image.at([20.5, 2.0])[2].abs_diff(163) <= 2, "the view lies to the west");
    assert_eq!(image.at([28.0, 2.0]), FLOOR);
    assert!((0..360).any(|turn| {
        let (sin, cos) = f64::from(turn).to_radians().sin_cos();
        image.at([24.0 + 0.5 * cos, 2.0 + 0.5 * sin]) == BLAME
    }));
}
