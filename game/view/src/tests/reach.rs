//! Every control of every screen can be reached, and lies whole on the screen apart from the others.

use super::*;
use crate::interface::{Control, Folio};
use glam::Vec2;
use kosa_core::Rect;
use zetev_content::{Coins, Effect, Fixture, Language, Stack};
use zetev_rules::attention::Attention;
use zetev_rules::clock::Clock;
use zetev_rules::estate::{Blueprint, Estate, Plan};
use zetev_rules::herd::Care;
use zetev_rules::player::Kai;
use zetev_rules::story::Gesture;
use zetev_rules::travel::Chart;
use zetev_rules::{Cheat, Deal, Intent};

/// Calls `check` with each screen open in turn.
fn on_every_screen(settings: &Settings, size: UVec2, check: fn(&mut Seat, &str)) {
    let seat = || {
        let mut seat = Seat::new(settings.clone(), size);
        let quests = SHIPPED.1.content.quests.iter().map(|(quest, _)| Effect::Start(quest));
        let effects = quests.chain([Effect::Find(id("locket")), Effect::Reveal(id("ljubljana"))]);
        seat.step(&effects.map(|effect| Command::Cheat(Cheat::Cause(effect))).collect::<Vec<_>>());
        let summary = zetev_rules::Summary::of("", &seat.world.save(""), &SHIPPED.1.content);
        let damaged = zetev_rules::Summary::of("farm-2-auto.json", "{", &SHIPPED.1.content);
        seat.view.list_saves(
            (1..15)
                .map(|farm| SaveEntry {
                    farm,
                    slot: Slot::Auto,
                    is_of_this_farm: false,
                    summary: if farm == 2 { damaged.clone() } else { summary.clone() },
                    backup: summary.clone().ok(),
                    thumbnail: None,
                })
                .collect(),
        );
        seat
    };
    let menus = [
        Screen::Title,
        Screen::Pause,
        Screen::Save,
        Screen::Load(0),
        Screen::Load(1),
        Screen::Unreadable(1),
        Screen::Credits,
        Screen::EarlySleep,
        Screen::Camp(Some(Recall::Home)),
        Screen::Map(Flap::Stable),
    ];
    for screen in
        menus.into_iter().chain(Page::ALL.map(Screen::Settings)).chain(Leaf::ALL.map(Screen::Journal))
    {
        let mut seat = seat();
        seat.view.open(screen);
        seat.look();
        check(&mut seat, &format!("{screen:?}"));
    }
    for folio in Folio::ALL {
        let mut seat = seat();
        seat.step(&[Command::Cheat(Cheat::Found(Blueprint::for_workers(30)))]);
        ["tab", "i"].into_iter().for_each(|button| seat.press(button));
        seat.step(&[]);
        seat.view.stage.interface.get_mut().folio = folio;
        seat.look();
        check(&mut seat, &format!("{folio:?}"));
    }
    let maps = &SHIPPED.1.maps;
    for (prop, is_paid) in [("church", false), ("signpost", false), ("portal", true), ("station", true)] {
        let (mut seat, at) = (seat(), maps.offers.iter().find(|placed| placed.prop == id(prop)).unwrap().at);
        let goods =
            ["crystal", "wire", "steel", "wood", "coal"].map(|item| Cheat::Give(Stack::of(id(item), 99)));
        let means = goods
            .into_iter()
            .chain([Cheat::Cause(Effect::Pay(Coins(90_000))), Cheat::Teleport(at.moved(Vec2::Y * 22.0))]);
        seat.step(&means.map(Command::Cheat).collect::<Vec<_>>());
        seat.step(&[Command::Do(Intent::Visit(at))]);
        if is_paid {
            seat.step(&[Command::Deal(Deal::Pay)]);
            seat.step(&[Command::Do(Intent::Visit(at))]);
        }
        assert_eq!(*seat.world.read::<Attention>(), Attention::Sight(at));
        seat.look();
        check(&mut seat, prop);
    }
    for name in ["furnace", "kitchen", "repair_bench", "enchanting_table", "coop", "kennel", "tavern"] {
        let (mut seat, kind) = (seat(), id::<zetev_content::Structure>(name));
        let corner = maps.plot.first.offset(glam::IVec2::new(0, -12));
        let goods = SHIPPED.1.content.structures[kind].materials.iter().map(|stack| Cheat::Give(*stack));
        let means = [Effect::Pay(Coins(90_000)), Effect::Experience(60_000)].map(Cheat::Cause);
        seat.step(&goods.chain(means).map(Command::Cheat).collect::<Vec<_>>());
        seat.step(&[Command::Plan(Plan::BuyLand); 3]);
        seat.step(&[Command::Plan(Plan::Build(kind, kosa_core::space::Area::spanning(corner, corner)))]);
        let estate = seat.world.read::<Estate>().clone();
        seat.step(&[Command::Do(Intent::Enter(estate.door(estate.on(corner).unwrap(), &SHIPPED.1.content)))]);
        while *seat.world.read::<Attention>() == Attention::World {
            assert!(!seat.world.read::<Kai>().is_idle(), "{name}");
            seat.step(&[]);
        }
        seat.step(&[Command::Deal(Deal::Care(Care::Buy(id("chicken"))))]);
        seat.look();
        check(&mut seat, name);
    }
    for gestures in [&[][..], &[Gesture::Rummage]] {
        let (mut seat, who) = (seat(), id("filomena"));
        let goods = SHIPPED.1.content.items.iter().take(40).map(|(item, _)| Cheat::Give(Stack::of(item, 1)));
        let beside = Cheat::Teleport(maps.rounds.whereabouts(who, 1, 4.0).unwrap().at);
        seat.step(&goods.chain([Cheat::SetHour(4.0), beside]).map(Command::Cheat).collect::<Vec<_>>());
        while !matches!(*seat.world.read::<Attention>(), Attention::Chat(_)) {
            assert!(seat.world.read::<Clock>().now.0 < 600);
            seat.step(&[Command::Answer(0), Command::Leave, Command::Do(Intent::Talk(who))]);
        }
        gestures.iter().for_each(|gesture| seat.step(&[Command::Deal(Deal::Chat(*gesture))]));
        seat.look();
        check(&mut seat, &format!("a chat after {gestures:?}"));
    }
    let play = |scene| Command::Cheat(Cheat::Cause(Effect::Play(id(scene))));
    let fixtures = [Fixture::Chest, Fixture::Campfire, Fixture::Workbench]
        .map(|fixture| Command::Do(Intent::Use(fixture)));
    let scenes = ["trader_shop", "ivan_shop", "healer_shop", "trader_hello", "ivan_anvil"].map(play);
    for opener in fixtures.into_iter().chain(scenes).chain([Command::OpenPack]) {
        let mut seat = seat();
        seat.step(&[opener]);
        while *seat.world.read::<Attention>() == Attention::World {
            seat.step(&[]);
        }
        seat.step(&[Command::Advance]);
        seat.look();
        check(&mut seat, &format!("{opener:?}"));
    }
}

