//! Reads a script. All of it is checked before any of it runs.

mod homestead;
mod people;

use glam::{IVec2, Vec2};
use kosa_core::assets::{Fault, Faults, parse_ron};
use kosa_core::space::{Area, Tile};
use kosa_core::time::TICKS_PER_SECOND;
use kosa_shell::Button;
use std::str::FromStr;
use zetev_content::{Biome, Chore, Effect, Fixture, Id, Kind, Marker, Place, Plane, Stack};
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
const FURTHEST_TILE: i32 = 1_000_000;
const ALL_AROUND_TILES: i32 = 512;
const LONGEST_WAIT: f64 = 1e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Span {
    Ticks(u64),
    Days(f64),
}

#[derive(Clone, Debug)]
pub(super) enum Verb {
    Wait(Span),
    Save(String),
    Shot(String),
    Hash,
    Look,
    Inventory,
    /// Returns once Kai has done it, or refused to.
    Do(Intent),
    /// Does what an arrow of this kind would point at.
    Follow(Marker),
    Send(Command),
    /// Uses the sight that is nearest to a tile, or to Kai.
    Visit(Option<Tile>),
    /// By the portal or the train that is open.
    Journey(Id<Place>),
    Teleport(Destination),
    /// Sweeps at the nearest bug.
    Net,
    /// Greets the nearest animal.
    Greet,
    Cast(Tile),
    /// Waits for a bite, strikes, and plays the fish to the end.
    Reel,
    /// The bot fights for at most so long.
    Fight(Span),
    Press(Button, Span),
    Type(String),
    Point(Vec2),
    Drag(Vec2, Vec2),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Destination {
    Tile(Tile),
    Place(Id<Place>),
    Biome(Id<Biome>),
    Level(Id<Plane>, u16),
}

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

struct Words<'a> {
    rest: &'a str,
    rulebook: &'a Rulebook,
}

type Parsed<T> = Result<T, String>;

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
            "sharpen" => plan(Plan::Sharpen),
            "land" => plan(Plan::BuyLand),
            "seeds" => plan(Plan::BuySeeds(self.id()?, self.quantity()?)),
            "call" => Verb::Send(Command::Call(self.call()?)),
            "open" => Verb::Do(Intent::Open(self.tile()?.centre())),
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

    /// Takes the next word, in any letter case, if `read` can make sense of it.
    fn word<T>(&mut self, wanted: &str, read: impl FnOnce(&str) -> Option<T>) -> Parsed<T> {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        let complaint = || {
            if word.is_empty() { format!("{wanted} is missing") } else { format!("`{word}` is not {wanted}") }
        };
        read(&word.to_lowercase()).filter(|_| !word.is_empty()).ok_or_else(complaint)
    }

    fn is_at_number(&self) -> bool {
        self.rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-')
    }

    fn number<T: FromStr + PartialOrd + Copy + std::fmt::Display>(
        &mut self,
        what: &str,
        low: T,
        high: T,
    ) -> Parsed<T> {
        self.word(&format!("{what} from {low} to {high}"), |word| {
            word.parse().ok().filter(|number| (low..=high).contains(number))
        })
    }

    /// The rest of the line, with or without quotes.
    fn file(&mut self) -> Parsed<String> {
        let name = std::mem::take(&mut self.rest).trim_matches('"');
        if name.is_empty() { Err("a file name is missing".into()) } else { Ok(name.into()) }
    }

    fn span(&mut self) -> Parsed<Span> {
        self.word("a time such as 600t, 30s or 2d", |word| {
            let (figure, unit) = word.split_at_checked(word.len().checked_sub(1)?)?;
            let figure = figure.parse::<f64>().ok().filter(|figure| (0.0..=LONGEST_WAIT).contains(figure))?;
            match unit {
                "t" if figure.fract() == 0.0 => Some(Span::Ticks(figure as u64)),
                "s" => Some(Span::Ticks((figure * f64::from(TICKS_PER_SECOND)).round() as u64)),
                "d" => Some(Span::Days(figure)),
                _ => None,
            }
        })
    }

    fn tile(&mut self) -> Parsed<Tile> {
        let [x, y] =
            ["a tile's x", "a tile's y"].map(|what| self.number(what, -FURTHEST_TILE, FURTHEST_TILE));
        Ok(Tile::new(self.rulebook.maps.plot.first.realm, IVec2::new(x?, y?)))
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

    fn pixel(&mut self) -> Parsed<Vec2> {
        Ok(Vec2::new(self.number("a pixel's x", 0.0, 16384.0)?, self.number("a pixel's y", 0.0, 16384.0)?))
    }

    fn fixture(&mut self) -> Parsed<Fixture> {
        let names = Fixture::ALL.map(Fixture::name).join(", ");
        self.word(&format!("a tile or one of {names}"), |word| {
            Fixture::ALL.into_iter().find(|fixture| fixture.name() == word)
        })
    }

    fn id<T: Kind>(&mut self) -> Parsed<Id<T>> {
        let content = &self.rulebook.content;
        self.word(&format!("the id of one of the {}", T::PLURAL), |word| content.find(word))
    }

    fn quantity(&mut self) -> Parsed<u32> {
        if self.rest.is_empty() { Ok(1) } else { self.number("a quantity", 1, 1_000_000) }
    }

    fn stack(&mut self) -> Parsed<Stack> {
        Ok(Stack::of(self.id()?, self.quantity()?))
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

    fn area(&mut self) -> Parsed<Area> {
        if self.is_at_number() {
            let first = self.tile()?;
            return Ok(Area::spanning(first, if self.is_at_number() { self.tile()? } else { first }));
        }
        let plot = self.rulebook.maps.plot;
        self.word("`field`, `estate`, or one or two tiles", |word| match word {
            "field" => Some(plot),
            "estate" => Some(plot.grown(ALL_AROUND_TILES)),
            _ => None,
        })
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
