//! Input in menus. The pointer and the direction keys move one focus, so no device can reach less.

use super::{Control, Controls, Screen};
use crate::Action;
use crate::kit::Sfx;
use crate::settings::{Page, cycle};
use kosa_shell::Button;
use zetev_content::Fixture;
use zetev_rules::Intent;

/// A click on a setting lowers it if it is between these shares of the row's width, where its left arrow is.
const LOWERING: std::ops::Range<f32> = 0.5..0.72;

impl Controls<'_> {
    pub(super) fn open(&mut self, screen: Screen) {
        self.ui.open(screen);
        self.ui.sounds.push(Sfx::UiConfirm);
    }

    fn close(&mut self) {
        if let Some(screen) = self.ui.screens.pop_if(|screen| *screen != Screen::Title) {
            let opener = if let Screen::Settings(_) = screen { Screen::Settings(Page::Game) } else { screen };
            self.ui.focus = Some(Control::Open(opener)).filter(|_| self.ui.screen().is_some());
            self.ui.sounds.push(Sfx::UiBack);
        }
    }

    fn focus(&self) -> Option<Control> {
        self.ui.focus.filter(|control| self.hotspots.place_of(*control).is_some()).or(self.hotspots.first())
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

    pub(super) fn press_in_menu(&mut self, action: Action) {
        let (focus, screen) = (self.focus(), self.ui.screen());
        match (action, focus, screen) {
            (Action::Cancel | Action::Menu, ..) => self.close(),
            (Action::Point, ..) => self.click(),
            (Action::Interact, Some(control), _) => self.activate(control, 1),
            (Action::Left, Some(control @ Control::Setting(_)), _) => self.activate(control, -1),
            (Action::Right, Some(control @ Control::Setting(_)), _) => self.activate(control, 1),
            (Action::Previous, _, Some(Screen::Settings(page))) => {
                self.activate(Control::Tab(cycle(&Page::ALL, page, -1)), 1)
            }
            (Action::Next | Action::Command, _, Some(Screen::Settings(page))) => {
                self.activate(Control::Tab(cycle(&Page::ALL, page, 1)), 1);
            }
            (_, Some(control), _) => {
                self.move_focus(action.direction().and_then(|way| self.hotspots.step(control, way)))
            }
            _ => {}
        }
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
            Control::Do(_) => return,
            Control::Ask(request) => self.ui.requests.push(request),
            Control::Tab(page) => {
                self.ui.screens.last_mut().into_iter().for_each(|screen| *screen = Screen::Settings(page))
            }
            Control::Setting(setting) => setting.step(&mut self.ui.settings, by),
            Control::Bind(action) => self.ui.rebinding = Some(action),
            Control::ResetBindings => self.ui.settings.bindings = Action::default_bindings(),
            Control::Sleep => {
                self.ui.screens.clear();
                self.intend(Intent::Use(Fixture::Tent));
            }
        }
        self.ui.actions.bindings.clone_from(&self.ui.settings.bindings);
        self.ui.sounds.push(Sfx::UiConfirm);
    }

    /// A button of an action that cannot be rebound calls the rebinding off.
    pub(super) fn rebind(&mut self, action: Action, button: Button) {
        let settings = &mut self.ui.settings;
        let is_reserved = [Action::Menu, Action::Point]
            .iter()
            .any(|fixed| settings.bindings.get(fixed).is_some_and(|b| b.contains(&button)));
        if !is_reserved {
            settings.rebind(action, button);
            self.ui.actions.bindings.clone_from(&settings.bindings);
        }
        self.ui.sounds.push(if is_reserved { Sfx::UiBack } else { Sfx::UiConfirm });
    }
}
