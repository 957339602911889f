//! Townspeople: their rounds, their talk, gifts, and the factions.

use super::*;
use crate::combat::Enemies;
use crate::story::{Gesture, Journal, Regard};
use crate::workers::Workers;
use kosa_core::table::Table;
use std::collections::BTreeSet;
use zetev_content::{Character, Condition, Faction, Language};

impl World {
    pub(super) fn said(&self) -> &'static str {
        let Attention::Chat(chat) = *self.read::<Attention>() else { panic!("nobody is chatting") };
        RULEBOOK.content.lines.name(chat.line)
    }

    fn gift(&mut self, item: &str) -> Option<Refusal> {
        self.give(item, 1);
        self.deal(Deal::Chat(Gesture::Give(id(item))))
    }

    fn friendship(&self, who: Id<Character>) -> i32 {
        (100.0 * self.read::<Journal>().standing.with(who).unwrap().hearts()).round() as i32
    }

    fn all_small_talk(&mut self) -> BTreeSet<&'static str> {
        let talk = |_| {
            self.deal(Deal::Chat(Gesture::Talk));
            self.said()
        };
        (0..16).map(talk).collect()
    }
}

#[test]
fn there_are_180_people_six_to_a_town_and_no_two_share_a_name_or_a_line() {
    let content = &RULEBOOK.content;
    assert!(content.people().count() >= 180);
    for (town, _) in content.places.iter().filter(|(_, place)| place.town) {
        let own = content.people().filter(|(_, person)| person.town == town && person.tour.is_empty());
        assert!(own.count() >= 6, "{}", content.places.name(town));
    }
    for language in Language::ALL {
        let names = content.people().map(|(who, _)| content.text.name(language, &content.characters, who));
        let lines = content.lines.iter().filter(|(_, line)| line.topic.is_some());
        let mut seen = BTreeSet::new();
        for text in names.chain(lines.map(|(line, _)| content.text.name(language, &content.lines, line))) {
            assert!(seen.insert(text.clone()), "{text}");
        }
    }
}

#[test]
fn everybody_can_be_walked_up_to_once_their_return_is_earned() {
    let (mut world, content) = (new_game(1), &RULEBOOK.content);
    let mut people: Vec<_> = content.people().collect();
    people.sort_by_key(|(_, person)| person.town);
    let absent = people.iter().filter(|(who, _)| world.place_of(*who).is_none()).count();
    assert_eq!(absent, people.iter().filter(|(_, person)| person.returns.is_some()).count());
    for (index, (who, _)) in people.into_iter().enumerate() {
        let name = content.characters.name(who);
        world.bring_back(who);
        world.cheat(Cheat::SetHour((5 + index % 18) as f32));
        let at = world.place_of(who).unwrap_or_else(|| panic!("{name} did not return"));
        world.arrive(RULEBOOK.maps.rounds.forecourt(RULEBOOK.maps.place_near(at, content).unwrap()));
        assert_eq!(world.carry_out(Intent::Talk(who)), None, "{name}");
        world.step(&[]);
        assert_ne!(*world.read::<Attention>(), Attention::World, "{name}");
        world.hear_out(|_| 0);
        world.leave();
    }
}

#[test]
fn a_resident_waits_for_both_their_house_and_kais_name() {
    let returning =
        RULEBOOK.content.people().filter_map(|(who, person)| Some((who, person.town, person.returns?)));
    let (who, town, (ruin, level)) = returning.max_by_key(|(.., (_, level))| *level).unwrap();
    let needs = [Condition::Rebuilt(town, ruin), Condition::Level(level)];
    for order in [[0, 1], [1, 0]] {
        let mut world = new_game(1);
        let is_back = order.map(|need| {
            world.fulfil(&needs[need]);
            world.wait(70);
            world.place_of(who).is_some()
        });
        assert_eq!(is_back, [false, true]);
    }
}

#[test]
fn people_go_their_rounds_and_wanderers_from_town_to_town() {
    let (content, rounds) = (&RULEBOOK.content, &RULEBOOK.maps.rounds);
    for (who, person) in content.people().filter(|(_, person)| !person.round.is_empty()) {
        let at = |day, hour| rounds.whereabouts(who, day, hour as f32).unwrap().at;
        let spots: BTreeSet<_> = (0..24).map(|hour| at(1, hour).tile()).collect();
        let towns: BTreeSet<_> = (0..9).map(|day| RULEBOOK.maps.sheet_at(at(day, 12))).collect();
        assert!(
            spots.len() > 1 && (towns.len() > 1) != person.tour.is_empty(),
            "{}",
            content.characters.name(who)
        );
    }
}

