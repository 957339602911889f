use super::*;
use glam::{IVec2, Vec2};
use kosa_core::space::{Area, Realm, Tile};
use zetev_content::Liquid;

fn tile(x: i32, y: i32) -> Tile {
    Tile::new(SURFACE, IVec2::new(x, y))
}

#[test]
fn the_plot_is_eight_by_eight_with_forest_north_and_river_south() {
    assert_eq!(MAPS.plot.size(), IVec2::splat(8));
    let world = world(0);
    let within_twenty = |way: IVec2, terrain| {
        (0..20).any(|step| world.cell(MAPS.plot.first.offset(way * step)).terrain == terrain)
    };
    assert!(within_twenty(IVec2::NEG_Y, Terrain::Woods) && within_twenty(IVec2::Y, Terrain::Water));
}

#[test]
fn a_chunk_depends_on_the_seed_alone() {
    let chunks = [
        tile(-28_800, -64_000),
        tile(300, 300),
        tile(-520, 700),
        Tile { realm: Realm(120), ..MAPS.place(id("mine")).tile() },
    ]
    .map(Tile::chunk);
    let (forwards, backwards, other) = (world(1), world(1), world(2));
    let later: Vec<_> = chunks.iter().rev().map(|chunk| Patch::generate(*chunk, &backwards)).collect();
    for (chunk, later) in chunks.iter().zip(later.iter().rev()) {
        assert!(
            Patch::generate(*chunk, &forwards) == *later && Patch::generate(*chunk, &other) != *later,
            "{chunk:?}"
        );
    }
}

#[test]
fn a_tile_is_the_same_whatever_area_it_is_surveyed_with() {
    let (world, area) = (world(3), Area::spanning(tile(-800, -600), tile(1200, 1000)));
    let (coarse, across) = (world.sample(area, 25), 81);
    for (index, cell) in (0..).zip(coarse) {
        let tile = area.first.offset(IVec2::new(index % across, index / across) * 25);
        assert_eq!(world.cell(tile), cell, "{tile:?}");
    }
}

#[test]
fn fixtures_and_water_are_solid_and_the_plot_is_not() {
    let mut ground = Ground::of(0);
    assert!(MAPS.fixtures.iter().all(|(_, placed)| ground.is_solid(placed.at.moved(Vec2::NEG_Y * 2.0))));
    let river = (0..)
        .map(|y| MAPS.plot.first.offset(IVec2::Y * y))
        .find(|tile| ground.world.cell(*tile).terrain == Terrain::Water);
    assert!(ground.is_solid(river.unwrap().centre()));
    let free = [MAPS.kai, MAPS.workers[0].at, MAPS.plot.first.centre(), MAPS.plot.last.centre()];
    assert!(!MAPS.characters.iter().map(|(_, at)| *at).chain(free).any(|at| ground.is_solid(at)));
}

#[test]
fn water_at_the_edge_of_a_map_flows_on_beyond_it_and_no_river_turns_to_lava() {
    for world in (0..20).map(world) {
        for sheet in MAPS.sheets.iter().filter(|sheet| sheet.area.first.realm == SURFACE) {
            let survey = world.survey(sheet.area.grown(3));
            for edge in sheet.area.rim().filter(|tile| survey.terrain(*tile) == Terrain::Water) {
                let mut beyond =
                    Area::spanning(edge, edge).grown(2).tiles().filter(|tile| !sheet.area.contains(*tile));
                assert!(beyond.any(|tile| survey.terrain(tile).is_wet()), "{edge:?}");
            }
        }
        for river in &world.rivers {
            let points = (0..=20).map(|step| river.from.lerp(river.to, step as f32 / 20.0).as_ivec2());
            let liquid = |xy| CONTENT.biomes[world.cell(Tile::new(SURFACE, xy)).biome].lay.liquid;
            assert!(
                points.map(liquid).all(|liquid| liquid != Liquid::Lava),
                "{river:?} on seed {}",
                world.seed
            );
        }
    }
}

/// A minimap shows 30 tiles each way, and half a minute's run is 105.
#[test]
fn a_find_comes_into_sight_every_half_minute_in_any_direction() {
    let mut ground = Ground::of(7);
    for (start, way) in [
        ((60, 60), (1, 1)),
        ((-100, -60), (-1, 0)),
        ((100, -120), (1, 0)),
        ((-200, 100), (0, -1)),
        ((9000, -7000), (1, -1)),
    ] {
        let (mut seen, mut longest, mut since) = (Vec::new(), 0, 0);
        for step in 0..800 {
            let at = tile(start.0 + way.0 * step, start.1 + way.1 * step).centre();
            let finds: Vec<_> = at
                .chunk()
                .around(1)
                .filter_map(|chunk| ground.patch(chunk).find)
                .map(|(_, find)| find)
                .collect();
            let new = finds
                .into_iter()
                .find(|find| find.relative_to(at).abs().max_element() < 30.0 * 32.0 && !seen.contains(find));
            let is_in_town = ground.patch(at.chunk()).cell(at.tile()).is_authored;
            since = if new.is_some() || is_in_town { 0 } else { since + 1 };
            seen.extend(new);
            longest = longest.max(since);
        }
        assert!(longest < 74, "{longest} tiles from {start:?}");
    }
}

#[test]
fn each_biome_has_eight_props_of_its_own_and_something_to_gather_and_to_find() {
    let lands: Vec<_> = CONTENT.biomes.iter().filter(|(_, biome)| !biome.minor).collect();
    assert_eq!(lands.len(), 18);
    for (id, biome) in lands {
        let mut props: Vec<_> = biome.scatters().map(|scatter| scatter.prop.index()).collect();
        props.sort_unstable();
        props.dedup();
        let props = props.into_iter().map(|index| &CONTENT.props[Id::from_index(index)]);
        let own: Vec<_> =
            props.filter(|prop| CONTENT.pictures[prop.pictures.all()[0]].file.contains(&biome.art)).collect();
        let upright = own.iter().filter(|prop| prop.stance != zetev_content::Stance::Flat).count();
        let finds = CONTENT.finds.iter().filter(|(_, find)| find.biomes.contains(&id)).count();
        let name = CONTENT.biomes.name(id);
        assert!(upright >= 8 && own.iter().any(|prop| prop.gather.is_some()) && finds >= 2, "{name}");
        assert!(biome.ambience.is_some() && biome.air.motes.is_some(), "{name}");
    }
}

#[test]
fn silver_lies_from_the_twentieth_level_to_the_thirtieth() {
    let (world, entrance) = (world(4), MAPS.place(id("mine")).chunk());
    let has_silver = |depth: &u16| {
        let chunks = Chunk { realm: Realm(100 + depth), ..entrance }.around(2);
        chunks
            .flat_map(|chunk| Patch::generate(chunk, &world).props)
            .any(|placed| placed.prop == id("mine_silver"))
    };
    assert_eq!((1..=50).filter(has_silver).collect::<Vec<_>>(), (20..=30).collect::<Vec<_>>());
}
