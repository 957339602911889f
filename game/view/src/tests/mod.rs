//! The view over the shipped assets, without a renderer.

mod mix;
mod reach;

use crate::*;
use glam::UVec2;
use kosa_core::assets::Assets;
use kosa_ink::InkCache;
use kosa_shell::InputEvent;
use std::path::Path;
use std::sync::LazyLock;
use zetev_content::{Argument, Id, Kind};
use zetev_rules::{Command, Rulebook, Seed, World};

static SHIPPED: LazyLock<(Assets, Rulebook, Kit)> = LazyLock::new(|| {
    let (root, mut assets) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Assets::default());
    assets.add_folder(&root.join("assets"), "").unwrap();
    let rulebook = Rulebook::load(&assets).unwrap();
    let kit = Kit::load(&assets, &rulebook.content, &InkCache::new(root.join("target/ink"))).unwrap();
    (assets, rulebook, kit)
});

fn id<T: Kind>(name: &str) -> Id<T> {
    SHIPPED.1.content.find(name).unwrap()
}

struct Seat {
    world: World,
    view: View,
    size: UVec2,
}

impl Seat {
    fn new(settings: Settings, size: UVec2) -> Self {
        Self {
            world: World::new_story(&SHIPPED.1, Seed(1)),
            view: View::new(&SHIPPED.2, settings, size),
            size,
        }
    }

    fn step(&mut self, extra: &[Command]) {
        let mut commands = extra.to_vec();
        self.view.take_commands(&self.world, &mut commands);
        self.world.step(&commands);
    }

    fn look(&mut self) {
        self.view.compose(&self.world, self.size, 0.0);
    }

    fn press(&mut self, button: &str) {
        for strength in [1.0, 0.0] {
            self.view.input(InputEvent::Button { button: button.parse().unwrap(), strength }, &self.world);
        }
    }
}

#[test]
fn the_fonts_have_every_letter_of_both_languages() {
    let (assets, _, kit) = &*SHIPPED;
    for (_, file) in assets.list("text/", ".ftl") {
        for letter in assets.text(file).unwrap().chars().filter(|letter| *letter != '\n') {
            assert!(
                [0, 1].iter().all(|face| kit.fonts.covers(kosa_ui::Face(*face), letter)),
                "{file}: {letter}"
            );
        }
    }
}

#[test]
fn a_rebound_button_does_the_action() {
    let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
    seat.view.open(Screen::Settings(Page::Controls));
    seat.look();
    ["s", "e", "t", "escape", "t"].into_iter().for_each(|button| seat.press(button));
    assert_eq!(seat.view.settings().bindings[&Action::Up][0].to_string(), "t");
    seat.view.input(InputEvent::Button { button: "t".parse().unwrap(), strength: 1.0 }, &seat.world);
    seat.step(&[]);
    assert_eq!(seat.world.read::<zetev_rules::player::Kai>().steer, glam::Vec2::NEG_Y);
}

#[test]
fn a_name_is_typed_or_picked_with_a_gamepad_and_no_key_does_anything_else() {
    let named = |enter: &dyn Fn(&mut Seat)| {
        let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
        seat.view.open(Screen::Naming);
        seat.look();
        enter(&mut seat);
        let Some(Request::Name(name)) = seat.view.take_request() else { panic!("no name was given") };
        assert_eq!(seat.view.screen(), None);
        String::from(name)
    };
    let keys = |seat: &mut Seat| {
        for (letter, button) in [('Č', "semicolon"), ('e', "e"), ('\u{1f33e}', "x"), ('j', "j"), ('m', "m")]
        {
            seat.view.input(InputEvent::Typed(letter), &seat.world);
            seat.press(button);
        }
        ["backspace", "enter"].into_iter().for_each(|button| seat.press(button));
    };
    let pad = |seat: &mut Seat| {
        let buttons =
            "d-pad-right d-pad-right d-pad-right south d-pad-right d-pad-right south d-pad-up south";
        buttons.split(' ').for_each(|button| seat.press(&format!("pad-{button}")));
    };
    assert_eq!([named(&keys), named(&pad)], ["Čej", "Če"]);
}

#[test]
fn a_name_is_never_read_as_fluent() {
    let name = "{ $slot } {-x} \\u0041";
    let arguments = [("farm", Argument::Text(name)), ("slot", Argument::Count(2))];
    assert_eq!(SHIPPED.2.say_with(kit::Say::MenuSlot, &arguments), format!("{name}, slot 2"));
}

#[test]
fn tapping_through_a_scene_does_not_answer_its_question() {
    use zetev_rules::attention::Attention;
    let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
    let asks =
        |seat: &Seat| seat.world.read::<Attention>().scene().is_some_and(|scene| !scene.answers().is_empty());
    let tap = |seat: &mut Seat, after_ticks: u32| {
        for _ in 0..after_ticks {
            seat.view.advance(std::time::Duration::from_secs(1) / 60, &seat.world);
            seat.step(&[]);
        }
        seat.look();
        seat.press("e");
        seat.step(&[]);
    };
    let play = zetev_content::Effect::Play(id("rescue"));
    seat.step(&[Command::Cheat(zetev_rules::Cheat::Cause(play))]);
    (0..80).for_each(|_| tap(&mut seat, 20));
    assert!(asks(&seat));
    (0..5).for_each(|_| tap(&mut seat, 90));
    assert!(asks(&seat));
    tap(&mut seat, 200);
    assert!(!asks(&seat));
}

#[test]
fn the_menu_and_the_click_can_be_rebound() {
    let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
    for (action, button) in [(Action::Point, "mouse-right"), (Action::Menu, "p")] {
        seat.view.stage.interface.get_mut().rebinding = Some(action);
        seat.press(button);
    }
    assert_eq!(seat.view.settings().bindings[&Action::Cancel][0].to_string(), "mouse-left");
    seat.press("escape");
    assert_eq!(seat.view.screen(), None);
    seat.press("p");
    assert_eq!(seat.view.screen(), Some(Screen::Pause));
}

#[test]
fn kai_walks_out_of_a_room_with_no_button_but_the_way() {
    for room in ["tent_inside", "shack_inside", "kranj_inside"] {
        let mut seat = Seat::new(Settings::default(), UVec2::new(1280, 720));
        let realm = |seat: &Seat| seat.world.read::<zetev_rules::player::Kai>().position.chunk().realm;
        let (outside, middle) =
            (realm(&seat), seat.world.read::<zetev_rules::land::Land>().maps.place(id(room)));
        seat.step(&[Command::Cheat(zetev_rules::Cheat::Teleport(middle))]);
        seat.view.input(InputEvent::Button { button: "s".parse().unwrap(), strength: 1.0 }, &seat.world);
        (0..180).for_each(|_| seat.step(&[]));
        assert_eq!(realm(&seat), outside, "{room}");
    }
}
