use crate::cheats::Cheated;
use crate::clock::Clock;
use crate::command::Inbox;
use crate::cooking::{Campfire, CookingEvent};
use crate::farming::{Field, Worked};
use crate::land::Land;
use crate::market::{Cart, MarketEvent, Purse};
use crate::pack::Pack;
use crate::player::{Kai, Needs, PlayerEvent};
use crate::quests::{ObjectiveDone, Quests};
use crate::save::Snapshot;
use crate::workers::{Ordered, Orders, Throng, Workers};
use crate::{Command, schedule};
use kosa_core::assets::{Assets, Faults};
use kosa_core::events::Events;
use kosa_core::hash::StateHash;
use kosa_core::jobs::{Holds, Parallelism, Schedule};
use kosa_core::path::Pathfinder;
use kosa_core::{resources, zone};
use serde::{Deserialize, Serialize};
use std::ops::Deref;
use std::sync::Arc;
use zetev_content::Content;
use zetev_worldgen::Valley;

/// What is the same in every game. Cheap to clone.
#[derive(Clone)]
pub struct Rulebook {
    pub content: Content,
    pub valley: Arc<Valley>,
}

impl Rulebook {
    pub fn load(assets: &Assets) -> Result<Self, Faults> {
        let content = Content::load(assets)?;
        Ok(Self { valley: Arc::new(Valley::load(assets, &content)?), content })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

resources! {
    /// All that jobs can name as a parameter. `save.rs` lists those that decide the future; the rest are
    /// fixed, derived or scratch.
    pub struct State {
        pub(crate) content: Content,
        pub(crate) seed: Seed,
        pub(crate) cheated: Cheated,
        pub(crate) inbox: Inbox,
        pub(crate) clock: Clock,
        pub(crate) land: Land,
        pub(crate) pathfinder: Pathfinder,
        pub(crate) kai: Kai,
        pub(crate) needs: Needs,
        pub(crate) pack: Pack,
        pub(crate) purse: Purse,
        pub(crate) field: Field,
        pub(crate) orders: Orders,
        pub(crate) workers: Workers,
        pub(crate) throng: Throng,
        pub(crate) cart: Cart,
        pub(crate) campfire: Campfire,
        pub(crate) quests: Quests,
        pub(crate) player_events: Events<PlayerEvent>,
        pub(crate) field_events: Events<Worked>,
        pub(crate) order_events: Events<Ordered>,
        pub(crate) market_events: Events<MarketEvent>,
        pub(crate) cooking_events: Events<CookingEvent>,
        pub(crate) quest_events: Events<ObjectiveDone>,
    }
}

pub struct World {
    pub(crate) state: State,
    schedule: Schedule<State>,
}

impl World {
    pub fn new_story(rulebook: &Rulebook, seed: Seed) -> Self {
        Snapshot::first_morning(rulebook, seed).into_world(rulebook)
    }

    pub(crate) fn of(snapshot: Snapshot, land: Land, rulebook: &Rulebook) -> Self {
        Self { state: snapshot.into_state(land, rulebook), schedule: schedule::schedule() }
    }

    /// Advances by one tick, or by a coarse step while Kai sleeps.
    pub fn step(&mut self, commands: &[Command]) {
        zone!("sim");
        let Inbox(inbox) = self.state.inbox.get_mut();
        inbox.clear();
        inbox.extend(commands);
        self.schedule.run(&mut self.state, &());
    }

    pub fn read<T: 'static>(&self) -> impl Deref<Target = T>
    where
        State: Holds<T>,
    {
        self.state.shared().read()
    }

    /// For a view's jobs to read.
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn hash(&self) -> StateHash {
        StateHash::of(&Snapshot::of(&self.state))
    }

    /// Whether the night is being skipped, so that steps should be run as fast as they can be.
    pub fn is_skipping_time(&self) -> bool {
        self.read::<Kai>().is_fast_asleep(self.read::<Clock>().tick)
    }

    pub fn set_parallelism(&mut self, parallelism: Parallelism) {
        self.schedule.parallelism = parallelism;
    }
}
