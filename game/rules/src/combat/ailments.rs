//! What wears off: burns, chills and poison, and what a fight gives Kai back.

use super::{Fray, Harm, Striker};
use crate::player::{Doing, FULL};
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};
use zetev_content::{Element, Trait};

pub(super) const PULSE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// Each lasts so many pulses, and takes this share of the blow that caused it with each.
const COURSES: [(Element, u8, f32); 3] =
    [(Element::Fire, 6, 0.1), (Element::Ice, 6, 0.0), (Element::Poison, 16, 0.06)];
const CHILLED_PACE: f32 = 0.55;
/// With an enemy this near, Kai regains so much stamina and mana with each pulse, whatever he is doing.
const ADRENALINE: (f32, f32, f32) = (400.0, 4.0, 1.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ailments([(u8, f32); 3]);

impl Ailments {
    pub fn causes(&self) -> impl Iterator<Item = Element> {
        COURSES.into_iter().zip(self.0).filter(|(_, (left, _))| *left > 0).map(|((element, ..), _)| element)
    }

    pub(crate) fn pace(&self) -> f32 {
        if self.causes().any(|element| element == Element::Ice) { CHILLED_PACE } else { 1.0 }
    }

    pub(super) fn catch(&mut self, element: Element, blow: f32) {
        for ((cause, pulses, share), (left, damage)) in COURSES.into_iter().zip(&mut self.0) {
            if cause == element {
                (*left, *damage) = (pulses, (blow * share).max(*damage));
            }
        }
    }

    /// Returns the damage.
    fn pulse(&mut self) -> f32 {
        let total = self.0.iter().map(|(_, damage)| damage).sum();
        self.0 = self.0.map(|(left, damage)| if left > 1 { (left - 1, damage) } else { (0, 0.0) });
        total
    }

    pub(crate) fn are_sound(&self) -> bool {
        self.0.iter().all(|(_, damage)| (0.0..1e6).contains(damage))
    }
}

pub(crate) fn ail(mut fray: Fray) {
    if !fray.clock.tick.0.is_multiple_of(PULSE_TICKS.into()) {
        return;
    }
    let needs = &mut *fray.needs;
    // Only a blow can fell him.
    needs.health = (needs.health - needs.ailments.pulse()).max(needs.health.min(1.0));
    if fray.kai.doing != Doing::Rolling && fray.enemies.nearest(fray.kai.position, ADRENALINE.0).is_some() {
        needs.stamina = (needs.stamina + ADRENALINE.1).min(FULL);
        needs.mana_spent = (needs.mana_spent - ADRENALINE.2).max(0.0);
    }
    for row in (0..fray.enemies.len()).rev() {
        let (kind, bout) = (&fray.content.enemies[fray.enemies.kind[row]], &mut fray.enemies.bout[row]);
        let (damage, health) = (bout.ailments.pulse(), &mut fray.enemies.health[row]);
        for own in kind.traits.iter().filter(|_| !bout.is_seared) {
            if let Trait::Regenerates(rate) = own
                && (0.0..kind.hp).contains(health)
                && *health > 0.0
            {
                *health = (*health + rate / 2.0).min(kind.hp);
            }
        }
        if damage > 0.0 {
            fray.hurt_foe(row, Harm::plain(Striker::Wear, damage, fray.enemies.position[row]));
        }
    }
}
