//! The rules, played through commands on the shipped content.

mod determinism;
mod farming;
mod kai;
mod saves;
mod workers;

use crate::clock::Clock;
use crate::farming::Field;
use crate::pack::Pack;
use crate::player::{Kai, PlayerEvent, Refusal};
use crate::workers::Chores;
use crate::*;
use glam::IVec2;
use kosa_core::assets::Assets;
use kosa_core::events::Events;
use kosa_core::space::{Area, Tile};
use std::path::Path;
use std::sync::LazyLock;
use zetev_content::{Chore, Fixture, Stack};

fn assets() -> Assets {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), "").unwrap();
    assets
}

static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| Rulebook::load(&assets()).unwrap());

fn new_game(seed: u64) -> World {
    World::new_story(&RULEBOOK, Seed(seed))
}

fn plot(x: i32, y: i32) -> Tile {
    RULEBOOK.valley.plot.first.offset(IVec2::new(x, y))
}

fn whole_plot() -> Area {
    RULEBOOK.valley.plot
}

fn stack(item: &str, quantity: u32) -> Stack {
    Stack { item: RULEBOOK.content.find(item).unwrap(), quantity }
}

impl World {
    fn wait(&mut self, ticks: u32) {
        let end = self.read::<Clock>().tick + ticks;
        while self.read::<Clock>().tick < end {
            self.step(&[]);
        }
    }

    /// Has Kai see an intent through, and returns his refusal, if any.
    fn carry_out(&mut self, intent: Intent) -> Option<Refusal> {
        let began = self.read::<Clock>().tick;
        self.step(&[Command::Do(intent)]);
        for _ in 0..5000 {
            if self.read::<Kai>().is_idle() {
                return self
                    .read::<Events<PlayerEvent>>()
                    .after(began)
                    .find_map(|(_, event)| event.refusal());
            }
            self.step(&[]);
        }
        panic!("Kai never finished {intent:?}");
    }

    fn tend(&mut self, tile: Tile) {
        assert_eq!(self.carry_out(Intent::Tend(tile)), None);
    }

    fn sleep(&mut self) {
        assert_eq!(self.carry_out(Intent::Use(Fixture::Tent)), None);
    }

    fn cheat(&mut self, cheat: Cheat) {
        self.step(&[Command::Cheat(cheat)]);
    }

    fn order(&mut self, area: Area, chores: Chores) {
        self.step(&[Command::Order(area, chores)]);
    }

    fn count(&self, item: &str) -> u32 {
        self.read::<Pack>().count(stack(item, 0).item)
    }

    fn need(&self, tile: Tile) -> Option<Chore> {
        let field = self.read::<Field>();
        field.need(field.area.index_of(tile).unwrap(), &RULEBOOK.content)
    }
}
