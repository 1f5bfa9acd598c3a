//! Opens the tilesets and templates that a map names, each once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sneakpath::Error;

use super::budget::Budget;
use super::document::{self, Sort};
use super::node::{AGAIN, Node};
use super::object::Object;
use super::tileset::{Tileset, Tilesets};
use crate::files::Files;

/// The most files in a chain in which each names the next. Tiled's own longest is a template and its tileset.
const MAX_CHAIN: usize = 8;

pub(super) struct Library<'a> {
    files: &'a Files<'a>,
    /// The files being read: the map, and then each that the one before it named.
    open: Vec<PathBuf>,
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    /// By the file that names it and the name, so that an instance costs no search of the disk.
    templates: HashMap<(PathBuf, String), Rc<Object>>,
    pub budget: Budget,
}

impl<'a> Library<'a> {
    pub(super) fn new(files: &'a Files<'a>, map: &Path) -> Self {
        let (tilesets, templates) = Default::default();
        Self { files, open: vec![map.to_owned()], tilesets, templates, budget: Budget::default() }
    }

    fn current(&self) -> &Path {
        &self.open[self.open.len() - 1]
    }

    /// The tileset that `node` names, or else holds.
    pub(super) fn tileset(&mut self, node: Node) -> Result<Rc<Tileset>, Error> {
        let Some(name) = node.word("source") else { return Tileset::read(node, self).map(Rc::new) };
        let path = self.files.beside(self.current(), &name);
        if let Some(known) = self.tilesets.get(&path) {
            return Ok(known.clone());
        }
        let tileset = Rc::new(self.load(node, &path, Sort::Tileset, Tileset::read)?);
        self.tilesets.insert(path, tileset.clone());
        Ok(tileset)
    }

    pub(super) fn template(&mut self, user: Node, name: String) -> Result<Rc<Object>, Error> {
        let key = (self.current().to_owned(), name);
        if let Some(known) = self.templates.get(&key) {
            return Ok(known.clone());
        }
        let path = self.files.beside(&key.0, &key.1);
        let object = Rc::new(self.load(user, &path, Sort::Template, |root, library| {
            let tilesets = Tilesets::read(root.child("tileset").into_iter().collect(), library)?;
            let object = root.child("object").ok_or_else(|| root.error("holds no object", AGAIN))?;
            Object::read(object, &tilesets, library)
        })?);
        self.templates.insert(key, object.clone());
        Ok(object)
    }

    fn load<T>(
        &mut self,
        user: Node,
        path: &Path,
        sort: Sort,
        read: impl FnOnce(Node, &mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let name = path.display().to_string();
        let what = if matches!(sort, Sort::Tileset) { "file" } else { sort.name() };
        let needs = |why: &str, fix: &str| user.error(&format!("needs the {what} `{name}`{why}"), fix);
        let detach = "detach the object from its template";
        if self.open.iter().any(|open| open == path) {
            return Err(needs(", which needs itself in a cycle", detach));
        }
        if self.open.len() > MAX_CHAIN {
            return Err(needs(&format!(", in a cycle or a chain of more than {MAX_CHAIN} files"), detach));
        }
        let text = self.files.text(path).map_err(|error| {
            needs(&format!(": {}", error.message()), "put it there, or open the map in Tiled and locate it")
        })?;
        self.budget.unpack(text.len())?;
        self.open.push(path.to_owned());
        let result = document::parse(&text, sort, |root| read(root, self));
        self.open.pop();
        result.map_err(|error| error.in_file(&name))
    }
}
