//! Carries an action through: the blow lands partway, and the rest is follow-through.

use super::means::HEWING_STAMINA;
use super::{Doing, Kai, Needs, PlayerEvent};
use crate::Intent;
use crate::collecting::Sport;
use crate::farming::Farm;
use crate::pack::Pack;
use crate::tools::Wielder;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::Position;
use zetev_content::{Chore, Content, Stack, Weapon};

/// How far through its clip a tool lands.
pub const BLOW_PHASE: f32 = 0.55;
/// The hours of a nap. Going to bed in them is more likely a slip than a wish.
pub const DAYTIME: std::ops::Range<f32> = 6.0..18.0;
pub const RECALL_TICKS: u16 = 98;
pub const FALLEN_TICKS: u16 = 180;
pub(super) const REELING_TICKS: u16 = 16;
pub(super) const EATING_TICKS: u16 = 42;
const SHORTEST_TICKS: u16 = 4;

impl Doing {
    /// Whether Kai gets off his mount for it.
    pub(super) fn is_done_afoot(self) -> bool {
        !matches!(self, Doing::Nothing | Doing::Eating(_) | Doing::Recalling(_))
    }
    /// Whether it is done with what he has in his hand, at that tool's speed.
    pub fn takes_tool(self) -> bool {
        let is_by_hand = matches!(self, Doing::Chore(Chore::Tend, _));
        matches!(
            self,
            Doing::Chore(..) | Doing::Gathering(Some(_), _) | Doing::Hammering(_) | Doing::Netting(_)
        ) && !is_by_hand
    }
    fn ticks(self, content: &Content) -> Option<u16> {
        match self {
            Doing::Chore(..) | Doing::Gathering(Some(_), _) | Doing::Hammering(_) => {
                Some(content.balance.swing_ticks)
            }
            Doing::Gathering(None, _) | Doing::Greeting(_) => Some(36),
            Doing::Eating(_) => Some(EATING_TICKS),
            Doing::Slashing { swing, .. } => Some(content.moves[swing].ticks),
            Doing::Taming(_) => Some(54),
            Doing::Recalling(_) => Some(RECALL_TICKS),
            Doing::Netting(_) => Some(42),
            Doing::Rolling => Some(24),
            Doing::Reeling => Some(REELING_TICKS),
            Doing::Nothing | Doing::Angling(_) | Doing::Sleeping | Doing::Fallen => None,
        }
    }
}

impl Kai {
    /// How long his action lasts, unless it lasts until something ends it.
    pub fn action_ticks(&self, content: &Content) -> Option<u16> {
        self.doing
            .ticks(content)
            .map(|ticks| ((f32::from(ticks) / self.haste).round() as u16).max(SHORTEST_TICKS))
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
    if (kai.doing, kai.intent) == (Doing::Sleeping, Some(Intent::Nap)) && !DAYTIME.contains(&clock.hour()) {
        kai.forget_intent();
        kai.begin(Doing::Nothing, clock.tick);
        events.send(PlayerEvent::Napped);
    }
    if kai.doing == Doing::Sleeping && clock.has_dawned() {
        kai.begin(Doing::Nothing, clock.tick);
        kai.face(Vec2::ONE);
        *needs = Needs { food: needs.food, ..Needs::default() };
        events.send(PlayerEvent::Woke);
    }
    let Some(length) = kai.action_ticks(content) else { return };
    let (elapsed, blow) = (clock.tick.since(kai.since), (f32::from(length) * BLOW_PHASE).round() as u64);
    // Moving off or raising his guard cuts the follow-through short.
    let is_cut_short = elapsed > blow + 3
        && (kai.steer != Vec2::ZERO || kai.is_blocking)
        && !matches!(kai.doing, Doing::Rolling | Doing::Reeling);
    if elapsed >= length.into() || is_cut_short {
        kai.begin(Doing::Nothing, clock.tick);
    }
    if elapsed != blow {
        return;
    }
    let tool = pack.tool_in_hand(content).filter(|_| kai.doing.takes_tool());
    let power = tool.map_or(1.0, |tool| tool.power());
    let mut wield = |pack: &mut Pack, at: Position| {
        if let Some(tool) = tool {
            pack.wear(tool, events);
            events.send(PlayerEvent::Wielded(tool.item, at));
        }
    };
    match kai.doing {
        Doing::Chore(chore, tile) => {
            let is_done = Wielder { farm: &mut farm, pack }.swing(chore, tile, tool);
            if is_done {
                needs.tire(content.balance.stamina_cost[chore]);
                wield(pack, tile.centre());
            }
        }
        Doing::Hammering(at) => {
            needs.tire(content.balance.stamina_cost[Chore::Mend]);
            wield(pack, at);
            events.send(PlayerEvent::Hammered(at, power));
        }
        Doing::Greeting(animal) => events.send(PlayerEvent::Stroked(animal)),
        Doing::Recalling(to) => {
            let riding = if kai.recalled_from == Some(to) {
                kai.recalled_from = None;
                kai.left_riding.take()
            } else {
                kai.remember_the_way_back();
                None
            };
            kai.appear_at(to);
            kai.riding = riding;
            events.send(PlayerEvent::Recalled);
        }
        Doing::Eating(item) => needs.eat(item, pack, content, events),
        Doing::Gathering(by, at) => {
            needs.tire(if by.is_some() { HEWING_STAMINA } else { 0.0 });
            wield(pack, at);
            events.send(PlayerEvent::Hewed(at, power));
        }
        Doing::Slashing { is_backhand, swing, goal } => {
            kai.cut_backhand = is_backhand;
            let Some((_, Weapon { damage, .. })) =
                pack.weapon(content).filter(|(_, weapon)| weapon.swing == swing)
            else {
                return;
            };
            let arrow = pack
                .arrow(content)
                .filter(|(item, _)| content.moves[swing].nocks && pack.take(Stack::of(*item, 1)));
            needs.mana_spent += f32::from(content.moves[swing].mana);
            events.send(PlayerEvent::Struck { damage, swing, goal, arrow: arrow.map(|(_, spell)| spell) });
        }
        Doing::Netting(at) => {
            wield(pack, at);
            events.send(PlayerEvent::Sported(Sport::Swept(at)));
        }
        Doing::Taming(at) => events.send(PlayerEvent::Beckoned(at)),
        _ => {}
    }
}
