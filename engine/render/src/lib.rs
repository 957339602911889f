//! Draws a [`Frame`](kosa_core::draw::Frame) with wgpu: cached ground, shadows, a light map, one indirect
//! draw for each atlas, and post-FX. `docs/architecture.md` walks through the passes.

mod atlas;
mod buffers;
mod cull;
mod governor;
mod gpu;
mod ground;
mod light;
mod occlusion;
mod output;
mod passes;
mod post;
mod programs;
mod renderer;
mod shadows;
mod shared_screen;
#[cfg(test)]
mod tests;

pub use governor::Governor;
pub use output::Picture;
pub use renderer::Renderer;

use kosa_core::assets::Fault;
use kosa_core::draw::Quality;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The best one that works, if none is named.
    pub backend: Option<Backend>,
    /// A GPU that cannot run compute shaders culls on the CPU whatever is asked.
    pub culling: Culling,
    /// The one that suits the adapter, if none is named.
    pub quality: Option<Quality>,
    pub vsync: bool,
    /// Fills in [`Stats::pixels_shaded`], for which the CPU has to project every sprite.
    pub counts_pixels: bool,
    /// Asks no more of the GPU than WebGL 2 promises, as on the oldest that the game runs on.
    pub lowest_limits: bool,
    /// Refuses an adapter that draws on the CPU.
    pub needs_hardware: bool,
}

impl Options {
    /// What is worth trying, best first. Where there may be a GPU, any backend that drives it comes before software.
    pub fn attempts(self) -> impl Iterator<Item = Options> + Clone {
        let usual: &[Backend] = match std::env::consts::OS {
            "windows" => &[Backend::Vulkan, Backend::Dx12, Backend::Gl],
            "macos" => &[Backend::Metal],
            _ => &[Backend::Vulkan, Backend::Gl],
        };
        let may_have_gpu = !cfg!(target_os = "linux") || std::path::Path::new("/dev/dri").exists();
        let rounds = [true, false].into_iter().filter(move |is_strict| may_have_gpu || !is_strict);
        let all = rounds.flat_map(move |needs_hardware| {
            usual.iter().map(move |backend| Options { backend: Some(*backend), needs_hardware, ..self })
        });
        self.backend.map(|_| self).into_iter().chain(all.filter(move |_| self.backend.is_none()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Vulkan,
    Dx12,
    Metal,
    Gl,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Culling {
    #[default]
    Gpu,
    Cpu,
}

/// What one frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    pub draw_calls: u32,
    pub indirect_draws: u32,
    /// Texture arrays that were sampled.
    pub atlases: u32,
    /// Those that passed the coarse cull.
    pub sprites: u32,
    pub ground_cells_painted: u32,
    pub bytes_uploaded: u64,
    /// The area of all quads, in all passes.
    pub pixels_shaded: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "no graphics adapter was found ({0}). Install your GPU's driver; on Debian or Ubuntu, the packages \
         mesa-vulkan-drivers and libvulkan1, or libgl1-mesa-dri and libegl1"
    )]
    NoAdapter(String),
    #[error(transparent)]
    Shader(#[from] Fault),
    /// Make a new [`Renderer`] and go on.
    #[error("the graphics device was lost")]
    Lost,
    #[error("the graphics driver reported: {0}")]
    Driver(String),
}

impl RenderError {
    fn driver(error: impl std::fmt::Display) -> Self {
        Self::Driver(error.to_string())
    }
}
