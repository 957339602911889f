//! What Kai knows of the world. Its size is bounded, however far he goes.

use super::Wayfaring;
use crate::command::Inbox;
use crate::land::Land;
use crate::player::{Kai, PlayerEvent};
use crate::{Broken, Command, ensure};
use glam::IVec2;
use kosa_core::events::Events;
use kosa_core::space::{Area, Chunk};
use serde::{Deserialize, Serialize};
use zetev_content::{Biome, Content, Effect, Id, Plane, Talent};
use zetev_worldgen::SURFACE;

/// The chart is this many chunks a side, around the origin.
const SIDE: i32 = 128;
const WORDS: usize = (SIDE * SIDE) as usize / 64;
const MOST_PINS: usize = 24;
const BIOME_EXPERIENCE: u32 = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    pub biomes: Vec<Id<Biome>>,
    /// The player's own markers, as tiles.
    pub pins: Vec<IVec2>,
    /// How far down each dug realm he has been.
    depths: Vec<(Id<Plane>, u16)>,
    /// A bit for each chunk of the surface that he has seen, row by row.
    seen: Vec<u64>,
}

impl Default for Chart {
    fn default() -> Self {
        Self { biomes: Vec::new(), pins: Vec::new(), depths: Vec::new(), seen: vec![0; WORDS] }
    }
}

impl Chart {
    /// The tiles that it covers.
    pub fn area() -> Area {
        let corner = |at: i32| Chunk { realm: SURFACE, x: at as i16, y: at as i16 }.tiles();
        corner(-SIDE / 2).with(corner(SIDE / 2 - 1))
    }

    /// The word and the bit of a chunk, in whichever realm.
    fn place_of(chunk: Chunk) -> Option<(usize, u64)> {
        let [x, y] = [chunk.x, chunk.y].map(|at| i32::from(at) + SIDE / 2);
        let index = (y * SIDE + x) as usize;
        [x, y].iter().all(|at| (0..SIDE).contains(at)).then(|| (index / 64, 1 << (index % 64)))
    }

    pub fn has_seen(&self, chunk: Chunk) -> bool {
        Self::place_of(chunk).is_some_and(|(word, bit)| self.seen[word] & bit != 0)
    }

    pub(crate) fn see(&mut self, chunks: impl Iterator<Item = Chunk>) {
        chunks.filter_map(Self::place_of).for_each(|(word, bit)| self.seen[word] |= bit);
    }

    pub fn deepest(&self, plane: Id<Plane>) -> u16 {
        self.depths.iter().find(|(other, _)| *other == plane).map_or(0, |(_, depth)| *depth)
    }

    /// Takes up the pin on a tile, or else puts one there. The oldest gives way.
    pub fn pin(&mut self, tile: IVec2) {
        let tile = tile.clamp(Self::area().first.xy(), Self::area().last.xy());
        if self.pins.contains(&tile) {
            return self.pins.retain(|pin| *pin != tile);
        }
        self.pins.push(tile);
        self.pins.drain(..self.pins.len().saturating_sub(MOST_PINS));
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        let are_on_it =
            self.pins.iter().all(|pin| pin.clamp(Self::area().first.xy(), Self::area().last.xy()) == *pin);
        ensure(self.seen.len() == WORDS && are_on_it, "the chart is not whole")
    }
}

pub(crate) fn explore(
    inbox: &Inbox,
    content: &Content,
    land: &Land,
    kai: &Kai,
    chart: &mut Chart,
    effects: &mut Events<Effect>,
    events: &mut Events<PlayerEvent>,
) {
    for command in &inbox.0 {
        if let Command::Pin(tile) = *command {
            chart.pin(tile);
        }
    }
    let further = kai
        .talents(content)
        .iter()
        .map(|talent| if let Talent::Surveys(chunks) = talent { *chunks } else { 0 });
    let (chunk, biome) = (kai.position.chunk(), land.cell(kai.position.tile()).biome);
    chart.see(chunk.around(1 + i32::from(further.max().unwrap_or(0))));
    if !content.biomes[biome].minor && !chart.biomes.contains(&biome) {
        chart.biomes.push(biome);
        effects.send(Effect::Experience(BIOME_EXPERIENCE));
        events.send(PlayerEvent::Wayfared(Wayfaring::Entered(biome)));
    }
    if let Some((plane, depth)) =
        land.geography.plane(chunk.realm).filter(|(plane, depth)| *depth > chart.deepest(*plane))
    {
        chart.depths.retain(|(other, _)| *other != plane);
        chart.depths.push((plane, depth));
    }
}
