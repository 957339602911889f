//! What stands on the ground.

use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Area, Position};
use zetev_content::{Content, Enemy, Id, Prop, Transport};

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
    pub(crate) fn wild(prop: Id<Prop>, at: Position) -> Self {
        Self { prop, at, scale: 1.0, mirrored: false, lift: 0.0, is_wild: true }
    }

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

    /// The tiles that a rectangle touches, which is measured from its place.
    pub(crate) fn tiles_under(&self, rect: Rect) -> Area {
        Area::spanning(self.at.moved(rect.min).tile(), self.at.moved(rect.max).tile())
    }

    /// How far it is from a point to the nearest side of its footprint.
    pub fn distance(&self, from: Position, content: &Content) -> f32 {
        let footprint = self.footprint(content).unwrap_or(Rect::centred(Vec2::ZERO, Vec2::ZERO));
        from.distance(self.at.moved(footprint.nearest(from.relative_to(self.at))))
    }
}

/// Something that Kai can walk up to and use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub at: Position,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// One that offers something.
    Prop(Placed),
    /// With where it leads.
    Door(Position),
    Transport(Id<Transport>),
}

/// Where an enemy waits for Kai to come near.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lair {
    pub enemy: Id<Enemy>,
    pub at: Position,
}
