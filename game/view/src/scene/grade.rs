//! Which post-FX are on.

use super::Scene;
use crate::interface::Interface;
use crate::kit::Hue;
use crate::{ArtStyle, Kit};
use kosa_core::draw::{ColourMatrix, MotionBlur, PostFx, Quality};
use kosa_core::ease;
use kosa_core::events::Events;
use zetev_rules::player::{Doing, Kai, Needs, PlayerEvent};

const FADE_SECONDS: f32 = 1.0;
const VIGNETTE: f32 = 0.14;
/// The edges close in once Kai has less rest than this.
const DROWSY: f32 = 15.0;
/// On a screen 720 pixels high.
const MENU_BLUR_PX: f32 = 8.0;
/// The shutter time of the blur while the command view opens.
const SHUTTER_SECONDS: f32 = 0.012;

/// How dark sleep makes the screen, from 0 to 1.
fn sleep_fade(scene: &Scene, kai: &Kai, events: &Events<PlayerEvent>) -> f32 {
    let faded_for = |tick| ease::smooth(scene.moment.seconds_since(tick) / FADE_SECONDS);
    if kai.doing == Doing::Sleeping {
        return faded_for(kai.since);
    }
    events
        .recent()
        .rfind(|(_, event)| **event == PlayerEvent::Woke)
        .map_or(0.0, |(tick, _)| 1.0 - faded_for(tick))
}

pub(crate) fn grade(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    kai: &Kai,
    needs: &Needs,
    events: &Events<PlayerEvent>,
    post: &mut PostFx,
) {
    // On the lowest preset the light map alone darkens the corners, and a plain frame needs no extra pass.
    let is_rich = interface.settings.quality != Quality::Low;
    let usual = if is_rich && kit.style == ArtStyle::B { VIGNETTE } else { 0.0 };
    let (veil, fade) = (interface.veil.now, sleep_fade(scene, kai, events));
    let zooming = interface.overview.speed() * SHUTTER_SECONDS * 0.25;
    *post = PostFx {
        vignette: usual + 0.5 * (1.0 - needs.rest / DROWSY).max(0.0),
        blur_px: MENU_BLUR_PX * veil * scene.camera.screen.y as f32 / 720.0,
        colour: (veil > 0.0).then(|| ColourMatrix::graded(1.0 - 0.35 * veil, 1.0 - 0.3 * veil)),
        fade: (fade > 0.0).then(|| kit.hue(Hue::Ink).faded(fade)),
        motion: (is_rich && zooming.abs() > 0.002)
            .then(|| MotionBlur { zoom: -zooming, ..MotionBlur::default() }),
    };
}
