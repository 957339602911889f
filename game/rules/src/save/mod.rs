//! The save format: JSON that holds all that decides the future, and names content by id.

mod spelling;
mod versions;

use crate::estate::FarmName;
use crate::land::Land;
use crate::state::{PlayerSection, QuestSection, Snapshot, WorldSection};
use crate::{Rulebook, World};
use kosa_core::assets::Fault;
use serde::{Deserialize, Serialize};
use versions::{MIGRATIONS, VERSION};
use zetev_content::{Coins, Content};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile<Player, World, Quests> {
    version: String,
    timestamp: String,
    /// In seconds.
    playtime: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mods: Vec<String>,
    player: Player,
    world: World,
    quests: Quests,
}

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    #[serde(alias = "Version", alias = "VERSION")]
    version: String,
    #[serde(default)]
    mods: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    /// A later version of the game wrote it.
    Newer,
    NeedsMod,
}

/// Why a save is refused.
#[derive(Clone, Debug)]
pub struct Unreadable {
    pub flaw: Flaw,
    pub fault: Fault,
}

impl From<Fault> for Unreadable {
    fn from(fault: Fault) -> Self {
        Self { flaw: Flaw::Damaged, fault }
    }
}

impl Snapshot {
    pub(crate) fn parse(file: &str, json: &str, content: &Content) -> Result<Self, Unreadable> {
        let Header { version, mods } = serde_json::from_str(json).map_err(|error| damaged(file, &error))?;
        let json = versions::upgrade(file, json, &version, MIGRATIONS)?;
        let parsed = content.with_names(|| spelling::parse(&json)).map_err(|unknown| {
            let name = unknown.split('`').nth(1).unwrap_or_default();
            let (flaw, cause) = match mods.iter().find(|needed| !content.mods.contains(needed)) {
                Some(needed) => {
                    (Flaw::NeedsMod, format!("the save needs the mod `{needed}`, without which {unknown}"))
                }
                None => (Flaw::Damaged, unknown.clone()),
            };
            Unreadable { flaw, fault: Fault::new(file, cause).at_text(&json, &format!("\"{name}\"")) }
        })?;
        let SaveFile { player, world, quests, .. }: SaveFile<PlayerSection, WorldSection, QuestSection> =
            parsed.map_err(|error| damaged(file, &error))?;
        let snapshot = Self { player, world, quests };
        snapshot.check().map_err(|broken| Fault::new(file, format!("the save is damaged: {broken}")))?;
        Ok(snapshot)
    }
}

fn damaged(file: &str, error: &serde_json::Error) -> Fault {
    Fault::new(file, format!("not a whole save: {error}")).on_line(error.line() as u32)
}

/// A copy of the state. It is quick to take, and can be written out on another thread.
pub struct Memento {
    snapshot: Snapshot,
    content: Content,
}

impl Memento {
    /// `timestamp` is the wall clock's, which the rules have no other use for.
    pub fn to_json(&self, timestamp: &str) -> String {
        let Snapshot { player, world, quests } = &self.snapshot;
        let (version, timestamp, playtime) = (VERSION.into(), timestamp.into(), world.clock.seconds_played());
        let file = SaveFile {
            version,
            timestamp,
            playtime,
            mods: self.content.mods.to_vec(),
            player,
            world,
            quests,
        };
        let json = self.content.with_names(|| serde_json::to_string(&file));
        json.ok().and_then(Result::ok).expect("state is plain data, and its ids are the content's")
    }
}

impl World {
    pub fn memento(&self) -> Memento {
        Memento { snapshot: Snapshot::of(&self.state), content: self.read::<Content>().clone() }
    }

    pub fn save(&self, timestamp: &str) -> String {
        self.memento().to_json(timestamp)
    }

    /// `file` is only for naming in a fault.
    pub fn load(file: &str, json: &str, rulebook: &Rulebook) -> Result<Self, Fault> {
        let snapshot = Snapshot::parse(file, json, &rulebook.content).map_err(|refused| refused.fault)?;
        let land = Land::new(snapshot.world.seed, rulebook);
        Ok(Self::of(snapshot, land, rulebook))
    }
}

/// What a list of saves shows of one.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub name: FarmName,
    pub day: u32,
    pub hour: f32,
    pub coins: Coins,
}

impl Summary {
    pub fn of(file: &str, json: &str, content: &Content) -> Result<Self, Unreadable> {
        let Snapshot { player, world, .. } = Snapshot::parse(file, json, content)?;
        Ok(Self { name: world.name, day: world.clock.day, hour: world.clock.hour(), coins: player.purse.0 })
    }
}
