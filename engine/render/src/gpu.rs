//! Finds an adapter, opens its device, and turns wgpu's panics into errors.

use crate::{Backend, Options, RenderError};
use glam::UVec2;
use kosa_core::draw::Quality;
use std::cell::Cell;
use std::sync::{Arc, Mutex, PoisonError};

/// What `cull.wgsl` binds.
const CULL_STORAGE_BUFFERS: u32 = 5;

pub(crate) struct Gpu {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pub(crate) linear: wgpu::Sampler,
    /// Bytes, since the last frame was submitted.
    pub(crate) uploaded: Cell<u64>,
    pub(crate) counts_pixels: bool,
    failure: Arc<Mutex<Option<RenderError>>>,
}

impl Gpu {
    /// Tries each backend in turn. `start` makes an instance for one, and the surface to draw on, if any.
    pub(crate) fn open(
        options: Options,
        start: impl Fn(wgpu::Backends) -> Result<(wgpu::Instance, Option<wgpu::Surface<'static>>), String>,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>), RenderError> {
        let mut cause = String::new();
        for attempt in options.attempts() {
            let backends = match attempt.backend {
                Some(Backend::Vulkan) => wgpu::Backends::VULKAN,
                Some(Backend::Dx12) => wgpu::Backends::DX12,
                Some(Backend::Metal) => wgpu::Backends::METAL,
                Some(Backend::Gl) | None => wgpu::Backends::GL,
            };
            match start(backends)
                .and_then(|(instance, surface)| Ok((Self::on(&instance, &surface, attempt)?, surface)))
            {
                Ok(opened) => return Ok(opened),
                Err(error) => cause = error,
            }
        }
        Err(RenderError::NoAdapter(cause))
    }

    fn on(
        instance: &wgpu::Instance,
        surface: &Option<wgpu::Surface>,
        options: Options,
    ) -> Result<Self, String> {
        let adapter = pollster::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface.as_ref(),
            ..Default::default()
        }))
        .map_err(|error| error.to_string())?;
        if options.needs_hardware && adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            return Err("it draws on the CPU".into());
        }
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: if options.lowest_limits {
                wgpu::Limits::downlevel_webgl2_defaults()
            } else {
                adapter.limits()
            },
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))
        .map_err(|error| error.to_string())?;

        let failure = Arc::new(Mutex::new(None));
        let (errors, losses) = (Arc::clone(&failure), Arc::clone(&failure));
        device.on_uncaptured_error(Arc::new(move |error| {
            errors.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(RenderError::driver(error));
        }));
        device.set_device_lost_callback(move |_, _| {
            *losses.lock().unwrap_or_else(PoisonError::into_inner) = Some(RenderError::Lost);
        });
        let linear = sampler(&device, wgpu::FilterMode::Linear, wgpu::AddressMode::ClampToEdge);
        Ok(Self { adapter, device, queue, linear, uploaded: Cell::new(0), counts_pixels: false, failure })
    }

    pub(crate) fn can_cull(&self) -> bool {
        let needed = wgpu::DownlevelFlags::COMPUTE_SHADERS | wgpu::DownlevelFlags::INDIRECT_EXECUTION;
        self.adapter.get_downlevel_capabilities().flags.contains(needed)
            && self.device.limits().max_storage_buffers_per_shader_stage >= CULL_STORAGE_BUFFERS
    }

    /// The preset that suits its kind, and the overdraw from which cropping sprites saves it more time than
    /// the CPU spends.
    pub(crate) fn class(&self) -> (Quality, f32) {
        match self.adapter.get_info().device_type {
            wgpu::DeviceType::Cpu => (Quality::Low, 1.2),
            wgpu::DeviceType::DiscreteGpu => (Quality::High, 40.0),
            _ => (Quality::Medium, 6.0),
        }
    }

    pub(crate) fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// What a window would have, so that a picture without one takes the same way through the driver.
    pub(crate) fn picture_format(&self) -> wgpu::TextureFormat {
        let is_gl = self.adapter.get_info().backend == wgpu::Backend::Gl;
        if is_gl { wgpu::TextureFormat::Rgba8Unorm } else { wgpu::TextureFormat::Bgra8Unorm }
    }

    pub(crate) fn largest_texture(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// The size at which a picture is drawn, which is smaller if it is beyond the limit.
    pub(crate) fn fit(&self, size: UVec2) -> UVec2 {
        let (longest, limit) = (size.max_element().max(self.largest_texture()), self.largest_texture());
        size.map(|side| (u64::from(side) * u64::from(limit) / u64::from(longest)).max(1) as u32)
    }

    /// The first thing that went wrong since the last call.
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }

    pub(crate) fn wait(&self) -> Result<(), RenderError> {
        let polled = self.device.poll(wgpu::PollType::wait_indefinitely());
        self.check()?;
        polled.map(drop).map_err(RenderError::driver)
    }

    /// Keeps `view` a texture of this size, making a new one when it is not.
    pub(crate) fn texture<'a>(
        &self,
        view: &'a mut Option<wgpu::TextureView>,
        size: UVec2,
        format: wgpu::TextureFormat,
    ) -> &'a wgpu::TextureView {
        use wgpu::TextureUsages as Usage;
        view.take_if(|view| view.texture().size() != extent(size));
        view.get_or_insert_with(|| {
            let descriptor = wgpu::TextureDescriptor {
                label: None,
                size: extent(size),
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: Usage::RENDER_ATTACHMENT | Usage::TEXTURE_BINDING | Usage::COPY_SRC | Usage::COPY_DST,
                view_formats: &[],
                texture_binding_view_dimension: None,
            };
            self.device.create_texture(&descriptor).create_view(&Default::default())
        })
    }

    /// Writes four-byte texels, row by row.
    pub(crate) fn write_texels(&self, target: wgpu::TexelCopyTextureInfo, size: UVec2, texels: &[u8]) {
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size.x * 4), rows_per_image: None };
        self.queue.write_texture(target, texels, layout, extent(size));
        self.uploaded.update(|bytes| bytes + texels.len() as u64);
    }

    pub(crate) fn write_bytes(&self, target: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        self.queue.write_buffer(target, offset as u64, bytes);
        self.uploaded.update(|sum| sum + bytes.len() as u64);
    }
}

pub(crate) fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub(crate) fn sampler(
    device: &wgpu::Device,
    filter: wgpu::FilterMode,
    edge: wgpu::AddressMode,
) -> wgpu::Sampler {
    device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: edge,
        address_mode_v: edge,
        mag_filter: filter,
        min_filter: filter,
        ..Default::default()
    })
}
