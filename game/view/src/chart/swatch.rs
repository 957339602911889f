//! One square of the map, painted in washes and ink.

use crate::Kit;
use crate::kit::Hue;
use glam::{IVec2, Vec2, Vec3};
use kosa_core::draw::{GroundPalette, Image};
use kosa_core::random::Dice;
use kosa_core::space::{Area, CHUNK_TILES, Tile};
use zetev_content::{Liquid, Shape};
use zetev_rules::travel::Chart;
use zetev_worldgen::{Cell, Geography, Terrain};

/// The land is asked so many times along a side, and this many more all round, so that squares join.
pub(super) const SAMPLES: i32 = 64;
const APRON: i32 = 2;
const PX_A_SAMPLE: i32 = 2;
/// The chunks along a side of the mask of what has been seen, which starts one chunk outside the square.
const MASK_SIDE: i32 = 6;
/// How much of the paper shows through the washes.
const PALLOR: f32 = 0.36;
const BLUE: Vec3 = Vec3::new(0.16, 0.5, 0.68);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Swatch {
    pub(super) corner: Tile,
    /// In tiles, up to 2.
    stride: i32,
    seen: u64,
}

impl Swatch {
    /// `None` if it is all fog.
    pub(super) fn at(corner: Tile, stride: i32, fog: Option<&Chart>) -> Option<Self> {
        let is_seen = |bit: &i32| {
            fog.is_none_or(|chart| {
                chart.has_seen(corner.chunk().offset(IVec2::new(bit % MASK_SIDE, bit / MASK_SIDE) - 1))
            })
        };
        let seen = fog.map_or(u64::MAX, |_| (0..MASK_SIDE.pow(2)).filter(is_seen).map(|bit| 1 << bit).sum());
        (seen != 0).then_some(Self { corner, stride, seen })
    }

    pub(super) fn paint(self, world: &Geography, kit: &Kit) -> Image {
        let (first, side) = (self.corner.offset(IVec2::splat(-APRON * self.stride)), SAMPLES + 2 * APRON);
        let cells = world
            .sample(Area::spanning(first, first.offset(IVec2::splat(side * self.stride - 1))), self.stride);
        let (paper, ink) = (kit.hue(Hue::Paper).rgb(), kit.hue(Hue::WoodD).rgb());
        let is_enclosed = matches!(world.shape(first.realm), Shape::Dug { .. } | Shape::Rooms);
        let width = (side - 2) * PX_A_SAMPLE;
        let pixel = |index: i32| {
            let px = IVec2::new(index % width, index / width);
            let at = (px.as_vec2() + 0.5) / PX_A_SAMPLE as f32 + 0.5;
            let (corner, within) = (at.floor().as_ivec2(), at.fract());
            let around =
                [0, 1, side, side + 1].map(|step| cells[(corner.y * side + corner.x + step) as usize]);
            let share =
                |is: fn(Terrain) -> bool| blend(around.map(|cell| f32::from(is(cell.terrain))), within);
            let spot = first.xy() / self.stride * PX_A_SAMPLE + px;
            let mut dice = Dice::new(0, "").at(Tile::new(first.realm, spot));
            // Lands are stippled into each other, which hides how far apart the samples are.
            let Cell { biome, .. } =
                around[usize::from(within.x > dice.unit()) + 2 * usize::from(within.y > dice.unit())];
            let (palette, biome) = (&kit.palettes()[biome.index()], &world.content.biomes[biome]);
            let wash = wash(palette, biome.lay.liquid, share, spot, dice.unit());
            let shores = [share(Terrain::is_wet), share(|terrain| terrain == Terrain::Rock)];
            let edge = shores.map(|share| 1.0 - (share - 0.5).abs() * 2.6).into_iter().fold(0.0, f32::max);
            let road = (share(Terrain::is_road) * 2.2 - 0.6).clamp(0.0, 1.0);
            let colour = if is_enclosed {
                paper.lerp(ink * 0.6, (shores[1] * 3.0 - 1.0).clamp(0.0, 1.0))
            } else {
                wash.lerp(paper, PALLOR).lerp(ink, edge).lerp(ink.lerp(paper, 0.1), road)
            };
            let tiles = (at - APRON as f32) * self.stride as f32;
            let opacity = (self.clearness(tiles) * 5.0 - 2.0 + dice.unit() * 0.5).clamp(0.0, 1.0);
            (colour.min(Vec3::ONE).extend(1.0) * opacity * 255.0).to_array().map(|channel| channel as u8)
        };
        Image {
            width: width as u32,
            height: width as u32,
            top_left: Vec2::splat((1 - APRON) as f32),
            px_per_unit: PX_A_SAMPLE as f32,
            pixels: (0..width * width).flat_map(pixel).collect(),
        }
    }

    /// From 0 in the fog to 1, so many tiles from the corner.
    fn clearness(self, tiles: Vec2) -> f32 {
        let at = (tiles / CHUNK_TILES as f32 + 0.5).clamp(Vec2::ZERO, Vec2::splat(MASK_SIDE as f32 - 1.001));
        let first = at.y as i32 * MASK_SIDE + at.x as i32;
        blend(
            [0, 1, MASK_SIDE, MASK_SIDE + 1].map(|step| (self.seen >> (first + step) & 1) as f32),
            at.fract(),
        )
    }
}

fn wash(
    palette: &GroundPalette,
    liquid: Liquid,
    share: impl Fn(fn(Terrain) -> bool) -> f32,
    spot: IVec2,
    grain: f32,
) -> Vec3 {
    if share(Terrain::is_wet) > 0.5 {
        if matches!(liquid, Liquid::Fresh | Liquid::Sea) { BLUE } else { palette.water_deep.rgb() }
    } else if share(|terrain| terrain == Terrain::Rock) > 0.5 {
        palette.rock.rgb() * if (spot.x + spot.y).rem_euclid(4) == 0 { 0.6 } else { 1.0 }
    } else if share(|terrain| terrain == Terrain::Woods) > 0.05 + 0.9 * grain {
        palette.turf_dark.rgb() * (0.8 + grain * 0.45)
    } else {
        palette.turf.rgb() * 1.2
    }
}

/// Between the values at four corners, row by row.
fn blend([a, b, c, d]: [f32; 4], at: Vec2) -> f32 {
    let rows = Vec2::new(a, c).lerp(Vec2::new(b, d), at.x);
    rows.x + (rows.y - rows.x) * at.y
}
