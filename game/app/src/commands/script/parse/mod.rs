//! Reads a script. All of it is checked before any of it runs.

mod homestead;
mod people;
mod words;

use super::verb::{Destination, Span, Verb};
use kosa_core::assets::{Fault, Faults, parse_ron};
use words::{Parsed, Words};
use zetev_content::{Chore, Effect, Fixture, Id, Marker, Plane};
use zetev_rules::clock::Weather;
use zetev_rules::estate::{Blueprint, Plan};
use zetev_rules::pack::{HOTBAR_SLOTS, SLOTS};
use zetev_rules::workers::{Arm, Call, Chores, Drill, SQUADS};
use zetev_rules::{Cheat, Command, Deal, Intent, Rulebook};

const VERBS: &str = "wait, save, shot, hash, look, inventory, move, use, eat, select, order, gather, tame, strike, \
                     roll, block, talk, next, answer, leave, pack, stash, take, buy, sell, craft, press, point, click, \
                     drag, sow, build, demolish, land, sharpen, seeds, call, open, camp, recall, ride, alight, dive, \
                     visit, pay, journey, descend, pin, net, cast, reel, give, teleport, time, day, weather, raise, grow, estate, \
                     horde, cause, enter, greet, consume, commission, unqueue, note, ship, offer, withhold, repair, upgrade, \
    train, enchant, disenchant, adopt, tend, treat, butcher, whistle, accept, decline, delve, shut, \
    fight, drill, chat, ask, gift, lend, trade, track, remember, type";

/// Each verb with its line.
pub(super) fn parse(file: &str, text: &str, rulebook: &Rulebook) -> Result<Vec<(u32, Verb)>, Faults> {
    let mut faults = Faults::default();
    let lines = (1..).zip(text.lines().map(without_comment)).filter(|(_, line)| !line.is_empty());
    let read = |(number, line)| {
        let verb = Words { rest: line, rulebook }.whole_verb();
        faults.check(
            verb.map(|verb| (number, verb)).map_err(|message| Fault::new(file, message).on_line(number)),
        )
    };
    let verbs = lines.filter_map(read).collect();
    faults.or_value(Some(verbs))
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let starts_comment = |letter| {
        is_quoted ^= letter == '"';
        letter == '#' && !is_quoted
    };
    line.split(starts_comment).next().unwrap_or_default().trim()
}

