//! What the bot does beside farming: it houses Kai, keeps animals, runs stations and takes contracts.

use crate::Stuck;
use crate::estate::spot;
use crate::player::Bot;
use kosa_core::space::Tile;
use kosa_core::table::Table;
use zetev_content::{Beast, Content, Id, Item, Marker, Purpose, Recipe, Role, Stack, Structure};
use zetev_rules::crafting::{Quota, Stations};
use zetev_rules::estate::{Estate, footprint};
use zetev_rules::herd::{Care, Herd};
use zetev_rules::market::Purse;
use zetev_rules::prowess::Prowess;
use zetev_rules::storage::Chests;
use zetev_rules::trade::Contracts;
use zetev_rules::workers::{Call, Duty, Workers};
use zetev_rules::{Command, Deal, Intent};

/// Kai fetches a material himself for at most so many blows a day.
const MOST_BLOWS: u32 = 160;
/// It spends on a sideline only what leaves it this many times as much.
const THRIFT: u32 = 4;
const KEPT_AT_HOME: usize = 3;
/// What stations keep in stock of a material, and of feed.
const STOCK: u32 = 150;

impl Bot<'_> {
    pub(crate) fn coins(&self) -> u32 {
        self.world.read::<Purse>().0.0
    }

    pub(crate) fn stock(&self, item: Id<Item>) -> u32 {
        self.world.with_works(|works| works.stock(item))
    }

    pub(crate) fn house_kai(&mut self, content: &Content) -> Result<(), Stuck> {
        if let Some(home) = self.next_home(content) {
            self.fetch(&content.structures[home].materials)?;
            self.erect(home, content);
        }
        Ok(())
    }

    /// The next home, if his land allows it.
    fn next_home(&self, content: &Content) -> Option<Id<Structure>> {
        let mut homes =
            content.structures.iter().filter(|(_, home)| matches!(home.purpose, Purpose::Home { .. }));
        let (id, home) = homes.find(|(id, _)| self.world.with_works(|works| works.bar(*id)).is_none())?;
        (home.deeds < self.world.read::<Estate>().deeds).then_some(id)
    }

    /// Has Kai chop and break what something takes, as far as it can be gathered near home.
    pub(crate) fn fetch(&mut self, materials: &[Stack]) -> Result<(), Stuck> {
        for wanted in materials {
            for _ in 0..MOST_BLOWS {
                let lead = self.world.with_guide(|guide| guide.lead(Marker::Gather(wanted.item)));
                match lead.and_then(|lead| lead.intent).filter(|_| self.stock(wanted.item) < wanted.quantity)
                {
                    Some(intent) if !self.fight()? && self.try_to(intent)?.is_none() => {}
                    _ => break,
                }
            }
        }
        Ok(())
    }

    /// Builds it off the fields, with room to walk round. Returns the tile of its door.
    pub(crate) fn erect(&mut self, kind: Id<Structure>, content: &Content) -> Option<Tile> {
        let (structure, holding) = (&content.structures[kind], self.world.read::<Estate>().holding);
        let corner = self.world.with_works(|works| {
            let is_clear =
                |tile: Tile| works.is_free(content.estate.model.path, tile) && !holding.is_arable(tile);
            let sites = holding
                .bounds()
                .tiles()
                .filter(|corner| footprint(structure, *corner).grown(1).tiles().all(is_clear));
            let is_allowed = works.bar(kind).is_none() && works.affordable(structure) > 0;
            sites
                .take_while(|_| is_allowed)
                .min_by_key(|corner| corner.xy().distance_squared(holding.plot.first.xy()))
        })?;
        self.build(kind, spot(corner));
        let estate = self.world.read::<Estate>();
        estate.on(corner).map(|row| estate.door(row, content))
    }

    pub(crate) fn deal_at(&mut self, door: Tile, deals: impl IntoIterator<Item = Deal>) -> Result<(), Stuck> {
        self.try_to(Intent::Enter(door))?;
        deals.into_iter().for_each(|deal| self.step(&[Command::Deal(deal)]));
        self.disengage()
    }

    /// One of each station, pen, outlet and source that it can spare the money for, and work for them all.
    pub(crate) fn branch_out(&mut self, content: &Content) -> Result<(), Stuck> {
        for (kind, structure) in content.structures.iter() {
            let is_wanted = match structure.purpose {
                Purpose::Station { .. } => content
                    .recipes
                    .iter()
                    .any(|(_, recipe)| recipe.station == kind && self.quota(recipe, content).is_some()),
                Purpose::Pen(_)
                | Purpose::Outlet { .. }
                | Purpose::Source { .. }
                | Purpose::WaterTower
                | Purpose::Boon => true,
                _ => false,
            };
            if is_wanted
                && structure.coins.0 * THRIFT <= self.coins()
                && !self.world.read::<Estate>().structures.kind.contains(&kind)
            {
                self.erect(kind, content);
            }
        }
        let estate = self.world.read::<Estate>().clone();
        for (row, kind) in (0..estate.structures.len()).zip(&estate.structures.kind) {
            let deals: Vec<_> = match *estate.purpose(row, content) {
                Purpose::Station { .. } => self.commissions(*kind, estate.door(row, content), content),
                Purpose::Pen(places) => {
                    let room =
                        usize::from(places) - self.world.read::<Herd>().at(estate.door(row, content)).count();
                    self.stock_for(*kind, content)
                        .map_or(Vec::new(), |beast| vec![Deal::Care(Care::Buy(beast)); room])
                }
                _ => Vec::new(),
            };
            if !deals.is_empty() {
                self.deal_at(estate.door(row, content), deals)?;
            }
        }
        Ok(())
    }

    /// Takes on every contract, and leases out a worker to each who will pay for one while it has enough left.
    pub(crate) fn take_offers(&mut self, content: &Content) {
        let offered: Vec<_> = self
            .world
            .read::<Contracts>()
            .all
            .iter()
            .filter(|contract| !contract.is_accepted)
            .map(|contract| Command::Deal(Deal::Contract(contract.town, true)))
            .collect();
        self.step(&offered);
        for (who, _) in content.characters.iter().filter(|(_, character)| character.hires) {
            let workers = self.world.read::<Workers>().clone();
            let mut spare =
                (0..workers.len()).filter(|row| workers.duty[*row] == Duty::Zones).skip(KEPT_AT_HOME);
            if let Some(row) = spare.next().filter(|_| !workers.is_leased_to(who)) {
                self.step(&[Call::One(workers.serial[row]), Call::Lease(who)].map(Command::Call));
            }
        }
    }

    fn stock_for(&self, pen: Id<Structure>, content: &Content) -> Option<Id<Beast>> {
        let is_cheap = |beast: &Beast| {
            beast.kept.as_ref().is_some_and(|kept| {
                kept.pen == pen && kept.price.is_some_and(|price| price.0 * THRIFT * 2 <= self.coins())
            })
        };
        content.beasts.iter().find(|(_, beast)| is_cheap(beast)).map(|(id, _)| id)
    }

    /// What the estate has the makings for: materials and feed up to a stock, and for good what sells for more than they do.
    fn quota(&self, recipe: &Recipe, content: &Content) -> Option<Quota> {
        let (made, inputs) = (recipe.output.item, recipe.inputs.all());
        let worth = |stack: &Stack| stack.worth(content.items[stack.item].price()).0;
        let is_needed = content
            .structures
            .iter()
            .any(|(_, structure)| structure.materials.iter().any(|stack| stack.item == made))
            || content
                .beasts
                .iter()
                .any(|(_, beast)| beast.kept.as_ref().is_some_and(|kept| kept.feed == made));
        let is_sold = matches!(content.items[made].role, Role::Food { .. } | Role::Material)
            && worth(&recipe.output) > inputs.iter().map(worth).sum();
        let has_makings =
            inputs.iter().all(|input| self.world.read::<Chests>().count(input.item) >= input.quantity);
        if is_needed { Some(Quota::Keep(STOCK)) } else { is_sold.then_some(Quota::Forever) }
            .filter(|_| has_makings)
    }

    /// Those that the station does not have yet.
    fn commissions(&self, kind: Id<Structure>, door: Tile, content: &Content) -> Vec<Deal> {
        let (stations, level) = (self.world.read::<Stations>(), self.world.read::<Prowess>().level());
        let station = stations.all.iter().find(|station| station.at.tile() == door);
        let new = content.recipes.iter().filter(|(id, recipe)| {
            recipe.station == kind
                && recipe.level <= level
                && station.is_none_or(|station| station.quota(*id).is_none())
        });
        new.filter_map(|(id, recipe)| Some(Deal::Commission(id, Some(self.quota(recipe, content)?))))
            .collect()
    }

    /// Has the haulers sell what its animals give, once the stations have had their share.
    pub(crate) fn offer_surplus(&mut self, content: &Content) {
        let kept = content.beasts.iter().filter_map(|(_, beast)| beast.kept.as_ref());
        self.step(
            &kept
                .flat_map(|kept| &kept.gives)
                .map(|(item, ..)| Command::Deal(Deal::Offer(*item, true)))
                .collect::<Vec<_>>(),
        );
    }
}
