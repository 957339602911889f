//! What Kai has done, and why he would not.

use crate::collecting::Sport;
use crate::herd::{Animal, Herded};
use crate::tools::Smithed;
use crate::travel::Wayfaring;
use crate::workers::Call;
use kosa_core::space::{Position, Tile};
use serde::{Deserialize, Serialize};
use zetev_content::{Character, Coins, Fixture, Id, Item, Move, Spell};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerEvent {
    Stepped(Position),
    Swung,
    Slashed(Id<Move>),
    Rolled,
    /// The moments at which a weapon, a mount's hooves, a tool, and his power land.
    Struck {
        damage: f32,
        swing: Id<Move>,
        goal: Position,
        arrow: Option<Id<Spell>>,
    },
    Trampled(f32),
    /// With the blows that it counts for.
    Hewed(Position, f32),
    Hammered(Position, f32),
    Wielded(Id<Item>, Position),
    Stroked(Animal),
    Beckoned(Position),
    Tamed(Position),
    Greeted(Id<Character>),
    Ate(Id<Item>),
    /// Something went from one slot to another; the second, out of a chest that was found full.
    Moved,
    Looted,
    Levelled(u32),
    /// With the coins that it cost him.
    Revived(Coins),
    Used(Fixture),
    Opened(Position),
    /// He is at the door of what stands on a tile.
    Knocked(Tile),
    DuckedIn,
    Dressed,
    Smithed(Smithed),
    Herded(Herded),
    Visited(Position),
    /// An obstacle, to a brawler.
    Pointed(Position),
    Wayfared(Wayfaring),
    Sported(Sport),
    Camped,
    Recalling,
    Recalled,
    Called(Call),
    Woke,
    Napped,
    Refused(Refusal),
}

impl PlayerEvent {
    pub fn refusal(self) -> Option<Refusal> {
        if let PlayerEvent::Refused(refusal) = self { Some(refusal) } else { None }
    }
}

/// Why Kai will not do as he was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NoWay,
    NotTheField,
    NoTool,
    NoSeeds,
    StillGrowing {
        days: u8,
    },
    PackFull,
    OutOfBreath,
    NoFood,
    NotHungry,
    NothingToSell,
    NothingThere,
    NoMakings,
    GiftedToday,
    NotAGift,
    NoSpareHand,
    NoWayBack,
    NoCoins,
    NoRoom,
    EnemiesNear,
    TooManyWorkers,
    NoDeed,
    NoSite,
    OutOfRange,
    NobodySelected,
    NoMount,
    NotHere,
    NoFooting,
    OnlyByNight,
    TooShallow,
    NotYet,
    Exposed,
    Broken,
    NothingToMend,
    NoMana,
    NoApprentice,
    HasOne,
    NoFuel,
    LowLevel {
        level: u32,
    },
    NotFond,
    NoHammer,
    TooHeavy,
    /// There is no brawler to hand a vape to, or he holds one already.
    NoVaper,
    VaperBusy,
    NoEscort,
}
