//! `content`: what there is, and what is wrong with it.

mod story;

use crate::cli::Options;
use crate::library::Library;
use crate::output::Report;
use kosa_core::assets::{Fault, Faults};
use serde::Serialize;
use std::collections::BTreeMap;
use zetev_content::{
    Catalog, Charm, Collection, Content, Fixture, Id, Item, Kind, Language, Means, Offer, Purpose, Role,
};
use zetev_rules::Rulebook;
use zetev_worldgen::SURFACE;

const KINDS: [&str; 21] = [
    "items",
    "recipes",
    "crops",
    "buildings",
    "workstations",
    "tools",
    "weapons",
    "enchantments",
    "enemies",
    "bosses",
    "animals",
    "workers",
    "bugs",
    "fish",
    "biomes",
    "towns",
    "npcs",
    "side_quests",
    "clues",
    "transports",
    "endings",
];

#[derive(Serialize)]
struct Listing {
    #[serde(flatten)]
    lists: BTreeMap<&'static str, Vec<Entry>>,
    economy: Economy,
    faults: Vec<Fault>,
}

/// The ids of the items that break each rule of the economy.
#[derive(Default, Serialize)]
struct Economy {
    unobtainable: Vec<String>,
    useless: Vec<String>,
    windfalls: Vec<String>,
}

#[derive(Serialize)]
struct Entry {
    id: String,
    name: String,
    reachable: bool,
    text: Vec<String>,
}

pub(crate) fn run(options: &Options) -> anyhow::Result<Report> {
    let mut listing = Listing {
        lists: KINDS.map(|kind| (kind, Vec::new())).into(),
        economy: Economy::default(),
        faults: Vec::new(),
    };
    let checked = Library::load(options).and_then(|library| {
        listing.lists.extend(lists(&library.rulebook, options.settings().language));
        listing.economy = Economy::of(&library.rulebook);
        zetev_view::load_sounds(&library.assets, &library.rulebook.content)
            .and(listing.economy.verdict())
            .and(listing.story_verdict())
    });
    let faults: Option<Faults> = checked.err();
    listing.faults.extend(faults.iter().flat_map(|faults| faults.0.clone()));

    let line = |kind: &&str| {
        let name =
            |entry: &Entry| format!("{}{}", entry.name, if entry.reachable { "" } else { " (unreachable)" });
        let names: Vec<_> = listing.lists.get(kind)?.iter().map(name).collect();
        (!names.is_empty()).then(|| format!("{kind} ({}): {}", names.len(), names.join(", ")))
    };
    let lines: Vec<_> =
        KINDS.iter().filter_map(line).chain([format!("faults: {}", listing.faults.len())]).collect();
    Ok(Report::new(&listing, lines.join("\n"))?.failing(faults))
}

impl Listing {
    fn story_verdict(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        for kind in ["npcs", "side_quests", "clues", "endings"] {
            for entry in self.lists[kind].iter().filter(|entry| !entry.reachable) {
                faults.add(Fault::new(
                    "data",
                    format!("among the {kind}, `{}` cannot be reached in a new game", entry.id),
                ));
            }
        }
        faults.or_value(Some(()))
    }
}

impl Economy {
    fn of(Rulebook { content, maps }: &Rulebook) -> Self {
        let (reach, windfalls) = (maps.reach(content), content.windfalls());
        let named = |breaks: &dyn Fn(Id<Item>) -> bool| {
            content
                .items
                .iter()
                .filter(|(id, _)| breaks(*id))
                .map(|(id, _)| content.items.name(id).to_owned())
                .collect()
        };
        Self {
            unobtainable: named(&|id| !reach.items.contains(&id)),
            useless: named(&|id| content.uses(id).is_empty()),
            windfalls: named(&|id| windfalls.contains(&id)),
        }
    }

    fn verdict(&self) -> Result<(), Faults> {
        let rules = [
            (&self.unobtainable, "cannot be obtained in a new game"),
            (&self.useless, "has no use"),
            (
                &self.windfalls,
                "fetches more at a shop or the mint than it costs to buy, or to make of what is bought",
            ),
        ];
        let mut faults = Faults::default();
        rules.into_iter().for_each(|(items, complaint)| {
            items
                .iter()
                .for_each(|item| faults.add(Fault::new("data", format!("the item `{item}` {complaint}"))))
        });
        faults.or_value(Some(()))
    }
}

