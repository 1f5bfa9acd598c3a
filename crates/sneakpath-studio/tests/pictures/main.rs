//! Decodes the pictures and checks pixels whose colours follow from the level.

mod animation;
mod extremes;
mod image;
mod play;
mod stills;
mod storeys;

use std::ops::ControlFlow;

use sneakpath::{Level, Route};
use sneakpath_analysis::{Analysis, Options, analyze};
use sneakpath_studio::{Picture, Studio};

const FLOOR: [u8; 3] = [0xf4, 0xf3, 0xef];
const WALL: [u8; 3] = [0x4a, 0x51, 0x5c];
const FASTEST: [u8; 3] = [0x00, 0x47, 0x7a];
const GUARD: [u8; 3] = [0x9c, 0x34, 0x00];

/// A hall of 40 m by 20 m, which is drawn at 30 pixels a metre, with whatever `rest` adds.
fn hall(rest: &str) -> Level {
    let top = "version = 1\nbounds = [0, 0, 40, 20]\nplayer = { start = [2, 2] }\ngoal = { at = [38, 2] }\n";
    Level::from_toml(&format!("{top}analysis = {{ horizon = 60 }}\n{rest}")).unwrap()
}

fn verdict(level: &Level) -> Analysis {
    let mut options = Options::default();
    options.verdict_only = true;
    analyze(level, &options).unwrap()
}

/// An analysis with these routes in place of its own. The first is the fastest.
fn with_routes(level: &Level, routes: &[&[[f64; 3]]]) -> Analysis {
    let mut analysis = verdict(level);
    analysis.routes = routes.iter().map(|points| Route::new(points.to_vec())).collect();
    analysis.fastest = analysis.routes.first().cloned();
    analysis
}

fn draw(studio: &Studio, picture: Picture) -> Vec<u8> {
    studio.draw(picture, &|_| ControlFlow::Continue(())).unwrap()
}
