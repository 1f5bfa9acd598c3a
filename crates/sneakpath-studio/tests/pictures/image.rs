//! Reads pictures back, and finds the plan in them by its border.

use std::io::Cursor;

use crate::WALL;

#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut buffer).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgb);
        Self { width: info.width as usize, pixels: buffer.as_chunks().0.to_vec() }
    }

    /// Shows `visit` each frame as a viewer would have it, with its delay in hundredths of a second.
    pub fn play_gif(bytes: &[u8], mut visit: impl FnMut(&Self, u16)) {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.check_frame_consistency(true);
        let mut decoder = options.read_info(bytes).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = Self { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let (left, top, across) =
                (usize::from(frame.left), usize::from(frame.top), usize::from(frame.width));
            for (index, &[r, g, b, a]) in frame.buffer.as_chunks().0.iter().enumerate() {
                if a > 0 {
                    screen.pixels[(top + index / across) * width + left + index % across] = [r, g, b];
                }
            }
            visit(&screen, frame.delay);
        }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// The colour at a place in the hall. The plan has margins of 28 pixels, and a border of 2 in them.
    pub fn at(&self, [x, y]: [f64; 2]) -> [u8; 3] {
        let scale = (self.width - 56) as f64 / 40.0;
        self.pixel(28 + (x * scale) as usize, self.plan_top() + ((20.0 - y) * scale) as usize)
    }

    pub fn plan_top(&self) -> usize {
        let border = |&y: &usize| (28..128).all(|x| self.pixel(x, y) == WALL);
        (0..self.height()).find(border).expect("the plan has a border") + 2
    }
}
