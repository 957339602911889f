//! The bot's hands. A goal is a straight-line program that calls them, and each call returns once Kai is done.

use kosa_core::events::Events;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::player::{Kai, PlayerEvent, Refusal};
use zetev_rules::{Command, Intent, World};

/// No one thing that Kai does takes this many steps.
const PATIENCE_STEPS: u32 = 600 * TICKS_PER_SECOND;

/// Why the bot gave up.
#[derive(Debug, thiserror::Error)]
#[error("the bot is stuck: {0}")]
pub struct Stuck(pub(crate) String);

/// Follows the bot's play.
pub trait Witness {
    fn stepped(&mut self, commands: &[Command], world: &World);
    /// A moment worth a picture. The name is fit for a file.
    fn reached(&mut self, _milestone: &str, _world: &World) {}
}

pub(crate) struct Bot<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) witness: &'a mut dyn Witness,
}

impl Bot<'_> {
    /// A step, and those of a crossing that it begins.
    pub(crate) fn step(&mut self, commands: &[Command]) {
        self.world.step(commands);
        self.witness.stepped(commands, self.world);
        if self.world.read::<Attention>().is_crossing() {
            self.step(&[]);
        }
    }

    pub(crate) fn rest(&mut self, seconds: u32) {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| self.step(&[]));
    }

    pub(crate) fn note(&mut self, milestone: &str) {
        self.witness.reached(milestone, self.world);
    }

    /// Until he is idle, or something has taken his attention.
    pub(crate) fn wait_for_kai(&mut self) -> Result<(), Stuck> {
        for _ in 0..PATIENCE_STEPS {
            if self.world.read::<Kai>().is_idle() || *self.world.read::<Attention>() != Attention::World {
                return Ok(());
            }
            self.step(&[]);
        }
        Err(Stuck("Kai never finished what he was doing".into()))
    }

    /// Walks out of whatever is open.
    pub(crate) fn disengage(&mut self) -> Result<(), Stuck> {
        for _ in 0..PATIENCE_STEPS {
            if *self.world.read::<Attention>() == Attention::World {
                return self.wait_for_kai();
            }
            self.step(&[Command::Answer(0), Command::Leave]);
        }
        Err(Stuck("a scene never ended".into()))
    }

    /// Has Kai see an intent through, resting first if he must. Returns his refusal, if he makes one.
    pub(crate) fn try_to(&mut self, intent: Intent) -> Result<Option<Refusal>, Stuck> {
        for _ in 0..3 {
            let began = self.world.read::<Clock>().now;
            self.step(&[Command::Do(intent)]);
            self.wait_for_kai()?;
            let refusal =
                self.world.read::<Events<PlayerEvent>>().after(began).find_map(|(_, event)| event.refusal());
            if refusal != Some(Refusal::OutOfBreath) {
                return Ok(refusal);
            }
            self.rest(8);
        }
        Ok(Some(Refusal::OutOfBreath))
    }

    pub(crate) fn must(&mut self, intent: Intent) -> Result<(), Stuck> {
        self.try_to(intent)?
            .map_or(Ok(()), |refusal| Err(Stuck(format!("{intent:?} was refused: {refusal:?}"))))
    }
}
