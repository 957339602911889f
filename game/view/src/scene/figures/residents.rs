//! Those who have come back to restored buildings.

use super::{Figures, figure};
use crate::Kit;
use crate::kit::Pose;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::random::Dice;
use kosa_core::space::Position;
use zetev_rules::gathering::Clearings;

/// From the foot of the building.
const DOORSTEP: Vec2 = Vec2::new(50.0, 14.0);
/// Given names are a man's and a woman's by turns. These are the heads of hair for each.
const HAIR: [[usize; 4]; 2] = [[1, 3, 4, 6], [0, 2, 4, 5]];

/// The name and look of whoever lives here follow from it.
pub(crate) fn resident_serial(home: Position) -> u32 {
    Dice::new(0, "resident").at(home.tile()).below(1 << 16)
}

pub(crate) fn show_residents(scene: &Scene, kit: &Kit, clearings: &Clearings, figures: &mut Figures) {
    let (clips, wardrobe) = &kit.cast.resident;
    for site in clearings
        .sites()
        .iter()
        .filter(|site| site.is_complete() && scene.is_near(scene.place(site.at), Sprite::REACH))
    {
        let (feet, serial) = (scene.place(site.at) + DOORSTEP, resident_serial(site.at) as usize);
        let [hair, coats, things] = wardrobe;
        let heads = HAIR[serial % kit.content.estate.workers.given_names.all().len() % 2];
        let show = hair[heads[serial / 2 % heads.len()]]
            | coats[serial % coats.len()]
            | things[serial / 8 % things.len()];
        let pose = clips.rig.looping(
            if scene.is_still && scene.kai.distance(feet) < 120.0 { clips.talk } else { clips.idle },
            scene.moment,
            serial as f32 * 0.37,
        );
        figures.add(
            &clips.rig,
            Pose { show, ..pose },
            figure(Layer::Characters, feet, scene.kai.x < feet.x),
            scene,
            kit,
        );
    }
}
