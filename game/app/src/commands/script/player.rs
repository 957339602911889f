//! Carries out a script's verbs on a session.

use super::verb::{Span, Verb};
use super::{look, parse, sport, travel};
use crate::cli::Options;
use crate::output;
use crate::saves::write_save;
use crate::session::Session;
use anyhow::{Context, anyhow, ensure};
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use kosa_shell::{Button, InputEvent};
use std::path::{Path, PathBuf};
use std::time::Duration;
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::player::{Doing, Kai, PlayerEvent, Refusal};
use zetev_rules::{Command, Intent};
use zetev_view::{Settings, View};

/// No one thing that Kai does takes this many steps.
const PATIENCE_STEPS: u32 = 600 * TICKS_PER_SECOND;

pub(crate) struct Player<'a> {
    pub(crate) session: Session,
    options: &'a Options,
    /// What would have been printed, under `--json`.
    pub(super) output: Vec<String>,
}

impl<'a> Player<'a> {
    pub(crate) fn new(session: Session, options: &'a Options) -> Self {
        Self { session, options, output: Vec::new() }
    }

    pub(crate) fn restart(&mut self, settings: Settings) -> anyhow::Result<()> {
        let session = &mut self.session;
        session.view = View::new(&session.library.kit, settings, session.size);
        session.change_game(session.library.first_world(self.options)?, None);
        Ok(())
    }

    /// Runs a script, and returns the pictures that it took. `place` turns its file names into paths.
    pub(crate) fn perform(
        &mut self,
        file: &str,
        text: &str,
        place: impl Fn(&str) -> PathBuf,
    ) -> anyhow::Result<Vec<PathBuf>> {
        let mut shots = Vec::new();
        for (line, verb) in parse::parse(file, text, &self.session.library.rulebook)? {
            if let Verb::Shot(name) = &verb {
                shots.push(place(name));
            }
            self.obey(verb, &place).with_context(|| format!("{file}:{line}"))?;
            self.session.finish_saving();
            if self.session.has_quit {
                break;
            }
        }
        Ok(shots)
    }

    fn obey(&mut self, verb: Verb, place: impl Fn(&str) -> PathBuf) -> anyhow::Result<()> {
        match verb {
            Verb::Wait(span) => self.wait(span),
            Verb::Save(name) => {
                let Session { world, library, .. } = &self.session;
                let kept = write_save(&place(&name), &world.memento(), &library.rulebook.content)?;
                kept.iter().for_each(|kept| {
                    output::warn(format!("{name} could not be read, and is kept as {}", kept.display()))
                });
            }
            Verb::Shot(name) => self.shoot(&place(&name))?,
            Verb::Hash => self.print([self.session.world.hash().to_string()])?,
            Verb::Look => self.print(look::look(&self.session.world))?,
            Verb::Inventory => self.print(look::inventory(&self.session.world))?,
            Verb::Do(Intent::Go(place)) => {
                self.carry_out(Intent::Go(travel::here(place.tile(), &self.session.world)))?
            }
            Verb::Do(intent) => self.carry_out(intent)?,
            Verb::Net => self.try_for(sport::nearest_bug(&self.session.world))?,
            Verb::Greet => self.try_for(sport::nearest_animal(&self.session.world))?,
            Verb::Cast(tile) => self.carry_out(Intent::Cast(travel::here(tile, &self.session.world)))?,
            Verb::Fight(span) => {
                let end = self.session.world.read::<Clock>().now.0 + self.ticks_of(span);
                while self.session.world.read::<Clock>().now.0 < end
                    && self.session.is_running()
                    && let Some(commands) = zetev_bot::next_move(&self.session.world)
                {
                    self.session.step(&commands);
                }
                self.session.step(&[Command::Block(false), Command::Steer(Vec2::ZERO)]);
            }
            Verb::Reel => {
                while let Some(command) = sport::play_fish(&self.session.world) {
                    self.send(command)?;
                }
            }
            Verb::Visit(near) => self.carry_out(travel::visit(near, &self.session.world))?,
            Verb::Journey(place) => self.tell(travel::journey(place, &self.session.world))?,
            Verb::Teleport(to) => _ = self.send(travel::teleport(to, &self.session.world)?)?,
            Verb::Follow(marker) => self.try_for(
                self.session.world.with_guide(|guide| guide.lead(marker)).and_then(|lead| lead.intent),
            )?,
            Verb::Send(command) => self.tell(command)?,
            Verb::Press(button, span) => {
                self.push(button, 1.0);
                self.wait(span);
                self.push(button, 0.0);
            }
            Verb::Type(text) => text.chars().for_each(|letter| self.input(InputEvent::Typed(letter))),
            Verb::Point(pixel) => self.input(InputEvent::Pointer(pixel)),
            Verb::Drag(from, to) => self.drag(from, to)?,
        }
        Ok(())
    }

