//! What was new on each day of a game.

use crate::Witness;
use kosa_core::events::Events;
use serde::Serialize;
use std::collections::BTreeMap;
use zetev_content::{Content, Effect};
use zetev_rules::clock::Clock;
use zetev_rules::story::StoryEvent;
use zetev_rules::{Command, World};

/// By day: the quests that opened and were finished, the clues, and the transports. Levels, places and people are left out.
#[derive(Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Timeline(BTreeMap<u32, Vec<String>>);

impl Timeline {
    /// The most days in a row that brought nothing.
    pub fn longest_lull(&self) -> u32 {
        self.0.keys().zip(self.0.keys().skip(1)).map(|(day, next)| next - day - 1).max().unwrap_or(0)
    }
}

impl Witness for Timeline {
    fn stepped(&mut self, _: &[Command], world: &World) {
        let (content, effects, story) =
            (world.read::<Content>(), world.read::<Events<Effect>>(), world.read::<Events<StoryEvent>>());
        let gained = effects.this_step().filter_map(|effect| match *effect {
            Effect::Start(quest) => Some(format!("opened {}", content.quests.name(quest))),
            Effect::Find(clue) => Some(format!("found {}", content.clues.name(clue))),
            Effect::Grant(transport) => Some(format!("earned {}", content.transports.name(transport))),
            Effect::End(ending) => Some(format!("ended {}", ending.name())),
            _ => None,
        });
        let done = story.this_step().filter_map(|event| match *event {
            StoryEvent::QuestDone(quest) => Some(format!("finished {}", content.quests.name(quest))),
            _ => None,
        });
        for news in gained.chain(done) {
            if !self.0.values().flatten().any(|old| *old == news) {
                self.0.entry(world.read::<Clock>().day).or_default().push(news);
            }
        }
    }
}
