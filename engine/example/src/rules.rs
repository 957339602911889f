//! The simulation: fireflies drift and shy away, and a lantern catches those that it touches.

use glam::Vec2;
use kosa_core::crowd::Crowd;
use kosa_core::jobs::{self, Schedule};
use kosa_core::random::Dice;
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use kosa_core::{resources, table};

/// The meadow reaches this far from its middle.
pub(crate) const MEADOW: Vec2 = Vec2::new(300.0, 160.0);
pub(crate) const FLIES: usize = 60;
const LANTERN_SPEED: f32 = 2.6;
const CATCHING_RANGE: f32 = 14.0;
const SHYING_RANGE: f32 = 70.0;
const ELBOW_ROOM: f32 = 24.0;

table! {
    pub(crate) struct Flies of Fly { pub(crate) position: Vec2, pub(crate) velocity: Vec2 }
}

#[derive(Default)]
pub(crate) struct Lantern {
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    /// Where the player wants it to go.
    pub(crate) steer: Vec2,
    pub(crate) caught: usize,
}

resources! {
    #[derive(Default)]
    pub(crate) struct State { pub(crate) tick: Tick, pub(crate) lantern: Lantern, pub(crate) flies: Flies, crowd: Crowd }
}

pub(crate) fn schedule() -> Schedule<State> {
    Schedule::new("sim").then(pass_time).then(release).then(carry).then(drift).then(catch)
}

fn pass_time(tick: &mut Tick) {
    tick.0 += 1;
}

/// A full lantern is emptied into the night, and the game begins again.
fn release(tick: &Tick, lantern: &mut Lantern, flies: &mut Flies) {
    if flies.is_empty() {
        let mut dice = Dice::new(tick.0, "release");
        for _ in 0..FLIES {
            let way = Vec2::from_angle(dice.between(-3.2, 3.2));
            flies.insert(Fly {
                position: lantern.position + way * CATCHING_RANGE * 2.0,
                velocity: way * dice.between(1.0, 9.0),
            });
        }
        lantern.caught = 0;
    }
}

fn carry(lantern: &mut Lantern) {
    lantern.velocity = lantern.velocity.lerp(lantern.steer.clamp_length_max(1.0) * LANTERN_SPEED, 0.2);
    lantern.position = (lantern.position + lantern.velocity).clamp(-MEADOW, MEADOW);
}

fn drift(tick: &Tick, lantern: &Lantern, crowd: &mut Crowd, flies: &mut Flies) {
    crowd.separate(&flies.position, ELBOW_ROOM);
    let whims = Dice::new(tick.0 / u64::from(TICKS_PER_SECOND), "whim");
    jobs::update_rows((&mut flies.position, &mut flies.velocity), |row, position, velocity| {
        let away = *position - lantern.position;
        let fright = away.normalize_or_zero() * (1.0 - away.length() / SHYING_RANGE).max(0.0) * 2.0;
        let homeward = (position.clamp(-MEADOW * 0.9, MEADOW * 0.9) - *position) * 0.15;
        let whim = whims.with(row as u64).spread(Vec2::splat(0.7));
        *velocity = velocity.lerp(whim + fright + homeward + crowd.push_on(row), 0.05);
        *position += *velocity;
    });
}

fn catch(lantern: &mut Lantern, flies: &mut Flies) {
    flies.retain(|flies, row| flies.position[row].distance(lantern.position) > CATCHING_RANGE);
    lantern.caught = FLIES - flies.len();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_chases_the_nearest_fly_fills_the_lantern_within_two_minutes() {
        let (mut state, schedule) = (State::default(), schedule());
        let is_won = (0..120 * TICKS_PER_SECOND).any(|_| {
            let lantern = state.lantern.get_mut();
            let ways = state.flies.get_mut().position.iter().map(|fly| *fly - lantern.position);
            lantern.steer = ways.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
            schedule.run(&mut state, &());
            state.lantern.get_mut().caught == FLIES
        });
        assert!(is_won && state.tick.get_mut().0 > 600);
    }
}
