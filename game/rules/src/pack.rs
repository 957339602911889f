//! What Kai carries.

use crate::attention::Attention;
use crate::combat::Ally;
use crate::command::{Deal, Inbox};
use crate::folk::Folk;
use crate::player::{Needs, PlayerEvent, Refusal};
use crate::tools::Upkeep;
use crate::{Broken, ensure};
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Effect, Enemy, Id, Item, Move, Role, Spell, Stack, Weapon};

pub const SLOTS: usize = 36;
/// The first slots of the pack.
pub const HOTBAR_SLOTS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// One slot holds all there is of an item.
    pub slots: Vec<Option<Stack>>,
    pub selected: usize,
    /// Whether the player chose the selected slot, rather than the game choosing it for a chore.
    pub is_chosen: bool,
    /// What he was given when there was no room. It comes in as soon as there is.
    owed: Vec<Stack>,
    /// What he has on, by [`Garb`](zetev_content::Garb). It keeps its slot.
    worn: [Option<Id<Item>>; 3],
    /// The state of each tool that has been used or enchanted, wherever it lies.
    pub(crate) upkeep: Vec<Upkeep>,
}

impl Pack {
    pub(crate) fn holding(stacks: &[Stack]) -> Self {
        let mut pack = Self {
            slots: vec![None; SLOTS],
            selected: 0,
            is_chosen: false,
            owed: Vec::new(),
            worn: [None; 3],
            upkeep: Vec::new(),
        };
        stacks.iter().for_each(|stack| pack.add(*stack));
        pack
    }