impl Seat {
    fn controls(&mut self) -> Vec<(Control, Rect)> {
        let hotspots = &self.view.stage.canvas.get_mut().hotspots;
        hotspots.controls().map(|control| (control, hotspots.place_of(control).unwrap())).collect()
    }

    /// Presses each direction on each control that has been got to, and returns all that were.
    fn explore(&mut self, directions: [&str; 4]) -> Vec<Control> {
        let mut reached = vec![self.controls()[0].0];
        let mut index = 0;
        while let Some(from) = reached.get(index).copied() {
            for direction in directions {
                self.view.stage.interface.get_mut().focus = Some(from);
                self.press(direction);
                reached.extend(self.view.stage.interface.get_mut().focus.filter(|to| !reached.contains(to)));
            }
            index += 1;
        }
        reached
    }
}

#[test]
fn a_gamepad_and_a_keyboard_each_reach_every_control() {
    on_every_screen(&Settings::default(), UVec2::new(1280, 720), |seat, name| {
        let all = seat.controls();
        let pad = ["pad-d-pad-up", "pad-d-pad-down", "pad-d-pad-left", "pad-d-pad-right"];
        for directions in [pad, ["stick-up", "stick-down", "stick-left", "stick-right"], ["w", "s", "a", "d"]]
        {
            let reached = seat.explore(directions);
            let missed: Vec<_> = all.iter().filter(|(control, _)| !reached.contains(control)).collect();
            assert!(missed.is_empty(), "{name} by {directions:?}: {missed:?}");
        }
    });
}

