//! A fight with a boss: its entrance, its phases, its guard, and its end.

use super::{CombatEvent, Enemies, Fray, Mode, Origin, Side};
use crate::folk::Folk;
use crate::player::{Doing, Kai};
use crate::story::Journal;
use crate::workers::Workers;
use crate::{Broken, ensure};
use glam::Vec2;
use kosa_core::space::Position;
use kosa_core::table::{Handle, Table};
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use zetev_content::{Boss, Content, Deed, Effect, Enemy, Id, Tactic};

/// It rises once Kai is within this share of its arena's radius, and sinks back once he is this many radii away.
const CHALLENGE: (f32, f32) = (0.75, 1.9);
/// In units a tick.
const SHOULDERING: f32 = 2.5;
pub(crate) const PLATE_RADIUS: f32 = 32.0;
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
    pub(super) open_until: Tick,
}

/// Those of a warded boss.
pub fn plates(boss: &Boss, centre: Position) -> impl Iterator<Item = Position> + use<> {
    let count = if let Tactic::Warded(count) = boss.tactic { count } else { 0 };
    (0..count).map(move |index| {
        centre.moved(Vec2::from_angle((f32::from(index) / f32::from(count) + 0.25) * TAU) * PLATES_APART)
    })
}

/// A downed worker weighs as much as any.
pub fn is_stood_on(plate: Position, kai: &Kai, folk: &Folk, workers: &Workers) -> bool {
    let friends = folk.ally.iter().map(|ally| &ally.position).chain([&kai.position]);
    friends.chain(&workers.place).any(|at| at.distance(plate) <= PLATE_RADIUS)
}

impl Duel {
    /// Unless it is over.
    pub fn raging(&self) -> Option<Contest> {
        self.0.filter(|contest| contest.ended.is_none())
    }

    pub(crate) fn is_winding_down(&self) -> bool {
        self.0.is_some_and(|contest| contest.ended.is_some())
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

impl Fray<'_> {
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
            Tactic::Warded(_) => {
                !plates(boss, centre).all(|plate| is_stood_on(plate, self.kai, self.folk, self.workers))
            }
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
}
