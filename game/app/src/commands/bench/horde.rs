//! The peers' horde: agents make for the middle of a square, and keep out of each other's way.

use super::{PeerDice, Workload};
use glam::{UVec2, Vec2};
use kosa_core::crowd::Crowd;
use kosa_core::draw::Frame;
use kosa_core::hash::StateHash;
use kosa_core::jobs::{self, Schedule};
use kosa_core::space::TILE;
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use kosa_core::{resources, table, zone};

const ELBOW_ROOM: f32 = 24.0;
/// In units a second.
const SPEED: f32 = 40.0;
const PUSH: f32 = 120.0;
/// The share of the way to its wanted velocity that an agent goes each tick.
const AGILITY: f32 = 0.1;

struct Square(Vec2);

table! {
    struct Agents of Agent { position: Vec2, velocity: Vec2 }
}

resources! {
    struct State { square: Square, agents: Agents, crowd: Crowd }
}

fn separate(agents: &Agents, crowd: &mut Crowd) {
    crowd.separate(&agents.position, ELBOW_ROOM);
}

fn advance(&Square(size): &Square, crowd: &Crowd, agents: &mut Agents) {
    jobs::update_rows((&mut agents.position, &mut agents.velocity), move |row, position, velocity| {
        let way = size / 2.0 - *position;
        let wanted = way * (SPEED / (way.length_squared() + 1e-12).sqrt()) + crowd.push_on(row) * PUSH;
        *velocity += (wanted - *velocity) * AGILITY;
        *position = (*position + *velocity * (1.0 / TICKS_PER_SECOND as f32)).max(Vec2::ZERO).min(size);
    });
}

pub(super) struct March {
    state: State,
    sim: Schedule<State>,
}

impl March {
    /// The square has a tile for each agent.
    pub(super) fn new(count: u32) -> Self {
        let (size, mut agents, mut dice) =
            (Vec2::splat((count as f32).sqrt() * TILE), Agents::default(), PeerDice(1));
        for _ in 0..count {
            agents.insert(Agent { position: dice.pair() * size, velocity: Vec2::ZERO });
        }
        let state = State { square: Square(size).into(), agents: agents.into(), crowd: Default::default() };
        Self { state, sim: Schedule::new("sim").then(separate).then(advance) }
    }
}

impl Workload for March {
    fn step(&mut self) {
        zone!("sim");
        self.sim.run(&mut self.state, &());
    }

    fn compose(&mut self, _: UVec2) {}

    fn frame(&mut self) -> Option<Frame<'_>> {
        None
    }

    fn hash(&self) -> StateHash {
        StateHash::of(&self.state.agents.read().position)
    }

    fn mean_goal_distance(&self) -> Option<f64> {
        let (goal, agents) = (self.state.square.read().0 / 2.0, self.state.agents.read());
        Some(agents.position.iter().map(|at| f64::from(at.distance(goal))).sum::<f64>() / agents.len() as f64)
    }
}
