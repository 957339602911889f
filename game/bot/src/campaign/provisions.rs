//! What the bot takes with it, and where it gets it.

use super::Campaign;
use crate::Stuck;
use kosa_core::space::Position;
use zetev_content::{
    Beat, Character, Cost, Hazard, Id, Item, Liquid, Offer, Role, Scene, Shop, Speeds, Stack,
};
use zetev_rules::attention::Attention;
use zetev_rules::folk::Folk;
use zetev_rules::land::Land;
use zetev_rules::pack::Pack;
use zetev_rules::story::Gesture;
use zetev_rules::{Command, Deal, Intent};

/// It sends loot to market once fewer slots than this are free, and then the weapons that it does not use.
const SPARE_SLOTS: usize = 8;
const LAST_SLOTS: usize = 3;
/// A journey of more tiles than this may cross any land.
const FAR: u32 = 900;
/// A remedy is food that heals this much, and a meal food that fills this much.
pub(super) const REMEDY: f32 = 50.0;
pub(super) const MEAL: f32 = 40.0;

#[derive(Clone, Copy)]
struct Counter {
    shop: Id<Shop>,
    at: Position,
    /// Who must be talked to, if there is no stall.
    keeper: Option<Id<Character>>,
    price: u32,
}

impl Campaign<'_, '_> {
    /// The nearest that sells an item.
    fn counter(&self, item: Id<Item>) -> Option<Counter> {
        let (land, content, folk) =
            (self.bot.world.read::<Land>(), &self.content, self.bot.world.read::<Folk>());
        let stalls = land.maps.offers.iter().filter_map(|placed| match content.props[placed.prop].offers {
            Some(Offer::Shop(shop)) => Some((shop, placed.at, None)),
            _ => None,
        });
        let keepers = content.people().filter(|(who, _)| content.characters[*who].greeting.is_some());
        let keepers = keepers.filter_map(|(who, person)| {
            Some((person.keeps?, folk.place_of(who, &land.maps, content)?, Some(who)))
        });
        let selling = stalls.chain(keepers).filter_map(|(shop, at, keeper)| {
            let (_, price) = content.shops[shop].sells.iter().find(|(other, _)| *other == item)?;
            Some(Counter { shop, at, keeper, price: price.0 })
        });
        selling.min_by_key(|counter| self.tiles_to(counter.at))
    }

    pub(super) fn is_on_sale(&self, item: Id<Item>) -> bool {
        self.counter(item).is_some()
    }

    fn lack(&self, wanted: Stack) -> u32 {
        let is_carried =
            !matches!(self.content.items[wanted.item].role, Role::Material | Role::Produce { .. });
        let held = if is_carried {
            self.bot.world.read::<Pack>().count(wanted.item)
        } else {
            self.bot.stock(wanted.item)
        };
        wanted.quantity.saturating_sub(held)
    }

    /// The coins that it would take with what it lacks, and the tiles to the furthest shop. `None` if no shop has something.
    pub(super) fn estimate(&self, cost: &Cost) -> Option<(u32, u32)> {
        cost.materials.iter().filter(|stack| self.lack(**stack) > 0).try_fold(
            (cost.coins.0, 0),
            |(coins, tiles), stack| {
                let counter = self.counter(stack.item)?;
                Some((coins + counter.price * self.lack(*stack), self.tiles_to(counter.at).max(tiles)))
            },
        )
    }

