//! One palette for every frame, made of the inks and their blends, so that nothing shimmers.

use std::sync::LazyLock;

use crate::paint::ink::*;

/// The index that means "as in the frame before". No colour has it.
pub(super) const UNCHANGED: u8 = 255;

pub(super) static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub(super) struct Palette {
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

        let closest = |bin: usize| {
            let centre = [10, 5, 0].map(|shift| (bin >> shift & 31) as i32 * 8 + 4);
            let error = |ink: &Ink| (0..3).map(|i| (i32::from(ink.0[i]) - centre[i]).pow(2)).sum::<i32>();
            (0..).zip(&colours).min_by_key(|(_, ink)| error(ink)).map_or(0, |(index, _)| index)
        };
        let mut nearest: Vec<u8> = (0..1 << 15).map(closest).collect();
        // Flat colours cover large areas, so they come out exactly.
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
