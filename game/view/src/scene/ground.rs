//! The painted floor: terrain, the field's soil, and flat marks.

use super::{Scene, scenery};
use crate::Kit;
use crate::kit::Pic;
use glam::{IVec2, Vec2};
use kosa_core::draw::{Coat, Coats, Ground, Layer, Revision, Sprite};
use kosa_core::random::Dice;
use kosa_core::space::{Area, Tile};
use zetev_content::Stance;
use zetev_rules::estate::Estate;
use zetev_rules::farming::Field;
use zetev_rules::land::Land;
use zetev_worldgen::{Cell, Terrain};

/// The ground is laid in blocks, so that a pan only now and then lays it anew.
const BLOCK_TILES: i32 = 8;
const FURROWS: [Pic; 3] = [Pic::FurrowA, Pic::FurrowB, Pic::FurrowC];

#[derive(Default)]
pub(crate) struct Floor {
    pub(crate) ground: Ground,
    /// The land's revision, and whether the view was far, when the terrain was laid.
    terrain_for: Option<(u32, bool)>,
    /// How many of the decals are the terrain's. The fields' come after them.
    terrain_decals: usize,
    field_edits: Option<u32>,
}

pub(crate) fn lay_ground(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    estate: &Estate,
    field: &Field,
    floor: &mut Floor,
) {
    let (area, origin) = (in_whole_blocks(scene.tiles(Ground::MARGIN_TILES)), scene.origin.tile());
    let (ground, terrain_for) = (&mut floor.ground, (land.revision, scene.is_far));
    let is_new = floor.terrain_for.replace(terrain_for) != Some(terrain_for)
        || (ground.area, ground.origin) != (area, origin);
    if is_new {
        (ground.area, ground.origin) = (area, origin);
        kit.palettes().clone_into(&mut ground.palettes);
        ground.coats.clear();
        ground.coats.extend(area.tiles().map(|tile| land.active_cell(tile).map(coats).unwrap_or_default()));
        // From afar the forest is painted in: it is thousands of sprites, and would hide a horde.
        let stance = if scene.is_far { Stance::Tall } else { Stance::Flat };
        let painted = land.props_in(area).filter(|placed| {
            kit.content.props[placed.prop].stance == stance
                && area.contains(placed.at.tile())
                && !land.is_gone(placed, &kit.content)
        });
        ground.decals.clear();
        ground.decals.extend(painted.map(|placed| scenery::sprite(placed, scene, kit).swaying(0.0)));
        if scene.is_far {
            ground.decals.sort_by(|a, b| a.foot_y.total_cmp(&b.foot_y));
        }
        floor.terrain_decals = ground.decals.len();
    }
    if floor.field_edits.replace(field.edits) == Some(field.edits) && !is_new {
        return;
    }

    let tiles = || estate.holding.fields().filter_map(|field| field.overlap(area)).flat_map(Area::tiles);
    let soil = || tiles().filter_map(|tile| Some((tile, area.index_of(tile)?, field.area.index_of(tile)?)));
    let mut has_changed = is_new;
    for (_, index, row) in soil() {
        let (is_tilled, is_wet) = (field.soil.tilth[row].is_tilled(), field.soil.is_wet[row]);
        let coats =
            ground.coats[index].with(Coat::Trail, true).with(Coat::Bed, is_tilled).with(Coat::Damp, is_wet);
        has_changed |= std::mem::replace(&mut ground.coats[index], coats) != coats;
    }
    if has_changed {
        ground.revision = Revision::default();
        ground.decals.truncate(floor.terrain_decals);
        for (tile, _, row) in
            soil().take_while(|_| !scene.is_far).filter(|(.., row)| field.soil.tilth[*row].is_tilled())
        {
            furrow(tile, field.soil.is_wet[row], scene, kit, &mut ground.decals);
        }
    }
}

fn furrow(tile: Tile, is_wet: bool, scene: &Scene, kit: &Kit, decals: &mut Vec<Sprite>) {
    let (at, mut dice) = (scene.place(tile.centre()), Dice::new(0, "furrow").at(tile));
    let decal = |pic, at| Sprite::new(kit.sprite(pic), Layer::Terrain, at);
    decals.push(decal(FURROWS[dice.below(3) as usize], at).mirrored(dice.chance(0.5)));
    if is_wet && dice.chance(0.75) {
        let puddle = decal(Pic::Puddle, at + Vec2::new(dice.between(-5.0, 5.0), 12.0));
        decals.push(puddle.scaled(dice.between(0.75, 1.0)).mirrored(dice.chance(0.5)));
    }
}

fn in_whole_blocks(area: Area) -> Area {
    let block =
        |tile: Tile| Tile::new(tile.realm, tile.xy().div_euclid(IVec2::splat(BLOCK_TILES)) * BLOCK_TILES);
    Area::spanning(block(area.first), block(area.last).offset(IVec2::splat(BLOCK_TILES - 1)))
}

fn coats(Cell { terrain, biome, .. }: Cell) -> Coats {
    Coats::default()
        .with(Coat::Trail, matches!(terrain, Terrain::Dirt | Terrain::Paving))
        .with(Coat::Water, terrain.is_wet())
        .with(Coat::Paving, terrain == Terrain::Paving)
        .with(Coat::Planks, matches!(terrain, Terrain::Planks | Terrain::Bridge))
        .with(Coat::Rock, terrain == Terrain::Rock)
        .in_palette(biome.index() as u8)
}
