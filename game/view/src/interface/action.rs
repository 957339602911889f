//! What a player can ask for, whichever button asks it.

use crate::kit::kebab_case;
use glam::Vec2;
use kosa_shell::Bindings;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Walk,
    /// Acts on what is in front of Kai, or on what has the focus.
    Interact,
    /// Acts on what is under the pointer.
    Point,
    Eat,
    /// In a submarine: dives. In the command view: uses the brush everywhere.
    Roll,
    /// In the command view: changes the speed.
    Block,
    Command,
    /// In the command view these two open the estate book, and its roster.
    Pack,
    Journal,
    /// Offers the bedroll, and the recall. In the command view it looks to Kai, and back.
    Camp,
    Map,
    /// Gets on the likeliest mount, or off.
    Ride,
    Previous,
    Next,
    ZoomIn,
    ZoomOut,
    Cancel,
    Menu,
    /// From 1.
    Slot(u8),
    QuickSave,
    Overlay,
    Fullscreen,
}

use Action::*;

const DEFAULTS: [(Action, &str); 25] = [
    (Up, "w arrow-up stick-up pad-d-pad-up"),
    (Down, "s arrow-down stick-down pad-d-pad-down"),
    (Left, "a arrow-left stick-left pad-d-pad-left"),
    (Right, "d arrow-right stick-right pad-d-pad-right"),
    (Walk, "control-left"),
    (Interact, "e enter pad-south"),
    (Point, "mouse-left"),
    (Eat, "f pad-north"),
    (Command, "tab pad-select"),
    (Roll, "space pad-right-trigger2"),
    (Block, "shift-left pad-left-trigger2"),
    (Pack, "i pad-west"),
    (Journal, "j pad-left-thumb"),
    (Camp, "b pad-right-thumb"),
    (Map, "m right-stick-left"),
    (Ride, "r right-stick-right"),
    (Previous, "z pad-left-trigger"),
    (Next, "x pad-right-trigger"),
    (ZoomIn, "wheel-up equal right-stick-up"),
    (ZoomOut, "wheel-down minus right-stick-down"),
    (Cancel, "mouse-right backspace pad-east"),
    (Menu, "escape pad-start"),
    (QuickSave, "f5"),
    (Overlay, "f3"),
    (Fullscreen, "f11"),
];

impl Action {
    /// In the order of the controls page.
    pub(crate) const REBINDABLE: [Action; 33] = [
        Up,
        Down,
        Left,
        Right,
        Walk,
        Interact,
        Eat,
        Roll,
        Block,
        Command,
        Pack,
        Journal,
        Camp,
        Map,
        Ride,
        Previous,
        Next,
        ZoomIn,
        ZoomOut,
        Cancel,
        Point,
        Menu,
        Slot(1),
        Slot(2),
        Slot(3),
        Slot(4),
        Slot(5),
        Slot(6),
        Slot(7),
        Slot(8),
        QuickSave,
        Overlay,
        Fullscreen,
    ];

    pub(crate) fn name(self) -> String {
        if let Slot(slot) = self { format!("slot-{slot}") } else { kebab_case(&format!("{self:?}")) }
    }

    pub(crate) fn direction(self) -> Option<Vec2> {
        match self {
            Up => Some(Vec2::NEG_Y),
            Down => Some(Vec2::Y),
            Left => Some(Vec2::NEG_X),
            Right => Some(Vec2::X),
            _ => None,
        }
    }

    pub(crate) fn default_bindings() -> Bindings<Action> {
        let buttons = |names: &str| names.split(' ').filter_map(|name| name.parse().ok()).collect();
        let slots = (1..=8).map(|slot| (Slot(slot), buttons(&slot.to_string())));
        DEFAULTS.into_iter().map(|(action, names)| (action, buttons(names))).chain(slots).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_names_a_button_and_no_button_is_used_twice() {
        let mut buttons: Vec<_> =
            Action::default_bindings().into_values().flatten().map(String::from).collect();
        buttons.sort();
        buttons.dedup();
        assert_eq!(
            buttons.len(),
            8 + DEFAULTS.iter().map(|(_, names)| names.split(' ').count()).sum::<usize>()
        );
    }
}
