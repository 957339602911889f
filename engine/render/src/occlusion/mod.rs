//! Crops each sprite to what those in front of it leave uncovered. Weak GPUs are limited by the pixels that
//! they shade, and in a dense crowd most of those would be painted over. The picture does not change.

mod coverage;
mod octagon;
mod placed;
mod silhouette;
mod slab;

pub(crate) use silhouette::Silhouette;

use crate::atlas::{Atlas, PAGE_PX};
use crate::cull::Lens;
use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use kosa_core::draw::SpriteList;
use kosa_core::{jobs, zone};
use placed::Placed;
use slab::Slab;

/// Constant, so that the cuts never depend on the machine.
const SLABS: u32 = 2;
/// Overdraw is judged from about this many sprites.
const SAMPLES: usize = 256;
/// A sprite costs the CPU about as much to crop as a software GPU takes to shade this many pixels.
const LEAST_MEAN_PX: f32 = 64.0;
/// Cropping has to spare this share of the pixels. If it does not, it is tried again so many frames later.
const LEAST_SPARED: f32 = 0.08;
const RESTING_FRAMES: u32 = 45;

/// An entry of a draw order, with the 255ths that are cut off its quad: left, top, right, bottom.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Cropped {
    pub(crate) index: u32,
    pub(crate) trim: [u8; 4],
}

#[derive(Default)]
pub(crate) struct Occlusion {
    slabs: [Slab; SLABS as usize],
    order: Vec<Cropped>,
    /// Frames until it tries again.
    pub(crate) resting: u32,
}

impl Occlusion {
    /// The sprites that can be seen, back to front. `None` where it does not pay: unless they would cover
    /// the screen more than `from_overdraw` times, and enough of that is hidden.
    pub(crate) fn crop(
        &mut self,
        list: &SpriteList,
        (atlas, lens): (&Atlas, Lens),
        screen: UVec2,
        from_overdraw: f32,
    ) -> Option<&[Cropped]> {
        self.resting = self.resting.saturating_sub(1);
        if self.resting > 0 {
            return None;
        }
        let project = |index: u32| {
            let sprite = list.sprite(index);
            Some((lens.project(sprite, atlas.entry(sprite.id))?, sprite.id))
        };
        let stride = list.order().len() / SAMPLES + 1;
        let sampled = list
            .order()
            .iter()
            .enumerate()
            .step_by(stride)
            .filter_map(|(place, index)| Some((place, project(*index)?.0)));
        let overdraw = sampled.clone().map(|(_, quad)| quad.share_of_target()).sum::<f32>() * stride as f32;
        if overdraw < from_overdraw
            || overdraw * screen.as_vec2().element_product() < LEAST_MEAN_PX * list.order().len() as f32
        {
            return None;
        }

        zone!("render.occlude");
        jobs::update_each(&mut self.slabs, |part, slab| {
            slab.clear(screen.x, screen.y * part as u32 / SLABS..screen.y * (part as u32 + 1) / SLABS);
            for index in list.order().iter().rev() {
                let trim = project(*index).and_then(|(quad, id)| {
                    let texels = quad.uv.map(|uv| (uv - atlas.entry(id).uv) * PAGE_PX as f32);
                    slab.trim(&quad, Placed::of(&quad, texels, screen), atlas.silhouette(id))
                });
                slab.trims.push(trim);
            }
        });
        let trim_of = |place: usize| {
            let trims = self.slabs.iter().filter_map(|slab| slab.trims[list.order().len() - 1 - place]);
            trims.reduce(|a, b| std::array::from_fn(|side| a[side].min(b[side])))
        };
        let kept = sampled.filter_map(|(place, quad)| Some(quad.trimmed(trim_of(place)?).share_of_target()));
        if kept.sum::<f32>() * stride as f32 > overdraw * (1.0 - LEAST_SPARED) {
            self.resting = RESTING_FRAMES;
            return None;
        }
        self.order.clear();
        self.order.extend(
            list.order()
                .iter()
                .enumerate()
                .filter_map(|(place, &index)| Some(Cropped { index, trim: trim_of(place)? })),
        );
        Some(&self.order)
    }
}
