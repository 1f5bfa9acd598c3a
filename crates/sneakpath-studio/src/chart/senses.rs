//! One profile's time to detect, from above and from the side, at one scale.

use rayon::prelude::*;
use sneakpath::{Awareness, Rise};
use sneakpath_analysis::Error;
use sneakpath_analysis::survey::{Detection, Reading, Survey};

use super::*;
use crate::page::heading::Heading;
use crate::paint::ink::Ramp;
use crate::paint::text::number;
use crate::plan::projection::round_step;
use crate::plan::symbols;

const LEFT: f64 = MARGIN + 48.0;
const ACROSS: f64 = WIDTH - MARGIN - LEFT;
/// The most pixels for the view from above, and those for the view from the side.
const HEIGHTS: [f64; 2] = [560.0, 290.0];
/// The seconds at which one colour gives way to the next.
const BANDS: [f64; 7] = [0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0];

/// A map with one reading for each pixel, row by row from the top.
pub(super) struct Panel {
    pub area: Area,
    pub readings: Vec<Reading>,
    /// The pixel of the guard's feet.
    origin: Point,
    /// Pixels a metre.
    scale: f64,
}

/// The bytes of a PNG. It runs on the current rayon pool.
pub fn draw_senses(survey: &Survey) -> Result<Vec<u8>, Error> {
    let (profile, [west, south, east, north]) = (survey.profile(), survey.extent());
    let (span, breadth) = ((east - west).max(4.0) * 1.24, (north.max(-south) * 2.0).max(3.0) * 1.1);
    let scale = (ACROSS / span).min(HEIGHTS[0] / breadth).min(HEIGHTS[1] * 0.6 / profile.eye_height.max(1.0));
    // Most of the spare room goes behind the guard, where the small shapes are named.
    let x = (LEFT + 0.7 * (ACROSS - scale * (east - west)) - scale * west).round();

    let heading = Heading::titled(
        &format!("Sight of \"{}\"", profile.name),
        None,
        &caption(survey),
        &conditions(survey),
        WIDTH,
    );
    let area =
        Area::new([LEFT, heading.height() + 40.0], [ACROSS, (breadth * scale / 2.0).ceil().max(100.0) * 2.0]);
    let above = Panel::new(area, [x, area.centre()[1]], scale, |places| survey.on_the_floor(places))?;
    let area = Area::new([LEFT, area.max[1] + 62.0], [ACROSS, HEIGHTS[1]]);
    let side = Panel::new(area, [x, (area.max[1] - HEIGHTS[1] * 0.27).round()], scale, |places| {
        survey.in_the_air(places)
    })?;

    let mut canvas = Canvas::new([WIDTH as u32, (area.max[1] + 104.0) as u32]);
    heading.draw(&mut canvas);
    above.draw(&mut canvas, "From above", "a player on the same floor");
    symbols::guard(&mut canvas, above.origin, (0.2 * scale).clamp(5.0, 8.0), 0.0);
    side.draw(&mut canvas, "From the side", "any part of the player, in line with the guard");
    let (floor, eye) = (side.origin[1], [x, side.origin[1] - profile.eye_height * scale]);
    canvas.fill_area(Area::new([LEFT, floor - 1.0], [ACROSS, 2.0]), ink::WALL);
    write_before(&mut canvas, Font::SMALL, "floor", [LEFT + ACROSS - 6.0, floor - 11.0], ink::TEXT);
    canvas.stroke(&Figure::line(&[[x, floor], eye]), ink::PAPER, 5.0);
    canvas.stroke(&Figure::line(&[[x, floor], eye]), ink::GUARD, 2.5);
    symbols::guard(&mut canvas, eye, (0.2 * scale).clamp(5.0, 8.0), 0.0);
    shape_names::write(&mut canvas, &above, profile, above.origin, true);
    shape_names::write(&mut canvas, &side, profile, eye, false);
    legend(&mut canvas, profile.rise, area.max[1] + 62.0);
    Ok(canvas.to_png())
}

fn caption(survey: &Survey) -> String {
    let profile = survey.profile();
    let delay =
        number(profile.reaction[0] * profile.time_by_difficulty[survey.conditions().difficulty as usize], 2);
    if profile.rise == Rise::Jump {
        return format!(
            "The level that awareness jumps to, once the player has been in plain view for {delay} s."
        );
    }
    let share = number(100.0 * profile.thresholds[0] / profile.thresholds[2], 0);
    let delay = if delay == "0" { String::new() } else { format!(", plus {delay} s to react") };
    format!("Seconds in plain view that fill the meter. The player is noticed after {share}% of that{delay}.")
}

fn conditions(survey: &Survey) -> String {
    let conditions = survey.conditions();
    format!(
        "Alertness: {}. Difficulty: {}. Stance: {}, at {} m/s. Light: {}%.",
        conditions.alertness.name(),
        conditions.difficulty.name(),
        conditions.stance,
        number(survey.speed(), 2),
        number(conditions.light * 100.0, 1),
    )
}

