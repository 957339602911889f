//! Atlases, culling, ground, light and post-FX on wgpu.
