use crate::*;
use glam::{IVec2, Vec2};
use kosa_core::assets::Assets;
use std::path::Path;
use zetev_content::Content;

fn shipped() -> (Assets, Content, Valley) {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), "").unwrap();
    let content = Content::load(&assets).unwrap();
    let valley = Valley::load(&assets, &content).unwrap();
    (assets, content, valley)
}

#[test]
fn the_plot_is_eight_by_eight_with_forest_north_and_river_south() {
    let (_, _, valley) = shipped();
    assert_eq!(valley.plot.size(), IVec2::splat(8));
    let within_twenty = |way: IVec2, terrain| {
        (0..20).any(|step| valley.terrain(valley.plot.first.offset(way * step)) == terrain)
    };
    assert!(within_twenty(IVec2::NEG_Y, Terrain::Woods) && within_twenty(IVec2::Y, Terrain::Water));
}

#[test]
fn a_chunk_depends_on_the_seed_alone() {
    let (_, content, valley) = shipped();
    let far = valley.kai.chunk().offset(IVec2::new(-900, -2000));
    let generate = |seed| Patch::generate(seed, far, &valley, &content);
    assert_eq!(generate(1), generate(1));
    assert_ne!(generate(1), generate(2));
}

#[test]
fn fixtures_and_water_are_solid_and_the_plot_is_not() {
    let (_, content, valley) = shipped();
    let is_solid =
        |at: kosa_core::space::Position| Patch::generate(0, at.chunk(), &valley, &content).is_solid(at);
    assert!(valley.fixtures.iter().all(|(_, placed)| is_solid(placed.at.moved(Vec2::NEG_Y * 2.0))));
    let river =
        (0..).map(|y| valley.plot.first.offset(IVec2::Y * y)).find(|t| valley.terrain(*t) == Terrain::Water);
    assert!(is_solid(river.unwrap().centre()));
    assert!(!valley.characters.iter().any(|(_, at)| is_solid(*at)));
    assert!(
        ![valley.kai, valley.workers[0], valley.plot.first.centre(), valley.plot.last.centre()]
            .into_iter()
            .any(is_solid)
    );
}

#[test]
fn a_mistake_in_the_map_is_named() {
    let (assets, content, _) = shipped();
    let complaint = |from, to| {
        let mut assets = assets.clone();
        assets.insert(
            "maps/valley.tmx",
            assets.text("maps/valley.tmx").unwrap().replacen(from, to, 1).into_bytes(),
        );
        Valley::load(&assets, &content).unwrap_err().0.remove(0)
    };
    let unknown = complaint("type=\"kozolec\"", "type=\"castle\"");
    assert!(unknown.message.contains("castle") && unknown.line.is_some(), "{unknown}");
    assert!(complaint("type=\"tent\"", "type=\"log\"").message.contains("tent"));
    assert!(complaint("orthogonal", "isometric").message.contains("orthogonal"));
    assert!(complaint("terrain.tsx", "gone.tsx").message.contains("gone.tsx"));
}