#[test]
fn talk_follows_friendship_the_story_and_the_town() {
    let (mut world, who) = (new_game(1), id("filomena"));
    world.chat_with(who);
    assert_eq!(world.said(), "filomena-hello");
    assert_eq!(world.all_small_talk(), ["filomena-early", "filomena-ruined", "filomena-stranger"].into());
    assert_eq!(world.friendship(who), 8, "only the day's first talk counts");

    world.leave();
    let later = [
        Condition::Hearts(who, 3),
        Condition::Clues(21),
        Condition::Rebuilt(id("bled"), id("bled_landmark")),
    ];
    world.fulfil(&Condition::All(later.into()));
    world.cause(Effect::Ruthless(6));
    world.chat_with(who);
    let topics =
        ["filomena-close", "filomena-feared", "filomena-friend", "filomena-late", "filomena-restored"];
    assert_eq!(world.all_small_talk(), topics.into());
    assert_eq!(world.count("cream_cake"), 7, "a close friend gives a keepsake, once");
}

#[test]
fn one_gift_a_day_is_taken_and_judged_by_taste() {
    let (mut world, who) = (new_game(1), id("filomena"));
    let gifts =
        [("butter", "filomena-loved", 70), ("milk", "filomena-liked", 35), ("krof", "filomena-hated", -30)];
    for (day, (item, line, points)) in (2..).zip(gifts) {
        world.cheat(Cheat::SetDay(day));
        world.chat_with(who);
        let before = world.friendship(who);
        assert_eq!((world.gift("hoe"), world.gift(item)), (Some(Refusal::NotAGift), None));
        assert_eq!((world.said(), world.friendship(who) - before, world.count(item)), (line, points, 0));
        assert_eq!((world.gift("egg"), world.friendship(who) - before), (Some(Refusal::GiftedToday), points));
        world.leave();
    }
}

#[test]
fn a_leased_worker_goes_to_its_employer_and_earns() {
    let (mut world, who) = (new_game(1), id("filomena"));
    world.chat_with(who);
    assert_eq!((world.deal(Deal::Chat(Gesture::Lend)), world.said()), (None, "filomena-hand"));
    world.leave();
    let coins = world.coins();
    world.pass_night();
    let workplace = RULEBOOK.maps.rounds.workplace(who).unwrap();
    assert!(world.read::<Workers>().place[0].distance(workplace) < 64.0 && world.coins() > coins);
    world.chat_with(id("jerica"));
    assert_eq!(world.deal(Deal::Chat(Gesture::Lend)), Some(Refusal::NoSpareHand));
    world.chat_with(who);
    world.deal(Deal::Chat(Gesture::Lend));
    assert!(!world.read::<Workers>().is_leased_to(who));
}

#[test]
fn repute_moves_prices_and_the_hunted_are_asked_nothing() {
    let who = id("filomena");
    let (item, listed) = (id("strawberry_seeds"), Coins(12));
    let dealings = [-100, 0, 100].map(|repute| {
        let mut world = new_game(1);
        [Effect::Repute(Faction::Scavengers, repute), Effect::Pay(Coins(90_000))]
            .into_iter()
            .for_each(|effect| world.cause(effect));
        world.chat_with(who);
        let (coins, offers) =
            (world.coins(), world.with_facts(|facts| facts.offers(who, &world.read()).count()));
        world.deal(Deal::Chat(Gesture::Trade));
        world.deal(Deal::Buy(Stack::of(item, 1)));
        ((coins - world.coins()).cmp(&listed.0) as i8, offers)
    });
    assert_eq!(dealings, [(1, 0), (0, 1), (-1, 1)]);
}

#[test]
fn a_faction_hunts_its_enemy_anywhere_and_leaves_its_friend_alone() {
    let raiders_met = |repute, regard, wilds| {
        let mut world = new_game(1);
        world.fulfil(&RULEBOOK.content.country.wakes_when);
        world.cause(Effect::Repute(Faction::Raiders, repute));
        assert_eq!(world.read::<Journal>().standing.regard(Faction::Raiders), regard);
        world.fulfil(&Condition::In(id(wilds)));
        let at = world.read::<Kai>().position;
        let meets = |_: &u32| {
            world.arrive(at);
            world.cheat(Cheat::SetHour(12.0));
            world.state.clock.get_mut().tick.0 += 2397 - world.state.clock.get_mut().tick.0 % 2400;
            world.wait(4);
            let enemies = world.read::<Enemies>();
            (0..enemies.len())
                .any(|row| RULEBOOK.content.enemies[enemies.kind[row]].faction == Some(Faction::Raiders))
        };
        (0..60).filter(meets).count() > 0
    };
    assert!(raiders_met(0, Regard::Neutral, "city_ruins") && !raiders_met(30, Regard::Trusted, "city_ruins"));
    assert!(!raiders_met(0, Regard::Neutral, "swamp") && raiders_met(-30, Regard::Hunted, "swamp"));
}
