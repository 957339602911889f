use super::{Doing, Kai, Needs, PlayerEvent};
use crate::land::Land;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::Position;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::Content;

/// The share of the gap to the wanted velocity that is closed each tick: full speed within 100 ms.
const RESPONSE: f32 = 0.4;
/// Turns to try, in radians, when the way ahead is blocked, so that Kai slides along walls and round corners.
const SWERVES: [f32; 6] = [0.5, -0.5, 0.85, -0.85, 1.2, -1.2];
/// The length of two steps is this, plus what he covers in `STRIDE_SECONDS`.
const SHORTEST_STRIDE: f32 = 14.0;
const STRIDE_SECONDS: f32 = 0.35;

pub(crate) fn walk(
    content: &Content,
    land: &Land,
    needs: &Needs,
    kai: &mut Kai,
    events: &mut Events<PlayerEvent>,
) {
    let ticks_per_second = TICKS_PER_SECOND as f32;
    let speed = content.balance.run_speed * needs.pace(content);
    kai.previous = kai.position;
    if kai.doing != Doing::Nothing {
        kai.velocity = Vec2::ZERO;
        return;
    }
    if let Some(corner) = kai.route.first() {
        let way = corner.relative_to(kai.position);
        let step = way.clamp_length_max(speed / ticks_per_second);
        kai.position = if step == way { kai.route.remove(0) } else { kai.position.moved(step) };
        kai.velocity = way.normalize_or_zero() * speed;
        kai.face(way);
    } else {
        kai.velocity = kai.velocity.lerp(kai.steer * speed, RESPONSE);
        if kai.velocity.length() < 1.0 {
            kai.velocity = Vec2::ZERO;
            return;
        }
        kai.position = slide(kai.position, kai.velocity / ticks_per_second, land);
        kai.face(kai.steer);
    }

    let stride = kai.stride
        + kai.position.distance(kai.previous) / (SHORTEST_STRIDE + kai.velocity.length() * STRIDE_SECONDS);
    if (stride * 2.0).floor() > (kai.stride * 2.0).floor() {
        events.send(PlayerEvent::Stepped(kai.position));
    }
    kai.stride = stride.fract();
}

fn slide(from: Position, step: Vec2, land: &Land) -> Position {
    // Whoever is somehow inside an obstacle may always walk out.
    if land.is_solid(from) {
        return from.moved(step);
    }
    // Feeling a little ahead keeps him from jittering against a wall that he faces squarely.
    let is_open = |swerved: &Vec2| {
        let feeler = if *swerved == step { Vec2::ZERO } else { swerved.normalize_or_zero() * 6.0 };
        !land.is_solid(from.moved(*swerved)) && !land.is_solid(from.moved(*swerved + feeler))
    };
    let swerved = SWERVES.iter().map(|turn| Vec2::from_angle(*turn)).map(|turn| turn.rotate(step) * turn.x);
    let along_walls =
        [step * Vec2::X, step * Vec2::Y].into_iter().filter(|part| part.length() > step.length() * 0.3);
    from.moved([step].into_iter().chain(along_walls).chain(swerved).find(is_open).unwrap_or_default())
}
