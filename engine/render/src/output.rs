//! Where frames go: a window's surface, or back to the CPU as a picture.

use crate::RenderError;
use crate::buffers::Buffer;
use crate::gpu::Gpu;
use crate::shared_screen::SharedScreen;
use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, TextureFormat};

/// Premultiplied RGBA, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

pub(crate) enum Output {
    Texture,
    Screen(Box<Screen>),
    Shared(Box<SharedScreen>),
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

pub(crate) fn read_picture(gpu: &Gpu, texture: &wgpu::Texture, size: UVec2) -> Result<Picture, RenderError> {
    let mut pixels = vec![0; size.x as usize * size.y as usize * 4];
    Readback::new(gpu).read(gpu, texture, (&mut pixels, size))?;
    if texture.format() == TextureFormat::Bgra8Unorm {
        pixels.chunks_exact_mut(4).for_each(|pixel| pixel.swap(0, 2));
    }
    Ok(Picture { size, pixels })
}

/// A buffer through which the CPU reads what the GPU holds.
pub(crate) struct Readback(Buffer);

impl Readback {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self(Buffer::new(gpu, wgpu::BufferUsages::MAP_READ))
    }

    /// Waits for the GPU, and copies a texture to `pixels`, stretched to their size.
    pub(crate) fn read(
        &mut self,
        gpu: &Gpu,
        texture: &wgpu::Texture,
        (pixels, size): (&mut [u8], UVec2),
    ) -> Result<(), RenderError> {
        let row_bytes = texture.width() * 4;
        let stride = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let copy = |encoder: &mut wgpu::CommandEncoder, buffer: &wgpu::Buffer| {
            encoder.copy_texture_to_buffer(
                texture.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer, layout },
                texture.size(),
            );
        };
        self.fetch(gpu, stride as usize * texture.height() as usize, copy, |padded| {
            let nearest =
                |index: usize, from: u32, to: u32| (2 * index + 1) * from as usize / (2 * to as usize);
            for (y, row) in pixels.chunks_exact_mut(size.x as usize * 4).enumerate() {
                let source =
                    &padded[nearest(y, texture.height(), size.y) * stride as usize..][..row_bytes as usize];
                if source.len() == row.len() {
                    row.copy_from_slice(source);
                    continue;
                }
                for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
                    pixel.copy_from_slice(&source[nearest(x, texture.width(), size.x) * 4..][..4]);
                }
            }
        })
    }

    /// Waits for the GPU, and lends `take` the bytes that `copy` puts in the buffer.
    pub(crate) fn fetch<T>(
        &mut self,
        gpu: &Gpu,
        bytes: usize,
        copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
        take: impl FnOnce(&[u8]) -> T,
    ) -> Result<T, RenderError> {
        if self.0.0.size() != bytes as u64 {
            self.0 = Buffer::sized(gpu, self.0.0.usage(), bytes as u64);
        }
        let (Buffer(buffer), mut encoder) = (&self.0, gpu.device.create_command_encoder(&Default::default()));
        copy(&mut encoder, buffer);
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., drop);
        gpu.queue.submit([encoder.finish()]);
        gpu.wait()?;
        let taken = take(&buffer.get_mapped_range(..).map_err(RenderError::driver)?);
        buffer.unmap();
        Ok(taken)
    }
}
