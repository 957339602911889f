//! What `look` and `inventory` print. They use ids and not names, so that a program can read them.

use kosa_core::space::{Area, Position, Tile};
use kosa_core::table::Table;
use zetev_content::Content;
use zetev_rules::World;
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::combat::Enemies;
use zetev_rules::crafting::Stations;
use zetev_rules::estate::Estate;
use zetev_rules::farming::{Field, Tilth};
use zetev_rules::folk::Folk;
use zetev_rules::gathering::Clearings;
use zetev_rules::herd::Herd;
use zetev_rules::land::Land;
use zetev_rules::market::Purse;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Kai, Needs};
use zetev_rules::prowess::Prowess;
use zetev_rules::siege::{Siege, Tally, nights_until};
use zetev_rules::storage::Chests;
use zetev_rules::story::{Journal, Shown};
use zetev_rules::trade::{Contract, Contracts};
use zetev_rules::workers::{Errand, Workers};
use zetev_worldgen::Subject;

fn tile(position: Position) -> String {
    format!("{} {}", position.tile().x, position.tile().y)
}

/// Townspeople are listed only within this of Kai.
const TOWN_WIDTH: f32 = 2400.0;

pub(super) fn look(world: &World) -> Vec<String> {
    let (content, clock, land, enemies) =
        (world.read::<Content>(), world.read::<Clock>(), world.read::<Land>(), world.read::<Enemies>());
    let (Needs { health, stamina, food, rest, .. }, workers) = (&*world.read(), world.read::<Workers>());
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
        let progress = world.with_facts(|facts| facts.progress(errand, &world.read()));
        let (done, wanted) = progress.unwrap_or((0, 1));
        format!("objective {} {done}/{wanted}", content.objectives.name(errand.objective))
    }));
    lines.extend(abroad(world, &content));
    lines.extend(open(world, &content));
    lines.extend(homestead(world, &content));
    lines.extend(
        land.maps.fixtures.iter().map(|(fixture, placed)| format!("{} {}", fixture.name(), tile(placed.at))),
    );
    lines.extend(
        world
            .read::<Folk>()
            .present(&land.maps, &content)
            .filter(|(who, at)| {
                content.characters[*who].puppet.is_some()
                    || at.distance(world.read::<Kai>().position) < TOWN_WIDTH
            })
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
    let (estate, siege) = (world.read::<Estate>(), world.read::<Siege>());
    lines.extend(world.read::<Folk>().stray_places().map(|at| format!("stray {}", tile(at))));
    lines.extend((0..workers.len()).map(|row| {
        let (level, stamina, decay) = (workers.level(row), workers.stamina[row], workers.decay[row]);
        let doing = match workers.errand[row] {
            Errand::Idle(why) => format!("idle {why:?}"),
            errand => errand.chore().map_or_else(
                || format!("{errand:?}").split('(').take(1).collect(),
                |chore| chore.name().into(),
            ),
        };
        format!(
            "worker {} level {level} stamina {stamina:.0} decay {decay} {}",
            tile(workers.position[row]),
            doing.to_lowercase()
        )
    }));
    lines.extend((0..estate.structures.len()).map(|row| {
        let (kind, corner) = (estate.structures.kind[row], estate.structures.corner[row]);
        format!(
            "built {} {} strength {}",
            content.structures.name(kind),
            tile(corner.centre()),
            estate.structures.strength[row]
        )
    }));
    lines.extend(world.read::<Chests>().kais().flat_map(|chest| {
        chest.goods.iter().map(|stack| {
            format!("stored {} {} {}", tile(chest.at), content.items.name(stack.item), stack.quantity)
        })
    }));
    lines.push(
        format!("blood harvest in {} {:?}", nights_until(clock.day, &siege, &content), siege.phase)
            .to_lowercase(),
    );
    lines.extend(siege.last.map(|(_, Tally { slain, weakened, downed, breaches, trampled, crops, .. })| {
        format!("tally slain {slain} weakened {weakened} downed {downed} breaches {breaches} trampled {trampled} of {crops}")
    }));
    lines.extend(
        siege.trial.map(|trial| format!("score {}{}", trial.score, if trial.is_lost { " lost" } else { "" })),
    );
    lines.extend(estate.holding.fields().flat_map(|area| field(area, &world.read(), &content)));
    lines
}

