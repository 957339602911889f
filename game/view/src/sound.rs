//! What is heard: a cue for each event, and the loops of the place and hour.

use crate::interface::Interface;
use crate::kit::{Sfx, sound_id};
use crate::scene::{JUMP_TICKS, Scene, Scenery, Wildlife};
use crate::{Kit, harvest};
use glam::Vec2;
use kosa_audio::{Bus, Cue};
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use zetev_content::{Fixture, Id, Sound};
use zetev_rules::cooking::CookingEvent;
use zetev_rules::farming::{Hands, Worked};
use zetev_rules::land::Land;
use zetev_rules::market::MarketEvent;
use zetev_rules::player::PlayerEvent;
use zetev_rules::quests::ObjectiveDone;
use zetev_rules::workers::{Ordered, Workers};
use zetev_worldgen::Terrain;

/// In world units.
const EARSHOT: f32 = 520.0;
const LOOP_EARSHOT: f32 = 330.0;
/// What is older than this when it is first seen, as after a load or a night's sleep, stays silent.
const STALE_TICKS: u64 = 30;
const GROAN_TICKS: u64 = 14 * TICKS_PER_SECOND as u64;
const CROW_TICKS: u64 = 47 * TICKS_PER_SECOND as u64;

#[derive(Default)]
pub(crate) struct Soundscape {
    pub(crate) once: Vec<Cue>,
    pub(crate) loops: Vec<Cue>,
    /// The ticks after `.0`, up to and including `.1`, are heard in this frame.
    news: Option<(Tick, Tick)>,
    listener: Vec2,
}

fn cue(sound: Id<Sound>, bus: Bus, volume: f32) -> Cue {
    Cue { sound: sound_id(sound), bus, volume, pitch: 1.0, offset: None }
}

impl Soundscape {
    fn is_new(&self, tick: Tick) -> bool {
        self.news.is_some_and(|(seen, now)| seen < tick && tick <= now)
    }

    fn play(&mut self, tick: Tick, cue: Cue) {
        if self.is_new(tick) {
            self.once.push(cue);
        }
    }

    /// Plays a sound at a place, never twice at quite the same pitch.
    fn play_at(&mut self, tick: Tick, at: Vec2, cue: Cue) {
        let pitch = Dice::new(0, "pitch").with(tick.0).between(0.94, 1.06);
        self.play(tick, Cue { offset: Some((at - self.listener) / EARSHOT), pitch, ..cue });
    }

    /// The latest tick of something that happens once in each `period`, and its dice.
    fn now_and_then(&self, period: u64, dice: Dice) -> (Tick, Dice) {
        let round = self.news.unwrap_or_default().1.0 / period;
        let mut dice = dice.with(round);
        (Tick(round * period) + dice.below(period as u32), dice)
    }
}

pub(crate) fn hear_place(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    scenery: &Scenery,
    wildlife: &Wildlife,
    workers: &Workers,
    sound: &mut Soundscape,
) {
    let now = scene.moment.tick;
    let seen = sound.news.map_or(now, |(_, seen)| seen).max(Tick(now.0.saturating_sub(STALE_TICKS)));
    sound.news = Some((seen, now));
    sound.listener = scene.kai.lerp(scene.camera.centre, interface.overview.now);
    sound.once.extend(interface.sounds.iter().map(|sfx| cue(kit.sound(*sfx), Bus::Sfx, 1.0)));

    let (night, hush, listener) = (scene.night(), 1.0 - 0.6 * interface.veil.now, sound.listener);
    let ambience = |id, volume: f32| cue(id, Bus::Sfx, volume * hush);
    let hum = |id, at: Vec2| Cue { offset: Some((at - listener) / LOOP_EARSHOT), ..ambience(id, 1.0) };
    sound.loops.clear();
    sound.loops.extend([
        cue(kit.sound(if night > 0.3 { Sfx::MusicNight } else { Sfx::MusicDay }), Bus::Music, 1.0),
        ambience(kit.sound(Sfx::AmbienceDay), 1.0 - night),
        ambience(kit.sound(Sfx::AmbienceNight), night),
    ]);
    sound.loops.extend(wildlife.nearest_water.map(|at| hum(kit.sound(Sfx::River), at)));
    let hums = scenery
        .lively
        .iter()
        .filter_map(|placed| Some(hum(kit.content.props[placed.prop].hum?, scene.place(placed.at))));
    sound.loops.extend(hums);

    for jump in &wildlife.jumps {
        sound.play_at(
            jump.tick + JUMP_TICKS,
            scene.place(jump.to),
            cue(kit.sound(Sfx::Splash), Bus::Sfx, 0.6),
        );
    }
    for row in 0..workers.len() {
        let (tick, mut dice) = sound.now_and_then(GROAN_TICKS, Dice::new(workers.handle(row).key(), "groan"));
        let groan = [Sfx::GroanA, Sfx::GroanB, Sfx::GroanC][dice.below(3) as usize];
        sound.play_at(tick, scene.place(workers.position[row]), cue(kit.sound(groan), Bus::Voice, 0.7));
    }
    let (tick, mut dice) = sound.now_and_then(CROW_TICKS, Dice::new(0, "crow"));
    sound.play_at(
        tick,
        listener + dice.spread(Vec2::splat(200.0)),
        cue(kit.sound(Sfx::Crow), Bus::Sfx, 1.0 - night),
    );
}

