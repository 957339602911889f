//! The campfire, which cooks one thing at a time.

use crate::clock::Clock;
use crate::pack::Pack;
use crate::player::{PlayerEvent, Refusal};
use kosa_core::events::Events;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Fixture, Id, Recipe, Stack};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campfire {
    /// What is on the fire, and when it will be ready.
    pub cooking: Option<(Id<Recipe>, Tick)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CookingEvent {
    Started,
    Served(Stack),
}

pub(crate) fn cook(
    clock: &Clock,
    content: &Content,
    campfire: &mut Campfire,
    pack: &mut Pack,
    player_events: &mut Events<PlayerEvent>,
    events: &mut Events<CookingEvent>,
) {
    let output = |recipe: Id<Recipe>| content.recipes[recipe].output;
    let is_served = |(recipe, ready): &mut (Id<Recipe>, Tick)| {
        clock.tick >= *ready && pack.has_room_for(&[output(*recipe).item])
    };
    if let Some((recipe, _)) = campfire.cooking.take_if(is_served) {
        pack.add(output(recipe));
        events.send(CookingEvent::Served(output(recipe)));
    }
    if !player_events.this_step().any(|event| *event == PlayerEvent::Used(Fixture::Campfire)) {
        return;
    }
    if campfire.cooking.is_some() {
        player_events.send(PlayerEvent::Refused(Refusal::StillCooking));
    } else if let Some((id, recipe)) = content.recipes.iter().find(|(_, recipe)| pack.take(recipe.input)) {
        campfire.cooking = Some((id, clock.tick + u32::from(recipe.seconds) * TICKS_PER_SECOND));
        events.send(CookingEvent::Started);
    } else {
        player_events.send(PlayerEvent::Refused(Refusal::NothingToCook));
    }
}
