//! Turns input events into actions, and hands each to whatever the player has open.

use super::{Control, Device, Interface, Request, SETTLING_SECONDS, Screen};
use crate::scene::Scene;
use crate::{Action, Kit};
use glam::Vec2;
use kosa_shell::InputEvent;
use kosa_ui::Hotspots;
use zetev_rules::World;

/// A held direction repeats after the first of these, and then once in each of the second.
const REPEAT_SECONDS: (f32, f32) = (0.35, 0.1);

/// The interface, with what it needs to make sense of input: the game, and the frame that the player saw.
pub(crate) struct Controls<'a> {
    pub(crate) ui: &'a mut Interface,
    pub(crate) hotspots: &'a Hotspots<Control>,
    pub(crate) scene: &'a Scene,
    pub(crate) kit: &'a Kit,
    pub(crate) world: &'a World,
}

impl Controls<'_> {
    pub(crate) fn handle(&mut self, event: InputEvent) {
        self.ui.quiet_seconds = 0.0;
        match event {
            _ if self.ui.screen() == Some(Screen::Naming) && self.type_name(event) => return,
            InputEvent::Pointer(pixel) => self.move_pointer(pixel),
            InputEvent::Button { button, strength } if strength >= 0.5 => {
                if button.is_on_gamepad() {
                    self.ui.device = Device::Gamepad;
                } else if self.ui.device == Device::Gamepad {
                    self.ui.device = Device::Keys;
                }
                if let Some(action) = self.ui.rebinding.take() {
                    return self.rebind(action, button);
                }
            }
            _ => {}
        }
        let mut changes = Vec::new();
        self.ui.actions.handle(event, |action, is_pressed| changes.push((action, is_pressed)));
        for (action, is_pressed) in changes {
            if is_pressed {
                let repeats =
                    action.direction().is_some() || matches!(action, Action::ZoomIn | Action::ZoomOut);
                (self.ui.repeat, self.ui.repeats) = (repeats.then_some((action, REPEAT_SECONDS.0)), 0);
                self.press(action);
            } else {
                self.release(action);
            }
        }
    }

    /// Lets wall-clock time pass.
    pub(crate) fn advance(&mut self, seconds: f32) {
        // The frame after a notice has gone must still be drawn.
        self.ui.quiet_seconds = if self.ui.notice.is_some() {
            0.0
        } else {
            self.ui.quiet_seconds + seconds.min(SETTLING_SECONDS / 4.0)
        };
        self.pan(seconds);
        self.pan_chart(seconds);
        self.ui.ease(seconds);
        self.ui.notice.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        let held = self.ui.repeat.filter(|(action, _)| self.ui.actions.is_pressed(*action));
        self.ui.repeat = held
            .map(|(action, left)| (action, if left > seconds { left - seconds } else { REPEAT_SECONDS.1 }));
        if let Some((action, _)) = held.filter(|(_, left)| *left <= seconds) {
            self.ui.repeats += 1;
            self.press(action);
        }
    }

    fn move_pointer(&mut self, pixel: Vec2) {
        self.drag_chart(pixel - self.ui.pointer);
        (self.ui.pointer, self.ui.device) = (pixel, Device::Mouse);
        if self.ui.is_in_menu() {
            self.hover();
        } else {
            self.drag_brush();
        }
    }

    fn press(&mut self, action: Action) {
        match action {
            Action::Point => self.ui.device = Device::Mouse,
            Action::Interact if self.ui.device == Device::Mouse => self.ui.device = Device::Keys,
            _ => {}
        }
        let pointed = self.hotspots.at(self.ui.pointer).filter(|_| action == Action::Point);
        match (action, pointed) {
            (Action::Overlay, _) => self.ui.shows_overlay ^= true,
            (Action::Fullscreen, _) => self.ui.settings.fullscreen ^= true,
            (Action::QuickSave, _) if !self.ui.is_at_title() => self.ui.requests.push(Request::Save(1)),
            (Action::Interact, _) if self.is_hasty() => {}
            _ if self.is_charting() && self.press_on_chart(action) => {}
            _ if self.ui.is_in_menu() => self.press_in_menu(action),
            (_, Some(Control::Do(action))) => self.press(action),
            (_, Some(Control::Brush(brush))) => self.pick_brush(brush),
            _ if self.ui.commanding.is_some() => self.press_in_command_view(action),
            _ => self.press_in_play(action),
        }
        if action == Action::Interact {
            self.ui.unconfirmed_seconds = 0.0;
        }
    }

    fn release(&mut self, action: Action) {
        self.ui.hold.take_if(|hold| hold.action == action);
        self.lift_brush(action);
        self.let_go_of_chart(action);
    }
}
