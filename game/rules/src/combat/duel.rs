//! A fight with a boss: its entrance, its phases, what it asks of the escort, and its end.

use super::{CombatEvent, Enemies, Force, Fray, Harm, Mode, Origin, Side, Striker, Zone};
use crate::player::Doing;
use crate::story::Journal;
use crate::workers::Arm;
use crate::{Broken, ensure};
use glam::Vec2;
use kosa_core::space::Position;
use kosa_core::table::{Handle, Table};
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use zetev_content::{Boss, Content, Deed, Effect, Enemy, Id, Tactic};

/// All but Kai together can take no more than this share of a boss's health.
pub const ESCORTS_SHARE: f32 = 1.0 / 3.0;
/// What is left of each of their blows against one.
const ESCORTS_BLOW: f32 = 0.4;
/// It rises once Kai is within this share of its arena's radius, and sinks back once he is this many radii away.
const CHALLENGE: (f32, f32) = (0.75, 1.9);
const DAZED_TICKS: u16 = 3 * TICKS_PER_SECOND as u16;
const CRACKED_TICKS: u32 = 9 * TICKS_PER_SECOND;
/// Once it has been opened, it cannot be again for this long after.
const WARY_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// What a blow is multiplied by against its guard, and on a weak point.
const GUARDED: f32 = 0.35;
const WEAK_POINT: f32 = 2.0;
/// One of Kai's blows counts for so many of a worker's towards opening it.
const KAIS_BLOW: u16 = 2;
/// In units a tick.
const SHOULDERING: f32 = 2.5;
const GORGED_SHARE: f32 = 0.04;
const MOST_USURPED: usize = 8;
pub const PLATE_RADIUS: f32 = 32.0;
const PLATES_APART: Vec2 = Vec2::new(170.0, 120.0);
/// The fight is remembered for this long after its end, for the view to wind down.
const EPILOGUE_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Duel(pub Option<Contest>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contest {
    pub kind: Id<Enemy>,
    pub boss: Handle<Enemies>,
    /// Where it is, or was last.
    pub at: Position,
    pub since: Tick,
    pub ended: Option<Tick>,
    /// From 0.
    pub phase: u8,
    pub is_guarded: bool,
    /// What the escort has done to it.
    pub escorts_damage: f32,
    /// The blows that have gone towards opening it, and until when it was last open.
    pub strain: u16,
    open_until: Tick,
}

/// Those of a warded boss.
pub fn plates(boss: &Boss, centre: Position) -> impl Iterator<Item = Position> + use<> {
    let count = if let Tactic::Warded(count) = boss.tactic { count } else { 0 };
    (0..count).map(move |index| {
        centre.moved(Vec2::from_angle((f32::from(index) / f32::from(count) + 0.25) * TAU) * PLATES_APART)
    })
}

impl Duel {
    /// Unless it is over.
    pub fn raging(&self) -> Option<Contest> {
        self.0.filter(|contest| contest.ended.is_none())
    }

    pub(super) fn phase(&self) -> usize {
        self.0.map_or(0, |contest| contest.phase.into())
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        ensure(
            self.0.is_none_or(|contest| contest.at.is_valid() && contest.escorts_damage.is_finite()),
            "a boss has an impossible place",
        )
    }
}

impl Contest {
    pub fn rules<'a>(&self, content: &'a Content) -> Option<&'a Boss> {
        content.enemies[self.kind].boss.as_ref()
    }

    pub fn is_head_bare(&self, content: &Content) -> bool {
        content.enemies[self.kind].phases().iter().take(self.phase.into()).any(|phase| phase.bares_head)
    }
}

pub(crate) fn duel(mut fray: Fray, journal: &Journal) {
    match fray.duel.0 {
        None => fray.challenge(journal),
        Some(Contest { ended: Some(ended), .. }) => {
            _ = fray.duel.0.take_if(|_| fray.clock.tick >= ended + EPILOGUE_TICKS)
        }
        Some(contest) => fray.referee(contest),
    }
}

