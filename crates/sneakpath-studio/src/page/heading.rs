//! The top of a page: the level's name, the verdict, and what the picture shows.

use sneakpath::{Difficulty, Level};
use sneakpath_analysis::{Analysis, Verdict};

use crate::paint::area::Area;
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink::{self, Ink};
use crate::paint::text::{Font, number};
use crate::plan::MARGIN;

/// The middle of the title, the top of the text under it, and that text's line height, in pixels.
const TITLE: f64 = 36.0;
const TEXT: f64 = 58.0;
const LINE: f64 = 22.0;

/// The outcome in a word, at the right of the title.
#[derive(Clone, Copy)]
pub(crate) struct Badge {
    pub text: &'static str,
    pub ground: Ink,
    pub lettering: Ink,
}

pub(crate) struct Heading {
    name: String,
    badge: Option<Badge>,
    lines: Vec<(String, Ink)>,
    width: f64,
}

impl Heading {
    pub fn new(level: &Level, analysis: &Analysis, caption: &str, width: f64) -> Self {
        let (text, ground, lettering) = match analysis.verdict {
            Verdict::Sneakable => ("Sneakable", ink::ZONE, ink::PAPER),
            Verdict::Impossible => ("Impossible", ink::GUARD, ink::PAPER),
            Verdict::Undecided => ("Undecided", ink::BLAME, ink::TEXT),
        };
        Self::titled(
            &level.def().name,
            Some(Badge { text, ground, lettering }),
            caption,
            &finding(analysis),
            width,
        )
    }

    /// `caption` says what the picture shows, and `detail` goes under it in a quieter ink.
    pub fn titled(name: &str, badge: Option<Badge>, caption: &str, detail: &str, width: f64) -> Self {
        let wrap = |text: &str, ink: Ink| {
            Font::BODY.wrapped(text, width - 2.0 * MARGIN, 8).into_iter().map(move |line| (line, ink))
        };
        let lines = wrap(caption, ink::TEXT).chain(wrap(detail, ink::QUIET)).collect();
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Unnamed level").to_owned();
        Self { name, badge, lines, width }
    }

    /// The plan's own margin makes the gap below.
    pub fn height(&self) -> f64 {
        TEXT + LINE * self.lines.len() as f64
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut right = self.width - MARGIN;
        if let Some(Badge { text, ground, lettering }) = self.badge {
            let size = [Font::STRONG.width(text) + 28.0, 28.0];
            right -= size[0];
            canvas.fill(&Figure::pill(Area::new([right, TITLE - 14.0], size)), ground);
            Font::STRONG.write(canvas, text, [right + 14.0, TITLE], lettering);
        }
        let name = Font::TITLE.shortened(&self.name, right - MARGIN - 16.0);
        Font::TITLE.write(canvas, &name, [MARGIN, TITLE], ink::TEXT);
        for (row, (line, ink)) in self.lines.iter().enumerate() {
            Font::BODY.write(canvas, line, [MARGIN, TEXT + LINE * (row as f64 + 0.5)], *ink);
        }
    }
}

/// The verdict's figures or its reason. Either holds only within the horizon, so that is named too.
fn finding(analysis: &Analysis) -> String {
    let mut text = String::new();
    if let Some(fastest) = &analysis.fastest {
        text += &format!("The fastest route found takes {} s", number(fastest.duration(), 1));
        if let Some(bound) = analysis.lower_bound {
            // Rounded down, so that the claim stays true.
            text += &format!("; none can beat {} s", number((bound * 10.0).floor() / 10.0, 1));
        }
        text += ". ";
    }
    if let Some(obstacle) = &analysis.obstacle {
        text += &format!("{}. ", obstacle.text.trim_end().trim_end_matches('.'));
    }
    if analysis.strict {
        text += "No glimpse is allowed. ";
    }
    if analysis.difficulty != Difficulty::Normal {
        text +=
            if analysis.difficulty == Difficulty::Easy { "Difficulty: easy. " } else { "Difficulty: hard. " };
    }
    if analysis.start_time > 0.0 {
        text += &format!("Start time: {} s. ", number(analysis.start_time, 3));
    }
    text + &format!("Horizon: {} s.", number(analysis.horizon, 3))
}
