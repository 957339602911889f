//! How the bot gets through scenes, and which answers it gives.

use super::Campaign;
use super::provisions::MEAL;
use crate::Stuck;
use zetev_content::{Beat, Content, Effect, Ending, Id, Role, Scene};
use zetev_rules::Command;
use zetev_rules::attention::Attention;
use zetev_rules::player::Needs;
use zetev_rules::story::Shown;

const MOST_BEATS: u32 = 2000;

impl Campaign<'_, '_> {
    /// Hears out any scene as its ending needs, and walks out of whatever else is open.
    pub(super) fn settle(&mut self) -> Result<(), Stuck> {
        let (content, ending) = (self.content.clone(), self.ending.unwrap_or(Ending::Together));
        self.hear_out(|scene| appeal(scene, ending, &content))?;
        if *self.bot.world.read::<Attention>() != Attention::World {
            self.bot.step(&[Command::Leave]);
        }
        if self.bot.world.read::<Needs>().food < MEAL {
            self.take(|role| matches!(role, Role::Food { hunger: MEAL.., .. }));
        }
        self.bot.wait_for_kai()
    }

    /// Of a question's answers, it gives the first of those that appeal most.
    pub(super) fn hear_out(&mut self, appeal: impl Fn(Id<Scene>) -> i32) -> Result<(), Stuck> {
        for _ in 0..MOST_BEATS {
            let Some(playing) = self.bot.world.read::<Attention>().scene().cloned() else { return Ok(()) };
            let milestone = match playing.shown {
                Shown::Flashback(clue) => Some(format!("memory-{}", self.content.clues.name(clue))),
                Shown::Credits(_) => Some("credits".into()),
                _ => None,
            };
            if let Some(milestone) = milestone {
                self.bot.rest(5);
                self.bot.note(&milestone);
            }
            let best = (0..playing.answers().len() as u8)
                .rev()
                .max_by_key(|index| appeal(playing.answers()[usize::from(*index)].1));
            let onward = if matches!(playing.shown, Shown::Flashback(_) | Shown::Credits(_)) {
                Command::Leave
            } else {
                Command::Advance
            };
            self.bot.step(&[best.map_or(onward, Command::Answer)]);
        }
        Err(Stuck("a scene never ended".into()))
    }
}

/// How much the scene behind an answer does for an ending.
fn appeal(scene: Id<Scene>, ending: Ending, content: &Content) -> i32 {
    let worth = |beat: &Beat| match beat {
        Beat::Credits(other) => {
            if *other == ending {
                10
            } else {
                -10
            }
        }
        Beat::Do(Effect::Ruthless(_)) => {
            if ending == Ending::DarkPath {
                1
            } else {
                -1
            }
        }
        Beat::Do(Effect::Move(_)) => 1,
        _ => 0,
    };
    content.sequel(scene).map(worth).sum()
}
