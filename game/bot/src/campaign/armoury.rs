//! How the bot arms itself: it buys raw materials, and builds and works whatever stations turn them into gear.

use super::Campaign;
use crate::Stuck;
use zetev_content::{Aptitude, Coins, Content, Cost, Id, Item, Purpose, Recipe, Stack, Structure, Weapon};
use zetev_rules::Deal;
use zetev_rules::estate::Estate;
use zetev_rules::goods::Goods;
use zetev_rules::pack::Pack;
use zetev_rules::prowess::Prowess;

/// No chain of making is longer.
const DEEPEST: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Work {
    Erect(Id<Structure>),
    Make(Id<Recipe>, u32),
}

/// What to buy, and then what to do with it.
#[derive(Default)]
struct Project {
    coins: u32,
    purchases: Vec<Stack>,
    works: Vec<Work>,
}

impl Campaign<'_, '_> {
    /// Puts on the best armour that it has.
    pub(super) fn dress(&mut self) {
        let pack = self.bot.world.read::<Pack>().clone();
        let is_better = |stack: Stack| is_better_armour(stack.item, &pack, &self.content);
        if let Some(slot) = pack.slots.iter().position(|slot| slot.is_some_and(is_better)) {
            self.use_slot(slot);
        }
    }

    /// The making of the best weapon that betters its own, or else of such armour.
    pub(super) fn forging(&self) -> Option<(Cost, Vec<Work>)> {
        let (content, pack) = (&self.content, self.bot.world.read::<Pack>());
        let might = |weapon: Weapon| {
            let swing = &content.moves[weapon.swing];
            if swing.mana == 0 { (1000.0 * weapon.damage / f32::from(swing.ticks)) as u32 } else { 0 }
        };
        let own = pack.weapon(content).map_or(0, |(_, weapon)| might(weapon));
        let gain = |id: Id<Item>, item: &Item| match item.weapon(content).filter(|_| item.role.is_weapon()) {
            Some(weapon) => might(weapon) * u32::from(might(weapon) > own),
            None => {
                armour(id, content) * u32::from(pack.count(id) == 0 && is_better_armour(id, &pack, content))
            }
        };
        let projects =
            content.items.iter().filter(|(id, item)| gain(*id, item) > 0).filter_map(|(id, item)| {
                let mut project = Project::default();
                self.plan(Stack::of(id, 1), DEEPEST, &mut project).map(|()| (gain(id, item), project))
            });
        let (_, Project { coins, purchases, works }) = projects.max_by_key(|(gain, _)| *gain)?;
        Some((
            Cost { coins: Coins(coins), materials: purchases.into_iter().collect::<Goods>().to_vec() },
            works,
        ))
    }

    fn plan(&self, wanted: Stack, depth: u32, project: &mut Project) -> Option<()> {
        let content = &self.content;
        if self.is_on_sale(wanted.item) {
            project.purchases.push(wanted);
            return Some(());
        }
        let level = self.bot.world.read::<Prowess>().level();
        let (id, recipe) = content
            .recipes
            .iter()
            .find(|(_, recipe)| recipe.output.item == wanted.item && recipe.level <= level)?;
        let (station, times) =
            (&content.structures[recipe.station], wanted.quantity.div_ceil(recipe.output.quantity));
        let stands = self.bot.world.read::<Estate>().structures.kind.contains(&recipe.station);
        if !stands && !project.works.contains(&Work::Erect(recipe.station)) {
            self.bot.world.with_works(|works| works.bar(recipe.station).is_none()).then_some(())?;
            station
                .materials
                .iter()
                .try_for_each(|stack| self.plan(*stack, depth.checked_sub(1)?, project))?;
            project.coins += station.coins.0;
            project.works.push(Work::Erect(recipe.station));
        }
        let Purpose::Station { fuel } = station.purpose else { return None };
        let fuel = fuel.map(|(item, seconds)| {
            Stack::of(item, 1 + times * u32::from(recipe.seconds) / u32::from(seconds))
        });
        let inputs = recipe.inputs.all().iter().map(|input| Stack::of(input.item, input.quantity * times));
        inputs.chain(fuel).try_for_each(|input| self.plan(input, depth.checked_sub(1)?, project))?;
        project.works.push(Work::Make(id, times));
        Some(())
    }

    /// At home. What goes wrong is planned again tomorrow.
    pub(super) fn carry_out(&mut self, works: &[Work]) -> Result<(), Stuck> {
        let content = self.content.clone();
        for work in works {
            let (id, times) = match *work {
                Work::Erect(kind) => {
                    self.bot.erect(kind, &content);
                    continue;
                }
                Work::Make(id, times) => (id, times),
            };
            let (recipe, estate) = (&content.recipes[id], self.bot.world.read::<Estate>().clone());
            let Some(row) = estate.structures.kind.iter().position(|kind| *kind == recipe.station) else {
                break;
            };
            self.bot.deal_at(estate.door(row, &content), [Deal::Make(id, times)])?;
            for _ in 0..=times * u32::from(recipe.seconds) {
                self.fight()?;
                self.settle()?;
                self.bot.rest(1);
            }
        }
        self.dress();
        Ok(())
    }
}

/// In percent.
fn armour(item: Id<Item>, content: &Content) -> u32 {
    let gains = content.items[item].boons.iter().filter_map(|boon| boon.gain().ok());
    gains.filter(|(aptitude, _)| *aptitude == Aptitude::Armour).map(|(_, percent)| u32::from(percent)).sum()
}

fn is_better_armour(item: Id<Item>, pack: &Pack, content: &Content) -> bool {
    let garb = |item: Id<Item>| content.items[item].worn.as_ref().map(|(garb, _)| *garb as usize);
    let worn = pack.outfit().filter(|worn| garb(*worn) == garb(item)).map(|worn| armour(worn, content)).max();
    garb(item).is_some() && armour(item, content) > worn.unwrap_or(0)
}
