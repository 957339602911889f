//! Damage, both ways, and what follows when Kai falls.

use super::hunting::STRIKE;
use super::{CombatEvent, Enemies, Mode, STRIKING_DISTANCE};
use crate::Seed;
use crate::clock::Clock;
use crate::folk::Folk;
use crate::land::Land;
use crate::market::Purse;
use crate::player::{Doing, FALLEN_TICKS, FULL, Kai, Needs, PlayerEvent};
use crate::prowess::Prowess;
use crate::terms::Terms;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use zetev_content::{Coins, Content, Effect};

const CRITICAL_CHANCE: f32 = 0.1;
const CRITICAL_FACTOR: f32 = 2.0;
const BLOCKED_SHARE: f32 = 0.5;
/// A cut takes in what lies this far round from where Kai faces, as a cosine, and anything that touches him.
const ARC: f32 = 0.2;
const TOUCHING: f32 = 20.0;
/// From an enemy to a Kai that its blow hurts.
const BITE: f32 = 32.0;
const STEADY_TICKS: u32 = 120;
/// In units a tick.
const KNOCK: f32 = 2.6;

pub(crate) fn land_blows(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    terms: &Terms,
    prowess: &Prowess,
    folk: &Folk,
    player_events: &Events<PlayerEvent>,
    kai: &mut Kai,
    needs: &mut Needs,
    enemies: &mut Enemies,
    effects: &mut Events<Effect>,
    events: &mut Events<CombatEvent>,
) {
    let weapon = player_events
        .this_step()
        .find_map(|event| if let PlayerEvent::Struck(damage) = event { Some(*damage) } else { None });
    for row in (0..enemies.len()).rev() {
        let (id, at) = (enemies.kind[row], enemies.position[row]);
        let (kind, away) = (&content.enemies[id], at.relative_to(kai.position));
        if away.length_squared() > STRIKING_DISTANCE.powi(2) || at.chunk().realm != kai.position.chunk().realm
        {
            continue;
        }
        let is_in_arc = away.length() < TOUCHING || away.normalize().dot(kai.facing) > ARC;
        if let Some(damage) = weapon.filter(|_| enemies.mode[row] != Mode::Fallen && is_in_arc) {
            let mut dice = Dice::new(seed.0, "blow").with(clock.tick.0).with(enemies.handle(row).key());
            let is_critical = dice.chance(CRITICAL_CHANCE);
            let damage = (damage * prowess.might() * if is_critical { CRITICAL_FACTOR } else { 1.0 }).round();
            enemies.health[row] -= damage;
            events.send(CombatEvent::Hit { kind: id, at, damage, is_critical });
            // Only a critical hit stops an attack that has begun, so it must be dodged or blocked.
            let is_steady =
                enemies.is_riled(row, clock.tick) || matches!(enemies.mode[row], Mode::Attacking { .. });
            if enemies.health[row] <= 0.0 || is_critical || !is_steady {
                enemies.steady_until[row] = clock.tick + STEADY_TICKS;
                enemies.knock[row] = away.normalize_or(kai.facing) * KNOCK;
                enemies.begin(row, Mode::Reeling, clock.tick);
            }
            if enemies.health[row] <= 0.0 {
                let loot = kind.loot.iter().filter(|(_, chance)| dice.chance(chance * prowess.luck()));
                loot.map(|(item, _)| Effect::Give(*item, 1))
                    .chain([Effect::Experience(kind.experience)])
                    .for_each(|e| effects.send(e));
                enemies.defeat(row, folk, Dice::new(seed.0, "yield"), clock.tick, content, events);
                continue;
            }
        }

        let phase = clock.tick.since(enemies.since[row]) as f32 / f32::from(kind.attack_ticks);
        let is_biting =
            STRIKE.contains(&phase) && away.length() <= BITE && away.dot(enemies.aim[row]) < TOUCHING / 2.0;
        if is_biting && !kai.is_aloft(content) && enemies.mode[row] == (Mode::Attacking { has_struck: false })
        {
            enemies.mode[row] = Mode::Attacking { has_struck: true };
            wound(
                kai,
                needs,
                kind.damage * terms.difficulty.damage_taken() * prowess.vulnerability(),
                enemies.aim[row],
                clock,
                events,
            );
        }
    }
}

fn wound(
    kai: &mut Kai,
    needs: &mut Needs,
    damage: f32,
    way: Vec2,
    clock: &Clock,
    events: &mut Events<CombatEvent>,
) {
    match kai.doing {
        Doing::Rolling => return events.send(CombatEvent::Dodged),
        Doing::Reeling | Doing::Fallen | Doing::Sleeping => return,
        _ => {}
    }
    let is_blocked = kai.is_guarding();
    let damage = damage * if is_blocked { BLOCKED_SHARE } else { 1.0 };
    needs.health = (needs.health - damage).max(0.0);
    events.send(CombatEvent::KaiHit { damage, is_blocked });
    if needs.health == 0.0 {
        kai.stagger(Doing::Fallen, way, clock.tick);
        events.send(CombatEvent::KaiFell);
    } else if !is_blocked {
        kai.stagger(Doing::Reeling, way, clock.tick);
    }
}

/// Kai wakes where he last slept, short of some coins.
pub(crate) fn revive(
    clock: &Clock,
    land: &Land,
    terms: &Terms,
    kai: &mut Kai,
    needs: &mut Needs,
    purse: &mut Purse,
    prowess: &mut Prowess,
    events: &mut Events<PlayerEvent>,
) {
    if kai.doing == Doing::Fallen && clock.tick >= kai.since + FALLEN_TICKS.into() {
        let lost = Coins(((purse.0.0 as f32 * terms.difficulty.forfeit()) as u32).min(purse.0.0));
        purse.0 = Coins(purse.0.0 - lost.0);
        prowess.deaths = prowess.deaths.saturating_add(1);
        (needs.health, needs.stamina, needs.exposure) = (FULL, FULL, 0.0);
        kai.appear_at(
            kai.camp.filter(|camp| !land.is_known(*camp) || !land.is_solid(*camp)).unwrap_or(land.maps.kai),
        );
        events.send(PlayerEvent::Revived(lost));
    }
}
