//! Paints things that stand still: walls grown by a body's radius, zones and the goal.

use std::ops::Range;

use sneakpath::bulk::{Polygon, Rect, Segment, Span, V};

use super::{Bits, Grid};

/// Which cells a shape claims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fit {
    /// Those with their centre in it.
    Centre,
    /// Only those wholly in it. Some of them may be missed.
    Whole,
}

/// Metres that a cell is taken to be larger on each side, so that rounding never decides.
pub(super) const SLOP: f64 = 2e-5;

const LINE: Span = Span { low: f64::MIN, high: f64::MAX };

/// The part of the east-west line at `y` within `radius` of `segment`.
fn capsule(segment: &Segment, radius: f64, y: f64) -> Span {
    let end = |end: V| LINE.within(V::new(-end.x, y - end.y), V::X, radius);
    let (along, from) = (segment.along(), V::new(-segment.a.x, y - segment.a.y));
    let mut span = Span::EMPTY.hull(end(segment.a));
    if along != V::ZERO {
        let (reach, width) = (along.dot(from), radius * along.length());
        let beside = LINE.keep(reach, along.x).keep(along.length_squared() - reach, -along.x);
        let beside =
            beside.keep(width + along.perp_dot(from), -along.y).keep(width - along.perp_dot(from), along.y);
        span = span.hull(end(segment.b)).hull(beside);
    }
    span
}

impl Grid {
    /// The columns whose centres are in `span`.
    fn columns(&self, span: Span) -> Range<usize> {
        let (low, high) = ((span.low - self.origin.x) / self.cell, (span.high - self.origin.x) / self.cell);
        low.ceil() as usize..((high.floor() + 1.0) as usize).min(self.width)
    }

    fn y(&self, row: usize) -> f64 {
        self.origin.y + row as f64 * self.cell
    }

    /// Calls `each` with every row of the convex shape that is inside `area` and covers `span(y)` at `y`.
    fn convex(
        &self,
        area: Rect,
        fit: Fit,
        span: impl Fn(f64) -> Span,
        mut each: impl FnMut(usize, Range<usize>),
    ) {
        let half = self.cell / 2.0 + SLOP;
        for row in self.window(area).rows {
            let y = self.y(row);
            let span = match fit {
                Fit::Centre => span(y),
                Fit::Whole => {
                    let (south, north) = (span(y - half), span(y + half));
                    Span::new(south.low.max(north.low) + half, south.high.min(north.high) - half)
                }
            };
            if !span.is_empty() {
                each(row, self.columns(span));
            }
        }
    }

    /// Calls `each` with the rows of cells within `radius` of `segment`.
    pub(crate) fn capsule_rows(
        &self,
        segment: &Segment,
        radius: f64,
        fit: Fit,
        each: impl FnMut(usize, Range<usize>),
    ) {
        self.convex(segment.rect().grown(radius), fit, |y| capsule(segment, radius, y), each);
    }

    pub(crate) fn paint_disc(&self, bits: &mut Bits, centre: V, radius: f64, fit: Fit) {
        self.capsule_rows(&Segment::new(centre, centre), radius, fit, |y, columns| {
            bits.paint::<true>(self.row(y), columns)
        });
    }

    /// Adds the cells that come within `radius` of `centre` anywhere.
    pub(crate) fn paint_disc_touching(&self, bits: &mut Bits, centre: V, radius: f64) {
        let half = self.cell / 2.0 + SLOP;
        for row in self.window(Rect::around([centre]).grown(radius + half)).rows {
            let off = ((self.y(row) - centre.y).abs() - half).clamp(0.0, radius);
            let reach = (radius * radius - off * off).sqrt() + half;
            bits.paint::<true>(self.row(row), self.columns(Span::new(centre.x - reach, centre.x + reach)));
        }
    }

    /// Adds `polygon` grown by `radius`.
    pub(crate) fn paint_polygon(&self, bits: &mut Bits, polygon: &Polygon, radius: f64, fit: Fit) {
        let area = polygon.rect().grown(radius);
        if !area.overlaps(&self.rect()) {
            return;
        }
        if polygon.corners().len() <= 16 && polygon.is_convex() {
            let span =
                |y| polygon.sides().fold(Span::EMPTY, |span, side| span.hull(capsule(&side, radius, y)));
            return self.convex(area, fit, span, |y, columns| bits.paint::<true>(self.row(y), columns));
        }
        // Inside, less the cells on the outline if only whole ones count. They may be painted already.
        let window = self.window(area);
        let mut outline = vec![Vec::new(); window.rows.len()];
        for side in polygon.sides() {
            self.capsule_rows(&side, radius, fit, |y, columns| bits.paint::<true>(self.row(y), columns));
            if fit == Fit::Whole {
                self.segment_rows(&side, 0.0, |y, columns| {
                    if let Some(row) = outline.get_mut(y.wrapping_sub(window.rows.start)) {
                        row.push(columns);
                    }
                });
            }
        }
        for (y, mut gaps) in window.rows.zip(outline) {
            gaps.sort_unstable_by_key(|gap| gap.start);
            for Range { mut start, end } in
                polygon.stretches(self.y(y)).into_iter().map(|span| self.columns(span))
            {
                for gap in gaps.iter().take_while(|gap| gap.start < end) {
                    bits.paint::<true>(self.row(y), start..gap.start);
                    start = start.max(gap.end);
                }
                bits.paint::<true>(self.row(y), start..end);
            }
        }
    }

    /// Adds the cells that touch `polygon` once they are grown by `margin`.
    pub(crate) fn paint_polygon_touching(&self, bits: &mut Bits, polygon: &Polygon, margin: f64) {
        self.paint_polygon(bits, polygon, 0.0, Fit::Centre);
        for side in polygon.sides() {
            self.segment_rows(&side, margin, |y, columns| bits.paint::<true>(self.row(y), columns));
        }
    }

    fn segment_rows(&self, segment: &Segment, margin: f64, mut each: impl FnMut(usize, Range<usize>)) {
        let (half, along) = (self.cell / 2.0 + SLOP + margin, segment.along());
        for row in self.window(segment.rect().grown(half)).rows {
            let above = segment.a.y - self.y(row);
            let part = Span::new(0.0, 1.0).keep(half + above, along.y).keep(half - above, -along.y);
            if !part.is_empty() {
                let (a, b) = (segment.a.x + along.x * part.low, segment.a.x + along.x * part.high);
                each(row, self.columns(Span::new(a.min(b) - half, a.max(b) + half)));
            }
        }
    }
}
