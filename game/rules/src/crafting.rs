//! Stations, each of which works through its queue while Kai does other things.

use crate::attention::Attention;
use crate::clock::Clock;
use crate::command::{Deal, Inbox};
use crate::pack::Pack;
use crate::player::{PlayerEvent, Refusal};
use kosa_core::events::Events;
use kosa_core::space::Position;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Effect, Id, Recipe};

const LONGEST_QUEUE: usize = 99;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stations {
    /// Oldest first.
    pub jobs: Vec<Job>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    pub at: Position,
    pub recipe: Id<Recipe>,
    pub ready: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CraftEvent {
    Begun(Id<Recipe>, Position),
    Made(Id<Recipe>, Position),
}

impl Stations {
    pub fn queue(&self, at: Position) -> impl DoubleEndedIterator<Item = &Job> {
        self.jobs.iter().filter(move |job| job.at == at)
    }
}

impl Pack {
    pub fn times_can_make(&self, recipe: &Recipe) -> u32 {
        recipe.inputs.all().iter().map(|input| self.count(input.item) / input.quantity).min().unwrap_or(0)
    }
}

pub(crate) fn craft(
    inbox: &Inbox,
    clock: &Clock,
    content: &Content,
    attention: &Attention,
    stations: &mut Stations,
    pack: &mut Pack,
    player_events: &mut Events<PlayerEvent>,
    effects: &mut Events<Effect>,
    events: &mut Events<CraftEvent>,
) {
    for Job { at, recipe, .. } in stations.jobs.extract_if(.., |job| job.ready <= clock.tick) {
        let output = content.recipes[recipe].output;
        effects.send(Effect::Give(output.item, output.quantity));
        events.send(CraftEvent::Made(recipe, at));
    }
    for deal in inbox.deals() {
        let (Deal::Make(id, wanted), Attention::Station(station, at)) = (deal, attention) else { continue };
        let (recipe, room) =
            (&content.recipes[id], LONGEST_QUEUE.saturating_sub(stations.queue(*at).count()));
        let times = if recipe.station == *station {
            wanted.min(pack.times_can_make(recipe)).min(room as u32)
        } else {
            0
        };
        for _ in 0..times {
            recipe.inputs.all().iter().for_each(|input| _ = pack.take(*input));
            let start = stations.queue(*at).next_back().map_or(clock.tick, |job| job.ready);
            stations.jobs.push(Job {
                at: *at,
                recipe: id,
                ready: start + u32::from(recipe.seconds) * TICKS_PER_SECOND,
            });
            events.send(CraftEvent::Begun(id, *at));
        }
        if times == 0 {
            player_events.send(PlayerEvent::Refused(if room == 0 {
                Refusal::NoRoom
            } else {
                Refusal::NoMakings
            }));
        }
    }
}
