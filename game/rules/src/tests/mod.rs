//! The rules, played through commands on the shipped content.

mod combat;
mod determinism;
mod farming;
mod kai;
mod saves;
mod story;
mod things;
mod workers;

use crate::attention::Attention;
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
use zetev_content::{Chore, Fixture, Id, Kind, Stack};

fn assets() -> Assets {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), "").unwrap();
    assets
}

/// Under a sky that never changes, so that only the tests water the field.
static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| {
    let mut assets = assets();
    let sunny =
        assets.text("data/balance.ron").unwrap().replace("rain: 0.22, fog: 0.12", "rain: 0.0, fog: 0.0");
    assets.insert("data/balance.ron", sunny.into_bytes());
    Rulebook::load(&assets).unwrap()
});

fn id<T: Kind>(name: &str) -> Id<T> {
    RULEBOOK.content.find(name).unwrap()
}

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
    Stack::of(id(item), quantity)
}

impl World {
    fn wait(&mut self, ticks: u32) {
        let end = self.read::<Clock>().now + ticks;
        while self.read::<Clock>().now < end {
            self.step(&[]);
        }
    }

    /// Has Kai see an intent through, and returns his refusal, if any.
    fn carry_out(&mut self, intent: Intent) -> Option<Refusal> {
        let began = self.read::<Clock>().now;
        self.step(&[Command::Do(intent)]);
        for _ in 0..5000 {
            if self.read::<Kai>().is_idle() || *self.read::<Attention>() != Attention::World {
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