    /// From the nearest shop on.
    pub(super) fn obtain(&mut self, wanted: &[Stack]) -> Result<(), Stuck> {
        for _ in 0..2 * wanted.len() {
            let lacking = wanted.iter().filter(|stack| self.lack(**stack) > 0);
            let errands = lacking.filter_map(|stack| Some((*stack, self.counter(stack.item)?)));
            let Some((stack, counter)) = errands.min_by_key(|(_, counter)| self.tiles_to(counter.at)) else {
                break;
            };
            self.travel(counter.at)?;
            self.lighten(wanted);
            self.bot.try_to(counter.keeper.map_or(Intent::Visit(counter.at), Intent::Talk))?;
            let content = self.content.clone();
            let opens = |scene: Id<Scene>| {
                content.scenes[scene]
                    .0
                    .iter()
                    .any(|beat| matches!(beat, Beat::Shop(shop) if *shop == counter.shop))
            };
            self.hear_out(|scene| opens(scene).into())?;
            if matches!(*self.bot.world.read::<Attention>(), Attention::Chat(_)) {
                self.bot.step(&[Command::Deal(Deal::Chat(Gesture::Trade))]);
                self.bot.step(&[]);
                self.hear_out(|scene| opens(scene).into())?;
            }
            if *self.bot.world.read::<Attention>() == Attention::Shop(counter.shop) {
                self.bot.step(&[Command::Deal(Deal::Buy(Stack::of(stack.item, self.lack(stack))))]);
            }
            self.settle()?;
        }
        Ok(())
    }

    /// Makes room in the pack, but keeps what is `wanted`.
    pub(super) fn lighten(&mut self, wanted: &[Stack]) {
        let pack = self.bot.world.read::<Pack>().clone();
        let free = pack.slots.iter().filter(|slot| slot.is_none()).count();
        let weapon =
            pack.weapon(&self.content).and_then(|(slot, _)| pack.slots[slot]).map(|stack| stack.item);
        let is_loot = |stack: &&Stack| {
            let item = &self.content.items[stack.item];
            let is_useful = item.is_single()
                || item.worn.is_some()
                || matches!(
                    item.role,
                    Role::Gear(_) | Role::Food { health: REMEDY.., .. } | Role::Food { hunger: MEAL.., .. }
                );
            let is_spare = free < LAST_SLOTS && item.role.is_weapon() && weapon != Some(stack.item);
            (is_spare || !is_useful) && wanted.iter().all(|other| other.item != stack.item)
        };
        if free < SPARE_SLOTS {
            let shipped: Vec<_> = pack
                .slots
                .iter()
                .flatten()
                .filter(is_loot)
                .map(|stack| Command::Deal(Deal::Ship(*stack)))
                .collect();
            self.bot.step(&shipped);
        }
    }

    pub(super) fn use_slot(&mut self, slot: usize) {
        [Command::OpenPack, Command::Deal(Deal::Consume(slot as u8)), Command::Leave]
            .iter()
            .for_each(|command| self.bot.step(&[*command]));
    }

    /// Of the items that suit and that a shop sells, the one that takes the fewest coins and tiles together.
    pub(super) fn on_sale(&self, suits: impl Fn(&Item) -> bool) -> Option<Id<Item>> {
        let all = self.content.items.iter().filter(|(_, item)| suits(item));
        let trouble = |counter: Counter| counter.price + self.tiles_to(counter.at);
        all.filter_map(|(id, _)| Some((trouble(self.counter(id)?), id))).min().map(|(_, id)| id)
    }

    /// What answers the hazards of the land at a point, and on a long way there.
    pub(super) fn gear_for(&self, at: Position) -> Vec<Stack> {
        let land = self.bot.world.read::<Land>();
        let biome = land.biome(at.tile());
        let hazards =
            biome.hazard.into_iter().chain((biome.lay.liquid == Liquid::Lava).then_some(Hazard::Lava));
        let on_the_way =
            [Hazard::Cold, Hazard::Heat, Hazard::Lava].into_iter().filter(|_| self.tiles_to(at) > FAR);
        hazards
            .chain(on_the_way)
            .filter_map(|hazard| self.on_sale(|item| item.role == Role::Gear(hazard)))
            .map(|item| Stack::of(item, 1))
            .collect()
    }

    /// Where the fastest mount by a measure waits, and what it costs.
    pub(super) fn best_mount(&self, speed: fn(Speeds) -> f32) -> Option<(Position, Cost)> {
        let land = self.bot.world.read::<Land>();
        let waiting = land
            .maps
            .transports
            .iter()
            .filter_map(|(id, at)| Some((self.content.transports[*id].mount()?, *at)));
        waiting
            .max_by(|a, b| speed(a.0.speeds).total_cmp(&speed(b.0.speeds)))
            .map(|(mount, at)| (at, mount.cost.clone()))
    }
}
