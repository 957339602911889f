//! Opens maps and the files that they name.

use crate::cell::Numbering;
use crate::object::Template;
use crate::xml::{self, Element};
use crate::{Map, Tileset, path};
use kosa_core::assets::Fault;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Reads each tileset and template once, however many maps use it.
///
/// Files cannot name each other in a circle: a map names templates and tilesets, a template names
/// tilesets, and a tileset is not followed anywhere.
pub struct Reader<'a> {
    files: &'a dyn Fn(&str) -> Result<Vec<u8>, Fault>,
    tilesets: BTreeMap<String, Arc<Tileset>>,
    templates: BTreeMap<String, Arc<Template>>,
}

impl<'a> Reader<'a> {
    /// `files` is asked for paths with `/` between folders, and `..` only at the start.
    pub fn new(files: &'a dyn Fn(&str) -> Result<Vec<u8>, Fault>) -> Self {
        Self { files, tilesets: BTreeMap::new(), templates: BTreeMap::new() }
    }

    pub fn map(&mut self, path: &str) -> Result<Map, Fault> {
        let path = path::normalised(path);
        xml::parse((&path, &(self.files)(&path)?), "map", |root| Map::read(root, self))
    }

    /// Those of a map or a template.
    pub(crate) fn tilesets_of(&mut self, root: Element) -> Result<(Numbering, Vec<Arc<Tileset>>), Fault> {
        let mut numbered: Vec<(u32, _)> = Vec::new();
        for element in root.all("tileset") {
            let tileset = match element.text("source") {
                Some(name) => self.tileset(element, name)?,
                None => Arc::new(Tileset::read(element)?),
            };
            numbered.push((element.or("firstgid", 1)?, tileset));
        }
        numbered.sort_by_key(|(first, _)| *first);
        let (firsts, tilesets): (Vec<_>, _) = numbered.into_iter().unzip();
        Ok((Numbering(firsts.into()), tilesets))
    }

    fn tileset(&mut self, user: Element, name: &str) -> Result<Arc<Tileset>, Fault> {
        let path = user.locate(name);
        if let Some(known) = self.tilesets.get(&path) {
            return Ok(Arc::clone(known));
        }
        let tileset = self.follow(user, &path, "tileset", |root, _| match root.text("source") {
            Some(other) => Err(root.fault(format!("a tileset file cannot stand for another (`{other}`)"))),
            None => Tileset::read(root),
        })?;
        self.tilesets.insert(path, Arc::clone(&tileset));
        Ok(tileset)
    }

    pub(crate) fn template(&mut self, user: Element, name: &str) -> Result<Arc<Template>, Fault> {
        let path = user.locate(name);
        if let Some(known) = self.templates.get(&path) {
            return Ok(Arc::clone(known));
        }
        let template = self.follow(user, &path, "template", Template::read)?;
        self.templates.insert(path, Arc::clone(&template));
        Ok(template)
    }

    /// A fault in the file at `path` is reported from its `user`, and so names both.
    fn follow<T>(
        &mut self,
        user: Element,
        path: &str,
        tag: &str,
        read: impl FnOnce(Element, &mut Self) -> Result<T, Fault>,
    ) -> Result<Arc<T>, Fault> {
        (self.files)(path)
            .and_then(|bytes| xml::parse((path, &bytes), tag, |root| read(root, self)))
            .map(Arc::new)
            .map_err(|fault| user.fault(format!("the {tag} {fault}")))
    }
}
