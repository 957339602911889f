//! Felling, mining and picking. Only what has changed is saved; the rest follows from the seed.

use crate::Seed;
use crate::clock::Clock;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::PlayerEvent;
use crate::restoration::Site;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Effect, Id, Prop};

const DAYS_TO_RETURN: u32 = 5;
const EXPERIENCE_PER_BLOW: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clearings {
    /// Where a prop stood, and the day that it went.
    gone: Vec<(Position, u32)>,
    /// The prop that is being worked on, and the blows that it has taken.
    worn: Option<(Position, f32)>,
    /// The props that have been emptied, restored or woken for good, and those of them that no longer block the way.
    used: Vec<Position>,
    opened: Vec<Position>,
    /// The ruins that work has begun on.
    pub(crate) sites: Vec<Site>,
    /// Where an enemy has risen from its lair, and on which day.
    pub(crate) roused: Vec<(Position, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hewn {
    pub prop: Id<Prop>,
    pub at: Position,
    pub is_last_blow: bool,
}

impl Clearings {
    pub(crate) fn places(&self) -> impl Iterator<Item = Position> + Clone {
        self.gone.iter().map(|(at, _)| *at).chain(self.opened.iter().copied())
    }

    pub fn is_used(&self, at: Position) -> bool {
        self.used.contains(&at)
    }

    /// Changes whenever a prop's picture does.
    pub fn count_used(&self) -> usize {
        self.used.len() + self.sites.iter().map(|site| usize::from(site.phase)).sum::<usize>()
    }

    /// Returns whether it is the first time.
    pub(crate) fn use_up(&mut self, at: Position, opens: bool) -> bool {
        let is_new = !self.is_used(at);
        self.used.extend(is_new.then_some(at));
        self.opened.extend((is_new && opens).then_some(at));
        is_new
    }
}

pub(crate) fn gather(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    land: &Land,
    pack: &Pack,
    player_events: &Events<PlayerEvent>,
    clearings: &mut Clearings,
    effects: &mut Events<Effect>,
    events: &mut Events<Hewn>,
) {
    if clock.has_dawned() {
        for list in [&mut clearings.gone, &mut clearings.roused] {
            list.retain(|(_, day)| clock.day.saturating_sub(*day) < DAYS_TO_RETURN);
        }
    }
    for event in player_events.this_step() {
        let PlayerEvent::Hewed(at, power) = *event else { continue };
        let Some((prop, gather)) = land.gatherable_at(at, content) else { continue };
        let blows = clearings.worn.filter(|(worn, _)| *worn == at).map_or(power, |(_, blows)| blows + power);
        let is_last_blow = blows >= gather.blows.into();
        clearings.worn = (!is_last_blow).then_some((at, blows));
        events.send(Hewn { prop, at, is_last_blow });
        if is_last_blow {
            clearings.gone.push((at, clock.day));
            let mut dice = Dice::new(seed.0, "gather").at(at.tile()).with(clock.day.into());
            let tool = pack.tool_in_hand(content).filter(|_| gather.by.is_some());
            let bounty = tool.map_or(1, |tool| tool.bounty(&mut dice.with(1)));
            for (item, fewest, most) in gather.gives.all() {
                effects.send(Effect::Give(
                    *item,
                    bounty * (u32::from(*fewest) + dice.below(u32::from(most - fewest) + 1)),
                ));
            }
            effects.send(Effect::Experience(EXPERIENCE_PER_BLOW * u32::from(gather.blows)));
        }
    }
}
