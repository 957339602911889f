//! What enemies do. Every attack is wound up in plain sight, and its aim is fixed well before it lands.

use super::moves::EARSHOT;
use super::{CombatEvent, Fray, LYING_TICKS, Mode, Origin, STRIKE, Side};
use crate::land::Land;
use crate::player::Doing;
use glam::Vec2;
use kosa_core::crowd::Crowd;
use kosa_core::path::Pathfinder;
use kosa_core::space::{Position, TILE, Tile};
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::{Coins, Enemy, Form, Move, Tactic, Talent, Trait};

/// An enemy gives chase within the first of these, and gives up beyond the second.
const SIGHT: (f32, f32) = (380.0, 520.0);
/// Below this share of a run Kai walks, and is noticed from only this share as far.
const CREEPING: (f32, f32) = (0.6, 0.3);
const AMBUSH: f32 = 80.0;
/// The rest wait their turn, so that a fight can be read.
const MOST_ATTACKERS: usize = 2;
const MOST_MINIONS: usize = 3;
const BREATHER_TICKS: f32 = 30.0;
const AIMING_PHASE: f32 = 0.35;
const RETHINK_TICKS: u64 = 30;
const TRAIL_TICKS: u64 = 20;
const ELBOW_ROOM: f32 = 28.0;
const KNOCK_KEPT: f32 = 0.82;
/// How much quicker one is that has been rallied or is enraged.
const HASTE: f32 = 1.5;
/// Against Kai's distance, that of a brawler counts for less, and a worker's for more.
const TAUNT: f32 = 0.5;
const DISDAIN: f32 = 1.6;
/// A boss keeps within so many radii of its arena.
const LEASH: f32 = 1.6;
/// One that circles does so within this, for this long between attacks.
const CIRCLING: (f32, f32) = (120.0, 80.0);

/// Scratch space.
#[derive(Debug, Default)]
pub(crate) struct Melee {
    crowd: Crowd,
    rows: Vec<usize>,
    points: Vec<Vec2>,
    route: Vec<Position>,
}

pub(crate) fn hunt(mut fray: Fray, melee: &mut Melee, pathfinder: &mut Pathfinder) {
    let (now, kai) = (fray.clock.tick, fray.kai.position);
    for row in (0..fray.enemies.len()).rev() {
        if fray.enemies.mode[row] == Mode::Fallen && now >= fray.enemies.since[row] + LYING_TICKS.into() {
            fray.enemies.swap_remove(row);
        }
    }
    let Melee { crowd, rows, points, route } = melee;
    rows.clear();
    rows.extend((0..fray.enemies.len()).filter(|row| fray.enemies.origin[*row] != Origin::Horde));
    if rows.is_empty() {
        return;
    }
    points.clear();
    points.extend(rows.iter().map(|row| fray.enemies.position[*row].relative_to(kai)).chain([Vec2::ZERO]));
    crowd.separate(points, ELBOW_ROOM);
    for (index, &row) in rows.iter().enumerate() {
        let attackers =
            rows.iter().filter(|row| matches!(fray.enemies.mode[**row], Mode::Attacking { .. })).count();
        let step = match fray.enemies.mode[row] {
            Mode::Chasing if fray.is_hunting(row, SIGHT.1) => {
                fray.chase(row, attackers < MOST_ATTACKERS, pathfinder, route)
            }
            Mode::Attacking { .. } => fray.press(row),
            _ => {
                fray.settle(row);
                Vec2::ZERO
            }
        };
        fray.shift(row, step, crowd.push_on(index));
    }
}

