use super::{Revision, Sprite};
use crate::Rect;
use crate::grid::Grid;

const CELL_UNITS: f32 = 128.0;
/// A static may be a whole building, and so reach further from its origin than [`Sprite::REACH`].
const STATIC_REACH: f32 = 224.0;

/// The sprites of one atlas. Statics are handed over once and stay on the GPU; movers are given anew
/// each frame; [`SpriteList::sort`] interleaves the two.
#[derive(Debug, Default)]
pub struct SpriteList {
    statics: Vec<Sprite>,
    cells: Grid,
    statics_revision: Revision,
    movers: Vec<Sprite>,
    /// Sort key in the high half, index in the low.
    keyed: Vec<u64>,
    scratch: Vec<u64>,
    order: Vec<u32>,
}

impl SpriteList {
    pub fn set_statics(&mut self, sprites: impl IntoIterator<Item = Sprite>) {
        self.statics.clear();
        self.statics.extend(sprites);
        self.cells.rebuild(&self.statics.iter().map(|sprite| sprite.origin).collect::<Vec<_>>(), CELL_UNITS);
        self.statics_revision = Revision::default();
    }

    /// Takes this frame's movers, culls coarsely to `view`, and puts what is left in draw order.
    pub fn sort(&mut self, movers: &[&[Sprite]], view: Rect) {
        let reach = view.grown(Sprite::REACH);
        self.movers.clear();
        self.movers.extend(movers.iter().copied().flatten().filter(|sprite| reach.contains(sprite.origin)));

        let keyed = |sprite: &Sprite, index: u32| u64::from(sprite.sort_key()) << 32 | u64::from(index);
        self.keyed.clear();
        self.keyed.extend(
            self.cells
                .near(view.grown(STATIC_REACH))
                .map(|index| keyed(&self.statics[index as usize], index)),
        );
        // Cells scramble the order in which the statics were given, and ties must keep it.
        self.keyed.sort_unstable_by_key(|entry| *entry as u32);
        self.keyed
            .extend(self.movers.iter().zip(self.statics.len() as u32..).map(|(s, index)| keyed(s, index)));
        radix_sort(&mut self.keyed, &mut self.scratch);
        self.order.clear();
        self.order.extend(self.keyed.iter().map(|entry| *entry as u32));
    }

    pub fn statics(&self) -> (&[Sprite], Revision) {
        (&self.statics, self.statics_revision)
    }

    pub fn movers(&self) -> &[Sprite] {
        &self.movers
    }

    /// Back to front, as indices into the statics followed by the movers.
    pub fn order(&self) -> &[u32] {
        &self.order
    }

    /// The sprites of [`SpriteList::order`].
    pub fn sorted(&self) -> impl Iterator<Item = &Sprite> + Clone {
        self.order.iter().map(|index| self.sprite(*index))
    }

    /// The sprite of one entry of [`SpriteList::order`].
    #[inline]
    pub fn sprite(&self, index: u32) -> &Sprite {
        self.statics.get(index as usize).unwrap_or_else(|| &self.movers[index as usize - self.statics.len()])
    }
}

/// A stable sort on the 24 bits of key in each entry's high half.
fn radix_sort(entries: &mut Vec<u64>, scratch: &mut Vec<u64>) {
    scratch.resize(entries.len(), 0);
    for shift in [32, 40, 48] {
        let digit = |entry: u64| usize::from((entry >> shift) as u8);
        let mut starts = [0_u32; 256];
        entries.iter().for_each(|entry| starts[digit(*entry)] += 1);
        starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for &entry in entries.iter() {
            scratch[starts[digit(entry)] as usize] = entry;
            starts[digit(entry)] += 1;
        }
        std::mem::swap(entries, scratch);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Layer, SpriteId};
    use glam::Vec2;

    fn sprite(id: u32, layer: Layer, y: f32) -> Sprite {
        Sprite::new(SpriteId(id), layer, Vec2::new(0.0, y))
    }

    fn drawn(statics: &[Sprite], movers: &[Sprite]) -> Vec<u32> {
        let mut list = SpriteList::default();
        list.set_statics(statics.iter().copied());
        list.sort(&[movers], Rect::centred(Vec2::ZERO, Vec2::splat(1000.0)));
        list.sorted().map(|sprite| sprite.id.0).collect()
    }

    #[test]
    fn what_stands_is_sorted_by_its_feet_between_the_other_layers() {
        use Layer::*;
        let statics = [sprite(6, Objects, 9.0), sprite(4, Objects, -300.0), sprite(3, Collision, 400.0)];
        let movers = [
            sprite(9, Ui, -99.0),
            sprite(8, Effects, -50.0),
            sprite(7, Characters, 9.5),
            sprite(5, Player, 8.5),
            sprite(2, Decorations, 20.0),
            sprite(1, Terrain, 30.0),
            sprite(0, Background, 40.0),
        ];
        assert_eq!(drawn(&statics, &movers), (0..10).collect::<Vec<_>>());
    }

    #[test]
    fn ties_keep_the_order_given() {
        let flat = [sprite(0, Layer::Terrain, 400.0), sprite(1, Layer::Terrain, -400.0)];
        let limbs = [2, 3, 4].map(|id| sprite(id, Layer::Player, 5.0));
        assert_eq!(drawn(&flat, &limbs), [0, 1, 2, 3, 4]);
    }

    #[test]
    fn far_sprites_never_reach_the_gpu() {
        let column = [-5000.0, 0.0, 5000.0].map(|y| sprite(y as u32, Layer::Objects, y));
        assert_eq!(drawn(&column, &column), [0, 0]);
    }
}
