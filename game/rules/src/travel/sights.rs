//! What is on offer at doors, caches, shrines, ruins, portals, stations and the ways underground.

use super::{Chart, Passage, Stable};
use crate::gathering::Clearings;
use crate::land::Land;
use crate::restoration::phase_cost;
use glam::Vec2;
use kosa_core::bundle;
use kosa_core::space::{Position, Realm};
use zetev_content::{Content, Cost, Id, Means, Offer, Place, Plane, Shape, Structure, Transport};
use zetev_worldgen::{Placed, Sight, Subject};

const SIGNPOSTED_TOWNS: usize = 3;
/// A smaller place is on no signpost.
const SIGNPOSTED_RADIUS: f32 = 400.0;
/// The way down can be taken again from each such level that has been reached.
const LANDING_LEVELS: u16 = 5;
/// Where Kai stands when he comes out of something, from its foot.
pub(super) const DOORSTEP: Vec2 = Vec2::new(0.0, 22.0);
/// A waiting transport is this much easier to reach than its middle, as a boat lies off the bank.
const MOORING: f32 = 36.0;

/// An obstacle this near a door keeps it shut.
const BARRING: f32 = 32.0;

pub fn distance_to(sight: &Sight, from: Position, content: &Content) -> f32 {
    match sight.subject {
        Subject::Prop(placed) => placed.distance(from, content),
        Subject::Door(_) => sight.at.distance(from),
        Subject::Transport(_) => sight.at.distance(from) - MOORING,
    }
}

bundle! {
    /// What each sight offers now.
    pub struct Sights<'a> {
        pub content: &'a Content,
        pub land: &'a Land,
        pub clearings: &'a Clearings,
        pub stable: &'a Stable,
    }
}

impl Clone for Sights<'_> {
    fn clone(&self) -> Self {
        *self
    }
}

impl Copy for Sights<'_> {}

impl<'a> Sights<'a> {
    pub fn offer(&self, sight: &Sight) -> Option<&'a Offer> {
        if let Subject::Prop(placed) = sight.subject {
            self.content.props[placed.prop].offers.as_ref()
        } else {
            None
        }
    }

    /// Whether there is nothing more to do at it.
    pub fn is_spent(&self, sight: &Sight) -> bool {
        match (sight.subject, self.offer(sight)) {
            (Subject::Transport(transport), _) => self.stable.has(transport, self.content),
            (_, Some(Offer::Cache { .. } | Offer::Obstacle(..) | Offer::Ruin { opens: true, .. })) => {
                self.clearings.is_used(sight.at)
            }
            _ => false,
        }
    }

    /// The transport that it is, or is a stop of.
    pub fn transport(&self, sight: &Sight) -> Option<(Id<Transport>, &'a Transport)> {
        self.content.transports.iter().find(|(id, transport)| match (&transport.means, self.offer(sight)) {
            (Means::Portals(_), Some(Offer::Portal)) | (Means::Train { .. }, Some(Offer::Station)) => true,
            _ => sight.subject == Subject::Transport(*id),
        })
    }

    /// What must be cleared before a door can be used.
    pub(super) fn barring(&self, door: &Sight) -> Option<&'a Sight> {
        let is_in_the_way = |placed: &&Placed| {
            matches!(door.subject, Subject::Door(_)) && placed.at.distance(door.at) <= BARRING
        };
        let mut bars = self
            .land
            .maps
            .offers
            .iter()
            .filter(is_in_the_way)
            .filter_map(|placed| self.land.sight_at(placed.at));
        bars.find(|bar| {
            matches!(self.offer(bar), Some(Offer::Obstacle(..) | Offer::Ruin { opens: true, .. }))
                && !self.is_spent(bar)
        })
    }

    /// What has still to be paid for it.
    pub fn price(&self, sight: &Sight) -> Option<Cost> {
        if self.is_spent(sight) || self.clearings.is_used(sight.at) {
            return None;
        }
        match (self.offer(sight), self.clearings.site(sight.at)) {
            (Some(Offer::Ruin { coins, materials, opens: true, .. }), _) => {
                Some(Cost { coins: *coins, materials: materials.clone() })
            }
            (Some(Offer::Lot(kind)), _) => {
                let Structure { coins, materials, .. } = &self.content.structures[*kind];
                Some(Cost { coins: *coins, materials: materials.clone() })
            }
            (_, Some(site)) if site.is_under_way() => None,
            (Some(ruin @ Offer::Ruin { .. }), site) => phase_cost(ruin, site.map_or(0, |site| site.phase)),
            _ => self.transport(sight)?.1.cost().cloned(),
        }
    }

    /// Where a portal or a station leads, once it has been paid for.
    pub fn destinations(&self, sight: &Sight) -> impl Iterator<Item = &'a Placed> + use<'a> {
        let (from, offer) = (sight.at, self.offer(sight).filter(|_| self.clearings.is_used(sight.at)));
        let Self { content, clearings, .. } = *self;
        self.land.maps.offers.iter().filter(move |to| {
            to.at != from
                && match (offer, &content.props[to.prop].offers) {
                    (Some(Offer::Portal), Some(Offer::Portal)) => clearings.is_used(to.at),
                    (Some(Offer::Station), Some(Offer::Station)) => true,
                    _ => false,
                }
        })
    }

    /// The levels that a way down leads to.
    pub fn landings(plane: Id<Plane>, chart: &Chart) -> impl Iterator<Item = u16> + Clone + use<> {
        [1].into_iter().chain((LANDING_LEVELS..=chart.deepest(plane)).step_by(LANDING_LEVELS.into()))
    }

    /// Those that a signpost points to.
    pub fn neighbours(&self, at: Position) -> Vec<Id<Place>> {
        let distance = |place: &Id<Place>| self.land.maps.place(*place).distance(at);
        let towns = self.content.places.iter().filter(|(id, place)| {
            place.notable && place.radius >= SIGNPOSTED_RADIUS && distance(id) > place.radius * 2.0
        });
        let mut towns: Vec<_> = towns.map(|(id, _)| id).filter(|id| distance(id).is_finite()).collect();
        towns.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        towns.truncate(SIGNPOSTED_TOWNS);
        towns
    }

    /// The foot of a level's ladder.
    pub(super) fn landing(&self, plane: Id<Plane>, depth: u16) -> Option<Position> {
        let realm = Realm(self.content.planes[plane].number.checked_add(depth)?);
        self.land.geography.level(realm).map(|level| level.up.at.moved(DOORSTEP))
    }

    /// Where a door or a ladder takes Kai without asking.
    pub(super) fn exit(&self, sight: &Sight, chart: &Chart) -> Option<(Position, Passage)> {
        let level = self.land.geography.plane(sight.at.chunk().realm);
        let to = match (sight.subject, self.offer(sight)) {
            (Subject::Door(to), _) => return Some((to, Passage::Door)),
            (_, Some(Offer::Descent(plane))) if Self::landings(*plane, chart).count() == 1 => {
                self.landing(*plane, 1)
            }
            (_, Some(Offer::Down)) => level.and_then(|(plane, depth)| self.landing(plane, depth + 1)),
            (_, Some(Offer::Up)) => match self.content.planes[level?.0].shape {
                Shape::Dug { entrance, .. } => Some(self.land.maps.place(entrance)),
                _ => None,
            },
            _ => None,
        };
        Some((to?, Passage::Ladder))
    }
}
