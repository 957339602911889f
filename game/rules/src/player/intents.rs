//! From a command to the start of an action, by way of a walk if need be.

use super::{Doing, FULL, Kai, Needs, PlayerEvent, Refusal};
use crate::clock::Clock;
use crate::command::Inbox;
use crate::farming::Field;
use crate::land::Land;
use crate::pack::{HOTBAR_SLOTS, Pack};
use crate::{Command, Intent};
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::path::Pathfinder;
use kosa_core::space::{Area, Position, TILE, Tile};
use zetev_content::{Chore, Content, Fixture, Role};

/// From the side of a fixture.
pub const FIXTURE_REACH: f32 = 36.0;
/// Once he has to walk anyway, he comes this much closer than his reach, where his tool visibly lands.
const COMFORTABLY: f32 = 0.66;

pub(crate) fn obey(inbox: &Inbox, kai: &mut Kai, pack: &mut Pack) {
    for command in &inbox.0 {
        match *command {
            Command::Steer(way) if way.is_finite() => kai.steer = way.clamp_length_max(1.0),
            Command::Do(intent) if kai.doing != Doing::Sleeping && kai.intent != Some(intent) => {
                kai.forget_intent();
                kai.intent = Some(intent);
            }
            Command::Select(slot) if usize::from(slot) < HOTBAR_SLOTS => {
                (pack.selected, pack.is_chosen) = (slot.into(), true)
            }
            Command::Oversee(place) => kai.overseen = place.filter(|place| place.is_valid()),
            _ => {}
        }
    }
}

/// The chore that Kai would do on a tile, and the slot of what he would do it with.
pub fn plan_chore(
    tile: Tile,
    field: &Field,
    pack: &Pack,
    content: &Content,
) -> Result<(Chore, usize), Refusal> {
    let row = field.area.index_of(tile).ok_or(Refusal::NotTheField)?;
    let chosen =
        pack.in_hand().filter(|_| pack.is_chosen).and_then(|stack| content.items[stack.item].role.chore());
    let chore =
        (chosen.filter(|chore| field.allows(row, *chore, content)).or_else(|| field.need(row, content)))
            .ok_or(Refusal::StillGrowing { days: field.days_left(row, content).unwrap_or(0) })?;
    if chore == Chore::Harvest && !field.has_room_to_harvest(row, pack, content) {
        return Err(Refusal::PackFull);
    }
    let lack = if chore == Chore::Plant { Refusal::NoSeeds } else { Refusal::NoTool };
    pack.find(content, |role| role.chore() == Some(chore)).map(|(slot, _)| (chore, slot)).ok_or(lack)
}

pub(crate) fn pursue(
    clock: &Clock,
    content: &Content,
    land: &Land,
    field: &Field,
    needs: &Needs,
    kai: &mut Kai,
    pack: &mut Pack,
    pathfinder: &mut Pathfinder,
    events: &mut Events<PlayerEvent>,
) {
    let Some(intent) = kai.intent.filter(|_| kai.doing == Doing::Nothing) else { return };
    let goal = Goal::of(intent, kai.position, land, content);
    let doing = decide(intent, field, needs, pack, content);
    let closeness = if kai.route.is_empty() { 1.0 } else { COMFORTABLY };
    match doing {
        Err(refusal) => events.send(PlayerEvent::Refused(refusal)),
        Ok((doing, slot)) if goal.is_reached(kai.position, closeness) => {
            if let Some(slot) = slot.filter(|slot| *slot != pack.selected) {
                (pack.selected, pack.is_chosen) = (slot, false);
            }
            match (intent, doing) {
                (Intent::Use(fixture), _) => events.send(PlayerEvent::Used(fixture)),
                (_, Doing::Chore(chore, _)) => events.send(PlayerEvent::Swung(chore)),
                _ => {}
            }
            if !matches!(intent, Intent::Go(_)) {
                kai.face(goal.place.relative_to(kai.position));
            }
            kai.begin(doing, clock.tick);
        }
        // The player has taken the wheel.
        Ok(_) if kai.steer != Vec2::ZERO => {}
        Ok(_) if !kai.route.is_empty() || goal.find_route(kai, pathfinder) => return,
        Ok(_) => events.send(PlayerEvent::Refused(Refusal::NoWay)),
    }
    kai.forget_intent();
}

/// What Kai will be doing once he is there, and the slot that he needs for it.
fn decide(
    intent: Intent,
    field: &Field,
    needs: &Needs,
    pack: &Pack,
    content: &Content,
) -> Result<(Doing, Option<usize>), Refusal> {
    match intent {
        Intent::Use(Fixture::Tent) => Ok((Doing::Sleeping, None)),
        Intent::Go(_) | Intent::Use(_) => Ok((Doing::Nothing, None)),
        Intent::Tend(tile) => {
            let (chore, slot) = plan_chore(tile, field, pack, content)?;
            let has_breath = needs.stamina >= content.balance.stamina_cost[chore];
            has_breath.then_some((Doing::Chore(chore, tile), Some(slot))).ok_or(Refusal::OutOfBreath)
        }
        Intent::Eat => {
            let (slot, food) =
                pack.find(content, |role| matches!(role, Role::Food { .. })).ok_or(Refusal::NoFood)?;
            let has_appetite = needs.food.min(needs.stamina) < FULL * 0.85;
            has_appetite.then_some((Doing::Eating(food.item), Some(slot))).ok_or(Refusal::NotHungry)
        }
    }
}

/// Where an intent wants Kai to be.
struct Goal<'a> {
    intent: Intent,
    place: Position,
    reach: f32,
    land: &'a Land,
    content: &'a Content,
}

impl<'a> Goal<'a> {
    fn of(intent: Intent, kai: Position, land: &'a Land, content: &'a Content) -> Self {
        let (place, reach) = match intent {
            Intent::Go(place) => (place, if land.is_solid(place) { TILE * 2.0 } else { 2.0 }),
            Intent::Tend(tile) => (tile.centre(), content.balance.reach),
            Intent::Use(fixture) => (land.valley.fixture(fixture).at, FIXTURE_REACH),
            Intent::Eat => (kai, 1.0),
        };
        Self { intent, place, reach, land, content }
    }

    fn is_reached(&self, from: Position, closeness: f32) -> bool {
        let distance = match self.intent {
            Intent::Use(fixture) => self.land.distance_to(fixture, from, self.content),
            _ => from.distance(self.place),
        };
        distance <= self.reach * closeness
    }

    fn find_route(&self, kai: &mut Kai, pathfinder: &mut Pathfinder) -> bool {
        let (from, land) = (kai.position, self.land);
        if land.is_clear(from, self.place) {
            kai.route.push(self.place);
            return true;
        }
        let has_last_leg =
            |at: Position| at.distance(self.place) < TILE * 1.5 && land.is_clear(at, self.place);
        let will_do = |tile: Tile| {
            tile != from.tile() && (self.is_reached(tile.centre(), 1.0) || has_last_leg(tile.centre()))
        };
        // A search for the middle of a river would try every tile on this side of it.
        let near = Area::spanning(self.place.tile(), self.place.tile()).grown(3);
        let found = near.tiles().any(|tile| will_do(tile) && !land.is_solid(tile.centre()))
            && pathfinder.route((from, self.place), will_do, |a, b| land.is_clear(a, b), &mut kai.route);
        if kai.route.last().is_some_and(|end| has_last_leg(*end)) {
            kai.route.push(self.place);
        }
        found
    }
}
