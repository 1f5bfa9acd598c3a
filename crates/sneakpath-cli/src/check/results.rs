//! All that one run found, which is also the form of its JSON.

use std::path::{Path, PathBuf};

use serde::Serialize;
use sneakpath::Level;
use sneakpath_analysis::rules::{Outcome, RuleResult};

use super::summary;
use crate::coordinates::Coordinates;
use crate::terminal::plain_json;

const VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Results {
    version: u32,
    pub counts: Counts,
    pub levels: Vec<LevelResult>,
    pub skipped: Vec<String>,
}

/// Of rules, except that `errors` counts files.
#[derive(Serialize)]
pub struct Counts {
    pub passed: usize,
    pub broken: usize,
    pub undecided: usize,
    pub errors: usize,
}

#[derive(Serialize)]
pub struct LevelResult {
    pub file: String,
    pub name: String,
    pub error: Option<String>,
    pub rules: Vec<Rule>,
    #[serde(skip)]
    pub coordinates: Coordinates,
    /// What was made of a map.
    #[serde(skip)]
    pub account: Option<String>,
}

#[derive(Serialize)]
pub struct Rule {
    #[serde(flatten)]
    pub result: RuleResult,
    pub picture: Option<String>,
    pub route_file: Option<String>,
    /// The route in words.
    #[serde(skip)]
    pub story: Option<String>,
}

impl Counts {
    pub fn of(levels: &[LevelResult]) -> Self {
        let rules = || levels.iter().flat_map(|level| &level.rules);
        let [passed, broken, undecided] = [Outcome::Passed, Outcome::Broken, Outcome::Undecided]
            .map(|outcome| rules().filter(|rule| rule.result.outcome == outcome).count());
        Self {
            passed,
            broken,
            undecided,
            errors: levels.iter().filter(|level| level.error.is_some()).count(),
        }
    }
}

impl Results {
    pub fn new(levels: Vec<LevelResult>, skipped: &[PathBuf]) -> Self {
        let skipped = skipped.iter().map(|file| file.display().to_string()).collect();
        Self { version: VERSION, counts: Counts::of(&levels), levels, skipped }
    }

    pub fn exit_status(&self) -> u8 {
        if self.counts.errors > 0 { 2 } else { u8::from(self.counts.broken + self.counts.undecided > 0) }
    }

    pub fn to_json(&self) -> String {
        let json = if self.levels.iter().all(|level| level.coordinates.is_metres()) {
            serde_json::to_string(self)
        } else {
            serde_json::to_value(self).map(|mut json| {
                for (index, level) in self.levels.iter().enumerate() {
                    level.coordinates.add_to(&mut json["levels"][index]);
                }
                json.to_string()
            })
        };
        plain_json(&json.expect("plain data with text keys always makes JSON")) + "\n"
    }
}

impl LevelResult {
    pub fn new(file: &Path) -> Self {
        Self {
            file: file.display().to_string(),
            name: String::new(),
            error: None,
            rules: Vec::new(),
            coordinates: Coordinates::default(),
            account: None,
        }
    }

    pub fn fill(&mut self, level: &Level, results: Vec<RuleResult>) {
        let rule = |result: RuleResult| {
            let story = result.route.as_ref().map(|route| summary::story(level, route));
            Rule { result, picture: None, route_file: None, story }
        };
        self.rules = results.into_iter().map(rule).collect();
    }

    /// `file:line`, as editors and build logs take it.
    pub fn place_of(&self, rule: &Rule) -> String {
        rule.result.line.map_or(self.file.clone(), |line| format!("{}:{line}", self.file))
    }
}

impl Rule {
    pub fn title(&self) -> &str {
        self.result.name.as_deref().unwrap_or(&self.result.statement)
    }
}
