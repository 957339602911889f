//! Dolina Smrti, as its map describes it.

use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Area, Position, Realm, Tile};
use zetev_content::{Content, Fixture, Id, Prop};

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

/// The map's top left tile is the origin of the surface.
#[derive(Debug)]
pub struct Valley {
    pub plot: Area,
    /// While Kai is in it, the camera frames this rather than him.
    pub homestead: Area,
    pub kai: Position,
    /// Where each of the first workers starts, and goes to rest.
    pub workers: Vec<Position>,
    pub(crate) area: Area,
    pub(crate) terrain: Vec<Terrain>,
    pub(crate) walls: Vec<bool>,
    pub(crate) props: Vec<Placed>,
    pub(crate) fixtures: [Placed; Fixture::ALL.len()],
}

impl Valley {
    pub fn fixture(&self, fixture: Fixture) -> &Placed {
        &self.fixtures[fixture as usize]
    }

    /// Beyond the map lie endless woods, and a river that leaves it flows on.
    pub fn terrain(&self, tile: Tile) -> Terrain {
        let edge =
            self.area.index_of(self.area.nearest(tile)).map_or(Terrain::Woods, |index| self.terrain[index]);
        if self.area.contains(tile) || edge == Terrain::Water { edge } else { Terrain::Woods }
    }

    pub(crate) fn is_wall(&self, tile: Tile) -> bool {
        self.area.index_of(tile).is_some_and(|index| self.walls[index])
    }
}
