use super::{Figures, figure};
use crate::Kit;
use crate::kit::Actor;
use crate::scene::Scene;
use kosa_core::draw::{Layer, Sprite};
use zetev_rules::attention::Attention;
use zetev_rules::folk::{Folk, Habit};
use zetev_rules::land::Land;
use zetev_rules::story::Shown;

/// People turn to Kai when he is this near.
const NOTICING: f32 = 110.0;
const SITS_AFTER_SECONDS: f32 = 2.5;

pub(crate) fn show_folk(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    folk: &Folk,
    attention: &Attention,
    figures: &mut Figures,
) {
    let speaker = match attention.scene().map(|playing| &playing.shown) {
        Some(Shown::Line(line, ..)) => Some(kit.content.lines[*line].speaker),
        _ => None,
    };
    for (who, at) in folk.present(&land.maps, &kit.content) {
        let (companion, beat) =
            (folk.companion.filter(|companion| companion.who == who), who.index() as f32 * 0.37);
        let feet = companion.map_or(scene.place(at), |dog| scene.between(dog.previous, dog.position));
        let (rig, clip) = match &kit.cast.characters[who.index()] {
            _ if !scene.is_near(feet, Sprite::REACH) => continue,
            Actor::Unseen => continue,
            Actor::Person(clips) => (&clips.rig, if speaker == Some(who) { clips.talk } else { clips.idle }),
            Actor::Dog(clips) => {
                let clip = companion.map_or(
                    if folk.dogs.contains(&who) { clips.sit } else { clips.trapped },
                    |dog| match dog.habit {
                        Habit::Following if !scene.is_still => clips.walk,
                        Habit::Barking => clips.bark,
                        Habit::Digging => clips.dig,
                        _ if scene.game.seconds_since(dog.since) > SITS_AFTER_SECONDS => clips.sit,
                        _ => clips.idle,
                    },
                );
                (&clips.rig, clip)
            }
        };
        let faces_left = companion
            .map_or(scene.kai.distance(feet) < NOTICING && scene.kai.x < feet.x, |dog| dog.faces_left);
        figures.add(
            rig,
            rig.looping(clip, scene.moment, beat),
            figure(Layer::Characters, feet, faces_left),
            scene,
            kit,
        );
    }
}
