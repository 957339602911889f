//! Post-FX. The scene takes the detour through these textures only while an effect is on.

use crate::buffers::Buffer;
use crate::gpu::Gpu;
use crate::passes::{Pass, Recorder};
use crate::programs::{OFFSCREEN, Programs};
use bytemuck::{Pod, Zeroable};
use glam::{Mat3, UVec2, Vec2, Vec4};
use kosa_core::draw::PostFx;
use wgpu::BindingResource::{Sampler, TextureView};

/// The blur runs on an image this many times smaller.
const SHRINK: u32 = 4;
/// The vignette's radius, in screen widths.
const VIGNETTE_RADIUS: f32 = 0.6;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    colour: [Vec4; 3],
    fade: Vec4,
    drift: Vec2,
    zoom: f32,
    vignette: f32,
    to_radius: Vec2,
    blur_share: f32,
    is_scaled: u32,
}

pub(crate) struct Post {
    scene: Option<wgpu::TextureView>,
    small: [Option<wgpu::TextureView>; 2],
    uniform: Buffer,
    deviation: Buffer,
}

impl Post {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            scene: None,
            small: [None, None],
            uniform: Buffer::uniform(gpu),
            deviation: Buffer::uniform(gpu),
        }
    }

    /// Where to draw a scene that is to get effects.
    pub(crate) fn scene(&mut self, gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> wgpu::TextureView {
        gpu.texture(&mut self.scene, size, format).clone()
    }

    /// Draws `scene` to `target` with its effects, and leaves the pass open for the UI.
    pub(crate) fn apply<'a>(
        &mut self,
        recorder: &'a mut Recorder,
        programs: &Programs,
        effects: &PostFx,
        (scene, target): (&wgpu::TextureView, &wgpu::TextureView),
    ) -> Pass<'a> {
        let gpu = recorder.gpu;
        let size = UVec2::new(scene.texture().width(), scene.texture().height());
        let Mat3 { x_axis, y_axis, z_axis } = effects.colour.map_or(Mat3::IDENTITY, |colour| colour.0);
        let motion = effects.motion.unwrap_or_default();
        let uniform = Uniform {
            colour: [x_axis, y_axis, z_axis].map(|column| column.extend(0.0)),
            fade: effects.fade.map_or(Vec4::ZERO, |colour| colour.rgba()),
            drift: motion.drift_px / size.as_vec2(),
            zoom: motion.zoom,
            vignette: effects.vignette,
            to_radius: size.as_vec2() / (size.x as f32 * VIGNETTE_RADIUS),
            blur_share: (effects.blur_px / SHRINK as f32).min(1.0),
            is_scaled: (scene.texture().size() != target.texture().size()).into(),
        };
        self.uniform.set(gpu, &[uniform]);

        let blurred =
            (effects.blur_px > 0.0).then(|| self.blur(recorder, programs, scene, size, effects.blur_px));
        let program = if effects.is_off() {
            &programs.enlarge
        } else {
            &programs.post[usize::from(blurred.is_some())][usize::from(effects.motion.is_some())]
        };
        let blurred = TextureView(blurred.as_ref().unwrap_or(scene));
        let mut pass = recorder.clear("gpu.post", target);
        pass.using(program, [self.uniform.binding(), Sampler(&gpu.linear), TextureView(scene), blurred])
            .draw_patches(1);
        pass
    }

    fn blur(
        &mut self,
        recorder: &mut Recorder,
        programs: &Programs,
        scene: &wgpu::TextureView,
        size: UVec2,
        deviation_px: f32,
    ) -> wgpu::TextureView {
        let gpu = recorder.gpu;
        let small = (size / SHRINK).max(UVec2::ONE);
        let [a, b] = self.small.each_mut().map(|texture| gpu.texture(texture, small, OFFSCREEN));
        self.deviation.set(gpu, &[Vec4::splat(deviation_px)]);
        for (program, (source, target)) in programs.blur.iter().zip([(scene, a), (a, b), (b, a)]) {
            let resources = [self.deviation.binding(), Sampler(&gpu.linear), TextureView(source)];
            recorder.clear("gpu.blur", target).using(program, resources).draw_patches(1);
        }
        a.clone()
    }
}
