//! Props. They go to the GPU once, and again only when the view takes in other chunks or one of them goes.

use super::{Scene, WorldSprites};
use crate::Kit;
use crate::kit::{Pic, sprite_of};
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::{Area, Chunk};
use std::f32::consts::TAU;
use zetev_content::{Hewing, Prop, Stance};
use zetev_rules::gathering::{Clearings, Hewn};
use zetev_rules::land::Land;
use zetev_rules::market::Cart;
use zetev_rules::restoration::Site;
use zetev_worldgen::Placed;

/// Props this far off the screen can still be heard.
const HUM_TILES: i32 = 8;
const FALLING_SECONDS: f32 = 1.05;

/// All that decides which props are shown, and how.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    origin: Chunk,
    area: Area,
    land_revision: u32,
    used: usize,
    is_loaded: bool,
    is_far: bool,
}

#[derive(Default)]
pub(crate) struct Scenery {
    set_for: Option<Setting>,
    /// The props that burn, shine, hum or give off particles.
    pub(crate) lively: Vec<Placed>,
    /// Flames, and trees as they fall.
    pub(super) movers: Vec<Sprite>,
}

pub(crate) fn set_scenery(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    cart: &Cart,
    clearings: &Clearings,
    hewn: &Events<Hewn>,
    scenery: &mut Scenery,
    world: &mut WorldSprites,
) {
    let (seen, is_loaded) = (scene.tiles(HUM_TILES), !cart.cargo.is_empty());
    let (props, area) = (&kit.content.props, seen.first.chunk().tiles().with(seen.last.chunk().tiles()));
    let (origin, used) = (scene.origin.chunk(), clearings.count_used());
    let wanted =
        Setting { origin, area, land_revision: land.revision, used, is_loaded, is_far: scene.is_far };
    if scenery.set_for.replace(wanted) != Some(wanted) {
        let shows = |prop: &Prop| match prop.stance {
            Stance::Flat => false,
            Stance::Low => true,
            Stance::Standing => !scene.is_far || prop.footprint.is_some(),
            Stance::Tall => !scene.is_far,
        };
        let upright = land.props_in(area).filter(|placed| shows(&props[placed.prop]));
        let scaffolds = clearings
            .sites()
            .iter()
            .filter(|site| area.contains(site.at.tile()))
            .filter_map(|site| scaffold(site, scene, kit));
        world.0.set_statics(
            upright
                .filter_map(|placed| {
                    let (prop, sprite) = (&props[placed.prop], sprite(placed, scene, kit));
                    if land.is_gone(placed, &kit.content) {
                        let remains = sprite_of(prop.gather.as_ref()?.leaves?);
                        return Some(
                            Sprite::new(remains, Layer::Decorations, sprite.origin)
                                .scaled(0.8)
                                .mirrored(placed.mirrored),
                        );
                    }
                    let changed = prop
                        .loaded
                        .filter(|_| is_loaded)
                        .or(prop.after.filter(|_| clearings.is_used(placed.at)));
                    let rebuilt =
                        clearings.site(placed.at).filter(|site| site.prop == placed.prop).and_then(|site| {
                            match (prop.stages, usize::from(site.phase)) {
                                (Some(stages), phase @ 1..=3) => Some(stages[phase - 1]),
                                (None, 3) => prop.after,
                                _ => None,
                            }
                        });
                    Some(sprite.showing(rebuilt.or(changed).map_or(sprite.id, sprite_of)))
                })
                .chain(scaffolds),
        );
        scenery.lively.clear();
        scenery.lively.extend(land.props_in(area).filter(|placed| {
            let prop = &props[placed.prop];
            (prop.flame.is_some() || prop.lamp.is_some() || prop.hum.is_some() || !prop.emitters.is_empty())
                && !land.is_gone(placed, &kit.content)
        }));
    }

    scenery.movers.clear();
    let is_tree =
        |blow: &Hewn| props[blow.prop].gather.as_ref().is_some_and(|gather| gather.by == Some(Hewing::Chop));
    for (tick, blow) in hewn.recent().filter(|(_, blow)| blow.is_last_blow && is_tree(blow)) {
        let (fall, away) = (
            scene.moment.seconds_since(tick) / FALLING_SECONDS,
            (scene.place(blow.at).x - scene.kai.x).signum(),
        );
        let Some(placed) = land.props_in(area).filter(|_| fall < 1.4).find(|placed| placed.at == blow.at)
        else {
            continue;
        };
        let turn = ease::in_quad(fall) * TAU * 0.23 * if placed.mirrored { -away } else { away };
        scenery.movers.push(
            sprite(placed, scene, kit)
                .turned(turn)
                .faded(1.0 - ease::progress(fall, 1.0, 1.4))
                .casting(0.0)
                .fading(false),
        );
    }
    for placed in &scenery.lively {
        let Some(picture) = props[placed.prop].flame else { continue };
        let (at, lick) = (scene.place(placed.at), flicker(placed, scene));
        let flame = Sprite::new(sprite_of(picture), Layer::Objects, at).footed(at.y + 0.5).lit(0.0);
        let shape = Vec2::new(1.0 - lick * 0.05, 1.0 + lick * 0.09) * placed.scale;
        scenery.movers.push(flame.stretched(shape).turned((scene.moment.cycle(0.93) * TAU).sin() * 0.04));
    }
}

