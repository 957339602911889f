//! The save format: JSON that holds all that decides the future, and names content by id.

use crate::land::Land;
use crate::state::{PlayerSection, QuestSection, Snapshot, WorldSection};
use crate::{Rulebook, World};
use kosa_core::assets::Fault;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content};

const VERSION: &str = "1.0";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    version: String,
    timestamp: String,
    /// In seconds.
    playtime: u64,
    player: PlayerSection,
    world: WorldSection,
    quests: QuestSection,
}

impl Snapshot {
    pub(crate) fn parse(file: &str, json: &str, content: &Content) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: serde_json::Value,
        }
        let Header { version } = parse(file, json, content)?;
        if version != VERSION {
            return Err(Fault::new(
                file,
                format!("the save has version {version}, and this game reads {VERSION}"),
            ));
        }
        let SaveFile { player, world, quests, .. } = parse(file, json, content)?;
        let snapshot = Self { player, world, quests };
        snapshot.check().map_err(|broken| Fault::new(file, format!("the save is damaged: {broken}")))?;
        Ok(snapshot)
    }
}

impl World {
    /// `timestamp` is the wall clock's, which the rules have no other use for.
    pub fn save(&self, timestamp: &str) -> String {
        let Snapshot { player, world, quests } = Snapshot::of(&self.state);
        let (version, timestamp, playtime) = (VERSION.into(), timestamp.into(), world.clock.seconds_played());
        let file = SaveFile { version, timestamp, playtime, player, world, quests };
        let json = self.read::<Content>().with_names(|| serde_json::to_string(&file));
        json.ok().and_then(Result::ok).expect("state is plain data, and its ids are the content's")
    }

    /// `file` is only for naming in a fault.
    pub fn load(file: &str, json: &str, rulebook: &Rulebook) -> Result<Self, Fault> {
        let snapshot = Snapshot::parse(file, json, &rulebook.content)?;
        let land = Land::new(snapshot.world.seed, rulebook);
        Ok(Self::of(snapshot, land, rulebook))
    }
}

/// What a list of saves shows of one.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub day: u32,
    pub hour: f32,
    pub coins: Coins,
}

impl Summary {
    pub fn of(file: &str, json: &str, content: &Content) -> Result<Self, Fault> {
        let Snapshot { player, world, .. } = Snapshot::parse(file, json, content)?;
        Ok(Self { day: world.clock.day, hour: world.clock.hour(), coins: player.purse.0 })
    }
}

fn parse<T: DeserializeOwned>(file: &str, json: &str, content: &Content) -> Result<T, Fault> {
    let parsed =
        content.with_names(|| serde_json::from_str(json)).map_err(|unknown| Fault::new(file, unknown))?;
    parsed
        .map_err(|error| Fault::new(file, format!("not a whole save: {error}")).on_line(error.line() as u32))
}
