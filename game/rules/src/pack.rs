//! What Kai carries.

use crate::{Broken, ensure};
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Id, Item, Role, Stack};

const SLOTS: usize = 36;
/// The first slots of the pack.
pub const HOTBAR_SLOTS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// One slot holds all there is of an item.
    pub slots: Vec<Option<Stack>>,
    pub selected: usize,
    /// Whether the player chose the selected slot, rather than the game choosing it for a chore.
    pub(crate) is_chosen: bool,
}

impl Pack {
    pub(crate) fn holding(stacks: &[Stack]) -> Self {
        let mut pack = Self { slots: vec![None; SLOTS], selected: 0, is_chosen: false };
        stacks.iter().for_each(|stack| pack.add(*stack));
        pack
    }

    pub fn in_hand(&self) -> Option<Stack> {
        self.slots[self.selected]
    }

    pub fn slot_of(&self, item: Id<Item>) -> Option<usize> {
        self.slots.iter().position(|slot| slot.is_some_and(|stack| stack.item == item))
    }

    pub fn count(&self, item: Id<Item>) -> u32 {
        self.slots.iter().flatten().filter(|stack| stack.item == item).map(|stack| stack.quantity).sum()
    }

    /// The slot of something with a wanted role: the one in hand if it will do, or else the first.
    pub fn find(&self, content: &Content, is_wanted: impl Fn(Role) -> bool) -> Option<(usize, Stack)> {
        let mut stacks =
            [self.selected].into_iter().chain(0..SLOTS).filter_map(|slot| Some((slot, self.slots[slot]?)));
        stacks.find(|(_, stack)| is_wanted(content.items[stack.item].role))
    }

    pub(crate) fn has_room_for(&self, items: &[Id<Item>]) -> bool {
        let new = items.iter().filter(|item| self.slot_of(**item).is_none()).count();
        self.slots.iter().filter(|slot| slot.is_none()).count() >= new
    }

    /// The caller has made sure of [`Pack::has_room_for`].
    pub(crate) fn add(&mut self, stack: Stack) {
        let slot = self.slot_of(stack.item).or_else(|| self.slots.iter().position(Option::is_none));
        if let Some(slot) = slot.filter(|_| stack.quantity > 0) {
            let quantity = self.count(stack.item).saturating_add(stack.quantity);
            self.slots[slot] = Some(Stack { quantity, ..stack });
        }
    }

    /// Takes all of `stack`, or nothing.
    pub(crate) fn take(&mut self, stack: Stack) -> bool {
        let (Some(slot), Some(left)) =
            (self.slot_of(stack.item), self.count(stack.item).checked_sub(stack.quantity))
        else {
            return false;
        };
        self.slots[slot] = (left > 0).then_some(Stack { quantity: left, ..stack });
        true
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        ensure(self.slots.len() == SLOTS && self.selected < SLOTS, "the pack has the wrong slots")?;
        let is_alone =
            |(slot, stack): (usize, &Option<Stack>)| stack.is_none_or(|s| self.slot_of(s.item) == Some(slot));
        ensure(self.slots.iter().enumerate().all(is_alone), "an item is in two slots of the pack")
    }
}
