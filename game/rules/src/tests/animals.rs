use super::*;
use crate::collecting::Album;
use crate::crafting::Quota;
use crate::folk::Folk;
use crate::herd::{Activity, Animal, Care, Herd, Sighting};
use crate::land::Land;
use crate::player::Needs;
use crate::prowess::Prowess;
use crate::storage::Chests;
use crate::story::Journal;
use crate::travel::Stable;
use crate::workers::Workers;
use zetev_content::{Condition, Deed, Hours, Quality, Rarity};

impl World {
    fn care(&mut self, care: Care) -> Option<Refusal> {
        self.deal(Deal::Care(care))
    }

    fn sightings(&self, tiles: i32) -> Vec<Sighting> {
        self.with_fauna(|fauna| {
            fauna.within(spot(self.read::<Kai>().position.tile()).grown(tiles), 0.0).collect()
        })
    }

    fn greet(&mut self, seen: Sighting) {
        self.leave();
        self.cheat(Cheat::Teleport(seen.at));
        assert_eq!(self.carry_out(Intent::Greet(seen.animal.unwrap(), seen.at)), None);
    }

    /// Says all that a character has to say.
    pub(super) fn talk_to(&mut self, who: &str) {
        let at = RULEBOOK.maps.characters.iter().find(|(other, _)| *other == id(who)).unwrap().1;
        self.cheat(Cheat::Teleport(at.moved(glam::Vec2::Y * 24.0)));
        (0..3).for_each(|_| self.leave());
        assert_eq!(self.carry_out(Intent::Talk(id(who))), None);
        (0..12).for_each(|_| self.step(&[Command::Answer(0), Command::Leave]));
    }
}

/// With one of them in its pen, and the tile of the pen's door.
fn keeping(beast: &str) -> (World, Tile) {
    let (mut world, kept) = (magnate(), RULEBOOK.content.beasts[id(beast)].kept.as_ref().unwrap());
    let door = world.erect(kept.pen, great(2, 8));
    world.enter(door);
    assert_eq!(world.care(Care::Buy(id(beast))), None);
    (world, door)
}

#[test]
fn workers_feed_all_livestock_and_all_their_forms_and_bring_in_the_produce() {
    let (content, mut kinds) = (&RULEBOOK.content, 0);
    for name in ["chicken", "sheep", "cow", "pig", "horse"] {
        let forms = content.beasts[id(name)].kept.iter().flat_map(|kept| &kept.becomes).map(Some);
        for form in forms.chain([None]) {
            let ((mut world, _), kind) = (keeping(name), form.map_or(id(name), |(_, form)| *form));
            if let Some(&(cause, _)) = form {
                world.cheat(Cheat::Give(Stack::of(cause, 1)));
                if content.beasts[kind].rarity == Rarity::Legendary {
                    assert_eq!(world.care(Care::Give(0, cause)), Some(Refusal::NotFond));
                    world.give("sugar_lump", 5);
                    (0..5).for_each(|_| _ = world.care(Care::Give(0, id("sugar_lump"))));
                }
                assert_eq!(world.care(Care::Give(0, cause)), None);
            }
            let kept = content.beasts[kind].kept.as_ref().unwrap();
            world.store(Stack::of(kept.feed, 10));
            (0..12).for_each(|_| world.pass_night());
            for &(item, count, days) in &kept.gives {
                assert_eq!(
                    world.read::<Chests>().count(item),
                    u32::from(count) * 10 / u32::from(days),
                    "{}",
                    content.beasts.name(kind)
                );
            }
            assert!(kept.mount.is_none_or(|mount| world.read::<Stable>().has(mount, content)));
            kinds += 1;
        }
    }
    assert_eq!(kinds, 11);
}

