//! Records a frame's passes. Every pass is timed and every draw is counted here, so none can be missed.

use crate::Stats;
use crate::buffers::Buffer;
use crate::gpu::Gpu;
use crate::programs::Program;
use kosa_core::profile::{GpuTrack, Zone};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use wgpu::BufferUsages as Usage;

const MOST_PASSES: u32 = 12;
const TIMESTAMP_BYTES: u64 = 2 * 8 * MOST_PASSES as u64;
/// Timestamps come back this many frames late at most; a frame after that goes untimed.
const FRAMES_IN_FLIGHT: usize = 4;

pub(crate) struct Recorder<'a> {
    pub(crate) gpu: &'a Gpu,
    pub(crate) stats: Stats,
    encoder: wgpu::CommandEncoder,
    timing: Option<&'a mut Timing>,
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(gpu: &'a Gpu, timer: &'a mut GpuTimer) -> Self {
        timer.collect(gpu);
        let timing = timer.frames.iter_mut().find(|timing| timing.zones.is_empty());
        Self {
            gpu,
            stats: Stats::default(),
            encoder: gpu.device.create_command_encoder(&Default::default()),
            timing,
        }
    }

    pub(crate) fn compute(&mut self, zone: &str) -> wgpu::ComputePass<'_> {
        let timestamp_writes =
            self.timing.as_mut().and_then(|timing| timing.next(zone)).map(|(query_set, first)| {
                let (beginning_of_pass_write_index, end_of_pass_write_index) = (Some(first), Some(first + 1));
                wgpu::ComputePassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index,
                    end_of_pass_write_index,
                }
            });
        self.encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: Some(zone), timestamp_writes })
    }

    /// A pass that starts on a transparent target.
    pub(crate) fn clear(&mut self, zone: &str, target: &wgpu::TextureView) -> Pass<'_> {
        self.pass(zone, target, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT))
    }

    /// A pass that draws over what the target holds.
    pub(crate) fn keep(&mut self, zone: &str, target: &wgpu::TextureView) -> Pass<'_> {
        self.pass(zone, target, wgpu::LoadOp::Load)
    }

    fn pass(&mut self, zone: &str, view: &wgpu::TextureView, load: wgpu::LoadOp<wgpu::Color>) -> Pass<'_> {
        let timestamp_writes =
            self.timing.as_mut().and_then(|timing| timing.next(zone)).map(|(query_set, first)| {
                let (beginning_of_pass_write_index, end_of_pass_write_index) = (Some(first), Some(first + 1));
                wgpu::RenderPassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index,
                    end_of_pass_write_index,
                }
            });
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let raw = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(zone),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            timestamp_writes,
            ..Default::default()
        });
        let target_px = view.texture().width() as f32 * view.texture().height() as f32;
        Pass { gpu: self.gpu, raw, target_px, stats: &mut self.stats }
    }

    pub(crate) fn submit(mut self) -> Stats {
        if let Some(timing) = &self.timing {
            self.encoder.resolve_query_set(
                &timing.queries,
                0..timing.zones.len() as u32 * 2,
                &timing.resolved.0,
                0,
            );
            self.encoder.copy_buffer_to_buffer(&timing.resolved.0, 0, &timing.readable.0, 0, None);
            let arrived = Arc::clone(&timing.arrived);
            self.encoder.map_buffer_on_submit(&timing.readable.0, wgpu::MapMode::Read, .., move |mapped| {
                arrived.store(mapped.is_ok(), Ordering::Release);
            });
        }
        self.gpu.queue.submit([self.encoder.finish()]);
        Stats { bytes_uploaded: self.gpu.uploaded.take(), ..self.stats }
    }
}

pub(crate) struct Pass<'a> {
    pub(crate) gpu: &'a Gpu,
    raw: wgpu::RenderPass<'a>,
    target_px: f32,
    stats: &'a mut Stats,
}

impl Pass<'_> {
    pub(crate) fn using<const N: usize>(
        &mut self,
        program: &Program,
        resources: [wgpu::BindingResource; N],
    ) -> &mut Self {
        self.raw.set_pipeline(&program.pipeline);
        self.raw.set_bind_group(0, &program.layout.bind(self.gpu, resources), &[]);
        self
    }

    /// Quads that the vertex shader places by their index, and that cover the target once.
    pub(crate) fn draw_patches(&mut self, count: u32) {
        self.raw.draw(0..4, 0..count);
        self.count(1.0);
    }

    /// `overdraw` is how many times they cover the target.
    pub(crate) fn draw_instances(&mut self, instances: &Buffer, count: u32, overdraw: f32) {
        if count > 0 {
            self.raw.set_vertex_buffer(0, instances.0.slice(..));
            self.raw.draw(0..4, 0..count);
            self.count(overdraw);
        }
    }

    pub(crate) fn draw_indirect(&mut self, instances: &Buffer, arguments: &Buffer, overdraw: f32) {
        self.raw.set_vertex_buffer(0, instances.0.slice(..));
        self.raw.draw_indirect(&arguments.0, 0);
        self.stats.indirect_draws += 1;
        self.count(overdraw);
    }

    fn count(&mut self, overdraw: f32) {
        self.stats.draw_calls += 1;
        if self.gpu.counts_pixels {
            self.stats.pixels_shaded += (overdraw * self.target_px) as u64;
        }
    }
}

/// Times passes by the GPU's clock, where it has one, without ever waiting for it.
pub(crate) struct GpuTimer {
    frames: Vec<Timing>,
    track: GpuTrack,
}

struct Timing {
    queries: wgpu::QuerySet,
    resolved: Buffer,
    readable: Buffer,
    /// Empty while the frame is free.
    zones: Vec<Zone>,
    arrived: Arc<AtomicBool>,
}

impl Timing {
    fn next(&mut self, zone: &str) -> Option<(&wgpu::QuerySet, u32)> {
        let pass = self.zones.len() as u32;
        (pass < MOST_PASSES).then(|| self.zones.push(Zone::named(zone)))?;
        Some((&self.queries, pass * 2))
    }
}

impl GpuTimer {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let has_clock = gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        let queries =
            wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 * MOST_PASSES };
        let frames = (0..FRAMES_IN_FLIGHT).filter(|_| has_clock).map(|_| Timing {
            queries: gpu.device.create_query_set(&queries),
            resolved: Buffer::sized(gpu, Usage::QUERY_RESOLVE | Usage::COPY_SRC, TIMESTAMP_BYTES),
            readable: Buffer::sized(gpu, Usage::MAP_READ | Usage::COPY_DST, TIMESTAMP_BYTES),
            zones: Vec::new(),
            arrived: Arc::default(),
        });
        Self { frames: frames.collect(), track: GpuTrack::default() }
    }

    fn collect(&mut self, gpu: &Gpu) {
        let period_ns = f64::from(gpu.queue.get_timestamp_period());
        for timing in self.frames.iter_mut().filter(|timing| timing.arrived.swap(false, Ordering::Acquire)) {
            if let Ok(bytes) = timing.readable.0.get_mapped_range(..) {
                for (zone, stamps) in timing.zones.iter().zip(bytes.chunks_exact(16)) {
                    let stamps: [u64; 2] = bytemuck::pod_read_unaligned(stamps);
                    let [start, end] = stamps.map(|stamp| (stamp as f64 * period_ns) as u64);
                    self.track.record(*zone, start, end);
                }
            }
            timing.readable.0.unmap();
            timing.zones.clear();
        }
    }
}
