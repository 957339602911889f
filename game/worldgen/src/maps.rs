//! All the authored places, as their maps describe them. They are the same on every seed.

use crate::lines::Line;
use crate::{Lair, Placed, Rounds, Terrain};
use kosa_core::space::{Area, Position, Realm, Tile};
use zetev_content::{
    Biome, Character, Chore, Content, Fixture, Id, Offer, Place, Plane, Reach, Scene, Shape, Transport,
};

pub const SURFACE: Realm = Realm(0);

/// One map, in its place in the world.
#[derive(Debug)]
pub struct Sheet {
    pub area: Area,
    pub biome: Id<Biome>,
    pub props: Vec<Placed>,
    /// Where roads may join it.
    pub gates: Vec<Tile>,
    /// `None` lets the seed's land show through.
    pub(crate) terrain: Vec<Option<Terrain>>,
    pub(crate) walls: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub at: Position,
    pub to: Position,
}

/// One of the first workers.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub at: Position,
    pub health: Option<f32>,
    /// What is ordered on the plot from the start.
    pub tasks: Vec<Chore>,
}

#[derive(Debug, Default)]
pub struct Maps {
    pub plot: Area,
    /// While Kai is in it, the camera frames this rather than him.
    pub homestead: Area,
    /// The middle of the great field's southern edge, and where a deed puts its trees and its rocks.
    pub field_foot: Tile,
    pub woodlot: Area,
    pub quarry: Area,
    pub kai: Position,
    pub workers: Vec<Hand>,
    /// Zombies that wait to be tamed.
    pub strays: Vec<Position>,
    pub characters: Vec<(Id<Character>, Position)>,
    pub fixtures: Vec<(Fixture, Placed)>,
    /// The props that offer something.
    pub offers: Vec<Placed>,
    pub doors: Vec<Door>,
    pub transports: Vec<(Id<Transport>, Position)>,
    /// Each plays its scene when Kai first enters it.
    pub triggers: Vec<(Area, Id<Scene>)>,
    pub lairs: Vec<Lair>,
    pub rounds: Rounds,
    /// A later one covers an earlier.
    pub sheets: Vec<Sheet>,
    /// One for each place of the content.
    pub(crate) places: Vec<Position>,
    pub(crate) roads: Vec<Line>,
}

impl Maps {
    /// The nearest of a kind. The maps cannot be loaded without one of each.
    pub fn fixture(&self, kind: Fixture, near: Position) -> &Placed {
        let of_kind = self.fixtures.iter().filter(|(other, _)| *other == kind).map(|(_, placed)| placed);
        of_kind.min_by(|a, b| a.at.distance(near).total_cmp(&b.at.distance(near))).expect("checked at load")
    }

    pub fn place(&self, place: Id<Place>) -> Position {
        self.places[place.index()]
    }

    /// The number of the map that a point lies on.
    pub fn sheet_at(&self, at: Position) -> Option<usize> {
        let tile = at.tile();
        self.sheets.iter().rposition(|sheet| sheet.area.contains(tile))
    }

    pub fn is_on_map_of(&self, place: Id<Place>, at: Position) -> bool {
        self.sheet_at(self.place(place)).is_some_and(|sheet| self.sheets[sheet].area.contains(at.tile()))
    }

    /// The places that a point lies in.
    pub fn places_at<'a>(
        &'a self,
        at: Position,
        content: &'a Content,
    ) -> impl Iterator<Item = (Id<Place>, &'a Place)> {
        content.places.iter().filter(move |(id, place)| self.place(*id).distance(at) <= place.radius)
    }

    /// The place that something is named after: the nearest notable one in its realm, or else the nearest.
    pub fn place_near(&self, at: Position, content: &Content) -> Option<Id<Place>> {
        let all = content.places.iter().map(|(id, place)| (id, !place.notable, self.place(id).distance(at)));
        let in_realm = all.filter(|(.., distance)| distance.is_finite());
        in_realm.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(id, ..)| id)
    }

    pub fn offering<'a>(
        &'a self,
        content: &'a Content,
        is_wanted: impl Fn(&Offer) -> bool + 'a,
    ) -> impl Iterator<Item = &'a Placed> {
        self.offers
            .iter()
            .filter(move |placed| content.props[placed.prop].offers.as_ref().is_some_and(&is_wanted))
    }

    pub fn props(&self) -> impl Iterator<Item = &Placed> {
        self.sheets.iter().flat_map(|sheet| &sheet.props)
    }

    pub fn reach(&self, content: &Content) -> Reach {
        let (props, scenes) =
            (self.props().map(|placed| placed.prop), self.triggers.iter().map(|(_, scene)| *scene));
        let ruins = self.offering(content, |offer| matches!(offer, Offer::Ruin { .. })).flat_map(|ruin| {
            let places = content.places.iter().filter(|(place, _)| self.is_on_map_of(*place, ruin.at));
            places.map(|(place, _)| (place, ruin.prop))
        });
        Reach::of(content, props, scenes, ruins.collect(), &self.biomes(content))
    }

    /// All that the land has somewhere.
    pub fn biomes(&self, content: &Content) -> Vec<Id<Biome>> {
        let country = &content.country;
        let has_way_in = |id: Id<Plane>, plane: &Plane| match plane.shape {
            Shape::Dug { .. } => self
                .offering(content, |offer| matches!(offer, Offer::Descent(to) if *to == id))
                .next()
                .is_some(),
            Shape::Seabed => self.transports.iter().any(|(transport, _)| {
                content.transports[*transport].mount().is_some_and(|mount| mount.speeds.seabed > 0.0)
            }),
            Shape::Country | Shape::Rooms => false,
        };
        let below =
            content.planes.iter().filter(|(id, plane)| has_way_in(*id, plane)).map(|(_, plane)| plane.biome);
        let above = country.regions.iter().map(|(biome, _)| biome).chain(country.frontier.all()).copied();
        self.sheets.iter().map(|sheet| sheet.biome).chain(above).chain(below).collect()
    }
}

impl Sheet {
    pub(crate) fn terrain(&self, tile: Tile) -> Option<Terrain> {
        self.terrain[self.area.index_of(tile)?]
    }

    pub(crate) fn is_wall(&self, tile: Tile) -> bool {
        self.area.index_of(tile).is_some_and(|index| self.walls[index])
    }
}