#[test]
fn an_animal_that_is_stroked_gives_finer_produce_and_a_hungry_one_gives_none() {
    let (mut world, door) = keeping("cow");
    world.pass_night();
    world.enter(door);
    assert_eq!(world.care(Care::Tend), Some(Refusal::NoMakings));
    world.give("hay", 9);
    for _ in 0..6 {
        assert_eq!(world.care(Care::Tend), None);
        let cow = world.sightings(9).into_iter().find(|seen| seen.animal == Some(Animal::Kept(0))).unwrap();
        (0..2).for_each(|_| world.greet(cow));
        world.pass_night();
        world.enter(door);
    }
    assert_eq!(world.read::<Herd>().all[0].affection, 6 * 7);
    assert_eq!(world.read::<Herd>().all[0].produce[..], [stack("milk", 3).graded(Quality::Silver)]);
    assert_eq!((world.care(Care::Butcher(0)), world.count("beef")), (None, 6));
}

#[test]
fn a_pen_holds_so_many_and_its_animals_move_with_it() {
    let (mut world, door) = keeping("pig");
    assert_eq!((0..9).take_while(|_| world.care(Care::Buy(id("pig"))).is_none()).count(), 4);
    world.step(&[Command::Leave, Command::Plan(Plan::Demolish(spot(door)))]);
    assert!(world.read::<Herd>().all.iter().all(|pig| !pig.is_housed));
    let door = world.erect(id("pigsty"), great(10, 4));
    assert_eq!(world.read::<Herd>().at(door).count(), 5);
}

#[test]
fn every_wild_animal_is_met_in_its_biome_and_eight_rescues_end_the_quest() {
    let (mut world, content) = (magnate(), &RULEBOOK.content);
    world.cheat(Cheat::Cause(Effect::Start(id("animal_rescue"))));
    ["fur_coat", "sun_cloak", "hazmat_suit", "diving_helmet", "ember_boots"]
        .into_iter()
        .for_each(|gear| world.give(gear, 1));
    for (kind, beast) in content.beasts.iter().filter(|(_, beast)| beast.habitat.is_some()) {
        let habitat = beast.habitat.as_ref().unwrap();
        let is_it =
            |seen: &Sighting| seen.kind == kind && (!beast.rescue || seen.activity == Activity::Snared);
        world.cheat(Cheat::SetHour(if habitat.hours == Hours::Dark { 23.0 } else { 12.0 }));
        let found = habitat.biomes.iter().find_map(|biome| {
            let at = world.read::<Land>().geography.showcase(*biome)?;
            world.cheat(Cheat::Teleport(at));
            (1..400).find_map(|day| {
                world.state.clock.get_mut().day = day;
                world.sightings(28).into_iter().find(is_it)
            })
        });
        let seen = found.unwrap_or_else(|| panic!("no {}", content.beasts.name(kind)));
        *world.state.enemies.get_mut() = Default::default();
        *world.state.needs.get_mut() = Needs::default();
        let favour = beast.favour.map(|boon| boon.gain().unwrap());
        let bonus = |world: &World| {
            favour.map(|(aptitude, _)| world.read::<crate::prowess::Prowess>().bonus(aptitude))
        };
        let before = bonus(&world);
        world.greet(seen);
        assert!(world.read::<Album>().met.contains(&kind), "{}", content.beasts.name(kind));
        assert_eq!(bonus(&world), before.zip(favour).map(|(before, (_, more))| before + u32::from(more)));
    }
    assert!(content.beasts.iter().len() >= 50 && world.read::<Album>().rescued.len() == 9);
    world.cheat(Cheat::Teleport(great(8, 14).centre()));
    world.erect(id("sanctuary"), great(4, 10));
    world.wait(10);
    assert!(world.read::<Journal>().finished.contains(&id("animal_rescue")));
    assert_eq!(world.sightings(9).iter().filter(|seen| seen.animal.is_none()).count(), 9);
}