fn lists(Rulebook { content, maps }: &Rulebook, language: Language) -> Vec<(&'static str, Vec<Entry>)> {
    let biomes = maps.biomes(content);
    let (reach, lister) = (maps.reach(content), Lister { content, language });
    let story = story::Teller { lister: &lister, reach: &reach, maps };
    let items = |has_role: fn(Role) -> bool| {
        let chosen = content.items.iter().filter(|(_, item)| has_role(item.role));
        chosen.map(|(id, _)| lister.entry(&content.items, id, reach.items.contains(&id))).collect()
    };
    let recipes = content.recipes.iter().map(|(id, recipe)| Entry {
        id: content.recipes.name(id).into(),
        ..lister.entry(&content.items, recipe.output.item, reach.can_make(recipe))
    });
    let crops = content
        .crops
        .iter()
        .map(|(id, crop)| lister.entry(&content.crops, id, reach.items.contains(&crop.seed)));
    let enemies =
        content.enemies.iter().map(|(id, _)| lister.entry(&content.enemies, id, reach.enemies.contains(&id)));
    let bosses = content.enemies.iter().filter(|(_, enemy)| enemy.boss.is_some());
    let bosses = bosses.map(|(id, _)| lister.entry(&content.enemies, id, reach.enemies.contains(&id)));
    let towns = content
        .places
        .iter()
        .filter(|(_, place)| place.town)
        .map(|(id, _)| lister.entry(&content.places, id, maps.place(id).chunk().realm == SURFACE));
    let lands = content.biomes.iter().filter(|(_, biome)| !biome.minor);
    let lands = lands.map(|(id, _)| lister.entry(&content.biomes, id, biomes.contains(&id)));
    let mut transports: Vec<_> = content.transports.iter().collect();
    transports.sort_by_key(|(_, transport)| transport.order);
    let transports = transports.into_iter().map(|(id, transport)| {
        let has_stops = |is_stop: fn(&Offer) -> bool| maps.offering(content, is_stop).count() > 1;
        let is_reachable = match &transport.means {
            Means::Foot => true,
            Means::Mount(mount) => {
                let is_reared = reach
                    .beasts
                    .iter()
                    .any(|beast| content.beasts[*beast].kept.iter().any(|kept| kept.mount == Some(id)));
                is_reared
                    || (maps.transports.iter().any(|(other, _)| *other == id) && reach.can_pay(&mount.cost))
            }
            Means::Portals(cost) => has_stops(|offer| matches!(offer, Offer::Portal)) && reach.can_pay(cost),
            Means::Train { repair, .. } => {
                has_stops(|offer| matches!(offer, Offer::Station)) && reach.can_pay(repair)
            }
        };
        lister.entry(&content.transports, id, is_reachable)
    });
    let structures = |is_wanted: fn(&Purpose) -> bool| {
        let chosen = content.structures.iter().filter(move |(_, structure)| is_wanted(&structure.purpose));
        chosen.map(|(id, _)| lister.entry(&content.structures, id, reach.structures.contains(&id)))
    };
    let beasts =
        content.beasts.iter().map(|(id, _)| lister.entry(&content.beasts, id, reach.beasts.contains(&id)));
    let kins = content.kins.iter().map(|(id, _)| lister.entry(&content.kins, id, reach.kins.contains(&id)));
    let has_table = structures(|purpose| *purpose == Purpose::EnchantingTable).any(|table| table.reachable);
    let charms = Charm::ALL.map(|charm| {
        lister.named(
            "charm",
            charm.name(),
            has_table && reach.items.contains(&content.smithing.enchantment(charm).reagent),
        )
    });
    let species = |collection| {
        content
            .species(collection)
            .map(|(item, ..)| lister.entry(&content.items, item, reach.items.contains(&item)))
            .collect()
    };
    vec![
        ("items", items(|_| true)),
        (
            "tools",
            items(|role| matches!(role, Role::Tool(_) | Role::Hewer(_) | Role::Rod | Role::Net { .. })),
        ),
        ("weapons", items(Role::is_weapon)),
        ("recipes", recipes.collect()),
        ("crops", crops.collect()),
        (
            "buildings",
            [lister.named("fixture", Fixture::Tent.name(), true)]
                .into_iter()
                .chain(structures(|_| true))
                .collect(),
        ),
        (
            "workstations",
            structures(|purpose| {
                matches!(purpose, Purpose::Station { .. } | Purpose::RepairBench | Purpose::EnchantingTable)
            })
            .collect(),
        ),
        (
            "workers",
            [lister.named("worker", "zombie", !maps.workers.is_empty())].into_iter().chain(kins).collect(),
        ),
        ("enchantments", charms.into()),
        ("enemies", enemies.collect()),
        ("biomes", lands.collect()),
        ("bugs", species(Collection::Bugs)),
        ("fish", species(Collection::Fish)),
        ("towns", towns.collect()),
        ("transports", transports.collect()),
        ("bosses", bosses.collect()),
        ("npcs", story.characters(false)),
        ("animals", beasts.chain(story.characters(true)).collect()),
        ("side_quests", story.side_quests()),
        ("clues", story.clues()),
        ("endings", story.endings()),
    ]
}

impl Entry {
    fn saying(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.text.extend(lines);
        self
    }
}

struct Lister<'a> {
    content: &'a Content,
    language: Language,
}

impl Lister<'_> {
    fn entry<T: Kind>(&self, catalog: &Catalog<T>, id: Id<T>, reachable: bool) -> Entry {
        self.named(T::NOUN, catalog.name(id), reachable)
    }

    fn named(&self, noun: &str, id: &str, reachable: bool) -> Entry {
        let (text, key) = (&self.content.text, format!("{noun}-{id}"));
        let about = Some(format!("{key}-about")).filter(|key| text.has(key));
        let say = |key: &str| text.get(self.language, key, &[]).to_string();
        Entry { id: id.into(), name: say(&key), reachable, text: about.iter().map(|key| say(key)).collect() }
    }
}
