//! The key moments of a run on one page, each with the ways taken and the lines told since the one before.

use sneakpath::Level;
use sneakpath::guards::Stage;
use sneakpath_analysis::Error;
use sneakpath_analysis::simulate::play::{Line, Play};

use super::set::Set;
use super::{LINE, captions, heading};
use crate::page::legend::{Key, Legend};
use crate::page::scales;
use crate::paint::area::Area;
use crate::paint::canvas::Canvas;
use crate::paint::ink;
use crate::paint::text::Font;
use crate::plan::MARGIN;
use crate::plan::projection::Projection;

/// The room for one plan, in pixels.
const PANEL: [f64; 2] = [540.0, 420.0];
const COLUMNS: usize = 3;
const LINES: usize = 5;
/// A picture is taken this many seconds after its event, when its effect shows, and at least this far from the next.
const AFTER: f64 = 0.3;
const APART: f64 = 1.5;

/// A PNG of up to 12 moments of a run on `level`. It is an error if the run was not filmed.
pub fn draw_storyboard(level: &Level, play: &Play) -> Result<Vec<u8>, Error> {
    let (frames, story) = (play.film()?, play.story(level));
    let mut set = Set::new(level, play, Projection::panel(level.def().bounds, PANEL))?;
    let [across, tall] = set.size();
    let rows = (2100.0 / (tall + LINE * LINES as f64)).clamp(2.0, 4.0) as usize;
    let frame_at = |time: f64| frames.partition_point(|frame| frame.time < time).min(frames.len() - 1);
    let is_busy =
        |time| frames[frame_at(time)].guards.iter().flatten().any(|guard| guard.stage >= Stage::Suspicious);
    let mut shown: Vec<usize> =
        moments(&story, play.duration, rows * COLUMNS, is_busy).into_iter().map(frame_at).collect();
    shown.dedup();

    let (down, columns) = (tall + LINE * LINES as f64, COLUMNS.min(shown.len()));
    let width = (across * columns as f64).max(Projection::LEAST_PAGE);
    let detail = "Under each picture are the main lines of the timeline since the one before.".to_owned()
        + &set.note();
    let mut keys = set.keys(frames);
    keys.insert(Key::Trail);
    let (heading, legend) = (heading(play, &detail, width), Legend::new(&keys, width));
    let scale_row = heading.height() + down * shown.len().div_ceil(columns) as f64 + 14.0;
    let mut canvas = Canvas::new([width as u32, (scale_row + 22.0 + legend.height() + 18.0) as u32]);
    let (mut first, mut told) = (0, 0);
    for (index, &last) in shown.iter().enumerate() {
        let [x, y] = [across * (index % columns) as f64, heading.height() + down * (index / columns) as f64];
        set.light(&frames[last].lights)?;
        set.draw(&mut canvas, &frames[first..=last], [x, y]);
        let time = format!("{:.1} s", frames[last].time);
        let corner = [x + set.view.area.max[0] - Font::STRONG.width(&time), y + MARGIN / 2.0];
        Font::STRONG.write(&mut canvas, &time, corner, ink::TEXT);
        let upto = story.partition_point(|line| line.time <= frames[last].time);
        let mut lines: Vec<&Line> = story[told..upto].iter().rev().collect();
        lines.sort_by_key(|line| std::cmp::Reverse(line.weight));
        lines.truncate(LINES);
        lines.sort_by(|a, b| a.time.total_cmp(&b.time));
        captions(&mut canvas, play, lines.into_iter(), [x + MARGIN, y + tall - 18.0], across - 1.5 * MARGIN);
        (first, told) = (last, upto);
    }
    heading.draw(&mut canvas);
    scales::distance(&mut canvas, &set.view.across(Area::new([0.0; 2], [width, 0.0])), scale_row);
    legend.draw(&mut canvas, scale_row + 22.0);
    Ok(canvas.to_png())
}

/// The end, and then again and again the line that matters most and is furthest from those chosen. In order.
fn moments(story: &[Line], duration: f64, most: usize, is_busy: impl Fn(f64) -> bool) -> Vec<f64> {
    let (mut times, share) = (vec![duration], duration / most as f64);
    // A long search may pass with nothing to tell, and still deserves a picture.
    let lulls = (0..most).map(|part| (share * part as f64, 4)).filter(|lull| is_busy(lull.0));
    let wanted: Vec<(f64, u8)> =
        story.iter().map(|line| (line.time + AFTER, line.weight)).chain(lulls).collect();
    while times.len() < most {
        let worth = |&(time, weight): &(f64, u8)| {
            let gap = times.iter().map(|chosen| (chosen - time).abs()).fold(f64::INFINITY, f64::min);
            (gap >= APART).then(|| (f64::from(weight) * gap.min(2.0 * share).sqrt(), time))
        };
        let Some((_, time)) = wanted.iter().rev().filter_map(worth).max_by(|a, b| a.0.total_cmp(&b.0)) else {
            break;
        };
        times.push(time);
    }
    times.sort_by(f64::total_cmp);
    times
}
