//! Every player-facing string, in each language, through Fluent.

use crate::{Catalog, Id, Kind};
use ecow::EcoString;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use kosa_core::assets::{Assets, Fault, Faults};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display, Write};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

/// When this many messages are remembered, all are forgotten.
const MOST_REMEMBERED: usize = 4096;
/// Fluent's parser recurses, and must end before the stack does. A plural nests two deep.
const DEEPEST: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Slovene,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Slovene];

    /// Also its folder under `text/`.
    pub fn code(self) -> &'static str {
        ["en", "sl"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum Argument<'a> {
    /// Chooses among plural forms, the dual included.
    Count(u32),
    Text(&'a str),
}

pub struct Text {
    bundles: [FluentBundle<FluentResource>; 2],
    /// Where each English message is defined.
    keys: BTreeMap<String, Fault>,
    /// By a hash of what was asked. The HUD asks for the same messages in every frame.
    remembered: Mutex<HashMap<u64, Option<EcoString>>>,
}

/// Hashes a key as it is formatted, so that it need not be put together.
struct KeyHasher(DefaultHasher);

impl Write for KeyHasher {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        self.0.write(part.as_bytes());
        Ok(())
    }
}

impl Text {
    pub(crate) fn load(assets: &Assets, faults: &mut Faults) -> Self {
        let [(english, english_keys), (slovene, slovene_keys)] =
            Language::ALL.map(|l| load_language(l, assets, faults));
        let sides = [
            (&english_keys, &slovene_keys, Language::Slovene),
            (&slovene_keys, &english_keys, Language::English),
        ];
        for (ours, theirs, other) in sides {
            for (key, place) in ours.iter().filter(|(key, _)| !theirs.contains_key(*key)) {
                faults.add(Fault {
                    message: format!("`{key}` is missing from text/{}", other.code()),
                    ..place.clone()
                });
            }
        }
        Self { bundles: [english, slovene], keys: english_keys, remembered: Mutex::default() }
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = (&str, &Fault)> {
        self.keys.iter().map(|(key, place)| (key.as_str(), place))
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(key))
    }

    /// A missing message shows as its key.
    pub fn get(&self, language: Language, key: impl Display, arguments: &[(&str, Argument)]) -> EcoString {
        self.find(language, &key, arguments).unwrap_or_else(|| key.to_string().into())
    }

    /// Asking again for the same allocates nothing.
    pub fn find(
        &self,
        language: Language,
        key: impl Display,
        arguments: &[(&str, Argument)],
    ) -> Option<EcoString> {
        let mut hasher = KeyHasher(DefaultHasher::new());
        (language, arguments).hash(&mut hasher.0);
        write!(hasher, "{key}").ok()?;
        let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        if remembered.len() >= MOST_REMEMBERED {
            remembered.clear();
        }
        remembered
            .entry(hasher.0.finish())
            .or_insert_with(|| self.format(language, &key.to_string(), arguments))
            .clone()
    }

    fn format(&self, language: Language, key: &str, arguments: &[(&str, Argument)]) -> Option<EcoString> {
        let bundle = &self.bundles[language as usize];
        let pattern = bundle.get_message(key)?.value()?;
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Count(count) => values.set(*name, *count),
                Argument::Text(text) => values.set(*name, *text),
            }
        }
        Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into())
    }

    /// The name of an item, a crop or the like.
    pub fn name<T: Kind>(&self, language: Language, catalog: &Catalog<T>, id: Id<T>) -> EcoString {
        self.get(language, format_args!("{}-{}", T::NOUN, catalog.name(id)), &[])
    }

    /// Its line of description, if it has one.
    pub fn about<T: Kind>(&self, language: Language, catalog: &Catalog<T>, id: Id<T>) -> Option<EcoString> {
        self.find(language, format_args!("{}-{}-about", T::NOUN, catalog.name(id)), &[])
    }
}

fn shallow(file: &str, source: String) -> Result<String, Fault> {
    let mut open = Vec::new();
    for (offset, sign) in source.match_indices(['{', '}', '(', ')']) {
        match sign {
            "}" => open.truncate(open.iter().rposition(|opener| *opener == "{").unwrap_or(0)),
            ")" => _ = open.pop_if(|opener| *opener == "("),
            // Outside a placeable, a bracket is only text.
            "(" if open.is_empty() => {}
            _ => open.push(sign),
        }
        if open.len() > DEEPEST {
            return Err(Fault::new(file, format!("brackets nest more than {DEEPEST} deep"))
                .at_offset(&source, offset));
        }
    }
    Ok(source)
}

/// Returns the bundle, and where each of its messages is defined.
fn load_language(
    language: Language,
    assets: &Assets,
    faults: &mut Faults,
) -> (FluentBundle<FluentResource>, BTreeMap<String, Fault>) {
    let locale: unic_langid::LanguageIdentifier = language.code().parse().unwrap_or_default();
    let (mut bundle, mut keys) = (FluentBundle::new_concurrent(vec![locale]), BTreeMap::new());
    // Both languages run left to right, and the font has no glyphs for the isolation marks.
    bundle.set_use_isolating(false);
    let folder = format!("text/{}/", language.code());
    for (_, file) in assets.list(&folder, ".ftl") {
        let Some(source) = faults.check(assets.text(file).and_then(|source| shallow(file, source))) else {
            continue;
        };
        let line_ends: Vec<_> = source.match_indices('\n').map(|(offset, _)| offset).collect();
        let on_line =
            |fault: Fault, offset| fault.on_line(line_ends.partition_point(|end| *end < offset) as u32 + 1);
        let resource = FluentResource::try_new(source.clone()).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let start = error.slice.as_ref().unwrap_or(&error.pos).start;
                faults.add(on_line(Fault::new(file, &error), start));
            }
            resource
        });
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                // The key is a slice of the source, so its address gives its place.
                let offset = message.id.name.as_ptr().addr() - resource.source().as_ptr().addr();
                keys.insert(message.id.name.to_owned(), on_line(Fault::new(file, ""), offset));
            }
        }
        bundle.add_resource_overriding(resource);
    }
    (bundle, keys)
}
