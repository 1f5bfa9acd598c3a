//! Levels with floors, heights and graded senses.

use crate::image::Image;
use crate::*;

const NEVER_SEEN: [u8; 3] = [0x6c, 0xc7, 0xb8];
const SAFE_CROUCHING: [u8; 3] = [0xc3, 0xb8, 0xe6];
const SEEN: [u8; 3] = [0xd5, 0x5e, 0x00];

const LOFT: &str = r#"
floor = [{ name = "loft", elevation = 3, rect = [20, 10, 40, 20] }]
link = [{ name = "up", kind = "stairs", from = [18, 12], to = { at = [22, 12], floor = "loft" }, duration = 2 }]
"#;
/// Faces east from the middle of the hall's west half.
const SENTRY: &str = "guard = [{ name = 's', senses = 'guard', route = [{ at = [10, 12] }] }]\n";

/// A place on the second plan, which is under the first: 600 pixels and two margins of 28 down.
fn upstairs([x, y]: [f64; 2]) -> [f64; 2] {
    [x, y - 656.0 / 30.0]
}

/// With no search, since the pictures only need its figures.
fn unsearched() -> Analysis {
    verdict(&hall(""))
}

fn safe_spots(rest: &str) -> Image {
    Image::from_png(&draw(&Studio::new(&hall(rest), &unsearched()), Picture::SafeSpots))
}

#[test]
fn each_leg_is_drawn_on_its_own_storey() {
    let mut route = Route::new(vec![[2., 2., 0.], [18., 12., 8.], [22., 12., 10.], [36., 12., 15.]]);
    route.floors = ["ground", "loft", "loft"].map(String::from).to_vec();
    let (level, mut analysis) = (hall(LOFT), unsearched());
    analysis.fastest = Some(route);
    let studio = Studio::new(&level, &analysis).at(12.5);
    let [routes, heat, heat_at] = [Picture::Routes, Picture::Heat, Picture::HeatAt]
        .map(|picture| Image::from_png(&draw(&studio, picture)));

    // The route is here after 12.5 s.
    let place = [29.0, 12.0];
    assert_eq!(routes.at(upstairs(place)), FASTEST);
    assert_eq!([&routes, &heat, &heat_at].map(|image| image.at(place)), [FLOOR; 3]);
    let full = heat.at([10.0, 7.0]);
    assert_ne!(full, FLOOR);
    assert_eq!([heat.at(upstairs(place)), heat_at.at(upstairs(place))], [full; 2]);
    assert_ne!(heat.at(upstairs([10.0, 7.0])), full);
}

#[test]
fn behind_a_low_wall_only_crouching_is_safe() {
    // The line from eyes at 1.65 m over the wall is 1.1 m high at x = 16.5, and a crouch is 1 m.
    let image = safe_spots(&format!("{SENTRY}wall = [{{ rect = [15, 8, 15.4, 16], height = 1.2 }}]"));
    assert_eq!([13.5, 16.5, 4.0].map(|x| image.at([x, 12.0])), [SEEN, SAFE_CROUCHING, NEVER_SEEN]);
}

#[test]
fn far_from_a_guard_it_takes_a_lamp_to_be_seen() {
    let dark = format!("ambient = 0\n{SENTRY}");
    let lit = format!("{dark}light = [{{ name = 'lamp', at = [22, 14], range = 8 }}]");
    assert_eq!([dark, lit].map(|rest| safe_spots(&rest).at([22.0, 12.0])), [NEVER_SEEN, SEEN]);
}

#[test]
fn a_guard_on_a_loft_sees_the_ground_in_front_but_not_under_it() {
    let stop = "{ at = [20.4, 17], floor = 'loft' }";
    let guard = format!("guard = [{{ name = 'g', view = {{ angle = 360, range = 9 }}, route = [{stop}] }}]");
    let image = safe_spots(&format!("{LOFT}{guard}"));
    let places = [[13.0, 17.0], [26.0, 17.0], upstairs([26.0, 17.0]), upstairs([34.0, 17.0])];
    assert_eq!(places.map(|place| image.at(place)), [SEEN, NEVER_SEEN, SEEN, NEVER_SEEN]);
    assert_ne!(image.at(upstairs([5.0, 5.0])), NEVER_SEEN, "there is no floor there");
}

#[test]
fn the_animation_shows_a_graded_view_where_it_is_at_each_moment() {
    // It faces east at first, and has turned to the west within a second.
    let level = hall(&SENTRY.replace("12] }]", "12], wait = 9, look = [180] }], facing = 0"));
    let mut analysis = unsearched();
    analysis.fastest = Some(Route::new(vec![[2.0, 2.0, 0.0], [5.0, 2.0, 1.2]]));
    let mut frames = Vec::new();
    Image::play_gif(&draw(&Studio::new(&level, &analysis), Picture::Animation), |image, _| {
        frames.push([5.0, 15.0].map(|x| image.at([x, 12.0]) != FLOOR));
    });
    assert_eq!([frames[0], frames[frames.len() - 1]], [[false, true], [true, false]]);
}
