//! The warnings on the ground. Each shows all that will be hurt, and fills up until the moment that it is.

use super::{Figures, phase};
use crate::kit::{Hue, Kit, Pic};
use crate::scene::Scene;
use glam::{Affine2, Vec2};
use kosa_core::draw::{Layer, Sprite};
use kosa_core::table::Table;
use zetev_content::Element;
use zetev_rules::combat::{Enemies, Tell, Zone};
use zetev_rules::player::BLOW_PHASE;

/// The sizes at which the pictures are drawn, in units and degrees.
const DISC: f32 = 64.0;
const WEDGE: (f32, f32) = (128.0, 15.0);
const BAR: Vec2 = Vec2::new(64.0, 32.0);
/// The opacity of the whole, and of what has filled.
const WASH: (f32, f32) = (0.32, 0.42);
const EDGE: f32 = 2.2;
const CHEVRON_GAP: f32 = 44.0;

pub(super) fn element_hue(element: Element) -> Hue {
    [Hue::Fire, Hue::Ice, Hue::Toxic, Hue::Flame, Hue::Gold, Hue::Steel, Hue::Fire][element as usize]
}

pub(crate) fn show_tells(scene: &Scene, kit: &Kit, enemies: &Enemies, figures: &mut Figures) {
    for row in (0..enemies.len()).filter(|_| !scene.is_far) {
        for tell in enemies.tells(row, &kit.content) {
            let own = &kit.content.moves[enemies.swing(row, &kit.content)];
            let filled = phase(scene.game, enemies.since[row], own.ticks) / BLOW_PHASE;
            if filled < 1.0 {
                figures.warn(tell, filled, if own.heavy { Hue::Tomato } else { Hue::Flame }, scene, kit);
            }
        }
    }
}

impl Figures {
    pub(super) fn warn(&mut self, tell: Tell, filled: f32, hue: Hue, scene: &Scene, kit: &Kit) {
        let paint = |pic: Pic, at: Vec2, opacity: f32| {
            Sprite::new(kit.sprite(pic), Layer::Collision, at)
                .tinted(kit.hue(hue))
                .faded(opacity * (filled * 8.0).min(1.0))
                .lit(0.0)
        };
        let laid = |way: Vec2, size: Vec2| Affine2::from_cols(way * size.x, way.perp() * size.y, Vec2::ZERO);
        // A pale rim reads on any ground, lava too.
        let rim =
            |pic: Pic, at: Vec2| paint(pic, at, 0.95).tinted(kit.hue(hue).mixed(kit.hue(Hue::White), 0.6));
        let line = |from: Vec2, way: Vec2| {
            rim(Pic::TellBar, from)
                .posed(laid(way.normalize_or(Vec2::X), Vec2::new(way.length(), EDGE) / BAR))
        };
        match tell {
            Tell::Area(Zone { at, radius, degrees: 360.0.., .. }) => {
                let disc = |pic, share: f32, opacity| {
                    paint(pic, scene.place(at), opacity).scaled(radius * share / DISC)
                };
                self.sprites.extend([
                    disc(Pic::TellDisc, 1.0, WASH.0),
                    disc(Pic::TellDisc, filled, WASH.1),
                    rim(Pic::TellRing, scene.place(at)).scaled(radius / DISC),
                ]);
            }
            Tell::Area(Zone { at, aim, radius, degrees }) => {
                let (at, count) = (scene.place(at), (degrees / WEDGE.1).ceil().max(1.0));
                let way =
                    |slice: f32| Vec2::from_angle((slice / count - 0.5) * degrees.to_radians()).rotate(aim);
                for slice in (0..count as u8).map(f32::from) {
                    let size = Vec2::new(1.0, degrees / count / WEDGE.1) * radius / WEDGE.0;
                    let wedge = |share: f32, opacity| {
                        paint(Pic::TellWedge, at, opacity).posed(laid(way(slice + 0.5), size * share))
                    };
                    self.sprites.extend([
                        wedge(1.0, WASH.0),
                        wedge(filled, WASH.1),
                        line(at + way(slice) * radius, (way(slice + 1.0) - way(slice)) * radius),
                    ]);
                }
                self.sprites.extend([0.0, count].map(|slice| line(at, way(slice) * radius)));
            }
            Tell::Lane { from, aim, length, width } => {
                let at = scene.place(from);
                let bar = |share: f32, opacity| {
                    paint(Pic::TellBar, at, opacity).posed(laid(aim, Vec2::new(length * share, width) / BAR))
                };
                self.sprites.extend([bar(1.0, WASH.0), bar(filled, WASH.1)]);
                if width > CHEVRON_GAP {
                    self.sprites
                        .extend([-0.5, 0.5].map(|side| line(at + aim.perp() * width * side, aim * length)));
                }
                let steps = (1..=(length / CHEVRON_GAP) as u8)
                    .map(|step| at + aim * CHEVRON_GAP * (f32::from(step) - 0.3));
                self.sprites.extend(steps.map(|place| {
                    rim(Pic::TellChevron, place).posed(laid(aim, Vec2::splat((width / 32.0).min(1.0))))
                }));
            }
        }
    }
}
