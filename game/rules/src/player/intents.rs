//! From a command to the start of an action, by way of a walk if need be.

use super::goal::Goal;
use super::means::Means;
use super::{Doing, Kai, Needs, PlayerEvent, Refusal};
use crate::clock::Clock;
use crate::command::Inbox;
use crate::pack::{HOTBAR_SLOTS, Pack};
use crate::{Command, Intent, travel};
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::path::Pathfinder;

/// Once he has to walk anyway, he comes this much closer than his reach, where his tool visibly lands.
const COMFORTABLY: f32 = 0.66;

const ROLLING_STAMINA: f32 = 12.0;
/// A roll that is asked for this far into another follows it.
const BUFFERING_TICKS: u32 = 12;
/// Raising his guard again sooner than this does not parry.
const REGUARD_TICKS: u32 = 30;

pub(crate) fn obey(
    inbox: &Inbox,
    clock: &Clock,
    kai: &mut Kai,
    needs: &mut Needs,
    pack: &mut Pack,
    events: &mut Events<PlayerEvent>,
) {
    let is_able = clock.is_running() && !matches!(kai.doing, Doing::Sleeping | Doing::Fallen);
    for command in &inbox.0 {
        match *command {
            Command::Steer(way) if way.is_finite() => kai.steer = way.clamp_length_max(1.0),
            Command::Block(is_held) => {
                if is_held && !kai.is_blocking && clock.tick >= kai.guard_since + REGUARD_TICKS {
                    kai.guard_since = clock.tick;
                }
                kai.is_blocking = is_held;
            }
            // A potion that has been asked for comes before the next blow.
            Command::Do(Intent::Strike(_)) if kai.intent == Some(Intent::Eat) => {}
            Command::Do(intent) if is_able && kai.intent != Some(intent) => {
                kai.forget_intent();
                kai.intent = Some(intent);
            }
            Command::Roll if is_able => {
                kai.rolls_again = kai.doing != Doing::Rolling || clock.tick >= kai.since + BUFFERING_TICKS
            }
            Command::Select(slot) if usize::from(slot) < HOTBAR_SLOTS => {
                (pack.selected, pack.is_chosen) = (slot.into(), true)
            }
            Command::Oversee(place) => kai.overseen = place.filter(|place| place.is_valid()),
            _ => {}
        }
    }
    let is_stunned = kai.doing == Doing::Reeling && kai.haste < 1.0;
    if kai.doing != Doing::Rolling
        && !is_stunned
        && std::mem::take(&mut kai.rolls_again)
        && is_able
        && kai.riding.is_none()
    {
        roll(kai, needs, clock, events);
    }
}

fn roll(kai: &mut Kai, needs: &mut Needs, clock: &Clock, events: &mut Events<PlayerEvent>) {
    if needs.stamina < ROLLING_STAMINA {
        return events.send(PlayerEvent::Refused(Refusal::OutOfBreath));
    }
    needs.stamina -= ROLLING_STAMINA;
    kai.forget_intent();
    kai.face(kai.steer);
    kai.begin(Doing::Rolling, clock.tick);
    events.send(PlayerEvent::Rolled);
}

pub(crate) fn pursue(
    clock: &Clock,
    means: Means,
    kai: &mut Kai,
    pack: &mut Pack,
    pathfinder: &mut Pathfinder,
    events: &mut Events<PlayerEvent>,
) {
    let Some(intent) = kai.intent.filter(|_| kai.doing == Doing::Nothing) else { return };
    let going = travel::going(kai, means.land, pack, means.content);
    let goal = Goal::of(intent, kai.position, means.land, going, means.folk, pack, means.content);
    let plan = means.plan(intent, kai, pack);
    let closeness = if kai.route.is_empty() { 1.0 } else { COMFORTABLY };
    match plan {
        Err(refusal) => events.send(PlayerEvent::Refused(refusal)),
        Ok((doing, _))
            if doing.is_done_afoot() && kai.riding.is_some() && means.land.is_solid(kai.position) =>
        {
            events.send(PlayerEvent::Refused(Refusal::NoFooting))
        }
        Ok((doing, slot)) if goal.is_reached(kai.position, closeness) => {
            kai.riding.take_if(|_| doing.is_done_afoot());
            if let Some(slot) = slot.filter(|slot| *slot != pack.selected) {
                (pack.selected, pack.is_chosen) = (slot, false);
            }
            match (intent, doing) {
                (Intent::Use(fixture), _) => events.send(PlayerEvent::Used(fixture)),
                (Intent::Open(at), _) => events.send(PlayerEvent::Opened(at)),
                (Intent::Enter(door), _) => events.send(PlayerEvent::Knocked(door)),
                (Intent::DuckIn, _) => events.send(PlayerEvent::DuckedIn),
                (Intent::Visit(at), Doing::Nothing) => events.send(PlayerEvent::Visited(at)),
                (Intent::Camp | Intent::Nap, _) => events.send(PlayerEvent::Camped),
                (Intent::Recall, _) => events.send(PlayerEvent::Recalling),
                (Intent::Talk(who), _) => events.send(PlayerEvent::Greeted(who)),
                (_, Doing::Slashing { swing, .. }) => events.send(PlayerEvent::Slashed(swing)),
                _ if doing.takes_tool() => events.send(PlayerEvent::Swung),
                _ => {}
            }
            if !matches!(intent, Intent::Go(_)) {
                kai.face(goal.place.relative_to(kai.position));
                (kai.velocity, kai.previous) = (Vec2::ZERO, kai.position);
            }
            if doing == Doing::Sleeping {
                kai.camp = matches!(intent, Intent::Camp | Intent::Nap).then_some(kai.position);
                kai.recalled_from.take_if(|_| kai.camp.is_some() && !means.is_home(kai.position));
            }
            kai.begin(doing, clock.tick);
            if doing.takes_tool() {
                kai.haste = means.haste(pack);
            }
            // He keeps it in mind, so as to wake.
            if intent == Intent::Nap {
                return;
            }
        }
        // The player has taken the wheel.
        Ok(_) if kai.steer != Vec2::ZERO => {}
        Ok(_) if !kai.route.is_empty() || goal.find_route(kai, pathfinder) => return,
        Ok(_) => events.send(PlayerEvent::Refused(Refusal::NoWay)),
    }
    kai.forget_intent();
}
