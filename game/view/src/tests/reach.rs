//! Every control of every screen can be reached, and lies whole on the screen apart from the others.

use super::*;
use crate::interface::{Control, Folio};
use glam::Vec2;
use kosa_core::Rect;
use zetev_content::{Effect, Fixture, Language};
use zetev_rules::attention::Attention;
use zetev_rules::estate::Blueprint;
use zetev_rules::{Cheat, Intent};

/// Calls `check` with each screen open in turn.
fn on_every_screen(settings: &Settings, size: UVec2, check: fn(&mut Seat, &str)) {
    let seat = || {
        let mut seat = Seat::new(settings.clone(), size);
        let quests = SHIPPED.1.content.quests.iter().map(|(quest, _)| Effect::Start(quest));
        let effects = quests.chain([Effect::Find(id("locket")), Effect::Reveal(id("ljubljana"))]);
        seat.step(&effects.map(|effect| Command::Cheat(Cheat::Cause(effect))).collect::<Vec<_>>());
        let summary = zetev_rules::Summary::of("", &seat.world.save(""), &SHIPPED.1.content).ok();
        seat.view.list_saves(
            (1..15)
                .map(|farm| SaveEntry { farm, slot: None, is_of_this_farm: false, summary, thumbnail: None })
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
        Screen::Credits,
        Screen::EarlySleep,
        Screen::Camp(Some(Recall::Home)),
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
    let play = |scene| Command::Cheat(Cheat::Cause(Effect::Play(id(scene))));
    let fixtures = [Fixture::Chest, Fixture::Campfire, Fixture::Workbench]
        .map(|fixture| Command::Do(Intent::Use(fixture)));
    let scenes = ["trader_shop", "ivan_shop", "healer_shop", "trader_hello"].map(play);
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
