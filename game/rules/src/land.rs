//! The chunks around Kai and the farm, and what can be walked on them.
//!
//! Which chunks are active follows from the state alone, and all else counts as solid, so it never
//! matters how far the background thread has got.

use crate::gathering::Clearings;
use crate::player::Kai;
use crate::{Rulebook, Seed};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::jobs::Background;
use kosa_core::space::{Chunk, Position};
use std::sync::Arc;
use zetev_content::{Content, Fixture, Gather, Id, Prop};
use zetev_worldgen::{Patch, Placed, Valley};

const ACTIVE_RADIUS: i32 = 1;
const PREPARED_RADIUS: i32 = 2;
/// Lines are probed this often, which is finer than the thinnest obstacle.
const PROBE_UNITS: f32 = 3.0;

/// Turns to try, in radians, when the way ahead is blocked, so that walkers slide along walls and round corners.
const SWERVES: [f32; 6] = [0.5, -0.5, 0.85, -0.85, 1.2, -1.2];

const CORNER_GAPS: [f32; 6] = [6.0, -6.0, 12.0, -12.0, 18.0, -18.0];
const CORNER_FEELER: f32 = 8.0;

pub struct Land {
    pub valley: Arc<Valley>,
    /// Changes whenever a prop goes or comes back.
    pub revision: u32,
    centre: Option<Chunk>,
    active: Vec<(Chunk, Patch)>,
    /// A copy of the clearings that the active chunks were last brought in line with.
    gone: Vec<Position>,
    generator: Background<Chunk, Patch>,
}

impl Land {
    /// It has no chunks until it [follows](Land::follow) somebody.
    pub(crate) fn new(Seed(seed): Seed, rulebook: &Rulebook) -> Self {
        let Rulebook { content, valley } = rulebook.clone();
        let generator =
            Background::new("worldgen", move |chunk| Patch::generate(seed, chunk, &valley, &content));
        Self {
            valley: Arc::clone(&rulebook.valley),
            revision: 0,
            centre: None,
            active: Vec::new(),
            gone: Vec::new(),
            generator,
        }
    }

    pub(crate) fn follow(&mut self, kai: Position, clearings: &Clearings, content: &Content) {
        if !clearings.places().eq(self.gone.iter().copied()) {
            let old = std::mem::replace(&mut self.gone, clearings.places().collect());
            let changes: Vec<_> = old
                .iter()
                .chain(&self.gone)
                .filter(|at| old.contains(at) != self.gone.contains(at))
                .collect();
            let is_touched = |chunk: Chunk| {
                changes.iter().any(|at| chunk.tiles().grown(Patch::SPILL_TILES).contains(at.tile()))
            };
            for (_, patch) in self.active.iter_mut().filter(|(chunk, _)| is_touched(*chunk)) {
                patch.clear_away(|placed| self.gone.contains(&placed.at), content);
            }
            self.revision = self.revision.wrapping_add(1);
        }
        if self.centre.replace(kai.chunk()) != Some(kai.chunk()) {
            self.activate(kai.chunk(), content);
        }
    }

    fn activate(&mut self, centre: Chunk, content: &Content) {
        let farm = self.valley.plot.centre().chunk();
        let wanted = || centre.around(ACTIVE_RADIUS).chain(farm.around(ACTIVE_RADIUS));
        self.active.retain(|(chunk, _)| wanted().any(|other| other == *chunk));
        for chunk in wanted() {
            if self.patch(chunk).is_none() {
                let mut patch = self.generator.take(chunk);
                if self.gone.iter().any(|at| chunk.tiles().grown(Patch::SPILL_TILES).contains(at.tile())) {
                    patch.clear_away(|placed| self.gone.contains(&placed.at), content);
                }
                self.active.push((chunk, patch));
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

    /// Whether a prop has been felled, broken or picked.
    pub fn is_gone(&self, placed: &Placed, content: &Content) -> bool {
        content.props[placed.prop].gather.is_some() && self.gone.contains(&placed.at)
    }

    /// What can be gathered in the chunks around a point.
    pub fn gatherables<'a>(
        &'a self,
        near: Position,
        content: &'a Content,
    ) -> impl Iterator<Item = (&'a Placed, &'a Gather)> {
        let patches = near.chunk().around(ACTIVE_RADIUS).filter_map(|chunk| self.patch(chunk));
        let all =
            patches.flat_map(|patch| &patch.gatherables).filter(|placed| !self.gone.contains(&placed.at));
        all.filter_map(|placed| Some((placed, content.props[placed.prop].gather.as_ref()?)))
    }

    pub fn gatherable_at<'a>(&self, at: Position, content: &'a Content) -> Option<(Id<Prop>, &'a Gather)> {
        let placed = self
            .patch(at.chunk())?
            .gatherables
            .iter()
            .find(|placed| placed.at == at && !self.gone.contains(&at))?;
        Some((placed.prop, content.props[placed.prop].gather.as_ref()?))
    }

    pub(crate) fn is_known(&self, at: Position) -> bool {
        self.patch(at.chunk()).is_some()
    }

    /// Where a walker ends up who tries to take this step.
    pub(crate) fn slide(&self, from: Position, step: Vec2) -> Position {
        // Whoever is somehow inside an obstacle may always walk out.
        if self.is_solid(from) {
            return from.moved(step);
        }
        // Feeling a little ahead keeps a walker from jittering against a wall that it faces squarely.
        let is_open = |swerved: &Vec2| {
            let feeler = if *swerved == step { Vec2::ZERO } else { swerved.normalize_or_zero() * 6.0 };
            !self.is_solid(from.moved(*swerved)) && !self.is_solid(from.moved(*swerved + feeler))
        };
        let swerved =
            SWERVES.iter().map(|turn| Vec2::from_angle(*turn)).map(|turn| turn.rotate(step) * turn.x);
        let along_walls =
            [step * Vec2::X, step * Vec2::Y].into_iter().filter(|part| part.length() > step.length() * 0.3);
        // Facing a wall squarely, a walker steps aside if the wall ends close by.
        let (ahead, aside) = (step.normalize_or_zero() * CORNER_FEELER, step.normalize_or_zero().perp());
        let gaps = CORNER_GAPS.iter().filter(|gap| {
            self.is_clear(from, from.moved(aside * **gap))
                && !self.is_solid(from.moved(aside * **gap + ahead))
        });
        let round_corners = gaps.map(|gap| step.perp() * gap.signum());
        let mut ways =
            [step].into_iter().chain(along_walls).chain(swerved).filter(is_open).chain(round_corners);
        from.moved(ways.find(|way| !self.is_solid(from.moved(*way))).unwrap_or_default())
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

    /// How far it is from a point to the nearest side of the nearest such fixture.
    pub fn distance_to(&self, fixture: Fixture, from: Position, content: &Content) -> f32 {
        let placed = self.valley.fixture(fixture, from);
        let footprint = placed.footprint(content).unwrap_or(Rect::centred(Vec2::ZERO, Vec2::ZERO));
        from.distance(placed.at.moved(footprint.nearest(from.relative_to(placed.at))))
    }
}

pub(crate) fn stream(content: &Content, kai: &Kai, clearings: &Clearings, land: &mut Land) {
    land.follow(kai.position, clearings, content);
}
