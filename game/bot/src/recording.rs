//! A starting state, and each step after it with the hash that it led to.

use crate::Witness;
use kosa_core::assets::Fault;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::Content;
use zetev_rules::clock::Clock;
use zetev_rules::{Command, Memento, Rulebook, World};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    version: u32,
    /// A save.
    start: serde_json::Value,
    steps: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    commands: Vec<Command>,
    /// A crash's recording has neither, since they cost too much to take in play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tick: Option<Tick>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hash: Option<String>,
}

impl Recording {
    pub fn starting_from(world: &World) -> Self {
        Self::unchecked(&world.memento(), [])
    }

    pub(crate) fn unchecked<'a>(start: &Memento, steps: impl IntoIterator<Item = &'a [Command]>) -> Self {
        let start = serde_json::from_str(&start.to_json("")).expect("a save is JSON");
        let steps =
            steps.into_iter().map(|commands| Step { commands: commands.to_vec(), tick: None, hash: None });
        Self { version: VERSION, start, steps: steps.collect() }
    }

    pub fn to_json(&self, content: &Content) -> String {
        let json = content.with_names(|| serde_json::to_string(self));
        json.ok().and_then(Result::ok).expect("commands are plain data, and their ids are the content's")
    }

    /// Plays a recording, and returns the world that it ends in. `file` is only for naming in a fault.
    pub fn replay(file: &str, json: &str, rulebook: &Rulebook) -> Result<World, Fault> {
        let parsed = rulebook
            .content
            .with_names(|| serde_json::from_str(json))
            .map_err(|unknown| Fault::new(file, unknown))?;
        let Self { version, start, steps } =
            parsed.map_err(|error| Fault::new(file, format!("not a whole recording: {error}")))?;
        if version != VERSION {
            return Err(Fault::new(
                file,
                format!("the recording has version {version}, and this game reads {VERSION}"),
            ));
        }
        let mut world =
            World::load(file, &start.to_string(), rulebook).map_err(|fault| Fault { line: None, ..fault })?;
        for Step { commands, tick, hash } in steps {
            world.step(&commands);
            let Some((tick, hash)) = tick.zip(hash) else { continue };
            let (now, found) = (world.read::<Clock>().now, world.hash().to_string());
            if (now, &found) != (tick, &hash) {
                let message = format!(
                    "the state differs at tick {}: its hash is {found}, and {hash} was recorded for tick {}",
                    now.0, tick.0
                );
                return Err(Fault::new(file, message));
            }
        }
        Ok(world)
    }
}

impl Witness for Recording {
    fn stepped(&mut self, commands: &[Command], world: &World) {
        self.steps.push(Step {
            commands: commands.to_vec(),
            tick: Some(world.read::<Clock>().now),
            hash: Some(world.hash().to_string()),
        });
    }
}
