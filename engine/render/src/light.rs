//! The light map: a small texture over the view that ground and sprites multiply by.

use crate::buffers::Buffer;
use crate::gpu::Gpu;
use crate::passes::Recorder;
use crate::programs::{OFFSCREEN, Programs};
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, Vec4};
use kosa_core::Rect;
use kosa_core::draw::Lighting;

/// Light changes slowly across the screen, so this serves any resolution.
const SIZE: UVec2 = UVec2::new(160, 90);
/// Enough where it is read only at the corners of quads.
const COARSE_SIZE: UVec2 = UVec2::new(64, 36);
const MOST_LIGHTS: usize = 64;
/// Pools are flattened, since the ground is seen at an angle.
const POOL_SHAPE: Vec2 = Vec2::new(1.0, 1.0 / 1.2);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    ambient: Vec3,
    count: u32,
    corner_shade: Vec3,
    mist: f32,
    shafts: Vec4,
    view: [Vec2; 2],
    lights: [[Vec4; 2]; MOST_LIGHTS],
}

pub(crate) struct LightMap {
    texture: Option<wgpu::TextureView>,
    uniform: Buffer,
}

impl LightMap {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self { texture: None, uniform: Buffer::uniform(gpu) }
    }

    pub(crate) fn gather(
        &mut self,
        recorder: &mut Recorder,
        programs: &Programs,
        lighting: &Lighting,
        view: Rect,
    ) -> &wgpu::TextureView {
        let mut uniform = Uniform {
            ambient: lighting.ambient,
            corner_shade: lighting.corner_shade,
            mist: lighting.mist,
            shafts: lighting.shafts.extend(0.0),
            view: [view.min, view.max],
            ..Zeroable::zeroed()
        };
        let in_view =
            lighting.lights.iter().filter(|light| view.nearest(light.at).distance(light.at) < light.radius);
        for (slot, light) in uniform.lights.iter_mut().zip(in_view) {
            let (centre, radii) =
                ((light.at - view.min) / view.size(), POOL_SHAPE * light.radius / view.size());
            *slot = [Vec4::from((centre, radii)), light.colour.extend(light.glow)];
            uniform.count += 1;
        }
        self.uniform.set(recorder.gpu, &[uniform]);
        let size = if programs.light_per_pixel { SIZE } else { COARSE_SIZE };
        let texture = recorder.gpu.texture(&mut self.texture, size, OFFSCREEN);
        recorder.clear("gpu.light", texture).using(&programs.light, [self.uniform.binding()]).draw_patches(1);
        texture
    }
}
