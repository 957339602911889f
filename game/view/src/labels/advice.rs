//! How to go about an objective whose name does not tell.

use crate::Kit;
use crate::kit::Say;
use ecow::EcoString;
use zetev_content::{Id, Objective};

/// For most there is nothing to say.
pub(crate) fn advice(id: Id<Objective>, kit: &Kit) -> EcoString {
    match kit.content.objectives[id].boss(&kit.content) {
        Some((kind, boss)) => kit.say_counted(Say::HudBossAdvice, &kit.say_of_boss(kind, "gear"), boss.level),
        None => kit.about(&kit.content.objectives, id),
    }
}
