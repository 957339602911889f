//! Input in menus, at counters and in scenes. The pointer and the direction keys move one focus, so no
//! device can reach less.

use super::{Brush, Control, Controls, Device, Engagement, Flap, Folio, Leaf, Notice, Screen};
use crate::Action;
use crate::kit::Sfx;
use crate::settings::{Page, cycle};
use kosa_shell::Button;
use zetev_content::{Beat, Chore, Effect, Id, Item, Marker};
use zetev_rules::attention::Attention;
use zetev_rules::pack::Pack;
use zetev_rules::story::{Journal, Playing};
use zetev_rules::workers::Call;
use zetev_rules::{Command, Deal};

/// A click on a setting lowers it if it is between these shares of the row's width, where its left arrow is.
const LOWERING: std::ops::Range<f32> = 0.5..0.72;
/// Presses that come closer together than this are a run.
const TAPPING_SECONDS: f32 = 0.6;
/// The same, where the answer decides the ending or what Kai becomes.
const FATEFUL_SECONDS: f32 = 3.0;

impl Controls<'_> {
    pub(super) fn open(&mut self, screen: Screen) {
        self.ui.open(screen);
        self.ui.draft = *self.world.read();
        self.ui.sounds.push(if matches!(screen, Screen::Journal(_) | Screen::Map(_)) {
            Sfx::Page
        } else {
            Sfx::UiConfirm
        });
    }

    fn close(&mut self) {
        match self.ui.screen() {
            Some(Screen::Title) => return,
            Some(screen) => {
                self.ui.screens.pop();
                self.ui.focus = self.ui.screen().map(|_| Control::Open(screen.at_first_page()));
            }
            None if self.ui.looked_up.take().is_some() => (self.ui.focus, self.ui.sheet) = (None, None),
            None if self.ui.held_slot.take().is_some() => {}
            None => self.ui.commands.push(Command::Leave),
        }
        self.ui.sounds.push(Sfx::UiBack);
    }

    fn focus(&self) -> Option<Control> {
        self.ui
            .focus
            .and_then(|focus| self.hotspots.controls().find(|control| control.stands_for(focus)))
            .or(self.hotspots.first())
    }

    fn move_focus(&mut self, to: Option<Control>) {
        if to.is_some() && to != self.focus() {
            self.ui.focus = to;
            self.ui.sounds.push(Sfx::UiMove);
        }
    }

    pub(super) fn hover(&mut self) {
        if self.ui.rebinding.is_none() {
            self.move_focus(self.hotspots.at(self.ui.pointer));
        }
    }

    /// Whether a press is one of a run that was meant for what came before, and would now answer or pay.
    pub(super) fn is_hasty(&self) -> bool {
        let is_weighty = matches!(
            self.focus(),
            Some(Control::Send(Command::Answer(_) | Command::Deal(Deal::Pay | Deal::Buy(_))))
        );
        let pause = if self.is_at_a_fateful_question() { FATEFUL_SECONDS } else { TAPPING_SECONDS };
        is_weighty && self.ui.focus.is_none() && self.ui.unconfirmed_seconds < pause
    }

    fn is_at_a_fateful_question(&self) -> bool {
        let attention = self.world.read::<Attention>();
        let answers = attention.scene().map_or(&[][..], Playing::answers);
        let mut beats = answers.iter().flat_map(|(_, scene)| self.kit.content.sequel(*scene));
        beats.any(|beat| matches!(beat, Beat::Credits(_) | Beat::Do(Effect::Ruthless(_))))
    }

    pub(super) fn press_in_menu(&mut self, action: Action) {
        let (focus, screen, engagement) = (self.focus(), self.ui.screen(), self.ui.engagement);
        match (action, focus) {
            // A question cannot be skipped, but the game can be saved or left at one.
            (Action::Menu, _)
                if screen.is_none() && matches!(engagement, Engagement::Scene { is_question: true, .. }) =>
            {
                self.open(Screen::Pause)
            }
            (Action::Cancel | Action::Menu, _) => self.close(),
            (Action::Pack, _)
                if screen.is_none() && matches!(engagement, Engagement::Counter | Engagement::Book) =>
            {
                self.close()
            }
            (Action::Journal, _) if matches!(screen, Some(Screen::Journal(_))) => self.close(),
            (Action::Journal, Some(control)) if let Some(item) = self.item_under(control) => {
                self.activate(Control::LookUp(item), 1)
            }
            (Action::Map, _) if matches!(screen, Some(Screen::Map(_))) => self.close(),
            (Action::Point, _) => self.click(),
            (Action::Interact, Some(control))
            | (Action::Roll, Some(control @ Control::Send(Command::Advance))) => self.activate(control, 1),
            (Action::Eat, Some(Control::Slot(slot))) => {
                self.ui.commands.push(Command::Deal(Deal::Consume(slot)))
            }
            (Action::Slot(number), _)
                if self
                    .hotspots
                    .place_of(Control::Send(Command::Answer(number.saturating_sub(1))))
                    .is_some() =>
            {
                self.activate(Control::Send(Command::Answer(number.saturating_sub(1))), 1);
            }
            (Action::Left, Some(control @ Control::Setting(_))) => self.activate(control, -1),
            (Action::Right, Some(control @ Control::Setting(_))) => self.activate(control, 1),
            (Action::Previous, _) => self.turn_page(-1),
            (Action::Next | Action::Command, _) => self.turn_page(1),
            (_, Some(control)) => {
                self.move_focus(action.direction().and_then(|way| self.hotspots.step(control, way)))
            }
            _ => {}
        }
    }

    fn item_under(&self, control: Control) -> Option<Id<Item>> {
        match control {
            Control::Slot(slot) | Control::Send(Command::Deal(Deal::Stash(slot))) => {
                self.world.read::<Pack>().slots[usize::from(slot)].map(|stack| stack.item)
            }
            Control::Send(Command::Deal(Deal::Buy(stack) | Deal::Sell(stack))) => Some(stack.item),
            _ => None,
        }
    }

    fn turn_page(&mut self, by: isize) {
        match self.ui.screen() {
            Some(Screen::Settings(page)) => {
                self.activate(Control::Turn(Screen::Settings(cycle(&Page::ALL, page, by))), 1)
            }
            Some(Screen::Journal(leaf)) => {
                self.activate(Control::Turn(Screen::Journal(cycle(&Leaf::ALL, leaf, by))), 1)
            }
            Some(Screen::Map(flap)) => {
                self.activate(Control::Turn(Screen::Map(cycle(&Flap::ALL, flap, by))), 1);
                self.ui.focus = None;
            }
            None if self.ui.engagement == Engagement::Book => {
                self.activate(Control::Folio(cycle(&Folio::ALL, self.ui.folio, by)), 1);
                self.ui.focus = None;
            }
            _ => {}
        }
    }

    pub(super) fn open_book(&mut self, folio: Folio) {
        self.ui.folio = folio;
        self.ui.commands.push(Command::OpenBook);
        self.ui.sounds.push(Sfx::Page);
    }

    /// The page that the objective on screen is met on.
    pub(super) fn wanted_folio(&self) -> Option<Folio> {
        match self.world.read::<Journal>().marker(&self.kit.content)? {
            Marker::Seeds => Some(Folio::Crops),
            Marker::Build => Some(Folio::Build),
            Marker::Trade => Some(Folio::Trade),
            Marker::Land => Some(Folio::Land),
            _ => None,
        }
    }

    /// Closes the book with a brush in hand.
    fn take_brush(&mut self, brush: Brush) {
        self.ui.commanding.iter_mut().for_each(|view| view.brush = brush);
        self.ui.commands.push(Command::Leave);
    }

    fn click(&mut self) {
        let Some(control) = self.hotspots.at(self.ui.pointer) else { return };
        let across =
            self.hotspots.place_of(control).map_or(1.0, |row| (self.ui.pointer.x - row.min.x) / row.size().x);
        self.activate(control, if LOWERING.contains(&across) { -1 } else { 1 });
    }

    /// `by` is the way that a setting is stepped.
    fn activate(&mut self, control: Control, by: isize) {
        self.ui.focus = Some(control);
        match control {
            Control::Open(screen) => return self.open(screen),
            Control::Close => return self.close(),
            Control::Letter(letter) if self.ui.draft.as_str().ends_with(|last| last != ' ') => {
                return self.add_letter(letter);
            }
            Control::Letter(letter) => {
                return letter.to_uppercase().for_each(|capital| self.add_letter(capital));
            }
            Control::Erase => return self.erase_letter(),
            Control::Christen => return self.christen(),
            Control::Do(_) | Control::Entry(_) | Control::Brush(_) | Control::Chart => return,
            // The book closes on an order, so that it is seen to be carried out.
            Control::Send(command @ Command::Call(Call::Drill(_))) => {
                self.ui.screens.clear();
                return self.ui.commands.push(command);
            }
            Control::Send(command @ Command::Call(call)) => {
                self.ui.commands.push(command);
                match call {
                    Call::One(_) => (self.ui.folio, self.ui.focus) = (Folio::Orders, None),
                    Call::Squad(_) | Call::Enlist(_) => {}
                    _ => self.take_brush(Brush::Select),
                }
                return;
            }
            // Its sound comes from what it leads to.
            Control::Send(command @ (Command::Deal(_) | Command::Plan(_))) => {
                self.ui.held_slot = None;
                return self.ui.commands.push(command);
            }
            Control::Send(command) => {
                if let Command::Track(_) | Command::Recall(_) | Command::Mount(_) = command {
                    self.ui.screens.clear();
                }
                self.ui.commands.push(command);
                return self.ui.sounds.push(Sfx::UiMove);
            }
            Control::Slot(slot) => match self.ui.held_slot.take() {
                Some(held) => self.ui.commands.push(Command::Deal(Deal::Swap(held, slot))),
                None => self.ui.held_slot = self.world.read::<Pack>().slots[usize::from(slot)].map(|_| slot),
            },
            Control::Ask(request) => self.ui.requests.push(request),
            Control::Turn(to) => {
                self.ui.sheet = None;
                self.ui.screens.last_mut().into_iter().for_each(|screen| *screen = to)
            }
            Control::Setting(setting) => setting.step(&mut self.ui.settings, by),
            Control::Bind(action) => self.ui.rebinding = Some(action),
            Control::ResetBindings => self.ui.settings.bindings = Action::default_bindings(),
            Control::Intend(intent) => {
                self.ui.screens.clear();
                self.intend(intent);
            }
            Control::Folio(folio) => (self.ui.folio, self.ui.sheet) = (folio, None),
            Control::Group(group) => self.ui.group = Some(group),
            // The focus goes on to the first button, which is about what was picked.
            Control::Pick(index) => {
                (self.ui.picked, self.ui.focus) =
                    (Some(index), self.ui.focus.filter(|_| self.ui.device == Device::Mouse))
            }
            Control::Index(item) => self.ui.looked_up = Some(item),
            Control::LookUp(item) => {
                (self.ui.looked_up, self.ui.sheet, self.ui.held_slot, self.ui.focus) =
                    (Some(item), None, None, Some(Control::Index(item)))
            }
            Control::Crop(crop) => {
                self.ui.commanding.iter_mut().for_each(|view| view.crop = crop);
                self.ui.focus =
                    if self.ui.device == Device::Mouse { Some(control) } else { Some(Control::Sow) };
            }
            Control::Sow => self.take_brush(Brush::Only(Chore::Plant)),
            Control::Structure(kind) if self.world.with_works(|works| works.bar(kind)).is_some() => {
                return self.ui.sounds.push(Sfx::Refuse);
            }
            Control::Structure(kind) => {
                self.ui.commanding.iter_mut().for_each(|view| view.structure = kind);
                self.take_brush(Brush::Build);
            }
            Control::Sheet(sheet, _) => self.ui.sheet = Some(sheet),
        }
        self.ui.actions.bindings.clone_from(&self.ui.settings.bindings);
        self.ui.sounds.push(
            if matches!(
                control,
                Control::Turn(_) | Control::Folio(_) | Control::Sheet(..) | Control::LookUp(_)
            ) {
                Sfx::Page
            } else {
                Sfx::UiConfirm
            },
        );
    }

    /// A click or the menu's button calls it off, unless that is what is being rebound.
    pub(super) fn rebind(&mut self, action: Action, button: Button) {
        let settings = &mut self.ui.settings;
        let is_reserved = [Action::Menu, Action::Point]
            .iter()
            .filter(|other| **other != action)
            .any(|fixed| settings.bindings.get(fixed).is_some_and(|b| b.contains(&button)));
        let is_reserved = is_reserved || settings.would_strand(action, button);
        if !is_reserved {
            let holder =
                settings.bindings.iter().find(|(other, own)| **other != action && own.contains(&button));
            let swapped = holder.map(|(other, _)| Notice::Swapped(*other));
            settings.rebind(action, button);
            self.ui.actions.bindings.clone_from(&settings.bindings);
            swapped.into_iter().for_each(|notice| self.ui.notify(notice));
        }
        self.ui.sounds.push(if is_reserved { Sfx::UiBack } else { Sfx::UiConfirm });
    }
}
