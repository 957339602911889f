//! Physical inputs, and the names that settings and scripts know them by.

use ecow::eco_format;
use glam::Vec2;
use serde::de::{IntoDeserializer, value};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// `strength` is 0 for released and 1 for fully pressed; a stick gives what lies between.
    Button {
        button: Button,
        strength: f32,
    },
    /// The character that a key carries in the player's layout.
    KeyLabel {
        button: Button,
        label: char,
    },
    /// Comes before the press of the key that typed it, and again while that is held.
    Typed(char),
    /// In physical pixels.
    Pointer(Vec2),
    FocusLost,
}

/// Anything that can be pressed, named like `w`, `1`, `arrow-up`, `mouse-left`, `wheel-up`, `pad-south` or
/// `stick-left`. Keys are named by their place on a US keyboard, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Button(pub(crate) Physical);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Physical {
    Key(KeyCode),
    Mouse(MouseButton),
    Wheel(Way),
    Pad(gilrs::Button),
    Stick(Way),
    RightStick(Way),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Button {
    pub fn is_on_gamepad(self) -> bool {
        matches!(self.0, Physical::Pad(_) | Physical::Stick(_) | Physical::RightStick(_))
    }

    pub fn is_on_mouse(self) -> bool {
        matches!(self.0, Physical::Mouse(_) | Physical::Wheel(_))
    }
}

impl Physical {
    pub(crate) fn at(self, strength: f32) -> InputEvent {
        InputEvent::Button { button: Button(self), strength }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.0 {
            Physical::Key(key) => eco_format!("{key:?}"),
            Physical::Mouse(button) => eco_format!("Mouse{button:?}"),
            Physical::Wheel(way) => eco_format!("Wheel{way:?}"),
            Physical::Pad(button) => eco_format!("Pad{button:?}"),
            Physical::Stick(way) => eco_format!("Stick{way:?}"),
            Physical::RightStick(way) => eco_format!("RightStick{way:?}"),
        };
        let name = name.trim_start_matches("Digit").trim_start_matches("Key");
        name.char_indices().try_for_each(|(index, letter)| {
            let dash = if index > 0 && letter.is_uppercase() { "-" } else { "" };
            write!(f, "{dash}{}", letter.to_ascii_lowercase())
        })
    }
}

impl FromStr for Button {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        fn variant<'de, T: Deserialize<'de>>(name: &'de str) -> Option<T> {
            T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
        }
        let capitalised = |word: &str| {
            let mut letters = word.chars();
            letters
                .next()
                .map(|first| first.to_ascii_uppercase())
                .into_iter()
                .chain(letters)
                .collect::<String>()
        };
        let camel: String = name.to_ascii_lowercase().split('-').map(capitalised).collect();
        let key = |prefix| variant(&format!("{prefix}{camel}")).map(Physical::Key);
        (["", "Key", "Digit"].into_iter().find_map(key))
            .or_else(|| variant(camel.strip_prefix("Mouse")?).map(Physical::Mouse))
            .or_else(|| variant(camel.strip_prefix("Wheel")?).map(Physical::Wheel))
            .or_else(|| variant(camel.strip_prefix("Pad")?).map(Physical::Pad))
            .or_else(|| variant(camel.strip_prefix("Stick")?).map(Physical::Stick))
            .or_else(|| variant(camel.strip_prefix("RightStick")?).map(Physical::RightStick))
            .map(Button)
            .ok_or_else(|| format!("`{name}` is not a button such as w, escape, mouse-left or pad-south"))
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Button> for String {
    fn from(button: Button) -> String {
        button.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip_in_any_letter_case() {
        for name in [
            "w",
            "1",
            "f3",
            "arrow-up",
            "control-left",
            "mouse-left",
            "wheel-up",
            "pad-d-pad-up",
            "stick-left",
        ] {
            assert_eq!(name.to_uppercase().parse::<Button>().unwrap().to_string(), name);
        }
        assert!("ž".parse::<Button>().is_err() && "".parse::<Button>().is_err());
    }
}
