//! A played scenario, as an animation and as a storyboard.

mod movie;
mod set;
mod storyboard;

use sneakpath::guards::Stage;
use sneakpath_analysis::simulate::play::{Line, Play};

pub use self::movie::draw_play;
pub use self::storyboard::draw_storyboard;
use crate::page::heading::{Badge, Heading};
use crate::paint::area::Point;
use crate::paint::canvas::Canvas;
use crate::paint::ink;
use crate::paint::text::Font;

/// The height of a caption's line, in pixels.
const LINE: f64 = 19.0;

fn heading(play: &Play, detail: &str, width: f64) -> Heading {
    let highest = play.guards.iter().map(|guard| guard.highest).max().unwrap_or(Stage::Unaware);
    let (text, lettering) = match highest {
        Stage::Unaware | Stage::OnEdge => ("Calm", ink::TEXT),
        Stage::Suspicious => ("Suspicion", ink::TEXT),
        Stage::Sure => ("Alarm", ink::TEXT),
        Stage::Hunting => ("Hunt", ink::PAPER),
        _ => ("Combat", ink::PAPER),
    };
    let badge = Badge { text, ground: ink::stage(highest), lettering };
    Heading::titled(&play.name, Some(badge), &play.summary(), detail, width)
}

/// Writes lines of the story down from a corner, each with its time and whose it is.
fn captions<'a>(
    canvas: &mut Canvas,
    play: &Play,
    lines: impl Iterator<Item = &'a Line>,
    [x, y]: Point,
    width: f64,
) {
    for (row, line) in lines.enumerate() {
        let (y, time) = (y + LINE * (row as f64 + 0.5), format!("{:.1}", line.time));
        let (who, ink) =
            line.guard.map_or(("player", ink::FASTEST), |guard| (&play.guards[guard].name, ink::GUARD));
        let who = Font::SMALL.shortened(who, 140.0) + " ";
        let left = 46.0 + Font::SMALL.width(&who);
        Font::SMALL.write(canvas, &time, [x + 38.0 - Font::SMALL.width(&time), y], ink::QUIET);
        Font::SMALL.write(canvas, &who, [x + 46.0, y], ink);
        Font::SMALL.write(canvas, &Font::SMALL.shortened(&line.text, width - left), [x + left, y], ink::TEXT);
    }
}
