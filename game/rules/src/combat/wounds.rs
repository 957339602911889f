//! What a blow does to Kai and those with him, and what follows when he falls.

use super::{CombatEvent, Duel, Fray, Harm, Striker, Zone};
use crate::clock::Clock;
use crate::land::Land;
use crate::market::Purse;
use crate::player::{Doing, FALLEN_TICKS, FULL, Kai, Needs, PlayerEvent};
use crate::prowess::Prowess;
use crate::terms::Terms;
use crate::workers::Workers;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::Position;
use kosa_core::table::{Handle, Table};
use zetev_content::{Coins, Content, Id, Place, Trait};

const BLOCKED_SHARE: f32 = 0.5;
/// A parried enemy reels for this long.
const PARRIED_TICKS: u16 = 75;
/// After a blow, no other lands for this long.
const MERCY_TICKS: u64 = 16;

impl Fray<'_> {
    /// Returns whether it reached anybody.
    pub(super) fn hurt_friends(&mut self, zone: Zone, harm: Harm, spares_hands: bool) -> bool {
        let reaches_kai = zone.holds(self.kai.position, 0.0) && !self.kai.is_aloft(self.content);
        if reaches_kai {
            self.hurt_kai(harm);
        }
        let mut reached = self.hurt_ally(zone, harm) || reaches_kai;
        let hands = self.sightings.hands_within(zone.at, if spares_hands { 0.0 } else { zone.radius });
        for hand in hands.filter(|hand| zone.holds(hand.at, 0.0)) {
            self.hurt_hand(hand.who, harm.damage);
            reached = true;
        }
        reached
    }

    pub(crate) fn hurt_hand(&mut self, who: Handle<Workers>, damage: f32) {
        let (workers, now) = (&mut *self.workers, self.clock.tick);
        let Some(row) = workers.row(who).filter(|row| workers.is_up(*row)) else { return };
        workers.health[row] -= damage;
        if workers.health[row] <= 0.0 {
            workers.halt(row, now, now + 1);
            self.siege.tally.downed = self.siege.tally.downed.saturating_add(1);
            self.events.send(CombatEvent::Downed(workers.place[row]));
            self.claim(self.workers.place[row]);
        }
    }

    pub(super) fn hurt_kai(&mut self, harm: Harm) {
        let (now, is_blow) = (self.clock.tick, harm.by != Striker::Wear);
        match self.kai.doing {
            Doing::Rolling if is_blow => return self.events.send(CombatEvent::Dodged),
            Doing::Reeling if now.since(self.kai.since) < MERCY_TICKS => return,
            Doing::Rolling | Doing::Fallen | Doing::Sleeping => return,
            _ => {}
        }
        let foe = if let Striker::Foe(who, _) = harm.by { self.enemies.row(who) } else { None };
        if let Some(row) =
            foe.filter(|_| matches!(harm.by, Striker::Foe(_, true)) && self.kai.is_parrying(now))
        {
            self.enemies.stun(row, PARRIED_TICKS, now);
            return self.events.send(CombatEvent::Parried);
        }
        let is_blocked = is_blow && self.kai.is_guarding();
        let damage = harm.damage
            * self.terms.difficulty.damage_taken()
            * self.prowess.vulnerability()
            * if is_blocked { BLOCKED_SHARE } else { 1.0 };
        self.needs.health = (self.needs.health - damage).max(0.0);
        self.events.send(CombatEvent::KaiHit { damage, is_blocked });
        let way = harm.way_to(self.kai.position) * (1.0 + harm.sting.shove);
        if self.needs.health == 0.0 {
            self.kai.stagger(Doing::Fallen, way, 0, now);
            return self.events.send(CombatEvent::KaiFell);
        }
        if is_blocked {
            return;
        }
        harm.sting.element.into_iter().for_each(|element| self.needs.ailments.catch(element, damage));
        if is_blow {
            self.kai.stagger(Doing::Reeling, way, harm.sting.stuns, now);
        }
        foe.into_iter().for_each(|row| self.profit(row, damage * harm.sting.drains));
    }

    /// What an enemy has of having hit Kai.
    fn profit(&mut self, row: usize, health: f32) {
        let kind = &self.content.enemies[self.enemies.kind[row]];
        self.heal(row, health);
        for own in &kind.traits {
            if let Trait::Steals(most) = *own {
                let (taken, swag) = (Coins(most.min(self.purse.0.0)), &mut self.enemies.bout[row].swag);
                (self.purse.0.0, swag.0) = (self.purse.0.0 - taken.0, swag.0.saturating_add(taken.0));
                self.events.send(CombatEvent::Robbed(taken));
            }
        }
    }
}

/// Kai wakes where he last slept, short of some coins. A recall takes him back to where he fell.
pub(crate) fn revive(
    clock: &Clock,
    content: &Content,
    land: &Land,
    terms: &Terms,
    duel: &Duel,
    kai: &mut Kai,
    needs: &mut Needs,
    purse: &mut Purse,
    prowess: &mut Prowess,
    workers: &mut Workers,
    events: &mut Events<PlayerEvent>,
) {
    if kai.doing == Doing::Fallen && clock.tick >= kai.since + FALLEN_TICKS.into() {
        let lost = Coins(
            ((purse.0.0 as f32 * terms.difficulty.forfeit()) as u32)
                .min(purse.0.0)
                .min(terms.difficulty.greatest_forfeit().0),
        );
        purse.0 = Coins(purse.0.0 - lost.0);
        prowess.deaths = prowess.deaths.saturating_add(1);
        (needs.health, needs.stamina, needs.exposure) = (FULL, FULL, 0.0);
        needs.ailments = Default::default();
        // A boss is whole again for the next try, and so is the escort.
        for row in 0..workers.len() {
            if workers.is_escort(row) {
                workers.health[row] = content.estate.workers.health;
            }
        }
        if let Some(boss) = duel.raging().and_then(|contest| contest.rules(content)) {
            kai.position = edge_of(boss.arena, kai.position, land, content);
        }
        kai.remember_the_way_back();
        kai.appear_at(
            kai.camp.filter(|camp| !land.is_known(*camp) || !land.is_solid(*camp)).unwrap_or(land.maps.kai),
        );
        events.send(PlayerEvent::Revived(lost));
    }
}

/// Where Kai can make ready for another try without waking the boss, as near as may be to where he `fell`.
fn edge_of(arena: Id<Place>, fell: Position, land: &Land, content: &Content) -> Position {
    const TURNS: [f32; 8] = [0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.1];
    let centre = land.maps.place(arena);
    let out = fell.relative_to(centre).normalize_or(Vec2::Y) * content.places[arena].radius * 0.9;
    let mut rim = TURNS.into_iter().map(|turn| centre.moved(Vec2::from_angle(turn).rotate(out)));
    rim.find(|at| land.is_clear(centre, *at)).unwrap_or(fell)
}
