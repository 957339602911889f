//! Where the story does not let Kai go yet, and where it takes him.

use super::{Passage, Wayfaring};
use crate::clock::Clock;
use crate::combat::Enemies;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::{Kai, PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::story::{Facts, Journal};
use crate::workers::Workers;
use kosa_core::events::Events;
use kosa_core::space::Position;
use zetev_content::{Content, Effect, Id, Line, Scene};

/// What Kai says as he turns back from a point, if its map is still shut to him.
pub(super) fn objection(to: Position, facts: &Facts, journal: &Journal) -> Option<Id<Line>> {
    let mut gates = facts.content.places.iter().filter_map(|(id, place)| Some((id, place.opens.as_ref()?)));
    let is_entered = |place| {
        let is_on = |at| facts.land.maps.is_on_map_of(place, at);
        is_on(to) && !is_on(facts.kai.previous)
    };
    gates
        .find(|(place, (opens, _))| is_entered(*place) && !facts.hold(opens, journal))
        .map(|(_, (_, line))| *line)
}

/// The scene that stands at the door of the map that a point is on.
pub(super) fn threshold(at: Position, land: &Land, content: &Content) -> Option<Id<Scene>> {
    content.places.iter().find_map(|(id, place)| place.threshold.filter(|_| land.maps.is_on_map_of(id, at)))
}

pub(crate) fn turn_back(
    clock: &Clock,
    content: &Content,
    land: &Land,
    pack: &Pack,
    enemies: &Enemies,
    workers: &Workers,
    prowess: &Prowess,
    journal: &Journal,
    kai: &mut Kai,
    effects: &mut Events<Effect>,
    events: &mut Events<PlayerEvent>,
) {
    if kai.position.tile() == kai.previous.tile() {
        return;
    }
    let Some(line) = objection(
        kai.position,
        &Facts { content, land, kai, pack, enemies, workers, clock, prowess },
        journal,
    ) else {
        return;
    };
    kai.step_to(kai.previous, kai.riding);
    if journal.is_silent() {
        effects.send(Effect::Remark(line));
        events.send(PlayerEvent::Refused(Refusal::NoWay));
    }
}

pub(crate) fn convey(
    content: &Content,
    land: &Land,
    effects: &Events<Effect>,
    kai: &mut Kai,
    events: &mut Events<PlayerEvent>,
) {
    for effect in effects.this_step() {
        let to = match *effect {
            Effect::Move(place) => {
                let mut doors = land.maps.doors.iter().map(|door| door.to);
                doors
                    .find(|to| land.maps.is_on_map_of(place, *to))
                    .unwrap_or(land.maps.rounds.forecourt(place))
            }
            Effect::End(_) => land.maps.rounds.forecourt(content.start.finale.resumes_at),
            _ => continue,
        };
        kai.appear_at(to);
        for news in [Wayfaring::Departed, Wayfaring::Passed] {
            events.send(PlayerEvent::Wayfared(news(Passage::Door)));
        }
    }
}
