//! Workers under arms, and away from the estate: at a post, at Kai's heels, or leased out.

use super::errands::Crew;
use super::{Arm, Errand, Stage};
use crate::siege::{Missile, Shot, Target};
use glam::Vec2;
use kosa_core::random::Dice;
use kosa_core::space::{Position, TILE};
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use zetev_content::{Character, Chore, Id};

const BLADE_RANGE: f32 = 48.0;
const BOW_RANGE: f32 = 300.0;
/// A guard with a blade leaves its post for an enemy within this of it.
const PURSUIT: f32 = 6.0 * TILE;
/// Any guard of a zone leaves it for one that is among the crops, within this.
const HUNT: f32 = 28.0 * TILE;
/// A guard is this much quicker in a fight than at work.
pub(super) const CHARGE: f32 = 1.6;
const ALERT_TICKS: u32 = 20;
const AT_EASE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A follower sets off when Kai is the first of these away, and burrows after him from the second.
const HEEL: (f32, f32) = (60.0, 420.0);
const FOLLOWING_LEG: f32 = 10.0;
/// Blades fight from this far off an enemy, between these angles to either side of Kai, and leave him his own room.
const FLANK: f32 = 40.0;
const FLANK_RADIANS: (f32, f32) = (1.0, 2.2);
const SIDESTEP: f32 = 30.0;
const BESIDE_EMPLOYER: Vec2 = Vec2::new(-44.0, 14.0);

fn range(chore: Chore) -> f32 {
    if chore == Chore::Shoot { BOW_RANGE } else { BLADE_RANGE }
}

