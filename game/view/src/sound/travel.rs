//! The sounds of getting about.

use super::{Soundscape, cue};
use crate::Kit;
use crate::interface::Interface;
use crate::kit::Sfx;
use crate::scene::Scene;
use kosa_audio::Bus;
use kosa_core::events::Events;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use zetev_rules::player::{Kai, Needs, PlayerEvent};
use zetev_rules::travel::{Passage, Wayfaring};

const WARNING_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

pub(crate) fn hear_travel(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    kai: &Kai,
    needs: &Needs,
    events: &Events<PlayerEvent>,
    sound: &mut Soundscape,
) {
    for (tick, event) in events.recent() {
        let PlayerEvent::Wayfared(news) = *event else { continue };
        let sfx = match news {
            Wayfaring::Read(_) => Sfx::Page,
            Wayfaring::Mounted => Sfx::Mount,
            Wayfaring::Alighted => Sfx::Alight,
            Wayfaring::Departed(Passage::Door) => Sfx::Door,
            Wayfaring::Departed(Passage::Ladder) => Sfx::Ladder,
            Wayfaring::Departed(Passage::Portal) => Sfx::Portal,
            Wayfaring::Departed(Passage::Train) => Sfx::Train,
            Wayfaring::Departed(Passage::Dive) | Wayfaring::Passed(Passage::Dive) => Sfx::Dive,
            Wayfaring::Passed(_) => continue,
            Wayfaring::Emptied(_) => Sfx::ChestOpen,
            Wayfaring::Blessed(_) | Wayfaring::Rested => Sfx::Blessing,
            Wayfaring::Supplied | Wayfaring::Raised(..) => Sfx::Build,
            Wayfaring::Restored(..) => Sfx::Restore,
            Wayfaring::Acquired(_) => Sfx::QuestDone,
            Wayfaring::Entered(_) => Sfx::Discover,
        };
        sound.play(tick, kit.effect(sfx));
    }
    if scene.is_still || interface.is_in_menu() {
        return;
    }
    if let Some(mount) =
        kai.mount(&kit.content).filter(|_| kai.position != kai.previous && interface.commanding.is_none())
    {
        sound.loops.push(cue(mount.sound, Bus::Sfx, 1.0));
    }
    if needs.is_exposed {
        sound.play(Tick(scene.moment.tick.0 / WARNING_TICKS * WARNING_TICKS), kit.effect(Sfx::Hazard));
    }
}
