use super::{Colour, Revision, Sprite};
use crate::space::{Area, Position, TILE, Tile};
use glam::{IVec2, Vec2};

/// A coat of paint over the turf, in the order in which they are laid on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coat {
    Trail,
    Bed,
    /// Darkens a bed.
    Damp,
    Water,
    Paving,
    /// Boards, which may lie over water.
    Planks,
    /// Raised, with a face to the south.
    Rock,
}

impl Coat {
    /// How far its tiles are blurred before the edge is cut, in tiles. `ground_paint.wgsl` agrees.
    fn softness(self) -> f32 {
        match self {
            Coat::Trail => 0.42,
            Coat::Bed => 0.24,
            Coat::Damp => 0.16,
            Coat::Water => 0.55,
            Coat::Paving | Coat::Rock => 0.22,
            Coat::Planks => 0.1,
        }
    }

    /// How much of this coat there is at a point; its edge is drawn close to one half.
    pub fn coverage(self, at: Position, has_coat: impl Fn(Tile) -> bool) -> f32 {
        let first = at.moved(Vec2::splat(-1.5 * TILE)).tile();
        let from_first = at.relative_to(first.corner()) / TILE;
        // A logistic curve is close to the integral of a Gaussian, and far cheaper.
        let below = |edge: f32| 1.0 / (1.0 + libm::expf(-1.702 * edge / self.softness()));
        let weights = |x: f32| {
            let [a, b, c] = [1.0, 2.0, 3.0].map(|edge| below(edge - x));
            [a, b - a, c - b, 1.0 - c]
        };
        let (across, down) = (weights(from_first.x), weights(from_first.y));
        let coated = (0..16).filter(|cell| has_coat(first.offset(IVec2::new(cell % 4, cell / 4))));
        coated.map(|cell| across[cell as usize % 4] * down[cell as usize / 4]).sum()
    }
}

/// The coats on one tile and then its palette, as two texels of the renderer's tile texture.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Coats([u8; 8]);

impl Coats {
    pub fn with(mut self, coat: Coat, on: bool) -> Self {
        self.0[coat as usize] = if on { 255 } else { 0 };
        self
    }

    pub fn has(self, coat: Coat) -> bool {
        self.0[coat as usize] != 0
    }

    /// Paints the tile from another of the [ground's palettes](Ground::palettes) than the first.
    pub fn in_palette(mut self, index: u8) -> Self {
        self.0[7] = index;
        self
    }

    pub fn palette(self) -> u8 {
        self.0[7]
    }
}

/// How the turf is figured. `ground_paint.wgsl` has them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub enum Pattern {
    #[default]
    Meadow,
    Mire,
    Dunes,
    Drifts,
    Scree,
    Cracks,
    /// Here rock is masonry.
    Slabs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GroundPalette {
    pub turf: Colour,
    pub turf_dark: Colour,
    pub turf_light: Colour,
    pub trail: Colour,
    pub trail_dark: Colour,
    pub trail_light: Colour,
    pub bed: Colour,
    pub damp: Colour,
    pub water: Colour,
    pub water_deep: Colour,
    pub foam: Colour,
    pub rock: Colour,
    pub rock_face: Colour,
    pub paving: Colour,
    pub planks: Colour,
    pub ink: Colour,
    pub pattern: Pattern,
    /// How much grain, uneven line and hatching there is, 0..=1.
    pub grit: f32,
}

/// The painted floor under all nine layers. The renderer keeps it in a cache, and repaints only the
/// tiles that a new revision changed.
#[derive(Debug, Default)]
pub struct Ground {
    pub revision: Revision,
    /// The tile whose corner is the origin of scene space.
    pub origin: Tile,
    /// Must reach [`Ground::MARGIN_TILES`] beyond the view. Without `coats` there is no ground.
    pub area: Area,
    /// One for each tile of `area`.
    pub coats: Vec<Coats>,
    /// Flat marks that are painted in. They may be scaled and mirrored, but not turned.
    pub decals: Vec<Sprite>,
    /// Up to [`Ground::MOST_PALETTES`].
    pub palettes: Vec<GroundPalette>,
}

impl Ground {
    pub const MARGIN_TILES: i32 = 5;
    pub const MOST_PALETTES: usize = 48;

    pub fn coats_at(&self, tile: Tile) -> Coats {
        self.area.index_of(tile).and_then(|index| self.coats.get(index)).copied().unwrap_or_default()
    }
}
