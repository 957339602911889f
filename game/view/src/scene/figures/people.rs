//! Townspeople on their rounds, and the marks of those who have business with Kai.

use super::folk::{NOTICING, speaker};
use super::{Figures, PERSON, figure, see_through};
use crate::Kit;
use crate::kit::{Pic, Pose};
use crate::labels::business;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::ease;
use zetev_content::Haunt;
use zetev_rules::attention::Attention;
use zetev_rules::folk::Folk;
use zetev_rules::story::{Facts, Journal};

/// At their post people work for this share of so many seconds.
const WORKING: (f32, f32) = (0.55, 14.0);

pub(crate) fn show_people(
    scene: &Scene,
    kit: &Kit,
    facts: Facts,
    folk: &Folk,
    journal: &Journal,
    attention: &Attention,
    figures: &mut Figures,
) {
    let (maps, content, clips) = (&facts.land.maps, &kit.content, &kit.cast.person);
    for (who, at) in
        folk.present(maps, content).filter(|(_, at)| scene.is_near(scene.place(*at), Sprite::REACH))
    {
        let (feet, beat) = (scene.place(at), who.index() as f32 * 0.37);
        if let Some(mark) = business(who, &facts, journal).filter(|_| *attention == Attention::World) {
            figures.add_bubble(
                kit.picture(mark),
                false,
                feet - Vec2::Y * (4.0 + 3.0 * ease::arc(scene.moment.cycle(1.1))),
                scene,
                kit,
            );
        }
        let Some(dressing) = &kit.cast.likenesses[who.index()].figure else { continue };
        let (heading, haunt) =
            folk.on_round(who, maps, content).map_or((Vec2::ZERO, Haunt::Home), |on| (on.heading, on.haunt));
        let (is_walking, is_near) =
            (heading != Vec2::ZERO && !scene.is_still, scene.kai.distance(feet) < NOTICING);
        let is_busy = matches!(haunt, Haunt::Stall | Haunt::Landmark | Haunt::By(_))
            && (scene.game.cycle(WORKING.1) + beat).fract() < WORKING.0;
        let clip = match () {
            () if speaker(attention, content) == Some(who) => clips.talk,
            () if is_walking => clips.walk,
            () if is_busy && !is_near => clips.work,
            () => clips.idle,
        };
        let faces_left = if is_walking && heading.x != 0.0 {
            heading.x < 0.0
        } else if is_near {
            scene.kai.x < feet.x
        } else {
            who.index() % 2 == 0
        };
        let look =
            see_through(figure(Layer::Characters, feet, faces_left).scaled(dressing.stature), PERSON, scene);
        let pose =
            Pose { show: dressing.show, hide: dressing.hide, ..clips.rig.looping(clip, scene.moment, beat) };
        let first = clips.rig.limbs().next().unwrap_or_default();
        clips.rig.pose(pose, |limb, place| {
            figures
                .sprites
                .push(look.showing(limb).posed(place).tinted(dressing.tints[(limb.0 - first.0) as usize]))
        });
        figures.shadows.push(Sprite::new(kit.sprite(Pic::ContactShadow), Layer::Terrain, feet));
    }
}
