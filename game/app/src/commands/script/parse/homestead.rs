//! The verbs for stations, tools, animals and trade.

use super::{Parsed, Verb, Words};
use zetev_content::Charm;
use zetev_rules::crafting::Quota;
use zetev_rules::herd::Care;
use zetev_rules::pack::SLOTS;
use zetev_rules::tools::Smithwork;
use zetev_rules::{Command, Deal, Intent};

impl Words<'_> {
    pub(super) fn homestead(&mut self, verb: &str) -> Parsed<Verb> {
        let deal = match verb {
            "enter" if self.is_at_number() => return Ok(Verb::Do(Intent::Enter(self.tile()?))),
            "enter" => {
                return self
                    .word("a tile or `tent`", |word| (word == "tent").then_some(Verb::Do(Intent::DuckIn)));
            }
            "greet" => return Ok(Verb::Greet),
            "consume" => Deal::Consume(self.number("a slot", 1, SLOTS as u8)? - 1),
            "discard" => Deal::Discard(self.number("a slot", 1, SLOTS as u8)? - 1),
            "commission" => Deal::Commission(self.id()?, self.quota()?),
            "unqueue" => Deal::Unqueue,
            "note" => Deal::Pin(self.id()?),
            "ship" => Deal::Ship(self.stack()?),
            "offer" | "withhold" => Deal::Offer(self.id()?, verb == "offer"),
            "repair" => Deal::Smith(Smithwork::Repair(self.id()?)),
            "upgrade" => Deal::Smith(Smithwork::Upgrade(self.id()?)),
            "train" => Deal::Smith(Smithwork::Train),
            "enchant" => Deal::Smith(Smithwork::Enchant(self.id()?, self.charm()?)),
            "disenchant" => Deal::Smith(Smithwork::Disenchant(self.id()?, self.charm()?)),
            "adopt" => Deal::Care(Care::Buy(self.id()?)),
            "tend" => Deal::Care(Care::Tend),
            "treat" => Deal::Care(Care::Give(self.serial()?, self.id()?)),
            "butcher" => Deal::Care(Care::Butcher(self.serial()?)),
            "whistle" => Deal::Whistle(self.id()?),
            "accept" | "decline" => Deal::Contract(self.id()?, verb == "accept"),
            "delve" | "shut" => Deal::Delve(self.id()?, verb == "delve"),
            other => return self.people(other),
        };
        Ok(Verb::Send(Command::Deal(deal)))
    }

    fn quota(&mut self) -> Parsed<Option<Quota>> {
        const QUOTAS: &str = "a quantity, `keep` and a quantity, `forever` or `stop`";
        if self.is_at_number() {
            return Ok(Some(Quota::Times(self.quantity()?)));
        }
        match self.word(QUOTAS, |word| Some(word.to_owned()))?.as_str() {
            "keep" => Ok(Some(Quota::Keep(self.quantity()?))),
            "forever" => Ok(Some(Quota::Forever)),
            "stop" => Ok(None),
            other => Err(format!("`{other}` is not {QUOTAS}")),
        }
    }

    fn charm(&mut self) -> Parsed<Charm> {
        let names = Charm::ALL.map(Charm::name).join(", ");
        self.word(&format!("one of {names}"), |word| {
            Charm::ALL.into_iter().find(|charm| charm.name() == word)
        })
    }

    fn serial(&mut self) -> Parsed<u32> {
        self.number("an animal's number", 0, u32::MAX)
    }
}
