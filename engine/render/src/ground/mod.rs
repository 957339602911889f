//! The ground, painted once into a texture that wraps around under the camera. Scrolling paints only
//! the cells that come into view, and a changed tile only those around it.

mod cells;

use crate::atlas::Atlas;
use crate::buffers::Buffer;
use crate::cull::{Lens, Quad, Quads};
use crate::gpu::{self, Gpu};
use crate::passes::{Pass, Recorder};
use crate::programs::{OFFSCREEN, Programs};
use bytemuck::{Pod, Zeroable};
use cells::{CELL, CELL_TILES, Cells};
use glam::{IVec2, UVec2, Vec2, Vec4};
use kosa_core::Rect;
use kosa_core::draw::{Frame, Ground, GroundPalette, Revision};
use kosa_core::space::{TILE, Tile};
use wgpu::BindingResource::{Sampler, TextureView};

/// The noise in `ground_paint.wgsl` repeats after this many tiles.
const NOISE_PERIOD_TILES: i32 = 4096;
/// While zooming, the cache changes its resolution this many times for each doubling.
const RESOLUTIONS_PER_OCTAVE: f32 = 2.0;

/// `Cell` in `ground_paint.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct StaleCell {
    slot: IVec2,
    in_noise: IVec2,
    in_tiles: IVec2,
}

impl StaleCell {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 2] =
        wgpu::vertex_attr_array![0 => Sint32x2, 1 => Sint32x4];
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Paints {
    palettes: [Palette; Ground::MOST_PALETTES],
    cache_cells: Vec2,
    px_per_tile: [f32; 2],
}

/// `Palette` in `ground_paint.wgsl`. The ink's alpha holds the grit, and the turf's the pattern.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Palette([Vec4; 16]);

impl Palette {
    fn of(p: &GroundPalette) -> Self {
        #[rustfmt::skip]
        let colours = [
            p.turf, p.turf_dark, p.turf_light, p.trail, p.trail_dark, p.trail_light, p.bed, p.damp,
            p.water, p.water_deep, p.foam, p.rock, p.rock_face, p.paving, p.planks, p.ink,
        ];
        let mut colours = colours.map(|colour| colour.rgba());
        (colours[0].w, colours[15].w) = (f32::from(p.pattern as u8), p.grit);
        Self(colours)
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Plane {
    uv: [Vec2; 2],
    ink: Vec4,
    patches: [UVec2; 2],
}

/// When any of this changes, nothing in the cache is good.
#[derive(Clone, Copy, Default, PartialEq)]
struct Layout {
    cells: IVec2,
    px_per_tile: f32,
    images: Option<Revision>,
}

impl Layout {
    fn for_frame(frame: &Frame, gpu: &Gpu) -> Self {
        let usual = frame.world.px_per_unit * frame.render_scale;
        let step = ((frame.camera.px_per_unit / usual).log2() * RESOLUTIONS_PER_OCTAVE).round();
        let px_per_unit = |step: f32| usual * (step / RESOLUTIONS_PER_OCTAVE).exp2();
        let widest_view = frame.camera.screen.as_vec2() / px_per_unit(step - 0.5);
        let cells = (widest_view / CELL).ceil().as_ivec2() + 2;
        let finest = (gpu.largest_texture() as i32 / (cells.max_element() * CELL_TILES)) as f32;
        let px_per_tile = (px_per_unit(step) * TILE).round().min(finest).max(1.0);
        Self { cells, px_per_tile, images: Some(frame.world.images.revision()) }
    }

    fn slot(self, cell: Tile) -> IVec2 {
        cell.xy().rem_euclid(self.cells)
    }
}

pub(crate) struct GroundCache {
    layout: Layout,
    palettes: Vec<GroundPalette>,
    cells: Cells,
    /// The fingerprint of what each slot holds.
    slots: Vec<Option<u64>>,
    stale: Vec<Tile>,
    texture: Option<wgpu::TextureView>,
    tiles: Option<wgpu::TextureView>,
    instances: Buffer,
    decals: Quads,
    paints: Buffer,
    plane: Buffer,
    nearest: wgpu::Sampler,
    linear: wgpu::Sampler,
}

impl GroundCache {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            layout: Layout::default(),
            palettes: Vec::new(),
            cells: Cells::default(),
            slots: Vec::new(),
            stale: Vec::new(),
            texture: None,
            tiles: None,
            instances: Buffer::new(gpu, wgpu::BufferUsages::VERTEX),
            decals: Quads::new(gpu),
            paints: Buffer::uniform(gpu),
            plane: Buffer::uniform(gpu),
            nearest: gpu::sampler(&gpu.device, wgpu::FilterMode::Nearest, wgpu::AddressMode::Repeat),
            linear: gpu::sampler(&gpu.device, wgpu::FilterMode::Linear, wgpu::AddressMode::Repeat),
        }
    }

