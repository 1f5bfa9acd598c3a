//! The pictures of a run against guards who react.

use std::ops::ControlFlow;

use sneakpath::{Level, Route};
use sneakpath_analysis::simulate::Playback;
use sneakpath_analysis::simulate::play::{Play, Scenario};
use sneakpath_studio::{draw_play, draw_storyboard};

use crate::image::Image;
use crate::{FASTEST, FLOOR, hall};

const UNAWARE: [u8; 3] = [0xd9, 0xdd, 0xe3];
const COMBAT: [u8; 3] = [0xc4, 0x16, 0x1c];

/// The player walks 6 m east in 2 s, and then stands for 0.6 s.
fn play(level: &Level, filmed: bool) -> Play {
    let route = Route::new(vec![[2., 2., 0.], [8., 2., 2.], [8., 2., 2.6]]);
    Scenario::of_route(level, &route)
        .play(&Playback::default(), filmed, &|_| ControlFlow::Continue(()))
        .unwrap()
}

#[test]
fn a_guard_takes_the_colour_of_its_stage_and_a_wall_cuts_its_view() {
    let level = hall(
        "[[wall]]\nrect = [30, 8, 31, 18]
        [[guard]]\nname = 'near'\nview = { angle = 60, range = 5 }\nfacing = 180\nroute = [{ at = [12, 2] }]
        [[guard]]\nname = 'far'\nview = { angle = 60, range = 9 }\nfacing = 180\nroute = [{ at = [35, 13] }]",
    );
    let gif = draw_play(&level, &play(&level, true), &|_| ControlFlow::Continue(())).unwrap();
    let mut near = Vec::new();
    Image::play_gif(&gif, |image, _| {
        let time = near.len() as f64 * 0.2;
        assert_eq!(image.at([2.0 + 3.0 * time.min(2.0), 1.85]), FASTEST, "at {time} s");
        assert_eq!([image.at([35.0, 13.0]), image.at([28.0, 13.0])], [UNAWARE, FLOOR], "at {time} s");
        assert_ne!(image.at([32.0, 13.0]), FLOOR, "at {time} s");
        near.push(image.at([12.0, 2.0]));
    });
    // The player comes into range after 5 m, at 1.67 s.
    assert_eq!((&near[..9], near[9], near.len()), (&[UNAWARE; 9][..], COMBAT, 14));
}

#[test]
fn a_roof_shares_the_grounds_plan_unless_somebody_goes_under_it() {
    let height = |west: u32| {
        let level = hall(&format!(
            "[[floor]]\nname = 'roof'\nelevation = 3\nrect = [{west}, 0, 40, 20]
            [[guard]]\nname = 'owl'\nview = {{ angle = 9, range = 1 }}\nroute = [{{ at = [30, 9], floor = 'roof' }}]"
        ));
        Image::from_png(&draw_storyboard(&level, &play(&level, true)).unwrap()).height()
    };
    // A plan is 270 pixels high, with two margins of 28.
    assert!(height(5) >= height(20) + 326);
}

#[test]
fn a_run_that_was_not_filmed_is_refused() {
    let level = hall("");
    assert!(draw_storyboard(&level, &play(&level, false)).unwrap_err().to_string().contains("filmed"));
}