/// What stands in front of a ruin that has no pictures of its own for its phases.
fn scaffold(site: &Site, scene: &Scene, kit: &Kit) -> Option<Sprite> {
    const WORKS: [[Pic; 3]; 3] = [
        [Pic::WorksFoundationSmall, Pic::WorksFoundationMedium, Pic::WorksFoundationLarge],
        [Pic::WorksWallsSmall, Pic::WorksWallsMedium, Pic::WorksWallsLarge],
        [Pic::WorksRoofSmall, Pic::WorksRoofMedium, Pic::WorksRoofLarge],
    ];
    let (prop, foot) = (&kit.content.props[site.prop], scene.place(site.at));
    let sizes = WORKS.get(usize::from(site.phase).checked_sub(1)?).filter(|_| prop.stages.is_none())?;
    let width = |picture| kit.art.bounds(picture).size().x;
    let misfit = |pic: &&Pic| (width(kit.picture(**pic)) - width(prop.pictures.all()[0])).abs() as u32;
    Some(
        Sprite::new(kit.sprite(*sizes.iter().min_by_key(misfit)?), Layer::Objects, foot)
            .footed(foot.y + 1.0)
            .fading(true),
    )
}

pub(super) fn sprite(placed: &Placed, scene: &Scene, kit: &Kit) -> Sprite {
    let prop = &kit.content.props[placed.prop];
    let layer = match prop.stance {
        Stance::Flat => Layer::Terrain,
        Stance::Low => Layer::Decorations,
        Stance::Standing | Stance::Tall => Layer::Objects,
    };
    let (picture, foot) = (*prop.pictures.pick(&mut dice_of(placed)), scene.place(placed.at));
    Sprite::new(sprite_of(picture), layer, foot - Vec2::Y * placed.lift)
        .footed(foot.y)
        .scaled(placed.scale)
        .mirrored(placed.mirrored)
        .swaying(prop.sway)
        .casting(if scene.is_far { 0.0 } else { prop.shadow })
        .fading(prop.stance == Stance::Tall)
}

/// The same for a prop wherever the camera is.
pub(super) fn dice_of(placed: &Placed) -> Dice {
    let tile = placed.at.tile();
    Dice::new(0, "prop").at(tile).with(placed.at.relative_to(tile.corner()).x.to_bits().into())
}

/// From -1 to 1, and never quite repeating.
pub(super) fn flicker(placed: &Placed, scene: &Scene) -> f32 {
    let offset = dice_of(placed).unit();
    let wave = |seconds| ((scene.moment.cycle(seconds) + offset) * TAU).sin();
    wave(0.71) * 0.5 + wave(0.29) * 0.3 + wave(0.17) * 0.2
}
