//! Turns buttons into a game's own actions, through bindings that the player can change.

use crate::{Button, InputEvent};
use ecow::{EcoString, eco_format};
use std::collections::BTreeMap;

/// An action counts as pressed from this strength on.
const PRESSED: f32 = 0.5;

/// The buttons of each action.
pub type Bindings<Action> = BTreeMap<Action, Vec<Button>>;

#[derive(Debug)]
pub struct Actions<Action> {
    pub bindings: Bindings<Action>,
    held: Vec<(Button, f32)>,
    labels: Vec<(Button, char)>,
}

impl<Action: Copy + Ord> Actions<Action> {
    pub fn new(bindings: Bindings<Action>) -> Self {
        Self { bindings, held: Vec::new(), labels: Vec::new() }
    }

    /// Calls `changed(action, pressed)` for each action that this event presses or releases.
    pub fn handle(&mut self, event: InputEvent, mut changed: impl FnMut(Action, bool)) {
        let before: Vec<bool> = self.bindings.keys().map(|action| self.is_pressed(*action)).collect();
        match event {
            InputEvent::Button { button, strength } => {
                self.held.retain(|(held, _)| *held != button);
                self.held.extend((strength > 0.0).then_some((button, strength)));
            }
            InputEvent::KeyLabel { button, label } => {
                self.labels.retain(|(known, _)| *known != button);
                self.labels.push((button, label));
            }
            // The release of a key that is down now will go to another window.
            InputEvent::FocusLost => self.held.clear(),
            InputEvent::Pointer(_) | InputEvent::Typed(_) => {}
        }
        for (action, was_pressed) in self.bindings.keys().zip(before) {
            if self.is_pressed(*action) != was_pressed {
                changed(*action, !was_pressed);
            }
        }
    }

    /// From 0 to 1.
    pub fn strength(&self, action: Action) -> f32 {
        let buttons = self.bindings.get(&action).map_or(&[][..], Vec::as_slice);
        self.held.iter().filter(|(button, _)| buttons.contains(button)).map(|held| held.1).fold(0.0, f32::max)
    }

    pub fn is_pressed(&self, action: Action) -> bool {
        self.strength(action) >= PRESSED
    }

    /// What to call an action's button on screen: its character in the player's layout, once that has
    /// been seen, and otherwise its name.
    pub fn label(&self, action: Action, on_gamepad: bool) -> Option<EcoString> {
        let button =
            self.bindings.get(&action)?.iter().find(|button| button.is_on_gamepad() == on_gamepad)?;
        let seen = self.labels.iter().find(|(known, _)| known == button);
        Some(seen.map_or_else(|| eco_format!("{button}"), |(_, label)| (*label).into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn button(name: &str) -> Button {
        name.parse().unwrap()
    }

    fn changes(actions: &mut Actions<char>, events: &[InputEvent]) -> Vec<(char, bool)> {
        let mut changes = Vec::new();
        events
            .iter()
            .for_each(|event| actions.handle(*event, |action, pressed| changes.push((action, pressed))));
        changes
    }

    #[test]
    fn an_action_is_held_while_any_of_its_buttons_is() {
        let mut actions = Actions::new([('u', vec![button("w"), button("stick-up")])].into());
        let [w, stick] = ["w", "stick-up"].map(|name| button(name).0);
        assert_eq!(changes(&mut actions, &[stick.at(0.3)]), []);
        assert_eq!(actions.strength('u'), 0.3);
        assert_eq!(changes(&mut actions, &[w.at(1.0), stick.at(0.9), w.at(0.0)]), [('u', true)]);
        assert_eq!(changes(&mut actions, &[InputEvent::FocusLost]), [('u', false)]);
    }

    #[test]
    fn keys_are_bound_by_place_and_labelled_by_layout() {
        let mut actions = Actions::new([('u', vec![button("w")])].into());
        changes(&mut actions, &[InputEvent::KeyLabel { button: button("w"), label: 'z' }]);
        assert_eq!(actions.label('u', false).as_deref(), Some("z"));
        assert_eq!(actions.label('u', true), None);
    }
}
