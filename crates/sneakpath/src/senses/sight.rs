//! Graded sight before any ray is cast: which shape holds a target, and how strongly it shows there.

use serde::{Deserialize, Serialize};

use super::awareness::AT_ONCE;
use crate::profile::def::*;
use crate::world::geometry::plane::{TOUCH, V, direction};

/// How much of a target shows, whoever is looking. Each part runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Visibility {
    /// The light at its feet, flashlights included.
    pub light: f64,
    /// Its speed, as a share of the fastest stance's.
    pub motion: f64,
    /// Its stance's visibility times its own.
    pub exposure: f64,
}

impl Visibility {
    /// The three as one value for a light gem. Standing still takes off a quarter.
    pub fn value(&self) -> f64 {
        self.weighed(1.0, 0.25)
    }

    pub(super) fn weighed(&self, light: f64, motion: f64) -> f64 {
        self.exposure * (1.0 - light * (1.0 - self.light)) * (1.0 - motion * (1.0 - self.motion))
    }
}

/// Where a guard looks from, and which way.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Eye {
    pub at: [f64; 3],
    /// The unit vector of its heading.
    pub forward: [f64; 2],
    /// The same at its last look. It has swept everything between.
    pub before: [f64; 2],
    /// The cosine and sine of its pitch.
    pub tilt: [f64; 2],
    /// The bottom and top of its body. Only height beyond these adds to a distance, so on one floor none does.
    pub body: [f64; 2],
}

/// Something to be seen: an upright line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub feet: [f64; 3],
    pub height: f64,
    /// `None` for a thing with no stance, to which only shapes for all stances apply.
    pub stance: Option<usize>,
}

impl Eye {
    /// From the eye to `point`, seen from above.
    pub(crate) fn offset(&self, point: [f64; 3]) -> V {
        V::new(point[0] - self.at[0], point[1] - self.at[1])
    }

    /// Metres from its body to `figure`.
    pub(crate) fn distance(&self, figure: &Figure) -> f64 {
        let gap = (figure.feet[2] - self.body[1]).max(self.body[0] - figure.feet[2] - figure.height).max(0.0);
        (self.offset(figure.feet).length_squared() + gap * gap).sqrt()
    }

    /// Metres ahead, to the left and up, of the part of `figure` nearest to the axis of `lobe`.
    fn local(&self, figure: &Figure, lobe: &Lobe) -> [f64; 3] {
        let (to, facing) = (self.offset(figure.feet), lobe.facing);
        let (now, before) = (facing.rotate(self.forward.into()), facing.rotate(self.before.into()));
        let sweep = before.perp_dot(now);
        let (ahead, left) = if sweep * before.perp_dot(to) > 0.0 && sweep * to.perp_dot(now) > 0.0 {
            (to.length(), 0.0)
        } else {
            let axis = if before.dot(to) > now.dot(to) { before } else { now };
            (axis.dot(to), axis.perp_dot(to))
        };
        let V { x: cos, y: sin } = lobe.tilt(self);
        let low = figure.feet[2] - self.at[2];
        let up = if sin == 0.0 { 0.0 } else { ahead * sin / cos.max(1e-9) }.clamp(low, low + figure.height);
        [ahead * cos + up * sin, left, up * cos - ahead * sin]
    }
}

/// A [`SightShape`] at one difficulty, with its trigonometry done.
#[derive(Clone, Debug)]
pub(crate) struct Lobe {
    /// Its place among the profile's shapes.
    pub index: usize,
    pub form: Form,
    pub range: f64,
    pub facing: V,
    /// The furthest that it holds anything.
    pub reach: f64,
    /// For a cone, the cosine of half its angle and the sine of half its vertical one.
    pub bounds: [f64; 2],
    /// One bit for each alertness and for each stance.
    alertness: u8,
    stances: u64,
}

impl Lobe {
    pub(crate) fn new(index: usize, form: Form, range: f64, facing: f64) -> Self {
        let (reach, bounds) = match form {
            Form::Cone { angle, vertical } => {
                (range, [direction(angle.to_radians() / 2.0).x, direction(vertical.to_radians() / 2.0).y])
            }
            Form::Coffin { widths, above, below, .. } => {
                let widest = widths.into_iter().fold(0.0, f64::max) / 2.0;
                (V::new(V::new(range, widest).length(), above.max(below)).length(), [0.0; 2])
            }
        };
        Self {
            index,
            form,
            range,
            facing: direction(facing.to_radians()),
            reach,
            bounds,
            alertness: !0,
            stances: !0,
        }
    }

    /// The cosine and sine of its pitch. A head that looks up tips a shape behind it down.
    pub(crate) fn tilt(&self, eye: &Eye) -> V {
        V::new(eye.tilt[0], if self.facing.x >= 0.0 { eye.tilt[1] } else { -eye.tilt[1] })
    }

    pub(crate) fn applies(&self, alertness: Alertness, stance: Option<usize>) -> bool {
        self.alertness >> alertness as u8 & 1 != 0
            && stance.map_or(self.stances == !0, |stance| self.stances >> stance & 1 != 0)
    }

