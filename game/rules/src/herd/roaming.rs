//! Where animals are. None of it is saved: each ambles about a spot, by the seed and the time.

use super::{Animal, Herd};
use crate::Seed;
use crate::clock::Clock;
use crate::collecting::Album;
use crate::estate::Estate;
use crate::land::Land;
use crate::odds::{draw, haunts};
use glam::{IVec2, Vec2};
use kosa_core::bundle;
use kosa_core::random::Dice;
use kosa_core::space::{Area, Position, Tile};
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::{Beast, Content, Id, Moves, Purpose};

const HAUNTS_A_CHUNK: u32 = 4;
/// The share of haunts with a snare, for a kind that has not been rescued.
const SNARED: f32 = 0.5;
/// None lives this near the middle of a boss's ground.
const ARENA_BERTH: f32 = 480.0;
/// How far an animal strays from its spot, and where that is from its pen's door.
const RANGE: Vec2 = Vec2::new(64.0, 30.0);
const YARD: Vec2 = Vec2::new(0.0, 60.0);
/// It sets off for a new place once in this long.
const ROUND_TICKS: u64 = 9 * TICKS_PER_SECOND as u64;
/// In tiles: no animal is further than this from its haunt or its door.
const MARGIN: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Standing,
    Walking,
    Grazing,
    Snared,
}

#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// Those at the sanctuary are only there to be looked at.
    pub animal: Option<Animal>,
    pub kind: Id<Beast>,
    pub at: Position,
    pub activity: Activity,
    pub faces_left: bool,
    /// From 0 to 1, so that no two are in step.
    pub beat: f32,
}

bundle! {
    pub struct Fauna<'a> {
        pub content: &'a Content,
        pub seed: &'a Seed,
        pub clock: &'a Clock,
        pub land: &'a Land,
        pub album: &'a Album,
        pub herd: &'a Herd,
        pub estate: &'a Estate,
    }
}

impl Fauna<'_> {
    /// Those in and about an area, `blend` of a tick from now.
    pub fn within(&self, area: Area, blend: f32) -> impl Iterator<Item = Sighting> {
        self.on_estate(area, blend).chain(self.wild(area.grown(MARGIN), blend))
    }

    /// Only the kept and the rescued.
    pub fn on_estate(&self, area: Area, blend: f32) -> impl Iterator<Item = Sighting> {
        let Self { content, album, herd, estate, .. } = *self;
        let area = area.grown(MARGIN);
        let own = move |animal, kind, door: Tile, key: u64| {
            self.amble(animal, kind, door.centre().moved(YARD), Dice::new(0, "amble").with(key), blend)
        };
        let kept = herd.all.iter().filter(move |animal| area.contains(animal.door));
        let rows = (0..estate.structures.len()).take_while(|_| !album.rescued.is_empty());
        let sanctuary = rows
            .filter(|row| *estate.purpose(*row, content) == Purpose::Sanctuary)
            .map(|row| estate.door(row, content));
        let rescued = sanctuary.filter(move |door| area.contains(*door)).flat_map(move |door| {
            (0..).zip(&album.rescued).map(move |(index, kind)| {
                own(
                    None,
                    *kind,
                    door.offset(IVec2::new(index % 3 * 2 - 2, index / 3)),
                    u64::MAX - index as u64,
                )
            })
        });
        kept.map(move |animal| {
            own(Some(Animal::Kept(animal.serial)), animal.kind, animal.door, animal.serial.into())
        })
        .chain(rescued)
    }

    fn wild(&self, area: Area, blend: f32) -> impl Iterator<Item = Sighting> {
        let Self { content, seed, clock, land, album, .. } = *self;
        let (season, is_dark) = (clock.season(content), clock.is_dark());
        let today = Dice::new(seed.0, "den").with(clock.day.into());
        let spots = haunts(area, HAUNTS_A_CHUNK, today).filter(move |(tile, _)| !land.is_estate(*tile));
        spots.filter_map(move |(tile, mut dice)| {
            let (cell, haunt) = (land.active_cell(tile)?, tile.centre());
            let is_at_home = |beast: &Beast| {
                beast.habitat.iter().any(|habitat| habitat.suits(cell.biome, season, is_dark))
                    && self.can_be(beast.moves, haunt)
            };
            let about = content.beasts.iter().filter(|(_, beast)| is_at_home(beast));
            let kind = draw(about.map(|(id, beast)| (id, beast.rarity.weight().sqrt())), 1.0, &mut dice)?;
            if content.arenas().any(|arena| land.maps.place(arena).distance(haunt) < ARENA_BERTH) {
                return None;
            }
            let seen = self.amble(Some(Animal::Wild(haunt)), kind, haunt, dice.with(0), blend);
            let is_snared = content.beasts[kind].rescue
                && !album.rescued.contains(&kind)
                && !land.is_solid(haunt)
                && dice.chance(SNARED)
                && !cell.terrain.is_road()
                && land.maps.sheet_at(haunt).is_none();
            Some(if is_snared { Sighting { at: haunt, activity: Activity::Snared, ..seen } } else { seen })
        })
    }

    fn can_be(&self, moves: Moves, at: Position) -> bool {
        match moves {
            Moves::Swims => self.land.is_fishable(at.tile()),
            Moves::Walks | Moves::Flies => !self.land.is_solid(at),
        }
    }

    fn amble(
        &self,
        animal: Option<Animal>,
        kind: Id<Beast>,
        spot: Position,
        dice: Dice,
        blend: f32,
    ) -> Sighting {
        let (beast, beat) = (&self.content.beasts[kind], dice.with(u64::MAX).unit());
        let time = self.clock.tick.0 + (beat * ROUND_TICKS as f32) as u64 + ROUND_TICKS;
        let (round, seconds) =
            (time / ROUND_TICKS, ((time % ROUND_TICKS) as f32 + blend) / TICKS_PER_SECOND as f32);
        let stop = |round: u64| {
            let wish = spot.moved(dice.with(round).spread(RANGE));
            if [wish, wish.lerp(spot, 0.5)].iter().all(|at| self.can_be(beast.moves, *at)) {
                wish
            } else {
                spot
            }
        };
        let (from, to) = (stop(round - 1), stop(round));
        let lasts =
            (from.distance(to) / beast.speed).clamp(0.01, 0.8 * ROUND_TICKS as f32 / TICKS_PER_SECOND as f32);
        let activity = match seconds < lasts {
            true => Activity::Walking,
            false if dice.with(round).with(1).chance(0.6) => Activity::Grazing,
            false => Activity::Standing,
        };
        Sighting {
            animal,
            kind,
            at: from.lerp(to, (seconds / lasts).min(1.0)),
            activity,
            faces_left: to.relative_to(from).x < 0.0,
            beat,
        }
    }
}
