//! The sounds of work and of fighting.

use super::{Soundscape, cue, dice};
use crate::kit::Sfx;
use crate::scene::Scene;
use crate::{Kit, harvest};
use kosa_audio::{Bus, Cue};
use kosa_core::events::Events;
use zetev_content::{Fixture, Hewing, Role};
use zetev_rules::combat::CombatEvent;
use zetev_rules::crafting::CraftEvent;
use zetev_rules::farming::{Hands, Worked};
use zetev_rules::gathering::Hewn;
use zetev_rules::land::Land;
use zetev_rules::market::MarketEvent;
use zetev_rules::player::PlayerEvent;
use zetev_rules::workers::Ordered;
use zetev_worldgen::Terrain;

pub(crate) fn hear_work(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    player: &Events<PlayerEvent>,
    worked: &Events<Worked>,
    hewn: &Events<Hewn>,
    ordered: &Events<Ordered>,
    market: &Events<MarketEvent>,
    crafts: &Events<CraftEvent>,
    sound: &mut Soundscape,
) {
    for (tick, event) in player.recent() {
        let sfx = match *event {
            PlayerEvent::Stepped(at) => {
                let is_bare =
                    land.valley.terrain(at.tile()) == Terrain::Dirt || land.valley.plot.contains(at.tile());
                let steps = [
                    [Sfx::StepGrassA, Sfx::StepGrassB, Sfx::StepGrassC],
                    [Sfx::StepDirtA, Sfx::StepDirtB, Sfx::StepDirtC],
                ];
                sound.play_at(tick, scene.kai, kit.any(&steps[usize::from(is_bare)], tick));
                continue;
            }
            PlayerEvent::Swung => Sfx::Swing,
            PlayerEvent::Slashed => [Sfx::SlashA, Sfx::SlashB][dice(tick).below(2) as usize],
            PlayerEvent::Rolled => Sfx::Roll,
            PlayerEvent::Tamed(_) => Sfx::Tame,
            PlayerEvent::Ate(item)
                if matches!(kit.content.items[item].role, Role::Food { hunger: 0.0, .. }) =>
            {
                Sfx::Drink
            }
            PlayerEvent::Ate(_) => Sfx::Eat,
            PlayerEvent::Used(Fixture::Tent) => {
                sound.play(tick, kit.voice(Sfx::Yawn));
                Sfx::Sleep
            }
            PlayerEvent::Used(Fixture::Chest) => Sfx::ChestOpen,
            PlayerEvent::Used(Fixture::Campfire | Fixture::Workbench) => Sfx::UiConfirm,
            PlayerEvent::Moved | PlayerEvent::Looted => Sfx::ItemMove,
            PlayerEvent::Levelled(_) => Sfx::LevelUp,
            PlayerEvent::Woke | PlayerEvent::Revived(_) => Sfx::Dawn,
            PlayerEvent::Refused(_) => Sfx::Refuse,
            _ => continue,
        };
        sound.play(tick, kit.effect(sfx));
    }
    for (tick, work) in worked.recent() {
        let (at, volume) = (scene.place(work.tile.centre()), if work.by == Hands::Kai { 1.0 } else { 0.6 });
        sound.play_at(
            tick,
            at,
            cue(*kit.content.looks.chores[work.chore].sounds.pick(&mut dice(tick)), Bus::Sfx, volume),
        );
        if work.harvest.is_some() {
            sound.play_at(tick, at, Cue { volume: harvest::POP_VOLUME, ..kit.effect(Sfx::HarvestPop) });
            sound.play_at(tick + 6, at, Cue { volume: volume / 2.0, ..kit.effect(Sfx::SparkleTing) });
            sound.play_at(tick + harvest::ARRIVAL_TICKS, at, Cue { volume, ..kit.effect(Sfx::Pickup) });
        }
    }
    for (tick, blow) in hewn.recent() {
        let (takes, end) = match kit.content.props[blow.prop].gather.as_ref().and_then(|gather| gather.by) {
            Some(Hewing::Chop) => ([Sfx::ChopA, Sfx::ChopB], Sfx::TreeFall),
            Some(Hewing::Mine) => ([Sfx::MineA, Sfx::MineB], Sfx::RockBreak),
            None => continue,
        };
        [Some(kit.any(&takes, tick)), blow.is_last_blow.then(|| kit.effect(end))]
            .into_iter()
            .flatten()
            .for_each(|cue| sound.play_at(tick, scene.place(blow.at), cue));
    }
    for (tick, _) in ordered.recent() {
        sound.play(tick, kit.effect(Sfx::Order));
        sound.play(tick + 20, kit.voice(Sfx::GroanYes));
    }
    for (tick, event) in market.recent() {
        match event {
            MarketEvent::Loaded(_) => sound.play(tick, kit.effect(Sfx::CartLoad)),
            // Once the screen has brightened.
            MarketEvent::Sold(_) => sound.play(tick + 45, kit.effect(Sfx::Coins)),
            MarketEvent::Traded(_) | MarketEvent::Bought(_) => sound.play(tick, kit.effect(Sfx::Coins)),
        }
    }
    for (tick, event) in crafts.recent() {
        if let CraftEvent::Begun(recipe, _) = event {
            sound.play(
                tick,
                kit.effect(if kit.content.recipes[*recipe].station == Fixture::Campfire {
                    Sfx::Bake
                } else {
                    Sfx::Craft
                }),
            );
        }
    }
}

pub(crate) fn hear_fight(scene: &Scene, kit: &Kit, events: &Events<CombatEvent>, sound: &mut Soundscape) {
    let cries = |kind| &kit.content.enemies[kind].cries;
    for (tick, event) in events.recent() {
        let (at, cue) = match *event {
            CombatEvent::Rose(kind, at) => (scene.place(at), cue(cries(kind).rise, Bus::Voice, 1.0)),
            CombatEvent::WoundUp(kind, at) => (scene.place(at), cue(cries(kind).attack, Bus::Voice, 1.0)),
            CombatEvent::Fell(kind, at) => (scene.place(at), cue(cries(kind).fall, Bus::Voice, 1.0)),
            CombatEvent::Hit { at, is_critical: true, .. } => (scene.place(at), kit.effect(Sfx::HitCritical)),
            CombatEvent::Hit { at, .. } => (scene.place(at), kit.any(&[Sfx::HitA, Sfx::HitB], tick)),
            CombatEvent::KaiHit { is_blocked: true, .. } => (scene.kai, kit.effect(Sfx::Block)),
            CombatEvent::KaiHit { .. } => (scene.kai, kit.voice(Sfx::KaiHurt)),
            CombatEvent::KaiFell => (scene.kai, kit.effect(Sfx::Death)),
            CombatEvent::Dodged | CombatEvent::Won => continue,
        };
        sound.play_at(tick, at, cue);
    }
}
