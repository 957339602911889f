//! What each bench sets going, and what it adds as it runs so that the load stays the same.

use crate::cli::Scene;
use crate::session::Session;
use glam::Vec2;
use kosa_core::random::Dice;
use kosa_core::space::TILE;
use kosa_core::table::Table;
use zetev_rules::clock::{Clock, Weather};
use zetev_rules::combat::Enemies;
use zetev_rules::estate::{Blueprint, Estate, Layout};
use zetev_rules::siege::{Missiles, Shot};
use zetev_rules::workers::Chores;
use zetev_rules::{Cheat, Command};

/// The crops are grown by a day this often, so that the workers never run out of harvest.
const GROWING_TICKS: u64 = 240;
/// For each hostile of a Blood Harvest.
const HOSTILES_A_WORKER: u32 = 4;
const HOSTILES_A_PROJECTILE: u32 = 2;
const PARTICLES_A_HOSTILE: usize = 10;

impl Scene {
    pub(super) fn usual_count(self) -> u32 {
        match self {
            Scene::Farm => 1,
            Scene::Estate | Scene::EstateOverview => Blueprint::FULL.workers,
            Scene::BloodHarvest => Blueprint::FULL.workers * HOSTILES_A_WORKER,
        }
    }

    pub(super) fn set_up(self, count: u32, session: &mut Session) {
        let (workers, weather, hour, settling_ticks) = match self {
            Scene::Farm => return set_up_farm(count, session),
            Scene::Estate | Scene::EstateOverview => (count, Weather::Rain, 10.0, 180),
            // Long enough for the guards to reach their posts, and the horde the wall.
            Scene::BloodHarvest => (count.div_ceil(HOSTILES_A_WORKER), Weather::Sun, 22.0, 1200),
        };
        session.step(&[Command::Cheat(Cheat::Found(Blueprint::for_workers(workers)))]);
        let holding = session.world.read::<Estate>().holding;
        let middle = holding.prize().centre();
        let stand = session
            .world
            .read::<Layout>()
            .ways
            .nearest(middle, |_| true)
            .map_or(middle, |tile| tile.centre());
        let cheats =
            [Cheat::SetWeather(weather), Cheat::SetHour(hour), Cheat::Teleport(stand)].map(Command::Cheat);
        // Overseeing puts every unit on the estate at full detail, wherever the camera is.
        session.step(&[&cheats[..], &[Command::Oversee(Some(middle))]].concat());
        for _ in 0..settling_ticks {
            session.step(&self.upkeep(count, session));
        }
        if !matches!(self, Scene::Estate) {
            session.view.command(&session.world);
        }
        if matches!(self, Scene::BloodHarvest) {
            session.view.keep_particles(count as usize * PARTICLES_A_HOSTILE);
        }
    }

    /// The commands for the next step.
    pub(super) fn upkeep(self, count: u32, session: &Session) -> Vec<Command> {
        let cheats = match self {
            Scene::Farm => Vec::new(),
            Scene::Estate | Scene::EstateOverview => session
                .world
                .read::<Clock>()
                .tick
                .0
                .is_multiple_of(GROWING_TICKS)
                .then_some(Cheat::Grow)
                .into_iter()
                .collect(),
            Scene::BloodHarvest => vec![
                // A little over, for those that this step will take.
                Cheat::Horde((count + count / 100).saturating_sub(hostiles(session))),
                Cheat::Volley(
                    (count / HOSTILES_A_PROJECTILE + count / 50).saturating_sub(projectiles(session)),
                ),
            ],
        };
        cheats.into_iter().map(Command::Cheat).collect()
    }
}

pub(super) fn hostiles(session: &Session) -> u32 {
    session.world.read::<Enemies>().standing().count() as u32
}

pub(super) fn projectiles(session: &Session) -> u32 {
    let missiles = session.world.read::<Missiles>();
    (0..missiles.len()).filter(|row| matches!(missiles.shot[*row], Shot::Arrow | Shot::Bile)).count() as u32
}

/// The first morning, with all the work ordered.
fn set_up_farm(workers: u32, session: &mut Session) {
    let (plot, mut dice) = (session.library.rulebook.valley.plot, Dice::new(0, "bench"));
    let reach: Vec2 = plot.size().as_vec2() * TILE / 2.0;
    let raise =
        (1..workers).map(|_| Command::Cheat(Cheat::RaiseWorker(plot.centre().moved(dice.spread(reach)))));
    session.step(&raise.chain([Command::Order(plot, Chores::LABOUR)]).collect::<Vec<_>>());
}
