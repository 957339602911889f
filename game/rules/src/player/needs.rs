//! Hunger and tiredness slow Kai, and never kill him.

use super::{Doing, Kai, PlayerEvent};
use crate::clock::Clock;
use crate::combat::Ailments;
use crate::pack::Pack;
use crate::prowess::Prowess;
use crate::siege::Siege;
use crate::terms::Terms;
use crate::{Broken, ensure};
use kosa_core::events::Events;
use kosa_core::time::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};
use zetev_content::{Aptitude, Content, Hazard, Id, Item, Role, Stack, Talent};

/// Each need runs from 0 to this.
pub const FULL: f32 = 100.0;
/// Below this, a need is worth eating for.
pub(super) const WANTING: f32 = FULL * 0.85;
/// Stamina returns once Kai has done no work for this long.
const BREATHER_TICKS: u32 = 45;
const HUNGER_ASLEEP: f32 = 0.25;
const MANA_PER_SECOND: f32 = 0.25;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Needs {
    pub health: f32,
    pub stamina: f32,
    pub food: f32,
    pub rest: f32,
    /// What is missing from his pool of mana, which grows with his level.
    pub mana_spent: f32,
    /// What has been wearing him down, how far it has got, and whether it still is.
    pub hazard: Option<Hazard>,
    pub exposure: f32,
    pub is_exposed: bool,
    pub ailments: Ailments,
}

impl Default for Needs {
    fn default() -> Self {
        Self {
            health: FULL,
            stamina: FULL,
            food: FULL,
            rest: FULL,
            mana_spent: 0.0,
            hazard: None,
            exposure: 0.0,
            is_exposed: false,
            ailments: Ailments::default(),
        }
    }
}

impl Needs {
    /// The share of his full speed that Kai can manage.
    pub(crate) fn pace(&self, content: &Content) -> f32 {
        [self.food, self.rest]
            .iter()
            .filter(|need| **need <= 0.0)
            .map(|_| content.balance.weak_pace)
            .product::<f32>()
            * self.ailments.pace()
    }

    pub fn mana(&self, prowess: &Prowess) -> f32 {
        prowess.mana_pool() - self.mana_spent
    }

    pub(crate) fn tire(&mut self, cost: f32) {
        self.stamina = (self.stamina - cost).max(0.0);
    }

    pub(crate) fn would_gain_from(&self, item: &Item) -> bool {
        let Role::Food { hunger, stamina, health, mana } = item.role else { return false };
        item.lasts > 0
            || (mana > 0.0 && self.mana_spent > 0.0)
            || [(hunger, self.food), (stamina, self.stamina), (health, self.health)]
                .iter()
                .any(|(gain, need)| *gain > 0.0 && *need < WANTING)
    }

    pub(crate) fn eat(
        &mut self,
        item: Id<Item>,
        pack: &mut Pack,
        content: &Content,
        events: &mut Events<PlayerEvent>,
    ) {
        if let Role::Food { hunger, stamina, health, mana } = content.items[item].role
            && pack.take(Stack::of(item, 1))
        {
            [(&mut self.food, hunger), (&mut self.stamina, stamina), (&mut self.health, health)]
                .into_iter()
                .for_each(|(need, gain)| *need = (*need + gain).min(FULL));
            self.mana_spent = (self.mana_spent - mana).max(0.0);
            events.send(PlayerEvent::Ate(item));
        }
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        ensure(
            (0.0..=1e3).contains(&self.mana_spent) && self.ailments.are_sound(),
            "Kai has impossible mana or ailments",
        )?;
        let needs = [self.health, self.stamina, self.food, self.rest, self.exposure];
        ensure(needs.iter().all(|need| (0.0..=FULL).contains(need)), "a need is not between 0 and 100")
    }
}

pub(crate) fn live(
    clock: &Clock,
    content: &Content,
    terms: &Terms,
    prowess: &Prowess,
    kai: &Kai,
    siege: &Siege,
    needs: &mut Needs,
) {
    // The days of Horde mode are too short to eat or sleep in.
    let (balance, days) =
        (&content.balance, siege.trial.map_or(clock.stride as f32 / clock.ticks_per_day as f32, |_| 0.0));
    let is_asleep = kai.doing == Doing::Sleeping;
    needs.food = (needs.food
        - balance.hunger_per_day
            * terms.difficulty.hunger()
            * days
            * if is_asleep { HUNGER_ASLEEP } else { 1.0 })
    .max(0.0);
    if !is_asleep {
        needs.rest = (needs.rest - balance.tiredness_per_day * days).max(0.0);
    }
    needs.mana_spent = (needs.mana_spent
        - MANA_PER_SECOND * prowess.factor(Aptitude::Focus) / TICKS_PER_SECOND as f32)
        .max(0.0);
    if needs.food > 0.0 && kai.doing != Doing::Fallen {
        needs.health = (needs.health
            + terms.difficulty.health_per_second() * prowess.factor(Aptitude::Mending)
                / TICKS_PER_SECOND as f32)
            .min(FULL);
    }
    let is_galloping = kai.position != kai.previous
        && kai.talents(content).iter().any(|talent| matches!(talent, Talent::Tiring(_)));
    if kai.doing == Doing::Nothing && clock.tick >= kai.since + BREATHER_TICKS && !is_galloping {
        let is_running = kai.riding.is_none() && kai.velocity.length() > balance.run_speed / 2.0;
        let regained = balance.stamina_per_second * prowess.luck() * prowess.factor(Aptitude::Vigour)
            - if is_running { balance.running_stamina } else { 0.0 };
        needs.stamina = (needs.stamina + regained / TICKS_PER_SECOND as f32).clamp(0.0, FULL);
    }
}
