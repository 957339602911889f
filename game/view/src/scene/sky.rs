//! What comes between the camera and the land: rain, snow, fog and a biome's motes, and a scene's illustrations.

use super::Scene;
use crate::Kit;
use crate::interface::Interface;
use crate::kit::{Pic, sprite_of};
use crate::sequences::flashback;
use glam::Vec2;
use kosa_core::draw::{Layer, Quality, Sprite};
use kosa_core::ease;
use kosa_core::random::Dice;
use kosa_core::time::TICKS_PER_SECOND;
use std::f32::consts::TAU;
use zetev_content::{Id, Picture, Season};
use zetev_rules::attention::Attention;
use zetev_rules::clock::Weather;
use zetev_rules::combat::Duel;

/// The part of a plate that is painted, in its own units.
const PLATE: Vec2 = Vec2::new(320.0, 180.0);
pub(super) const CROSS_FADE_SECONDS: f32 = 1.0;
/// A plate grows by this share, at first quickly and then ever more slowly.
const PUSH_IN: f32 = 0.06;

const MOTE_SECONDS: f32 = 4.0;

#[derive(Default)]
pub(crate) struct Sky(pub(super) Vec<Sprite>);

pub(crate) fn show_sky(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    attention: &Attention,
    duel: &Duel,
    Sky(sprites): &mut Sky,
) {
    sprites.clear();
    let share = if interface.settings.quality == Quality::Low { 2 } else { 1 };
    let piece = |pic, at| Sprite::new(kit.sprite(pic), Layer::Effects, at).lit(0.6);
    match scene.weather {
        Weather::Sun => {}
        Weather::Rain if scene.is_wintry(kit) => {
            sprites.extend(drift(160 / share, 5.0, 20.0, scene).map(|(at, life, mut dice)| {
                let sway = ((life * 2.0 + dice.unit()) * TAU).sin() * 7.0;
                piece(Pic::Snowflake, at + Vec2::new(sway, life * 110.0 - 55.0))
                    .scaled(dice.between(0.5, 1.1))
                    .faded(ease::arc(life) * 2.0)
            }))
        }
        Weather::Rain => sprites.extend(drift(260 / share, 0.62, 20.0, scene).map(|(at, life, _)| {
            match ease::progress(life, 0.65, 1.0) {
                0.0 => piece(Pic::RainStreak, at + Vec2::new(30.0, -130.0) * (1.0 - life / 0.65))
                    .scaled(1.3)
                    .lit(0.25),
                splash => piece(Pic::RippleRing, at).scaled(0.06 + 0.14 * splash).faded(0.7 * (1.0 - splash)),
            }
        })),
        Weather::Fog => sprites.extend(drift(16 / share, 22.0, 90.0, scene).map(|(at, life, mut dice)| {
            // It thins out around Kai, and hides what is further off.
            let (at, size) = (at + Vec2::X * (life * 110.0 - 55.0), dice.between(1.5, 2.2));
            piece(Pic::FogWisp, at)
                .scaled(size)
                .faded(ease::arc(life) * ease::progress(at.distance(scene.kai), 40.0, 220.0))
                .lit(0.9)
        })),
    }
    // The commander must still see his field.
    if scene.weather == Weather::Fog && interface.commanding.is_none() && duel.0.is_none() {
        sprites.extend(fog_bank(scene).map(|(at, size)| piece(Pic::FogWisp, at).stretched(size).lit(0.9)));
    }

    if let Some(motes) = scene.climate.biome.and_then(|biome| kit.content.biomes[biome].air.motes) {
        sprites.extend(drift(u64::from(motes.count) / share, MOTE_SECONDS, 40.0, scene).map(
            |(at, life, mut dice)| {
                let sway = Vec2::from_angle((life + dice.unit()) * TAU) * 6.0;
                Sprite::new(
                    sprite_of(motes.picture),
                    Layer::Effects,
                    at + sway + motes.velocity * MOTE_SECONDS * (life - 0.5),
                )
                .scaled(dice.between(motes.scale.0, motes.scale.1))
                .tinted(motes.colour)
                .faded(ease::arc(life) * scene.climate.presence)
                .lit(if motes.glows { 0.0 } else { 0.7 })
            },
        ));
    }

    let Some(playing) = attention.scene() else { return };
    let age = |tick| scene.moment.seconds_since(tick);
    let fade = playing.plate.map_or(1.0, |(_, since)| ease::smooth(age(since) / CROSS_FADE_SECONDS));
    sprites.extend(
        playing.last_plate.filter(|_| fade < 1.0).map(|(picture, since)| plate(picture, age(since), scene)),
    );
    let opacity = if playing.last_plate.is_some() { fade } else { 1.0 };
    sprites.extend(playing.plate.map(|(picture, since)| plate(picture, age(since), scene).faded(opacity)));
    if let Some(memory) = flashback::of(playing, scene.moment) {
        sprites.push(
            plate(kit.content.clues[memory.clue].plate, memory.seconds_clearing(), scene)
                .faded(memory.opacity()),
        );
    }
}

impl Scene {
    /// Whether rain falls as snow.
    pub(crate) fn is_wintry(&self, kit: &Kit) -> bool {
        kit.season == Season::Winter || self.climate.sky == zetev_content::Sky::Frozen
    }
}

/// Things that each live for `seconds` at a place on the land, and are then born elsewhere in view. Gives the
/// place, the share of its life and the dice of each.
fn drift(count: u64, seconds: f32, margin: f32, scene: &Scene) -> impl Iterator<Item = (Vec2, f32, Dice)> {
    // Wrapping them round the view keeps them still on the land as the camera moves.
    let (view, moment) = (scene.camera.view().grown(margin), scene.moment);
    (0..count).map(move |index| {
        let lives = (moment.tick.0 as f64 + f64::from(moment.blend))
            / f64::from(TICKS_PER_SECOND)
            / f64::from(seconds)
            + index as f64 / count as f64;
        let mut dice = Dice::new(index, "weather").with(lives as u64);
        let at =
            view.min + (Vec2::new(dice.unit(), dice.unit()) * view.size() - view.min).rem_euclid(view.size());
        (at, lives.fract() as f32, dice)
    })
}

/// The place and size of each wisp in a slowly turning ring round Kai, beyond which little can be seen.
fn fog_bank(scene: &Scene) -> impl Iterator<Item = (Vec2, Vec2)> {
    const WISPS: u8 = 14;
    const RADIUS: Vec2 = Vec2::new(330.0, 205.0);
    (0..WISPS).map(|wisp| {
        let way = Vec2::from_angle((f32::from(wisp) / f32::from(WISPS) + scene.moment.cycle(240.0)) * TAU);
        (scene.kai + way * RADIUS, Vec2::new(2.6, 4.6))
    })
}

/// Fills the screen.
fn plate(picture: Id<Picture>, seconds: f32, scene: &Scene) -> Sprite {
    let view = scene.camera.view();
    let scale = (view.size() / PLATE).max_element() * (1.005 + PUSH_IN * seconds / (seconds + 12.0));
    Sprite::new(sprite_of(picture), Layer::Ui, view.centre()).scaled(scale).lit(0.0)
}