impl<'a> Fray<'a> {
    fn challenge(&mut self, journal: &Journal) {
        let (content, now, kai) = (self.content, self.clock.tick, &*self.kai);
        let waiting =
            content.enemies.iter().filter_map(|(kind, enemy)| Some((kind, enemy.boss.as_ref()?))).find(
                |(kind, boss)| {
                    self.land.maps.place(boss.arena).distance(kai.position)
                        < content.places[boss.arena].radius * CHALLENGE.0
                        && journal.tally(Deed::Slay(*kind)) == 0
                },
            );
        let Some((kind, boss)) = waiting.filter(|_| !kai.is_aloft(content) && kai.doing != Doing::Fallen)
        else {
            return;
        };
        let at = self.land.maps.place(boss.arena);
        self.events.send(self.enemies.raise(kind, at, Origin::Boss, 1.0, now, content));
        self.effects.send(Effect::Remark(boss.entrance));
        let boss = self.enemies.handle(self.enemies.len() - 1);
        self.duel.0 = Some(Contest {
            kind,
            boss,
            at,
            since: now,
            ended: None,
            phase: 0,
            is_guarded: false,
            escorts_damage: 0.0,
            strain: 0,
            open_until: Tick(0),
        });
    }

    fn referee(&mut self, mut contest: Contest) {
        let (content, now) = (self.content, self.clock.tick);
        let Some((row, boss)) = self.enemies.row(contest.boss).zip(contest.rules(content)) else {
            return self.duel.0 = None;
        };
        let centre = self.land.maps.place(boss.arena);
        let has_left = centre.distance(self.kai.position) > content.places[boss.arena].radius * CHALLENGE.1;
        contest.at = self.enemies.position[row];
        self.shoulder(row);
        if self.enemies.mode[row] == Mode::Fallen {
            boss.reward.iter().for_each(|effect| self.effects.send(*effect));
            self.events.send(CombatEvent::Won);
            self.events.send(CombatEvent::Vanquished(contest.kind));
            contest.ended = Some(now);
            self.clear_arena();
        } else if has_left {
            self.enemies.swap_remove(row);
            contest.ended = Some(now);
            self.clear_arena();
        } else if let Some(next) = boss
            .phases
            .get(usize::from(contest.phase))
            .filter(|next| self.enemies.health[row] <= next.below * content.enemies[contest.kind].hp)
        {
            contest.phase += 1;
            self.events.send(CombatEvent::Enraged(contest.kind, contest.at));
            next.line.into_iter().for_each(|line| self.effects.send(Effect::Remark(line)));
        }
        let is_guarded = match boss.tactic {
            Tactic::Usurps(_) => self.enemies.minions() > 0,
            Tactic::Shelled(_) => now >= contest.open_until,
            Tactic::Warded(_) => !plates(boss, centre)
                .all(|plate| super::is_stood_on(plate, self.kai, self.folk, self.workers)),
            _ => false,
        };
        if std::mem::replace(&mut contest.is_guarded, is_guarded) && !is_guarded && contest.ended.is_none() {
            self.events.send(CombatEvent::Opened(contest.at));
        }
        self.duel.0 = Some(contest);
    }

    /// Kai cannot stand inside it, though he can roll through.
    fn shoulder(&mut self, row: usize) {
        let (at, kai) = (self.enemies.position[row], &mut *self.kai);
        let overlap = self.content.enemies[self.enemies.kind[row]].radius - at.distance(kai.position);
        if overlap > 0.0 && kai.doing != Doing::Rolling && self.enemies.mode[row] != Mode::Fallen {
            let way = kai.position.relative_to(at).normalize_or(Vec2::Y);
            kai.position = self.land.slide(kai.position, way * overlap.min(SHOULDERING));
        }
    }

    fn clear_arena(&mut self) {
        for row in 0..self.enemies.len() {
            if self.enemies.origin[row] == Origin::Minion && self.enemies.mode[row] != Mode::Fallen {
                self.enemies.begin(row, Mode::Fallen, self.clock.tick);
            }
        }
        for row in (0..self.perils.len()).rev() {
            if self.perils.side[row] == Side::Foes {
                self.perils.swap_remove(row);
            }
        }
    }