    /// What he has on, and has not since put away.
    pub fn outfit(&self) -> impl Iterator<Item = Id<Item>> {
        self.worn.into_iter().flatten().filter(|item| self.slot_of(*item).is_some())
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

    /// With its slot: the one that the player chose, or a bow for the arrows that they chose, or else the best that takes no mana.
    pub fn weapon(&self, content: &Content) -> Option<(usize, Weapon)> {
        let in_slot = |slot: usize| Some((slot, content.items[self.slots[slot]?.item].weapon(content)?));
        let is_plain =
            |slot: &usize| self.slots[*slot].is_some_and(|stack| content.items[stack.item].role.is_weapon());
        let best = |suits: fn(&Move) -> bool| {
            let fitting = (0..SLOTS)
                .filter(is_plain)
                .filter_map(in_slot)
                .filter(|(_, weapon)| suits(&content.moves[weapon.swing]));
            fitting.max_by(|a, b| worth(a.1, content).total_cmp(&worth(b.1, content)))
        };
        (in_slot(self.selected).filter(|_| self.is_chosen))
            .or_else(|| self.arrow(content).and_then(|_| best(|swing| swing.nocks)))
            .or_else(|| best(|swing| swing.mana == 0))
    }

    /// Those in his hand.
    pub fn arrow(&self, content: &Content) -> Option<(Id<Item>, Id<Spell>)> {
        let item = self.in_hand()?.item;
        if let Role::Arrow(spell) = content.items[item].role { Some((item, spell)) } else { None }
    }

    /// From Kai to the middle of an enemy of the usual size that his weapon can hit.
    pub fn striking_distance(&self, content: &Content) -> f32 {
        Enemy::USUAL_RADIUS
            + self.weapon(content).map_or(0.0, |(_, weapon)| content.moves[weapon.swing].range)
    }

    pub(crate) fn has_room_for(&self, items: &[Id<Item>]) -> bool {
        let new = items.iter().filter(|item| self.slot_of(**item).is_none()).count();
        self.slots.iter().filter(|slot| slot.is_none()).count() >= new
    }

    /// The caller has made sure of [`Pack::has_room_for`].
    pub(crate) fn add(&mut self, stack: Stack) {
        let slot = self.slot_of(stack.item).or_else(|| self.slots.iter().position(Option::is_none));
        if let Some(slot) = slot.filter(|_| stack.quantity > 0) {
            self.slots[slot].get_or_insert(Stack::of(stack.item, 0)).merge(stack);
        }
    }

    /// Adds what is new to him, and puts it on if he wears nothing of the kind, or on the hotbar for a worse weapon.
    pub(crate) fn take_up(&mut self, stack: Stack, content: &Content) {
        let (item, is_new) = (&content.items[stack.item], self.slot_of(stack.item).is_none());
        self.add(stack);
        let Some(slot) = self.slot_of(stack.item).filter(|_| is_new) else { return };
        if let Some((garb, _)) = item.worn
            && self.worn[garb as usize].is_none_or(|worn| self.slot_of(worn).is_none())
        {
            self.worn[garb as usize] = Some(stack.item);
        }
        let weapon = |slot: usize| {
            let item = &content.items[self.slots[slot]?.item];
            item.weapon(content).filter(|_| item.role.is_weapon())
        };
        let kind = |weapon: Weapon| (content.moves[weapon.swing].nocks, content.moves[weapon.swing].mana > 0);
        let is_outdone = |old: &usize| {
            weapon(*old)
                .zip(weapon(slot))
                .is_some_and(|(old, new)| kind(old) == kind(new) && worth(old, content) < worth(new, content))
        };
        if let Some(old) = (0..HOTBAR_SLOTS).find(is_outdone).filter(|_| slot >= HOTBAR_SLOTS) {
            self.slots.swap(old, slot);
        }
    }

    /// What waits for room.
    pub fn owed(&self) -> &[Stack] {
        &self.owed
    }

    /// Adds it now if there is room, and otherwise as soon as there is.
    pub(crate) fn receive(&mut self, stack: Stack) {
        if self.has_room_for(&[stack.item]) { self.add(stack) } else { self.owe(stack) }
    }

    fn owe(&mut self, mut stack: Stack) {
        if let Some(index) = self.owed.iter().position(|other| other.item == stack.item) {
            stack.merge(self.owed.remove(index));
        }
        // With a full pack, what he has just gone to get is wanted sooner than what has long waited.
        let is_full = self.slots.iter().all(Option::is_some);
        self.owed.insert(if is_full { 0 } else { self.owed.len() }, stack);
    }

    /// Takes up to `most`, the plainest first.
    pub(crate) fn remove(&mut self, item: Id<Item>, most: u32) -> Stack {
        let Some(slot) = self.slot_of(item).map(|slot| &mut self.slots[slot]) else {
            return Stack::of(item, 0);
        };
        let taken = slot.as_mut().map_or(Stack::of(item, 0), |held| held.split(most));
        slot.take_if(|held| held.quantity == 0);
        taken
    }

    /// Takes as many as `stack` has, or nothing.
    pub(crate) fn take(&mut self, stack: Stack) -> bool {
        (self.count(stack.item) >= stack.quantity).then(|| self.remove(stack.item, stack.quantity)).is_some()
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        ensure(self.slots.len() == SLOTS && self.selected < SLOTS, "the pack has the wrong slots")?;
        let is_alone =
            |(slot, stack): (usize, &Option<Stack>)| stack.is_none_or(|s| self.slot_of(s.item) == Some(slot));
        ensure(self.slots.iter().enumerate().all(is_alone), "an item is in two slots of the pack")
    }
}

/// Its damage in a tick.
fn worth(weapon: Weapon, content: &Content) -> f32 {
    weapon.damage / f32::from(content.moves[weapon.swing].ticks)
}

pub(crate) fn rummage(
    inbox: &Inbox,
    content: &Content,
    attention: &Attention,
    pack: &mut Pack,
    needs: &mut Needs,
    folk: &mut Folk,
    events: &mut Events<PlayerEvent>,
) {
    for deal in inbox.deals().filter(|_| *attention == Attention::Pack) {
        match deal {
            Deal::Swap(a, b) if usize::from(a.max(b)) < SLOTS => {
                pack.slots.swap(a.into(), b.into());
                events.send(PlayerEvent::Moved);
            }
            // The hotbar stays as the player laid it out.
            Deal::Sort => {
                pack.slots[HOTBAR_SLOTS..].sort_by_key(|slot| {
                    slot.map_or((true, ""), |stack| (false, content.items.name(stack.item)))
                });
                events.send(PlayerEvent::Moved);
            }
            Deal::Discard(slot) => {
                let slot = pack.slots.get_mut(usize::from(slot));
                if slot
                    .and_then(|slot| slot.take_if(|stack| content.items[stack.item].is_expendable()))
                    .is_some()
                {
                    events.send(PlayerEvent::Moved);
                }
            }
            Deal::Consume(slot) => {
                let Some(Stack { item, .. }) = pack.slots.get(usize::from(slot)).copied().flatten() else {
                    continue;
                };
                match &content.items[item] {
                    Item { worn: Some((garb, _)), .. } => {
                        let place = &mut pack.worn[*garb as usize];
                        *place = (*place != Some(item)).then_some(item);
                        events.send(PlayerEvent::Dressed);
                    }
                    Item { role: Role::RepairKit, .. } => events.send(
                        pack.use_kit(item, content).map_or_else(PlayerEvent::Refused, PlayerEvent::Smithed),
                    ),
                    Item { role: Role::Vape(_), .. } => events.send(match &mut folk.ally {
                        None => PlayerEvent::Refused(Refusal::NoVaper),
                        Some(Ally { flavour: Some(_), .. }) => PlayerEvent::Refused(Refusal::VaperBusy),
                        Some(ally) => {
                            ally.flavour = pack.take(Stack::of(item, 1)).then_some(item);
                            PlayerEvent::Moved
                        }
                    }),
                    food if needs.would_gain_from(food) => needs.eat(item, pack, content, events),
                    food if food.role.is_food() => events.send(PlayerEvent::Refused(Refusal::NotHungry)),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

pub(crate) fn receive(effects: &Events<Effect>, content: &Content, pack: &mut Pack) {
    for effect in effects.this_step() {
        match *effect {
            Effect::Give(item, quantity) => pack.owe(Stack::of(item, quantity)),
            Effect::Take(item, most) => _ = pack.remove(item, most),
            _ => {}
        }
    }
    let is_prized =
        |stack: &Stack| content.items[stack.item].is_single() || !content.items[stack.item].is_expendable();
    if pack.slots.iter().filter(|slot| slot.is_none()).count() < pack.owed.len() {
        pack.owed.sort_by_key(|stack| !is_prized(stack));
    }
    while let Some(index) = pack.owed.iter().position(|stack| pack.has_room_for(&[stack.item])) {
        let stack = pack.owed.remove(index);
        pack.take_up(stack, content);
    }
}
