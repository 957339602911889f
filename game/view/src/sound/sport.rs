//! The sounds of the net and the rod.

use super::Soundscape;
use crate::Kit;
use crate::interface::Interface;
use crate::kit::Sfx;
use kosa_core::events::Events;
use zetev_rules::collecting::{Line, Sport, Stage};
use zetev_rules::player::PlayerEvent;

pub(crate) fn hear_sport(
    kit: &Kit,
    interface: &Interface,
    line: &Line,
    events: &Events<PlayerEvent>,
    sound: &mut Soundscape,
) {
    for (tick, event) in events.recent() {
        let sfx = match event {
            PlayerEvent::Sported(Sport::Cast(_)) => Sfx::Cast,
            PlayerEvent::Sported(Sport::Bit(_)) => Sfx::Nibble,
            PlayerEvent::Sported(Sport::Escaped(_)) => Sfx::Escape,
            PlayerEvent::Sported(Sport::Caught { .. }) => Sfx::Catch,
            PlayerEvent::Sported(Sport::Completed(_)) => Sfx::QuestDone,
            _ => continue,
        };
        sound.play(tick, kit.effect(sfx));
    }
    if matches!(line.stage, Stage::Fighting { .. }) && !interface.is_in_menu() {
        sound.loops.push(kit.effect(Sfx::Reel));
    }
}
