//! Levels of odd shapes, places and names.

use sneakpath::{GuardDef, Level, LevelDef, Shape, Stop, View, WallDef, ZoneDef};
use sneakpath_studio::{Picture, Studio};

use crate::image::Image;
use crate::{WALL, draw, hall, verdict};

/// A level whose goal is a step from the start, so that any size of it is quick to analyse.
fn stroll([x, y]: [f64; 2], [width, height]: [f64; 2]) -> LevelDef {
    let mut def = LevelDef::new([x, y, x + width, y + height], [x + 0.5, y + 0.5], [x + 0.5, y + 1.25]);
    def.horizon = 2.0;
    def
}

#[test]
fn thin_tiny_and_huge_levels_get_pages_of_bounded_size() {
    // The plan's size. It is at least 720 pixels wide with its padding, and at most 2,000 each way.
    let cases = [
        ([1000.0, 2.0], [2000, 4]),
        ([2.0, 1000.0], [720, 2000]),
        ([1.0, 2.0], [720, 900]),
        ([500.0, 500.0], [2000, 2000]),
    ];
    for (size, [width, height]) in cases {
        let level = Level::new(stroll([0.0; 2], size)).unwrap();
        let analysis = verdict(&level);
        let studio = Studio::new(&level, &analysis);
        for &picture in Picture::ALL.iter().filter(|picture| picture.file_name().ends_with(".png")) {
            let image = Image::from_png(&draw(&studio, picture));
            assert_eq!(image.width, width + 56, "{size:?} {picture:?}");
            assert!((height + 56..height + 400).contains(&image.height()), "{size:?} {picture:?}");
        }
        let mut frames = 0;
        Image::play_gif(&draw(&studio, Picture::Animation), |_, _| frames += 1);
        // No animation is shorter than 1 s, which is 13 steps.
        assert_eq!(frames, 14);
    }
}

#[test]
fn a_level_far_from_the_origin_looks_the_same() {
    let plan = |[x, y]: [f64; 2]| {
        let mut def = stroll([x, y], [40.0, 20.0]);
        let corners = [[10.125, 5.0], [30.0, 7.375], [12.0, 15.625]].map(|[dx, dy]| [x + dx, y + dy]);
        def.walls.push(WallDef::new(Shape::Polygon(corners.to_vec())));
        let level = Level::new(def).unwrap();
        let image = Image::from_png(&draw(&Studio::new(&level, &verdict(&level)), Picture::Routes));
        assert_eq!(image.at([15.0, 10.0]), WALL);
        image.pixels[image.plan_top() * image.width..][..500 * image.width].to_vec()
    };
    assert!(plan([0.0, 0.0]) == plan([99_000.0, -99_000.0]));
}

#[test]
fn long_and_odd_names_stay_inside_the_page() {
    let odd = "Éloïse <b>&\n\t\u{1b}[31m 警備員 🕵 e\u{301}".repeat(5);
    let mut def = stroll([0.0; 2], [40.0, 20.0]);
    def.name = odd.clone();
    def.zones.push(ZoneDef::new(&odd, Shape::Rect([0.0, 10.0, 1.0, 11.0])));
    def.guards.push(GuardDef::new(&odd, View::new(90.0, 3.0), vec![Stop::at([39.5, 10.0])]));
    let level = Level::new(def).unwrap();
    let image = Image::from_png(&draw(&Studio::new(&level, &verdict(&level)), Picture::Routes));
    assert_eq!(image.width, 1256);
    assert!((0..image.height()).all(|y| [image.pixel(0, y), image.pixel(1255, y)] == [[255; 3]; 2]));
    let lettered =
        |xs: std::ops::Range<usize>| xs.into_iter().any(|x| image.pixel(x, 36) == [0x1b, 0x1f, 0x24]);
    assert!(lettered(900..1100), "the title runs up to the verdict");
    assert!(!lettered(1120..1256), "and not into it");
}

#[test]
fn a_time_that_makes_no_sense_counts_as_the_nearest_that_does() {
    let level = hall("");
    let analysis = verdict(&level);
    let at = |time: f64| draw(&Studio::new(&level, &analysis).at(time), Picture::HeatAt);
    assert!(at(f64::NAN) == at(0.0) && at(-3.0) == at(0.0));
    assert!(at(f64::INFINITY) == at(7200.0) && at(7200.0) != at(0.0));
}