#[test]
fn a_gamepad_has_a_button_for_all_that_the_hud_offers() {
    let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
    seat.look();
    let in_play = seat.controls();
    seat.press("pad-select");
    for (control, _) in in_play.into_iter().chain(seat.controls()) {
        let action = match control {
            Control::Do(Action::Slot(_)) | Control::Brush(_) => Action::Next,
            Control::Do(action) => action,
            _ => panic!("{control:?}"),
        };
        assert!(
            seat.view.settings().bindings[&action].iter().any(|button| button.is_on_gamepad()),
            "{action:?}"
        );
    }
}

#[test]
fn controls_fit_the_screen_and_never_overlap_at_any_size() {
    for (size, ui_scale) in
        [(UVec2::new(1024, 600), 1.1), (UVec2::new(1280, 1024), 1.0), (UVec2::new(3840, 2160), 1.1)]
    {
        on_every_screen(
            &Settings { ui_scale, language: Language::Slovene, ..Settings::default() },
            size,
            |seat, name| {
                let (all, screen) = (seat.controls(), Rect::sized(Vec2::ZERO, seat.size.as_vec2()));
                for (index, (control, rect)) in all.iter().enumerate() {
                    assert!(
                        screen.contains(rect.min) && screen.contains(rect.max),
                        "{name}: {control:?} at {}",
                        seat.size
                    );
                    assert!(
                        all[..index].iter().all(|(_, other)| !other.overlaps(rect.grown(-0.5))),
                        "{name}: {control:?}"
                    );
                }
            },
        );
    }
}

#[test]
fn the_map_is_pinned_and_a_mount_taken_by_keys_by_gamepad_and_by_mouse() {
    for [map, right, pin, turn, ride] in [
        ["m", "d", "e", "x", "r"],
        ["right-stick-left", "stick-right", "pad-south", "pad-right-trigger", "right-stick-right"],
    ] {
        let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
        seat.step(&[Command::Cheat(Cheat::Cause(Effect::Grant(id("skateboard"))))]);
        seat.look();
        [map, pin, turn, right, right, pin].into_iter().for_each(|button| seat.press(button));
        seat.step(&[]);
        assert_eq!(seat.world.read::<Chart>().pins, [seat.world.read::<Kai>().position.tile().xy()]);
        assert_eq!(seat.world.read::<Kai>().riding, Some(id("skateboard")));
        seat.press(ride);
        seat.step(&[]);
        assert_eq!(seat.world.read::<Kai>().riding, None);
    }

    let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
    seat.look();
    seat.press("m");
    let (middle, button) = (seat.controls()[0].1.centre(), "mouse-left".parse().unwrap());
    let (point, hold) = (
        |by: f32| InputEvent::Pointer(middle + Vec2::X * by),
        |strength| InputEvent::Button { button, strength },
    );
    // A drag of 100 points, and then a click 50 from the middle, at two points a tile.
    for event in [point(150.0), hold(1.0), point(50.0), hold(0.0), hold(1.0), hold(0.0)] {
        seat.view.input(event, &seat.world);
    }
    seat.press("m");
    seat.step(&[]);
    assert_eq!(
        seat.world.read::<Chart>().pins,
        [seat.world.read::<Kai>().position.tile().xy() + glam::IVec2::X * 75]
    );
}