impl Crew<'_> {
    /// Swings or draws at an enemy in range, if there is one.
    fn engage(&mut self, row: usize, chore: Chore, now: Tick) -> bool {
        let foe = self.sightings.nearest_foe(self.workers.place[row], range(chore));
        foe.map(|foe| self.swing(row, chore, foe.at.tile(), now)).is_some()
    }

    pub(super) fn strike(&mut self, row: usize, chore: Chore, now: Tick) {
        let (from, figures) = (self.workers.place[row], &self.farm.content.estate.workers);
        let Some(nearest) = self.sightings.nearest_foe(from, range(chore) + TILE / 2.0) else { return };
        let (shot, damage, foe) = match chore {
            // Archers spread their arrows over those around the nearest.
            Chore::Shoot => {
                let spread = Dice::new(0, "aim")
                    .with(now.0)
                    .with(self.workers.serial[row].into())
                    .spread(Vec2::splat(2.0 * TILE));
                (
                    Shot::Arrow,
                    figures.arrow_damage,
                    self.sightings.nearest_foe(nearest.at.moved(spread), 2.0 * TILE).unwrap_or(nearest),
                )
            }
            _ => (Shot::Blade, figures.blade_damage, nearest),
        };
        let is_fiery = self.workers.kin[row].is_some_and(|kin| self.farm.content.kins[kin].breathes_fire);
        self.missiles.insert(Missile::of(
            if is_fiery { Shot::Flame } else { shot },
            (from, foe.at),
            Target::Foe(foe.who),
            damage * self.pace(row, chore) * self.farm.estate.keenness(self.farm.content),
            now,
        ));
    }

    pub(super) fn keep_watch(&mut self, row: usize, chore: Chore, post: Position, now: Tick) {
        // Off the estate the place is what matters, so nothing waylays it.
        if !self.farm.layout.ways.area().contains(post.tile())
            && self.workers.place[row].distance(post) >= 1.0
        {
            return self.burrow(row, post, now);
        }
        if self.engage(row, chore, now) {
            return;
        }
        let (ways, from) = (&self.farm.layout.ways, self.workers.place[row]);
        let near_post = || {
            self.sightings
                .nearest_foe(post, PURSUIT)
                .filter(|foe| chore == Chore::Guard && ways.is_straight(from, foe.at))
        };
        // A direct order to hold is kept to the letter.
        let is_free = matches!(self.workers.errand[row], Errand::Work(_));
        let intruder = || self.sightings.nearest_intruder(from, HUNT).filter(|_| is_free);
        if let Some(foe) = near_post().or_else(intruder)
            && let Some(end) = self.step_towards(from, foe.at)
        {
            self.workers.route[row].push(end);
            return self.stride(row, end, self.farm.content.estate.workers.speed * CHARGE, now);
        }
        if from.distance(post) < 1.0 {
            let is_alert = self.siege.phase.calls_to_arms() || self.sightings.has_foes();
            return self.begin(row, Stage::Waiting, now, if is_alert { ALERT_TICKS } else { AT_EASE_TICKS });
        }
        if ways.region(from.tile()).is_some_and(|region| ways.region(post.tile()) == Some(region)) {
            self.set_off(row, post, now);
        } else if matches!(self.workers.errand[row], Errand::Work(_)) {
            self.begin(row, Stage::Halted, now, 1);
        } else if self.land.is_clear(from, post) {
            self.workers.route[row].push(post);
            self.walk_on(row, now);
        } else {
            self.burrow(row, post, now);
        }
    }

    /// It veers round a chest or a corner.
    fn step_towards(&self, from: Position, to: Position) -> Option<Position> {
        const VEERS: [Vec2; 3] = [Vec2::X, Vec2::new(0.6, 0.8), Vec2::new(0.6, -0.8)];
        let step = to.relative_to(from).clamp_length_max(TILE);
        VEERS
            .into_iter()
            .map(|veer| from.moved(veer.rotate(step)))
            .find(|end| self.farm.layout.ways.is_straight(from, *end))
    }

    /// Whether a guard on its way has an enemy in range.
    pub(super) fn is_waylaid(&self, row: usize) -> bool {
        let chore = self.workers.errand[row].chore().filter(|chore| chore.is_watch());
        chore.is_some_and(|chore| self.sightings.nearest_foe(self.workers.place[row], range(chore)).is_some())
    }

    pub(super) fn follow(&mut self, row: usize, arm: Arm, now: Tick) {
        self.take_up(row, Errand::Escort(arm));
        let (from, kai) = (self.workers.place[row], self.kai.position);
        if from.distance(kai) > HEEL.1 && self.kai.can_be_followed(self.land, self.farm.content) {
            let beside = kai.moved(
                Dice::new(0, "surface")
                    .with(self.workers.serial[row].into())
                    .spread(Vec2::splat(HEEL.0 * 1.5)),
            );
            return self.burrow(row, if self.land.is_clear(kai, beside) { beside } else { kai }, now);
        }
        let foe = self.sightings.nearest_foe(kai, PURSUIT).filter(|_| arm == Arm::Blade);
        let flank = foe.map(|foe| self.flank(row, foe.at));
        // Between blows it works its way round.
        let has_struck = self.workers.stage[row] == Stage::Recovering;
        if has_struck
            && let Some(flank) = flank.filter(|flank| from.distance(*flank) > SIDESTEP / 2.0)
            && self.run_towards(row, flank, SIDESTEP, now)
        {
            return;
        }
        if self.engage(row, arm.chore(), now) {
            return;
        }
        // Each keeps a distance of its own, so that a large escort is a crowd and not a heap.
        let room = HEEL.0 * (1.0 + Dice::new(0, "heel").with(self.workers.serial[row].into()).unit());
        let goal = flank.or((from.distance(kai) > room).then_some(kai));
        if !goal.is_some_and(|goal| self.run_towards(row, goal, FOLLOWING_LEG, now)) {
            let ticks = if self.kai.is_fast_asleep(now) { AT_EASE_TICKS } else { ALERT_TICKS / 2 };
            self.begin(row, Stage::Waiting, now, ticks);
        }
    }

    /// Its own place beside an enemy that Kai faces.
    fn flank(&self, row: usize, foe: Position) -> Position {
        let serial = self.workers.serial[row];
        let share = Dice::new(0, "flank").with(serial.into()).unit();
        let angle = FLANK_RADIANS.0 + (FLANK_RADIANS.1 - FLANK_RADIANS.0) * share;
        let turn = Vec2::from_angle(if serial.is_multiple_of(2) { angle } else { -angle });
        foe.moved(turn.rotate(self.kai.position.relative_to(foe).normalize_or(Vec2::Y)) * FLANK)
    }

    /// Returns whether it could get any nearer.
    fn run_towards(&mut self, row: usize, goal: Position, leg: f32, now: Tick) -> bool {
        let from = self.workers.place[row];
        let end = self.land.slide(from, goal.relative_to(from).clamp_length_max(leg));
        let can_go = end.distance(from) > 1.0;
        if can_go {
            self.workers.route[row].push(end);
            self.stride(row, end, self.farm.content.balance.run_speed, now);
        }
        can_go
    }

    pub(super) fn serve(&mut self, row: usize, employer: Id<Character>, now: Tick) {
        let maps = &self.land.maps;
        let stall = maps.characters.iter().find(|(who, _)| *who == employer).map(|(_, at)| *at);
        let place = stall
            .or(maps.rounds.workplace(employer))
            .map_or(self.workers.place[row], |at| at.moved(BESIDE_EMPLOYER));
        if place != self.workers.place[row] {
            return self.burrow(row, place, now);
        }
        self.take_up(row, Errand::Hired);
        self.begin(row, Stage::Waiting, now, 10 * AT_EASE_TICKS);
    }
}