    fn contest(&self, row: usize) -> Option<(Contest, Tactic)> {
        let contest = self.duel.raging().filter(|contest| contest.boss == self.enemies.handle(row))?;
        Some((contest, contest.rules(self.content)?.tactic))
    }

    /// What a boss's guard and weak points make of a blow. Any other enemy takes it as it is.
    pub(super) fn temper(&mut self, row: usize, harm: Harm, damage: f32, force: Force) -> (f32, Force) {
        let Some((mut contest, tactic)) = self.contest(row) else { return (damage, force) };
        let is_from_behind = harm.way_to(contest.at).dot(self.enemies.aim[row]) > 0.3;
        let is_on_weak_point = match harm.by {
            Striker::Kai | Striker::Shot if self.enemies.mode[row] == Mode::Reeling => true,
            Striker::Kai => tactic == Tactic::Decoyed && is_from_behind,
            Striker::Shot => {
                contest.is_head_bare(self.content) || (tactic == Tactic::Decoyed && is_from_behind)
            }
            _ => false,
        };
        let (mut damage, force) = match () {
            () if contest.is_guarded => (damage * GUARDED, Force::Glancing),
            () if is_on_weak_point => (damage * WEAK_POINT, Force::Telling),
            () => (damage, force),
        };
        if matches!(harm.by, Striker::Hand(_) | Striker::Ally) {
            damage = (damage * ESCORTS_BLOW)
                .min(self.content.enemies[contest.kind].hp * ESCORTS_SHARE - contest.escorts_damage)
                .max(0.0);
            contest.escorts_damage += damage;
        }
        let (needed, blows) = match (tactic, harm.by) {
            (Tactic::Shelled(needed), Striker::Shot)
            | (Tactic::Toppled(needed), Striker::Kai | Striker::Ally) => (needed, KAIS_BLOW),
            (Tactic::Shelled(needed), Striker::Hand(Arm::Bow))
            | (Tactic::Toppled(needed), Striker::Hand(Arm::Blade)) => (needed, 1),
            _ => (u16::MAX, 0),
        };
        if contest.open_until == Tick(0) || self.clock.tick >= contest.open_until + WARY_TICKS {
            contest.strain = contest.strain.saturating_add(blows);
        }
        if blows > 0 && contest.strain >= needed {
            let is_shell = matches!(tactic, Tactic::Shelled(_));
            (contest.strain, contest.open_until) =
                (0, self.clock.tick + if is_shell { CRACKED_TICKS } else { DAZED_TICKS.into() });
            if !is_shell {
                self.daze(row);
            }
        }
        self.duel.0 = Some(contest);
        (damage, force)
    }

    fn daze(&mut self, row: usize) {
        self.enemies.stun(row, DAZED_TICKS, self.clock.tick);
        self.events.send(CombatEvent::Opened(self.enemies.position[row]));
    }

    /// A lunge has run into somebody.
    pub(super) fn stumble(&mut self, row: usize, bite: Zone) {
        let is_baited = self.contest(row).is_some_and(|(_, tactic)| tactic == Tactic::Baited);
        if is_baited && self.sightings.hands_within(bite.at, bite.radius).any(|hand| bite.holds(hand.at, 0.0))
        {
            self.daze(row);
        }
    }

    /// A worker has been downed here.
    pub(super) fn claim(&mut self, at: Position) {
        let boss = self
            .duel
            .raging()
            .filter(|contest| contest.at.distance(at) < super::moves::EARSHOT)
            .and_then(|contest| self.enemies.row(contest.boss));
        let Some((row, (contest, tactic))) = boss
            .filter(|row| self.enemies.mode[*row] != Mode::Fallen)
            .and_then(|row| Some((row, self.contest(row)?)))
        else {
            return;
        };
        match tactic {
            Tactic::Usurps(minion) if self.enemies.minions() < MOST_USURPED => {
                self.summon(minion, 1, Zone::circle(at, 0.0), Origin::Minion)
            }
            Tactic::Gorges => self.heal(row, self.content.enemies[contest.kind].hp * GORGED_SHARE),
            _ => {}
        }
    }
}
