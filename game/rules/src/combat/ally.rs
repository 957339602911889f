//! The brawler at Kai's side. He draws blows, moves what Kai cannot, and between fights vapes and thinks aloud.

use super::moves::Landing;
use super::{CombatEvent, Fray, Harm, Mode, Striker, Zone};
use crate::clock::Clock;
use crate::folk::Folk;
use crate::gathering::Clearings;
use crate::land::Land;
use crate::player::{BLOW_PHASE, PlayerEvent, Refusal};
use crate::story::Journal;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::Position;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Brawler, Character, Content, Effect, Feat, Id, Item, Offer};
use zetev_worldgen::{Sight, Subject};

/// He sets off when Kai is the first of these away, stops at the second, and catches up at once from the third.
const HEEL: (f32, f32, f32) = (110.0, 70.0, 460.0);
/// He goes for enemies within this of Kai.
const WATCH: f32 = 220.0;
const BODY: f32 = 12.0;
const WINDED_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;
/// The share of his health that he regains in a second of peace.
const RECOVERY: f32 = 0.03;
const PASTIME_TICKS: u32 = 75 * TICKS_PER_SECOND;
pub const VAPING_TICKS: u16 = 150;
pub const FEAT_TICKS: u16 = 90;
/// Where he stands for a feat, from its obstacle.
const FOOTING: Vec2 = Vec2::new(-40.0, 14.0);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ally {
    pub who: Id<Character>,
    pub position: Position,
    pub previous: Position,
    pub aim: Vec2,
    pub health: f32,
    pub bearing: Bearing,
    pub since: Tick,
    /// What Kai has handed him to vape next.
    pub(crate) flavour: Option<Id<Item>>,
    special_ready: Tick,
    /// How many he has had, and when the next is. They take turns.
    pastimes: (u32, Tick),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bearing {
    Waiting,
    Walking,
    Attacking {
        is_special: bool,
    },
    /// On his way to an obstacle, and at work on it.
    Called(Feat, Position),
    Heaving(Feat, Position),
    Vaping,
    Winded,
}

impl Ally {
    pub(crate) fn new(who: Id<Character>, brawler: &Brawler, position: Position, now: Tick) -> Self {
        let pastimes = (0, now + PASTIME_TICKS / 10);
        Self {
            who,
            position,
            previous: position,
            aim: Vec2::X,
            health: brawler.hp,
            bearing: Bearing::Waiting,
            since: now,
            flavour: None,
            special_ready: now,
            pastimes,
        }
    }

    pub fn is_up(&self) -> bool {
        self.bearing != Bearing::Winded
    }

    pub(crate) fn is_sound(&self) -> bool {
        let errand = if let Bearing::Called(_, at) | Bearing::Heaving(_, at) = self.bearing {
            at
        } else {
            self.position
        };
        [self.position, self.previous, errand].iter().all(|at| at.is_valid())
            && self.health.is_finite()
            && self.aim.length() < 2.0
    }

    fn take(&mut self, bearing: Bearing, now: Tick) {
        if std::mem::replace(&mut self.bearing, bearing) != bearing {
            self.since = now;
        }
    }

    /// Whether this tick is the moment of an action so long.
    fn is_at_blow(&self, ticks: u16, now: Tick) -> bool {
        now.since(self.since) == (f32::from(ticks) * BLOW_PHASE) as u64
    }

    fn walk(&mut self, goal: Position, land: &Land, content: &Content) {
        let step = goal
            .relative_to(self.position)
            .clamp_length_max(content.balance.run_speed / TICKS_PER_SECOND as f32);
        self.aim = step.normalize_or(self.aim);
        // Little stops a troll.
        self.position = land.barge(self.position, step);
    }
}

/// Obstacles that Kai points out.
pub(crate) fn heave(
    clock: &Clock,
    content: &Content,
    land: &Land,
    folk: &mut Folk,
    clearings: &mut Clearings,
    effects: &mut Events<Effect>,
    player: &mut Events<PlayerEvent>,
    events: &mut Events<CombatEvent>,
) {
    let obstacle = |at| match land.sight_at(at) {
        Some(Sight { subject: Subject::Prop(placed), .. })
            if let Some(Offer::Obstacle(feat, gives)) = &content.props[placed.prop].offers =>
        {
            Some((*feat, gives))
        }
        _ => None,
    };
    let pointed = player.this_step().find_map(|event| {
        if let PlayerEvent::Pointed(at) = *event { Some((obstacle(at)?.0, at)) } else { None }
    });
    match (pointed, folk.ally.as_mut().filter(|ally| ally.is_up())) {
        (Some(_), None) => player.send(PlayerEvent::Refused(Refusal::TooHeavy)),
        (_, Some(ally)) if let Bearing::Heaving(feat, at) = ally.bearing => {
            if ally.is_at_blow(FEAT_TICKS, clock.tick) && clearings.use_up(at, true) {
                obstacle(at)
                    .iter()
                    .flat_map(|(_, gives)| *gives)
                    .for_each(|(item, count)| effects.send(Effect::Give(*item, (*count).into())));
                events.send(CombatEvent::Heaved(feat, at));
            }
        }
        (Some((feat, at)), Some(ally)) => ally.take(Bearing::Called(feat, at), clock.tick),
        (None, _) => {}
    }
}

pub(crate) fn brawl(mut fray: Fray, journal: &Journal) {
    let (content, now, kai) = (fray.content, fray.clock.tick, fray.kai.position);
    let Some(mut ally) = fray.folk.ally.filter(|_| !fray.kai.is_fast_asleep(now)) else { return };
    let Some(brawler) = &content.characters[ally.who].brawler else { return };
    let can_follow = fray.kai.can_be_followed(fray.land, content);
    if can_follow && ally.position.distance(kai) > HEEL.2 {
        ally.position = fray.land.slide(kai, Vec2::NEG_X * HEEL.1);
        ally.take(if ally.is_up() { Bearing::Waiting } else { Bearing::Winded }, now);
    }
    ally.previous = ally.position;
    let elapsed = now.since(ally.since);
    let is_done = match ally.bearing {
        Bearing::Waiting | Bearing::Walking => {
            if can_follow {
                let may_muse = journal.remark(now).is_none()
                    && fray.kai.is_idle()
                    && fray.duel.0.is_none()
                    && fray.enemies.nearest(kai, 2.0 * WATCH).is_none();
                fray.find_work(&mut ally, brawler, may_muse)
            } else {
                ally.take(Bearing::Waiting, now)
            }
            false
        }
        Bearing::Attacking { is_special } => {
            let swing = brawler.moves[usize::from(is_special)];
            if ally.is_at_blow(content.moves[swing].ticks, now) {
                let (from, aim, damage) = (ally.position, ally.aim, brawler.damage * fray.prowess.might());
                fray.land(Landing { by: Striker::Ally, swing, damage, from, aim, goal: from, arrow: None });
            }
            elapsed >= content.moves[swing].ticks.into()
        }
        Bearing::Called(feat, at) => {
            ally.walk(at.moved(FOOTING), fray.land, content);
            if ally.position.distance(at.moved(FOOTING)) < 1.0 || elapsed > 4 * u64::from(TICKS_PER_SECOND) {
                ally.aim = Vec2::X;
                ally.take(Bearing::Heaving(feat, at), now);
            }
            false
        }
        Bearing::Heaving(..) => elapsed >= FEAT_TICKS.into(),
        Bearing::Vaping => {
            if ally.is_at_blow(VAPING_TICKS, now) {
                fray.events
                    .send(CombatEvent::Vaped(ally.flavour.take().unwrap_or(brawler.vape), ally.position));
            }
            elapsed >= VAPING_TICKS.into()
        }
        Bearing::Winded => {
            ally.health = brawler.hp * (elapsed as f32 / WINDED_TICKS as f32).min(1.0);
            elapsed >= WINDED_TICKS
        }
    };
    if is_done {
        ally.take(Bearing::Waiting, now);
    }
    fray.folk.ally = Some(ally);
}

impl Fray<'_> {
    fn find_work(&mut self, ally: &mut Ally, brawler: &Brawler, is_quiet: bool) {
        let (content, now, kai, enemies) = (self.content, self.clock.tick, self.kai.position, &*self.enemies);
        let is_threat = |row: &usize| {
            !matches!(enemies.mode[*row], Mode::Lurking | Mode::Rising)
                && enemies.position[*row].distance(kai) < WATCH
        };
        let threats =
            enemies.standing().filter(is_threat).map(|row| enemies.near_side(row, ally.position, content));
        let is_special = now >= ally.special_ready;
        let swing = &content.moves[brawler.moves[usize::from(is_special)]];
        match threats.min_by(|a, b| a.distance(ally.position).total_cmp(&b.distance(ally.position))) {
            _ if ally.flavour.is_some() => ally.take(Bearing::Vaping, now),
            Some(foe) if foe.distance(ally.position) <= swing.range => {
                ally.aim = foe.relative_to(ally.position).normalize_or(ally.aim);
                ally.special_ready = ally.special_ready.max(now + u32::from(swing.rest) * TICKS_PER_SECOND);
                ally.take(Bearing::Attacking { is_special }, now);
            }
            foe if foe.is_some()
                || kai.distance(ally.position)
                    > if ally.bearing == Bearing::Walking { HEEL.1 } else { HEEL.0 } =>
            {
                ally.walk(foe.unwrap_or(kai), self.land, content);
                ally.take(Bearing::Walking, now);
            }
            _ if now >= ally.pastimes.1 && is_quiet => {
                let (turn, musings) = (ally.pastimes.0, brawler.musings.all());
                ally.pastimes = (turn.wrapping_add(1), now + PASTIME_TICKS);
                if turn % 3 == 1 {
                    self.effects.send(Effect::Remark(musings[turn as usize / 3 % musings.len()]));
                } else {
                    ally.take(Bearing::Vaping, now);
                }
            }
            _ => {
                ally.health = (ally.health + brawler.hp * RECOVERY / TICKS_PER_SECOND as f32).min(brawler.hp);
                ally.take(Bearing::Waiting, now);
            }
        }
    }

    /// Returns whether it reached him.
    pub(super) fn hurt_ally(&mut self, zone: Zone, harm: Harm) -> bool {
        let Some(ally) =
            self.folk.ally.as_mut().filter(|ally| ally.is_up() && zone.holds(ally.position, BODY))
        else {
            return false;
        };
        ally.health -= harm.damage;
        self.events.send(CombatEvent::AllyHit(ally.position));
        if ally.health <= 0.0 {
            ally.take(Bearing::Winded, self.clock.tick);
        }
        true
    }
}
