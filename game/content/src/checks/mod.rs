//! What the types cannot say: figures within bounds, and names for everything.

mod combat;
mod homestead;
mod people;
mod world;

use crate::load::files_of;
use crate::*;
use kosa_core::assets::{Assets, Fault, Faults};
use kosa_core::events::MEMORY_TICKS;
use kosa_core::time::TICKS_PER_SECOND;

const MOST_ANSWERS: usize = 4;

pub(crate) fn check(content: &Content, assets: &Assets, faults: &mut Faults) {
    let mut checker = Checker { content, assets, faults };
    checker.names(&content.items);
    checker.names(&content.crops);
    checker.names(&content.shops);
    checker.names(&content.structures);
    checker.names(&content.enemies);
    checker.names(&content.quests);
    checker.names(&content.objectives);
    checker.names(&content.characters);
    checker.names(&content.places);
    checker.names(&content.clues);
    checker.each(&content.crops, "needs `days` of 1 or more", |_, crop| crop.days > 0);
    checker.each(&content.crops, "has `seeds_back` the wrong way round", |_, crop| {
        crop.seeds_back.0 <= crop.seeds_back.1
    });
    checker.each(
        &content.crops,
        "needs `regrows` from 1 to less than its `days`, and a bite of 0 to 10000",
        |_, crop| {
            let bite = if let Some(Gift::Bites { damage, .. }) = crop.gift { damage } else { 0.0 };
            crop.regrows.is_none_or(|days| (1..crop.days).contains(&days)) && within(0.0, 1e4, &[bite])
        },
    );
    checker.each(
        &content.structures,
        "needs sides of 1 to 4 tiles, and a health or loads of 1 or more",
        |_, structure| {
            [structure.size.0, structure.size.1].iter().all(|side| (1..=4).contains(side))
                && structure.purpose.strength() > 0
        },
    );
    checker.each(&content.crops, "has a `seed` whose role is not to sow it", |id, crop| {
        content.items[crop.seed].role == Role::Seed(id)
    });
    checker.each(
        &content.items,
        "has a figure out of bounds: 0 to 100 for food, up to 1000 mana, up to 10000 damage, and for a net a chance up to 1 and a speed of 0.25 to 4",
        |_, item| match item.role {
            Role::Food { hunger, stamina, health, mana } => within(0.0, 100.0, &[hunger, stamina, health]) && within(0.0, 1e3, &[mana]),
            Role::Weapon(weapon) => within(0.0, 1e4, &[weapon.damage]),
 Role::Net { chance, speed } => within(0.0, 1.0, &[chance]) && within(0.25, 4.0, &[speed]),
            _ => true,
        },
    );
    checker.each(&content.recipes, "needs quantities of 1 or more", |_, recipe| {
        recipe.inputs.all().iter().chain([&recipe.output]).all(|stack| stack.quantity > 0)
    });
    checker.each(
        &content.shops,
        &format!("lists more than {} wares on one side", Shop::MOST_WARES),
        |_, shop| shop.sells.len().max(shop.buys.len()) <= Shop::MOST_WARES,
    );
    let unlisted = format!("is past the {} that the estate book can show", Estate::MOST_LISTED);
    checker.each(&content.crops, &unlisted, |id, _| id.index() < Estate::MOST_LISTED);
    checker.each(&content.structures, &unlisted, |id, structure| {
        content.structures.iter().take(id.index()).filter(|(_, other)| other.group == structure.group).count()
            < Estate::MOST_LISTED
    });
    checker.each(&content.shops, "pays more for something than it can be bought for", |_, shop| {
        let on_sale = || content.shops.iter().flat_map(|(_, other)| &other.sells);
        shop.buys.iter().all(|(item, paid)| on_sale().all(|(other, asked)| other != item || asked >= paid))
    });
    checker.each(&content.places, "needs a `radius` from 16 to 2000", |_, place| {
        within(16.0, 2000.0, &[place.radius])
    });
    checker.each(&content.props, "gives its fewest and most the wrong way round", |_, prop| {
        prop.gather.iter().flat_map(|gather| gather.gives.all()).all(|(_, fewest, most)| fewest <= most)
    });
    checker.each(
        &content.scenes,
        &format!("has a question with more than {MOST_ANSWERS} answers"),
        |_, scene| {
            scene
                .0
                .iter()
                .all(|beat| !matches!(beat, Beat::Ask(_, _, answers) if answers.all().len() > MOST_ANSWERS))
        },
    );
    checker.each(&content.props, "has a footprint that reaches more than 132 units", |_, prop| {
        prop.footprint.is_none_or(|edges| within(-132.0, 132.0, &edges))
    });
    checker.each(&content.props, "has an emitter whose `every_ticks` is 0", |_, prop| {
        prop.emitters.iter().all(|emitter| emitter.every_ticks > 0)
    });
    let longest_ms = MEMORY_TICKS * 1000 / TICKS_PER_SECOND;
    checker.each(&content.particles, &format!("lasts longer than {longest_ms} ms"), |_, emission| {
        u32::from(emission.preset.lifetime_ms) <= longest_ms
    });
    checker.figures();
    checker.estate();
    checker.homestead();
    checker.combat();
    checker.people();
    checker.world();
    checker.travel();
}

fn within(low: f32, high: f32, figures: &[f32]) -> bool {
    figures.iter().all(|figure| (low..=high).contains(figure))
}

