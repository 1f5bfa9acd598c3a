//! One palette for every frame, made of the inks and their blends, so that nothing shimmers.

use std::sync::LazyLock;

use crate::paint::canvas::Canvas;
use crate::paint::ink::*;

/// The index that means "as in the frame before". No colour has it.
pub(super) const UNCHANGED: u8 = 255;

pub(super) static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub(crate) struct Palette {
    colours: Vec<Ink>,
    /// The nearest colour for each [`bin`].
    nearest: Vec<u8>,
}

impl Palette {
    fn new() -> Self {
        let zone = ZONE_FILL.over(FLOOR);
        let mut colours = vec![PAPER, FLOOR, WALL, zone, GLASS, OPEN_WALL.over(FLOOR), OPEN_WALL.over(PAPER)];
        let inks = [TEXT, QUIET, GUARD, SEEN, FASTEST, PLAYER, CROWD, GOAL, ZONE, CURTAIN, GLASS_EDGE, BLAME];
        colours.extend(inks);
        // Cones lie on the floor and on each other.
        for (ground, depth) in [(FLOOR, 6), (zone, 3), (GLASS, 2), (PAPER, 1)] {
            colours.extend(
                std::iter::successors(Some(ground), |&under| Some(CONE.over(under))).skip(1).take(depth),
            );
        }
        let flat = colours.len();
        // Smooth edges are blends of an ink and what it lies on.
        let mut blend = |ink: Ink, ground: Ink, steps: u32| {
            colours.extend((1..steps).map(|step| ink.faded(f64::from(step) / f64::from(steps)).over(ground)));
        };
        blend(TEXT, PAPER, 16);
        blend(WALL, FLOOR, 8);
        blend(TEXT, BLAME, 6);
        blend(CONE.over(FLOOR), FLOOR, 4);
        for ink in inks {
            blend(ink, PAPER, 9);
            blend(ink, CONE.over(FLOOR), 5);
            blend(ink, WALL, 3);
        }
        assert!(colours.len() <= usize::from(UNCHANGED), "the inks outgrew a GIF's palette");
        Self::with(colours, flat)
    }

    /// The colours that best serve these frames, for a film with too many blends to list. Each next one is the
    /// colour whose pixels would otherwise be most wrong.
    pub fn of(samples: &[Canvas]) -> Self {
        // Each bin keeps a running vote, so that a flat colour stands for it exactly.
        let mut bins = vec![(0u32, 0u32, PAPER); 1 << 15];
        for &pixel in samples.iter().flat_map(Canvas::pixels) {
            let (count, lead, ink) = &mut bins[bin(pixel)];
            *ink = if *lead == 0 { Ink(pixel) } else { *ink };
            (*count, *lead) = (*count + 1, if ink.0 == pixel { *lead + 1 } else { *lead - 1 });
        }
        let used = bins.into_iter().filter(|bin| bin.0 > 0);
        let mut wanted: Vec<_> = used.map(|(count, _, ink)| (f64::from(count).sqrt(), 1e6, ink)).collect();
        let mut colours = Vec::new();
        while colours.len() < usize::from(UNCHANGED)
            && let Some(&(.., next)) =
                wanted.iter().filter(|want| want.1 > 0.0).max_by(|a, b| (a.0 * a.1).total_cmp(&(b.0 * b.1)))
        {
            colours.push(next);
            for (_, error, ink) in &mut wanted {
                *error = error.min((0..3).map(|i| f64::from(ink.0[i].abs_diff(next.0[i])).powi(2)).sum());
            }
        }
        let flat = colours.len();
        Self::with(colours, flat)
    }

    /// The first `flat` of the colours come out exactly.
    fn with(colours: Vec<Ink>, flat: usize) -> Self {
        let closest = |bin: usize| {
            let centre = [10, 5, 0].map(|shift| (bin >> shift & 31) as i32 * 8 + 4);
            let error = |ink: &Ink| (0..3).map(|i| (i32::from(ink.0[i]) - centre[i]).pow(2)).sum::<i32>();
            (0..).zip(&colours).min_by_key(|(_, ink)| error(ink)).map_or(0, |(index, _)| index)
        };
        let mut nearest: Vec<u8> = (0..1 << 15).map(closest).collect();
        for (index, colour) in colours[..flat].iter().enumerate().rev() {
            nearest[bin(colour.0)] = index as u8;
        }
        Self { colours, nearest }
    }

    pub fn index(&self, pixel: [u8; 4]) -> u8 {
        self.nearest[bin(pixel)]
    }

    /// Red, green and blue for all 256 indices.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.colours.iter().flat_map(|&Ink([r, g, b, _])| [r, g, b]).collect();
        bytes.resize(256 * 3, 0);
        bytes
    }
}

/// The top five bits of each channel.
fn bin([r, g, b, _]: [u8; 4]) -> usize {
    usize::from(r >> 3) << 10 | usize::from(g >> 3) << 5 | usize::from(b >> 3)
}
