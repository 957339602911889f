//! What enemies do. Every attack is wound up in plain sight, and its aim is fixed well before it lands.

use super::{CombatEvent, Enemies, LYING_TICKS, Mode, Origin, REELING_TICKS, RISING_TICKS};
use crate::clock::Clock;
use crate::land::Land;
use crate::player::{BLOW_PHASE, Doing, Kai};
use glam::Vec2;
use kosa_core::crowd::Crowd;
use kosa_core::events::Events;
use kosa_core::path::Pathfinder;
use kosa_core::space::{Position, TILE, Tile};
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::{Content, Talent};

/// An enemy gives chase within the first of these, and gives up beyond the second.
const SIGHT: (f32, f32) = (380.0, 520.0);
/// Below this share of a run Kai walks, and is noticed from only this share as far.
const CREEPING: (f32, f32) = (0.6, 0.3);
/// The rest wait their turn, so that a fight can be read.
const MOST_ATTACKERS: usize = 2;
const BREATHER_TICKS: u64 = 30;
const AIMING_PHASE: f32 = 0.35;
/// The part of an attack in which it moves forward, and hurts.
pub(super) const STRIKE: std::ops::Range<f32> = BLOW_PHASE..0.78;
const RETHINK_TICKS: u64 = 30;
const ELBOW_ROOM: f32 = 28.0;
const KNOCK_KEPT: f32 = 0.82;

/// Scratch space.
#[derive(Debug, Default)]
pub(crate) struct Melee {
    crowd: Crowd,
    rows: Vec<usize>,
    points: Vec<Vec2>,
    route: Vec<Position>,
}

pub(crate) fn hunt(
    clock: &Clock,
    content: &Content,
    land: &Land,
    kai: &Kai,
    enemies: &mut Enemies,
    melee: &mut Melee,
    pathfinder: &mut Pathfinder,
    events: &mut Events<CombatEvent>,
) {
    for row in (0..enemies.len()).rev() {
        if enemies.mode[row] == Mode::Fallen && clock.tick >= enemies.since[row] + LYING_TICKS.into() {
            enemies.swap_remove(row);
        }
    }
    let Melee { crowd, rows, points, route } = melee;
    rows.clear();
    rows.extend((0..enemies.len()).filter(|row| enemies.origin[*row] != Origin::Horde));
    if rows.is_empty() {
        return;
    }
    points.clear();
    points
        .extend(rows.iter().map(|row| enemies.position[*row].relative_to(kai.position)).chain([Vec2::ZERO]));
    let is_kai_up = !matches!(kai.doing, Doing::Fallen | Doing::Sleeping)
        && !kai.is_aloft(content)
        && !kai.talents(content).contains(&Talent::Feared);
    let is_creeping = kai.riding.is_none() && kai.steer != Vec2::ZERO && kai.steer.length() < CREEPING.0;
    let notice = SIGHT.0 * if is_creeping { CREEPING.1 } else { 1.0 };
    crowd.separate(points, ELBOW_ROOM);
    for (index, &row) in rows.iter().enumerate() {
        let push = crowd.push_on(index);
        let (kind, at) = (&content.enemies[enemies.kind[row]], enemies.position[row]);
        let (elapsed, distance) = (clock.tick.since(enemies.since[row]), at.distance(kai.position));
        let towards = |goal: Position| goal.relative_to(at).normalize_or(Vec2::X);
        let (mut step, mut next) = (Vec2::ZERO, None);
        match enemies.mode[row] {
            Mode::Rising if elapsed >= RISING_TICKS.into() => next = Some(Mode::Lurking),
            Mode::Reeling if elapsed >= REELING_TICKS.into() => next = Some(Mode::Chasing),
            Mode::Lurking if is_kai_up && distance < notice => next = Some(Mode::Chasing),
            Mode::Chasing if !is_kai_up || distance > SIGHT.1 => next = Some(Mode::Lurking),
            Mode::Chasing => {
                let is_clear = land.is_clear(at, kai.position);
                if is_clear {
                    enemies.detour[row] = None;
                } else if elapsed.is_multiple_of(RETHINK_TICKS)
                    || enemies.detour[row].is_some_and(|corner| corner.distance(at) < 3.0)
                {
                    enemies.detour[row] = detour(at, kai.position, land, pathfinder, route);
                }
                enemies.aim[row] = towards(enemies.detour[row].unwrap_or(kai.position));
                let attackers =
                    rows.iter().filter(|row| matches!(enemies.mode[**row], Mode::Attacking { .. })).count();
                if distance > kind.range || !is_clear {
                    step = enemies.aim[row] * kind.speed / TICKS_PER_SECOND as f32;
                } else if attackers < MOST_ATTACKERS
                    && (elapsed >= BREATHER_TICKS || enemies.is_riled(row, clock.tick))
                {
                    events.send(CombatEvent::WoundUp(enemies.kind[row], at));
                    next = Some(Mode::Attacking { has_struck: false });
                }
            }
            Mode::Attacking { .. } => match elapsed as f32 / f32::from(kind.attack_ticks) {
                ..AIMING_PHASE => enemies.aim[row] = towards(kai.position),
                1.0.. => next = Some(Mode::Chasing),
                phase if STRIKE.contains(&phase) => {
                    step = enemies.aim[row] * kind.lunge
                        / ((STRIKE.end - STRIKE.start) * f32::from(kind.attack_ticks));
                }
                _ => {}
            },
            _ => {}
        }
        next.into_iter().for_each(|mode| enemies.begin(row, mode, clock.tick));
        let jostle =
            if enemies.mode[row] == Mode::Fallen { Vec2::ZERO } else { push.clamp_length_max(1.0) * 1.5 };
        enemies.previous[row] = at;
        enemies.position[row] = land.slide(at, step + jostle + enemies.knock[row]);
        enemies.knock[row] =
            if enemies.knock[row].length() < 0.05 { Vec2::ZERO } else { enemies.knock[row] * KNOCK_KEPT };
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
