//! Everything that the world promises can be got to.

use super::*;
use glam::{IVec2, Vec2};
use kosa_core::jobs;
use kosa_core::space::{Area, Realm, TILE, Tile};
use std::collections::HashSet;
use zetev_content::{Liquid, Offer, Shape};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

fn flood(start: IVec2, mut passes: impl FnMut(IVec2) -> bool) -> HashSet<IVec2> {
    let (mut reached, mut open) = (HashSet::from([start]), vec![start]);
    while let Some(at) = open.pop() {
        open.extend(
            SIDES.map(|side| at + side).into_iter().filter(|next| passes(*next) && reached.insert(*next)),
        );
    }
    reached
}

/// The tiles that are joined to one, over cells of a kind.
fn flood_cells(start: Tile, world: &Geography, passes: impl Fn(Tile, Cell) -> bool) -> HashSet<IVec2> {
    const BLOCK: i32 = 8;
    let mut surveys = HashMap::new();
    flood(start.xy(), |xy| {
        let (tile, first) =
            (Tile::new(start.realm, xy), Tile::new(start.realm, xy.div_euclid(IVec2::splat(BLOCK)) * BLOCK));
        let survey = surveys
            .entry(first)
            .or_insert_with(|| world.survey(Area::spanning(first, first.offset(IVec2::splat(BLOCK - 1)))));
        passes(tile, survey.cell(tile))
    })
}

fn check_seed(seed: u64) {
    let world = world(seed);
    let by_road = flood_cells(MAPS.kai.tile(), &world, |_, cell| {
        cell.terrain.is_road() || (cell.is_authored && cell.terrain.is_turf())
    });
    let stations: Vec<Tile> = MAPS
        .offering(&CONTENT, |offer| matches!(offer, Offer::Station))
        .map(|placed| placed.at.tile())
        .collect();
    assert!(stations.iter().any(|station| by_road.contains(&station.xy())));
    let has_station = |tile| {
        MAPS.sheets.iter().any(|sheet| {
            sheet.area.contains(tile) && stations.iter().any(|station| sheet.area.contains(*station))
        })
    };

    // The submarine sails from its mooring, in a straight line as near as the coast lets it.
    let mooring =
        MAPS.transports.iter().find(|(transport, _)| *transport == id("submarine")).unwrap().1.tile();
    let atlantis = MAPS.place(id("atlantis")).tile();
    let course =
        crate::lines::Line { from: mooring.xy().as_vec2(), to: atlantis.xy().as_vec2(), reach: 24.0 };
    let is_sea = |cell: Cell| cell.terrain.is_wet() && CONTENT.biomes[cell.biome].lay.liquid == Liquid::Sea;
    let by_sea =
        flood_cells(mooring, &world, |tile, cell| is_sea(cell) && course.gap(tile.xy().as_vec2()) < 0.0);

    let mut biomes = Vec::new();
    for (place, _) in CONTENT.places.iter() {
        let tile = MAPS.place(place).tile();
        let is_reached = match world.shape(tile.realm) {
            Shape::Country if place == id("reactor") => has_station(tile),
            Shape::Country => by_road.contains(&tile.xy()),
            Shape::Seabed => by_sea.contains(&tile.xy()),
            // `all_that_a_map_offers_can_be_walked_to` goes through the doors.
            Shape::Rooms | Shape::Dug { .. } => continue,
        };
        assert!(is_reached, "{} on seed {seed}", CONTENT.places.name(place));
        // Each biome must be there in the wild, and not only on a map.
        let around = world.sample(Area::spanning(tile, tile).grown(96), 24);
        biomes.extend(
            around
                .into_iter()
                .filter(|cell| !cell.is_authored && cell.terrain.is_walkable())
                .map(|cell| cell.biome),
        );
    }
    for (_, plane) in CONTENT.planes.iter().filter(|(_, plane)| plane.levels() > 0) {
        let level = world.level(Realm(plane.number + 1 + seed as u16 % (plane.levels() - 1))).unwrap();
        let rooms = flood_cells(level.up.at.tile(), &world, |_, cell| cell.terrain.is_walkable());
        assert!(rooms.contains(&level.down.unwrap().at.tile().xy()), "{:?} on seed {seed}", level.up.at);
        biomes.push(world.cell(level.up.at.tile()).biome);
    }
    for (biome, _) in CONTENT.biomes.iter().filter(|(_, biome)| !biome.minor) {
        assert!(biomes.contains(&biome), "{} on seed {seed}", CONTENT.biomes.name(biome));
    }
}

#[test]
fn on_two_hundred_seeds_every_biome_town_and_key_place_can_be_reached() {
    assert_eq!(CONTENT.places.iter().filter(|(_, place)| place.town).count(), 27);
    jobs::map_all(&(0..200).collect::<Vec<u64>>(), |seed| check_seed(*seed));
}

impl Ground {
    /// The points, a quarter of a tile apart, that Kai can walk to within an area.
    fn walk(&mut self, from: Position, within: Area) -> Vec<Position> {
        let start = from.tile().centre().moved(Vec2::splat(TILE / 8.0));
        let point = |step: IVec2| start.moved(step.as_vec2() * TILE / 4.0);
        let reached =
            flood(IVec2::ZERO, |step| within.contains(point(step).tile()) && !self.is_solid(point(step)));
        reached.into_iter().map(point).collect()
    }
}

