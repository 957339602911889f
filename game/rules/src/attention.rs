//! What Kai is taken up with. Unless it is the world, the world's time stands still.

use crate::command::Inbox;
use crate::estate::Estate;
use crate::land::Land;
use crate::player::{Doing, Kai, PlayerEvent};
use crate::storage::Chests;
use crate::story::{Chat, Playing};
use crate::travel::Crossing;
use crate::{Broken, Command, ensure};
use kosa_core::events::Events;
use kosa_core::space::{Position, Tile};
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Fixture, Id, Purpose, Shop, Structure};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Attention {
    #[default]
    World,
    Scene(Playing),
    Chat(Chat),
    Pack,
    /// The estate book.
    Book,
    Chest(Position),
    Station(Id<Structure>, Position),
    /// Any other, by the tile of its door.
    Building(Tile),
    Smithy,
    /// At a table of this kind, on the estate or in town.
    Enchanting(Id<Structure>),
    Shop(Id<Shop>),
    Sight(Position),
    Crossing(Crossing),
}

impl Attention {
    /// The row of the building that Kai is at.
    pub fn building(&self, estate: &Estate) -> Option<usize> {
        if let Attention::Building(door) = self { estate.on(*door) } else { None }
    }
    /// Whether Kai is on his way through a door or the like. It ends by itself.
    pub fn is_crossing(&self) -> bool {
        matches!(self, Attention::Crossing(_))
    }
    pub(crate) fn check(&self) -> Result<(), Broken> {
        let is_astray = matches!(self, Attention::Crossing(crossing) if !crossing.to.is_valid());
        ensure(!is_astray, "Kai is on his way to an impossible place")
    }
    pub fn scene(&self) -> Option<&Playing> {
        if let Attention::Scene(playing) = self { Some(playing) } else { None }
    }
}

pub(crate) fn attend(
    inbox: &Inbox,
    content: &Content,
    estate: &Estate,
    land: &Land,
    kai: &Kai,
    chests: &Chests,
    events: &Events<PlayerEvent>,
    attention: &mut Attention,
) {
    for event in events.this_step() {
        if let PlayerEvent::Opened(at) = *event
            && chests.on(at.tile()).is_some()
        {
            *attention = Attention::Chest(at);
        }
        if let PlayerEvent::Knocked(tile) = *event
            && let Some(row) = estate.on(tile)
        {
            let door = estate.door(row, content);
            match estate.purpose(row, content) {
                Purpose::Station { .. } => {
                    *attention = Attention::Station(estate.structures.kind[row], door.centre())
                }
                Purpose::EnchantingTable => *attention = Attention::Enchanting(estate.structures.kind[row]),
                Purpose::Home { .. } => {}
                purpose if purpose.has_door() => *attention = Attention::Building(door),
                _ => {}
            }
        }
        let PlayerEvent::Used(fixture) = *event else { continue };
        let at = land.maps.fixture(fixture, kai.position).at;
        match fixture {
            Fixture::Chest => *attention = Attention::Chest(at),
            Fixture::Campfire => *attention = Attention::Station(content.estate.campfire, at),
            Fixture::Workbench => *attention = Attention::Station(content.estate.workbench, at),
            Fixture::Tent | Fixture::Cart => {}
        }
    }
    for command in &inbox.0 {
        match (command, &*attention) {
            (Command::OpenPack, Attention::World)
                if !matches!(kai.doing, Doing::Sleeping | Doing::Fallen) =>
            {
                *attention = Attention::Pack
            }
            (Command::OpenBook, Attention::World) => *attention = Attention::Book,
            (Command::Leave, Attention::Scene(_) | Attention::Crossing(_)) => {}
            (Command::Leave, _) => *attention = Attention::World,
            _ => {}
        }
    }
}