impl<'a> Fray<'a> {
    fn kind(&self, row: usize) -> &'a Enemy {
        &self.content.enemies[self.enemies.kind[row]]
    }

    fn is_hunting(&self, row: usize, sight: f32) -> bool {
        let (kai, is_roused) = (
            &*self.kai,
            self.clock.tick < self.enemies.bout[row].hurried_until || self.kind(row).boss.is_some(),
        );
        !matches!(kai.doing, Doing::Fallen | Doing::Sleeping)
            && !kai.is_aloft(self.content)
            && (self.kind(row).boss.is_some() || !kai.talents(self.content).contains(&Talent::Feared))
            && self.enemies.position[row].distance(kai.position)
                < if is_roused { 2.0 * SIGHT.1 } else { sight }
    }

    /// Ends a rising, a reel, a wait or a chase, when it is time.
    fn settle(&mut self, row: usize) {
        let (kind, now, kai) = (self.kind(row), self.clock.tick, &*self.kai);
        let is_creeping = kai.riding.is_none() && kai.steer != Vec2::ZERO && kai.steer.length() < CREEPING.0;
        let notice = if kind.has(Trait::Ambushes) {
            AMBUSH
        } else {
            SIGHT.0 * if is_creeping { CREEPING.1 } else { 1.0 }
        };
        let elapsed = now.since(self.enemies.since[row]);
        let next = match self.enemies.mode[row] {
            Mode::Rising if elapsed >= super::rising_ticks(kind).into() => Mode::Lurking,
            Mode::Reeling if elapsed >= self.enemies.bout[row].reel.into() => Mode::Chasing,
            Mode::Lurking if self.is_hunting(row, notice) => Mode::Chasing,
            Mode::Chasing => Mode::Lurking,
            _ => return,
        };
        self.enemies.begin(row, next, now);
    }

    /// Whom it goes for.
    fn quarry(&self, row: usize) -> Position {
        let (at, tactic) = (self.enemies.position[row], self.kind(row).boss.as_ref().map(|boss| boss.tactic));
        let disdain = match tactic {
            Some(Tactic::Decoyed) => Some(TAUNT / 2.0),
            Some(Tactic::Gorges) | None => Some(DISDAIN),
            Some(_) => None,
        };
        let hand = disdain.and_then(|disdain| Some((self.sightings.nearest_hand(at, SIGHT.0)?.at, disdain)));
        let ally = self
            .folk
            .ally
            .filter(|ally| ally.is_up())
            .map(|ally| (ally.position, if tactic.is_some() { 1.0 } else { TAUNT }));
        let weighed = |(place, weight): &(Position, f32)| place.distance(at) * weight;
        [(self.kai.position, 1.0)]
            .into_iter()
            .chain(ally)
            .chain(hand)
            .min_by(|a, b| weighed(a).total_cmp(&weighed(b)))
            .map_or(at, |(place, _)| place)
    }

    fn pace(&self, row: usize) -> f32 {
        let (kind, bout) = (self.kind(row), &self.enemies.bout[row]);
        let is_hurried = self.clock.tick < bout.hurried_until
            || (kind.has(Trait::Enrages) && self.enemies.health[row] < kind.hp / 2.0);
        let phase = kind.phases().iter().take(self.duel.phase()).next_back().map_or(1.0, |phase| phase.pace);
        bout.ailments.pace() * phase * if is_hurried { HASTE } else { 1.0 }
    }

    /// Returns its step.
    fn chase(
        &mut self,
        row: usize,
        may_attack: bool,
        pathfinder: &mut Pathfinder,
        route: &mut Vec<Position>,
    ) -> Vec2 {
        let (kind, at, quarry, now) =
            (self.kind(row), self.enemies.position[row], self.quarry(row), self.clock.tick);
        let (elapsed, distance, pace) =
            (now.since(self.enemies.since[row]), at.distance(quarry), self.pace(row));
        let is_clear = kind.has(Trait::Floats) || kind.speed == 0.0 || self.land.is_clear(at, quarry);
        let way_round = &mut self.enemies.detour[row];
        if is_clear {
            *way_round = None;
        } else if elapsed.is_multiple_of(RETHINK_TICKS)
            || way_round.is_some_and(|corner| corner.distance(at) < 3.0)
        {
            *way_round = detour(at, quarry, self.land, pathfinder, route);
        }
        let aim = way_round.unwrap_or(quarry).relative_to(at).normalize_or(Vec2::X);
        self.enemies.aim[row] = aim;
        let is_fleeing = self.enemies.bout[row].swag > Coins(0);
        let breather = if kind.has(Trait::Circles) { CIRCLING.1 } else { BREATHER_TICKS };
        let is_ready = // A boss strikes over whatever Kai stands behind.
((may_attack && is_clear) || kind.boss.is_some())
            && !is_fleeing
            && (elapsed as f32 * pace >= breather || self.enemies.is_riled(row, now));
        if let Some(act) = is_ready.then(|| self.choose(row, distance)).flatten() {
            let bout = &mut self.enemies.bout[row];
            (bout.act, bout.goal) = (act, quarry);
            bout.ready[usize::from(act)] =
                now + u32::from(self.content.moves[kind.move_at(act)].rest) * TICKS_PER_SECOND;
            self.events.send(CombatEvent::WoundUp(self.enemies.kind[row], at));
            self.enemies.begin(row, Mode::Attacking { has_struck: false }, now);
            return self.press(row);
        }
        let shy =
            kind.traits.iter().find_map(|own| if let Trait::Skittish(gap) = own { Some(*gap) } else { None });
        let hand = if self.enemies.handle(row).key().is_multiple_of(2) { 1.0 } else { -1.0 };
        let way = match shy {
            _ if is_fleeing => -aim * 0.75,
            _ if !is_clear => aim,
            Some(gap) if distance < gap => -aim * 0.7,
            Some(gap) if distance < gap * 1.2 => Vec2::ZERO,
            _ if kind.has(Trait::Circles) && distance < CIRCLING.0 && !is_ready => aim.perp() * hand,
            _ if distance > self.content.moves[kind.move_at(0)].range => aim,
            _ => Vec2::ZERO,
        };
        way * kind.speed * pace / TICKS_PER_SECOND as f32
    }

    /// Of the moves that are rested, in range and of use, the one that takes longest to rest.
    fn choose(&self, row: usize, distance: f32) -> Option<u8> {
        let known = (0..).zip(self.kind(row).repertoire(self.duel.phase()).map(|id| &self.content.moves[id]));
        let fitting = known.filter(|(act, own): &(u8, &Move)| {
            self.clock.tick >= self.enemies.bout[row].ready[usize::from(*act)]
                && (own.least..=own.range).contains(&distance)
                && own.does.all().iter().all(|form| self.is_of_use(row, *form))
        });
        fitting.max_by_key(|(_, own)| own.rest).map(|(act, _)| act)
    }

    fn is_of_use(&self, row: usize, form: Form) -> bool {
        let enemies = &*self.enemies;
        let is_hurt = |row: usize| enemies.health[row] < self.kind(row).hp * 0.9;
        let mut near = enemies.standing().filter(|other| {
            *other != row && enemies.position[*other].distance(enemies.position[row]) < EARSHOT
        });
        match form {
            Form::Summon(..) => enemies.minions() < MOST_MINIONS,
            Form::Recover(_) => is_hurt(row),
            Form::Mend(_) => near.any(is_hurt),
            _ => true,
        }
    }

    /// Goes on with its attack, and returns its step.
    fn press(&mut self, row: usize) -> Vec2 {
        let (at, now) = (self.enemies.position[row], self.clock.tick);
        let own = &self.content.moves[self.enemies.swing(row, self.content)];
        let (phase, ticks) = (self.enemies.phase(row, now, self.content), f32::from(own.ticks));
        let goal = self.enemies.bout[row].goal;
        match phase {
            ..AIMING_PHASE => {
                let quarry =
                    Some(self.quarry(row)).filter(|quarry| quarry.distance(at).is_finite()).unwrap_or(at);
                let aim = quarry.relative_to(at).normalize_or(self.enemies.aim[row]);
                let way = own
                    .lunge()
                    .map_or(quarry.relative_to(at).clamp_length_max(own.range), |length| aim * length);
                (self.enemies.aim[row], self.enemies.bout[row].goal) = (aim, at.moved(way));
            }
            1.0.. => self.enemies.begin(row, Mode::Chasing, now),
            _ if own.is_leap() && phase < STRIKE.start => {
                return goal.relative_to(at) / ((STRIKE.start - phase) * ticks).ceil();
            }
            _ if STRIKE.contains(&phase) => {
                return self.enemies.aim[row] * own.lunge().unwrap_or(0.0)
                    / ((STRIKE.end - STRIKE.start) * ticks);
            }
            _ => {}
        }
        Vec2::ZERO
    }

    fn shift(&mut self, row: usize, step: Vec2, push: Vec2) {
        let (kind, at, knock) = (self.kind(row), self.enemies.position[row], self.enemies.knock[row]);
        let is_fixed = self.enemies.mode[row] == Mode::Fallen || kind.speed == 0.0 || kind.boss.is_some();
        let way = step + knock + if is_fixed { Vec2::ZERO } else { push.clamp_length_max(1.0) * 1.5 };
        self.enemies.previous[row] = at;
        let next = if kind.has(Trait::Floats) { at.moved(way) } else { self.land.slide(at, way) };
        let is_leashed = kind.boss.as_ref().is_some_and(|boss| {
            self.land.maps.place(boss.arena).distance(next) > self.content.places[boss.arena].radius * LEASH
        });
        self.enemies.position[row] = if is_leashed { at } else { next };
        self.enemies.knock[row] = if knock.length() < 0.05 { Vec2::ZERO } else { knock * KNOCK_KEPT };
        let is_dripping = step != Vec2::ZERO
            && self.clock.tick.0.is_multiple_of((TRAIL_TICKS as f32 / step.length().max(1.0)) as u64 + 1);
        for own in kind.traits.iter().filter(|_| is_dripping) {
            if let Trait::Trails(spell) = *own {
                self.set_down(spell, at, 0, Side::Foes, kind.damage);
            }
        }
    }
}

fn detour(
    from: Position,
    to: Position,
    land: &Land,
    pathfinder: &mut Pathfinder,
    route: &mut Vec<Position>,
) -> Option<Position> {
    let sees = |tile: Tile| {
        tile != from.tile() && tile.centre().distance(to) < 2.0 * TILE && land.is_clear(tile.centre(), to)
    };
    // It does not look for a way round a whole river.
    let can_walk = |a, b: Position| b.distance(from) < SIGHT.1 && land.is_clear(a, b);
    pathfinder.route((from, to), sees, can_walk, route).then(|| route.first().copied()).flatten()
}
