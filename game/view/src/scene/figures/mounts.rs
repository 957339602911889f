//! What Kai rides, with him on it, and what waits to be earned.

use super::{Figures, figure};
use crate::Kit;
use crate::kit::{MountPuppet, Pic, Pose};
use crate::scene::Scene;
use glam::{Affine2, Vec2};
use kosa_core::draw::{Layer, Sprite};
use kosa_core::ease;
use kosa_core::events::Events;
use std::f32::consts::TAU;
use zetev_rules::land::Land;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Kai, PlayerEvent};
use zetev_rules::travel::{Stable, Wayfaring};
use zetev_worldgen::Terrain;

const FLYING_HEIGHT: f32 = 30.0;
/// Where Kai's clip is held while he is not moving.
const RESTING_PHASE: f32 = 0.25;
const TAKE_OFF_SECONDS: f32 = 0.6;
/// It leans this far into a climb up the screen or a run down it, in radians.
const LEAN: f32 = 0.12;

pub(crate) fn show_mounts(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    kai: &Kai,
    stable: &Stable,
    pack: &Pack,
    events: &Events<PlayerEvent>,
    figures: &mut Figures,
) {
    for (transport, at) in
        land.maps.transports.iter().filter(|(_, at)| scene.is_near(scene.place(*at), Sprite::REACH))
    {
        if let Some(puppet) =
            kit.cast.mounts[transport.index()].as_ref().filter(|_| !stable.has(*transport, &kit.content))
        {
            let (rig, waiting) = (&puppet.clips.rig, figure(Layer::Characters, scene.place(*at), false));
            rig.pose(rig.looping(puppet.clips.idle, scene.moment, 0.0), |limb, transform| {
                figures
                    .sprites
                    .extend((limb != puppet.seat.0).then(|| waiting.showing(limb).posed(transform)));
            });
        }
    }

    let Some(puppet) = kai.riding.and_then(|transport| kit.cast.mounts[transport.index()].as_ref()) else {
        return;
    };
    let is_moving = kai.position != kai.previous && !scene.is_still;
    let is_afloat = land.active_cell(kai.position.tile()).is_some_and(|cell| cell.terrain == Terrain::Water);
    let lean = Affine2::from_angle(if is_moving { kai.facing.y * LEAN } else { 0.0 });
    if kai.is_aloft(&kit.content) {
        let mounted =
            events.recent().rfind(|(_, event)| **event == PlayerEvent::Wayfared(Wayfaring::Mounted));
        let risen = mounted
            .map_or(1.0, |(tick, _)| ease::smooth(scene.moment.seconds_since(tick) / TAKE_OFF_SECONDS));
        let height = (FLYING_HEIGHT + (scene.moment.cycle(2.2) * TAU).sin() * 2.5) * risen;
        let flier = figure(Layer::Effects, scene.kai - Vec2::Y * height, kai.faces_left).casting(0.0);
        figures
            .shadows
            .push(Sprite::new(kit.sprite(Pic::ContactShadow), Layer::Terrain, scene.kai).scaled(3.0));
        return figures.add_ridden(puppet, flier.posed(lean), (true, is_moving), pack, scene, kit);
    }
    if is_afloat && is_moving {
        let wake =
            Sprite::new(kit.sprite(Pic::Wake), Layer::Decorations, scene.kai).turned(kai.facing.to_angle());
        figures.sprites.push(wake.faded(0.7 + 0.2 * (scene.moment.cycle(0.5) * TAU).sin()));
    }
    let body = figure(Layer::Player, scene.kai, kai.faces_left).casting(if is_afloat { 0.0 } else { 1.0 });
    figures.shadows.extend(
        (!is_afloat)
            .then(|| Sprite::new(kit.sprite(Pic::ContactShadow), Layer::Terrain, scene.kai).scaled(2.0)),
    );
    figures.add_ridden(puppet, body.posed(lean), (is_moving, is_moving), pack, scene, kit);
}

impl Figures {
    /// The flags say whether the mount is at work, and whether Kai is.
    fn add_ridden(
        &mut self,
        puppet: &MountPuppet,
        body: Sprite,
        (works, rides): (bool, bool),
        pack: &Pack,
        scene: &Scene,
        kit: &Kit,
    ) {
        let (clips, kai, (seat, pivot)) = (&puppet.clips, &kit.cast.kai.clips.rig, puppet.seat);
        let pose = clips.rig.looping(if works { clips.r#move } else { clips.idle }, scene.moment, 0.0);
        clips.rig.pose(pose, |limb, transform| match puppet.rider {
            _ if limb != seat => self.sprites.push(body.showing(limb).posed(transform)),
            None => {}
            Some(clip) => {
                let rider = body.posed(transform * Affine2::from_translation(pivot));
                let pose =
                    if rides { kai.looping(clip, scene.moment, 0.0) } else { Pose::of(clip, RESTING_PHASE) };
                kai.pose(Pose { show: kit.cast.kai.outfit(pack), ..pose }, |limb, transform| {
                    self.sprites.push(rider.showing(limb).posed(transform))
                });
            }
        });
    }
}
