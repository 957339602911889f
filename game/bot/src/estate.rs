//! How the bot runs an estate: each morning it tames, builds, buys and plans, and then sleeps while the dead work.

use crate::player::Bot;
use crate::{Stuck, story};
use glam::IVec2;
use kosa_core::space::{Area, Tile};
use kosa_core::table::Table;
use zetev_content::{Chore, Content, Fixture, Id, Purpose, Structure};
use zetev_rules::estate::{Estate, Layout, Plan};
use zetev_rules::farming::Field;
use zetev_rules::folk::Folk;
use zetev_rules::market::Purse;
use zetev_rules::player::Kai;
use zetev_rules::prowess::Prowess;
use zetev_rules::workers::{Chores, Workers};
use zetev_rules::{Command, Intent};

const WANTED_WORKERS: usize = 100;
const MOST_DAYS: u32 = 240;
/// A length of wall for the quest's sake, in tiles.
const TOKEN_WALL: i32 = 32;

pub(crate) fn build_estate(bot: &mut Bot) -> Result<(), Stuck> {
    story::finish_chapter(bot)?;
    let mut deeds = 0;
    for _ in 0..MOST_DAYS {
        bot.disengage()?;
        while bot.fight()? {}
        if bot.has_estate() {
            bot.rest(20);
            bot.note("estate");
            return Ok(());
        }
        bot.gather_strays()?;
        bot.invest();
        bot.give_orders();
        bot.plan_fields(None);
        if std::mem::replace(&mut deeds, bot.world.read::<Estate>().deeds) != deeds {
            bot.rest(2);
            bot.note(&format!("deed-{deeds}"));
        }
        bot.try_to(Intent::Use(Fixture::Cart))?;
        bot.try_to(Intent::Eat)?;
        bot.try_to(Intent::Use(Fixture::Tent))?;
    }
    Err(Stuck(format!("it had no estate after {MOST_DAYS} days")))
}

impl Bot<'_> {
    /// All the land, the workers for it, and crops on most of it.
    fn has_estate(&self) -> bool {
        let (estate, content) = (self.world.read::<Estate>(), self.world.read::<Content>());
        let tiles = estate.holding.field.map_or(0, |field| field.size().element_product() as u32);
        estate.next_title(&content).is_none()
            && self.world.read::<Workers>().len() >= WANTED_WORKERS
            && self.world.read::<Field>().planted() > tiles / 2
    }

    pub(crate) fn gather_strays(&mut self) -> Result<(), Stuck> {
        for _ in 0..4 {
            let (kai, cap) = (
                self.world.read::<Kai>().position,
                self.world.read::<Prowess>().worker_cap(&self.world.read(), &self.world.read()),
            );
            let nearest = self
                .world
                .read::<Folk>()
                .stray_places()
                .min_by(|a, b| a.distance(kai).total_cmp(&b.distance(kai)));
            match nearest.filter(|_| self.world.read::<Workers>().len() < cap as usize) {
                Some(stray) if self.try_to(Intent::Tame(stray))?.is_none() => {}
                _ => break,
            }
        }
        Ok(())
    }

    pub(crate) fn build(&mut self, kind: Id<Structure>, area: Area) {
        self.step(&[Command::Plan(Plan::Build(kind, area))]);
    }

    /// Land first, then chests by it and beds for all.
    pub(crate) fn invest(&mut self) {
        let content = self.world.read::<Content>().clone();
        let price = self.world.read::<Estate>().next_title(&content).map(|title| title.coins.0);
        // A tenth more, so that there is something left to sow it with.
        if price.is_some_and(|price| self.world.read::<Purse>().0.0 >= price + price / 10) {
            self.step(&[Command::Plan(Plan::BuyLand)]);
        }
        let (model, holding) = (&content.estate.model, self.world.read::<Estate>().holding);

        let grave = content.structures.iter().find(|(_, structure)| structure.purpose == Purpose::Beds(1));
        if let Some((grave, _)) = grave.filter(|_| self.world.read::<Layout>().beds.len() < 2) {
            let row = holding.plot.last.offset(IVec2::new(-4, 2));
            self.build(grave, Area::spanning(row, row.offset(IVec2::X)));
        }
        let Some(field) = holding.field else { return };
        let is_chest_site = |tile: &Tile| {
            (tile.xy() - field.centre().tile().xy().with_y(field.last.y - 6)).rem_euclid(IVec2::splat(12))
                == IVec2::ZERO
        };
        for tile in field.tiles().filter(is_chest_site) {
            if self.world.read::<Estate>().on(tile).is_none() {
                self.build(model.chest, spot(tile));
            }
        }
        for turn in 0..3 {
            if self.world.read::<Layout>().beds.len() < self.world.read::<Workers>().len() {
                self.build(
                    model.crypt,
                    spot(Tile { x: field.last.x + 4, y: field.last.y - 2 - turn * 4, ..field.last }),
                );
            }
        }
        if field.size().x >= TOKEN_WALL {
            let corner = field.first.offset(IVec2::splat(-3));
            self.build(model.wall, Area::spanning(corner, corner.offset(IVec2::X * TOKEN_WALL)));
        }
    }

    /// Work everywhere, and posts around the great field.
    pub(crate) fn give_orders(&mut self) {
        let holding = self.world.read::<Estate>().holding;
        let posts = holding.prize().grown(1).rim().filter(|tile| (tile.x + tile.y) % 2 == 0);
        let posts = posts.map(|tile| {
            Command::Order(
                spot(tile),
                Chores::only(if tile.x % 4 == 0 { Chore::Guard } else { Chore::Shoot }),
            )
        });
        let orders = [
            Command::Order(holding.bounds(), Chores::NONE),
            Command::Order(holding.bounds(), Chores::LABOUR),
        ];
        self.step(&orders.into_iter().chain(posts).collect::<Vec<_>>());
    }
}

pub(crate) fn spot(tile: Tile) -> Area {
    Area::spanning(tile, tile)
}
