//! The only way into the simulation.

use crate::Cheat;
use crate::crafting::Quota;
use crate::estate::{FarmName, Plan};
use crate::herd::{Animal, Care};
use crate::story::Gesture;
use crate::terms::Terms;
use crate::tools::Smithwork;
use crate::workers::{Call, Chores};
use glam::{IVec2, Vec2};
use kosa_core::space::{Area, Position, Tile};
use serde::{Deserialize, Serialize};
use zetev_content::{
    Character, Clue, Crop, Fixture, Id, Item, Place, Plane, Quest, Recipe, Stack, Transport,
};

/// All that can be asked of the simulation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Holds until the next one. A length of 1 is a run.
    Steer(Vec2),
    /// Holds until the next one.
    Block(bool),
    /// Strikes, and holds the line until the next one.
    Reel(bool),
    Roll,
    /// Gets on this one. `None` gets off, or else on the likeliest.
    Mount(Option<Id<Transport>>),
    /// Takes a submarine down, or up.
    Dive,
    /// Puts a marker on this tile of the map, or takes it up.
    Pin(IVec2),
    Do(Intent),
    /// Takes up a slot of the hotbar.
    Select(u8),
    /// Has the workers keep doing these chores here; none clears the orders.
    Order(Area, Chores),
    /// Has them sow this crop here from now on.
    Sow(Area, Id<Crop>),
    Call(Call),
    Plan(Plan),
    /// Where the command view looks, so that the workers there are stepped finely; `None` is back at Kai.
    Oversee(Option<Position>),
    OpenPack,
    OpenBook,
    Deal(Deal),
    /// Goes on to a scene's next line.
    Advance,
    Answer(u8),
    /// Closes the pack, a chest, a shop or a station, or skips a scene as far as its next question.
    Leave,
    /// Puts a quest's objective on screen.
    Track(Id<Quest>),
    /// Plays the memory of a clue that has been found.
    Recall(Id<Clue>),
    Name(FarmName),
    Set(Terms),
    Cheat(Cheat),
}

/// What Kai does as soon as his hands are free, walking there first if he must.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    Go(Position),
    /// Does what the tile needs next, with the right tool.
    Tend(Tile),
    /// The nearest of its kind.
    Use(Fixture),
    /// The chest that stands exactly here.
    Open(Position),
    /// Sleeps in the bedroll, where he stands.
    Camp,
    /// The same, but only until dusk.
    Nap,
    /// Goes home at once on the day of a Blood Harvest, and afterwards back to where he was.
    Recall,
    Eat,
    Talk(Id<Character>),
    /// One blow at the prop that stands exactly here.
    Gather(Position),
    /// Tames all that are in range, once the stray that stands exactly here is.
    Tame(Position),
    Strike(Position),
    /// The sight that is exactly here.
    Visit(Position),
    /// The bug whose haunt is exactly here.
    Net(Position),
    Cast(Position),
    /// The building whose door is on this tile, and the tent.
    Enter(Tile),
    DuckIn,
    /// With where it is seen.
    Greet(Animal, Position),
}

/// What can be done with things, while the right screen is open. Numbers are slots.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deal {
    Swap(u8, u8),
    Sort,
    Consume(u8),
    /// Throws away what is in a slot.
    Discard(u8),
    Stash(u8),
    /// Stashes all of which the chest already holds some.
    StashAlike,
    Take(u8),
    TakeAll,
    Buy(Stack),
    /// As many of them as Kai has.
    Sell(Stack),
    /// As many times as there are the makings for, in the pack and the chests.
    Make(Id<Recipe>, u32),
    /// Takes back what waits in the station's queue.
    Unqueue,
    /// Has the workers make it at this station, or no longer.
    Commission(Id<Recipe>, Option<Quota>),
    /// Puts a recipe on the HUD, or takes it off.
    Pin(Id<Recipe>),
    /// Puts so many on the cart, from the pack and the chests.
    Ship(Stack),
    /// Whether haulers take an item to the cart, as they do produce.
    Offer(Id<Item>, bool),
    Smith(Smithwork),
    Care(Care),
    Chat(Gesture),
    /// At the kennel.
    Whistle(Id<Character>),
    /// Takes on a town's contract, or drops it.
    Contract(Id<Place>, bool),
    /// Whether idle workers dig in a realm.
    Delve(Id<Plane>, bool),
    /// At a sight: pays its price, goes to the stop that is exactly here, or down to this level.
    Pay,
    Journey(Position),
    Descend(u16),
}

impl Deal {
    /// The others can be made from anywhere.
    pub fn needs_a_screen(self) -> bool {
        !matches!(self, Deal::Pin(_) | Deal::Ship(_) | Deal::Offer(..) | Deal::Contract(..) | Deal::Delve(..))
    }
}

/// The commands of this step.
#[derive(Debug, Default)]
pub(crate) struct Inbox(pub(crate) Vec<Command>);

impl Inbox {
    pub(crate) fn deals(&self) -> impl Iterator<Item = Deal> {
        self.0.iter().filter_map(|command| if let Command::Deal(deal) = command { Some(*deal) } else { None })
    }
}
