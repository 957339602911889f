//! The save format: JSON that holds all that decides the future, and names content by id.

use crate::cheats::Cheated;
use crate::clock::Clock;
use crate::cooking::{Campfire, CookingEvent};
use crate::farming::{Field, Worked};
use crate::land::Land;
use crate::market::{Cart, MarketEvent, Purse};
use crate::pack::Pack;
use crate::player::{Kai, Needs, PlayerEvent};
use crate::quests::{ObjectiveDone, Quests};
use crate::workers::{Ordered, Orders, Workers};
use crate::{Broken, Rulebook, Seed, State, World};
use kosa_core::assets::Fault;
use kosa_core::events::Events;
use kosa_core::space::Position;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content};

const VERSION: &str = "1.0";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    version: String,
    timestamp: String,
    /// In seconds.
    playtime: u64,
    player: PlayerSection,
    world: WorldSection,
    quests: QuestSection,
}

/// Declares a section of the save as copies of the resources of the same names.
macro_rules! section {
    ($section:ident { $($resource:ident: $type:ty),+ $(,)? }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $section {
            $($resource: $type,)+
        }

        impl $section {
            fn of(state: &State) -> Self {
                Self { $($resource: <$type>::clone(&state.$resource.read()),)+ }
            }
        }
    };
}

section!(PlayerSection { kai: Kai, needs: Needs, pack: Pack, purse: Purse, player_events: Events<PlayerEvent> });
section!(WorldSection {
    seed: Seed,
    cheated: Cheated,
    clock: Clock,
    field: Field,
    orders: Orders,
    workers: Workers,
    cart: Cart,
    campfire: Campfire,
    field_events: Events<Worked>,
    order_events: Events<Ordered>,
    market_events: Events<MarketEvent>,
    cooking_events: Events<CookingEvent>,
});
section!(QuestSection { quests: Quests, quest_events: Events<ObjectiveDone> });

/// What a save holds and a hash covers.
#[derive(Serialize)]
pub(crate) struct Snapshot(PlayerSection, WorldSection, QuestSection);

impl Snapshot {
    pub(crate) fn of(state: &State) -> Self {
        Self(PlayerSection::of(state), WorldSection::of(state), QuestSection::of(state))
    }

    pub(crate) fn first_morning(Rulebook { content, valley }: &Rulebook, seed: Seed) -> Self {
        let player = PlayerSection {
            kai: Kai::at(valley.kai),
            needs: Needs::default(),
            pack: Pack::holding(&content.start.pack),
            purse: Purse(content.start.coins),
            player_events: Events::default(),
        };
        let world = WorldSection {
            seed,
            cheated: Cheated(false),
            clock: Clock::first_day(content),
            field: Field::first_plot(valley.plot, content),
            orders: Orders::none(valley.plot),
            workers: Workers::resting_at(&valley.workers),
            cart: Cart::default(),
            campfire: Campfire::default(),
            field_events: Events::default(),
            order_events: Events::default(),
            market_events: Events::default(),
            cooking_events: Events::default(),
        };
        Self(
            player,
            world,
            QuestSection { quests: Quests::beginning(content), quest_events: Events::default() },
        )
    }

    pub(crate) fn parse(file: &str, json: &str, content: &Content) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: serde_json::Value,
        }
        let Header { version } = parse(file, json, content)?;
        if version != VERSION {
            return Err(Fault::new(
                file,
                format!("the save has version {version}, and this game reads {VERSION}"),
            ));
        }
        let SaveFile { player, world, quests, .. } = parse(file, json, content)?;
        let snapshot = Self(player, world, quests);
        snapshot.check().map_err(|broken| Fault::new(file, format!("the save is damaged: {broken}")))?;
        Ok(snapshot)
    }

    pub(crate) fn kai_position(&self) -> Position {
        self.0.kai.position
    }

    pub(crate) fn into_world(self, rulebook: &Rulebook) -> World {
        let land = Land::around(self.kai_position(), self.1.seed, rulebook);
        World::of(self, land, rulebook)
    }

    pub(crate) fn into_state(self, land: Land, rulebook: &Rulebook) -> State {
        let Self(player, world, quests) = self;
        State {
            content: rulebook.content.clone().into(),
            land: land.into(),
            inbox: Default::default(),
            pathfinder: Default::default(),
            throng: Default::default(),
            kai: player.kai.into(),
            needs: player.needs.into(),
            pack: player.pack.into(),
            purse: player.purse.into(),
            player_events: player.player_events.into(),
            seed: world.seed.into(),
            cheated: world.cheated.into(),
            clock: world.clock.into(),
            field: world.field.into(),
            orders: world.orders.into(),
            workers: world.workers.into(),
            cart: world.cart.into(),
            campfire: world.campfire.into(),
            field_events: world.field_events.into(),
            order_events: world.order_events.into(),
            market_events: world.market_events.into(),
            cooking_events: world.cooking_events.into(),
            quests: quests.quests.into(),
            quest_events: quests.quest_events.into(),
        }
    }

    /// The invariants that jobs rely on.
    pub(crate) fn check(&self) -> Result<(), Broken> {
        let Self(player, world, _) = self;
        world.clock.check()?;
        player.kai.check()?;
        player.needs.check()?;
        player.pack.check()?;
        world.field.check()?;
        world.orders.check(&world.field)?;
        world.workers.check(world.clock.tick)
    }
}

impl World {
    /// `timestamp` is the wall clock's, which the rules have no other use for.
    pub fn save(&self, timestamp: &str) -> String {
        let Snapshot(player, world, quests) = Snapshot::of(&self.state);
        let (version, timestamp, playtime) = (VERSION.into(), timestamp.into(), world.clock.seconds_played());
        let file = SaveFile { version, timestamp, playtime, player, world, quests };
        let json = self.read::<Content>().with_names(|| serde_json::to_string(&file));
        json.ok().and_then(Result::ok).expect("state is plain data, and its ids are the content's")
    }

    /// `file` is only for naming in a fault.
    pub fn load(file: &str, json: &str, rulebook: &Rulebook) -> Result<Self, Fault> {
        Ok(Snapshot::parse(file, json, &rulebook.content)?.into_world(rulebook))
    }
}

/// What a list of saves shows of one.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub day: u32,
    pub hour: f32,
    pub coins: Coins,
}

impl Summary {
    pub fn of(file: &str, json: &str, content: &Content) -> Result<Self, Fault> {
        let Snapshot(player, world, _) = Snapshot::parse(file, json, content)?;
        Ok(Self { day: world.clock.day, hour: world.clock.hour(), coins: player.purse.0 })
    }
}

fn parse<T: DeserializeOwned>(file: &str, json: &str, content: &Content) -> Result<T, Fault> {
    let parsed =
        content.with_names(|| serde_json::from_str(json)).map_err(|unknown| Fault::new(file, unknown))?;
    parsed
        .map_err(|error| Fault::new(file, format!("not a whole save: {error}")).on_line(error.line() as u32))
}
