//! What Kai is taken up with. Unless it is the world, the world's time stands still.

use crate::Command;
use crate::command::Inbox;
use crate::land::Land;
use crate::player::{Doing, Kai, PlayerEvent};
use crate::storage::Chests;
use crate::story::Playing;
use kosa_core::events::Events;
use kosa_core::space::Position;
use serde::{Deserialize, Serialize};
use zetev_content::{Fixture, Id, Shop};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Attention {
    #[default]
    World,
    Scene(Playing),
    Pack,
    /// The estate book.
    Book,
    Chest(Position),
    Station(Fixture, Position),
    Shop(Id<Shop>),
    Sight(Position),
}

impl Attention {
    pub fn scene(&self) -> Option<&Playing> {
        if let Attention::Scene(playing) = self { Some(playing) } else { None }
    }
}

pub(crate) fn attend(
    inbox: &Inbox,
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
        let PlayerEvent::Used(fixture) = *event else { continue };
        let at = land.maps.fixture(fixture, kai.position).at;
        match fixture {
            Fixture::Chest => *attention = Attention::Chest(at),
            Fixture::Campfire | Fixture::Workbench => *attention = Attention::Station(fixture, at),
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
            (Command::Leave, Attention::Scene(_)) => {}
            (Command::Leave, _) => *attention = Attention::World,
            _ => {}
        }
    }
}
