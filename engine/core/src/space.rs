//! Realms, chunks, tiles and positions. A position is as exact a million tiles out as at the origin.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// The side of a tile, in world units.
pub const TILE: f32 = 32.0;
/// The side of a chunk, in tiles.
pub const CHUNK_TILES: i32 = 32;
const CHUNK: f32 = TILE * CHUNK_TILES as f32;

/// A separate plane of the world: the surface, a mine, the inside of a house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Realm(pub u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chunk {
    pub realm: Realm,
    pub x: i16,
    pub y: i16,
}

impl Chunk {
    pub fn offset(self, by: IVec2) -> Self {
        Self { x: self.x.wrapping_add(by.x as i16), y: self.y.wrapping_add(by.y as i16), ..self }
    }

    pub fn corner(self) -> Position {
        Position { chunk: self, local: Vec2::ZERO }
    }

    pub fn tiles(self) -> Area {
        let first = self.corner().tile();
        Area::spanning(first, first.offset(IVec2::splat(CHUNK_TILES - 1)))
    }

    /// This chunk and all within `radius` of it, row by row.
    pub fn around(self, radius: i32) -> impl Iterator<Item = Chunk> {
        (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| self.offset(IVec2::new(x, y))))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tile {
    pub realm: Realm,
    pub x: i32,
    pub y: i32,
}

impl Tile {
    pub fn new(realm: Realm, xy: IVec2) -> Self {
        Self { realm, x: xy.x, y: xy.y }
    }

    pub fn xy(self) -> IVec2 {
        IVec2::new(self.x, self.y)
    }

    pub fn offset(self, by: IVec2) -> Self {
        Self::new(self.realm, self.xy().wrapping_add(by))
    }

    pub fn chunk(self) -> Chunk {
        let xy = self.xy().div_euclid(IVec2::splat(CHUNK_TILES));
        Chunk { realm: self.realm, x: xy.x as i16, y: xy.y as i16 }
    }

    /// Where the tile comes in its chunk's [`Chunk::tiles`].
    pub fn index_in_chunk(self) -> usize {
        (self.y.rem_euclid(CHUNK_TILES) * CHUNK_TILES + self.x.rem_euclid(CHUNK_TILES)) as usize
    }

    pub fn corner(self) -> Position {
        let local = self.xy().rem_euclid(IVec2::splat(CHUNK_TILES)).as_vec2() * TILE;
        Position { chunk: self.chunk(), local }
    }

    pub fn centre(self) -> Position {
        self.corner().moved(Vec2::splat(TILE / 2.0))
    }
}

/// A rectangle of tiles, both corners included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub first: Tile,
    pub last: Tile,
}

impl Area {
    /// The area with `a` and `b` in opposite corners, in `a`'s realm.
    pub fn spanning(a: Tile, b: Tile) -> Self {
        Self { first: Tile::new(a.realm, a.xy().min(b.xy())), last: Tile::new(a.realm, a.xy().max(b.xy())) }
    }

    pub fn size(self) -> IVec2 {
        self.last.xy().saturating_sub(self.first.xy()).saturating_add(IVec2::ONE)
    }

    pub fn grown(self, tiles: i32) -> Self {
        Self { first: self.first.offset(IVec2::splat(-tiles)), last: self.last.offset(IVec2::splat(tiles)) }
    }

    pub fn centre(self) -> Position {
        self.first.corner().moved(self.size().as_vec2() * TILE / 2.0)
    }

    pub fn contains(self, tile: Tile) -> bool {
        tile.realm == self.first.realm
            && (self.first.x..=self.last.x).contains(&tile.x)
            && (self.first.y..=self.last.y).contains(&tile.y)
    }

    /// The tile of the area that is closest to `tile`.
    pub fn nearest(self, tile: Tile) -> Tile {
        Tile::new(self.first.realm, tile.xy().max(self.first.xy()).min(self.last.xy()))
    }

    /// Where `tile` comes in [`Area::tiles`].
    pub fn index_of(self, tile: Tile) -> Option<usize> {
        self.contains(tile).then(|| {
            ((tile.y - self.first.y) * (self.last.x - self.first.x + 1) + tile.x - self.first.x) as usize
        })
    }

    /// The tile that comes at `index` in [`Area::tiles`].
    pub fn tile_at(self, index: usize) -> Tile {
        let width = self.last.x - self.first.x + 1;
        self.first.offset(IVec2::new(index as i32 % width, index as i32 / width))
    }

