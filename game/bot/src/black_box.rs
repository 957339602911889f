//! The last minutes of play, from which a game can be rebuilt when its own state cannot be trusted.

use crate::Recording;
use kosa_core::assets::Fault;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_rules::{Command, Memento, Rulebook, World};

const REEL_STEPS: usize = 120 * TICKS_PER_SECOND as usize;

pub struct BlackBox {
    earlier: Option<Reel>,
    reel: Reel,
    is_mid_step: bool,
}

struct Reel {
    start: Memento,
    commands: Vec<Command>,
    /// How many of them each step had.
    counts: Vec<usize>,
}

impl Reel {
    fn from(world: &World) -> Self {
        Self { start: world.memento(), commands: Vec::new(), counts: Vec::with_capacity(REEL_STEPS) }
    }

    fn steps(&self) -> impl Iterator<Item = &[Command]> {
        self.counts.iter().scan(&self.commands[..], |rest, count| rest.split_off(..*count))
    }
}

impl BlackBox {
    pub fn new(world: &World) -> Self {
        Self { earlier: None, reel: Reel::from(world), is_mid_step: false }
    }

    pub fn step(&mut self, world: &mut World, commands: &[Command]) {
        if self.reel.counts.len() >= REEL_STEPS {
            self.earlier = Some(std::mem::replace(&mut self.reel, Reel::from(world)));
        }
        self.reel.commands.extend(commands);
        self.reel.counts.push(commands.len());
        self.is_mid_step = true;
        world.step(commands);
        self.is_mid_step = false;
    }

    /// With the step that never ended, if there is one.
    pub fn recording(&self) -> Recording {
        let first = self.earlier.as_ref().unwrap_or(&self.reel);
        Recording::unchecked(&first.start, self.earlier.iter().chain([&self.reel]).flat_map(Reel::steps))
    }

    /// The game after its last whole step.
    pub fn rebuild(&self, rulebook: &Rulebook) -> Result<World, Fault> {
        let mut world = World::load("the game in progress", &self.reel.start.to_json(""), rulebook)?;
        let whole = self.reel.counts.len() - usize::from(self.is_mid_step);
        self.reel.steps().take(whole).for_each(|commands| world.step(commands));
        Ok(world)
    }

    /// The game as it was up to two minutes ago.
    pub fn into_checkpoint(self) -> Memento {
        self.reel.start
    }
}
