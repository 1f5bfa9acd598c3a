//! The objects that may meet a character's needs, and what came of trying them.

use sneakpath::nav::Signal;
use sneakpath_analysis::seek::Seeking;

use super::labels::{self, Label, MOST_NAMED, Rank};
use super::{Plan, symbols};
use crate::page::legend::Key;
use crate::paint::area::Point;
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;
use crate::paint::text::{Font, number};

const RADIUS: f64 = 10.0;

/// `key` is one of the four kinds of object. `turn` is its place among the visits, or empty.
pub(crate) fn marker(canvas: &mut Canvas, [x, y]: Point, key: Key, turn: &str) {
    let (ground, lettering) = match key {
        Key::Met => (ink::ZONE, ink::PAPER),
        Key::Empty => (ink::TEXT, ink::PAPER),
        _ => (ink::PAPER, ink::TEXT),
    };
    let reach = RADIUS * 1.3;
    let outline = match key {
        Key::Attractor => Figure::polygon(&[[x - reach, y], [x, y - reach], [x + reach, y], [x, y + reach]]),
        _ => Figure::circles([[x, y]], RADIUS),
    };
    canvas.stroke(&outline, if ground == ink::PAPER { ink::TEXT } else { ink::PAPER }, 3.0);
    canvas.fill(&outline, ground);
    Font::SMALL.write(canvas, turn, [x - Font::SMALL.width(turn) / 2.0, y], lettering);
}

impl Plan<'_> {
    /// Where the character began, and the objects for its needs, numbered in the order of its visits.
    pub fn objects(&mut self, seeking: &Seeking) {
        let def = self.level.def();
        if self.storey.holds(seeking.from[2]) {
            let at = self.view.point([seeking.from[0], seeking.from[1]]);
            symbols::start(&mut self.canvas, at, 8.0);
            self.labels.keep_off(at, 10.0);
            self.keys.insert(Key::Start);
        }
        for (index, object) in def.objects.iter().enumerate() {
            let felt: Vec<_> = object.meets.iter().filter(|(need, _)| seeking.needs.contains(need)).collect();
            if felt.is_empty() || !self.shows(&object.floor) {
                continue;
            }
            let visit = (1..).zip(&seeking.visits).filter(|(_, visit)| visit.object == index).last();
            let key = match visit {
                _ if object.signal == Signal::Entrances => Key::Attractor,
                None => Key::Untried,
                Some((_, visit)) if visit.met.is_empty() => Key::Empty,
                Some(_) => Key::Met,
            };
            // Where the walk met it, which for an attractor is the entrance that was taken.
            let at = self.view.point(visit.map_or(object.at, |(_, visit)| [visit.at[0], visit.at[1]]));
            marker(&mut self.canvas, at, key, &visit.map_or(String::new(), |(turn, _)| format!("{turn}")));
            self.keys.insert(key);
            self.labels.keep_off(at, RADIUS + 2.0);
            if visit.is_some() || def.objects.len() <= MOST_NAMED {
                let chance = |&(need, chance): &(&String, &f64)| {
                    let need =
                        if seeking.needs.len() > 1 { labels::short(need) + " " } else { String::new() };
                    format!("{need}{}%", number(chance * 100.0, 2))
                };
                let chances: Vec<String> = felt.iter().take(3).map(chance).collect();
                let more = if felt.len() > chances.len() { ", …" } else { "" };
                let text = format!("{} · {}{more}", labels::short(&object.name), chances.join(", "));
                self.labels.add(Label::new(Rank::Guard, text, ink::TEXT, at, RADIUS + 3.0));
            }
        }
    }
}
