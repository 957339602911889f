//! A heap of things: what is in a chest, on the cart or in a worker's hands.

use serde::{Deserialize, Serialize};
use std::ops::Deref;
use zetev_content::{Id, Item, Stack};

/// One stack holds all there is of an item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Goods(Vec<Stack>);

impl Goods {
    /// Empty, but with room for what a worker usually holds.
    pub(crate) fn armful() -> Self {
        Self(Vec::with_capacity(8))
    }

    pub fn count(&self, item: Id<Item>) -> u32 {
        self.0.iter().find(|stack| stack.item == item).map_or(0, |stack| stack.quantity)
    }

    pub fn total(&self) -> u32 {
        self.0.iter().map(|stack| stack.quantity).fold(0, u32::saturating_add)
    }

    pub(crate) fn add(&mut self, stack: Stack) {
        match self.0.iter_mut().find(|held| held.item == stack.item) {
            Some(held) => held.merge(stack),
            None if stack.quantity > 0 => self.0.push(stack),
            None => {}
        }
    }

    /// Takes up to `most`, the plainest first.
    pub(crate) fn take(&mut self, item: Id<Item>, most: u32) -> Stack {
        let taken = self.0.iter_mut().find(|held| held.item == item).map(|held| held.split(most));
        self.0.retain(|held| held.quantity > 0);
        taken.unwrap_or(Stack::of(item, 0))
    }

    /// Offers each stack, and keeps those that are not accepted.
    pub(crate) fn hand_over(&mut self, mut accept: impl FnMut(Stack) -> bool) {
        self.0.retain(|stack| !accept(*stack));
    }
}

impl Deref for Goods {
    type Target = [Stack];

    fn deref(&self) -> &[Stack] {
        &self.0
    }
}

impl FromIterator<Stack> for Goods {
    fn from_iter<Stacks: IntoIterator<Item = Stack>>(stacks: Stacks) -> Self {
        let mut goods = Self::default();
        stacks.into_iter().for_each(|stack| goods.add(stack));
        goods
    }
}
