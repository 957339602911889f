//! What is left where an enemy went down: richer soil, somebody to tame, or more enemies.

use super::{Phase, Siege};
use crate::clock::Clock;
use crate::combat::{CombatEvent, Enemies, Origin};
use crate::estate::EstateEvent;
use crate::farming::Field;
use crate::folk::{Folk, Stray};
use kosa_core::events::Events;
use kosa_core::space::{Area, Position};
use zetev_content::{Content, Gift, Knack, Role};

/// Of those who fall outside the fields, one in so many is worth carting in as fertiliser.
const FALLEN_PER_SACK: u32 = 4;

pub(crate) fn reap(
    clock: &Clock,
    content: &Content,
    estate_events: &Events<EstateEvent>,
    siege: &mut Siege,
    field: &mut Field,
    folk: &mut Folk,
    enemies: &mut Enemies,
    events: &mut Events<CombatEvent>,
) {
    let (is_raging, mut tally, mut spawn) = (siege.phase == Phase::Raging, siege.tally, Vec::new());
    let add = |count: &mut u32| *count = count.saturating_add(1);
    for event in events.this_step() {
        match *event {
            CombatEvent::Yielded(kind, at) => {
                folk.strays.push(Stray { at, weakened: Some((kind, clock.day)) });
                add(&mut tally.weakened);
            }
            CombatEvent::Fell(kind, at) if field.area.contains(at.tile()) => {
                if !feed(field, at, content) && tally.slain.is_multiple_of(FALLEN_PER_SACK) {
                    add(&mut tally.fertiliser);
                }
                add(&mut tally.slain);
                if let Some(Knack::Splits(part, count)) = content.enemies[kind].knack {
                    spawn.extend((0..count).map(|_| (part, at)));
                }
            }
            _ => {}
        }
    }
    for event in estate_events.this_step() {
        match event {
            EstateEvent::Trampled(_) => add(&mut tally.trampled),
            EstateEvent::Spent(kind, _) if content.structures[*kind].purpose.is_barrier() => {
                add(&mut tally.breaches)
            }
            _ => {}
        }
    }
    if is_raging {
        siege.tally = tally;
        spawn.into_iter().for_each(|(kind, at)| {
            events.send(enemies.raise(kind, at, Origin::Horde, siege.toughness(), clock.tick, content))
        });
    }
}

/// Returns whether it fell on a field.
fn feed(field: &mut Field, at: Position, content: &Content) -> bool {
    for tile in Area::spanning(at.tile(), at.tile()).grown(1).tiles() {
        if let Some(row) = field.row(tile)
            && let Some(crop) = field.soil.crop[row].map(|crop| &content.crops[crop])
            && crop.gift == Some(Gift::Bloodfed)
        {
            field.soil.days_grown[row] = crop.days;
            field.touch(tile);
        }
    }
    let (Some(row), Role::Fertiliser(gain)) =
        (field.row(at.tile()), content.items[content.estate.fertiliser].role)
    else {
        return false;
    };
    field.enrich(row, gain.min(i8::MAX as u8) as i8);
    field.touch(at.tile());
    true
}