struct Checker<'a> {
    content: &'a Content,
    assets: &'a Assets,
    faults: &'a mut Faults,
}

impl Checker<'_> {
    fn each<T: Kind>(&mut self, catalog: &Catalog<T>, complaint: &str, holds: impl Fn(Id<T>, &T) -> bool) {
        for (id, _) in catalog.iter().filter(|(id, entry)| !holds(*id, entry)) {
            let (name, files) = (catalog.name(id), files_of::<T>(self.assets));
            let key = format!("\"{name}\":");
            let defines =
                |file: &&&str| self.assets.text(file).is_ok_and(|text| text.to_lowercase().contains(&key));
            let file = files.iter().rfind(defines).or(files.first()).unwrap_or(&"data");
            self.complain(file, &key, &format!("the {} `{name}` {complaint}", T::NOUN));
        }
    }

    fn names<T: Kind>(&mut self, catalog: &Catalog<T>) {
        let text = &self.content.text;
        let complaint = format!("needs a message `{}-<its name>` under text/", T::NOUN);
        self.each(catalog, &complaint, |id, _| text.has(&format!("{}-{}", T::NOUN, catalog.name(id))));
    }

    fn figures(&mut self) {
        let Content { balance, start, looks, .. } = self.content;
        let costs = Chore::ALL.map(|chore| balance.stamina_cost[chore]);
        let bounds: [(&str, &[f32], f32, f32); 12] = [
            (
                "weather",
                &[balance.weather.rain, balance.weather.fog, balance.weather.rain + balance.weather.fog],
                0.0,
                1.0,
            ),
            ("minutes_per_day", &[balance.minutes_per_day.into()], 1.0, 240.0),
            ("days_per_season", &[balance.days_per_season.into()], 1.0, 120.0),
            ("run_speed", &[balance.run_speed], 10.0, 400.0),
            ("weak_pace", &[balance.weak_pace], 0.1, 1.0),
            ("reach", &[balance.reach], 32.0, 320.0),
            ("swing_ticks", &[balance.swing_ticks.into()], 4.0, 240.0),
            ("stamina_cost", &costs, 0.0, 100.0),
            ("stamina_per_second", &[balance.stamina_per_second], 0.0, 100.0),
            ("hunger_per_day", &[balance.hunger_per_day], 0.0, 1000.0),
            ("tiredness_per_day", &[balance.tiredness_per_day], 0.0, 1000.0),
            ("worker_ticks", &Chore::ALL.map(|chore| balance.worker_ticks[chore].into()), 10.0, 3600.0),
        ];
        self.bound("data/balance.ron", &bounds);
        if start.hour >= 24 {
            self.complain("data/start.ron", "hour", "`hour` must be from 0 to 23");
        }
        if let Some(row) =
            start.plot.iter().find(|row| !row.chars().all(|mark| matches!(mark, '.' | '_' | '0'..='9')))
        {
            self.complain("data/start.ron", row, "a plot is drawn with `.`, `_` and digits");
        }
        let hours: Vec<f32> = looks.daylight.all().iter().map(|light| light.hour).collect();
        if !hours.is_sorted_by(|a, b| a < b) || !within(0.0, 24.0, &hours) {
            self.complain("data/looks.ron", "daylight", "the hours must rise, from 0 to 24");
        }
    }

    fn estate(&mut self) {
        let Estate { deeds, workers, blood_harvest: horde, fertiliser, .. } = &*self.content.estate;
        let sides: Vec<f32> = deeds.all().iter().map(|deed| deed.side.into()).collect();
        let bounds: [(&str, &[f32], f32, f32); 11] = [
            ("side", &sides, 8.0, 128.0),
            ("speed", &[workers.speed], 5.0, 400.0),
            ("health", &[workers.health], 1.0, 1e4),
            ("stamina_per_second", &[workers.stamina_per_second], 0.01, 100.0),
            ("blade_damage", &[workers.blade_damage], 0.0, 1e4),
            ("arrow_damage", &[workers.arrow_damage], 0.0, 1e4),
            ("sharpening", &[workers.sharpening.1], 0.0, 10.0),
            ("every_nights", &[horde.every_nights as f32], 1.0, 1e6),
            ("per_worker", &[horde.per_worker], 0.0, 100.0),
            ("per_crop", &[horde.per_crop], 0.0, 100.0),
            ("size", &[horde.size.0 as f32, horde.size.1 as f32], 1.0, 1e5),
        ];
        self.bound("data/estate.ron", &bounds);
        if !sides.is_sorted_by(|a, b| a < b) {
            self.complain("data/estate.ron", "deeds", "each deed must be larger than the one before");
        }
        if !matches!(self.content.items[*fertiliser].role, Role::Fertiliser(_)) {
            self.complain("data/estate.ron", "fertiliser", "`fertiliser` must be an item with that role");
        }
    }

    fn bound(&mut self, file: &str, bounds: &[(&str, &[f32], f32, f32)]) {
        for (field, _, low, high) in
            bounds.iter().filter(|(_, figures, low, high)| !within(*low, *high, figures))
        {
            self.complain(file, field, &format!("`{field}` must be from {low} to {high}"));
        }
    }

    fn complain(&mut self, file: &str, near: &str, message: &str) {
        let text = self.assets.text(file).unwrap_or_default().to_lowercase();
        self.faults.add(Fault::new(file, message).at_text(&text, near));
    }
}
