//! A GPU buffer that grows to fit what is put in it.

use crate::gpu::Gpu;
use bytemuck::Pod;

const SMALLEST_BYTES: u64 = 256;

pub(crate) struct Buffer(pub(crate) wgpu::Buffer);

impl Buffer {
    pub(crate) fn new(gpu: &Gpu, usage: wgpu::BufferUsages) -> Self {
        Self::sized(gpu, usage | wgpu::BufferUsages::COPY_DST, SMALLEST_BYTES)
    }

    pub(crate) fn uniform(gpu: &Gpu) -> Self {
        Self::new(gpu, wgpu::BufferUsages::UNIFORM)
    }

    pub(crate) fn sized(gpu: &Gpu, usage: wgpu::BufferUsages, size: u64) -> Self {
        Self(gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        }))
    }

    /// Returns whether it had to grow, which loses its contents.
    pub(crate) fn reserve(&mut self, gpu: &Gpu, bytes: usize) -> bool {
        let grows = bytes as u64 > self.0.size();
        if grows {
            *self = Self::sized(gpu, self.0.usage(), (bytes as u64).next_power_of_two());
        }
        grows
    }

    pub(crate) fn write_at<T: Pod>(&self, gpu: &Gpu, first: usize, items: &[T]) {
        if !items.is_empty() {
            gpu.write_bytes(&self.0, first * size_of::<T>(), bytemuck::cast_slice(items));
        }
    }

    pub(crate) fn set<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        self.reserve(gpu, size_of_val(items));
        self.write_at(gpu, 0, items);
    }

    pub(crate) fn binding(&self) -> wgpu::BindingResource<'_> {
        self.0.as_entire_binding()
    }
}
