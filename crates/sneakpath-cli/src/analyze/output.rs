//! The folder of pictures and JSON that an analysis leaves behind.

use std::fs;
use std::path::{Path, PathBuf};

use sneakpath::Level;
use sneakpath_analysis::Analysis;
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
            None => folder::default_for(&arguments.level),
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
        self.remove_stale_pictures(analysis)?;
        contents.push((JSON_FILE, json.as_bytes().to_vec()));
        contents.iter().try_for_each(|(name, bytes)| folder::write(&self.folder.join(name), bytes))?;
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
            let draw = |&picture: &Picture| {
                Ok((picture.file_name(), studio.draw(picture, &|progress| bar.report(progress))?))
            };
            self.pictures.iter().filter(|picture| picture.suits(analysis)).map(draw).collect()
        })
    }

    /// An earlier run's pictures would pass for this one's. Where there was no such run, they are not ours.
    fn remove_stale_pictures(&self, analysis: &Analysis) -> Result<(), Failure> {
        if !self.folder.join(JSON_FILE).is_file() {
            return Ok(());
        }
        let stale = Picture::ALL
            .iter()
            .filter(|picture| !(self.pictures.contains(picture) && picture.suits(analysis)));
        stale
            .map(|picture| self.folder.join(picture.file_name()))
            .filter(|path| path.is_file())
            .try_for_each(|path| fs::remove_file(&path).map_err(|error| unwritable(&path, &error)))
    }
}
