//! Writing a GIF in which each frame holds only what changed since the one before.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;

use super::palette::{Palette, UNCHANGED};
use crate::paint::canvas::Canvas;

const IN_MEMORY: &str = "frames fit the film, and writing to memory cannot fail";

/// A whole frame in the palette's colours.
pub(crate) struct Shot {
    indices: Vec<u8>,
    /// In hundredths of a second.
    delay: u16,
}

pub(crate) struct Film {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    last: Option<Shot>,
}

impl Film {
    pub fn new([width, height]: [usize; 2], palette: &Palette) -> Self {
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, height as u16, &palette.bytes()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, width, last: None }
    }

    pub fn add(&mut self, mut shots: Vec<Shot>) {
        let before = |index: usize| index.checked_sub(1).map_or(self.last.as_ref(), |index| shots.get(index));
        let frames: Vec<Frame> =
            shots.par_iter().enumerate().map(|(index, shot)| shot.frame(before(index), self.width)).collect();
        for frame in &frames {
            self.encoder.write_lzw_pre_encoded_frame(frame).expect(IN_MEMORY);
        }
        self.last = shots.pop();
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

impl Shot {
    pub fn new(canvas: &Canvas, palette: &Palette, delay: u16) -> Self {
        Self { indices: canvas.pixels().iter().map(|&pixel| palette.index(pixel)).collect(), delay }
    }

    /// The box of pixels that differ from the shot `before`, compressed.
    fn frame(&self, before: Option<&Self>, width: usize) -> Frame<'static> {
        let (corner, size, pixels) = match before {
            None => ([0; 2], [width, self.indices.len() / width], self.indices.clone()),
            Some(before) => {
                let rows = || self.indices.chunks(width).zip(before.indices.chunks(width));
                let ([left, top], [right, bottom]) = changed(rows());
                let mut pixels = Vec::with_capacity((right - left) * (bottom - top));
                for (new, old) in rows().take(bottom).skip(top) {
                    let pairs = new[left..right].iter().zip(&old[left..right]);
                    pixels.extend(pairs.map(|(&new, &old)| if new == old { UNCHANGED } else { new }));
                }
                ([left, top], [right - left, bottom - top], pixels)
            }
        };
        let mut frame = Frame {
            delay: self.delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: corner[0] as u16,
            top: corner[1] as u16,
            width: size[0] as u16,
            height: size[1] as u16,
            buffer: pixels.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }
}

/// The corners of the box round all differences. A frame cannot be empty, so with none it is one pixel.
fn changed<'a>(rows: impl Iterator<Item = (&'a [u8], &'a [u8])>) -> ([usize; 2], [usize; 2]) {
    let (mut min, mut max) = ([usize::MAX; 2], [0; 2]);
    for (y, (new, old)) in rows.enumerate().filter(|(_, (new, old))| new != old) {
        let differs = || new.iter().zip(old).map(|(new, old)| new != old);
        let (first, last) = (differs().position(|d| d).unwrap_or(0), differs().rposition(|d| d).unwrap_or(0));
        (min, max) = ([min[0].min(first), min[1].min(y)], [max[0].max(last + 1), y + 1]);
    }
    if max == [0; 2] { ([0; 2], [1; 2]) } else { (min, max) }
}
