use crate::Id;
use kosa_core::random::Dice;
use serde::Deserialize;
use std::ops::Index;
use std::sync::Arc;

/// All there is of one kind. Clones share it.
#[derive(Debug)]
pub struct Catalog<T> {
    pub(crate) names: Arc<[String]>,
    pub(crate) entries: Arc<[T]>,
}

impl<T> Catalog<T> {
    pub fn name(&self, id: Id<T>) -> &str {
        &self.names[id.index()]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id<T>, &T)> + Clone {
        self.entries.iter().enumerate().map(|(index, entry)| (Id::from_index(index), entry))
    }
}

impl<T> Clone for Catalog<T> {
    fn clone(&self) -> Self {
        Self { names: Arc::clone(&self.names), entries: Arc::clone(&self.entries) }
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.entries[id.index()]
    }
}

/// A list to choose from, which is never empty.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct Variants<T>(Vec<T>);

impl<T> Variants<T> {
    pub fn pick(&self, dice: &mut Dice) -> &T {
        &self.0[dice.below(self.0.len() as u32) as usize]
    }

    pub fn all(&self) -> &[T] {
        &self.0
    }
}

impl<T> TryFrom<Vec<T>> for Variants<T> {
    type Error = &'static str;

    fn try_from(list: Vec<T>) -> Result<Self, &'static str> {
        if list.is_empty() { Err("this list needs at least one entry") } else { Ok(Self(list)) }
    }
}
