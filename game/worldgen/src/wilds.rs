//! What grows and lies about by itself. None of it blocks any ground outside its own chunk.

use crate::patch::BODY_RADIUS;
use crate::{Geography, Placed, Survey, Terrain};
use glam::{IVec2, Vec2};
use kosa_core::draw::Coat;
use kosa_core::random::Dice;
use kosa_core::space::{Area, CHUNK_TILES, Chunk, Position, TILE, Tile};
use std::ops::Range;
use zetev_content::{Biome, Content, Scatter, Stance};

/// Coverages at which the painted edges of dirt, of a river's lip and of open water lie.
const DIRT_EDGE: Range<f32> = 0.33..0.42;
const LIP_EDGE: Range<f32> = 0.26..0.34;
const OPEN_WATER: f32 = 0.85;
/// Spots tried on a tile for each fringe plant: the edge crosses only a sliver of it.
const FRINGE_TRIES: u32 = 8;
/// A prop whose footprint is wider than this takes a lot of its own. A chunk has so many lots.
const BULKY: f32 = 48.0;
const LOTS: IVec2 = IVec2::new(6, 8);

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    On(Terrain),
    Fringe,
    Bank,
}

pub(crate) struct Sower<'a> {
    pub(crate) world: &'a Geography,
    pub(crate) survey: &'a Survey,
    pub(crate) chunk: Chunk,
    /// How far down a dug realm it is.
    pub(crate) depth: u16,
    /// Where no obstacle may stand.
    pub(crate) glades: Vec<Area>,
    pub(crate) props: Vec<Placed>,
}

impl Sower<'_> {
    pub(crate) fn sow(mut self) -> Vec<Placed> {
        let first = self.chunk.tiles().first;
        let corner = |lot: IVec2| first.offset(lot * CHUNK_TILES / LOTS);
        for lot in (0..LOTS.y).flat_map(|y| (0..LOTS.x).map(move |x| IVec2::new(x, y))) {
            self.build_on(Area::spanning(corner(lot), corner(lot + 1).offset(IVec2::NEG_ONE)));
        }
        self.chunk
            .tiles()
            .tiles()
            .filter(|tile| !self.world.maps.plot.contains(*tile))
            .for_each(|tile| self.strew(tile));
        self.props
    }

    /// At most one bulky prop.
    fn build_on(&mut self, lot: Area) {
        let (content, cell) = (&self.world.content, self.survey.cell(lot.centre().tile()));
        let mut dice = Dice::new(self.world.seed, "lot").at(lot.first);
        let mut roll = dice.unit() / lot.size().element_product() as f32;
        let table = table(&content.biomes[cell.biome], cell.terrain).iter();
        let chosen =
            table.filter(|scatter| self.suits(scatter) && is_bulky(scatter, content)).find(|scatter| {
                roll -= scatter.per_tile;
                roll < 0.0
            });
        let Some(scatter) = chosen else { return };
        let placed = placed(scatter, lot.centre(), &mut dice);
        let Some(footprint) = placed.footprint(content) else { return };
        let slack = ((lot.size().as_vec2() * TILE - footprint.size()) / 2.0 - TILE * 0.6).max(Vec2::ZERO);
        let placed = Placed { at: placed.at.moved(dice.spread(slack) - footprint.centre()), ..placed };
        if self.has_room(&placed) {
            self.glades.push(placed.tiles_under(footprint.grown(TILE * 0.3)));
            self.props.push(placed);
        }
    }

    fn strew(&mut self, tile: Tile) {
        let (world, cell) = (self.world, self.survey.cell(tile));
        let (content, biome) = (&world.content, &world.content.biomes[cell.biome]);
        let differs = |other: Terrain| other != cell.terrain && !(other.is_turf() && cell.terrain.is_turf());
        let is_near_edge =
            Area::spanning(tile, tile).grown(1).tiles().any(|other| differs(self.survey.terrain(other)));
        let inner = table(biome, cell.terrain).iter().map(|scatter| (scatter, Spot::On(cell.terrain), 1));
        let has_fringe = is_near_edge
            && (cell.terrain.is_turf() || matches!(cell.terrain, Terrain::Dirt | Terrain::Water));
        let fringe =
            biome.fringe.iter().filter(|_| has_fringe).map(|scatter| (scatter, Spot::Fringe, FRINGE_TRIES));

        let mut dice = Dice::new(world.seed, "wilds").at(tile);
        let mut has_obstacle = false;
        for (scatter, wanted, tries) in inner.chain(fringe) {
            let prop = &content.props[scatter.prop];
            let is_obstacle = prop.footprint.is_some();
            // A map's open ground is left to its author, but for small things.
            let is_barred = cell.is_authored
                && cell.terrain != Terrain::Woods
                && (is_obstacle || prop.stance == Stance::Tall);
            if is_barred || !self.suits(scatter) || is_bulky(scatter, content) {
                continue;
            }
            // Obstacles keep to the middle of their tile, one to each, so that there is always a way between.
            let reach = Vec2::splat(if is_obstacle { TILE * 0.3 } else { TILE * 0.499 });
            for _ in 0..(scatter.per_tile + dice.unit()) as u32 {
                let mut spots = (0..tries).map(|_| tile.centre().moved(dice.spread(reach)));
                let Some(at) = spots.find(|at| !is_near_edge || spot(*at, self.survey) == wanted) else {
                    continue;
                };
                let placed = placed(scatter, at, &mut dice);
                if !is_obstacle || (!std::mem::replace(&mut has_obstacle, true) && self.has_room(&placed)) {
                    self.props.push(placed);
                }
            }
        }
    }

    fn suits(&self, scatter: &Scatter) -> bool {
        scatter.depths.is_none_or(|(first, last)| (first..=last).contains(&self.depth))
    }

    /// Whether an obstacle would stand on wild turf, and clear of roads, glades and other chunks.
    fn has_room(&self, placed: &Placed) -> bool {
        placed.footprint(&self.world.content).is_none_or(|footprint| {
            let (blocked, stood_on) =
                (placed.tiles_under(footprint.grown(BODY_RADIUS)), placed.tiles_under(footprint));
            let is_wild = |tile| {
                let cell = self.survey.cell(tile);
                cell.terrain == Terrain::Woods || (cell.terrain == Terrain::Grass && !cell.is_authored)
            };
            blocked.overlap(self.chunk.tiles()) == Some(blocked)
                && placed.at.chunk() == self.chunk
                && stood_on.tiles().all(is_wild)
                && self.glades.iter().all(|glade| glade.overlap(stood_on).is_none())
        })
    }
}

