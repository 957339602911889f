//! What `look` and `inventory` print. They use ids and not names, so that a program can read them.

use kosa_core::space::Position;
use zetev_content::Content;
use zetev_rules::World;
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::combat::Enemies;
use zetev_rules::farming::{Field, Tilth};
use zetev_rules::folk::Folk;
use zetev_rules::land::Land;
use zetev_rules::market::Purse;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Kai, Needs};
use zetev_rules::prowess::Prowess;
use zetev_rules::storage::Chests;
use zetev_rules::story::{Journal, Shown};
use zetev_rules::workers::Workers;

fn tile(position: Position) -> String {
    format!("{} {}", position.tile().x, position.tile().y)
}

pub(super) fn look(world: &World) -> Vec<String> {
    let (content, clock, land, enemies) =
        (world.read::<Content>(), world.read::<Clock>(), world.read::<Land>(), world.read::<Enemies>());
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
    lines.push(
        format!("level {} weather {:?}", world.read::<Prowess>().level(), clock.weather).to_lowercase(),
    );
    lines.extend(world.read::<Journal>().errands.iter().map(|errand| {
        let progress =
            world.with_facts(|facts| facts.progress(&content.objectives[errand.objective].done_when));
        let (done, wanted) = progress.unwrap_or((0, 1));
        format!("objective {} {done}/{wanted}", content.objectives.name(errand.objective))
    }));
    lines.extend(open(world, &content));
    lines.extend(
        land.valley
            .fixtures
            .iter()
            .map(|(fixture, placed)| format!("{} {}", fixture.name(), tile(placed.at))),
    );
    lines.extend(
        world
            .read::<Folk>()
            .present(&land.valley, &content)
            .map(|(who, at)| format!("character {} {}", content.characters.name(who), tile(at))),
    );
    lines.extend(enemies.standing().map(|row| {
        format!(
            "enemy {} {} health {:.0}",
            content.enemies.name(enemies.kind[row]),
            tile(enemies.position[row]),
            enemies.health[row]
        )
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

/// What has Kai's attention.
fn open(world: &World, content: &Content) -> Vec<String> {
    match &*world.read::<Attention>() {
        Attention::World => Vec::new(),
        Attention::Pack => vec!["open pack".into()],
        Attention::Station(fixture, _) => vec![format!("open {}", fixture.name())],
        Attention::Chest(at) => {
            let stacks = (1..).zip(world.read::<Chests>().contents(*at).unwrap_or_default().to_vec());
            stacks
                .map(|(slot, stack)| {
                    format!("chest slot {slot} {} {}", content.items.name(stack.item), stack.quantity)
                })
                .collect()
        }
        Attention::Shop(shop) => {
            let sides =
                [("sells", &content.shops[*shop].sells), ("buys", &content.shops[*shop].buys)].into_iter();
            sides
                .flat_map(|(side, wares)| {
                    wares.iter().map(move |(item, price)| {
                        format!("shop {side} {} {}", content.items.name(*item), price.0)
                    })
                })
                .collect()
        }
        Attention::Scene(playing) => {
            let shown = if let Shown::Line(line, ..) = playing.shown {
                format!("line {}", content.lines.name(line))
            } else {
                "memory".into()
            };
            let answers = (1..)
                .zip(playing.answers())
                .map(|(number, (answer, _))| format!("answer {number} {}", content.answers.name(*answer)));
            [shown].into_iter().chain(answers).collect()
        }
    }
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
