//! What grows on the field, the orders painted on it, and the start of the harvest sequence.

use super::Scene;
use crate::Kit;
use crate::harvest;
use crate::interface::Interface;
use crate::kit::{Pic, sprite_of};
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Tile;
use zetev_content::{Chore, Crop, Id};
use zetev_rules::farming::{Field, Tilth, Worked};
use zetev_rules::workers::{Chores, Ordered, Orders};

const WEEDS: [Pic; 3] = [Pic::WeedsA, Pic::WeedsB, Pic::WeedsC];
/// From this stage on a crop stands up, sways and casts a shadow.
const UPRIGHT_STAGE: usize = 2;
const BOUNCE_SECONDS: f32 = 0.3;
const ORDER_FLASH_SECONDS: f32 = 0.9;

#[derive(Default)]
pub(crate) struct FieldSprites(pub(super) Vec<Sprite>);

pub(crate) fn show_field(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    field: &Field,
    orders: &Orders,
    worked: &Events<Worked>,
    ordered: &Events<Ordered>,
    FieldSprites(sprites): &mut FieldSprites,
) {
    sprites.clear();
    let in_view = scene.tiles(2);
    for (row, tile) in field.area.tiles().enumerate().filter(|(_, tile)| in_view.contains(*tile)) {
        let (centre, mut dice) = (scene.place(tile.centre()), Dice::new(0, "field").at(tile));
        let low = |id, at| Sprite::new(id, Layer::Decorations, at);
        match (field.soil.crop[row], field.soil.tilth[row]) {
            (Some(crop), _) => {
                let stage = kit.content.crops[crop].stage(field.soil.days_grown[row]);
                sprites.push(plant(crop, stage, tile, scene, kit).stretched(bounce(tile, worked, scene)));
            }
            (None, Tilth::Stubble(crop)) => {
                let stubble = low(sprite_of(kit.content.crops[crop].stubble), centre + Vec2::Y * 2.0);
                sprites.push(stubble.mirrored(dice.chance(0.5)));
            }
            (None, Tilth::Fallow) => {
                let weeds = low(
                    kit.sprite(WEEDS[dice.below(3) as usize]),
                    centre + Vec2::Y * 5.0 + dice.spread(Vec2::splat(4.0)),
                );
                sprites.push(weeds.scaled(dice.between(0.65, 0.95)).mirrored(dice.chance(0.5)).swaying(0.6));
            }
            (None, Tilth::Tilled) => {}
        }

        let latest_order = ordered.recent().rfind(|(_, Ordered(area, _))| area.contains(tile));
        let flash = latest_order
            .map_or(0.0, |(tick, _)| 1.0 - scene.moment.seconds_since(tick) / ORDER_FLASH_SECONDS);
        let opacity = flash.max(interface.overview.now * 0.6);
        if opacity > 0.0 && orders.chores[row] != Chores::NONE {
            sprites
                .push(Sprite::new(kit.sprite(Pic::UiZone), Layer::Collision, centre).faded(opacity).lit(0.0));
        }
    }

    for reaping in harvest::reapings(worked, scene.moment).filter(|reaping| reaping.crop_opacity() > 0.0) {
        let ripe = plant(reaping.crop, Crop::STAGES - 1, reaping.tile, scene, kit);
        sprites.push(ripe.faded(reaping.crop_opacity()).casting(0.0));
    }
}

fn plant(crop: Id<Crop>, stage: usize, tile: Tile, scene: &Scene, kit: &Kit) -> Sprite {
    let mut dice = Dice::new(0, "crop").at(tile);
    let picture = sprite_of(*kit.content.crops[crop].stages[stage].pick(&mut dice));
    let at = scene.place(tile.centre()) + dice.spread(Vec2::ONE);
    if stage < UPRIGHT_STAGE {
        return Sprite::new(picture, Layer::Decorations, at).scaled(1.05);
    }
    let is_ripe = stage == Crop::STAGES - 1;
    // Ripe ears keep some of their gold at night, so that the player can tell them apart.
    Sprite::new(picture, Layer::Objects, at + Vec2::Y * 6.0)
        .scaled(if is_ripe { 1.1 } else { 1.05 })
        .lit(if is_ripe { 0.85 } else { 1.0 })
        .swaying(0.7)
        .casting(0.5)
}

/// A plant springs up when it is sown, and perks up when it is watered.
fn bounce(tile: Tile, worked: &Events<Worked>, scene: &Scene) -> Vec2 {
    let Some((tick, work)) = worked.recent().rfind(|(_, work)| work.tile == tile) else { return Vec2::ONE };
    let progress = scene.moment.seconds_since(tick) / BOUNCE_SECONDS;
    let grown = if work.chore == Chore::Plant { ease::out_quad(progress * 2.0).max(0.05) } else { 1.0 };
    (Vec2::ONE + Vec2::new(-0.08, 0.18) * ease::arc(progress)) * grown
}
