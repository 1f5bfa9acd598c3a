//! Which doors are open over a stretch of time.

use std::collections::HashMap;

use serde_json::{Value, json};
use sneakpath::bulk::{Rect, Scenery, Span};
use sneakpath::{Level, World};

use super::site::box_of;
use crate::scene::rounded;

/// The most changes times doors. A longer stretch is cut short.
const MOST_KEPT: usize = 1_000_000;

pub(super) struct Doors {
    /// The time that is covered.
    pub span: Span,
    /// Each way that the doors stand, in order of first appearance.
    pub states: Vec<Vec<bool>>,
    /// When each change comes, and the state from then on. The first is at the start.
    pub changes: Vec<(f64, usize)>,
    /// The doors that open or shut, with their boxes.
    pub moving: Vec<(usize, Rect)>,
}

impl Doors {
    /// As the patrols leave them.
    pub fn during(level: &Level, mut span: Span) -> Self {
        let (scenery, all) = (Scenery(level), &level.def().doors);
        while span.high - span.low > 1.0
            && scenery.door_changes(span).nth(MOST_KEPT / (all.len() + 20)).is_some()
        {
            span.high = 0.5 * (span.low + span.high);
        }
        let within = scenery.door_changes(span).filter(|&time| span.low < time && time < span.high);
        let mut times: Vec<f64> = within.chain([span.low, span.high]).collect();
        times.sort_by(f64::total_cmp);
        let (mut states, mut known) = (Vec::new(), HashMap::new());
        let mut changes: Vec<(f64, usize)> = Vec::new();
        for pair in times.windows(2) {
            if pair[1] - pair[0] > 1e-6 || changes.is_empty() {
                let state =
                    *known.entry(scenery.doors_at(0.5 * (pair[0] + pair[1]))).or_insert_with_key(|open| {
                        states.push(open.clone());
                        states.len() - 1
                    });
                changes.push((pair[0], state));
            }
        }
        changes.dedup_by_key(|change| change.1);
        let moves = |&door: &usize| states.iter().any(|open: &Vec<bool>| open[door] != states[0][door]);
        let moving = (0..all.len()).filter(moves).map(|door| (door, box_of(&all[door].shape))).collect();
        Self { span, states, changes, moving }
    }

    /// As they are in a running world.
    pub fn of(world: &World) -> Self {
        let (open, time) = ((0..).map_while(|door| world.door(door)).collect(), world.time());
        Self { span: Span::new(time, time), states: vec![open], changes: vec![(time, 0)], moving: Vec::new() }
    }

    /// The changes from the one in force at `time` onwards.
    pub fn from(&self, time: f64) -> &[(f64, usize)] {
        &self.changes[self.changes.partition_point(|change| change.0 <= time).saturating_sub(1)..]
    }

    /// The doors in `area` that open or shut.
    pub fn moving_in(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.moving.iter().filter(move |door| door.1.overlaps(&area)).map(|door| door.0)
    }

    /// For each change, its time and then the doors that a patrol has opened.
    pub fn to_json(&self, level: &Level) -> Value {
        let change = |&(time, state): &(f64, usize)| {
            let doors = self.states[state].iter().zip(&level.def().doors).enumerate();
            let opened =
                doors.filter(|(_, (is_open, door))| **is_open && !door.open).map(|door| json!(door.0));
            [json!(rounded(time))].into_iter().chain(opened).collect::<Value>()
        };
        self.changes.iter().map(change).collect()
    }
}
