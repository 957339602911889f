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
use zetev_content::{Id, Kind};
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
