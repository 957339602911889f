//! One level of a dug realm: rooms on a grid, joined by passages, with a ladder up and a ladder down.

use crate::lines::{self, Line};
use crate::noise::Noise;
use crate::{Geography, Placed, Terrain};
use glam::{IVec2, Vec2};
use kosa_core::Rect;
use kosa_core::random::Dice;
use kosa_core::space::{Position, Realm, Tile};
use zetev_content::{Id, Plane, Prop, Shape};

const ROOMS: IVec2 = IVec2::new(4, 4);
/// The plot that each room lies in, in tiles.
const PLOT: IVec2 = IVec2::new(18, 15);
const PASSAGE_WIDTH: f32 = 3.0;
/// Beside the passages that join all rooms, each other pair of neighbours is joined by this chance.
const LOOP_CHANCE: f32 = 0.3;
/// Along the walls, where the furniture and the ore are.
const SKIRT: f32 = 1.6;

pub struct Level {
    pub depth: u16,
    pub up: Placed,
    /// The deepest level has none.
    pub down: Option<Placed>,
    realm: Realm,
    rooms: Vec<Rect>,
    passages: Vec<Line>,
    /// What roughens a cave.
    erosion: Option<Noise>,
}

impl Level {
    pub(crate) fn dig(plane: &Plane, depth: u16, world: &Geography) -> Option<Self> {
        let Shape::Dug { levels, entrance, ladders, is_built } = plane.shape else { return None };
        let realm = Realm(plane.number + depth);
        let mut dice = Dice::new(world.seed, "level").with(realm.0.into());
        let corner = world.maps.place(entrance).tile().xy() - ROOMS * PLOT / 2;
        let plots = (0..ROOMS.y).flat_map(|y| (0..ROOMS.x).map(move |x| IVec2::new(x, y)));
        let room = |plot: IVec2| {
            let middle =
                (corner + plot * PLOT + PLOT / 2).as_vec2() + dice.spread(Vec2::new(2.4, 1.4)).round();
            let half =
                Vec2::new(dice.between(4.0, 6.0), dice.between(3.0, 4.0)).round() + f32::from(!is_built);
            Rect::centred(middle + 0.5, half * 2.0 + 1.0)
        };
        let rooms: Vec<Rect> = plots.clone().map(room).collect();

        // Each room opens to the west or to the north, and so all are joined.
        let mut passages = Vec::new();
        for (index, plot) in plots.enumerate() {
            let goes_west = plot.y == 0 || (plot.x > 0 && dice.chance(0.5));
            let ways = [(plot.x > 0, goes_west, 1), (plot.y > 0, !goes_west, ROOMS.x as usize)];
            for (_, _, back) in
                ways.into_iter().filter(|(can, must, _)| *can && (*must || dice.chance(LOOP_CHANCE)))
            {
                let (from, to) = (rooms[index].centre(), rooms[index - back].centre());
                let bend = if back == 1 { Vec2::new(to.x, from.y) } else { Vec2::new(from.x, to.y) };
                passages.extend(Line::along(&[from, bend, to], PASSAGE_WIDTH + f32::from(!is_built)));
            }
        }

        let first = dice.below(rooms.len() as u32) as usize;
        let is_far = |room: &&Rect| room.centre().distance(rooms[first].centre()) > 2.0 * PLOT.y as f32;
        let last =
            dice.pick(&rooms.iter().filter(is_far).collect::<Vec<_>>()).map_or(rooms[0], |room| **room);
        let ladder = |prop: Id<Prop>, room: Rect| Placed::wild(prop, middle(room, realm));
        Some(Self {
            depth,
            up: ladder(ladders[0], rooms[first]),
            down: (depth < levels).then(|| ladder(ladders[1], last)),
            realm,
            rooms,
            passages,
            erosion: (!is_built).then(|| Noise::new(world.seed ^ u64::from(realm.0), "erosion")),
        })
    }

    pub(crate) fn terrain(&self, tile: IVec2) -> Terrain {
        let point =
            tile.as_vec2() + 0.5 + self.erosion.as_ref().map_or(Vec2::ZERO, |noise| noise.pair(tile, 6));
        let rounding = if self.erosion.is_some() { 3.5 } else { 0.0 };
        let depth_in = |room: &Rect| {
            let past = (point - room.centre()).abs() - room.size() / 2.0 + rounding;
            rounding - past.max(Vec2::ZERO).length() - past.max_element().min(0.0)
        };
        let (depth, to_passage) =
            (self.rooms.iter().map(depth_in).fold(f32::MIN, f32::max), lines::gap(&self.passages, point));
        match depth {
            _ if to_passage < 0.0 && depth < SKIRT => Terrain::Dirt,
            ..=0.0 => Terrain::Rock,
            ..SKIRT => Terrain::Woods,
            _ => Terrain::Grass,
        }
    }

    pub(crate) fn ladders(&self) -> impl Iterator<Item = Placed> {
        [self.up].into_iter().chain(self.down)
    }

    /// The middles of the rooms that have no ladder.
    pub(crate) fn spare_rooms(&self) -> impl Iterator<Item = Position> {
        let middles = self.rooms.iter().map(|room| middle(*room, self.realm));
        middles.filter(|at| self.ladders().all(|ladder| ladder.at != *at))
    }
}

fn middle(room: Rect, realm: Realm) -> Position {
    Tile::new(realm, room.centre().floor().as_ivec2()).centre()
}
