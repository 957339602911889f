//! Input while the farm is being named. The keyboard types, and a mouse or a gamepad presses letters on screen.

use super::{Controls, Request};
use crate::kit::Sfx;
use kosa_shell::InputEvent;
use kosa_ui::Face;

impl Controls<'_> {
    /// Returns whether the event was typing, and so means nothing else.
    pub(super) fn type_name(&mut self, event: InputEvent) -> bool {
        match event {
            InputEvent::Typed(letter) => self.add_letter(letter),
            InputEvent::Button { button, strength }
                if strength > 0.0 && !button.is_on_gamepad() && !button.is_on_mouse() =>
            {
                match button.to_string().as_str() {
                    "enter" | "numpad-enter" => self.christen(),
                    "backspace" => self.erase_letter(),
                    "escape" => return false,
                    _ => {}
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn add_letter(&mut self, letter: char) {
        let longer = self
            .ui
            .draft
            .and(letter)
            .filter(|_| [0, 1].iter().all(|face| self.kit.fonts.covers(Face(*face), letter)));
        self.ui.draft = longer.unwrap_or(self.ui.draft);
        self.ui.sounds.push(if longer.is_some() { Sfx::UiMove } else { Sfx::Refuse });
    }

    pub(super) fn erase_letter(&mut self) {
        self.ui.draft = self.ui.draft.shortened();
        self.ui.sounds.push(Sfx::UiBack);
    }

    pub(super) fn christen(&mut self) {
        self.ui.requests.push(Request::Name(self.ui.draft));
        self.ui.screens.pop();
        self.ui.focus = None;
        self.ui.sounds.push(Sfx::UiConfirm);
    }
}
