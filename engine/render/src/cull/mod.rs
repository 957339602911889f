//! Turns a sorted sprite list into quads for one draw: in a compute pass, or on the CPU.

mod twin;

pub(crate) use twin::{Lens, Quad};

use crate::atlas::Atlas;
use crate::buffers::Buffer;
use crate::gpu::Gpu;
use crate::occlusion::Cropped;
use crate::passes::Pass;
use crate::programs::CullProgram;
use kosa_core::draw::{Revision, SpriteList};
use wgpu::BufferUsages as Usage;

/// Sprites that one compute thread takes; `RUN` in `cull.wgsl`.
const RUN: u32 = 32;
const THREADS_PER_GROUP: u32 = 64;
const DRAW_ARGUMENT_WORDS: usize = 4;

/// Quads that were projected on the CPU.
pub(crate) struct Quads {
    list: Vec<Quad>,
    buffer: Buffer,
}

impl Quads {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self { list: Vec::new(), buffer: Buffer::new(gpu, Usage::VERTEX | Usage::COPY_SRC) }
    }

    pub(crate) fn set(&mut self, gpu: &Gpu, quads: impl Iterator<Item = Quad>) {
        self.list.clear();
        self.list.extend(quads);
        self.buffer.set(gpu, &self.list);
    }

    pub(crate) fn draw(&self, pass: &mut Pass) {
        pass.draw_instances(
            &self.buffer,
            self.list.len() as u32,
            self.list.iter().map(Quad::share_of_target).sum(),
        );
    }
}

pub(crate) enum Cull {
    Gpu(Box<Resident>),
    Cpu(Quads),
}

impl Cull {
    pub(crate) fn new(gpu: &Gpu, on_gpu: bool) -> Self {
        if on_gpu { Self::Gpu(Box::new(Resident::new(gpu))) } else { Self::Cpu(Quads::new(gpu)) }
    }

    /// `cropped` takes the place of the list's own order.
    pub(crate) fn prepare(
        &mut self,
        gpu: &Gpu,
        list: &SpriteList,
        cropped: Option<&[Cropped]>,
        atlas: &Atlas,
        lens: Lens,
    ) {
        let whole = list
            .order()
            .iter()
            .take_while(|_| cropped.is_none())
            .map(|&index| Cropped { index, trim: [0; 4] });
        let projected =
            whole.chain(cropped.into_iter().flatten().copied()).filter_map(|Cropped { index, trim }| {
                let sprite = list.sprite(index);
                Some(lens.project(sprite, atlas.entry(sprite.id))?.trimmed(trim))
            });
        match self {
            Self::Gpu(resident) => {
                resident.upload(gpu, list, cropped, atlas, lens);
                if gpu.counts_pixels {
                    resident.overdraw = projected.map(|quad| quad.share_of_target()).sum();
                }
            }
            Self::Cpu(quads) => quads.set(gpu, projected),
        }
    }

    pub(crate) fn dispatch(&self, gpu: &Gpu, pass: &mut wgpu::ComputePass, program: &CullProgram) {
        let Self::Gpu(resident) = self else { return };
        let Resident { lens, sprites, order, entries, draw, quads, count, .. } = &**resident;
        if *count == 0 {
            return;
        }
        let buffers = [lens, sprites, order, entries, draw, quads].map(Buffer::binding);
        pass.set_bind_group(0, &program.layout.bind(gpu, buffers), &[]);
        let groups = count.div_ceil(RUN * THREADS_PER_GROUP);
        for (stage, groups) in program.stages.iter().zip([groups, 1, groups]) {
            pass.set_pipeline(stage);
            pass.dispatch_workgroups(groups, 1, 1);
        }
    }

    pub(crate) fn draw(&self, pass: &mut Pass) {
        match self {
            Self::Gpu(resident) if resident.count == 0 => {}
            Self::Gpu(resident) => pass.draw_indirect(&resident.quads, &resident.draw, resident.overdraw),
            Self::Cpu(quads) => quads.draw(pass),
        }
    }