fn band_ink(band: usize) -> Ink {
    Ramp::warm(&[]).ink(1.0 - 1.1 * band as f64 / BANDS.len() as f64)
}

fn legend(canvas: &mut Canvas, rise: Rise, y: f64) {
    let x = if rise == Rise::Jump {
        let keys: Vec<_> = Awareness::ALL[1..]
            .iter()
            .map(|&level| ink::AWARENESS[level as usize])
            .zip(["Suspicious", "Convinced", "Certain"])
            .collect();
        patches(canvas, &keys, [LEFT, y])
    } else {
        Font::SMALL.write(canvas, "Time to detect", [LEFT, y], ink::TEXT);
        let x = |band: usize| LEFT + 112.0 + 52.0 * band as f64;
        for (band, seconds) in [0.0].into_iter().chain(BANDS).enumerate() {
            canvas.fill_area(Area::new([x(band), y - 7.0], [52.0, 14.0]), band_ink(band));
            write_centred(
                canvas,
                Font::SMALL,
                &format!("{} s", number(seconds, 1)),
                [x(band), y + 20.0],
                ink::QUIET,
            );
        }
        x(BANDS.len() + 1) + 40.0
    };
    patches(
        canvas,
        &[(ink::TOO_FAINT, "In a shape, but too dark or still"), (ink::FLOOR, "Out of view")],
        [x, y],
    );
}

impl Panel {
    fn new(
        area: Area,
        origin: Point,
        scale: f64,
        read: impl Fn(&[[f64; 2]]) -> Result<Vec<Reading>, Error> + Sync,
    ) -> Result<Self, Error> {
        let row = |y: u32| {
            let up = (origin[1] - area.min[1] - f64::from(y) - 0.5) / scale;
            read(
                &(0..ACROSS as u32)
                    .map(|x| [(LEFT + f64::from(x) + 0.5 - origin[0]) / scale, up])
                    .collect::<Vec<_>>(),
            )
        };
        let rows: Vec<_> = (0..area.size()[1] as u32).into_par_iter().map(row).collect::<Result<_, _>>()?;
        Ok(Self { area, readings: rows.concat(), origin, scale })
    }

    pub(super) fn shape(&self, index: usize) -> Option<usize> {
        self.readings.get(index).copied().flatten().map(|(shape, _)| shape)
    }

    fn draw(&self, canvas: &mut Canvas, title: &str, note: &str) {
        let (Area { min, max }, width, stride) = (self.area, ACROSS as usize, canvas.size()[0]);
        Font::STRONG.write(canvas, title, [LEFT, min[1] - 15.0], ink::TEXT);
        Font::SMALL.write(canvas, note, [LEFT + Font::STRONG.width(title) + 12.0, min[1] - 15.0], ink::QUIET);
        let bands: Vec<Ink> = (0..=BANDS.len()).map(band_ink).collect();
        for (index, reading) in self.readings.iter().enumerate() {
            let ink = match reading.map(|(_, detection)| detection) {
                None => ink::FLOOR,
                Some(Detection::TooFaint) => ink::TOO_FAINT,
                // The hair keeps a time that is exactly on an edge, as a camera's is, in one band.
                Some(Detection::After(seconds)) => {
                    bands[BANDS.partition_point(|&edge| edge + 1e-6 < seconds)]
                }
                Some(Detection::JumpsTo(level)) => ink::AWARENESS[level as usize],
                Some(_) => ink::TOO_FAINT,
            };
            let (x, y) = (index % width, index / width);
            let differs = |other: usize| self.shape(other) != self.shape(index);
            let ink = if x > 0 && differs(index - 1) || y > 0 && differs(index - width) {
                ink::TEXT.faded(0.7).over(ink)
            } else {
                ink
            };
            canvas.pixels_mut()[(min[1] as usize + y) * stride + min[0] as usize + x] = ink.0;
        }
        let step = round_step(130.0 / self.scale);
        let marks = |from: f64, to: f64| {
            let pixels = step * self.scale;
            ((from / pixels).ceil() as i32..=(to / pixels).floor() as i32)
                .map(move |mark| f64::from(mark) * step)
        };
        let (rule, words) = (ink::WALL.faded(0.13), |metres: f64| format!("{} m", number(metres, 3)));
        for metres in marks(min[0] - self.origin[0], max[0] - self.origin[0] - 1.0) {
            let x = (self.origin[0] + metres * self.scale).round();
            canvas.fill_area(Area::new([x, min[1]], [1.0, max[1] - min[1]]), rule);
            write_centred(canvas, Font::SMALL, &words(metres), [x, max[1] + 13.0], ink::QUIET);
        }
        for metres in marks(self.origin[1] - max[1] + 1.0, self.origin[1] - min[1]) {
            let y = (self.origin[1] - metres * self.scale).round();
            canvas.fill_area(Area::new([LEFT, y], [ACROSS, 1.0]), rule);
            write_before(canvas, Font::SMALL, &words(metres), [LEFT - 6.0, y], ink::QUIET);
        }
    }
}