#[test]
fn all_that_a_map_offers_can_be_walked_to() {
    let mut unreached = Vec::new();
    for seed in 0..3 {
        let mut ground = Ground::of(seed);
        for bar in MAPS.offering(&CONTENT, |offer| {
            matches!(offer, Offer::Obstacle(..) | Offer::Ruin { opens: true, .. })
        }) {
            ground.patch(bar.at.chunk()).clear_away(|placed| placed == bar, &CONTENT);
        }
        for sheet in &MAPS.sheets {
            let doors = MAPS.doors.iter().map(|door| door.at).filter(|at| sheet.area.contains(at.tile()));
            // Kai's homes are entered at their place.
            let own = CONTENT
                .places
                .iter()
                .map(|(place, _)| MAPS.place(place))
                .filter(|at| sheet.area.contains(at.tile()));
            let ways_in: Vec<_> =
                sheet.gates.iter().map(|gate| gate.centre()).chain(doors).chain(own).collect();
            let walked = ground.walk(ways_in[0], sheet.area);
            let stops = MAPS.offering(&CONTENT, |offer| matches!(offer, Offer::Portal | Offer::Station));
            let stood_on = ways_in.iter().copied().chain(stops.map(|stop| stop.at.moved(Vec2::Y * 22.0)));
            let spots = stood_on.map(|at| (at, 8.0)).chain(MAPS.transports.iter().map(|(_, at)| (*at, 70.0)));
            let missed = spots.filter(|(at, reach)| {
                sheet.area.contains(at.tile()) && walked.iter().all(|point| point.distance(*at) > *reach)
            });
            unreached.extend(missed.map(|(at, _)| format!("{:?}", at.tile())));
            let offers = MAPS.offers.iter().filter(|placed| sheet.area.contains(placed.at.tile()));
            let missed =
                offers.filter(|placed| !walked.iter().any(|point| placed.distance(*point, &CONTENT) < 30.0));
            unreached.extend(
                missed.map(|placed| format!("{} at {:?}", CONTENT.props.name(placed.prop), placed.at.tile())),
            );
        }
    }
    assert!(unreached.is_empty(), "{unreached:#?}");
}

#[test]
fn nothing_blocks_the_way_from_one_ladder_to_the_next() {
    let mut ground = Ground::of(11);
    for (_, plane) in CONTENT.planes.iter() {
        for level in
            (1..plane.levels()).step_by(3).filter_map(|depth| world(11).level(Realm(plane.number + depth)))
        {
            let (up, down) = (level.up.at, level.down.unwrap().at);
            let walked = ground.walk(up, Area::spanning(up.tile(), up.tile()).grown(80));
            assert!(walked.iter().any(|point| point.distance(down) < 20.0), "{up:?}");
        }
    }
}

#[test]
fn each_town_has_a_landmark_a_stall_a_ruin_a_portal_and_a_door() {
    for (town, _) in CONTENT.places.iter().filter(|(town, place)| place.town && *town != id("pepelngrad")) {
        let sheet = MAPS.sheets.iter().find(|sheet| sheet.area.contains(MAPS.place(town).tile())).unwrap();
        let has = |is_wanted: fn(&Offer) -> bool| {
            MAPS.offering(&CONTENT, is_wanted).any(|placed| sheet.area.contains(placed.at.tile()))
        };
        let features = [
            has(|offer| matches!(offer, Offer::Ruin { landmark: true, .. })),
            has(|offer| matches!(offer, Offer::Shop(_))),
            has(|offer| matches!(offer, Offer::Ruin { landmark: false, .. })),
            has(|offer| matches!(offer, Offer::Portal)),
            MAPS.doors.iter().any(|door| sheet.area.contains(door.at.tile())),
        ];
        assert_eq!(features, [true; 5], "{}", CONTENT.places.name(town));
    }
}

#[test]
fn all_that_is_shipped_can_be_reached() {
    let (reach, content) = (MAPS.reach(&CONTENT), &*CONTENT);
    assert_eq!(reach.items.len(), content.items.iter().len());
    assert_eq!(reach.quests.len(), content.quests.iter().len());
    assert_eq!(reach.scenes.len(), content.scenes.iter().len());
    assert_eq!(reach.clues.len(), content.clues.iter().len());
}

#[test]
fn whoever_follows_the_signposts_comes_to_each_town_mostly_by_road_and_fords_no_river() {
    let world = world(1);
    let (mut signposts, mut by_road, mut in_all) = (Signposts::default(), 0, 0);
    for (town, _) in CONTENT.places.iter().filter(|(_, place)| place.town) {
        let (mut at, goal) = (MAPS.place(id("ljubljana")), MAPS.place(town));
        let mut wilds = Vec::new();
        for _ in 0..2000 {
            if at.distance(goal) < 4.0 * TILE {
                break;
            }
            let next = signposts.waypoint(at, goal, &world).unwrap_or(goal);
            at = at.moved(next.relative_to(at).clamp_length_max(2.0 * TILE));
            wilds.extend(MAPS.sheet_at(at).is_none().then(|| world.on_plan(at.tile().xy())));
        }
        let name = CONTENT.places.name(town);
        assert!(at.distance(goal) < 4.0 * TILE, "the way to {name} ends at {:?}", at.tile());
        let is_by_road = |at: &&Vec2| lines::gap(&MAPS.roads, **at) < 3.0;
        (by_road, in_all) = (by_road + wilds.iter().filter(is_by_road).count(), in_all + wilds.len());
        let ford = wilds.iter().find(|at| lines::gap(&world.rivers, **at) < 0.0 && !is_by_road(at));
        assert_eq!(ford, None, "on the way to {name}");
    }
    assert!(4 * by_road > 3 * in_all, "{by_road} steps of {in_all} were by road");
}
