//! The chunks around Kai and the farm, and what can be walked on them.
//!
//! Which chunks are active follows from the state alone, and all else counts as solid, so it never
//! matters how far the background thread has got.

use crate::estate::Estate;
use crate::gathering::Clearings;
use crate::player::Kai;
use crate::{Rulebook, Seed};
use glam::{IVec2, Vec2};
use kosa_core::Rect;
use kosa_core::jobs::Background;
use kosa_core::space::{Area, Chunk, Position, Tile};
use std::sync::Arc;
use zetev_content::{Content, Fixture, Gather, Id, Prop};
use zetev_worldgen::{Holding, Patch, Placed, Valley};

const ACTIVE_RADIUS: i32 = 1;
const PREPARED_RADIUS: i32 = 2;
/// The command view can look this many tiles past the estate's reach, across and down.
pub const OUTLOOK_TILES: IVec2 = IVec2::new(64, 20);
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
    holding: Option<Holding>,
    /// In order of their chunks.
    active: Vec<(Chunk, Patch)>,
    /// The estate's reach, and for each of its tiles whether a structure fills it.
    built: (Area, Vec<bool>),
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
            holding: None,
            active: Vec::new(),
            built: Default::default(),
            gone: Vec::new(),
            generator,
        }
    }

    pub(crate) fn follow(
        &mut self,
        kai: Position,
        holding: Holding,
        clearings: &Clearings,
        content: &Content,
    ) {
        if self.holding.replace(holding) != Some(holding) {
            (self.active, self.centre, self.revision) = (Vec::new(), None, self.revision.wrapping_add(1));
        }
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
            self.activate(kai.chunk(), holding, content);
        }
    }

    /// The tiles whose chunks stay active wherever Kai is.
    pub fn outlook(holding: Holding) -> Area {
        let (reach, margin) = (holding.reach(), OUTLOOK_TILES.min(holding.bounds().size()));
        Area::spanning(reach.first.offset(-margin), reach.last.offset(margin))
    }

    fn activate(&mut self, centre: Chunk, holding: Holding, content: &Content) {
        let wanted: Vec<_> = centre.around(ACTIVE_RADIUS).chain(Self::outlook(holding).chunks()).collect();
        self.active.retain(|(chunk, _)| wanted.contains(chunk));
        // The background thread takes every other one, so that two cores make a new estate.
        let missing: Vec<_> = wanted.into_iter().filter(|chunk| self.patch(*chunk).is_none()).collect();
        missing.iter().skip(1).step_by(2).for_each(|chunk| self.generator.prepare(*chunk));
        for chunk in missing {
            if let Err(index) = self.active.binary_search_by_key(&chunk, |(chunk, _)| *chunk) {
                let mut patch = self.generator.take(chunk);
                patch.fell(holding, content);
                patch.clear_away(|placed| self.gone.contains(&placed.at), content);
                self.active.insert(index, (chunk, patch));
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
        self.active.binary_search_by_key(&chunk, |(chunk, _)| *chunk).ok().map(|index| &self.active[index].1)
    }

    /// The props of the active chunks that an area touches.
    pub fn props_in(&self, area: Area) -> impl Iterator<Item = &Placed> {
        area.chunks().filter_map(|chunk| self.patch(chunk)).flat_map(|patch| &patch.props)
    }

    /// Sets the tiles of the estate that structures fill.
    pub(crate) fn block(&mut self, reach: Area, tiles: impl IntoIterator<Item = Tile>) {
        self.built = (reach, vec![false; reach.size().element_product() as usize]);
        tiles
            .into_iter()
            .filter_map(|tile| reach.index_of(tile))
            .for_each(|index| self.built.1[index] = true);
    }

    /// Whether all of a tile could be walked on, were nothing built there.
    pub fn is_bare(&self, tile: Tile) -> bool {
        self.patch(tile.chunk()).is_some_and(|patch| patch.is_bare(tile))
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
        let is_built =
            self.built.0.index_of(at.tile()).is_some_and(|index| self.built.1.get(index) == Some(&true));
        is_built || self.patch(at.chunk()).is_none_or(|patch| patch.is_solid(at))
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

pub(crate) fn stream(content: &Content, kai: &Kai, estate: &Estate, clearings: &Clearings, land: &mut Land) {
    land.follow(kai.position, estate.holding, clearings, content);
}
