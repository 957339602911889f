//! `monkey`: random input on the real screens, day after day.

use super::autoplay::Standing;
use super::bench::heap_bytes;
use crate::cli::Options;
use crate::library::Library;
use crate::output::Report;
use crate::saves::write_save;
use crate::session::Session;
use anyhow::{Context, anyhow, bail, ensure};
use glam::Vec2;
use kosa_core::random::Dice;
use kosa_shell::{Button, InputEvent};
use serde::Serialize;
use std::collections::BTreeSet;
use std::time::Duration;
use zetev_content::{Coins, Effect, Stack};
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::estate::Blueprint;
use zetev_rules::folk::Folk;
use zetev_rules::player::Kai;
use zetev_rules::{Cheat, Command, Intent, Memento, World};
use zetev_view::{Action, Settings};

/// Every so many inputs it must be able to get back to play, within so many presses.
const LEAVING: (u32, u32) = (100, 300);
/// Each takes up to ten seconds, so that they outlast the longest day.
const TRIES_TO_SLEEP: u32 = 400;
/// The heap of the last quarter may be this much larger than that of the second: a share, and megabytes.
const GROWTH: (f64, f64) = (1.1, 8.0);

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    standing: Standing,
    screens: BTreeSet<String>,
    /// At each dawn.
    heap_mb: Vec<f64>,
}

struct Monkey {
    session: Session,
    dice: Dice,
    buttons: Vec<Button>,
    held: Vec<Button>,
    /// Its own game, as it was in the last menu, and how many changes of game ago that is.
    own: (Memento, u32),
    screens: BTreeSet<String>,
}

pub(crate) fn run(days: u32, inputs: u32, options: &Options) -> anyhow::Result<Report> {
    let (scratch, seed) = (tempfile::tempdir()?, options.seed.unwrap_or(1));
    let session =
        Session::new(Library::load(options)?, options, options.settings())?.saving_in(scratch.path()).live();
    let mut monkey = Monkey {
        own: (session.world.memento(), session.changes),
        session,
        dice: Dice::new(seed, "monkey"),
        buttons: Settings::default().bindings.into_values().flatten().collect(),
        held: Vec::new(),
        screens: BTreeSet::new(),
    };
    let mut heap_mb = Vec::new();
    for day in 1..=days {
        if let Err(failure) = monkey.live_a_day(inputs, seed % 2 == 1) {
            let (path, Session { world, library, .. }) =
                (options.data_folder().join(format!("monkey-{seed}.json")), &monkey.session);
            write_save(&path, &world.memento(), &library.rulebook.content)?;
            return Err(failure)
                .context(format!("on the monkey's day {day}, which is saved as {}", path.display()));
        }
        heap_mb.push((heap_bytes() as f64 / 1e5).round() / 10.0);
    }
    let [second, last] = [1, 3].map(|quarter| {
        let mut part = heap_mb[heap_mb.len() * quarter / 4..heap_mb.len() * (quarter + 1) / 4].to_vec();
        part.sort_by(f64::total_cmp);
        part.get(part.len() / 2).copied()
    });
    let (second, last) = second.zip(last).unwrap_or_default();
    let growth =
        (last > second * GROWTH.0 + GROWTH.1).then(|| anyhow!("the heap grew from {second} to {last} MB"));
    let text =
        format!("{days} days on {} screens; the heap went from {second} to {last} MB", monkey.screens.len());
    let outcome = Outcome { standing: Standing::of(&monkey.session.world), screens: monkey.screens, heap_mb };
    Ok(Report::new(&outcome, text)?.failing(growth))
}

impl Monkey {
    fn live_a_day(&mut self, inputs: u32, is_spoilt: bool) -> anyhow::Result<()> {
        for input in 0..inputs {
            if input % LEAVING.0 == 0 {
                self.get_back_to_play()?;
                is_spoilt.then(|| self.spoil());
            }
            self.fidget();
            self.session.world.check().map_err(|broken| anyhow!("after input {input}, {broken}"))?;
        }
        self.sleep()?;
        // What it has played must also be fit to keep.
        let loaded = World::load("its save", &self.session.world.save(""), &self.session.library.rulebook)?;
        ensure!(loaded.hash() == self.session.world.hash(), "its save loads as another game");
        Ok(())
    }