fn homestead(world: &World, content: &Content) -> Vec<String> {
    let (herd, contracts, stations, clearings) = (
        world.read::<Herd>(),
        world.read::<Contracts>(),
        world.read::<Stations>(),
        world.read::<Clearings>(),
    );
    let animals = herd.all.iter().map(|animal| {
        format!(
            "animal {} {} affection {} fed {}",
            animal.serial,
            content.beasts.name(animal.kind),
            animal.affection,
            animal.is_fed
        )
    });
    let contracts = contracts.all.iter().map(|Contract { town, goods, pay, delivered, .. }| {
        format!(
            "contract {} {} {delivered}/{} pays {}",
            content.places.name(*town),
            content.items.name(goods.item),
            goods.quantity,
            pay.0
        )
    });
    let orders = stations.all.iter().flat_map(|station| {
        station.orders.iter().map(|(recipe, quota)| {
            format!("commission {} {} {quota:?}", tile(station.at), content.recipes.name(*recipe))
                .to_lowercase()
        })
    });
    let ruins = clearings
        .sites()
        .iter()
        .map(|site| format!("ruin {} {} phase {}", content.props.name(site.prop), tile(site.at), site.phase));
    let mana = format!("mana {:.0}", world.read::<Needs>().mana(&world.read()));
    [mana].into_iter().chain(animals).chain(contracts).chain(orders).chain(ruins).collect()
}

fn abroad(world: &World, content: &Content) -> Vec<String> {
    let (land, kai, needs) = (world.read::<Land>(), world.read::<Kai>(), world.read::<Needs>());
    let realm = land.geography.plane(kai.position.chunk().realm);
    let sights = land.sights(kai.position).map(|sight| match sight.subject {
        Subject::Prop(placed) => format!("sight {} {}", content.props.name(placed.prop), tile(sight.at)),
        Subject::Door(_) => format!("sight door {}", tile(sight.at)),
        Subject::Transport(transport) => {
            format!("sight {} {}", content.transports.name(transport), tile(sight.at))
        }
    });
    let own = [
        realm.map(|(plane, depth)| format!("realm {} {depth}", content.planes.name(plane))),
        Some(format!("biome {}", content.biomes.name(land.cell(kai.position.tile()).biome))),
        kai.riding.map(|transport| format!("riding {}", content.transports.name(transport))),
        needs.hazard.map(|hazard| format!("hazard {} {:.0}", hazard.name(), needs.exposure)),
    ];
    own.into_iter().flatten().chain(sights).collect()
}

/// What has Kai's attention.
fn open(world: &World, content: &Content) -> Vec<String> {
    match &*world.read::<Attention>() {
        Attention::World | Attention::Crossing(_) => Vec::new(),
        Attention::Chat(chat) => {
            let (journal, name) = (world.read::<Journal>(), content.characters.name(chat.who));
            let mut lines = vec![
                format!("open chat {name} hearts {}", journal.standing.hearts(chat.who)),
                format!("line {}", content.lines.name(chat.line)),
            ];
            let request = |quest| format!("request {}", content.quests.name(quest));
            world.with_facts(|facts| lines.extend(facts.offers(chat.who, &journal).map(request)));
            lines
        }
        Attention::Book => vec!["open book".into()],
        Attention::Sight(at) => vec![format!("open sight {}", tile(*at))],
        Attention::Pack => vec!["open pack".into()],
        Attention::Station(kind, _) | Attention::Enchanting(kind) => {
            vec![format!("open {}", content.structures.name(*kind))]
        }
        Attention::Building(door) => vec![format!("open building {}", tile(door.centre()))],
        Attention::Smithy => vec!["open smithy".into()],
        Attention::Chest(at) => {
            let stacks = (1..).zip(
                world.read::<Chests>().on(at.tile()).map(|chest| chest.goods.to_vec()).unwrap_or_default(),
            );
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
            } else if let Shown::Credits(ending) = playing.shown {
                format!("credits {}", ending.name())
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

/// Each tile is `#` if built on, `.` if fallow, `_` if tilled, or its crop's stage from 1 to 5; then `~` if it is wet.
fn field(area: Area, field: &Field, content: &Content) -> Vec<String> {
    let mark = |tile| {
        let Some(row) = field.row(tile) else { return "# ".into() };
        let stage = field.soil.crop[row]
            .map(|crop| (content.crops[crop].stage(field.soil.days_grown[row]) + 1).to_string());
        let bare = if field.soil.tilth[row] == Tilth::Fallow { "." } else { "_" };
        format!("{}{}", stage.as_deref().unwrap_or(bare), if field.soil.is_wet[row] { '~' } else { ' ' })
    };
    let rows = (area.first.y..=area.last.y).map(|y| {
        format!(
            "  {}",
            (area.first.x..=area.last.x)
                .map(|x| mark(Tile { x, y, ..area.first }))
                .collect::<String>()
                .trim_end()
        )
    });
    [format!("field {} {}", tile(area.first.centre()), tile(area.last.centre()))]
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
