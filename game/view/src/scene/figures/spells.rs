//! What flies, falls, erupts and lies about in a fight, and what a move leaves in the air.

use super::Figures;
use super::tells::element_hue;
use crate::kit::{Hue, Kit, Pic, sprite_of};
use crate::scene::Scene;
use glam::{Affine2, Vec2};
use kosa_core::draw::{Colour, Layer, Sprite};
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use std::f32::consts::TAU;
use zetev_content::{Element, Flight, Form, Motion, Move};
use zetev_rules::combat::{self, AFTERMATH_TICKS, CombatEvent, Duel, Perils, Side, Tell, Zone};
use zetev_rules::folk::Folk;
use zetev_rules::land::Land;
use zetev_rules::player::Kai;
use zetev_rules::workers::Workers;

const CHEST_HEIGHT: f32 = 20.0;
/// What falls does so from this high, in so many ticks.
const FALL: (f32, f32) = (300.0, 26.0);
/// The radius at which what erupts or lies is drawn.
const DRAWN_RADIUS: f32 = 30.0;
const WIDE: f32 = 1.5;
const RING_COUNT: u8 = 9;
const FLOURISH_SECONDS: f32 = 0.45;

pub(crate) fn show_spells(scene: &Scene, kit: &Kit, perils: &Perils, figures: &mut Figures) {
    let after = |tick: Tick| (scene.game.tick.0 as f64 - tick.0 as f64) as f32 + scene.game.blend - 1.0;
    for row in (0..perils.len()).filter(|row| scene.game.tick >= perils.born[*row]) {
        let (spell, at, age) = (
            &kit.content.spells[perils.spell[row]],
            scene.place(perils.position[row]),
            after(perils.born[row]).max(0.0),
        );
        let (live, left, size) =
            (age - f32::from(spell.fuse), -after(perils.ends[row]), spell.radius / DRAWN_RADIUS);
        let sprite = |layer, at| {
            Sprite::new(sprite_of(spell.picture), layer, at)
                .tinted(spell.tint.unwrap_or(Colour::WHITE))
                .lit(0.0)
        };
        if live < 0.0 && perils.side[row] == Side::Foes {
            figures.warn(
                Tell::Area(Zone::circle(perils.position[row], spell.radius)),
                age / f32::from(spell.fuse),
                Hue::Tomato,
                scene,
                kit,
            );
        }
        let spent = (live / AFTERMATH_TICKS as f32).clamp(0.0, 1.0);
        match spell.motion {
            Motion::Flies(_) => {
                let (velocity, spins) = (perils.velocity[row], perils.flight[row] == Flight::Returns);
                let at = at + velocity * (scene.game.blend - 1.0);
                figures.sprites.push(sprite(Layer::Effects, at - Vec2::Y * CHEST_HEIGHT).turned(if spins {
                    age * 0.5
                } else {
                    velocity.to_angle()
                }));
                figures
                    .shadows
                    .push(Sprite::new(kit.sprite(Pic::ContactShadow), Layer::Terrain, at).scaled(0.5));
            }
            Motion::Falls if live < -FALL.1 => {}
            Motion::Falls if live < 0.0 => figures.sprites.push(
                sprite(Layer::Effects, at + Vec2::new(0.3, 1.0) * FALL.0 * live / FALL.1)
                    .scaled(size.max(1.0)),
            ),
            Motion::Falls => {
                let ring = Sprite::new(kit.sprite(Pic::Blast), Layer::Effects, at)
                    .tinted(spell.tint.unwrap_or(Colour::WHITE));
                figures.sprites.push(
                    ring.scaled(size * 0.6 * (0.5 + ease::out_quad(spent))).faded(1.0 - spent).lit(0.0),
                );
            }
            _ if live < 0.0 => {}
            Motion::Erupts => {
                let rise = Vec2::new(1.0, ease::out_quad((spent * 5.0).min(1.0)));
                // A wide one is a ring of small ones, which hides nobody.
                let (count, ring) = if size > WIDE { (RING_COUNT, spell.radius * 0.75) } else { (1, 0.0) };
                let places = (0..count)
                    .map(|index| at + Vec2::from_angle(f32::from(index) / f32::from(count) * TAU) * ring);
                let spike = |place| {
                    sprite(Layer::Characters, place)
                        .stretched(rise * if size > WIDE { 0.6 } else { size })
                        .faded(1.0 - ease::progress(spent, 0.6, 1.0))
                };
                figures.sprites.extend(places.map(spike));
            }
            Motion::Lies(_) => {
                let breath = 1.0 + 0.04 * (age / TICKS_PER_SECOND as f32 * TAU).sin();
                let opacity = (live / 10.0).min(left / 20.0).clamp(0.0, 1.0) * 0.75;
                figures.sprites.push(
                    sprite(Layer::Collision, at)
                        .scaled(size * breath)
                        .mirrored(perils.born[row].0.is_multiple_of(2))
                        .faded(opacity),
                );
                // An aura follows its maker over any ground, so its edge is drawn.
                let edge =
                    Sprite::new(kit.sprite(Pic::TellRing), Layer::Collision, at).scaled(spell.radius / 64.0);
                figures
                    .sprites
                    .extend(spell.aura.then(|| edge.tinted(kit.hue(Hue::Tomato)).faded(opacity).lit(0.0)));
            }
        }
    }
}

