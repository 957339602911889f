//! The sounds of tools being worked on, of stations, and of animals.

use super::{Soundscape, cue, dice};
use crate::Kit;
use crate::kit::Sfx;
use crate::scene::{Scene, StructureSprites};
use kosa_audio::{Bus, Cue};
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::{Beast, Id, Tier};
use zetev_rules::herd::{Fauna, Herded};
use zetev_rules::player::PlayerEvent;
use zetev_rules::tools::Smithed;

/// An animal in view calls once in this long.
const CALL_TICKS: u64 = 25 * TICKS_PER_SECOND as u64;

pub(crate) fn hear_homestead(
    scene: &Scene,
    kit: &Kit,
    shown: &StructureSprites,
    fauna: Fauna,
    events: &Events<PlayerEvent>,
    sound: &mut Soundscape,
) {
    let cry = |kind: Id<Beast>, volume| cue(kit.content.beasts[kind].cry, Bus::Voice, volume);
    for (tick, event) in events.recent() {
        let sfx = match *event {
            PlayerEvent::Smithed(Smithed::Broke(_)) => Sfx::ToolBreak,
            PlayerEvent::Smithed(Smithed::Enchanted(..) | Smithed::Disenchanted) => Sfx::Enchant,
            PlayerEvent::Smithed(_) => Sfx::Anvil,
            PlayerEvent::Wielded(tool, _) if kit.content.items[tool].tier == Some(Tier::Ultimate) => {
                Sfx::Motor
            }
            PlayerEvent::Hammered(..) => [Sfx::HammerA, Sfx::HammerB][dice(tick).below(2) as usize],
            PlayerEvent::Dressed => Sfx::Wear,
            PlayerEvent::Knocked(_) => Sfx::UiConfirm,
            PlayerEvent::Herded(Herded::Bought(kind) | Herded::Greeted(kind, _)) => {
                sound.play(tick, cry(kind, 1.0));
                continue;
            }
            PlayerEvent::Herded(Herded::Became(_)) => Sfx::Mutate,
            PlayerEvent::Herded(Herded::Met(_)) => Sfx::Catch,
            PlayerEvent::Herded(Herded::Freed(_)) => Sfx::Blessing,
            PlayerEvent::Herded(Herded::Tended | Herded::Butchered) => Sfx::Pickup,
            _ => continue,
        };
        sound.play(tick, kit.effect(sfx));
    }
    if scene.is_far {
        return;
    }
    for seen in fauna.within(scene.tiles(0), 0.0) {
        let (tick, _) = sound.now_and_then(CALL_TICKS, Dice::new(0, "call").with(seen.beat.to_bits().into()));
        sound.play_at(tick, scene.place(seen.at), cry(seen.kind, 0.5));
    }
    for (at, hum) in &shown.hums {
        sound
            .loops
            .push(Cue { offset: Some((*at - sound.listener) / sound.earshot), ..cue(*hum, Bus::Sfx, 0.7) });
    }
}
