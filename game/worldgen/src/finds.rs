//! The one little scene of each chunk: a camp, a ruin, a cache or a shrine.

use crate::{Geography, Lair, Level, Placed, Survey};
use glam::{IVec2, Vec2};
use kosa_core::random::Dice;
use kosa_core::space::{Area, Chunk, Position, TILE, Tile};
use std::f32::consts::TAU;
use zetev_content::{Content, Find, Id};

/// A find keeps this many tiles inside its chunk, so that none of it reaches into another.
const INSET: i32 = 6;
/// Around its middle, the ground that must be turf, the ground that is kept open, and how far a road is near.
const FLOOR: IVec2 = IVec2::new(4, 2);
const GLADE: IVec2 = IVec2::new(2, 3);
const WAYSIDE: IVec2 = IVec2::new(6, 5);
const TRIES: u32 = 32;
const GUARD_DISTANCE: f32 = 70.0;

#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) find: Id<Find>,
    pub(crate) at: Position,
}

impl Site {
    pub(crate) fn of(
        chunk: Chunk,
        survey: &Survey,
        level: Option<&Level>,
        world: &Geography,
    ) -> Option<Self> {
        let (mut dice, inner) =
            (Dice::new(world.seed, "site").at(chunk.tiles().first), chunk.tiles().grown(-INSET));
        let at = match level {
            Some(level) => level.spare_rooms().find(|at| inner.contains(at.tile()))?,
            None => glade(inner, survey, &mut dice, world)?.centre(),
        };
        let biome = survey.cell(at.tile()).biome;
        let native: Vec<_> =
            world.content.finds.iter().filter(|(_, find)| find.biomes.contains(&biome)).collect();
        dice.pick(&native).map(|(find, _)| Self { find: *find, at })
    }

    /// The ground that is kept clear of other obstacles: the middle, the way up to it, and around each prop.
    pub(crate) fn glades(self, content: &Content) -> impl Iterator<Item = Area> {
        let around_props = self
            .props(content)
            .filter_map(|placed| Some(placed.tiles_under(placed.footprint(content)?.grown(TILE / 2.0))));
        around_props.chain([around(self.at.tile().offset(IVec2::Y), GLADE)])
    }

    pub(crate) fn props(self, content: &Content) -> impl Iterator<Item = Placed> {
        content.finds[self.find]
            .props
            .all()
            .iter()
            .map(move |(prop, offset)| Placed::wild(*prop, self.at.moved(*offset)))
    }

    pub(crate) fn lairs(self, content: &Content) -> impl Iterator<Item = Lair> {
        let guards = content.finds[self.find].guards.iter();
        let each = guards.flat_map(|(enemy, count)| std::iter::repeat_n(*enemy, usize::from(*count)));
        each.zip(0_u16..).map(move |(enemy, index)| {
            let way = Vec2::from_angle(0.4 + f32::from(index) * TAU * 0.382);
            Lair { enemy, at: self.at.moved(way * GUARD_DISTANCE) }
        })
    }
}

/// Wild turf away from the farm, and by a road if it can be.
fn glade(within: Area, survey: &Survey, dice: &mut Dice, world: &Geography) -> Option<Tile> {
    let farm = world.maps.holding(world.content.estate.deeds.all().last().map(|deed| deed.side)).reach();
    let is_free =
        |tile: Tile| survey.terrain(tile).is_turf() && !survey.cell(tile).is_authored && !farm.contains(tile);
    let count = within.size().element_product() as u32;
    let tried = (0..TRIES).map(|_| within.tile_at(dice.below(count) as usize));
    let free = tried.filter(|tile| around(*tile, FLOOR).tiles().all(is_free));
    free.min_by_key(|tile| !around(*tile, WAYSIDE).rim().any(|tile| survey.terrain(tile).is_road()))
}

fn around(tile: Tile, reach: IVec2) -> Area {
    Area::spanning(tile.offset(-reach), tile.offset(reach))
}