#[test]
fn four_dogs_are_won_with_biscuits_and_changed_at_the_kennel() {
    let (mut world, dogs) = (magnate(), ["burja", "tartini", "sodcek", "hrenovka"]);
    let at_heel = |world: &World| world.read::<Folk>().companion.map(|dog| dog.who);
    for dog in dogs {
        world.talk_to(dog);
        assert_ne!(at_heel(&world), Some(id(dog)));
        world.give("dog_biscuit", 1);
        world.talk_to(dog);
        assert_eq!((at_heel(&world), world.count("dog_biscuit")), (Some(id(dog)), 0));
    }
    world.cheat(Cheat::Teleport(great(8, 14).centre()));
    let door = world.erect(id("kennel"), great(4, 10));
    world.enter(door);
    world.deal(Deal::Whistle(id(dogs[0])));
    world.leave();
    let (aptitude, percent) = RULEBOOK.content.characters[id(dogs[0])].boons[0].gain().unwrap();
    assert_eq!(
        (at_heel(&world), world.read::<Prowess>().bonus(aptitude)),
        (Some(id(dogs[0])), percent.into())
    );
}

/// Brings about what an objective counts. Other tests see to it that those things are counted.
fn meet(world: &mut World, condition: &Condition) {
    match condition {
        Condition::Has(item, count) => world.cheat(Cheat::Give(Stack::of(*item, *count))),
        Condition::Did(deed, count) => world.state.journal.get_mut().count(*deed, *count),
        Condition::All(all) | Condition::Any(all) => all.iter().for_each(|inner| meet(world, inner)),
        _ => {}
    }
}

#[test]
fn each_worker_creature_is_won_by_its_quest_and_outdoes_a_zombie_at_its_specialty() {
    let content = &RULEBOOK.content;
    for (who, kin) in [
        ("perk", "gnom"),
        ("urban", "vilinec"),
        ("zora", "vila"),
        ("kosmac", "yeti"),
        ("herman", "golem"),
        ("ljubo", "zmaj"),
    ] {
        let mut world = magnate();
        world.talk_to(who);
        let quest = world.read::<Journal>().errands.last().unwrap().quest;
        world.talk_to(who);
        assert_eq!(world.read::<Workers>().kin, [None], "{kin}");
        content.quests[quest]
            .steps
            .all()
            .iter()
            .for_each(|step| meet(&mut world, &content.objectives[*step].done_when));
        world.give("gold_bar", if kin == "zmaj" { 25 } else { 0 });
        world.wait(12);
        world.talk_to(who);
        assert!(
            world.read::<Workers>().kin.contains(&Some(id(kin))) && world.read::<Workers>().zombies() == 1,
            "{kin}"
        );
        world.cheat(Cheat::Teleport(great(8, 14).centre()));
        (0..2).for_each(|_| world.pass_night());
        let brought = content.kins[id(kin)]
            .brings
            .iter()
            .all(|stack| world.read::<Chests>().count(stack.item) >= 2 * stack.quantity);
        assert!(brought && world.read::<Workers>().decay[1] == 0, "{kin}");
    }
    let bread = |kin: Option<&str>| {
        let mut world = magnate();
        let door = world.erect(id("campfire"), great(7, 12));
        world.state.workers.get_mut().kin[0] = kin.map(id);
        world.store(stack("wheat", 300));
        world.enter(door);
        world.deal(Deal::Commission(id("bread"), Some(Quota::Times(99))));
        world.pass_night();
        world.read::<Journal>().tally(Deed::Make(id("bread")))
    };
    assert!(bread(Some("vilinec")) * 10 > bread(None) * 17);
}

#[test]
fn what_a_vila_waters_grows_at_once() {
    let mut world = new_game(1);
    world.state.workers.get_mut().kin[0] = Some(id("vila"));
    let days = |world: &World| {
        world.read::<Field>().days_left(world.read::<Field>().row(plot(7, 0)).unwrap(), &RULEBOOK.content)
    };
    world.order(spot(plot(7, 0)), Chores::only(Chore::Water));
    assert_eq!(days(&world), Some(2));
    world.wait(900);
    assert_eq!(days(&world), Some(1));
}