    /// Brings the cells in view up to date, in two draws however many there are.
    pub(crate) fn paint(
        &mut self,
        recorder: &mut Recorder,
        programs: &Programs,
        frame: &Frame,
        atlas: &Atlas,
    ) {
        let (gpu, ground) = (recorder.gpu, frame.ground);
        if ground.coats.is_empty() {
            return;
        }
        let texels = ground.area.size().as_uvec2() * UVec2::new(2, 1);
        let tiles = gpu.texture(&mut self.tiles, texels, OFFSCREEN).clone();
        if self.cells.update(ground, atlas) {
            gpu.write_texels(tiles.texture().as_image_copy(), texels, bytemuck::cast_slice(&ground.coats));
        }
        self.follow(Layout::for_frame(frame, gpu), &ground.palettes, gpu);
        self.find_stale_cells(frame);
        if self.stale.is_empty() {
            return;
        }
        self.upload_stale_cells(gpu, ground, atlas);
        let size = self.layout.cells.as_uvec2() * (self.layout.px_per_tile as u32 * CELL_TILES as u32);
        let count = self.stale.len() as u32;
        recorder.stats.ground_cells_painted = count;
        let mut pass = recorder.keep("gpu.ground_paint", gpu.texture(&mut self.texture, size, OFFSCREEN));
        pass.using(&programs.ground_paint, [self.paints.binding(), TextureView(&tiles)]);
        pass.draw_instances(
            &self.instances,
            count,
            count as f32 / self.layout.cells.element_product() as f32,
        );
        self.decals.draw(pass.using(&programs.decals, [Sampler(&gpu.linear), TextureView(&atlas.view)]));
    }

    /// Empties the cache if its layout or its paints have changed.
    fn follow(&mut self, layout: Layout, palettes: &[GroundPalette], gpu: &Gpu) {
        if std::mem::replace(&mut self.layout, layout) == layout && self.palettes == palettes {
            return;
        }
        self.palettes = palettes.to_vec();
        self.slots.clear();
        self.slots.resize(layout.cells.element_product() as usize, None);
        let palettes =
            std::array::from_fn(|index| Palette::of(&palettes.get(index).copied().unwrap_or_default()));
        let (cache_cells, px_per_tile) = (layout.cells.as_vec2(), [layout.px_per_tile; 2]);
        self.paints.set(gpu, &[Paints { palettes, cache_cells, px_per_tile }]);
    }

    fn find_stale_cells(&mut self, frame: &Frame) {
        let layout = self.layout;
        self.stale.clear();
        // Filtering reads a texel beyond the view.
        for cell in cells::under(frame.camera.view().grown(TILE / layout.px_per_tile), frame.ground).tiles() {
            let (slot, fingerprint) = (layout.slot(cell), self.cells.fingerprint(cell, frame.ground));
            if self.slots[(slot.y * layout.cells.x + slot.x) as usize].replace(fingerprint)
                != Some(fingerprint)
            {
                self.stale.push(cell);
            }
        }
    }

    fn upload_stale_cells(&mut self, gpu: &Gpu, ground: &Ground, atlas: &Atlas) {
        let layout = self.layout;
        let instance = |cell: &Tile| StaleCell {
            slot: layout.slot(*cell),
            in_noise: cells::first_tile(*cell).xy().rem_euclid(IVec2::splat(NOISE_PERIOD_TILES)),
            in_tiles: cells::first_tile(*cell).xy() - ground.area.first.xy(),
        };
        self.instances.set(gpu, &self.stale.iter().map(instance).collect::<Vec<_>>());

        let cells = &self.cells;
        let decals = self.stale.iter().flat_map(|cell| {
            let lens = Lens::new(cells::in_scene(*cell, ground), layout.px_per_tile / TILE);
            let quads = cells.decals(*cell, ground).filter_map(move |d| lens.project(d, atlas.entry(d.id)));
            quads.map(|quad| into_slot(quad, layout.slot(*cell), layout.cells))
        });
        self.decals.set(gpu, decals);
    }

    pub(crate) fn draw(
        &mut self,
        pass: &mut Pass,
        programs: &Programs,
        frame: &Frame,
        light: &wgpu::TextureView,
    ) {
        let Some(texture) = self.texture.as_ref().filter(|_| !frame.ground.coats.is_empty()) else { return };
        let cache_tiles = self.layout.cells * CELL_TILES;
        let origin = frame.ground.origin.xy().rem_euclid(cache_tiles).as_vec2();
        let Rect { min, max } = frame.camera.view();
        let uv = [min, max].map(|corner| (origin + corner / TILE) / cache_tiles.as_vec2());
        let patches = if programs.light_per_pixel { UVec2::ONE } else { UVec2::new(24, 14) };
        let ink = self.palettes.first().copied().unwrap_or_default().ink.rgba();
        self.plane.set(pass.gpu, &[Plane { uv, ink, patches: [patches; 2] }]);

        // At rest, texels and pixels coincide, and the cheaper filter gives the same picture.
        let at_rest = (frame.camera.px_per_unit * TILE - self.layout.px_per_tile).abs() < 1e-3;
        let wrapping = if at_rest { &self.nearest } else { &self.linear };
        let (plane, linear) = (self.plane.binding(), Sampler(&pass.gpu.linear));
        pass.using(
            &programs.ground,
            [plane, Sampler(wrapping), TextureView(texture), linear, TextureView(light)],
        );
        pass.draw_patches(patches.element_product());
    }
}

/// Crops an upright quad to the clip space of one cell, and moves it to that cell's slot in the cache.
fn into_slot(quad: Quad, slot: IVec2, slots: IVec2) -> Quad {
    let extent = quad.edge_x + quad.edge_y;
    let corners = [quad.corner, quad.corner + extent].map(|corner| corner.clamp(Vec2::NEG_ONE, Vec2::ONE));
    let uv = corners.map(|corner| quad.uv[0] + (quad.uv[1] - quad.uv[0]) * (corner - quad.corner) / extent);
    let centre = ((slot.as_vec2() + 0.5) / slots.as_vec2() * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
    let [first, last] = corners.map(|corner| centre + corner / slots.as_vec2());
    Quad { uv, corner: first, edge_x: (last - first) * Vec2::X, edge_y: (last - first) * Vec2::Y, ..quad }
}
