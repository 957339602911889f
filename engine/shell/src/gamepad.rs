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
            let mut tilt = |stick: fn(Way) -> Physical, negative, positive, value: f32| {
                send(stick(negative).at((-value).max(0.0)));
                send(stick(positive).at(value.max(0.0)));
            };
            match event.event {
                EventType::AxisChanged(Axis::LeftStickX, value, _) => {
                    tilt(Physical::Stick, Way::Left, Way::Right, value)
                }
                EventType::AxisChanged(Axis::LeftStickY, value, _) => {
                    tilt(Physical::Stick, Way::Down, Way::Up, value)
                }
                EventType::AxisChanged(Axis::RightStickX, value, _) => {
                    tilt(Physical::RightStick, Way::Left, Way::Right, value)
                }
                EventType::AxisChanged(Axis::RightStickY, value, _) => {
                    tilt(Physical::RightStick, Way::Down, Way::Up, value)
                }
                EventType::ButtonPressed(button, _) => send(Physical::Pad(button).at(1.0)),
                EventType::ButtonReleased(button, _) => send(Physical::Pad(button).at(0.0)),
                // Whatever it was holding will never be released.
                EventType::Disconnected => send(InputEvent::FocusLost),
                _ => {}
            }
        }
    }
}
