//! How the bot farms.

use crate::Stuck;
use crate::player::Bot;
use kosa_core::space::{Area, Tile};
use zetev_content::{Chore, Content, Fixture};
use zetev_rules::estate::Estate;
use zetev_rules::farming::Field;
use zetev_rules::market::Purse;
use zetev_rules::player::{Kai, Refusal};
use zetev_rules::workers::Chores;
use zetev_rules::{Command, Intent};

/// Longer than any crop waits for its season.
const MOST_NIGHTS: u32 = 120;

pub(crate) fn first_harvest(bot: &mut Bot) -> Result<(), Stuck> {
    let field = bot.world.read::<Estate>().holding.plot;
    bot.disengage()?;
    while bot.fight()? {}
    bot.try_to(Intent::Go(field.centre()))?;
    // What is ripe already gives seed.
    bot.work(Chore::Harvest, 3)?;
    bot.work(Chore::Dig, 3)?;
    bot.note("hoed");
    let mut own = bot.work(Chore::Plant, 5)?;
    if own.is_empty() {
        own.extend(field.tiles().filter(|tile| bot.days_left(*tile).is_some()).take(5));
    }
    bot.note("sown");

    // The second night is a Blood Harvest.
    let post = Area::spanning(field.centre().tile(), field.centre().tile());
    bot.step(&[
        Command::Order(field, Chores::only(Chore::Water)),
        Command::Order(post, Chores::only(Chore::Shoot)),
    ]);
    for _ in 0..MOST_NIGHTS {
        if !own.iter().any(|tile| bot.days_left(*tile).is_some_and(|days| days > 0))
            && own.iter().any(|tile| bot.days_left(*tile).is_some())
        {
            break;
        }
        bot.tend(&own, Chore::Plant)?;
        bot.tend(&own, Chore::Water)?;
        bot.try_to(Intent::Eat)?;
        bot.must(Intent::Use(Fixture::Tent))?;
    }
    bot.rest(4);
    bot.note("ripe");

    bot.tend(&own, Chore::Harvest)?;
    bot.note("harvested");
    let coins = bot.world.read::<Purse>().0;
    bot.must(Intent::Use(Fixture::Cart))?;
    bot.must(Intent::Use(Fixture::Tent))?;
    bot.rest(2);
    bot.note("sold");
    (bot.world.read::<Purse>().0 > coins).then_some(()).ok_or(Stuck("the cart brought nothing back".into()))
}

impl Bot<'_> {
    fn days_left(&self, tile: Tile) -> Option<u8> {
        let field = self.world.read::<Field>();
        field.days_left(field.row(tile)?, &self.world.read::<Content>())
    }

    /// Does a chore on those of `tiles` that need it when Kai gets to them.
    fn tend(&mut self, tiles: &[Tile], chore: Chore) -> Result<(), Stuck> {
        for tile in tiles {
            if self.world.read::<Field>().tiles_needing(chore, &self.world.read()).any(|needy| needy == *tile)
            {
                self.try_to(Intent::Tend(*tile))?;
            }
        }
        Ok(())
    }

    /// Does a chore on up to `most` tiles, nearest first, and returns them.
    pub(crate) fn work(&mut self, chore: Chore, most: usize) -> Result<Vec<Tile>, Stuck> {
        let mut done = Vec::new();
        for _ in 0..most {
            let distance = |tile: &Tile| tile.centre().distance(self.world.read::<Kai>().position) as u32;
            let nearest =
                self.world.read::<Field>().tiles_needing(chore, &self.world.read()).min_by_key(distance);
            let Some(tile) = nearest else { break };
            match self.try_to(Intent::Tend(tile))? {
                None => done.push(tile),
                Some(Refusal::NoSeeds) => break,
                // A worker got there first.
                Some(_) => {}
            }
        }
        Ok(done)
    }
}
