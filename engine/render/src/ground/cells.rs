//! Cuts the ground into cells, each with a fingerprint of all that decides how it looks.

use crate::atlas::Atlas;
use glam::{IVec2, Vec2};
use kosa_core::Rect;
use kosa_core::draw::{Coat, Ground, Revision, Sprite};
use kosa_core::space::{Area, TILE, Tile};
use std::hash::{DefaultHasher, Hash, Hasher};

pub(super) const CELL_TILES: i32 = 2;
pub(super) const CELL: f32 = CELL_TILES as f32 * TILE;

/// Cells are numbered like tiles, `CELL_TILES` times more coarsely.
#[derive(Default)]
pub(super) struct Cells {
    revision: Revision,
    area: Area,
    /// For each cell, its decals, as indices in drawing order.
    decals: Vec<Vec<u32>>,
    /// Worked out when a cell is first in view.
    fingerprints: Vec<Option<u64>>,
}

fn cell_of(tile: Tile) -> Tile {
    Tile::new(tile.realm, tile.xy().div_euclid(IVec2::splat(CELL_TILES)))
}

pub(super) fn first_tile(cell: Tile) -> Tile {
    Tile::new(cell.realm, cell.xy() * CELL_TILES)
}

/// The cells that a rectangle of scene space touches.
pub(super) fn under(rect: Rect, ground: &Ground) -> Area {
    let cell = |point: Vec2| cell_of(ground.origin.offset((point / TILE).floor().as_ivec2()));
    Area::spanning(cell(rect.min), cell(rect.max))
}

pub(super) fn in_scene(cell: Tile, ground: &Ground) -> Rect {
    Rect::sized((first_tile(cell).xy() - ground.origin.xy()).as_vec2() * TILE, Vec2::splat(CELL))
}

impl Cells {
    /// Returns whether the ground has changed.
    pub(super) fn update(&mut self, ground: &Ground, atlas: &Atlas) -> bool {
        if std::mem::replace(&mut self.revision, ground.revision) == ground.revision {
            return false;
        }
        self.area = Area::spanning(cell_of(ground.area.first), cell_of(ground.area.last));
        let count = self.area.size().element_product() as usize;
        self.fingerprints.clear();
        self.fingerprints.resize(count, None);
        self.decals.resize_with(count, Vec::new);
        self.decals.iter_mut().for_each(Vec::clear);
        for (decal, index) in ground.decals.iter().zip(0..) {
            let (entry, scale) = (atlas.entry(decal.id), decal.x_axis + decal.y_axis);
            let [a, b] = [entry.min, entry.max].map(|corner| decal.origin + corner * scale);
            let touched = under(Rect { min: a.min(b), max: a.max(b) }, ground);
            touched
                .tiles()
                .filter_map(|cell| self.area.index_of(cell))
                .for_each(|cell| self.decals[cell].push(index));
        }
        true
    }

    pub(super) fn decals<'a>(&'a self, cell: Tile, ground: &'a Ground) -> impl Iterator<Item = &'a Sprite> {
        let indices = self.area.index_of(cell).map_or(&[][..], |cell| &self.decals[cell]);
        indices.iter().map(|index| &ground.decals[*index as usize])
    }

    pub(super) fn fingerprint(&mut self, cell: Tile, ground: &Ground) -> u64 {
        let Some(index) = self.area.index_of(cell) else { return 0 };
        let fingerprint = self.fingerprints[index].unwrap_or_else(|| self.measure(cell, ground));
        *self.fingerprints[index].insert(fingerprint)
    }

    fn measure(&self, cell: Tile, ground: &Ground) -> u64 {
        let mut hasher = DefaultHasher::new();
        cell.hash(&mut hasher);
        let tiles = Area::spanning(first_tile(cell), first_tile(cell).offset(IVec2::splat(CELL_TILES - 1)));
        // `REACH` in `ground_paint.wgsl`, rounded up. Soil has a short one, so that a chore repaints little.
        for tile in tiles.grown(2).tiles() {
            let (coats, is_near) = (ground.coats_at(tile), tiles.grown(1).contains(tile));
            let far = coats.with(Coat::Bed, false).with(Coat::Damp, false);
            hasher.write_u64(bytemuck::cast(if is_near { coats } else { far }));
        }
        let corner = in_scene(cell, ground).min;
        for decal in self.decals(cell, ground) {
            let place =
                [decal.origin - corner, decal.x_axis + decal.y_axis].map(|v| (v * 64.0).round().as_ivec2());
            (decal.id.0, decal.tint, place).hash(&mut hasher);
        }
        hasher.finish()
    }
}
