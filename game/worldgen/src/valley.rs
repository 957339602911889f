//! Dolina Smrti, as its maps describe it.

use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Area, Position, Realm, Tile};
use zetev_content::{Character, Content, Fixture, Id, Place, Prop};

pub const SURFACE: Realm = Realm(0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terrain {
    #[default]
    Grass,
    /// Grass on which the seed grows trees.
    Woods,
    Dirt,
    Water,
}

/// A prop in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub prop: Id<Prop>,
    pub at: Position,
    pub scale: f32,
    pub mirrored: bool,
    /// How far above its place it is drawn, as a bird on a roof is.
    pub lift: f32,
    /// Grown by the seed, and not placed by a map.
    pub is_wild: bool,
}

impl Placed {
    /// Turns a point of the prop's definition into an offset from its place.
    pub fn offset(&self, point: Vec2) -> Vec2 {
        point * Vec2::new(if self.mirrored { -self.scale } else { self.scale }, self.scale)
            - Vec2::Y * self.lift
    }

    /// The ground that it blocks, from its place.
    pub fn footprint(&self, content: &Content) -> Option<Rect> {
        let [left, top, right, bottom] = content.props[self.prop].footprint?;
        let (a, b) = (self.offset(Vec2::new(left, top)), self.offset(Vec2::new(right, bottom)));
        Some(Rect { min: a.min(b), max: a.max(b) })
    }
}

/// All the maps under `maps/`, each stamped in at its own place.
#[derive(Debug, Default)]
pub struct Valley {
    pub plot: Area,
    /// While Kai is in it, the camera frames this rather than him.
    pub homestead: Area,
    /// The middle of the great field's southern edge, and where a deed puts its trees and its rocks.
    pub field_foot: Tile,
    pub woodlot: Area,
    pub quarry: Area,
    pub kai: Position,
    /// Where each of the first workers starts, and goes to rest.
    pub workers: Vec<Position>,
    /// Zombies that wait to be tamed.
    pub strays: Vec<Position>,
    pub characters: Vec<(Id<Character>, Position)>,
    pub fixtures: Vec<(Fixture, Placed)>,
    pub props: Vec<Placed>,
    /// One for each place of the content.
    pub(crate) places: Vec<Position>,
    /// The box around all the maps.
    pub(crate) area: Area,
    pub(crate) terrain: Vec<Terrain>,
    pub(crate) walls: Vec<bool>,
}

impl Valley {
    /// The nearest of a kind. The maps cannot be loaded without one of each.
    pub fn fixture(&self, kind: Fixture, near: Position) -> &Placed {
        let of_kind = self.fixtures.iter().filter(|(other, _)| *other == kind).map(|(_, placed)| placed);
        of_kind.min_by(|a, b| a.at.distance(near).total_cmp(&b.at.distance(near))).expect("checked at load")
    }

    pub fn place(&self, place: Id<Place>) -> Position {
        self.places[place.index()]
    }

    /// The places that a point lies in.
    pub fn places_at<'a>(
        &'a self,
        at: Position,
        content: &'a Content,
    ) -> impl Iterator<Item = (Id<Place>, &'a Place)> {
        content.places.iter().filter(move |(id, place)| self.place(*id).distance(at) <= place.radius)
    }

    /// Beyond the maps lie endless woods, and a river that leaves them flows on.
    pub fn terrain(&self, tile: Tile) -> Terrain {
        let edge =
            self.area.index_of(self.area.nearest(tile)).map_or(Terrain::Woods, |index| self.terrain[index]);
        if self.area.contains(tile) || edge == Terrain::Water { edge } else { Terrain::Woods }
    }

    pub(crate) fn is_wall(&self, tile: Tile) -> bool {
        self.area.index_of(tile).is_some_and(|index| self.walls[index])
    }
}