    /// How far into the shape `figure` is, from 0 to 1, if it is in it. `distance` is from [`Eye::distance`].
    pub(crate) fn depth(&self, eye: &Eye, figure: &Figure, distance: f64) -> Option<f64> {
        if distance > self.reach {
            return None;
        }
        let [ahead, left, up] = eye.local(figure, self);
        match self.form {
            Form::Cone { .. } => {
                let flat = ahead * ahead + left * left;
                let holds = ahead >= self.bounds[0] * flat.sqrt() - TOUCH
                    && up.abs() <= self.bounds[1] * (flat + up * up).sqrt() + TOUCH;
                holds.then_some(distance / self.range)
            }
            Form::Coffin { widths: [near, widest, far], widest_at, above, below } => {
                let width = if ahead < widest_at {
                    near + (widest - near) * ahead / widest_at.max(TOUCH)
                } else {
                    widest + (far - widest) * (ahead - widest_at) / (self.range - widest_at).max(TOUCH)
                };
                let holds = (-TOUCH..=self.range).contains(&ahead)
                    && left.abs() <= width / 2.0
                    && (-below..=above).contains(&up);
                holds.then_some((distance / self.range).min(1.0))
            }
        }
    }
}

/// A profile at one difficulty, ready to use.
#[derive(Clone, Debug)]
pub(crate) struct Senses {
    /// With the difficulty's factors applied to its times and its hearing.
    pub def: ProfileDef,
    pub lobes: Vec<Lobe>,
    pub beam: Option<Lobe>,
    /// The furthest that any shape or the flashlight reaches.
    pub reach: f64,
}

/// What sight makes of a figure, unless something is in the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    TooFar,
    OutOfView,
    TooFaint { shape: usize, stimulus: f64 },
    Shows { shape: usize, stimulus: f64, rate: f64 },
}

impl Senses {
    pub(crate) fn new(profile: &ProfileDef, stances: &[StanceDef], difficulty: Difficulty) -> Self {
        let (mut def, level) = (profile.clone(), difficulty as usize);
        let (size, time) = (def.range_by_difficulty[level], def.time_by_difficulty[level]);
        def.hearing *= def.hearing_by_difficulty[level];
        def.smell *= def.hearing_by_difficulty[level];
        def.reaction = def.reaction.map(|seconds| seconds * time);
        def.shapes.iter_mut().for_each(|shape| shape.detect = shape.detect.map(|seconds| seconds * time));
        let lobe = |(index, shape): (usize, &SightShape)| {
            let form = match shape.form {
                Form::Coffin { widths, widest_at, above, below } => {
                    // The top and bottom stay put: level designers build to them.
                    Form::Coffin {
                        widths: widths.map(|width| width * size),
                        widest_at: widest_at * size,
                        above,
                        below,
                    }
                }
                cone => cone,
            };
            let named = stances.iter().enumerate().filter(|(_, stance)| {
                shape.stances.iter().any(|name| name.eq_ignore_ascii_case(&stance.name))
            });
            Lobe {
                alertness: shape.alertness.iter().fold(0, |bits, &level| bits | 1 << level as u8),
                stances: if shape.stances.is_empty() {
                    !0
                } else {
                    named.fold(0, |bits, (i, _)| bits | 1 << i)
                },
                ..Lobe::new(index, form, shape.range * size, shape.facing)
            }
        };
        let lobes: Vec<Lobe> = def
            .shapes
            .iter()
            .enumerate()
            .filter(|(_, shape)| shape.difficulties.contains(&difficulty))
            .map(lobe)
            .collect();
        let beam = def.flashlight.map(|lamp| {
            Lobe::new(0, Form::Cone { angle: lamp.angle, vertical: lamp.angle.min(180.0) }, lamp.range, 0.0)
        });
        let reach = lobes.iter().chain(&beam).map(|lobe| lobe.reach).fold(0.0, f64::max);
        Self { def, lobes, beam, reach }
    }

    /// The light that its flashlight would add to `figure`, if that is in the beam and nothing is between.
    pub(crate) fn beam_on(&self, eye: &Eye, figure: &Figure) -> Option<f64> {
        let depth = self.beam.as_ref()?.depth(eye, figure, eye.distance(figure))?;
        Some(self.def.flashlight?.brightness * (1.0 - depth))
    }

    /// The first shape that holds `figure` decides. `shrink` is 2 where fairness halves the ranges, and otherwise 1.
    pub(crate) fn look(
        &self,
        eye: &Eye,
        alertness: Alertness,
        figure: &Figure,
        visibility: &Visibility,
        shrink: f64,
    ) -> Look {
        let distance = eye.distance(figure) * shrink;
        let mut lobes = self.lobes.iter().filter(|lobe| lobe.applies(alertness, figure.stance));
        // A coffin's corners lie beyond its range, so halving the distance alone would not halve it.
        let reaches = |lobe: &&Lobe| shrink == 1.0 || distance <= lobe.range;
        let Some((shape, depth)) = lobes
            .clone()
            .filter(reaches)
            .find_map(|lobe| Some((lobe.index, lobe.depth(eye, figure, distance)?)))
        else {
            return if lobes.any(|lobe| distance <= lobe.range) { Look::OutOfView } else { Look::TooFar };
        };
        let SightShape { acuity, light, motion, detect: [near, far], .. } = self.def.shapes[shape];
        let stimulus = acuity * self.def.sharpen[alertness as usize] * visibility.weighed(light, motion);
        let least = if self.def.rise == Rise::Jump { self.def.thresholds[0] } else { self.def.faintest };
        if stimulus < least || stimulus == 0.0 {
            return Look::TooFaint { shape, stimulus };
        }
        Look::Shows { shape, stimulus, rate: (stimulus / (near + (far - near) * depth)).min(AT_ONCE) }
    }
}