fn table(biome: &Biome, terrain: Terrain) -> &[Scatter] {
    match terrain {
        Terrain::Grass => &biome.open,
        Terrain::Woods => &biome.woods,
        Terrain::Dirt => &biome.dirt,
        Terrain::Water => &biome.water,
        Terrain::Paving | Terrain::Planks | Terrain::Bridge | Terrain::Rock => &[],
    }
}

fn is_bulky(scatter: &Scatter, content: &Content) -> bool {
    content.props[scatter.prop].footprint.is_some_and(|[left, _, right, _]| right - left > BULKY)
}

fn placed(scatter: &Scatter, at: Position, dice: &mut Dice) -> Placed {
    let (scale, mirrored) = (dice.between(scatter.scale.0, scatter.scale.1), dice.chance(0.5));
    Placed { scale, mirrored, ..Placed::wild(scatter.prop, at) }
}

/// What the painted ground shows at a point, which near an edge is not what its tile says.
fn spot(at: Position, survey: &Survey) -> Spot {
    let water = Coat::Water.coverage(at, |tile| survey.terrain(tile).is_wet());
    let dirt = Coat::Trail.coverage(at, |tile| survey.terrain(tile) == Terrain::Dirt);
    if water >= OPEN_WATER {
        Spot::On(Terrain::Water)
    } else if water >= LIP_EDGE.end {
        Spot::Bank
    } else if dirt >= DIRT_EDGE.end {
        Spot::On(Terrain::Dirt)
    } else if LIP_EDGE.contains(&water) || DIRT_EDGE.contains(&dirt) {
        Spot::Fringe
    } else {
        Spot::On(survey.terrain(at.tile()))
    }
}
