//! Everyone who moves, as posed puppets.

mod animals;
mod bugs;
mod clues;
mod enemies;
mod folk;
mod kai;
mod missiles;
mod mounts;
mod people;
mod spells;
mod tackle;
mod tells;
mod workers;

pub(crate) use animals::show_animals;
pub(crate) use bugs::{place_of as place_of_bug, show_bugs};
pub(crate) use clues::show_clues;
pub(crate) use enemies::show_enemies;
pub(crate) use folk::show_folk;
pub(crate) use kai::show_kai;
pub(crate) use missiles::show_missiles;
pub(crate) use mounts::show_mounts;
pub(crate) use people::show_people;
pub(crate) use spells::{show_flourishes, show_plates, show_spells};
pub(crate) use tells::show_tells;
pub(crate) use workers::show_workers;

use super::Scene;
use crate::Kit;
use crate::kit::{Hue, Pic, Pose, Rig, sprite_of};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::draw::{Layer, Sprite, SpriteId};
use kosa_core::time::{Moment, TICKS_PER_SECOND, Tick};
use zetev_content::{Id, Picture};

/// Figures keep most of their own colour in the dark, so that they always read.
const FIGURE_LIGHT: f32 = 0.3;
/// The bounds of anybody of the usual size.
const PERSON: Rect = Rect { min: Vec2::new(-22.0, -54.0), max: Vec2::new(22.0, 4.0) };
const CHEST_HEIGHT: f32 = 30.0;
const SEE_THROUGH: f32 = 0.6;
const BUBBLE_HEIGHT: f32 = 58.0;

#[derive(Default)]
pub(crate) struct Figures {
    pub(super) sprites: Vec<Sprite>,
    /// The dark patches under their feet.
    pub(crate) shadows: Vec<Sprite>,
}

impl Figures {
    /// `figure` gives the place and look of every limb.
    fn add(&mut self, rig: &Rig, pose: Pose, figure: Sprite, scene: &Scene, kit: &Kit) {
        if scene.is_far {
            return self.sprites.push(figure.showing(rig.still(pose)).scaled(scene.emphasis()).casting(0.0));
        }
        rig.pose(pose, |limb, transform| self.sprites.push(figure.showing(limb).posed(transform)));
        self.shadows.push(Sprite::new(kit.sprite(Pic::ContactShadow), Layer::Terrain, figure.origin));
    }

    /// From afar, a spot of colour at the feet tells whose a figure is.
    fn add_spot(&mut self, hue: Hue, feet: Vec2, scene: &Scene, kit: &Kit) {
        if scene.is_far {
            let spot = Sprite::new(kit.sprite(Pic::Wash), Layer::Characters, feet).footed(feet.y - 0.5);
            self.sprites
                .push(spot.stretched(Vec2::new(1.9, 1.15) * scene.emphasis()).tinted(kit.hue(hue)).lit(0.0));
        }
    }

    /// A thought bubble over the one who stands at `feet`.
    fn add_bubble(&mut self, icon: Id<Picture>, is_crossed_out: bool, feet: Vec2, scene: &Scene, kit: &Kit) {
        let size = scene.emphasis();
        let piece = |id, offset: Vec2, scale| {
            Sprite::new(id, Layer::Effects, feet + (offset * size - Vec2::Y * BUBBLE_HEIGHT) * size)
                .scaled(scale * size * size)
                .lit(0.0)
        };
        self.sprites.extend([
            piece(kit.sprite(Pic::UiTask), Vec2::ZERO, 0.95),
            piece(sprite_of(icon), Vec2::new(0.0, -13.0), 0.58),
        ]);
        self.sprites.extend(
            is_crossed_out.then(|| piece(kit.sprite(Pic::IconOrderClear), Vec2::new(7.0, -7.0), 0.4)),
        );
    }
}

fn figure(layer: Layer, feet: Vec2, faces_left: bool) -> Sprite {
    Sprite::new(SpriteId::default(), layer, feet).mirrored(faces_left).lit(FIGURE_LIGHT).casting(1.0)
}

/// A figure of these bounds that would hide Kai's chest fades, and is drawn behind him: however faint, several of
/// them would add up to a wall. So does a giant who would hide his legs.
fn see_through(figure: Sprite, bounds: Rect, scene: &Scene) -> Sprite {
    let is_giant = bounds.min.y < 1.2 * PERSON.min.y;
    let (cover, lowest) = if is_giant { (bounds, 8.0) } else { (bounds.grown(-8.0), CHEST_HEIGHT) };
    let covers = |height: f32| {
        let spot = scene.kai - figure.origin - Vec2::Y * height;
        // It may face either way.
        cover.contains(spot) || cover.contains(spot.with_x(-spot.x))
    };
    let hides_kai = figure.origin.y >= scene.kai.y - 1.0 && (covers(CHEST_HEIGHT) || covers(lowest));
    if hides_kai && !scene.is_still { figure.faded(SEE_THROUGH).footed(scene.kai.y - 2.0) } else { figure }
}

fn phase(moment: Moment, since: Tick, ticks: u16) -> f32 {
    moment.seconds_since(since) * TICKS_PER_SECOND as f32 / f32::from(ticks)
}
