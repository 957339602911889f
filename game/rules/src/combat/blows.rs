//! What a blow does to an enemy.

use super::{CombatEvent, Force, Fray, Harm, Mode, Origin, Side, Striker, Zone};
use crate::player::{Doing, FULL};
use crate::workers::Arm;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use zetev_content::{Coins, Effect, Element, Enemy, Knack, Sting, Trait};

const CRITICAL_CHANCE: f32 = 0.1;
const CRITICAL_FACTOR: f32 = 2.0;
const WEAK_FACTOR: f32 = 2.0;
/// What is left of a blow that is resisted, and of one that glances off.
const RESISTED: f32 = 0.25;
const GLANCING: f32 = 0.15;
const TIMBER_FACTOR: f32 = 5.0;
const STEADY_TICKS: u32 = 120;
/// In units a tick.
const KNOCK: f32 = 2.6;
/// Lightning goes on to so many others within this, with this share of its damage.
const ARCS: (usize, f32, f32) = (2, 110.0, 0.5);

impl Fray<'_> {
    /// Returns how many it hit.
    pub(super) fn hurt_foes(&mut self, zone: Zone, harm: Harm) -> usize {
        let mut hit = 0;
        for row in (0..self.enemies.len()).rev() {
            // One that yields leaves the table, and lightning can take several.
            if row < self.enemies.len() && self.is_in(row, zone) {
                hit += 1;
                self.hurt_foe(row, harm);
            }
        }
        hit
    }

    pub(super) fn is_in(&self, row: usize, zone: Zone) -> bool {
        let body = self.content.enemies[self.enemies.kind[row]].radius;
        zone.holds(self.enemies.position[row], body) && self.enemies.can_be_hit(row, self.content)
    }

    pub(crate) fn hurt_foe(&mut self, row: usize, harm: Harm) {
        if !self.enemies.can_be_hit(row, self.content) {
            return;
        }
        let (id, at, now) =
            (self.enemies.kind[row], self.enemies.place_at(row, self.clock.tick), self.clock.tick);
        let (kind, is_kais) = (&self.content.enemies[id], matches!(harm.by, Striker::Kai | Striker::Shot));
        let is_critical =
            is_kais && self.dice("blow", self.enemies.handle(row).key()).chance(CRITICAL_CHANCE);
        let (damage, force) = self.weigh(row, harm);
        let (damage, force) =
            self.temper(row, harm, damage * if is_critical { CRITICAL_FACTOR } else { 1.0 }, force);
        let damage = if is_kais { damage.round() } else { damage };
        self.enemies.health[row] -= damage;
        if is_kais || harm.by == Striker::Ally {
            self.enemies.bout[row].struck = now;
            self.events.send(CombatEvent::Hit {
                kind: id,
                at,
                damage,
                is_critical,
                force,
                is_cut: harm.by == Striker::Kai,
            });
            self.needs.health = (self.needs.health
                + damage * harm.sting.drains * f32::from(self.kai.doing != Doing::Fallen))
            .min(FULL);
            self.rock(row, harm, is_critical, force);
        }
        if let Some(element) = harm.sting.element.filter(|element| !kind.resists.contains(element)) {
            let bout = &mut self.enemies.bout[row];
            bout.ailments.catch(element, damage);
            bout.is_seared |= kind.weak.contains(&element);
        }
        for own in kind.traits.iter().filter(|_| harm.by == Striker::Kai) {
            if let Trait::Thorny(damage) = *own {
                self.hurt_kai(Harm::plain(Striker::Wear, damage, at));
            }
        }
        let source = self.enemies.handle(row);
        if self.enemies.health[row] <= 0.0 {
            self.fell(row, harm);
        }
        if harm.sting.element == Some(Element::Lightning) {
            let (arc, mut left) = (
                Harm {
                    damage: harm.damage * ARCS.2,
                    sting: Sting { element: None, ..harm.sting },
                    from: at,
                    ..harm
                },
                ARCS.0,
            );
            for other in (0..self.enemies.len()).rev() {
                if left > 0
                    && self.enemies.handle(other) != source
                    && self.is_in(other, Zone::circle(at, ARCS.1))
                {
                    left -= 1;
                    self.events.send(CombatEvent::Arced(at, self.enemies.position[other]));
                    self.hurt_foe(other, arc);
                }
            }
        }
    }

    /// What the enemy's weaknesses and traits make of a blow.
    fn weigh(&self, row: usize, harm: Harm) -> (f32, Force) {
        let (kind, element) = (&self.content.enemies[self.enemies.kind[row]], harm.sting.element);
        let is_open = matches!(self.enemies.mode[row], Mode::Attacking { .. } | Mode::Reeling);
        let is_frontal = harm.way_to(self.enemies.position[row]).dot(self.enemies.aim[row]) < 0.0;
        match element {
            _ if harm.by == Striker::Wear && element.is_none() => return (harm.damage, Force::Plain),
            Some(element) if kind.weak.contains(&element) => {
                return (harm.damage * WEAK_FACTOR, Force::Telling);
            }
            Some(element) if kind.resists.contains(&element) => {
                return (harm.damage * RESISTED, Force::Glancing);
            }
            _ => {}
        }
        kind.traits.iter().fold((harm.damage, Force::Plain), |(damage, force), own| match *own {
            Trait::Shielded if is_frontal && !is_open => (damage * GLANCING, Force::Glancing),
            Trait::Ethereal if element.is_none() && !is_open => (damage * GLANCING, Force::Glancing),
            Trait::Armoured(plate) => ((damage - plate).max(damage * GLANCING), force),
            Trait::Timber if harm.by == Striker::Hand(Arm::Blade) => (damage * TIMBER_FACTOR, force),
            _ => (damage, force),
        })
    }

    /// Only a critical or stunning hit stops an attack that has begun, so it must be dodged or blocked.
    fn rock(&mut self, row: usize, harm: Harm, is_critical: bool, force: Force) {
        let (enemies, now) = (&mut *self.enemies, self.clock.tick);
        let kind = &self.content.enemies[enemies.kind[row]];
        let is_riled = enemies.is_riled(row, now);
        let is_steady =
            is_riled || force == Force::Glancing || matches!(enemies.mode[row], Mode::Attacking { .. });
        let is_stunned = harm.sting.stuns > 0 && !is_riled;
        if kind.boss.is_none() && (enemies.health[row] <= 0.0 || is_critical || is_stunned || !is_steady) {
            let weight = if kind.speed > 0.0 { Enemy::USUAL_RADIUS / kind.radius.max(10.0) } else { 0.0 };
            enemies.knock[row] =
                harm.way_to(enemies.position[row]) * KNOCK * (1.0 + harm.sting.shove) * weight;
            enemies.stun(row, if is_stunned { harm.sting.stuns } else { 0 }, now);
            enemies.steady_until[row] = now + u32::from(harm.sting.stuns) + STEADY_TICKS;
        }
    }

    fn fell(&mut self, row: usize, harm: Harm) {
        let (content, now) = (self.content, self.clock.tick);
        let (kind, origin, at) =
            (&content.enemies[self.enemies.kind[row]], self.enemies.origin[row], self.enemies.position[row]);
        let bout = &mut self.enemies.bout[row];
        if kind.has(Trait::Revives)
            && origin != Origin::Horde
            && !std::mem::replace(&mut bout.is_seared, true)
        {
            self.enemies.health[row] = kind.hp / 2.0;
            self.enemies.begin(row, Mode::Rising, now);
            return self.events.send(CombatEvent::Rose(self.enemies.kind[row], at));
        }
        let swag = bout.swag;
        // A horde's spoils are counted at dawn, but for what Kai fells himself.
        let is_looted =
            origin != Origin::Minion && (origin != Origin::Horde || !matches!(harm.by, Striker::Hand(_)));
        if is_looted {
            let (mut dice, luck) = (
                self.dice("loot", self.enemies.handle(row).key()),
                if kind.boss.is_some() { 1.0 } else { self.prowess.luck() },
            );
            let loot = kind
                .loot
                .iter()
                .filter(|(_, chance)| dice.chance(chance * luck))
                .map(|(item, _)| Effect::Give(*item, 1));
            let coins = (swag > Coins(0)).then_some(Effect::Pay(swag));
            loot.chain(coins)
                .chain([Effect::Experience(kind.experience)])
                .for_each(|effect| self.effects.send(effect));
        }
        for own in kind.traits.iter().filter(|_| origin != Origin::Horde) {
            if let Trait::Leaves(spell) = *own {
                self.set_down(spell, at, 0, Side::Foes, kind.damage);
            }
        }
        if let Some(Knack::Splits(part, count)) = kind.knack.filter(|_| origin != Origin::Horde) {
            self.summon(part, count, Zone::circle(at, kind.radius), origin);
        }
        self.enemies.defeat(row, self.folk, Dice::new(self.seed.0, "yield"), now, content, self.events);
    }
}
