//! Where an intent wants Kai to be, and the way there.

use super::Kai;
use crate::collecting::CASTING_REACH;
use crate::folk::Folk;
use crate::land::{Going, Land};
use crate::pack::Pack;
use crate::workers::COMMAND_RANGE;
use crate::{Intent, travel};
use kosa_core::path::Pathfinder;
use kosa_core::space::{Area, Position, TILE, Tile};
use zetev_content::{Content, Fixture};

/// From the side of a fixture.
pub const FIXTURE_REACH: f32 = 36.0;
pub const TALKING_REACH: f32 = 56.0;
pub const GATHERING_REACH: f32 = 44.0;
pub const GREETING_REACH: f32 = 64.0;
/// From the middle of a chest that has been built, or of the tile of a building's door.
pub const CHEST_REACH: f32 = 50.0;
/// A long way is walked in parts of this length.
const LEG: f32 = 20.0 * TILE;

pub(super) struct Goal<'a> {
    intent: Intent,
    pub(super) place: Position,
    reach: f32,
    land: &'a Land,
    going: Going<'a>,
    content: &'a Content,
}

impl<'a> Goal<'a> {
    pub(super) fn of(
        intent: Intent,
        kai: Position,
        land: &'a Land,
        going: Going<'a>,
        folk: &Folk,
        pack: &Pack,
        content: &'a Content,
    ) -> Self {
        let (place, reach) = match intent {
            Intent::Go(place) => (place, if going.is_solid(place) { TILE * 2.0 } else { 2.0 }),
            Intent::Tend(tile) => (tile.centre(), content.balance.reach),
            Intent::Use(fixture) => (land.maps.fixture(fixture, kai).at, FIXTURE_REACH),
            Intent::Talk(who) => (folk.place_of(who, &land.maps, content).unwrap_or(kai), TALKING_REACH),
            Intent::Gather(place) | Intent::Net(place) => (place, GATHERING_REACH),
            Intent::Cast(place) => (place, CASTING_REACH),
            Intent::Tame(place) => (place, COMMAND_RANGE - TILE),
            Intent::Strike(place) => (place, pack.striking_distance(content)),
            Intent::Open(place) => (place, CHEST_REACH),
            Intent::Enter(door) => (door.centre(), CHEST_REACH),
            Intent::Greet(_, place) => (place, GREETING_REACH),
            Intent::DuckIn => (land.maps.fixture(Fixture::Tent, kai).at, TALKING_REACH),
            Intent::Visit(place) => (place, FIXTURE_REACH),
            Intent::Eat | Intent::Camp | Intent::Nap | Intent::Recall => (kai, 1.0),
        };
        Self { intent, place, reach, land, going, content }
    }

    pub(super) fn is_reached(&self, from: Position, closeness: f32) -> bool {
        let distance = match self.intent {
            Intent::Use(fixture) => self.land.distance_to(fixture, from, self.content),
            Intent::Visit(at) if let Some(sight) = self.land.sight_at(at) => {
                travel::distance_to(sight, from, self.content)
            }
            _ => from.distance(self.place),
        };
        distance <= self.reach * closeness
    }

    pub(super) fn find_route(&self, kai: &mut Kai, pathfinder: &mut Pathfinder) -> bool {
        let (from, land, going) = (kai.position, self.land, self.going);
        if going.is_clear(from, self.place) {
            kai.route.push(self.place);
            return true;
        }
        // Beyond the active chunks nothing is known, so he goes part of the way and looks again from there.
        let way = self.place.relative_to(from);
        let is_far =
            !land.is_known(self.place) && way.length() > LEG * 1.5 && from.distance(self.place).is_finite();
        let target = if is_far { from.moved(way.clamp_length_max(LEG)) } else { self.place };
        let has_last_leg =
            |at: Position| at.distance(self.place) < TILE * 1.5 && going.is_clear(at, self.place);
        let will_do = |tile: Tile| {
            let at = tile.centre();
            tile != from.tile()
                && if is_far {
                    at.distance(target) < TILE * 3.0
                } else {
                    self.is_reached(at, 1.0) || has_last_leg(at)
                }
        };
        // A search for the middle of a river would try every tile on this side of it.
        let near = Area::spanning(target.tile(), target.tile()).grown(3);
        let found = near.tiles().any(|tile| will_do(tile) && !going.is_solid(tile.centre()))
            && pathfinder.route((from, target), will_do, |a, b| going.is_clear(a, b), &mut kai.route);
        if kai.route.last().is_some_and(|end| has_last_leg(*end)) {
            kai.route.push(self.place);
        }
        found
    }
}
