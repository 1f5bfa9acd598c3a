//! An opaque picture, and the few ways of drawing on it.

use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pattern, Pixmap, Shader,
    SpreadMode, Stroke, StrokeDash, Transform,
};

use super::area::{Area, Point, signed_area};
use super::ink::{self, Ink};

/// Shapes that are painted in one go, so that no seam or darker patch shows where they meet.
#[derive(Clone, Default)]
pub(crate) struct Figure(pub(super) PathBuilder);

impl Figure {
    pub fn polygon(corners: &[Point]) -> Self {
        let mut figure = Self::default();
        figure.add_polygon(corners);
        figure
    }

    pub fn line(points: &[Point]) -> Self {
        let mut figure = Self::default();
        figure.add_line(points.iter());
        figure
    }

    pub fn circles(centres: impl IntoIterator<Item = Point>, radius: f64) -> Self {
        let mut figure = Self::default();
        centres.into_iter().for_each(|[x, y]| figure.0.push_circle(x as f32, y as f32, radius as f32));
        figure
    }

    /// A box whose ends are half circles.
    pub fn pill(area: Area) -> Self {
        let radius = area.size()[1] / 2.0;
        let (left, right) = (area.min[0] + radius, area.max[0] - radius);
        let half = |x: f64, sign: f64| {
            (0..=12).map(move |i| {
                let (sin, cos) = (f64::from(i) * 15.0).to_radians().sin_cos();
                [x + sign * radius * sin, area.centre()[1] - sign * radius * cos]
            })
        };
        Self::polygon(&half(right, 1.0).chain(half(left, -1.0)).collect::<Vec<_>>())
    }

    pub fn add_polygon(&mut self, corners: &[Point]) {
        // With one winding for all, overlaps add up and never cancel.
        if signed_area(corners) < 0.0 {
            self.add_line(corners.iter().rev());
        } else {
            self.add_line(corners.iter());
        }
        self.0.close();
    }

    pub fn add_line<'a>(&mut self, points: impl Iterator<Item = &'a Point>) {
        for (index, &[x, y]) in points.enumerate() {
            if index == 0 { self.0.move_to(x as f32, y as f32) } else { self.0.line_to(x as f32, y as f32) }
        }
    }

    fn path(&self) -> Option<Path> {
        self.0.clone().finish()
    }
}

/// Which way hatching leans.
#[derive(Clone, Copy)]
pub(crate) enum Hatch {
    Rising,
    Crossed,
    Dotted,
}

#[derive(Clone)]
pub(crate) struct Canvas(Pixmap);

impl Canvas {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let mut pixmap = Pixmap::new(width, height).expect("a page has margins, and its size is capped");
        pixmap.fill(colour(ink::PAPER));
        Self(pixmap)
    }

    pub fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// Row by row from the top.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.0.data().as_chunks().0
    }

    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.0.data_mut().as_chunks_mut().0
    }

    /// How much is drawn in an area: the number of its pixels that differ from the one above and to the left.
    pub fn detail(&self, area: Area) -> usize {
        let (size, pixels) = (self.size(), self.pixels());
        let range = |i: usize| (area.min[i] as usize).max(1)..(area.max[i] as usize).min(size[i]);
        let indices = range(1).flat_map(|y| range(0).map(move |x| y * size[0] + x));
        indices.filter(|&index| pixels[index] != pixels[index - size[0] - 1]).count()
    }

    /// Copies `part` of another canvas, with its top left corner at `corner`. It must lie within both.
    pub fn paste(&mut self, other: &Self, part: Area, corner: Point) {
        let [[left, top], [width, height], [x, y]] =
            [part.min, part.size(), corner].map(|pair| pair.map(|v| v as usize));
        let (stride, its_stride) = (self.size()[0], other.size()[0]);
        for row in 0..height {
            let pixels = &other.pixels()[(top + row) * its_stride + left..][..width];
            self.pixels_mut()[(y + row) * stride + x..][..width].copy_from_slice(pixels);
        }
    }

    /// Puts back the pixels of `front` that differ from `bare`, so that what was drawn since goes behind them.
    pub fn restore(&mut self, front: &Self, bare: &Self) {
        for ((pixel, front), bare) in self.pixels_mut().iter_mut().zip(front.pixels()).zip(bare.pixels()) {
            *pixel = if front == bare { *pixel } else { *front };
        }
    }

    pub fn fill(&mut self, figure: &Figure, ink: Ink) {
        self.fill_with(figure, &solid(ink));
    }

    pub fn fill_area(&mut self, area: Area, ink: Ink) {
        self.fill(&Figure::polygon(&area.corners()), ink);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.fill(&Figure::circles([centre], radius), ink);
    }

    pub fn hatch(&mut self, figure: &Figure, ink: Ink, hatch: Hatch) {
        let side = match hatch {
            Hatch::Rising | Hatch::Dotted => 6,
            Hatch::Crossed => 10,
        };
        let mut tile = Pixmap::new(side, side).expect("the tile is not empty");
        for (index, pixel) in (0..).zip(tile.pixels_mut()) {
            let (x, y) = (index % side, index / side);
            let opacity = match hatch {
                Hatch::Rising if (x + y) % side < 2 => 1.0,
                Hatch::Rising => 0.15,
                Hatch::Crossed if (x + y) % side == 0 || x == y => 0.6,
                Hatch::Crossed => 0.06,
                Hatch::Dotted => f64::from(x % 3 == 0 && x == y),
            };
            *pixel = colour(ink.faded(opacity)).premultiply().to_color_u8();
        }
        let shader = Pattern::new(
            tile.as_ref(),
            SpreadMode::Repeat,
            FilterQuality::Nearest,
            1.0,
            Transform::identity(),
        );
        self.fill_with(figure, &Paint { shader, ..Paint::default() });
    }

    pub fn stroke(&mut self, figure: &Figure, ink: Ink, width: f64) {
        self.stroke_with(figure, ink, width, None);
    }

    /// `pattern` is the length of a dash and of a gap.
    pub fn dash(&mut self, figure: &Figure, ink: Ink, width: f64, pattern: [f32; 2]) {
        self.stroke_with(figure, ink, width, StrokeDash::new(pattern.to_vec(), 0.0));
    }

    pub fn to_png(&self) -> Vec<u8> {
        let rgb: Vec<[u8; 3]> = self.pixels().iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgb);
        // Plans are mostly flat colour, which packs well with the cheapest filter and a light effort.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::Up);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(rgb.as_flattened()).and_then(|()| writer.finish()))
            .expect("the pixels match the header, and writing to memory cannot fail");
        bytes
    }

    fn fill_with(&mut self, figure: &Figure, paint: &Paint) {
        if let Some(path) = figure.path() {
            self.0.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke_with(&mut self, figure: &Figure, ink: Ink, width: f64, dash: Option<StrokeDash>) {
        let line_cap = if dash.is_some() { LineCap::Butt } else { LineCap::Round };
        let stroke =
            Stroke { width: width as f32, line_cap, line_join: LineJoin::Round, dash, ..Stroke::default() };
        if let Some(path) = figure.path() {
            self.0.stroke_path(&path, &solid(ink), &stroke, Transform::identity(), None);
        }
    }
}

fn colour(Ink([r, g, b, a]): Ink) -> Color {
    Color::from_rgba8(r, g, b, a)
}

fn solid(ink: Ink) -> Paint<'static> {
    Paint { shader: Shader::SolidColor(colour(ink)), ..Paint::default() }
}
