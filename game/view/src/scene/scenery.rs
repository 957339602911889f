//! Props. They go to the GPU once, and again only when the camera enters another chunk.

use super::{Scene, WorldSprites};
use crate::Kit;
use crate::kit::sprite_of;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::random::Dice;
use kosa_core::space::Chunk;
use std::f32::consts::TAU;
use zetev_content::Stance;
use zetev_rules::land::Land;
use zetev_rules::market::Cart;
use zetev_worldgen::Placed;

#[derive(Default)]
pub(crate) struct Scenery {
    /// The chunk that it was set for, and whether the cart was loaded.
    set_for: Option<(Chunk, bool)>,
    /// The props that burn, shine, hum or give off particles.
    pub(crate) lively: Vec<Placed>,
    pub(super) flames: Vec<Sprite>,
}

pub(crate) fn set_scenery(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    cart: &Cart,
    scenery: &mut Scenery,
    world: &mut WorldSprites,
) {
    let (chunk, is_loaded) = (scene.origin.chunk(), !cart.cargo.is_empty());
    let props = &kit.content.props;
    if scenery.set_for.replace((chunk, is_loaded)) != Some((chunk, is_loaded)) {
        let upright = land.props_around(chunk).filter(|placed| props[placed.prop].stance != Stance::Flat);
        world.0.set_statics(upright.map(|placed| {
            let sprite = sprite(placed, scene, kit);
            let loaded = props[placed.prop].loaded.filter(|_| is_loaded);
            sprite.showing(loaded.map_or(sprite.id, sprite_of))
        }));
        scenery.lively.clear();
        scenery.lively.extend(land.props_around(chunk).filter(|placed| {
            let prop = &props[placed.prop];
            prop.flame.is_some() || prop.lamp.is_some() || prop.hum.is_some() || !prop.emitters.is_empty()
        }));
    }

    scenery.flames.clear();
    for placed in &scenery.lively {
        let Some(picture) = props[placed.prop].flame else { continue };
        let (at, lick) = (scene.place(placed.at), flicker(placed, scene));
        let flame = Sprite::new(sprite_of(picture), Layer::Objects, at).footed(at.y + 0.5).lit(0.0);
        let shape = Vec2::new(1.0 - lick * 0.05, 1.0 + lick * 0.09) * placed.scale;
        scenery.flames.push(flame.stretched(shape).turned((scene.moment.cycle(0.93) * TAU).sin() * 0.04));
    }
}

pub(super) fn sprite(placed: &Placed, scene: &Scene, kit: &Kit) -> Sprite {
    let prop = &kit.content.props[placed.prop];
    let layer = match prop.stance {
        Stance::Flat => Layer::Terrain,
        Stance::Low => Layer::Decorations,
        Stance::Standing | Stance::Tall => Layer::Objects,
    };
    let (picture, foot) = (*prop.pictures.pick(&mut dice_of(placed)), scene.place(placed.at));
    Sprite::new(sprite_of(picture), layer, foot - Vec2::Y * placed.lift)
        .footed(foot.y)
        .scaled(placed.scale)
        .mirrored(placed.mirrored)
        .swaying(prop.sway)
        .casting(prop.shadow)
        .fading(prop.stance == Stance::Tall)
}

/// The same for a prop wherever the camera is.
pub(super) fn dice_of(placed: &Placed) -> Dice {
    let tile = placed.at.tile();
    Dice::new(0, "prop").at(tile).with(placed.at.relative_to(tile.corner()).x.to_bits().into())
}

/// From -1 to 1, and never quite repeating.
pub(super) fn flicker(placed: &Placed, scene: &Scene) -> f32 {
    let offset = dice_of(placed).unit();
    let wave = |seconds| ((scene.moment.cycle(seconds) + offset) * TAU).sin();
    wave(0.71) * 0.5 + wave(0.29) * 0.3 + wave(0.17) * 0.2
}
