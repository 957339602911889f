//! Shortcuts for scripts and tests. Using one marks the save for good.

use crate::Command;
use crate::clock::{Clock, Weather};
use crate::command::Inbox;
use crate::estate::{Blueprint, Layout};
use crate::farming::Field;
use crate::pack::Pack;
use crate::player::Kai;
use crate::workers::Workers;
use kosa_core::events::Events;
use kosa_core::space::Position;
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Effect, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cheat {
    Give(Stack),
    Teleport(Position),
    SetHour(f32),
    SetDay(u32),
    SetWeather(Weather),
    RaiseWorker(Position),
    Cause(Effect),
    /// Every crop grows by a day.
    Grow,
    /// Lays out a whole estate, with its workers.
    Found(Blueprint),
    /// Starts a Blood Harvest, or adds to it.
    Horde(u32),
    /// The guards loose so many arrows more, each at any enemy.
    Volley(u32),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Cheated(pub(crate) bool);

pub(crate) fn cheat(
    inbox: &Inbox,
    content: &Content,
    layout: &Layout,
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
            Cheat::Give(stack) => pack.receive(stack),
            Cheat::Teleport(to) => kai.appear_at(to),
            Cheat::SetHour(hour) => clock.set_hour(hour),
            Cheat::SetDay(day) => {
                clock.day = day.max(1);
                field.touch_all();
            }
            Cheat::SetWeather(weather) => {
                clock.weather = weather;
                field.irrigate(weather, layout);
            }
            Cheat::Grow => {
                field.soil.days_grown.iter_mut().for_each(|days| *days = days.saturating_add(1));
                field.touch_all();
            }
            Cheat::Cause(effect) => effects.send(effect),
            Cheat::RaiseWorker(home) => workers.raise(home, clock.tick, content),
            // Each is carried out by its own feature.
            Cheat::Found(_) | Cheat::Horde(_) | Cheat::Volley(_) => {}
        }
    }
}
