//! What `look` and `inventory` print. They use ids and not names, so that a program can read them.

use kosa_core::space::Position;
use zetev_content::{Content, Fixture};
use zetev_rules::World;
use zetev_rules::clock::Clock;
use zetev_rules::farming::{Field, Tilth};
use zetev_rules::land::Land;
use zetev_rules::market::Purse;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Kai, Needs};
use zetev_rules::quests::Quests;
use zetev_rules::workers::Workers;

fn tile(position: Position) -> String {
    format!("{} {}", position.tile().x, position.tile().y)
}

pub(super) fn look(world: &World) -> Vec<String> {
    let (content, clock, quests) = (world.read::<Content>(), world.read::<Clock>(), world.read::<Quests>());
    let (Needs { health, stamina, food, rest }, workers) = (&*world.read(), world.read::<Workers>());
    let mut lines = vec![
        format!(
            "day {} {} {:02}:{:02}",
            clock.day,
            clock.season(&content).name(),
            clock.hour() as u32,
            (clock.hour().fract() * 60.0) as u32
        ),
        format!(
            "kai {} health {health:.0} stamina {stamina:.0} food {food:.0} rest {rest:.0}",
            tile(world.read::<Kai>().position)
        ),
    ];
    lines.extend(quests.objective.map(|id| {
        let (done, wanted) = quests.progress(content.objectives[id].done_when);
        format!("objective {} {done}/{wanted}", content.objectives.name(id))
    }));
    lines.extend(Fixture::ALL.map(|fixture| {
        format!("{} {}", fixture.name(), tile(world.read::<Land>().valley.fixture(fixture).at))
    }));
    lines.extend(
        workers
            .position
            .iter()
            .zip(&workers.activity)
            .map(|(at, activity)| format!("worker {} {activity:?}", tile(*at))),
    );
    lines.extend(field(&world.read(), &content));
    lines
}

/// Each tile is `.` if fallow, `_` if tilled, or its crop's stage from 1 to 5; then `~` if it is wet.
fn field(field: &Field, content: &Content) -> Vec<String> {
    let mark = |row: usize| {
        let stage = field.soil.crop[row]
            .map(|crop| (content.crops[crop].stage(field.soil.days_grown[row]) + 1).to_string());
        let bare = if field.soil.tilth[row] == Tilth::Fallow { "." } else { "_" };
        format!("{}{}", stage.as_deref().unwrap_or(bare), if field.soil.is_wet[row] { '~' } else { ' ' })
    };
    let size = field.area.size().as_uvec2();
    let rows = (0..size.y).map(|y| {
        format!("  {}", (0..size.x).map(|x| mark((y * size.x + x) as usize)).collect::<String>().trim_end())
    });
    [format!("field {} {}", tile(field.area.first.centre()), tile(field.area.last.centre()))]
        .into_iter()
        .chain(rows)
        .collect()
}

pub(super) fn inventory(world: &World) -> Vec<String> {
    let (content, pack) = (world.read::<Content>(), world.read::<Pack>());
    let stacks = (1..).zip(&pack.slots).filter_map(|(slot, stack)| Some((slot, (*stack)?)));
    let lines = stacks
        .map(|(slot, stack)| format!("slot {slot} {} {}", content.items.name(stack.item), stack.quantity));
    [format!("coins {}", world.read::<Purse>().0.0)].into_iter().chain(lines).collect()
}
