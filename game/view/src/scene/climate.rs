//! The light and weather of the biomes around the camera, blended so that a border is crossed gently.

use glam::{IVec2, Vec2, Vec3};
use kosa_core::space::{Position, TILE};
use zetev_content::{Biome, Content, Daylight, Id, Sky};
use zetev_rules::clock::Weather;
use zetev_rules::land::Land;

/// The land is asked on a grid this coarse, as far as two of its steps away.
const GRID_TILES: i32 = 6;
/// Under no sky, shadows are short and faint.
const LAMPLIT_SHADOW: (Vec2, f32) = (Vec2::new(0.15, 0.16), 0.3);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Climate {
    /// That at the middle of the view, and how far it has taken over, from 0 at its border to 1.
    pub(crate) biome: Option<Id<Biome>>,
    pub(crate) presence: f32,
    pub(crate) sky: Sky,
    tint: Vec3,
    mist: f32,
}

impl Climate {
    pub(super) fn at(centre: Position, land: &Land, content: &Content) -> Self {
        let here = centre.tile();
        let Some(biome) = land.active_cell(here).map(|cell| cell.biome) else {
            return Self { tint: Vec3::ONE, ..Self::default() };
        };
        let corner = here.offset(-here.xy().rem_euclid(IVec2::splat(GRID_TILES)));
        let (mut tint, mut mist, mut own, mut total) = (Vec3::ZERO, 0.0, 0.0, 0.0);
        for tile in (0..16).map(|index| corner.offset((IVec2::new(index % 4, index / 4) - 1) * GRID_TILES)) {
            let steps = tile.corner().relative_to(centre).abs() / (TILE * GRID_TILES as f32);
            let (weight, other) = (
                (2.0 - steps).max(Vec2::ZERO).element_product(),
                land.active_cell(tile).map_or(biome, |cell| cell.biome),
            );
            let air = content.biomes[other].air;
            (tint, mist, total) = (tint + air.tint * weight, mist + air.mist * weight, total + weight);
            own += if other == biome { weight } else { 0.0 };
        }
        Self {
            biome: Some(biome),
            presence: (own / total * 2.0 - 1.0).max(0.0),
            sky: content.biomes[biome].air.sky,
            tint: tint / total,
            mist: mist / total,
        }
    }

    pub(super) fn weather(self, over_the_farm: Weather) -> Weather {
        if matches!(self.sky, Sky::Dry | Sky::None) { Weather::Sun } else { over_the_farm }
    }

    pub(super) fn light(self, day: Daylight) -> Daylight {
        if self.sky != Sky::None {
            return Daylight {
                ambient: day.ambient * self.tint,
                sun: day.sun * self.tint,
                mist: day.mist.max(self.mist),
                ..day
            };
        }
        let (shadow_slant, shadow_opacity) = LAMPLIT_SHADOW;
        Daylight {
            ambient: self.tint,
            sun: self.tint * 0.3,
            shafts: 0.0,
            mist: self.mist,
            dark: 1.0,
            shadow_slant,
            shadow_opacity,
            ..day
        }
    }
}
