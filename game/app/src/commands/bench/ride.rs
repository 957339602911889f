//! The `ride` scene's tour: a straight dash through each biome in turn, on the fastest thing that can go there.

use glam::Vec2;
use kosa_core::space::Position;
use zetev_content::{Content, Effect, Hazard, Id, Role, Shape, Stack, Talent, Transport};
use zetev_rules::land::Land;
use zetev_rules::{Cheat, Command, World};

const LEG_FRAMES: u32 = 240;
pub(super) const TOUR_FRAMES: u32 = 18 * LEG_FRAMES;

pub(super) struct Tour {
    legs: Vec<(Position, Option<Id<Transport>>)>,
    frames: u32,
}

impl Tour {
    pub(super) fn of(world: &World) -> Self {
        let (content, geography) = (&*world.read::<Content>(), &world.read::<Land>().geography);
        let lands = content.biomes.iter().filter(|(_, biome)| !biome.minor);
        let starts = lands.filter_map(|(biome, _)| geography.vantages(biome).next()).map(|(at, _)| at);
        let mut legs: Vec<_> =
            starts.map(|at| (at, fastest(geography.shape(at.chunk().realm), content))).collect();
        legs.sort_by_key(|(at, _)| at.chunk().realm);
        Self { legs, frames: 0 }
    }

    /// Every transport, and gear against every hazard.
    pub(super) fn outfit(content: &Content) -> Vec<Command> {
        let gear = content.items.iter().filter(|(_, item)| Hazard::ALL.map(Role::Gear).contains(&item.role));
        let grants = content.transports.iter().map(|(transport, _)| Cheat::Cause(Effect::Grant(transport)));
        gear.map(|(item, _)| Cheat::Give(Stack::of(item, 1))).chain(grants).map(Command::Cheat).collect()
    }

    /// The commands of the next frame. Each time round, it sets off another way.
    pub(super) fn next(&mut self) -> Vec<Command> {
        let (leg, is_due) = ((self.frames / LEG_FRAMES) as usize, self.frames.is_multiple_of(LEG_FRAMES));
        self.frames += 1;
        let Some(index) = leg.checked_rem(self.legs.len()).filter(|_| is_due) else { return Vec::new() };
        let ((start, mount), way) =
            (self.legs[index], Vec2::from_angle(0.3 + (leg / self.legs.len()) as f32 * 2.4));
        vec![Command::Cheat(Cheat::Teleport(start)), Command::Mount(mount), Command::Steer(way)]
    }
}

fn fastest(shape: Shape, content: &Content) -> Option<Id<Transport>> {
    let speeds = content.transports.iter().filter_map(|(id, transport)| {
        let mount = transport.mount()?;
        let speed = match shape {
            Shape::Seabed => mount.speeds.seabed,
            Shape::Dug { .. } => mount.speeds.open * f32::from(mount.has(Talent::Burrows)),
            Shape::Country | Shape::Rooms => mount.speeds.air,
        };
        Some((id, speed))
    });
    speeds.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}
