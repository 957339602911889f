//! The land as somebody crosses it: where they can go, and how fast.

use super::Land;
use glam::Vec2;
use kosa_core::space::{Position, TILE};
use std::f32::consts::TAU;
use zetev_content::{Biome, Id, Liquid, Shape, Speeds};
use zetev_worldgen::{Footing, Terrain};

/// Lines are probed this often, which is finer than the thinnest obstacle.
const PROBE_UNITS: f32 = 3.0;
/// Turns to try, in radians, when the way ahead is blocked, so that walkers slide along walls and round corners.
const SWERVES: [f32; 6] = [0.5, -0.5, 0.85, -0.85, 1.2, -1.2];
const CORNER_GAPS: [f32; 6] = [6.0, -6.0, 12.0, -12.0, 18.0, -18.0];
const CORNER_FEELER: f32 = 8.0;
/// How far Kai will step to get into a boat, or out of one.
const LONGEST_STEP: f32 = 2.5 * TILE;

#[derive(Clone, Copy)]
pub(crate) struct Going<'a> {
    land: &'a Land,
    /// `None` is a plain walker.
    speeds: Option<Speeds>,
}

impl<'a> Going<'a> {
    pub(crate) fn on_foot(land: &'a Land) -> Self {
        Self { land, speeds: None }
    }

    pub(crate) fn with(land: &'a Land, speeds: Speeds) -> Self {
        Self { land, speeds: Some(speeds) }
    }

    pub(crate) fn is_solid(&self, at: Position) -> bool {
        let Some(speeds) = self.speeds else { return self.land.is_solid(at) };
        let Some(patch) = self.land.patch(at.chunk()) else { return true };
        let footing = match self.land.geography.shape(at.chunk().realm) {
            Shape::Country if speeds.air > 0.0 => return false,
            Shape::Seabed if speeds.seabed > 0.0 => {
                Footing { water: true, obstacles: true, ..Footing::WALKER }
            }
            _ => Footing {
                land: speeds.road.max(speeds.open) > 0.0,
                water: on(self.land.biome(at.tile()).lay.liquid, speeds) > 0.0,
                rock: speeds.rock > 0.0,
                obstacles: false,
            },
        };
        self.land.is_built(at) || patch.blocks(at, footing)
    }

    /// In units a second. On the open ground of the biomes that it `favours`, it is so many times as fast.
    pub(crate) fn speed(&self, at: Position, favours: &[(Id<Biome>, f32)]) -> f32 {
        let (speeds, cell) = (self.speeds.unwrap_or_default(), self.land.cell(at.tile()));
        let afloat = on(self.land.biome(at.tile()).lay.liquid, speeds);
        let favour =
            favours.iter().find(|(biome, _)| *biome == cell.biome).map_or(1.0, |(_, factor)| *factor);
        let speed = match cell.terrain {
            _ if speeds.air > 0.0 => speeds.air,
            _ if speeds.seabed > 0.0 && self.land.geography.shape(at.chunk().realm) == Shape::Seabed => {
                speeds.seabed
            }
            Terrain::Water => afloat,
            Terrain::Bridge => afloat.max(speeds.road),
            Terrain::Rock => speeds.rock,
            Terrain::Dirt | Terrain::Paving | Terrain::Planks => speeds.road.max(speeds.open * favour),
            Terrain::Grass | Terrain::Woods => speeds.open * favour,
        };
        // A bank is part water and part land, whichever its tile is.
        if speed > 0.0 {
            speed
        } else {
            speeds.all().into_iter().filter(|speed| *speed > 0.0).fold(f32::MAX, f32::min)
        }
    }

    /// The nearest point within a step at which there is room.
    pub(crate) fn foothold(&self, near: Position) -> Option<Position> {
        const WAYS: u8 = 16;
        let rings = (0..=(LONGEST_STEP / CORNER_FEELER) as u8).map(|ring| f32::from(ring) * CORNER_FEELER);
        let ways = (0..WAYS).map(|way| Vec2::from_angle(TAU / 4.0 + f32::from(way) * TAU / f32::from(WAYS)));
        let mut spots = rings.flat_map(|radius| ways.clone().map(move |way| near.moved(way * radius)));
        spots.find(|at| !self.is_solid(*at))
    }

    /// Where somebody ends up who tries to take this step.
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

    /// Whether the straight line can be taken. Its start is not probed, so a way out is always clear.
    pub(crate) fn is_clear(&self, from: Position, to: Position) -> bool {
        let (way, distance) = (to.relative_to(from), to.distance(from));
        let probes = (distance / PROBE_UNITS).ceil() as u32;
        distance.is_finite()
            && (1..=probes).all(|probe| !self.is_solid(from.moved(way * (probe as f32 / probes as f32))))
    }
}

fn on(liquid: Liquid, speeds: Speeds) -> f32 {
    match liquid {
        Liquid::Fresh => speeds.water,
        Liquid::Sea => speeds.sea,
        Liquid::Lava => speeds.lava,
        Liquid::Void => 0.0,
    }
}
