//! The line and the float.

use super::{Figures, figure, phase};
use crate::Kit;
use crate::kit::{Hue, Pic, Pose};
use crate::scene::Scene;
use glam::{Affine2, Vec2};
use kosa_core::draw::{Layer, Sprite};
use kosa_core::space::Position;
use kosa_core::{Rect, ease};
use std::f32::consts::TAU;
use zetev_rules::collecting::{CASTING_TICKS, Line, Stage};
use zetev_rules::player::{BLOW_PHASE, Kai};

const SEGMENTS: u8 = 10;
const THICKNESS: f32 = 0.7;
/// A straight stretch is cut from the middle of a blot, this wide.
const CUT: f32 = 8.0;

pub(super) fn show(
    figures: &mut Figures,
    (kai, pose): (&Kai, Pose),
    (float, line): (Position, &Line),
    scene: &Scene,
    kit: &Kit,
) {
    let flight = ease::progress(phase(scene.game, kai.since, CASTING_TICKS), BLOW_PHASE, 1.0);
    if flight == 0.0 {
        return;
    }
    let (body, (end, point), mut tip) =
        (figure(Layer::Player, scene.kai, kai.faces_left), kit.cast.rod_tip, scene.kai);
    kit.cast.kai.clips.rig.pose(pose, |limb, transform| {
        tip = if limb == end { body.posed(transform * Affine2::from_translation(point)).origin } else { tip };
    });
    let wave = |seconds| (scene.moment.cycle(seconds) * TAU).sin();
    let (pull, sag) = match line.stage {
        Stage::Biting { .. } => (Vec2::Y * (3.0 + wave(0.16) * 2.0), 1.0),
        Stage::Fighting { at, .. } => (Vec2::new((at - 0.5) * 30.0, 2.0 + wave(0.2)), 0.0),
        _ => (Vec2::Y * wave(1.9) * 0.7, 9.0),
    };
    let water = scene.place(float) + pull;
    let bobber = tip.lerp(water, flight) - Vec2::Y * 22.0 * ease::arc(flight);
    if flight == 1.0 {
        let ripple = scene.moment.cycle(if sag > 1.0 { 1.9 } else { 0.45 });
        figures.sprites.push(
            Sprite::new(kit.sprite(Pic::RippleRing), Layer::Decorations, water)
                .scaled(0.1 + 0.3 * ripple)
                .faded(1.0 - ripple),
        );
    }
    let along = |step: u8| {
        let share = f32::from(step) / f32::from(SEGMENTS);
        tip.lerp(bobber - Vec2::Y * 5.0, share) + Vec2::Y * sag * flight * ease::arc(share)
    };
    figures.sprites.extend((0..SEGMENTS).map(|step| {
        let (from, to) = (along(step), along(step + 1));
        let stretch = Sprite::new(kit.sprite(Pic::Wash), Layer::Effects, from.midpoint(to))
            .clipped(Rect::centred(Vec2::ZERO, Vec2::splat(CUT)));
        stretch
            .turned((to - from).to_angle())
            .stretched(Vec2::new(from.distance(to), THICKNESS) / CUT)
            .tinted(kit.hue(Hue::Paper))
            .lit(0.4)
    }));
    figures.sprites.push(Sprite::new(kit.sprite(Pic::Bobber), Layer::Effects, bobber).lit(0.3));
}
