//! The verbs for small talk and the journal.

use super::{Parsed, VERBS, Verb, Words};
use zetev_rules::story::Gesture;
use zetev_rules::{Command, Deal};

impl Words<'_> {
    pub(super) fn people(&mut self, verb: &str) -> Parsed<Verb> {
        let gesture = |gesture| Command::Deal(Deal::Chat(gesture));
        Ok(Verb::Send(match verb {
            "chat" => gesture(Gesture::Talk),
            "ask" => gesture(Gesture::Ask(self.id()?)),
            "gift" if self.rest.is_empty() => gesture(Gesture::Rummage),
            "gift" => gesture(Gesture::Give(self.id()?)),
            "lend" => gesture(Gesture::Lend),
            "trade" => gesture(Gesture::Trade),
            "track" => Command::Track(self.id()?),
            "remember" => Command::Recall(self.id()?),
            unknown => return Err(format!("`{unknown}` is not a verb; there are {VERBS}")),
        }))
    }
}
