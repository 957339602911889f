//! The syntax of `NAME.clips.ron`. Names are borrowed from the text, so each still knows its line.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use crate::InkError;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Clip")]
pub(super) struct ClipEntry<'a> {
    pub(super) seconds: f32,
    #[serde(default)]
    pub(super) looping: bool,
    #[serde(default, borrow)]
    pub(super) show: Vec<&'a str>,
    #[serde(default, borrow)]
    pub(super) hide: Vec<&'a str>,
    #[serde(default, borrow)]
    pub(super) tracks: Named<'a, TrackEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Track")]
pub(super) struct TrackEntry {
    pub(super) turn: Vec<(f32, f32)>,
    pub(super) x: Vec<(f32, f32)>,
    pub(super) y: Vec<(f32, f32)>,
    pub(super) scale_x: Vec<(f32, f32)>,
    pub(super) scale_y: Vec<(f32, f32)>,
}

pub(super) fn parse(text: &str) -> Result<Named<'_, ClipEntry<'_>>, InkError> {
    ron::from_str(text).map_err(|error| InkError::new(error.span.end.line as u32, error.code.to_string()))
}

/// A map that keeps the file's order and refuses a name given twice.
#[derive(Default)]
pub(super) struct Named<'a, T>(pub(super) Vec<(&'a str, T)>);

impl<'de: 'a, 'a, T: Deserialize<'de>> Deserialize<'de> for Named<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(NamedVisitor(PhantomData))
    }
}

struct NamedVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for NamedVisitor<T> {
    type Value = Named<'de, T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map from names")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut entries: Vec<(&str, T)> = Vec::new();
        while let Some(name) = map.next_key()? {
            if entries.iter().any(|&(earlier, _)| earlier == name) {
                return Err(M::Error::custom(format!("`{name}` is given twice")));
            }
            entries.push((name, map.next_value()?));
        }
        Ok(Named(entries))
    }
}