impl Words<'_> {
    fn whole_verb(mut self) -> Parsed<Verb> {
        let verb = self.verb()?;
        if self.rest.is_empty() { Ok(verb) } else { Err(format!("`{}` is one thing too many", self.rest)) }
    }

    fn verb(&mut self) -> Parsed<Verb> {
        let cheat = |cheat| Verb::Send(Command::Cheat(cheat));
        let plan = |plan| Verb::Send(Command::Plan(plan));
        let deal = |deal| Verb::Send(Command::Deal(deal));
        Ok(match self.word("a verb", |word| Some(word.to_owned()))?.as_str() {
            "wait" => Verb::Wait(self.span()?),
            "save" => Verb::Save(self.file()?),
            "shot" => Verb::Shot(self.file()?),
            "hash" => Verb::Hash,
            "look" => Verb::Look,
            "inventory" => Verb::Inventory,
            "move" => Verb::Do(Intent::Go(self.tile()?.centre())),
            "use" if self.is_at_number() => Verb::Do(Intent::Tend(self.tile()?)),
            "use" => Verb::Do(Intent::Use(self.fixture()?)),
            "eat" => Verb::Do(Intent::Eat),
            "select" => Verb::Send(Command::Select(self.number("a slot", 1, HOTBAR_SLOTS as u8)? - 1)),
            "order" => self.order()?,
            "sow" => self.id().and_then(|crop| Ok(Verb::Send(Command::Sow(self.area()?, crop))))?,
            "build" => plan(Plan::Build(self.id()?, self.area()?)),
            "demolish" => plan(Plan::Demolish(self.area()?)),
            "shift" => plan(Plan::Move(self.tile()?, self.tile()?)),
            "sharpen" => plan(Plan::Sharpen),
            "land" => plan(Plan::BuyLand),
            "seeds" => plan(Plan::BuySeeds(self.id()?, self.quantity()?)),
            "call" => Verb::Send(Command::Call(self.call()?)),
            "open" => Verb::Do(Intent::Open(self.tile()?.centre())),
            "nap" => Verb::Do(Intent::Nap),
            "camp" => Verb::Do(Intent::Camp),
            "recall" => Verb::Do(Intent::Recall),
            "ride" => Verb::Send(Command::Mount(Some(self.id()?))),
            "alight" => Verb::Send(Command::Mount(None)),
            "dive" => Verb::Send(Command::Dive),
            "visit" => Verb::Visit(self.is_at_number().then(|| self.tile()).transpose()?),
            "net" => Verb::Net,
            "cast" => Verb::Cast(self.tile()?),
            "reel" => Verb::Reel,
            "fight" => Verb::Fight(self.span()?),
            "drill" => Verb::Send(Command::Call(Call::Drill(self.drill()?))),
            "pay" => deal(Deal::Pay),
            "journey" => Verb::Journey(self.id()?),
            "descend" => deal(Deal::Descend(self.number("a level", 1, u16::MAX)?)),
            "pin" => Verb::Send(Command::Pin(self.tile()?.xy())),
            "grow" => cheat(Cheat::Grow),
            "estate" => cheat(Cheat::Found(Blueprint {
                side: self.number("a side", 16, 320)?,
                workers: self.number("a count", 0, 50_000)?,
            })),
            "horde" => cheat(Cheat::Horde(self.number("a count", 1, 50_000)?)),
            "gather" => Verb::Follow(Marker::Gather(self.id()?)),
            "tame" => Verb::Follow(Marker::Stray),
            "strike" => Verb::Follow(Marker::Enemy),
            "roll" => Verb::Send(Command::Roll),
            "block" => Verb::Press("shift-left".parse()?, self.span()?),
            "talk" => Verb::Do(Intent::Talk(self.id()?)),
            "next" => Verb::Send(Command::Advance),
            "answer" => Verb::Send(Command::Answer(self.number("an answer", 1, 9)? - 1)),
            "leave" => Verb::Send(Command::Leave),
            "pack" => Verb::Send(Command::OpenPack),
            "stash" => deal(Deal::Stash(self.number("a slot", 1, SLOTS as u8)? - 1)),
            "take" if self.rest.is_empty() => deal(Deal::TakeAll),
            "take" => deal(Deal::Take(self.number("a slot", 1, SLOTS as u8)? - 1)),
            "buy" => deal(Deal::Buy(self.stack()?)),
            "sell" => deal(Deal::Sell(self.stack()?)),
            "craft" => deal(Deal::Make(self.id()?, self.quantity()?)),
            "day" => cheat(Cheat::SetDay(self.number("a day", 1, 1_000_000)?)),
            "weather" => cheat(Cheat::SetWeather(self.weather()?)),
            "cause" => cheat(Cheat::Cause(self.effect()?)),
            "press" => self.press()?,
            "type" => Verb::Type(std::mem::take(&mut self.rest).trim_matches('"').into()),
            "point" => Verb::Point(self.pixel()?),
            "click" => self.pixel().map(|pixel| Verb::Drag(pixel, pixel))?,
            "drag" => Verb::Drag(self.pixel()?, self.pixel()?),
            "give" => cheat(Cheat::Give(self.stack()?)),
            "teleport" => Verb::Teleport(self.destination()?),
            "time" => cheat(Cheat::SetHour(self.word("a time such as 18:30", hour)?)),
            "raise" => cheat(Cheat::RaiseWorker(self.tile()?.centre())),
            other => return self.homestead(other),
        })
    }

    fn destination(&mut self) -> Parsed<Destination> {
        if self.is_at_number() {
            return Ok(Destination::Tile(self.tile()?));
        }
        let content = &self.rulebook.content;
        if self.rest.to_lowercase().starts_with("wild ") {
            self.word("`wild`", |_| Some(()))?;
            return Ok(Destination::Biome(self.id()?));
        }
        if self.rest.contains(char::is_whitespace) {
            let plane: Id<Plane> = self.id()?;
            return Ok(Destination::Level(plane, self.number("a level", 1, content.planes[plane].levels())?));
        }
        Ok(Destination::Place(self.id()?))
    }

    fn fixture(&mut self) -> Parsed<Fixture> {
        let names = Fixture::ALL.map(Fixture::name).join(", ");
        self.word(&format!("a tile or one of {names}"), |word| {
            Fixture::ALL.into_iter().find(|fixture| fixture.name() == word)
        })
    }

    fn weather(&mut self) -> Parsed<Weather> {
        let skies = [("sun", Weather::Sun), ("rain", Weather::Rain), ("fog", Weather::Fog)];
        self.word("sun, rain or fog", |word| {
            skies.into_iter().find(|(name, _)| *name == word).map(|(_, weather)| weather)
        })
    }

    /// The rest of the line, as it would be written in a data file.
    fn effect(&mut self) -> Parsed<Effect> {
        let text = std::mem::take(&mut self.rest);
        self.rulebook.content.with_names(|| parse_ron("", text))?.map_err(|fault| fault.message)
    }

    fn order(&mut self) -> Parsed<Verb> {
        let chores =
            self.word("`all`, `clear` or a chore such as dig, haul or guard", |word| match word {
                "all" => Some(Chores::LABOUR),
                "clear" => Some(Chores::NONE),
                _ => Chore::ALL
                    .into_iter()
                    .find(|chore| chore.name() == word && !matches!(chore, Chore::Mend | Chore::Tend))
                    .map(Chores::only),
            })?;
        Ok(Verb::Send(Command::Order(self.area()?, chores)))
    }

    fn call(&mut self) -> Parsed<Call> {
        const CALLS: &str = "one of select, squad, enlist, follow, hold, blades, bows, dismiss and lease";
        Ok(match self.word(CALLS, |word| Some(word.to_owned()))?.as_str() {
            "select" => Call::Within(self.area()?),
            "squad" => Call::Squad(self.number("a squad", 1, SQUADS)? - 1),
            "enlist" => Call::Enlist(self.number("a squad", 1, SQUADS)? - 1),
            "follow" => Call::Follow,
            "hold" => Call::Hold(self.tile()?.centre()),
            "blades" => Call::Arm(Arm::Blade),
            "bows" => Call::Arm(Arm::Bow),
            "dismiss" => Call::Dismiss,
            "lease" => Call::Lease(self.id()?),
            other => return Err(format!("`{other}` is not {CALLS}")),
        })
    }

    fn drill(&mut self) -> Parsed<Drill> {
        self.word("one of levy, blades, bows, post, halt, regroup and dismiss", |word| match word {
            "levy" => Some(Drill::Levy),
            "blades" => Some(Drill::Arm(Arm::Blade)),
            "bows" => Some(Drill::Arm(Arm::Bow)),
            "post" => Some(Drill::Post),
            "halt" => Some(Drill::Halt),
            "regroup" => Some(Drill::Regroup),
            "dismiss" => Some(Drill::Dismiss),
            _ => None,
        })
    }

    fn press(&mut self) -> Parsed<Verb> {
        let button =
            self.word("a button such as w, escape, mouse-left or pad-south", |word| word.parse().ok())?;
        Ok(Verb::Press(button, if self.rest.is_empty() { Span::Ticks(1) } else { self.span()? }))
    }
}

fn hour(word: &str) -> Option<f32> {
    let (hours, minutes) = word.split_once(':').unwrap_or((word, "0"));
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (hours < 24 && minutes < 60).then(|| f32::from(hours) + f32::from(minutes) / 60.0)
}
