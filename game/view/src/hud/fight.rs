//! The wounded's health, and the numbers that fly off a blow.

use crate::canvas::{Canvas, Pen, bar};
use crate::interface::Interface;
use crate::kit::{Hue, Pic, Say};
use crate::scene::Scene;
use ecow::eco_format;
use glam::Vec2;
use kosa_core::ease;
use kosa_core::events::Events;
use zetev_content::Element;
use zetev_rules::combat::{CombatEvent, Enemies, Force, Origin};
use zetev_rules::folk::Folk;
use zetev_rules::player::Needs;

const NUMBER_SECONDS: f32 = 0.9;
const CROWDING_TICKS: u64 = 16;
const BAR_SCALE: f32 = 0.36;

pub(crate) fn show_fight(
    scene: &Scene,
    interface: &Interface,
    enemies: &Enemies,
    folk: &Folk,
    needs: &Needs,
    events: &Events<CombatEvent>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let kit = pen.kit;
    // In a horde only those near Kai show their health.
    let is_shown = |row: &usize| {
        !scene.is_far
            && enemies.origin[*row] != Origin::Boss
            && (enemies.origin[*row] != Origin::Horde
                || scene.place(enemies.position[*row]).distance(scene.kai) < 120.0)
    };
    for row in enemies.standing().filter(is_shown) {
        let share = enemies.health[row] / kit.content.enemies[enemies.kind[row]].hp;
        if share < 1.0 {
            let below =
                pen.over(scene, scene.between(enemies.previous[row], enemies.position[row]) + Vec2::Y * 7.0);
            bar(&mut pen, Pic::UiFillHealth, share, below - Vec2::X * 70.0 * BAR_SCALE, BAR_SCALE);
            elements(&mut pen, enemies.bout[row].ailments.causes(), below + Vec2::X * 38.0, 0.26);
        }
    }
    let beside_kai = pen.over(scene, scene.kai + Vec2::new(16.0, -46.0));
    elements(&mut pen, needs.ailments.causes(), beside_kai, 0.34);
    if let Some((ally, brawler)) =
        folk.ally.and_then(|ally| Some((ally, kit.content.characters[ally.who].brawler.as_ref()?)))
        && ally.health < brawler.hp
        && !scene.is_far
    {
        let below = pen.over(scene, scene.between(ally.previous, ally.position) + Vec2::Y * 9.0);
        bar(
            &mut pen,
            Pic::UiFillStamina,
            ally.health / brawler.hp,
            below - Vec2::X * 70.0 * BAR_SCALE,
            BAR_SCALE,
        );
        if !ally.is_up() {
            let style = pen.loud(14.0, Hue::White);
            pen.text(&kit.say(Say::HudWinded), below + Vec2::Y * 16.0, style);
        }
    }
    let mut last = None;
    for (tick, event) in events.recent() {
        let age = scene.moment.seconds_since(tick) / NUMBER_SECONDS;
        let (text, at, size, hue) = match *event {
            _ if age >= 1.0 => continue,
            CombatEvent::Hit { damage: ..0.5, .. } => continue,
            CombatEvent::Hit { at, damage, is_critical: true, .. } => {
                (eco_format!("{damage:.0}!"), scene.place(at), 32.0, Hue::Gold)
            }
            CombatEvent::Hit { at, damage, force: Force::Glancing, .. } => {
                (eco_format!("{damage:.0} · {}", kit.say(Say::HudGlanced)), scene.place(at), 15.0, Hue::Steel)
            }
            CombatEvent::Hit { at, damage, force: Force::Telling, .. } => {
                (eco_format!("{damage:.0}"), scene.place(at), 28.0, Hue::Flame)
            }
            CombatEvent::Healed(at, amount) => {
                (eco_format!("+{amount:.0}"), scene.place(at), 20.0, Hue::Lime)
            }
            CombatEvent::Parried => (kit.say(Say::HudParried), scene.kai, 24.0, Hue::Gold),
            CombatEvent::Opened(at) => {
                (kit.say(Say::HudOpened), scene.place(at) - Vec2::Y * 30.0, 30.0, Hue::Gold)
            }
            CombatEvent::Robbed(coins) => {
                (kit.say_count(Say::HudRobbed, coins.0), scene.kai - Vec2::Y * 14.0, 18.0, Hue::Gold)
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
        // Numbers that come close together part.
        let rank = last
            .filter(|(before, _)| tick.since(*before) < CROWDING_TICKS)
            .map_or(0, |(_, rank)| (rank + 1) % 3);
        last = Some((tick, rank));
        let at = at + [Vec2::ZERO, Vec2::new(26.0, 16.0), Vec2::new(-26.0, 30.0)][rank];
        pen.opacity = 1.0 - ease::progress(age, 0.6, 1.0);
        let (at, style) =
            (pen.over(scene, at - Vec2::Y * (48.0 + 20.0 * ease::out_quad(age * 2.0))), pen.loud(size, hue));
        pen.text(&text, at, style);
    }
}

/// Their icons, in a row.
pub(super) fn elements(pen: &mut Pen, all: impl Iterator<Item = Element>, first: Vec2, scale: f32) {
    use Pic::*;
    let icons = [
        IconElementFire,
        IconElementIce,
        IconElementPoison,
        IconElementLightning,
        IconElementHoly,
        IconElementSilver,
        IconElementBlast,
    ];
    all.enumerate().for_each(|(index, element)| {
        pen.pic(icons[element as usize], first + Vec2::X * index as f32 * 50.0 * scale, scale)
    });
}
