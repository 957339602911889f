//! A window that is handed its pictures in shared memory. An X server without a GPU has no DRI3, so Vulkan
//! would send each frame down its socket, which takes a fifth of the frame's budget at 1280×720.

use crate::RenderError;
use crate::gpu::Gpu;
use crate::output::Readback;
use glam::UVec2;
use std::num::NonZeroU32;
use std::sync::Arc;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

pub(crate) trait AnyWindow: HasWindowHandle + HasDisplayHandle {}

impl<Window: HasWindowHandle + HasDisplayHandle> AnyWindow for Window {}

pub(crate) struct SharedScreen {
    surface: softbuffer::Surface<Arc<dyn AnyWindow>, Arc<dyn AnyWindow>>,
    readback: Readback,
}

impl SharedScreen {
    /// `None` unless the pictures are drawn by the CPU, for X11.
    pub(crate) fn open(gpu: &Gpu, window: Arc<dyn AnyWindow>) -> Option<Self> {
        let is_apt = gpu.is_software() && gpu.picture_format() == wgpu::TextureFormat::Bgra8Unorm;
        let display = Some(Arc::clone(&window)).filter(|_| is_apt && cfg!(target_os = "linux"))?;
        let surface = softbuffer::Surface::new(&softbuffer::Context::new(display).ok()?, window).ok()?;
        Some(Self { surface, readback: Readback::new(gpu) })
    }

    pub(crate) fn present(
        &mut self,
        gpu: &Gpu,
        picture: &wgpu::Texture,
        size: UVec2,
    ) -> Result<(), RenderError> {
        let [width, height] = size.to_array().map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(RenderError::driver)?;
        let mut shared = self.surface.buffer_mut().map_err(RenderError::driver)?;
        self.readback.read(gpu, picture, (bytemuck::cast_slice_mut(&mut shared), size))?;
        shared.present().map_err(RenderError::driver)
    }
}
