//! The rules, played through commands on the shipped content.

mod animals;
mod arms;
mod audit;
mod bosses;
mod buildings;
mod collecting;
mod combat;
mod conservation;
mod crafting;
mod determinism;
mod endings;
mod estate;
mod farming;
mod foes;
mod gronk;
mod guidance;
mod kai;
mod moving;
mod people;
mod quests;
mod saves;
mod siege;
mod story;
mod swarm;
mod things;
mod tools;
mod trade;
mod travel;
mod workers;

use crate::attention::Attention;
use crate::clock::Clock;
use crate::estate::{Estate, Plan};
use crate::farming::Field;
use crate::market::Purse;
use crate::pack::Pack;
use crate::player::{Kai, PlayerEvent, Refusal};
use crate::storage::Chests;
use crate::workers::Chores;
use crate::*;
use glam::IVec2;
use kosa_core::assets::Assets;
use kosa_core::events::Events;
use kosa_core::space::{Area, Tile};
use std::path::Path;
use std::sync::LazyLock;
use zetev_content::{Chore, Coins, Effect, Fixture, Id, Kind, Stack, Structure};

fn assets() -> Assets {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), "").unwrap();
    assets
}

/// Under a sky that never changes, so that only the tests water the field, and with no horde to trample it.
static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| {
    let mut assets = assets();
    let edits = [
        ("data/balance.ron", "rain: 0.22, fog: 0.12", "rain: 0.0, fog: 0.0"),
        ("data/estate.ron", "first_night: 2", "first_night: 9999"),
    ];
    for (file, from, to) in edits {
        assets.insert(file, assets.text(file).unwrap().replace(from, to).into_bytes());
    }
    Rulebook::load(&assets).unwrap()
});

/// As shipped.
static BESIEGED: LazyLock<Rulebook> = LazyLock::new(|| Rulebook::load(&assets()).unwrap());

/// With so many deeds bought, and plenty to build with.
fn landed(deeds: usize) -> World {
    let mut world = new_game(1);
    world.cheat(Cheat::Cause(Effect::Pay(Coins(100_000))));
    world.step(&vec![Command::Plan(Plan::BuyLand); deeds]);
    ["wood", "stone", "hemp"].into_iter().for_each(|item| world.give(item, 999));
    world
}

/// With all the land, the top level, a chest and a fortune.
fn magnate() -> World {
    let mut world = landed(3);
    [Effect::Pay(Coins(900_000)), Effect::Experience(200_000)]
        .into_iter()
        .for_each(|effect| world.cheat(Cheat::Cause(effect)));
    world.cheat(Cheat::Teleport(great(8, 14).centre()));
    world.build("chest", spot(great(9, 12)));
    world
}

/// A tile of the 16×16 field.
fn great(x: i32, y: i32) -> Tile {
    RULEBOOK.maps.holding(Some(16)).prize().first.offset(IVec2::new(x, y))
}

fn spot(tile: Tile) -> Area {
    Area::spanning(tile, tile)
}

fn id<T: Kind>(name: &str) -> Id<T> {
    RULEBOOK.content.find(name).unwrap()
}

fn new_game(seed: u64) -> World {
    World::new_story(&RULEBOOK, Seed(seed))
}

fn plot(x: i32, y: i32) -> Tile {
    RULEBOOK.maps.plot.first.offset(IVec2::new(x, y))
}

fn whole_plot() -> Area {
    RULEBOOK.maps.plot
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

    /// Waits for Kai to come out on the far side, if he is on his way.
    fn cross(&mut self) {
        while self.read::<Attention>().is_crossing() {
            self.step(&[]);
        }
    }

    /// Has Kai see an intent through, and returns his refusal, if any.
    fn carry_out(&mut self, intent: Intent) -> Option<Refusal> {
        let began = self.read::<Clock>().now;
        self.step(&[Command::Do(intent)]);
        for _ in 0..5000 {
            self.cross();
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

    fn give(&mut self, item: &str, quantity: u32) {
        self.cheat(Cheat::Give(stack(item, quantity)));
    }

    fn build(&mut self, structure: &str, area: Area) {
        self.step(&[Command::Plan(Plan::Build(id(structure), area))]);
    }

    /// Builds it with what it takes, and returns the tile of its door.
    fn erect(&mut self, kind: Id<Structure>, corner: Tile) -> Tile {
        let content = &RULEBOOK.content;
        content.structures[kind].materials.iter().for_each(|stack| self.cheat(Cheat::Give(*stack)));
        self.step(&[Command::Plan(Plan::Build(kind, spot(corner)))]);
        let estate = self.read::<Estate>();
        let row = estate.on(corner).filter(|row| estate.structures.kind[*row] == kind);
        estate.door(row.unwrap_or_else(|| panic!("no {}", content.structures.name(kind))), content)
    }

    fn enter(&mut self, door: Tile) {
        self.leave();
        assert_eq!(self.carry_out(Intent::Enter(door)), None);
    }

    fn leave(&mut self) {
        self.step(&[Command::Leave]);
    }

    /// In the bedroll.
    fn pass_night(&mut self) {
        self.leave();
        assert_eq!(self.carry_out(Intent::Camp), None);
    }

    /// Puts it in the chest of a [`magnate`].
    fn store(&mut self, stack: Stack) {
        self.leave();
        self.cheat(Cheat::Give(stack));
        assert_eq!(self.carry_out(Intent::Open(great(9, 12).centre())), None);
        let slot = self.read::<Pack>().slot_of(stack.item).unwrap();
        assert_eq!(self.deal(Deal::Stash(slot as u8)), None);
        self.leave();
    }

    fn stored(&self, item: &str) -> u32 {
        self.read::<Chests>().count(id(item))
    }

    fn coins(&self) -> u32 {
        self.read::<Purse>().0.0
    }

    /// Eats it, or puts it on.
    fn consume(&mut self, item: &str) -> Option<Refusal> {
        self.step(&[Command::OpenPack]);
        let slot = self.read::<Pack>().slot_of(id(item)).unwrap();
        let refusal = self.deal(Deal::Consume(slot as u8));
        self.leave();
        self.step(&[]);
        refusal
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