    /// The tiles that both have.
    pub fn overlap(self, other: Area) -> Option<Area> {
        let common = Area::spanning(self.nearest(other.first), self.nearest(other.last));
        (other.contains(common.first) && other.contains(common.last)).then_some(common)
    }

    /// The smallest area that holds both.
    pub fn with(self, other: Area) -> Area {
        let [first, last] = [self.first.xy().min(other.first.xy()), self.last.xy().max(other.last.xy())];
        Area::spanning(Tile::new(self.first.realm, first), Tile::new(self.first.realm, last))
    }

    /// The chunks that it touches, row by row.
    pub fn chunks(self) -> impl Iterator<Item = Chunk> {
        let [first, last] = [self.first.chunk(), self.last.chunk()];
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Chunk { x, y, ..first }))
    }

    /// The tiles along its edge, row by row.
    pub fn rim(self) -> impl Iterator<Item = Tile> {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| {
            let stride = if y == first.y || y == last.y { 1 } else { (last.x - first.x).max(1) };
            (first.x..=last.x).step_by(stride as usize).map(move |x| Tile { x, y, ..first })
        })
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Tile { x, y, ..first }))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    chunk: Chunk,
    local: Vec2,
}

impl Position {
    pub fn chunk(self) -> Chunk {
        self.chunk
    }

    /// Whether its offset lies within its chunk. Check this on a position that was read from a file.
    pub fn is_valid(self) -> bool {
        self.local.cmpge(Vec2::ZERO).all() && self.local.cmple(Vec2::splat(CHUNK)).all()
    }

    pub fn tile(self) -> Tile {
        let chunk = IVec2::new(self.chunk.x.into(), self.chunk.y.into());
        // Rounding can leave an offset on the chunk's far edge.
        let local = (self.local / TILE).as_ivec2().clamp(IVec2::ZERO, IVec2::splat(CHUNK_TILES - 1));
        Tile::new(self.chunk.realm, chunk * CHUNK_TILES + local)
    }

    pub fn moved(self, by: Vec2) -> Self {
        let local = self.local + by;
        if local.cmpge(Vec2::ZERO).all() && local.cmplt(Vec2::splat(CHUNK)).all() {
            return Self { local, ..self };
        }
        let carry = (local / CHUNK).floor();
        Self { chunk: self.chunk.offset(carry.as_ivec2()), local: local - carry * CHUNK }
    }

    /// The way from `origin` to here, whatever their realms.
    pub fn relative_to(self, origin: Position) -> Vec2 {
        let xy = |chunk: Chunk| Vec2::new(chunk.x.into(), chunk.y.into());
        (xy(self.chunk) - xy(origin.chunk)) * CHUNK + (self.local - origin.local)
    }

    /// Infinite between realms.
    pub fn distance(self, other: Position) -> f32 {
        if self.chunk.realm == other.chunk.realm { self.relative_to(other).length() } else { f32::INFINITY }
    }

    pub fn lerp(self, to: Position, t: f32) -> Self {
        if self.chunk.realm == to.chunk.realm { self.moved(to.relative_to(self) * t) } else { to }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_step_is_exact_far_from_the_origin() {
        let far = Tile::new(Realm(0), IVec2::new(1_000_000, -1_000_000)).corner();
        let step = Vec2::new(-0.125, 0.25);
        assert_eq!(far.moved(step).relative_to(far), step);
        assert_eq!(far.moved(step).tile().xy(), IVec2::new(999_999, -1_000_000));
    }

    #[test]
    fn every_tile_of_a_negative_chunk_finds_its_way_back() {
        let chunk = Chunk { realm: Realm(3), x: -2, y: -1 };
        for (index, tile) in chunk.tiles().tiles().enumerate() {
            assert_eq!((tile.centre().tile(), tile.chunk(), tile.index_in_chunk()), (tile, chunk, index));
        }
    }

    #[test]
    fn realms_are_out_of_each_others_reach() {
        let [surface, mine] = [0, 1].map(|realm| Tile::new(Realm(realm), IVec2::ZERO));
        assert_eq!(surface.centre().distance(mine.centre()), f32::INFINITY);
        assert!(!Area::spanning(surface, surface).contains(mine));
    }
}
