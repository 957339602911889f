//! A map's place in the world, and its ground.

use crate::{SURFACE, Sheet, Terrain};
use glam::{IVec2, UVec2};
use kosa_core::assets::Fault;
use kosa_core::space::{Area, Position, Realm, TILE, Tile};
use kosa_tiled::{LayerKind, Map, Value};
use zetev_content::{Content, Id, Kind, Plane, Shape};

const LONGEST_SIDE_TILES: i32 = 512;
/// How far from the origin a map may lie.
const FURTHEST_TILE: i64 = 8192;
const CLASSES: [(&str, Terrain); 7] = [
    ("grass", Terrain::Grass),
    ("woods", Terrain::Woods),
    ("dirt", Terrain::Dirt),
    ("water", Terrain::Water),
    ("paving", Terrain::Paving),
    ("planks", Terrain::Planks),
    ("rock", Terrain::Rock),
];

/// With the point of the world that the map's own coordinates start from.
pub(super) fn lay(map: &Map, file: &str, content: &Content) -> Result<(Sheet, Position), Fault> {
    let fault = |message: String| Fault::new(file, message);
    if map.tile_size != UVec2::splat(TILE as u32) {
        return Err(fault("a map of the game must have 32×32 tiles".into()));
    }
    let plane = named::<Plane>(map, content).map_err(fault)?.map(|plane| &content.planes[plane]);
    if plane.is_some_and(|plane| matches!(plane.shape, Shape::Dug { .. })) {
        return Err(fault("a map cannot lie in a dug realm".into()));
    }
    let origin = Tile::new(plane.map_or(SURFACE, |plane| Realm(plane.number)), corner(map).map_err(fault)?);
    let native = plane.map_or(content.country.frontier.all()[0], |plane| plane.biome);
    let biome = named(map, content).map_err(fault)?.unwrap_or(native);

    let area = bounds(map, origin)
        .ok_or_else(|| fault(format!("a map must be 1 to {LONGEST_SIDE_TILES} tiles a side")))?;
    let count = area.size().element_product() as usize;
    let (terrain, walls) = (vec![None; count], vec![false; count]);
    let mut sheet = Sheet { area, biome, props: Vec::new(), gates: Vec::new(), terrain, walls };
    for layer in &map.layers {
        let LayerKind::Tiles(tiles) = &layer.kind else { continue };
        let first = origin.offset((layer.offset / TILE).round().as_ivec2());
        for (index, cell) in
            tiles.cells().filter_map(|(xy, cell)| Some((area.index_of(first.offset(xy))?, cell)))
        {
            let class = map.tile(cell).map_or("", |tile| &tile.class);
            if layer.name.eq_ignore_ascii_case("Collision") || class.eq_ignore_ascii_case("wall") {
                sheet.walls[index] = true;
                continue;
            }
            let (_, terrain) =
                CLASSES.iter().find(|(name, _)| class.eq_ignore_ascii_case(name)).ok_or_else(|| {
                    let names = CLASSES.map(|(name, _)| name).join(", ");
                    fault(format!("the class of tile {} must be one of {names}", cell.id)).on_line(layer.line)
                })?;
            sheet.terrain[index] = Some(*terrain);
        }
    }
    span_waters(&mut sheet);
    Ok((sheet, origin.corner()))
}

/// What the map's property of that kind names, if it has one.
fn named<T: Kind>(map: &Map, content: &Content) -> Result<Option<Id<T>>, String> {
    match map.properties.get(T::NOUN) {
        None => Ok(None),
        Some(Value::Text(name)) => {
            content.find(name).map(Some).ok_or_else(|| format!("there is no {} `{name}`", T::NOUN))
        }
        Some(_) => Err(format!("the map's `{}` must be a string", T::NOUN)),
    }
}

fn corner(map: &Map) -> Result<IVec2, String> {
    let [x, y] = ["x", "y"].map(|name| match map.properties.get(name) {
        None => Ok(0),
        Some(Value::Int(tile)) if (-FURTHEST_TILE..=FURTHEST_TILE).contains(tile) => Ok(*tile as i32),
        Some(_) => Err(format!("the map's `{name}` must be a whole number within {FURTHEST_TILE} of 0")),
    });
    Ok(IVec2::new(x?, y?))
}

/// An infinite map is as large as what is painted on it.
fn bounds(map: &Map, origin: Tile) -> Option<Area> {
    let (first, last) = if map.is_infinite {
        let layers = map
            .layers
            .iter()
            .filter_map(|layer| if let LayerKind::Tiles(tiles) = &layer.kind { Some(tiles) } else { None });
        let painted = layers.flat_map(|tiles| tiles.cells()).map(|(xy, _)| (xy, xy));
        painted.reduce(|(first, last), (xy, _)| (first.min(xy), last.max(xy)))?
    } else {
        (IVec2::ZERO, map.size.min(UVec2::splat(u16::MAX.into())).as_ivec2() - 1)
    };
    let is_sane = first.cmple(last).all()
        && first.min_element() > -(FURTHEST_TILE as i32)
        && last.max_element() < FURTHEST_TILE as i32
        && (last - first).max_element() < LONGEST_SIDE_TILES;
    is_sane.then(|| Area::spanning(origin.offset(first), origin.offset(last)))
}

/// Planks that have water just beside them have it underneath too.
fn span_waters(sheet: &mut Sheet) {
    let is_over_water = |tile: &Tile| {
        let meets_water = |way: IVec2| {
            let beyond = (1..=2).map(|step| sheet.terrain(tile.offset(way * step)));
            beyond.flatten().find(|terrain| *terrain != Terrain::Planks) == Some(Terrain::Water)
        };
        sheet.terrain(*tile) == Some(Terrain::Planks)
            && [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter().any(meets_water)
    };
    let spans: Vec<usize> =
        sheet.area.tiles().filter(is_over_water).filter_map(|tile| sheet.area.index_of(tile)).collect();
    spans.into_iter().for_each(|index| sheet.terrain[index] = Some(Terrain::Bridge));
}
