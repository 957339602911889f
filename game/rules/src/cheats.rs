//! Shortcuts for scripts and tests. Using one marks the save for good.

use crate::Command;
use crate::clock::{Clock, Weather};
use crate::command::Inbox;
use crate::farming::Field;
use crate::pack::Pack;
use crate::player::Kai;
use crate::workers::Workers;
use kosa_core::events::Events;
use kosa_core::space::Position;
use serde::{Deserialize, Serialize};
use zetev_content::{Effect, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cheat {
    Give(Stack),
    Teleport(Position),
    SetHour(f32),
    SetDay(u32),
    SetWeather(Weather),
    RaiseWorker(Position),
    Cause(Effect),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Cheated(pub(crate) bool);

pub(crate) fn cheat(
    inbox: &Inbox,
    cheated: &mut Cheated,
    clock: &mut Clock,
    field: &mut Field,
    kai: &mut Kai,
    pack: &mut Pack,
    workers: &mut Workers,
    effects: &mut Events<Effect>,
) {
    for command in &inbox.0 {
        let Command::Cheat(cheat) = *command else { continue };
        cheated.0 = true;
        match cheat {
            Cheat::Give(stack) => pack.add(stack),
            Cheat::Teleport(to) => *kai = Kai::at(to),
            Cheat::SetHour(hour) => clock.set_hour(hour),
            Cheat::SetDay(day) => clock.day = day.max(1),
            Cheat::SetWeather(weather) => {
                clock.weather = weather;
                field.weather(weather);
            }
            Cheat::Cause(effect) => effects.send(effect),
            Cheat::RaiseWorker(home) => workers.raise(home, clock.tick),
        }
    }
}
