//! The land as a map shows it, for the world map and the minimap alike.

mod swatch;

use crate::Kit;
use crate::canvas::{POINTS_PER_UNIT, Pen};
use crate::kit::Pic;
use glam::{IVec2, Vec2};
use kosa_core::Rect;
use kosa_core::draw::{Image, Layer, Revision, Sprite, SpriteId};
use kosa_core::space::{Area, Position, Realm, TILE, Tile};
use std::sync::Arc;
use swatch::{SAMPLES, Swatch};
use zetev_rules::travel::Chart;
use zetev_worldgen::Geography;

/// Gives each piece of the map that has been asked for a sprite, which is painted when it is first drawn.
pub(crate) struct Swatches {
    /// Changes when the sprites are given out anew.
    pub(crate) revision: Revision,
    first: SpriteId,
    geography: Option<Arc<Geography>>,
    given: Vec<Swatch>,
}

impl Swatches {
    pub(crate) const MOST: usize = 2048;
    /// No frame shows more.
    const MOST_IN_VIEW: usize = 1024;

    pub(crate) fn starting_at(first: SpriteId) -> Self {
        Self { revision: Revision::default(), first, geography: None, given: Vec::new() }
    }

    /// Call it before each frame.
    pub(crate) fn follow(&mut self, geography: &Arc<Geography>) {
        let is_same = self.geography.as_ref().is_some_and(|known| Arc::ptr_eq(known, geography));
        if !is_same || self.given.len() > Self::MOST - Self::MOST_IN_VIEW {
            *self = Self { geography: Some(Arc::clone(geography)), ..Self::starting_at(self.first) };
        }
    }

    fn sprite(&mut self, swatch: Swatch) -> Option<SpriteId> {
        let known = self.given.iter().rposition(|other| *other == swatch);
        let index = known.or((self.given.len() < Self::MOST).then_some(self.given.len()))?;
        self.given.extend(known.is_none().then_some(swatch));
        Some(SpriteId(self.first.0 + index as u32))
    }

    pub(crate) fn image(&self, sprite: SpriteId, kit: &Kit) -> Option<Image> {
        Some(
            self.given
                .get(sprite.0.checked_sub(self.first.0)? as usize)?
                .paint(self.geography.as_ref()?, kit),
        )
    }
}

/// A part of the canvas that shows a part of a realm.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) face: Rect,
    pub(crate) realm: Realm,
    /// In tiles, and in points a tile.
    pub(crate) centre: Vec2,
    pub(crate) scale: f32,
}

pub(crate) fn in_tiles(position: Position) -> Vec2 {
    position.relative_to(Position::default()) / TILE
}

impl Window {
    pub(crate) fn point(self, tiles: Vec2) -> Vec2 {
        self.face.centre() + (tiles - self.centre) * self.scale
    }

    /// Paints every `stride`th tile. With a chart, what Kai has not seen is left blank.
    pub(crate) fn paint(self, pen: &mut Pen, stride: i32, fog: Option<&Chart>) {
        let (side, reach) = (SAMPLES * stride, self.face.size() / 2.0 / self.scale);
        let [first, last] = [-reach, reach]
            .map(|way| Tile::new(self.realm, ((self.centre + way) / side as f32).floor().as_ivec2()));
        let corners =
            Area::spanning(first, last).tiles().map(|index| Tile::new(self.realm, index.xy() * side));
        for swatch in corners.filter_map(|corner| Swatch::at(corner, stride, fog)) {
            let Some(id) = pen.swatches.sprite(swatch) else { continue };
            // A swatch's unit is one sample.
            let (corner, size) = (self.point(swatch.corner.xy().as_vec2()), self.scale * stride as f32);
            let [min, max] = [self.face.min, self.face.max]
                .map(|edge| ((edge - corner) / size).clamp(Vec2::ZERO, IVec2::splat(SAMPLES).as_vec2()));
            pen.sprite(
                Sprite::new(id, Layer::Ui, corner).scaled(size / POINTS_PER_UNIT).clipped(Rect { min, max }),
            );
        }
    }

    /// Returns where it is, if that is within the window.
    pub(crate) fn mark(self, pen: &mut Pen, pic: Pic, tiles: Vec2, scale: f32) -> Option<Vec2> {
        let at = Some(self.point(tiles)).filter(|at| self.face.grown(-4.0).contains(*at))?;
        pen.pic(pic, at, scale);
        Some(at)
    }

    /// What lies beyond the window is marked on its edge.
    pub(crate) fn beacon(self, pen: &mut Pen, pic: Pic, tiles: Vec2, scale: f32) {
        let (way, room) = (self.point(tiles) - self.face.centre(), self.face.size() / 2.0 - 8.0);
        pen.pic(pic, self.face.centre() + way / (way.abs() / room).max_element().max(1.0), scale);
    }
}