    fn print(&mut self, lines: impl IntoIterator<Item = String>) -> std::io::Result<()> {
        if self.options.json {
            self.output.extend(lines);
            return Ok(());
        }
        lines.into_iter().try_for_each(|line| output::print(&line))
    }

    /// In a menu, only the clock on the wall runs.
    fn ticks_of(&self, span: Span) -> u64 {
        match span {
            Span::Ticks(ticks) => ticks,
            Span::Days(days) => {
                (days * f64::from(self.session.world.read::<Clock>().ticks_per_day)).round() as u64
            }
        }
    }

    fn wait(&mut self, span: Span) {
        let ticks = self.ticks_of(span);
        let (session, now) = (&mut self.session, |session: &Session| session.world.read::<Clock>().now.0);
        let end = now(session) + ticks;
        while now(session) < end && session.is_running() {
            session.step(&[]);
        }
        session
            .view
            .advance(Duration::from_secs_f64(ticks as f64 / f64::from(TICKS_PER_SECOND)), &session.world);
    }

    fn tell(&mut self, command: Command) -> anyhow::Result<()> {
        let began = self.send(command)?;
        Ok(self.report_refusal(began)?)
    }

    /// Returns the tick before the command.
    fn send(&mut self, command: Command) -> anyhow::Result<Tick> {
        ensure!(self.session.view.screen().is_none(), "a menu is open; `press escape` closes it");
        let is_free = *self.session.world.read::<Attention>() == Attention::World;
        ensure!(
            is_free || !matches!(command, Command::Do(_) | Command::Order(..) | Command::Sow(..)),
            "Kai is talking or at a counter; `leave` ends that"
        );
        ensure!(
            !is_free || !matches!(command, Command::Deal(deal) if deal.needs_a_screen()),
            "nothing is open to do that in; `talk`, `use` or `pack` first"
        );
        let began = self.session.world.read::<Clock>().now;
        self.step(&[command]);
        Ok(began)
    }

    /// A step, and those of a crossing that it begins.
    fn step(&mut self, commands: &[Command]) {
        self.session.step(commands);
        while self.session.world.read::<Attention>().is_crossing() && self.session.is_running() {
            self.session.step(&[]);
        }
    }

    fn report_refusal(&mut self, since: Tick) -> std::io::Result<()> {
        let refusal = self
            .session
            .world
            .read::<Events<PlayerEvent>>()
            .after(since)
            .find_map(|(_, event)| event.refusal());
        self.print(refusal.map(|refusal| format!("refused {refusal:?}")))
    }

    fn try_for(&mut self, intent: Option<Intent>) -> anyhow::Result<()> {
        match intent {
            Some(intent) => self.carry_out(intent),
            None => Ok(self.print([format!("refused {:?}", Refusal::NothingThere)])?),
        }
    }

    fn carry_out(&mut self, intent: Intent) -> anyhow::Result<()> {
        let began = self.send(Command::Do(intent))?;
        for _ in 0..PATIENCE_STEPS {
            let is_waiting =
                |kai: &Kai| kai.is_idle() || (kai.intent.is_none() && matches!(kai.doing, Doing::Angling(_)));
            if is_waiting(&self.session.world.read())
                || *self.session.world.read::<Attention>() != Attention::World
            {
                return Ok(self.report_refusal(began)?);
            }
            self.step(&[]);
        }
        Err(anyhow!("Kai never finished it"))
    }

    /// Input meets the frame that a player would be looking at.
    fn input(&mut self, event: InputEvent) {
        self.session.view.settle(&self.session.world);
        self.session.compose(0.0);
        self.session.input(event);
    }

    fn push(&mut self, button: Button, strength: f32) {
        self.input(InputEvent::Button { button, strength });
    }

    fn drag(&mut self, from: Vec2, to: Vec2) -> anyhow::Result<()> {
        let button = "mouse-left".parse().map_err(anyhow::Error::msg)?;
        for (pixel, strength) in [(from, 1.0), (to, 0.0)] {
            self.input(InputEvent::Pointer(pixel));
            self.push(button, strength);
        }
        self.wait(Span::Ticks(1));
        Ok(())
    }

    fn shoot(&mut self, path: &Path) -> anyhow::Result<()> {
        let session = &mut self.session;
        // With no cache left over, the picture cannot depend on those taken before it.
        session.view.restock(&session.library.kit);
        session.view.settle(&session.world);
        session.compose(0.0);
        session.studio.shoot(&session.view.frame(), path, &session.library, self.options)
    }
}