    /// On odd seeds it is given things and taken places, which it would never come by.
    fn spoil(&mut self) {
        let (dice, content, maps) =
            (&mut self.dice, &self.session.library.rulebook.content, &self.session.library.rulebook.maps);
        fn any<T>(mut all: impl ExactSizeIterator<Item = T>, dice: &mut Dice) -> Option<T> {
            all.nth(dice.below(all.len() as u32) as usize)
        }
        let people: Vec<_> =
            self.session.world.read::<Folk>().present(maps, content).map(|(_, at)| at).collect();
        let beside = |at: kosa_core::space::Position| Cheat::Teleport(at.moved(Vec2::Y * 24.0));
        let cheat = match dice.below(40) {
            0..=7 => any(content.items.iter(), dice)
                .map(|(item, _)| Cheat::Give(Stack::of(item, 1 + dice.below(40)))),
            8..=9 => Some(Cheat::Cause(Effect::Pay(Coins(5000)))),
            10 => Some(Cheat::Cause(Effect::Experience(2000))),
            11 => any(content.quests.iter(), dice).map(|(quest, _)| Cheat::Cause(Effect::Start(quest))),
            12 => any(content.transports.iter(), dice)
                .map(|(transport, _)| Cheat::Cause(Effect::Grant(transport))),
            13 => any(content.scenes.iter(), dice).map(|(scene, _)| Cheat::Cause(Effect::Play(scene))),
            14..=17 => dice.pick(&people).map(|at| beside(*at)),
            18..=20 => dice.pick(&maps.offers).map(|placed| beside(placed.at)),
            21 => dice.pick(&maps.doors).map(|door| Cheat::Teleport(door.to)),
            22..=24 => dice.pick(&maps.fixtures).map(|(_, placed)| beside(placed.at)),
            25 if dice.chance(0.05) => Some(Cheat::Found(Blueprint::for_workers(40))),
            _ => None,
        };
        self.session.step(cheat.map(Command::Cheat).as_slice());
    }

    fn fidget(&mut self) {
        let (dice, size) = (&mut self.dice, self.session.size.as_vec2());
        let event = match dice.below(100) {
            0..=17 => InputEvent::Pointer(size / 2.0 + dice.spread(size * 0.52)),
            18 => InputEvent::Typed(char::from_u32(dice.below(0x480)).unwrap_or('ž')),
            19 => InputEvent::FocusLost,
            20..=29 => return self.tap(Action::Point),
            30..=39 => return self.tap(Action::Interact),
            40..=54 if !self.held.is_empty() => {
                InputEvent::Button { button: self.held.remove(0), strength: 0.0 }
            }
            kind => {
                let Some(button) = dice.pick(&self.buttons).copied() else { return };
                if kind >= 68 {
                    return self.tap_button(button);
                }
                self.held.push(button);
                InputEvent::Button { button, strength: dice.between(0.3, 1.3).min(1.0) }
            }
        };
        self.send(&[event]);
    }

    /// By whichever button it has bound to the action.
    fn tap(&mut self, action: Action) {
        let bound =
            self.session.view.settings().bindings.get(&action).and_then(|buttons| buttons.first().copied());
        bound.into_iter().for_each(|button| self.tap_button(button));
    }

    fn tap_button(&mut self, button: Button) {
        self.send(&[1.0, 0.0].map(|strength| InputEvent::Button { button, strength }));
    }

    /// Then it runs a frame.
    fn send(&mut self, events: &[InputEvent]) {
        let session = &mut self.session;
        if session.view.screen().is_some() && session.changes == self.own.1 {
            self.own.0 = session.world.memento();
        }
        events.iter().for_each(|event| session.input(*event));
        session.view.advance(Duration::from_millis(33), &session.world);
        for _ in 0..1 + self.dice.below(3) {
            session.is_running().then(|| session.step(&[]));
        }
        session.attend_to_saves();
        session.compose(self.dice.unit());
        session.view.drop_sounds();
        let open = format!("{:?}", *session.world.read::<Attention>());
        let open = session.view.screen().map_or(open, |screen| format!("{screen:?}"));
        self.screens.extend(open.split('(').next().map(String::from));
    }

    /// With the menu button, and by answering whatever asks.
    fn get_back_to_play(&mut self) -> anyhow::Result<()> {
        self.held.clear();
        self.send(&[InputEvent::FocusLost]);
        for _ in 0..LEAVING.1 {
            let session = &mut self.session;
            if session.changes != self.own.1 {
                let own = World::load("its own game", &self.own.0.to_json(""), &session.library.rulebook)?;
                session.change_game(own, Some(1));
                self.own.1 = session.changes;
            }
            let attention = session.world.read::<Attention>().clone();
            match (session.view.screen(), attention) {
                (None, Attention::World) => return Ok(()),
                (None, Attention::Scene(playing)) if !playing.answers().is_empty() => {
                    let turn = self.dice.pick(&[Action::Down, Action::Interact, Action::Slot(1)]).copied();
                    turn.into_iter().for_each(|action| self.tap(action));
                }
                _ => self.tap(Action::Menu),
            }
        }
        bail!(
            "it cannot leave {:?} over {:?}",
            self.session.view.screen(),
            *self.session.world.read::<Attention>()
        )
    }

    /// Where it can, after any fight. A day that it cannot sleep through, it waits out.
    fn sleep(&mut self) -> anyhow::Result<()> {
        self.get_back_to_play()?;
        let today = self.session.world.read::<Clock>().day;
        for _ in 0..TRIES_TO_SLEEP {
            self.get_back_to_play()?;
            let session = &mut self.session;
            session.step(&[Command::Steer(Vec2::ZERO), Command::Block(false), Command::Do(Intent::Camp)]);
            for _ in 0..600 {
                let is_up = session.world.read::<Kai>().is_idle();
                if session.world.read::<Clock>().day > today && is_up {
                    return Ok(());
                }
                session.step(&zetev_bot::next_move(&session.world).filter(|_| is_up).unwrap_or_default());
            }
        }
        ensure!(self.session.world.read::<Clock>().day > today, "the day never ended");
        Ok(())
    }
}
