//! The land that Kai owns: the homestead and its plot, and whatever a deed has added to the north.

use crate::Maps;
use glam::IVec2;
use kosa_core::space::{Area, Tile};
use serde::{Deserialize, Serialize};

/// The yard reaches this far beside the great field, and beyond it.
const YARD: IVec2 = IVec2::new(8, 5);
/// Crowds can walk this far outside the land.
const APPROACH_TILES: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holding {
    pub plot: Area,
    pub homestead: Area,
    /// The great field, and the cleared ground that it lies in.
    pub field: Option<Area>,
    pub grounds: Option<Area>,
}

impl Maps {
    /// With a great field that is `side` tiles across. Each size contains the smaller ones.
    pub fn holding(&self, side: Option<u16>) -> Holding {
        let field = side.map(i32::from).map(|side| {
            let first = self.field_foot.offset(IVec2::new(-side / 2, 1 - side));
            Area::spanning(first, first.offset(IVec2::splat(side - 1)))
        });
        let grounds = field.map(|field| {
            let foot = Tile { x: field.last.x + YARD.x, y: self.plot.first.y - 1, ..field.last };
            Area::spanning(field.first.offset(-YARD), foot)
        });
        Holding { plot: self.plot, homestead: self.homestead, field, grounds }
    }
}

impl Holding {
    pub fn fields(self) -> impl Iterator<Item = Area> {
        [self.plot].into_iter().chain(self.field)
    }

    /// The largest field, which is what a horde comes for.
    pub fn prize(self) -> Area {
        self.field.unwrap_or(self.plot)
    }

    pub fn is_arable(self, tile: Tile) -> bool {
        self.plot.contains(tile) || self.field.is_some_and(|field| field.contains(tile))
    }

    pub fn parts(self) -> impl Iterator<Item = Area> + Clone {
        [self.homestead].into_iter().chain(self.grounds)
    }

    pub fn owns(self, tile: Tile) -> bool {
        self.homestead.contains(tile) || self.grounds.is_some_and(|grounds| grounds.contains(tile))
    }

    /// The box around all of it.
    pub fn bounds(self) -> Area {
        self.grounds.into_iter().fold(self.homestead.with(self.plot), Area::with)
    }

    /// Where workers and the horde can go.
    pub fn reach(self) -> Area {
        self.bounds().grown(APPROACH_TILES)
    }
}
