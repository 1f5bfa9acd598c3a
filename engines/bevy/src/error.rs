//! The one error, which calls return and systems send.

use std::fmt;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

/// Bad input: what is wrong, where, and how to put it right.
///
/// Calls return it. The plugin's systems log it and send it as a message, once for as long as the fault
/// lasts.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct SneakError {
    entity: Option<Entity>,
    text: String,
}

impl SneakError {
    pub(crate) fn new(message: impl fmt::Display, fix: &str) -> Self {
        Self { entity: None, text: format!("{message}\n   fix: {fix}") }
    }

    pub(crate) fn plain(text: impl fmt::Display) -> Self {
        Self { entity: None, text: text.to_string() }
    }

    pub(crate) fn of(self, entity: Entity) -> Self {
        Self { entity: Some(entity), ..self }
    }

    /// Says which file or component it is in.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { text: format!("{place}: {}", self.text), ..self }
    }

    /// Logs it, and gives it back to be sent.
    pub(crate) fn logged(self) -> Self {
        error!("{self}");
        self
    }

    /// The entity at fault, if there is one.
    pub fn entity(&self) -> Option<Entity> {
        self.entity
    }
}

impl From<sneakpath::Error> for SneakError {
    fn from(error: sneakpath::Error) -> Self {
        Self::plain(error)
    }
}

impl fmt::Display for SneakError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.entity {
            Some(entity) => write!(f, "entity {entity}: {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

impl std::error::Error for SneakError {}

/// Keeps a fault that is found at every step from being told at every step.
#[derive(Debug, Default)]
pub(crate) struct Faults {
    before: HashSet<(Option<Entity>, String)>,
    now: HashSet<(Option<Entity>, String)>,
    news: Vec<SneakError>,
}

impl Faults {
    pub fn note(&mut self, error: SneakError) {
        // Something that is falling out of the world is one fault, though its coordinate keeps changing.
        let fault = (error.entity, error.text.replace(|c: char| c.is_ascii_digit() || c == '.', ""));
        let is_old = self.before.contains(&fault);
        if self.now.insert(fault) && !is_old {
            self.news.push(error);
        }
    }

    /// Notes what is wrong with an entity's `component`, if anything is.
    pub fn check(&mut self, entity: Entity, component: &str, result: Result<(), SneakError>) {
        if let Err(error) = result {
            self.note(error.within(component).of(entity));
        }
    }

    /// Ends a step, and gives the faults that the one before did not have.
    pub fn take_news(&mut self) -> Vec<SneakError> {
        self.before = std::mem::take(&mut self.now);
        std::mem::take(&mut self.news)
    }
}

/// Checks a number that the runtime is never given.
pub(crate) fn in_range(name: &str, value: f32, [least, most]: [f32; 2]) -> Result<f64, SneakError> {
    if (least..=most).contains(&value) {
        return Ok(value.into());
    }
    Err(SneakError::new(format!("{name} cannot be {value}"), &format!("use {least} to {most}")))
}
