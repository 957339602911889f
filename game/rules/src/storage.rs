//! Chests.

use crate::attention::Attention;
use crate::command::{Deal, Inbox};
use crate::land::Land;
use crate::pack::Pack;
use crate::player::{PlayerEvent, Refusal};
use kosa_core::events::Events;
use kosa_core::space::Position;
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Fixture, Stack};

pub const CHEST_SLOTS: usize = 24;

/// Those that have been opened.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chests(Vec<(Position, Vec<Stack>)>);

impl Chests {
    pub fn contents(&self, at: Position) -> Option<&[Stack]> {
        self.0.iter().find(|(other, _)| *other == at).map(|(_, stacks)| stacks.as_slice())
    }
}

pub(crate) fn store(
    inbox: &Inbox,
    content: &Content,
    land: &Land,
    attention: &Attention,
    chests: &mut Chests,
    pack: &mut Pack,
    events: &mut Events<PlayerEvent>,
) {
    let Attention::Chest(at) = *attention else { return };
    let loot = &content.props[land.valley.fixture(Fixture::Chest, at).prop].loot;
    let index = chests.0.iter().position(|(other, _)| *other == at).unwrap_or_else(|| {
        chests.0.push((at, loot.clone()));
        chests.0.len() - 1
    });
    let stacks = &mut chests.0[index].1;
    for deal in inbox.deals() {
        let is_alike = |stack: &Stack| stacks.iter().any(|other| other.item == stack.item);
        let (stashed, taken): (Vec<Stack>, Vec<Stack>) = match deal {
            Deal::Stash(slot) => {
                (pack.slots.get(usize::from(slot)).into_iter().flatten().copied().collect(), Vec::new())
            }
            Deal::StashAlike => (pack.slots.iter().flatten().copied().filter(is_alike).collect(), Vec::new()),
            Deal::Take(slot) => (Vec::new(), stacks.get(usize::from(slot)).copied().into_iter().collect()),
            Deal::TakeAll => (Vec::new(), stacks.clone()),
            _ => continue,
        };
        for stack in stashed {
            events.send(if stash(stack, pack, stacks) {
                PlayerEvent::Moved
            } else {
                PlayerEvent::Refused(Refusal::NoRoom)
            });
        }
        for stack in taken {
            if pack.has_room_for(&[stack.item]) {
                stacks.retain(|other| other.item != stack.item);
                pack.add(stack);
                events.send(if loot.is_empty() { PlayerEvent::Moved } else { PlayerEvent::Looted });
            } else {
                events.send(PlayerEvent::Refused(Refusal::PackFull));
            }
        }
    }
}

/// Returns whether there was room.
fn stash(stack: Stack, pack: &mut Pack, chest: &mut Vec<Stack>) -> bool {
    match chest.iter().position(|other| other.item == stack.item) {
        Some(slot) => chest[slot].quantity = chest[slot].quantity.saturating_add(stack.quantity),
        None if chest.len() < CHEST_SLOTS => chest.push(stack),
        None => return false,
    }
    pack.take(stack)
}
