//! Reads the data files: first the names in all of them, then their entries with those names resolved.

use crate::id::Names;
use crate::*;
use kosa_core::assets::{Assets, Fault, Faults, parse_ron};
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::Arc;

/// Declares [`Content`] from its catalogs, each in a file of its kind's name, and its single files.
macro_rules! content {
    (catalogs { $($catalog:ident: $kind:ty),+ $(,)? } singles { $($single:ident: $type:ty),+ $(,)? }) => {
        /// Cheap to clone.
        #[derive(Clone)]
        pub struct Content {
            pub pictures: Catalog<Picture>,
            pub sounds: Catalog<Sound>,
            pub lines: Catalog<Line>,
            pub answers: Catalog<Answer>,
            $(pub $catalog: Catalog<$kind>,)+
            $(pub $single: Arc<$type>,)+
            pub text: Arc<Text>,
            /// The names of those that it was loaded with.
            pub mods: Arc<[String]>,
            names: Names,
        }

        impl Loader<'_> {
            fn content(&mut self) -> Option<Content> {
                let pictures = self.files("slike/", ".svg", |file| Picture { file });
                let sounds = self.files("sound/", ".ogg", |file| Sound { file });
                $(self.declare::<$kind>();)+
                // Names from a file that cannot be parsed would all be reported as unknown.
                let are_names_known = self.faults.0.is_empty();
                let text = Arc::new(Text::load(self.assets, &mut self.faults));
                are_names_known.then_some(())?;
                let (lines, answers) = (self.messages(&text, Self::line), self.messages(&text, |_, _, _| Ok(Answer)));
                $(let $catalog = self.catalog();)+
                $(let $single = self.single(concat!("data/", stringify!($single), ".ron"));)+
                let (lines, answers, names) = (lines?, answers?, self.names.clone());
                Some(Content { pictures, sounds, lines, answers, $($catalog: $catalog?,)+ $($single: $single?,)+ text, mods: self.assets.mods[..].into(), names })
            }
        }
    };
}

content! {
    catalogs {
        items: Item, recipes: Recipe, shops: Shop, crops: Crop, props: Prop, particles: Emission, enemies: Enemy,
        structures: Structure, biomes: Biome, finds: Find, planes: Plane, transports: Transport,
        bugs: Bug, fish: Fish, beasts: Beast, kins: Kin, moves: Move, spells: Spell,
        quests: Quest, objectives: Objective, scenes: Scene, characters: Character, places: Place, clues: Clue,
        omens: Omen, features: Feature,
    }
    singles { balance: Balance, start: Start, country: Country, looks: Looks, estate: Estate, smithing: Smithing }
}

/// A line stays up for this many ticks, and then this many for each letter of its English.
const LINE_TICKS: (u32, u32) = (112, 6);

impl Content {
    pub fn load(assets: &Assets) -> Result<Self, Faults> {
        let mut loader = Loader { assets, names: Names::default(), faults: Faults::default() };
        let content = loader.content();
        if let Some(content) = &content {
            checks::check(content, assets, &mut loader.faults);
        }
        loader.faults.or_value(content)
    }

    pub fn find<T: Kind>(&self, name: &str) -> Option<Id<T>> {
        self.names.find(name)
    }

    pub fn people(&self) -> impl Iterator<Item = (Id<Character>, &Person)> {
        self.characters.iter().filter_map(|(id, character)| Some((id, character.person.as_ref()?)))
    }

    pub fn line_on(&self, topic: Topic, who: Id<Character>) -> Option<Id<Line>> {
        self.lines.iter().find(|(_, line)| line.speaker == who && line.topic == Some(topic)).map(|(id, _)| id)
    }

    /// The quests that somebody has to give.
    pub fn requests(&self, giver: Id<Character>) -> impl Iterator<Item = (Id<Quest>, &Request)> {
        let all = self.quests.iter().filter_map(|(id, quest)| Some((id, quest.request.as_ref()?)));
        all.filter(move |(_, request)| request.giver == giver)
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
    let plural = T::PLURAL;
    let mut files: Vec<_> = assets.list("data/", ".ron").filter(|(name, _)| name.ends_with(plural)).collect();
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

    /// The entries of a kind that has no file: one for each message whose key starts with its noun.
    fn messages<T: Kind>(
        &mut self,
        text: &Text,
        entry: fn(&Self, &str, &Text) -> Result<T, String>,
    ) -> Option<Catalog<T>> {
        let prefix = format!("{}-", T::NOUN);
        let found: BTreeMap<_, _> = text
            .keys()
            .filter_map(|(key, place)| Some((key.strip_prefix(&prefix)?.to_owned(), place)))
            .collect();
        let names = self.register::<T>(found.keys().cloned().collect());
        let read = |(name, place): (&String, &&Fault)| {
            entry(self, name, text).map_err(|message| Fault { message, ..(*place).clone() })
        };
        let entries: Vec<_> = found.iter().map(read).collect();
        let entries: Vec<_> = entries.into_iter().map(|entry| self.faults.check(entry)).collect();
        Some(Catalog { names, entries: entries.into_iter().collect::<Option<_>>()? })
    }

    fn line(&self, name: &str, text: &Text) -> Result<Line, String> {
        let (key, (speaker, subject)) = (format!("line-{name}"), name.split_once('-').unwrap_or((name, "")));
        Ok(Line {
            speaker: self
                .names
                .find(speaker)
                .ok_or_else(|| format!("there is no character `{speaker}` to say `{key}`"))?,
            topic: Topic::ALL.into_iter().find(|topic| topic.name() == subject),
            voice: self.names.find(&key),
            ticks: LINE_TICKS.0
                + LINE_TICKS.1 * text.get(Language::English, &key, &[]).chars().count().min(1000) as u32,
        })
    }

    fn declare<T: Kind>(&mut self) {
        if let Some(entries) = self.entries::<T, IgnoredAny>() {
            self.register::<T>(entries.into_keys().collect());
        }
    }

    fn register<T: Kind>(&mut self, names: Arc<[String]>) -> Arc<[String]> {
        if names.is_empty() || names.len() > u16::MAX.into() {
            self.faults.add(Fault::new(T::PLURAL, format!("there must be 1 to {}", u16::MAX)));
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
        for id::Unknown { noun, name } in unknown.iter().take(Faults::MOST) {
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
