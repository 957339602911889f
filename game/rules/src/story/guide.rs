//! What an objective's marker points at. The HUD draws its arrow there, and the bot does as it says.

use crate::Intent;
use crate::combat::Enemies;
use crate::estate::Estate;
use crate::farming::Field;
use crate::folk::Folk;
use crate::land::Land;
use crate::player::Kai;
use crate::storage::Chests;
use crate::workers::Workers;
use kosa_core::bundle;
use kosa_core::space::Position;
use zetev_content::{Chore, Content, Fixture, Marker};

bundle! {
    pub struct Guide<'a> {
        pub content: &'a Content,
        pub land: &'a Land,
        pub kai: &'a Kai,
        pub field: &'a Field,
        pub estate: &'a Estate,
        pub chests: &'a Chests,
        pub workers: &'a Workers,
        pub folk: &'a Folk,
        pub enemies: &'a Enemies,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub at: Position,
    /// What Kai should do there. A worker is given orders instead.
    pub intent: Option<Intent>,
}

impl Guide<'_> {
    pub fn lead(&self, marker: Marker) -> Option<Lead> {
        let (content, maps, kai) = (self.content, &self.land.maps, self.kai.position);
        let lead = |at, intent| Lead { at, intent: Some(intent) };
        let fixture = |kind| lead(maps.fixture(kind, kai).at, Intent::Use(kind));
        match marker {
            Marker::Chore(chore) => {
                // With nothing to harvest, the way to a harvest is to water, to sow, to dig, and then to sleep.
                let mut chores = Chore::ROUND.into_iter().rev().skip_while(|other| *other != chore);
                let needy =
                    |chore| self.nearest(self.field.tiles_needing(chore, content).map(|tile| tile.centre()));
                Some(
                    chores
                        .find_map(needy)
                        .map_or(fixture(Fixture::Tent), |at| lead(at, Intent::Tend(at.tile()))),
                )
            }
            Marker::Zone(_) | Marker::Build | Marker::Seeds | Marker::Trade | Marker::Land => None,
            Marker::Fixture(kind) => Some(fixture(kind)),
            Marker::Loot => {
                let full =
                    maps.fixtures.iter().filter(|(_, placed)| !content.props[placed.prop].loot.is_empty());
                self.nearest(full.map(|(_, placed)| placed.at))
                    .map(|at| lead(at, Intent::Use(Fixture::Chest)))
            }
            Marker::Worker => {
                self.nearest(self.workers.position.iter().copied()).map(|at| Lead { at, intent: None })
            }
            Marker::Stray => self.nearest(self.folk.stray_places()).map(|at| lead(at, Intent::Tame(at))),
            Marker::Enemy => self.enemies.nearest(kai, f32::MAX).map(|at| lead(at, Intent::Strike(at))),
            Marker::Character(who) => {
                self.folk.place_of(who, maps, content).map(|at| lead(at, Intent::Talk(who)))
            }
            Marker::Place(place) => Some(lead(maps.place(place), Intent::Go(maps.place(place)))),
            Marker::Transport => {
                self.nearest(maps.transports.iter().map(|(_, at)| *at)).map(|at| lead(at, Intent::Visit(at)))
            }
            Marker::Gather(item) => {
                let sources = self
                    .land
                    .gatherables(kai, content)
                    .filter(|(_, gather)| gather.gives.all().iter().any(|gift| gift.0 == item));
                self.nearest(sources.map(|(placed, _)| placed.at)).map(|at| lead(at, Intent::Gather(at)))
            }
        }
    }

    fn nearest(&self, places: impl Iterator<Item = Position>) -> Option<Position> {
        places.min_by(|a, b| a.distance(self.kai.position).total_cmp(&b.distance(self.kai.position)))
    }
}
