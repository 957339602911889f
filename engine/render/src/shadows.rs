//! One layer of shadow: each caster's silhouette, laid on the ground.

use crate::atlas::Atlas;
use crate::cull::{Lens, Quad};
use glam::Vec2;
use kosa_core::draw::{Frame, Quality, Sprite};

/// This much of a caster's base, moved a little, is its contact shadow.
const CONTACT_HEIGHT: f32 = 5.5;
const CONTACT_OFFSET: Vec2 = Vec2::new(1.25, 1.75);

/// On the lowest quality, only casters of a longer shadow than this have one. A field of crops has none.
const LEAST_ROUGH_LENGTH: u8 = 128;

pub(crate) fn quads<'a>(
    frame: &'a Frame,
    atlas: &'a Atlas,
    lens: Lens,
    quality: Quality,
) -> impl Iterator<Item = Quad> + 'a {
    let (colour, is_rough) = (frame.lighting.shadow_colour, quality == Quality::Low);
    let shortest = if is_rough { LEAST_ROUGH_LENGTH } else { 0 };
    let casters = frame.world.sprites.sorted().filter(move |sprite| sprite.shadow > shortest);
    let cast = casters.flat_map(move |caster| {
        [silhouette(caster, frame, &lens), contact(caster)].into_iter().take(if is_rough { 1 } else { 2 })
    });
    (cast.chain(frame.shadows.iter().copied()))
        .filter_map(move |shape| lens.project(&shape.fading(false).tinted(colour), atlas.entry(shape.id)))
}

fn silhouette(caster: &Sprite, frame: &Frame, lens: &Lens) -> Sprite {
    let slant = frame.lighting.shadow_slant * f32::from(caster.shadow) / 255.0;
    let flatten = |v: Vec2| Vec2::new(v.x, 0.0) - slant * v.y;
    let foot = Vec2::new(caster.origin.x, caster.foot_y);
    let mut shadow = caster.swaying(0.0);
    shadow.origin = foot + flatten(caster.origin - foot) - Vec2::Y;
    shadow.x_axis = flatten(caster.x_axis);
    shadow.y_axis = flatten(lens.swayed(caster));
    shadow
}

/// Only for a caster that is one upright image, since it is cut in the image's own units.
fn contact(caster: &Sprite) -> Sprite {
    let mut shadow = caster.swaying(0.0);
    let is_whole = caster.origin.y == caster.foot_y && caster.x_axis.y == 0.0;
    shadow.clip[1] = if is_whole { (-CONTACT_HEIGHT * Sprite::CLIP_STEPS) as i16 } else { i16::MAX };
    shadow.origin += CONTACT_OFFSET;
    shadow
}
