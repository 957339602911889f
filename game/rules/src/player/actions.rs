//! Carries an action through: the blow lands partway, and the rest is follow-through.

use super::{Doing, FULL, Kai, Needs, PlayerEvent};
use crate::Seed;
use crate::clock::Clock;
use crate::farming::{Farm, Field, Hands, Worked};
use crate::pack::Pack;
use glam::Vec2;
use kosa_core::events::Events;
use zetev_content::{Content, Role, Stack};

/// How far through its clip a tool lands.
pub const BLOW_PHASE: f32 = 0.55;
pub const EATING_TICKS: u16 = 42;

pub(crate) fn act(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    kai: &mut Kai,
    needs: &mut Needs,
    pack: &mut Pack,
    field: &mut Field,
    field_events: &mut Events<Worked>,
    events: &mut Events<PlayerEvent>,
) {
    let length =
        if matches!(kai.doing, Doing::Eating(_)) { EATING_TICKS } else { content.balance.swing_ticks };
    let (elapsed, blow) = (clock.tick.since(kai.since), (f32::from(length) * BLOW_PHASE).round() as u64);
    match kai.doing {
        Doing::Nothing => {}
        Doing::Sleeping if clock.has_dawned() => {
            kai.begin(Doing::Nothing, clock.tick);
            kai.face(Vec2::ONE);
            *needs = Needs { food: needs.food, ..Needs::default() };
            events.send(PlayerEvent::Woke);
        }
        Doing::Sleeping => {}
        Doing::Chore(chore, tile) if elapsed == blow => {
            let mut farm = Farm { content, seed: *seed, day: clock.day, field, pack, events: field_events };
            if farm.work(chore, tile, Hands::Kai).is_some() {
                needs.stamina = (needs.stamina - content.balance.stamina_cost[chore]).max(0.0);
            }
        }
        Doing::Eating(item) if elapsed == blow => {
            if let Role::Food { hunger, stamina } = content.items[item].role
                && pack.take(Stack { item, quantity: 1 })
            {
                (needs.food, needs.stamina) =
                    ((needs.food + hunger).min(FULL), (needs.stamina + stamina).min(FULL));
                events.send(PlayerEvent::Ate);
            }
        }
        // Moving off cuts the follow-through short.
        _ if elapsed >= length.into() || (elapsed > blow + 3 && kai.steer != Vec2::ZERO) => {
            kai.begin(Doing::Nothing, clock.tick);
        }
        _ => {}
    }
}
