//! The GIF.

use std::ops::ControlFlow;

use sneakpath_analysis::Error;
use sneakpath_studio::{Picture, Studio};

use crate::image::Image;
use crate::{FASTEST, FLOOR, GUARD, draw, hall, verdict, with_routes};

const WALKER: &str = r#"
[[guard]]
name = "walker"
speed = 2
view = { angle = 60, range = 5 }
route = [{ at = [4, 14] }, { at = [36, 14] }]
"#;

#[test]
fn guard_and_player_move_in_real_time_and_leave_nothing_behind() {
    let level = hall(WALKER);
    let analysis = with_routes(&level, &[&[[2., 2., 0.], [38., 2., 12.]]]);
    let mut delays = Vec::new();
    Image::play_gif(&draw(&Studio::new(&level, &analysis), Picture::Animation), |image, delay| {
        let time = delays.len() as f64 * 0.08;
        let guard = 4.0 + 2.0 * time;
        assert_eq!(image.width, 840 + 2 * 28);
        assert_eq!(image.at([guard, 14.0]), GUARD, "at {time} s");
        assert_eq!(image.at([2.0 + 3.0 * time, 2.15]), FASTEST, "at {time} s");
        assert!(image.at([guard + 4.0, 13.0])[2].abs_diff(163) <= 2, "at {time} s");
        assert_eq!(image.at([guard - 1.0, 13.0]), FLOOR, "at {time} s");
        delays.push(delay);
    });
    // 12 s is 150 steps of 0.08 s, and the last frame is held.
    assert_eq!(delays, [vec![8; 150], vec![150]].concat());
}

#[test]
fn a_long_route_plays_faster_instead_of_taking_more_frames() {
    let level = hall("");
    let analysis = with_routes(&level, &[&[[2., 2., 0.], [2., 2., 36.], [38., 2., 48.]]]);
    let mut frames = 0;
    Image::play_gif(&draw(&Studio::new(&level, &analysis), Picture::Animation), |_, _| frames += 1);
    // Three times real speed is the least that fits 48 s in 250 steps, and it takes 200.
    assert_eq!(frames, 201);
}

#[test]
fn drawing_stops_when_asked() {
    let level = hall(WALKER);
    let analysis = verdict(&level);
    let studio = Studio::new(&level, &analysis);
    for &picture in Picture::ALL {
        assert_eq!(studio.draw(picture, &|_| ControlFlow::Break(())), Err(Error::Cancelled));
    }
    let midway = studio.draw(Picture::Animation, &|progress| {
        if progress.done > 0.1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(midway, Err(Error::Cancelled));
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let level = hall(WALKER);
    let analysis = with_routes(&level, &[&[[2., 2., 0.], [8., 2., 2.]]]);
    let files = |threads: usize| {
        let studio = Studio::new(&level, &analysis);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Picture::ALL.iter().map(|&picture| draw(&studio, picture)).collect::<Vec<_>>())
    };
    assert!(files(1) == files(3));
}
