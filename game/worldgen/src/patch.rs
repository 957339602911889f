//! One chunk of land.

use crate::finds::Site;
use crate::wilds::Sower;
use crate::{Cell, Geography, Holding, Lair, Placed, Sight, Subject, Survey, Terrain};
use glam::{UVec2, Vec2};
use kosa_core::draw::Coat;
use kosa_core::space::{Area, Chunk, Position, TILE, Tile};
use kosa_core::zone;
use zetev_content::{Content, Find, Id, Stance};

/// Collision is kept in cells of a quarter tile.
const CELLS_PER_TILE: u32 = 4;
const CELL: f32 = TILE / CELLS_PER_TILE as f32;
/// Obstacles are grown by this, so that a walker can be treated as a point.
pub(crate) const BODY_RADIUS: f32 = 5.0;
/// Walkers stop at this much water, a step short of the painted bank.
const WADING_DEPTH: f32 = 0.36;
/// How far beyond the chunk the ground is looked at, for the edges of water and the nearness of roads.
const MARGIN_TILES: i32 = 2;

/// What somebody can pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footing {
    pub land: bool,
    pub water: bool,
    pub rock: bool,
    pub obstacles: bool,
}

impl Footing {
    pub const WALKER: Self = Self { land: true, water: false, rock: false, obstacles: false };
}

#[derive(Debug, PartialEq)]
pub struct Patch {
    pub props: Vec<Placed>,
    /// Those of `props` that can be gathered.
    pub gatherables: Vec<Placed>,
    pub sights: Vec<Sight>,
    pub lairs: Vec<Lair>,
    /// With the place of the prop that is used there.
    pub find: Option<(Id<Find>, Position)>,
    chunk: Chunk,
    cells: Vec<Cell>,
    /// The props that block some of it, those of its neighbours included.
    obstacles: Vec<Placed>,
    masks: Vec<Mask>,
}

/// A bit for each cell of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mask {
    water: u16,
    rock: u16,
    obstacles: u16,
    is_wall: bool,
    /// A bridge, which walkers go over and boats under.
    is_spanned: bool,
}

impl Mask {
    fn blocked(self, footing: Footing) -> u16 {
        let unless = |passes: bool, cells: u16| if passes { 0 } else { cells };
        unless(footing.water, self.water)
            | unless(footing.land || self.is_spanned, !self.water)
            | unless(footing.rock, self.rock)
            | unless(footing.obstacles, if self.is_wall { u16::MAX } else { self.obstacles })
    }
}

impl Patch {
    /// How far the footprint of a map's prop can reach into another chunk.
    pub const SPILL_TILES: i32 = 7;

    pub fn generate(chunk: Chunk, world: &Geography) -> Self {
        zone!("worldgen.chunk");
        let Geography { maps, content, .. } = world;
        let (survey, surroundings) =
            (world.survey(chunk.tiles().grown(MARGIN_TILES)), chunk.tiles().grown(Self::SPILL_TILES));
        let level = world.level(chunk.realm);
        let site = Site::of(chunk, &survey, level.as_ref(), world);
        let sheets: Vec<_> =
            maps.sheets.iter().filter(|sheet| sheet.area.overlap(surroundings).is_some()).collect();
        let ladders: Vec<Placed> = level.iter().flat_map(|level| level.ladders()).collect();

        let used = maps
            .offers
            .iter()
            .chain(&ladders)
            .map(|placed| placed.at.tile())
            .filter(|tile| surroundings.contains(*tile));
        let landings = used.map(|tile| Area::spanning(tile, tile).grown(2));
        let glades = site.into_iter().flat_map(|site| site.glades(content)).chain(landings).collect();
        let depth = level.as_ref().map_or(0, |level| level.depth);
        let mut props = Sower { world, survey: &survey, chunk, depth, glades, props: Vec::new() }.sow();
        let authored = sheets.iter().flat_map(|sheet| &sheet.props).chain(&ladders);
        props.extend(authored.filter(|placed| surroundings.contains(placed.at.tile())));
        props.extend(site.into_iter().flat_map(|site| site.props(content)));
        let obstacles =
            props.iter().filter(|placed| content.props[placed.prop].footprint.is_some()).copied().collect();
        props.retain(|placed| placed.at.chunk() == chunk);

        let offers = props.iter().filter(|placed| content.props[placed.prop].offers.is_some());
        let sights = (offers.map(|placed| (placed.at, Subject::Prop(*placed))))
            .chain(maps.doors.iter().map(|door| (door.at, Subject::Door(door.to))))
            .chain(maps.transports.iter().map(|(transport, at)| (*at, Subject::Transport(*transport))));
        let lairs = maps.lairs.iter().copied().chain(site.into_iter().flat_map(|site| site.lairs(content)));
        let mask =
            |tile| Mask { is_wall: sheets.iter().any(|sheet| sheet.is_wall(tile)), ..ground(tile, &survey) };
        let mut patch = Self {
            gatherables: props
                .iter()
                .filter(|placed| content.props[placed.prop].gather.is_some())
                .copied()
                .collect(),
            sights: sights
                .filter(|(at, _)| at.chunk() == chunk)
                .map(|(at, subject)| Sight { at, subject })
                .collect(),
            lairs: lairs.filter(|lair| lair.at.chunk() == chunk).collect(),
            find: site.and_then(|site| Some((site.find, site.props(content).next()?.at))),
            cells: chunk.tiles().tiles().map(|tile| survey.cell(tile)).collect(),
            masks: chunk.tiles().tiles().map(mask).collect(),
            props,
            chunk,
            obstacles,
        };
        patch.clear_away(|_| false, content);
        patch
    }