    /// The quads of the last frame, as the draw saw them.
    #[cfg(test)]
    pub(crate) fn read_back(&self, gpu: &Gpu) -> Vec<Quad> {
        let Self::Gpu(resident) = self else {
            return if let Self::Cpu(quads) = self { quads.list.clone() } else { Vec::new() };
        };
        let read = |Buffer(buffer): &Buffer| {
            let copy = |encoder: &mut wgpu::CommandEncoder, to: &wgpu::Buffer| {
                encoder.copy_buffer_to_buffer(buffer, 0, to, 0, None);
            };
            crate::output::Readback::new(gpu)
                .fetch(gpu, buffer.size() as usize, copy, <[u8]>::to_vec)
                .unwrap()
        };
        let count: u32 = bytemuck::pod_read_unaligned(&read(&resident.draw)[4..8]);
        let quads = read(&resident.quads);
        quads.chunks_exact(size_of::<Quad>()).take(count as usize).map(bytemuck::pod_read_unaligned).collect()
    }
}

/// With more new entries than this, one write of them all is quicker.
const MOST_SINGLE_ENTRIES: usize = 128;

/// A batch on the GPU. Only the movers and the draw order are uploaded each frame.
pub(crate) struct Resident {
    lens: Buffer,
    /// The statics, then the movers.
    sprites: Buffer,
    order: Buffer,
    entries: Buffer,
    /// The indirect arguments, then a word for each run.
    draw: Buffer,
    quads: Buffer,
    count: u32,
    /// How many times the quads cover the target, if pixels are counted.
    overdraw: f32,
    statics: Revision,
    atlas: Revision,
}

impl Resident {
    fn new(gpu: &Gpu) -> Self {
        Self {
            lens: Buffer::uniform(gpu),
            sprites: Buffer::new(gpu, Usage::STORAGE),
            order: Buffer::new(gpu, Usage::STORAGE),
            entries: Buffer::new(gpu, Usage::STORAGE),
            draw: Buffer::new(gpu, Usage::STORAGE | Usage::INDIRECT | Usage::COPY_SRC),
            quads: Buffer::new(gpu, Usage::STORAGE | Usage::VERTEX | Usage::COPY_SRC),
            count: 0,
            overdraw: 0.0,
            statics: Revision::default(),
            atlas: Revision::default(),
        }
    }

    /// The table has a row for every sprite that there is, so a few new ones are written alone.
    fn follow(&mut self, gpu: &Gpu, atlas: &Atlas) {
        let held = std::mem::replace(&mut self.atlas, atlas.revision);
        if held == atlas.revision {
            return;
        }
        let grew = self.entries.reserve(gpu, size_of_val(atlas.entries.as_slice()));
        match atlas.newcomers_since(held).filter(|newcomers| !grew && newcomers.len() <= MOST_SINGLE_ENTRIES)
        {
            Some(newcomers) => newcomers
                .iter()
                .for_each(|sprite| self.entries.write_at(gpu, sprite.0 as usize, &[atlas.entry(*sprite)])),
            None => self.entries.write_at(gpu, 0, &atlas.entries),
        }
    }

    fn upload(
        &mut self,
        gpu: &Gpu,
        list: &SpriteList,
        cropped: Option<&[Cropped]>,
        atlas: &Atlas,
        mut lens: Lens,
    ) {
        let (statics, revision) = list.statics();
        let grew = self.sprites.reserve(gpu, size_of_val(statics) + size_of_val(list.movers()));
        if std::mem::replace(&mut self.statics, revision) != revision || grew {
            self.sprites.write_at(gpu, 0, statics);
        }
        self.follow(gpu, atlas);
        self.sprites.write_at(gpu, statics.len(), list.movers());
        let (order, stride) = cropped.map_or((list.order(), 1), |cropped| (bytemuck::cast_slice(cropped), 2));
        self.order.set(gpu, order);
        self.count = order.len() as u32 / stride;
        (lens.count, lens.stride) = (self.count, stride);
        self.lens.set(gpu, &[lens]);
        self.draw.reserve(gpu, (DRAW_ARGUMENT_WORDS + self.count.div_ceil(RUN) as usize) * size_of::<u32>());
        self.quads.reserve(gpu, self.count as usize * size_of::<Quad>());
    }
}
