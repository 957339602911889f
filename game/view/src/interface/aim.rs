//! What a click or the interact button would act on.

use crate::Kit;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Position, Tile};
use zetev_content::{Content, Fixture};
use zetev_rules::farming::Field;
use zetev_rules::land::Land;
use zetev_rules::pack::Pack;
use zetev_rules::player::{FIXTURE_REACH, Kai, plan_chore};
use zetev_rules::workers::Workers;

/// How far in front of Kai his tools land.
const AHEAD: f32 = 24.0;
/// What can be clicked of a worker, from its feet.
const WORKER: Rect = Rect { min: Vec2::new(-12.0, -70.0), max: Vec2::new(12.0, 2.0) };

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Tile(Tile),
    Fixture(Fixture),
    Worker,
    Ground(Position),
}

/// What is under a pixel. The field comes first, so that nobody standing on it steals a click.
pub(crate) fn aim_at(pixel: Vec2, scene: &Scene, kit: &Kit, land: &Land, workers: &Workers) -> Aim {
    let place = scene.under(pixel);
    let shows = |fixture: &Fixture| {
        let placed = land.valley.fixture(*fixture);
        let bounds = kit.art.bounds(kit.content.props[placed.prop].pictures.all()[0]);
        let [a, b] = [bounds.min, bounds.max].map(|corner| placed.offset(corner));
        Rect { min: a.min(b), max: a.max(b) }.contains(place.relative_to(placed.at))
    };
    if land.valley.plot.contains(place.tile()) {
        Aim::Tile(place.tile())
    } else if let Some(fixture) = Fixture::ALL.into_iter().find(shows) {
        Aim::Fixture(fixture)
    } else if workers.position.iter().any(|feet| WORKER.contains(place.relative_to(*feet))) {
        Aim::Worker
    } else {
        Aim::Ground(place)
    }
}

/// What Kai faces: a tile that needs something, or else a fixture within reach, or else any tile.
pub(crate) fn aim_ahead(
    kai: &Kai,
    land: &Land,
    field: &Field,
    pack: &Pack,
    content: &Content,
) -> Option<Aim> {
    let tiles = [kai.position.moved(kai.facing * AHEAD).tile(), kai.position.tile()];
    let needy = tiles.into_iter().find(|tile| plan_chore(*tile, field, pack, content).is_ok());
    let distances = Fixture::ALL.map(|fixture| (land.distance_to(fixture, kai.position, content), fixture));
    let near = distances
        .into_iter()
        .filter(|(distance, _)| *distance <= FIXTURE_REACH)
        .min_by(|a, b| a.0.total_cmp(&b.0));
    (needy.map(Aim::Tile))
        .or(near.map(|(_, fixture)| Aim::Fixture(fixture)))
        .or(tiles.into_iter().find(|tile| field.area.contains(*tile)).map(Aim::Tile))
}
