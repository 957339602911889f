//! The wounded's health, and the numbers that fly off a blow.

use super::gauges::bar;
use crate::canvas::Canvas;
use crate::interface::Interface;
use crate::kit::{Hue, Pic, Say};
use crate::scene::Scene;
use ecow::eco_format;
use glam::Vec2;
use kosa_core::ease;
use kosa_core::events::Events;
use zetev_rules::combat::{CombatEvent, Enemies, Origin};

const NUMBER_SECONDS: f32 = 0.9;
const BAR_SCALE: f32 = 0.36;

pub(crate) fn show_fight(
    scene: &Scene,
    interface: &Interface,
    enemies: &Enemies,
    events: &Events<CombatEvent>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let kit = pen.kit;
    // In a horde only those near Kai show their health.
    let is_shown = |row: &usize| {
        !scene.is_far
            && (enemies.origin[*row] != Origin::Horde
                || scene.place(enemies.position[*row]).distance(scene.kai) < 120.0)
    };
    for row in enemies.standing().filter(is_shown) {
        let share = enemies.health[row] / kit.content.enemies[enemies.kind[row]].hp;
        if share < 1.0 {
            let below =
                pen.over(scene, scene.between(enemies.previous[row], enemies.position[row]) + Vec2::Y * 7.0);
            bar(&mut pen, Pic::UiFillHealth, share, below - Vec2::X * 70.0 * BAR_SCALE, BAR_SCALE);
        }
    }
    for (tick, event) in events.recent() {
        let age = scene.moment.seconds_since(tick) / NUMBER_SECONDS;
        let (text, at, size, hue) = match *event {
            _ if age >= 1.0 => continue,
            CombatEvent::Hit { at, damage, is_critical: true, .. } => {
                (eco_format!("{damage:.0}!"), scene.place(at), 32.0, Hue::Gold)
            }
            CombatEvent::Hit { at, damage, .. } => {
                (eco_format!("{damage:.0}"), scene.place(at), 22.0, Hue::White)
            }
            CombatEvent::KaiHit { damage, is_blocked } => (
                eco_format!("−{damage:.0}"),
                scene.kai,
                22.0,
                if is_blocked { Hue::Steel } else { Hue::Fire },
            ),
            CombatEvent::Dodged => (kit.say(Say::HudDodged), scene.kai, 17.0, Hue::Paper),
            _ => continue,
        };
        pen.opacity = 1.0 - ease::progress(age, 0.6, 1.0);
        let (at, style) =
            (pen.over(scene, at - Vec2::Y * (48.0 + 20.0 * ease::out_quad(age * 2.0))), pen.loud(size, hue));
        pen.text(&text, at, style);
    }
}
