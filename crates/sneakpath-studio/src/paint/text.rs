//! Lettering, from a font inside the program, so that every machine draws the same words.

use std::sync::LazyLock;

use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::area::Point;
use super::canvas::{Canvas, Figure};
use super::ink::Ink;

static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|bytes| Face::parse(bytes, 0).expect("the embedded font is sound"))
});

/// Bounds the work on a text of marks that have no width.
const MOST_CHARACTERS: usize = 2000;

/// A size in pixels and a weight.
#[derive(Clone, Copy)]
pub(crate) struct Font {
    size: f64,
    bold: bool,
}

impl Font {
    pub const TITLE: Self = Self { size: 24.0, bold: true };
    pub const BODY: Self = Self { size: 15.0, bold: false };
    pub const STRONG: Self = Self { size: 14.0, bold: true };
    pub const SMALL: Self = Self { size: 13.0, bold: false };

    pub fn width(self, text: &str) -> f64 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// The text, or as much of it as fits in `width` with an ellipsis.
    pub fn shortened(self, text: &str, width: f64) -> String {
        let count = if self.width(text) <= width {
            return text.chars().take(MOST_CHARACTERS).collect();
        } else {
            self.fitting(text, width - self.width("…"))
        };
        text.chars().take(count).collect::<String>().trim_end().to_owned() + "…"
    }

    /// The text broken at spaces into at most `most` lines. A word longer than a line is split.
    pub fn wrapped(self, text: &str, width: f64, most: usize) -> Vec<String> {
        let (mut rest, mut lines) = (text.trim(), Vec::new());
        while !rest.is_empty() {
            let end = rest.char_indices().nth(self.fitting(rest, width).max(1));
            let Some((end, next)) = end.filter(|_| lines.len() + 1 < most) else {
                lines.push(self.shortened(rest, width));
                break;
            };
            // A number stays with the unit after it.
            let breaks = |&at: &usize| !rest[..at].ends_with(|last: char| last.is_ascii_digit());
            let spaces = rest[..end + next.len_utf8()].rmatch_indices(' ');
            let end = spaces.map(|(at, _)| at).find(breaks).unwrap_or(end);
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// Writes one line from `x`, with the middle of its capitals at `y`.
    pub fn write(self, canvas: &mut Canvas, text: &str, [x, y]: Point, ink: Ink) {
        let (face, scale) = (self.face(), self.scale() as f32);
        let (mut x, baseline) = (x.round(), (y + self.size * 0.365).round());
        let mut figure = Figure::default();
        for (glyph, advance) in self.glyphs(text) {
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(glyph, &mut pen);
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, x as f32, baseline as f32);
            if let Some(path) = pen.0.finish().and_then(|path| path.transform(place)) {
                figure.0.push_path(&path);
            }
            x += advance;
        }
        canvas.fill(&figure, ink);
    }

    /// How many characters fit in `width`.
    fn fitting(self, text: &str, mut width: f64) -> usize {
        let fits = |&(_, advance): &(GlyphId, f64)| {
            width -= advance;
            width >= 0.0
        };
        self.glyphs(text).take_while(fits).count()
    }

    /// One glyph for each character, with its width. What the font lacks is drawn as a box.
    fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f64)> {
        let (face, scale) = (self.face(), self.scale());
        text.chars().take(MOST_CHARACTERS).map(move |character| {
            let blank = character.is_control() || character.is_whitespace();
            let glyph = face.glyph_index(if blank { ' ' } else { character }).unwrap_or_default();
            (glyph, f64::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale)
        })
    }

    fn face(self) -> &'static Face<'static> {
        &FACES[usize::from(self.bold)]
    }

    fn scale(self) -> f64 {
        self.size / f64::from(self.face().units_per_em())
    }
}

/// A number with at most `decimals` decimals, and no zeros trailing after the point.
pub(crate) fn number(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_word_and_the_width() {
        let text = "the sentry watches the only door ".repeat(6);
        let lines = Font::BODY.wrapped(&text, 200.0, 50);
        assert_eq!(lines.join(" "), text.trim());
        assert!(lines.iter().all(|line| Font::BODY.width(line) <= 200.0));
    }

    #[test]
    fn what_does_not_fit_ends_in_an_ellipsis() {
        let lines = Font::BODY.wrapped(&"é".repeat(5000), 200.0, 3);
        assert_eq!(lines.len(), 3);
        assert!(lines[2].ends_with("é…") && Font::BODY.width(&lines[2]) <= 200.0);
    }

    #[test]
    fn accented_greek_and_cyrillic_letters_have_glyphs() {
        assert!(Font::TITLE.glyphs("éßŁőΩЖ\n").all(|(glyph, _)| glyph != GlyphId(0)));
    }
}