    /// Clears a holding's grounds of all that grew or lay there, and its field of everything.
    pub fn fell(&mut self, holding: Holding, content: &Content) {
        let Some(grounds) =
            holding.grounds.and_then(|grounds| grounds.overlap(self.chunk.tiles().grown(Self::SPILL_TILES)))
        else {
            return;
        };
        let stays = |placed: &Placed| {
            let (prop, tile) = (&content.props[placed.prop], placed.at.tile());
            let is_growth = prop.gather.is_some() || (placed.is_wild && prop.stance != Stance::Flat);
            !(grounds.contains(tile) && (is_growth || holding.is_arable(tile)))
        };
        [&mut self.props, &mut self.gatherables, &mut self.obstacles]
            .into_iter()
            .for_each(|props| props.retain(stays));
        self.sights.retain(|sight| !matches!(&sight.subject, Subject::Prop(placed) if !stays(placed)));
        self.lairs.retain(|lair| !grounds.contains(lair.at.tile()));
        self.find.take_if(|(_, at)| grounds.contains(at.tile()));
        let own = grounds.tiles().filter(|tile| tile.chunk() == self.chunk).map(Tile::index_in_chunk);
        for index in own.filter(|index| !self.cells[*index].is_authored).collect::<Vec<_>>() {
            (self.cells[index].terrain, self.masks[index]) = (Terrain::Grass, Mask::default());
        }
    }

    /// Of a tile of this patch's chunk.
    pub fn cell(&self, tile: Tile) -> Cell {
        self.cells[tile.index_in_chunk()]
    }

    /// Whether all of a tile of this patch's chunk can be walked on.
    pub fn is_bare(&self, tile: Tile) -> bool {
        self.masks[tile.index_in_chunk()].blocked(Footing::WALKER) == 0
    }

    /// Works out anew what is solid, without the props that are gone.
    pub fn clear_away(&mut self, is_gone: impl Fn(&Placed) -> bool, content: &Content) {
        self.masks.iter_mut().for_each(|mask| mask.obstacles = 0);
        for placed in self.obstacles.iter().filter(|placed| !is_gone(placed)) {
            let Some(footprint) = placed.footprint(content).map(|rect| rect.grown(BODY_RADIUS)) else {
                continue;
            };
            for tile in placed.tiles_under(footprint).tiles().filter(|tile| tile.chunk() == self.chunk) {
                self.masks[tile.index_in_chunk()].obstacles |=
                    cells(tile, |cell| footprint.contains(cell.relative_to(placed.at)));
            }
        }
    }

    /// `at` must lie in this patch's chunk.
    pub fn blocks(&self, at: Position, footing: Footing) -> bool {
        let tile = at.tile();
        let cell = (at.relative_to(tile.corner()) / CELL).as_uvec2().min(UVec2::splat(CELLS_PER_TILE - 1));
        self.masks[tile.index_in_chunk()].blocked(footing) >> (cell.y * CELLS_PER_TILE + cell.x) & 1 != 0
    }
}

fn ground(tile: Tile, survey: &Survey) -> Mask {
    let is_wet = |tile| survey.terrain(tile).is_wet();
    let wet_neighbours = Area::spanning(tile, tile).grown(1).tiles().filter(|tile| is_wet(*tile)).count();
    match (survey.terrain(tile), wet_neighbours) {
        (Terrain::Rock, _) => Mask { rock: u16::MAX, ..Mask::default() },
        (Terrain::Bridge, _) => Mask { is_spanned: true, ..Mask::default() },
        (Terrain::Planks | Terrain::Paving, _) | (_, 0) => Mask::default(),
        (_, 9) => Mask { water: u16::MAX, ..Mask::default() },
        // The foot of a bridge is always dry.
        (terrain, _) => {
            let is_open =
                |tile| survey.terrain(tile) == Terrain::Water || (terrain == Terrain::Water && is_wet(tile));
            Mask {
                water: cells(tile, |cell| Coat::Water.coverage(cell, is_open) > WADING_DEPTH),
                ..Mask::default()
            }
        }
    }
}

/// The cells of a tile whose centres pass a test.
fn cells(tile: Tile, passes: impl Fn(Position) -> bool) -> u16 {
    let centre =
        |cell: u32| (Vec2::new((cell % CELLS_PER_TILE) as f32, (cell / CELLS_PER_TILE) as f32) + 0.5) * CELL;
    (0..CELLS_PER_TILE.pow(2))
        .filter(|cell| passes(tile.corner().moved(centre(*cell))))
        .map(|cell| 1 << cell)
        .sum()
}
