//! Draws a layout a patch at a time, and packs it a band at a time, so that no texture limits its size.

use super::cutouts::Cutouts;
use super::layout::Layout;
use crate::studio::straight;
use glam::{UVec2, Vec2};
use kosa_core::Rect;
use kosa_core::draw::{Batch, Camera, Frame, Sprite, SpriteList};
use kosa_render::{RenderError, Renderer};
use std::collections::HashSet;
use std::io::Write;

/// Every GPU has textures of twice this.
const PATCH_PX: u32 = 1024;
/// Half of what an atlas holds, since it cannot be packed tight.
const MOST_TEXELS: u32 = 3 * 2048 * 2048;
/// The most that an image's side grows by in an atlas.
const PADDING_PX: u32 = 16;

/// The bytes of a PNG.
pub(super) fn paint(renderer: &mut Renderer, layout: &Layout) -> anyhow::Result<Vec<u8>> {
    let (size, cutouts) = (layout.canvas.size, &layout.cutouts);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for (top, height) in spans(size.y) {
        let in_band = within(&layout.sprites, cutouts, UVec2::new(0, top), UVec2::new(size.x, height));
        let mut band = vec![[0; 4]; (size.x * height) as usize];
        for (left, width) in spans(size.x) {
            let patch = UVec2::new(width, height);
            for run in runs(&within(&in_band, cutouts, UVec2::new(left, 0), patch), cutouts) {
                let drawn = draw(renderer, run, cutouts, patch)?;
                let drawn_rows = drawn.as_chunks().0.chunks(width as usize);
                for (row, drawn) in band.chunks_mut(size.x as usize).zip(drawn_rows) {
                    row[left as usize..].iter_mut().zip(drawn).for_each(|(it, top)| *it = over(*top, *it));
                }
            }
        }
        band.iter_mut().for_each(|pixel| *pixel = straight(*pixel));
        rows.write_all(band.as_flattened())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// The start and length of each patch along a side.
fn spans(side: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..side).step_by(PATCH_PX as usize).map(move |start| (start, PATCH_PX.min(side - start)))
}

/// Those that reach into an area, measured from its corner.
fn within(sprites: &[Sprite], cutouts: &Cutouts, corner: UVec2, size: UVec2) -> Vec<Sprite> {
    let area = Rect::sized(Vec2::ZERO, size.as_vec2());
    let moved = |mut sprite: Sprite| {
        sprite.origin -= corner.as_vec2();
        let piece = cutouts.size_of(sprite.id).as_vec2();
        let (across, down) = (sprite.x_axis * piece.x, sprite.y_axis * piece.y);
        let bounds = Rect::centred(sprite.origin + (across + down) / 2.0, across.abs() + down.abs());
        bounds.overlaps(area).then_some(sprite)
    };
    sprites.iter().copied().filter_map(moved).collect()
}

/// Splits sprites where their images would no longer fit an atlas together.
fn runs<'a>(mut sprites: &'a [Sprite], cutouts: &Cutouts) -> impl Iterator<Item = &'a [Sprite]> {
    std::iter::from_fn(move || {
        let (mut seen, mut texels) = (HashSet::new(), 0);
        let fitting = sprites.iter().take_while(|sprite| {
            if seen.insert(sprite.id.0) {
                texels += (cutouts.size_of(sprite.id) + PADDING_PX).element_product();
            }
            texels <= MOST_TEXELS
        });
        sprites.split_off(..fitting.count()).filter(|run| !run.is_empty())
    })
}

fn draw(
    renderer: &mut Renderer,
    sprites: &[Sprite],
    images: &Cutouts,
    screen: UVec2,
) -> Result<Vec<u8>, RenderError> {
    let mut list = SpriteList::default();
    // A list culls by origin, and that of a scaled tile can be any way off.
    list.sort(&[sprites], Rect::centred(Vec2::ZERO, Vec2::MAX));
    let camera = Camera { centre: screen.as_vec2() / 2.0, px_per_unit: 1.0, screen };
    Ok(renderer.capture(&Frame::plain(camera, Batch { sprites: &list, images, px_per_unit: 1.0 }))?.pixels)
}

fn over(top: [u8; 4], bottom: [u8; 4]) -> [u8; 4] {
    let showing = |channel: u8| ((u16::from(channel) * u16::from(!top[3]) + 127) / 255) as u8;
    std::array::from_fn(|index| top[index].saturating_add(showing(bottom[index])))
}
