//! Which post-FX are on.

use super::Scene;
use super::pace::{Happenings, SLOW_SPEED, slow_motion};
use super::sky::CROSS_FADE_SECONDS;
use crate::interface::Interface;
use crate::kit::Hue;
use crate::sequences::flashback;
use crate::{ArtStyle, Kit};
use kosa_core::draw::{ColourMatrix, MotionBlur, PostFx, Quality};
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::Effect;
use zetev_rules::attention::Attention;
use zetev_rules::combat::{CombatEvent, Duel, Enemies};
use zetev_rules::player::{Doing, FALLEN_TICKS, Kai, Needs, PlayerEvent, RECALL_TICKS};
use zetev_rules::story::StoryEvent;
use zetev_rules::travel::{Passage, Wayfaring};

/// Vignettes: of plain play, a fight, and an illustrated scene.
const PLAIN: f32 = 0.14;
const FIGHT: f32 = 0.3;
const CUTSCENE: f32 = 0.6;
/// The edges close in once Kai has less rest or health than this.
const FAINT: f32 = 20.0;
/// The blur of a dream or a menu, on a screen 720 pixels high, and a dream's saturation and brightness.
const BLUR_PX: f32 = 8.0;
const DREAM: (f32, f32) = (0.5, 1.1);
/// The shutter time of the blur while the command view opens.
const SHUTTER_SECONDS: f32 = 0.003;
const SLOW_MOTION_BLUR: f32 = 0.5 * 0.04;

kosa_core::bundle! {
    pub(crate) struct Foes<'a> {
        enemies: &'a Enemies,
        duel: &'a Duel,
    }
}

pub(crate) fn grade(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    kai: &Kai,
    needs: &Needs,
    Foes { enemies, duel }: Foes,
    attention: &Attention,
    player: &Events<PlayerEvent>,
    combat: &Events<CombatEvent>,
    story: &Events<StoryEvent>,
    effects: &Events<Effect>,
    post: &mut PostFx,
) {
    let (age, playing) = (|tick| scene.moment.seconds_since(tick), attention.scene());
    let memory = playing.and_then(|playing| flashback::of(playing, scene.moment));
    // On the lowest preset the light map alone darkens the corners, and a plain frame needs no extra pass.
    let is_rich = interface.settings.quality != Quality::Low;
    let mood = match memory {
        Some(memory) => flashback::VIGNETTE * memory.presence(),
        None if playing.is_some_and(|playing| playing.plate.is_some()) || interface.is_at_title() => CUTSCENE,
        None if duel.raging().is_some() || (is_rich && enemies.nearest(kai.position, 400.0).is_some()) => {
            FIGHT
        }
        None if is_rich && kit.style == ArtStyle::B => PLAIN,
        None => 0.0,
    };

    let down_for = scene.game.seconds_since(kai.since);
    let ending = |ticks: u16| down_for + CROSS_FADE_SECONDS - f32::from(ticks) / TICKS_PER_SECOND as f32;
    let (dream, sinking) = match kai.doing {
        Doing::Sleeping => (ease::smooth(down_for), down_for),
        Doing::Fallen => (ease::smooth(down_for / 2.0), ending(FALLEN_TICKS)),
        Doing::Recalling(_) => (0.0, ending(RECALL_TICKS)),
        _ => (0.0, 0.0),
    };
    // After each of these the picture comes up out of the dark.
    let seconds_of = |passage: Passage| passage.ticks() as f32 / TICKS_PER_SECOND as f32;
    let wakings = player.recent().filter_map(|(tick, event)| match *event {
        PlayerEvent::Woke | PlayerEvent::Napped | PlayerEvent::Revived(_) | PlayerEvent::Recalled => {
            Some((tick, CROSS_FADE_SECONDS))
        }
        PlayerEvent::Wayfared(Wayfaring::Passed(passage)) => Some((tick, seconds_of(passage))),
        _ => None,
    });
    let curtains = story
        .recent()
        .filter(|(_, event)| matches!(event, StoryEvent::Curtain { .. }) && memory.is_none())
        .map(|(tick, _)| tick);
    let skips =
        effects.recent().filter(|(_, effect)| matches!(effect, Effect::SkipTo(_))).map(|(tick, _)| tick);
    let rising = wakings
        .chain(
            curtains.chain(skips.filter(|_| !attention.is_crossing())).map(|tick| (tick, CROSS_FADE_SECONDS)),
        )
        .map(|(tick, seconds)| 1.0 - ease::smooth(age(tick) / seconds))
        .fold(0.0, f32::max);
    let sunk = match attention {
        Attention::Crossing(crossing) => age(crossing.since) / seconds_of(crossing.passage),
        _ => sinking / CROSS_FADE_SECONDS,
    };
    let dark = ease::smooth(sunk).max(rising).max(ease::smooth(interface.curtain.now));
    let wound =
        combat.recent().rfind(|(_, event)| matches!(event, CombatEvent::KaiHit { is_blocked: false, .. }));
    let flash =
        wound.filter(|_| interface.settings.flashes).map_or(0.0, |(tick, _)| 0.22 * (1.0 - age(tick) / 0.25));

    let (veil, dream) = (interface.veil.now, dream.max(memory.map_or(0.0, |memory| memory.haze())));
    let [saturation, brightness] = [(DREAM.0, 0.65), (DREAM.1, 0.7)]
        .map(|(dreamt, veiled)| 1.0 + (dreamt - 1.0) * dream + (veiled - 1.0) * veil);
    let slowing =
        (1.0 - slow_motion(Happenings { combat, player, effects }, scene.moment)) / (1.0 - SLOW_SPEED);
    let zoom = SLOW_MOTION_BLUR * slowing - interface.overview.speed() * SHUTTER_SECONDS;
    let blur_px = memory.map_or(BLUR_PX * dream, |memory| memory.blur_px()).max(BLUR_PX * veil);
    *post = PostFx {
        vignette: (mood + 0.5 * (1.0 - needs.rest.min(needs.health) / FAINT).max(0.0)).min(0.85),
        blur_px: blur_px * scene.camera.screen.y as f32 / 720.0,
        colour: (veil + dream > 0.0).then(|| ColourMatrix::graded(saturation, brightness)),
        fade: [(Hue::Ink, dark), (Hue::Blood, flash)]
            .into_iter()
            .find(|(_, share)| *share > 0.0)
            .map(|(hue, share)| kit.hue(hue).faded(share)),
        motion: (is_rich && zoom != 0.0).then(|| MotionBlur { zoom, ..MotionBlur::default() }),
    };
}
