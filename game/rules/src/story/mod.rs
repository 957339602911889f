//! The story's machinery. Quests and scenes read the world through [`Facts`], and change it only by sending
//! [`Effect`](zetev_content::Effect)s, each of which is carried out by the feature that it concerns.

mod agenda;
mod chat;
mod deeds;
mod facts;
mod guide;
mod journal;
mod quests;
mod scenes;
mod standing;
mod whence;

pub(crate) use agenda::{attune, weigh_requests};
pub(crate) use chat::converse;
pub use chat::{Chat, Gesture, Taste};
pub(crate) use deeds::tally;
pub use facts::Facts;
pub use guide::{Guide, Lead};
pub(crate) use journal::record;
pub use journal::{CLUES, Errand, Journal};
pub(crate) use quests::follow;
#[cfg(test)]
pub(crate) use scenes::FLASHBACK_TICKS;
pub(crate) use scenes::perform;
pub use scenes::{CREDITS_TICKS, Playing, Shown};
pub use standing::{Acquaintance, FEARED, MOST_HEARTS, MOST_REPUTE, Regard, Standing};

use serde::{Deserialize, Serialize};
use zetev_content::{Character, Id, Objective, Quest, Sound};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum StoryEvent {
    ObjectiveDone(Id<Quest>, Id<Objective>),
    QuestDone(Id<Quest>),
    Sounded(Id<Sound>),
    /// A worker has been promised to somebody, or asked back.
    Lent(Id<Character>),
    Reclaimed(Id<Character>),
    /// An illustration has begun to cover the world, or has stopped.
    Curtain {
        is_down: bool,
    },
}
