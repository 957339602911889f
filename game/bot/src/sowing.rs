//! What the bot sows: strip by strip, the crop that adds most to its takings once prices have sagged.

use crate::player::Bot;
use glam::IVec2;
use kosa_core::space::{Area, Tile};
use zetev_content::{Content, Crop, Gift, Id, Season};
use zetev_rules::Command;
use zetev_rules::clock::Clock;
use zetev_rules::estate::{Estate, Plan};
use zetev_rules::farming::Field;
use zetev_rules::market::Purse;
use zetev_rules::storage::Chests;

const STRIP_DEPTH: i32 = 2;
/// What is sold every day weighs on the market as this many days' sales do at once.
const DAYS_REMEMBERED: f32 = 3.5;

impl Bot<'_> {
    /// `only` is sown everywhere, if it is given.
    pub(crate) fn plan_fields(&mut self, only: Option<Id<Crop>>) {
        let (holding, content) = (self.world.read::<Estate>().holding, self.world.read::<Content>().clone());
        let mut sown = vec![0; content.crops.iter().len()];
        // A third of the purse is counted on for each crop.
        let budget = self.world.read::<Purse>().0.0 / 3;
        for field in holding.fields() {
            for row in (0..field.size().y).step_by(STRIP_DEPTH as usize) {
                let first = field.first.offset(IVec2::Y * row);
                let strip = Area::spanning(first, Tile { y: first.y + STRIP_DEPTH - 1, ..field.last });
                let tiles = strip.size().element_product();
                let gain = |id: &Id<Crop>| {
                    self.takings(*id, sown[id.index()] + tiles, budget, &content)
                        - self.takings(*id, sown[id.index()], budget, &content)
                };
                let crops = content.crops.iter().map(|(id, _)| id).filter(|id| gain(id) > 0.0);
                if let Some(crop) = only.or(crops.max_by(|a, b| gain(a).total_cmp(&gain(b)))) {
                    sown[crop.index()] += tiles;
                    self.step(&[Command::Sow(strip, crop)]);
                    self.buy_seed(crop, sown[crop.index()], strip, &content);
                }
            }
        }
    }

    /// In a day, from so many tiles of a crop that is sown now, as far as there is seed for it.
    fn takings(&self, id: Id<Crop>, tiles: i32, budget: u32, content: &Content) -> f32 {
        let (crop, today) = (&content.crops[id], self.world.read::<Clock>().day);
        let season_on = |day: u32| {
            Season::ALL[((day - 1) / u32::from(content.balance.days_per_season)) as usize % Season::ALL.len()]
        };
        let days_left =
            (today..today + 28).take_while(|day| crop.seasons.contains(&season_on(*day))).count() as u8;
        let Some(spare) = days_left.checked_sub(crop.days + 2) else { return 0.0 };
        if crop.deeds > self.world.read::<Estate>().deeds || matches!(crop.gift, Some(Gift::Bites { .. })) {
            return 0.0;
        }
        let again = crop.regrows.map_or((0, 0), |days| (spare / days, spare / days * days));
        let in_stock = self.world.read::<Chests>().count(crop.seed);
        let obtainable = in_stock.saturating_add(budget / crop.seed_price.0.max(1));
        let sowings = (tiles as u32).min(obtainable) as f32 / f32::from(crop.days + again.1);
        let (item, sold) = (&content.items[crop.produce], sowings * f32::from(crop.amount * (1 + again.0)));
        let saturation = item.saturation() as f32;
        sold * item.price().0 as f32 * saturation / (saturation + sold * DAYS_REMEMBERED)
            - (sowings - in_stock as f32 / f32::from(crop.days + again.1)).max(0.0) * crop.seed_price.0 as f32
    }

    /// For the strip's bare tiles, unless the chests hold enough for all that are `planned`.
    fn buy_seed(&mut self, id: Id<Crop>, planned: i32, strip: Area, content: &Content) {
        let crop = &content.crops[id];
        let is_free = |field: &Field, tile| {
            field.row(tile).is_some_and(|row| field.days_left(row, content).is_none_or(|days| days == 0))
        };
        let bare = strip.tiles().filter(|tile| is_free(&self.world.read(), *tile)).count() as u32;
        let lacking = (planned as u32 + 1).saturating_sub(self.world.read::<Chests>().count(crop.seed));
        let count = lacking.min(bare).min(self.world.read::<Purse>().0.0 / crop.seed_price.0.max(1));
        if count > 0 {
            self.step(&[Command::Plan(Plan::BuySeeds(id, count))]);
        }
    }
}
