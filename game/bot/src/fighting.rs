//! How the bot fights: it cuts at the nearest enemy, and rolls or blocks when a blow is coming.

use crate::Stuck;
use crate::player::Bot;
use glam::Vec2;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::Content;
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::combat::{Enemies, Mode};
use zetev_rules::player::{BLOW_PHASE, Doing, FULL, Kai, Needs};
use zetev_rules::{Command, Intent, World};

const ENGAGING: f32 = 200.0;
const LONGEST_FIGHT_STEPS: u32 = 300 * TICKS_PER_SECOND;
/// It reacts this much of an attack before the blow.
const REACTION: f32 = 0.12;
const ROLLING_BREATH: f32 = 40.0;

impl Bot<'_> {
    /// Fights until no enemy is near. Returns whether there was one.
    pub(crate) fn fight(&mut self) -> Result<bool, Stuck> {
        for step in 0..LONGEST_FIGHT_STEPS {
            let Some(commands) = next_move(self.world) else {
                if step > 0 {
                    self.step(&[Command::Block(false), Command::Steer(Vec2::ZERO)]);
                }
                return Ok(step > 0);
            };
            self.step(&commands);
            if step == 2 * TICKS_PER_SECOND {
                self.note("fight");
            }
        }
        Err(Stuck("a fight never ended".into()))
    }
}

fn next_move(world: &World) -> Option<Vec<Command>> {
    let (kai, enemies, needs) = (world.read::<Kai>(), world.read::<Enemies>(), world.read::<Needs>());
    let target =
        enemies.nearest(kai.position, ENGAGING).filter(|_| *world.read::<Attention>() == Attention::World)?;
    let threat = enemies.standing().find(|row| {
        let kind = &world.read::<Content>().enemies[enemies.kind[*row]];
        let phase =
            world.read::<Clock>().tick.since(enemies.since[*row]) as f32 / f32::from(kind.attack_ticks);
        enemies.mode[*row] == Mode::Attacking { has_struck: false }
            && (BLOW_PHASE - REACTION..BLOW_PHASE + 0.2).contains(&phase)
    });
    Some(match threat {
        _ if kai.doing == Doing::Rolling => vec![Command::Steer(Vec2::ZERO)],
        Some(row) if needs.stamina > ROLLING_BREATH => {
            vec![Command::Steer(enemies.aim[row].perp()), Command::Roll]
        }
        Some(_) => vec![Command::Block(true)],
        None if kai.doing != Doing::Nothing => Vec::new(),
        None if needs.health < FULL / 3.0 && world.read::<Clock>().tick.0.is_multiple_of(30) => {
            vec![Command::Do(Intent::Eat)]
        }
        None => vec![Command::Block(false), Command::Do(Intent::Strike(target))],
    })
}
