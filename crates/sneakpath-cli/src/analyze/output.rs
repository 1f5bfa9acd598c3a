//! The folder of pictures and JSON that an analysis leaves behind.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use sneakpath::Level;
use sneakpath_analysis::{Analysis, Progress};
use sneakpath_studio::{Picture, Studio};

use super::Arguments;
use crate::failure::Failure;
use crate::folder::{self, unwritable};
use crate::progress::Bar;

const JSON_FILE: &str = "analysis.json";

/// Where to write, and what.
pub struct Output {
    folder: PathBuf,
    pictures: Vec<Picture>,
    moment: Option<f64>,
    threads: Option<usize>,
}

impl Output {
    /// What the flags ask for, if anything. It fails now, not after long work, if the folder is unwritable.
    pub fn plan(arguments: &Arguments) -> Result<Option<Self>, Failure> {
        let folder = match &arguments.out {
            Some(folder) => folder.clone(),
            None if arguments.json || arguments.verdict_only => return Ok(None),
            None => arguments.flags.folder_for(&arguments.level),
        };
        let pictures = if arguments.verdict_only { vec![Picture::Routes] } else { Picture::ALL.to_vec() };
        folder::check(&folder, pictures.iter().map(|picture| picture.file_name()).chain([JSON_FILE]))?;
        Ok(Some(Self { folder, pictures, moment: arguments.at, threads: arguments.threads }))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Returns the names of the files written.
    pub fn write(
        &self,
        level: &Level,
        analysis: &Analysis,
        json: &str,
    ) -> Result<Vec<&'static str>, Failure> {
        // All are drawn before any is written, so that stopping in the slow part leaves the last run whole.
        let mut contents = self.draw(level, analysis)?;
        // An earlier run's pictures would pass for this one's. Where there was no such run, they are not ours.
        let had_run = self.folder.join(JSON_FILE).is_file();
        contents.push((JSON_FILE, json.as_bytes().to_vec()));
        folder::write(&self.folder, contents.iter().map(|(name, bytes)| (name, bytes)))?;
        if had_run {
            self.remove_stale_pictures(analysis)?;
        }
        Ok(contents.into_iter().map(|(name, _)| name).collect())
    }

    fn draw(&self, level: &Level, analysis: &Analysis) -> Result<Vec<(&'static str, Vec<u8>)>, Failure> {
        // To rayon, 0 threads means all cores.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
        let pool =
            pool.map_err(|error| Failure::new(format!("cannot start threads: {error}"), "lower --threads"))?;
        let bar = Bar::new();
        pool.install(|| {
            let mut studio = Studio::new(level, analysis);
            if let Some(moment) = self.moment {
                studio = studio.at(moment);
            }
            // Two lines of work, so that one fills the other's gaps. The second shows once the first has ended.
            let is_first_over = AtomicBool::new(false);
            let line = |is_first: bool| {
                let report = |progress: Progress| match is_first || is_first_over.load(Ordering::Relaxed) {
                    true => bar.report(progress),
                    false => ControlFlow::Continue(()),
                };
                let is_due = |picture: &&Picture| {
                    picture.suits(analysis)
                        && is_first != matches!(picture, Picture::Animation | Picture::Report)
                };
                let draw = |&picture: &Picture| Ok((picture.file_name(), studio.draw(picture, &report)?));
                let drawn: Result<Vec<_>, Failure> = self.pictures.iter().filter(is_due).map(draw).collect();
                is_first_over.fetch_or(is_first, Ordering::Relaxed);
                drawn
            };
            let (first, second) = rayon::join(|| line(true), || line(false));
            Ok(first?.into_iter().chain(second?).collect())
        })
    }

    fn remove_stale_pictures(&self, analysis: &Analysis) -> Result<(), Failure> {
        let stale = Picture::ALL
            .iter()
            .filter(|picture| !(self.pictures.contains(picture) && picture.suits(analysis)));
        stale
            .map(|picture| self.folder.join(picture.file_name()))
            .filter(|path| path.is_file())
            .try_for_each(|path| fs::remove_file(&path).map_err(|error| unwritable(&path, &error)))
    }
}
