//! Typed ids. In memory an id is an index; in data files and saves it is a name.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

/// A kind of thing that content can name.
pub trait Kind {
    /// As it is called in messages, and the prefix of its Fluent keys.
    const NOUN: &'static str;
    /// The name of its file.
    const PLURAL: &'static str;
}

pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn from_index(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Kind> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", T::NOUN, self.0)
    }
}

/// The names of each kind, in lower case and sorted. An id is a place in one of these lists.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names(pub(crate) BTreeMap<&'static str, Arc<[String]>>);

/// A name that was read and is not known.
pub(crate) struct Unknown {
    pub(crate) noun: &'static str,
    pub(crate) name: String,
}

thread_local! {
    /// serde has no way to hand context down to a field, so the names are put here for the duration.
    static SCOPE: RefCell<(Names, Vec<Unknown>)> = RefCell::default();
}

impl Names {
    pub(crate) fn find<T: Kind>(&self, name: &str) -> Option<Id<T>> {
        self.0.get(T::NOUN)?.binary_search(&name.to_lowercase()).ok().map(Id::from_index)
    }

    /// Runs `work` with these names standing for ids. Reading goes on past an unknown name, so that all
    /// of them can be reported; the result is no good unless there were none.
    pub(crate) fn scope<R>(&self, work: impl FnOnce() -> R) -> (R, Vec<Unknown>) {
        let outer = SCOPE.replace((self.clone(), Vec::new()));
        let result = work();
        (result, SCOPE.replace(outer).1)
    }
}

impl<T: Kind> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_u16(self.0);
        }
        SCOPE.with_borrow(|(names, _)| match names.0.get(T::NOUN).and_then(|names| names.get(self.index())) {
            Some(name) => serializer.serialize_str(name),
            None => Err(serde::ser::Error::custom("an id was written without its content")),
        })
    }
}

impl<'de, T: Kind> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Ok(SCOPE.with_borrow_mut(|(names, unknown)| {
            names.find(&name).unwrap_or_else(|| {
                unknown.push(Unknown { noun: T::NOUN, name });
                Self::from_index(0)
            })
        }))
    }
}
