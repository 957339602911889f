//! What grows and lies about by itself. Each tile rolls its own dice, so chunks agree at their edges.

use crate::{Placed, Terrain, Valley};
use glam::Vec2;
use kosa_core::draw::Coat;
use kosa_core::random::Dice;
use kosa_core::space::{Area, Position, TILE, Tile};
use std::ops::Range;
use zetev_content::{Content, Scatter};

/// Coverages at which the painted edges of dirt, of a river's lip and of open water lie.
const DIRT_EDGE: Range<f32> = 0.33..0.42;
const LIP_EDGE: Range<f32> = 0.26..0.34;
const OPEN_WATER: f32 = 0.85;
/// Spots tried on a tile for each fringe plant: the edge crosses only a sliver of it.
const FRINGE_TRIES: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    On(Terrain),
    Fringe,
    Bank,
}

pub(crate) fn scatter(seed: u64, tile: Tile, valley: &Valley, content: &Content, out: &mut Vec<Placed>) {
    if valley.plot.contains(tile) {
        return;
    }
    let (wilds, terrain) = (&content.wilds, valley.terrain(tile));
    let is_bare = |terrain| matches!(terrain, Terrain::Dirt | Terrain::Water);
    let differs = |other: Terrain| other != terrain && (is_bare(other) || is_bare(terrain));
    let is_near_edge =
        Area::spanning(tile, tile).grown(1).tiles().any(|other| differs(valley.terrain(other)));
    let table = match terrain {
        Terrain::Grass => &wilds.grass,
        Terrain::Woods => &wilds.woods,
        Terrain::Dirt => &wilds.dirt,
        Terrain::Water => &wilds.water,
    };

    let mut dice = Dice::new(seed, "wilds").at(tile);
    let mut has_obstacle = false;
    let mut sow = |scatter: &Scatter, wanted: Spot, tries: u32| {
        let is_obstacle = content.props[scatter.prop].footprint.is_some();
        // Obstacles keep to the middle of their tile, one to each, so that there is always a way between.
        let reach = Vec2::splat(if is_obstacle { TILE * 0.3 } else { TILE * 0.499 });
        for _ in 0..(scatter.per_tile + dice.unit()) as u32 {
            let mut spots = (0..tries).map(|_| tile.centre().moved(dice.spread(reach)));
            let Some(at) = spots.find(|at| !is_near_edge || spot(*at, valley) == wanted) else { continue };
            if !(is_obstacle && std::mem::replace(&mut has_obstacle, true)) {
                let (scale, mirrored) = (dice.between(scatter.scale.0, scatter.scale.1), dice.chance(0.5));
                out.push(Placed { prop: scatter.prop, at, scale, mirrored, lift: 0.0, is_wild: true });
            }
        }
    };
    table.iter().for_each(|scatter| sow(scatter, Spot::On(terrain), 1));
    if is_near_edge {
        wilds.fringe.iter().for_each(|scatter| sow(scatter, Spot::Fringe, FRINGE_TRIES));
    }
}

/// What the painted ground shows at a point, which near an edge is not what its tile says.
fn spot(at: Position, valley: &Valley) -> Spot {
    let water = Coat::Water.coverage(at, |tile| valley.terrain(tile) == Terrain::Water);
    let dirt = Coat::Trail.coverage(at, |tile| valley.terrain(tile) == Terrain::Dirt);
    if water >= OPEN_WATER {
        Spot::On(Terrain::Water)
    } else if water >= LIP_EDGE.end {
        Spot::Bank
    } else if dirt >= DIRT_EDGE.end {
        Spot::On(Terrain::Dirt)
    } else if LIP_EDGE.contains(&water) || DIRT_EDGE.contains(&dirt) {
        Spot::Fringe
    } else {
        Spot::On(valley.terrain(at.tile()))
    }
}
