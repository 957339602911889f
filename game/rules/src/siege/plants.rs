//! Crops that fight.

use super::{Missile, Missiles, Shot, Sightings, Target};
use crate::clock::Clock;
use crate::farming::Field;
use kosa_core::table::Table;
use kosa_core::time::Tick;
use zetev_content::{Content, Gift};

const REACH: f32 = 52.0;
const TICKS_BETWEEN_BITES: u64 = 90;

/// Each plant has a beat of its own to bite on, so a step looks only at the rows whose beat falls in it.
pub(crate) fn bite(
    clock: &Clock,
    content: &Content,
    field: &Field,
    sightings: &Sightings,
    missiles: &mut Missiles,
) {
    if sightings.foes_on_estate().is_empty() {
        return;
    }
    for tick in (clock.tick.0 + 1).saturating_sub(clock.stride.into())..=clock.tick.0 {
        let rows =
            ((tick % TICKS_BETWEEN_BITES) as usize..field.soil.len()).step_by(TICKS_BETWEEN_BITES as usize);
        for tile in rows.filter(|row| field.soil.crop[*row].is_some()).map(|row| field.area.tile_at(row)) {
            if let Some(Gift::Bites { damage, .. }) = field.gift(tile, content)
                && let Some(foe) = sightings.nearest_foe(tile.centre(), REACH)
            {
                missiles.insert(Missile::of(
                    Shot::Bite,
                    (tile.centre(), foe.at),
                    Target::Foe(foe.who),
                    damage,
                    Tick(tick),
                ));
            }
        }
    }
}
