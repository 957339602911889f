//! Livestock and wildlife.

use super::{Figures, figure};
use crate::Kit;
use crate::kit::Pic;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use std::f32::consts::TAU;
use zetev_content::Moves;
use zetev_rules::herd::{Activity, Animal, Fauna};

const FLYING_HEIGHT: f32 = 26.0;
/// Livestock shows what it wants within this distance of Kai.
const CHATTING_RANGE: f32 = 120.0;

pub(crate) fn show_animals(scene: &Scene, kit: &Kit, fauna: Fauna, figures: &mut Figures) {
    let (area, blend) = (scene.tiles(2), scene.game.blend);
    let (all, own) = (
        (!scene.is_far).then(|| fauna.within(area, blend)),
        scene.is_far.then(|| fauna.on_estate(area, blend)),
    );
    for seen in all.into_iter().flatten().chain(own.into_iter().flatten()) {
        let (beast, clips, ground) =
            (&kit.content.beasts[seen.kind], &kit.cast.beasts[seen.kind.index()], scene.place(seen.at));
        let is_aloft = beast.moves == Moves::Flies && seen.activity != Activity::Snared;
        let clip = match seen.activity {
            Activity::Walking if !scene.is_still => clips.walk,
            Activity::Grazing => clips.graze,
            _ => clips.idle,
        };
        let lift = if is_aloft {
            FLYING_HEIGHT + ((scene.moment.cycle(2.4) + seen.beat) * TAU).sin() * 3.0
        } else {
            0.0
        };
        let body = figure(Layer::Characters, ground - Vec2::Y * lift, seen.faces_left).footed(ground.y);
        let (pose, top) =
            (clips.rig.looping(clip, scene.moment, seen.beat), kit.art.bounds(beast.puppet).min.y);
        if beast.moves == Moves::Walks || scene.is_far {
            figures.add(&clips.rig, pose, body, scene, kit);
        } else {
            clips.rig.pose(pose, |limb, transform| {
                figures.sprites.push(body.casting(0.0).showing(limb).posed(transform))
            });
            figures.shadows.extend(
                is_aloft.then(|| Sprite::new(kit.sprite(Pic::ContactShadow), Layer::Terrain, ground)),
            );
        }
        let halo = |colour| {
            Sprite::new(kit.sprite(Pic::Mote), Layer::Effects, body.origin + Vec2::Y * top / 2.0)
                .scaled(5.0)
                .tinted(colour)
                .faded(0.25)
                .glowing()
        };
        figures.sprites.extend(beast.glow.map(halo));
        let own = fauna.herd.all.iter().find(|own| seen.animal == Some(Animal::Kept(own.serial)));
        let icon = match own {
            _ if seen.activity == Activity::Snared => {
                figures.sprites.push(
                    Sprite::new(kit.sprite(Pic::BeastSnare), Layer::Characters, ground)
                        .footed(ground.y + 0.5),
                );
                Some(kit.picture(Pic::IconAlert))
            }
            Some(_) if ground.distance(scene.kai) > CHATTING_RANGE => None,
            Some(own) if !own.is_housed => Some(kit.picture(Pic::IconBuild)),
            Some(own) if !own.is_fed => Some(kit.picture(Pic::IconHungry)),
            own => own.and_then(|own| own.produce.first()).map(|stack| kit.content.items[stack.item].icon),
        };
        let head = ground + Vec2::Y * (top + super::BUBBLE_HEIGHT - 4.0);
        icon.filter(|_| !scene.is_far)
            .into_iter()
            .for_each(|icon| figures.add_bubble(icon, false, head, scene, kit));
    }
}
