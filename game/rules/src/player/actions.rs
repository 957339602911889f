//! Carries an action through: the blow lands partway, and the rest is follow-through.

use super::intents::HEWING_STAMINA;
use super::{Doing, Kai, Needs, PlayerEvent};
use crate::farming::{Farm, Hands};
use crate::pack::Pack;
use glam::Vec2;
use kosa_core::events::Events;
use zetev_content::{Content, Role};

/// How far through its clip a tool lands.
pub const BLOW_PHASE: f32 = 0.55;
pub const FALLEN_TICKS: u16 = 180;

impl Doing {
    /// Whether Kai gets off his mount for it.
    pub(super) fn is_done_afoot(self) -> bool {
        !matches!(self, Doing::Nothing | Doing::Eating(_) | Doing::Recalling(_))
    }
    /// How long it lasts, unless it lasts until something ends it.
    pub fn ticks(self, content: &Content) -> Option<u16> {
        match self {
            Doing::Chore(..) | Doing::Gathering(Some(_), _) => Some(content.balance.swing_ticks),
            Doing::Gathering(None, _) => Some(36),
            Doing::Eating(_) => Some(42),
            Doing::Slashing { .. } => Some(21),
            Doing::Taming(_) => Some(54),
            Doing::Recalling(_) => Some(98),
            Doing::Rolling => Some(24),
            Doing::Reeling => Some(16),
            Doing::Nothing | Doing::Sleeping | Doing::Fallen => None,
        }
    }
}

pub(crate) fn act(
    mut farm: Farm,
    kai: &mut Kai,
    needs: &mut Needs,
    pack: &mut Pack,
    events: &mut Events<PlayerEvent>,
) {
    let Farm { clock, content, .. } = farm;
    if kai.doing == Doing::Sleeping && clock.has_dawned() {
        kai.begin(Doing::Nothing, clock.tick);
        kai.face(Vec2::ONE);
        *needs = Needs { food: needs.food, ..Needs::default() };
        events.send(PlayerEvent::Woke);
    }
    let Some(length) = kai.doing.ticks(content) else { return };
    let (elapsed, blow) = (clock.tick.since(kai.since), (f32::from(length) * BLOW_PHASE).round() as u64);
    // Moving off cuts the follow-through short.
    let is_cut_short = elapsed > blow + 3
        && kai.steer != Vec2::ZERO
        && !matches!(kai.doing, Doing::Rolling | Doing::Reeling);
    if elapsed >= length.into() || is_cut_short {
        kai.begin(Doing::Nothing, clock.tick);
    }
    match kai.doing {
        _ if elapsed != blow => {}
        Doing::Chore(chore, tile) => {
            let supply = pack.find(content, |role| role.chore() == Some(chore)).map(|(_, stack)| stack.item);
            let Some(worked) = farm.work(chore, tile, Hands::Kai, supply) else { return };
            needs.tire(content.balance.stamina_cost[chore]);
            worked.spent.into_iter().for_each(|item| _ = pack.remove(item, 1));
            worked.gains(content).for_each(|stack| pack.receive(stack));
        }
        Doing::Recalling(to) => {
            let (is_leaving_home, riding) = (farm.field.area.contains(kai.position.tile()), kai.riding);
            let left = std::mem::replace(&mut kai.left_riding, riding.filter(|_| !is_leaving_home));
            kai.recalled_from = (!is_leaving_home).then_some(kai.position);
            kai.appear_at(to);
            kai.riding = left.filter(|_| is_leaving_home);
            events.send(PlayerEvent::Recalled);
        }
        Doing::Eating(item) => needs.eat(item, pack, content, events),
        Doing::Gathering(by, at) => {
            needs.tire(if by.is_some() { HEWING_STAMINA } else { 0.0 });
            events.send(PlayerEvent::Hewed(at));
        }
        Doing::Slashing { is_backhand } => {
            kai.cut_backhand = is_backhand;
            let weapon = pack
                .weapon(content)
                .and_then(|slot| pack.slots[slot])
                .map(|stack| content.items[stack.item].role);
            if let Some(Role::Weapon { damage }) = weapon {
                events.send(PlayerEvent::Struck(damage));
            }
        }
        Doing::Taming(at) => events.send(PlayerEvent::Beckoned(at)),
        _ => {}
    }
}
