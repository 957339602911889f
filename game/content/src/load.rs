//! Reads the data files: first the names in all of them, then their entries with those names resolved.

use crate::id::Names;
use crate::*;
use kosa_core::assets::{Assets, Fault, Faults, parse_ron};
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::Arc;

/// Cheap to clone.
#[derive(Clone)]
pub struct Content {
    pub pictures: Catalog<Picture>,
    pub sounds: Catalog<Sound>,
    pub items: Catalog<Item>,
    pub recipes: Catalog<Recipe>,
    pub crops: Catalog<Crop>,
    pub props: Catalog<Prop>,
    pub particles: Catalog<Emission>,
    pub objectives: Catalog<Objective>,
    pub balance: Arc<Balance>,
    pub start: Arc<Start>,
    pub wilds: Arc<Wilds>,
    pub looks: Arc<Looks>,
    pub text: Arc<Text>,
    names: Names,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self, Faults> {
        let mut loader = Loader { assets, names: Names::default(), faults: Faults::default() };
        let pictures = loader.files("slike/", ".svg", |file| Picture { file });
        let sounds = loader.files("sound/", ".ogg", |file| Sound { file });
        loader.declare::<Item>();
        loader.declare::<Recipe>();
        loader.declare::<Crop>();
        loader.declare::<Prop>();
        loader.declare::<Emission>();
        loader.declare::<Objective>();
        // Names from a file that cannot be parsed would all be reported as unknown.
        let are_names_known = loader.faults.0.is_empty();
        let text = Arc::new(Text::load(assets, &mut loader.faults));
        if !are_names_known {
            return Err(loader.faults);
        }

        let (items, recipes, crops) = (loader.catalog(), loader.catalog(), loader.catalog());
        let (props, particles, objectives) = (loader.catalog(), loader.catalog(), loader.catalog());
        let (balance, start) = (loader.single("data/balance.ron"), loader.single("data/start.ron"));
        let (wilds, looks) = (loader.single("data/wilds.ron"), loader.single("data/looks.ron"));
        let Loader { names, mut faults, .. } = loader;
        let assemble = || {
            let (items, recipes, crops, props) = (items?, recipes?, crops?, props?);
            let (particles, objectives, balance, start) = (particles?, objectives?, balance?, start?);
            let (wilds, looks) = (wilds?, looks?);
            Some(Self {
                pictures,
                sounds,
                items,
                recipes,
                crops,
                props,
                particles,
                objectives,
                balance,
                start,
                wilds,
                looks,
                text,
                names,
            })
        };
        let content = assemble();
        if let Some(content) = &content {
            checks::check(content, assets, &mut faults);
        }
        faults.or_value(content)
    }

    pub fn find<T: Kind>(&self, name: &str) -> Option<Id<T>> {
        self.names.find(name)
    }

    /// Runs `work`, in which ids are written and read as names. It fails on the first unknown name.
    pub fn with_names<R>(&self, work: impl FnOnce() -> R) -> Result<R, String> {
        let (result, unknown) = self.names.scope(work);
        unknown
            .first()
            .map_or(Ok(result), |first| Err(format!("there is no {} `{}`", first.noun, first.name)))
    }
}

/// The files that hold a kind: `items.ron`, and any such as `my-items.ron` that add to it.
pub(crate) fn files_of<T: Kind>(assets: &Assets) -> Vec<&str> {
    let plural = format!("{}s", T::NOUN);
    let mut files: Vec<_> =
        assets.list("data/", ".ron").filter(|(name, _)| name.ends_with(&plural)).collect();
    // The game's own file goes first, so that the others override it.
    files.sort_by_key(|(name, _)| *name != plural);
    files.into_iter().map(|(_, file)| file).collect()
}

struct Loader<'a> {
    assets: &'a Assets,
    names: Names,
    faults: Faults,
}

impl Loader<'_> {
    fn files<T: Kind>(&mut self, folder: &str, extension: &str, entry: fn(String) -> T) -> Catalog<T> {
        let mut files = BTreeMap::new();
        for (name, file) in self.assets.list(folder, extension) {
            if let Some(other) = files.insert(name.to_lowercase(), file) {
                self.faults
                    .add(Fault::new(file, format!("{other} has the same name; to replace it, use its path")));
            }
        }
        let names = self.register::<T>(files.keys().cloned().collect());
        Catalog { names, entries: files.into_values().map(|file| entry(file.into())).collect() }
    }

    fn declare<T: Kind>(&mut self) {
        if let Some(entries) = self.entries::<T, IgnoredAny>() {
            self.register::<T>(entries.into_keys().collect());
        }
    }

    fn register<T: Kind>(&mut self, names: Arc<[String]>) -> Arc<[String]> {
        if names.is_empty() || names.len() > u16::MAX.into() {
            self.faults.add(Fault::new(format!("{}s", T::NOUN), format!("there must be 1 to {}", u16::MAX)));
        }
        self.names.0.insert(T::NOUN, Arc::clone(&names));
        names
    }

    fn catalog<T: Kind + DeserializeOwned>(&mut self) -> Option<Catalog<T>> {
        let entries = self.entries::<T, T>()?.into_values().collect();
        Some(Catalog { names: Arc::clone(self.names.0.get(T::NOUN)?), entries })
    }

    fn entries<T: Kind, Entry: DeserializeOwned>(&mut self) -> Option<BTreeMap<String, Entry>> {
        let files: Vec<_> =
            files_of::<T>(self.assets).into_iter().map(|file| self.parse::<Entries<Entry>>(file)).collect();
        Some(
            files
                .into_iter()
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .flat_map(|entries| entries.0)
                .collect(),
        )
    }

    fn single<T: DeserializeOwned>(&mut self, file: &str) -> Option<Arc<T>> {
        self.parse(file).map(Arc::new)
    }

    fn parse<T: DeserializeOwned>(&mut self, file: &str) -> Option<T> {
        let text = self.faults.check(self.assets.text(file))?;
        let (parsed, unknown) = self.names.scope(|| parse_ron(file, &text));
        for id::Unknown { noun, name } in &unknown {
            let fault = Fault::new(file, format!("there is no {noun} `{name}`"));
            self.faults.add(fault.at_text(&text, &format!("\"{name}\"")));
        }
        self.faults.check(parsed).filter(|_| unknown.is_empty())
    }
}

/// A map in which a repeated name is a mistake, and not an override.
struct Entries<T>(BTreeMap<String, T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a map of names to entries")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
        let mut entries = BTreeMap::new();
        while let Some(name) = map.next_key::<String>()?.map(|name| name.to_lowercase()) {
            if entries.contains_key(&name) {
                return Err(serde::de::Error::custom(format!("`{name}` is defined twice")));
            }
            entries.insert(name, map.next_value()?);
        }
        Ok(Entries(entries))
    }
}
