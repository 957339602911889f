//! Everything that jobs can name as a parameter, and which of it is saved.

use crate::attention::Attention;
use crate::cheats::Cheated;
use crate::clock::Clock;
use crate::collecting::{Album, Line};
use crate::combat::{CombatEvent, Duel, Enemies, Melee, Perils};
use crate::command::Inbox;
use crate::crafting::{CraftEvent, Stations};
use crate::estate::{Estate, EstateEvent, FarmName, Layout, Ledger};
use crate::farming::{Field, Worked};
use crate::folk::Folk;
use crate::gathering::{Clearings, Hewn};
use crate::herd::Herd;
use crate::land::Land;
use crate::market::{Cart, MarketEvent, Purse};
use crate::pack::Pack;
use crate::player::{Kai, Needs, PlayerEvent};
use crate::prowess::Prowess;
use crate::siege::{Front, Missiles, Siege, SiegeEvent, Sightings};
use crate::storage::Chests;
use crate::story::{Journal, StoryEvent};
use crate::terms::Terms;
use crate::throng::Throng;
use crate::trade::Contracts;
use crate::travel::{Chart, Stable};
use crate::workers::{Board, Foreman, Ordered, Orders, Wants, Workers};
use crate::{Broken, Rulebook, Seed};
use kosa_core::events::Events;
use kosa_core::path::Pathfinder;
use kosa_core::resources;
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Effect};

/// Declares [`State`], and the sections of a [`Snapshot`] as copies of the resources that decide the future.
macro_rules! state {
    (
        scratch { $($scratch:ident: $scratch_type:ty),+ $(,)? }
        $(saved $section:ident: $section_type:ident { $($resource:ident: $type:ty),+ $(,)? })+
    ) => {
        resources! {
            pub struct State {
                pub(crate) content: Content,
                pub(crate) land: Land,
                pub(crate) layout: Layout,
                $(pub(crate) $scratch: $scratch_type,)+
                $($(pub(crate) $resource: $type,)+)+
            }
        }

        $(
            #[derive(Serialize, Deserialize)]
            #[serde(deny_unknown_fields)]
            pub(crate) struct $section_type {
                $(pub(crate) $resource: $type,)+
            }
        )+

        /// What a save holds and a hash covers.
        #[derive(Serialize)]
        pub(crate) struct Snapshot {
            $(pub(crate) $section: $section_type,)+
        }

        impl Snapshot {
            pub(crate) fn of(state: &State) -> Self {
                Self { $($section: $section_type { $($resource: <$type>::clone(&state.$resource.read()),)+ },)+ }
            }

            /// `land` may be that of any game on the same seed.
            pub(crate) fn into_state(mut self, mut land: Land, rulebook: &Rulebook) -> State {
                let (estate, mut layout) = (&mut self.world.estate, Layout::default());
                estate.reindex(&rulebook.content);
                land.follow(self.player.kai.position, estate.holding, &self.world.clearings, &rulebook.content);
                layout.follow(estate, &mut land, &rulebook.content);
                self.world.field.touched = Default::default();
                State {
                    content: rulebook.content.clone().into(),
                    land: land.into(),
                    layout: layout.into(),
                    $($scratch: Default::default(),)+
                    $($($resource: self.$section.$resource.into(),)+)+
                }
            }
        }
    };
}

