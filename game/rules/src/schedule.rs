//! The lists that define a step. The engine runs side by side whatever does not conflict.

use crate::clock::Clock;
use crate::combat::CombatEvent;
use crate::crafting::CraftEvent;
use crate::estate::EstateEvent;
use crate::farming::Worked;
use crate::gathering::Hewn;
use crate::market::MarketEvent;
use crate::player::PlayerEvent;
use crate::siege::SiegeEvent;
use crate::story::StoryEvent;
use crate::workers::Ordered;
use crate::*;
use kosa_core::events::Events;
use kosa_core::jobs::Schedule;
use zetev_content::Effect;

/// A step in which the world moves on.
pub(crate) fn running() -> Schedule<State> {
    let world = opening()
        // Kai acts before the workers, so that he wins a race for a tile.
        .then(player::pursue)
        .then(player::walk)
        .then(travel::turn_back)
        .then(travel::exert)
        .then(travel::breathe)
        .then(player::act)
        .then(tools::run_ultimates)
        .then(tools::collect)
        .then(herd::greet)
        .then(collecting::sweep)
        .then(collecting::angle)
        .then(combat::revive)
        .then(gathering::gather)
        .then(travel::visit)
        .then(travel::come_home)
        .then(combat::heave)
        // After all that moves him or clears land, so that the active chunks always follow from saved state.
        .then(land::stream)
        .then(player::live)
        .then(travel::endure)
        .then(estate::survey)
        .then(combat::prowl)
        .then(combat::rouse)
        .then(siege::scout)
        .then(combat::hunt)
        .then(combat::strike)
        .then(combat::brawl)
        .then(combat::attack)
        .then(combat::drift)
        .then(combat::ail)
        .then(folk::heel)
        .then(workers::tame)
        .then(workers::keep_up)
        .then(tools::smith_overnight)
        .then(siege::lift)
        .then(siege::brew)
        .then(workers::take_stock)
        .then(workers::post_work)
        .then(workers::work)
        .then(siege::advance)
        .then(siege::bite)
        .then(siege::volley)
        .then(siege::land_missiles)
        .then(combat::duel)
        .then(siege::reap)
        // Walls have been mended and broken.
        .then(estate::survey)
        .then(workers::stray_in)
        .then(market::cart)
        .then(market::serve);
    closing(world.then(prowess::borrow)).then(throng::steer)
}

/// A step in which Kai's attention is elsewhere, and the world stands still.
pub(crate) fn still() -> Schedule<State> {
    closing(opening())
}

fn opening() -> Schedule<State> {
    Schedule::new("sim")
        .then(clock::advance)
        .then(open_events)
        .then(terms::agree)
        .then(estate::christen)
        .then(cheats::cheat)
        .then(estate::stake_out)
        .then(estate::found)
        .then(estate::build)
        .then(land::stream)
        .then(estate::survey)
        .then(prowess::reckon)
        .then(player::obey)
        .then(travel::ride)
        .then(travel::deal)
        .then(travel::arrive)
        // These can take him elsewhere.
        .then(land::stream)
        .then(workers::take_orders)
        .then(workers::muster)
}

fn closing(schedule: Schedule<State>) -> Schedule<State> {
    schedule
        // Crops grow after the work of the step, so that a coarse step into dawn loses none of it.
        .then(farming::grow)
        .then(workers::make_way)
        .then(attention::attend)
        .then(pack::rummage)
        .then(storage::store)
        .then(market::shop)
        .then(market::consign)
        .then(crafting::finish)
        .then(crafting::craft)
        .then(tools::smith)
        .then(herd::rear)
        .then(herd::care)
        .then(folk::whistle)
        .then(trade::trade)
        .then(workers::assign)
        .then(restoration::rebuild)
        .then(estate::keep_books)
        .then(travel::explore)
        .then(story::tally)
        .then(story::follow)
        .then(story::attune)
        .then(story::converse)
        .then(folk::come_back)
        .then(story::perform)
        // All effects have been sent by now. Each feature carries out its own.
        .then(story::record)
        .then(story::weigh_requests)
        .then(pack::receive)
        .then(market::pay)
        .then(prowess::learn)
        .then(folk::welcome)
        .then(workers::lend)
        .then(travel::grant)
        .then(travel::convey)
        .then(land::stream)
        .then(combat::spawn)
        .then(clock::skip)
}

fn open_events(
    clock: &Clock,
    player: &mut Events<PlayerEvent>,
    field: &mut Events<Worked>,
    orders: &mut Events<Ordered>,
    market: &mut Events<MarketEvent>,
    crafts: &mut Events<CraftEvent>,
    gathering: &mut Events<Hewn>,
    combat: &mut Events<CombatEvent>,
    story: &mut Events<StoryEvent>,
    estate: &mut Events<EstateEvent>,
    siege: &mut Events<SiegeEvent>,
    effects: &mut Events<Effect>,
) {
    player.begin(clock.now);
    field.begin(clock.now);
    orders.begin(clock.now);
    market.begin(clock.now);
    crafts.begin(clock.now);
    gathering.begin(clock.now);
    combat.begin(clock.now);
    story.begin(clock.now);
    estate.begin(clock.now);
    siege.begin(clock.now);
    effects.begin(clock.now);
}