/// The floor plates of a warded boss.
pub(crate) fn show_plates(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    kai: &Kai,
    folk: &Folk,
    workers: &Workers,
    duel: &Duel,
    figures: &mut Figures,
) {
    let bosses = kit.content.enemies.iter().filter_map(|(_, enemy)| enemy.boss.as_ref());
    for plate in bosses
        .flat_map(|boss| combat::plates(boss, land.maps.place(boss.arena)))
        .filter(|plate| scene.is_near(scene.place(*plate), Sprite::REACH))
    {
        let is_on = combat::is_stood_on(plate, kai, folk, workers);
        let sprite = Sprite::new(
            kit.sprite(if is_on { Pic::FxWardOn } else { Pic::FxWardOff }),
            Layer::Decorations,
            scene.place(plate),
        );
        figures.sprites.push(sprite.lit(if duel.raging().is_some() { 0.0 } else { 1.0 }));
    }
}

pub(crate) fn show_flourishes(scene: &Scene, kit: &Kit, events: &Events<CombatEvent>, figures: &mut Figures) {
    for (tick, event) in
        events.recent().rev().take_while(|(tick, _)| scene.moment.seconds_since(*tick) < FLOURISH_SECONDS)
    {
        let age = scene.moment.seconds_since(tick) / FLOURISH_SECONDS;
        match *event {
            CombatEvent::Made { swing, at, aim, .. } => {
                let own = &kit.content.moves[swing];
                for form in own.does.all() {
                    match *form {
                        Form::Sweep(radius, degrees) => {
                            figures.sweep(own, Zone { at, aim, radius, degrees }, age, scene, kit)
                        }
                        Form::Leap(radius) => figures.sweep(own, Zone::circle(at, radius), age, scene, kit),
                        _ => {}
                    }
                }
            }
            CombatEvent::Arced(from, to) => {
                let mut dice = Dice::new(0, "arc").with(scene.moment.tick.0 / 3);
                let [from, to] = [from, to].map(|end| scene.place(end) - Vec2::Y * CHEST_HEIGHT);
                let corners = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share: f32| {
                    from.lerp(to, share) + dice.spread(Vec2::splat(30.0 * share * (1.0 - share)))
                });
                figures.sprites.extend(corners.windows(2).map(|leg| {
                    let way = leg[1] - leg[0];
                    let bar = Sprite::new(kit.sprite(Pic::TellBar), Layer::Effects, leg[0]).posed(
                        Affine2::from_cols(way / 64.0, way.normalize_or_zero().perp() * 0.07, Vec2::ZERO),
                    );
                    bar.tinted(kit.hue(Hue::Foam)).faded(1.0 - age).lit(0.0)
                }));
            }
            _ => {}
        }
    }
}

impl Figures {
    /// A breath fills its zone with puffs, a blow all round sends out a ring, and any other leaves an arc.
    fn sweep(
        &mut self,
        own: &Move,
        Zone { at, aim, radius, degrees }: Zone,
        age: f32,
        scene: &Scene,
        kit: &Kit,
    ) {
        let (at, spread) = (scene.place(at), ease::out_quad(age));
        let colour = own.sting.element.map_or(Colour::WHITE, |element| kit.hue(element_hue(element)));
        let air = |pic: Pic, at: Vec2| {
            Sprite::new(kit.sprite(pic), Layer::Effects, at)
                .tinted(colour)
                .faded(1.0 - ease::in_quad(age))
                .lit(0.0)
        };
        if degrees >= 360.0 && own.heavy | (radius > 50.0) {
            return self.sprites.push(air(Pic::TellRing, at).scaled(radius / 64.0 * (0.4 + 0.6 * spread)));
        }
        if own.heavy && own.sting.element.is_some() {
            let mut dice = Dice::new(0, "breath");
            return self.sprites.extend((0..(radius / 7.0) as u8).map(|_| {
                let (way, reach) = (
                    Vec2::from_angle((dice.unit() - 0.5) * degrees.to_radians()).rotate(aim),
                    dice.unit().sqrt(),
                );
                let place = at + way * radius * reach * (0.3 + 0.7 * spread) - Vec2::Y * CHEST_HEIGHT / 2.0;
                if own.sting.element == Some(Element::Fire) {
                    air(Pic::FxFireball, place).scaled(0.8 + reach).turned(way.to_angle())
                } else {
                    air(Pic::FxCloud, place).scaled(0.2 + 0.4 * reach).faded(0.6)
                }
            }));
        }
        let (count, fade) = ((degrees / 130.0).round().max(1.0), 1.0 - (age * 2.2).min(1.0));
        for slice in (0..count as u8).map(f32::from) {
            let way = Vec2::from_angle(((slice + 0.5) / count - 0.5) * degrees.to_radians()).rotate(aim);
            let size = Vec2::new(1.0, (degrees / count / 150.0).clamp(0.4, 1.1)) * radius / 32.0;
            let arc = air(Pic::SlashArc, at + way * radius * (0.7 + 0.3 * spread) - Vec2::Y * CHEST_HEIGHT);
            self.sprites.push(
                arc.posed(Affine2::from_cols(way * size.x.sqrt(), way.perp() * size.y, Vec2::ZERO))
                    .faded(fade),
            );
        }
    }
}
