//! Where frames go: a window's surface, or back to the CPU as a picture.

use crate::RenderError;
use crate::buffers::Buffer;
use crate::gpu::{self, Gpu};
use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, TextureFormat};

/// Premultiplied RGBA, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

pub(crate) struct Screen {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_current: bool,
}

impl Screen {
    pub(crate) fn new(gpu: &Gpu, surface: wgpu::Surface<'static>, vsync: bool) -> Result<Self, RenderError> {
        let unusable = || RenderError::NoAdapter("it cannot draw to this window".into());
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(unusable)?;
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        match [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm]
            .into_iter()
            .find(|plain| offered.contains(plain))
        {
            Some(plain) => config.format = plain,
            None => config.view_formats.push(config.format.remove_srgb_suffix()),
        }
        config.present_mode =
            if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        Ok(Self { surface, config, is_current: false })
    }

    pub(crate) fn format(&self) -> TextureFormat {
        self.config.format.remove_srgb_suffix()
    }

    /// The next image to draw on, unless this frame has to be skipped.
    pub(crate) fn acquire(
        &mut self,
        gpu: &Gpu,
        size: UVec2,
    ) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
        if !self.is_current || UVec2::new(self.config.width, self.config.height) != size {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&gpu.device, &self.config);
            gpu.check()?;
        }
        let acquired = self.surface.get_current_texture();
        self.is_current =
            !matches!(acquired, CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated);
        match acquired {
            CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image) => {
                Ok(Some(image))
            }
            CurrentSurfaceTexture::Lost => Err(RenderError::Lost),
            _ => gpu.check().map(|()| None),
        }
    }
}

pub(crate) fn read_picture(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Picture, RenderError> {
    let size = UVec2::new(texture.width(), texture.height());
    let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
    let padded = read_back(gpu, u64::from(stride) * u64::from(size.y), |encoder, buffer| {
        let target = wgpu::TexelCopyBufferInfo { buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), target, gpu::extent(size));
    })?;
    let rows = padded.chunks_exact(stride as usize).map(|row| &row[..size.x as usize * 4]);
    let mut pixels = rows.collect::<Vec<_>>().concat();
    if texture.format() == TextureFormat::Bgra8Unorm {
        pixels.chunks_exact_mut(4).for_each(|pixel| pixel.swap(0, 2));
    }
    Ok(Picture { size, pixels })
}

/// Waits for the GPU, and returns the bytes that `copy` puts in the buffer it is given.
pub(crate) fn read_back(
    gpu: &Gpu,
    bytes: u64,
    copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
) -> Result<Vec<u8>, RenderError> {
    let Buffer(buffer) =
        Buffer::sized(gpu, wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST, bytes);
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    copy(&mut encoder, &buffer);
    encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., drop);
    gpu.queue.submit([encoder.finish()]);
    gpu.wait()?;
    Ok(buffer.get_mapped_range(..).map_err(RenderError::driver)?.to_vec())
}