state! {
    scratch {
        inbox: Inbox,
        pathfinder: Pathfinder,
        throng: Throng,
        melee: Melee,
        board: Board,
        foreman: Foreman,
        front: Front,
        sightings: Sightings,
    }
    saved player: PlayerSection {
        kai: Kai,
        needs: Needs,
        prowess: Prowess,
        pack: Pack,
        purse: Purse,
        stable: Stable,
        chart: Chart,
        album: Album,
        line: Line,
        attention: Attention,
        player_events: Events<PlayerEvent>,
    }
    saved world: WorldSection {
        name: FarmName,
        seed: Seed,
        cheated: Cheated,
        terms: Terms,
        clock: Clock,
        estate: Estate,
        ledger: Ledger,
        siege: Siege,
        missiles: Missiles,
        field: Field,
        orders: Orders,
        workers: Workers,
        folk: Folk,
        enemies: Enemies,
        perils: Perils,
        duel: Duel,
        clearings: Clearings,
        cart: Cart,
        chests: Chests,
        stations: Stations,
        wants: Wants,
        herd: Herd,
        contracts: Contracts,
        estate_events: Events<EstateEvent>,
        siege_events: Events<SiegeEvent>,
        field_events: Events<Worked>,
        order_events: Events<Ordered>,
        market_events: Events<MarketEvent>,
        craft_events: Events<CraftEvent>,
        gathering_events: Events<Hewn>,
        combat_events: Events<CombatEvent>,
    }
    saved quests: QuestSection { journal: Journal, story_events: Events<StoryEvent>, effects: Events<Effect> }
}

impl Snapshot {
    pub(crate) fn first_morning(Rulebook { content, maps }: &Rulebook, seed: Seed) -> Self {
        let mut chart = Chart::default();
        chart.see(maps.kai.chunk().around(1));
        let player = PlayerSection {
            kai: Kai::at(maps.kai),
            needs: Needs::default(),
            prowess: Prowess::default(),
            pack: Pack::holding(&content.start.pack),
            purse: Purse(content.start.coins),
            stable: Stable::default(),
            album: Album::default(),
            line: Line::default(),
            chart,
            attention: Attention::World,
            player_events: Events::default(),
        };
        let holding = maps.holding(None);
        let world = WorldSection {
            name: FarmName::default(),
            seed,
            cheated: Cheated(false),
            terms: Terms::default(),
            clock: Clock::first_day(content.balance.minutes_per_day, content),
            estate: Estate::homestead(holding),
            ledger: Ledger::default(),
            siege: Siege::default(),
            missiles: Missiles::default(),
            field: Field::first_plot(holding, content),
            orders: Orders::first(holding, &maps.workers),
            workers: Workers::first(&maps.workers, content),
            folk: Folk::of(maps),
            enemies: Enemies::default(),
            perils: Perils::default(),
            duel: Duel::default(),
            clearings: Clearings::default(),
            cart: Cart::default(),
            chests: Chests::of(maps, content),
            stations: Stations::default(),
            wants: Wants::default(),
            herd: Herd::default(),
            contracts: Contracts::default(),
            estate_events: Events::default(),
            siege_events: Events::default(),
            field_events: Events::default(),
            order_events: Events::default(),
            market_events: Events::default(),
            craft_events: Events::default(),
            gathering_events: Events::default(),
            combat_events: Events::default(),
        };
        let mut journal = Journal::default();
        content
            .start
            .quests
            .iter()
            .for_each(|quest| journal.apply(Effect::Start(*quest), world.clock.tick, maps, content));
        journal
            .places
            .extend(maps.places_at(maps.kai, content).filter(|(_, place)| place.notable).map(|(id, _)| id));
        Self {
            player,
            world,
            quests: QuestSection { journal, story_events: Events::default(), effects: Events::default() },
        }
    }

    /// The invariants that jobs rely on.
    pub(crate) fn check(&self) -> Result<(), Broken> {
        let Self { player, world, .. } = self;
        world.clock.check()?;
        player.kai.check()?;
        player.attention.check()?;
        player.needs.check()?;
        player.pack.check()?;
        player.chart.check()?;
        player.line.check()?;
        world.estate.check()?;
        world.chests.check()?;
        world.stations.check()?;
        world.herd.check(world.estate.holding)?;
        world.missiles.check()?;
        world.field.check(world.estate.holding)?;
        world.orders.check(&world.field)?;
        world.folk.check()?;
        world.perils.check()?;
        world.duel.check()?;
        world.enemies.check(world.clock.tick)?;
        world.workers.check(world.clock.tick)
    }
}
