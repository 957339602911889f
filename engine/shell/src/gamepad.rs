//! Gamepads, through gilrs. All that are plugged in act as one.

use crate::InputEvent;
use crate::button::{Physical, Way};
use gilrs::{Axis, EventType, Gilrs};

pub(crate) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    /// A system without gamepad support simply has none.
    pub(crate) fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub(crate) fn poll(&mut self, mut send: impl FnMut(InputEvent)) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            let mut tilt = |negative, positive, value: f32| {
                send(Physical::Stick(negative).at((-value).max(0.0)));
                send(Physical::Stick(positive).at(value.max(0.0)));
            };
            match event.event {
                EventType::AxisChanged(Axis::LeftStickX, value, _) => tilt(Way::Left, Way::Right, value),
                EventType::AxisChanged(Axis::LeftStickY, value, _) => tilt(Way::Down, Way::Up, value),
                EventType::ButtonPressed(button, _) => send(Physical::Pad(button).at(1.0)),
                EventType::ButtonReleased(button, _) => send(Physical::Pad(button).at(0.0)),
                // Whatever it was holding will never be released.
                EventType::Disconnected => send(InputEvent::FocusLost),
                _ => {}
            }
        }
    }
}
