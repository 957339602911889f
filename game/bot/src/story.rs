//! How the bot follows the story: like a stranger who reads nothing, it does whatever the arrow points at.

use crate::Stuck;
use crate::player::Bot;
use kosa_core::random::Dice;
use zetev_content::{Condition, Content, Deed, Id, Marker, Objective, Stack};
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::estate::Estate;
use zetev_rules::story::{Journal, Shown};
use zetev_rules::workers::Chores;
use zetev_rules::{Command, Deal, Seed};

/// No chapter takes this many separate things to be done.
const MOST_MOVES: u32 = 2000;
/// The bot's pause to read a line.
const READING_SECONDS: u32 = 1;

pub(crate) fn find_clues(bot: &mut Bot, count: usize) -> Result<(), Stuck> {
    let mut noted = None;
    for _ in 0..MOST_MOVES {
        let objective = bot.objective();
        let attention = bot.world.read::<Attention>().clone();
        if attention == Attention::World && bot.world.read::<Journal>().clues.len() >= count {
            bot.rest(2);
            bot.note("clue-found");
            return Ok(());
        }
        if attention == Attention::World && std::mem::replace(&mut noted, objective) != objective {
            let name = objective.map_or(String::new(), |id| {
                bot.world.read::<Content>().objectives.name(id).replace('_', "-")
            });
            bot.rest(2);
            bot.note(&name);
        } else if attention != Attention::World {
            bot.deal_with(&attention, objective);
        } else if !bot.fight()? {
            bot.follow_arrow(objective)?;
        }
    }
    let name = bot.objective().map(|id| bot.world.read::<Content>().objectives.name(id).to_owned());
    Err(Stuck(format!("it could not get past the objective {name:?}")))
}

/// Finds the first clue, and goes on for as long as the arrow leads to a place.
pub(crate) fn finish_chapter(bot: &mut Bot) -> Result<(), Stuck> {
    // A loaded game may be far past it.
    if bot.world.read::<Journal>().clues.len() > 2 {
        return Ok(());
    }
    find_clues(bot, 1)?;
    for _ in 0..MOST_MOVES {
        bot.disengage()?;
        bot.rest(1);
        let objective = bot.objective();
        if !objective.is_some_and(|id| {
            matches!(
                bot.world.read::<Content>().objectives[id].marker(),
                Some(Marker::Place(_) | Marker::Character(_))
            )
        }) {
            break;
        }
        if !bot.fight()? {
            bot.follow_arrow(objective)?;
        }
    }
    Ok(())
}

impl Bot<'_> {
    fn objective(&self) -> Option<Id<Objective>> {
        self.world.read::<Journal>().errands.first().map(|errand| errand.objective)
    }

    fn follow_arrow(&mut self, objective: Option<Id<Objective>>) -> Result<(), Stuck> {
        let lead = self.world.with_guide(|guide| guide.lead(guide.content.objectives[objective?].marker()?));
        match lead.map(|lead| lead.intent) {
            Some(Some(intent)) => _ = self.try_to(intent)?,
            Some(None) => {
                let field = self.world.read::<Estate>().holding.plot;
                self.step(&[Command::Order(field, Chores::LABOUR)]);
            }
            None => self.rest(1),
        }
        // Quests take a step to notice.
        (0..2).for_each(|_| self.step(&[]));
        Ok(())
    }

    fn deal_with(&mut self, attention: &Attention, objective: Option<Id<Objective>>) {
        let content = self.world.read::<Content>().clone();
        let wanted = match objective.map(|id| &content.objectives[id].done_when) {
            Some(Condition::Did(deed, count)) => Some((*deed, *count)),
            _ => None,
        };
        let mut dice =
            Dice::new(self.world.read::<Seed>().0, "answer").with(self.world.read::<Clock>().now.0);
        let deal = match (attention, wanted) {
            (Attention::Scene(playing), _) => {
                self.rest(READING_SECONDS);
                if let Shown::Memory(_) = playing.shown {
                    self.note("memory");
                }
                let answers = playing.answers().len() as u32;
                return self.step(&[if answers == 0 {
                    Command::Advance
                } else {
                    Command::Answer(dice.below(answers) as u8)
                }]);
            }
            (Attention::Shop(_), Some((Deed::Buy(item), quantity))) => {
                Some(Deal::Buy(Stack::of(item, quantity)))
            }
            (Attention::Station(..), Some((Deed::Begin(item), times))) => content
                .recipes
                .iter()
                .find(|(_, recipe)| recipe.output.item == item)
                .map(|(id, _)| Deal::Make(id, times)),
            (Attention::Chest(_), _) => Some(Deal::TakeAll),
            _ => None,
        };
        deal.into_iter().for_each(|deal| self.step(&[Command::Deal(deal)]));
        if self.world.read::<Attention>().scene().is_none() {
            self.step(&[Command::Leave]);
            self.rest(1);
        }
    }
}
