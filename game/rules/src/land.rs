//! The chunks around Kai and the farm, and what can be walked on them.
//!
//! Which chunks are active follows from the state alone, and all else counts as solid, so it never
//! matters how far the background thread has got.

use crate::player::Kai;
use crate::{Rulebook, Seed};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::jobs::Background;
use kosa_core::space::{Chunk, Position};
use std::sync::Arc;
use zetev_content::{Content, Fixture};
use zetev_worldgen::{Patch, Placed, Valley};

const ACTIVE_RADIUS: i32 = 1;
const PREPARED_RADIUS: i32 = 2;
/// Lines are probed this often, which is finer than the thinnest obstacle.
const PROBE_UNITS: f32 = 3.0;

pub struct Land {
    pub valley: Arc<Valley>,
    centre: Chunk,
    active: Vec<(Chunk, Patch)>,
    generator: Background<Chunk, Patch>,
}

impl Land {
    pub(crate) fn around(kai: Position, Seed(seed): Seed, rulebook: &Rulebook) -> Self {
        let Rulebook { content, valley } = rulebook.clone();
        let generator =
            Background::new("worldgen", move |chunk| Patch::generate(seed, chunk, &valley, &content));
        let mut land =
            Self { valley: Arc::clone(&rulebook.valley), centre: kai.chunk(), active: Vec::new(), generator };
        land.activate();
        land
    }

    pub(crate) fn follow(&mut self, kai: Position) {
        if std::mem::replace(&mut self.centre, kai.chunk()) != self.centre {
            self.activate();
        }
    }

    fn activate(&mut self) {
        let (centre, farm) = (self.centre, self.valley.plot.centre().chunk());
        let wanted = || centre.around(ACTIVE_RADIUS).chain(farm.around(ACTIVE_RADIUS));
        self.active.retain(|(chunk, _)| wanted().any(|other| other == *chunk));
        for chunk in wanted() {
            if self.patch(chunk).is_none() {
                self.active.push((chunk, self.generator.take(chunk)));
            }
        }
        self.generator.retain(|chunk| centre.around(PREPARED_RADIUS).any(|other| other == chunk));
        for chunk in centre.around(PREPARED_RADIUS) {
            if self.patch(chunk).is_none() {
                self.generator.prepare(chunk);
            }
        }
    }

    fn patch(&self, chunk: Chunk) -> Option<&Patch> {
        self.active.iter().find(|(active, _)| *active == chunk).map(|(_, patch)| patch)
    }

    /// The props of a chunk and its neighbours. They are all there for Kai's chunk and the farm's.
    pub fn props_around(&self, chunk: Chunk) -> impl Iterator<Item = &Placed> {
        chunk.around(ACTIVE_RADIUS).filter_map(|chunk| self.patch(chunk)).flat_map(|patch| &patch.props)
    }

    pub fn is_solid(&self, at: Position) -> bool {
        self.patch(at.chunk()).is_none_or(|patch| patch.is_solid(at))
    }

    /// Whether the straight line can be walked. Its start is not probed, so a way out is always clear.
    pub fn is_clear(&self, from: Position, to: Position) -> bool {
        let (way, distance) = (to.relative_to(from), to.distance(from));
        let probes = (distance / PROBE_UNITS).ceil() as u32;
        distance.is_finite()
            && (1..=probes).all(|probe| !self.is_solid(from.moved(way * (probe as f32 / probes as f32))))
    }

    /// How far it is from a point to the nearest side of a fixture.
    pub fn distance_to(&self, fixture: Fixture, from: Position, content: &Content) -> f32 {
        let placed = self.valley.fixture(fixture);
        let footprint = placed.footprint(content).unwrap_or(Rect::centred(Vec2::ZERO, Vec2::ZERO));
        from.distance(placed.at.moved(footprint.nearest(from.relative_to(placed.at))))
    }
}

pub(crate) fn stream(kai: &Kai, land: &mut Land) {
    land.follow(kai.position);
}
