//! The painted floor: terrain, the field's soil, and flat marks.

use super::{Scene, scenery};
use crate::kit::{Hue, Pic};
use crate::{ArtStyle, Kit};
use glam::{IVec2, Vec2};
use kosa_core::draw::{Coat, Coats, Ground, GroundPalette, Layer, Revision, Sprite};
use kosa_core::random::Dice;
use kosa_core::space::{Area, Tile};
use zetev_content::Stance;
use zetev_rules::farming::{Field, Tilth};
use zetev_rules::land::Land;
use zetev_worldgen::Terrain;

/// The ground is laid in blocks, so that a pan only now and then lays it anew.
const BLOCK_TILES: i32 = 8;
const FURROWS: [Pic; 3] = [Pic::FurrowA, Pic::FurrowB, Pic::FurrowC];

#[derive(Default)]
pub(crate) struct Floor {
    pub(crate) ground: Ground,
    field_edits: Option<u32>,
}

pub(crate) fn lay_ground(scene: &Scene, kit: &Kit, land: &Land, field: &Field, floor: &mut Floor) {
    let (area, origin) = (in_whole_blocks(scene.tiles(Ground::MARGIN_TILES)), scene.origin.tile());
    let ground = &mut floor.ground;
    if floor.field_edits.replace(field.edits) == Some(field.edits)
        && (ground.area, ground.origin) == (area, origin)
    {
        return;
    }
    (ground.revision, ground.area, ground.origin, ground.palette) =
        (Revision::default(), area, origin, palette(kit));
    ground.coats.clear();
    ground.coats.extend(area.tiles().map(|tile| coats(tile, land, field)));

    ground.decals.clear();
    let flat = land
        .props_around(scene.origin.chunk())
        .filter(|placed| kit.content.props[placed.prop].stance == Stance::Flat);
    ground.decals.extend(
        flat.filter(|placed| area.contains(placed.at.tile())).map(|p| scenery::sprite(p, scene, kit)),
    );
    for (row, tile) in field.area.tiles().enumerate().filter(|(_, tile)| area.contains(*tile)) {
        let (at, mut dice) = (scene.place(tile.centre()), Dice::new(0, "furrow").at(tile));
        let decal = |pic, at| Sprite::new(kit.sprite(pic), Layer::Terrain, at);
        if field.soil.tilth[row] != Tilth::Fallow {
            ground.decals.push(decal(FURROWS[dice.below(3) as usize], at).mirrored(dice.chance(0.5)));
        }
        if field.soil.is_wet[row] && dice.chance(0.75) {
            let puddle = decal(Pic::Puddle, at + Vec2::new(dice.between(-5.0, 5.0), 12.0));
            ground.decals.push(puddle.scaled(dice.between(0.75, 1.0)).mirrored(dice.chance(0.5)));
        }
    }
}

fn in_whole_blocks(area: Area) -> Area {
    let block =
        |tile: Tile| Tile::new(tile.realm, tile.xy().div_euclid(IVec2::splat(BLOCK_TILES)) * BLOCK_TILES);
    Area::spanning(block(area.first), block(area.last).offset(IVec2::splat(BLOCK_TILES - 1)))
}

fn coats(tile: Tile, land: &Land, field: &Field) -> Coats {
    let (terrain, row) = (land.valley.terrain(tile), field.area.index_of(tile));
    Coats::default()
        .with(Coat::Trail, terrain == Terrain::Dirt || row.is_some())
        .with(Coat::Bed, row.is_some_and(|row| field.soil.tilth[row] != Tilth::Fallow))
        .with(Coat::Damp, row.is_some_and(|row| field.soil.is_wet[row]))
        .with(Coat::Water, terrain == Terrain::Water)
}

fn palette(kit: &Kit) -> GroundPalette {
    GroundPalette {
        turf: kit.hue_in_season(Hue::Grass),
        turf_dark: kit.hue_in_season(Hue::GrassD),
        turf_light: kit.hue_in_season(Hue::GrassL),
        trail: kit.hue_in_season(Hue::Dirt),
        trail_dark: kit.hue_in_season(Hue::WoodD),
        trail_light: kit.hue_in_season(Hue::WoodL),
        bed: kit.hue_in_season(Hue::Soil),
        damp: kit.hue_in_season(Hue::Wet),
        water: kit.hue_in_season(Hue::Water),
        water_deep: kit.hue_in_season(Hue::WaterD),
        foam: kit.hue_in_season(Hue::Foam),
        ink: kit.hue_in_season(Hue::Ink),
        grit: if kit.style == ArtStyle::B { 1.0 } else { 0.0 },
    }
}