pub(crate) fn hear_deeds(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    player: &Events<PlayerEvent>,
    worked: &Events<Worked>,
    ordered: &Events<Ordered>,
    market: &Events<MarketEvent>,
    cooking: &Events<CookingEvent>,
    objectives: &Events<ObjectiveDone>,
    sound: &mut Soundscape,
) {
    let effect = |sfx| cue(kit.sound(sfx), Bus::Sfx, 1.0);
    let voice = |sfx| cue(kit.sound(sfx), Bus::Voice, 1.0);
    let dice = |tick: Tick| Dice::new(0, "sound").with(tick.0);
    for (tick, event) in player.recent() {
        match *event {
            PlayerEvent::Stepped(at) => {
                let is_bare =
                    land.valley.terrain(at.tile()) == Terrain::Dirt || land.valley.plot.contains(at.tile());
                let steps = [
                    [Sfx::StepGrassA, Sfx::StepGrassB, Sfx::StepGrassC],
                    [Sfx::StepDirtA, Sfx::StepDirtB, Sfx::StepDirtC],
                ];
                sound.play_at(
                    tick,
                    scene.kai,
                    effect(steps[usize::from(is_bare)][dice(tick).below(3) as usize]),
                );
            }
            PlayerEvent::Swung(_) => sound.play_at(tick, scene.kai, effect(Sfx::Swing)),
            PlayerEvent::Ate => sound.play(tick, effect(Sfx::Eat)),
            PlayerEvent::Used(Fixture::Tent) => {
                [effect(Sfx::Sleep), voice(Sfx::Yawn)].into_iter().for_each(|cue| sound.play(tick, cue))
            }
            PlayerEvent::Used(_) => {}
            PlayerEvent::Woke => sound.play(tick, effect(Sfx::Dawn)),
            PlayerEvent::Refused(_) => sound.play(tick, effect(Sfx::Refuse)),
        }
    }
    for (tick, work) in worked.recent() {
        let (at, volume) = (scene.place(work.tile.centre()), if work.by == Hands::Kai { 1.0 } else { 0.6 });
        let blow = *kit.content.looks.chores[work.chore].sounds.pick(&mut dice(tick));
        sound.play_at(tick, at, cue(blow, Bus::Sfx, volume));
        if work.harvest.is_some() {
            sound.play_at(tick, at, Cue { volume: harvest::POP_VOLUME, ..effect(Sfx::HarvestPop) });
            sound.play_at(tick + 6, at, Cue { volume: volume / 2.0, ..effect(Sfx::SparkleTing) });
            sound.play_at(tick + harvest::ARRIVAL_TICKS, at, Cue { volume, ..effect(Sfx::Pickup) });
        }
    }
    for (tick, _) in ordered.recent() {
        sound.play(tick, effect(Sfx::Order));
        sound.play(tick + 20, voice(Sfx::GroanYes));
    }
    for (tick, event) in market.recent() {
        match event {
            MarketEvent::Loaded(_) => sound.play(tick, effect(Sfx::CartLoad)),
            // Once the screen has brightened.
            MarketEvent::Sold(_) => sound.play(tick + 45, effect(Sfx::Coins)),
        }
    }
    for (tick, event) in cooking.recent() {
        sound.play(tick, effect(if *event == CookingEvent::Started { Sfx::Bake } else { Sfx::Pickup }));
    }
    objectives.recent().for_each(|(tick, _)| sound.play(tick, effect(Sfx::Objective)));
}
